"""Reviews one seat's game of SortingCasino: which pairings of cards it judged rightly."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from fewest.coach.review_text import indented
from fewest.core.messages import joined, tr, trn
from fewest.games.casino.cards import CRITERIA, reason
from fewest.games.casino.notation import read_move
from fewest.games.casino.remarks import mistake_remark, sound_remark
from fewest.games.casino.responses import disputable
from fewest.games.casino.rules import CASINO
from fewest.games.casino.state import Cards, Casino, Event, Taking, captures, pairing, without

CONCEPTS: dict[str, str] = {
    "stable": tr("Stability"),
    "space": tr("In-place, and extra memory"),
    "recursive": tr("Recursion"),
    "method": tr("Comparing keys, or reading digits"),
    "best": tr("Best-case time"),
    "average": tr("Average time"),
    "worst": tr("Worst-case time"),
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


def _mistakes(kind: str, played: str, cards: Cards, wording: str = "") -> list[Mistake]:
    return [
        Mistake(
            kind,
            *(pair := pairing(played, card)),
            CRITERIA[pair[1]].asks,
            mistake_remark(wording or kind, played, card),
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
    if before.window and (dispute := event.argument or event.verdict):
        return _judge_dispute(before.window.played, dispute.taking, event)
    if before.argument:
        return None
    move = read_move(event.move)
    if move.verb in ("capture", "place"):
        played, taken = move.cards[0], move.cards[1:]
        left = without(captures(played, before.table), taken)
        missed = _mistakes("missed", played, left, "missed" if taken else "missed-all")
    elif before.window and move.verb == "claim":
        played, taken, missed = before.window.played, move.cards, []
    else:
        return None
    valid = captures(played, taken)
    return played, len(set(valid)), _mistakes("wrong", played, without(taken, valid)) + missed


def _judge_dispute(
    played: str, taking: Taking, event: Event
) -> tuple[str, int, list[Mistake]] | None:
    """The facts decide, whoever won. Only giving way when in the right adds a mistake."""
    wrong = without(taking.cards, captures(played, taking.cards))
    unfounded = () if wrong else taking.cards[:1]
    if event.move.startswith("dispute"):
        return played, bool(wrong), _mistakes("lost-dispute", played, unfounded)
    if event.move != "concede":
        return None
    if event.seat == taking.seat:
        return played, 0, _mistakes("conceded", played, unfounded)
    return played, 0, _mistakes("conceded", played, wrong[:1], "withdrew")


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
            remark = mistakes[0].remark if mistakes else sound_remark(move, right, options)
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
    sections = [_concept_text(review, concept) for concept in review.faults]
    return joined(sections, "\n") or tr("No card was missed, and none was taken wrongly.")


def _concept_text(review: CasinoReview, concept: str) -> str:
    heading = trn(
        "{concept}: {count} mistake",
        "{concept}: {count} mistakes",
        review.faults[concept],
        concept=CONCEPTS[concept],
    )
    lines = [
        indented(tr("Turn {turn}: {remark} {why}", turn=decision.turn, remark=m.remark, why=m.why))
        for decision in review.moves
        for m in decision.mistakes
        if m.concept == concept
    ]
    return joined([joined([heading, *lines], "\n"), "\n"], "")
