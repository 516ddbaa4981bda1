"""A table's chat. It is kept out of the log, so it makes no move stale and can be deleted."""

from dataclasses import replace

from fewest.core.limits import CHAT_CHARACTERS, TABLE_MESSAGES
from fewest.core.options import Option
from fewest.core.text import read_line
from fewest.play.leaving import answer_call
from fewest.play.players import Player
from fewest.play.requests import NotYours, TooMany, check_host
from fewest.play.table import Message, Table

MESSAGES_SHOWN = 30
MODE = Option("mode", "Chat", "free", ("free", "presets", "off"))
PRESETS = ("Good luck!", "Nice move!", "One moment…", "Oops!", "Well played!", "Thanks!")
TEAM_PRESETS = ("I agree.", "Wait!", "We know that already.", "You play it.")


def may_talk(table: Table, player: Player | None) -> bool:
    """Whether the player may write. The host and those with a seat may, but spectators may not."""
    if player is None or player.id in table.barred:
        return False
    return player == table.host or bool(table.seats_of(player))


def read_message(text: str, mode: str, by_host: bool = False) -> str:
    line = read_line(text, "A message", CHAT_CHARACTERS)
    if mode == "off":
        raise NotYours("The host has turned chat off.")
    if mode == "presets" and line not in (*PRESETS, *TEAM_PRESETS) and not by_host:
        raise NotYours("The host allows only the preset messages.")
    return line


def say(table: Table, player: Player, text: str, now: float) -> Table:
    if not may_talk(table, player):
        raise NotYours("Only the players and the host can chat here.")
    chat, line = table.chat, read_message(text, table.chat.mode, player == table.host)
    if chat.said >= TABLE_MESSAGES:
        raise TooMany(f"A table holds at most {TABLE_MESSAGES:,} messages.")
    if table.seats_of(player):
        # Whoever writes is plainly still there.
        table = answer_call(table, player, now)
    latest = (*chat.latest[1 - MESSAGES_SHOWN :], Message(chat.said + 1, player, line, now))
    return replace(table, chat=chat._replace(said=chat.said + 1, latest=latest))


def set_mode(table: Table, player: Player, mode: str) -> Table:
    check_host(table, player, "turn chat on or off")
    mode = str(MODE.read(mode))
    return table if mode == table.chat.mode else replace(table, chat=table.chat._replace(mode=mode))
