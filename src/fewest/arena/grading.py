"""Grades one bot against perfect play, over all secrets or a sample."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from os import PathLike
from statistics import fmean

from fewest import api
from fewest.arena import entrants, intervals, plots
from fewest.arena.decisions import Examiner, choices_in, first_games
from fewest.arena.entrants import AnyBot
from fewest.arena.programs import MOVE_SECONDS
from fewest.arena.referee import ArenaGame, Leg, Referee
from fewest.arena.results import Grade
from fewest.arena.run_sync import run_sync
from fewest.arena.settings import ArenaSettings, read_settings
from fewest.arena.stderr import StderrListener
from fewest.arena.strategies import Progress
from fewest.coach.advice import Solution, Task, Untrue
from fewest.coach.guessing import GuessingCoach
from fewest.core.board import Board, History, Turn
from fewest.core.guessing import GuessingGame, board_options
from fewest.core.refusals import Unreadable

ALL_SECRETS_UP_TO = 5040
USUAL_SAMPLE = 500
COACH_SECONDS = 60.0
FORFEITS_IN_A_ROW = 5
USUAL_SERVER = "http://127.0.0.1:8765"


def grade(
    game: str,
    bot: AnyBot,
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
) -> Grade:
    """Measures a bot against perfect play. Raises `Untrue` if it forfeits game after game."""
    settings = read_settings(game, options, seed, timeout, workers, overhear)
    progress = progress or Task.progress
    if not isinstance(rules := settings.game, GuessingGame):
        raise Unreadable(f"{rules.title} has no optimum to grade against; name two bots or more.")
    coach = api.guessing_coach(rules.id)
    api.check_positive(seconds=seconds)
    plots.check(plot)
    board = rules.board(settings.options)
    if sample is None:
        sample = board.secret_count if board.secret_count <= ALL_SECRETS_UP_TO else USUAL_SAMPLE
    secrets = settings.openings(sample)
    (entrant,) = entrants.enter(entrants.named([bot]), rules.id, settings.options, progress)
    leg = Leg((entrant, entrant), secrets, "grade", FORFEITS_IN_A_ROW - 1)
    played = run_sync(_play(leg, settings, progress))
    if leg.is_abandoned(played):
        raise Untrue(
            f"There is no grade after {FORFEITS_IN_A_ROW} forfeits in a row: {played[-1].forfeit}"
        )
    best = _best_play(coach, settings, board, seconds or COACH_SECONDS, progress)
    found = _measure(entrant.name, coach, settings, board, played, best, seconds, server, progress)
    if plot is not None:
        plots.draw_grade(found, best, coach.study, plot)
    return found


async def _play(leg: Leg, settings: ArenaSettings, progress: Progress) -> list[ArenaGame]:
    async with Referee(settings, progress) as referee:
        referee.announce("Games")
        return await referee.play(leg)


def _best_play(
    coach: GuessingCoach, settings: ArenaSettings, board: Board, seconds: float, progress: Progress
) -> Solution | None:
    """The optimal strategy, or None if the board is too large for one or has too few rows."""
    task = Task(
        settings.game.id, settings.options, "optimal", seconds=seconds / 2, progress=progress
    )
    try:
        best = coach.solve(task)
    except Unreadable:
        return None
    return None if board.limit and (best.worst or 0) > board.limit else best


def _charge_for_a_miss(board: Board, used: int) -> int:
    """How many moves a lost game counts as: one more than the board has, or than a win is worth."""
    secret = next(board.secrets())
    _, worth = board.points([Turn(secret, board.answer(secret, secret))])
    return 1 + max(used, board.limit or worth)


def _moves(board: Board, line: History) -> int:
    used = sum(board.is_counted(turn.move) for turn in line)
    return used if board.is_solved(line) else _charge_for_a_miss(board, used)


def _measure(
    name: str,
    coach: GuessingCoach,
    settings: ArenaSettings,
    board: Board,
    played: Sequence[ArenaGame],
    best: Solution | None,
    seconds: float | None,
    server: str,
    progress: Progress,
) -> Grade:
    lines = {secret: state.histories[1] for secret, state, _ in played}
    moves = {secret: _moves(board, lines[secret]) for secret in sorted(lines)}
    found = Counter(moves[secret] for secret, line in lines.items() if board.is_solved(line))
    count, solved, mean = len(lines), found.total(), fmean(moves.values())
    forfeits = tuple(game.forfeit for game in played if game.forfeit)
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

    examiner = Examiner(coach, settings.options, lines, partial(_charge_for_a_miss, board))
    examined = list((lines if seconds else first_games(lines)).values())
    proven = examiner.judge_games(examined, seconds or COACH_SECONDS, progress)
    losses = None
    if not forfeits and all(c in proven for line in examined for c in choices_in(line)):
        lost = [[proven[choice].loss for choice in choices_in(line)] for line in examined]
        losses = tuple(map(fmean, zip_longest(*lost, fillvalue=0.0)))
        if len(examined) < board.secret_count:
            spans["loss"] = intervals.of_mean(list(map(sum, lost)))

    return Grade(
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
        currency=coach.study.currency.name,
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
