"""One person's stamps, and the tallies that lead to more."""

from msgspec import Struct

from cogs.stamps.catalogue import GAMES, STAMPS, TALLIES, Stamp

LONG_AGO = 0
"""When a stamp was earned, if that was before there were stamps."""


class Book(Struct, kw_only=True, omit_defaults=True):
    tallies: dict[str, int] = {}
    games_won: set[str] = set()
    last_day: int = 0
    """The latest date that was counted as played."""
    day_ends_at: int = 0
    """Until then, a round need not look up a time zone."""
    earned: dict[str, int] = {}
    """When each was earned, by key."""
    new: set[str] = set()
    """The keys of those that their owner has yet to see."""

    def count(self, tally: str) -> int:
        return len(self.games_won) if tally == GAMES else self.tallies.get(tally, 0)

    def add_one(self, tally: str) -> None:
        self.reach(tally, self.count(tally) + 1)

    def reach(self, tally: str, count: int) -> None:
        """A tally never falls, and one that leads to no stamp is not kept."""
        if tally in TALLIES and count > self.count(tally):
            self.tallies[tally] = count

    def stick_in(self, at: int) -> None:
        """Adds the stamps whose goals have been reached."""
        for key, stamp in STAMPS.items():
            if key not in self.earned and self.count(stamp.tally) >= stamp.goal:
                self.earned[key] = at
                self.new.add(key)

    def nearest(self, most: int) -> list[Stamp]:
        """The next stamp of each tally, the nearest to its goal first."""
        following: dict[str, Stamp] = {}
        for key, stamp in STAMPS.items():
            if key not in self.earned:
                following.setdefault(stamp.tally, stamp)
        return sorted(following.values(), key=lambda stamp: -self._share(stamp))[:most]

    def _share(self, stamp: Stamp) -> float:
        return self.count(stamp.tally) / stamp.goal if stamp.is_counted else 0
