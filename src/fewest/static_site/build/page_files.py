"""The site's pages. Those that show what a browser has stored are written empty."""

import asyncio
import inspect
from collections.abc import Callable, Iterator
from typing import Any

from fewest.games.course import course
from fewest.paper.pdf import PAPERS
from fewest.static_site.addresses import address_of, language_folder
from fewest.static_site.worker import routing
from fewest.static_site.worker.rendering import PageWriter
from fewest.web import catalogue, pages
from fewest.web.page import Page


def writer_at(folder: str, writer: PageWriter) -> PageWriter:
    """The writer for a page in this folder, whose links are relative so that the site can move."""
    root = "../" * folder.count("/") or "./"
    return writer._replace(root=root, static_root=root + writer.static_root)


def page_files(writer: PageWriter) -> dict[str, str]:
    """Each page's HTML in the current language, by its folder."""
    found = {}
    for path, page, function in _fixed_pages():
        folder, names = address_of(path), " ".join(_query_names(function))
        found[folder] = writer_at(folder, writer).html(page, query_names=names)
    for path, page in _empty_pages():
        folder = language_folder() + path
        found[folder] = writer_at(folder, writer).html(page, is_empty=True)
    return found


def _query_names(function: Callable[..., Any] | None) -> list[str]:
    """If an address gives one of these, Python writes the page again in the browser."""
    parameters = inspect.signature(function).parameters.values() if function else ()
    return [one.name for one in parameters if one.default is not one.empty]


def _fixed_pages() -> Iterator[tuple[str, Page, Callable[..., Any] | None]]:
    yield "/", Page("home.html"), None
    yield "/print", Page("print.html", papers=PAPERS), None
    paths = ["/guide", "/explorer", *(f"/rules/{name}" for name in catalogue.offered())]
    for name, game in catalogue.offered().items():
        paths += [f"/review/{name}", f"/helper/{name}"] if catalogue.has_helper(game) else []
    for path in paths:
        function, texts = routing.find(pages.PAGES, path)
        yield path, asyncio.run(routing.call(function, texts)), function
    for route, owner in pages.game_routes().items():
        if route.template:
            shown = asyncio.run(routing.call(route.function, {}))
            yield route.path, pages.game_page(owner, route, shown), route.function


def _empty_pages() -> Iterator[tuple[str, Page]]:
    folders = ["tables/", "tables/review/", "puzzles/", "puzzles/daily/"]
    folders += ["learn/", "progress/", "me/", "goodies/"]
    folders += [f"learn/{lesson}/" for lesson in course().lessons]
    folders += [f"hide/{game.id}/" for game in catalogue.guessing_games()]
    yield from ((folder, Page("site/empty.html")) for folder in folders)
    # Links to these are shared, so they hold what a preview needs.
    yield "challenges/", Page("site/empty.html", is_challenge=True)
    for game in catalogue.guessing_games():
        yield f"daily/{game.id}/", Page("site/empty.html", daily_game=game)
