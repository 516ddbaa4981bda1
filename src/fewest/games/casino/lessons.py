"""SortingCasino: the three ideas on which most captures turn."""

from fewest.core.messages import tr
from fewest.games.casino.tutors import Capturing, Responding
from fewest.learn.scene import Lesson, LessonStep

GAME = "casino"
CAPTURE = tr("Pick your card, then all it captures.")
RESPOND = tr("Dispute, claim or pass?")

STABLE = Lesson(
    "stable",
    GAME,
    tr("Stable"),
    tr("Which sorts keep equal items in the order they came in."),
    (
        LessonStep(
            tr(
                "Sort a class by age. If pupils of the same age stay in the order they were in, "
                "the sort is stable. One that only moves an item past bigger neighbours is "
                "stable. One that swaps across a distance can jump an item over its twin."
            ),
            CAPTURE,
            Capturing(
                "stable",
                "bubble-sort insertion-sort selection-sort",
                tr("Tap each algorithm to read how it moves items. Which one swaps far?"),
                tr("Selection sort’s long swap can carry an item past its equal."),
            ),
        ),
        LessonStep(
            tr(
                "Fast sorts must move items far. That is safe only if a tie always goes to the "
                "item that came first, as it does when two halves are merged."
            ),
            CAPTURE,
            Capturing(
                "unstable",
                "merge-sort quick-sort heap-sort insertion-sort",
                tr("This card takes the sorts that can reorder ties. Two of these swap far."),
                tr("Of the three fast classics, only merge sort is stable."),
            ),
        ),
        LessonStep(
            tr(
                "At the table nobody checks a capture unless a player disputes it. Your rival has "
                "just played. If any card taken is wrong, a dispute wins you a card."
            ),
            RESPOND,
            Responding(
                "stable merge-sort heap-sort",
                "quick-sort",
                tr("Think of how a heap gives up its top item: a swap with the far end."),
                tr("One wrong card is enough to win a dispute."),
            ),
        ),
        LessonStep(
            tr("If the capture is sound, look for what it missed. You may claim those cards."),
            RESPOND,
            Responding(
                "stable bubble-sort",
                "selection-sort insertion-sort merge-sort quick-sort",
                tr("The capture is sound. Two more stable sorts are on the table."),
                tr("Bubble, insertion and merge are stable. Selection, quick and heap are not."),
            ),
        ),
    ),
    tr("Ask how a sort moves its items. Can one jump over its equal?"),
    {"stable": tr("a mistake about stability")},
)

IN_PLACE = Lesson(
    "in-place",
    GAME,
    tr("In-place"),
    tr("Which sorts need a second array, and why quick sort starts arguments."),
    (
        LessonStep(
            tr(
                "An in-place sort rearranges the array it was given. It may hold an item or two "
                "aside, but it needs no second array."
            ),
            CAPTURE,
            Capturing(
                "in-place",
                "insertion-sort selection-sort merge-sort heap-sort",
                tr("One of these copies items out to a buffer. A heap lives inside the array."),
                tr("Merge sort pays for its stability with a buffer."),
            ),
        ),
        LessonStep(
            tr(
                "Quick sort needs no second array, but it must remember the parts it has yet to "
                "sort, and that stack grows like log n. Books differ on whether this is in-place, "
                "so the deck has two cards, and their wording decides."
            ),
            CAPTURE,
            Capturing(
                "quick-sort",
                "in-place constant-space linear-space",
                tr("Tap each red card and read it. Which one counts the call stack?"),
                tr("Quick sort has no second array, yet its memory is not constant."),
            ),
        ),
        LessonStep(
            tr("Your rival has played the stricter card, the one for which the call stack counts."),
            RESPOND,
            Responding(
                "constant-space heap-sort",
                "bubble-sort quick-sort merge-sort",
                tr("Heap sort uses only loops. Does anything left on the table do so too?"),
                tr("Sorts made of loops and swaps need only a few variables."),
            ),
        ),
        LessonStep(
            tr(
                "Stable and in-place are separate questions, and a sort can be either, both or "
                "neither. Choose the card in your hand that takes the most."
            ),
            tr("Make the biggest capture."),
            Capturing(
                "merge-sort heap-sort insertion-sort",
                "stable in-place constant-space linear-space",
                tr("One of your sorts is stable and also needs almost no memory."),
                tr("Insertion sort is both. It pays with time instead."),
            ),
        ),
    ),
    tr("In-place means no second array. O(1) space is stricter: the call stack counts too."),
    {"space": tr("a mistake about memory")},
)

BOUNDS = Lesson(
    "bounds",
    GAME,
    tr("O, Ω and Θ"),
    tr("At most, at least and exactly: how the three bounds capture."),
    (
        LessonStep(
            tr(
                "Θ says exactly how the work grows with the number of items, n. At worst, the "
                "simple sorts take about n² steps and the clever ones n log n. But a bad pivot "
                "every time makes quick sort as slow as the simple ones."
            ),
            CAPTURE,
            Capturing(
                "worst-theta-n2",
                "bubble-sort quick-sort merge-sort heap-sort",
                tr("Two of these take n log n steps on every input. Leave them."),
                tr("Quick sort is fast on average, but not at worst."),
            ),
        ),
        LessonStep(
            tr(
                "O means “at most”. It is a ceiling, and a ceiling may be far too high and still "
                "be true."
            ),
            CAPTURE,
            Capturing(
                "worst-o-n2",
                "insertion-sort merge-sort heap-sort",
                tr("Is n log n at most n²?"),
                tr("A sweep! Whatever is O(n log n) is also O(n²)."),
            ),
        ),
        LessonStep(
            tr(
                "Ω means “at least”: a floor. And every card names its case. This one is about "
                "the best case, such as an array that is already sorted."
            ),
            CAPTURE,
            Capturing(
                "best-omega-nlogn",
                "insertion-sort selection-sort merge-sort bubble-sort",
                tr("Two of these notice a sorted array after one pass of n steps. Leave them."),
                tr("Selection sort takes n² steps even at best, and n² is at least n log n."),
            ),
        ),
        LessonStep(
            tr(
                "Now the other way round. Merge sort takes Θ(n log n) steps in every case. Which "
                "ceilings, floors and exact rates does that meet?"
            ),
            CAPTURE,
            Capturing(
                "merge-sort",
                "worst-o-n2 worst-theta-n2 worst-omega-nlogn worst-o-n average-theta-nlogn",
                tr("Read O as ≤, Ω as ≥ and Θ as =, with n < n log n < n²."),
                tr("Θ is O and Ω at once, so it meets both at its own rate."),
            ),
        ),
        LessonStep(
            tr("Your rival has captured with heap sort. A dispute that fails costs you a card."),
            RESPOND,
            Responding(
                "heap-sort worst-o-n2",
                "worst-theta-n2 best-o-n",
                tr("Heap sort takes n log n steps. Is that within the ceiling that was taken?"),
                tr("A loose bound is still a true one, and nothing was missed."),
            ),
        ),
    ),
    tr("O is ≤, Ω is ≥ and Θ is =. Always read which case the card means."),
    {
        "best": tr("a mistake about best-case time"),
        "average": tr("a mistake about average-case time"),
        "worst": tr("a mistake about worst-case time"),
    },
)

LESSONS = (STABLE, IN_PLACE, BOUNDS)
