"""Draws a tournament or a grade, with Matplotlib, which is an optional extra."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import permutations
from os import PathLike
from pathlib import Path
from typing import Any

from fewest import games
from fewest.arena.results import BotGrade, TournamentResult
from fewest.coach.advice import Solution
from fewest.coach.study import Study
from fewest.core.files import cannot_write, check_writable
from fewest.core.messages import any_of, tr
from fewest.core.refusals import Unreadable

ENDINGS = (".png", ".svg", ".pdf")
MOST_IN_A_GRID = 16

_BOT, _BEST, _MISSED = "#2f6f9f", "#b9bec6", "#c8553d"
_STYLE: Any = {
    "text.parse_math": False,  # a name with two dollar signs is still a name
    "text.usetex": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": "medium",
    "legend.frameon": False,
    "savefig.dpi": 150,
}

File = str | PathLike[str]


def check(file: File | None) -> None:
    """Refuses a plot that could not be written, before any time is spent on games."""
    if file is None:
        return
    if find_spec("matplotlib") is None:
        raise Unreadable(tr("A plot needs Matplotlib: install the extra fewest[plot]."))
    if Path(file).suffix.lower() not in ENDINGS:
        raise Unreadable(
            tr(
                "Cannot draw {file}: its name must end in {endings}.",
                file=file,
                endings=any_of(ENDINGS),
            )
        )
    check_writable(Path(file))


@contextmanager
def _panels(file: File, title: str, count: int, height: float) -> Iterator[Any]:
    import matplotlib
    from matplotlib.figure import Figure

    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        figure = Figure((3 + 4 * count, height), layout="constrained")
        figure.suptitle(title, fontweight="bold", wrap=True)
        yield figure.subplots(1, count, squeeze=False)[0]
        try:
            figure.savefig(Path(file))
        except OSError as error:
            raise cannot_write(file, error) from None


def draw_tournament(event: TournamentResult, file: File) -> None:
    names = [placed.name for placed in event.standings]
    has_grid = len(names) <= MOST_IN_A_GRID
    title = f"{games.game(event.game).title}: {event.format}, seed {event.seed}"
    with _panels(file, title, 1 + has_grid, 2.6 + 0.3 * len(names)) as panels:
        bars = panels[0].barh(
            range(len(names)),
            [placed.points for placed in event.standings],
            color=[_MISSED if placed.forfeits else _BOT for placed in event.standings],
            tick_label=names,
        )
        labels = [
            f"{round(p.points, 2):g}" + (f" ({p.forfeits} forfeited)" if p.forfeits else "")
            for p in event.standings
        ]
        panels[0].bar_label(bars, labels, padding=3)
        panels[0].set(title="Points, in order of place", ylim=(len(names) - 0.5, -0.5))
        panels[0].set_xlim(0, 1.15 * max(1, *(placed.points for placed in event.standings)))
        if has_grid:
            _draw_margins(panels[1], event, names)


def _draw_margins(panel: Any, event: TournamentResult, names: Sequence[str]) -> None:
    leads: dict[tuple[int, int], list[int]] = {}
    for match in event.matches:
        out = {forfeit.name for forfeit in match.forfeits}
        scores = {n: s for n, s in zip(match.bots, match.scores, strict=True) if n not in out}
        for one, other in permutations(scores, 2):
            cell = names.index(one), names.index(other)
            leads.setdefault(cell, []).append(scores[one] - scores[other])
    grid = [[float("nan")] * len(names) for _ in names]
    for (row, column), each in leads.items():
        grid[row][column] = lead = sum(each) / len(each)
        panel.text(column, row, f"{lead:+.0f}" if lead else "0", ha="center", va="center", size=8)
    # The darkest colours would hide the figures.
    reach = 1.6 * max([1.0, *(grid[row][column] for row, column in leads)])
    panel.imshow(grid, cmap="RdBu", vmin=-reach, vmax=reach, aspect="auto")
    places = [f"{number}" for number in range(1, len(names) + 1)]
    panel.set_xticks(range(len(names)), places)
    panel.set_yticks(range(len(names)), places)
    panel.set(title="Each row's lead over each rival, in game points", xlabel="rival, by row")


def draw_grade(grade: BotGrade, best: Solution | None, study: type[Study], file: File) -> None:
    secrets = f"{'a sample of' if grade.sampled else 'all'} {grade.secrets:,} secrets"
    title = f"{grade.name} · {games.game(grade.game).title}, {secrets}"
    with _panels(file, title, 1 + (grade.losses is not None), 4.2) as panels:
        _draw_lengths(panels[0], grade, best, study.moves_word)
        if grade.losses is not None:
            heights = [loss * study.currency.factor for loss in grade.losses]
            panels[1].bar(range(1, len(heights) + 1), heights, color=_BOT)
            panels[1].locator_params("x", integer=True)
            panels[1].set(
                title="Lost against the best move, in the mean game",
                xlabel="move",
                ylabel=study.currency.axis_title or study.currency.name,
                ylim=(0, None if any(heights) else 1),
            )


def _draw_lengths(panel: Any, grade: BotGrade, best: Solution | None, moves_word: str) -> None:
    width = 0.4 if best and best.histogram else 0.8
    series = [(grade.histogram, grade.secrets, _BOT, f"this bot: mean {grade.mean:.3f}")]
    if best and best.histogram:
        kind = "optimum" if grade.optimum_proven else "best found"
        series.append(
            (best.histogram, sum(best.histogram), _BEST, f"{kind}: mean {grade.optimum:.3f}")
        )
    for number, (histogram, secrets, colour, label) in enumerate(series):
        shift = (number - (len(series) - 1) / 2) * width
        shares = {n + shift: 100 * found / secrets for n, found in enumerate(histogram, 1) if found}
        panel.bar(list(shares), list(shares.values()), width, color=colour, label=label)
    if missed := 100 * (1 - grade.solved / grade.secrets):
        place = max(grade.worst, len(grade.histogram) + 1)
        panel.bar(place, missed, width, color=_MISSED, label=f"not found: {missed:.1f}%")
        if best and best.win is not None:
            least = 100 * (1 - float(best.win))
            panel.hlines(least, place - 0.5, place + 0.5, "black", label=f"at best: {least:.1f}%")
    panel.locator_params("x", integer=True)
    panel.margins(y=0.3)
    panel.legend(loc="upper left")
    panel.set(title="Length of the games", xlabel=moves_word, ylabel="% of secrets")
