"""Gives a member's name to a phone, or takes it away, with all that goes with the name."""

from dataclasses import replace

from fewest.core.limits import MEMBER_DEVICES
from fewest.play.players import Player
from fewest.rooms.effects import CopyProgress, TransferPoints
from fewest.rooms.events import Challenge, RoomTournament
from fewest.rooms.room import Member, Room


def bind(room: Room, member: Member, player_id: str) -> Room:
    """Makes the player this member, and marks them present.

    A member who has a code gains a device, and past the limit loses the oldest. Any other member
    moves to the new phone.
    """
    if own := room.member_of(Player(player_id, "")):
        room = sign_out(room, own, player_id)
    member = room.members[member.id]
    if member.has_code:
        if lost := lost_by(room, player_id):
            room = room.with_member(lost, former=None)
        players = (*member.players, player_id)[-MEMBER_DEVICES:]
        return room.with_member(member, players=players, status="in")
    room = hand_over(unbind(room, member, *member.players), member, player_id)
    member = room.members[member.id]
    former = None if member.former == player_id else member.former
    return room.with_member(member, players=(player_id,), former=former, status="in")


def hand_over(room: Room, member: Member, heir: str) -> Room:
    """Moves what the phone of a member with no code holds for them to their next account.

    Their progress in a challenge always follows the name. Points and refunds follow it only
    straight from a phone, since a freed name had the wrong owner.
    """
    if last := member.account or member.former:
        room = _with_progress(room, member, last, heir)
    if (old := member.account) is None:
        return room
    orders = tuple(replace(o, payer=heir) if o.payer == old else o for o in room.orders)
    return replace(room, orders=orders).with_effects(TransferPoints(old, heir))


def unbind(room: Room, member: Member, *player_ids: str) -> Room:
    """Takes the name from these devices. Refunds still go to the account that paid."""
    staying = tuple(player for player in member.players if player not in player_ids)
    if member.has_code or staying == member.players:
        return room.with_member(member, players=staying)
    orders = tuple(
        replace(order, payer=order.payer or member.account) if order.member == member.id else order
        for order in room.orders
    )
    if earlier := lost_by(room, member.account):
        room = room.with_member(earlier, former=None)
    return replace(room, orders=orders).with_member(member, players=(), former=member.account)


def sign_out(room: Room, member: Member, *player_ids: str) -> Room:
    """Unbinds the devices. The member is away once their last device has gone.

    During a tournament they stay present, or a change of computer would forfeit their match.
    """
    room = unbind(room, member, *player_ids)
    member = room.members[member.id]
    is_playing = isinstance(room.event, RoomTournament) and not room.event.is_over
    if member.status == "in" and not (member.players or is_playing):
        return room.with_member(member, status="away")
    return room


def lost_by(room: Room, player_id: str | None) -> Member | None:
    """The member whose name was last taken from this player."""
    return next((m for m in room.members.values() if player_id and m.former == player_id), None)


def forget(room: Room, player: Player) -> Room:
    """Removes every trace of the names that this player has had before."""
    if lost := lost_by(room, player.id):
        room = room.with_member(lost, former=None)
    orders = (replace(o, payer=None) if o.payer == player.id else o for o in room.orders)
    return replace(room, orders=tuple(orders))


def _with_progress(room: Room, member: Member, giver: str, heir: str) -> Room:
    """Copies progress in a puzzle or lesson. A secret's table follows the member by itself."""
    event = room.event
    if not isinstance(event, Challenge) or event.kind == "secret" or event.ended:
        return room
    if giver == heir or (mark := event.marks.get(member.id)) is None:
        return room
    return room.with_effects(CopyProgress(giver, heir, event.kind, event.subject, mark))
