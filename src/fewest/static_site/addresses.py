"""Where the static site's pages are. `static/addresses.js` does the same for the scripts.

Each page is a folder. A host has no folder for each table or puzzle, so their ids go in the query.
A challenge goes after the `#`, which no host is sent.
English pages are at the root, and each other language has a folder there.
"""

import re
from urllib.parse import urlsplit

from fewest.core import languages
from fewest.web.modules import PLAIN_ROOT

_NAMED_BY_ID = ("tables", "puzzles")
_LINK = re.compile(r"""(?<=\s)((?:src|href)=")(/(?!/)[^"]*)""")


def language_folder() -> str:
    language = languages.current()
    return "" if language is languages.ENGLISH else f"{language.code}/"


def address_of(page: str) -> str:
    """The address, relative to the site's root, of a page or a file as the server names it."""
    _, _, path, query, fragment = urlsplit(page)
    parts = [part for part in path.split("/") if part]
    if len(parts) > 1 and parts[0] in _NAMED_BY_ID:
        query = "&".join(filter(None, [f"id={parts.pop(1)}", query]))
    if len(parts) > 1 and parts[0] == "challenges":
        fragment = parts.pop(1)
    is_folder = parts and "." not in parts[-1]
    path = "/".join(parts) + ("/" if is_folder else "")
    return language_folder() + path + (query and f"?{query}") + (fragment and f"#{fragment}")


def link_page(html: str, root: str, static_root: str) -> str:
    """Points a page's links at the site under `root`, and at the files under `static_root`."""

    def moved(link: re.Match[str]) -> str:
        if link[2].startswith(PLAIN_ROOT):
            return link[1] + static_root + link[2].removeprefix(PLAIN_ROOT)
        return link[1] + root + address_of(link[2])

    return _LINK.sub(moved, html)
