"""Reads a code as people write it: `1123`, `red red cyan green` or `RRCG`."""

from collections.abc import Sequence

from fewest.core import languages
from fewest.core.languages import ENGLISH
from fewest.core.messages import any_of, joined, tr, trn
from fewest.core.refusals import Unreadable, quoted
from fewest.core.text import squeezed, words
from fewest.games.mastermind.colour_words import COLOUR_NAMES_BY_ID, colour_called, initial
from fewest.games.mastermind.notation import COLOUR_SYMBOLS, DIGITS, EMPTY
from fewest.games.mastermind.palette import BLANK, COLOURS


def read_colours(text: str, pegs: int, palette: Sequence[str], *, holes: bool = False) -> str:
    """The code in digits. `palette` has the colours' ids, and `holes` allows empty holes."""
    parts = words(text)
    symbol_of = dict(zip(palette, COLOUR_SYMBOLS, strict=False))
    if holes:
        symbol_of[BLANK] = EMPTY
    spelt = {symbol: symbol for symbol in symbol_of.values()}
    if BLANK in symbol_of:
        spelt[EMPTY] = symbol_of[BLANK]
    spelt |= _initials(parts, palette)
    code = ""
    for part in parts:
        if part == "10" and len(parts) == pegs:
            usual_name = COLOURS[-1]
            code += _spell("0", spelt, palette, cited=part if usual_name in palette else usual_name)
        elif part.isdecimal():
            code += _spell(part, spelt, palette)
        elif colour := colour_called(part):
            code += _spell([colour], symbol_of, palette, cited=part)
        else:
            code += _spell(part, spelt, palette, cited=part)
    if len(code) != pegs:
        raise Unreadable(
            trn(
                "A code has {count} peg, not {given}.",
                "A code has {count} pegs, not {given}.",
                pegs,
                given=str(len(code)),
            )
        )
    return code


def read_digits(text: str, digits: int) -> str:
    code = squeezed(text)
    for symbol in code:
        if symbol not in DIGITS:
            raise Unreadable(tr("{text} is not a digit from 0 to 9.", text=quoted(symbol)))
    if len(code) != digits:
        raise Unreadable(
            trn(
                "A code has {count} digit, not {given}.",
                "A code has {count} digits, not {given}.",
                digits,
                given=str(len(code)),
            )
        )
    return code


def _spell(
    pegs: Sequence[str], symbol_of: dict[str, str], palette: Sequence[str], cited: str = ""
) -> str:
    for peg in pegs:
        if peg not in symbol_of:
            reason = _no_such_colour(cited or peg, palette)
            raise Unreadable(reason).suggesting(_remedy(peg))
    return "".join(symbol_of[peg] for peg in pegs)


def _initials(parts: Sequence[str], palette: Sequence[str]) -> dict[str, str]:
    """The symbol for each letter typed, if all are initials in the reader's language or English."""
    unnamed = (part for part in parts if not part.isdecimal() and not colour_called(part))
    letters = [letter for letter in "".join(unnamed) if letter.isalpha()]
    for language in (languages.current(), ENGLISH):
        meant = {
            letter: [colour for colour in palette if initial(colour, language) == letter]
            for letter in dict.fromkeys(letters)
        }
        if all(meant.values()):
            return {letter: _only_symbol(letter, meant[letter], palette) for letter in meant}
    return {}


def _only_symbol(letter: str, colours: Sequence[str], palette: Sequence[str]) -> str:
    symbols = [COLOUR_SYMBOLS[palette.index(colour)] for colour in colours]
    if len(symbols) > 1:
        raise Unreadable(
            tr(
                "{letter} could be {colours}; write the colour’s name or its number, {numbers}.",
                letter=letter.upper(),
                colours=any_of(COLOUR_NAMES_BY_ID[colour] for colour in colours),
                numbers=any_of(symbols),
            )
        )
    return symbols[0]


def _no_such_colour(part: str, palette: Sequence[str]) -> str:
    names = joined((COLOUR_NAMES_BY_ID[colour] for colour in palette), ", ")
    named = {"text": quoted(part), "colours": names}
    if len(palette) == len(COLOUR_SYMBOLS):
        return tr("{text} is not a colour here; use 1 to 9 and 0, or {colours}.", **named)
    return tr(
        "{text} is not a colour here; use 1 to {last}, or {colours}.", last=len(palette), **named
    )


def _remedy(peg: str) -> str:
    if peg in COLOUR_NAMES_BY_ID:
        return tr("If your box has other colours, choose its palette (--palette in a command).")
    return tr("This code cannot have an empty hole.") if peg == EMPTY else ""
