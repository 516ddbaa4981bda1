"""The words and letters that a player may type in an answer, in any language."""

from functools import cache

from fewest.core import languages
from fewest.core.languages import ENGLISH, Language
from fewest.core.messages import translated, trc
from fewest.core.text import unaccented

_MEANINGS = {
    # Translators: Single words that players may type for each part of an answer. Never shown.
    "b": trc("words in a typed answer", "black, blacks, red, reds, bull, bulls"),
    "w": trc("words in a typed answer", "white, whites, cow, cows"),
    "-": trc("words in a typed answer", "none, nothing, miss, empty, blank"),
    "": trc("words in a typed answer", "and, key, keys, peg, pegs"),
    "0": trc("words in a typed answer", "zero, no"),
    "1": trc("words in a typed answer", "one"),
    "2": trc("words in a typed answer", "two"),
    "3": trc("words in a typed answer", "three"),
    "4": trc("words in a typed answer", "four"),
    "5": trc("words in a typed answer", "five"),
    "6": trc("words in a typed answer", "six"),
    "7": trc("words in a typed answer", "seven"),
    "8": trc("words in a typed answer", "eight"),
}

# Translators: Pairs of initials that players may type: the black key's, and then the white key's.
# In English they stand for black and white, bull and cow, and red and white. Never shown.
_PAIRS = trc("initials in a typed answer", "bw, bc, rw")


def meaning(word: str) -> str | None:
    """A key (`b`, `w` or `-`), a digit, or "" for a word that adds nothing."""
    found = (_meanings_in(language).get(word) for language in languages.at_hand())
    return next((meant for meant in found if meant is not None), None)


def initial_pairs() -> list[str]:
    """The letters for a black key and a white key, in English and in the reader's language."""
    spoken = (ENGLISH, languages.current())
    return [pair for language in spoken for pair in _listed(_PAIRS, language)]


@cache
def _meanings_in(language: Language) -> dict[str, str]:
    return {word: meant for meant, text in _MEANINGS.items() for word in _listed(text, language)}


def _listed(text: str, language: Language) -> list[str]:
    return unaccented(translated(text, language)).replace(",", " ").split()
