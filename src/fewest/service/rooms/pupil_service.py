"""Makes pupil codes, signs devices in and out with them, and finds what belongs to a name."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fewest.play.players import Player
from fewest.rooms import pupil_codes
from fewest.rooms.events import Challenge
from fewest.rooms.room import Member, Room
from fewest.service.replies import Doc
from fewest.service.rewards import RewardStorage
from fewest.service.rooms.room_manager import RoomManager
from fewest.service.rooms.storage import NoSuchRoom


@dataclass
class PupilCode:
    member: str
    name: str
    code: Annotated[str, Doc("Only its hash is stored, so it cannot be shown again.")]


class PupilService:
    def __init__(self, manager: RoomManager, rewards: RewardStorage) -> None:
        self._manager, self._storage, self._rewards = manager, manager.storage, rewards

    async def issue(
        self, room: Room, host: Player, members: list[Member], replacing: bool
    ) -> list[PupilCode]:
        """Makes a code for each member. It leaves out any for whom another request was first."""
        drawn = {member.id: pupil_codes.new_secret() for member in members}
        hashes = await asyncio.to_thread(
            lambda: {who: pupil_codes.hash_of(room, secret) for who, secret in drawn.items()}
        )
        after = await self._manager.change_as_host(
            room.id, host, lambda now: pupil_codes.give(now, hashes, replacing)
        )
        return [
            PupilCode(who, after.name_of(who), pupil_codes.as_printed(after, secret))
            for who, secret in drawn.items()
            if after.members[who].code_hash == hashes[who]
        ]

    async def sign_in(self, room_id: str, player: Player, code: str) -> Room:
        room = await self._manager.get(room_id)
        secret = pupil_codes.read_secret(room, code)
        hashed = await asyncio.to_thread(pupil_codes.hash_of, room, secret)
        return await self._manager.change(room_id, lambda r: pupil_codes.sign_in(r, player, hashed))

    async def sign_out(self, room_id: str, player: Player) -> Room:
        """Signs the device out of every room, so that one tap leaves nothing to the next pupil."""

        def step(room: Room) -> Room:
            return pupil_codes.sign_out(room, player)

        for other in {*await self._storage.rooms_by_code(player)} - {room_id}:
            with suppress(NoSuchRoom):
                await self._manager.change(other, step)
        return await self._manager.change(room_id, step)

    async def balance(self, room_id: str, player: Player) -> int:
        """The points that the player can spend on the room's prizes."""
        member = (await self._manager.get(room_id)).member_of(player)
        return (await self._rewards.purse_of((member and member.account) or player.id)).balance

    async def learner(self, player: Player, subject: str) -> Player:
        """Whose progress a lesson or a puzzle is: the member's, if it is their room's challenge.

        So all their devices share the tries, and a shared computer passes none on.
        """
        for room_id in await self._storage.rooms_by_code(player):
            with suppress(NoSuchRoom):
                room = await self._manager.get(room_id)
                event, member = room.event, room.member_of(player)
                if not (member and isinstance(event, Challenge) and event.subject == subject):
                    continue
                if event.kind == "puzzle" or (event.kind == "lesson" and not event.ended):
                    return Player(member.id, member.label)
        return player
