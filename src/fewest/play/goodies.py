"""The decorations that points buy. Ids are stored and public, so none is renamed or withdrawn."""

from collections.abc import Mapping
from typing import NamedTuple

from fewest.core.messages import tr, trc
from fewest.core.refusals import Illegal, Unreadable, quoted


class Goodie(NamedTuple):
    id: str
    kind: str
    """The kind of piece that it decorates, in any game. A player wears at most one of each kind."""
    price: int
    title: str
    description: str


GOODIES = {
    goodie.id: goodie
    for goodie in (
        Goodie("sweets", "pegs", 3, trc("goodie", "Sweets"), tr("Twisted up in shiny wrappers.")),
        Goodie(
            "chips", "pegs", 6, trc("goodie", "Casino chips"), tr("For those who bet on a hunch.")
        ),
        Goodie(
            "owls", "pegs", 12, trc("goodie", "Owls"), tr("They know the code. They won’t tell.")
        ),
        Goodie("jewels", "pegs", 20, trc("goodie", "Jewels"), tr("Cut stones, each set in gold.")),
        Goodie(
            "chalkboard",
            "board",
            3,
            trc("goodie", "Chalkboard"),
            tr("Yesterday’s lesson, half wiped away."),
        ),
        Goodie(
            "waves", "board", 6, trc("goodie", "Waves"), tr("A deep sea, with a shield of pearl.")
        ),
        Goodie("circuit", "board", 10, trc("goodie", "Circuit"), tr("The computer’s home ground.")),
        Goodie(
            "night-sky",
            "board",
            16,
            trc("goodie", "Night sky"),
            tr("Constellations in a brass frame."),
        ),
        Goodie(
            "bars-and-heaps",
            "backs",
            3,
            trc("goodie", "Bars and heaps"),
            tr("Both in perfect order."),
        ),
        Goodie(
            "ice-and-fire",
            "backs",
            5,
            trc("goodie", "Ice and fire"),
            tr("A snowflake and a flame."),
        ),
        Goodie(
            "whale-and-fox",
            "backs",
            9,
            trc("goodie", "Whale and fox"),
            tr("One thinks deep, one thinks fast."),
        ),
        Goodie(
            "moon-and-sun",
            "backs",
            14,
            trc("goodie", "Moon and sun"),
            tr("Night and day, in gold leaf."),
        ),
        Goodie("pencils", "tiles", 3, trc("goodie", "Pencils"), tr("Sharpened, on squared paper.")),
        Goodie("bamboo", "tiles", 5, trc("goodie", "Bamboo"), tr("Green stalks on a jade back.")),
        Goodie("candles", "tiles", 9, trc("goodie", "Candles"), tr("Count them, and make a wish.")),
        Goodie("rockets", "tiles", 14, trc("goodie", "Rockets"), tr("Off in all four directions.")),
    )
}


def goodie(name: str) -> Goodie:
    if name not in GOODIES:
        raise Unreadable(
            tr("There is no goodie {name}; GET /api/goodies lists them.", name=quoted(name))
        )
    return GOODIES[name]


def of_kind(kind: str) -> list[Goodie]:
    return [one for one in GOODIES.values() if one.kind == kind]


def wearing(owned: Mapping[str, bool], chosen: Goodie) -> dict[str, bool]:
    """Whether each owned goodie is worn, once the chosen one has replaced any other of its kind."""
    if chosen.id not in owned:
        raise Illegal(tr("You have not bought {goodie}.", goodie=chosen.title))
    alike = {one.id for one in of_kind(chosen.kind)}
    return {name: name == chosen.id if name in alike else worn for name, worn in owned.items()}
