"""Finds the move in a language model's reply, as versions 1 and 2 of the text environment do.

Unlike version 0, it tells a label that gives the move from one that only opens some reasoning, and
it reads JSON as JSON. Only version 2 gives it a way to find shorthand.
"""

import json
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from fewest.agents.replies import (
    LABEL,
    SHORT_LINE,
    Finder,
    Mention,
    bare,
    last_move,
    undecorated,
    without_thinking,
)
from fewest.core.refusals import Refusal, Unreadable

_MARK = re.compile(
    rf"<{LABEL}>|\\boxed(?=\{{)"
    # "Last move:" and "Why this move:" talk about a move, and do not make one.
    r"|\b(?P<aside>(?:last|previous|earlier|this|that|possible|candidate|invalid) )?"
    rf"(?:move|final {LABEL})(?: is)? *[:=]",
    re.I,
)
_PLAIN_LABEL = re.compile(rf"(?:^|[{{,.#]) *(?:my |next )*{LABEL}(?: is)? *[:=]", re.I | re.M)
_LIST_ITEM = re.compile(r"(?:\d+[.)]|[-•]) ")
_BRACKETS = re.compile(r"\[[^\[\]]*\]")
_DIGIT_A_LINE = re.compile(r"(?:^ *(?:- )?\d,? *\r?(?:\n|\Z)){2,}", re.M)

_JSON_OBJECT = re.compile(r'\{\s*"')
_JSON = json.JSONDecoder(strict=False)
_JSON_KEY = re.compile(rf"(?:my|next)*(?P<final>final)?(?P<label>{LABEL})")


def move_in(
    reply: str,
    read: Callable[[str], str],
    find: Finder,
    played: Collection[str],
    shorthand: Callable[[str], Mention | None] | None = None,
    strict: bool = False,
) -> str:
    """Return the move that the reply marks, or else the last that it mentions.

    A marked move is never passed over for another, so that a mistake is not hidden. With `strict`,
    only a marked final move counts.
    """
    text = _with_lists_joined(undecorated(_with_json_as_labels(without_thinking(reply), find)))
    reader, following = _ReplyReader(read, find, played, shorthand), _after_last_mark(text)
    if strict:
        return reader.final_move(following or "")
    if following is not None:
        return reader.marked_move(following)
    return reader.labelled_move(text) or last_move(text.strip(), read, find, played)


def _after_last_mark(text: str) -> str | None:
    """No mark spans lines, so the search goes up from the last line and skips the reasoning."""
    end = len(text)
    while end > 0:
        start = text.rfind("\n", 0, end) + 1
        if marks := [mark for mark in _MARK.finditer(text, start, end) if not mark["aside"]]:
            return text[marks[-1].end() :]
        end = start - 1
    return None


@dataclass(frozen=True)
class _Passage:
    """The text after a label, its first line, and the moves that start on that line."""

    text: str
    line: str
    is_below_label: bool
    mentions: list[Mention]

    @classmethod
    def of(cls, following: str, find: Finder) -> "_Passage":
        text = following.lstrip(" \t\r\n{[(")
        line = re.split(r"[\n}]|</", text)[0]
        mentions = [found for found in find(text) if found.start < len(line)]
        mentions.sort(key=lambda found: (found.start, -found.end))
        return cls(text, line, "\n" in following.removesuffix(text), mentions)

    @property
    def is_list(self) -> bool:
        """Whether the label is the heading of a list, which holds reasons rather than one move."""
        return self.is_below_label and bool(_LIST_ITEM.match(self.line))

    def stated(self) -> str | None:
        """Return the move that stands right after the label, or a failed attempt at one."""
        if self.mentions and self.mentions[0].start == 0:
            first = self.mentions[0]
            opens_a_sentence = self.is_below_label and bare(self.line[first.end :])
            return None if opens_a_sentence else first.move
        if not self.mentions and re.fullmatch(r"\S+|[\d ,\-]+", bare(self.line)):
            return bare(self.line)
        # In "Move: 123, since 1122 got no key" the code that is too short is the one meant.
        digits = re.match(r"\d(?:[ ,\-]*\d)+\b", self.line)
        return digits[0] if digits and not self.is_below_label else None


@dataclass(frozen=True)
class _ReplyReader:
    read: Callable[[str], str]
    find: Finder
    played: Collection[str]
    shorthand: Callable[[str], Mention | None] | None

    def stated_move(self, following: str) -> str | None:
        """Return the text of the move that stands right after a mark, if one does."""
        passage = _Passage.of(following, self.find)
        short = self.shorthand(passage.line) if self.shorthand else None
        return (short and replace(passage, mentions=[short]).stated()) or passage.stated()

    def final_move(self, following: str) -> str:
        """Return the move that stands right after a mark, if no other new move follows it."""
        if not (stated := self.stated_move(following)):
            raise Unreadable('The reply has no marked move; end it with "Move:" and the move.')
        move, covered = self.read(stated), 0
        for mention in sorted(self.find(following), key=lambda found: (found.start, -found.end)):
            other = self._readable(mention.move)
            # A part of the marked move, as "A > C" is of a whole chain, is no second move.
            if other == move:
                covered = max(covered, mention.end)
            elif other and other not in self.played and mention.end > covered:
                raise Unreadable(f"The reply marks {move}, but then names {other}; give one move.")
        return move

    def marked_move(self, following: str) -> str:
        """Return the move in the text that follows a mark. Nothing before the mark is tried."""
        if stated := self.stated_move(following):
            return self.read(stated)
        passage = _Passage.of(following, self.find)
        if move := self.labelled_move(following) or self._new_move(passage):
            return move
        if passage.is_below_label and any(self.find(passage.text)):
            return last_move(passage.text.strip(), self.read, self.find, self.played)
        return self.read(passage.mentions[0].move if passage.mentions else bare(passage.line))

    def labelled_move(self, text: str) -> str | None:
        """Return the move after the last of the plainer labels, such as "Guess:"."""
        if not (labels := list(_PLAIN_LABEL.finditer(text))):
            return None
        passage = _Passage.of(text[labels[-1].end() :], self.find)
        if passage.mentions:
            # Such a label may only be recalling an earlier turn: "Guess: 1122, one key".
            return self._new_move(passage)
        ends_reply = not passage.text[len(passage.line) :].strip(" \r\n}")
        is_attempt = ends_reply and len(passage.line) <= SHORT_LINE
        return self.read(bare(passage.line)) if is_attempt else None

    def _readable(self, text: str) -> str | None:
        with suppress(Refusal):
            return self.read(text)
        return None

    def _new_move(self, passage: _Passage) -> str | None:
        """Return the first move on the passage's line that has not been played yet."""
        moves = (self.read(found.move) for found in passage.mentions if not passage.is_list)
        return next((move for move in moves if move not in self.played), None)


def _with_lists_joined(text: str) -> str:
    """Put a move that is written with one part a line on a single line."""
    text = _BRACKETS.sub(lambda items: " ".join(items[0].split()), text)
    return _DIGIT_A_LINE.sub(lambda lines: " ".join(re.findall(r"\d", lines[0])) + "\n", text)


def _with_json_as_labels(text: str, find: Finder) -> str:
    """Replace each JSON object that names a move with that move alone, under a label."""
    position = 0
    while opening := _JSON_OBJECT.search(text, position):
        start = opening.start()
        position = start + 1
        try:
            fields, end = _JSON.raw_decode(text, start)
            labelled = _labelled_field(fields, find)
        except (ValueError, RecursionError):
            continue
        if labelled:
            text, position = f"{text[:start]}\n{labelled}\n{text[end:]}", start + len(labelled)
    return text


def _labelled_field(fields: dict[str, Any], find: Finder) -> str | None:
    """Write the field that holds the move, as a line such as "Move: 1122"."""
    marked, plain = None, None
    for key, value in fields.items():
        name = _JSON_KEY.fullmatch(re.sub(r"[ _-]", "", key.lower()))
        if name is None or value in (None, "", []):
            continue
        written = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        move = " ".join(undecorated(written).split())
        if name["final"] or name["label"] == "move":
            marked = f"Move: {move}"
        # An "action" or an "answer" may be something else, as in {"action": "guess"}.
        elif name["label"] == "guess" or any(find(move)):
            plain = f"Guess: {move}"
    return marked or plain
