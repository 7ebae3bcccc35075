"""The sitter, who pauses a pet's life for hearts."""

from bot.engine import hearts
from bot.store import ledger
from bot.ui import doors
from bot.ui.cog import Ask
from bot.ui.screen import Answer, Button, Reply, Screen, Section, Update
from bot.ui.text import counted, lines
from cogs.pet import cards, care, keeping, picture, words
from cogs.pet.rules import Pet


async def offer(ask: Ask) -> Answer:
    pet = (await keeping.look(ask.host, ask.player.id)).living
    if not pet:
        raise keeping.NoPet
    return Reply(await _screen(ask, pet), private=True)


async def hire(ask: Ask, length: str) -> Answer:
    days = int(length)
    async with keeping.enter(ask.host, ask.player.id) as stay:
        if await stay.is_new(ask) and not stay.pet.with_sitter:
            price, reason = care.SITTER_PRICES[days], f"The sitter, for {days} days"
            if await hearts.spend(stay.tx, stay.user_id, price, f"sitter:{ask.id}", reason, stay.now):
                stay.change(pet=care.leave_with_sitter(stay.pet, days))
    return Update(await _screen(ask, stay.pet))


async def bring_home(ask: Ask) -> Answer:
    async with keeping.enter(ask.host, ask.player.id) as stay:
        if await stay.is_new(ask) and stay.pet.with_sitter:
            stay.change(pet=care.bring_home(stay.pet))
    return Update(await _screen(ask, stay.pet, just_home=True))


async def _screen(ask: Ask, pet: Pet, *, just_home: bool = False) -> Screen:
    """A button that has just been pressed stays, for the second half of a double click."""
    balance = await ledger.balance(ask.host.db, ask.player.id)
    text = lines(
        "## 🧳 The sitter",
        f"**{words.name_of(pet)}** {cards.condition(pet)}.",
    )
    home = Button("pet:home", "Bring home" if pet.with_sitter else "Home again", "🏠")
    return Screen(
        Section(text, picture.portrait(pet)),
        lines(
            "Going away? With the sitter, your pet needs nothing and gets no older.",
            f"-# You have ❤️ {counted(balance, 'heart')}. You can bring it home early, with no refund.",
        ),
        [
            Button(f"pet:hire:{days}", f"{days} days for ❤️ {price}")
            for days, price in care.SITTER_PRICES.items()
        ],
        [*[home] * (pet.with_sitter or just_home), doors.MY_PET],
    )
