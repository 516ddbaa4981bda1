"""How much one player, one address and one process may use.

A class shares one address, so those who have said who they are count each for themselves.
"""

import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from typing import NamedTuple

from fewest.core.messages import tr
from fewest.play.requests import TooMany


class Rate(NamedTuple):
    """Allows `burst` requests at once, and after that `per_minute` a minute."""

    excess: str
    """What a refusal opens with, such as "Too many new rooms from one address"."""
    burst: int
    per_minute: int


class Cap(NamedTuple):
    excess: str
    most: int

    @property
    def refusal(self) -> str:
        # Translators: {excess} is such as "Too many connections from one address".
        return tr("{excess}: the limit is {most}.", excess=self.excess, most=self.most)


REQUESTS = Rate(tr("Too many requests from one player"), 1_000, 3_600)
MESSAGES = Rate(tr("Too many chat messages from one player"), 8, 30)
SOCKET_MESSAGES = Rate(tr("Too many messages on one socket"), 100, 1_800)
CHORES = Rate(tr("Too many reports, exports and changes of name from one player"), 20, 6)
PROPOSALS = Rate(tr("Too many proposals from one player"), 20, 60)
UPLOADS = Rate(tr("Too many class lists from one player"), 100, 30)
ANONYMOUS_REQUESTS = Rate(tr("Too many requests from one address"), 15_000, 30_000)
NEW_PLAYERS = Rate(tr("Too many new players from one address"), 400, 20)
NEW_TABLES = Rate(tr("Too many new tables from one address"), 2_000, 300)
NEW_ROOMS = Rate(tr("Too many new rooms from one address"), 60, 5)
NEW_CHALLENGES = Rate(tr("Too many new challenges from one address"), 400, 100)
NEW_PUZZLES = Rate(tr("Too many new puzzles from one address"), 400, 100)
WORKSHEETS = Rate(tr("Too many worksheets from one address"), 10, 2)
WRONG_CODES = Rate(tr("Too many wrong codes from one address"), 200, 30)
NEW_PUPIL_CODES = Rate(tr("Too many new pupil codes from one address"), 2_000, 200)
WRONG_PUPIL_CODES = Rate(tr("Too many wrong pupil codes from one address"), 400, 30)
OWN_WRONG_PUPIL_CODES = Rate(tr("Too many wrong pupil codes from one player"), 10, 3)
"""It is far below the address's, so that one pupil who keeps guessing locks out nobody else."""

PLAYER_SOCKETS = Cap(tr("Too many live connections for one player"), 50)
ADDRESS_SOCKETS = Cap(tr("Too many live connections from one address"), 600)
"""A full room in one school needs two for each member: one for the room, and one for a table."""
SOCKETS = Cap(tr("Too many live connections to this server"), 10_000)
ADDRESS_CONNECTIONS = Cap(tr("Too many connections from one address"), 2_000)
ROOM_BYTES_A_SECOND = 40_000
"""The most that is sent to each guest's socket, so that a class does not flood its network."""
HEADER_BYTES = 32_768
REQUEST_SECONDS = 15.0
IDLE_CONNECTION_SECONDS = 30
UNREAD_SECONDS = 60

_KEYS_REMEMBERED = 100_000


class RateLimited(TooMany):
    def __init__(self, rate: Rate, seconds: float) -> None:
        super().__init__(
            tr("{excess}: the limit is {most} a minute.", excess=rate.excess, most=rate.per_minute)
        )
        self.seconds = ceil(seconds)


def address_key(host: str | None) -> str | None:
    """The key that an address is counted under: its /64 in IPv6, and None for this machine."""
    try:
        address = ip_address(host or "")
    except ValueError:
        return None
    if isinstance(address, IPv6Address):
        if address.ipv4_mapped is None and not address.is_loopback:
            return str(ip_network((int(address), 64), strict=False))
        address = address.ipv4_mapped or address
    return None if address.is_loopback else str(address)


def counted_as(host: str | None, is_public: bool) -> str | None:
    """The address's key. A server with a public URL exempts nobody.

    A tunnel connects from this machine, and its visitors can send whatever this machine's own
    browser would. So loopback counts like any address, and all that is no address counts as one.
    """
    if (key := address_key(host)) or not is_public:
        return key
    try:
        return str(ip_address(host or ""))
    except ValueError:
        return "unknown"


class RateLimiter:
    """Counts use against rates and caps. A key of None is not counted."""

    def __init__(self) -> None:
        self._full_at: OrderedDict[tuple[Rate, str], float] = OrderedDict()
        self._held: Counter[tuple[Cap, str]] = Counter()

    def spend(self, rate: Rate, key: str | None) -> None:
        """Takes a token from the key's bucket, which is kept as the time when it is full again."""
        if key is None:
            return
        now, each = time.monotonic(), 60 / rate.per_minute
        full_at = max(self._full_at.get((rate, key), now), now)
        if (early := full_at - now - (rate.burst - 1) * each) > 0:
            raise RateLimited(rate, early)
        self._full_at[rate, key] = full_at + each
        self._full_at.move_to_end((rate, key))
        if len(self._full_at) > _KEYS_REMEMBERED:
            self._full_at.popitem(last=False)

    def refund(self, rate: Rate, key: str | None) -> None:
        if key is not None and (rate, key) in self._full_at:
            self._full_at[rate, key] -= 60 / rate.per_minute

    @contextmanager
    def charging_failure(self, rate: Rate, key: str | None) -> Iterator[None]:
        """Counts the block only if it fails. Past the limit, the block does not run at all."""
        self.spend(rate, key)
        yield
        self.refund(rate, key)

    @contextmanager
    def holding(self, cap: Cap, key: str | None) -> Iterator[None]:
        if key is None:
            yield
            return
        if self._held[cap, key] >= cap.most:
            raise TooMany(cap.refusal)
        self._held[cap, key] += 1
        try:
            yield
        finally:
            self._held[cap, key] -= 1
            if not self._held[cap, key]:
                del self._held[cap, key]
