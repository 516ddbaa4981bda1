"""Compiles each catalogue into what Fewest loads. The build runs this, so it imports only Babel."""

import gettext
import io
import json
import shutil
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any

from babel import Locale, dates, numbers
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LOCALES = Path(__file__).parents[2] / "src" / "fewest" / "locales"

_DATE_SKELETONS = {"month": "MMM", "day": "MMMMd", "full": "yMMMd"}


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(
            file, locale=None if path.suffix == ".pot" else path.stem, abort_invalid=True
        )


def forms(texts: Any) -> list[str]:
    """A message's id or string as a list, which has one item unless there are plural forms."""
    return [texts] if isinstance(texts, str) else list(texts or [""])


def compile_all() -> None:
    compiled = LOCALES / "compiled"
    codes = {path.stem.replace("_", "-"): path for path in LOCALES.glob("*.po")}
    for code, path in codes.items():
        compile_catalogue(read_catalogue(path), compiled / code)
    for folder in compiled.glob("*"):
        if folder.name not in codes:
            shutil.rmtree(folder)


def compile_catalogue(catalogue: Catalog, folder: Path) -> None:
    """The folder's name is the language's code. A message that is not translated stays English."""
    done = [one for one in catalogue if one.id and not one.fuzzy and all(forms(one.string))]
    files = {
        "messages.mo": _for_python(catalogue, _used_in(done, lambda file: file[-3:] != ".js")),
        "messages.js": _for_scripts(catalogue, _used_in(done, lambda file: file[-3:] == ".js")),
        "formats.json": json.dumps(_formats(folder.name, Locale.parse(catalogue.locale))).encode(),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        # A server may be reading the folder, so an unchanged file is left alone.
        if not (folder / name).exists() or (folder / name).read_bytes() != content:
            (folder / name).write_bytes(content)


def _used_in(messages: list[Message], is_wanted: Callable[[str], bool]) -> list[Message]:
    return [one for one in messages if any(is_wanted(file) for file, _ in one.locations)]


def _for_python(source: Catalog, messages: list[Message]) -> bytes:
    catalogue = Catalog(source.locale, fuzzy=False)
    catalogue.mime_headers = source.mime_headers
    for message in messages:
        catalogue[message.id] = message
    content = io.BytesIO()
    write_mo(content, catalogue)
    return content.getvalue()


def _for_scripts(source: Catalog, messages: list[Message]) -> bytes:
    """A plain script for `static/messages.js`. A rule for plurals is JavaScript as well as C."""
    gettext.c2py(source.plural_expr)  # It refuses anything but arithmetic on n.
    by_key = {
        "\x04".join(filter(None, (one.context, forms(one.id)[0]))): forms(one.string)
        for one in messages
    }
    data = json.dumps(by_key, ensure_ascii=False, separators=(",", ":"))
    form = f"(n) => Number({source.plural_expr})"
    return f"globalThis.fewestCatalogue = {{ form: {form}, messages: {data} }};\n".encode()


def _formats(code: str, locale: Locale) -> dict[str, object]:
    """The fields of `fewest.core.languages.Language`."""
    name = locale.get_display_name() or code
    lists = {"and": locale.list_patterns["standard"], "or": locale.list_patterns["or"]}
    return {
        "code": code,
        "name": name[:1].upper() + name[1:],
        "decimal_mark": numbers.get_decimal_symbol(locale),
        "group_mark": numbers.get_group_symbol(locale),
        "percent_pattern": numbers.format_percent(0.99, locale=locale).replace("99", "{}"),
        "list_patterns": {
            word: {size: patterns[size] for size in ("2", "end")}
            for word, patterns in lists.items()
        },
        "date_patterns": {
            style: [_date_pattern(skeleton, month, locale) for month in range(1, 13)]
            for style, skeleton in _DATE_SKELETONS.items()
        },
    }


def _date_pattern(skeleton: str, month: int, locale: Locale) -> str:
    sample = dates.format_skeleton(skeleton, datetime(3333, month, 28), locale=locale)
    return sample.replace("3333", "{year}").replace("28", "{day}")
