"""The apostrophe that keeps a spreadsheet from running or rewriting a text cell of a CSV file."""

import re

# Text that is guarded already matches too, so that taking one apostrophe off always undoes this.
_AT_RISK = re.compile(
    r"""'*(?:
        [\t\r]
        | \s*[-=+@－＝＋＠]   # a formula
        | 0\d+\Z             # a code, which would lose its zero
        | \d+[-/]\d+\Z       # a score, which would become a date
    )""",
    re.VERBOSE,
)


def is_at_risk(text: str) -> bool:
    return bool(_AT_RISK.match(text))


def guarded(text: str) -> str:
    return f"'{text}" if is_at_risk(text) else text


def unguarded(text: str) -> str:
    """Undoes `guarded`, and the `="text"` that other programs write to the same end."""
    if wrapped := re.fullmatch(r'="([^"]*)"', text):
        return wrapped[1]
    return text.removeprefix("'") if is_at_risk(text) else text
