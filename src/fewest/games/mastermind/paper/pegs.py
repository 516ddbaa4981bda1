"""Pegs and keys, with the colours and symbols that they have on the screen."""

from typing import NamedTuple

from reportlab.lib.colors import HexColor

from fewest.games.mastermind.palette import BLANK
from fewest.paper.pdf.box import around
from fewest.paper.pdf.pen import FAINT, INK, SOFT, WHITE, Pen
from fewest.paper.pdf.pieces import RADIUS, token


class PegStyle(NamedTuple):
    fill: str
    ink: str
    symbol: str


PEG_STYLES = {
    "red": PegStyle("#d3302f", "#ffffff", "M0 8C-13-1-6-11 0-4 6-11 13-1 0 8z"),
    "cyan": PegStyle("#3fcbe0", "#07323a", "M0-8.5 8.5 6h-17z"),
    "green": PegStyle("#23904a", "#ffffff", "M-2.6-8h5.2v5.4H8v5.2H2.6V8h-5.2V2.6H-8v-5.2h5.4z"),
    "yellow": PegStyle(
        "#fbd034",
        "#463400",
        "m0-9.5 2.7 6.2 6.6.6-5 4.4 1.5 6.5L0 4.8l-5.8 3.4 1.5-6.5-5-4.4 6.6-.6z",
    ),
    "black": PegStyle("#232329", "#ffffff", "M-6-6H6V6H-6z"),
    "white": PegStyle("#fbf9f2", "#2b2622", "M0-8a8 8 0 1 0 .01 0zm0 3.6a4.4 4.4 0 1 1-.01 0z"),
    "blue": PegStyle("#2f58d8", "#ffffff", "M2-8.5a8.5 8.5 0 1 0 6 12A7.5 7.5 0 0 1 2-8.5z"),
    "orange": PegStyle("#f78c25", "#3d1d00", "M3-10-6.5 1.8H-1L-3 10 6.5-1.8H1z"),
    "purple": PegStyle("#8444c4", "#ffffff", "M0-9.5 6.5 0 0 9.5-6.5 0z"),
    "pink": PegStyle("#f9a8cd", "#54102f", "M-8-6H8v4.2H-8zm0 7.8H8V6H-8z"),
    "brown": PegStyle("#96602e", "#ffffff", "M-7-8H7L1.6 0 7 8H-7L-1.6 0z"),
    "grey": PegStyle("#9ba1a9", "#15181c", "M0-9 9 0H6V8H2V2.5H-2V8H-6V0H-9z"),
}
BLANK_FILL = HexColor("#eaeff3")
RED_KEY = HexColor("#c21f24")


def peg(pen: Pen, x: float, y: float, radius: float, name: str) -> None:
    """Draw the peg of a colour, or the token of a digit."""
    if style := PEG_STYLES.get(name):
        with pen.at(x, y, radius / RADIUS):
            pen.disc(0, 0, RADIUS, HexColor(style.fill), INK, 0.9)
            pen.shape(style.symbol, HexColor(style.ink))
    elif name == BLANK:
        with pen.at(x, y, radius / RADIUS):
            pen.disc(0, 0, RADIUS, BLANK_FILL, SOFT, 0.9)
            with pen.at(0, 0, turn=-45):
                pen.rect(around(0, 0, 20, 4.5), WHITE, INK, 1.4, radius=2.25)
    else:
        token(pen, x, y, radius, name)


def empty_hole(pen: Pen, x: float, y: float, radius: float) -> None:
    """Draw a hole that a guess leaves empty, as a dashed ring."""
    for dash in range(8):
        with pen.at(x, y, radius / RADIUS, turn=45 * dash):
            pen.line((-3, 14), (3, 14), SOFT, 1.6)


def key(pen: Pen, x: float, y: float, radius: float, kind: str, red: bool) -> None:
    """`kind` is `b`, `w`, or `-` for no key. `red` is whether the black key is shown red."""
    if kind == "b":
        pen.disc(x, y, 0.9 * radius, RED_KEY if red else INK)
    elif kind == "w":
        pen.diamond(x, y, radius, WHITE, INK, radius / 6)
    else:
        pen.disc(x, y, 0.3 * radius, FAINT)
