"""How a pupil's work becomes a mark from 0 to 100. Marks are worked out when they are read."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from statistics import fmean
from typing import Literal, NamedTuple

from fewest import games
from fewest.core.messages import tr, trc
from fewest.core.options import Given
from fewest.learn.progress import GradedGame
from fewest.play import terms
from fewest.play.grading import GameKey
from fewest.play.summary import TableSummary
from fewest.rooms.report import ReviewedGame

Status = Literal["not-started", "started", "done", "late"]
Note = Literal[
    "waiting", "gave-up", "lucky", "cut-short", "paper", "unplayed", "hints", "estimate", "team"
]
Rule = Literal["mean", "games", "uncoached", "puzzles", "lesson", "strategy"]

FULL_MARK = 100.0
GIVING_UP = ("resign", "time", "gone")
"""The ways out of a match that are the player's own doing."""

STATUSES: dict[Status, str] = {
    "not-started": trc("status of work", "not started"),
    "started": trc("status of work", "started"),
    "done": trc("status of work", "done"),
    "late": trc("status of work", "late"),
}
NOTES: dict[Note, str] = {
    "waiting": trc("note on a mark", "waiting for the coach"),
    "gave-up": trc("note on a mark", "gave up"),
    "lucky": trc("note on a mark", "lucky first guess"),
    "cut-short": trc("note on a mark", "cut short"),
    "paper": trc("note on a mark", "played on paper"),
    "unplayed": trc("note on a mark", "had no game to play"),
    "hints": trc("note on a mark", "with hints"),
    "estimate": trc("note on a mark", "estimated"),
    "team": trc("note on a mark", "the team’s games"),
}
LABELS: dict[Status | Note, str] = dict((*STATUSES.items(), *NOTES.items()))
RULES: dict[Rule, str] = {
    "mean": tr(
        "Marks run from 0 to 100, and only finished work has one. Late work keeps its mark. "
        "The mean gives each mark the same weight, and leaves out work that has none."
    ),
    "games": tr(
        "Games get the mean of the coach’s accuracy, whoever won and however many moves they took. "
        "A game that the pupil gave up, or in which their time ran out, counts 0. Left out are "
        "games cut short in any other way, games on paper, and a secret hit with the first guess. "
        "Games with hints count, and have a note. A team’s games count for each of its members."
    ),
    "uncoached": tr("A game with no coach gets no mark, since its result may be luck."),
    "puzzles": tr(
        "A puzzle gets 100 divided by the number of tries that solved it, or 0 if it was missed "
        "or given up. Several puzzles get their mean."
    ),
    "lesson": tr("A lesson gets 100 once all its steps are passed. Slips and hints cost nothing."),
    "strategy": tr(
        "A complete strategy gets 100 with the title Master, 80 with Good, and 60 with neither."
    ),
}


@dataclass(frozen=True)
class GradebookCell:
    """One pupil's work on one assignment or event."""

    status: Status
    mark: float | None = None
    """From 0 to 100. Only work that is done or late has one, and only if it shows skill."""
    so_far: float | None = None
    """What started work has earned so far. It counts in no mean."""
    notes: tuple[Note, ...] = ()


NOT_STARTED = GradebookCell("not-started")


class MarkedTable(NamedTuple):
    """What marking needs of one of a room's tables."""

    summary: TableSummary
    findings: Sequence[ReviewedGame] | None
    """It is None until the table is over and the coach has graded it."""


@dataclass(frozen=True)
class RoomTables:
    by_id: Mapping[str, MarkedTable]
    estimated: frozenset[GameKey]
    waiting: int
    """How many of them are over, and still to be graded."""


class MarkedGame(NamedTuple):
    """A game's part in a mark. With no `mark` it has none, and its notes say why."""

    mark: float | None
    notes: tuple[Note, ...]
    review: ReviewedGame | None = None


class MarkedPuzzle(NamedTuple):
    tries: int
    solved: bool

    @property
    def mark(self) -> float:
        return FULL_MARK / self.tries if self.solved else 0.0


def mean_of(marks: Iterable[float | None]) -> float | None:
    known = [mark for mark in marks if mark is not None]
    return round(fmean(known), 1) if known else None


def cell_of(status: Status, mark: float | None, notes: Iterable[Note] = ()) -> GradebookCell:
    found = set(notes)
    listed = tuple(note for note in NOTES if note in found)
    mark = None if "waiting" in found else mark
    if status in ("done", "late"):
        return GradebookCell(status, mark, None, listed)
    return GradebookCell(status, None, mark if status == "started" else None, listed)


def cell_of_games(status: Status, played: Sequence[MarkedGame], *more: Note) -> GradebookCell:
    notes = [note for game in played for note in game.notes]
    return cell_of(status, mean_of(game.mark for game in played), [*notes, *more])


@dataclass(frozen=True)
class GameMarker:
    """Marks the games of one assignment or event."""

    game: str
    options: Given
    tables: RoomTables

    @cached_property
    def rule(self) -> Rule:
        manifest = games.manifests().get(self.game)  # It may have been uninstalled since.
        if manifest is None:
            return "uncoached"
        options = terms.game_options(manifest.rules, self.options)
        return "uncoached" if manifest.why_uncoached(options) else "games"

    def at_own_table(self, table_id: str) -> list[MarkedGame]:
        """A member's game against the computer, in which they are the only person."""
        summary, findings = self.tables.by_id[table_id]
        seats = [one.seat for one in findings or ()]
        seats += [seat for seat, why in summary.exits.items() if why in GIVING_UP]
        return self.at(table_id, seats[0] if seats else 0)

    def at(self, table_id: str, seat: int) -> list[MarkedGame]:
        """The seat's games at a table. There are none until the table is over."""
        summary, findings = self.tables.by_id[table_id]
        if summary.status != "over" or self.rule == "uncoached":
            return []
        if findings is None:
            return [MarkedGame(None, ("waiting",))]
        played = [self._marked(one, summary) for one in findings if one.seat == seat]
        if not played and summary.exits.get(seat) in GIVING_UP:
            return [MarkedGame(0.0, ("gave-up",))]
        return played

    def _marked(self, game: ReviewedGame, summary: TableSummary) -> MarkedGame:
        """Accuracy judges only the moves made, so one good move and no more would score 100."""
        result = game.result
        left_by = summary.exits.get(game.seat) if result.number == summary.game else None
        if left_by in GIVING_UP:
            return MarkedGame(0.0, ("gave-up",), game)
        if left_by or result.number > summary.played_out:
            return MarkedGame(None, ("cut-short",), game)
        if self._is_first_guess(result):
            return MarkedGame(None, ("lucky",), game)
        notes: tuple[Note, ...] = ("hints",) if result.helped else ()
        if game.key in self.tables.estimated:
            notes += ("estimate",)
        return MarkedGame(result.accuracy, notes, game)

    def _is_first_guess(self, result: GradedGame) -> bool:
        return result.won and result.moves == 1 and self._counts_the_last_guess

    @cached_property
    def _counts_the_last_guess(self) -> bool:
        """Where naming the secret is no move, the accuracy already allows for a lucky hit."""
        rules = games.guessing_game(self.game)
        board = rules.board(terms.game_options(rules, self.options))
        return board.is_counted(board.random_secret(Random(0)))
