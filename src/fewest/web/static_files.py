"""Every static file's path and bytes: the shared files, the games' own, and those that are made.

Sources name each other by `/static/…`. Pages load them from `/static/VERSION/…` instead, and each
file's own references are rewritten to match. One version covers all the files, so that relative
imports and addresses that are built at run time need no care, and a module has only one address.
"""

import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fastapi.encoders import jsonable_encoder

from fewest import games
from fewest.core import languages
from fewest.core.messages import translated
from fewest.web import catalogue
from fewest.web.modules import PLAIN_ROOT, module_graph

VERSION_DIGITS = 12
SHARED_FOLDER = Path(__file__).with_name("static")

_REWRITTEN_KINDS = (".js", ".mjs", ".css", ".svg", ".html", ".json")
_REFERENCE = re.compile(rb"""(?<=["'`(])/static/""")
_REFERENCE_IN_PAGE = re.compile(r"""( (?:src|href)=["'])/static/""")


def version_of(files: Mapping[str, bytes]) -> str:
    """A short hash of the files' paths and contents."""
    digest = hashlib.sha256()
    for path, body in sorted(files.items()):
        digest.update(os.fsencode(f"{path}\0{len(body)}\0") + body)
    return digest.hexdigest()[:VERSION_DIGITS]


class StaticFileSet:
    """The static files as they were at one moment, by their paths under `/static/`."""

    def __init__(self, sources: Mapping[str, bytes]) -> None:
        self.sources = sources
        # The rewritten bytes are hashed, so that a change in the rewriting changes the version too.
        self.version = version_of({path: self.read(path, "/static/VERSION/") for path in sources})
        self.root = f"{PLAIN_ROOT}{self.version}/"
        self.modules = module_graph(sources)

    def read(self, path: str, root: str) -> bytes:
        """The file as it must be when all the files are under the address `root`."""
        body = self.sources[path]
        return _REFERENCE.sub(root.encode(), body) if path.endswith(_REWRITTEN_KINDS) else body


def link_page(html: str, root: str) -> str:
    """Points a page's `src` and `href` attributes at the files under the address `root`."""
    return _REFERENCE_IN_PAGE.sub(lambda found: found[1] + root, html)


class _FileStamp(NamedTuple):
    path: str
    place_on_disk: str
    changes: tuple[int, int, int]


_latest: StaticFileSet | None = None


def current() -> StaticFileSet:
    """The files as they are now. They are read again only if one was edited, added or removed."""
    global _latest
    folders = {"": SHARED_FOLDER} | {
        f"games/{name}/": games.find(name).web_folder / "static" for name in catalogue.offered()
    }
    _latest = _load(tuple(one for path, folder in folders.items() for one in _stamps(path, folder)))
    return _latest


def under(root: str) -> StaticFileSet:
    """The files that belong under this address if they are still held, or else the current ones."""
    return _latest if _latest and _latest.root == root else current()


def _stamps(prefix: str, folder: Path | str) -> Iterator[_FileStamp]:
    with os.scandir(folder) as entries:
        for entry in entries:
            # An editor's own files are hidden, or come and go at any moment.
            with suppress(FileNotFoundError):
                if entry.name.startswith("."):
                    continue
                if entry.is_dir():
                    yield from _stamps(f"{prefix}{entry.name}/", entry.path)
                else:
                    stat = entry.stat()
                    changes = (stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
                    yield _FileStamp(prefix + entry.name, entry.path, changes)


@lru_cache(maxsize=1)
def _load(stamps: tuple[_FileStamp, ...]) -> StaticFileSet:
    sources = {}
    for stamp in stamps:
        with suppress(FileNotFoundError):
            sources[stamp.path] = Path(stamp.place_on_disk).read_bytes()
    made = {**_data_files(), **_default_drawings(), **_catalogues()}
    made["games.css"] = _games_stylesheet()
    return StaticFileSet(sources | made)


def _catalogues() -> dict[str, bytes]:
    """The scripts' messages in each language but English."""
    return {
        f"locales/{code}.js": (language.folder / languages.SCRIPT_FILE).read_bytes()
        for code, language in languages.available().items()
        if language.folder
    }


def _default_drawings() -> dict[str, bytes]:
    """A `coach.js` for each game that has none of its own."""
    plain = filter(catalogue.has_default_drawings, catalogue.offered().values())
    source = b'export * from "/static/coach/default-drawings.js";\n'
    return {f"games/{game.id}/coach.js": source for game in plain}


def _data_files() -> dict[str, bytes]:
    """The JSON files that games make from their Python: `DATA_FILES` in `web/routes.py`.

    Each language but English has its own copy, at the same path under `locales/CODE/`.
    """
    files = {
        f"games/{one.id}/{name}": data
        for one in games.manifests().values()
        if one.has("web") and one.has("web.routes")
        for name, data in getattr(one.module("web.routes"), "DATA_FILES", {}).items()
    }
    return {
        f"locales/{code}/{path}" if language.folder else path: json.dumps(
            jsonable_encoder(translated(data, language))
        ).encode()
        for code, language in languages.available().items()
        for path, data in files.items()
    }


def _games_stylesheet() -> bytes:
    """Every game's colours and `pieces.css` as one file, since any page may show any game."""
    manifests = list(games.manifests().values())
    scopes = [(":root", manifests[0]), *((f'[data-game="{one.id}"]', one) for one in manifests)]
    colours = [
        f"{scope} {{ --deep: {one.colours.accent}; --bright: {one.colours.accent_on_dark}; "
        f"--own-material: {one.colours.board}; }}".encode()
        for scope, one in scopes
    ]
    files = dict.fromkeys(catalogue.static_file(one.rules, "pieces.css") for one in manifests)
    return b"\n".join([*colours, *(path.read_bytes() for path in files if path)])
