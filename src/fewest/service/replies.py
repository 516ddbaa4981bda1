"""Helpers for the dataclasses that requests reply with.

The server builds its OpenAPI document from those classes, so their names, their docstrings and
the descriptions of their fields are all public.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

Reply = TypeVar("Reply")


@dataclass(frozen=True)
class Doc:
    """Describes a field in the OpenAPI document, as in `Annotated[int, Doc("In seconds.")]`."""

    text: str

    def __get_pydantic_json_schema__(self, schema: object, handler: Callable[..., Any]) -> Any:
        return {**handler(schema), "description": self.text}


def empty(kind: type[Any]) -> Any:
    """A field that defaults to an empty list or dict, and says so in the OpenAPI document."""
    return field(default_factory=kind, metadata={"json_schema_extra": {"default": kind()}})


def copied(kind: type[Reply], source: object, **given: Any) -> Reply:
    """Builds a reply from the given fields, and takes the rest from the attributes of `source`."""
    names = [one.name for one in fields(kind) if one.name not in given]  # type: ignore[arg-type]
    return kind(**{name: getattr(source, name) for name in names}, **given)
