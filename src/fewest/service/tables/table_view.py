"""A table as one caller may see it. Nothing else about a table leaves the server."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from fewest.core.game import HOUSE
from fewest.play import automatic, chat, hints, occasions, requests, seating, self_timing
from fewest.play.players import Player
from fewest.play.table import ChatLine, Table
from fewest.service.replies import Doc


@dataclass
class SeatSeen:
    name: str | None
    level: str | None
    mine: bool
    host: bool
    invited: Annotated[bool, Doc("Kept for a person who has not yet accepted.")]
    out: Annotated[str | None, Doc("Why it is out: resign, time, gone, remove, forfeit or stop.")]
    removed_rival: Annotated[bool, Doc("It is the host's, and so can no longer win.")]
    called: bool
    hints: Annotated[int, Doc("How many it has had in this match.")]
    seconds_left: Annotated[float | None, Doc("On its clock, or to answer a call.")]


@dataclass
class SealSeen:
    commitment: Annotated[str, Doc("The SHA-256 of salt:text, in hex.")]
    salt: Annotated[str | None, Doc("Null until the game ends.")]
    text: Annotated[str | None, Doc("The secret or the shuffle; null until the game ends.")]


@dataclass
class GameSeen:
    scores: list[int]
    winners: list[int]
    view: dict[str, Any]
    seal: SealSeen | None


@dataclass
class MessageSeen:
    number: int
    player: str
    name: str
    seat: int | None
    mine: bool
    text: str


@dataclass
class ChatSeen:
    mode: Annotated[str, Doc("free, presets or off")]
    can_talk: bool
    messages: list[MessageSeen]
    earlier: Annotated[int | None, Doc("The `before` that fetches older messages, if any.")]


@dataclass
class RematchSeen:
    table: str
    seat: Annotated[int | None, Doc("Who offered it; null for a host with no seat.")]
    mine: Annotated[bool, Doc("Whether the caller offered it.")]
    status: Annotated[str, Doc("waiting or playing")]
    invited: Annotated[bool, Doc("Whether it keeps a seat that the caller has yet to take.")]
    seated: Annotated[bool, Doc("Whether the caller has taken a seat there.")]


@dataclass
class TableSeen:
    id: str
    game: str
    version: int
    revision: Annotated[int, Doc("Also counts chat and changes of name.")]
    status: Annotated[str, Doc("waiting, playing or over")]
    seat: Annotated[int | None, Doc("Whose view this is; null for a spectator.")]
    to_move: list[int]
    scores: Annotated[list[int], Doc("By seat, over the whole match.")]
    view: dict[str, Any]
    options: dict[str, Any]
    seats: list[SeatSeen]
    host: str
    hosting: bool
    can_start: Annotated[bool, Doc("Whether the caller may seat the computer and start early.")]
    removed: Annotated[bool, Doc("Whether the host has removed the caller.")]
    follows: Annotated[str | None, Doc("The id of the table of which this is the rematch.")]
    room: Annotated[str | None, Doc("The id of the room whose table this is.")]
    daily: Annotated[str | None, Doc("The day whose daily game this is, as 2031-03-06.")]
    challenge: Annotated[str | None, Doc("The id of the friend's challenge that this answers.")]
    games: int
    finished: list[GameSeen]
    played_out: Annotated[int, Doc("How many of the finished games reached their own end.")]
    winners: list[int]
    cut_short: Annotated[bool, Doc("Whether the match ended because a player went out.")]
    can_undo: bool
    hints_allowed: bool
    seconds_left: Annotated[float | None, Doc("In a timed response window.")]
    self_timed: Annotated[
        bool | None,
        Doc("Whether the player times the response windows; null where that is not allowed."),
    ]
    seal: Annotated[SealSeen | None, Doc("Of the current game, once its first move is made.")]
    chat: ChatSeen
    rematch: RematchSeen | None


def view_table(table: Table, player: Player | None, named: int | None = None) -> TableSeen:
    """The table as the player may see it. On a shared device, `named` picks one of their seats."""
    seat, match = requests.acting_seat(table, player, named), table.match
    window, status = automatic.window_times(table), table.status
    occasion = occasions.as_term(table.occasion)
    return TableSeen(
        id=table.id,
        game=match.game.id,
        version=table.version,
        revision=table.revision,
        status=status,
        seat=seat,
        to_move=[mover for mover in table.to_move if mover != HOUSE],
        scores=list(match.scores),
        view=match.view(seat),
        options={**match.options, **table.terms},
        seats=_seats(table, player),
        host=table.host.name,
        hosting=player == table.host,
        can_start=table.is_waiting and seating.may_fill_seats(table, player),
        removed=player is not None and player.id in table.barred,
        follows=table.follows,
        room=table.room,
        daily=occasion.get("daily"),
        challenge=occasion.get("challenge"),
        games=match.games,
        finished=_finished(table, seat),
        played_out=table.played_out,
        winners=list(table.winners) if status == "over" else [],
        hints_allowed=hints.are_allowed(table),
        cut_short=table.last_exit is not None,
        can_undo=table.can_undo and seat is not None,
        seconds_left=window and _seconds_until(window[1]),
        self_timed=self_timing.is_on(table) if self_timing.is_allowed(table) else None,
        seal=_seal(table, match.number, status == "over") if match.moves else None,
        chat=view_chat(table, player, table.chat.latest),
        rematch=_rematch(table, player),
    )


def _seconds_until(moment: float) -> float:
    return round(max(0.0, moment - time.time()), 2)


def _seats(table: Table, player: Player | None) -> list[SeatSeen]:
    deadlines, removers = automatic.deadlines(table), table.removers
    return [
        SeatSeen(
            name=who.name if who else None,
            level=level,
            mine=player in table.crew(n),
            host=who == table.host,
            invited=invited,
            hints=sum(seat == n for _, seat in table.hints),
            out=table.exits.get(n),
            removed_rival=n in removers,
            called=n in deadlines and table.wait_for(n).called is not None,
            seconds_left=_seconds_until(deadlines[n].at) if n in deadlines else None,
        )
        for n, (who, level, invited) in enumerate(table.seats)
    ]


def _seal(table: Table, number: int, is_over: bool) -> SealSeen | None:
    if (seal := table.seals.get(number)) is None:
        return None
    salt, text = seal if is_over else (None, None)
    return SealSeen(commitment=seal.commitment, salt=salt, text=text)


def _finished(table: Table, seat: int | None) -> list[GameSeen]:
    match, game = table.match, table.match.game
    # Where someone went out, the only game or the unfinished one goes to the match's winners.
    decisive = match.number if match.out and (match.games == 1 or table.last_exit) else None
    return [
        GameSeen(
            scores=list(game.scores(state)),
            winners=list(table.winners if n == decisive else game.winners(state)),
            view=game.view(state, seat),
            seal=_seal(table, n, is_over=True),
        )
        for n, state in enumerate(match.finished, 1)
    ]


def view_chat(table: Table, player: Player | None, said: Sequence[ChatLine]) -> ChatSeen:
    """One page of the table's messages, without those that are hidden."""
    seats = range(len(table.seats)) if said else ()
    seat_of = {who: n for n in seats for who in table.crew(n)}
    # In a room people go by the names that they have there, and only while they are in it.
    names = {who: who.name for who in seat_of}
    messages = [
        MessageSeen(
            number=number,
            player=who.id,
            name=names.get(who, who.name),
            seat=seat_of.get(who),
            mine=who == player,
            text=chat.shown(text),
        )
        for number, who, text, _ in said
        if who.id not in table.barred and (who in names or not table.room)
    ]
    has_earlier = len(said) == chat.MESSAGES_SHOWN and said[0].number > 1
    return ChatSeen(
        mode=table.chat.mode,
        can_talk=chat.may_talk(table, player),
        messages=messages,
        earlier=said[0].number if has_earlier else None,
    )


def _rematch(table: Table, player: Player | None) -> RematchSeen | None:
    if not (table.rematch and table.next_table and table.offers_rematch):
        return None
    seat = table.rematch_offerer
    own = [kept for kept in table.next_table.seats if player and kept.player == player]
    return RematchSeen(
        table=table.rematch,
        seat=seat,
        mine=player == table.host if seat is None else seat in table.seats_of(player),
        status=table.next_table.status,
        invited=any(kept.invited for kept in own),
        seated=any(not kept.invited for kept in own),
    )
