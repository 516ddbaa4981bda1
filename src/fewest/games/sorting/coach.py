"""The coach of the Sorting game."""

from fewest.coach.guessing import GuessingCoach
from fewest.games.sorting.advice import hint
from fewest.games.sorting.commentary import OrderGameCommentary, OrderMoveCommentary
from fewest.games.sorting.rules import SORTING
from fewest.games.sorting.solver.solutions import solve
from fewest.games.sorting.study import OrderStudy

COACHES = [
    GuessingCoach(SORTING, OrderStudy, hint, solve, OrderMoveCommentary, OrderGameCommentary)
]
