"""`fewest hint`"""

import textwrap
from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fewest.cli.moves import board_of, named, whole_turns
from fewest.cli.solve import EngineName
from fewest.core.board import Board
from fewest.core.messages import decimal, joined, percentage, tr, trc
from fewest.terminal.output import AsJson, print_json, refusals_reported, say, say_labelled

if TYPE_CHECKING:
    from fewest.coach.advice import Advice
    from fewest.coach.study import Study

ALTERNATIVES_SHOWN = 8
_LIST_WIDTH = 60


def hint(
    game: str,
    turns: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[MOVE=ANSWER]...",
            help="The game so far, as in 1122=1,0, RRCC=bw or 0123=1A2B.",
        ),
    ] = None,
    *,
    goal: Annotated[
        str, typer.Option(help="Serve the mean (expected) or the longest game (worst).")
    ] = "expected",
    seconds: Annotated[
        float | None, typer.Option(help="Time to think, after which the advice is heuristic.")
    ] = None,
    every_move: Annotated[
        bool, typer.Option("--all", help="Also give the exact loss of every legal move.")
    ] = False,
    engine: EngineName = "auto",
    as_json: AsJson = False,
    options: dict[str, Any],
) -> None:
    """Advise the best move in any position."""
    from fewest import api

    with refusals_reported(as_json):
        board = board_of(game, options)
        turns = whole_turns(board, turns or ())
        advice = api.hint(
            game, turns, goal=goal, seconds=seconds, engine=engine, all=every_move, **options
        )
    if as_json:
        absent = ["win"] if advice.win is None else ["expected", "guaranteed"]
        absent += [] if every_move else ["losses"]
        print_json({name: value for name, value in vars(advice).items() if name not in absent})
    else:
        _explain(advice, api.guessing_coach(game).study, board)
        _list_losses(advice.losses or {})


def _percent(chance: float) -> str:
    if 0 < chance < 0.0001:
        return tr("less than {share}", share=percentage(0.0001, 2))
    if 0.9999 < chance < 1:
        return tr("more than {share}", share=percentage(0.9999, 2))
    return percentage(chance, 2)


def _explain(advice: "Advice", study: type["Study"], board: Board) -> None:
    def figure(amount: str) -> str:
        if advice.margin:
            amount = joined([amount, study.currency.write_margin(advice.margin)], " ± ")
        return amount if advice.exact else tr("about {amount}", amount=amount)

    others = [move for move in advice.best if move != advice.move]
    more = " …" if len(others) > ALTERNATIVES_SHOWN else ""
    lines: dict[str, object] = {tr("Still possible"): joined([advice.left, study.left_note])}
    if advice.move is not None:
        lines[tr("Best move") if advice.exact else tr("Good move")] = named(board, advice.move)
        if others:
            lines[tr("As good")] = " ".join(others[:ALTERNATIVES_SHOWN]) + more
        if advice.expected is not None:
            mean = figure(decimal(advice.expected, 3))
            lines[tr("Moves to go")] = tr("{mean} on average", mean=mean)
        if advice.guaranteed is not None:
            lines[tr("Always enough")] = str(advice.guaranteed)
        if advice.win is not None:
            lines[tr("Chance to win")] = figure(_percent(advice.win))
    say_labelled(lines.items())
    if advice.note:
        say(advice.note)
    if not advice.exact:
        say(tr("This advice is heuristic: it is not proven best."))


def _list_losses(losses: dict[str, float]) -> None:
    """Lists the moves beside their loss. They come with the least loss first."""
    # Translators: These two head a table of every move, and what it loses against best play.
    lines: list[tuple[str, object]] = [(trc("of a move", "Loss"), trc("with that loss", "Moves"))]
    for loss, moves in groupby(losses, losses.__getitem__):
        first, *rest = textwrap.wrap(" ".join(moves), _LIST_WIDTH)
        lines += [(decimal(loss, 4), first), *(("", line) for line in rest)]
    if losses:
        say()
        say_labelled(lines)
