"""Says what is wrong with a request's field: to a program by its name, to a player in words."""

from collections.abc import Mapping
from typing import Any

from fewest.core.messages import joined, tr
from fewest.core.refusals import MistypedLink, quoted

# The numbers that a person types into a page.
_NUMBERS = {
    "scores": tr("A score"),
    "price": tr("The price"),
    "stock": tr("The number in stock"),
    "count": tr("The number of teams"),
    "rounds": tr("The number of rounds"),
    "games": tr("The number of games"),
    "games_each": tr("The number of games"),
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
        return MistypedLink().message
    if not field or (number := _NUMBERS.get(field[0])) is None:
        return tr("Fewest could not read what this page sent. Reload the page, and try again.")
    bounds = detail.get("ctx", {})
    if "ge" in bounds:
        least = joined(["−" if bounds["ge"] < 0 else None, abs(bounds["ge"])], "")
        # Translators: {field} is such as "The price" or "The number of teams".
        return tr("{field} must be at least {least}.", field=number, least=least)
    if "le" in bounds:
        return tr("{field} must be at most {most}.", field=number, most=bounds["le"])
    if "lt" in bounds:
        return tr("{field} is too large.", field=number)
    return tr("{field} must be a whole number.", field=number)
