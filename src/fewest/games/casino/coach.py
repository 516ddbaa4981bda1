"""Reviews one seat's game of SortingCasino, and gives hints during play."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

from fewest.coach.protocol import REVIEW_SECONDS, Loss
from fewest.coach.review_text import indented
from fewest.core.game import View
from fewest.core.text import counted
from fewest.games.casino.bots import BOTS
from fewest.games.casino.cards import CARDS, CRITERIA, reason
from fewest.games.casino.notation import read_move
from fewest.games.casino.responses import disputable
from fewest.games.casino.rules import CASINO
from fewest.games.casino.state import Cards, Casino, Event, captures, pairing, without

CONCEPTS = {
    "stable": "Stability",
    "space": "In-place, and extra memory",
    "recursive": "Recursion",
    "method": "Comparing keys, or reading digits",
    "best": "Best-case time",
    "average": "Average time",
    "worst": "Worst-case time",
}

_KINDS = {
    "missed": "{played} could also have taken {card}.",
    "missed-all": "{played} could have taken {card}.",
    "wrong": "{played} does not take {card}.",
    "unclaimed": "You could have claimed {card}, which {played} takes.",
    "undisputed": "You could have disputed: {played} does not take {card}.",
    "lost-dispute": "You disputed, but {played} does take {card}.",
}

_REMARKS = {
    "claim": "A good claim.",
    "dispute": "A good dispute.",
    "fewer": "No card was missed, though {card} would have taken {number}.",
    "most": "No card in your hand could take more.",
    "placed": "You had no capture, so you placed.",
}

_HINTS = {
    "stacks": "The blue stack holds {blue}, and the red stack holds {red}.",
    "ending": "The game ends when either is empty, which suits whoever leads.",
    "ahead": "You lead by {points}.",
    "behind": "You are {points} behind the leader.",
    "level": "You share the lead.",
    "best-stack": "The coach picks a stack by playing on through sample deals.",
    "one-mistake": "There is 1 mistake to catch.",
    "mistakes": "There are {number} mistakes to catch.",
    "nothing-to-catch": "A claim or a dispute would be wrong here.",
    "can-capture": "{number} of your cards can capture something.",
    "must-place": "You have no capture, so place a card.",
    "best-to-place": (
        "You have no capture, so place the card that did best when the coach played on through "
        "sample deals."
    ),
    "better-to-place": (
        "{card} would take {cards} now, but keeping it and placing another card did better when "
        "the coach played on through sample deals."
    ),
    "better-to-take-fewer": (
        "{card} would take {cards} now, but this smaller capture did better when the coach played "
        "on through sample deals."
    ),
}


@dataclass(frozen=True)
class Mistake:
    kind: str
    algorithm: str
    special: str
    concept: str
    remark: str
    why: str


@dataclass(frozen=True)
class Decision:
    """A play or a response. `options` maps each card that could be used to what it really takes."""

    turn: int
    move: str
    played: str
    table: Cards
    options: dict[str, Cards]
    right: int
    mistakes: tuple[Mistake, ...]
    remark: str


@dataclass(frozen=True)
class CasinoReview:
    seat: int
    accuracy: float | None
    moves: tuple[Decision, ...]
    faults: dict[str, int]
    """Mistakes by concept, the most frequent first."""
    stand_in: bool = False
    """Whether the computer took over the seat. Its moves are not reviewed."""

    @property
    def used(self) -> None:
        return None


def name(card: str) -> str:
    title, caption = CARDS[card].title, CARDS[card].caption
    return f"“{title}, {caption}”" if caption.endswith(" case") else f"“{title}”"


def _mistakes(kind: str, played: str, cards: Cards, wording: str = "") -> list[Mistake]:
    return [
        Mistake(
            kind,
            *(pair := pairing(played, card)),
            CRITERIA[pair[1]].asks,
            _KINDS[wording or kind].format(played=name(played), card=name(card)),
            reason(*pair),
        )
        for card in dict.fromkeys(cards)
    ]


def _replay(end: Casino) -> Iterator[tuple[Casino, Event, Casino]]:
    state = CASINO.start(end.options, end.seats, end.lead)
    for event in end.log:
        text = " ".join(("deal", *end.dealt)) if event.move == "deal" else event.move
        before, state = state, CASINO.play(state, event.seat, text)
        yield before, event, state


def _judge(before: Casino, event: Event) -> tuple[str, int, list[Mistake]] | None:
    """A move's played card, how many pairings it judged rightly, and its mistakes."""
    move = read_move(event.move)
    if move.verb in ("capture", "place"):
        played, taken = move.cards[0], move.cards[1:]
        left = without(captures(played, before.table), taken)
        missed = _mistakes("missed", played, left, "missed" if taken else "missed-all")
    elif before.window and move.verb == "claim":
        played, taken, missed = before.window.played, move.cards, []
    elif verdict := event.verdict:
        lost = () if verdict.upheld else verdict.taking.cards[:1]
        return verdict.played, verdict.upheld, _mistakes("lost-dispute", verdict.played, lost)
    else:
        return None
    valid = captures(played, taken)
    return played, len(set(valid)), _mistakes("wrong", played, without(taken, valid)) + missed


def _chances_let_go(closing: Casino, seat: int) -> tuple[str, int, list[Mistake]] | None:
    """What was still there to claim or dispute when the window closed."""
    if (window := closing.window) is None:
        return None
    played, mistakes = window.played, []
    if seat != closing.turn:
        mistakes += _mistakes("unclaimed", played, captures(played, window.claimable))
    for taking in disputable(window, seat):
        wrong = without(taking.cards, captures(played, taking.cards))
        mistakes += _mistakes("undisputed", played, wrong)
    return (played, 0, mistakes) if mistakes else None


def _remark(move: str, right: int, mistakes: list[Mistake], options: dict[str, Cards]) -> str:
    if mistakes:
        return mistakes[0].remark
    verb, richest = move.split()[0], max(options, key=lambda card: len(options[card]))
    if verb in ("claim", "dispute"):
        return _REMARKS[verb]
    if len(options[richest]) > len(options[move.split()[1]]):
        return _REMARKS["fewer"].format(card=name(richest), number=len(options[richest]))
    return _REMARKS["most" if right else "placed"]


def review(end: Casino, seat: int) -> CasinoReview:
    decisions, turn = [], 0
    stayed = dict(end.exits).get(seat, len(end.log))
    for before, event, after in islice(_replay(end), stayed):
        turn += before.phase == "play"
        judged = [(event.move, _judge(before, event) if event.seat == seat else None)]
        if not after.window:
            judged.append(("pass", _chances_let_go(before, seat)))
        for move, (played, right, mistakes) in ((m, j) for m, j in judged if j):
            usable = before.hands[seat] if before.phase == "play" else (played,)
            options = {card: captures(card, before.table) for card in usable}
            remark = _remark(move, right, mistakes, options)
            decisions.append(
                Decision(turn, move, played, before.table, options, right, (*mistakes,), remark)
            )
    concepts = [mistake.concept for decision in decisions for mistake in decision.mistakes]
    right = sum(decision.right for decision in decisions)
    judged_pairings = right + len(concepts)
    return CasinoReview(
        seat,
        100 * right / judged_pairings if judged_pairings else None,
        tuple(decisions),
        dict(Counter(concepts).most_common()),
        stand_in=any(event.seat == seat for event in end.log[stayed:]),
    )


def hint_steps(view: View) -> tuple[str, str, str]:
    """How much there is to take, the reason for the strong player's move, and that move."""
    # Of cards that do equally well the search takes the first, so the larger captures go first.
    hand = sorted(view["hand"], key=lambda card: -len(captures(card, view["table"])))
    move = BOTS["hard"]({**view, "hand": hand}, Random(len(view["log"])))
    if view["phase"] == "draw":
        return *_draw_hints(view), move
    if view["window"]:
        return _response_hints(view["window"], move)
    return *_play_hints(view, read_move(move).cards[0]), move


class CasinoCoach:
    """Implements `Coach`. It searches nothing at length, so it ignores time limits."""

    rules = CASINO
    fault_names = CONCEPTS

    def hint_steps(self, view: View, steps: int, seconds: float) -> list[str]:
        return list(hint_steps(view)[:steps])

    def warning(self, view: View, move: str) -> None:
        return None

    def graded_seats(self, state: Casino) -> Sequence[int]:
        return range(state.seats)

    def review(self, state: Casino, seat: int, seconds: float = REVIEW_SECONDS) -> CasinoReview:
        return review(state, seat)

    def review_page(self, state: Casino, seat: int) -> dict[str, Any]:
        return {"renderer": "casino", "views": [CASINO.view(state, seat)]}

    def review_text(self, review: CasinoReview) -> str:
        lines = []
        for concept, count in review.faults.items():
            lines.append(f"{CONCEPTS[concept]}: {counted(count, 'mistake')}")
            for decision in review.moves:
                for mistake in (m for m in decision.mistakes if m.concept == concept):
                    lines.append(indented(f"Turn {decision.turn}: {mistake.remark} {mistake.why}"))
            lines.append("")
        return "\n".join(lines) or "No card was missed, and none was taken wrongly."

    def loss(self, before: Casino, after: Casino, seat: int, seconds: float) -> Loss:
        """Best play is not known, so the number of mistakes stands in for the loss."""
        earlier, now = (sum(review(state, seat).faults.values()) for state in (before, after))
        return Loss(float(now - earlier), exact=False)

    def warm_up(self) -> None:
        """Nothing needs compiling."""


COACHES = [CasinoCoach()]


def _say(key: str, **values: object) -> str:
    return _HINTS[key].format(**values)


def _draw_hints(view: View) -> tuple[str, str]:
    stacks = {colour: counted(left, "card") for colour, left in view["stacks"].items()}
    scores, seat = view["scores"], view["seat"]
    rivals = (score for other, score in enumerate(scores) if other not in (seat, *view["out"]))
    lead = scores[seat] - max(rivals)
    standing = "ahead" if lead > 0 else "behind" if lead < 0 else "level"
    why = _say("ending"), _say(standing, points=counted(abs(lead), "point")), _say("best-stack")
    return _say("stacks", **stacks), " ".join(why)


def _response_hints(window: View, move: str) -> tuple[str, str, str]:
    played = window["played"]
    missed = captures(played, window["claimable"])
    wrong = {
        taking["dispute"]: without(tuple(taking["cards"]), captures(played, taking["cards"]))
        for taking in window["takings"]
        if taking["disputable"]
    }
    mistakes = len(missed) + sum(map(len, wrong.values()))
    count = _say("one-mistake") if mistakes == 1 else _say("mistakes", number=mistakes)
    if move == "pass":
        return count, _say("nothing-to-catch"), move
    if move.startswith("dispute"):
        # The page finds the taking by the move that the view gives for it.
        move = [dispute for dispute, cards in wrong.items() if cards][-1]
    return count, reason(*pairing(played, wrong.get(move, missed)[0])), move


def _play_hints(view: View, advised: str) -> tuple[str, str]:
    takes = {card: captures(card, view["table"]) for card in view["hand"]}
    count = _say("can-capture", number=sum(bool(takes[card]) for card in view["hand"]))
    richest = max(takes, key=lambda card: len(takes[card]))
    if not takes[richest]:
        return count, _say("best-to-place" if len(takes) > 1 else "must-place")
    more = {"card": name(richest), "cards": counted(len(takes[richest]), "card")}
    if not takes[advised]:
        return count, _say("better-to-place", **more)
    fact = reason(*pairing(advised, takes[advised][0]))
    if len(takes[advised]) < len(takes[richest]):
        return count, f"{fact} {_say('better-to-take-fewer', **more)}"
    return count, fact
