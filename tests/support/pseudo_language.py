"""The pseudo-language, in which any English that is left, or any text that is cut off, shows."""

import os
import re
from functools import cache
from pathlib import Path

from scripts.translations import compiling, pseudo
from scripts.translations.pseudo import CODE, disguised
from tests.support.browsing import PHONE, SMALL_PHONE, Visit

__all__ = ["CODE", "PseudoVisit", "compile_into", "disguised", "english_in"]

NEVER_TRANSLATED = ["Fewest", "log"]
WHOLE_WORDS = ".modal .button, .stamped, .lines small, .ranking :is(thead, td), .score-sheet"
"""Where the layout must give way before a word breaks."""

_FIND_FAULTS = Path(__file__).with_name("page-text.js").read_text(encoding="utf-8")


@cache
def _catalogue():
    return pseudo.pseudo_catalogue(compiling.read_catalogue(compiling.LOCALES / "fewest.pot"))


def compile_into(folder):
    """Returns the environment of a `fewest` that also speaks the pseudo-language."""
    compiling.compile_catalogue(_catalogue(), folder / CODE)
    return os.environ | {"FEWEST_LOCALES": str(folder)}


def english_in(text, *allowed):
    """The words that were not translated. Notation has no two small letters in a row."""
    for name in sorted([*NEVER_TRANSLATED, *allowed], key=len, reverse=True):
        text = text.replace(name, " ")
    return re.findall(r"[A-Za-z]*[a-z]{2}[A-Za-z]*", text)


class PseudoVisit(Visit):
    """Someone at a phone whose browser asks for the pseudo-language."""

    def __init__(self, browser, url, size=PHONE, **settings):
        super().__init__(browser, url, size, locale=CODE, **settings)

    def click(self, name):
        """Takes the button's English name."""
        super().click(disguised(name))

    def check_text(self, *allowed):
        """No text is English, whether shown, hidden or spoken, and none is cut off.

        `allowed` are the words that people have typed, such as names.
        """
        assert self.page.locator("html").get_attribute("lang") == CODE
        names = sorted([*NEVER_TRANSLATED, *allowed], key=len, reverse=True)
        assert self.page.evaluate(_FIND_FAULTS, names) == []
        assert self.broken_words(WHOLE_WORDS) == []

    def check_words_on_a_small_phone(self):
        size = self.page.viewport_size
        self.page.set_viewport_size({**size, "width": SMALL_PHONE[0]})
        assert self.broken_words(WHOLE_WORDS) == []
        self.page.set_viewport_size(size)
