"""`fewest hint`"""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from fewest.cli.solve import EngineName
from fewest.terminal.output import AsJson, print_json, refusals_reported

if TYPE_CHECKING:
    from fewest.coach.advice import Advice
    from fewest.coach.study import Study

ALTERNATIVES_SHOWN = 8


def hint(
    game: str,
    turns: Annotated[
        list[str] | None,
        typer.Argument(metavar="[MOVE=ANSWER]...", help="The game so far, as in 1122=1,0."),
    ] = None,
    *,
    goal: Annotated[
        str, typer.Option(help="Serve the mean (expected) or the longest game (worst).")
    ] = "expected",
    seconds: Annotated[
        float | None, typer.Option(help="Time to think, after which the advice is heuristic.")
    ] = None,
    engine: EngineName = "auto",
    as_json: AsJson = False,
    options: dict[str, Any],
) -> None:
    """Advise the best move in any position."""
    from fewest import api

    with refusals_reported(as_json):
        advice = api.hint(game, turns or (), goal=goal, seconds=seconds, engine=engine, **options)
    if as_json:
        absent = ("win",) if advice.win is None else ("expected", "guaranteed")
        print_json({name: value for name, value in vars(advice).items() if name not in absent})
    else:
        _explain(advice, api.guessing_coach(game).study)


def _percent(chance: float) -> str:
    if 0 < chance < 0.0001:
        return "less than 0.01%"
    return "more than 99.99%" if 0.9999 < chance < 1 else f"{chance:.2%}"


def _explain(advice: "Advice", study: type["Study"]) -> None:
    about = "" if advice.exact else "about "
    margin = f" ± {study.currency.write_margin(advice.margin)}" if advice.margin else ""
    others = [move for move in advice.best if move != advice.move]
    more = " …" if len(others) > ALTERNATIVES_SHOWN else ""
    lines = {"Still possible": f"{advice.left:,}{study.left_note}"}
    if advice.move is not None:
        lines["Best move" if advice.exact else "Good move"] = advice.move
        if others:
            lines["As good"] = " ".join(others[:ALTERNATIVES_SHOWN]) + more
        if advice.expected is not None:
            lines["Moves to go"] = f"{about}{advice.expected:.3f}{margin} on average"
        if advice.guaranteed is not None:
            lines["Always enough"] = str(advice.guaranteed)
        if advice.win is not None:
            lines["Chance to win"] = about + _percent(advice.win) + margin
    for label, value in lines.items():
        print(f"{label:<15} {value}")
    if advice.note:
        print(advice.note)
    if not advice.exact:
        print("This advice is heuristic: it is not proven best.")
