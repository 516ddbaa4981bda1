"""Draws the icons of the installed site from the pages' own. Run it when that one changes."""

import re

import resvg_py

from fewest.static_site.build.scripts import OWN_FOLDER
from fewest.web.static_files import SHARED_FOLDER

SIZES = (180, 192, 512)


def icon(size: int) -> bytes:
    """Phones cut an icon to their own shape, so it is square, with a margin round the pegs."""
    source = (SHARED_FOLDER / "icon.svg").read_text(encoding="utf-8")
    square = re.sub(
        r'<rect [^>]*(fill="[^"]*")', r'<rect x="-4" y="-4" width="40" height="40" \1', source
    )
    wider = square.replace('viewBox="0 0 32 32"', 'viewBox="-2 -2 36 36"')
    return bytes(resvg_py.svg_to_bytes(svg_string=wider, width=size, height=size))


if __name__ == "__main__":
    for side in SIZES:
        (OWN_FOLDER / "site" / f"icon-{side}.png").write_bytes(icon(side))
