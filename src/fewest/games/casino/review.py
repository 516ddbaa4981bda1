"""Reviews one seat's game of SortingCasino: which pairings of cards it judged rightly."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from fewest.coach.review_text import indented
from fewest.core.text import counted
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

_MISTAKE_REMARKS = {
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
    def exact(self) -> bool:
        """Every pairing is judged by the cards' facts, so nothing is estimated."""
        return True

    @property
    def used(self) -> None:
        return None


def quoted_title(card: str) -> str:
    title, caption = CARDS[card].title, CARDS[card].caption
    return f"“{title}, {caption}”" if caption.endswith(" case") else f"“{title}”"


def _mistakes(kind: str, played: str, cards: Cards, wording: str = "") -> list[Mistake]:
    return [
        Mistake(
            kind,
            *(pair := pairing(played, card)),
            CRITERIA[pair[1]].asks,
            _MISTAKE_REMARKS[wording or kind].format(
                played=quoted_title(played), card=quoted_title(card)
            ),
            reason(*pair),
        )
        for card in dict.fromkeys(cards)
    ]


def _replay(end: Casino) -> Iterator[tuple[Casino, Event, Casino]]:
    """Each entry of the log, with the states before and after it."""
    state = CASINO.start(end.options, end.seats, end.lead)
    for event in end.log:
        text = " ".join(("deal", *end.dealt)) if event.move == "deal" else event.move
        before, state = state, CASINO.play(state, event.seat, text)
        yield before, event, state


def _judge(before: Casino, event: Event) -> tuple[str, int, list[Mistake]] | None:
    """The card that was played, how many pairings the move judged rightly, and its mistakes."""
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


def _missed_responses(closing: Casino, seat: int) -> tuple[str, int, list[Mistake]] | None:
    """Counts as mistakes whatever the seat could still claim or dispute when the window closed."""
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
        return _REMARKS["fewer"].format(card=quoted_title(richest), number=len(options[richest]))
    return _REMARKS["most" if right else "placed"]


def decisions_of(end: Casino, seat: int, since: int = 0) -> Iterator[Decision]:
    """Judges what the seat did or let pass, from the entry of the log at index `since` on."""
    turn = 0
    for number, (before, event, after) in enumerate(islice(_replay(end), _stay(end, seat))):
        turn += before.phase == "play"
        if number < since:
            continue
        judged = [(event.move, _judge(before, event) if event.seat == seat else None)]
        if not after.window:
            judged.append(("pass", _missed_responses(before, seat)))
        for move, (played, right, mistakes) in ((m, j) for m, j in judged if j):
            usable = before.hands[seat] if before.phase == "play" else (played,)
            options = {card: captures(card, before.table) for card in usable}
            remark = _remark(move, right, mistakes, options)
            yield Decision(turn, move, played, before.table, options, right, (*mistakes,), remark)


def _stay(end: Casino, seat: int) -> int:
    """How many entries the log had when the seat's player left, or has now if they stayed."""
    return dict(end.exits).get(seat, len(end.log))


def review(end: Casino, seat: int) -> CasinoReview:
    decisions = tuple(decisions_of(end, seat))
    concepts = [mistake.concept for decision in decisions for mistake in decision.mistakes]
    right = sum(decision.right for decision in decisions)
    judged_pairings = right + len(concepts)
    return CasinoReview(
        seat,
        100 * right / judged_pairings if judged_pairings else None,
        decisions,
        dict(Counter(concepts).most_common()),
        stand_in=any(event.seat == seat for event in end.log[_stay(end, seat) :]),
    )


def review_text(review: CasinoReview) -> str:
    """The review for a terminal, with the mistakes grouped by concept."""
    lines = []
    for concept, count in review.faults.items():
        lines.append(f"{CONCEPTS[concept]}: {counted(count, 'mistake')}")
        for decision in review.moves:
            for mistake in (m for m in decision.mistakes if m.concept == concept):
                lines.append(indented(f"Turn {decision.turn}: {mistake.remark} {mistake.why}"))
        lines.append("")
    return "\n".join(lines) or "No card was missed, and none was taken wrongly."
