"""Everything that the coach says in seeded guessing games is checked against brute force."""

from dataclasses import replace
from itertools import accumulate
from random import Random

import pytest

import fewest
from fewest import games
from fewest.api import guessing_coach
from fewest.coach.advice import Position
from fewest.coach.board_helper import help_at_a_board
from fewest.coach.guessing import position_of
from fewest.core.board import Turn
from tests.coach.brute_force import KNOWLEDGE, Knowledge, VariantCodes
from tests.coach.claims import EXACT_KINDS, NOISE, Moment, check
from tests.games.perry.positions import any_legal_guess

SECONDS = 600
# Each board is small enough for brute force. The number is that of its games.
BOARDS = [
    ("mastermind", {"pegs": 3, "colours": 4}, 20),
    ("mastermind", {"pegs": 3, "colours": 4, "rows": 3}, 15),
    ("mastermind", {"pegs": 2, "colours": 7}, 15),
    ("mastermind", {"pegs": 3, "colours": 3, "keys": "placed", "red_keys": True}, 10),
    ("mastermind", {"pegs": 3, "palette": "grey,blank,red", "red_keys": True}, 4),
    ("mastermind", {"pegs": 2, "colours": 4, "keys": "black", "rows": 4}, 5),
    ("mastermind", {"pegs": 3, "colours": 3, "hard_mode": True}, 5),
    ("mastermind", {"pegs": 3, "colours": 2, "blanks": True}, 8),
    ("mastermind", {"pegs": 2, "colours": 4, "blanks": True, "hard_mode": True}, 5),
    ("sorting", {}, 40),
    ("perry", {}, 8),
    ("perry", {"orientations": 2}, 5),
    ("perry", {"orientations": 1, "guesses": 3}, 5),
]
# Positions that seeded games hardly ever reach, each with a move to judge in it.
RARE = [
    ("mastermind", {}, "1261=1,0 1511=1,0 1553=0,2 1344=2,1"),
    ("mastermind", {"rows": 4}, "1261=1,0 1511=1,0 1553=0,2 1344=2,1"),
    ("mastermind", {"pegs": 3, "colours": 4, "keys": "placed"}, "123=w-- 444=b--"),
    ("mastermind", {"pegs": 3, "colours": 3, "red_keys": True}, "123=1,1 111=2,0"),
    ("mastermind", {"pegs": 2, "colours": 4, "keys": "black"}, "12=1 34=0"),
    (
        "perry",
        {},
        "1n1n1n2n/2n2n3n3n/3n4n4n4n=----/----/---- 3n3n3n4n/4n4n2n2n/2n1n1n1n=MM--/----/---- "
        "3n3n4n1n/1n1n3n4n/4n2n2n2n=MM-M/MM-M/MMM-",
    ),
]


def careless_move(state, random):
    """A repeated move, or any legal one."""
    board, turns = state.board, state.histories[1]
    if state.options.get("hard_mode"):
        return random.choice([move for move in board.moves() if board.fits(move, turns)])
    if turns and random.random() < 0.3:
        return turns[-1].move
    if "orientations" in state.options:
        return any_legal_guess(board, turns, random)
    if "columns" in state.options and random.random() < 0.8:
        return "".join(random.sample("ABCDE", 2))
    if state.options.get("blanks"):
        return random.choice(list(board.moves()))
    return board.random_secret(random)


def knowledge(name, board, turns=()):
    is_variant = name == "mastermind" and not board.is_classic
    return (VariantCodes if is_variant else KNOWLEDGE[name])(board, turns)


def states_of(name, options, seed):
    """Each state in which the guesser is to move, and then the last."""
    game, random = games.game(name), Random(seed)
    level, care = random.choice([("hard", 1), ("hard", 0.85), ("medium", 0.9), ("easy", 0.7)])
    state, states = game.start(options | {"devious": seed % 5 == 4}), []
    while seats := game.to_move(state):
        if seats == (1,):
            states.append(state)
        if seats == (1,) and random.random() > care:
            move = careless_move(state, random)
        else:
            move = games.bot(name, level)(game.view(state, seats[0]), random)
        state = game.play(state, seats[0], move)
    return [*states, state]


def check_hints(view, moment):
    coach = guessing_coach(view["game"])
    count, fact, advice, note = coach.hint_steps(view, 3, SECONDS)
    helped = help_at_a_board(coach, position_of(view), SECONDS)
    moment = replace(moment, advice=advice)
    assert moment.known.loss(helped.advice.move) in (None, pytest.approx(0))
    texts = count, fact, note, helped.outlook, helped.caveat, coach.warning(view, moment.move)
    return set().union(*(check(text, moment) for text in texts if text))


def check_label(move, moment):
    if move.label == "Best":
        assert move.fault is None and not move.loss
        assert not moment.known.tells_nothing(move.move) or moment.known.fits(move.move)
    if moment.loss is not None:
        assert move.loss == pytest.approx(moment.loss, abs=NOISE)
    assert not (move.fortune and moment.is_devious)


def check_review(review, moment):
    """`moment` is the start of the game."""
    said = check(review.verdict, moment)
    for number, ((known, played), move) in enumerate(zip(moment.line, review.moves, strict=True)):
        own = replace(moment, known=known, move=played, later=moment.later[number:])
        said |= check(move.remark, replace(own, advice=move.advice))
        check_label(move, own)
    return said


def check_game(name, options, seed):
    coach, states = guessing_coach(name), states_of(name, options, seed)
    game = coach.rules
    end, turns = states[-1], states[-1].histories[1]
    start, *later = accumulate(turns, Knowledge.after, initial=knowledge(name, end.board))
    whole = Moment(start, later=tuple(later), is_devious=end.options["devious"])
    ending = "won" if end.board.is_solved(turns) else "lost"
    said = check_review(coach.review(end, 1, SECONDS), replace(whole, ending=ending))
    for state, (known, move) in zip(states, whole.line, strict=False):
        said |= check_hints(game.view(state, 1), replace(whole, known=known, move=move))

    made = Random(seed).randrange(len(turns))
    part, state = replace(whole, later=whole.later[:made]), states[made]
    if seed % 2:
        resigned = coach.review(game.withdraw(state, frozenset([1])), 1, SECONDS)
        return said | check_review(resigned, replace(part, ending="stopped"))
    unfinished = coach.review_position(position_of(game.view(state, 1)), SECONDS)
    return said | check_review(unfinished, replace(part, ending="unfinished"))


def check_position(name, options, written):
    game, turns = games.game(name), tuple(Turn(*turn.split("=")) for turn in written.split())
    position = Position(name, game.settle(options), turns)
    known = knowledge(name, game.board(position.options), turns[:-1])
    moment = Moment(known, turns[-1].move, later=(known.after(turns[-1]),))
    last = guessing_coach(name).review_position(position, SECONDS).moves[-1]
    remarked = check(last.remark, replace(moment, advice=last.advice))
    return remarked | check_hints(guessing_coach(name).views_along(position)[-2], moment)


@pytest.mark.slow
def test_every_sentence_of_every_hint_and_review_is_true():
    said = set().union(*(check_position(*position) for position in RARE))
    for name, options, count in BOARDS:
        for seed in range(count):
            said |= check_game(name, options, seed)
    assert EXACT_KINDS - said == set(), "These kinds of sentence never came up."


@pytest.mark.parametrize("seed", range(3))
def test_facts_and_warnings_about_digits_are_true(seed):
    coach, states = guessing_coach("bulls-and-cows"), states_of("bulls-and-cows", {}, seed)
    game = coach.rules
    known = KNOWLEDGE[game.id](states[0].board)
    for state, turn in zip(states, states[-1].histories[1], strict=False):
        view = game.view(state, 1)
        objection = coach.warning(view, turn.move)
        assert (objection is None) == known.fits(turn.move)
        for text in filter(None, (*coach.hint_steps(view, 2, SECONDS), objection)):
            check(text, Moment(known, turn.move))
        known = known.after(turn)


def test_an_estimate_is_never_called_best():
    moves = ["112233", "445566", "111111"]
    review = fewest.review("mastermind", "907812", moves, pegs=6, colours=10, seconds=0.1)
    assert not any(move.exact for move in review.moves)
    for move in review.moves:
        assert "best" not in f"{move.label} {move.remark}".lower()
    assert "averages about" in review.verdict


@pytest.mark.parametrize("seed", range(10))
def test_a_hint_does_not_repeat_a_fact_that_was_already_certain(seed):
    game = games.game("mastermind")
    views = [game.view(state, 1) for state in states_of("mastermind", {}, seed)[:-1]]
    facts = [guessing_coach(game.id).hint_steps(view, 2, SECONDS)[1] for view in views]
    certain = [fact for fact in facts if fact.startswith(("Place", "The code"))]
    assert len(certain) == len(set(certain))


def test_a_lost_sorting_game_opens_on_its_statement_and_explains_its_accuracy():
    review = fewest.review("sorting", "10432", ["AB", "01432"])
    assert (review.accuracy, review.costliest, review.statement_chance) == (0, 1, 0)
    assert "went against an earlier answer" in review.verdict
