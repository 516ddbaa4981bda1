"""Opens a room, changes its settings and hosts, and moves it from one event to the next."""

from dataclasses import replace
from types import EllipsisType

from fewest.core import languages
from fewest.core.limits import NAME_CHARACTERS, ROOM_EVENTS
from fewest.core.messages import any_of, tr, trn
from fewest.core.options import Option
from fewest.core.refusals import Unreadable, quoted
from fewest.core.text import read_line
from fewest.play import chat as table_chat
from fewest.play.players import Player
from fewest.play.requests import NotYours, Stale, TooMany
from fewest.rooms.effects import StopTable
from fewest.rooms.events import Challenge, RoomEvent
from fewest.rooms.ranking import ratings_now
from fewest.rooms.room import Room, new_id

KIND = Option("kind", tr("Kind"), "class", ("class", "club"))


def open_room(
    host: Player, title: str, kind: str, key_hash: str, language: str | None = None
) -> Room:
    """A class starts with preset messages only, and a club with free chat."""
    chat = "presets" if KIND.read(kind) == "class" else "free"
    room = Room(new_id(), _read_title(title), (host.id,), key_hash, chat)
    return change_settings(room, language=language)


def _read_title(text: str) -> str:
    return read_line(text, tr("A room's name"), NAME_CHARACTERS)


def _read_language(tag: str | None) -> str | None:
    if tag is None:
        return None
    if (language := languages.first_known([tag])) is None:
        codes = any_of(languages.available())
        raise Unreadable(
            tr(
                "{option} must be {allowed}, not {value}.",
                option="language",
                allowed=codes,
                value=quoted(tag),
            )
        )
    return language.code


def change_settings(
    room: Room,
    title: str | None = None,
    chat: str | None = None,
    approve: bool | None = None,
    open: bool | None = None,
    language: str | EllipsisType | None = ...,
) -> Room:
    """Changes each setting that is given. A `language` of None leaves it to each browser."""
    return replace(
        room,
        title=room.title if title is None else _read_title(title),
        chat=room.chat if chat is None else str(table_chat.MODE.read(chat)),
        approve=room.approve if approve is None else approve,
        open=room.open if open is None else open,
        language=room.language if language is ... else _read_language(language),
    )


def add_host(room: Room, player: Player, key_hash: str) -> Room:
    if key_hash != room.key_hash:
        raise NotYours(tr("This is not the host's link, or the host has made a new one."))
    return room if room.is_hosted_by(player) else replace(room, hosts=(*room.hosts, player.id))


def change_key(room: Room, player: Player | None, key_hash: str) -> Room:
    """Replaces the private link, and removes every host but this player. The operator is None."""
    room = replace(room, hosts=(player.id,) if player else (), key_hash=key_hash)
    return room.with_log("new host link" if player else "operator link")


def check_idle(room: Room) -> None:
    """Refuses a new event while one is going on, or once the room has had its limit."""
    if room.event and not room.event.is_over:
        raise Stale(tr("“{title}” is still going on; end it first.", title=room.event.title))
    if room.event_number >= ROOM_EVENTS:
        raise TooMany(
            trn(
                "A room holds at most {count} event.",
                "A room holds at most {count} events.",
                ROOM_EVENTS,
            )
        )


def begin(room: Room, event: RoomEvent) -> Room:
    check_idle(room)
    if (last := room.event) is not None:
        room = replace(end(room), past=(*room.past, last.title), ratings=ratings_now(room))
    return replace(room, event=event, summaries={}).with_log("begin", detail=event.title)


def end(room: Room) -> Room:
    """Ends the current event. Matches still in play stop, with no result."""
    if (event := room.event) is None or event.ended:
        return room
    if isinstance(event, Challenge):
        event = replace(event, teams={m.id: m.team for m in room.members.values() if m.team})
    playing = (table for table, summary in room.summaries.items() if summary.status != "over")
    room = replace(room, event=replace(event, ended=True)).with_effects(*map(StopTable, playing))
    return room if event.is_over else room.with_log("end", detail=event.title)
