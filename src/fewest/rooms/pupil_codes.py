"""A pupil code signs any device in as one member, with no help from the host.

It is the room's short code and then a secret, so that a card needs no other address than /join.
"""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace

from fewest.core.messages import tr, trn
from fewest.core.refusals import Illegal, Unreadable
from fewest.play.players import Player
from fewest.play.requests import NotYours
from fewest.rooms import joining, phones
from fewest.rooms.effects import TransferPoints
from fewest.rooms.room import Member, Room

# No two of these look alike, and with no vowels a code spells no word.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
SECRET_LENGTH = 9
GROUP_LENGTH = 3


class WrongCode(NotYours):
    def __init__(self) -> None:
        super().__init__(
            tr("That code is not right for this room. Check your card, or ask for a new one.")
        )


def new_secret() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(SECRET_LENGTH))


def as_printed(room: Room, secret: str) -> str:
    code = room.code + secret
    return "-".join(code[at : at + GROUP_LENGTH] for at in range(0, len(code), GROUP_LENGTH))


def read_secret(room: Room, typed: str) -> str:
    """Takes any letter case, width and spacing, with or without the room's code in front."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper()))
    if len(code) not in (SECRET_LENGTH, length := len(room.code) + SECRET_LENGTH):
        raise Unreadable(
            trn(
                "The code on a card has {count} character, without the dashes. Check yours.",
                "The code on a card has {count} characters, without the dashes. Check yours.",
                length,
            )
        )
    if code[:-SECRET_LENGTH] not in ("", room.code):
        raise WrongCode
    return code[-SECRET_LENGTH:]


def hash_of(room: Room, secret: str) -> str:
    """This is slow on purpose: a secret so short would soon be found from a plain hash.

    The salt is the room's and not the member's, since a code does not say whose it is. Changing
    anything here makes every printed card useless.
    """
    salt = f"pupil code {room.id}".encode()
    return hashlib.scrypt(secret.encode(), salt=salt, n=2**12, r=8, p=1, dklen=16).hex()


def recipients(room: Room, member_ids: Iterable[str] | None) -> list[Member]:
    """The members named or, given None, all who belong to the room and have no code yet."""
    if member_ids is None:
        return [one for one in room.members.values() if one.belongs and not one.has_code]
    named = [room.member(member_id) for member_id in dict.fromkeys(member_ids)]
    if outsider := next((one for one in named if not one.belongs), None):
        raise Illegal(
            tr("{name} is not in the room. Let them in, or restore them.", name=outsider.label)
        )
    return named


def give(room: Room, hashes: Mapping[str, str], replacing: bool) -> Room:
    """Stores each member's new code. Unless `replacing`, those who have one by now keep it."""
    first, replaced = [], []
    for member in recipients(room, hashes):
        if not member.has_code:
            room = _with_first_code(room, member, hashes[member.id])
            first.append(member.id)
        elif replacing:
            member = replace(member, code_hash=hashes[member.id], claimant=None)
            room = phones.sign_out(room, member, *member.players)
            replaced.append(member.id)
    room = room.with_log("codes", *first) if first else room
    return room.with_log("new code", *replaced) if replaced else room


def _with_first_code(room: Room, member: Member, code_hash: str) -> Room:
    """Their phone stays signed in, but what it held for them now belongs to the name."""
    room = phones.hand_over(room, member, member.id)
    return room.with_member(member, code_hash=code_hash, former=None)


def sign_in(room: Room, player: Player, code_hash: str) -> Room:
    """Makes the player the member who has this code, and no other member of the room."""
    member = next((one for one in room.members.values() if one.code_hash == code_hash), None)
    if member is None:
        raise WrongCode
    own = room.member_of(player)
    if member.status == "banned" or (own and own.status == "banned"):
        raise NotYours(tr("The host has banned you from this room."))
    if member.status == "removed":
        raise NotYours(tr("The host has removed you. Your code works again once they restore you."))
    return phones.bind(joining.without_claims(room, player), member, player.id)


def sign_out(room: Room, player: Player) -> Room:
    """Takes a name that has a code from this device. Any other name would have no way back."""
    member = room.member_of(player)
    return phones.sign_out(room, member, player.id) if member and member.has_code else room


def take_points(room: Room, player: Player) -> Room:
    """Moves the points that are kept with a name to this device, where they buy goodies."""
    member = room.present_member(player)
    return room.with_effects(TransferPoints(member.id, player.id)) if member.has_code else room
