"""Options as data, so that one description serves the rules, the terminal and the browser."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import Literal

from fewest.core.messages import all_of, any_of, tr
from fewest.core.refusals import Unreadable, quoted

Value = int | bool | str
Options = Mapping[str, Value]
"""Settled options: every name is present, and every value is in range."""

Given = Mapping[str, object]
"""Options as someone wrote them. A value of None asks for the default."""

ChoiceKind = Literal["board", "grade", "level", "puzzle", "strategy"]


class Scope(Enum):
    """What an option affects, which decides where it is offered."""

    BOARD = auto()
    """What is played. Every command that names a game has a flag for it."""
    DISPLAY = auto()
    """What a player is shown. Only `fewest play` has a flag for it."""
    TABLE = auto()
    """How the seats take their roles. Only `fewest play` has a flag for it."""
    CLOCK = auto()
    """The time allowed. It has no flag, because no clock runs in the terminal."""


@dataclass(frozen=True)
class Option:
    """One of the allowed values, a text that `read_text` checks, or else a switch."""

    name: str
    label: str
    default: Value
    allowed: range | tuple[Value, ...] = ()
    _: KW_ONLY
    scope: Scope = Scope.BOARD
    aliases: tuple[str, ...] = ()
    """Other spellings of the name, which are accepted wherever the name is."""
    why_not_in_envs: str = ""
    """If an environment cannot honour the option, the reason that its refusal gives."""
    only_limits_moves: bool = False
    """Whether the option changes no answer, so that one strategy file suits all its values."""
    only_looks: bool = False
    """Whether the option only says how the pieces are named and drawn."""
    read_text: Callable[[str], str] | None = None
    """For a value that is free text: gives its standard form, or raises `Unreadable`.

    A list of texts is read as if they had commas between them.
    """
    in_words: Callable[[str], str] | None = None
    """For a text whose default goes without saying: how a table's terms put any other value."""
    flag_help: str = ""
    """What `--help` says of the option, in place of its label and its values."""
    gives_help: bool = False
    """Whether turning the option on helps a player, so that the match is not rated."""
    counts_seats: bool = False
    """Whether the option is the number of seats, which a tournament takes as its table size."""
    replaces: str = ""
    """The option that has no effect while this one is set, and that the terms then leave out."""

    def read(self, value: object) -> Value:
        if self.read_text and isinstance(value, list | tuple):
            value = ",".join(map(str, value))
        if isinstance(value, str) and isinstance(self.default, str):
            value = value.strip().lower()
            if self.read_text:
                return self.read_text(value)
        if (
            isinstance(value, int | str)
            and type(value) is type(self.default)
            and (not self.allowed or value in self.allowed)
        ):
            return value
        shown = quoted(value) if isinstance(value, str) else quoted(value).strip("'")
        raise Unreadable(
            tr(
                "{option} must be {allowed}, not {value}.",
                option=self.name,
                allowed=self.span,
                value=shown,
            )
        )

    @property
    def span(self) -> str:
        if self.read_text:
            return tr("text")
        if isinstance(self.allowed, range):
            return tr(
                "from {least} to {most}", least=str(self.allowed[0]), most=str(self.allowed[-1])
            )
        return any_of([str(value) for value in self.allowed] or ["true", "false"])


def check_choice(kind: ChoiceKind, value: str, choices: Collection[str]) -> None:
    """Refuses a value that is not among the choices, and lists them."""
    if value in choices:
        return
    named = {"value": quoted(value), "choices": any_of(choices)}
    reasons = {
        "board": tr("There is no board {value}; choose {choices}.", **named),
        "grade": tr("There is no grade {value}; choose {choices}.", **named),
        "level": tr("There is no level {value}; choose {choices}.", **named),
        "puzzle": tr("There is no puzzle {value}; choose {choices}.", **named),
        "strategy": tr("There is no strategy {value}; choose {choices}.", **named),
    }
    raise Unreadable(reasons[kind])


def settle(options: Sequence[Option], given: Given, title: str) -> dict[str, Value]:
    """Check what was given against the options of the game called `title`, and add defaults."""
    known = {option.name: option for option in options}
    aliases = {alias: option.name for option in options for alias in option.aliases}
    chosen: dict[str, Value] = {}
    for spelling, value in given.items():
        if value is None:
            continue
        name = aliases.get(spelling, spelling)
        if name not in known:
            raise Unreadable(
                tr(
                    "{game} has no option {option}; it has {options}.",
                    game=title,
                    option=quoted(spelling),
                    options=all_of(known),
                )
            )
        read = known[name].read(value)
        if chosen.setdefault(name, read) != read:
            raise Unreadable(tr("{option} was given twice, with two values.", option=name))
    return {name: chosen.get(name, option.default) for name, option in known.items()}
