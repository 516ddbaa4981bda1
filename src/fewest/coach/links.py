"""The address at which a line of play is reviewed."""

from collections.abc import Iterable
from urllib.parse import urlencode

from fewest.core.guessing import GuessingGame, board_options
from fewest.core.options import Options

USUAL_SERVER = "http://127.0.0.1:8765"


def review_link(
    server: str, rules: GuessingGame, options: Options, secret: str, moves: Iterable[str]
) -> str:
    usual, own = rules.settle({}), board_options(rules, options)
    chosen = {name: str(value).lower() for name, value in own.items() if value != usual[name]}
    query = urlencode({"secret": secret, "moves": " ".join(moves)} | chosen, safe="/")
    return f"{server.rstrip('/')}/review/{rules.id}?{query}"
