from dataclasses import replace

import numpy as np
import pytest

from fewest.envs import casino_v0
from fewest.games.casino.cards import CARDS
from fewest.games.casino.env import ENV
from fewest.games.casino.rules import CASINO
from tests.envs.driving import BOARDS, PERRY_BOARDS, make, play, random_episode

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("name", "options"), [*BOARDS, PERRY_BOARDS[1]])
def test_frames_keep_one_even_size_and_show_every_step(name, options):
    env = make(name, render_mode="rgb_array_list", **options)
    steps, frames = len(random_episode(env, seed=3)), env.render()
    ((height, width, _),) = {frame.shape for frame in frames}
    assert height % 2 == width % 2 == 0
    assert len({frame.tobytes() for frame in frames}) == steps


def test_a_guess_puts_its_colour_on_the_board():
    env = make("Mastermind", render_mode="rgb_array")
    env.reset(options={"secret": "1111"})
    play(env, "2222")
    frame = env.render().astype(int)
    # The gloss on a peg shades its colour a little.
    cyan, red = (
        (abs(frame - rgb) < 20).all(axis=2).sum() for rgb in [(63, 203, 224), (211, 48, 47)]
    )
    assert cyan > 500 and red == 0


def test_the_card_table_has_room_for_every_card():
    env = casino_v0.raw_env(players=4)
    env.reset(seed=1)
    frames = [
        ENV.picture.draw(CASINO.view(replace(env.episode.state, table=cards), 0), [])
        for cards in ((), tuple(CARDS) * 2)
    ]
    rows, columns = np.nonzero((frames[0] != frames[1]).any(axis=2))
    assert rows.min() > 80 and rows.max() < 345
    assert columns.min() > 18 and columns.max() < frames[0].shape[1] - 18


def test_text_shows_the_position_and_a_move_half_made(capsys):
    env = make("Mastermind", by_piece=True, render_mode="human")
    env.reset(options={"secret": "1234"})
    play(env, "1122")
    capsys.readouterr()
    env.step(5)
    shown = "1. 1122 got 1 black, 1 white\nGuesses left: 9.\nThis move so far: 6\n\n"
    assert capsys.readouterr().out == shown
