"""The sitter, who pauses a pet's life for hearts."""

from bot.kit import (
    SHORT,
    Answer,
    Ask,
    Button,
    Reply,
    Screen,
    Section,
    Update,
    hearts,
    lines,
    links,
    tr,
    tr_n,
)
from cogs.pet.life import care
from cogs.pet.life.rules import Pet
from cogs.pet.screens import picture
from cogs.pet.speech import reports, words
from cogs.pet.store import stays


async def offer(ask: Ask) -> Answer:
    pet = (await stays.look_at_own(ask)).living
    if not pet:
        raise stays.NoPet
    return Reply(await _screen(ask, pet), private=True)


async def hire(ask: Ask, length: str, most: str = "") -> Answer:
    """`most` is the price on a button that extends a stay. A press never costs more than its label."""
    days, news = int(length), ""
    async with stays.enter_own(ask) as stay:
        price = care.stays_on_offer(stay.pet).get(days)
        if not price or (most and price > int(most)):
            news = tr("That stay is not on offer now, so nothing was changed or paid.")
        elif await stay.is_new(ask):
            reason = f"sitter:{days}"
            if await hearts.spend(stay.tx, stay.user_id, price, f"sitter:{ask.id}", reason, stay.now):
                stay.change(pet=care.leave_with_sitter(stay.pet, days))
                news = "✅ " + tr_n(
                    "Booked for {n} day in all. You paid ❤️ {price}.",
                    "Booked for {n} days in all. You paid ❤️ {price}.",
                    days,
                    price=price,
                )
    return Update(await _screen(ask, stay.pet, news))


async def bring_home(ask: Ask) -> Answer:
    async with stays.enter_own(ask) as stay:
        news = "🏠 " + (tr("It is home again.") if stay.pet.with_sitter else tr("It is home already."))
        if not await stay.is_new(ask) or stay.pet.with_pepita:
            news = ""
        elif stay.pet.with_sitter:
            stay.change(pet=care.bring_home(stay.pet))
    return Update(await _screen(ask, stay.pet, news))


async def _screen(ask: Ask, pet: Pet, news: str = "") -> Screen:
    balance = await hearts.balance(ask.host.db, ask.player.id)
    away, offers = pet.with_sitter, care.stays_on_offer(pet).items()
    if away:
        about = tr("A longer stay counts from the day it left, and costs the difference.") if offers else ""
        stays = [
            Button(
                f"pet:hire:{days}:{price}",
                tr_n("Make it {n} day for ❤️ {price}", "Make it {n} days for ❤️ {price}", days, price=price),
            )
            for days, price in offers
        ]
    elif pet.with_pepita:
        about, stays = tr("It needs no sitter at Pepita's."), []
    else:
        about = tr("Going away? With the sitter, your pet needs nothing and gets no older.")
        stays = [
            Button(
                f"pet:hire:{days}", tr_n("{n} day for ❤️ {price}", "{n} days for ❤️ {price}", days, price=price)
            )
            for days, price in offers
        ]
    heading = lines("## 🧳 " + tr("The sitter"), reports.condition(pet, f"**{words.name_of(pet, SHORT)}**"))
    purse = tr_n("You have ❤️ {n} heart.", "You have ❤️ {n} hearts.", balance)
    return Screen(
        Section(heading, picture.portrait(pet)),
        news,
        lines(about, f"-# {purse} {tr('You can bring it home early, with no refund.')}"),
        *([stay] for stay in stays),
        [*[Button("pet:home", tr("Bring home"), "🏠")] * away, links.MY_PET],
    )
