import pytest


@pytest.fixture(autouse=True)
def unhurried_reviews(monkeypatch):
    """Lifts a review's time limits, so that a busy machine finds the same exact values."""
    monkeypatch.setattr("fewest.api.REVIEW_SECONDS", 6000)
    monkeypatch.setattr("fewest.coach.reviewing._LONGEST_SEARCH", 600)
    monkeypatch.setattr("fewest.games.mastermind.study._EXACT_SECONDS", 600)
