"""Stores a dataclass as JSON with a version, and reads it back only if every key is accounted for.

`document_formats.py` lists the kinds of document, each with its upgrade steps.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from fewest.core.messages import joined, tr
from fewest.service.storage import StorageFailed

T = TypeVar("T")
Json = dict[str, Any]

UpgradeStep = Callable[[Json], Json]
"""Turns the JSON of one version into that of the next. It must not use today's dataclasses."""


class UnreadableDocument(StorageFailed):
    """Reading the document could lose a part of it, so it was neither read nor changed."""

    def __init__(self, reason: str) -> None:
        # Translators: "it" is a stored document that could not be opened.
        super().__init__(joined([reason, tr("It was left untouched.")]))


class DocumentFormat(Generic[T]):
    """One kind of document. `upgrades[n]` leads from version n to n + 1.

    A document with no `version` key was written before there were versions, and is at version 0.
    """

    def __init__(self, name: str, model: Any, upgrades: Sequence[UpgradeStep]) -> None:
        self.name, self.model, self.upgrades = name, model, upgrades
        self.version = len(upgrades)
        self._adapter: TypeAdapter[T] = TypeAdapter(model)

    def dump(self, value: T) -> Json:
        return {"version": self.version, **self._adapter.dump_python(value, mode="json")}

    def load(self, stored: Json) -> T:
        content = self._upgraded(stored)
        try:
            value = self._adapter.validate_python(content)
        except ValidationError as error:
            raise self._refusal("misfit", _first_invalid_key(error)) from None
        # Pydantic drops unknown keys and fills in defaults. A round trip reveals both.
        for difference in _key_differences(content, self._adapter.dump_python(value, mode="json")):
            raise self._refusal(*difference)
        return value

    def _upgraded(self, stored: Json) -> Json:
        version = stored.get("version", 0) if isinstance(stored, dict) else None
        if type(version) is not int or version < 0:
            raise self._refusal("no version")
        if version > self.version:
            raise self._refusal("newer")
        content = without_version(stored)
        try:
            for upgrade in self.upgrades[version:]:
                content = upgrade(content)
        except (LookupError, TypeError, AttributeError):
            raise self._refusal("no upgrade", str(version)) from None
        return content

    def _refusal(self, why: str, where: str = "") -> UnreadableDocument:
        # Translators: {kind}, in these six, names a kind of document, such as "room".
        reasons = {
            "misfit": tr(
                "The stored {kind} does not fit at {key}, so this server cannot open it.",
                kind=self.name,
                key=where,
            ),
            "unknown": tr(
                "The stored {kind} has the unknown key {key}, so this server cannot open it.",
                kind=self.name,
                key=where,
            ),
            "lacking": tr(
                "The stored {kind} lacks the key {key}, so this server cannot open it.",
                kind=self.name,
                key=where,
            ),
            "no version": tr(
                "The stored {kind} has no valid version, so this server cannot open it.",
                kind=self.name,
            ),
            "newer": tr(
                "The stored {kind} was written by a newer Fewest, so this server cannot open it.",
                kind=self.name,
            ),
            "no upgrade": tr(
                "The stored {kind} cannot be upgraded from version {version}, "
                "so this server cannot open it.",
                kind=self.name,
                version=where,
            ),
        }
        return UnreadableDocument(reasons[why])


def without_version(stored: Json) -> Json:
    return {key: value for key, value in stored.items() if key != "version"}


def _first_invalid_key(error: ValidationError) -> str:
    """Pydantic tries each class of a union, and this skips those whose `kind` is another."""
    paths = [".".join(map(str, problem["loc"])) for problem in error.errors()]
    others = tuple(path.removesuffix("kind") for path in paths if path.endswith(".kind"))
    return next((path for path in paths if not path.startswith(others)), paths[0])


def _key_differences(stored: Any, expected: Any, path: str = "") -> Iterator[tuple[str, str]]:
    if stored == expected:
        return
    if isinstance(stored, dict) and isinstance(expected, dict):
        yield from (("unknown", f"{path}{key}") for key in stored if key not in expected)
        yield from (("lacking", f"{path}{key}") for key in expected if key not in stored)
        for key in stored.keys() & expected.keys():
            yield from _key_differences(stored[key], expected[key], f"{path}{key}.")
    elif isinstance(stored, list) and isinstance(expected, list):
        for index, pair in enumerate(zip(stored, expected, strict=False)):
            yield from _key_differences(*pair, f"{path}{index}.")
