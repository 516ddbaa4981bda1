"""The pages of the coach: reviews, and help at a real board."""

from fewest import games
from fewest.coach.any_board.fitting import possible_answers
from fewest.core.guessing import GuessingGame, board_options
from fewest.core.messages import tr
from fewest.core.options import Given
from fewest.core.refusals import Unreadable
from fewest.play.players import Player
from fewest.service.solo import SoloServices
from fewest.web import catalogue
from fewest.web.page import Page


def _coached_game(name: str) -> GuessingGame:
    """The page's script reads the options in its link, and shows what is wrong with them."""
    game = games.guessing_game(name)
    catalogue.find(game.id)
    if games.find(game.id).coach is None:
        raise Unreadable(
            tr("{game} has no coach, so it has no reviews and no helper.", game=game.title)
        )
    return game


async def review_of_table(table_id: str, player: Player | None, services: SoloServices) -> Page:
    table = await services.table_manager.get_for(table_id, player)
    match = table.match
    game = catalogue.find(match.game.id)
    if reason := games.find(game.id).why_uncoached(match.options):
        raise Unreadable(reason)
    if not catalogue.has_review(game, match.options):
        raise Unreadable(tr("{game} has no page for its reviews.", game=game.title))
    return Page("review.html", game=game, room=table.room, assignment=table.assignment)


async def review_of_moves(name: str) -> Page:
    return Page("review.html", game=_coached_game(name))


async def helper(name: str) -> Page:
    game = _coached_game(name)
    return Page("helper.html", game=game, asked=board_options(game, game.settle({})))


def answers_to(game: str, options: Given, move: str) -> list[str]:
    """The answers that the helper offers, in a game whose advice has the default drawings."""
    rules = games.guessing_game(game)
    if not catalogue.has_default_drawings(rules):
        raise Unreadable(
            tr("The answers of {game} are entered on its own board.", game=rules.title)
        )
    board = rules.board(rules.settle(options))
    return possible_answers(board, board.read_move(move))
