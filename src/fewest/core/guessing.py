"""The course of play that the guessing games share: hide, then move and answer until it ends."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from fewest.core.board import Board, Turn, count_moves
from fewest.core.game import Game, SecretSearch, View, leaders
from fewest.core.limits import RACE_BREAKERS
from fewest.core.messages import tr
from fewest.core.options import Given, Option, Options, Scope, settle
from fewest.core.refusals import Illegal, Unreadable

HIDER_ANSWERS = Option(
    "hider_answers",
    tr("The hider answers by hand"),
    False,
    scope=Scope.TABLE,
    why_not_in_envs="the answers are always automatic",
)
DEVIOUS = Option(
    "devious",
    tr("Devious hider: it holds no secret, and answers to hinder you"),
    False,
    scope=Scope.TABLE,
)


def board_options(game: Game[Any], options: Options) -> Options:
    """Leave out the options that only say how the seats at a table take their roles."""
    of_the_table = {option.name for option in game.options if option.scope is Scope.TABLE}
    return {name: value for name, value in options.items() if name not in of_the_table}


@dataclass(frozen=True)
class Guessing:
    """One game. `histories` has an entry for each seat; the hider's stays empty.

    A devious hider hides nothing. It answers each move by naming a secret that fits all its
    earlier answers, and `secret` is the one that it named last.
    """

    options: Options
    board: Board
    hider: int
    histories: tuple[tuple[Turn, ...], ...]
    secret: str | None = None
    pending: str | None = None  # a move that waits for the hider's own answer
    out: frozenset[int] = frozenset()

    @property
    def seekers(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.histories)) if seat != self.hider)

    @property
    def searching(self) -> tuple[int, ...]:
        staying = (seat for seat in self.seekers if seat not in self.out)
        return tuple(seat for seat in staying if not self.board.is_over(self.histories[seat]))

    @property
    def is_race(self) -> bool:
        return len(self.histories) > 2

    @property
    def phase(self) -> str:
        if not self.searching or (self.out and not self.is_race):
            return "over"
        if self.secret is None and not self.options.get("devious"):
            return "hide"
        return "seek" if self.pending is None else "answer"


@dataclass
class GuessingGame:
    """Implements the game protocol for any `Board`."""

    id: str
    title: str
    summary: str
    options: tuple[Option, ...]
    board: Callable[[Options], Board]
    races: bool = False

    def settle(self, given: Given, seats: int | None = None) -> Options:
        options = settle(self.options, given, self.title)
        self.board(options)
        most = 1 + RACE_BREAKERS if self.races else 2
        if seats is not None and not 2 <= seats <= most:
            values = {"game": self.title, "most": most, "seats": str(seats)}
            if self.races:
                raise Unreadable(tr("{game} takes from 2 to {most} seats, not {seats}.", **values))
            raise Unreadable(tr("{game} takes 2 seats, not {seats}.", **values))
        if options.get("hider_answers") and seats is not None and seats > 2:
            raise Unreadable(
                tr(
                    "In a race the answers are automatic, so turn off “{label}”.",
                    label=HIDER_ANSWERS.label,
                )
            )
        if options.get("devious") and options.get("hider_answers"):
            raise Unreadable(
                tr(
                    "The devious hider gives its own answers, so turn off “{label}”.",
                    label=HIDER_ANSWERS.label,
                )
            )
        if options.get("devious") and (seats or 2) > 2:
            raise Unreadable(
                tr("The devious hider plays one seeker, so it cannot hide for a race.")
            )
        return options

    def schedule(self, options: Options, seats: int, games: int) -> Sequence[int]:
        if options.get("devious") and games > 1:
            raise Unreadable(tr("The devious hider never seeks, so it plays one game at a time."))
        if games == 1 or seats > 2:
            return [0] * games
        if games % 2:
            raise Unreadable(
                tr(
                    "A match is an even number of games, so that both sides hide equally often; "
                    "{games} is odd.",
                    games=str(games),
                )
            )
        block = self.block(options, games)
        return [number // block % 2 for number in range(games)]

    def block(self, options: Options, games: int) -> int:
        """How many games in a row one side hides."""
        return 1

    def contenders(self, seats: int) -> Sequence[int]:
        return range(1 if seats > 2 else 0, seats)

    def start(self, options: Options, seats: int = 2, lead: int = 0) -> Guessing:
        options = self.settle(options, seats)
        return Guessing(options, self.board(options), lead, ((),) * seats)

    def to_move(self, state: Guessing) -> tuple[int, ...]:
        if (phase := state.phase) == "over":
            return ()
        return state.searching if phase == "seek" else (state.hider,)

    def read(self, state: Guessing, seat: int, text: str) -> str:
        if seat not in self.to_move(state):
            raise Illegal(
                tr("The game is over.") if state.phase == "over" else tr("It is not your turn.")
            )
        if state.phase == "hide" or (state.pending and state.options.get("devious")):
            return state.board.read_secret(text)
        if state.pending is not None:
            return state.board.read_answer(state.pending, text)
        return state.board.read_move(text)

    def play(self, state: Guessing, seat: int, text: str) -> Guessing:
        move = self.read(state, seat, text)
        if state.options.get("devious"):
            return _against_devious(state, move)
        if state.secret is None:
            return replace(state, secret=move)
        if state.pending is not None:
            truth = state.board.answer(state.secret, state.pending)
            if move != truth:
                raise Illegal(
                    tr(
                        "Look again: your secret answers {truth}, not {move}.",
                        truth=truth,
                        move=move,
                    )
                )
            return _record(state, state.seekers[0], Turn(state.pending, truth))
        state.board.check_move(state.histories[seat], move)
        if state.options.get("hider_answers"):
            return replace(state, pending=move)
        return _record(state, seat, Turn(move, state.board.answer(state.secret, move)))

    def withdraw(self, state: Guessing, seats: frozenset[int]) -> Guessing:
        return replace(state, out=seats, pending=None)

    def view(self, state: Guessing, seat: int | None) -> View:
        phase, board = state.phase, state.board
        knows = phase == "over" or seat == state.hider
        seeker = seat if state.is_race else state.seekers[0]
        history = () if seeker is None else state.histories[seeker]
        view = {
            "game": self.id,
            "options": dict(state.options),
            "seat": seat,
            "phase": phase,
            "hider": state.hider,
            "secret": state.secret if knows else None,
            "history": [turn._asdict() for turn in history],
            "solved": board.is_solved(history),
            "pending": state.pending,
            "truth": None,
            **board.describe(history),
        }
        if knows and state.secret and state.pending:
            view["truth"] = board.answer(state.secret, state.pending)
        if state.is_race:
            view["race"] = [_progress(state, racer, knows) for racer in state.seekers]
        return view

    def scores(self, state: Guessing) -> tuple[int, ...]:
        board = state.board
        if state.is_race:
            spare = 1 + (board.limit or 0)
            return tuple(spare - len(h) if board.is_solved(h) else 0 for h in state.histories)
        points = board.points(state.histories[state.seekers[0]])
        return points if state.hider == 0 else points[::-1]

    def winners(self, state: Guessing) -> tuple[int, ...]:
        found = [seat for seat in state.seekers if state.board.is_solved(state.histories[seat])]
        if found:
            return leaders(self.scores(state), found)
        # The hider of a race does not compete.
        return () if state.is_race else (state.hider,)

    def search(self, state: Guessing) -> SecretSearch:
        history = state.histories[state.seekers[0]]
        moves = count_moves(state.board, history)
        return SecretSearch(state.hider, moves, state.board.is_solved(history))

    def prompt(self, state: Guessing, seat: int) -> Hashable:
        return state.secret is None, state.pending, len(state.histories[seat])

    def window(self, state: Guessing) -> int | None:
        return None

    def house_move(self, state: Guessing, random: Random) -> str:
        raise Illegal(tr("The house has no moves in {title}.", title=self.title))


def _record(state: Guessing, seat: int, turn: Turn) -> Guessing:
    histories = list(state.histories)
    histories[seat] += (turn,)
    return replace(state, histories=tuple(histories), pending=None)


def _against_devious(state: Guessing, move: str) -> Guessing:
    board, seeker = state.board, state.seekers[0]
    if state.pending is None:
        board.check_move(state.histories[seeker], move)
        return replace(state, pending=move)
    if not board.fits(move, state.histories[seeker]):
        raise Illegal(
            tr(
                "Even a devious hider tells the truth, and {move} does not fit its answers.",
                move=move,
            )
        )
    answered = Turn(state.pending, board.answer(move, state.pending))
    return _record(replace(state, secret=move), seeker, answered)


def _progress(state: Guessing, seat: int, with_moves: bool) -> View:
    history = state.histories[seat]
    return {
        "seat": seat,
        "moves": len(history),
        "done": state.board.is_over(history) or seat in state.out,
        "solved": state.board.is_solved(history),
        "history": [turn._asdict() for turn in history] if with_moves else None,
    }
