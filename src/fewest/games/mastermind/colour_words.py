"""The colours' names, and the words that a player may type for them in any language."""

from functools import cache

from fewest.core import languages
from fewest.core.languages import CATALOGUE_FILE, ENGLISH, Language
from fewest.core.messages import translated, trc
from fewest.core.text import unaccented

COLOUR_NAMES = (
    # Translators: Each colour's name is typed by players, so it must be one word. It stands alone.
    trc("peg colour", "red"),
    trc("peg colour", "cyan"),
    trc("peg colour", "green"),
    trc("peg colour", "yellow"),
    trc("peg colour", "black"),
    trc("peg colour", "white"),
    trc("peg colour", "blue"),
    trc("peg colour", "orange"),
    trc("peg colour", "purple"),
    trc("peg colour", "pink"),
)

_SYNONYMS = (
    # Translators: Any other single words that players may type for each colour. Never shown.
    trc("other words for a peg colour, with commas", "red"),
    trc("other words for a peg colour, with commas", "cyan"),
    trc("other words for a peg colour, with commas", "green"),
    trc("other words for a peg colour, with commas", "yellow"),
    trc("other words for a peg colour, with commas", "black"),
    trc("other words for a peg colour, with commas", "white"),
    trc("other words for a peg colour, with commas", "blue"),
    trc("other words for a peg colour, with commas", "orange"),
    trc("other words for a peg colour, with commas", "purple"),
    trc("other words for a peg colour, with commas", "pink"),
)


def colour_called(word: str) -> int | None:
    """The colour's place in `COLOUR_NAMES`. English comes first, and then the reader's language."""
    folded = unaccented(word)
    for language in (ENGLISH, languages.current(), *languages.available().values()):
        # The static site knows of every language, but holds only the reader's catalogue.
        is_at_hand = language.folder is None or (language.folder / CATALOGUE_FILE).is_file()
        if is_at_hand and folded in _colours_in(language):
            return _colours_in(language)[folded]
    return None


@cache
def _colours_in(language: Language) -> dict[str, int]:
    """A colour's own name comes last, so that it overrides another colour's synonym."""
    return {
        unaccented(word): place
        for lists in (_SYNONYMS, COLOUR_NAMES)
        for place, listed in enumerate(translated(lists, language))
        for word in listed.replace(",", " ").split()
    }
