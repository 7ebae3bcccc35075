import pytest

from bot.transport import outbox as sender


@pytest.fixture(autouse=True)
def patient_sender(monkeypatch):
    """Or a stall would leave a DM behind, and a skip would outrun its lease and send it again."""
    monkeypatch.setattr(sender, "PATIENCE_SECONDS", 60)


@pytest.fixture
def steady_time(request):
    """Where a test has an arcade, its clock stands at 12:20 UTC and moves only by a skip."""
    if "arcade" in request.fixturenames:
        request.getfixturevalue("stopped_clock")
