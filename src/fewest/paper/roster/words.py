"""Says what a cell or a row is, by the words of `words.toml`."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from fewest.core.limits import NAME_CHARACTERS
from fewest.paper.roster.reasons import Reason
from fewest.paper.roster.records import Row

LONGEST_PHRASE = 100

_DATA = re.compile(r"\S+@\S+\.\w+|https?:\S+|[\d\W_]+|\S*\d{3}\S*|\d\d?[ -]\w+[ -]\d{2,4}")
_DIVIDER = re.compile(r"[-=_*+~:|—─ ]{3,}|```\w*")
_CLASS_DATE_OR_CHAPTER = re.compile(r"^\d\d?[A-Za-z]$|\b(20\d\d|\d\d?[./]\d\d?[./]\d\d)\b|^\d\. ")


def most(facts: Iterable[object]) -> bool:
    """Whether more than half of the facts are true."""
    return sum(1 if fact else -1 for fact in facts) > 0


def words_of(text: str) -> list[str]:
    """The first words of the text, in lower case and without accents."""
    plain = unicodedata.normalize("NFKD", text[:LONGEST_PHRASE].casefold().replace("ı", "i"))
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", plain))


def key(text: str) -> str:
    return "".join(words_of(text))


_LISTS = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
KINDS = {key(w): kind for kind, listed in _LISTS.pop("headings").items() for w in listed.split(",")}
WORDS = {name: frozenset(map(key, listed.split(","))) for name, listed in _LISTS.items()}


def heading(cell: str) -> str | None:
    """Returns the key of `KINDS` that a cell such as "Pupil's surname (legal)" stands for."""
    if not cell:
        return None
    before_brackets = re.sub(r"(?<=.)[(\[].*", "", cell[:LONGEST_PHRASE])
    words = words_of(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", before_brackets))
    bare = [word for word in words if word not in WORDS["fillers"]]
    return next((found for found in ("".join(words), "".join(bare)) if found in KINDS), None)


def kind_of(cell: str) -> str | None:
    """Returns the kind of heading that the cell is, such as "first" or "team"."""
    return KINDS.get(heading(cell) or "")


def is_data(cell: str) -> bool:
    """Whether the cell is a number, an id, a date or an address."""
    return bool(_DATA.fullmatch(cell[:LONGEST_PHRASE]))


def starts_with_team(cell: str) -> bool:
    """Whether the cell is like "Team Red" or "Gruppe 2"."""
    first, *rest = words_of(cell) or [""]
    return bool(rest) and KINDS.get(first) in ("team", "group") and first not in WORDS["also_names"]


def is_a_seat(cell: str) -> bool:
    """Whether the cell is like "Player 1"."""
    return cell[-1:].isdecimal() and kind_of(cell[:-1]) == "name"


def is_a_team(cell: str) -> bool:
    return key(cell) in WORDS["team_names"] or starts_with_team(cell)


def is_unlike_a_name(cell: str) -> bool:
    """Whether the cell is like 7b, C, Red or Team Owl."""
    is_letter = len(cell) == 1 and cell.isascii()
    return is_letter or bool(re.search(r"[\d@]", cell.partition("<")[0])) or is_a_team(cell)


def is_a_title(row: Row) -> bool:
    first, *rest = row.filled
    if first.endswith(":") or first.startswith("# ") or _DIVIDER.fullmatch(first):
        return True
    is_sentence = len(first) > NAME_CHARACTERS and re.search(r"[\d:!?]|\.$", first)
    is_group = starts_with_team(first) and re.search(r"\d", first)
    is_marked = WORDS["titles"] & {*words_of(first)} or _CLASS_DATE_OR_CHAPTER.search(first)
    return not rest and bool(is_sentence or is_group or is_marked)


def aside(cell: str) -> Reason | None:
    """Says what a row that starts with this cell is, such as a total, if it is no person."""
    if _DIVIDER.fullmatch(cell) or cell.startswith(("# ", "// ")):
        return Reason.REMARK
    words = words_of(cell)
    has_number = any(map(str.isdecimal, words))
    ignored = WORDS["people"] | WORDS["fillers"]
    bare = "".join(word for word in words if not word.isdecimal() and word not in ignored)
    # This covers "Total", "Number of pupils: 28" and "28 students".
    if bare in WORDS["totals"] or (has_number and not bare and WORDS["people"] & {*words}):
        return Reason.TOTAL
    is_footer = has_number and WORDS["footers"] & {words[0], "".join(words[:2])}
    return Reason.FOOTER if is_footer else None
