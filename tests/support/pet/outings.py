"""Outings, for tests that go through the real bot."""

from bot.engine.clock import HOUR
from cogs.pet.life.home import Postcard
from cogs.pet.store import postcards


async def set_out(arcade, place="park"):
    """Returns the message that shows the pet on its way."""
    places = await arcade.command(arcade.ana, "pet outing")
    go = next(button for button in places.buttons if button.custom_id.startswith(f"pet:go:{place}:"))
    return await arcade.press(arcade.ana, places, go.custom_id)


async def bring_a_postcard(arcade, place="park"):
    """Returns the opened postcard."""
    await set_out(arcade, place)
    await arcade.skip(2 * HOUR)
    return await arcade.command(arcade.ana, "pet outing")


async def collect(arcade, *cards, name="Old", species="goat"):
    """As if an earlier pet of Ana's had brought them, long ago."""
    first = await arcade.db.count("SELECT COUNT(*) FROM pet_postcards") + 1
    for day, card in enumerate(cards, first):
        await postcards.add(arcade.db, arcade.ana.id, Postcard(day, card, name, species, "adult", "cosy", ""))
