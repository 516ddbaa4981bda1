"""Splits text into rows and cells, at whichever separator the text uses."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from fewest.core.refusals import Unreadable
from fewest.paper.formulas import unguarded
from fewest.paper.roster.asides import aside, count_titles
from fewest.paper.roster.grid import TOO_MANY_ROWS, Grid, Row, most, row_of
from fewest.paper.roster.header import ROWS_SEARCHED, find_header, known_headings
from fewest.paper.roster.limits import ROWS

SAMPLE_CHARACTERS = 20_000
SEPARATORS = {
    "\t": "tabs",
    ";": "semicolons",
    ",": "commas",
    "，": "commas",
    "、": "commas",
    "|": "vertical bars",
    ":": "colons",
    " - ": "dashes",
    "  ": "runs of spaces",
    " ": "spaces",
}

_UNIT = "\x1f"
_GAPS = {" - ": r" [-–—] ", "  ": r"(?<=\S) {2,}"}
_LINE_ENDS = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
_END = "\x1e"


def read_lines(text: str, notes: Sequence[str]) -> Grid:
    lines = _LINE_ENDS.split(re.sub("\r{2,}(?!\n)", lambda run: "\n" * len(run[0]), text))
    if sum(1 for line in lines if line.strip(' \t,;"')) > ROWS:
        raise Unreadable(TOO_MANY_ROWS)
    if declared := _DECLARED.fullmatch(lines[0]):
        lines[0], separator = "", declared[1]
        notes = [*notes, "Line 1 names the separator, and is not a player."]
    else:
        separator = _separator(lines)
    rows = list(islice(_rows(lines, separator), ROWS + 1))
    if len(rows) > ROWS:
        raise Unreadable(TOO_MANY_ROWS)
    if separator in SEPARATORS:
        notes = [*notes, f"The lines were split at {SEPARATORS[separator]}."]
    if separator == "," and most(", " in lines[row.number - 1] for row in rows):
        separator = ", "
    return Grid(rows, notes, separator)


def split_again(grid: Grid) -> Grid:
    """Excel leaves a CSV file in a single column when it expects another separator."""
    lines = [row[0] for row in grid.rows]
    if not lines or any(len(row.cells) > 1 or "\n" in row[0] for row in grid.rows):
        return grid
    separator = _separator(lines)
    rows = _sample_rows(lines, separator) if separator in (",", ";", "\t") else []
    if len(rows) != len(lines) or find_header(rows) is None:
        return grid
    rows = [replace(new, number=old.number) for new, old in zip(rows, grid.rows, strict=True)]
    return Grid(rows, [*grid.notes, f"Its cells were split at {SEPARATORS[separator]}."], separator)


def _rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    if separator in _GAPS:
        lines = [re.sub(_GAPS[separator], _UNIT, line) for line in lines]
    delimiter = separator if len(separator) == 1 else _UNIT
    numbered = [(number, line) for number, line in enumerate(lines, 1) if line]
    # The reader takes all that follows an unclosed quotation mark as one cell, with this end mark.
    fed = [*(line + "\n" for _, line in numbered), _END]
    reader, at = csv.reader(fed, delimiter=delimiter, skipinitialspace=True), 0
    with suppress(csv.Error):
        for cells in reader:
            if at == len(numbered):
                return
            if reader.line_num > len(numbered):
                break
            texts = ((column, unguarded(cell)) for column, cell in enumerate(cells) if cell)
            if row := row_of(numbered[at][0], texts):
                yield replace(row, width=len(cells))
            at = reader.line_num
    number, line = numbered[at]
    if '"' not in line:
        raise Unreadable(f"Line {number} is far too long. Put one person on each line.")
    raise Unreadable(f'Line {number} opens a quotation mark (") that never closes. Remove it.')


def _separator(lines: Sequence[str]) -> str:
    """The one that brings out a header, or else that splits most lines; "" if there is none."""
    sample = [line[:SAMPLE_CHARACTERS] for line in islice(filter(None, lines), 2 * ROWS_SEARCHED)]
    best = max((*SEPARATORS, ""), key=lambda tried: _fit(_sample_rows(sample, tried), tried))
    # One name to a line may still end each line as a table would.
    endings = (end for end in ",;|" if most(line.rstrip().endswith(end) for line in sample))
    return best or next(endings, "")


def _sample_rows(sample: Sequence[str], separator: str) -> list[Row]:
    rows: list[Row] = []
    with suppress(Unreadable):  # the sample may end inside a quoted cell
        rows.extend(_rows(sample, separator))
    return rows


def _fit(rows: Sequence[Row], separator: str) -> tuple[int, float]:
    """How many headings the separator brings out, and how much of the list it splits."""
    if not rows:
        return 0, 0
    header = find_header(rows)
    headings = {} if header is None else known_headings(rows[header])
    top = count_titles(rows) if header is None else header
    body = [row for row in rows[top:] if not aside(row)] or rows
    if not separator:
        return len(headings), 0.5
    is_split = [len(row.cells) > 1 for row in body]
    if separator == " ":
        # Names hold spaces too, so only a header such as "name team" can ask for these.
        has_team = any(heading.kind == "team" for heading in headings.values())
        return (len(headings) if has_team and len(headings) == len(body[0].cells) else 0), 0
    share = sum(is_split) / len(body)
    if separator in "\t;":
        # No name holds these, so a single one beats no separator, and many beat the commas.
        return len(headings), share and (1 + share if separator == "\t" or share >= 0.5 else 0.6)
    if header is not None and len(rows[header].cells) == 1:
        return len(headings), 0
    return len(headings), share
