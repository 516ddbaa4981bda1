"""Chooses the language in which a command prints."""

import os
import sys

import typer

from fewest.core import languages
from fewest.core.languages import ENGLISH, Language
from fewest.core.messages import any_of, tr
from fewest.core.refusals import Unreadable, quoted

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def system_language() -> Language:
    """As for gettext, the first variable that is set decides. Windows usually sets none."""
    tags = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    if not tags and sys.platform == "win32":
        import ctypes
        import locale

        tags = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return languages.first_known(tags.split(":")) or ENGLISH


def named_language(code: str) -> Language:
    if language := languages.first_known([code]):
        return language
    choices = any_of(f"{one.code} ({one.name})" for one in languages.available().values())
    raise Unreadable(
        tr("There is no language {name}; choose {choices}.", name=quoted(code), choices=choices)
    )


def english_for_scripts(context: typer.Context, as_json: bool) -> bool:
    """The callback of `--json`: a script gets the same text on every system, unless it asks."""
    if as_json and context.find_root().params.get("lang") is None:
        languages.speak(ENGLISH)
    return as_json
