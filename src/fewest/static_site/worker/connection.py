"""One page's messages to the worker, and the replies. `static/site/engine.js` is the other end."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from fewest.core import languages
from fewest.core.languages import Language
from fewest.core.messages import translated
from fewest.core.refusals import Refusal
from fewest.service.logs import log
from fewest.service.statuses import AFTER_A_BUG, STATUSES, status_among
from fewest.static_site.worker.routing import to_json

Message = dict[str, Any]
Send = Callable[[Message], None]


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


def explained(error: Exception) -> tuple[int, str]:
    """The status and the sentence for a request that failed."""
    if isinstance(error, Refusal):
        return status_among(STATUSES, error), error.message
    log.error("A bug stopped a request.", exc_info=error)
    return 503, AFTER_A_BUG


class PageConnection:
    """Each message has a `number`, and gets one reply with it. A watch gets updates before that."""

    def __init__(
        self,
        post: Callable[[str], None],
        answer: Callable[[Message, Send], Awaitable[Message]],
        language: Language,
    ) -> None:
        self._post, self._answer, self.language = post, answer, language
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._watches: set[int] = set()
        self.is_open = True

    def receive(self, text: str, file: JsBytes | None = None) -> None:
        message = json.loads(text)
        number = message["number"]
        if message["kind"] == "cancel":
            return self._cancel(number)
        if message["kind"] == "watch":
            self._watches.add(number)
        if file is not None:
            message["body"] = {"file": file.to_bytes()}
        self._tasks[number] = asyncio.ensure_future(self._reply(number, message))
        return None

    def send(self, message: Message) -> None:
        if self.is_open:
            self._post(to_json(translated(message, self.language)))

    def close(self) -> None:
        """The page has gone. What it asked to have stored is still carried out."""
        self.is_open = False
        for number in list(self._watches):
            self._cancel(number)

    def _cancel(self, number: int) -> None:
        self._watches.discard(number)
        if task := self._tasks.pop(number, None):
            task.cancel()

    async def _reply(self, number: int, message: Message) -> None:
        def send(reply: Message) -> None:
            self.send({"number": number, **reply})

        languages.speak(self.language)
        try:
            send({"kind": "reply", "status": 200, **await self._answer(message, send)})
        except Exception as error:
            status, sentence = explained(error)
            send({"kind": "reply", "status": status, "data": {"error": sentence}})
        finally:
            self._tasks.pop(number, None)
