"""A tournament of bots, one bot's grade, or a table of sorts, printed for a person."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import astuple, fields
from functools import partial

from rich.cells import cell_len

from fewest import api, games
from fewest.arena.forfeits import Forfeit
from fewest.arena.matches import PlayedMatch
from fewest.arena.results import BotGrade, TournamentResult
from fewest.arena.sorts import SortStanding, SortTable
from fewest.core.messages import decimal, joined, percentage, tr, translated, trc, trn
from fewest.core.options import Options
from fewest.paper.sheets import Sheet, as_csv, as_xlsx
from fewest.terminal.output import printable, say, say_labelled

BAR_WIDTH = 40
REASONS_SHOWN = 20

_STANDINGS_HEADS = (
    "#",
    tr("Bot"),
    tr("Points"),
    trc("matches", "Won"),
    trc("matches", "Drawn"),
    trc("matches", "Lost"),
    tr("Byes"),
    tr("Forfeits"),
    "Buchholz",
    "Berger",
    tr("Margin"),
)
_SORTS_HEADS = (tr("File"), "#", tr("Comparisons"), tr("Mean"), tr("Worst case"), tr("Problem"))


def print_event(event: TournamentResult) -> None:
    title = _title(event.game, event.options)
    say(tr("{game}: {format}, seed {seed}", game=title, format=event.format, seed=str(event.seed)))
    say(
        tr(
            "Each match has the same sample of {size}, and the higher score wins.",
            size=event.sample,
        )
    )
    for number, tables in enumerate(event.rounds, 1):
        say()
        say(tr("Round {number}", number=number))
        lines = [_in_words(match) for match in event.matches if match.round == number]
        lines += [tr("{name} has a bye", name=name) for name, *rest in tables if rest == [None]]
        for line in lines:
            say(f"  {printable(line)}")
    say()
    rows = [
        [f"{p.place}", p.name, _figure(p.points)]
        + [f"{count}" for count in (p.won, p.drawn, p.lost, p.byes, p.forfeits)]
        + [_figure(figure) for figure in p.tie_breaks]
        for p in event.standings
    ]
    _print_columns([_STANDINGS_HEADS, *rows], flush_left=1)
    _print_forfeits(forfeit for match in event.matches for forfeit in match.forfeits)


def _figure(number: float) -> str:
    """With two decimals at most, and no more than it needs."""
    return decimal(number, len(f"{number:.2f}".rstrip("0").partition(".")[2]))


def _in_words(match: PlayedMatch) -> str:
    out = {forfeit.name for forfeit in match.forfeits}
    is_walkover = len(match.bots) - len(out) < 2

    def side(name: str, score: int) -> str:
        if name in out:
            return tr("{name} forfeits", name=name)
        return tr("{name} wins", name=name) if is_walkover else f"{name} {score}"

    result = joined(map(side, match.bots, match.scores), " – ")
    if not match.play_offs:
        return result
    return trn(
        "{result}, after {count} play-off",
        "{result}, after {count} play-offs",
        match.play_offs,
        result=result,
    )


def print_grade(grade: BotGrade) -> None:
    say(printable(tr("{bot} at {game}", bot=grade.name, game=_title(grade.game, grade.options))))
    say(_coverage(grade))
    say()
    currency = api.guessing_coach(grade.game).study.currency
    plain, share = partial(decimal, places=4), partial(percentage, places=2)
    amount = partial(currency.write, precisely=True)

    def with_interval(figure: str, value: float, written: Callable[[float], str]) -> str:
        if not (interval := grade.intervals.get(figure)):
            return written(value)
        low, high = map(written, interval)
        return tr(
            "{value} (95% interval {low} to {high})", value=written(value), low=low, high=high
        )

    found = with_interval("solved", grade.solved / grade.secrets, share)
    is_miss = grade.worst > len(grade.histogram)
    lines: list[tuple[str, object]] = [
        (trc("secrets", "Found"), joined([grade.solved, found], ", ")),
        (tr("Total moves"), grade.total),
        (tr("Mean"), with_interval("mean", grade.mean, plain)),
        (tr("Worst case"), tr("{moves} (a miss)", moves=grade.worst) if is_miss else grade.worst),
    ]
    if grade.optimum is None or grade.gap is None:
        lines.append((tr("Optimum"), tr("not known for this board")))
    else:
        optimum = currency.write_optimum(grade.optimum)
        if not grade.optimum_proven:
            optimum = tr("{value} (the best found in the time; not proven)", value=optimum)
        lines.append((tr("Optimum"), optimum))
        lines.append((tr("Distance"), with_interval("gap", grade.gap, amount)))
    if grade.loss is not None:
        lines.append((tr("Without luck"), with_interval("loss", grade.loss, amount)))
    say_labelled(lines)
    _print_lengths(grade)
    _print_decisions(grade, currency.write)
    _print_forfeits(grade.forfeits)


def print_sorts(table: SortTable) -> None:
    say(_title(table.game, table.options))
    say(_coverage(table))
    file, place, *figures, _ = _SORTS_HEADS
    rows = [
        [f"{row.place}", row.name, decimal(row.total, 0), decimal(row.mean, 4), f"{row.worst}"]
        if row.total is not None and row.mean is not None
        else ["–", row.name, "–", "–", "–"]
        for row in table.standings
    ]
    say()
    _print_columns([[place, file, *figures], *rows], flush_left=1)
    if table.optimum is not None:
        say()
        say(tr("The best possible mean is {mean}.", mean=decimal(table.optimum, 4)))
    for row in table.standings:
        if row.problem:
            say()
            say(printable(joined([row.name, row.problem])))


def sorts_file(table: SortTable, suffix: str) -> bytes:
    """The table as a CSV file, whose headings are its JSON keys, or as a workbook."""
    rows = translated([astuple(row) for row in table.standings])
    if suffix == ".csv":
        return as_csv(Sheet("", [field.name for field in fields(SortStanding)], rows))
    return as_xlsx([Sheet(games.game(table.game).title, _SORTS_HEADS, rows)])


def _coverage(grade: BotGrade | SortTable) -> str:
    if grade.sampled:
        return trn(
            "Over a sample of {count} secret, seed {seed}",
            "Over a sample of {count} secrets, seed {seed}",
            grade.secrets,
            seed=str(grade.seed),
        )
    return trn(
        "Over {count} secret, seed {seed}",
        "Over all {count} secrets, seed {seed}",
        grade.secrets,
        seed=str(grade.seed),
    )


def _print_lengths(grade: BotGrade) -> None:
    counts = {f"{moves}": count for moves, count in enumerate(grade.histogram, 1) if count}
    if grade.solved < grade.secrets:
        counts[trc("secrets", "missed")] = grade.secrets - grade.solved
    scale = BAR_WIDTH / max(counts.values())
    rows = [[moves, decimal(n, 0), "█" * round(n * scale) or "▏"] for moves, n in counts.items()]
    say()
    _print_columns([[tr("Moves"), tr("Secrets"), ""], *rows], flush_left=2)


def _print_decisions(grade: BotGrade, amount: Callable[[float], str]) -> None:
    if grade.judged < grade.decisions:
        judged = trn(
            "{judged} of {count} different decision judged",
            "{judged} of {count} different decisions judged",
            grade.decisions,
            judged=grade.judged,
        )
    else:
        judged = trn(
            "{count} different decision judged",
            "{count} different decisions judged",
            grade.decisions,
        )
    say()
    if not grade.worst_decisions:
        say(tr("No loss in {decisions}.", decisions=judged))
        return
    say(tr("The worst of {decisions}", decisions=judged))
    for made in grade.worst_decisions:
        line = trn(
            "{loss} lost by {move} as move {turn}, with {left} left, in {count} game. Best: {best}",
            "{loss} lost by {move} as move {turn}, with {left} left, in {count} games. "
            "Best: {best}",
            made.times,
            loss=amount(made.loss),
            move=made.move,
            turn=made.turn,
            left=made.left,
            best=made.best,
        )
        say(f"  {printable(line)}")
        say(f"    {printable(made.link)}")
    say(tr("The links open while Fewest is serving."))


def _print_forfeits(forfeits: Iterable[Forfeit]) -> None:
    reasons = Counter(forfeit.message for forfeit in forfeits)
    if reasons:
        say()
        say(tr("Forfeits"))
    for reason, times in reasons.most_common(REASONS_SHOWN):
        say(f"  {times} × {printable(reason)}")
    if len(reasons) > REASONS_SHOWN:
        say(joined(["  ", tr("--json has the rest.")], ""))


def _title(game: str, options: Options) -> str:
    """The options are named as their flags are, in every language."""
    rules = games.game(game)
    usual = rules.settle({})
    chosen = [
        name.replace("_", " ") + ("" if value is True else f" {value}")
        for name, value in options.items()
        if value != usual[name]
    ]
    return joined([rules.title, f"({', '.join(chosen)})" if chosen else None])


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
