"""Mastermind, from reading the keys to Knuth's five guesses."""

from fewest.core.messages import tr, trc
from fewest.games.mastermind.bots import BOTS
from fewest.games.mastermind.explanations import could_be_secret, faulty_keys, keys_explained
from fewest.games.mastermind.rules import MASTERMIND
from fewest.games.mastermind.tutors import Consistent, Knuth, OneColour, Pairs, opening_is_over
from fewest.learn.exercises import Answering, Quiz, Seeking, Setup, after
from fewest.learn.scene import Lesson, LessonStep

GAME = MASTERMIND.id
GIVE_KEYS = tr("Give this guess its keys.")


def _answering(secret: str, guess: str) -> Answering:
    tip = tr("First pair off the pegs that match in place. Then pair what is left by colour.")
    return Answering(Setup(MASTERMIND, secret), guess, faulty_keys, keys_explained, tip)


def _which_fits(secret: str, guesses: str, codes: str) -> Quiz:
    tip = tr("Pretend that a code is the secret, and work out the keys that each row would earn.")
    choices = tuple(f"[{code}]" for code in codes.split())
    return Quiz(Setup(MASTERMIND, secret, guesses), choices, could_be_secret, tip)


READING_KEYS = Lesson(
    "reading-keys",
    GAME,
    tr("Reading the keys"),
    tr("What black and white mean, above all when a colour repeats."),
    (
        LessonStep(
            tr(
                "You hold the secret, at the top. A guessed peg earns a black key if its colour "
                "and place are right, and a white key if only its colour is."
            ),
            GIVE_KEYS,
            _answering("1234", "1356"),
        ),
        LessonStep(
            tr(
                "Each peg of the secret earns one key at most. This guess has two reds and two "
                "cyans, but the secret has only one of each."
            ),
            GIVE_KEYS,
            _answering("1234", "1122"),
        ),
        LessonStep(
            tr("Black keys are counted first. A peg of the secret that has earned one is used up."),
            GIVE_KEYS,
            _answering("6655", "6665"),
        ),
        LessonStep(
            tr(
                "It works the other way too: a guessed peg earns one key at most, however often "
                "its colour is in the secret."
            ),
            GIVE_KEYS,
            _answering("3343", "4314"),
        ),
        LessonStep(
            tr(
                "Now change sides. The keys never say which peg earned them, so one row fits many "
                "codes. Only one of these is among them."
            ),
            tr("Which code could be the secret?"),
            _which_fits("2315", "1122", "1345 2315 2215 3435"),
        ),
    ),
    tr("Black keys first, then white, and no peg on either side counts twice."),
)

ONE_COLOUR = Lesson(
    "one-colour",
    GAME,
    tr("One colour at a time"),
    tr("A slow method that needs almost no thought, and breaks any code."),
    (
        LessonStep(
            tr(
                "A row of one colour earns a key for each peg of that colour in the secret. "
                "Start with [1111]."
            ),
            tr("Guess four reds."),
            Seeking(Setup(MASTERMIND, "4124"), OneColour(), after(1)),
        ),
        LessonStep(
            tr(
                "Keep as many reds as scored, and fill the rest with the next colour. Any key "
                "beyond the one you had belongs to the new colour."
            ),
            tr("Keep one red, and fill up with cyan."),
            Seeking(Setup(MASTERMIND, "4124", "1111"), OneColour(), after(2)),
        ),
        LessonStep(
            tr(
                "A second key, so there is one cyan. With red in place 1 both keys would be black, "
                "so red is elsewhere. Go on with green, and move the kept pegs to places still "
                "open."
            ),
            tr("Add a colour a row, and break the code."),
            Seeking(Setup(MASTERMIND, "4124", "1111 1222"), OneColour()),
        ),
        LessonStep(
            tr("Now a new code, from the first row. The colours go in order: [123456]."),
            tr("Break it, one colour at a time."),
            Seeking(Setup(MASTERMIND), OneColour()),
        ),
    ),
    tr("The number of keys finds the colours, and the black ones find their places."),
)

PAIRS = Lesson(
    "pairs",
    GAME,
    trc("Mastermind method", "Pairs"),
    tr("Ask about two colours at once, and have seen all six in three rows."),
    (
        LessonStep(
            tr(
                "Open with [1122], [3344] and [5566]. Add up the keys as you go, and stop as soon "
                "as they account for four pegs."
            ),
            tr("Play the opening pairs."),
            Seeking(Setup(MASTERMIND, "3241"), Pairs(), opening_is_over),
        ),
        LessonStep(
            tr(
                "Here all three pairs were needed. Each row says how many pegs have one of its two "
                "colours, and the black keys say on which side they lie."
            ),
            tr("Which code fits all three rows?"),
            _which_fits("5136", "1122 3344 5566", "1356 5136 5316 5126"),
        ),
        LessonStep(
            tr(
                "One peg is red or cyan, but which? Give the colours new partners, as in [1133], "
                "and compare the keys with those you have. Then put the pegs in order."
            ),
            tr("Pair the colours anew, and break the code."),
            Seeking(Setup(MASTERMIND, "5136", "1122 3344 5566"), Pairs()),
        ),
        LessonStep(
            tr(
                "Now a new code. Open with the pairs, change partners, and finish. A row that can "
                "tell you nothing will be handed back."
            ),
            tr("Break it, starting with pairs."),
            Seeking(Setup(MASTERMIND), Pairs()),
        ),
    ),
    tr("Two colours a row find the pegs twice as fast as one."),
)

CONSISTENT = Lesson(
    "staying-consistent",
    GAME,
    tr("Staying consistent"),
    tr("The one habit that saves most rows: guess only what could be the secret."),
    (
        LessonStep(
            tr(
                "Before you play a guess, pretend that it is the secret. Would every earlier row "
                "have earned just the keys it did? If not, it cannot win."
            ),
            tr("Which code passes that test?"),
            _which_fits("2546", "1123 4455", "3445 2546 2256 5461"),
        ),
        LessonStep(
            tr(
                "Now build one yourself. Start from the row with the most keys, decide which pegs "
                "earned them, and check the result against the other row."
            ),
            tr("Play any code that fits both rows."),
            Seeking(Setup(MASTERMIND, "3615", "1123 2344"), Consistent(), after(3)),
        ),
        LessonStep(
            tr(
                "The more rows there are, the harder a fitting code is to find, and the likelier "
                "it is to be right."
            ),
            tr("Finish with codes that fit."),
            Seeking(Setup(MASTERMIND, "6234", "1123 1456 2245"), Consistent()),
        ),
        LessonStep(
            tr(
                "Now a whole game. Open as you like. Any guess that an earlier row rules out will "
                "be handed back, with the reason."
            ),
            tr("Break the code with codes that fit."),
            Seeking(Setup(MASTERMIND), Consistent()),
        ),
    ),
    tr("A guess that fits every row can win, and it always tells you something new."),
    # Translators: A kind of mistake. It follows "Twice in your last 3 games:".
    {"ignored-answer": tr("a guess that an earlier row had ruled out")},
    searches=True,
)

KNUTH = Lesson(
    "five-guesses",
    GAME,
    trc("Mastermind method", "Knuth’s five guesses"),
    tr("Plan for the worst answer, and no code can last beyond the fifth row."),
    (
        LessonStep(
            tr(
                "A guess sorts the 1,296 codes into groups, one for each answer it could get. Each "
                "bar is a group. Knuth’s rule: play the guess whose largest group is smallest."
            ),
            tr("Play the opening with the best worst case."),
            Seeking(Setup(MASTERMIND, "3632"), Knuth(), after(1)),
        ),
        LessonStep(
            tr(
                "Seven codes are left, and two rows. Try any of the seven, and some of the others "
                "stay together in one group. The rule lets you play a code that cannot win."
            ),
            tr("Play the guess that tells them all apart, then win."),
            Seeking(Setup(MASTERMIND, "3632", "1122 1344 3526"), Knuth()),
        ),
        LessonStep(
            tr(
                "Now face the devious hider. It holds no secret, and always gives the answer that "
                "leaves the most codes. Keep its largest group small, and it has nowhere to go."
            ),
            tr("Corner the devious hider by Knuth’s rule."),
            Seeking(Setup(MASTERMIND, devious=BOTS["hard"]), Knuth()),
        ),
    ),
    tr(
        "You cannot count 1,296 codes at a real board. But you can ask of any guess: what is the "
        "worst it could tell me?"
    ),
    # Translators: A kind of mistake. It follows "Twice in your last 3 games:".
    {"weak-move": tr("a guess that split the codes poorly")},
    searches=True,
)

LESSONS = (READING_KEYS, ONE_COLOUR, PAIRS, CONSISTENT, KNUTH)
