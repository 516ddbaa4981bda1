"""`fewest dataset`"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from fewest.cli.progress import interruptions_explained, progress_bar
from fewest.core.files import check_writable, write_whole
from fewest.core.messages import tr, trn
from fewest.terminal.output import printable, refusals_reported, say


def dataset(
    game: str,
    *,
    size: Annotated[int, typer.Option(help="The number of positions.")],
    out: Annotated[Path, typer.Option(help="The JSON Lines file to write.", readable=False)],
    seed: Annotated[int, typer.Option(help="The same seed gives the same file.")] = 0,
    split: Annotated[str, typer.Option(help="train or test. They share no position.")] = "train",
    level: Annotated[str | None, typer.Option(help="easy, medium or hard (all in turn).")] = None,
    dataset_version: Annotated[
        int | None, typer.Option(help="The version of the dataset (the latest).")
    ] = None,
    options: dict[str, Any],
) -> None:
    """Write positions with prompts and the exact loss of every move. Game options fix the board."""
    from fewest.datasets.rows import VERSION, dataset_rows

    with refusals_reported(), interruptions_explained():
        version = VERSION if dataset_version is None else dataset_version
        rows = dataset_rows(game, size, seed, split, level, options, version)
        check_writable(out)
        with progress_bar() as report:

            def lines() -> Iterator[bytes]:
                for done, row in enumerate(rows, 1):
                    report(tr("Valuing positions"), done, size)
                    yield json.dumps(row, separators=(",", ":")).encode() + b"\n"

            write_whole(out, lines())
    wrote = trn(
        "Wrote {file}, with {count} position.",
        "Wrote {file}, with {count} positions.",
        size,
        file=out,
    )
    say(printable(wrote), sys.stderr)
