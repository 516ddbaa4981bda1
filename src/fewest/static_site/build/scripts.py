"""The site's scripts, styles and pictures: the server's, with its own laid over them."""

import base64
import json
import mimetypes
import re
from collections.abc import Mapping
from pathlib import Path

from fewest.web import static_files

OWN_FOLDER = Path(__file__).parents[1] / "static"

_SERVER_ONLY = ("room/",)
_PICTURE_IN_STYLE = re.compile(rb"""url\(["']?/static/([^"')]+)["']?\)""")


def sources() -> static_files.StaticFileSet:
    shared = static_files.current().sources
    kept = {path: body for path, body in shared.items() if not path.startswith(_SERVER_ONLY)}
    own = {
        file.relative_to(OWN_FOLDER).as_posix(): file.read_bytes()
        for file in OWN_FOLDER.rglob("[!.]*.*")
    }
    return static_files.StaticFileSet(kept | own)


def relocatable(files: static_files.StaticFileSet) -> dict[str, bytes]:
    """Each file by its path under `static/VERSION/`, naming the others by relative addresses."""

    def inlined(picture: re.Match[bytes]) -> bytes:
        path = picture[1].decode()
        kind, body = mimetypes.guess_type(path)[0], base64.b64encode(files.sources[path]).decode()
        return f'url("data:{kind};base64,{body}")'.encode()

    # A relative address in a CSS variable would be read from whichever style sheet uses it.
    with_pictures = static_files.StaticFileSet(
        {
            path: _PICTURE_IN_STYLE.sub(inlined, body) if path.endswith(".css") else body
            for path, body in files.sources.items()
        }
    )
    return {
        path: with_pictures.read(path, "../" * path.count("/") or "./") for path in files.sources
    }


def filled_in(script: bytes, values: Mapping[str, object]) -> bytes:
    """Gives a script the values that it reads with `JSON.parse("{{BUILD}}")`."""
    return script.replace(b'"{{BUILD}}"', json.dumps(json.dumps(values)).encode())
