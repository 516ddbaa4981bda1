"""Decodes a text file, and splits it into rows and cells."""

import codecs
import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from statistics import multimode

from fewest.core.messages import joined, tr
from fewest.core.refusals import Unreadable, quoted
from fewest.paper.formulas import unguarded
from fewest.paper.roster.layout import ROWS_SEARCHED, find_header
from fewest.paper.roster.records import Grid, filled_rows
from fewest.paper.roster.words import aside, is_a_title, kind_of, most

# A few accents cannot tell code pages apart: each one added here takes lists from Windows-1252.
_DETECTED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# Python also has codecs that are no encoding of a file, such as punycode and unicode-escape.
_FOR_FILES = re.compile(r"utf-(8|16|32)|cp\d|iso8859|mac-|koi8|gb|big5|euc|shift_jis|tis|ascii")
_OTHER_FORMATS = {
    tr("This is a PDF."): r"\s*%PDF-",
    tr("This is a web page or XML."): r"(?i)\s*(<[?!a-z]|MIME-Version:)",
    tr("This is RTF, JSON or contact cards."): r'\s*(\{\\rtf|\[\s*[{\["]|\{\s*"|BEGIN:VCARD)',
    tr("This is neither text nor a workbook."): "(?s).*[\x00-\x08\x0e-\x1a\x1c-\x1e]",
}

# The sniffer knows only single ASCII characters, so control characters stand in for the others.
_STAND_INS = {"\x1c": "[，、]", "\x1d": " [-–—] ", "\x1e": r"(?<=\S) {2,}(?=\S)"}
_SEPARATORS = {
    "\t": tr("The lines were split at tabs."),
    ";": tr("The lines were split at semicolons."),
    ",": tr("The lines were split at commas."),
    "\x1c": tr("The lines were split at commas."),
    "|": tr("The lines were split at vertical bars."),
    "\x1d": tr("The lines were split at dashes."),
    ":": tr("The lines were split at colons."),
    "\x1e": tr("The lines were split at runs of spaces."),
}
_MARK = re.compile(f"[{''.join(_SEPARATORS)}]")


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """Returns the text, and the name of the encoding that was given or detected."""
    import chardet

    detected = chardet.detect(data, include_encodings=_DETECTED, max_bytes=len(data) + 1)
    name, codec = encoding or detected["encoding"] or "cp1252", ""
    with suppress(LookupError, ValueError):
        codec = codecs.lookup(name).name
    if not _FOR_FILES.match(codec):
        raise Unreadable(
            tr("{name} is not an encoding. Try utf-8, cp1250, cp1251 or gbk.", name=quoted(name))
        )
    fix = (
        tr("Choose another encoding.")
        if encoding
        else tr("Save it as xlsx or CSV, or paste the names.")
    )
    try:
        # Another code page may be read as Windows-1252, and the preview must still show it.
        text = data.decode(codec, "replace" if codec == "cp1252" else "strict")
    except UnicodeDecodeError:
        cause = tr("This is not {encoding} text, or is damaged or cut off.", encoding=codec)
        raise Unreadable(joined([cause, fix])) from None
    # Some programs pad a file with zeros, and DOS ends one with Ctrl-Z.
    text = text.rstrip("\x00\x1a").lstrip("\ufeff")
    for kind, start in _OTHER_FORMATS.items():
        if re.match(start, text):
            raise Unreadable(joined([kind, fix]))
    return text, codec


def split_text(text: str) -> Grid:
    lines = re.split("\r?\r?\n|[\r\x0b\x0c\x85\u2028\u2029]", text)
    notes: list[str] = []
    if declared := re.fullmatch(r'"?sep=([^"])"?[,;\t ]*', lines[0], re.IGNORECASE):
        lines[0], separator = "", declared[1]
        notes.append(tr("Line 1 names the separator, and is not a player."))
    else:
        separator = _sniff(lines)
    if separator in _STAND_INS:
        lines = [line and re.sub(_STAND_INS[separator], separator, line) for line in lines]
    if separator == " ":
        notes.append(tr("The lines were split at spaces."))
    elif separator:
        unusual = tr("The lines were split at {mark}.", mark=repr(separator))
        notes.append(_SEPARATORS.get(separator, unusual))
    else:
        lines = [line.rstrip(",| ") for line in lines]
    rows = filled_rows(_records(lines, separator or "\x1f"))
    is_typed = separator == "," and most(", " in lines[row.number - 1] for row in rows)
    return Grid(rows, notes, ", " if is_typed else separator)


def _sniff(lines: Sequence[str]) -> str:
    """Offers the sniffer the marks of the header or of most lines, as titles would mislead it."""
    top = [_outline(line) for line in islice(filter(str.strip, lines), 2 * ROWS_SEARCHED)]
    header = find_header(filled_rows((at, _MARK.split(line)[:99]) for at, line in enumerate(top)))
    marks = [frozenset(_MARK.findall(line)) for line in top]
    # A line that may be a title or a total has one vote, and any other line has two.
    whole = filled_rows((at, [line]) for at, line in enumerate(top))
    plain = [marks[row.number] for row in whole if not (is_a_title(row) or aside(row[0]))]
    typical = [marks[header.number]] if header else multimode(marks + plain)
    # No name holds a tab or a semicolon, so even one of them shows that the list has columns.
    allowed = "".join(frozenset().union(*typical)) or "\t;"
    sniffer = csv.Sniffer()
    sniffer.preferred = [*_SEPARATORS]
    with suppress(csv.Error):
        return sniffer.sniff("".join(top), allowed).delimiter
    # Names hold spaces too, so only a header such as "name team" is split at them.
    spaced = [{*map(kind_of, line.split(" ")[:99])} for line in top if not kind_of(line)]
    known = [kinds for kinds in spaced if None not in kinds and kinds & {"name", "last"}]
    return " " if any(kinds & {"team", "group"} for kinds in known) else ""


def _outline(line: str) -> str:
    """Returns the line with its stand-ins, and without the marks that separate nothing."""
    line = re.sub(r'"[^"]*"', lambda quote: _MARK.sub(" ", quote[0]), line[:4000])
    for stand_in, pattern in _STAND_INS.items():
        line = re.sub(pattern, stand_in, line)
    return re.sub("[\"']", "", line).rstrip(": ")


def _records(lines: Sequence[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yields the cells of each record, with the number of the line on which it starts."""
    numbered = [(n, line + "\n") for n, line in enumerate(lines, 1) if line.strip(" \t,;")]
    # An unclosed quotation mark swallows the extra last line, and so gives itself away.
    fed = [*(line for _, line in numbered), "end"]
    reader, at = csv.reader(fed, delimiter=delimiter, skipinitialspace=True), 0
    with suppress(csv.Error):
        for cells in reader:
            if reader.line_num == len(fed):
                break
            yield numbered[at][0], [unguarded(c) if c[:1] in ("'", "=") else c for c in cells]
            at = reader.line_num
    if at < len(numbered):
        number, line = numbered[at]
        if '"' in line:
            cause = tr(
                "Line {number} opens a quotation mark that never closes.", number=str(number)
            )
        else:
            cause = tr("Line {number} is far too long.", number=str(number))
        raise Unreadable(joined([cause, tr("Remove it, and put one person on each line.")]))
