"""Writes the static site's pages, in the browser and when the site is built."""

import json
from pathlib import Path
from typing import NamedTuple

from jinja2 import FileSystemBytecodeCache

import fewest
from fewest.static_site.addresses import link_page
from fewest.web.modules import ModuleGraph
from fewest.web.page import Page
from fewest.web.templating import environment, render_html

SETTINGS_FILE, TEMPLATE_CACHE = "site.json", "template-cache"
"""The build puts these beside the package."""


class PageWriter(NamedTuple):
    modules: ModuleGraph
    server: str | None
    root: str
    """The site's own address, as the page is to name it."""
    static_root: str

    def html(self, page: Page, **extra: object) -> str:
        html = render_html(page, self.modules, static_site=True, server=self.server, **extra)
        return link_page(html, self.root, self.static_root)


def writer_in_browser(root: str, static_root: str) -> PageWriter:
    folder = Path(fewest.__file__).parents[1]
    settings = json.loads((folder / SETTINGS_FILE).read_bytes())
    environment.bytecode_cache = FileSystemBytecodeCache(str(folder / TEMPLATE_CACHE))
    return PageWriter(ModuleGraph(settings["imports"]), settings["server"], root, static_root)
