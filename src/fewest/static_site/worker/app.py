"""Puts the service together in the browser, and answers the pages' messages."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from fewest.core import languages
from fewest.core.messages import tr, translated
from fewest.core.refusals import Refusal
from fewest.play.table import Table
from fewest.service.solo import SoloServices
from fewest.service.tables.table_manager import NoSuchTable
from fewest.service.tables.table_view import view_table
from fewest.static_site.addresses import address_of
from fewest.static_site.worker import api, routing
from fewest.static_site.worker.connection import JsBytes, Message, PageConnection, Send, explained
from fewest.static_site.worker.database import BrowserDatabase, CallDatabase
from fewest.static_site.worker.inline_workers import InlineWorkers
from fewest.static_site.worker.previews import preview_of
from fewest.static_site.worker.seeded_puzzles import SeededLearningService
from fewest.static_site.worker.storage import PLAYER, BrowserStorage
from fewest.web import pages
from fewest.web.page import Page, Redirect

if TYPE_CHECKING:
    from fewest.static_site.worker.rendering import PageWriter

NO_TABLE_HERE = tr("This browser has no such table. A game stays in the browser that played it.")
SUMMARY_DELAY_SECONDS = 0.5
"""The summary is written once the storage has been left alone for this long."""


async def start(call_database: CallDatabase, root: str, static_root: str) -> "App":
    return App(call_database, root, static_root)


class App:
    """It must be made while the event loop runs. The two roots are paths that end in a slash."""

    def __init__(self, call_database: CallDatabase, root: str, static_root: str) -> None:
        self._root, self._static_root = root, static_root
        self._connections: list[PageConnection] = []
        self._summary_timer: asyncio.TimerHandle | None = None
        self._opening = asyncio.Lock()
        self._commits = 0
        store = BrowserDatabase(call_database, self._stored)
        storage = BrowserStorage(store, self._preview)
        self.services = services = SoloServices(
            storage, InlineWorkers(), learning=SeededLearningService
        )
        self._routes = (
            api.table_routes(services)
            | api.run_routes(services)
            | api.coach_routes(services)
            | api.learning_routes(services)
            | api.own_routes(services, store)
        )

    def connect(
        self, post: Callable[[str], None], code: str = "en", catalogue: JsBytes | None = None
    ) -> PageConnection:
        """A page brings its language's catalogue, since the archive holds none."""
        language = languages.available()[code]
        if language.folder and catalogue:
            (language.folder / languages.CATALOGUE_FILE).write_bytes(catalogue.to_bytes())
        connection = PageConnection(post, self._answer, language)
        self._connections = [*(one for one in self._connections if one.is_open), connection]
        return connection

    def catch_up(self) -> None:
        """Another tab's worker has stored something, or this one has imported or deleted."""
        manager = self.services.table_manager
        manager.spawn(manager.evict_idle(0))
        manager.notify(None)

    async def _answer(self, message: Message, send: Send) -> Message:
        match message["kind"]:
            case "page":
                return {"data": await self._page(message, send)}
            case "request":
                await self._open_new_table(message, send)
                return await self._request(message)
            case "watch":
                await self._open_new_table(message, send)
                await self._watch(message["path"], send)
            case "summary":
                await self._send_summary()
        return {"data": None}

    async def _open_new_table(self, message: Message, send: Send) -> None:
        if new := message.get("newTable"):
            async with self._opening:
                await api.open_linked_table(self.services, new["id"], new.get("terms"))
            send({"kind": "opened"})

    async def _request(self, message: Message) -> Message:
        address, routes = f"{message['method']} {message['path']}", self._routes
        try:
            function, texts = routing.find(routes, address)
        except Refusal:
            own = {f"GET {one.path}": one.function for one in pages.game_routes()}
            function, texts = routing.find(own, address)
        commits = self._commits
        data = await routing.call(function, texts, **message.get("body", {}))
        has_stored = self._commits > commits
        if has_stored and message["path"].startswith(("/api/me", "/api/goodies")):
            self.catch_up()
            await self._send_summary()  # The next page may be opened at once.
        return {"data": data, "hasStored": has_stored}

    async def _watch(self, path: str, send: Send) -> None:
        _, named = routing.find({"/api/tables/{id}/live": None}, path)
        async with self.services.table_manager.watch(named["id"], PLAYER) as updates:
            while table := await updates.get():
                send({"kind": "update", "data": view_table(table, PLAYER)})
        raise NoSuchTable

    async def _page(self, message: Message, send: Send) -> dict[str, str]:
        moved = {}
        try:
            await self._open_new_table(message, send)
            page = await self._find_page(message["path"])
            while isinstance(page, Redirect):
                moved = {"address": self._root + address_of(page.address)}
                page = await self._find_page(page.address)
        except NoSuchTable:
            page = Page("error.html", message=NO_TABLE_HERE)
        except Exception as error:
            page = Page("error.html", message=explained(error)[1])
        return {"html": self._writer.html(page), **moved}

    async def _find_page(self, address: str) -> Page | Redirect:
        try:
            function, texts = routing.find(pages.PAGES, address)
        except Refusal:
            owned = {one.path: (by, one) for one, by in pages.game_routes().items() if one.template}
            (owner, route), texts = routing.find(owned, address)
            return pages.game_page(owner, route, await routing.call(route.function, texts))
        page: Page | Redirect = await routing.call(
            function, texts, player=PLAYER, services=self.services
        )
        return page

    @cached_property
    def _writer(self) -> "PageWriter":
        # A table's first answer needs no template, so Jinja is loaded only when it is wanted.
        from fewest.static_site.worker.rendering import writer_in_browser

        return writer_in_browser(self._root, self._static_root)

    def _preview(self, table: Table) -> str | None:
        """It is shown without Python, so it is only for pages of this version and language."""
        written_for = {"staticRoot": self._static_root, "language": languages.current().code}
        preview = preview_of(table)
        return routing.to_json(translated(preview) | written_for) if preview else None

    def _stored(self) -> None:
        async def send_quietly() -> None:
            with suppress(Refusal):
                await self._send_summary()

        self._commits += 1
        if self._summary_timer:
            self._summary_timer.cancel()
        self._summary_timer = asyncio.get_running_loop().call_later(
            SUMMARY_DELAY_SECONDS, lambda: self.services.table_manager.spawn(send_quietly())
        )

    async def _send_summary(self) -> None:
        """Tells the pages what they show of the player before Python has loaded."""
        home = await pages.tables.home(PLAYER, self.services)
        worn = await self.services.rewards.worn(PLAYER)
        for connection in filter(lambda one: one.is_open, self._connections):
            with languages.speaking(connection.language):
                html = self._writer.html(Page("unfinished.html", **home.context))
                daily = self._writer.html(Page("runs/daily-row.html", **home.context))
            summary = {
                "worn": worn,
                "unfinished": html,
                "daily": daily,
                "language": connection.language.code,
            }
            connection.send({"kind": "summary", "summary": summary})
