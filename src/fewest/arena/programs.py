"""A bot in a process of its own: a view goes in as a line of JSON, and a line comes back."""

import asyncio
import json
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import cast

from fewest.arena import processes
from fewest.arena.forfeits import BotFault
from fewest.arena.replies import read_reply
from fewest.arena.stderr import StderrReader
from fewest.core.game import View
from fewest.core.refusals import quoted

MOVE_SECONDS = 10.0
START_SECONDS = 5.0
"""Added to the time for a process's first move."""
LEAVING_SECONDS = 1.0
REPLY_BYTES = 2**16
STDERR_BYTES = 2**20
"""Of standard error, for each move."""

_STDIN, _STDOUT, _STDERR = range(3)
# A Python bot then needs no flush, its sets keep their order from run to run, and it can print any
# letter on Windows too.
_PYTHON_DEFAULTS = {"PYTHONUNBUFFERED": "1", "PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"}


@dataclass(frozen=True)
class BotCommand:
    words: tuple[str, ...]
    preamble: bytes = b""
    """Sent before the first view."""
    is_ours: bool = False
    """Fewest's own bots need no time limit and remember nothing, so a process can serve again."""


class ProgramBot(asyncio.SubprocessProtocol):
    """It starts when it is first asked for a move. Whoever makes one must `dismiss` it."""

    def __init__(self, command: BotCommand, seconds: float, notes: StderrReader) -> None:
        self._command, self._seconds, self._notes = command, seconds, notes
        self._transport: asyncio.SubprocessTransport | None = None
        self._news = asyncio.Event()
        self._reply = b""
        self._noted, self._started = 0, 0.0
        self._open_pipes = {_STDOUT, _STDERR}
        self._status: int | None = None
        self._flood: BotFault | None = None

    async def move(self, view: View, seed: int) -> str:
        request, seconds = json.dumps(view | {"seed": seed}).encode() + b"\n", self._seconds
        if self._transport is None:
            await self._start()
            request, seconds = self._command.preamble + request, seconds + START_SECONDS
        elif self._reply.strip():
            raise self._flooded()
        self._reply, self._noted = b"", 0
        if is_sent := not self._input.is_closing():
            self._input.write(request)
        await self._until(
            lambda: self._has_spoken() or self._status is not None,
            None if self._command.is_ours else seconds,
        )
        if self._status is not None:  # its last words may still be in the pipes
            await self._until(lambda: self._has_spoken() or not self._open_pipes, LEAVING_SECONDS)
        line = self._take_line()
        if not is_sent or self._input.get_write_buffer_size() or self._unread() > len(request):
            raise BotFault("does not read its input.")
        return read_reply(line)

    async def dismiss(self) -> BotFault | None:
        """Ends its input, and then it and all that it started. Gives the flood, if it made one."""
        if (transport := self._transport) is None:
            return None
        family = processes.family(transport.get_pid(), self._started, self._status is None)
        try:
            if not self._input.is_closing():
                self._input.abort()
            await self._until(lambda: self._status is not None or self._flood, LEAVING_SECONDS)
        finally:
            self._transport = None
            processes.kill(transport.get_pid(), family)
            try:
                await self._until(lambda: self._status is not None, START_SECONDS)
            finally:
                transport.close()
                self._notes.finish()
        return self._flood

    async def _start(self) -> None:
        self._started = time.time()
        launch = asyncio.create_task(
            asyncio.get_running_loop().subprocess_exec(
                lambda: self,
                *self._command.words,
                env=_PYTHON_DEFAULTS | os.environ,
                # A group of its own can be ended as one. Windows ignores this.
                start_new_session=True,
            )
        )
        try:
            self._transport, _ = await asyncio.shield(launch)
        except OSError as error:
            raise BotFault(f"could not be started: {error.strerror}.") from None
        except asyncio.CancelledError:
            # A cancelled launch would end the process, but not what it has started meanwhile.
            with suppress(OSError):
                self._transport, _ = await launch
            raise

    @property
    def _input(self) -> asyncio.WriteTransport:
        assert self._transport
        return cast(asyncio.WriteTransport, self._transport.get_pipe_transport(_STDIN))

    def _unread(self) -> int:
        """The bytes in its input pipe. Where the system cannot say, a deaf bot fills it in time."""
        if sys.platform != "linux" or self._input.is_closing():
            return 0
        import fcntl
        import termios

        count = fcntl.ioctl(self._input.get_extra_info("pipe"), termios.FIONREAD, bytes(4))
        return int.from_bytes(count, sys.byteorder)

    def _has_spoken(self) -> bool:
        return self._flood is not None or b"\n" in self._reply.lstrip()

    def _take_line(self) -> bytes:
        line, newline, rest = self._reply.lstrip().partition(b"\n")
        if self._flood or rest.strip():
            raise self._flood or self._flooded()
        if not line or not (newline or self._status == 0):
            raise self._silence(line)
        self._reply = b""
        return line

    def _flooded(self) -> BotFault:
        start = self._reply.lstrip().partition(b"\n")[0].decode("utf-8", "replace")
        return BotFault(
            f"flooded its output with {quoted(start)}: a view takes one short line in reply."
        )

    def _silence(self, unfinished: bytes) -> BotFault:
        if self._status is None:
            why = "ends no line" if unfinished else "hangs, or does not read or flush"
            return BotFault(f"timed out after {self._seconds:g} s: it {why}.")
        ending = "exited without a move"
        if self._status:
            kind = "status" if self._status > 0 else "signal"
            ending = f"crashed with {kind} {abs(self._status)}"
        self._notes.finish()
        last = self._notes.last
        return BotFault(f"{ending}: {quoted(last, 300)}" if last else f"{ending}.")

    async def _until(self, holds: Callable[[], object], seconds: float | None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not holds():
                    self._news.clear()
                    await self._news.wait()

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if self._flood:
            return
        if fd == _STDOUT:
            self._reply += data
            if len(self._reply) > REPLY_BYTES:
                self._flood = self._flooded()
        else:
            self._notes.add(data)
            self._noted += len(data)
            if self._noted > STDERR_BYTES:
                self._flood = BotFault(
                    f"flooded its standard error, or printed, over {STDERR_BYTES >> 20} MB a move."
                )
        self._news.set()

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        self._open_pipes.discard(fd)
        self._news.set()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._returncode = cast(asyncio.SubprocessTransport, transport).get_returncode

    def process_exited(self) -> None:
        self._status = self._returncode()
        self._news.set()
