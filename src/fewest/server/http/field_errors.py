"""Says what is wrong with a request's field: to a program by its name, to a player in words."""

from collections.abc import Mapping
from typing import Any

from fewest.core.refusals import MistypedLink, quoted

# The numbers that a person types into a page.
_NUMBERS = {
    "scores": "A score",
    "price": "The price",
    "stock": "The number in stock",
    "count": "The number of teams",
    "rounds": "The number of rounds",
    "games": "The number of games",
    "games_each": "The number of games",
}


def for_programs(detail: Mapping[str, Any]) -> str:
    if detail["type"] == "json_invalid":
        return "The body is not valid JSON."
    field = ".".join(str(part) for part in detail["loc"][1:])
    if not field:
        return "The body must be a JSON object, sent as Content-Type: application/json."
    return f"{quoted(field)}: {detail['msg'][0].lower()}{detail['msg'][1:]}."


def for_players(detail: Mapping[str, Any]) -> str:
    where, *field = detail["loc"]
    if where != "body":
        return str(MistypedLink())
    if not field or (number := _NUMBERS.get(field[0])) is None:
        return "Fewest could not read what this page sent. Reload the page, and try again."
    bounds = detail.get("ctx", {})
    if "ge" in bounds:
        return f"{number} must be at least {bounds['ge']:,}.".replace("-", "−")
    if "le" in bounds:
        return f"{number} must be at most {bounds['le']:,}."
    if "lt" in bounds:
        return f"{number} is too large."
    return f"{number} must be a whole number."
