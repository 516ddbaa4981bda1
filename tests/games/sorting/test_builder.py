"""The strategy builder, against a brute force that lists the orders and tries every lettering."""

import asyncio
import json
from collections import Counter
from functools import cache
from itertools import permutations
from random import Random

import pytest

from fewest import games
from fewest.core.refusals import Illegal, Unreadable
from fewest.games.sorting.builder.positions import position_of
from fewest.games.sorting.web.routes import get_file, get_position, get_race
from fewest.static_site.worker.app import App
from tests.games.sorting.naive import Naive
from tests.support.command import json_lines

BUILDER = games.find("sorting").builder
LIMITS = {3: [3], 4: [5, 6], 5: [7, 8], 6: [10, 11]}


def written(choices):
    return ".".join(key + question for key, question in choices.items())


@cache
def naive_for(columns):
    return Naive(map("".join, permutations("012345"[:columns])))


class Pupil:
    """Makes choices as the page does, and keeps each under every lettering of its position."""

    def __init__(self, columns):
        self.columns, self.naive, self.chosen = columns, naive_for(columns), {}
        self.view = get_position(columns)

    def go(self, path, ask=""):
        self.view = get_position(self.columns, written(self.view["choices"]), path, ask)
        return self.view

    def sides(self, secrets, question):
        side = self.naive.first_bigger[question]
        return secrets & side, secrets & ~side

    def useful(self, secrets):
        return [one for one in self.naive.first_bigger if all(self.sides(secrets, one))]

    def known(self, secrets):
        sides = {one: self.sides(secrets, one) for one in self.naive.first_bigger}
        return frozenset(one if a else one[::-1] for one, (a, b) in sides.items() if not (a and b))

    def secrets_here(self):
        secrets = self.naive.everything
        for bigger, _, smaller in map(str.split, self.view["here"]["facts"]):
            secrets = self.sides(secrets, "".join(sorted(bigger + smaller)))[bigger > smaller]
        return secrets

    def ask(self, question):
        known, letters = self.known(self.secrets_here()), "ABCDEF"[: self.columns]
        for lettering in permutations(letters):
            table = str.maketrans(letters, "".join(lettering))
            position = frozenset(one.translate(table) for one in known)
            self.chosen[position] = "".join(sorted(question.translate(table))), known
        assert self.go(self.view["here"]["path"], question)["here"]["question"] == question

    def branches(self, secrets=None, asked=0):
        """Each branch of the whole tree, as its secrets, depth, question and first lettering."""
        secrets = secrets or self.naive.everything
        question, first = self.chosen.get(self.known(secrets), (None, None))
        if secrets.bit_count() == 2:
            (question,) = self.useful(secrets)
        yield secrets, asked, question, first
        for side in self.sides(secrets, question) if question else ():
            yield from self.branches(side, asked + 1)

    def finish(self, choose, check=lambda: None):
        while self.view["here"]["state"] == "open" or self.view["next"] is not None:
            if self.view["here"]["state"] != "open":
                self.go(self.view["next"])
            assert self.known(self.secrets_here()) not in self.chosen
            self.ask(choose(self.useful(self.secrets_here())))
            check()
        return self.view["choices"]

    def evenest(self, questions):
        secrets = self.secrets_here()
        return min(questions, key=lambda q: max(map(int.bit_count, self.sides(secrets, q))))

    def check_all_that_is_shown(self):
        score, branches, costs = self.view["score"], list(self.branches()), self.naive.costs
        ends = [(secrets, asked) for secrets, asked, question, _ in branches if not question]
        total = sum(asked * secrets.bit_count() + costs(secrets)[0] for secrets, asked in ends)
        mean = total / self.naive.everything.bit_count()
        assert score["worst"] == max(asked + costs(secrets)[1] for secrets, asked in ends)
        assert score["complete"] == all(secrets.bit_count() == 1 for secrets, _ in ends)
        assert -0.005 * score["complete"] <= mean - float(score["mean"]) + 1e-9 < 0.01
        reached = Counter(first for *_, first in branches if first is not None)
        assert score["chosen"] == len(reached)
        others = reached[self.chosen[self.known(self.secrets_here())][1]] - 1
        assert (f"also settles {others} other" in " ".join(self.view["remarks"])) == (others > 0)
        assert [goal["limit"] for goal in score["goals"]] == LIMITS[self.columns]
        for goal in score["goals"]:
            losses = [
                (asked, first)
                for secrets, asked, question, first in branches
                if question
                and costs(secrets)[1]
                <= goal["limit"] - asked
                < self.naive.costs_asking(secrets, question)[1]
            ]
            assert (goal["path"] is not None) == bool(losses) == (score["worst"] > goal["limit"])
            if losses:
                view = self.view
                assert f"loses the title {goal['title']}" in self.go(goal["path"])["loss"]
                earliest = min(asked for asked, _ in losses)
                assert len(goal["path"]) == earliest
                assert (earliest, self.chosen[self.known(self.secrets_here())][1]) in losses
                self.view = view


def questions_for(tree, secret):
    asked = 0
    while tree["next"]:
        tree = tree["next"][max(tree["move"], key=lambda column: secret[ord(column) - 65])]
        asked += 1
    assert tree["move"] == secret
    return asked


@pytest.mark.slow
@pytest.mark.parametrize("columns", [3, 4, 5])
def test_all_that_is_shown_is_true_after_every_choice_and_every_change(columns):
    for random in map(Random, range(2)):
        pupil = Pupil(columns)
        for path in ("", "AC", "A"):
            pupil.finish(random.choice, pupil.check_all_that_is_shown)
            if pupil.go(path)["here"]["number"]:
                before = pupil.view["choices"]
                pupil.ask(random.choice(pupil.useful(pupil.secrets_here())))
                assert len(before.items() - pupil.view["choices"].items()) <= 1
                pupil.check_all_that_is_shown()


@pytest.mark.parametrize("columns", [3, 4, 5, pytest.param(6, marks=pytest.mark.slow)])
def test_a_finished_strategy_is_marked_and_raced_as_its_file_plays(columns):
    secrets = list(map("".join, permutations("012345"[:columns])))
    marks = []
    for is_careful in (True, False):
        pupil = Pupil(columns)
        choices = pupil.finish(pupil.evenest if is_careful else min)
        tree = get_file(columns, written(choices))["tree"]
        asked = [questions_for(tree, secret) for secret in secrets]
        options = BUILDER.settle({"columns": columns})
        result = BUILDER.result(options, BUILDER.read_choices(options, choices))
        assert (result.worst, result.mean) == (max(asked), sum(asked) / len(asked))
        over = max(asked) - LIMITS[columns][0]
        assert (result.title, result.mark) == {0: ("master", 100), 1: ("good", 80)}.get(
            over, (None, 60)
        )
        marks.append(result.mark)
        race = get_race(columns, written(choices))
        assert [order for order, _ in race["games"]] == secrets
        assert race["runners"][0]["questions"] == asked
        choices.popitem()
        unfinished = BUILDER.result(options, choices)
        assert not unfinished.complete and unfinished.worst is None and unfinished.mark < 40
    assert marks[0] == 100 and (columns < 5 or marks[1] == 60)
    if columns == 5:
        totals = {one["name"]: sum(one["questions"]) for one in race["runners"]}
        assert (totals["Insertion sort"], totals["Merge insertion"]) == (926, 832)


@pytest.mark.slow
def test_the_file_is_verified_and_plays_in_the_arena(tmp_path):
    pupil, file = Pupil(5), tmp_path / "mine.json"
    file.write_text(json.dumps(get_file(5, written(pupil.finish(pupil.evenest)))))
    (verdict,) = json_lines("verify", file)
    (event,) = json_lines("arena", "sorting", file, "--workers", 1)
    assert (verdict["total"], verdict["worst"]) == (event["total"], event["worst"]) == (832, 7)


def test_the_stored_keys_keep_their_meaning_and_name_each_position_once():
    for columns, positions in ((3, 5), (4, 16), (5, 63)):  # OEIS A000112
        keys = (f"{columns}{bits:04x}" for bits in range(2 ** (columns * (columns - 1) // 2)))
        assert sum(position_of(key, columns) is not None for key in keys) == positions
    here = get_position(5, "50000AB.50001CD.50014CD", "AC")["here"]
    assert (here["facts"], here["orders"], here["question"]) == (("A > B", "C > D"), 30, "AC")


def test_a_needless_question_and_bad_input_are_refused_with_the_reason():
    pupil = Pupil(4)
    pupil.ask("AB")
    pupil.go("A")
    pupil.ask("BC")
    for question, reason in (("CA", "know A > C, because A > B > C"), ("BC", "shows B > C")):
        with pytest.raises(Illegal, match=reason):
            pupil.go("AB", question)
    for unfinished in (get_file, get_race):
        with pytest.raises(Illegal, match="still has open positions"):
            unfinished(4, written(pupil.view["choices"]))
    too_many = dict.fromkeys(map(str, range(319)), "AB")
    wrong = [{"50000": "AB"}, {"4ffff": "AB"}, {"40001": "AB"}, {"4003f": "AB"}, {"": "AB"}]
    wrong += [{"40000": one} for one in ("AA", "AE", "", None, ["A", "B"], {}, 1)]
    for choices in (None, [], "AB", too_many, *wrong):
        with pytest.raises(Unreadable, match="choice"):
            BUILDER.read_choices({"columns": 4}, choices)
    for columns in (2, 7, "5", True):
        with pytest.raises(Unreadable, match="from 3 to 6"):
            BUILDER.settle({"columns": columns})


def test_the_static_sites_worker_answers_the_pages_requests():
    async def ask_all(*paths):
        replies = asyncio.Queue()
        connection = App(None, "/", "/static/").connect(replies.put_nowait)
        for number, path in enumerate(paths):
            message = {"kind": "request", "method": "GET", "path": f"/api/learn/builder/{path}"}
            connection.receive(json.dumps(message | {"number": number}))
        return [json.loads(await replies.get()) for _ in paths]

    pupil = Pupil(3)
    choices = written(pupil.finish(min))
    position, race, file, needless, damaged = asyncio.run(
        ask_all(
            "position?columns=3&choices=&path=&ask=BA",
            f"race?columns=3&choices={choices}",
            f"file?columns=3&choices={choices}",
            f"position?columns=3&choices={choices}&path=A&ask=AB",
            "position?columns=3&choices=nonsense",
        )
    )
    assert position["data"]["choices"] == {"30000": "AB"}
    assert sum(race["data"]["runners"][0]["questions"]) == 16
    assert file["data"] == get_file(3, choices)
    assert (needless["status"], damaged["status"]) == (422, 400)
