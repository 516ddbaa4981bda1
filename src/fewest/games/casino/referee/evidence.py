"""The exhibit for one pairing: a film or a plot, and a sentence on what it shows."""

from typing import Any

from fewest.core.messages import joined, tr
from fewest.games.casino.cards import CRITERIA, Criterion
from fewest.games.casino.referee import summaries, trials
from fewest.games.casino.referee.film import film
from fewest.games.casino.referee.growth import SIZES, curve

Evidence = dict[str, Any]

_NOT_A_PROOF = tr("Measurements illustrate a bound; they do not prove it.")
_TIES = (2, 3, 1, 2, 1)


def evidence_for(algorithm: str, special: str) -> Evidence:
    """Runs the algorithm to test the card. `supports` is the verdict of those runs alone."""
    criterion = CRITERIA[special]
    exhibit = _EXHIBITS.get(criterion.asks, _steps)(algorithm, criterion)
    return {"supports": criterion.accepts(trials.observed(algorithm, criterion.asks))} | exhibit


def _stability(algorithm: str, _: Criterion) -> Evidence:
    run = trials.reordering(algorithm)
    if run is None:
        return {
            "summary": summaries.ties_kept(),
            "caveat": tr("Trials illustrate stability; they do not prove it."),
            "film": film(algorithm, _TIES),
        }
    return {
        "summary": summaries.ties_reordered(run),
        "caveat": tr("One such input is proof enough."),
        "film": film(algorithm, run.keys),
    }


def _method(algorithm: str, _: Criterion) -> Evidence:
    run = trials.sample(algorithm)
    return {
        "summary": summaries.method(run),
        "caveat": tr("One run illustrates the method; the code shows it for every input."),
        "film": film(algorithm, run.keys),
    }


def _recursion(algorithm: str, _: Criterion) -> Evidence:
    series = trials.nesting(algorithm)
    return {
        "summary": summaries.nesting(series),
        "caveat": tr("Runs illustrate the method; the code shows it for every input."),
        "plot": _plot("open calls", series, None),
    }


def _memory(algorithm: str, criterion: Criterion) -> Evidence:
    series = trials.memory(algorithm)
    return {
        "summary": summaries.growth(series, criterion),
        "caveat": _NOT_A_PROOF,
        "plot": _plot("extra memory", series, criterion),
    }


def _steps(algorithm: str, criterion: Criterion) -> Evidence:
    series = trials.steps(algorithm, criterion.asks)
    return {
        "summary": summaries.growth(series, criterion),
        "caveat": joined([summaries.INPUTS_TRIED[criterion.asks], _NOT_A_PROOF]),
        "plot": _plot("steps", series, criterion),
    }


def _plot(measure: str, series: trials.Series, criterion: Criterion | None) -> dict[str, Any]:
    """`measure` and `input` are ids, for which whoever draws the plot has labels."""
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
        "label": criterion.formula,
        "meets_at": SIZES[anchor],
        "values": [round(scale * value, 2) for value in claimed],
    }
    return plot | {"claim": claim}


_EXHIBITS = {"stable": _stability, "method": _method, "recursive": _recursion, "space": _memory}
