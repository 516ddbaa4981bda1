"""Finds every message in the source, for the template `locales/fewest.pot`."""

import ast
import io
import re
import tomllib
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages import Catalog
from jinja2.ext import babel_extract

from fewest.core.messages import Message
from fewest.games.casino import cards
from scripts.translations.compiling import LOCALES

PACKAGE = LOCALES.parent
COMMENT_TAG = "Translators:"
PLACEHOLDER = re.compile(r"\{(\w+)\}")

# What each function's leading arguments are.
_FUNCTIONS = {
    "tr": ("text",),
    "trn": ("text", "plural"),
    "trc": ("context", "text"),
    "trParts": ("text",),
    "trnParts": ("text", "plural"),
}
_STRING = "|".join(rf"{quote}(?:\\.|[^{quote}\\])*{quote}" for quote in "\"'")
_SCRIPT_TEXT = rf"(?:{_STRING})(?:\s*\+\s*(?:{_STRING}))*"
_SCRIPT_CALL = re.compile(
    rf"(?<![\w`])(?<![^.]\.)({'|'.join(_FUNCTIONS)})\(((?:\s*{_SCRIPT_TEXT}\s*(?:,|(?=\))))*)"
)


class Unextractable(Exception):
    """The source uses a message in a way that a catalogue cannot hold."""


class Found(NamedTuple):
    text: str
    plural: str | None = None
    context: str | None = None
    comments: Sequence[str] = ()


def _found(function: str, arguments: Sequence[Any], comments: Sequence[str], line: int) -> Found:
    names = _FUNCTIONS[function]
    given = dict(zip(names, arguments, strict=False))
    if not all(isinstance(given.get(name), str) and given[name] for name in names):
        raise Unextractable(f"line {line}: write the text of {function}() in the call itself")
    return Found(**given, comments=[one.removeprefix(COMMENT_TAG).strip() for one in comments])


def _in_python(source: str) -> Iterator[Found]:
    """Python's own parser is used, so that each call's values can be checked too."""
    lines = ["", *source.splitlines()]
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if not isinstance(call.func, ast.Name) or call.func.id not in _FUNCTIONS:
            continue
        comments = re.findall(rf"^\s*# ({COMMENT_TAG}.*)", lines[call.lineno - 1])
        texts = [getattr(argument, "value", None) for argument in call.args]
        found = _found(call.func.id, texts, comments, call.lineno)
        names = {keyword.arg for keyword in call.keywords} | ({"count"} if found.plural else set())
        missing = set(PLACEHOLDER.findall(found.text + (found.plural or ""))) - names
        if missing and None not in names:
            raise Unextractable(f"line {call.lineno}: no value is given for {min(missing)}")
        yield found


def _in_script(source: str) -> Iterator[Found]:
    """Babel's reader of JavaScript loses its place in a call that holds another."""
    for call in _SCRIPT_CALL.finditer(source):
        before = ["", *source[: call.start()].split("\n")]
        comments = re.findall(rf"^\s*// ({COMMENT_TAG}.*)", before[-2])
        arguments = re.findall(_SCRIPT_TEXT, call[2])
        texts = ["".join(map(ast.literal_eval, re.findall(_STRING, one))) for one in arguments]
        yield _found(call[1], texts, comments, len(before) - 1)


def _in_template(source: str) -> Iterator[Found]:
    calls = babel_extract(
        io.BytesIO(source.encode()), list(_FUNCTIONS), [COMMENT_TAG], {"silent": "no"}
    )
    for line, function, arguments, comments in calls:
        yield _found(
            function, [arguments] if isinstance(arguments, str) else arguments or (), comments, line
        )


def _in_cards(source: str) -> Iterator[Found]:
    """The texts of SortingCasino's cards, which `games/casino/cards.py` reads."""
    data = tomllib.loads(source)
    for card in cards.CARDS.values():
        short = [f"On the small face of the card “{card.title}, {card.caption}”. Keep it short."]
        for text in (card.title, card.caption):
            if isinstance(text, Message):
                yield Found(str(text), context=cards.FACE_CONTEXT, comments=short)
        yield Found(str(card.text), comments=[f"The full wording of the card “{card.name}”."])
    asking = {criterion.asks: special for special, criterion in reversed([*cards.CRITERIA.items()])}
    for name, algorithm in data["algorithms"].items():
        for fact, special in asking.items():
            about = f"A clause that ends rulings such as: {cards.reason(name, special)}"
            yield Found(algorithm[fact][1], comments=[about])
        for special, remark in algorithm.get("disputed", {}).items():
            yield Found(remark, comments=[f"It ends the ruling: {cards.reason(name, special)}"])
    about = (
        "A ruling. {algorithm} is a card's title, {why} is a whole clause about that algorithm, "
        "and any other value is a formula such as O(n²)."
    )
    for special in data["specials"].values():
        yield from (Found(special[verdict], comments=[about]) for verdict in ("holds", "fails"))


_READERS: dict[str, Callable[[str], Iterator[Found]]] = {
    "*.py": _in_python,
    "*.js": _in_script,
    "*.html": _in_template,
    "cards.toml": _in_cards,
}


def source_files() -> list[Path]:
    files = (file for pattern in _READERS for file in PACKAGE.rglob(pattern))
    return sorted((file for file in files if LOCALES not in file.parents), key=Path.as_posix)


def messages_in(file: Path) -> list[Found]:
    read = _READERS.get(file.name) or _READERS[f"*{file.suffix}"]
    source = file.read_text(encoding="utf-8")
    if file.suffix != ".toml" and not re.search(r"\btr[nc]?(Parts)?\(", source):
        return []
    try:
        return list(read(source))
    except Unextractable as fault:
        raise Unextractable(f"{file}, {fault}") from None


def template_of(messages: Iterable[tuple[Path, Sequence[Found]]]) -> Catalog:
    """Entries name their files without line numbers, which every edit would change."""
    catalogue = Catalog(project="Fewest", header_comment="# Fewest's messages.", fuzzy=False)
    plurals: dict[tuple[str | None, str], str | None] = {}
    for file, found in messages:
        place = file.relative_to(PACKAGE).as_posix()
        for text, plural, context, comments in found:
            if plurals.setdefault((context, text), plural) != plural:
                raise Unextractable(f"{place}: “{text}” has another plural elsewhere, or none")
            message = catalogue.add(
                (text, plural) if plural else text,
                locations=[(place, None)],  # type: ignore[list-item]
                auto_comments=comments,
                context=context,
            )
            message.flags = {"python-brace-format"} if "{" in text + (plural or "") else set()
    return catalogue


def extract() -> Catalog:
    return template_of((file, messages_in(file)) for file in source_files())
