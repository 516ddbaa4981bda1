"""Master Perry, on the board with two orientations, where skill always wins."""

from fewest.core.messages import tr
from fewest.games.perry.rules import PERRY_GAME
from fewest.games.perry.tutors import (
    OPTIONS,
    TILES,
    Tracking,
    cannot_hold,
    faulty_marks,
    marks_explained,
    must_hold,
    notes,
)
from fewest.learn.exercises import Answering, Quiz, Seeking, Setup, after
from fewest.learn.scene import Lesson, LessonStep

GAME = PERRY_GAME.id

_SECRET = "1n2e3n4e/2e3n4n1e/3n4e1n2n"
_FIRST = "1n1n1n2n/2n2n3n3n/3n4n4n4n"
_SECOND = "1n2n4n3n/2e1n1n4n/3n4e3n2n"


def _after(*guesses: str) -> Setup:
    return Setup(PERRY_GAME, _SECRET, " ".join(guesses), OPTIONS)


WHAT_A_CELL_IS_NOT = Lesson(
    "what-a-cell-is-not",
    GAME,
    tr("What a cell is not"),
    tr("A cell that earns nothing has still told you something. Keep track of it."),
    (
        LessonStep(
            tr(
                "You hold the secret. The right tile turned the right way is a Master. The right "
                "tile turned another way is a Perry. Any other tile earns nothing."
            ),
            tr("Tap a tile once for Perry, twice for Master."),
            Answering(
                _after(),
                _FIRST,
                faulty_marks,
                marks_explained,
                tr("Compare the guess with your secret cell by cell. Four cells earn a mark."),
            ),
        ),
        LessonStep(
            tr(
                "Now you are the guesser. Cells count from 1 to 12, row by row. The black tiles on "
                "the board map are your first guess, and each one left uncovered is a “not here”."
            ),
            tr("Which tile is not in cell 7?"),
            Quiz(
                _after(_FIRST),
                TILES,
                cannot_hold(7),
                tr("Cell 7 is third in the middle row."),
                notes,
            ),
        ),
        LessonStep(
            tr(
                "So give every open cell a tile that it has not had, and turn every Perry. The "
                "picture keeps track of what each cell has not yet had."
            ),
            tr("Play a guess that repeats no mistake."),
            Seeking(_after(_FIRST), Tracking(), after(2)),
        ),
        LessonStep(
            tr(
                "There are only three of each tile. Once all three are found, rule that tile out "
                "everywhere. The marking set shows which are still to find."
            ),
            tr("Which tile must be in cell 3?"),
            Quiz(
                _after(_FIRST, _SECOND),
                TILES,
                must_hold(3),
                tr("Two tiles were tried in cell 3. A third is missing from the marking set."),
                notes,
            ),
        ),
        LessonStep(
            tr(
                "Each cell that you settle uses up a tile, and that can settle the next. Start "
                "with the cells that have least choice. All six open cells can be worked out."
            ),
            tr("Finish the game."),
            Seeking(_after(_FIRST, _SECOND), Tracking()),
        ),
        LessonStep(
            tr(
                "Now a whole game. Four guesses find any tile, and with two orientations one more "
                "turns it. A guess that repeats a mistake will be handed back."
            ),
            tr("Make all twelve Masters."),
            Seeking(Setup(PERRY_GAME, options=OPTIONS), Tracking()),
        ),
    ),
    tr(
        "With two orientations this always wins. With four, even perfect play loses three games in "
        "ten, and this habit alone comes within about one in a hundred of that."
    ),
    {
        "retried-tile": tr("a tile laid where it could not be"),
        "retried-turn": tr("a Perry turned a way that had failed"),
    },
)

LESSONS = (WHAT_A_CELL_IS_NOT,)
