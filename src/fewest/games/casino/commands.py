"""`fewest facts`, which asks the referee about the cards."""

import shutil
import textwrap
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from fewest.terminal.output import AsJson, print_json, refusals_reported

_BAR_WIDTH = 30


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
    elif algorithm is None:
        print(*_whole_table(answer), sep="\n")
    elif card is None:
        print(*_one_card(algorithm, answer), sep="\n")
    else:
        print(*_pairing(answer), sep="\n")


def _wrapped(text: str, label: str = "") -> str:
    width = max(min(shutil.get_terminal_size().columns, 100), 60)
    return textwrap.fill(
        text,
        width,
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_on_hyphens=False,
    )


def _whole_table(answer: dict[str, Any]) -> Iterator[str]:
    from fewest.games.casino.cards import fact

    costs = ("best", "average", "worst", "space")
    row = "{:<23}{:<8}{:<10}{:<10}{:<10}{}".format
    yield row("algorithm", "stable", *costs)
    for name in answer["algorithms"]:
        yield row(name, "yes" if fact(name, "stable") else "no", *(fact(name, c) for c in costs))
    yield ""
    yield _wrapped(", ".join(answer["specials"]), "Special cards: ")
    yield "For the reason and the evidence, name a pairing: fewest facts quick-sort stable"


def _one_card(name: str, answer: dict[str, Any]) -> Iterator[str]:
    from fewest.games.casino.cards import card

    yield _wrapped(f"{card(name).title}: {card(name).text}")
    for heading, captured in (("Captures", True), ("Does not capture", False)):
        others = [other for other in answer["why"] if (other in answer["holds"]) == captured]
        if others:
            yield f"\n{heading}:"
        yield from (_wrapped(answer["why"][other], f"  {other:<23}") for other in others)


def _pairing(answer: dict[str, Any]) -> Iterator[str]:
    evidence = answer["evidence"]
    yield _wrapped(f"{'Yes' if answer['holds'] else 'No'}. {answer['why']}")
    yield ""
    yield _wrapped(evidence["summary"])
    if plot := evidence.get("plot"):
        yield ""
        yield from _bar_chart(plot)
        yield ""
    yield _wrapped(evidence["caveat"])


def _bar_chart(plot: dict[str, Any]) -> Iterator[str]:
    claim = plot["claim"]
    row = "{:>5}{:>20}{:>14}  {}".format
    yield row("n", f"{claim['label']}, scaled" if claim else "", plot["measure"], "").rstrip()
    for at, (n, value) in enumerate(zip(plot["sizes"], plot["values"], strict=True)):
        bar = "#" * max(1, round(_BAR_WIDTH * value / max(plot["values"])))
        yield row(n, f"{claim['values'][at]:,.0f}" if claim else "", f"{value:,.0f}", bar)


COMMANDS = {"facts": facts}
