from discord.app_commands import Range

from bot.kit import Answer, Ask, Cog, Refused, open_round, slash, tr
from cogs.whack.rules import Mode, Options
from cogs.whack.scene import WhackScene

SCENE = WhackScene()


@slash(
    "whack",
    "Whack-a-Piggy: bonk all the piggies you can, alone or in a party",
    level="1 to 5: higher levels have quicker piggies and more holes",
    mode="At the market, pick the piggies out of a crowd of look-alikes",
)
async def whack(ask: Ask, level: Range[int, 1, 5] = 1, mode: Mode = "classic") -> Answer:
    if mode == "market" and level != 1:
        raise Refused(tr("The market has no levels: it gets harder as you play. Leave out `level`."))
    return await open_round(ask, SCENE, Options(level, mode))


COG = Cog(scene=SCENE, commands=[whack], order=3)
