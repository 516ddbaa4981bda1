"""The colours that a box can hold, and the reading of a player's own palette."""

from fewest.core.refusals import Unreadable

COLOURS = ("red", "cyan", "green", "yellow", "black", "white", "blue", "orange", "purple", "pink")
"""The ids of the usual colours, in the order of their symbols."""
ALL_COLOURS = (*COLOURS, "brown", "grey", "blank")


def read_palette(text: str) -> str:
    """The ids of the colours, with commas between. An empty text means the usual colours."""
    names = text.replace(",", " ").split()
    if not set(names) <= set(ALL_COLOURS):
        raise Unreadable(text)
    return ",".join(names)
