"""Turns bytes into text."""

import codecs
import re

from fewest.core.refusals import Unreadable, quoted
from fewest.paper.roster.formats import SAVE_AGAIN, check_start

# A few accents cannot tell code pages apart: each one added here takes lists from Windows-1252.
DETECTED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")

# Python also has codecs that are no encoding of a file, such as punycode and unicode-escape.
_FOR_FILES = re.compile(r"utf-(8|16|32)|cp\d|iso8859|mac-|koi8|gb|big5|euc|shift_jis|tis|ascii")


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """Returns the text, and the name of the encoding that was given or detected."""
    import chardet

    check_start(data[:1024].decode("latin-1"))
    codec = _codec(
        encoding
        or chardet.detect(data, include_encodings=DETECTED, max_bytes=len(data) + 1)["encoding"]
        or "cp1252"
    )
    try:
        # Another code page may be read as Windows-1252, and the preview must still show it.
        text = data.decode(codec, "replace" if codec == "cp1252" else "strict")
    except UnicodeDecodeError:
        fix = "Choose another encoding." if encoding else "Save the list again as CSV UTF-8."
        raise Unreadable(f"This is not {codec} text, or is damaged or cut off. {fix}") from None
    # Some programs pad a file with zeros, and DOS ends one with Ctrl-Z.
    text = text.rstrip("\x00\x1a").lstrip("\ufeff")
    check_start(text[:1024])
    if re.search("[\x00-\x08\x0e-\x19\x1c-\x1e]", text):
        if encoding:
            raise Unreadable(f"This is not {codec} text. Choose another encoding.")
        raise Unreadable(f"This is neither text nor a workbook. {SAVE_AGAIN}")
    return text, codec


def _codec(name: str) -> str:
    try:
        codec = codecs.lookup(name).name
    except (LookupError, ValueError):
        codec = ""
    if not _FOR_FILES.match(codec):
        raise Unreadable(f"{quoted(name)} is not an encoding. Try utf-8, cp1250, cp1251 or gbk.")
    return codec
