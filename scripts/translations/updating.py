"""Brings the template and the catalogues in step with the source, and finds their faults."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from scripts.translations.compiling import LOCALES, forms
from scripts.translations.extracting import PLACEHOLDER

TEMPLATE = LOCALES / "fewest.pot"

# A real date would change the files on every run.
_DATE = datetime(2026, 1, 1, tzinfo=UTC)
_UNSET_HEADER = re.compile(
    rb'^"[\w-]+: (\w+ VERSION|YEAR-MO|EMAIL@|FULL NAME|.*<LL@li.org>).*\n', re.MULTILINE
)
_MARKUP = re.compile(r"</?[a-z]+>|\[[\w{}]+\]")


def write_catalogue(catalogue: Catalog, path: Path) -> None:
    catalogue.creation_date, content = _DATE, io.BytesIO()
    write_po(content, catalogue, width=100, ignore_obsolete=True, include_previous=True)
    path.write_bytes(_UNSET_HEADER.sub(b"", content.getvalue()).rstrip() + b"\n")


def new_catalogue(code: str, template: Catalog) -> Catalog:
    catalogue = Catalog(code.replace("-", "_"), project="Fewest", fuzzy=False)
    catalogue.header_comment = f"# Fewest in {catalogue.locale and catalogue.locale.english_name}."
    update(catalogue, template)
    return catalogue


def update(catalogue: Catalog, template: Catalog) -> None:
    """A message whose English has changed a little keeps its translation, marked as fuzzy."""
    catalogue.update(template)
    for message in filter(lambda one: one.id, catalogue):
        message.flags -= {"python-format"}  # Babel takes any "% d" for a placeholder.


def outline(catalogue: Catalog) -> dict[object, object]:
    """All that a catalogue takes from the source."""
    return {
        (one.context, *forms(one.id)): (
            sorted(file for file, _ in one.locations),
            " ".join(one.auto_comments).split(),
        )
        for one in catalogue
        if one.id
    }


def faults(catalogue: Catalog) -> Iterator[str]:
    """A line for each message that is not translated, or whose translation could not be shown."""
    for message in catalogue:
        if message.id and (fault := fault_of(message, catalogue.num_plurals)):
            yield f"{fault}: {forms(message.id)[0]!r}"


def fault_of(message: Message, plural_forms: int) -> str | None:
    english, texts = forms(message.id), forms(message.string)
    if not all(texts) or len(texts) != (plural_forms if message.pluralizable else 1):
        return "Not translated"
    if message.fuzzy:
        return "Marked as needing work"
    names = set(PLACEHOLDER.findall(" ".join(english)))
    # A form that is used for one number alone may spell that number out.
    optional = {"count"} if message.pluralizable else set()
    for text in texts:
        used = set(PLACEHOLDER.findall(text))
        if used - optional != names - optional or re.search("[{}]", PLACEHOLDER.sub("", text)):
            return "The placeholders differ from the English"
        if Counter(_MARKUP.findall(text)) != Counter(_MARKUP.findall(english[-1])):
            return "The tags or the pieces in square brackets differ from the English"
    if "count" in names and "{count}" not in "".join(texts):
        return "The placeholders differ from the English"
    return None
