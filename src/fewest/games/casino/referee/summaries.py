"""Says in a sentence or two what the referee's trials showed."""

from fewest.core.messages import decimal, joined, tr, trn
from fewest.games.casino.cards import Criterion
from fewest.games.casino.referee.film import labels
from fewest.games.casino.referee.growth import SIZES, curve, rise
from fewest.games.casino.referee.inputs import SHAPES, with_ties
from fewest.games.casino.referee.trials import (
    LONG_TRIALS,
    LONGEST_EXHAUSTIVE,
    RANDOM_TRIALS,
    Series,
)
from fewest.sorts.steps import SortTrace

INPUTS_TRIED = {
    "best": trn(
        "This is the best of {count} kind of input tried, within 5%.",
        "This is the best of {count} kinds of input tried, within 5%.",
        len(SHAPES),
    ),
    "average": trn(
        "Each point is the mean of {count} run.",
        "Each point is the mean of {count} runs.",
        RANDOM_TRIALS,
    ),
    "worst": trn(
        "This is the worst of {count} kind of input tried, within 5%.",
        "This is the worst of {count} kinds of input tried, within 5%.",
        len(SHAPES),
    ),
}

_LARGEST_INPUTS = {
    # Translators: Each order is {keys} in "On {keys}, …" and "From 16 to {keys}, …".
    "sorted": trn("{count} key in sorted order", "{count} keys in sorted order", SIZES[-1]),
    "reversed": trn("{count} key in reversed order", "{count} keys in reversed order", SIZES[-1]),
    "random": trn("{count} key in random order", "{count} keys in random order", SIZES[-1]),
    # Translators: The median comes first, and so on in each half, which builds a balanced tree.
    "middle-first": trn(
        "{count} key in middle-first order", "{count} keys in middle-first order", SIZES[-1]
    ),
    # Translators: The order in which every pivot of quick sort splits its part in half.
    "evenly splitting": trn(
        "{count} key in evenly splitting order", "{count} keys in evenly splitting order", SIZES[-1]
    ),
}


def _keys(count: int) -> str:
    # Translators: The keys that a sorting algorithm puts in order.
    return trn("{count} key", "{count} keys", count)


def ties_kept() -> str:
    # Translators: {keys} is a quantity such as "5 keys", and {longer} is a number of patterns.
    return trn(
        "Equal keys kept their order in {count} pattern of up to {keys} with a tie, "
        "and in {longer} longer ones.",
        "Equal keys kept their order in all {count} patterns of up to {keys} with a tie, "
        "and in {longer} longer ones.",
        sum(1 for _ in with_ties(LONGEST_EXHAUSTIVE)),
        keys=_keys(LONGEST_EXHAUSTIVE),
        longer=LONG_TRIALS,
    )


def ties_reordered(run: SortTrace) -> str:
    names = labels(run.keys)
    # Translators: The values are rows of keys, such as 2a 2b 1.
    return tr(
        "{before} comes out as {after}: equal keys have changed order. No shorter input shows it.",
        before=" ".join(names),
        after=" ".join(names[item] for item in run.order),
    )


def method(run: SortTrace) -> str:
    # Translators: Each value is a quantity, such as "7 keys" or "12 looks at a digit".
    return tr(
        "Sorting {keys} took {comparisons}, {looks} and {readings}.",
        keys=_keys(len(run.keys)),
        comparisons=trn(
            "{count} comparison of two keys", "{count} comparisons of two keys", run.comparisons
        ),
        looks=trn("{count} look at a digit", "{count} looks at a digit", run.digit_looks),
        readings=trn(
            "{count} reading of a whole key", "{count} readings of a whole key", run.counts["read"]
        ),
    )


def nesting(series: Series) -> str:
    keys, deepest = _LARGEST_INPUTS[series.shape], int(series.values[-1])
    if deepest == 1:
        # Translators: {keys} is a quantity such as "256 keys in sorted order".
        return tr("On {keys}, no function was called while it was still running.", keys=keys)
    # Translators: {keys} is a quantity such as "256 keys in sorted order".
    return trn(
        "On {keys}, one function had {count} call open at once.",
        "On {keys}, one function had {count} calls open at once.",
        deepest,
        keys=keys,
    )


def growth(series: Series, criterion: Criterion) -> str:
    """How the steps or the memory grew, and whether that is the growth that the card names."""
    first, last = (decimal(series.values[end], 0) for end in (0, -1))
    values = {
        "fewest": SIZES[0],
        "keys": _LARGEST_INPUTS[series.shape],
        "first": first,
        "last": last,
        "factor": _factor(rise(series.values)),
    }
    if criterion.asks == "space":
        # Translators: As in "From 16 to 256 keys in sorted order".
        stays = tr(
            "From {fewest} to {keys}, extra memory (list cells and open calls) stays at {first}.",
            **values,
        )
        # Translators: As in "From 16 to 256 keys in sorted order".
        rises = tr(
            "From {fewest} to {keys}, extra memory (list cells and open calls) "
            "goes from {first} to {last} (×{factor}).",
            **values,
        )
    else:
        # Translators: As in "From 16 to 256 keys in sorted order".
        stays = tr("From {fewest} to {keys}, the number of steps stays at {first}.", **values)
        # Translators: As in "From 16 to 256 keys in sorted order".
        rises = tr(
            "From {fewest} to {keys}, the number of steps goes from {first} to {last} (×{factor}).",
            **values,
        )
    if first == last:
        return stays
    return joined([rises, _closest(series.growth, str(criterion.wanted))])


def _closest(measured: str, claimed: str) -> str:
    def named(growth: str) -> str:
        return joined([growth, " (×", _factor(rise(curve(growth))), ")"], "")

    if claimed == measured:
        # Translators: {growth} is a formula with its factor, such as n² (×256).
        return tr("That is closest to {growth}.", growth=named(measured))
    if claimed == "1":
        return tr("That is closest to {growth}, not a constant.", growth=named(measured))
    return tr(
        "That is closest to {growth}, not {claimed}.",
        growth=named(measured),
        claimed=named(claimed),
    )


def _factor(ratio: float) -> float:
    return round(float(ratio), 1 if ratio < 10 else 0)
