"""Deals members into teams, and keeps the chat of teams that share a seat."""

from dataclasses import replace
from itertools import cycle
from random import Random

from fewest.core.messages import tr, trn
from fewest.core.refusals import Illegal
from fewest.play import chat
from fewest.play.players import Player
from fewest.rooms import joining
from fewest.rooms.events import RoomTournament, TeamNote
from fewest.rooms.room import Member, Room

NOTES_KEPT = 20


def deal(room: Room, count: int, random: Random) -> Room:
    """Divides those present at random into `count` teams of nearly equal size."""
    if joining.teams_are_playing(room):
        raise Illegal(tr("The teams are in a tournament; end it first."))
    present = room.present
    if not 2 <= count <= len(present):
        raise Illegal(
            trn(
                "Make from 2 teams to one for each of the {count} who are present.",
                "Make from 2 teams to one for each of the {count} who are present.",
                len(present),
            )
        )
    random.shuffle(present)
    room = replace(room, members={key: replace(m, team=None) for key, m in room.members.items()})
    for member, number in zip(present, cycle(range(1, count + 1))):
        room, team = joining.with_team(room, tr("Team {number}", number=number))
        room = room.with_member(member, team=team)
    return room.with_log("teams", detail=str(count))


def say(room: Room, player: Player, text: str) -> Room:
    member = room.present_member(player)
    return _with_note(room, member, TeamNote(chat.read_message(text, room.chat)))


def propose(room: Room, player: Player, note: TeamNote) -> Room:
    """Shows the team a move that the caller has checked. It works even when chat is off."""
    member = room.present_member(player)
    if note.table not in room.summaries:
        raise Illegal(tr("That table is not one of this tournament's."))
    return _with_note(room, member, note)


def _with_note(room: Room, member: Member, note: TeamNote) -> Room:
    contest = room.event
    if not (isinstance(contest, RoomTournament) and contest.by_teams and member.team):
        raise Illegal(tr("A team can talk while it plays in a tournament of teams."))
    notes = contest.talk.get(member.team, ())
    note = replace(note, member=member.id, number=notes[-1].number + 1 if notes else 1)
    # A member's new proposal takes the place of their last.
    kept = [old for old in notes if not (note.table and old.table and old.member == member.id)]
    talk = {**contest.talk, member.team: (*kept[1 - NOTES_KEPT :], note)}
    return replace(room, event=replace(contest, talk=talk))
