"""Grades one bot against perfect play, over all secrets or a sample."""

from collections import Counter
from contextlib import aclosing
from itertools import zip_longest
from os import PathLike
from statistics import fmean

from fewest import api
from fewest.arena import entrants, intervals, plots
from fewest.arena.decisions import Examiner, choices_in, first_games, moves_charged
from fewest.arena.entrants import AnyBot, Entrant
from fewest.arena.forfeits import Forfeit
from fewest.arena.programs import MOVE_SECONDS, BotCommand
from fewest.arena.referee import ArenaGame, Leg, Referee
from fewest.arena.results import BotGrade
from fewest.arena.run_sync import run_sync
from fewest.arena.settings import ArenaSettings, Progress, read_settings
from fewest.arena.stderr import StderrListener
from fewest.coach.advice import Solution, Task, Untrue
from fewest.coach.links import USUAL_SERVER
from fewest.core.board import Board
from fewest.core.guessing import GuessingGame, board_options
from fewest.core.messages import tr, trn
from fewest.core.refusals import Unreadable

ALL_SECRETS_UP_TO = 5040
USUAL_SAMPLE = 500
COACH_SECONDS = 60.0
FORFEITS_IN_A_ROW = 5


def grade(
    game: str,
    bot: AnyBot | Entrant,
    *,
    sample: int | None = None,
    seed: int | None = None,
    timeout: float = MOVE_SECONDS,
    workers: int | None = None,
    seconds: float | None = None,
    server: str = USUAL_SERVER,
    plot: str | PathLike[str] | None = None,
    progress: Progress | None = None,
    overhear: StderrListener | None = None,
    **options: object,
) -> BotGrade:
    """Measures a bot against perfect play. Raises `Untrue` if it forfeits game after game."""
    settings = read_settings(game, options, seed, timeout, workers, progress, overhear)
    if not isinstance(rules := settings.game, GuessingGame):
        raise Unreadable(
            tr("{game} has no optimum to grade against; name two bots or more.", game=rules.title)
        )
    coach = api.guessing_coach(rules.id)
    api.check_positive(seconds=seconds)
    plots.check(plot)
    board = rules.board(settings.options)
    secrets = secrets_for(settings, board, sample)
    if isinstance(bot, Entrant):
        entrant = bot
    else:
        named = entrants.named([bot])
        (entrant,) = entrants.enter(named, rules.id, settings.options, settings.progress)
    leg = leg_for(entrant, secrets)
    played = run_sync(_play(leg, settings))
    if leg.is_abandoned(played) and (last := played[-1].forfeit):
        if not leg.forfeits_allowed:
            raise Untrue(last.message)
        raise Untrue(
            trn(
                "There is no grade after {count} forfeit in a row: {last}",
                "There is no grade after {count} forfeits in a row: {last}",
                FORFEITS_IN_A_ROW,
                last=last.message,
            )
        )
    lines = {secret: state.histories[1] for secret, state, _ in played}
    examiner = Examiner(coach, settings, board, lines)
    forfeits = tuple(one.forfeit for one in played if one.forfeit)
    best = best_play(settings, board, (seconds or COACH_SECONDS) / 2)
    found = _measure(entrant.name, examiner, forfeits, best, seconds, server)
    if plot is not None:
        plots.draw_grade(found, best, coach.study, plot)
    return found


def secrets_for(settings: ArenaSettings, board: Board, sample: int | None) -> list[str]:
    if sample is None:
        sample = board.secret_count if board.secret_count <= ALL_SECRETS_UP_TO else USUAL_SAMPLE
    return settings.openings(sample)


def leg_for(entrant: Entrant, secrets: list[str]) -> Leg:
    if isinstance(entrant.bot, BotCommand) and entrant.bot.is_sort:
        # One failure makes a sort wrong. Its games are so quick that one process plays them all.
        return Leg((entrant, entrant), secrets, "grade", least_batch=len(secrets))
    return Leg((entrant, entrant), secrets, "grade", FORFEITS_IN_A_ROW - 1)


async def _play(leg: Leg, settings: ArenaSettings) -> list[ArenaGame]:
    async with aclosing(Referee(settings)) as referee:
        referee.announce(tr("Games"))
        return await referee.play(leg)


def best_play(settings: ArenaSettings, board: Board, seconds: float) -> Solution | None:
    """The best strategy known, or None if the board is too large for one or has too few rows."""
    task = Task(
        settings.options, "optimal", seconds=seconds, takes_record=True, progress=settings.progress
    )
    try:
        best = api.guessing_coach(settings.game.id).solve(task)
    except Unreadable:
        return None
    return None if board.limit and (best.worst or 0) > board.limit else best


def _measure(
    name: str,
    examiner: Examiner,
    forfeits: tuple[Forfeit, ...],
    best: Solution | None,
    seconds: float | None,
    server: str,
) -> BotGrade:
    settings, board, lines = examiner.settings, examiner.board, examiner.lines
    moves = {secret: moves_charged(board, lines[secret]) for secret in sorted(lines)}
    found = Counter(moves[secret] for secret, line in lines.items() if board.is_solved(line))
    count, solved, mean = len(lines), found.total(), fmean(moves.values())
    spans = {
        "mean": intervals.of_mean(list(moves.values())),
        "solved": intervals.of_share(solved, count),
    }

    optimum = gap = None
    if best and best.win is not None:
        optimum = float(best.win)
        gap, (low, high) = optimum - solved / count, intervals.of_share(solved, count)
        spans["gap"] = optimum - high, optimum - low
    elif best and best.total and best.secrets:
        optimum = best.total / best.secrets
        gap = mean - optimum
        spans["gap"] = intervals.of_mean([used - optimum for used in moves.values()])

    sampled = count < board.secret_count
    if not sampled:
        spans = {}

    examined = list((lines if seconds else first_games(lines)).values())
    proven = examiner.judge_games(examined, seconds or COACH_SECONDS)
    losses = None
    if not forfeits and all(c in proven for line in examined for c in choices_in(line)):
        lost = [[proven[choice].loss for choice in choices_in(line)] for line in examined]
        losses = tuple(map(fmean, zip_longest(*lost, fillvalue=0.0)))
        if len(examined) < board.secret_count:
            spans["loss"] = intervals.of_mean(list(map(sum, lost)))

    return BotGrade(
        name=name,
        game=settings.game.id,
        options=board_options(settings.game, settings.options),
        seed=settings.seed,
        secrets=count,
        sampled=sampled,
        solved=solved,
        total=sum(moves.values()),
        mean=mean,
        worst=max(moves.values()),
        histogram=tuple(found[used] for used in range(1, max(found, default=0) + 1)),
        currency=examiner.coach.study.currency.name,
        optimum=optimum,
        optimum_proven=bool(best and best.optimal),
        gap=gap,
        loss=None if losses is None else sum(losses),
        losses=losses,
        intervals={figure: span for figure, span in spans.items() if span},
        decisions=len({choice for line in lines.values() for choice in choices_in(line)}),
        judged=len(proven),
        worst_decisions=examiner.worst(proven, server),
        forfeits=forfeits,
        by_secret=moves,
    )
