from discord.app_commands import Range

from bot.kit import Answer, Ask, Cog, Display, Refused, open_round, slash, tr
from cogs.match.scene import MatchScene
from cogs.match.state import Mode, Options

SCENE = MatchScene()


@slash(
    "match",
    "Baby Match: find the pairs of baby animals, alone or in a duel",
    level="1 to 3: twelve, sixteen or twenty cards",
    mode="Sharp has no levels: 24 cards, no luck, and every slip of memory costs points",
    display="A picture or an emoji grid; remembered for next time",
)
async def match(
    ask: Ask, level: Range[int, 1, 3] = 1, display: Display | None = None, mode: Mode = "classic"
) -> Answer:
    if mode == "sharp" and level != 1:
        raise Refused(tr("Sharp has no levels: it is always the large deal. Leave out `level`."))
    return await open_round(ask, SCENE, Options(level, mode), display)


COG = Cog(scene=SCENE, commands=[match], order=4)
