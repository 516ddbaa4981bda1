"""Scores one code against many at once, in big integers that have a byte for each of them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache

from fewest.coach.plain.answers import WIN, Answers
from fewest.games.mastermind.notation import Keys
from fewest.games.mastermind.plain.symmetry import StandardForm
from fewest.games.mastermind.rules import CodeBoard

_BLACK = 16
"""An answer's number is 16 for each peg that is not black, and 1 for each that earns no key."""


def _keys(pegs: int, number: int) -> Keys:
    not_black, keyless = divmod(number, _BLACK)
    return Keys(pegs - not_black, not_black - keyless)


class CodeList:
    """Codes of one length, of which there must be at least one."""

    def __init__(self, codes: list[str]) -> None:
        self.codes, self._pegs, text = codes, len(codes[0]), "".join(codes).encode()
        self._columns = [text[place :: self._pegs] for place in range(self._pegs)]
        self._no_keys = int.from_bytes(bytes([(_BLACK + 1) * self._pegs]) * len(codes))
        self._blacks: dict[tuple[int, str], int] = {}
        self._matches: dict[tuple[str, int], int] = {}

    def answers(self, other: str) -> bytes:
        """The number of each code's answer. It does not matter which of the two is the guess."""
        keys = sum(map(self._black, enumerate(other)))
        for colour in set(other):
            keys += self._matched((colour, other.count(colour)))
        return (self._no_keys - keys).to_bytes(len(self.codes))

    def split(self, guess: str) -> dict[str, list[str]]:
        """The codes that give each answer other than the win."""
        groups = defaultdict(list)
        for code, number in zip(self.codes, self.answers(guess), strict=True):
            groups[number].append(code)
        return {str(_keys(self._pegs, n)): codes for n, codes in groups.items() if n != WIN}

    def group_sizes(self, guess: str) -> Counter[str]:
        """How many of the codes give each answer."""
        given = self.answers(guess)
        return Counter({str(_keys(self._pegs, n)): given.count(n) for n in set(given)})

    def blacks(self, other: str) -> bytes:
        """How many places each code has in common with the other."""
        return (sum(map(self._black, enumerate(other))) // _BLACK).to_bytes(len(self.codes))

    def matches(self, pegs: str) -> bytes:
        """How many of these pegs, in whatever place, each code has a partner for."""
        return sum(map(self._matched, Counter(pegs).items())).to_bytes(len(self.codes))

    def _black(self, peg: tuple[int, str]) -> int:
        if peg not in self._blacks:
            (place, colour), marks = peg, bytearray(256)
            marks[ord(colour)] = _BLACK
            self._blacks[peg] = int.from_bytes(self._columns[place].translate(marks))
        return self._blacks[peg]

    def _matched(self, pegs: tuple[str, int]) -> int:
        if pegs not in self._matches:
            colour, count = pegs
            having = self.blacks(colour * self._pegs)
            capped = bytes(range(count)) + bytes([count]) * (256 - count)
            self._matches[pegs] = int.from_bytes(having.translate(capped))
        return self._matches[pegs]


class CodeAnswers(Answers):
    """Gives the plain solver its rows quickly, and the symmetries of pegs and colours."""

    def __init__(self, board: CodeBoard) -> None:
        super().__init__(board)
        self._symbols, self._every_code = board.symbols, CodeList(self.moves)

    def row(self, secret: str) -> bytes:
        return self._every_code.answers(secret)

    def kinds(self, secrets: Sequence[str]) -> Callable[[str], Hashable] | None:
        form = StandardForm(self._symbols, secrets)
        return form.kind if form.is_symmetric else None


code_answers = lru_cache(maxsize=4)(CodeAnswers)
