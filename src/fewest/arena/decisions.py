"""Has the coach judge each move of a graded bot, and lists the costliest ones."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from fewest.arena.settings import ArenaSettings
from fewest.coach.advice import Position
from fewest.coach.guessing import GuessingCoach
from fewest.coach.judging import judge
from fewest.coach.links import review_link
from fewest.core.board import Board, Turn, count_moves
from fewest.core.messages import tr

WORST_LISTED = 5
POSITION_SECONDS = 2.0
ESTIMATES_TOLERATED = 3
USUAL_DECISIONS = 2_000

Line = tuple[Turn, ...]
Choice = tuple[Line, str]
"""The turns so far, and the move made after them."""


@dataclass(frozen=True)
class CostlyDecision:
    turn: int
    move: str
    best: str
    loss: float
    left: int
    """The secrets still possible before the move."""
    times: int
    """The games in which the bot made this move in this position."""
    secret: str
    link: str


@dataclass(frozen=True)
class ProvenLoss:
    loss: float
    best: str
    left: int


def charge_for_a_miss(board: Board, used: int) -> int:
    """How many moves a lost game counts as: one more than the board has, or a win is worth."""
    secret = next(board.secrets())
    _, worth = board.points([Turn(secret, board.answer(secret, secret))])
    return 1 + max(used, board.limit or worth)


def moves_charged(board: Board, line: Line) -> int:
    used = count_moves(board, line)
    return used if board.is_solved(line) else charge_for_a_miss(board, used)


def choices_in(line: Line) -> list[Choice]:
    return [(line[:number], turn.move) for number, turn in enumerate(line)]


def first_games(lines: Mapping[str, Line]) -> dict[str, Line]:
    """The first games that together hold about `USUAL_DECISIONS` different choices.

    A fixed amount of work makes a grade repeatable. Last moves are so quick to judge that they
    are not counted.
    """
    chosen: dict[str, Line] = {}
    choices: set[Choice] = set()
    for secret, line in lines.items():
        if len(choices) >= USUAL_DECISIONS:
            break
        chosen[secret] = line
        choices.update(choices_in(line[:-1]))
    return chosen


@dataclass(frozen=True)
class Examiner:
    """Judges the moves that a bot made in its games."""

    coach: GuessingCoach
    settings: ArenaSettings
    board: Board
    lines: Mapping[str, Line]
    """The bot's game against each secret."""

    def judge_games(self, lines: Iterable[Line], seconds: float) -> dict[Choice, ProvenLoss]:
        """Judges the choices in these games, as far as their losses can be proven in the time.

        Late positions are quick, so they come first. Once a few could only be estimated, the
        earlier ones are out of reach too, and judging stops.
        """
        made: dict[Line, dict[str, None]] = defaultdict(dict)
        for line in lines:
            for earlier, move in choices_in(line):
                made[earlier][move] = None
        total, deadline, estimates = sum(map(len, made.values())), time.monotonic() + seconds, 0
        losses: dict[Choice, ProvenLoss] = {}
        for earlier in sorted(made, key=len, reverse=True):
            for move, loss in self._judge_position(earlier, list(made[earlier])):
                if loss:
                    losses[earlier, move] = loss
                estimates += loss is None
                self.settings.progress(tr("Judging decisions"), len(losses), total)
                if estimates > ESTIMATES_TOLERATED or time.monotonic() > deadline:
                    return losses
        return losses

    def _judge_position(
        self, earlier: Line, moves: list[str]
    ) -> Iterator[tuple[str, ProvenLoss | None]]:
        """Gives None for a move whose loss could only be estimated."""
        study = self.coach.study(Position(self.coach.rules.id, self.settings.options, earlier))
        advice = study.advice(POSITION_SECONDS)

        def gamble_loss(chance: float, needed: float) -> float:
            """A review calls a gamble luck, but a grade charges for each one that is lost."""
            used = len(earlier)
            return (1 - chance) * (charge_for_a_miss(self.board, used) - used) - needed

        for move in moves:
            proven = None
            if advice.exact:
                judgement = judge(study, advice, move, POSITION_SECONDS, gamble_loss=gamble_loss)
                if judgement.is_exact:
                    proven = ProvenLoss(judgement.loss, advice.move or move, study.left)
            yield move, proven

    def worst(self, losses: Mapping[Choice, ProvenLoss], server: str) -> tuple[CostlyDecision, ...]:
        """Lists the greatest losses. Ties go to the move made most often, then the earliest."""
        times: Counter[Choice] = Counter()
        example: dict[Choice, str] = {}
        for secret, line in sorted(self.lines.items()):
            for choice in choices_in(line):
                if choice in losses and losses[choice].loss:
                    times[choice] += 1
                    example.setdefault(choice, secret)
        ranked = sorted(times, key=lambda c: (-round(losses[c].loss, 9), -times[c], len(c[0])))
        return tuple(
            CostlyDecision(
                turn=len(choice[0]) + 1,
                move=choice[1],
                **vars(losses[choice]),
                times=times[choice],
                secret=example[choice],
                link=self._link(server, example[choice]),
            )
            for choice in ranked[:WORST_LISTED]
        )

    def _link(self, server: str, secret: str) -> str:
        moves = (turn.move for turn in self.lines[secret])
        return review_link(server, self.coach.rules, self.settings.options, secret, moves)
