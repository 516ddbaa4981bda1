"""Options as data, so that one description serves the rules, the terminal and the browser."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fewest.core.refusals import Unreadable, quoted

Value = int | bool | str
Options = Mapping[str, Value]
"""Settled options: every name is present, and every value is in range."""

Given = Mapping[str, object]
"""Options as someone wrote them. A value of None asks for the default."""

_SPELLINGS = {"colors": "colours"}


@dataclass(frozen=True)
class Option:
    """A switch when `allowed` is empty; otherwise one of the allowed values."""

    name: str
    label: str
    default: Value
    allowed: range | tuple[Value, ...] = ()

    def read(self, value: object) -> Value:
        if isinstance(value, str) and isinstance(self.default, str):
            value = value.strip().lower()
        if (
            isinstance(value, int | str)
            and type(value) is type(self.default)
            and (not self.allowed or value in self.allowed)
        ):
            return value
        shown = quoted(value) if isinstance(value, str) else quoted(value).strip("'")
        raise Unreadable(f"{self.name} must be {self.span}, not {shown}.")

    @property
    def span(self) -> str:
        if isinstance(self.allowed, range):
            return f"from {self.allowed[0]} to {self.allowed[-1]}"
        return either([str(value) for value in self.allowed] or ["true", "false"])


def either(words: Sequence[str], last: str = "or") -> str:
    """Words as a sentence lists them: "a, b or c"."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def settle(options: Sequence[Option], given: Given, title: str) -> dict[str, Value]:
    """Check what was given against the options of the game called `title`, and add defaults."""
    known = {option.name: option for option in options}
    chosen: dict[str, Value] = {}
    for spelling, value in given.items():
        if value is None:
            continue
        name = _SPELLINGS.get(spelling, spelling)
        if name not in known:
            raise Unreadable(
                f"{title} has no option {quoted(spelling)}; it has {either(list(known), 'and')}."
            )
        read = known[name].read(value)
        if chosen.setdefault(name, read) != read:
            raise Unreadable(f"{name} was given twice, with two values.")
    return {name: chosen.get(name, option.default) for name, option in known.items()}
