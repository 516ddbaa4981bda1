"""What each move of a graded bot lost against the best move, by the coach."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from fewest import api, games
from fewest.arena.strategies import Progress
from fewest.coach.advice import Position
from fewest.coach.remarks import NO_LOSS
from fewest.core.board import Turn
from fewest.core.guessing import board_options
from fewest.core.options import Options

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
class Verdict:
    loss: float
    best: str
    left: int


def choices_in(line: Line) -> list[Choice]:
    return [(line[:number], turn.move) for number, turn in enumerate(line)]


def first_games(lines: Mapping[str, Line]) -> dict[str, Line]:
    """A fixed amount of work, so that the verdict repeats. Last moves are too quick to count."""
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
    game: str
    options: Options
    lines: Mapping[str, Line]
    """The bot's game against each secret."""
    charge_for_a_miss: Callable[[int], int]

    def judge(
        self, lines: Iterable[Line], seconds: float, progress: Progress
    ) -> dict[Choice, Verdict]:
        """The choices in these games whose loss could be proven in the time.

        Late positions are quick, so they come first. Once they are out of reach, so are the rest.
        """
        made: dict[Line, dict[str, None]] = defaultdict(dict)
        for line in lines:
            for earlier, move in choices_in(line):
                made[earlier][move] = None
        total, deadline, estimates = sum(map(len, made.values())), time.monotonic() + seconds, 0
        verdicts: dict[Choice, Verdict] = {}
        for earlier in sorted(made, key=len, reverse=True):
            for move, verdict in self._judge_position(earlier, list(made[earlier])):
                if verdict:
                    verdicts[earlier, move] = verdict
                estimates += verdict is None
                progress("Judging decisions", len(verdicts), total)
                if estimates > ESTIMATES_TOLERATED or time.monotonic() > deadline:
                    return verdicts
        return verdicts

    def _judge_position(
        self, earlier: Line, moves: list[str]
    ) -> Iterator[tuple[str, Verdict | None]]:
        board = games.guessing_game(self.game).board(self.options)
        study = api.guessing_coach(self.game).study(Position(self.game, self.options, earlier))
        advice = study.advice(POSITION_SECONDS)
        best = study.cost(advice)
        for move in moves:
            is_proven_best = move in advice.best or not best.exact
            played = best if is_proven_best else study.cost_with(move, POSITION_SECONDS)
            cost = played.mean
            if not board.is_counted(move):
                # A review calls a gamble luck, but a grade charges for each one that is lost.
                missing = 1 - study.share_kept(move, best, played)
                cost = missing * (self.charge_for_a_miss(len(earlier)) - len(earlier))
            loss = cost - best.mean if cost - best.mean > NO_LOSS else 0.0
            yield move, Verdict(loss, advice.move or move, study.left) if played.exact else None

    def worst(self, verdicts: Mapping[Choice, Verdict], server: str) -> tuple[CostlyDecision, ...]:
        """The greatest losses. Among equals, the one made most often, then the earliest."""
        times: Counter[Choice] = Counter()
        example: dict[Choice, str] = {}
        for secret, line in sorted(self.lines.items()):
            for choice in choices_in(line):
                if choice in verdicts and verdicts[choice].loss:
                    times[choice] += 1
                    example.setdefault(choice, secret)
        ranked = sorted(times, key=lambda c: (-round(verdicts[c].loss, 9), -times[c], len(c[0])))
        return tuple(
            CostlyDecision(
                turn=len(choice[0]) + 1,
                move=choice[1],
                **vars(verdicts[choice]),
                times=times[choice],
                secret=example[choice],
                link=server.rstrip("/") + self._review_path(example[choice]),
            )
            for choice in ranked[:WORST_LISTED]
        )

    def _review_path(self, secret: str) -> str:
        rules = games.game(self.game)
        usual = rules.settle({})
        chosen = {
            k: str(v).lower()
            for k, v in board_options(rules, self.options).items()
            if v != usual[k]
        }
        line = {"secret": secret, "moves": " ".join(turn.move for turn in self.lines[secret])}
        return f"/review/{self.game}?{urlencode(line | chosen, safe='/')}"
