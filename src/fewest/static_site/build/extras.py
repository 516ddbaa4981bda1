"""The site's other files: PDFs, the manifest that makes it installable, and licences."""

import json
from importlib import metadata

from fewest import games
from fewest.core.messages import tr, translated
from fewest.paper.pdf import PAPERS, make_pdf
from fewest.static_site.addresses import language_folder
from fewest.static_site.build import pyodide
from fewest.static_site.build.python_files import LIBRARIES
from fewest.web import catalogue

PAGE_COLOUR = "#f3ede1"


def pdf_files() -> dict[str, bytes]:
    """Each paper game with its usual options."""
    printed = [
        games.find(name) for name, one in catalogue.offered().items() if catalogue.has_paper(one)
    ]
    return {
        f"/print/{one.id}-{paper}.pdf": make_pdf(
            one.rules, one.paper, one.colours.accent, {}, paper
        )
        for one in printed
        for paper in PAPERS
    }


def web_manifest(static_root: str) -> bytes:
    """Every language's manifest starts at the site's root, and so names the same app."""
    root = "../" if language_folder() else "./"
    icons = [
        {"src": f"{root}{static_root}site/icon-{size}.png", "sizes": f"{size}x{size}"}
        | {"type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Fewest",
        "description": translated(
            tr("Four games of deduction and sorting, with an exact engine behind the best move.")
        ),
        "start_url": root,
        "scope": root,
        "display": "standalone",
        "background_color": PAGE_COLOUR,
        "theme_color": PAGE_COLOUR,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def licences() -> bytes:
    notices = [
        f"runtime/ holds Pyodide {pyodide.VERSION}, under the Mozilla Public License 2.0. Its "
        "source is at https://github.com/pyodide/pyodide. It includes Python, under the Python "
        "Software Foundation License. Parts of its standard library are compiled or left out here."
    ]
    for name in ("fewest", *LIBRARIES):
        files = [file for file in metadata.files(name) or () if file.name.startswith("LICENSE")]
        notices += [f"{name}\n\n{file.read_text(encoding='utf-8').strip()}" for file in files]
    return "\n\n----\n\n".join(notices).encode() + b"\n"
