"""Grades a guessing game: what each move lost against the best, and how lucky its answer was."""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Any

from fewest import games
from fewest.coaching.asking import check_positive
from fewest.coaching.remarks import NO_LOSS, Judged, remark_on
from fewest.core.board import Board, Turn
from fewest.core.coach import Advice, Position
from fewest.core.limits import HINT_TURNS
from fewest.core.refusals import Illegal, Refusal, Unreadable
from fewest.core.study import SECRETS_LISTED, Cost, Group, Study

REVIEW_SECONDS = 12.0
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


def review(
    game: str,
    secret: str,
    moves: Iterable[str] = (),
    *,
    seconds: float | None = None,
    **options: object,
) -> Review:
    """Values that cannot be proven within about that many seconds are estimated, and say so."""
    rules = games.guessing_game(game)
    check_positive(seconds=seconds)
    settled = rules.settle(options)
    texts = [moves] if isinstance(moves, str) else list(moves)
    turns = played_turns(rules.board(settled), secret, texts)
    return review_position(Position(rules.id, settled, turns), seconds or REVIEW_SECONDS)


def played_turns(board: Board, secret: str, texts: Sequence[str]) -> tuple[Turn, ...]:
    if len(texts) > HINT_TURNS:
        raise Unreadable(f"A game has at most {HINT_TURNS} moves, not {len(texts)}.")
    turns: list[Turn] = []
    where = "The secret"
    try:
        secret = board.read_secret(secret)
        for number, text in enumerate(texts, 1):
            where = f"Move {number}"
            if board.is_over(turns):
                raise Illegal("The game was already over.")
            board.check_move(turns, move := board.read_move(text))
            turns.append(Turn(move, board.answer(secret, move)))
    except Refusal as refusal:
        raise type(refusal)(f"{where}: {refusal}") from None
    return tuple(turns)


def review_position(end: Position, seconds: float) -> Review:
    """Works backwards, since late positions are quick and leave their time to the early ones."""
    board, deadline = games.guessing_game(end.game).board(end.options), time.monotonic() + seconds

    def share(study: Study) -> float:
        spare = deadline - time.monotonic()
        even = min(_LONGEST_SHARE, spare / (2 * len(study.position.turns) + 2))
        wanted = study.seconds_wanted()
        return max(_SHORTEST_SHARE, even if wanted is None else min(wanted, spare))

    study = games.study(end)
    last = after = study.cost(study.advice(share(study)))
    left, final_picture = study.left, study.picture()
    moves: list[ReviewedMove] = []
    kept, later_guarantees = [], [last.guaranteed]
    for number, turn in reversed(list(enumerate(end.turns))):
        study = games.study(replace(end, turns=end.turns[:number]))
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
        judged = Judged(turn, board.solves(turn), used, advice, best, played, later_guarantees)
        moves.insert(0, _reviewed(study, judged, after, left, share(study)))
        kept.append(study.share_kept(turn.move, best, played))
        later_guarantees = [best.guaranteed, *later_guarantees]
        after, left = best, study.left

    par, lost = after.mean, sum(move.loss for move in moves)
    thrift = par / (par + lost) if par > 0 else 1.0
    return Review(
        par=abs(par),
        remaining=abs(last.mean),
        moves=tuple(moves),
        currency=study.currency,
        used=sum(board.is_counted(turn.move) for turn in end.turns),
        solved=board.is_solved(end.turns),
        accuracy=100 * thrift * prod(kept) if moves else None,
        faults=dict(Counter(move.fault for move in moves if move.fault).most_common()),
        exact=last.exact and all(move.exact for move in moves),
        picture=final_picture,
    )


def _reviewed(study: Study, judged: Judged, after: Cost, left: int, seconds: float) -> ReviewedMove:
    (move, answer), advice = judged.turn, judged.advice
    advised = _advised(advice, move, judged.loss == 0 and study.objection(move) is None)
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
        exact=judged.best.exact and judged.played.exact and after.exact,
        remark=remark.text,
        fault=remark.fault,
        left_before=study.left,
        possible=tuple(study.secrets()) if study.left <= SECRETS_LISTED else None,
        picture=study.picture(),
        split=_by_answer(split),
        best_split=_by_answer(best_split),
        group=study.group_of(move, answer),
    )


def _advised(advice: Advice, played: str, was_as_good: bool) -> str:
    return played if was_as_good or played in advice.best else advice.move or played


def _by_answer(groups: list[Group]) -> dict[str, int]:
    return {group.answer: group.secrets for group in groups}
