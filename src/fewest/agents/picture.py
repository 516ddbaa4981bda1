"""Draws a frame from an SVG template, which can use the same sprites as the pages."""

import io
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import resvg_py
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from numpy.typing import NDArray
from PIL import Image

from fewest.agents.plurals import counted
from fewest.core.game import View
from fewest.paper.pdf.fonts import BOLD, SANS, SERIF, file_of

_HERE = Path(__file__).parent
_FONT_FILES = [file_of(font) for font in (SANS, BOLD, SERIF)]


class Picture:
    """The template `env/picture.svg` in a game's folder, and any variables that it needs.

    The template also gets `view`, and `draft`: the names of the actions in a half-made move. It can
    include the game's other files, the pages' `sprites/`, and the macros in `shapes.svg`.
    """

    def __init__(self, folder: Path, **variables: Any) -> None:
        self._folder, self._variables = folder, variables

    def draw(self, view: View, draft: list[str]) -> NDArray[np.uint8]:
        """Return the frame as an array of height × width × RGB."""
        svg = _template(self._folder).render(self._variables, view=view, draft=draft)
        png = resvg_py.svg_to_bytes(
            svg,
            skip_system_fonts=True,
            font_files=_FONT_FILES,
            serif_family="Source Serif Pro",
            sans_serif_family="Source Sans Pro",
        )
        return np.array(Image.open(io.BytesIO(png)).convert("RGB"))


@cache
def _template(folder: Path) -> Template:
    loader = FileSystemLoader([folder, _HERE, _HERE.parent / "web" / "templates"])
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    return environment.get_template("env/picture.svg", globals={"counted": counted})
