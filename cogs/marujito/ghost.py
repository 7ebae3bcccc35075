"""The best run at a shared deal, as a pale bird beside the player's."""

from bisect import bisect_left
from collections.abc import Sequence

from msgspec.structs import asdict

from cogs.marujito.state import View


class Haunted(View, frozen=True):
    ghost_lane: int


def added(view: View, best: Sequence[View]) -> View:
    """It stands where it was as this row landed. Where it went next would be a hint."""
    at = bisect_left(best, view.row, key=lambda seen: seen.row)
    lane = best[at].birds[0].lane if at < len(best) else None
    return view if lane is None else Haunted(**asdict(view), ghost_lane=lane)


def lane_in(view: View) -> int | None:
    return view.ghost_lane if isinstance(view, Haunted) else None
