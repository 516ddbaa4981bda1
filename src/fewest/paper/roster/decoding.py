"""Bytes to text. A file says nothing of its encoding, unless it has a byte-order mark."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from fewest.core.refusals import Unreadable
from fewest.paper.roster.code_pages import LATIN, TITLES, code_page
from fewest.paper.roster.foreign import SAVE_AGAIN
from fewest.paper.roster.grid import TOO_MANY_ROWS
from fewest.paper.roster.limits import ROWS

USE_UTF8 = "save the list as CSV UTF-8"

_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1e]")


class Decoded(NamedTuple):
    text: str
    notes: tuple[str, ...] = ()


def decode(data: bytes) -> Decoded:
    text, notes = _wide(data) or _narrow(data)
    # DOS ends a file with Ctrl-Z, and some programs pad one with zeros.
    text = text.rstrip("\x00\x1a").lstrip("\ufeff")
    if _CONTROLS.search(text):
        raise Unreadable(f"This is neither text nor an xlsx workbook. {SAVE_AGAIN}")
    return Decoded(text, notes)


def _wide(data: bytes) -> Decoded | None:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if encoding is None and 0 in data.rstrip(b"\0"):
        encoding = "UTF-16-LE" if data[1::2].count(0) > data[::2].count(0) else "UTF-16-BE"
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            # Any bytes pass for UTF-16, but only text has this much of ASCII in it.
            if 10 * len(text.encode("ascii", "ignore")) > len(text):
                return Decoded(text)
        return Decoded(data.decode("latin-1"))
    try:
        return Decoded(data.decode(encoding)) if encoding else None
    except UnicodeDecodeError:
        raise Unreadable(f"This {encoding} file is damaged or cut off; {USE_UTF8}.") from None


def _narrow(data: bytes) -> Decoded:
    with suppress(UnicodeDecodeError):
        return _mended(data.decode())
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    if sum(not line.isascii() for line in lines) > ROWS:
        raise Unreadable(TOO_MANY_ROWS)
    legacy = b"".join(line for line in lines if not _is_utf8(line))
    encoding = code_page(legacy)
    # Lines that were added to a UTF-8 file in another program can be in another encoding.
    mixed = encoding in LATIN
    text = "".join(
        line.decode("utf-8" if mixed and _is_utf8(line) else encoding, "replace") for line in lines
    )
    note = f"The text was read as {TITLES[encoding]}. If letters look wrong, {USE_UTF8}."
    return Decoded(text, (note,))


def _is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def _mended(text: str) -> Decoded:
    """A UTF-8 file that Excel opened as Windows-1252, and saved again, has ZoÃ« for Zoë."""
    with suppress(UnicodeError):
        mended = text.lstrip("\ufeff").encode("cp1252").decode()
        if re.search("[ÃÅÄ]", text):
            return Decoded(mended, ("Accents that another program had garbled were mended.",))
    return Decoded(text)
