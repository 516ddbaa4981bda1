"""Who has entered a tournament, who has met whom, and with what result."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations

from fewest.core.limits import ENTRANTS
from fewest.core.messages import tr, trn
from fewest.core.options import Option
from fewest.core.refusals import Illegal, Unreadable

FORMAT = Option("format", tr("Format"), "swiss", ("round-robin", "swiss", "knockout"))
TABLE_SIZE = Option("table_size", tr("Players at a table"), 2, range(2, 5))


@dataclass(frozen=True)
class PairingResult:
    """The scores of a whole match, by seat. The seats that are `out` forfeited it."""

    scores: tuple[int, ...]
    out: tuple[int, ...] = ()

    def against(self, seat: int, rival: int) -> float:
        """The seat's points against one rival: 1 for a win, ½ for a draw, and 0 if it forfeited."""
        if seat in self.out or rival in self.out:
            return float(seat not in self.out)
        own, theirs = self.scores[seat], self.scores[rival]
        return 0.5 if own == theirs else float(own > theirs)

    def points(self, seat: int) -> float:
        """The seat's mean points against its rivals, so that any table is worth at most 1."""
        rivals = [rival for rival in range(len(self.scores)) if rival != seat]
        return sum(self.against(seat, rival) for rival in rivals) / len(rivals)


@dataclass(frozen=True)
class Pairing:
    """The entrants at one table, in seat order. An entrant who is alone has a bye."""

    entrants: tuple[str, ...]
    result: PairingResult | None = None

    @property
    def is_bye(self) -> bool:
        return len(self.entrants) == 1

    @property
    def is_open(self) -> bool:
        return self.result is None and not self.is_bye


Round = tuple[Pairing, ...]


@dataclass(frozen=True)
class Tournament:
    format: str
    entrants: tuple[str, ...]
    """The entrants' ids, with the best seed first and latecomers last."""
    length: int | None = None
    """The number of rounds of a Swiss. The other formats run until they are decided."""
    table_size: int = 2
    rounds: tuple[Round, ...] = ()
    withdrawn: frozenset[str] = frozenset()
    disqualified: frozenset[str] = frozenset()

    def pairings(self) -> Iterator[Pairing]:
        return (pairing for played in self.rounds for pairing in played)

    @cached_property
    def meetings(self) -> Counter[tuple[str, str]]:
        """How often each two entrants have been paired. Both (a, b) and (b, a) are keys."""
        return Counter(two for p in self.pairings() for two in permutations(p.entrants, 2))

    @cached_property
    def byes(self) -> Counter[str]:
        return Counter(pairing.entrants[0] for pairing in self.pairings() if pairing.is_bye)

    @property
    def bye_points(self) -> float:
        """A bye counts as a win, except in a round robin, where latecomers make byes uneven."""
        return float(self.format != "round-robin")

    @cached_property
    def knocked_out(self) -> dict[str, int]:
        """In a knockout, the round in which each loser lost, counted from 1."""
        return {
            entrant: number
            for number, played in enumerate(self.rounds if self.format == "knockout" else (), 1)
            for pairing in played
            for entrant in pairing.entrants
            if pairing.result and entrant != self.advancing(pairing)
        }

    @cached_property
    def passed_over(self) -> frozenset[str]:
        """Those who have not lost in a knockout, but were absent when a later round was paired.

        They are out for good, since coming back would let them skip that round.
        """
        if self.format != "knockout" or not self.rounds:
            return frozenset()
        paired = {entrant for pairing in self.rounds[-1] for entrant in pairing.entrants}
        return frozenset(self.entrants) - paired - self.knocked_out.keys()

    @cached_property
    def active(self) -> tuple[str, ...]:
        """Those who would play in another round, the best seed first."""
        gone = self.withdrawn | self.disqualified | self.passed_over | self.knocked_out.keys()
        return tuple(entrant for entrant in self.entrants if entrant not in gone)

    @property
    def is_round_open(self) -> bool:
        return bool(self.rounds) and any(pairing.is_open for pairing in self.rounds[-1])

    @cached_property
    def why_no_more(self) -> str | None:
        """The reason that the latest round is the last, if it is."""
        if len(self.active) < 2:
            return tr("Fewer than two are left in the tournament.")
        have_met = all(two in self.meetings for two in permutations(self.active, 2))
        if have_met and (self.format == "round-robin" or self.table_size == 2):
            return tr("Everyone has met everyone else, so another round would be all rematches.")
        if self.length is not None and len(self.rounds) >= self.length:
            return trn(
                "The tournament has had its {count} round.",
                "The tournament has had its {count} rounds.",
                self.length,
            )
        return None

    @property
    def is_over(self) -> bool:
        return not self.is_round_open and self.why_no_more is not None

    @property
    def has_blank_last_round(self) -> bool:
        """Whether nobody has won or drawn a match in the latest round. A bye is not a match."""
        results = [pairing.result for pairing in self.rounds[-1]] if self.rounds else []
        return not any(result and len(result.out) < len(result.scores) for result in results)

    def advancing(self, pairing: Pairing) -> str | None:
        """Who goes through in a knockout: the winner, and after a draw the better seed."""
        if (result := pairing.result) is None:
            return None
        staying = [seat for seat in range(len(pairing.entrants)) if seat not in result.out]
        by_seed = sorted(staying, key=lambda seat: self.entrants.index(pairing.entrants[seat]))
        return pairing.entrants[max(by_seed, key=result.points)] if staying else None

    def is_decided_by_seed(self, pairing: Pairing) -> bool:
        """Whether this is a knockout match in which whoever goes through only drew."""
        if self.format != "knockout" or (result := pairing.result) is None:
            return False
        staying = [score for seat, score in enumerate(result.scores) if seat not in result.out]
        return staying.count(max(staying, default=0)) > 1

    def with_result(self, number: int, board: int, result: PairingResult | None) -> "Tournament":
        """Sets the result at table `board` of round `number`. Both are counted from 1."""
        rounds, pairings = list(self.rounds), list(self.rounds[number - 1])
        pairings[board - 1] = replace(pairings[board - 1], result=result)
        rounds[number - 1] = tuple(pairings)
        return replace(self, rounds=tuple(rounds))


def open_tournament(
    format: str, entrants: Sequence[str], rounds: int | None = None, table_size: int = 2
) -> Tournament:
    """Checks the settings. By default a Swiss is just long enough to leave one entrant unbeaten."""
    format, count = str(FORMAT.read(format)), len(entrants)
    TABLE_SIZE.read(table_size)
    if not 2 <= count <= ENTRANTS:
        raise Illegal(
            trn(
                "A tournament takes from 2 to {count} entrant, not {given}.",
                "A tournament takes from 2 to {count} entrants, not {given}.",
                ENTRANTS,
                given=str(count),
            )
        )
    if format != "swiss":
        if rounds is not None:
            raise Unreadable(
                tr("A knockout runs until it is decided, so it takes no rounds.")
                if format == "knockout"
                else tr("A round-robin runs until it is decided, so it takes no rounds.")
            )
        return Tournament(format, tuple(entrants), None, table_size)
    most = count - 1 + count % 2
    if rounds is not None and rounds < 1:
        # Translators: "rounds" is the name of a field, and stays in English.
        raise Unreadable(tr("rounds must be 1 or more, not {value}.", value=str(rounds)))
    if rounds is not None and rounds > most:
        raise Illegal(
            trn(
                "{count} entrant has met all after {rounds}, "
                "so round {next} would be all rematches.",
                "{count} entrants have all met after {rounds}, "
                "so round {next} would be all rematches.",
                count,
                rounds=trn("{count} round", "{count} rounds", most),
                next=most + 1,
            )
        )
    return Tournament(format, tuple(entrants), rounds or (count - 1).bit_length(), table_size)
