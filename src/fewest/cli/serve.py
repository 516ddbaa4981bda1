"""`fewest serve`, and `fewest` alone."""

from typing import TYPE_CHECKING, Annotated

import typer

from fewest.terminal.output import refusals_reported

if TYPE_CHECKING:
    from socket import socket

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8765

Database = Annotated[
    str | None,
    typer.Option(help="A SQLite file or a postgresql:// URL (fewest.db in your data folder)."),
]


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets other devices in.")
    ] = LOOPBACK,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="0 takes any free port.")
    ] = USUAL_PORT,
    db: Database = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="FEWEST_PUBLIC_URL",
            help="The address of your proxy or tunnel, for invitations and QR codes.",
        ),
    ] = None,
    no_proxy_headers: Annotated[
        bool,
        typer.Option(
            "--no-proxy-headers",
            help="Ignore X-Forwarded-For and -Proto, for a tunnel that does not set them (ssh -R).",
        ),
    ] = False,
) -> None:
    """Serve the games to browsers."""
    from fewest.server.http.public_url import read_public_url
    from fewest.server.serve import listen

    with refusals_reported():
        url = None if public_url is None else read_public_url(public_url)
        _run(listen(host, port), db, public_url=url, proxy_headers=not no_proxy_headers)


def open_in_browser() -> None:
    """Nobody named a port, so a busy one is no reason to stop."""
    from fewest.server.serve import PortBusy, listen

    with refusals_reported():
        try:
            listener = listen(LOOPBACK, USUAL_PORT)
        except PortBusy:
            listener = listen(LOOPBACK, 0)
        _run(listener, None, open_browser=True)


def _run(
    listener: "socket",
    db: str | None,
    open_browser: bool = False,
    public_url: str | None = None,
    proxy_headers: bool = True,
) -> None:
    from fewest.server.serve import run
    from fewest.store.database import open_database
    from fewest.web.site import create_site

    with listener:
        run(create_site(open_database(db)), listener, open_browser, public_url, proxy_headers)
