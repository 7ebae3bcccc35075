from discord.app_commands import Range

from bot.kit import Answer, Ask, Cog, open_round, slash
from cogs.whack.rules import Options
from cogs.whack.scene import WhackScene

SCENE = WhackScene()


@slash(
    "whack",
    "Whack-a-Piggy: bonk all the piggies you can in 30 seconds, alone or in a party",
    level="1 to 5: higher levels have quicker piggies and more holes",
)
async def whack(ask: Ask, level: Range[int, 1, 5] = 1) -> Answer:
    return await open_round(ask, SCENE, Options(level))


COG = Cog(scene=SCENE, commands=[whack], order=3)
