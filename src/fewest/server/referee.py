"""The API of the SortingCasino referee. It runs sorts, so its routes run in worker threads."""

from typing import Any

from fastapi import APIRouter

from fewest.games.casino import referee
from fewest.games.casino.referee.film import film, read_algorithm, read_keys
from fewest.server.http.schemas import Problem

router = APIRouter(prefix="/api/casino", responses={"4XX": {"model": Problem}})


@router.get("/facts")
def get_facts(algorithm: str | None = None, card: str | None = None) -> dict[str, Any]:
    """The same answer as `fewest facts --json`."""
    return referee.facts(algorithm, card)


@router.get("/film")
def get_film(algorithm: str, keys: str) -> dict[str, Any]:
    """Each step that the algorithm takes to sort the keys, such as `3,1,2`."""
    return film(read_algorithm(algorithm), read_keys(keys))
