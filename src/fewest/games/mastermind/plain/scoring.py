"""Scores one code against many at once, in big integers that have a byte for each of them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from struct import Struct

from fewest.coach.plain.answers import WIN
from fewest.games.mastermind.notation import EMPTY, Keys
from fewest.games.mastermind.rules import CodeBoard

_BLACK = 16
"""An answer's number is 16 for each peg that is not black, and 1 for each that earns no key."""

_COUNTING_DOWN = [bytes(range(pegs, -1, -1)).ljust(256) for pegs in range(_BLACK)]


class CodeList:
    """Codes of one length, of which there must be at least one. An empty hole matches nothing."""

    def __init__(self, codes: list[str]) -> None:
        self.codes, self._pegs, text = codes, len(codes[0]), "".join(codes).encode()
        self._columns = [text[place :: self._pegs] for place in range(self._pegs)]
        self._no_keys = int.from_bytes(bytes([(_BLACK + 1) * self._pegs]) * len(codes))
        self._blacks: dict[tuple[int, str], int] = {}
        self._matches: dict[tuple[str, int], int] = {}

    def answers(self, other: str) -> Sequence[int]:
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
        return {self._text(n): codes for n, codes in groups.items() if n != WIN}

    def group_sizes(self, guess: str) -> Counter[str]:
        """How many of the codes give each answer."""
        return Counter({self._text(n): size for n, size in Counter(self.answers(guess)).items()})

    def separating(self) -> Iterator[str]:
        """The codes that get a different answer from every code. No other guess is as good.

        None is sought among many codes, where it is unlikely or impossible.
        """
        few = self.codes if len(self.codes) <= (self._pegs + 1) ** 2 else []
        return (code for code in few if len(set(self.answers(code))) == len(few))

    def blacks(self, other: str) -> bytes:
        """How many places each code has in common with the other."""
        return (sum(map(self._black, enumerate(other))) // _BLACK).to_bytes(len(self.codes))

    def matches(self, pegs: str) -> bytes:
        """How many of these pegs, in whatever place, each code has a partner for."""
        return sum(map(self._matched, Counter(pegs).items())).to_bytes(len(self.codes))

    def _text(self, number: int) -> str:
        not_black, keyless = divmod(number, _BLACK)
        return str(Keys(self._pegs - not_black, not_black - keyless))

    def _black(self, peg: tuple[int, str]) -> int:
        if peg not in self._blacks:
            (place, colour), marks = peg, bytearray(256)
            marks[ord(colour)] = _BLACK * (colour != EMPTY)
            self._blacks[peg] = int.from_bytes(self._columns[place].translate(marks))
        return self._blacks[peg]

    def _matched(self, pegs: tuple[str, int]) -> int:
        if pegs not in self._matches:
            colour, count = pegs
            having = self.blacks(colour * self._pegs)
            capped = bytes(range(count)) + bytes([count]) * (256 - count)
            self._matches[pegs] = int.from_bytes(having.translate(capped))
        return self._matches[pegs]


class BlackKeyList(CodeList):
    """An answer's number is that of the pegs that are not black."""

    def answers(self, other: str) -> bytes:
        return self.blacks(other).translate(_COUNTING_DOWN[self._pegs])

    def _text(self, number: int) -> str:
        return str(self._pegs - number)


class PlacedKeyList(CodeList):
    """An answer's number has two bits for each place: 0 for black, 1 for white and 2 for no key.

    So each code has two bytes here. `answers` must be given the guess, and the codes are secrets.
    """

    def __init__(self, codes: list[str]) -> None:
        super().__init__(codes)
        self._ones = int.from_bytes(b"\0\1" * len(codes))
        self._no_keys = self._ones * sum(2 << 2 * place for place in range(self._pegs))
        self._unpack = Struct(f">{len(codes)}H").unpack
        self._earned: dict[tuple[str, int], int] = {}

    def answers(self, other: str) -> Sequence[int]:
        places = dict.fromkeys(other, 0)
        for place, colour in enumerate(other):
            places[colour] |= 1 << place
        numbers = self._no_keys - sum(map(self._earned_by, places.items()))
        return self._unpack(numbers.to_bytes(2 * len(self.codes)))

    def _text(self, number: int) -> str:
        return "".join("bw-"[number >> 2 * place & 3] for place in range(self._pegs))

    def _earned_by(self, pegs: tuple[str, int]) -> int:
        """What a guess's pegs of one colour, with a bit for each of their places, take off."""
        if pegs not in self._earned:
            (colour, places), earned, ones = pegs, 0, self._ones
            having = [self._having(place, colour) for place in range(self._pegs)]
            spare = sum(has for place, has in enumerate(having) if not places >> place & 1)
            for place, black in enumerate(having):
                if places >> place & 1:
                    # Adding 15 carries into the fifth bit wherever a peg is to spare.
                    white = (spare + 15 * ones) >> 4 & (ones ^ black)
                    earned, spare = earned + (2 * black + white << 2 * place), spare - white
            self._earned[pegs] = earned
        return self._earned[pegs]

    def _having(self, place: int, colour: str) -> int:
        wide = bytearray(2 * len(self.codes))
        wide[1::2] = (self._black((place, colour)) // _BLACK).to_bytes(len(self.codes))
        return int.from_bytes(wide)


def code_list(board: CodeBoard, codes: list[str]) -> CodeList:
    """The codes, ready to be scored with the board's keys."""
    return {"counted": CodeList, "black": BlackKeyList, "placed": PlacedKeyList}[board.keys](codes)
