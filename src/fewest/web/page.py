"""What a page's function returns."""

from typing import Any, NamedTuple


class Page:
    """A template's name and its variables."""

    def __init__(self, template: str, **context: Any) -> None:
        self.template, self.context = template, context


class Redirect(NamedTuple):
    address: str
