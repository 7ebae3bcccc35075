from discord.app_commands import Range

from bot.ui.cog import Ask, Cog
from bot.ui.rounds.controls import open_round
from bot.ui.scene import Display
from bot.ui.screen import Answer
from bot.ui.slash import slash
from cogs.match.rules import Options
from cogs.match.scene import MatchScene

SCENE = MatchScene()


@slash(
    "match",
    "Baby Match: find the pairs of baby animals, alone or in a duel",
    level="1 to 3: twelve, sixteen or twenty cards",
    display="A picture or an emoji grid; remembered for next time",
)
async def match(ask: Ask, level: Range[int, 1, 3] = 1, display: Display | None = None) -> Answer:
    return await open_round(ask, SCENE, Options(level), display)


COG = Cog(scene=SCENE, commands=[match], order=4)
