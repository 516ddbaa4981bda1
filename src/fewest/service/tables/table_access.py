"""Who may look at a table. Only daily games and challenges are closed to spectators."""

from fewest.core.messages import tr
from fewest.play import runs
from fewest.play.players import Player
from fewest.play.requests import NotYours
from fewest.play.table import Table
from fewest.service import days
from fewest.service.storage import RunStorage


async def check_access(storage: RunStorage, table: Table, player: Player | None) -> None:
    """Refuses someone who may still want to seek the table's secret."""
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
