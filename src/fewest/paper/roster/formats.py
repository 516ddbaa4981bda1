"""Refuses the files that people mistake for a class list, and says what to do instead."""

import re
from collections.abc import Collection

from fewest.core.refusals import Unreadable

SAVE_AGAIN = "Save it as xlsx or CSV, or copy the names and paste them."
PASSWORD = "The file is protected by a password. Save a copy without one, or paste the names."

_COPY_OUT = "Copy the names out of it and paste them, one to a line."
_ARCHIVE = "This is an archive. Unpack it, and choose the class list in it."
_BY_START = {
    r"\s*%PDF-": f"This is a PDF. {_COPY_OUT}",
    r"\{\\rtf": f"This is an RTF document. {_COPY_OUT}",
    r"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP|\x00...ftyp(hei|mif|avif)": (
        "This is a picture. Type or paste the names, one to a line."
    ),
    r"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": _ARCHIVE,
    r"(?i)\s*(<(\?xml|!doctype|(html|head|meta|body|style|table)\b)|MIME-Version:)": (
        f"This is a web page or XML, whatever its name says. Open it in a spreadsheet. {SAVE_AGAIN}"
    ),
    r'\s*(\[\s*[{\["]|\{\s*")': "This is JSON. Use CSV or xlsx, or paste the names, one to a line.",
    r"(?i)\s*BEGIN:VCARD": "This is a file of contact cards. Export the contacts as CSV.",
}
_BY_PART = {
    "xl/workbook.bin": f"This is a binary Excel workbook (xlsb). {SAVE_AGAIN}",
    "Index/Document.iwa": f"This is an Apple Numbers or Pages file. Export it. {SAVE_AGAIN}",
    "Index.zip": f"This is an Apple Numbers or Pages file. Export it. {SAVE_AGAIN}",
    "word/document.xml": f"This is a Word document. {_COPY_OUT}",
    "ppt/presentation.xml": f"This is a PowerPoint file. {_COPY_OUT}",
}


def check_start(text: str) -> None:
    """Refuses a file that starts as another format does. Give bytes decoded as Latin-1."""
    for start, refusal in _BY_START.items():
        if re.match(start, text, re.DOTALL):
            raise Unreadable(refusal)


def check_parts(names: Collection[str]) -> None:
    """Refuses a zip file that is not a workbook."""
    for part, refusal in _BY_PART.items():
        if part in names:
            raise Unreadable(refusal)
    if "[Content_Types].xml" not in names and "content.xml" not in names:
        raise Unreadable(_ARCHIVE)
