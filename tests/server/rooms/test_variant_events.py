"""A room's events on boards with a variant and a palette."""

from tests.support.rooms import Room

BOARD = {"pegs": 3, "palette": "grey,brown,blue", "keys": "placed", "hard_mode": True}


def test_a_variant_is_named_played_and_reported(http):
    room = Room.open(http, "Ana", "Ben")
    set_up = room.do("challenge", game="mastermind", options=BOARD, secret="grey brown blue")
    terms = " | ".join(set_up["event"]["terms"])
    for words in ("Colours: 3", "Placed keys", "Hard mode", "grey, brown"):
        assert words in terms
    for person, moves in zip(room.people, (["111", "132", "123"], ["123"]), strict=True):
        table = person.get({"id": room.do("attempts", person)["you"]["table"]})
        history = person.play(table, *moves)["view"]["history"]
        assert [turn["answer"] for turn in history] == ["b--", "bww", "bbb"][-len(moves) :]
    event = room.do("end")["event"]
    assert event["perfect"]["exact"]
    assert {bar["took"] for bar in event["spread"] if bar["people"]} == {1, 3}
    assert all(trouble["who"] == ["Ana"] for trouble in room.do("report")["troubles"])

    contest = room.do("tournament", game="mastermind", format="knockout", options=BOARD)["event"]
    assert terms in " | ".join(contest["terms"])
    table = room.people[0].get({"id": contest["rounds"][0][0]["table"]})
    assert table["view"]["names"] == ["grey", "brown", "blue"]
