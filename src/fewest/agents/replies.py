"""Finds the move in a language model's reply, as version 0 of the text environment does.

The episodes of a released version must not change. `replies_v1` builds on these parts.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from fewest.core.refusals import Refusal, Unreadable

READ_CHARACTERS = 20_000
"""Only this many characters at the end of a reply are read."""

SHORT_LINE = 60
LABEL = r"(?:move|guess|answer|action|question|statement)"
_MARKS = (
    re.compile(rf"<{LABEL}>|\\boxed(?=\{{)|\b(?:move|final {LABEL})(?: is)? *[:=]", re.I),
    re.compile(rf"(?:^|[{{,.]) *(?:my |next )*{LABEL}(?: is)? *[:=]", re.I | re.M),
)
_DECORATION = re.compile(r"```[a-z]*\n|\\(?:text|math)[a-z]*|\\[ ,;]|[*`\"'“”‘’$]")


class Mention(NamedTuple):
    """Something in a reply that has the shape of a move, legal or not."""

    start: int
    end: int
    move: str


Finder = Callable[[str], Iterable[Mention]]


def runs(text: str, part: str, between: str, length: int) -> Iterator[Mention]:
    """Find exactly `length` words in a row that each match `part`."""
    word = rf"(?<!\w)(?:{part})(?!\w)"
    for run in re.finditer(rf"{word}(?:(?:{between}){word})*", text, re.I):
        if len(parts := re.findall(word, run[0], re.I)) == length:
            yield Mention(*run.span(), " ".join(parts))


def digit_rows(text: str, length: int) -> Iterator[Mention]:
    """Find rows such as 1122, 1 1 2 2 and 1-1-2-2, but not the digits of 0.1122."""
    yield from runs(text, r"10|\d", r"[ ,\-]+", length)
    for row in re.finditer(rf"(?<!\w)(?<!\d\.)\d{{{length}}}(?!\w|\.\d)", text):
        yield Mention(*row.span(), row[0])


def without_thinking(reply: str) -> str:
    """Return the end of the reply, without the model's thinking."""
    aloud = re.split(r"</think(?:ing)?>", reply)[-1]
    return unicodedata.normalize("NFKC", re.split(r"<think(?:ing)?>", aloud)[0][-READ_CHARACTERS:])


def undecorated(text: str) -> str:
    """Remove Markdown, LaTeX and quotation marks."""
    return _DECORATION.sub("", text)


def move_in(reply: str, read: Callable[[str], str], find: Finder, played: Collection[str]) -> str:
    """Return the move that the reply marks, or else the last that it mentions.

    A marked move is never passed over for another, so that a mistake is not hidden.
    """
    text = undecorated(without_thinking(reply))
    for rank, pattern in enumerate(_MARKS):
        if marks := list(pattern.finditer(text)):
            marked = text[marks[-1].end() :].lstrip(" \t\r\n{[(")
            line = re.split(r"[\n}]|</", marked)[0]
            first = min(find(marked), key=lambda found: (found.start, -found.end), default=None)
            begun = first if first and first.start < len(line) else None
            if rank == 0:
                return read(begun.move if begun else bare(line))
            # A plainer label may only be recalling an earlier turn: "Guess: 1122, one key".
            if begun and read(begun.move) not in played:
                return read(begun.move)
            if not begun and not marked[len(line) :].strip(" \r\n}") and len(line) <= SHORT_LINE:
                return read(bare(line))
    return last_move(text.strip(), read, find, played)


def last_move(text: str, read: Callable[[str], str], find: Finder, played: Collection[str]) -> str:
    """Return the last move mentioned. On its line, a new move is preferred to a played one."""
    mentions = sorted(find(text), key=lambda found: (found.end, -found.start))
    if not mentions:
        last_line = bare(text.rpartition("\n")[2])
        try:
            return read(last_line)
        except Refusal:
            if 0 < len(text) <= SHORT_LINE and (len(text.split()) == 1 or re.search(r"\d", text)):
                raise
        raise Unreadable("No move was found in the reply.")
    # In "I try 3345, since 1122 got one key" the last code is not the one meant.
    line = text.rfind("\n", 0, mentions[-1].start)
    moves = [found.move for found in mentions if found.start > line]
    return read(next((move for move in reversed(moves) if read(move) not in played), moves[-1]))


def bare(line: str) -> str:
    return line.strip(" \t\r.!;[](){}<>")
