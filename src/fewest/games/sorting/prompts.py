"""The Sorting game in words."""

import re
from collections.abc import Iterator

from fewest.agents.replies import Mention, digit_rows
from fewest.core.game import View
from fewest.core.options import Options
from fewest.games.sorting.notation import LETTERS, VALUES, describe_turn
from fewest.games.sorting.rules import MOST_QUESTIONS, board_for

_COMPARING = r"[<>?,\-]|vs\.?|versus|or|and|with|to|against|(?:is )?[a-z]+er than"


def rules(options: Options) -> str:
    board = board_for(options)
    last, example = board.columns - 1, "10" + VALUES[2 : board.columns]
    return (
        f"You are playing the Sorting game. The values 0 to {last} are hidden in columns A to "
        f"{LETTERS[last]}, one in each.\n"
        f"You may ask which of two columns is bigger, up to {MOST_QUESTIONS} times. Stating all "
        f"the values ends the game. A right statement earns a reward of {board.worth(())} less the "
        "questions asked, but not below 0. A wrong one earns -1.\n"
        "A move is a question of two letters, such as AB, or a statement of the values from A on: "
        f"{example} says that A is 1, B is 0, and so on."
    )


def position(view: View) -> str:
    lines = [f"{number}. {describe_turn(**turn)}" for number, turn in enumerate(view["history"], 1)]
    if view["phase"] == "over":
        lines.append(f"The values were {view['secret']}.")
    else:
        asked, worth = view["questions"], view["worth"]
        lines.append(f"Questions asked: {asked}. A right statement now earns {worth}.")
    return "\n".join(lines)


def mentions(text: str, view: View) -> Iterator[Mention]:
    """Letters must be capitals here, or "be" would be a question."""
    columns = view["columns"]
    letter, more = f"[A-{columns[-1]}]", len(columns) - 1
    yield from digit_rows(text, len(columns))
    for asked in re.finditer(rf"\b({letter})(?: *(?:{_COMPARING}) *| )?({letter})\b", text):
        yield Mention(*asked.span(), asked[1] + asked[2])
    value = rf"\b({letter}) *(?:[=:]|is) *(\d)\b"
    for stated in re.finditer(rf"{value}(?:[\s,;]+(?:and )?{value}){{{more}}}", text):
        values = dict(re.findall(value, stated[0]))
        yield Mention(*stated.span(), "".join(values.get(column, "") for column in columns))
    for sign, step in (("<", 1), (">", -1)):
        for chain in re.finditer(rf"\b{letter}(?: *{sign} *{letter}){{{more}}}\b", text):
            rising = re.findall(letter, chain[0])[::step]
            ranks = (str(rising.index(column)) for column in columns if column in rising)
            yield Mention(*chain.span(), "".join(ranks))
