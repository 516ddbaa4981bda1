"""The colours that a box can hold, and the reading of a player's own palette."""

import re

from fewest.core.messages import any_of, joined, tr
from fewest.core.refusals import Unreadable, quoted
from fewest.games.mastermind.colour_words import COLOUR_NAMES_BY_ID as COLOUR_NAMES_BY_ID
from fewest.games.mastermind.colour_words import colour_called

COLOUR_COUNTS = range(2, 11)
ALL_COLOURS = tuple(COLOUR_NAMES_BY_ID)
COLOURS = ALL_COLOURS[: COLOUR_COUNTS[-1]]
"""The ids of the usual colours, in the order of their symbols."""
BLANK = "blank"
"""The colour of a hole that the code's maker leaves empty."""


def read_palette(text: str) -> str:
    """The ids of the colours, with commas between. An empty text means the usual colours."""
    colours: list[str] = []
    for word in re.findall(r"[^\s,;]+", text):
        colour = colour_called(word)
        if colour is None:
            raise Unreadable(
                tr(
                    "A palette has no colour {text}; choose from {colours}.",
                    text=quoted(word),
                    colours=any_of(COLOUR_NAMES_BY_ID.values()),
                )
            )
        if colour in colours:
            name = COLOUR_NAMES_BY_ID[colour]
            raise Unreadable(tr("The palette has {colour} twice.", colour=name))
        colours.append(colour)
    if colours and len(colours) not in COLOUR_COUNTS:
        raise Unreadable(
            tr(
                "A palette lists from {least} to {most} colours, with commas between them. "
                "This one has {given}.",
                least=COLOUR_COUNTS[0],
                most=COLOUR_COUNTS[-1],
                given=len(colours),
            )
        )
    return ",".join(colours)


def palette_in_words(palette: str) -> str:
    """Names the colours, unless they are the usual ones."""
    colours = tuple(palette.split(","))
    if colours == COLOURS[: len(colours)]:
        return ""
    names = joined((COLOUR_NAMES_BY_ID[colour] for colour in colours), ", ")
    return tr("Palette: {colours}", colours=names)
