"""Gives a member's name to a phone, or takes it away, with all that goes with the name."""

from dataclasses import replace

from fewest.play.players import Player
from fewest.rooms.effects import CopyProgress, TransferPoints
from fewest.rooms.events import Challenge
from fewest.rooms.room import Member, Room


def bind(room: Room, member: Member, player_id: str) -> Room:
    """Makes the player this member, and marks them present.

    The member's progress in a challenge always follows the name. Points and refunds follow it
    only when it moves straight from another phone, since a freed name had the wrong owner.
    """
    if own := room.member_of(Player(player_id, "")):
        room = unbind(room, own)
    if last := member.player or member.former:
        room = _with_progress(room, member, last, player_id)
    if old := member.player:
        room = unbind(room, member).with_effects(TransferPoints(old, player_id))
        orders = (replace(o, payer=player_id) if o.payer == old else o for o in room.orders)
        room = replace(room, orders=tuple(orders))
    member = room.members[member.id]
    former = None if member.former == player_id else member.former
    return room.with_member(member, player=player_id, former=former, status="in")


def unbind(room: Room, member: Member) -> Room:
    """Takes the name from its phone. Refunds for that phone's orders still go to it."""
    orders = tuple(
        replace(order, payer=order.payer or member.player) if order.member == member.id else order
        for order in room.orders
    )
    if earlier := lost_by(room, member.player):
        room = room.with_member(earlier, former=None)
    return replace(room, orders=orders).with_member(member, player=None, former=member.player)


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
