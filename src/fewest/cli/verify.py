"""`fewest verify`"""

from pathlib import Path
from typing import Annotated

import typer

from fewest.core.messages import decimal, trn
from fewest.terminal.output import AsJson, print_json, refusals_reported, say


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
        say(
            trn(
                "{count} secret is found, in {moves} in total: {mean} on average, and {worst} at "
                "worst.",
                "All {count} secrets are found, in {moves} in total: "
                "{mean} on average, and {worst} at worst.",
                verified.secrets,
                moves=trn("{count} move", "{count} moves", verified.total),
                mean=decimal(verified.total / verified.secrets, 4),
                worst=verified.worst,
            )
        )
