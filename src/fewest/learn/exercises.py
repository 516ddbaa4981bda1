"""The three kinds of exercise on the board of a guessing game: answer, think, and seek."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from fewest.core.board import Turn
from fewest.core.game import Bot
from fewest.core.guessing import Guessing, GuessingGame
from fewest.core.messages import any_of, tr
from fewest.core.options import Given
from fewest.core.refusals import Illegal, Unreadable
from fewest.learn.scene import Choice, Figure, OffMethod, Scene, only_move

HIDER, SEEKER = 0, 1

Turns = tuple[Turn, ...]


@dataclass(frozen=True)
class Setup:
    """A game in which some moves have been made. If no secret is given, one is drawn."""

    rules: GuessingGame
    secret: str | None = None
    moves: str = ""
    options: Given = field(default_factory=dict)
    devious: Bot | None = None
    """The bot that answers in place of a secret, if the hider is devious."""

    def start(self, random: Random) -> Guessing:
        state = self.rules.start(
            self.rules.settle({**self.options, "devious": True if self.devious else None})
        )
        if state.phase == "hide":
            state = self.rules.play(state, HIDER, self.secret or state.board.random_secret(random))
        for move in self.moves.split():
            state = self.play(state, move, random)
        return state

    def play(self, state: Guessing, move: str, random: Random) -> Guessing:
        state = self.rules.play(state, SEEKER, move)
        if state.pending is None or self.devious is None:
            return state
        return self.rules.play(state, HIDER, self.devious(self.rules.view(state, HIDER), random))

    def scene(self, state: Guessing, seat: int = SEEKER) -> Scene:
        return Scene(self.rules.view(state, seat))


@dataclass(frozen=True)
class Answering:
    """The learner holds the secret, and answers a guess by hand."""

    setup: Setup
    guess: str
    objection: Callable[[str, str, str], str]
    """Takes the secret, the guess and a wrong answer, and says what is wrong with it."""
    explanation: Callable[[str, str], str]
    tip: str

    def scene(self, moves: Sequence[str], random: Random) -> Scene:
        state = self.setup.start(random)
        secret = str(state.secret)
        truth = state.board.answer(secret, self.guess)
        if not moves:
            asked = self.setup.scene(replace(state, pending=self.guess), HIDER)
            return replace(asked, view=asked.view | {"truth": None}, tip=self.tip, model=truth)
        if (given := state.board.read_answer(self.guess, only_move(moves))) != truth:
            raise OffMethod(self.objection(secret, self.guess, given))
        answered = self.setup.scene(self.setup.play(state, self.guess, random), HIDER)
        return replace(answered, state="passed", remark=self.explanation(secret, self.guess))


@dataclass(frozen=True)
class Quiz:
    """A question about the position. `judge` says whether a choice is right, and why."""

    setup: Setup
    choices: tuple[str, ...]
    """The labels. Each one's English is the move that chooses it."""
    judge: Callable[[Turns, str], tuple[bool, str]]
    tip: str
    figure: Callable[[Turns], Figure] | None = None
    """Drawn once the question is answered, since it would give the answer away."""

    def scene(self, moves: Sequence[str], random: Random) -> Scene:
        state = self.setup.start(random)
        turns, shown = state.histories[SEEKER], replace(self.setup.scene(state), on_board=False)
        choices = tuple(Choice(str(label), label) for label in self.choices)
        if not moves:
            model = next(one.move for one in choices if self.judge(turns, one.move)[0])
            return replace(shown, choices=choices, tip=self.tip, model=model)
        if (choice := only_move(moves)) not in self.choices:
            raise Unreadable(tr("Choose {choices}.", choices=any_of(one.move for one in choices)))
        right, why = self.judge(turns, choice)
        if not right:
            raise OffMethod(why)
        figure = self.figure(turns) if self.figure else None
        return replace(shown, state="passed", remark=why, figure=figure)


class Tutor(ABC):
    """Holds a seeker to one method, in whatever position that leads to."""

    @abstractmethod
    def check(self, turns: Turns, move: str) -> None:
        """Raises `OffMethod` unless the move follows the method."""

    @abstractmethod
    def advice(self, turns: Turns) -> tuple[str, str] | None:
        """A tip, and a move that follows the method. None means that no help is given."""

    @abstractmethod
    def remark(self, turns: Turns) -> str:
        """What the last turn has shown."""

    def failure(self, turns: Turns) -> str | None:
        """Why the exercise can no longer be passed, if so."""
        return None

    @abstractmethod
    def figure(self, turns: Turns) -> Figure | None: ...

    def choices(self, turns: Turns) -> tuple[Choice, ...]:
        return ()


@dataclass(frozen=True)
class Seeking:
    """The learner plays on until `goal` holds; by default, until the secret is found."""

    setup: Setup
    tutor: Tutor
    goal: Callable[[Turns], bool] | None = None
    pictured: bool = True

    def scene(self, moves: Sequence[str], random: Random) -> Scene:
        state = self.setup.start(random)
        for text in moves:
            if self._is_passed(state) or self._failure(state):
                raise Illegal(tr("This step is over."))
            turns, move = state.histories[SEEKER], state.board.read_move(text)
            state.board.check_move(turns, move)
            self.tutor.check(turns, move)
            state = self.setup.play(state, move, random)
        turns = state.histories[SEEKER]
        remark = self.tutor.remark(turns) if moves else ""
        figure = self.tutor.figure(turns) if self.pictured else None
        scene = replace(self.setup.scene(state), remark=remark, figure=figure)
        if failure := self._failure(state):
            return replace(scene, state="failed", remark=failure)
        if self._is_passed(state):
            return replace(scene, state="passed")
        tip, model = self.tutor.advice(turns) or (None, None)
        return replace(scene, tip=tip, model=model, choices=self.tutor.choices(turns))

    def _is_passed(self, state: Guessing) -> bool:
        turns = state.histories[SEEKER]
        return state.board.is_solved(turns) or bool(self.goal and self.goal(turns))

    def _failure(self, state: Guessing) -> str | None:
        lost = state.phase == "over" and not self._is_passed(state)
        ran_out = tr("The guesses have run out. Try once more.") if lost else None
        return self.tutor.failure(state.histories[SEEKER]) or ran_out


def after(count: int) -> Callable[[Turns], bool]:
    """A goal that is met once this many moves are made, counting those of the setup."""
    return lambda turns: len(turns) >= count
