"""The exhibit for one pairing: a film or a plot, and a sentence on what it shows."""

from typing import Any

from fewest.games.casino.cards import CRITERIA, Criterion
from fewest.games.casino.referee import trials
from fewest.games.casino.referee.film import film, labels
from fewest.games.casino.referee.growth import SIZES, curve, rise
from fewest.games.casino.referee.inputs import SHAPES, with_ties

Evidence = dict[str, Any]

_NOT_A_PROOF = "Measurements illustrate a bound; they do not prove it."
_TIES = (2, 3, 1, 2, 1)


def evidence_for(algorithm: str, special: str) -> Evidence:
    """Runs the algorithm to test the card. `supports` is the verdict of those runs alone."""
    criterion = CRITERIA[special]
    exhibit = _EXHIBITS.get(criterion.asks, _steps)(algorithm, criterion)
    return {"supports": criterion.accepts(trials.observed(algorithm, criterion.asks))} | exhibit


def _stability(algorithm: str, _: Criterion) -> Evidence:
    run = trials.reordering(algorithm)
    if run is None:
        patterns = sum(1 for _ in with_ties(trials.LONGEST_EXHAUSTIVE))
        summary = (
            f"Equal keys kept their order in all {patterns} patterns of up to "
            f"{trials.LONGEST_EXHAUSTIVE} keys with a tie, and in {trials.LONG_TRIALS} longer ones."
        )
        caveat = "Trials illustrate stability; they do not prove it."
        return {"summary": summary, "caveat": caveat, "film": film(algorithm, _TIES)}
    names = labels(run.keys)
    summary = (
        f"{' '.join(names)} comes out as {' '.join(names[item] for item in run.order)}: "
        "equal keys have changed order. No shorter input shows it."
    )
    caveat = "One such input is proof enough."
    return {"summary": summary, "caveat": caveat, "film": film(algorithm, run.keys)}


def _method(algorithm: str, _: Criterion) -> Evidence:
    run = trials.sample(algorithm)
    summary = (
        f"Sorting {len(run.keys)} keys took {run.comparisons} comparisons of two keys, "
        f"{run.digit_looks} looks at a digit and {run.counts['read']} readings of a whole key."
    )
    caveat = "One run illustrates the method; the code shows it for every input."
    return {"summary": summary, "caveat": caveat, "film": film(algorithm, run.keys)}


def _recursion(algorithm: str, _: Criterion) -> Evidence:
    series = trials.nesting(algorithm)
    deepest = series.values[-1]
    summary = f"On {SIZES[-1]} keys in {series.shape} order, " + (
        f"one function had {deepest} calls open at once."
        if deepest > 1
        else "no function was called while it was still running."
    )
    caveat = "Runs illustrate the method; the code shows it for every input."
    return {"summary": summary, "caveat": caveat, "plot": _plot("open calls", series, None)}


def _memory(algorithm: str, criterion: Criterion) -> Evidence:
    series = trials.memory(algorithm)
    return {
        "summary": _comparison("extra memory (list cells and open calls)", series, criterion),
        "caveat": _NOT_A_PROOF,
        "plot": _plot("extra memory", series, criterion),
    }


def _steps(algorithm: str, criterion: Criterion) -> Evidence:
    series = trials.steps(algorithm, criterion.asks)
    method = (
        f"Each point is the mean of {trials.RANDOM_TRIALS} runs."
        if criterion.asks == "average"
        else f"This is the {criterion.asks} of {len(SHAPES)} kinds of input tried, within 5%."
    )
    return {
        "summary": _comparison("the number of steps", series, criterion),
        "caveat": f"{method} {_NOT_A_PROOF}",
        "plot": _plot("steps", series, criterion),
    }


def _comparison(measure: str, series: trials.Series, criterion: Criterion) -> str:
    def named(growth: str) -> str:
        return f"{growth} (×{_factor(rise(curve(growth)))})"

    first, last = (f"{series.values[end]:,.0f}" for end in (0, -1))
    sentence = f"From {SIZES[0]} to {SIZES[-1]} keys in {series.shape} order, {measure} "
    if first == last:
        return f"{sentence}stays at {first}."
    sentence += f"goes from {first} to {last} (×{_factor(rise(series.values))}). "
    sentence += f"That is closest to {named(series.growth)}"
    claimed = str(criterion.wanted)
    if claimed == series.growth:
        return f"{sentence}."
    return f"{sentence}, not {'a constant' if claimed == '1' else named(claimed)}."


def _factor(ratio: float) -> str:
    return f"{round(ratio, 1 if ratio < 10 else 0):g}"


def _plot(measure: str, series: trials.Series, criterion: Criterion | None) -> dict[str, Any]:
    plot = {
        "measure": measure,
        "input": series.shape,
        "sizes": [*SIZES],
        "values": [*series.values],
    }
    if criterion is None:
        return plot | {"claim": None}
    # A bound says nothing of constants, so its curve is scaled to pass through one measurement:
    # the last if both grow alike, and otherwise the first, from where they can be seen to part.
    claimed = curve(str(criterion.wanted))
    anchor = -1 if series.growth == criterion.wanted else 0
    scale = series.values[anchor] / claimed[anchor]
    claim = {
        "label": f"{criterion.bound}({criterion.wanted})",
        "meets_at": SIZES[anchor],
        "values": [round(scale * value, 2) for value in claimed],
    }
    return plot | {"claim": claim}


_EXHIBITS = {"stable": _stability, "method": _method, "recursive": _recursion, "space": _memory}
