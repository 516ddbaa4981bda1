"""Text for people, which becomes a reader's language only when it is shown.

A `Message` is a string of English that remembers how it was made. So a program that compares it,
prints it or writes it as JSON gets English, and `translated` writes it again in another language.
Any string method, `+` or f-string gives plain English, which can no longer be translated.
"""

import datetime
import html
from collections.abc import Iterable
from copy import copy
from dataclasses import is_dataclass
from typing import Any, Literal, Self, SupportsIndex, TypeVar

from fewest.core import languages
from fewest.core.languages import ENGLISH, Language, Value

Data = TypeVar("Data")

FORMS = ("sentence", "decimal", "percentage", "listed", "joined", "capitalized", "date")
"""The methods of `Language` that can write a message."""


class Message(str):
    form: str
    parts: tuple[Any, ...]

    def __new__(cls, form: str, *parts: Any) -> Self:
        message = super().__new__(cls, getattr(ENGLISH, form)(*parts))
        message.form, message.parts = form, parts
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.form, *self.parts)

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __html__(self) -> str:
        """Jinja calls this, so a template shows a message in the reader's language."""
        return html.escape(translated(self))


def tr(text: str, /, **values: object) -> Message:
    """A whole sentence or label, as in `tr("{name} has won.", name=name)`."""
    return Message("sentence", None, text, None, _values(values))


def trn(one: str, many: str, count: int, /, **values: object) -> Message:
    """A sentence whose form depends on a number, which it may show as `{count}`."""
    return Message("sentence", None, one, many, _values({**values, "count": count}))


def trc(context: str, text: str, /, **values: object) -> Message:
    """As `tr`, for English that has more than one sense. The context says which is meant."""
    return Message("sentence", context, text, None, _values(values))


def from_data(text: str, context: str | None = None) -> Message:
    """A text that is not written in the call, and reaches the catalogue in some other way."""
    return Message("sentence", context, text, None, {})


def decimal(number: float, places: int) -> Message:
    return Message("decimal", float(number), places)


def percentage(share: float, places: int = 0) -> Message:
    """Writes 0.25 as 25%."""
    return Message("percentage", float(share), places)


def all_of(items: Iterable[object]) -> Message:
    """A list such as "a, b and c"."""
    return Message("listed", "and", list(map(_value, items)))


def any_of(items: Iterable[object]) -> Message:
    """A list such as "a, b or c"."""
    return Message("listed", "or", list(map(_value, items)))


def joined(items: Iterable[object], separator: str = " ") -> Message:
    """Whole sentences or labels, one after another. None and empty text are left out."""
    kept = [_value(item) for item in items if item is not None and item != ""]
    return Message("joined", separator, kept)


def capitalized(text: str) -> Message:
    return Message("capitalized", text)


def date(day: datetime.date, style: Literal["month", "day", "full"] = "full") -> Message:
    """The styles write "Dec", "25 December" and "25 Dec 2026"."""
    return Message("date", style, day.year, day.month, day.day)


def _values(values: dict[str, object]) -> dict[str, Value]:
    return {name: _value(value) for name, value in values.items()}


def _value(value: object) -> Value:
    if isinstance(value, str | float):
        return value
    is_whole = isinstance(value, SupportsIndex) and not isinstance(value, bool)
    return int(value) if is_whole else str(value)  # type: ignore[call-overload]


def translated(data: Data, language: Language | None = None) -> Data:
    """The data with each message in it written in this language, or else in the reader's.

    It looks into lists, tuples, dataclasses and the values of dicts, and changes none of them.
    """
    language = language or languages.current()
    return data if language is ENGLISH else _written(data, language)


def _written(data: Any, language: Language) -> Any:
    if isinstance(data, Message):
        return getattr(language, data.form)(*_written(data.parts, language))
    if data is None or isinstance(data, str | int | float):
        return data
    if isinstance(data, dict):
        return {key: _written(value, language) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return getattr(data, "_make", type(data))(_written(item, language) for item in data)
    if is_dataclass(data) and not isinstance(data, type):
        data = copy(data)
        vars(data).update(_written(vars(data), language))
    return data
