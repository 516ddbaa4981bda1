"""`fewest site`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from fewest.core.messages import tr
from fewest.terminal.output import printable, refusals_reported, say


def site(
    out: Annotated[Path, typer.Option(help="The folder to write.", readable=False)],
    server: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="A Fewest server, to link to for play with friends and for rooms."
        ),
    ] = None,
) -> None:
    """Write a site that any static host can serve, and that works offline. It needs npm."""
    from fewest.server.http.public_url import read_public_url
    from fewest.static_site.build.site import write_site

    with refusals_reported():
        url = None if server is None else read_public_url(server, "--server")
        write_site(out, url, lambda step: say(step, sys.stderr))
    say(printable(tr("Wrote the site to {folder}.", folder=out)), sys.stderr)
