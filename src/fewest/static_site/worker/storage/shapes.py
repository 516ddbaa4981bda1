"""Checks that JSON data has the expected shape, and names the place at which it has not."""

import re
from collections.abc import Callable, Collection
from typing import Any

from fewest.core.messages import any_of, tr, trc, trn
from fewest.core.refusals import quoted

ShapeCheck = Callable[[Any], None]


class WrongShape(ValueError):
    """`describe` says what is wrong, given the place, such as `tables.a1.log[2]`."""

    def __init__(self, describe: Callable[[str], str], expected: str = "") -> None:
        self.describe, self.expected = describe, expected
        self.path: list[str] = []

    @property
    def message(self) -> str:
        return self.describe("".join(self.path).removeprefix(".") or trc("the whole file", "it"))

    def __str__(self) -> str:
        return str(self.message)


def _not(expected: str) -> WrongShape:
    return WrongShape(
        lambda place: tr("{place} must be {expected}", place=place, expected=expected), expected
    )


def such_that(is_right: Callable[[Any], object], expected: str) -> ShapeCheck:
    def check(value: Any) -> None:
        if not is_right(value):
            raise _not(expected)

    return check


def whole(least: int, most: int) -> ShapeCheck:
    expected = tr("a whole number from {least} to {most}", least=least, most=most)
    return such_that(lambda value: type(value) is int and least <= value <= most, expected)


def number(least: float, most: float, expected: str) -> ShapeCheck:
    return such_that(lambda value: type(value) in (int, float) and least <= value <= most, expected)


def text(longest: int) -> ShapeCheck:
    return such_that(
        lambda value: type(value) is str and len(value) <= longest and value.isprintable(),
        trn("a line of at most {count} character", "a line of at most {count} characters", longest),
    )


def matching(pattern: str, expected: str) -> ShapeCheck:
    matches = re.compile(pattern, re.ASCII).fullmatch
    return such_that(lambda value: type(value) is str and matches(value), expected)


def one_of(choices: Collection[str]) -> ShapeCheck:
    return such_that(lambda value: type(value) is str and value in choices, any_of(choices))


def optional(shape: ShapeCheck) -> ShapeCheck:
    return lambda value: None if value is None else shape(value)


SWITCH = such_that(lambda value: type(value) is bool, tr("true or false"))
OBJECT = such_that(lambda value: type(value) is dict, tr("an object"))
NAME = matching(r"[\w-]{1,64}", tr("a name of at most 64 letters, digits and hyphens"))
COUNT = whole(0, 2**53)
TIME = number(0, 7_258_118_400, tr("a time in seconds, between the years 1970 and 2200"))


def list_of(shape: ShapeCheck, most: int) -> ShapeCheck:
    def check(value: Any) -> None:
        if type(value) is not list or len(value) > most:
            raise _not(
                trn("a list of at most {count} item", "a list of at most {count} items", most)
            )
        for place, item in enumerate(value):
            _check_part(shape, item, place)

    return check


def row(*shapes: ShapeCheck) -> ShapeCheck:
    """A list with one item of each shape."""

    def check(value: Any) -> None:
        if type(value) is not list or len(value) != len(shapes):
            raise _not(trn("a list of {count} item", "a list of {count} items", len(shapes)))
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
                raise _wrong_key(quoted(key), wrong.expected) from None
            _check_part(shape, item, key)

    return check


def _wrong_key(key: str, expected: str) -> WrongShape:
    values = {"key": key, "expected": expected}
    return WrongShape(
        lambda at: tr("{place} has the key {key}, which must be {expected}", place=at, **values)
    )


def fields(**shapes: ShapeCheck) -> ShapeCheck:
    """An object with exactly these keys."""

    def check(value: Any) -> None:
        OBJECT(value)
        if value.keys() != shapes.keys():
            missing = shapes.keys() - value.keys()
            odd = quoted(min(missing or value.keys() - shapes.keys()))
            if missing:
                raise WrongShape(lambda at: tr("{place} lacks the key {key}", place=at, key=odd))
            raise WrongShape(lambda at: tr("{place} has the unknown key {key}", place=at, key=odd))
        for key, shape in shapes.items():
            _check_part(shape, value[key], key)

    return check


def _check_part(shape: ShapeCheck, part: Any, place: int | str) -> None:
    try:
        shape(part)
    except WrongShape as wrong:
        wrong.path.insert(0, f"[{place}]" if isinstance(place, int) else f".{place}")
        raise
