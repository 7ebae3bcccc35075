"""How a challenge stands between the challenger and the friend whom they named."""

from typing import NamedTuple

from bot.kit import Sql, deals, short, tr
from cogs.challenge import store
from cogs.challenge.store import People


class Duel(NamedTuple):
    """A run is missing until it has ended, and once it is void or its player is blocked or erased."""

    people: People
    challengers_run: deals.Placing | None
    friends_run: deals.Placing | None

    @property
    def is_decided(self) -> bool:
        return bool(self.challengers_run and self.friends_run)

    def outcome(self) -> str:
        """Empty until both have played."""
        if not (self.challengers_run and self.friends_run):
            return ""
        first, second = sorted((self.challengers_run, self.friends_run))
        one, other = (f"**{short(run.name)}**" for run in (first, second))
        if has_winner(first, second):
            return tr("{winner} beat {loser}!", winner=one, loser=other)
        return tr("{one} and {other} drew!", one=one, other=other)

    def outcome_for(self, user_id: int) -> str:
        """The same, to one of the two."""
        if not (self.challengers_run and self.friends_run):
            return ""
        first, second = sorted((self.challengers_run, self.friends_run))
        name = short(second.name if first.user_id == user_id else first.name)
        if not has_winner(first, second):
            return tr("A draw with {name}", name=name)
        return tr("You beat {name}!", name=name) if first.user_id == user_id else tr("{name} won", name=name)


def has_winner(one: deals.Placing, other: deals.Placing) -> bool:
    return one.place != other.place and bool(one.score or other.score)


def of_table(people: People, table: list[deals.Placing]) -> Duel:
    runs = {run.user_id: run for run in table}
    challenger_id = people.challenger.id if people.challenger else 0
    return Duel(people, runs.get(challenger_id), runs.get(people.friend_id or 0))


async def of(sql: Sql, deal: deals.Deal) -> Duel:
    return of_table(await store.people(sql, deal.number), await deals.table(sql, deal))
