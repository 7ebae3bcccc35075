"""Finding a thing on the shop's shelves."""

from bot.economy.goods import GOODS


async def pick(arcade, shop, key):
    if key not in [option["value"] for option in shop.control("shop:pick")["options"]]:
        await arcade.press(arcade.ana, shop, f"shop:{GOODS[key].kind}")
    return await arcade.press(arcade.ana, shop, "shop:pick", [key])


async def shop_at(arcade, key):
    return await pick(arcade, await arcade.command(arcade.ana, "hearts shop"), key)
