"""A tournament of bots, or one bot's grade, printed for a person."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from rich.cells import cell_len

from fewest import api, games
from fewest.arena.forfeits import Forfeit
from fewest.arena.matches import PlayedMatch
from fewest.arena.results import Grade, TournamentResult
from fewest.core.options import Options
from fewest.core.text import counted
from fewest.terminal.output import printable

BAR_WIDTH = 40
REASONS_SHOWN = 20


def print_event(event: TournamentResult) -> None:
    print(f"{_title(event.game, event.options)}: {event.format}, seed {event.seed}")
    print(f"Each match has the same sample of {event.sample:,}, and the higher score wins.")
    for number, tables in enumerate(event.rounds, 1):
        print(f"\nRound {number}")
        lines = [_in_words(match) for match in event.matches if match.round == number]
        for line in lines + [f"{name} has a bye" for name, *rest in tables if rest == [None]]:
            print(f"  {printable(line)}")
    print()
    rows = [
        [f"{p.place}", p.name, f"{round(p.points, 2):g}"]
        + [f"{count}" for count in (p.won, p.drawn, p.lost, p.byes, p.forfeits)]
        + [f"{round(figure, 2):g}" for figure in p.tie_breaks]
        for p in event.standings
    ]
    heads = ["#", "Bot", "Points", "Won", "Drawn", "Lost", "Byes", "Forfeits"]
    _print_columns([[*heads, "Buchholz", "Berger", "Margin"], *rows], flush_left=1)
    _print_forfeits(forfeit for match in event.matches for forfeit in match.forfeits)


def _in_words(match: PlayedMatch) -> str:
    out = {forfeit.name for forfeit in match.forfeits}
    is_walkover = len(match.bots) - len(out) < 2
    sides = [
        f"{name} {'forfeits' if name in out else 'wins' if is_walkover else score}"
        for name, score in zip(match.bots, match.scores, strict=True)
    ]
    extra = f", after {counted(match.play_offs, 'play-off')}" if match.play_offs else ""
    return " – ".join(sides) + extra


def print_grade(grade: Grade) -> None:
    secrets = f"{'a sample of' if grade.sampled else 'all'} {grade.secrets:,} secrets"
    print(printable(f"{grade.name} at {_title(grade.game, grade.options)}"))
    print(f"Over {secrets}, seed {grade.seed}\n")
    currency = api.guessing_coach(grade.game).study.currency
    plain, share = "{:.4f}".format, "{:.2%}".format
    amount = partial(currency.write, precisely=True)

    def span(figure: str, written: Callable[[float], str]) -> str:
        interval = grade.intervals.get(figure)
        return f" (95% interval {' to '.join(map(written, interval))})" if interval else ""

    lines = {
        "Found": f"{grade.solved:,}, {share(grade.solved / grade.secrets)}{span('solved', share)}",
        "Total moves": f"{grade.total:,}",
        "Mean": plain(grade.mean) + span("mean", plain),
        "Worst case": f"{grade.worst}" + " (a miss)" * (grade.worst > len(grade.histogram)),
        "Optimum": "not known for this board",
    }
    if grade.optimum is not None and grade.gap is not None:
        proof = "" if grade.optimum_proven else " (the best found in the time; not proven)"
        lines["Optimum"] = amount(grade.optimum) + currency.optimum_suffix + proof
        lines["Distance"] = amount(grade.gap) + span("gap", amount)
    if grade.loss is not None:
        lines["Without luck"] = amount(grade.loss) + span("loss", amount)
    for label, value in lines.items():
        print(f"{label:<15} {value}")
    _print_lengths(grade)
    _print_decisions(grade, currency.write)
    _print_forfeits(grade.forfeits)


def _print_lengths(grade: Grade) -> None:
    counts = {f"{moves}": count for moves, count in enumerate(grade.histogram, 1) if count}
    if grade.solved < grade.secrets:
        counts["missed"] = grade.secrets - grade.solved
    scale = BAR_WIDTH / max(counts.values())
    rows = [[moves, f"{n:,}", "█" * round(n * scale) or "▏"] for moves, n in counts.items()]
    print()
    _print_columns([["Moves", "Secrets", ""], *rows], flush_left=2)


def _print_decisions(grade: Grade, amount: Callable[[float], str]) -> None:
    some = f"{grade.judged:,} of " * (grade.judged < grade.decisions)
    judged = f"{some}{grade.decisions:,} different decisions judged"
    print(f"\nThe worst of {judged}" if grade.worst_decisions else f"\nNo loss in {judged}.")
    for made in grade.worst_decisions:
        print(
            f"  {amount(made.loss)} lost by {made.move} as move {made.turn}, with {made.left:,} "
            f"left, in {counted(made.times, 'game')}. Best: {made.best}"
        )
        print(f"    {printable(made.link)}")
    if grade.worst_decisions:
        print("The links open while Fewest is serving.")


def _print_forfeits(forfeits: Iterable[Forfeit]) -> None:
    reasons = Counter(map(str, forfeits))
    if reasons:
        print("\nForfeits")
    for reason, times in reasons.most_common(REASONS_SHOWN):
        print(f"  {times} × {printable(reason)}")
    if len(reasons) > REASONS_SHOWN:
        print("  --json has the rest.")


def _title(game: str, options: Options) -> str:
    rules = games.game(game)
    usual = rules.settle({})
    chosen = [
        name.replace("_", " ") + ("" if value is True else f" {value}")
        for name, value in options.items()
        if value != usual[name]
    ]
    return rules.title + (f" ({', '.join(chosen)})" if chosen else "")


def _print_columns(rows: Sequence[Sequence[str]], flush_left: int) -> None:
    """Print a table without ever cutting or wrapping a cell. One column is aligned left."""
    rows = [list(map(printable, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [
            cell + gaps[n] if n == flush_left else gaps[n] + cell for n, cell in enumerate(row)
        ]
        print("  ".join(cells).rstrip())
