"""The coach of Master Perry."""

from fewest.coach.guessing import GuessingCoach
from fewest.games.perry.advice import hint, solve
from fewest.games.perry.commentary import TileGameCommentary, TileMoveCommentary
from fewest.games.perry.rules import PERRY_GAME
from fewest.games.perry.study import TileStudy

COACHES = [
    GuessingCoach(PERRY_GAME, TileStudy, hint, solve, TileMoveCommentary, TileGameCommentary)
]
