"""The page that offers the paper games, and their PDF files."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache

from fastapi import APIRouter, HTTPException, Request, Response

from fewest import games
from fewest.core.options import Value
from fewest.paper.kits import PAPER, PAPERS, make_pdf
from fewest.web.pages import render

FILES_REMEMBERED = 32

router = APIRouter(include_in_schema=False)
# A single thread, since ReportLab's fonts cannot be shared, and printing must not crowd out play.
_press = ThreadPoolExecutor(1, "press")


@lru_cache(FILES_REMEMBERED)
def _printed(name: str, options: tuple[tuple[str, Value], ...], paper: str) -> bytes:
    return make_pdf(name, dict(options), paper)


def _value(text: str) -> Value:
    """A query holds only text, and a ticked box is "on"."""
    with suppress(ValueError):
        return int(text)
    return {"on": True, "true": True, "false": False}.get(text, text)


@router.get("/print")
async def shelf(request: Request) -> Response:
    every = [games.game(name) for name in games.FOLDERS]
    return render(request, "print.html", shelf=every, papers=PAPERS)


@router.get("/print/{name}.pdf")
async def pdf(request: Request, name: str, paper: str = "a4") -> Response:
    if name not in games.FOLDERS:
        raise HTTPException(404)
    given = {key: _value(text) for key, text in request.query_params.items() if key != "paper"}
    options, paper = tuple(games.game(name).settle(given).items()), str(PAPER.read(paper))
    made = await asyncio.wrap_future(_press.submit(_printed, name, options, paper))
    naming = {"content-disposition": f'inline; filename="{name}-{paper}.pdf"'}
    return Response(made, media_type="application/pdf", headers=naming)
