"""Owners of pets, for tests that go through the real bot."""

import secrets

from msgspec.structs import replace

from bot.engine.clock import HOUR
from bot.playground import Interaction
from bot.playground.protocol import Action, walk
from bot.store import ledger, players
from bot.transport.payloads import render
from bot.ui.screen import Button, Screen
from cogs.pet.life import care, day_night, rules
from cogs.pet.store import stays


def zone_where_it_is(hour, now):
    """A test in a process starts at any time of day, so it chooses the zone instead."""
    offset = (hour - now // HOUR + 11) % 24 - 11
    return f"UTC{offset:+03}:00"


async def adopt(place, user=None, name="Mochi", hour=9, remind=False):
    """Returns the card of a pet that has just hatched, in the given hour of its owner's day."""
    user = user or place.ana
    await place.command(user, "pet timezone", zone=zone_where_it_is(hour, int(place.discord.now())))
    card = await place.press(user, await place.command(user, "pet adopt"), "Hatch")
    await fill_in(place, user, card, "Name", name)
    if remind:
        await place.press(user, card, "Remind me")
    return card


async def fill_in(place, user, message, button, text):
    answer = await place.discord.submit(await place.discord.press(user, message, button), {"text": text})
    await place.settle()
    await place.look()
    return answer.message


async def pet_of(arcade, user=None):
    return (await stays.look(arcade.host, (user or arcade.ana).id)).pet


async def make(arcade, user=None, **changes):
    """Puts a pet in a state that would otherwise depend on its seed."""
    async with stays.enter(arcade.host, (user or arcade.ana).id) as stay:
        stay.change(pet=replace(stay.pet, **changes))


async def next_hunger_in(arcade, awake):
    """In waking time. It would otherwise depend on the pet's seed."""
    pet = await pet_of(arcade)
    await make(arcade, timers=pet.timers | {"hunger": rules.Timer(1, pet.awake + awake)})


async def settle_in(host, user, language="", **changes):
    """A pet with reminders on, without the presses."""
    async with stays.enter(host, user.id, create=True) as stay:
        pet = rules.hatch(secrets.randbits(62), "pig", zone_where_it_is(9, stay.now), stay.now)
        stay.change(
            pet=replace(pet, **changes), zone=pet.zone, owner=user.name, reminders="on", language=language
        )


async def skip_to(arcade, hour):
    now = arcade.clock.now()
    await arcade.skip(day_night.next_hour((await pet_of(arcade)).zone, now, hour) - now)


async def grant(arcade, user, amount):
    async with arcade.db.transaction() as tx:
        await players.lock(tx, user.id)
        await ledger.write(tx, user.id, ledger.Line("test", amount, "A test", 0, arcade.clock.now()))


def dms(place, user=None):
    return place.discord.dm(user or place.ana).messages


async def double_tap(arcade, user, message, first, second=None):
    """The second tap comes just after the answer, and lands on `second` if the first has moved."""
    for control in (first, second or first):
        assert (await arcade.discord.press(user, message, control)).callback
    await arcade.settle()
    await arcade.look()


def with_a_button(arcade, user, button_id, where=None):
    """A message as 0.1.0 left it."""
    channel = where or arcade.channel
    body = render(Screen([Button(button_id, "Old")])).payload
    return arcade.discord.create_message(channel, body, {}, Interaction(Action.COMMAND, user, channel, "old"))


def alt(card):
    """Of its picture, which has the gauges."""
    (text,) = (item["description"] for node in walk(card.components) for item in node.get("items", ()))
    return text


async def behind(arcade, card, control, values=None, user=None):
    """Presses something that is under More."""
    user = user or arcade.ana
    return await arcade.press(user, await arcade.press(user, card, "pet:extras"), control, values)


DEEDS = ("feed", "play", "clean", "cure", "bed", "scold", *care.HANDS, *care.TREATS)
