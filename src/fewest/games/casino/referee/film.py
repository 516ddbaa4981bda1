"""Turns a run of a sort into frames that a page can show without knowing the algorithm."""

import inspect
from collections import Counter
from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from types import CodeType
from typing import Any

from fewest.core.messages import tr, trn
from fewest.core.refusals import Unreadable, quoted
from fewest.games.casino.cards import card
from fewest.sorts import SORTS
from fewest.sorts.memory import footprint
from fewest.sorts.steps import Place, Step, watch

MOST_KEYS = 16
KEY_DIGITS = 2
LIFTED = -1
"""The row of an item that a variable holds while its place is overwritten."""

_TALLIES = {"compare": "comparisons", "move": "moves"}


def read_algorithm(text: str) -> str:
    named = card(text)
    if named.colour != "blue":
        raise Unreadable(
            tr(
                "{card} is a special card; name an algorithm, such as {example}.",
                card=named.id,
                example="quick-sort",
            )
        )
    return named.id


def read_keys(text: str) -> list[int]:
    parts = text.replace(",", " ").split()
    if not 2 <= len(parts) <= MOST_KEYS:
        raise Unreadable(
            trn(
                "Give 2 to {count} key, not {given}.",
                "Give 2 to {count} keys, not {given}.",
                MOST_KEYS,
                given=str(len(parts)),
            )
        )
    for part in parts:
        if not (part.isdecimal() and len(part) <= KEY_DIGITS):
            raise Unreadable(
                tr(
                    "{text} is not a whole number from 0 to {highest}.",
                    text=quoted(part),
                    highest="9" * KEY_DIGITS,
                )
            )
    return [int(part) for part in parts]


def film(algorithm: str, keys: Sequence[int]) -> dict[str, Any]:
    """The sort's source, and a frame for each step with the place of every item."""
    sort = SORTS[algorithm]
    script = watch(sort, keys, script=True).script or []
    code, line_numbers = _listing(footprint(sort, keys).functions)
    names = labels(keys)
    places: list[Place] = [(0, index) for index in range(len(keys))]
    counts = {"comparisons": 0, "looks": 0, "moves": 0}

    def frame(kind: str, items: Sequence[int], say: str, line: int | None) -> dict[str, Any]:
        where = [list(place) for place in places]
        return {"kind": kind, "items": [*items], "say": say, "line": line, "places": where} | counts

    frames = [frame("start", (), tr("Start with {keys}.", keys=" ".join(names)), None)]
    for steps in _with_swaps_joined(script, places):
        first = steps[0]
        for step in steps:
            counts[_TALLIES.get(step.kind, "looks")] += 1
            _move(step, places)
        items = [item for step in steps for item in step.items]
        kind = "swap" if len(steps) == 2 else first.kind
        say = _caption(kind, first, [names[item] for item in items], keys)
        frames.append(frame(kind, items, say, line_numbers[first.code.co_filename, first.line]))
    in_order = sorted(range(len(keys)), key=places.__getitem__)
    result = tr("Sorted: {keys}.", keys=" ".join(names[item] for item in in_order))
    frames.append(frame("end", (), result, None))
    return {"keys": list(keys), "labels": names, "code": code, "frames": frames}


def labels(keys: Sequence[int]) -> list[str]:
    """A label for each key. Equal keys get letters in their starting order, as in 2a 2b 1."""
    totals, seen = Counter(keys), Counter[int]()
    names = []
    for key in keys:
        names.append(f"{key}{ascii_lowercase[seen[key]]}" if totals[key] > 1 else str(key))
        seen[key] += 1
    return names


def _caption(kind: str, step: Step, names: Sequence[str], keys: Sequence[int]) -> str:
    """The step in a sentence. `names` are those of the items in it, and `keys` everyone's."""
    key, (row, index) = keys[step.items[0]], step.to or (0, 0)
    name = names[0]
    match kind:
        case "compare":
            return tr("Compare {key} with {other}.", key=name, other=names[1])
        case "swap":
            return tr("Swap {key} and {other}.", key=name, other=names[1])
        case "move" if row:
            return tr("Move {key} to place {index} of the second array.", key=name, index=index)
        case "move":
            return tr("Move {key} to place {index}.", key=name, index=index)
        case "digit" if step.which == 1:  # keys this short are always read in decimal
            return tr("The ones digit of {key} is {digit}.", key=name, digit=key % 10)
        case "digit":
            digit = key // step.which % 10
            return tr("The tens digit of {key} is {digit}.", key=name, digit=digit)
        case "bit":
            binary = f"{key:0{max(keys).bit_length()}b}"
            return tr(
                "Bit {place} of {key} ({binary}) is {bit}.",
                place=step.which,
                key=name,
                binary=binary,
                bit=key >> step.which & 1,
            )
    return tr("Read the key {key}.", key=name)


def _move(step: Step, places: list[Place]) -> None:
    if step.to is not None:
        if step.to in places:
            places[places.index(step.to)] = (LIFTED, step.to[1])
        places[step.items[0]] = step.to


def _with_swaps_joined(script: list[Step], places: list[Place]) -> Iterator[list[Step]]:
    """Groups the steps so that the two moves of a swap are one. The caller updates `places`."""
    at = 0
    while at < len(script):
        steps = script[at : at + 2]
        first, last = steps[0], steps[-1]
        exchange = (first.to, last.to) == (places[last.items[0]], places[first.items[0]])
        if not (exchange and first.line == last.line):
            del steps[1:]
        yield steps
        at += len(steps)


def _listing(functions: Sequence[CodeType]) -> tuple[list[str], dict[tuple[str, int], int]]:
    """The source of the functions, and where each line of a file appears in it."""
    code: list[str] = []
    line_numbers: dict[tuple[str, int], int] = {}
    for function in functions:
        lines, first = inspect.getsourcelines(function)
        if (function.co_filename, first) in line_numbers:
            continue  # an inner function, already listed with its parent
        if code:
            code.append("")
        for number, line in enumerate(lines, first):
            line_numbers[function.co_filename, number] = len(code)
            code.append(line.rstrip())
    return code, line_numbers
