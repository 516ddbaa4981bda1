"""The apostrophe that keeps a spreadsheet from running or rewriting a text cell of a CSV file."""

import re

_FORMULA = re.compile(r"[\t\r]|\s*[-=+@－＝＋＠]")
_SHOWN_UNCHANGED = re.compile(r"0|[1-9][0-9]{0,10}")
_MONTH = """(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?
    |sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"""
_CONVERTED = re.compile(
    rf"""
        [($€£¥.,\s]* \d [-\d\s.,:/%)$€£¥]*           # 0395, 1.10, 50%, 2-1, 1/2/3, 12:30
        | (?:\d[\d.,]*|[.,]\d+) e [-+]?\d+           # 7E1
        | \d[\d:.]* (?:\s?[ap]m|\s[ap])              # 9 am
        | \d+ [-/.\s]* {_MONTH} [-/.,\s\d]*          # 1 May
        | {_MONTH} [-/.\s]* \d [-/.,\s\d]*           # May 1, SEPT2
        | true | false
        | \#(?:n/a|name\?|(?:div/0|null|num|ref|value)!)
    """,
    re.VERBOSE | re.IGNORECASE,
)


def is_at_risk(text: str) -> bool:
    """Whether a spreadsheet would take the text for a formula, or show another value for it."""
    # Text that is guarded already counts too, so that taking one apostrophe off undoes `guarded`.
    bare = text.lstrip("'")
    if _FORMULA.match(bare):
        return True
    return bool(_CONVERTED.fullmatch(bare.strip())) and not _SHOWN_UNCHANGED.fullmatch(bare.strip())


def guarded(text: str) -> str:
    return f"'{text}" if is_at_risk(text) else text


def unguarded(text: str) -> str:
    """Undo `guarded`, and the `="text"` that other programs write to the same end."""
    if wrapped := re.fullmatch(r'="([^"]*)"', text):
        return wrapped[1]
    return text.removeprefix("'") if is_at_risk(text) else text
