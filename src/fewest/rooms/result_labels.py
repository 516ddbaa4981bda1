"""What a workbook shows for the ids in the results. In English, each label is the id itself."""

from fewest.core.messages import trc
from fewest.paper.sheets import Sheet


def _by_id(*labels: str) -> dict[object, str]:
    return {str(label): label for label in labels}


_TITLES = _by_id(
    trc("name of a sheet", "standings"),
    trc("name of a sheet", "matches"),
    trc("name of a sheet", "teams"),
    trc("name of a sheet", "members"),
    trc("name of a sheet", "log"),
)
_HEADINGS = _by_id(
    trc("heading in the results", "place"),
    trc("heading in the results", "name"),
    trc("heading in the results", "team"),
    trc("heading in the results", "points"),
    trc("heading in the results", "won"),
    trc("heading in the results", "drawn"),
    trc("heading in the results", "lost"),
    trc("heading in the results", "byes"),
    trc("heading in the results", "buchholz"),
    trc("heading in the results", "berger"),
    trc("heading in the results", "margin"),
    trc("heading in the results", "status"),
    trc("heading in the results", "members"),
    trc("heading in the results", "moves"),
    trc("heading in the results", "tries"),
    trc("heading in the results", "steps"),
    trc("heading in the results", "perfect"),
    trc("heading in the results", "round"),
    trc("heading in the results", "table"),
    trc("heading in the results", "score"),
    trc("heading in the results", "note"),
    trc("heading in the results", "through"),
    trc("heading in the results", "players"),
    trc("heading in the results", "mean"),
    trc("heading in the results", "time"),
    trc("heading in the results", "deed"),
    trc("heading in the results", "names"),
    trc("heading in the results", "detail"),
)
_OUTCOMES = _by_id(
    trc("cell in the results", "withdrawn"),
    trc("cell in the results", "disqualified"),
    trc("cell in the results", "removed"),
    trc("cell in the results", "banned"),
    trc("cell in the results", "waiting"),
    trc("cell in the results", "solved"),
    trc("cell in the results", "not solved"),
    trc("cell in the results", "not started"),
    trc("cell in the results", "not played"),
    trc("cell in the results", "bye"),
    trc("cell in the results", "forfeit"),
    trc("cell in the results", "entered by host"),
    trc("cell in the results", "won"),
    trc("cell in the results", "better seed"),
)
_DEEDS = _by_id(
    trc("deed in the log", "admit"),
    trc("deed in the log", "withdraw"),
    trc("deed in the log", "leave"),
    trc("deed in the log", "remove"),
    trc("deed in the log", "ban"),
    trc("deed in the log", "restore"),
    trc("deed in the log", "warn"),
    trc("deed in the log", "disqualify"),
    trc("deed in the log", "release"),
    trc("deed in the log", "allow"),
    trc("deed in the log", "deny"),
    trc("deed in the log", "rename"),
    trc("deed in the log", "teams"),
    trc("deed in the log", "begin"),
    trc("deed in the log", "end"),
    trc("deed in the log", "result"),
    trc("deed in the log", "correct"),
    trc("deed in the log", "no-show"),
    trc("deed in the log", "replay"),
    trc("deed in the log", "prize handed"),
    trc("deed in the log", "prize open"),
    trc("deed in the log", "prize cancelled"),
    trc("deed in the log", "new host link"),
)
_CELLS = {"status": _OUTCOMES, "note": _OUTCOMES, "through": _OUTCOMES, "deed": _DEEDS}
"""The columns that hold ids. The others may hold what people have typed."""


def labelled(sheet: Sheet) -> Sheet:
    labels = [_CELLS.get(column, {}) for column in sheet.columns]
    rows = [
        [known.get(cell, cell) for known, cell in zip(labels, row, strict=True)]
        for row in sheet.rows
    ]
    return Sheet(_TITLES[sheet.title], [_HEADINGS[column] for column in sheet.columns], rows)
