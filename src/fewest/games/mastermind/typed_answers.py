"""Reads an answer as people write it: `1,2`, `1A2B`, `1 bull 2 cows`, `bww` or `b-ww`.

The text first becomes tokens, which are numbers, keys and letters. A letter may have two meanings,
so each pair of initials is tried, and all that make sense of the text must agree.
"""

import re
from collections.abc import Callable, Iterator, Sequence

from fewest.core.messages import tr, trn
from fewest.core.refusals import Unreadable, quoted
from fewest.core.text import squeezed, unaccented, words
from fewest.games.mastermind.answer_words import initial_pairs, meaning
from fewest.games.mastermind.notation import Keys

_BLACK, _WHITE, _NO_KEY = "●", "○", "-"
_TOKEN_FOR = {"b": _BLACK, "w": _WHITE}
_MARKS = {
    **dict.fromkeys("⚫🔴🟩", _BLACK),
    **dict.fromkeys("⚪🟨", _WHITE),
    **dict.fromkeys("._·\N{EN DASH}—⬛⬜", _NO_KEY),
}
_TOKEN = re.compile(r"[^\W\d_]+|[0-9]+|[^\s()\[\]:;/+&\ufe0f]")
_TWO_NUMBERS = re.compile(r"[(\[]?([0-9])[-/:;+]?([0-9])[)\]]?")
_A_AND_B, _GREEN_AND_YELLOW = "ab", "gy"


def _read_counted(text: str, pegs: int) -> str:
    if numbers := _TWO_NUMBERS.fullmatch(squeezed(text)):
        return ",".join(numbers.groups())
    tokens = _tokens(text)
    # The A and B of 1A2B are only ever written with numbers.
    pairs = initial_pairs() + [_A_AND_B] * any(map(_is_number, tokens))
    readings = {keys for read in _readings(tokens, pairs) if (keys := _count(read))}
    if len(readings) > 1:
        raise Unreadable(_ambiguity(text, tokens, readings))
    if not readings:
        raise Unreadable(
            tr("{text} is not an answer; write two numbers, as in 1,0.", text=quoted(text.strip()))
        )
    return str(_within(readings.pop(), pegs))


def _read_black(text: str, pegs: int) -> str:
    if len(text) == 1 and "0" <= text <= str(pegs):
        return text
    tokens = _tokens(text)
    if 0 < len(tokens) < 3 and all(map(_is_number, tokens)):
        tokens = [token for pair in zip(tokens, (_BLACK, _WHITE), strict=False) for token in pair]
    read = _readings(tokens, [*initial_pairs(), _A_AND_B])
    keys = min(filter(None, map(_count, read)), key=lambda keys: keys.white, default=None)
    if keys is None or keys.white:
        raise Unreadable(
            tr(
                "{text} is not an answer here; write one number, of pegs in the right place.",
                text=quoted(text.strip()),
            )
        )
    return str(_within(keys, pegs).black)


def _read_placed(text: str, pegs: int) -> str:
    if len(row := squeezed(text)) == pegs and not row.strip("bw-"):
        return row
    tokens = [_NO_KEY if token == "x" else token for token in _tokens(text.replace("0", _NO_KEY))]
    if tokens == [_NO_KEY] and row != _NO_KEY:
        return _NO_KEY * pegs
    # English initials come first, because the standard notation is the same in every language.
    for read in _readings(tokens, [*initial_pairs(), _GREEN_AND_YELLOW]):
        if len(read) == pegs and not any(map(_is_number, read)):
            return "".join(read).replace(_BLACK, "b").replace(_WHITE, "w")
    raise Unreadable(
        tr(
            "{text} is not an answer here; write b, w or - for each of the {pegs} pegs in turn, "
            "as in {example}.",
            text=quoted(text.strip()),
            pegs=pegs,
            example="b-w".ljust(pegs, "-")[:pegs],
        )
    )


ANSWER_READERS: dict[str, Callable[[str, int], str]] = {
    "counted": _read_counted,
    "placed": _read_placed,
    "black": _read_black,
}
"""For each kind of keys, what turns a text and the number of pegs into standard notation."""


def _tokens(text: str) -> list[str]:
    """A word that has no meaning is taken for a run of initials."""
    tokens: list[str] = []
    for found in _TOKEN.findall(unaccented(" ".join(words(text)))):
        meant = meaning(found) if found.isalpha() else _MARKS.get(found, found)
        if meant is None:
            tokens += found
        elif meant:
            tokens.append(_TOKEN_FOR.get(meant, meant))
    return tokens


def _is_number(token: str) -> bool:
    return token.isascii() and token.isdecimal()


def _readings(tokens: Sequence[str], pairs: Sequence[str]) -> Iterator[list[str]]:
    """The tokens with keys for letters, by each pair of initials that leaves nothing unread."""
    for pair in pairs:
        key_for = dict(zip(pair, (_BLACK, _WHITE), strict=False))
        read = [key_for.get(token, token) for token in tokens]
        if read and all(token in (_BLACK, _WHITE, _NO_KEY) or _is_number(token) for token in read):
            yield read


def _count(tokens: Sequence[str]) -> Keys | None:
    """Counts a row of keys, or reads a number beside each kind of key."""
    if list(tokens) == ["0"] or not any(map(_is_number, tokens)):
        return Keys(tokens.count(_BLACK), tokens.count(_WHITE))
    numbers, kinds = tokens[::2], tokens[1::2]
    if not _is_number(tokens[0]):
        numbers, kinds = kinds, numbers
    is_paired = len(numbers) == len(kinds) == len({_BLACK, _WHITE}.intersection(kinds))
    if not is_paired or not all(map(_is_number, numbers)):
        return None
    counts = dict(zip(kinds, map(int, numbers), strict=True))
    return Keys(counts.get(_BLACK, 0), counts.get(_WHITE, 0))


def _within(keys: Keys, pegs: int) -> Keys:
    if sum(keys) > pegs:
        raise Unreadable(
            trn(
                "An answer here has at most {count} key, not {given}.",
                "An answer here has at most {count} keys, not {given}.",
                pegs,
                given=quoted(sum(keys)).strip("'"),
            )
        )
    return keys


def _ambiguity(text: str, tokens: Sequence[str], readings: set[Keys]) -> str:
    letter = next(token for token in tokens if token.isalpha()).upper()
    named = {"text": quoted(text.strip()), "black": str(max(readings)), "white": str(min(readings))}
    if letter == "B" and any(map(_is_number, tokens)):
        return tr(
            "{text} is ambiguous: B can mean bulls or blacks, but in 1A2B it means cows or whites. "
            "Write {black} or {white}.",
            **named,
        )
    return tr(
        "{text} is ambiguous: {letter} can mean a black key or a white one, depending on the "
        "language. Write {black} or {white}.",
        letter=letter,
        **named,
    )
