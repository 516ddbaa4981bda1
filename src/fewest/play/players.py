"""A player is known by an id. A name is only a label, and two players may share one."""

from dataclasses import dataclass, field

from fewest.core.messages import tr

NAMELESS = tr("Player")
"""The name of someone who has only played on one device."""
FORMER_PLAYER = tr("Former player")
"""The name that takes the place of someone who has deleted their data."""

_STAND_INS: dict[str, str] = {"Player": NAMELESS, "Former player": FORMER_PLAYER}
"""These keys are ids: they are stored, exported and sent by programs, so they never change."""


def shown_name(stored: str) -> str:
    """A name that nobody chose is shown in the reader's language."""
    return _STAND_INS.get(stored, stored)


@dataclass(frozen=True)
class Player:
    id: str
    name: str = field(compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", shown_name(self.name))
