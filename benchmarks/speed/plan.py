"""How much each section does."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Plan:
    repeats: int = 6
    hand: int = 16
    """Rounds that are opened together, and then pressed in turn."""
    bursts: tuple[int, ...] = (500, 2000)
    live_rounds: int = 1000
    long_run: int = 50_000
    ticking: tuple[int, ...] = (300, 1000)
    seconds: float = 8
    """The length of whatever is watched for a time."""
    open_rounds: int = 400
    results: int = 30_000
    """This and `open_rounds` are the smaller side of `scale`."""
    own_results: int = 100_000
    pets: int = 100_000
    only: str = ""
    """`presses` leaves out those of Pepita's games whose name lacks this."""
    profile: Path | None = None


FULL = Plan()
QUICK = Plan(
    repeats=1,
    hand=6,
    bursts=(100,),
    live_rounds=150,
    long_run=2000,
    ticking=(100,),
    seconds=1.6,
    open_rounds=20,
    results=2000,
    own_results=1000,
    pets=10_000,
)
