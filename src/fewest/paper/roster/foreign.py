"""Files that people mistake for a class list, known by their bytes and refused with the way out."""

import re
from collections.abc import Collection

from fewest.core.refusals import Unreadable

SAVE_AGAIN = "Save it as xlsx or CSV, or copy the names and paste them."
COPY_OUT = "Copy the names out of it and paste them, one to a line."
PASSWORD = "The file is protected by a password. Save a copy without one, or paste the names."

_OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_PICTURE = "This is a picture. Type or paste the names, one to a line."
_ARCHIVE = "This is an archive. Unpack it, and choose the class list in it."
_BY_START = {
    rb"\s*%PDF-": f"This is a PDF. {COPY_OUT}",
    rb"\{\\rtf": f"This is an RTF document. {COPY_OUT}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*": _PICTURE,
    rb"RIFF....WEBP|\x00...ftyp(?:hei|mif|avif)": _PICTURE,
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": _ARCHIVE,
}
_BY_PART = {
    "xl/workbook.bin": f"This is a binary Excel workbook (xlsb). {SAVE_AGAIN}",
    "Index/Document.iwa": f"This is an Apple Numbers or Pages file. Export it. {SAVE_AGAIN}",
    "Index.zip": f"This is an Apple Numbers or Pages file. Export it. {SAVE_AGAIN}",
    "content.xml": f"This is an OpenDocument file, such as ods. {SAVE_AGAIN}",
    "word/document.xml": f"This is a Word document. {COPY_OUT}",
    "ppt/presentation.xml": f"This is a PowerPoint file. {COPY_OUT}",
}
_BY_TEXT = {
    r"<(?:\?xml|!doctype|(?:html|head|meta|body|style|table)\b)|MIME-Version:": (
        f"This is a web page or XML, whatever its name says. Open it in a spreadsheet. {SAVE_AGAIN}"
    ),
    r'\[\s*[{\["]|\{\s*"': "This is JSON. Use CSV or xlsx, or paste the names, one to a line.",
    r"BEGIN:VCARD": "This is a file of contact cards. Export the contacts as CSV.",
}


def check_bytes(data: bytes) -> None:
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise Unreadable(PASSWORD)
        raise Unreadable(f"This is an old Office file, such as xls. {SAVE_AGAIN}")
    for start, refusal in _BY_START.items():
        if re.match(start, data, re.DOTALL):
            raise Unreadable(refusal)


def check_parts(names: Collection[str]) -> None:
    """Refuses a zip file that is not an xlsx workbook."""
    for part, refusal in _BY_PART.items():
        if part in names:
            raise Unreadable(refusal)
    if "[Content_Types].xml" not in names:
        raise Unreadable(_ARCHIVE)


def check_text(text: str) -> None:
    for start, refusal in _BY_TEXT.items():
        if re.match(start, text.lstrip(), re.IGNORECASE):
            raise Unreadable(refusal)
