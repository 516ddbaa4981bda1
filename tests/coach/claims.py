"""For each kind of sentence that the coach says in a guessing game, a check of what it claims."""

import re
from dataclasses import dataclass
from itertools import pairwise

from pytest import approx

from fewest.games.perry.notation import marks, tiles
from tests.coach.brute_force import Knowledge, Layouts

CHECKS = {}
COUNT, WORD, NTH = r"([\d,]+)", r"(\w+)", r"(\d+)"
CHANCE = r"((?:less than |more than )?[\d.]+%)"
MOVE, SECRETS = "(?:guess|question)", "(?:code|order|layout)s?"
GUARANTEE = r"the guarantee of (\d+)(?:, which only ([A-Z, or]+) kept)?"
BECAUSE = r"([A-Z]) > ([A-Z]), (?:from question (\d+)|through ([A-Z, and]+))"
NOISE = 1e-9


@dataclass
class Moment:
    """What a sentence is about: a position, and perhaps a move in it and what followed."""

    known: Knowledge
    move: str | None = None
    advice: str | None = None
    later: tuple[Knowledge, ...] = ()
    """The position after the move, and after each later one."""
    ending: str | None = None
    is_devious: bool = False
    is_exact: bool = True
    estimate: float | None = None
    """The estimated figure that the sentence is about, and how far it could be from the truth."""
    margin: float = 0.0

    @property
    def board(self):
        return self.known.board

    @property
    def loss(self):
        return self.known.loss(self.move)

    @property
    def groups(self):
        return self.known.groups(self.move)

    @property
    def is_last_row(self):
        return len(self.known.turns) + 1 == self.board.limit

    @property
    def line(self):
        """Each position of the game, with the move that was made in it."""
        return [(one, other.turns[-1].move) for one, other in pairwise((self.known, *self.later))]

    @property
    def black(self):
        """What the key for a peg in the right place is called."""
        return "red" if self.board.red_keys else "black"

    def symbol(self, name):
        return self.board.symbols[self.board.describe(())["names"].index(name)]


def check(text, moment):
    """Checks each sentence of the text, and returns the kinds that they were of."""
    kinds = set()
    for sentence in re.split(r"(?<=\.) ", text):
        found = [match for kind in CHECKS if (match := re.fullmatch(rf"{kind}\.", sentence))]
        assert len(found) == 1, f"No one check covers this sentence: {sentence}"
        kind = found[0].re.pattern.removesuffix(r"\.")
        parts = [_read(part) for part in found[0].groups()]
        assert CHECKS[kind](moment, *parts), (sentence, moment.known.turns, moment.move)
        kinds.add(kind)
    return kinds


def claim(kind, holds=None):
    """Registers what must hold when this is said. It gets the moment and the pattern's groups."""
    return CHECKS.setdefault(kind, holds) if holds else lambda holds: claim(kind, holds)


def _read(part):
    return int(part.replace(",", "")) if part and re.fullmatch(r"\d[\d,]*", part) else part


def is_chance(said, chance):
    """A chance that brute force could not reach is left to the solver's own tests."""
    if chance is None:
        return True
    if "than" in said:
        return 0 < chance < 0.001 if "less" in said else 0.999 < chance < 1
    is_extreme = said in ("0%", "100%")
    return float(said[:-1]) == approx(100 * chance, abs=NOISE if is_extreme else 0.0501)


def chance_of(known):
    return None if known.cost is None else -known.cost


def is_best(m, praise="best"):
    return m.loss in (None, approx(0)) if praise == "best" else not m.is_exact


def is_enough(m, said, fewest):
    """An estimate names a number of moves that is enough, though fewer may be."""
    return said == fewest if m.is_exact else said >= fewest


def is_worse_than(m, rival):
    if rival == "suggested":
        return not m.is_exact
    return m.loss > NOISE and m.known.loss(m.advice) == approx(0)


# How much is possible.

claim(rf"{COUNT} (?:code|order)s? (?:is|are) still possible", lambda m, n: m.known.count == n)
claim(
    rf"{COUNT} layouts? (?:is|are) still possible",
    lambda m, n: (m.known.count, m.known.turnings) == (n, 1),
)
claim(
    rf"{COUNT} layouts? (?:is|are) still possible, "
    rf"(?:but its tiles|and the tiles of each) can be turned in {COUNT} ways",
    lambda m, n, ways: (m.known.count, m.known.turnings) == (n, ways),
)
claim(
    r"Best play takes ([\d.]+) more (?:guesses|questions) on average",
    lambda m, mean: float(mean) == approx(m.known.cost, abs=0.00501),
)
claim(r"Safe play needs at most (\d+)", lambda m, most: is_enough(m, most, m.known.guarantee))
claim(
    rf"Best play wins {CHANCE} of games from here",
    lambda m, said: is_chance(said, chance_of(m.known)),
)
claim("Even perfect play can lose from here", lambda m: m.known.cost != -1)
claim(
    "A layout says which tile lies in each cell, but not how it is turned",
    lambda m: m.board.orientations > 1,
)

# Facts to deduce.

claim("Nothing is known yet, so choose .* different answers", lambda m: not m.known.turns)
claim("Every cell is alike so far, so any first guess .*", lambda m: not m.known.turns)
claim("Your answers settle every place", lambda m: m.known.count == 1)
claim(
    rf"Place (\d) (must|cannot) be {WORD}",
    lambda m, place, verb, name: all(
        (code[place - 1] == m.symbol(str(name))) == (verb == "must") for code in m.known.left
    ),
)
claim(
    rf"The code must have {WORD}(?: at least (\d) times)?",
    lambda m, name, times: min(c.count(m.symbol(str(name))) for c in m.known.left) == (times or 1),
)
claim(
    rf"The code has no {WORD}",
    lambda m, name: not any(m.symbol(str(name)) in code for code in m.known.left),
)


@claim(rf"About (\d+)% of the codes left have {WORD} in place (\d)")
def _share(m, share, name, place):
    having = sum(code[place - 1] == m.symbol(str(name)) for code in m.known.left)
    return having < m.known.count and share == approx(100 * having / m.known.count, abs=0.51)


claim(
    r"([A-Z]) must be (\d), so leave it out",
    lambda m, column, value: {order[ord(column) - 65] for order in m.known.left} == {str(value)},
)
claim(
    r"The answers give the whole chain: ([A-Z <]+)",
    lambda m, chain: m.known.count == 1 and m.known.shows(*chain.split(" < ")[::-1]),
)
claim("The order is known, so state it", lambda m: m.known.left == (m.advice,))


@claim(rf"Look for an even question: one splits the orders {COUNT} to {COUNT}")
def _evenest(m, *sizes):
    return sorted(sizes, reverse=True) == min(map(m.known.groups, m.known.questions))


@claim(f"You know {BECAUSE}")
def _comparison(m, bigger, smaller, nth, between):
    if nth:
        return set(m.known.turns[nth - 1].move) == {bigger, smaller} and m.known.shows(
            bigger, smaller
        )
    return m.known.shows(bigger, *re.findall("[A-Z]", between), smaller)


claim(
    r"Cell (\d+) can only hold a tile with (.+) strokes?",
    lambda m, cell, kinds: (
        {str(tile.kind) for tile in m.known.cells[cell - 1]} == set(re.findall(r"\d", str(kinds)))
    ),
)
claim(
    r"Cell (\d+) must point (.+)",
    lambda m, cell, ways: (
        {tile.orientation for tile in m.known.cells[cell - 1]}
        == {way[0] for way in re.findall("north|east|south|west", ways)}
    ),
)

# Notes on the advice.

claim(
    "This is your last row, so try a code that could win",
    lambda m: m.is_last_row and m.known.fits(m.advice),
)
claim(
    rf"\w+ cannot be the secret, but it tells all {COUNT} codes apart",
    lambda m, n: not m.known.fits(m.advice) and m.known.groups(m.advice) == [1] * n,
)


@claim(
    rf"\w+ cannot be the secret, but it splits the {COUNT} codes into (\d+) groups of at most "
    rf"{COUNT}, which saves guesses later"
)
def _probe(m, codes, groups, largest):
    sizes = m.known.groups(m.advice)
    saves = all(m.known.loss(code) > NOISE for code in m.known.left)
    return saves and (sum(sizes), len(sizes), sizes[0]) == (codes, groups, largest)


@claim("This guess cannot be the secret: it parks a tile in a cell that cannot hold it, .*")
def _parked(m):
    laid = zip(tiles(m.advice), m.known.cells, strict=True)
    return any(tile.kind not in {hidden.kind for hidden in cell} for tile, cell in laid)


# What earlier answers say against a move.

claim(
    rf"You had already tried this code, as guess {NTH}",
    lambda m, nth: m.known.turns[nth - 1].move == m.move,
)


@claim(rf"Guess {NTH} already ruled out {WORD}(?: in place (\d))?")
def _ruled_out(m, nth, name, place):
    where, symbol = slice(place - 1, place) if place else slice(None), m.symbol(str(name))
    codes = m.known.only([nth - 1]).left
    return symbol in m.move[where] and not any(symbol in code[where] for code in codes)


@claim(rf"If this were the code, guess {NTH} would have earned (\d [^,]+), not (\d [^,]+)")
def _other_keys(m, nth, *said):
    guess, answer = m.known.turns[nth - 1]
    would, did = (",".join(re.findall(r"\d", keys)) for keys in said)
    names = ("bull", "cow") if m.board.has_digits else (m.black, "white")
    is_named = all(re.fullmatch(r"\d {}s?( and \d {}s?)?".format(*names), keys) for keys in said)
    return is_named and m.board.answer(m.move, guess) == would != did == answer


@claim(
    rf"If this were the code, place (\d) of guess {NTH} would have earned (?:a )?{WORD} key, "
    rf"but it earned (?:a )?{WORD} key"
)
def _other_placed_key(m, place, nth, *said):
    guess, answer = m.known.turns[nth - 1]
    would, did = map({m.black: "b", "white": "w", "no": "-"}.get, said)
    return m.board.answer(m.move, guess)[place - 1] == would != did == answer[place - 1]


claim("A guess with an empty hole cannot be the code", lambda m: "_" in m.move)


claim(f"You knew {BECAUSE}", lambda m, *why: set(m.move) == set(why[:2]) and _comparison(m, *why))
claim(
    f"This cannot be right: you knew {BECAUSE}",
    lambda m, big, small, *why: (
        m.move[ord(big) - 65] < m.move[ord(small) - 65] and _comparison(m, big, small, *why)
    ),
)
claim(
    rf"A gamble: {COUNT} orders still fitted your answers",
    lambda m, n: m.known.count == n > 1 and m.known.fits(m.move),
)


@claim(rf"Guess {NTH} already ruled out the (\d)-stroke tile in cell (\d+)")
def _tile_ruled_out(m, nth, kind, cell):
    guess, answer = m.known.turns[nth - 1]
    laid = {tiles(move)[cell - 1].kind for move in (guess, m.move)}
    return laid == {kind} and marks(answer)[cell - 1] == "-"


@claim(rf"Guess {NTH} already showed that cell (\d+) does not point {WORD}")
def _turn_ruled_out(m, nth, cell, way):
    guess, answer = m.known.turns[nth - 1]
    (laid,) = {tiles(move)[cell - 1] for move in (guess, m.move)}
    return laid.orientation == way[0] and marks(answer)[cell - 1] == "P"


# Remarks on a move.

claim("This guess could tell nothing new", lambda m: m.known.tells_nothing(m.move))
claim("Your last guess could not win", lambda m: m.is_last_row and not m.known.fits(m.move))
claim("That did not lower your chance to win", is_best)
claim(
    rf"This was one of {COUNT} codes that fitted, and no last guess can do better",
    lambda m, n: m.known.count == n and m.is_last_row and m.known.fits(m.move),
)
claim(
    "This guess fitted every earlier answer, and all twelve tiles were right",
    lambda m: m.known.fits(m.move) and m.board.is_solved(m.later[0].turns),
)
claim(rf"Only one {SECRETS} was left, and you named it", lambda m: m.known.left == (m.move,))


@claim(
    rf"This was one of {COUNT} codes that fitted, and it was the right one"
    "(, though another guess was better on average)?"
)
def _right_one(m, codes, though):
    is_right = m.known.count == codes > 1 and m.board.is_solved(m.later[0].turns)
    return is_right and (not though or m.loss > NOISE)


@claim(
    rf"This guess cannot win, but it tells all {COUNT} codes apart(?: within (\d) more guess\w*)?"
)
def _tells_apart(m, codes, more):
    # After those guesses one code is left, and one more guess names it.
    enough = is_enough(m, (more or 0) + 2, m.known.guarantee_with(m.move))
    return m.known.count == codes and not m.known.fits(m.move) and enough


def _gives_up(m, total, keepers):
    had = m.known.guarantee
    if keepers:
        keeping = [one for one in m.known.questions if m.known.guarantee_with(one) == had]
        if keeping != re.findall("[A-Z]+", keepers):
            return False
    return len(m.known.turns) + had == total and m.known.guarantee_with(m.move) > had


def _restored(m, total):
    """After this answer and each later one, whether the game is again sure to end within this."""
    counted = (sum(map(m.board.is_counted, [t.move for t in known.turns])) for known in m.later)
    return [used + known.guarantee <= total for used, known in zip(counted, m.later, strict=True)]


claim(
    rf"This {MOVE} is best on average, though it gives up {GUARANTEE}",
    lambda m, *guarantee: is_best(m) and _gives_up(m, *guarantee),
)
claim(
    rf"This {MOVE} gave up {GUARANTEE}",
    lambda m, *guarantee: _gives_up(m, *guarantee) and m.ending in ("stopped", "unfinished"),
)
claim(
    rf"This {MOVE} lost {GUARANTEE},? for good",
    lambda m, total, keepers: (
        _gives_up(m, total, keepers)
        and m.ending in ("won", "lost")
        and not any(_restored(m, total))
    ),
)


@claim(
    rf"This {MOVE} gave up {GUARANTEE}, "
    "but (a lucky answer|later luck|the hider’s answer|a later answer) restored it"
)
def _got_it_back(m, total, keepers, cause):
    at_once, *afterwards = _restored(m, total)
    is_when = not at_once and any(afterwards) if "later" in cause else at_once
    return _gives_up(m, total, keepers) and is_when and ("luck" in cause) != m.is_devious


claim(
    "This guess fitted every earlier answer, but the best guess places the tiles better: "
    rf"it adds {CHANCE} to the chance to win",
    lambda m, said: m.known.fits(m.move) and is_chance(said, m.loss),
)
claim(
    rf"This {MOVE} could leave {COUNT} {SECRETS}, where the (\w+) {MOVE} leaves at most {COUNT}",
    lambda m, own, rival, other: (
        is_worse_than(m, rival) and m.groups[0] == own > other == m.known.groups(m.advice)[0]
    ),
)
claim(
    rf"This {MOVE} has (\d+) possible answers?, where the (\w+) {MOVE} has (\d+)",
    lambda m, own, rival, other: (
        is_worse_than(m, rival) and len(m.groups) == own < other == len(m.known.groups(m.advice))
    ),
)
claim(
    rf"It splits the {SECRETS} well, but the best {MOVE} leaves easier groups",
    lambda m: is_worse_than(m, "best") and m.groups[0] <= m.known.groups(m.advice)[0],
)
claim("Every first guess is as good as any other", lambda m: not m.known.turns)
claim(
    rf"A best guess: it kept the whole chance to win, which was {CHANCE}",
    lambda m, said: is_best(m) and is_chance(said, chance_of(m.known)) and not m.is_devious,
)
claim(
    rf"A best guess: against tiles hidden at random, its chance to win is {CHANCE}",
    lambda m, said: is_best(m) and is_chance(said, chance_of(m.known)),
)
claim(
    rf"A (\w+) {MOVE}: each of the {COUNT} {SECRETS} left would answer it differently",
    lambda m, praise, n: is_best(m, praise) and m.groups == [1] * n,
)
claim(
    rf"A (\w+) {MOVE}: it splits the {COUNT} {SECRETS} {COUNT} to {COUNT}",
    lambda m, praise, n, *sizes: (
        is_best(m, praise) and m.known.count == n and m.groups == sorted(sizes, reverse=True)
    ),
)
claim(
    rf"A (\w+) {MOVE}: it splits {COUNT} {SECRETS} into (\d+) groups of at most {COUNT}",
    lambda m, praise, *figures: (
        is_best(m, praise) and (m.known.count, len(m.groups), m.groups[0]) == figures
    ),
)

# The verdict, whose moment is the start of the game.

_ENDINGS = {
    "Found with": "won",
    "Not found after": "lost",
    "The game was stopped after": "stopped",
    "Not found yet after": "unfinished",
}


def _lost(m):
    """The sum of those that brute force can reach."""
    return sum(known.loss(move) or 0 for known, move in m.line)


def _used(m):
    return sum(m.board.is_counted(move) for _, move in m.line)


claim("No move was made", lambda m: not m.later)
for _words, _ending in _ENDINGS.items():
    claim(
        rf"{_words} (\d+) (?:guess|question)\w*",
        lambda m, used, ending=_ending: (m.ending, _used(m)) == (ending, used),
    )
claim(
    "The statement went against an earlier answer, so the accuracy is 0%",
    lambda m: not m.line[-1][0].fits(m.line[-1][1]),
)
claim(
    rf"The statement was a gamble among {COUNT} orders, which lowers the accuracy",
    lambda m, n: m.line[-1][0].count == n > 1 and m.line[-1][0].fits(m.line[-1][1]),
)


@claim(r"(Against a secret hidden at random, b|B)est play (?:averages (\S+)|wins (\S+) of games)")
def _par(m, opening, mean, chance):
    if opening.startswith("Against") != m.is_devious:
        return False
    if not isinstance(m.known, Layouts):
        return float(mean) == approx(m.known.cost, abs=0.00501)
    published = {(4, 6): 0.7052, (2, 6): 1}
    return is_chance(chance, published.get((m.board.orientations, m.board.guesses)))


claim("The devious hider chose its answers, so they were not luck", lambda m: m.is_devious)


@claim("The rest was (good|bad) luck")
def _luck(m, kind):
    if isinstance(m.known, Layouts):
        is_lucky = (m.board.orientations, m.board.guesses) != (2, 6)  # There, skill always wins.
    else:
        is_lucky = _used(m) < m.known.cost + _lost(m)
    return (m.ending, m.is_devious, is_lucky) == ("won", False, kind == "good") and _lost(m) < 0.1


@claim(r"This loss was (bad luck, not your play|mostly bad luck)")
def _unlucky_loss(m, how):
    was_never_sure = all(known.cost != -1 for known, _ in m.line)
    is_played_well = _lost(m) < (0.1 if "mostly" in how else NOISE)
    return (m.ending, m.is_devious) == ("lost", False) and was_never_sure and is_played_well


claim(
    r"Before guess (\d+), best play was still sure to win",
    lambda m, number: m.ending == "lost" and m.line[number - 1][0].cost in (None, -1),
)


# What is said only of estimates. tests/coach/test_estimates.py brings these up.

EXACT_KINDS = set(CHECKS)


def _is_near(m, said):
    return not m.is_exact and float(said) == approx(m.known.cost, abs=m.margin + 0.00501)


claim(r"Best play takes about ([\d.]+) more (?:guesses|questions) on average", _is_near)
claim(r"(?:Against a secret hidden at random, b|B)est play averages about ([\d.]+)", _is_near)
claim(
    r"That estimate could be off by ([\d.]+)",
    lambda m, margin: abs(m.estimate - m.known.cost) <= float(margin) + NOISE,
)
claim("This is a good move, but not proven best", lambda m: not m.is_exact)
claim(
    rf"\w+ cannot be the secret, but it splits the {COUNT} codes into (\d+) groups of at most "
    rf"{COUNT}",
    lambda m, *figures: (
        not m.known.fits(m.advice)
        and (m.known.count, len(sizes := m.known.groups(m.advice)), sizes[0]) == figures
    ),
)
claim(
    rf"By the coach’s estimate, the suggested {MOVE} is better",
    lambda m: not m.is_exact and m.estimate > 0,
)
claim(
    "This guess cannot win, but by the coach’s estimate it is a good one",
    lambda m: not m.is_exact and not m.known.fits(m.move) and m.estimate <= 0.05,
)
claim(
    "The estimate is too rough to call that a fault",
    lambda m: m.margin > 0 and m.estimate - m.margin < 0.1,
)
