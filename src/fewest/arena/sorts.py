"""Enters people's own sorts in the arena, and grades a whole folder of them in one table.

A game that can be played by sorting has an `own_sorts` part, which makes a bot of a sort.
"""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from contextlib import aclosing
from dataclasses import dataclass, replace
from pathlib import Path

from fewest import games
from fewest.arena import entrants, functions, grading
from fewest.arena.entrants import Entrant
from fewest.arena.programs import MOVE_SECONDS, BotCommand
from fewest.arena.referee import ArenaGame, Leg, Referee, run_all
from fewest.arena.run_sync import run_sync
from fewest.arena.settings import ArenaSettings, Progress, read_settings
from fewest.arena.stderr import StderrListener
from fewest.core.board import count_moves
from fewest.core.guessing import board_options
from fewest.core.limits import ENTRANTS
from fewest.core.messages import all_of, tr
from fewest.core.options import Options
from fewest.core.refusals import Unreadable, quoted
from fewest.core.text import read_name

USUAL_FUNCTION = "sort"
_ENTRY = re.compile(r"(?P<path>.+?)(?::(?P<function>[^\W\d][\w.]*))?", re.DOTALL)
_CITED = 80


@dataclass(frozen=True)
class SortStanding:
    """A row of the table. A sort with a `problem` has no place and no figures."""

    name: str
    place: int | None = None
    total: int | None = None
    mean: float | None = None
    worst: int | None = None
    problem: str | None = None


@dataclass(frozen=True)
class SortTable:
    game: str
    options: Options
    seed: int
    secrets: int
    sampled: bool
    optimum: float | None
    standings: tuple[SortStanding, ...]


def read_entries(
    game: str, texts: Iterable[str], is_trusted: bool, tell: Callable[[str], None]
) -> tuple[dict[str, BotCommand], bool]:
    """The sorts by name, and whether any came from a folder. Nothing is run yet."""
    manifest = games.find(game)
    if (player := manifest.sort_player) is None:
        raise Unreadable(tr("{game} cannot be played by a sort.", game=manifest.rules.title))
    pairs, has_folder = list[tuple[str, BotCommand]](), False
    for text in texts:
        name, path, function = _read_entry(text)
        files = {name: path}
        if path.is_dir():
            has_folder, files = True, {one.name: one for one in _files_in(path, is_trusted, tell)}
        for label, file in files.items():
            command = functions.of_sort(player, file.absolute(), function)
            pairs.append((entrants.shortened(unicodedata.normalize("NFC", label)), command))
    if len(pairs) > ENTRANTS:
        raise Unreadable(
            tr("At most {most} sorts can be entered, not {found}.", most=ENTRANTS, found=len(pairs))
        )
    return entrants.distinct(pairs), has_folder


def _read_entry(text: str) -> tuple[str, Path, str]:
    """Reads `[NAME=]PATH[:FUNCTION]`. A path may hold either sign too."""
    name, _, rest = text.partition("=")
    for label, entry in ((None, text), (name, rest)):
        if match := _ENTRY.fullmatch(entry):
            for path, function in ((entry, None), (match["path"], match["function"])):
                if os.path.exists(path):  # noqa: PTH110 (a Path raises if the text is too long)
                    named = text if label is None else read_name(label)
                    return named, Path(path), function or USUAL_FUNCTION
    path = match["path"] if (match := _ENTRY.fullmatch(text)) else text
    raise Unreadable(tr("There is no file or folder {name}.", name=quoted(path, _CITED)))


def _files_in(folder: Path, is_trusted: bool, tell: Callable[[str], None]) -> list[Path]:
    name = quoted(folder, _CITED)
    if not is_trusted:
        raise Unreadable(
            tr(
                "{folder} is a folder. Grading it runs every Python file in it with your rights, "
                "so any of them could read, change or delete your files. Read them first, or use "
                "an account with nothing to lose, and then add --trust.",
                folder=name,
            )
        )
    try:
        listed = sorted(one for one in folder.iterdir() if not one.name.startswith((".", "__")))
    except OSError as error:
        raise Unreadable(
            tr("Cannot read {file}: {cause}.", file=folder, cause=error.strerror)
        ) from None
    files = [one for one in listed if one.suffix.lower() == ".py" and not one.is_dir()]
    if others := [one.name for one in listed if one not in files]:
        tell(tr("Left out, as only .py files are graded: {names}.", names=all_of(others)))
    if not files:
        raise Unreadable(tr("The folder {folder} has no .py file.", folder=name))
    return files


def grade_all(
    game: str,
    sorts: Mapping[str, BotCommand],
    *,
    sample: int | None = None,
    seed: int | None = None,
    timeout: float = MOVE_SECONDS,
    workers: int | None = None,
    progress: Progress | None = None,
    overhear: StderrListener | None = None,
    **options: object,
) -> SortTable:
    """Plays every sort against the same secrets. The lowest total comes first."""
    settings = read_settings(game, options, seed, timeout, workers, progress, overhear)
    board = games.guessing_game(game).board(settings.options)
    secrets = grading.secrets_for(settings, board, sample)
    legs = [grading.leg_for(Entrant(name, bot), secrets) for name, bot in sorts.items()]
    rows = run_sync(_play(legs, settings))
    totals = sorted(row.total for row in rows if row.total is not None)
    rows = [r if r.total is None else replace(r, place=totals.index(r.total) + 1) for r in rows]
    best = grading.best_play(settings, board, grading.COACH_SECONDS / 2)
    return SortTable(
        settings.game.id,
        board_options(settings.game, settings.options),
        settings.seed,
        len(secrets),
        len(secrets) < board.secret_count,
        best.total / best.secrets
        if best and best.optimal and best.total and best.secrets
        else None,
        tuple(sorted(rows, key=lambda row: row.place or len(rows) + 1)),
    )


async def _play(legs: list[Leg], settings: ArenaSettings) -> list[SortStanding]:
    async with aclosing(Referee(settings)) as referee:
        referee.announce(tr("Games"))

        async def graded(leg: Leg) -> SortStanding:
            return _standing(leg.seats[0].name, await referee.play(leg))

        return await run_all(map(graded, legs))


def _standing(name: str, played: list[ArenaGame]) -> SortStanding:
    if forfeit := played[-1].forfeit:
        return SortStanding(name, problem=forfeit.reason)
    moves = [count_moves(state.board, state.histories[1]) for _, state, _ in played]
    return SortStanding(name, None, sum(moves), sum(moves) / len(moves), max(moves))
