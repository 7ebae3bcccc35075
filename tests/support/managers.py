"""Ana in `/arcade-admin setup`."""


async def topic(arcade, name):
    summary = await arcade.command(arcade.ana, "arcade-admin setup")
    return await arcade.press(arcade.ana, summary, f"admin:topic:{name}")


async def post_on_mondays(arcade, channel):
    screen = await arcade.press(arcade.ana, await topic(arcade, "posts"), "admin:post-in", [channel])
    return await arcade.press(arcade.ana, screen, "admin:post:mondays")
