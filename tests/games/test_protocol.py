"""What holds for every registered game, checked through the protocol alone."""

import json
from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fewest import games
from fewest.core.game import HOUSE, LEVELS
from fewest.core.guessing import Guessing
from fewest.core.refusals import Refusal
from tests.support.playing import next_move

SETUPS = [(name, {}, 2) for name in games.manifests()] + [
    ("mastermind", {"pegs": 2, "colours": 2, "rows": 1}, 2),
    ("mastermind", {"pegs": 5, "colours": 10, "no_repeats": True, "hider_answers": True}, 2),
    ("mastermind", {}, 4),
    ("bulls-and-cows", {"digits": 3}, 3),
    ("sorting", {"columns": 10, "hider_answers": True}, 2),
    ("perry", {"orientations": 1, "guesses": 2}, 2),
    ("perry", {"orientations": 2, "hider_answers": True}, 2),
    ("mastermind", {"pegs": 3, "devious": True}, 2),
    ("sorting", {"devious": True}, 2),
    ("casino", {"deck": "beginner", "guided": True}, 3),
    ("casino", {}, 4),
    ("casino", {"cards": "merge-sort,quick-sort,stable,in-place", "argue": True}, 3),
]
every_setup = pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: "-".join(map(str, setup)))


def course(setup, seed):
    """A random game: its rules, every state, and every move."""
    name, options, seats = setup
    game, random = games.game(name), Random(seed)
    states, moves = [game.start(options, seats)], []
    while game.to_move(states[-1]):
        assert len(moves) < 2000, "the game does not end"
        moves.append(next_move(game, states[-1], random))
        states.append(game.play(states[-1], *moves[-1]))
    return game, states, moves


@every_setup
@pytest.mark.parametrize("seed", range(3))
def test_random_play_ends_with_scores_and_a_winner(setup, seed):
    game, states, moves = course(setup, seed)
    assert len(game.scores(states[-1])) == setup[2]
    assert game.winners(states[-1])
    with pytest.raises(Refusal, match="over"):
        game.play(states[-1], *moves[-1])


@every_setup
def test_a_replay_in_any_letter_case_gives_the_same_states(setup):
    game, states, moves = course(setup, 1)
    for before, (seat, move), after in zip(states, moves, states[1:], strict=False):
        typed = move if seat == HOUSE else f" {move.swapcase()} "
        assert game.read(before, seat, typed) == move
        assert game.play(before, seat, typed) == after


@every_setup
def test_a_move_from_the_wrong_moment_or_seat_changes_nothing(setup):
    game, states, moves = course(setup, 2)
    random, refused = Random(2), 0
    for state in random.choices(states, k=60):
        copy = deepcopy(state)
        try:
            game.play(state, random.randrange(setup[2] + 1), random.choice(moves)[1])
        except Refusal:
            refused += 1
        assert state == copy
    assert refused > 10


@every_setup
def test_any_text_is_either_played_or_refused_in_printable_words(setup):
    game, states, moves = course(setup, 3)
    near_misses = st.tuples(st.sampled_from(moves), st.integers(0, 30), st.text(max_size=2)).map(
        lambda parts: parts[0][1][: parts[1]] + parts[2] + parts[0][1][parts[1] + 1 :]
    )

    @settings(max_examples=80, deadline=None, derandomize=True, database=None)
    @given(st.sampled_from(range(len(moves))), st.text() | near_misses)
    def check(moment, text):
        try:
            assert game.play(states[moment], moves[moment][0], text) != states[moment]
        except Refusal as refusal:
            assert str(refusal).isprintable()

    check()


def with_the_unseen_changed(state, seat, random):
    if isinstance(state, Guessing):
        if state.phase in ("hide", "over") or seat == state.hider:
            return state
        rivals = [n for n in state.seekers if n != seat and state.is_race]
        histories = tuple(
            tuple(t._replace(move=t.move[::-1]) for t in history) if n in rivals else history
            for n, history in enumerate(state.histories)
        )
        return replace(state, secret=state.board.random_secret(random), histories=histories)
    colours = {"blue": state.blue, "red": state.red}
    spare = {card: stack for stack in colours.values() for card in stack}
    hands = tuple(
        hand if n == seat else tuple(random.choice(spare.get(card, [card])) for card in hand[::-1])
        for n, hand in enumerate(state.hands)
    )
    return replace(state, hands=hands, blue=state.blue[::-1], red=state.red[::-1])


@every_setup
def test_what_a_seat_cannot_see_never_changes_its_view(setup):
    game, states, _ = course(setup, 4)
    random, changes = Random(4), 0
    for state in states:
        for seat in (None, *range(setup[2])):
            other = with_the_unseen_changed(state, seat, random)
            changes += other != state
            assert json.dumps(game.view(other, seat)) == json.dumps(game.view(state, seat))
    assert changes


@pytest.mark.parametrize("name", games.manifests())
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_every_role_from_a_view_sent_as_json(name, level):
    game, bot, random = games.game(name), games.bot(name, level), Random(5)
    state = game.start({})
    while seats := game.to_move(state):
        view = json.loads(json.dumps(game.view(state, max(seats[0], 0))))
        move = game.house_move(state, random) if seats == (HOUSE,) else bot(view, random)
        state = game.play(state, seats[0], move)
    assert game.view(state, 0)["phase"] == "over"
