"""What the Casino board needs besides its table."""

from fastapi import APIRouter

from fewest.games.casino.cards import CARDS, Card
from fewest.games.casino.coach import CONCEPTS

router = APIRouter(include_in_schema=False)


@router.get("/casino/cards.json")
async def cards() -> dict[str, Card]:
    return dict(CARDS)


@router.get("/casino/concepts.json")
async def concepts() -> dict[str, str]:
    return CONCEPTS
