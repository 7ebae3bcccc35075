from bot.kit import Answer, Ask, Cog, Display, open_round, slash
from cogs.marujito.scene import MarujitoScene
from cogs.marujito.state import Mode, Options, Pace

SCENE = MarujitoScene()


@slash(
    "marujito",
    "Marujito's Lunch: catch seeds and dodge the cat, alone or as a flock",
    pace="Live falls by itself; relaxed falls one step for each press",
    mode="In a feast, seeds in a row pay up to ×3 and golden seeds fall beside cats",
    display="A picture or an emoji grid; remembered for next time",
)
async def marujito(
    ask: Ask, pace: Pace = "live", display: Display | None = None, mode: Mode = "classic"
) -> Answer:
    return await open_round(ask, SCENE, Options(pace, mode), display)


COG = Cog(scene=SCENE, commands=[marujito], order=2)
