"""Settles which columns hold the names and the teams: by choice, by heading or by content."""

from collections import Counter
from collections.abc import Sequence

from fewest.core.limits import NAME_CHARACTERS
from fewest.core.messages import all_of, tr, trn
from fewest.core.refusals import quoted
from fewest.paper.roster.layout import headed
from fewest.paper.roster.records import Ambiguous, Choices, Grid, Row
from fewest.paper.roster.words import WORDS, aside, is_data, is_unlike_a_name, key, kind_of, most

# The share of people whose value someone else has too: few share a last name, and most a team.
FEW_SHARE, MOST_SHARE = 1 / 3, 3 / 4
ENOUGH_TO_JUDGE = 4

_ADD_HEADER = {
    # Translators: name headings that are listed in paper/roster/words.toml.
    "line": tr("Add a first line with Name and Team, or with First name and Last name."),
    # Translators: name headings that are listed in paper/roster/words.toml.
    "row": tr("Add a first row with Name and Team, or with First name and Last name."),
}


class ColumnTraits:
    """What a column holds. Its first values are enough to tell their kind."""

    def __init__(self, index: int, values: Sequence[str]) -> None:
        some, counts = values[:30], Counter(map(str.casefold, values))
        self.index, self.size, self.is_constant = index, len(values), len(counts) == 1
        self.sharing = sum(count for count in counts.values() if count > 1) / len(values)
        self.is_text = not most(map(is_data, some)) and not {*map(key, some)} <= WORDS["answers"]
        self.is_wordy = self.is_text and not most(map(is_unlike_a_name, some))
        self.is_small_numbers = all(value.isdecimal() and len(value) < 3 for value in some)
        self.is_spaced = most(" " in value for value in some)
        self.is_in_capitals = most(map(str.isupper, some))


def choose_columns(grid: Grid, choices: Choices) -> None:
    header = grid.header
    body = [row for row in grid.body if row.cells != header.cells and row not in grid.sections]
    body = [row for row in body if not aside(row.filled[0])] or body
    teams = headed(header, body, "team", "group")
    if choices.team_column is not None:
        teams = [choices.team_column - 1] if choices.team_column else []
    # A column of names that is empty must not be replaced by a guess.
    grid.names = _headed_names(header, body) or _headed_names(header, [header])
    _check_header(grid, body)
    if body and not grid.names:
        needs_team = choices.team_column is None and not teams
        guessed = _guess_columns(grid, body, teams, needs_team)
        teams += guessed if needs_team else []
    if choices.name_columns:
        grid.names, grid.doubts = [number - 1 for number in dict.fromkeys(choices.name_columns)], []
    for c in teams:
        is_meant = choices.team_column or kind_of(header[c]) == "team"
        if not is_meant and any(len(row[c]) > NAME_CHARACTERS for row in body):
            grid.notes.append(
                tr("Column {number} has values that are too long for a team's name.", number=c + 1)
            )
        elif choices.team_column or c not in grid.names:
            grid.team, grid.sections = c, {}
            return


def _headed_names(header: Row, body: Sequence[Row]) -> list[int]:
    """Returns the columns that make up a name, in the order in which they join."""
    parts = {
        kind: headed(header, body, kind)[:1]
        for kind in ("first", "before_last", "last", "after_last")
    }
    whole = headed(header, body, "name", "nickname")[:1]
    if not (given := parts["first"] + parts["last"]):
        return whole
    if len(given) == 1 and whole and kind_of(header[whole[0]]) == "name":
        if most(" " in r[whole[0]] and key(r[given[0]]) in key(r[whole[0]]) for r in body):
            return whole
        # Beside "Vorname", "Name" is the last name; beside "Apellidos", "Nombre" is the first.
        parts["last" if parts["first"] else "first"] = whole
    return [column for part in parts.values() for column in part]


def _check_header(grid: Grid, body: Sequence[Row]) -> None:
    header, width = grid.header, len(grid.header.cells)
    for column in grid.names:
        twins = [c for c in range(width) if key(header[c]) == key(header[column])]
        if any(row[c] not in ("", row[column]) for c in twins for row in body):
            numbers = all_of(c + 1 for c in twins)
            cause = tr(
                "{row} has {heading} over columns {numbers}.",
                row=header.label,
                heading=quoted(header[column]),
                numbers=numbers,
            )
            fix = tr("Put all the names in one column.")
            grid.doubts.append(Ambiguous(cause, fix, "name_columns"))
    # A comma or a space within a name moves the rest of its row to the right.
    if grid.separator == " ":
        fix = tr("Put quotation marks round a name that holds a space, or head every column.")
    else:
        fix = tr("Put quotation marks round a name that holds a comma, or head every column.")
    for row in body:
        if grid.separator in (",", ", ", " ") and width and any(row.cells[width:]):
            cause = trn(
                "{row} has {count} cell, but the header has {width}.",
                "{row} has {count} cells, but the header has {width}.",
                len(row.cells),
                row=row.label,
                width=width,
            )
            grid.doubts.append(Ambiguous(cause, fix, "name_columns", "team_column"))


def _guess_columns(grid: Grid, body: list[Row], taken: list[int], needs_team: bool) -> list[int]:
    """Finds the names where no heading does, and returns the columns that could hold teams."""
    width = max(len(row.cells) for row in body)
    held = [ColumnTraits(c, v) for c in range(width) if (v := [row[c] for row in body if row[c]])]
    free = [c for c in held if c.index not in taken and not kind_of(grid.header[c.index])] or held
    texts = [c for c in free if c.is_text]
    wordy = [c for c in texts if c.is_wordy]
    names = [c for c in wordy if c.sharing < MOST_SHARE]
    names = names or [min(wordy or texts or free, key=lambda c: c.sharing)]
    first, last = names[0], names[-1]
    teams = [c for c in texts if c.size < 2 * ENOUGH_TO_JUDGE or c.sharing > FEW_SHARE]
    teams += [c for c in free[free.index(first) :] if c.is_small_numbers and c.sharing > FEW_SHARE]
    teams = sorted((c for c in teams if c not in names), key=lambda c: c.is_constant)
    is_last_first = grid.separator == ", " and len(held) == 2

    top, doubt = body[0].label, None
    if not texts:
        doubt = tr(
            "{row} has no heading for names above it, and no column seems to hold names.", row=top
        )
    if needs_team and not teams and len(names) > 1:
        # The last column is the team if it repeats, or if the name is complete without it.
        is_short, is_complete = len(body) < ENOUGH_TO_JUDGE, len(names) > 2 or first.is_spaced
        repeats = last.sharing > FEW_SHARE or 2 * last.size < first.size
        is_plain = is_short and len(names) == 2 and not (last.is_spaced or is_last_first)
        if repeats or (is_complete and (is_short or not is_last_first)):
            teams = [names.pop()]
            if not (is_complete and (repeats or is_plain)):
                doubt = tr(
                    "{row} has no heading for names above it, and column {number} could hold "
                    "teams, or names.",
                    row=top,
                    number=last.index + 1,
                )
    # A last name that is shared, or is also a colour, may have been taken for the team.
    team_follows = not first.is_spaced and any(c.index == first.index + 1 for c in teams)
    skips_a_part = team_follows and (len(names) > 1 or len(wordy) > 2 or len(teams) > len(body))
    are_two_people = len(names) == 2 and all(c.is_spaced for c in names) and not is_last_first
    if len(names) > 2 or are_two_people or skips_a_part:
        doubt = trn(
            "{row} has no heading for names above it, and {count} column could hold the names.",
            "{row} has no heading for names above it, and {count} columns could hold the names.",
            len(texts),
            row=top,
        )
    if doubt:
        grid.doubts.append(
            Ambiguous(doubt, _ADD_HEADER[body[0].unit], "name_columns", "team_column")
        )
    grid.names = [c.index for c in names[:2]]
    if is_last_first or (first.is_in_capitals and not names[-1].is_in_capitals):
        grid.names.reverse()
    return [c.index for c in teams]


def describe_columns(grid: Grid) -> list[str]:
    """Says how the columns were read, so that a wrong guess can be seen and put right."""

    def listed(columns: Sequence[int]) -> str:
        labels = [quoted(grid.header[c], 60) if grid.header[c] else str(c + 1) for c in columns]
        if (more := len(labels) - 8) > 0:
            labels[8:] = [trn("{count} more", "{count} more", more)]
        return all_of(labels)

    filled = {c for row in grid.body for c, cell in enumerate(row.cells) if cell}
    notes: list[str] = []
    if not grid.header.cells:
        notes.append(tr("{row} was not taken for a header.", row=grid.body[0].label))
    if len(filled) > 1 or grid.header.cells:
        notes.append(
            trn(
                "Names come from column {columns}.",
                "Names come from columns {columns}, joined in that order.",
                len(grid.names),
                columns=listed(grid.names),
            )
        )
    if grid.team is not None:
        notes.append(tr("Teams come from column {column}.", column=listed([grid.team])))
    if unused := sorted(filled - {*grid.names, grid.team}):
        notes.append(
            trn(
                "Nothing was taken from column {columns}.",
                "Nothing was taken from columns {columns}.",
                len(unused),
                columns=listed(unused),
            )
        )
    return notes
