"""Checks that JSON data has the expected shape, and names the place at which it has not."""

import re
from collections.abc import Callable, Collection
from typing import Any

from fewest.core.options import either
from fewest.core.refusals import quoted

ShapeCheck = Callable[[Any], None]


class WrongShape(ValueError):
    def __init__(self, problem: str) -> None:
        self.problem = problem
        self.path: list[str] = []

    def __str__(self) -> str:
        return f"{''.join(self.path).removeprefix('.') or 'it'} {self.problem}"


def such_that(is_right: Callable[[Any], object], expected: str) -> ShapeCheck:
    def check(value: Any) -> None:
        if not is_right(value):
            raise WrongShape(f"must be {expected}")

    return check


def whole(least: int, most: int) -> ShapeCheck:
    expected = f"a whole number from {least:,} to {most:,}"
    return such_that(lambda value: type(value) is int and least <= value <= most, expected)


def number(least: float, most: float, expected: str) -> ShapeCheck:
    return such_that(lambda value: type(value) in (int, float) and least <= value <= most, expected)


def text(longest: int) -> ShapeCheck:
    return such_that(
        lambda value: type(value) is str and len(value) <= longest and value.isprintable(),
        f"a line of at most {longest:,} characters",
    )


def matching(pattern: str, expected: str) -> ShapeCheck:
    matches = re.compile(pattern, re.ASCII).fullmatch
    return such_that(lambda value: type(value) is str and matches(value), expected)


def one_of(choices: Collection[str]) -> ShapeCheck:
    return such_that(lambda value: type(value) is str and value in choices, either(list(choices)))


def optional(shape: ShapeCheck) -> ShapeCheck:
    return lambda value: None if value is None else shape(value)


SWITCH = such_that(lambda value: type(value) is bool, "true or false")
OBJECT = such_that(lambda value: type(value) is dict, "an object")
NAME = matching(r"[\w-]{1,64}", "a name of at most 64 letters, digits and hyphens")
COUNT = whole(0, 2**53)
TIME = number(0, 7_258_118_400, "a time in seconds, between the years 1970 and 2200")


def list_of(shape: ShapeCheck, most: int) -> ShapeCheck:
    def check(value: Any) -> None:
        if type(value) is not list or len(value) > most:
            raise WrongShape(f"must be a list of at most {most:,} items")
        for place, item in enumerate(value):
            _check_part(shape, item, place)

    return check


def row(*shapes: ShapeCheck) -> ShapeCheck:
    """A list with one item of each shape."""

    def check(value: Any) -> None:
        if type(value) is not list or len(value) != len(shapes):
            raise WrongShape(f"must be a list of {len(shapes)} items")
        for place, shape in enumerate(shapes):
            _check_part(shape, value[place], place)

    return check


def keyed(keys: ShapeCheck, shape: ShapeCheck) -> ShapeCheck:
    """An object whose values all have one shape."""

    def check(value: Any) -> None:
        OBJECT(value)
        for key, item in value.items():
            try:
                keys(key)
            except WrongShape as wrong:
                raise WrongShape(f"has the key {quoted(key)}, which {wrong.problem}") from None
            _check_part(shape, item, key)

    return check


def fields(**shapes: ShapeCheck) -> ShapeCheck:
    """An object with exactly these keys."""

    def check(value: Any) -> None:
        OBJECT(value)
        if value.keys() != shapes.keys():
            if missing := shapes.keys() - value.keys():
                raise WrongShape(f"lacks the key {quoted(min(missing))}")
            raise WrongShape(f"has the unknown key {quoted(min(value.keys() - shapes.keys()))}")
        for key, shape in shapes.items():
            _check_part(shape, value[key], key)

    return check


def _check_part(shape: ShapeCheck, part: Any, place: int | str) -> None:
    try:
        shape(part)
    except WrongShape as wrong:
        wrong.path.insert(0, f"[{place}]" if isinstance(place, int) else f".{place}")
        raise
