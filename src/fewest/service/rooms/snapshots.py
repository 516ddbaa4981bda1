"""What a page has been sent of a room, and the message that brings it up to date.

A view is sent in parts: what all guests share, and the viewer's own. Each part is named by a hash
of its JSON, so a page can say what it has to any process, even after a restart.
"""

import hashlib
import json
from collections import OrderedDict
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakValueDictionary

from fewest.core.languages import Language
from fewest.core.messages import translated
from fewest.service.rooms.patches import diff

SNAPSHOTS_REMEMBERED = 32
SMALL_CHARACTERS = 2_000
"""A part of this size costs little to send again, so it is kept only while a socket holds it."""


def _compact(value: object) -> str:
    return json.dumps(value, default=vars, ensure_ascii=False, separators=(",", ":"))


class Snapshot:
    """One part of a view as JSON in one language, and who it is for."""

    def __init__(self, fields: object, viewers: str, language: Language) -> None:
        self.text = _compact(translated(fields, language))
        self.audience = f"{viewers} {language.code}"
        self.hash = hashlib.blake2b(self.text.encode(), digest_size=12).hexdigest()
        self._patches = {self.hash: "{}"}

    def patch_from(self, old: "Snapshot") -> str:
        """Each patch is worked out once, however many pages need it."""
        if old.hash not in self._patches:
            self._patches[old.hash] = _compact(diff(json.loads(old.text), json.loads(self.text)))
        return self._patches[old.hash]


def tag_of(parts: Sequence[Snapshot]) -> str:
    return "-".join(part.hash for part in parts)


class RoomChanges(NamedTuple):
    sections: list[str]
    """The message, cut where each part's patch begins."""
    tag: str
    """The name of the view that the page then has."""
    parts: list[Snapshot]
    """The history knows these for as long as anyone holds them."""

    @property
    def text(self) -> str:
        return "".join(self.sections)


class SnapshotHistory:
    """The parts that one room's pages have been sent lately.

    A part is found only by its own audience. Otherwise a rival could guess at a team's proposal,
    send the hash of that guess, and learn from the reply whether the history knows it. Those who
    read another language are another audience.
    """

    def __init__(self) -> None:
        self._known: WeakValueDictionary[tuple[str, str], Snapshot] = WeakValueDictionary()
        self._recent: OrderedDict[Snapshot, None] = OrderedDict()

    def changes(self, since: str, parts: Sequence[Snapshot]) -> RoomChanges:
        """What turns the view with the tag `since` into `parts`. A forgotten part is sent whole."""
        had = dict(enumerate(since.split("-")))
        kept, patches = [], []
        for index, part in enumerate(parts):
            old = self._known.get((part.audience, had.get(index, "")))
            kept.append(part := self._remember(part))
            old = part if had.get(index) == part.hash else old
            patches.append(part.patch_from(old) if old else f"[{part.text}]")
        tag = tag_of(parts)
        head = f'{{"since":{json.dumps(since)},"tag":"{tag}","parts":['
        first, *others = patches
        return RoomChanges([head, first, *(f",{patch}" for patch in others), "]}"], tag, kept)

    def _remember(self, part: Snapshot) -> Snapshot:
        part = self._known.setdefault((part.audience, part.hash), part)
        if len(part.text) > SMALL_CHARACTERS:
            self._recent[part] = None
            self._recent.move_to_end(part)
            if len(self._recent) > SNAPSHOTS_REMEMBERED:
                self._recent.popitem(last=False)
        return part
