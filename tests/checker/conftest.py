import pytest
from in_process import in_process  # noqa: F401

from gridworld.checker import languages


@pytest.fixture
def no_repair(monkeypatch):
    """Python answers have a process of their own, but no faulty line is sought."""
    monkeypatch.setattr(languages, "PYTHON", languages.Language(languages.PYTHON.runner))
