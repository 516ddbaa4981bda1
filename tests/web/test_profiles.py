"""A profile that the tests use again holds nothing of its last visit."""

import pytest

from tests.support.browsing import Visit


def test_a_profile_is_emptied_before_it_is_used_again(spare_profiles, server):
    first = spare_profiles.open(Visit, url=server.url, size=(500, 500)).start("sorting")
    first.page.evaluate("localStorage.left = sessionStorage.left = 'behind'")
    spare_profiles.close(first)
    second = spare_profiles.open(Visit, url=server.url, size=(500, 500))
    assert second.page.context == first.page.context
    assert second.page.context.cookies() == []
    second.page.goto("/join")
    assert second.page.evaluate("localStorage.length + sessionStorage.length") == 0
    spare_profiles.close(second)


@pytest.mark.parametrize(
    "change",
    [lambda page: page.clock.install(), lambda page: page.context.add_init_script("0")],
    ids=["clock", "script"],
)
def test_a_profile_with_a_lasting_change_is_closed(spare_profiles, server, change):
    person = spare_profiles.open(Visit, url=server.url)
    change(person.page)
    spare_profiles.close(person)
    assert person.page.context not in spare_profiles.browser.contexts
