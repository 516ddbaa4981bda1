"""Each sentence of SortingCasino's coach is checked against the cards and the rules.

The checks find out what was possible by trying moves on the real rules, and not by asking the
helpers that the coach uses.
"""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path
from random import Random

import pytest

from fewest.core.game import HOUSE
from fewest.core.refusals import Refusal
from fewest.games.casino import hints, lookahead, remarks
from fewest.games.casino import review as reviewing
from fewest.games.casino.cards import ALGORITHMS, CARDS, CRITERIA, SPECIALS, fact, holds, reason
from fewest.games.casino.rules import CASINO
from fewest.games.casino.state import Casino
from scripts.translations.extracting import messages_in
from tests.support.playing import next_move

# The seed, the number of seats, seat 0's level, and how its game ends.
GAMES = [
    (1, 2, "medium", "won"),
    (2, 2, "easy", "won"),
    (3, 4, "easy", "lost"),
    (4, 3, "easy", "resigned"),
    (5, 2, "medium", "resigned"),
    (6, 3, "medium", "unfinished"),
    (14, 2, "easy", "unfinished"),
]
MOVES_BEFORE_LEAVING = 40
CARD, COUNT = "(“[^”]+”)", r"(\d+)"
SAMPLED = "when the coach played on through sample deals"
BY_NAME = {remarks.quoted_title(card): card for card in CARDS}
CHECKS = {}


@dataclass
class Moment:
    """Seat 0 in `state` makes, or is advised to make, `move`."""

    state: Casino
    move: str
    trials: dict = field(default_factory=dict)
    """For each choice that the hint's search tried, its result on each sample deal."""

    @property
    def verb(self):
        return self.move.split()[0]

    @property
    def cards(self):
        return self.move.split()[1:]

    @property
    def hand(self):
        return self.state.hands[0]

    def takes(self, played):
        return [card for card in self.state.table if goes_with(played, card)]

    @property
    def most(self):
        return max(len(self.takes(card)) for card in self.hand)

    @property
    def lead(self):
        return self.state.scores[0] - max(self.state.scores[1:])

    def tried(self, move):
        try:
            return CASINO.play(self.state, 0, move)
        except Refusal:
            return None

    @property
    def verdict(self):
        return self.tried(self.move).log[-1].verdict

    @property
    def claimable(self):
        """The cards that seat 0 could rightly claim, with each copy."""
        cards = Counter(self.takes(self.state.window.played))
        return [
            card
            for card, copies in cards.items()
            for copy in range(1, copies + 1)
            if self.tried("claim" + f" {card}" * copy)
        ]

    @property
    def disputable(self):
        """The wrongly taken cards that seat 0's disputes could send back."""
        window = self.state.window
        ends = (self.tried(f"dispute {number + 1}") for number in range(len(window.takings)))
        returned = (card for end in ends if end for card in end.log[-1].verdict.returned)
        return [card for card in returned if card != window.played]

    def margin(self, other):
        """By how much the advised card beat the other, over the deals that both were tried on."""
        own, others = self.trials[self.cards[0]], self.trials[other]
        return sum(own[: len(others)]) - sum(others)


def goes_with(one, other):
    pairs = ((one, other), (other, one))
    return any(a in ALGORITHMS and b in SPECIALS and holds(a, b) for a, b in pairs)


def checks(pattern):
    return lambda check: CHECKS.setdefault(pattern, check)


@checks(f"The blue stack holds {COUNT} cards?, and the red stack holds {COUNT} cards?")
def stacks(at, blue, red):
    return (blue, red) == (len(at.state.blue), len(at.state.red))


@checks("The game ends when either is empty, which suits whoever leads")
def ending(at):
    ends = [
        CASINO.play(replace(at.state, **{colour: getattr(at.state, colour)[:1]}), 0, move)
        for colour, move in (("blue", "draw blue"), ("red", "draw red"))
    ]
    return all(end.phase == "over" and (0 in CASINO.winners(end)) == (at.lead >= 0) for end in ends)


@checks(f"You lead by {COUNT} points?")
def ahead(at, points):
    return at.lead == points > 0


@checks(f"You are {COUNT} points? behind the leader")
def behind(at, points):
    return -at.lead == points > 0


@checks("You share the lead")
def level(at):
    return at.lead == 0


@checks("The coach picks a stack by playing on through sample deals")
def best_stack(at):
    best = max(at.trials, key=lambda mix: (len(at.trials[mix]), sum(at.trials[mix])))
    tied = [mix for mix in at.trials if sum(at.trials[mix]) == sum(at.trials[best])]
    return any(lookahead.COLOURS.index(at.cards[0]) in mix for mix in tied)


@checks(f"There (?:is|are) {COUNT} mistakes? to catch")
def mistakes_to_catch(at, count):
    return count == len(at.claimable + at.disputable) and (at.move == "pass") == (count == 0)


@checks("A claim or a dispute would be wrong here")
def nothing_to_catch(at):
    return at.move == "pass" and not at.claimable and not at.disputable


@checks(f"{COUNT} of your cards can capture something")
def can_capture(at, count):
    return count == sum(bool(at.takes(card)) for card in at.hand)


@checks("You have no capture, so place a card")
def must_place(at):
    return at.verb == "place" and at.most == 0


@checks(f"You have no capture, so place the card that did best {SAMPLED}")
def best_to_place(at):
    return must_place(at) and all(at.margin(card) > -1e-9 for card in at.hand)


@checks(
    f"{CARD} would take {COUNT} cards? now, but keeping it and placing another card did better "
    + SAMPLED
)
def better_to_place(at, card, count):
    return at.verb == "place" and len(at.takes(card)) == count > 0 and at.margin(card) > 0


@checks(f"{CARD} would take {COUNT} cards? now, but this smaller capture did better {SAMPLED}")
def better_to_take_fewer(at, card, count):
    return len(at.takes(card)) == count > len(at.cards[1:]) > 0 and at.margin(card) > 0


@checks(f"{CARD} could have taken {CARD}")
def missed_all(at, played, card):
    return at.move == f"place {played}" and card in at.takes(played)


@checks(f"{CARD} could also have taken {CARD}")
def missed(at, played, card):
    more = at.tried(f"{at.move} {card}")
    return at.verb == "capture" and played == at.cards[0] and more and goes_with(played, card)


@checks(f"{CARD} does not take {CARD}")
def wrong(at, played, card):
    taken = at.tried(at.move).window
    return (
        taken.played == played and card in taken.takings[-1].cards and not goes_with(played, card)
    )


@checks(f"You could have claimed {CARD}, which {CARD} takes")
def unclaimed(at, card, played):
    return played == at.state.window.played and card in at.claimable


@checks(f"You could have disputed: {CARD} does not take {CARD}")
def undisputed(at, played, card):
    return played == at.state.window.played and card in at.disputable


@checks(f"You disputed, but {CARD} does take {CARD}")
def lost_dispute(at, played, card):
    verdict = at.verdict
    return not verdict.upheld and card in verdict.taking.cards and goes_with(played, card)


@checks("A good claim")
def good_claim(at):
    return at.verb == "claim" and Counter(at.cards) <= Counter(at.claimable)


@checks("A good dispute")
def good_dispute(at):
    return at.verdict.upheld


def ruling(at):
    """What the referee would say in the argument, if the taker insisted."""
    insisted = CASINO.play(at.state, at.state.argument.taking.seat, "insist")
    return CASINO.play(insisted, 0, "referee").log[-1].verdict


def is_in_the_right(at):
    return ruling(at).upheld == (ruling(at).disputer == 0)


@checks(f"{COUNT} cards? (?:was|were) wrongly taken")
def wrongly_taken(at, count):
    return count == sum(card != ruling(at).played for card in ruling(at).returned)


@checks(f"You conceded, but you were right: {CARD} does take {CARD}")
def gave_up_a_taking(at, played, card):
    return is_in_the_right(at) and card in ruling(at).taking.cards and goes_with(played, card)


@checks(f"You conceded, but you were right: {CARD} does not take {CARD}")
def gave_up_a_dispute(at, played, card):
    return is_in_the_right(at) and card in ruling(at).returned and not goes_with(played, card)


@checks("The other player was right, and you conceded")
def conceded(at):
    return not is_in_the_right(at)


def took_all_it_could(at):
    return Counter(at.cards[1:]) == Counter(at.takes(at.cards[0]))


@checks(f"No card was missed, though {CARD} would have taken {COUNT}")
def took_fewer(at, card, count):
    richer = card in at.hand and len(at.takes(card)) == count > len(at.cards[1:])
    return took_all_it_could(at) and richer


@checks("No card in your hand could take more")
def took_most(at):
    return took_all_it_could(at) and len(at.cards[1:]) == at.most > 0


@checks("You had no capture, so you placed")
def placed(at):
    return must_place(at)


def check_sentence(sentence, at):
    """Checks a sentence, and returns the pattern of its kind."""
    for pattern, check in CHECKS.items():
        if found := re.fullmatch(rf"{pattern}\.", sentence):
            values = [int(part) if part.isdecimal() else BY_NAME[part] for part in found.groups()]
            assert check(at, *values), f"This is untrue of {at.move!r}: {sentence}"
            return pattern
    return pytest.fail(f"Nothing checks this sentence: {sentence}")


def sentences(text):
    return re.findall(r"\S.*?\.(?= |$)|\S.*", text)


def reasons_for(at):
    """The referee's lines on the pairings that justify the move. A later test checks the lines."""
    if at.verb == "capture":
        played, cards = at.cards[0], at.cards[1:]
    elif at.verb in ("claim", "dispute"):
        played = at.state.window.played
        cards = at.cards if at.verb == "claim" else at.verdict.returned
    else:
        return []
    pairs = [sorted([played, card], key=SPECIALS.__contains__) for card in cards if card != played]
    assert all(holds(*pair) == (at.verb != "dispute") for pair in pairs)
    return [reason(*pair) for pair in pairs]


def check_hint(state, monkeypatch):
    trials, search = defaultdict(list), lookahead._race

    def race(choices, worth, seen, random):
        def recorded(choice, deal):
            trials[choice].append(worth(choice, deal))
            return trials[choice][-1]

        return search(choices, recorded, seen, random)

    with monkeypatch.context() as patch:
        patch.setattr(lookahead, "_race", race)
        count, why, move = hints.hint_steps(CASINO.view(state, 0))
    at = Moment(state, move, trials)
    assert at.tried(move)
    if at.verb in ("capture", "claim", "dispute"):
        given = [line for line in reasons_for(at) if why.startswith(line)]
        assert given, f"The hint advises {move!r}, but its fact is about something else: {why}"
        why = why.removeprefix(given[0])
    if at.verb in ("capture", "place") and len(at.cards[1:]) < at.most:
        assert "did better" in why, "The hint passes over a larger capture, and gives no reason."
    return {check_sentence(sentence, at) for sentence in sentences(f"{count} {why}")}


def check_review(end, steps):
    """`steps` holds each state in which seat 0 still played, with the move made from it."""
    moments, turn = [], 0
    for state, seat, move, after in steps:
        turn += state.phase == "play"
        if seat == 0 and move.split()[0] not in ("pass", "draw"):
            moments.append((turn, Moment(state, move)))
        if state.window and not after.window:
            closing = Moment(state, "pass")
            moments += [(turn, closing)] * bool(closing.claimable or closing.disputable)
    review, said = reviewing.review(end, 0), set()
    assert [(d.turn, d.move) for d in review.moves] == [(turn, at.move) for turn, at in moments]
    for decision, (_, at) in zip(review.moves, moments, strict=True):
        said.add(check_sentence(decision.remark, at))
        assert all(list(takes) == at.takes(card) for card, takes in decision.options.items())
        for mistake in decision.mistakes:
            said.add(check_sentence(mistake.remark, at))
            named = {BY_NAME[name] for name in re.findall(CARD, mistake.remark)}
            assert named == {mistake.algorithm, mistake.special}
            assert mistake.why == reason(mistake.algorithm, mistake.special)
            assert mistake.concept == CRITERIA[mistake.special].asks
    concepts = [mistake.concept for decision in review.moves for mistake in decision.mistakes]
    assert review.faults == Counter(concepts)
    return said


def play(seed, seats, level, ending):
    """The last state, and the steps taken while seat 0 was in the game."""
    random, state, steps = Random(seed), CASINO.start({}, seats), []
    while CASINO.to_move(state):
        if len(state.log) == MOVES_BEFORE_LEAVING and ending == "unfinished":
            break
        if len(state.log) == MOVES_BEFORE_LEAVING and ending == "resigned" and not state.exits:
            state = CASINO.withdraw(state, frozenset([0]))
            continue
        mover = CASINO.to_move(state)[0]
        seat, move = next_move(CASINO, state, random, level if mover == 0 else "easy")
        if state.window and random.random() < 0.1:
            seat, move = HOUSE, "expire"
        before, state = state, CASINO.play(state, seat, move)
        steps += [] if state.exits else [(before, seat, move, state)]
    return state, steps


def check_arguments():
    """Seat 0 asks for a hint and then concedes, in either role, and in the right or the wrong."""
    deal = "deal" + " merge-sort" * 8 + " in-place" + " stable" * 7
    for taker, taken in product((0, 1), ("stable", "stable in-place")):
        state = CASINO.play(CASINO.start({"argue": True}, 2, taker), HOUSE, deal)
        state = CASINO.play(state, taker, f"capture merge-sort {taken}")
        at = Moment(CASINO.play(state, 1 - taker, "dispute"), "concede")
        yield check_sentence(hints.hint_steps(CASINO.view(at.state, 0))[0], at)
        yield check_sentence(reviewing.review(at.tried("concede"), 0).moves[-1].remark, at)


def test_every_sentence_of_every_hint_and_review_is_true(monkeypatch):
    said = set(check_arguments())
    for seed, seats, level, ending in GAMES:
        end, steps = play(seed, seats, level, ending)
        if ending in ("won", "lost"):
            assert (0 in CASINO.winners(end)) == (ending == "won")
        said |= check_review(end, steps)
        for state, *_ in steps:
            if 0 in CASINO.to_move(state):
                said |= check_hint(state, monkeypatch)
    assert set(CHECKS) - said == set(), "These kinds of sentence never came up."


def test_every_sentence_that_the_coach_has_is_of_a_kind_that_is_checked():
    card = remarks.quoted_title("stable")
    values = {"played": card, "card": card, "count": 2, "blue": "2 cards", "red": "2 cards"}
    found = [one for module in (hints, remarks) for one in messages_in(Path(module.__file__))]
    texts = {text for one in found for text in (one.text, one.plural) if text}
    for text in texts - {"{count} card", "{count} cards", "“{title}”", "“{title}, {caption}”"}:
        sentence = text.format(**values)
        assert any(re.fullmatch(rf"{pattern}\.", sentence) for pattern in CHECKS), sentence


def within(bound, growth, limit):
    """Compares two rates of growth by their values at n = 1024."""
    size = {"1": 1, "log n": 10, "n": 1024, "n log n": 10 * 1024, "n²": 1024**2}
    excess = size[growth] - size[limit]
    return {"O": excess <= 0, "Θ": excess == 0, "Ω": excess >= 0}[bound]


# What the referee's line can find, and the fact of the algorithm that makes it true.
FINDINGS = {
    "is stable": ("stable", {True}),
    "is stable, so “Not stable” fails": ("stable", {True}),
    "is not stable": ("stable", {False}),
    "is recursive": ("recursive", {True}),
    "is not recursive": ("recursive", {False}),
    "is in-place": ("space", {"1", "log n"}),
    "is not in-place": ("space", {"n"}),
    "is a comparison sort": ("method", {"comparing"}),
    "never looks at digits": ("method", {"comparing", "indexing"}),
    "looks at digits": ("method", {"digits"}),
    "never compares two keys": ("method", {"digits", "indexing"}),
}
COSTS = {
    "extra memory": "space",
    "steps at best": "best",
    "steps on average": "average",
    "steps at worst": "worst",
}
RELATIONS = {
    "more than": False,
    "within the upper bound": True,
    "not": False,
    "below the lower bound": False,
    "which meets the lower bound": True,
}
COST = re.compile(
    rf"(?:takes|needs) Θ\((.+?)\) ({'|'.join(COSTS)})"
    rf"(?:, ({'|'.join(RELATIONS)}) ([OΘΩ])\((.+)\)(?: allows)?)?"
)


def test_the_referees_line_on_every_pairing_agrees_with_the_card_facts():
    seen = set()
    for algorithm, special in product(ALGORITHMS, SPECIALS):
        finding = reason(algorithm, special).removeprefix(CARDS[algorithm].title).split(":")[0][1:]
        asks = CRITERIA[special].asks
        if finding in FINDINGS:
            assert asks == FINDINGS[finding][0] and fact(algorithm, asks) in FINDINGS[finding][1]
            seen.add(finding)
            continue
        found = COST.fullmatch(finding)
        assert found, f"Nothing checks this finding: {finding}"
        growth, cost, relation, bound, limit = found.groups()
        assert (COSTS[cost], growth) == (asks, fact(algorithm, asks))
        assert holds(algorithm, special) == RELATIONS.get(relation, True)
        assert not relation or within(bound, growth, limit) == RELATIONS[relation]
        seen |= {cost, relation}
    assert seen >= {*FINDINGS, *COSTS, *RELATIONS}
