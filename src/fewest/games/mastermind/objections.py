"""What one answer plainly shows, and what earlier answers say against a guess."""

from fewest.coach.study import MoveRemark
from fewest.core.board import History, Turn
from fewest.core.messages import all_of, tr, trn
from fewest.games.mastermind.board import CodeBoard
from fewest.games.mastermind.notation import EMPTY, read_keys


def rules_out(board: CodeBoard, turn: Turn, symbol: str, place: int | None = None) -> bool:
    """Whether this answer alone rules the colour out in that place (if None, everywhere)."""
    if place is None:
        return all(rules_out(board, turn, symbol, place) for place in range(board.pegs))
    keys, is_tried = read_keys(turn.answer), turn.move[place] == symbol
    if symbol not in turn.move and sum(keys) == board.pegs:
        return True
    if board.keys == "placed":
        own = {key for peg, key in zip(*turn, strict=True) if peg == symbol}
        return own == {"-"} or is_tried != (turn.answer[place] == "b")
    if board.keys == "counted" and symbol in turn.move and not sum(keys):
        return True
    return is_tried and not keys.black


def shows_present(board: CodeBoard, turn: Turn, symbol: str, place: int | None = None) -> bool:
    """Whether a key of this answer points at the colour in that place (if None, anywhere)."""
    if board.keys != "placed":
        return place is None and set(turn.move) - {EMPTY} == {symbol}
    keyed = list(zip(*turn, strict=True))
    if place is None:
        return (symbol, "b") in keyed or (symbol, "w") in keyed
    return keyed[place] == (symbol, "b")


def objection(board: CodeBoard, turns: History, move: str) -> MoveRemark | None:
    """Why the guess cannot be the secret, by the plainest reason. It is None if it can be."""
    clashes = {n: turn for n, turn in enumerate(turns, 1) if not board.fits(move, [turn])}
    reason = _repeat(clashes, move) or _barred_peg(board, clashes, move)
    if not reason and EMPTY in move:
        return MoveRemark(tr("A guess with an empty hole cannot be the code."), "weak-move")
    if not reason and clashes:
        reason = _other_answer(board, *min(clashes.items()), move)
    return MoveRemark(reason, "ignored-answer") if reason else None


def _repeat(clashes: dict[int, Turn], move: str) -> str | None:
    for number, turn in clashes.items():
        if turn.move == move:
            return tr("You had already tried this code, as guess {number}.", number=number)
    return None


def _barred_peg(board: CodeBoard, clashes: dict[int, Turn], move: str) -> str | None:
    for number, turn in clashes.items():
        for place, symbol in enumerate(move):
            if symbol != EMPTY and rules_out(board, turn, symbol, place):
                anywhere = rules_out(board, turn, symbol)
                return _ruled_out(number, board.labels[symbol], None if anywhere else place + 1)
    return None


def _ruled_out(number: int, name: str, place: int | None) -> str:
    if place is None:
        # Translators: {symbol} is the name of a colour, or a digit.
        return tr("Guess {number} already ruled out {symbol}.", number=number, symbol=name)
    # Translators: {symbol} is the name of a colour, or a digit.
    return tr(
        "Guess {number} already ruled out {symbol} in place {place}.",
        number=number,
        symbol=name,
        place=place,
    )


def _other_answer(board: CodeBoard, number: int, turn: Turn, move: str) -> str:
    other = board.answer(move, turn.move)
    if board.keys == "placed":
        place = next(n for n, key in enumerate(other) if key != turn.answer[n])
        # Translators: {other} and {key} are such as "a white key" or "no key".
        return tr(
            "If this were the code, place {place} of guess {number} would have earned {other}, "
            "but it earned {key}.",
            place=place + 1,
            number=number,
            other=_one_key(board, other[place]),
            key=_one_key(board, turn.answer[place]),
        )
    # Translators: {other} and {keys} are answers, such as "1 black and 2 white".
    return tr(
        "If this were the code, guess {number} would have earned {other}, not {keys}.",
        number=number,
        other=_counted_keys(board, other),
        keys=_counted_keys(board, turn.answer),
    )


def _one_key(board: CodeBoard, key: str) -> str:
    if key == "b":
        return tr("a red key") if board.red_keys else tr("a black key")
    return tr("a white key") if key == "w" else tr("no key")


def _counted_keys(board: CodeBoard, answer: str) -> str:
    black, white = read_keys(answer)
    if board.has_digits:
        bulls = trn("{count} bull", "{count} bulls", black)
        return all_of([bulls, trn("{count} cow", "{count} cows", white)])
    if board.red_keys:
        # Translators: {keys} counts key pegs, and chooses the form.
        blacks = trn("{keys} red", "{keys} red", black, keys=black)
    else:
        # Translators: {keys} counts key pegs, and chooses the form.
        blacks = trn("{keys} black", "{keys} black", black, keys=black)
    if board.keys == "black":
        return blacks
    return all_of([blacks, trn("{keys} white", "{keys} white", white, keys=white)])
