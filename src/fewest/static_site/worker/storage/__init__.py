"""The service's storage for solo play, in a key-value store that all the site's tabs share."""

from fewest.static_site.worker.storage.browser_storage import BrowserStorage
from fewest.static_site.worker.storage.table_records import PLAYER

__all__ = ["PLAYER", "BrowserStorage"]
