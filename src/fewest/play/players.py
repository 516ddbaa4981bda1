"""A player is known by an id. A name is only a label, and two players may share one."""

from dataclasses import dataclass, field

NAMELESS = "Player"
"""The name of someone who has only played on one device."""


@dataclass(frozen=True)
class Player:
    id: str
    name: str = field(compare=False)
