"""Browser profiles that are emptied and used again, as their files and code stay cached."""

from typing import Any, NamedTuple
from unittest.mock import Mock

from playwright.sync_api import Error

MOST_SPARE = 6
# All of a profile's tabs then run in one process.
ONE_PROCESS = "--process-per-site"

# What these do to a profile would outlast its test.
_LASTING = (
    *("add_init_script", "route", "route_web_socket", "expose_binding", "expose_function", "on"),
    *("set_offline", "set_geolocation", "set_extra_http_headers", "set_default_timeout", "close"),
)
_STILL_PAGE = "/healthz"
_HAS_FALSE_CLOCK = "'__pwClock' in window"


class _Profile(NamedTuple):
    kind: tuple[Any, ...]
    first_visit: Any
    holder: Any
    """A tab that keeps the process alive, and can reach the site's storage."""
    lasting_changes: list[Mock]


class Profiles:
    def __init__(self, browser):
        self.browser, self._spare, self._lent = browser, [], {}

    def open(self, kind, **settings):
        """A visit with a new tab, and with no cookies, storage or permissions."""
        wanted = (kind, settings)
        if profile := next((one for one in self._spare if one.kind == wanted), None):
            self._spare.remove(profile)
            profile.holder.evaluate("localStorage.clear()")
            profile.holder.context.clear_cookies()
            profile.holder.context.clear_permissions()
            visit = profile.first_visit.in_tab(profile.holder.context.new_page())
        else:
            visit = kind(self.browser, **settings).without_sprites()
            holder = visit.page.context.new_page()
            holder.goto(_STILL_PAGE)
            profile = _Profile(wanted, visit, holder, _spy_on(holder.context))
        self._lent[visit] = profile
        return visit

    def close(self, visit):
        """Takes any visit, and keeps its profile if that came from here and is unspoiled."""
        profile, context = self._lent.pop(visit, None), visit.page.context
        is_changed = not profile or any(spy.called for spy in profile.lasting_changes)
        if (
            is_changed
            or profile.holder.evaluate(_HAS_FALSE_CLOCK)
            or not _close_tabs(profile.holder)
        ):
            context.close()
            return
        self._spare.append(profile)
        if len(self._spare) > MOST_SPARE:
            self._spare.pop(0).holder.context.close()


def _close_tabs(holder):
    """Closes all but the holder, and says whether it could."""
    try:
        for page in [one for one in holder.context.pages if one != holder]:
            # A tab that is told to close while it goes to another page may stay open for ever.
            page.goto(_STILL_PAGE)
            page.close()
    except Error:
        return False
    return True


def _spy_on(context):
    spies = {name: Mock(wraps=getattr(context, name)) for name in _LASTING}
    vars(context).update(spies)
    return list(spies.values())
