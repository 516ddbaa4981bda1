"""The devious hider: always truthful, never helpful, and committed to nothing."""

from collections import Counter, defaultdict
from operator import eq
from random import Random

import pytest

from fewest import games
from fewest.core.match import Match
from fewest.core.refusals import Illegal, Unreadable
from tests.support.command import json_lines, run

pytestmark = pytest.mark.slow


def against_devious(name, level, seed, **options):
    """The board, the seeker's turns, and the secret that is shown at the end."""
    game, random = games.game(name), Random(seed)
    state = game.start(options | {"devious": True})
    while seats := game.to_move(state):
        assert game.view(state, 1)["secret"] is None
        move = games.bot(name, level)(game.view(state, seats[0]), random)
        state = game.play(state, seats[0], move)
    return state.board, state.histories[1], game.view(state, 1)["secret"]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("mastermind", {}),
        ("mastermind", {"pegs": 2, "colours": 2, "rows": 1}),
        ("mastermind", {"pegs": 6, "colours": 9, "rows": 4}),
        ("bulls-and-cows", {}),
        ("sorting", {}),
        ("sorting", {"columns": 10}),
        ("perry", {}),
        ("perry", {"orientations": 1, "guesses": 3}),
    ],
)
@pytest.mark.parametrize("seed", range(2))
def test_its_answers_always_fit_the_secret_shown_at_the_end(name, options, seed):
    board, turns, secret = against_devious(name, "easy", seed, **options)
    assert board.read_secret(secret) == secret
    assert [board.answer(secret, move) for move, _ in turns] == [answer for _, answer in turns]


@pytest.mark.parametrize("seed", range(4))
def test_each_answer_leaves_the_most_codes(seed):
    board, turns, _ = against_devious("mastermind", "medium", seed)
    codes = list(board.secrets())
    for move, answer in turns:
        groups = Counter(board.answer(code, move) for code in codes)
        assert groups[answer] == max(groups.values())
        assert answer != "4,0" or codes == [move]
        codes = [code for code in codes if board.answer(code, move) == answer]


def test_each_answer_leaves_the_most_layouts():
    _, turns, _ = against_devious("perry", "hard", 1, orientations=1)
    layouts = [""]
    for _ in range(12):
        layouts = [start + kind for start in layouts for kind in "1234" if start.count(kind) < 3]
    for move, answer in turns:
        groups, tried = defaultdict(list), move.replace("/", "")[::2]
        for layout in layouts:
            groups[tuple(map(eq, layout, tried))].append(layout)
        layouts = groups[tuple(mark == "M" for mark in answer.replace("/", ""))]
        assert len(layouts) == max(map(len, groups.values()))


@pytest.mark.parametrize(("columns", "needed"), [(4, 5), (5, 7), (6, 10)])
def test_it_makes_a_perfect_sorter_use_every_question(columns, needed):
    for seed in range(5):
        board, turns, _ = against_devious("sorting", "hard", seed, columns=columns)
        assert board.is_solved(turns)
        assert len(turns) - 1 == needed


@pytest.mark.parametrize("guesses", [6, 7])
def test_the_best_guesser_needs_seven_guesses_at_master_perry(guesses):
    board, turns, _ = against_devious("perry", "hard", 0, guesses=guesses)
    assert (len(turns), board.is_solved(turns)) == (guesses, guesses == 7)


def test_a_gamble_never_pays():
    game = games.game("sorting")
    for statement in ("012", "021", "210"):
        state = game.play(game.start({"columns": 3, "devious": True}), 1, statement)
        state = game.play(state, 0, games.bot("sorting", "easy")(game.view(state, 0), Random(0)))
        assert game.scores(state) == (0, -1)


def test_the_rules_refuse_a_lie():
    match = Match.start(games.game("mastermind"), {"devious": True})
    match = match.play(1, "1122").play(0, "3456").play(1, "3344")
    with pytest.raises(Illegal, match="does not fit"):
        match.play(0, "1344")


@pytest.mark.parametrize(
    ("options", "seats", "length"), [({}, 3, 1), ({}, 2, 2), ({"hider_answers": True}, 2, 1)]
)
def test_it_plays_one_game_against_one_seeker(options, seats, length):
    with pytest.raises(Unreadable, match="devious"):
        Match.start(games.game("mastermind"), options | {"devious": True}, seats, length)


def test_the_terminal_labels_it_and_prints_one_line_a_move():
    play = ("play", "mastermind", "--devious", "--rows", "1")
    assert "devious hider" in run(*play, typed="1111\n").stdout
    assert json_lines(*play, typed="1111\n") == [
        {"move": "1111", "answer": "0,0"},
        {"over": True, "won": False, "scores": [2, 0]},
    ]
    assert run(*play, "--secret", "1234").returncode == 2
