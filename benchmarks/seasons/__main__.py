"""Four members share a server for 90 days. It prints what each of them met."""

import argparse
import asyncio
import tempfile
from collections import Counter
from datetime import date, datetime, time, timedelta
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

from benchmarks.seasons.diary import Diary
from benchmarks.seasons.members import MEMBERS
from benchmarks.seasons.visit import Member
from bot.engine.clock import HOUR, Clock
from bot.playground import StandIn
from bot.testing import Arcade
from cogs.pet.life.places import DESIGNS
from cogs.stamps.catalogue import STAMPS

FIRST_DAY = date(2027, 2, 1)
"""A Monday. Every member's clock changes for daylight saving within 90 days."""


def _moment(zone: str, day: int, hour: float) -> int:
    midnight = datetime.combine(FIRST_DAY + timedelta(day), time(), ZoneInfo(zone))
    return round((midnight + timedelta(hours=hour)).timestamp() * 1000)


async def live(names: list[str], days: int, seed: int, database: Path) -> dict[str, Diary]:
    rng, visits = Random(seed), []
    for name in names:
        for day in range(days):
            hours = MEMBERS[name].hours(day, rng)
            visits += [
                (_moment(MEMBERS[name].zone, day, hour), name, day, hour == hours[-1]) for hour in hours
            ]
    clock, start = Clock(), min(visits)[0] - HOUR
    clock.offset, clock.now = 0, lambda: start + clock.offset
    async with StandIn(now=clock.now) as discord:
        arcade = Arcade(discord, clock, database)
        await arcade.launch()
        members = {name: Member(arcade, discord.add_user(name.title()), MEMBERS[name], rng) for name in names}
        try:
            for at, name, day, last_today in sorted(visits):
                await arcade.skip(max(0, at - clock.now()))
                await members[name].visit(day, last_today)
        finally:
            await arcade.stop()
        assert not discord.faults, discord.faults
    return {name: member.diary for name, member in members.items()}


def show(name: str, diary: Diary, days: int) -> None:
    new_on = set(diary.firsts.values())
    kinds = Counter(kind for kind, _ in diary.firsts)
    weeks = [len(new_on & set(range(first, first + 7))) for first in range(0, days, 7)]
    month = [len(new_on & set(range(first, first + 7))) for first in range(min(30, days) - 6)]
    latest = {kind: max(day for (its, _), day in diary.firsts.items() if its == kind) + 1 for kind in kinds}
    forms = [f"{diary.wanted[pet]} → {form}" for pet, form in diary.grown.items()]
    print(f"\n{name}: {diary.rounds:,} rounds")
    print(f"  Days with something new, by week: {' '.join(map(str, weeks))}")
    print(f"  The fewest in any seven days of the first 30: {min(month, default=0)}")
    print(f"  New things: {_listed(kinds)}. There are {len(STAMPS)} stamps and {len(DESIGNS)} postcards")
    print(f"  The day of the latest: {_listed(latest)}")
    print(f"  Hearts: {diary.hearts:,}, and {diary.unowned:,} hearts' worth left in the shop")
    print(f"  Found the pet: {_listed(diary.found)}. Deaths: {_listed(diary.deaths)}")
    print(f"  Forms aimed at, and taken: {', '.join(forms) or 'none'}")
    print(
        f"  Lines: {diary.lines:,}, {len(diary.heard_at)} distinct, {len(diary.repeats)} again in five days"
    )
    for repeat in diary.repeats[:10]:
        print(f"    {repeat}")
    if len(diary.greetings) < days / 7:
        print("  Greeted with:", *(" / ".join(card.splitlines()) for card in diary.greetings), sep="\n    ")


def _listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{what} {count}" for what, count in sorted(counts.items())) or "none"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", nargs="+", choices=MEMBERS, default=[*MEMBERS])
    parser.add_argument("--days", type=int, default=90)
    parser.add_argument(
        "--seed", type=int, default=1, help="for the members' choices; deals and pets still vary"
    )
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        diaries = asyncio.run(live(asked.members, asked.days, asked.seed, Path(scratch) / "pepita.db"))
    for member, kept in diaries.items():
        show(member, kept, asked.days)
