import pytest


@pytest.fixture
def unhurried(monkeypatch):
    """The search's last stages get the CPU time that is left, which a slow machine uses up."""
    monkeypatch.setattr("grader.explain.budget.ALL_SECONDS", 20)
    monkeypatch.setattr("grader.explain.source.search.trials.SECONDS", 10)
