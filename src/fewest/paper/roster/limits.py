"""How large a class list may be. Each limit is met before the work that it bounds."""

ROSTER_BYTES = 2 * 2**20
UNPACKED_BYTES = 8 * 2**20
WORKBOOK_PARTS = 1_000
WORKBOOK_ELEMENTS = 200_000
"""Of XML. A cell is about two, and each takes time to parse, however few bytes it has."""

ROWS = 1_000
COLUMNS = 256
