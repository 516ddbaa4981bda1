"""The Sorting game, from never asking twice to the master's seven questions."""

from functools import partial

from fewest.core.messages import tr
from fewest.games.sorting.bots import BOTS
from fewest.games.sorting.rules import SORTING
from fewest.games.sorting.tutors import (
    MASTER,
    UNKNOWN,
    Attentive,
    Inserting,
    MastersTest,
    Within,
    diagram,
    which_is_bigger,
)
from fewest.learn.exercises import Quiz, Seeking, Setup, after
from fewest.learn.scene import Lesson, LessonStep

GAME = SORTING.id
GOOD = 8

_UNEVEN = {"weak-move": tr("a question that split the orders unevenly")}


def _which_is_bigger(secret: str, asked: str, question: str) -> Quiz:
    tip = tr("Look for a run of answers that leads from one of the two letters down to the other.")
    judge = partial(which_is_bigger, question)
    return Quiz(Setup(SORTING, secret, asked), (*question, UNKNOWN), judge, tip, diagram)


def _devious(asked: str = "") -> Setup:
    return Setup(SORTING, moves=asked, devious=BOTS["hard"])


WHAT_YOU_KNOW = Lesson(
    "what-you-know",
    GAME,
    tr("Using what you know"),
    tr("Answers join up. Never pay for one that you already have."),
    (
        LessonStep(
            tr(
                "Every question costs a point. But answers link into chains, and a chain answers "
                "questions for free."
            ),
            tr("Which is bigger, B or C?"),
            _which_is_bigger("10432", "AB AC", "BC"),
        ),
        LessonStep(
            tr("A chain must run one way. Two letters that both lose to a third have not met."),
            tr("Which is bigger, B or D?"),
            _which_is_bigger("10432", "AB AC CD DE", "BD"),
        ),
        LessonStep(
            tr(
                "These answers settle everything. Line the letters up, with the tokens if you "
                "like. The smallest is 0, and the biggest is 4."
            ),
            tr("State the values of A to E."),
            Seeking(Setup(SORTING, "24031", "AE BD AC AD CE"), Attentive(), pictured=False),
        ),
        LessonStep(
            tr(
                "Now a whole game. The picture shows what you know, with bigger letters higher up. "
                "A question that you could have answered yourself will be handed back."
            ),
            tr("Find the order without a needless question."),
            Seeking(Setup(SORTING), Attentive()),
        ),
    ),
    tr("Before each question, look for a chain between the two letters."),
    {
        "needless-question": tr("a question whose answer you knew"),
        "gamble": tr("values stated before the order was known"),
        "ignored-answer": tr("values that your answers had ruled out"),
    },
)

GOOD_PLAYER = Lesson(
    "eight-questions",
    GAME,
    tr("Good: eight questions"),
    tr("Build one chain, and fit each new letter in from the middle."),
    (
        LessonStep(
            tr(
                "Build a chain, one letter at a time. A and B take one question, and C at most two "
                "more. To fit D into a chain of three, ask about the middle letter first: either "
                "answer leaves one question to go."
            ),
            tr("Place D with two questions."),
            Seeking(Setup(SORTING, "20431", "AB BC AC"), Inserting(), after(5)),
        ),
        LessonStep(
            tr(
                "Five questions are spent, and E has five gaps to choose from. Working along from "
                "one end can take four more. Halve the gaps each time, and three will do."
            ),
            tr("Place E, then state the values."),
            Seeking(Setup(SORTING, "31420", "AB BC AC AD BD"), Inserting()),
        ),
        LessonStep(
            tr(
                "1 + 2 + 2 + 3 makes 8, whatever the answers. Prove it against the devious hider, "
                "which holds no secret and gives the worst true answer. A question that risks a "
                "ninth will be handed back."
            ),
            tr("Find the order within eight questions."),
            Seeking(_devious(), Within(GOOD)),
        ),
    ),
    tr("Ask about the middle of what is still in doubt, and eight questions always do."),
    _UNEVEN,
)

MASTER_PLAYER = Lesson(
    "seven-questions",
    GAME,
    tr("Master: seven questions"),
    tr("The best there is, and a test against the worst answers."),
    (
        LessonStep(
            tr(
                "There are 120 orders, and seven answers tell at most 128 apart. So every question "
                "must cut the orders almost exactly in half. A chain of three cannot do that. "
                "Compare two separate pairs, then their winners."
            ),
            tr("Ask the first three questions."),
            Seeking(Setup(SORTING, "31420"), Within(MASTER), after(3)),
        ),
        LessonStep(
            tr(
                "You have a chain of three, with D hanging below its top. Leave D for last. Fit "
                "the untouched letter into the chain, from the middle."
            ),
            tr("Place E with two questions."),
            Seeking(Setup(SORTING, "31402", "AB CD AC"), Within(MASTER), after(5)),
        ),
        LessonStep(
            tr(
                "Here is the gain. D is known to be below C, so it has at most three letters to "
                "meet, and from the middle that takes two questions."
            ),
            tr("Place D, then state the values."),
            Seeking(Setup(SORTING, "30412", "AB CD AC AE BE"), Within(MASTER)),
        ),
        LessonStep(
            tr(
                "Pairs, winners, the fifth letter, the loser. Rehearse it against the devious "
                "hider, which holds no secret and gives the worst true answer."
            ),
            tr("Find the order in seven, with help."),
            Seeking(_devious(), Within(MASTER)),
        ),
        LessonStep(
            tr(
                "The master’s test. The same devious hider, but no picture, no hints, and nothing "
                "handed back. One loose question, and seven will not be enough."
            ),
            tr("Find the order in seven questions."),
            Seeking(_devious(), MastersTest(), pictured=False),
        ),
    ),
    tr(
        "This is merge insertion, found by Ford and Johnson. Six questions can never be enough, "
        "since they tell only 64 orders apart."
    ),
    _UNEVEN,
)

LESSONS = (WHAT_YOU_KNOW, GOOD_PLAYER, MASTER_PLAYER)
