"""What a member met, and when."""

import re
from collections import Counter
from dataclasses import dataclass, field

from bot.economy import goods
from bot.engine.clock import DAY
from bot.playground import User
from bot.store import ledger, wardrobe
from bot.testing import Arcade
from cogs.pet.life import tricks
from cogs.pet.life.rules import Pet
from cogs.pet.speech import words
from cogs.pet.store import pets, postcards, raised, stays
from cogs.stamps import store

FRESH_FOR = 5 * DAY


def for_sale() -> list[goods.Good]:
    """The hats and rooms, the cheapest first."""
    sold = [good for good in goods.GOODS.values() if good.kind != "treat" and good.price and not good.pooled]
    return sorted(sold, key=lambda good: good.price)


@dataclass
class Diary:
    day: int = 0
    now: int = 0
    rounds: int = 0
    firsts: dict[tuple[str, str], int] = field(default_factory=dict)
    """By kind and name: the day on which each thing was new."""
    found: Counter[str] = field(default_factory=Counter)
    """How the pet was, at each arrival."""
    greetings: list[str] = field(default_factory=list)
    lines: int = 0
    heard_at: dict[str, int] = field(default_factory=dict)
    repeats: list[str] = field(default_factory=list)
    wanted: list[str] = field(default_factory=list)
    """The form that they aimed at, for each pet."""
    grown: dict[int, str] = field(default_factory=dict)
    """By the pet's number."""
    deaths: Counter[str] = field(default_factory=Counter)
    hearts: int = 0
    unowned: int = 0
    """The price of all that is for sale and not theirs."""

    def begin(self, day: int, now: int) -> None:
        self.day, self.now = day, now

    def note(self, kind: str, name: str) -> None:
        self.firsts.setdefault((kind, name), self.day)

    def arrive(self, card: str, pet: Pet | None) -> None:
        if pet:
            states = {"gone": pet.died_of, "with Pepita": pet.with_pepita, "asleep": pet.sleep, "up": True}
            self.found[next(state for state in states if states[state])] += 1
            self.greetings.append(card)
        self.hear(card)

    def hear(self, card: str) -> None:
        """A line with another sound before it is the same line."""
        sounds = {sound for species in words.book()["species"].values() for sound in species["sounds"]}
        for line in re.findall(r"^> (?:-# )?(.*)", card, re.MULTILINE):
            for sound in sorted(sounds, key=len, reverse=True):
                line = line.replace(sound, "").strip()
            if line in self.heard_at and self.now - self.heard_at[line] < FRESH_FOR:
                self.repeats.append(f"day {self.day + 1}: {line}")
            self.heard_at[line] = self.now
            self.lines += 1

    async def take_stock(self, arcade: Arcade, user: User) -> None:
        db, home = arcade.db, await stays.look(arcade.host, user.id)
        held = {
            "form": [" ".join(entry) for entry in await raised.forms(db, user.id)],
            "postcard": await postcards.held(db, user.id),
            "stamp": (await store.look(db, user.id, self.now)).earned,
            "trick": tricks.known(home),
        }
        for kind, names in held.items():
            for name in names:
                self.note(kind, name)
        if home.living and home.living.form:
            self.grown[len(self.wanted) - 1] = home.living.form
        self.deaths = Counter(past.cause for past in await pets.remembered(db, user.id, 0, 1000))
        owned, self.hearts = await wardrobe.owned(db, user.id), await ledger.balance(db, user.id)
        self.unowned = sum(good.price for good in for_sale() if good.key not in owned)
        in_ledger = await db.count("SELECT SUM(amount) FROM ledger WHERE user_id = ?", user.id)
        assert self.hearts == in_ledger, f"{user.name} has {self.hearts} hearts, and a ledger of {in_ledger}"
