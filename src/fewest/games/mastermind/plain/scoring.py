"""Scores one code against many at once, in big integers that have a byte for each of them."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache

from fewest.coach.plain.answers import Answers
from fewest.games.mastermind.notation import Keys
from fewest.games.mastermind.plain.symmetry import StandardForm
from fewest.games.mastermind.rules import CodeBoard

_BLACK = 16
"""An answer's number is 16 for each peg that is not black, and 1 for each that earns no key."""


def answer_number(pegs: int, keys: Keys) -> int:
    return _BLACK * (pegs - keys.black) + pegs - sum(keys)


def answer_keys(pegs: int, number: int) -> Keys:
    not_black, keyless = divmod(number, _BLACK)
    return Keys(pegs - not_black, not_black - keyless)


class CodeList:
    """Codes of one length, of which there must be at least one."""

    def __init__(self, codes: Sequence[str]) -> None:
        self.codes, self._pegs, text = codes, len(codes[0]), "".join(codes).encode()
        self._columns = [text[place :: self._pegs] for place in range(self._pegs)]
        self._no_keys = int.from_bytes(bytes([(_BLACK + 1) * self._pegs]) * len(codes))
        self._blacks: dict[tuple[int, str], int] = {}
        self._matches: dict[tuple[str, int], int] = {}

    def answers(self, other: str) -> bytes:
        """The number of each code's answer. It does not matter which of the two is the guess."""
        numbers = self._no_keys
        for peg in enumerate(other):
            numbers -= self._blacks.get(peg) or self._black(*peg)
        for colour in set(other):
            pegs = colour, other.count(colour)
            numbers -= self._matches.get(pegs) or self._matched(*pegs)
        return numbers.to_bytes(len(self.codes))

    def group_sizes(self, guess: str) -> Counter[str]:
        """How many of the codes give each answer."""
        given = self.answers(guess)
        return Counter({str(answer_keys(self._pegs, n)): given.count(n) for n in set(given)})

    def _black(self, place: int, colour: str) -> int:
        marks = bytearray(256)
        marks[ord(colour)] = _BLACK
        found = self._blacks[place, colour] = int.from_bytes(self._columns[place].translate(marks))
        return found

    def _matched(self, colour: str, count: int) -> int:
        """For each code, how many of so many pegs of one colour it has a partner for."""
        having = sum(self._black(place, colour) for place in range(self._pegs))
        capped = bytes(min(byte // _BLACK, count) for byte in range(256))
        found = int.from_bytes(having.to_bytes(len(self.codes)).translate(capped))
        self._matches[colour, count] = found
        return found


class CodeAnswers(Answers):
    """Gives the plain solver its rows quickly, and the symmetries of pegs and colours."""

    def __init__(self, board: CodeBoard) -> None:
        super().__init__(board)
        self._symbols, self.every_code = board.symbols, CodeList(self.moves)

    def row(self, secret: str) -> bytes:
        return self.every_code.answers(secret)

    def kinds(self, secrets: Sequence[str]) -> Callable[[str], Hashable] | None:
        form = StandardForm(self._symbols, secrets)
        return form.kind if form.is_symmetric else None


code_answers = lru_cache(maxsize=4)(CodeAnswers)
