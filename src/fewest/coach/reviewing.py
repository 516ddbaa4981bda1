"""Grades a guessing game: what each move lost against the best, and how lucky its answer was."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Any

from fewest.coach.advice import Position
from fewest.coach.currency import NO_LOSS
from fewest.coach.judging import judge
from fewest.coach.remarks import LABELS, MoveCommentary
from fewest.coach.study import SECRETS_LISTED, Cost, Study
from fewest.coach.verdicts import Ending, GameCommentary
from fewest.core.board import Board, count_moves

# The seconds that one search may take. An early position of a large board is out of reach anyway,
# so more time would be wasted on it.
_LONGEST_SEARCH = 1.0
_SHORTEST_SEARCH = 0.02


@dataclass(frozen=True)
class ReviewedMove:
    """`left` and `guaranteed` hold after the answer, and `possible` and `picture` before it."""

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
    margin: float
    """How far `loss` could be from the truth."""
    luck_margin: float
    sampled: bool
    """Whether the sizes in `split` and `best_split` are estimated from a sample."""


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
    """If the game ended by naming the secret in an uncounted move, its chance of being right."""
    costliest: int | None
    """The move that most deserves a second look, counted from 0."""
    par_margin: float
    """How far `par` could be from the truth."""


def review_game(
    study_type: type[Study],
    move_commentary: type[MoveCommentary],
    game_commentary: type[GameCommentary],
    end: Position,
    seconds: float,
    can_go_on: bool,
) -> Review:
    """Grades the turns that led to a position, within about that many seconds.

    It works backwards, since late positions are quick and leave their time to the early ones.
    """
    deadline = time.monotonic() + seconds

    def search_seconds(study: Study) -> float:
        spare = deadline - time.monotonic()
        even = min(_LONGEST_SEARCH, spare / (2 * len(study.position.turns) + 2))
        wanted = study.seconds_wanted()
        return max(_SHORTEST_SEARCH, even if wanted is None else min(wanted, spare))

    study = study_type(end)
    last = after = study.cost(study.advice(search_seconds(study)))
    board, left, final_picture = study.board, study.left, study.picture()
    moves: list[ReviewedMove] = []
    kept, best_costs, later_guarantees = [], list[float](), [last.guaranteed]
    sure_losses: list[float] = []
    for number, turn in reversed(list(enumerate(end.turns))):
        study = study_type(end.before(number))
        advice = study.advice(search_seconds(study))
        judgement = judge(study, advice, turn.move, search_seconds(study), gamble_loss=None)
        if advice.exact and turn.move in advice.best:
            # Moves that are equally good on average can differ in what they guarantee.
            judgement = replace(judgement, played=study.cost_with(turn.move, search_seconds(study)))
        best, step = judgement.best, study.step(turn.move)
        later_guarantees = [g if g is None else g + step for g in later_guarantees]
        commentary = move_commentary(
            study, turn, judgement, later_guarantees, board.is_over(end.turns)
        )
        best_costs.insert(0, best.mean)
        sure_losses.insert(0, judgement.sure_loss)
        moves.insert(0, _reviewed(commentary, after, left, search_seconds(study)))
        kept.append(study.share_kept(turn.move, best, judgement.played))
        later_guarantees = [best.guaranteed, *later_guarantees]
        after, left = best, study.left

    par, lost = after.mean, sum(move.loss for move in moves)
    efficiency = par / (par + sum(sure_losses)) if par > 0 else 1.0
    whole = game_commentary(
        start=study,
        ending=_ending(board, end, can_go_on),
        is_exact=last.exact and all(move.exact for move in moves),
        used=count_moves(board, end.turns),
        par=abs(par),
        loss=lost,
        luck=sum(move.luck for move in moves),
        share_kept=prod(kept),
        best_costs=best_costs,
    )
    has_statement = whole.used < len(moves)
    is_risky = has_statement and whole.share_kept < 1
    return Review(
        par=whole.par,
        remaining=abs(last.mean),
        moves=tuple(moves),
        currency=study.currency.name,
        used=whole.used,
        solved=whole.ending == "won",
        accuracy=100 * efficiency * whole.share_kept if moves else None,
        faults=dict(Counter(move.fault for move in moves if move.fault).most_common()),
        exact=whole.is_exact,
        picture=final_picture,
        verdict=whole.verdict(),
        devious=study.is_devious,
        caveat=study.caveat,
        statement_chance=whole.share_kept if has_statement else None,
        costliest=len(moves) - 1 if is_risky else _worst(moves, sure_losses),
        par_margin=after.margin,
    )


def _ending(board: Board, end: Position, can_go_on: bool) -> Ending:
    if board.is_over(end.turns):
        return "won" if board.is_solved(end.turns) else "lost"
    return "unfinished" if can_go_on else "stopped"


def _worst(moves: Sequence[ReviewedMove], sure_losses: Sequence[float]) -> int | None:
    gravity = [
        (LABELS.index(move.label), sure_loss, move.loss)
        for move, sure_loss in zip(moves, sure_losses, strict=True)
    ]
    return gravity.index(max(gravity)) if moves else None


def _reviewed(commentary: MoveCommentary, after: Cost, left: int, seconds: float) -> ReviewedMove:
    """`after` and `left` describe the position that the move's answer led to."""
    study, judgement, (move, answer) = commentary.study, commentary.judgement, commentary.turn
    remark = commentary.remark(seconds)
    luck = judgement.best.mean + judgement.loss - study.step(move) - after.mean
    luck_margin = judgement.played.margin + after.margin
    return ReviewedMove(
        move=move,
        answer=answer,
        left=left,
        guaranteed=after.guaranteed,
        loss=judgement.loss,
        luck=luck if abs(luck) > NO_LOSS else 0.0,
        best=judgement.advice.best,
        advice=commentary.advised_move(),
        exact=judgement.is_exact and after.exact,
        remark=remark.text,
        fault=remark.fault,
        left_before=study.left,
        possible=tuple(study.secrets()) if study.left <= SECRETS_LISTED else None,
        picture=study.picture(),
        split=dict(commentary.split),
        best_split=dict(commentary.advised_split),
        group=study.group_of(move, answer),
        label=commentary.label(remark.fault),
        fortune=commentary.fortune(luck, luck_margin),
        margin=judgement.margin,
        luck_margin=luck_margin,
        sampled=study.is_sampled,
    )
