"""Reviews one seat's game of SortingCasino, and gives hints during play."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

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
    "wrong": "{played} does not take {card}.",
    "unclaimed": "You could have claimed {card}, which {played} takes.",
    "undisputed": "You could have disputed: {played} does not take {card}.",
    "lost-dispute": "You disputed, but {played} does take {card}.",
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


def name(card: str) -> str:
    title, caption = CARDS[card].title, CARDS[card].caption
    return f"“{title}, {caption}”" if caption.endswith(" case") else f"“{title}”"


def _mistakes(kind: str, played: str, cards: Cards) -> list[Mistake]:
    return [
        Mistake(
            kind,
            *(pair := pairing(played, card)),
            CRITERIA[pair[1]].asks,
            _KINDS[kind].format(played=name(played), card=name(card)),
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
        missed = _mistakes("missed", played, without(captures(played, before.table), taken))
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
        return f"A good {verb}."
    if len(options[richest]) > len(options[move.split()[1]]):
        return (
            f"No card was missed, though {name(richest)} would have taken {len(options[richest])}."
        )
    return (
        "No card in your hand could take more." if right else "You had no capture, so you placed."
    )


def review(end: Casino, seat: int) -> CasinoReview:
    decisions, turn = [], 0
    for before, event, after in _replay(end):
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
    )


def hint_steps(view: View) -> tuple[str, str, str]:
    """How much there is to take, a fact that shows one capture, and the strong player's move."""
    move = BOTS["hard"](view, Random(len(view["log"])))
    if view["phase"] == "draw":
        blue, red = view["stacks"]["blue"], view["stacks"]["red"]
        stacks = f"The stacks hold {blue} blue and {red} red cards."
        return stacks, "The game ends when either is empty, which suits whoever leads.", move
    if window := view["window"]:
        played = window["played"]
        pairs = [(played, card) for card in captures(played, window["claimable"])]
        taken = [c for t in window["takings"] if t["disputable"] for c in t["cards"]]
        pairs += [(played, card) for card in without(tuple(taken), captures(played, taken))]
        count = (
            f"There {'is' if len(pairs) == 1 else 'are'} {counted(len(pairs), 'mistake')} to catch."
        )
    else:
        advised = read_move(move).cards[0]
        hand = sorted(view["hand"], key=lambda card: card != advised)
        pairs = [(own, card) for own in hand for card in captures(own, view["table"])]
        count = f"{len({own for own, _ in pairs})} of your cards can capture something."
    nothing = "No pairing here is in your favour."
    return count, reason(*pairing(*pairs[0])) if pairs else nothing, move
