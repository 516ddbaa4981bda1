"""How people get into a room: from a list, by nickname, or back again on another phone."""

import hashlib
import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from fewest.core import languages
from fewest.core.limits import ENTRANTS, ROOM_RECORDS
from fewest.core.messages import Message, tr, translated, trn
from fewest.core.refusals import Unreadable
from fewest.core.text import read_name
from fewest.play.players import FORMER_PLAYER, Player
from fewest.play.requests import NotFound, NotYours, Stale, TooMany
from fewest.rooms import phones
from fewest.rooms.events import RoomTournament
from fewest.rooms.room import Member, Room, new_id


def comparable(name: str) -> str:
    """The form in which names are compared, which ignores letter case and character width."""
    return unicodedata.normalize("NFKC", name).casefold()


def _spellings(name: str) -> set[str]:
    """A name that the room has given, such as "Team 2", may be typed in any language."""
    spoken = languages.available().values() if isinstance(name, Message) else [languages.ENGLISH]
    return {comparable(translated(name, language)) for language in spoken}


def with_name(room: Room, member: Member, name: str) -> Room:
    """Gives the member that name, with a number if another has it."""
    taken = {comparable(other.label) for other in room.members.values() if other.id != member.id}
    member = replace(member, name=name, tag=1)
    while comparable(member.label) in taken:
        member = replace(member, tag=member.tag + 1)
    return room.with_member(member)


def _added(room: Room, member: Member) -> Room:
    staying = sum(one.status not in ("removed", "banned") for one in room.members.values())
    if staying >= ENTRANTS or len(room.members) >= ROOM_RECORDS:
        raise TooMany(
            trn(
                "A room holds {count} person, or {records} with those removed.",
                "A room holds {count} people, or {records} with those removed.",
                ENTRANTS,
                records=ROOM_RECORDS,
            )
        )
    return with_name(room, member, member.name)


def with_team(room: Room, name: str | None) -> tuple[Room, str | None]:
    """Finds or creates the team with that name, and gives its id. A blank name means no team."""
    if name is None or not name.strip():
        return room, None
    name = name if isinstance(name, Message) else read_name(name)
    wanted = _spellings(name)
    for team, known in room.teams.items():
        if _spellings(known) & wanted:
            return room, team
    if len(room.teams) >= ROOM_RECORDS:
        raise TooMany(
            trn(
                "A room holds at most {count} team.",
                "A room holds at most {count} teams.",
                ROOM_RECORDS,
            )
        )
    return replace(room, teams={**room.teams, (team := new_id()): name}), team


def import_list(room: Room, listed: Iterable[tuple[str, str | None]]) -> Room:
    """Adds the names that the room does not have yet, so a list can be imported again."""
    unmatched = [member for member in room.members.values() if member.approved]
    for name, team_name in listed:
        room, team = with_team(room, team_name)
        namesakes = [member for member in unmatched if comparable(member.name) == comparable(name)]
        if known := min(namesakes, key=lambda member: member.team != team, default=None):
            unmatched.remove(known)
            room = room.with_member(known, team=team or known.team)
        else:
            room = _added(room, Member(new_id(), name, team=team))
    return room


def join(room: Room, player: Player, name: str | None, member_id: str | None) -> Room:
    """Joins under a nickname, or as a listed member. A repeated request adds nobody."""
    own = room.member_of(player)
    if own and own.status == "banned":
        raise NotYours(tr("The host has banned you from this room."))
    if own and own.status != "removed":
        return _come_back(room, own) if own.status == "away" else room
    if not room.open:
        raise NotYours(tr("This room takes nobody new just now. Ask your host."))
    if (name is None) == (member_id is None):
        raise Unreadable(tr("Give a nickname, or pick a name from the list."))
    room = without_claims(room, player)
    if member_id is not None:
        return _pick(room, player, room.member(member_id), needs_approval=own is not None)
    waits = room.approve or own is not None or teams_are_playing(room)
    new = Member(new_id(), read_name(name or ""), players=(player.id,), approved=not waits)
    room = phones.unbind(room, own, player.id) if own else room
    return _added(room, replace(new, status="waiting" if waits else "in"))


def teams_are_playing(room: Room) -> bool:
    """Whether teams share seats now. A newcomer would see a team's secrets, and may be a rival."""
    return isinstance(room.event, RoomTournament) and room.event.by_teams and not room.event.is_over


def _is_in_a_match(room: Room, member: Member) -> bool:
    """Whether the member has a seat, which may hold a secret or a hand, in a match under way."""
    if not isinstance(contest := room.event, RoomTournament):
        return False
    return any(
        member.id in pairing.entrants and room.summaries[board.table].status == "playing"
        for board, pairing in zip(contest.boards[-1], contest.tournament.rounds[-1], strict=False)
    )


def _come_back(room: Room, member: Member) -> Room:
    """A member with no team would be put into one that is playing, so the host is asked first."""
    waits = member.team is None and teams_are_playing(room) and not member.has_code
    return room.with_member(member, status="waiting" if waits else "in")


def _pick(room: Room, player: Player, member: Member, needs_approval: bool) -> Room:
    if not member.belongs:
        raise NotFound(tr("That name is no longer on the list."))
    opens_secrets = teams_are_playing(room) or _is_in_a_match(room, member)
    if member.account is None and not (needs_approval or opens_secrets):
        return phones.bind(room, member, player.id)
    if member.claimant:
        raise Stale(tr("Another phone has asked to be {name}. Ask your host.", name=member.label))
    return room.with_member(member, claimant=player.id)


def without_claims(room: Room, player: Player) -> Room:
    claimed = claimed_by(room, player)
    return room.with_member(claimed, claimant=None) if claimed else room


def claimed_by(room: Room, player: Player | None) -> Member | None:
    return next((m for m in room.members.values() if player and m.claimant == player.id), None)


def claim_code(member: Member) -> str | None:
    """Three digits that show on the asking phone and to the host, who can then compare them."""
    if member.claimant is None:
        return None
    digest = hashlib.sha256((member.id + member.claimant).encode()).digest()
    return f"{int.from_bytes(digest) % 1000:03}"


def leave(room: Room, player: Player) -> Room:
    """Marks the player's member as away, until they join again."""
    room, member = without_claims(room, player), room.member_of(player)
    if member is None or member.status != "in":
        return room
    return room.with_member(member, status="away").with_log("leave", member.id)


def forget(room: Room, player: Player) -> Room:
    """Removes a player who deletes their data. Their results stay, under an anonymous name.

    A member who has a code only loses this device, since anyone may be at a shared computer.
    """
    room = phones.forget(without_claims(room, player), player)
    room = replace(room, hosts=tuple(host for host in room.hosts if host != player.id))
    if (member := room.member_of(player)) is None:
        return room
    if member.has_code:
        return phones.sign_out(room, member, player.id)
    if isinstance(contest := room.event, RoomTournament):
        talk = {t: tuple(n for n in ns if n.member != member.id) for t, ns in contest.talk.items()}
        room = replace(room, event=replace(contest, talk=talk))
    log = tuple(replace(d, detail="") if d.about == (member.id,) else d for d in room.log)
    former = Member(member.id, "", status="removed", forgotten=member.belongs)
    return with_name(replace(room, log=log), former, FORMER_PLAYER)
