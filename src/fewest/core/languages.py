"""The languages that Fewest speaks: how each one writes, and which one the reader wants.

The build compiles each of `locales/CODE.po` into a folder `locales/compiled/CODE/`.
"""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

COMPILED_FOLDER = Path(__file__).parents[1] / "locales" / "compiled"
CATALOGUE_FILE, FORMATS_FILE, SCRIPT_FILE = "messages.mo", "formats.json", "messages.js"
PLACEHOLDER = re.compile(r"\{(\w+)\}")

Value = str | int | float


@dataclass(frozen=True, eq=False)
class Language:
    """Writes text in one language. A `Message` names one of these methods, and its arguments."""

    code: str
    name: str
    """What its speakers call it."""
    decimal_mark: str
    group_mark: str
    percent_pattern: str
    list_patterns: Mapping[str, Mapping[str, str]]
    """For "and" and for "or", how to join a list of `2`, and the `end` of a longer one."""
    date_patterns: Mapping[str, Sequence[str]]
    """For each style of date, a pattern for each month."""
    folder: Path | None = None

    @cached_property
    def _catalogue(self) -> NullTranslations:
        if self.folder is None:
            return NullTranslations()
        with (self.folder / CATALOGUE_FILE).open("rb") as file:
            return GNUTranslations(file)

    def pattern(self, context: str | None, text: str, plural: str | None, count: Value) -> str:
        """The translation of an English text, with its placeholders still in it."""
        if plural is not None:
            return self._catalogue.ngettext(text, plural, abs(int(count)))
        return self._catalogue.pgettext(context, text) if context else self._catalogue.gettext(text)

    def sentence(
        self, context: str | None, text: str, plural: str | None, values: Mapping[str, Value]
    ) -> str:
        pattern = self.pattern(context, text, plural, values.get("count", 0))
        return PLACEHOLDER.sub(lambda found: self.value(values[found[1]]), pattern)

    def value(self, value: Value) -> str:
        if isinstance(value, str):
            return value
        return self._with_marks(f"{value:,}" if isinstance(value, int) else f"{value:,g}")

    def decimal(self, number: float, places: int) -> str:
        return self._with_marks(f"{number:,.{places}f}")

    def percentage(self, share: float, places: int) -> str:
        return self.percent_pattern.format(self.decimal(share * 100, places))

    def _with_marks(self, english: str) -> str:
        return english.translate({ord("."): self.decimal_mark, ord(","): self.group_mark})

    def listed(self, conjunction: str, items: Sequence[Value]) -> str:
        if len(items) < 2:
            return self.joined("", items)
        pattern = self.list_patterns[conjunction]["2" if len(items) == 2 else "end"]
        return pattern.format(self.joined(", ", items[:-1]), self.value(items[-1]))

    def joined(self, separator: str, items: Sequence[Value]) -> str:
        return separator.join(map(self.value, items))

    def capitalized(self, text: str) -> str:
        return text[:1].upper() + text[1:]

    def date(self, style: str, year: int, month: int, day: int) -> str:
        return self.date_patterns[style][month - 1].format(year=year, day=day)


_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August"),
    *("September", "October", "November", "December"),
)

ENGLISH = Language(
    "en",
    "English",
    decimal_mark=".",
    group_mark=",",
    percent_pattern="{}%",
    list_patterns={
        word: dict.fromkeys(("2", "end"), f"{{0}} {word} {{1}}") for word in ("and", "or")
    },
    date_patterns={
        "month": [month[:3] for month in _MONTHS],
        "day": [f"{{day}} {month}" for month in _MONTHS],
        "full": [f"{{day}} {month[:3]} {{year}}" for month in _MONTHS],
    },
)

_current = ContextVar("language", default=ENGLISH)


def load(folder: Path) -> Language:
    return Language(**json.loads((folder / FORMATS_FILE).read_bytes()), folder=folder)


@cache
def available() -> Mapping[str, Language]:
    """Every language by its code, English first. `FEWEST_LOCALES` names a folder with more."""
    found = {ENGLISH.code: ENGLISH}
    for folder in filter(None, (str(COMPILED_FOLDER), os.environ.get("FEWEST_LOCALES"))):
        for file in sorted(Path(folder).glob(f"*/{FORMATS_FILE}")):
            found[file.parent.name] = load(file.parent)
    return found


def first_known(tags: Iterable[str | None]) -> Language | None:
    """The first of these that Fewest speaks. `es-MX` and `es_MX.UTF-8` both give Spanish."""
    known = {code.lower(): language for code, language in available().items()}
    for tag in filter(None, tags):
        whole = tag.strip().lower().partition(".")[0].replace("_", "-")
        if language := known.get(whole) or known.get(whole.partition("-")[0]):
            return language
    return None


def current() -> Language:
    """The language of whoever made this request, or ran this command."""
    return _current.get()


def at_hand() -> list[Language]:
    """The languages whose words a player may type: English, the reader's, and then the others."""
    # The static site knows of every language, but holds only the reader's catalogue.
    return [
        language
        for language in dict.fromkeys((ENGLISH, current(), *available().values()))
        if language.folder is None or (language.folder / CATALOGUE_FILE).is_file()
    ]


def speak(language: Language) -> None:
    """Sets the language for the rest of this task or thread."""
    _current.set(language)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    earlier = _current.set(language)
    try:
        yield
    finally:
        _current.reset(earlier)
