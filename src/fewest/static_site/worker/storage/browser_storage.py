"""Joins the parts of the browser's storage into the one object that the services take."""

from fewest.static_site.worker.storage.learning import BrowserLearning
from fewest.static_site.worker.storage.reviews import BrowserReviews
from fewest.static_site.worker.storage.rewards import BrowserRewards
from fewest.static_site.worker.storage.runs import BrowserRuns


class BrowserStorage(BrowserLearning, BrowserReviews, BrowserRewards, BrowserRuns):
    """Everything stored belongs to `PLAYER`, so the methods ignore the player that they are given.

    What `preview` returns for a table is stored with each change to it, under `preview/TABLE_ID`.
    """
