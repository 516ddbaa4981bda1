"""The reference page: every algorithm against every criterion, and each one at work."""

from itertools import groupby

from fastapi import APIRouter, Request, Response

from fewest import games
from fewest.games.casino import cards
from fewest.web.pages import render

router = APIRouter(include_in_schema=False)

_TOPICS = {
    "stable": "Ties",
    "space": "Memory",
    "recursive": "Method",
    "method": "Method",
    "best": "Best case",
    "average": "Average case",
    "worst": "Worst case",
}


@router.get("/reference")
async def reference(request: Request, deck: str = "standard") -> Response:
    game = games.game("casino")
    deck = str(game.settle({"deck": deck})["deck"])
    dealt = cards.DECKS[deck]
    specials = [cards.CARDS[name] for name in cards.SPECIALS if name in dealt.red]
    by_topic = groupby(specials, lambda special: _TOPICS[cards.CRITERIA[special.id].asks])
    return render(
        request,
        "reference.html",
        game=game,
        deck=deck,
        decks=cards.DECKS,
        algorithms=[cards.CARDS[name] for name in cards.ALGORITHMS if name in dealt.blue],
        topics=[(topic, list(group)) for topic, group in by_topic],
        holds=cards.holds,
        fact=cards.fact,
    )
