"""Runs a tournament among bots, in the same formats as a room's."""

from collections.abc import Sequence
from contextlib import aclosing
from os import PathLike

from fewest.arena import entrants, plots
from fewest.arena.entrants import Bots, Entrant
from fewest.arena.matches import PlayedMatch, play_match
from fewest.arena.programs import MOVE_SECONDS
from fewest.arena.referee import Referee, run_all
from fewest.arena.results import BotStanding, TournamentResult
from fewest.arena.run_sync import run_sync
from fewest.arena.settings import ArenaSettings, Progress, read_settings
from fewest.arena.stderr import StderrListener
from fewest.core.guessing import board_options
from fewest.core.messages import tr
from fewest.core.refusals import Unreadable
from fewest.play.tournaments.pairing import next_round
from fewest.play.tournaments.record import Tournament, open_tournament
from fewest.play.tournaments.standings import EntrantStanding, standings

USUAL_SAMPLE = 10


def tournament(
    game: str,
    bots: Bots,
    *,
    format: str = "round-robin",
    rounds: int | None = None,
    sample: int | None = None,
    seed: int | None = None,
    timeout: float = MOVE_SECONDS,
    workers: int | None = None,
    plot: str | PathLike[str] | None = None,
    progress: Progress | None = None,
    overhear: StderrListener | None = None,
    **options: object,
) -> TournamentResult:
    """Plays every match on the same `sample` secrets or deals. The first bot is the top seed."""
    settings = read_settings(game, options, seed, timeout, workers, progress, overhear)
    named = entrants.named(bots)
    record = open_tournament(format, list(named), rounds, settings.table_size)
    if len(named) < settings.table_size:
        raise Unreadable(
            tr(
                "A table of {size} needs as many bots, not {bots}.",
                size=settings.table_size,
                bots=len(named),
            )
        )
    plots.check(plot)
    openings = settings.openings(USUAL_SAMPLE if sample is None else sample)
    field = entrants.enter(named, settings.game.id, settings.options, settings.progress)
    record, matches = run_sync(_play_rounds(record, field, openings, settings))

    forfeited = [forfeit.name for match in matches for forfeit in match.forfeits]
    result = TournamentResult(
        settings.game.id,
        board_options(settings.game, settings.options),
        record.format,
        settings.seed,
        len(openings),
        tuple(tuple(p.entrants + (None,) * p.is_bye for p in drawn) for drawn in record.rounds),
        tuple(_placed(row, forfeited.count(row.entrant)) for row in standings(record)),
        tuple(matches),
    )
    if plot is not None:
        plots.draw_tournament(result, plot)
    return result


def _placed(row: EntrantStanding, forfeits: int) -> BotStanding:
    tie_breaks, counts = (row.buchholz, row.berger, row.margin), (row.won, row.drawn, row.lost)
    return BotStanding(row.entrant, row.place, row.points, tie_breaks, *counts, row.byes, forfeits)


async def _play_rounds(
    record: Tournament, field: Sequence[Entrant], openings: Sequence[str], settings: ArenaSettings
) -> tuple[Tournament, list[PlayedMatch]]:
    by_name = {entrant.name: entrant for entrant in field}
    matches: list[PlayedMatch] = []
    decisive = record.format == "knockout"
    async with aclosing(Referee(settings)) as referee:
        while not record.is_over:
            record = next_round(record)
            number = len(record.rounds)
            referee.announce(tr("Games of round {number}", number=number))
            tables = {
                board: [by_name[name] for name in pairing.entrants]
                for board, pairing in enumerate(record.rounds[-1], 1)
                if pairing.is_open
            }
            played = await run_all(
                play_match(referee, number, table, openings, decisive) for table in tables.values()
            )
            for board, match in zip(tables, played, strict=True):
                record = record.with_result(number, board, match.result)
            matches += played
    return record, matches
