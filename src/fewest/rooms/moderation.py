"""What a host can do about a member. The API calls each action a deed, and the log records it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from fewest.core.limits import CHAT_CHARACTERS
from fewest.core.options import Option
from fewest.core.refusals import Illegal
from fewest.core.text import read_line, read_name
from fewest.play.requests import Stale
from fewest.rooms import joining, phones, tournaments
from fewest.rooms.events import RoomTournament
from fewest.rooms.room import Member, Room

WARNINGS_KEPT = 20


def _admit(room: Room, member: Member, _: str) -> Room:
    if member.status in ("removed", "banned"):
        raise Illegal(f"{member.label} is {member.status}; restore them instead.")
    return room.with_member(member, status="in", approved=True)


def _withdraw(room: Room, member: Member, _: str) -> Room:
    return room.with_member(member, status="away") if member.status == "in" else room


def _remove(room: Room, member: Member, _: str) -> Room:
    if member.status == "banned":
        return room
    return room.with_member(member, status="removed", claimant=None)


def _ban(room: Room, member: Member, _: str) -> Room:
    """Also turns approval on, since the banned could come back in a new browser."""
    room = tournaments.disqualify(room, member.id, True)
    return replace(room, approve=True).with_member(member, status="banned", claimant=None)


def _restore(room: Room, member: Member, _: str) -> Room:
    room = tournaments.disqualify(room, _entrant(room, member), False)
    return room.with_member(member, status="in", approved=True)


def _warn(room: Room, member: Member, reason: str) -> Room:
    return room.with_member(member, warnings=(*member.warnings[1 - WARNINGS_KEPT :], reason))


def _disqualify(room: Room, member: Member, _: str) -> Room:
    entrant = _entrant(room, member)
    if not isinstance(room.event, RoomTournament) or entrant not in room.event.tournament.entrants:
        raise Illegal(f"{member.label} is in no tournament.")
    return tournaments.disqualify(room, entrant, True)


def _entrant(room: Room, member: Member) -> str:
    by_teams = isinstance(room.event, RoomTournament) and room.event.by_teams
    return member.team if by_teams and member.team else member.id


def _release(room: Room, member: Member, _: str) -> Room:
    """Frees a name that the wrong person picked, and marks the member as away."""
    if not (member.belongs and member.player):
        return room
    return phones.unbind(room, replace(member, status="away"))


def _allow(room: Room, member: Member, _: str) -> Room:
    if member.claimant is None:
        raise Stale(f"No phone is asking to be {member.label}.")
    room = phones.bind(room, member, member.claimant)
    return room.with_member(room.members[member.id], claimant=None)


def _deny(room: Room, member: Member, _: str) -> Room:
    return room.with_member(member, claimant=None)


DEEDS: dict[str, Callable[[Room, Member, str], Room]] = {
    "admit": _admit,
    "withdraw": _withdraw,
    "remove": _remove,
    "ban": _ban,
    "restore": _restore,
    "warn": _warn,
    "disqualify": _disqualify,
    "release": _release,
    "allow": _allow,
    "deny": _deny,
}
_DEED = Option("deed", "Deed", "admit", tuple(DEEDS))


def apply(room: Room, deed: str, member_ids: Iterable[str], reason: str) -> Room:
    """Applies one deed to each of these members, and logs those for whom it changed something."""
    deed, changed = str(_DEED.read(deed)), []
    reason = read_line(reason, "A reason", CHAT_CHARACTERS) if reason.strip() else ""
    for member_id in dict.fromkeys(member_ids):
        before, room = room, DEEDS[deed](room, room.member(member_id), reason)
        changed += [member_id] * (room != before)
    return room.with_log(deed, *changed, detail=reason) if changed else room


def edit(room: Room, member_id: str, name: str | None, team_name: str | None) -> Room:
    """Changes a member's name or team. The log omits the old name, which may have been rude."""
    member = room.member(member_id)
    if team_name is not None:
        room, team = joining.with_team(room, team_name)
        room = room.with_member(member := replace(member, team=team))
    if name is None or (name := read_name(name)) in (member.name, member.label):
        return room
    return joining.with_name(room, member, name).with_log("rename", member.id)
