from fewest.core.game import leaders
from fewest.core.options import Option, settle
from fewest.core.refusals import Illegal, Unreadable
from fewest.games.manifest import Colours, Manifest


class Nim:
    """A state is the options, the stones that are left, and the seat whose turn it is."""

    id, title, summary = "nim", "Nim", "Take one or two stones. Whoever takes the last wins."
    options = (Option("stones", "Stones", 7, range(3, 30)),)

    def settle(self, given, seats=None):
        if seats not in (None, 2):
            raise Unreadable("Nim takes 2 seats.")
        return settle(self.options, given, self.title)

    def schedule(self, options, seats, games):
        return [number % 2 for number in range(games)]

    def contenders(self, seats):
        return range(seats)

    def start(self, options, seats=2, lead=0):
        options = self.settle(options, seats)
        return options, options["stones"], lead

    def to_move(self, state):
        return (state[2],) if state[1] else ()

    def read(self, state, seat, text):
        if seat not in self.to_move(state) or text not in ("1", "2") or int(text) > state[1]:
            raise Illegal("Take one or two stones, on your turn.")
        return text

    def play(self, state, seat, text):
        return state[0], state[1] - int(self.read(state, seat, text)), 1 - seat

    def withdraw(self, state, seats):
        return (state[0], 0, min(seats)) if seats else state

    def view(self, state, seat):
        options, stones, _ = state
        phase = "play" if stones else "over"
        return {"game": self.id, "options": options, "seat": seat, "phase": phase, "left": stones}

    def scores(self, state):
        return tuple(int(not state[1] and seat != state[2]) for seat in range(2))

    def winners(self, state):
        return leaders(self.scores(state), range(2))

    def search(self, state):
        return None

    def prompt(self, state, seat):
        return state[1]

    def window(self, state):
        return None

    def house_move(self, state, random):
        raise Illegal("The house has no moves in Nim.")


MANIFESTS = (Manifest(Nim(), __package__, Colours("#444444", "#cccccc", "#333333")),)
