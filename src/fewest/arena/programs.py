"""Runs a bot in a process of its own, which reads each view as a JSON line and writes one back."""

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
from fewest.arena.stderr import StderrReader
from fewest.core.game import View
from fewest.core.messages import joined, tr
from fewest.core.refusals import quoted
from fewest.core.stored_messages import from_stored

MOVE_SECONDS = 10.0
START_SECONDS = 5.0
"""The extra time that a new process has for its first move."""
LEAVING_SECONDS = 1.0
REPLY_BYTES = 2**16
STDERR_BYTES = 2**20
"""The most that a bot may write to its standard error for one move."""

_STDIN, _STDOUT, _STDERR = range(3)
# A Python bot then needs no flush, its sets keep their order from run to run, and it can print any
# letter on Windows too.
_PYTHON_DEFAULTS = {"PYTHONUNBUFFERED": "1", "PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"}


@dataclass(frozen=True)
class BotCommand:
    words: tuple[str, ...]
    preamble: bytes = b""
    """The bytes that are sent before the first view."""
    is_ours: bool = False
    """Whether it is one of Fewest's own bots, which have no time limit and can be reused."""
    is_sort: bool = False
    """Whether it runs someone's sort. It then replies `{"fault": message}` when that fails."""


class ProgramBot(asyncio.SubprocessProtocol):
    """A bot's process, which starts at its first move. Whoever makes one must `dismiss` it."""

    def __init__(self, command: BotCommand, seconds: float, stderr: StderrReader) -> None:
        self._command, self._seconds, self._stderr = command, seconds, stderr
        self._transport: asyncio.SubprocessTransport | None = None
        self._changed = asyncio.Event()
        self._reply = b""
        self._stderr_bytes, self._started = 0, 0.0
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
        self._reply, self._stderr_bytes = b"", 0
        if is_sent := not self._input.is_closing():
            self._input.write(request)
        await self._until(
            lambda: self._has_replied() or self._status is not None,
            None if self._command.is_ours else seconds,
        )
        if self._status is not None:  # its last output may still be in the pipes
            await self._until(lambda: self._has_replied() or not self._open_pipes, LEAVING_SECONDS)
        line = self._take_line()
        if not is_sent or self._input.get_write_buffer_size() or self._unread() > len(request):
            # Translators: this follows a bot's name.
            raise BotFault(tr("does not read its input."))
        if self._command.is_sort and (fault := json.loads(line).get("fault")):
            raise BotFault(from_stored(fault))
        return read_reply(line)

    async def dismiss(self) -> BotFault | None:
        """Closes the bot's input, then kills it and all its descendants.

        If the bot flooded its output, that fault is returned.
        """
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
                self._stderr.finish()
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
            # Translators: this follows a bot's name.
            raise BotFault(tr("could not be started: {cause}.", cause=error.strerror)) from None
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
        """How many bytes of its input the bot has not read. Only Linux can tell.

        Elsewhere, a bot that never reads is caught once the pipe is full.
        """
        if sys.platform != "linux" or self._input.is_closing():
            return 0
        import fcntl
        import termios

        count = fcntl.ioctl(self._input.get_extra_info("pipe"), termios.FIONREAD, bytes(4))
        return int.from_bytes(count, sys.byteorder)

    def _has_replied(self) -> bool:
        return self._flood is not None or b"\n" in self._reply.lstrip()

    def _take_line(self) -> bytes:
        line, newline, rest = self._reply.lstrip().partition(b"\n")
        if self._flood or rest.strip():
            raise self._flood or self._flooded()
        if not line or not (newline or self._status == 0):
            raise self._fault_for_no_reply(line)
        self._reply = b""
        return line

    def _flooded(self) -> BotFault:
        start = self._reply.lstrip().partition(b"\n")[0].decode("utf-8", "replace")
        return BotFault(
            # Translators: this follows a bot's name.
            tr(
                "flooded its output with {text}: a view takes one short line in reply.",
                text=quoted(start),
            )
        )

    def _fault_for_no_reply(self, unfinished: bytes) -> BotFault:
        if self._status is None:
            seconds = float(self._seconds)
            if self._command.is_sort:
                return BotFault(
                    # Translators: this follows a bot's name.
                    tr(
                        "was still busy after {seconds} s. Look for an endless loop, or for "
                        "something that waits, such as sleep or a window.",
                        seconds=seconds,
                    )
                )
            if unfinished:
                # Translators: this follows a bot's name.
                return BotFault(
                    tr("timed out after {seconds} s: it ends no line.", seconds=seconds)
                )
            return BotFault(
                # Translators: this follows a bot's name.
                tr(
                    "timed out after {seconds} s: it hangs, or does not read or flush.",
                    seconds=seconds,
                )
            )
        if self._status > 0:
            # Translators: this follows a bot's name.
            ending = tr("crashed with status {number}", number=str(self._status))
        elif self._status < 0:
            # Translators: this follows a bot's name.
            ending = tr("crashed with signal {number}", number=str(-self._status))
        else:
            # Translators: this follows a bot's name.
            ending = tr("exited without a move")
        self._stderr.finish()
        last = self._stderr.last
        return BotFault(joined([ending, f": {quoted(last, 300)}" if last else "."], ""))

    async def _until(self, holds: Callable[[], object], seconds: float | None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not holds():
                    self._changed.clear()
                    await self._changed.wait()

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if self._flood:
            return
        if fd == _STDOUT:
            self._reply += data
            if len(self._reply) > REPLY_BYTES:
                self._flood = self._flooded()
        else:
            self._stderr.add(data)
            self._stderr_bytes += len(data)
            if self._stderr_bytes > STDERR_BYTES:
                self._flood = BotFault(
                    # Translators: this follows a bot's name.
                    tr(
                        "flooded its standard error, or printed, over {most} MB a move.",
                        most=STDERR_BYTES >> 20,
                    )
                )
        self._changed.set()

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        self._open_pipes.discard(fd)
        self._changed.set()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._returncode = cast(asyncio.SubprocessTransport, transport).get_returncode

    def process_exited(self) -> None:
        self._status = self._returncode()
        self._changed.set()


def read_reply(line: bytes) -> str:
    """Accepts `{"move": "1122"}`, `"1122"`, `[1, 1, 2, 2]` or plain `1122`."""
    text = line.decode("utf-8", "replace").strip("\ufeff \t\r")
    try:
        # Numbers stay text, since a move is its digits and not their value.
        reply = json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
    except (ValueError, RecursionError):
        return text
    move = reply.get("move") if isinstance(reply, dict) else reply
    parts = move if isinstance(move, list) else [move]
    if not all(isinstance(part, str) for part in parts):
        # Translators: this follows a bot's name.
        raise BotFault(tr("replied {text}, which holds no move.", text=quoted(text, 60)))
    return " ".join(map(str, parts))
