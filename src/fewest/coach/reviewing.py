"""Grades a guessing game: what each move lost against the best, and how lucky its answer was."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Any

from fewest.coach.advice import Advice, Position
from fewest.coach.remarks import NO_LOSS, Judged, remark_on
from fewest.coach.study import SECRETS_LISTED, Cost, Group, Study
from fewest.coach.verdicts import LABELS, Ending, Totals, fortune_of, label_of, verdict
from fewest.core.board import Board

# An early position of a large board is out of reach anyway, so more time would be wasted on it.
_LONGEST_SHARE = 1.0
_SHORTEST_SHARE = 0.02


@dataclass(frozen=True)
class ReviewedMove:
    """`left` and `guaranteed` are those after the answer; `possible` and `picture` those before."""

    move: str
    answer: str
    left: int
    guaranteed: int | None
    loss: float
    luck: float
    best: tuple[str, ...]
    advice: str
    exact: bool
    remark: str
    fault: str | None
    left_before: int
    possible: tuple[str, ...] | None
    picture: dict[str, Any] | None
    split: dict[str, int]
    best_split: dict[str, int]
    group: str
    label: str
    fortune: str | None


@dataclass(frozen=True)
class Review:
    par: float
    remaining: float
    moves: tuple[ReviewedMove, ...]
    currency: str
    used: int
    solved: bool
    accuracy: float | None
    faults: dict[str, int]
    exact: bool
    picture: dict[str, Any] | None
    verdict: str
    devious: bool
    caveat: str | None
    """Says what the counts of possibilities leave out, if anything."""
    statement_chance: float | None
    """The chance that a Sorting statement had of being right, if the game ended with one."""
    costliest: int | None
    """The move that most deserves a second look, counted from 0."""


def review_game(study_of: type[Study], end: Position, seconds: float, *, can_go_on: bool) -> Review:
    """Works backwards, since late positions are quick and leave their time to the early ones.

    `can_go_on` is false for a table's game, which is over even if somebody left it half played.
    """
    deadline = time.monotonic() + seconds

    def share(study: Study) -> float:
        spare = deadline - time.monotonic()
        even = min(_LONGEST_SHARE, spare / (2 * len(study.position.turns) + 2))
        wanted = study.seconds_wanted()
        return max(_SHORTEST_SHARE, even if wanted is None else min(wanted, spare))

    study = study_of(end)
    board = study.board
    last = after = study.cost(study.advice(share(study)))
    left, final_picture = study.left, study.picture()
    moves: list[ReviewedMove] = []
    kept, best_costs, later_guarantees = [], list[float](), [last.guaranteed]
    is_over = board.is_over(end.turns)
    for number, turn in reversed(list(enumerate(end.turns))):
        study = study_of(replace(end, turns=end.turns[:number]))
        advice = study.advice(share(study))
        best = study.cost(advice)
        is_settled = turn.move in advice.best and not advice.exact
        played = best if is_settled else study.cost_with(turn.move, share(study))
        if played.mean < best.mean - NO_LOSS:  # only an estimate can be beaten
            best = best._replace(mean=played.mean)
            advice = replace(advice, move=turn.move, best=(turn.move,))
        step = study.step(turn.move)
        later_guarantees = [g if g is None else g + step for g in later_guarantees]
        used = sum(study.step(earlier.move) for earlier in end.turns[:number])
        judged = Judged(
            turn,
            board.solves(turn),
            used,
            advice,
            best,
            played,
            later_guarantees,
            is_last_row=number + 1 == board.limit,
            is_game_over=is_over,
        )
        best_costs.insert(0, best.mean)
        moves.insert(0, _reviewed(study, judged, after, left, share(study)))
        kept.append(study.share_kept(turn.move, best, played))
        later_guarantees = [best.guaranteed, *later_guarantees]
        after, left = best, study.left

    par, lost = after.mean, sum(move.loss for move in moves)
    thrift = par / (par + lost) if par > 0 else 1.0
    totals = Totals(
        ending=_ending(board, end, can_go_on),
        currency=study.currency,
        is_devious=bool(end.options["devious"]),
        is_exact=last.exact and all(move.exact for move in moves),
        used=sum(board.is_counted(turn.move) for turn in end.turns),
        par=abs(par),
        loss=lost,
        luck=sum(move.luck for move in moves),
        share_kept=prod(kept),
        best_costs=best_costs,
    )
    has_statement = totals.used < len(moves)
    is_risky = has_statement and totals.share_kept < 1
    return Review(
        par=totals.par,
        remaining=abs(last.mean),
        moves=tuple(moves),
        currency=study.currency,
        used=totals.used,
        solved=totals.ending == "won",
        accuracy=100 * thrift * totals.share_kept if moves else None,
        faults=dict(Counter(move.fault for move in moves if move.fault).most_common()),
        exact=totals.is_exact,
        picture=final_picture,
        verdict=verdict(totals),
        devious=totals.is_devious,
        caveat=study.caveat,
        statement_chance=totals.share_kept if has_statement else None,
        costliest=len(moves) - 1 if is_risky else _worst(moves),
    )


def _ending(board: Board, end: Position, can_go_on: bool) -> Ending:
    if board.is_over(end.turns):
        return "won" if board.is_solved(end.turns) else "lost"
    return "unfinished" if can_go_on else "stopped"


def _worst(moves: Sequence[ReviewedMove]) -> int | None:
    gravity = [(LABELS.index(move.label), move.loss) for move in moves]
    return gravity.index(max(gravity)) if moves else None


def _reviewed(study: Study, judged: Judged, after: Cost, left: int, seconds: float) -> ReviewedMove:
    (move, answer), advice = judged.turn, judged.advice
    advised = _advised(study, judged)
    split = study.split(move)
    best_split = split if advised == move else study.split(advised)
    remark = remark_on(study, judged, split, best_split, seconds)
    luck = judged.best.mean + judged.loss - study.step(move) - after.mean
    return ReviewedMove(
        move=move,
        answer=answer,
        left=left,
        guaranteed=after.guaranteed,
        loss=judged.loss,
        luck=luck if abs(luck) > NO_LOSS else 0.0,
        best=advice.best,
        advice=advised,
        exact=judged.is_exact and after.exact,
        remark=remark.text,
        fault=remark.fault,
        left_before=study.left,
        possible=tuple(study.secrets()) if study.left <= SECRETS_LISTED else None,
        picture=study.picture(),
        split=_by_answer(split),
        best_split=_by_answer(best_split),
        group=study.group_of(move, answer),
        label=label_of(study, judged, remark.fault, advised == move),
        fortune=fortune_of(study, luck),
    )


def _advised(study: Study, judged: Judged) -> str:
    """The move to show beside the played one, or the played one if none was better."""
    played, advice = judged.turn.move, judged.advice
    could_be_right = study.objection(played) is None
    if judged.is_last_row and study.currency == "guesses":
        return played if could_be_right else last_guess(study, advice)
    if (could_be_right and not judged.loss) or played in advice.best:
        return played
    return advice.move or played


def last_guess(study: Study, advice: Advice) -> str:
    """The advice for the last row, where a guess that cannot be the secret is of no use."""
    fitting = (move for move in (advice.move, *advice.best) if move and not study.objection(move))
    return next(fitting, None) or study.secrets()[0]


def _by_answer(groups: list[Group]) -> dict[str, int]:
    return {group.answer: group.secrets for group in groups}
