"""Opens a workbook's zip file, counting the bytes that come out rather than those declared."""

import io
import zipfile

from fewest.core.refusals import Unreadable
from fewest.paper.roster import foreign
from fewest.paper.roster.limits import UNPACKED_BYTES, WORKBOOK_ELEMENTS, WORKBOOK_PARTS

_ENCRYPTED = 0x1
_COPY_THE_LIST = "Copy the list into a new workbook, or paste the names."
# Excel's "Strict Open XML" differs from the usual kind in little but these, which openpyxl needs.
_STRICT = {
    b"purl.oclc.org/ooxml/spreadsheetml/": b"schemas.openxmlformats.org/spreadsheetml/2006/",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
}


def unpacked(data: bytes) -> io.BytesIO:
    """The same workbook without compression, so that nothing in it can grow any further."""
    file, room, elements = io.BytesIO(), UNPACKED_BYTES, 0
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(file, "w") as plain:
        parts = {part.filename.replace("\\", "/"): part for part in packed.infolist()}
        foreign.check_parts(parts)
        if len(parts) > WORKBOOK_PARTS:
            raise Unreadable(f"The workbook has over {WORKBOOK_PARTS:,} parts. {_COPY_THE_LIST}")
        for name, part in parts.items():
            if part.flag_bits & _ENCRYPTED:
                raise Unreadable(foreign.PASSWORD)
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("Only deflate can be unpacked a little at a time.")
            with packed.open(part) as source:
                content = source.read(room + 1)
            room -= len(content)
            if room < 0:
                raise Unreadable(
                    f"Unpacked, the workbook is over the limit of {UNPACKED_BYTES // 2**20} MB. "
                    + _COPY_THE_LIST
                )
            elements += content.count(b"<") - content.count(b"</")
            if elements > WORKBOOK_ELEMENTS:
                raise Unreadable(
                    f"The workbook has too many cells: the limit is {WORKBOOK_ELEMENTS:,} XML "
                    f"elements. {_COPY_THE_LIST}"
                )
            for strict, usual in _STRICT.items():
                content = content.replace(strict, usual)
            plain.writestr(name, content)
    return file
