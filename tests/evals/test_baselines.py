"""The docs' baselines are those that the command gives, and the loss agrees with known totals."""

from pathlib import Path
from random import Random

import pytest

from benchmarks import baselines
from fewest.evals.whole_games import GameTrial
from fewest.games.mastermind.rules import MASTERMIND

pytestmark = pytest.mark.slow

PAGE = Path(__file__).parents[2] / "docs" / "language-models.md"


def test_the_docs_have_the_commands_rows_for_the_sorting_game():
    assert "\n".join(baselines.table_rows("sorting")) in PAGE.read_text(encoding="utf-8")


@pytest.mark.parametrize("player", ["consistent", "Knuth"])
def test_over_every_secret_the_loss_is_the_gap_to_best_play(player):
    """Luck cancels out over all the secrets, for a player that always does the same."""
    options, outcomes = {"pegs": 3, "colours": 4}, []
    for secret in MASTERMIND.board(MASTERMIND.settle(options)).secrets():
        trial = GameTrial("mastermind", options, secret)
        while not trial.is_over:
            trial.reply(baselines.reply_of(player, trial.position, Random(0)))
        outcomes.append(trial.outcome())
    moves, loss = (sum(getattr(one, name) for one in outcomes) for name in ("moves", "loss"))
    assert loss == pytest.approx(moves - 206)
