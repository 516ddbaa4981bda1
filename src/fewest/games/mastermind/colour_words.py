"""The colours' names, and the words that a player may type for them in any language."""

from functools import cache

from fewest.core import languages
from fewest.core.languages import Language
from fewest.core.messages import translated, trc
from fewest.core.text import unaccented

COLOUR_NAMES_BY_ID: dict[str, str] = {
    # Translators: Each colour's name is typed by players, so it must be one word. It stands alone.
    "red": trc("peg colour", "red"),
    "cyan": trc("peg colour", "cyan"),
    "green": trc("peg colour", "green"),
    "yellow": trc("peg colour", "yellow"),
    "black": trc("peg colour", "black"),
    "white": trc("peg colour", "white"),
    "blue": trc("peg colour", "blue"),
    "orange": trc("peg colour", "orange"),
    "purple": trc("peg colour", "purple"),
    "pink": trc("peg colour", "pink"),
    "brown": trc("peg colour", "brown"),
    "grey": trc("peg colour", "grey"),
    "blank": trc("peg colour", "blank"),
}

_SYNONYMS: dict[str, str] = {
    # Translators: Any other single words that players may type for each colour. Never shown.
    "red": trc("other words for a peg colour, with commas", "red"),
    "cyan": trc("other words for a peg colour, with commas", "cyan"),
    "green": trc("other words for a peg colour, with commas", "green"),
    "yellow": trc("other words for a peg colour, with commas", "yellow"),
    "black": trc("other words for a peg colour, with commas", "black"),
    "white": trc("other words for a peg colour, with commas", "white"),
    "blue": trc("other words for a peg colour, with commas", "blue"),
    "orange": trc("other words for a peg colour, with commas", "orange"),
    "purple": trc("other words for a peg colour, with commas", "purple"),
    "pink": trc("other words for a peg colour, with commas", "pink"),
    "brown": trc("other words for a peg colour, with commas", "brown"),
    "grey": trc("other words for a peg colour, with commas", "gray"),
    "blank": trc("other words for a peg colour, with commas", "empty"),
}


def colour_called(word: str) -> str | None:
    """The colour's id. English comes first, and then the reader's language."""
    folded = unaccented(word)
    for language in languages.at_hand():
        if folded in _colours_in(language):
            return _colours_in(language)[folded]
    return None


def initial(colour: str, language: Language) -> str:
    return unaccented(translated(COLOUR_NAMES_BY_ID[colour], language))[0]


@cache
def _colours_in(language: Language) -> dict[str, str]:
    """A colour's own name comes last, so that it overrides another colour's synonym."""
    return {
        unaccented(word): colour
        for lists in (_SYNONYMS, COLOUR_NAMES_BY_ID)
        for colour, listed in translated(lists, language).items()
        for word in listed.replace(",", " ").split()
    }
