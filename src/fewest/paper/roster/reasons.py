"""The reasons why a row of a class list is not a player, in words."""

from enum import StrEnum
from typing import NamedTuple

from fewest.core.messages import tr
from fewest.core.refusals import quoted


class Reason(StrEnum):
    """Each value is what a program is told, in every language."""

    TITLE = "is a title"
    HEADER = "is the header"
    SECTION = "names the team of those below it"
    HEADER_AGAIN = "repeats the header"
    OTHER_HEADER = "heads another table"
    REMARK = "is a remark"
    TOTAL = "is a total"
    FOOTER = "is a footer"
    NAMELESS = "has no name"
    TEST_ACCOUNT = "is a test account"
    LISTED_BEFORE = "is in an earlier table"
    UNTICKED = "was not ticked"


class Omission(NamedTuple):
    reason: str
    remark: str
    """A sentence to show beside the row."""
    note: str
    """A sentence that names the row."""


def omission(reason: Reason, row: str) -> Omission:
    """`row` is the row's label, such as "Line 3 ('Total')"."""
    match reason:
        case Reason.TITLE:
            words = tr("This is a title."), tr("{row} is a title, not a player.", row=row)
        case Reason.HEADER:
            words = tr("This is the header."), tr("{row} is the header, not a player.", row=row)
        case Reason.SECTION:
            words = (
                tr("This names the team of those below it."),
                tr("{row} names the team of those below it, so it is not a player.", row=row),
            )
        case Reason.HEADER_AGAIN:
            words = (
                tr("This repeats the header."),
                tr("{row} repeats the header, so it is not a player.", row=row),
            )
        case Reason.OTHER_HEADER:
            words = (
                tr("This heads another table."),
                tr("{row} heads another table, so it is not a player.", row=row),
            )
        case Reason.REMARK:
            words = (
                tr("This is a remark."),
                tr("{row} is a remark, so it is not a player.", row=row),
            )
        case Reason.TOTAL:
            words = tr("This is a total."), tr("{row} is a total, so it is not a player.", row=row)
        case Reason.FOOTER:
            words = (
                tr("This is a footer."),
                tr("{row} is a footer, so it is not a player.", row=row),
            )
        case Reason.NAMELESS:
            words = (
                tr("This has no name."),
                tr("{row} has no name, so it is not a player.", row=row),
            )
        case Reason.TEST_ACCOUNT:
            words = (
                tr("This is a test account."),
                tr("{row} is a test account, so it is not a player.", row=row),
            )
        case Reason.LISTED_BEFORE:
            words = (
                tr("This is in an earlier table."),
                tr("{row} is in an earlier table, so it is not a player.", row=row),
            )
        case Reason.UNTICKED:
            words = (
                tr("This was not ticked."),
                tr("{row} was not ticked, so it is not a player.", row=row),
            )
    return Omission(reason.value, *words)


def omission_by_role(role: str, row: str) -> Omission:
    role = quoted(role)
    return Omission(
        f"is marked {role}",
        tr("This is marked {role}.", role=role),
        tr("{row} is marked {role}, so it is not a player.", row=row, role=role),
    )
