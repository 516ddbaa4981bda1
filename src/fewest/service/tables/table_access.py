"""Who may look at a table. Only daily games, challenges and homework are closed to spectators."""

from collections.abc import Awaitable, Callable

from fewest.core.messages import tr
from fewest.play import runs
from fewest.play.players import Player
from fewest.play.requests import NotYours
from fewest.play.table import Table
from fewest.service import days
from fewest.service.storage import RunStorage

HostsRoom = Callable[[str, Player], Awaitable[bool]]
"""Says whether the player is a host of the room with this id."""


async def check_access(
    storage: RunStorage, table: Table, player: Player | None, hosts_room: HostsRoom | None
) -> None:
    """Refuses someone who may still want to seek the table's secret, or whose work it is not."""
    is_anothers = table.assignment and not table.seats_of(player)
    if is_anothers and not (player and hosts_room and await hosts_room(table.host.id, player)):
        raise NotYours(tr("This is someone else’s work."))
    if (occasion := table.occasion) is None or player == table.host:
        return
    own = await storage.find_run(player, table.match.game.id, occasion) if player else None
    if runs.is_open_to(occasion, own, days.today()):
        return
    if occasion.kind == "daily":
        raise NotYours(tr("This is another player’s daily game. Finish your own to see it."))
    challenge = await storage.find_challenge(occasion.id)
    if challenge and challenge.sender != player:
        raise NotYours(tr("This game answers a challenge. Finish that challenge to see it."))
