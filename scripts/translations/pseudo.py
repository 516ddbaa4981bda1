"""A made-up language that shows which text is not translatable, and which has no room to grow."""

import re
import string

from babel.messages import Catalog

from scripts.translations.compiling import forms

CODE = "el-XA"
"""Lists, dates and numbers then come out in Greek, and so are not mistaken for English."""

GROWTH = 0.35
"""About how much longer German and Spanish are, in short texts."""

_ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçđéƒğĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
)
_KEPT = re.compile(r"(\{\w+\}|</?\w+>|\[\w+\]|&\w+;)")


def disguised(text: str) -> str:
    """No letter of the result is ASCII, and each word has grown by doubling its vowels."""
    parts = _KEPT.split(text)
    parts[::2] = [re.sub("[A-Za-z]+", _grown, part).translate(_ACCENTED) for part in parts[::2]]
    return "".join(parts)


def _grown(word: re.Match[str]) -> str:
    more = round(len(word[0]) * GROWTH)
    return re.sub("[aeiouy]", r"\g<0>\g<0>", word[0], count=more) if more else word[0]


def pseudo_catalogue(template: Catalog) -> Catalog:
    catalogue = Catalog("el", fuzzy=False)
    for message in filter(lambda one: one.id, template):
        texts = list(map(disguised, forms(message.id)))
        translation = texts if message.pluralizable else texts[0]
        catalogue.add(message.id, translation, message.locations, context=message.context)
    return catalogue
