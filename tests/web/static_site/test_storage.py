"""What the static site keeps in the browser: with two tabs, with no room, and in a file."""

import json

from playwright.sync_api import expect

from tests.support import other_browsers
from tests.support.site_troubles import another_tab, expect_version, guesses, unsaved

REVIEW = "review/mastermind/?secret=1234&moves=1122+1234"

# Transactions wait their turn, so nothing else is stored until `release` is set.
HOLD_DATABASE = """async () => {
  const [{ name }] = await indexedDB.databases();
  const opening = indexedDB.open(name);
  await new Promise((done) => (opening.onsuccess = done));
  const store = opening.result.transaction("entries", "readwrite").objectStore("entries");
  const spin = () => window.release || (store.get("").onsuccess = spin);
  await new Promise((done) => (store.get("").onsuccess = () => (spin(), done())));
}"""
# Chromium goes by the room that it last found, until a write does not fit in that.
OVERFILL = """async (size) => {
  const opening = indexedDB.open("ballast");
  opening.onupgradeneeded = () => opening.result.createObjectStore("ballast");
  await new Promise((done) => (opening.onsuccess = opening.onerror = done));
  if (opening.error) return opening.error.name;
  const writing = opening.result.transaction("ballast", "readwrite");
  writing.objectStore("ballast").put(new Blob([new Uint8Array(size)]), "");
  await new Promise((done) => (writing.oncomplete = writing.onabort = done));
  return writing.error?.name;
}"""
# What is worn as the first element of the page arrives, which is before anything is drawn.
NOTE_FIRST_LOOK = """new MutationObserver(() => {
  if (document.body) window.firstLook ??= document.documentElement.dataset.worn;
}).observe(document, { childList: true, subtree: true });"""
NO_PYTHON = "delete window.SharedWorker; window.Worker = class { postMessage() {} terminate() {} };"
COUNT_PERSISTS = """{
  const { persist } = StorageManager.prototype;
  StorageManager.prototype.persist = function () {
    window.asked = (window.asked ?? 0) + 1;
    return persist.call(this);
  };
}"""


def earn_points(person, points):
    terms = {"game": "mastermind", "options": {}, "seats": ["me", "me"], "games": 1}
    for _ in range(points):
        table = person.request("/api/tables", terms)
        for _ in range(2):
            move = {"move": "1234", "version": table["version"]}
            table = person.request(f"/api/tables/{table['id']}/moves", move)


def import_file(person, content):
    file = {"name": "fewest.json", "mimeType": "application/json", "buffer": content}
    expect(person.page.locator("#lasting-state")).not_to_be_empty()
    person.page.set_input_files("#import", file)


def expect_home(person, unfinished, worn):
    """The home page is right from the start, without Python."""
    tab = another_tab(person).page
    tab.add_init_script(NOTE_FIRST_LOOK + NO_PYTHON)
    tab.goto("./")
    expect(tab.locator("#offline-state")).not_to_be_empty()
    expect(tab.locator(".unfinished a")).to_have_count(unfinished)
    assert tab.evaluate("firstLook") == worn
    tab.close()


def test_two_tabs_with_a_python_each_keep_one_game_and_one_purse(visit):
    one = unsaved(visit(shared=False))
    one.page.context.add_init_script(COUNT_PERSISTS)
    one.start("mastermind", pegs=5).enter("11223")
    assert one.page.evaluate("asked") == 1
    two = another_tab(one)
    two.page.goto(one.page.url)
    expect_version(two, 2)
    two.enter("33445")
    expect_version(one, 3)
    assert two.page.evaluate("window.asked") is None

    # Both move at once, and neither move is shown while it cannot be stored.
    one.page.evaluate(HOLD_DATABASE)
    one.type("11111\n")
    two.type("22222\n")
    for tab in (one, two):
        tab.request("/api/coach/read", {"game": "mastermind", "options": {}, "moves": ["1234"]})
        expect_version(tab, 3)
    one.page.evaluate("window.release = true")
    for tab in (one, two):
        expect_version(tab, 4)
    assert guesses(one) == guesses(two)
    assert guesses(one)[2:] in (["11111"], ["22222"])

    earn_points(one, 3)
    one.page.evaluate("window.release = false")
    one.page.evaluate(HOLD_DATABASE)
    buy = """async (name) => {
      const api = await import(new URL("../api.js", document.getElementById("start").src));
      window.bought = api.request(`/api/goodies/${name}/buy`, {}).then(() => 1, () => 0);
    }"""
    one.page.evaluate(buy, "sweets")
    two.page.evaluate(buy, "chalkboard")
    one.page.evaluate("window.release = true")
    assert one.page.evaluate("bought") + two.page.evaluate("bought") == 1
    shop = two.request("/api/goodies")
    (owned,) = [goodie["id"] for goodie in shop["goodies"] if goodie["owned"]]
    assert shop["balance"] == 0
    expect_home(one, unfinished=1, worn=owned)


def test_full_storage_shows_no_unsaved_move_and_loses_nothing(visit, host):
    person = visit()
    session = person.page.context.new_cdp_session(person.page)

    def allow(size):
        origin = f"http://127.0.0.1:{host.port}"
        session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": size})

    person.page.goto("licences.txt")
    allow(1)
    person.page.goto("./")
    expect(person.page.locator("#offline-state")).to_contain_text("is not saved")
    allow(2**25)
    unsaved(person).start("mastermind", pegs=5).enter("11223")
    allow(1)
    assert person.page.evaluate(OVERFILL, 2**25) == "QuotaExceededError"
    person.type("33445\n")
    expect(person.warning).to_contain_text("this browser’s storage is full")
    expect_version(person, 2)
    assert guesses(person) == ["11223"]

    other = another_tab(person)
    other.page.goto(REVIEW)
    expect(other.page.locator(".overall")).to_contain_text("Best play")

    allow(2**30)
    person.enter("")
    assert guesses(person) == ["11223", "33445"]


def test_blocked_storage_is_explained_and_a_review_link_still_works(host, tmp_path):
    (tmp_path / "prefs.js").write_text('user_pref("network.cookie.cookieBehavior", 2);\n')
    with other_browsers.firefox(tmp_path) as browser:
        person = other_browsers.SitePerson(browser, host.url)
        person.go("")
        assert "blocks its storage" in person.text("main .unusable")
        assert "it needs a network" in person.text("#offline-state")
        person.go(REVIEW)
        assert "Best play" in person.text(".overall")
        assert person.errors() == []


def test_data_is_exported_deleted_and_imported(visit):
    person = unsaved(visit()).start("mastermind", pegs=5)
    page, news = person.page, person.page.locator("#data-news")
    person.enter("11223")
    address = page.url
    earn_points(person, 3)
    person.request("/api/goodies/sweets/buy", {})
    expect_home(person, unfinished=1, worn="sweets")
    at_table = another_tab(person)
    at_table.page.goto(address)
    expect_version(at_table, 2)

    page.goto("me/")
    expect(page.get_by_text("Safari may still clear a site that is not installed")).to_be_visible()
    expect(page.locator("#lasting-state")).to_contain_text("may clear your data")
    person.click("Ask for lasting storage")
    expect(page.locator("#lasting-state")).to_contain_text("did not agree")
    with page.expect_download() as download:
        person.click("Export")
    exported = download.value.path().read_bytes()

    neighbours = {"theme": "dark", "fewest:summary:/another-copy/": "[]"}
    page.evaluate("(keys) => Object.assign(localStorage, keys)", neighbours)
    person.click("Delete everything")
    person.click("Delete")
    expect(news).to_have_text("Everything has been deleted.")
    expect(page.locator(".table-link")).to_have_count(0)
    expect(at_table.page.locator("main.article h1")).to_contain_text("table")
    assert neighbours.items() <= page.evaluate("({ ...localStorage })").items()
    assert json.loads(person.request("/api/me/export"))["tables"] == {}
    expect_home(person, unfinished=0, worn="")

    for wrong in (b"\x89PNG", b'{"name": "a list"}', exported[:200]):
        page.locator("#data-warning").evaluate("(line) => line.replaceChildren()")
        import_file(person, wrong)
        expect(page.locator("#data-warning")).to_contain_text("file")
    import_file(person, exported)
    expect(news).to_have_text("Added 4 games and 1 goodie.")
    import_file(person, exported)
    expect(news).to_have_text("Nothing in this file was new.")
    expect(page.locator(".table-link")).to_have_count(4)
    person.check_access()
    expect_home(person, unfinished=1, worn="sweets")

    # The game goes on in another profile, and comes back to the tab that has it open.
    elsewhere = unsaved(visit())
    elsewhere.page.goto("me/")
    import_file(elsewhere, exported)
    expect(elsewhere.page.locator("#data-news")).to_contain_text("Added 4 games")
    elsewhere.page.goto(address)
    expect_version(elsewhere, 2)
    elsewhere.enter("33445")
    at_table.page.reload()
    expect_version(at_table, 2)
    import_file(person, elsewhere.request("/api/me/export").encode())
    expect_version(at_table, 3)
