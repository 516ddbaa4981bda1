"""Reads the options of a reset, which choose the secret and the position to start from."""

from fewest import api
from fewest.agents.settings import EnvSettings
from fewest.coach.guessing import GuessingCoach
from fewest.core.board import Turn
from fewest.core.guessing import GuessingGame
from fewest.core.options import Given
from fewest.core.refusals import Illegal, Unreadable, quoted


def read_start(settings: EnvSettings, options: Given | None) -> tuple[str | None, tuple[Turn, ...]]:
    """Return the secret that the options ask for, if any, and the turns that are already played."""
    others = dict(options or {})
    secret, history = others.pop("secret", None), others.pop("history", None)
    if others:
        raise Unreadable(
            f"reset has no option {quoted(next(iter(others)))}; it has secret and history. "
            "A game's options are given when the environment is made."
        )
    if secret is not None and not isinstance(secret, str):
        raise Unreadable(f"A secret is text in the usual notation, not {type(secret).__name__}.")
    if history is None:
        return secret, ()
    if not isinstance(history, list | tuple) or not all(isinstance(one, str) for one in history):
        raise Unreadable("A history is a list of turns, each written as MOVE=ANSWER.")
    return secret, _turns(settings, list(history))


def _turns(settings: EnvSettings, texts: list[str]) -> tuple[Turn, ...]:
    rules, coach = settings.game, settings.manifest.coach
    if not isinstance(rules, GuessingGame):
        raise Unreadable(f"{rules.title} is no guessing game, so reset takes no history.")
    position = api.read_position(rules.id, settings.options, texts)
    board = rules.board(settings.options)
    for made, turn in enumerate(position.turns):
        board.check_move(position.turns[:made], turn.move)
        if board.is_over(position.turns[: made + 1]):
            raise Illegal(f"The game is over after turn {made + 1} of this history.")
    if isinstance(coach, GuessingCoach) and not settings.manifest.why_uncoached(settings.options):
        coach.study(position)  # If no secret fits, this says which answers could be wrong.
    return position.turns
