from bot.kit import Answer, Ask, Cog, Display, open_round, slash
from cogs.marujito.rules import Options, Pace
from cogs.marujito.scene import MarujitoScene

SCENE = MarujitoScene()


@slash(
    "marujito",
    "Marujito's Lunch: catch seeds and dodge the cat, alone or as a flock",
    pace="Live falls by itself; relaxed falls one step for each press",
    display="A picture or an emoji grid; remembered for next time",
)
async def marujito(ask: Ask, pace: Pace = "live", display: Display | None = None) -> Answer:
    return await open_round(ask, SCENE, Options(pace), display)


COG = Cog(scene=SCENE, commands=[marujito], order=2)
