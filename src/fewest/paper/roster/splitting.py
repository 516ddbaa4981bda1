"""Splits text into rows and cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from fewest.core.refusals import Unreadable
from fewest.paper.formulas import unguarded
from fewest.paper.roster.grid import Grid, most, tidy_rows
from fewest.paper.roster.header import ROWS_SEARCHED, find_header
from fewest.paper.roster.non_players import label_of, looks_like_a_title
from fewest.paper.roster.words import TEAM_KINDS, heading

# The sniffer knows only single ASCII characters, so control characters stand in for the others.
_STAND_INS = {"\x1c": "[，、]", "\x1d": " [-–—] ", "\x1e": r"(?<=\S) {2,}(?=\S)"}
_SEPARATORS = {
    "\t": "tabs",
    ";": "semicolons",
    ",": "commas",
    "\x1c": "commas",
    "|": "vertical bars",
    ":": "colons",
    "\x1d": "dashes",
    "\x1e": "runs of spaces",
    " ": "spaces",
}
_MARK = re.compile(f"[{''.join(_SEPARATORS).rstrip(' ')}]")


def split_text(text: str) -> Grid:
    lines = re.split("\r?\r?\n|[\r\x0b\x0c\x85\u2028\u2029]", text)
    notes = []
    if declared := re.fullmatch(r'"?sep=([^"])"?[,;\t ]*', lines[0], re.IGNORECASE):
        lines[0], separator = "", declared[1]
        notes.append("Line 1 names the separator, and is not a player.")
    else:
        separator = _sniff(_typical_line(lines))
    if separator in _STAND_INS:
        lines = [line and re.sub(_STAND_INS[separator], separator, line) for line in lines]
    elif not separator:
        lines = [line.rstrip(",;| ") for line in lines]
    rows = tidy_rows(_records(lines, separator or "\x1f"))
    if separator in _SEPARATORS:
        notes.append(f"The lines were split at {_SEPARATORS[separator]}.")
    is_typed = separator == "," and most(", " in lines[row.number - 1] for row in rows)
    return Grid(rows, notes, ", " if is_typed else separator)


def _sniff(line: str) -> str:
    """Returns the line's separator, or "" if it has none."""
    # Names hold spaces too, so only a header such as "name team" is split at them.
    kinds = [found.kind for word in line.split(" ") if (found := heading(word))]
    is_spaced = len(kinds) > line.count(" ") and not heading(line) and {*kinds} & {*TEAM_KINDS}
    sniffer = csv.Sniffer()
    sniffer.preferred = [mark for mark in _SEPARATORS if mark != " " or is_spaced]
    try:
        return sniffer.sniff(line, "".join(sniffer.preferred)).delimiter
    except csv.Error:
        return ""


def _typical_line(lines: Sequence[str]) -> str:
    """Returns the header, or else an ordinary line. Titles and totals would mislead the sniffer."""
    top = [_unquoted(line[:4000]) for line in islice(filter(str.strip, lines), 2 * ROWS_SEARCHED)]
    rows = tidy_rows(enumerate(map(_MARK.split, top)))
    if (at := find_header(rows)) is not None:
        body = top[rows[at].number :]
        line = body[0]
    else:
        whole = tidy_rows((row.number, [top[row.number]]) for row in rows)
        kept = [(top[row.number], looks_like_a_title(row)) for row in whole if not label_of(row)]
        # Each line votes for its set of marks. One with a date may be a title, and counts half.
        votes = Counter[frozenset[str]]()
        for line, is_title in kept:
            votes[frozenset(_MARK.findall(line))] += 1 if is_title else 2
        marks = max(reversed(votes), key=lambda marks: (votes[marks], bool(marks)), default=None)
        line = next((line for line, _ in kept if frozenset(_MARK.findall(line)) == marks), "")
        body = [line for line, is_title in kept if not is_title]
    # No name holds a tab or a semicolon, so even one of them shows that the list has columns.
    return line if _MARK.search(line) else next((x for x in body if re.search("[\t;]", x)), line)


def _unquoted(line: str) -> str:
    """Returns the line with its stand-ins, and without the marks that separate nothing."""
    for stand_in, pattern in _STAND_INS.items():
        line = re.sub(pattern, stand_in, line)
    line = re.sub(r'"[^"]*"', lambda quoted: _MARK.sub(" ", quoted[0]), line)
    return re.sub("[\"']", "", line).rstrip(": ")


def _records(lines: Sequence[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yields the cells of each record, with the number of the line on which it starts."""
    numbered = [(n, line) for n, line in enumerate(lines, 1) if line.strip(" \t,;")]
    # An unclosed quotation mark swallows the extra last line, and so gives itself away.
    fed = [*(line + "\n" for _, line in numbered), "end"]
    reader, at = csv.reader(fed, delimiter=delimiter, skipinitialspace=True), 0
    with suppress(csv.Error):
        for cells in reader:
            if at == len(numbered):
                return
            if reader.line_num > len(numbered):
                break
            yield numbered[at][0], [cell and unguarded(cell) for cell in cells]
            at = reader.line_num
    number, line = numbered[at]
    if '"' not in line:
        raise Unreadable(f"Line {number} is far too long. Put one person on each line.")
    raise Unreadable(f'Line {number} opens a quotation mark (") that never closes. Remove it.')
