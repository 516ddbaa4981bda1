"""How large a class list may be. Each limit is met before the work that it bounds."""

ROSTER_BYTES = 2 * 2**20
UNPACKED_BYTES = 8 * 2**20
WORKBOOK_PARTS = 1_000
ROWS = 1_000
COLUMNS = 256
