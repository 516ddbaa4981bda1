"""A table's chat. It is kept out of the log, so it makes no move stale and can be deleted."""

from dataclasses import replace

from fewest.core.limits import CHAT_CHARACTERS, TABLE_MESSAGES
from fewest.core.messages import tr, trn
from fewest.core.options import Option
from fewest.core.text import read_line
from fewest.play.leaving import answer_call
from fewest.play.players import Player
from fewest.play.requests import NotYours, TooMany, check_host
from fewest.play.table import ChatLine, Table

MESSAGES_SHOWN = 30
MODE = Option("mode", tr("Chat"), "free", ("free", "presets", "off"))
_GREETINGS = (
    *(tr("Good luck!"), tr("Nice move!"), tr("One moment…")),
    *(tr("Oops!"), tr("Well played!"), tr("Thanks!")),
)
_TEAM_TALK = (tr("I agree."), tr("Wait!"), tr("We know that already."), tr("You play it."))
# A preset is sent and stored as its English text, which is its id.
PRESETS, TEAM_PRESETS = tuple(map(str, _GREETINGS)), tuple(map(str, _TEAM_TALK))
_PRESETS_BY_ID = {str(preset): preset for preset in (*_GREETINGS, *_TEAM_TALK)}


def shown(text: str) -> str:
    """A preset in the form that each reader gets in their own language. Other text is kept."""
    return _PRESETS_BY_ID.get(text, text)


def may_talk(table: Table, player: Player | None) -> bool:
    """Whether the player may write. The host and those with a seat may, but spectators may not."""
    if player is None or player.id in table.barred:
        return False
    return player == table.host or bool(table.seats_of(player))


def read_message(text: str, mode: str, by_host: bool = False) -> str:
    line = read_line(text, tr("A message"), CHAT_CHARACTERS)
    if mode == "off":
        raise NotYours(tr("The host has turned chat off."))
    if mode == "presets" and line not in _PRESETS_BY_ID and not by_host:
        raise NotYours(tr("The host allows only the preset messages."))
    return line


def say(table: Table, player: Player, text: str, now: float) -> Table:
    if not may_talk(table, player):
        raise NotYours(tr("Only the players and the host can chat here."))
    chat, line = table.chat, read_message(text, table.chat.mode, player == table.host)
    if chat.said >= TABLE_MESSAGES:
        raise TooMany(
            trn(
                "A table holds at most {count} message.",
                "A table holds at most {count} messages.",
                TABLE_MESSAGES,
            )
        )
    if table.seats_of(player):
        # Whoever writes is plainly still there.
        table = answer_call(table, player, now)
    latest = (*chat.latest[1 - MESSAGES_SHOWN :], ChatLine(chat.said + 1, player, line, now))
    return replace(table, chat=chat._replace(said=chat.said + 1, latest=latest))


def set_mode(table: Table, player: Player, mode: str) -> Table:
    check_host(table, player, tr("Only the host can turn chat on or off."))
    mode = str(MODE.read(mode))
    return table if mode == table.chat.mode else replace(table, chat=table.chat._replace(mode=mode))
