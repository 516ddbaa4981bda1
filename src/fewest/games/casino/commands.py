"""`fewest facts`, which asks the referee about the cards."""

import shutil
import textwrap
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import typer

from fewest.core.messages import decimal, joined, tr, translated, trc
from fewest.terminal.output import AsJson, print_json, refusals_reported, say

_BAR_WIDTH = 30
_COSTS = {
    "best": trc("cost of a sort", "best"),
    "average": trc("cost of a sort", "average"),
    "worst": trc("cost of a sort", "worst"),
    "space": trc("cost of a sort", "space"),
}
_MEASURES = {
    "steps": tr("steps"),
    "extra memory": tr("extra memory"),
    "open calls": tr("open calls"),
}


def facts(
    algorithm: Annotated[str | None, typer.Argument(help="A card id, such as quick-sort.")] = None,
    card: Annotated[str | None, typer.Argument(help="A special card, such as stable.")] = None,
    as_json: AsJson = False,
) -> None:
    """Ask the SortingCasino referee which cards hold for an algorithm, and why."""
    from fewest.games.casino import referee

    with refusals_reported(as_json):
        answer = referee.facts(algorithm, card)
    if as_json:
        print_json(answer)
        return
    if algorithm is None:
        lines = _whole_table(answer)
    else:
        lines = _one_card(algorithm, answer) if card is None else _pairing(answer)
    for line in lines:
        say(line)


def _wrapped(text: str, label: str = "") -> str:
    width = max(min(shutil.get_terminal_size().columns, 100), 60)
    return textwrap.fill(
        translated(text),
        width,
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_on_hyphens=False,
    )


def _columns(rows: Sequence[Sequence[str]], widths: Sequence[int], align: str) -> Iterator[str]:
    """Lines of a table, whose columns grow beyond `widths` where a language needs it."""
    rows = translated(rows)
    widths = [max(least, *(len(row[at]) + 2 for row in rows)) for at, least in enumerate(widths)]
    for row in rows:
        yield "".join(
            f"{cell:{align}{width}}" for cell, width in zip(row, widths, strict=True)
        ).rstrip()


def _whole_table(answer: dict[str, Any]) -> Iterator[str]:
    from fewest.games.casino.cards import fact

    rows = [[tr("algorithm"), tr("stable"), *_COSTS.values()]] + [
        [
            name,
            tr("yes") if fact(name, "stable") else tr("no"),
            *(str(fact(name, cost)) for cost in _COSTS),
        ]
        for name in answer["algorithms"]
    ]
    yield from _columns(rows, (23, 8, 10, 10, 10, 10), "<")
    yield ""
    yield _wrapped(", ".join(answer["specials"]), translated(tr("Special cards:")) + " ")
    yield tr(
        "For the reason and the evidence, name a pairing: {command}",
        command="fewest facts quick-sort stable",
    )


def _one_card(name: str, answer: dict[str, Any]) -> Iterator[str]:
    from fewest.games.casino.cards import card

    yield _wrapped(tr("{name}: {text}", name=card(name).title, text=card(name).text))
    # Translators: Headings over the cards that one card captures, and those that it does not.
    for heading, captured in ((tr("Captures:"), True), (tr("Does not capture:"), False)):
        others = [other for other in answer["why"] if (other in answer["holds"]) == captured]
        if others:
            yield from ("", heading)
        yield from (_wrapped(answer["why"][other], f"  {other:<23}") for other in others)


def _pairing(answer: dict[str, Any]) -> Iterator[str]:
    evidence = answer["evidence"]
    yield _wrapped(joined([tr("Yes.") if answer["holds"] else tr("No."), answer["why"]]))
    yield ""
    yield _wrapped(evidence["summary"])
    if plot := evidence.get("plot"):
        yield ""
        yield from _bar_chart(plot)
        yield ""
    yield _wrapped(evidence["caveat"])


def _bar_chart(plot: dict[str, Any]) -> Iterator[str]:
    claim, values = plot["claim"], plot["values"]
    # Translators: A column's heading. The bound is a formula such as O(n²).
    claimed = tr("{bound}, scaled", bound=claim["label"]) if claim else ""
    rows = [["n", claimed, _MEASURES[plot["measure"]]]] + [
        [str(n), decimal(claim["values"][at], 0) if claim else "", decimal(values[at], 0)]
        for at, n in enumerate(plot["sizes"])
    ]
    heading, *lines = _columns(rows, (5, 20, 14), ">")
    yield heading
    for line, value in zip(lines, values, strict=True):
        yield f"{line}  {'#' * max(1, round(_BAR_WIDTH * value / max(values)))}"


COMMANDS = {"facts": facts}
