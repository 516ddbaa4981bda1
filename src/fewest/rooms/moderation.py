"""What a host can do about a member. The API calls each action a deed, and the log records it."""

from collections.abc import Iterable
from dataclasses import replace

from fewest.core.limits import CHAT_CHARACTERS
from fewest.core.messages import tr
from fewest.core.options import Option
from fewest.core.refusals import Illegal
from fewest.core.text import read_line, read_name
from fewest.play.requests import Stale
from fewest.rooms import joining, phones, tournaments
from fewest.rooms.events import RoomTournament
from fewest.rooms.room import Member, Room

WARNINGS_KEPT = 20
DEEDS = (
    "admit",
    "withdraw",
    "remove",
    "ban",
    "restore",
    "warn",
    "disqualify",
    "release",
    "allow",
    "deny",
)
_DEED = Option("deed", tr("Deed"), "admit", DEEDS)


def _applied(room: Room, deed: str, member: Member, reason: str) -> Room:
    """The room after one deed. A deed that does not apply to the member changes nothing."""
    contest = room.event if isinstance(room.event, RoomTournament) else None
    entrant = member.team if contest and contest.by_teams and member.team else member.id
    match deed:
        case "admit" if member.status == "removed":
            raise Illegal(tr("{name} is removed; restore them instead.", name=member.label))
        case "admit" if member.status == "banned":
            raise Illegal(tr("{name} is banned; restore them instead.", name=member.label))
        case "admit":
            return room.with_member(member, status="in", approved=True)
        case "withdraw" if member.status == "in":
            return room.with_member(member, status="away")
        case "remove" if member.status != "banned":
            return room.with_member(member, status="removed", claimant=None)
        case "ban":
            # Approval is turned on, since the banned could come back in a new browser.
            room = replace(tournaments.disqualify(room, member.id, True), approve=True)
            return room.with_member(member, status="banned", claimant=None)
        case "restore":
            room = tournaments.disqualify(room, entrant, False)
            return room.with_member(member, status="in", approved=True)
        case "warn":
            warnings = (*member.warnings[1 - WARNINGS_KEPT :], reason)
            return room.with_member(member, warnings=warnings)
        case "disqualify":
            if contest is None or entrant not in contest.tournament.entrants:
                raise Illegal(tr("{name} is in no tournament.", name=member.label))
            return tournaments.disqualify(room, entrant, True)
        case "release" if member.belongs and member.players:
            # This frees a name that the wrong person picked.
            return phones.unbind(room, replace(member, status="away"), *member.players)
        case "allow":
            if member.claimant is None:
                raise Stale(tr("No phone is asking to be {name}.", name=member.label))
            room = phones.bind(room, member, member.claimant)
            return room.with_member(room.members[member.id], claimant=None)
        case "deny":
            return room.with_member(member, claimant=None)
    return room


def apply(room: Room, deed: str, member_ids: Iterable[str], reason: str) -> Room:
    """Applies one deed to each of these members, and logs those for whom it changed something."""
    deed, changed = str(_DEED.read(deed)), []
    reason = read_line(reason, tr("A reason"), CHAT_CHARACTERS) if reason.strip() else ""
    for member_id in dict.fromkeys(member_ids):
        before, room = room, _applied(room, deed, room.member(member_id), reason)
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
