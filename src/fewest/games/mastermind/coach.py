"""The coaches of Mastermind, and of Bulls and Cows."""

from fewest.coach.guessing import GuessingCoach
from fewest.games.mastermind.advice import hint, solve
from fewest.games.mastermind.commentary import CodeMoveCommentary
from fewest.games.mastermind.rules import BULLS_AND_COWS, MASTERMIND
from fewest.games.mastermind.study import CodeStudy

COACHES = [
    GuessingCoach(rules, CodeStudy, hint, solve, CodeMoveCommentary)
    for rules in (MASTERMIND, BULLS_AND_COWS)
]
