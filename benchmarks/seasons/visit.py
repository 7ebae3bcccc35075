"""What a member does on a visit, by commands and buttons alone."""

import re
from dataclasses import dataclass, field
from random import Random

from benchmarks.seasons.diary import Diary, for_sale
from benchmarks.seasons.members import Habits
from benchmarks.seasons.rounds import Sitting
from bot.economy import hearts
from bot.playground import Message, User
from bot.store import wardrobe
from bot.testing import Arcade, labels
from cogs.pet.life import forms
from cogs.pet.life.home import Home
from cogs.pet.life.rules import FULL
from cogs.pet.store import stays

PAUSE = 1500
KEPT_FOR_OUTINGS = 3
SUNDAYS_GIFT = "Give 5"
_HINT = r"\*\*{form}\*\*: (.*)"


@dataclass
class Member:
    arcade: Arcade
    user: User
    habits: Habits
    rng: Random
    diary: Diary = field(default_factory=Diary)
    hint: str = ""
    """How to reach the form that they want, as the game words it."""

    async def visit(self, day: int, last_today: bool) -> None:
        self.diary.begin(day, self.arcade.clock.now())
        await self._look_after_pet(last_today)
        if last_today:
            await self._play()
            await self._spend(sunday=day % 7 == 6)
        await self.diary.take_stock(self.arcade, self.user)

    async def _command(self, name: str, **options: object) -> Message:
        await self.arcade.skip(PAUSE)
        return await self.arcade.command(self.user, name, **options)

    async def _press(self, message: Message, control: str, *values: str) -> Message:
        await self.arcade.skip(PAUSE)
        return await self.arcade.press(self.user, message, control, list(values) or None)

    async def _care(self, message: Message, control: str) -> Message:
        card = await self._press(message, control)
        self.diary.hear(card.text)
        return card

    async def _home(self) -> Home:
        return await stays.look(self.arcade.host, self.user.id)

    async def _look_after_pet(self, evening: bool) -> None:
        if not self.diary.wanted:
            await self._move_in()
        card = await self._command("pet show")
        self.diary.arrive(card.text, (await self._home()).pet)
        if "Gentle care" in labels(card):
            await self._press(await self._press(card, "Gentle care"), "Switch on")
        if "New egg" in labels(card):
            card = await self._press(card, "New egg")
        if "Hatch" in labels(card):
            card = await self._hatch(card)
        if "Bring home" in labels(card):
            card = await self._care(card, "Bring home")
        if (pet := (await self._home()).living) and pet.up_and_about:
            await self._tend(card)
            await self._outing()
            await self._raise(card, evening)

    async def _move_in(self) -> None:
        await self._command("pet timezone", zone=self.habits.zone)

    async def _hatch(self, egg: Message) -> Message:
        card = await self._care(egg, "Hatch")
        form = await self.arcade.discord.press(self.user, card, "Name")
        await self.arcade.discord.submit(form, {"text": "Mochi"})
        await self.arcade.settle()
        if self.habits.late_and_gentle and not self.diary.wanted:
            settings = await self._press(await self._press(card, "More"), "Settings")
            await self._press(await self._press(settings, "pet:bedtime"), "00:00")
            await self._press(settings, "Settings")
            await self._press(await self._press(settings, "pet:gentle"), "Switch on")
        wanted = forms.FORMS[len(self.diary.wanted) % len(forms.FORMS)]
        self.diary.wanted.append(wanted)
        back = await self._press(await self._press(card, "More"), "Help")
        self.hint = re.search(_HINT.format(form=wanted.title()), back.text)[1]
        return card

    async def _tend(self, card: Message) -> None:
        """Whatever is green, and then until the meters on the card are full."""
        while pet := (await self._home()).living:
            wanted = {
                "Scold": pet.fussing,
                "Cure": pet.health < FULL - 1,
                "Feed": pet.hunger < FULL - 1,
                "Play": pet.happiness < FULL - 1,
                "Clean": pet.waste,
            }
            if not (deeds := [deed for deed in wanted if wanted[deed] and deed in labels(card)]):
                return
            await self._care(card, deeds[0])

    async def _outing(self) -> None:
        """Opens any postcard, and goes to the cheapest place that has one missing."""
        for _ in range(2):
            places = await self._command("pet outing")
            offers = [button for button in places.buttons if button.custom_id.startswith("pet:go:")]
            purse = await self.arcade.hearts(self.user)
            affordable = [offer for offer in offers if int(re.sub(r"\D", "", offer.label) or 0) <= purse]
            if new := [offer for offer in affordable if offer.custom_id.endswith(":new")]:
                await self._press(places, new[0].custom_id)
            if "Share" not in labels(places):
                return

    async def _raise(self, card: Message, evening: bool) -> None:
        """Does as the hint says, until the pet has its form."""
        if not evening or (await self._home()).living.form:
            return
        if "both" in self.hint or "rock-paper-scissors" in self.hint:
            game = await self._care(await self._press(card, "More"), f"pet:game:{self.user.id}")
            await self._care(game, self.rng.choice(("✊", "✋", "✌️")))
        if "both" in self.hint or "Bed" in self.hint:
            await self._care(await self._press(card, "More"), "Bed")

    async def _play(self) -> None:
        for number in range(self.habits.rounds):
            if (
                await hearts.earned_today(self.arcade.db, self.user.id, self.arcade.clock.now())
                >= hearts.DAILY_CAP
            ):
                return
            game = self.rng.choice(self.habits.games) if number else "daily"
            options = {} if game in ("daily", "whack") else {"display": "emoji"}
            message = await self._press(await self._command(game, **options), "Start")
            await Sitting(self.arcade, self.user, message).play_out(self.habits.level, self.rng)
            self.diary.rounds += 1

    async def _spend(self, sunday: bool) -> None:
        """Buys the cheapest thing that they lack, as soon as they can."""
        if sunday and await self.arcade.hearts(self.user) >= 5 + KEPT_FOR_OUTINGS:
            project = await self._press(await self._command("hearts shop"), "project")
            if SUNDAYS_GIFT in labels(project):
                await self._press(project, SUNDAYS_GIFT)
        while True:
            owned, purse = (
                await wardrobe.owned(self.arcade.db, self.user.id),
                await self.arcade.hearts(self.user),
            )
            lacking = [good for good in for_sale() if good.key not in owned]
            if not lacking or (good := lacking[0]).price > purse - KEPT_FOR_OUTINGS:
                return
            shop = await self._press(await self._command("hearts shop"), f"shop:{good.kind}")
            await self._press(await self._press(shop, "shop:pick", good.key), "shop:take")
            self.diary.note("purchase", good.key)
