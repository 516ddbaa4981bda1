from sqlalchemy import func, select

from fewest.store import moderation, schema
from tests.support.postgres import on_both
from tests.support.rewards import balances, duel, grant, read, transaction


def after(person, deed, name):
    """The balance, and for each goodie owned whether it is worn."""
    reply = person.post(f"/api/goodies/{name}/{deed}")
    assert reply.status_code == 200, reply.text
    shop = reply.json()
    return shop["balance"], {one["id"]: one["worn"] for one in shop["goodies"] if one["owned"]}


def test_three_games_buy_a_goodie_of_any_kind(http, ana):
    shop = http.get("/api/goodies").json()
    assert shop["balance"] == 0
    cheap = [one for one in shop["goodies"] if one["price"] <= 3]
    assert [one["kind"] for one in cheap] == ["pegs", "board", "backs", "tiles"]
    for _ in range(3):
        ana.play(ana.open("sorting", "easy", "me"), "01234")
    assert after(ana, "buy", "sweets") == (0, {"sweets": True})


@on_both
def test_a_goodie_is_paid_for_once_and_one_of_each_kind_is_worn(database, ana, ben):
    grant(database, ana.id, 20)
    after(ana, "buy", "sweets")
    after(ana, "buy", "waves")
    with_chips = (5, {"sweets": False, "chips": True, "waves": True})
    assert after(ana, "buy", "chips") == after(ana, "buy", "sweets") == with_chips
    assert after(ana, "take-off", "sweets") == after(ana, "take-off", "owls") == with_chips
    assert after(ana, "wear", "sweets") == (5, {"sweets": True, "chips": False, "waves": True})
    assert after(ben, "take-off", "waves") == (0, {})
    assert after(ana, "take-off", "sweets") == (5, {"sweets": False, "chips": False, "waves": True})
    assert read(ana, "me/rewards")["earned"] == 20


@on_both
def test_a_refusal_says_why_and_changes_nothing(database, http, ana, ben):
    grant(database, ana.id, 11)
    grant(database, ben.id, 3)
    with transaction(database) as connection:
        moderation.ban(connection, ben.id, with_address=False)
    for reply, status, words in [
        (ana.post("/api/goodies/owls/buy"), 422, "That costs 12 points, and you have 11."),
        (ana.post("/api/goodies/owls/wear"), 422, "You have not bought Owls."),
        (ana.post("/api/goodies/%00/buy"), 400, "There is no goodie"),
        (ben.post("/api/goodies/sweets/buy"), 403, "banned"),
        (http.post("/api/goodies/sweets/buy"), 401, "Say who you are"),
        (http.get("/api/leaderboard/chess"), 400, "There is no game 'chess'"),
    ]:
        assert reply.status_code == status
        assert words in reply.json()["error"]
    assert balances(ana, ben) == [11, 3]
    assert not any(one["owned"] for one in read(ana, "goodies")["goodies"])


@on_both
def test_points_goodies_and_ratings_are_exported_and_deleted_with_their_player(
    database, http, ana, ben
):
    duel(ana, ben)
    duel(ben, ana)
    after(ana, "buy", "sweets")
    export, own = read(ana, "me/export"), {"player_id": ana.id}
    assert export["purses"] == [own | {"balance": 1, "earned": 4}]
    assert export["goodies"] == [own | {"goodie": "sweets", "worn": True}]
    assert [(row["game"], row["matches"]) for row in export["ratings"]] == [("mastermind", 2)]

    assert http.delete("/api/me", headers=ana.headers).status_code == 200
    with transaction(database) as connection:
        for table in (schema.purses, schema.goodies, schema.ratings):
            others = select(func.count()).where(table.c.player_id != ben.id)
            assert connection.scalar(others) == 0
    assert balances(ben) == [4]
    assert [line["name"] for line in read(ben, "leaderboard/mastermind")["lines"]] == ["Ben"]
