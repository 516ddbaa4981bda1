"""All that a lesson or a puzzle says, to a right move or a wrong one, can be translated."""

import json
from datetime import date
from random import Random

import pytest

from fewest import games
from fewest.core.languages import speaking
from fewest.core.messages import translated
from fewest.core.refusals import Refusal
from fewest.games.course import course
from fewest.learn import puzzles
from fewest.learn.progress import FinishedPuzzle, GradedGame, Progress
from fewest.learn.puzzles import Attempt, Puzzle
from fewest.service import explorer
from tests.support.pseudo_language import english_in

UNREADABLE = "?"
KEYS = [f"{black},{white}" for black in range(5) for white in range(5 - black)]
MARKS = [mark * 12 for mark in "MP-"]


@pytest.fixture
def check(pseudo_language):
    def check_texts(*texts):
        written = translated([text for text in texts if text], pseudo_language)
        assert [text for text in written if english_in(text)] == []

    return check_texts


def words_of(scene):
    return scene.remark, scene.tip, *(choice.label for choice in scene.choices)


def card_moves(view):
    """With each card: no capture, each capture of one card, and a sweep."""
    takings = [*view["table"], " ".join(view["table"])]
    return [
        *("pass", "dispute", *(f"claim {taken}" for taken in takings)),
        *(f"place {card}" for card in view["hand"]),
        *(f"capture {card} {taken}" for card in view["hand"] for taken in takings),
    ]


def moves_to_try(game, view, random):
    if "hand" in view:
        return [UNREADABLE, *card_moves(view)]
    if view["pending"]:
        return [UNREADABLE, *(KEYS if "pegs" in view else MARKS)]
    repeated = [turn["move"] for turn in view["history"][-1:]]
    return [UNREADABLE, *repeated, *(games.bot(game, "easy")(view, random) for _ in range(2))]


@pytest.mark.slow
@pytest.mark.parametrize("lesson", course().lessons.values(), ids=course().lessons)
def test_a_lesson_leaves_no_english(lesson, check):
    check(lesson.title, lesson.summary, lesson.moral, *lesson.cures.values())
    for number, step in enumerate(lesson.steps, 1):
        random, moves = Random(number), []
        while (scene := lesson.scene(number, 7, moves)).state == "open":
            tries = [choice.move for choice in scene.choices]
            if scene.on_board:
                tries += moves_to_try(lesson.game, scene.view, random)
            check(*words_of(scene))
            # Each try replays the step, which is slow if the lesson searches.
            for move in [] if lesson.searches and moves else tries:
                check(*words_of(lesson.scene(number, 7, [*moves, move])))
            moves.append(scene.model or tries[-1])
        check(step.text, step.task, *words_of(scene))


@pytest.mark.parametrize("kind", course().kinds.values(), ids=course().kinds)
def test_a_puzzle_leaves_no_english(kind, check):
    random = Random(1)
    puzzle = Puzzle("2031-03-04", kind.id, "medium", *kind.generate("medium", random))
    check(kind.title, kind.text, kind.task(puzzle.position))
    attempts = [Attempt((puzzle.answer,), "solved"), Attempt((), "missed")]
    for move in moves_to_try(kind.game, kind.view(puzzle.position, None), random):
        try:
            attempts.append(puzzles.tried(kind, puzzle, Attempt(), move))
        except Refusal as refusal:
            check(refusal.message)
    for attempt in attempts:
        scene, walkthrough = puzzles.scene_of(kind, puzzle, attempt)
        check(*words_of(scene), *walkthrough, puzzles.share_text(kind, puzzle, attempt))


@pytest.mark.parametrize("times", [0, 1, 2, 3])
def test_suggestions_leave_no_english(times, check):
    game = GradedGame("t", 1, "mastermind", 0, True, 5, 5, 80, {"weak-move": times}, False)
    days = [FinishedPuzzle(f"2031-03-0{4 - back}", "code", "easy", True) for back in range(times)]
    progress = Progress(course(), date(2031, 3, 4), puzzles=days, results=[game])
    check(progress.daily_note)
    for suggestion in progress.suggestions():
        check(suggestion.title, suggestion.reason)


@pytest.mark.slow
def test_the_explorers_titles_are_translated_and_its_data_holds_no_language(check, pseudo_language):
    for board in course().boards.values():
        check(board.title, *board.strategies.values())
    with speaking(pseudo_language):
        solved = translated(explorer.solved("mastermind-3", "knuth"))
    assert json.dumps(solved, ensure_ascii=False).isascii()
