"""Finds the function that answers an address, and calls it, as FastAPI does on the server."""

import inspect
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import asdict, is_dataclass
from typing import Any, TypeVar, get_args
from urllib.parse import parse_qsl, unquote

from fewest.core.refusals import MistypedLink
from fewest.play.requests import NothingHere

Target = TypeVar("Target")

_SWITCHES = dict.fromkeys(("1", "on", "true"), True) | dict.fromkeys(("0", "off", "false"), False)
_READERS: dict[Any, Callable[[str], Any]] = {int: int, float: float, bool: _SWITCHES.__getitem__}


def find(routes: Mapping[str, Target], address: str) -> tuple[Target, dict[str, str]]:
    """The first route whose path fits, and the values that the address gives by name."""
    path, _, query = address.partition("?")
    for pattern, target in routes.items():
        if found := re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", pattern), path):
            named = {name: unquote(text) for name, text in found.groupdict().items()}
            return target, dict(parse_qsl(query, keep_blank_values=True)) | named
    raise NothingHere


async def call(function: Callable[..., Any], texts: Mapping[str, str], **provided: object) -> Any:
    """Gives the function those of the values that it takes, reading each text by its type."""
    arguments = {}
    for name, parameter in inspect.signature(function, eval_str=True).parameters.items():
        if name in provided:
            arguments[name] = provided[name]
        elif name in texts:
            arguments[name] = _read(texts[name], parameter.annotation)
        elif parameter.default is parameter.empty:
            raise MistypedLink
    result = function(**arguments)
    return await result if inspect.isawaitable(result) else result


def _read(text: str, annotation: Any) -> object:
    kinds = (annotation, *get_args(annotation))
    try:
        return next((_READERS[kind](text) for kind in kinds if kind in _READERS), text)
    except (ValueError, KeyError):
        raise MistypedLink from None


def to_json(reply: object) -> str:
    return json.dumps(reply, default=_plain, allow_nan=False)


def _plain(value: Any) -> Any:
    return asdict(value) if is_dataclass(value) and not isinstance(value, type) else list(value)
