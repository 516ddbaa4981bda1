"""The page that offers the paper games, and their PDF files."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from fastapi import APIRouter, HTTPException, Request, Response

from fewest import games
from fewest.core import languages
from fewest.core.game import Game
from fewest.core.languages import Language
from fewest.core.messages import tr
from fewest.core.options import Given, Options, Value, settle
from fewest.core.refusals import Refusal
from fewest.games.course import paper_kinds
from fewest.paper.pdf import PAPER, PAPERS, make_pdf
from fewest.web.routes.responses import render

FILES_REMEMBERED = 32
_BAD_LINK = tr("That link asks for something that cannot be printed. Choose again here.")

router = APIRouter(include_in_schema=False)
# A single thread, since ReportLab's fonts cannot be shared, and printing must not crowd out play.
_pdf_thread = ThreadPoolExecutor(1, "pdf")


class _RefusedForm(NamedTuple):
    """A game's form as it was filled in, and the reason that nothing was printed."""

    game: str
    chosen: Options
    reason: str


@lru_cache(FILES_REMEMBERED)
def _cached_pdf(
    name: str, options: tuple[tuple[str, Value], ...], paper: str, language: Language
) -> bytes:
    game = games.find(name)
    with languages.speaking(language):
        return make_pdf(game.rules, game.paper, game.colours.accent, dict(options), paper)


def _value(text: str) -> Value:
    """The option value that a query's text stands for. Browsers send a ticked box as "on"."""
    with suppress(ValueError):
        return int(text)
    return {"on": True, "true": True, "false": False}.get(text, text)


def _print_page(request: Request, refused: _RefusedForm | None = None) -> Response:
    status = 400 if refused else 200
    return render(
        request, "print.html", status, papers=PAPERS, refused=refused, paper_kinds=paper_kinds()
    )


def _refused_form(game: Game[Any], given: Given, paper: str, refusal: Refusal) -> _RefusedForm:
    """The form to show again. A value that the form does not offer must come from a bad link."""
    try:
        PAPER.read(paper)
        chosen = settle(game.options, given, game.title)
    except Refusal:
        return _RefusedForm(game.id, {}, _BAD_LINK)
    return _RefusedForm(game.id, chosen, refusal.message)


@router.get("/print")
async def print_page(request: Request) -> Response:
    return _print_page(request)


@router.get("/print/{name}.pdf")
async def pdf(request: Request, name: str, paper: str = "a4") -> Response:
    if name not in games.manifests():
        raise HTTPException(404)
    query = request.query_params.items()
    given = {key: _value(text) for key, text in query if key not in ("paper", "lang")}
    game = games.game(name)
    try:
        options, paper = tuple(game.settle(given).items()), str(PAPER.read(paper))
    except Refusal as refusal:
        if "text/html" not in request.headers.get("accept", ""):
            raise
        return _print_page(request, _refused_form(game, given, paper, refusal))
    language = languages.current()
    made = await asyncio.wrap_future(
        _pdf_thread.submit(_cached_pdf, name, options, paper, language)
    )
    headers = {
        "content-disposition": f'inline; filename="{name}-{paper}.pdf"',
        "content-language": language.code,
    }
    return Response(made, media_type="application/pdf", headers=headers)
