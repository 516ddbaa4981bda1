"""`fewest verify`"""

from pathlib import Path
from typing import Annotated

import typer

from fewest.terminal.output import AsJson, print_json, refusals_reported


def verify(
    file: Annotated[Path, typer.Argument(help="A file written by solve --out.", readable=False)],
    as_json: AsJson = False,
) -> None:
    """Replay a strategy file against every secret, using the rules alone."""
    from fewest import api

    with refusals_reported(as_json):
        verified = api.verify(file)
    if as_json:
        print_json(vars(verified))
    else:
        print(
            f"All {verified.secrets:,} secrets are found, in {verified.total:,} moves in total: "
            f"{verified.total / verified.secrets:.4f} on average, and {verified.worst} at worst."
        )
