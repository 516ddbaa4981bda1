import pytest

from tests.support.client import Person
from tests.support.postgres import on_both

pytestmark = pytest.mark.slow


@pytest.fixture
def table(ana, ben):
    return ben.join(ana.open("sorting", "me", "open"))


def said(table):
    return [(message["name"], message["text"]) for message in table["chat"]["messages"]]


@on_both
def test_chat_arrives_live_is_kept_as_typed_and_makes_no_move_stale(table, ana, ben, http):
    text = "<b>'; DROP TABLE messages; --</b> 😀 %s"
    with http.websocket_connect(f"/api/tables/{table['id']}/live") as spectator:
        spectator.receive_json()
        ben.do(table, "chat", text=text)
        assert said(spectator.receive_json()) == [("Ben", text)]
    http.portal.call(http.app.state.services.table_manager.evict_idle, 0)
    assert said(ana.play(table, "01234")) == [("Ben", text)]


@pytest.mark.parametrize(
    ("text", "why"),
    [(" ", "empty"), ("\u3164", "empty"), ("x" * 301, "at most 300"), ("\x1b[2J", "control")],
)
def test_a_bad_message_is_refused_with_its_fault(table, ben, text, why):
    assert why in ben.ask(table, "chat", text=text).json()["error"]


def test_spectators_and_removed_players_cannot_talk(table, ana, ben, http):
    assert Person(http).ask(table, "chat", text="It is 01234").status_code == 403
    ben.do(table, "chat", text="Rude")
    assert said(ana.do(table, "remove", seat=1)) == []
    assert ben.ask(table, "chat", text="Ruder").status_code == 403


def test_the_host_alone_can_narrow_chat_to_presets_or_turn_it_off(table, ana, ben):
    assert ben.ask(table, "chat-mode", mode="off").status_code == 403
    assert "free, presets or off" in ana.ask(table, "chat-mode", mode="loud").json()["error"]
    ana.do(table, "chat-mode", mode="presets")
    assert "only the preset" in ben.ask(table, "chat", text="Hello").json()["error"]
    ben.do(table, "chat", text="Good luck!")
    ana.do(table, "chat-mode", mode="off")
    assert "turned chat off" in ben.ask(table, "chat", text="Good luck!").json()["error"]


@pytest.mark.parametrize(
    ("subject", "why"),
    [
        ({}, "either"),
        ({"seat": 0, "message": 1}, "either"),
        ({"seat": 1}, "yourself"),
        ({"seat": 2}, "0 to 1"),
        ({"message": 7}, "no message 7"),
    ],
)
def test_a_report_must_be_about_someone_else(table, ben, subject, why):
    assert why in ben.ask(table, "reports", **subject).json()["error"]


@on_both
def test_older_messages_are_read_a_page_at_a_time_without_the_hidden_ones(ana, http):
    table = ana.open("mastermind", "me", *["open"] * 14)
    talkers = [Person(http) for _ in range(13)]
    for number, talker in enumerate(talkers):
        talker.join(table)
        for line in range(5):
            talker.do(table, "chat", text=str(5 * number + line))
    page, texts = ana.do(table, "remove", seat=1)["chat"], []
    while True:
        texts[:0] = [int(message["text"]) for message in page["messages"]]
        if page["earlier"] is None:
            break
        page = http.get(f"/api/tables/{table['id']}/chat?before={page['earlier']}").json()
    assert texts == list(range(5, 65))
