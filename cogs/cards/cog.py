from bot.kit import Answer, Ask, Cog, Display, open_round, slash
from cogs.cards.scene import CardsScene

SCENE = CardsScene()


@slash(
    "cards",
    "Last Card: be first to play all your cards, with friends or rivals",
    display="A picture or an emoji grid; remembered for next time",
)
async def cards(ask: Ask, display: Display | None = None) -> Answer:
    return await open_round(ask, SCENE, None, display)


COG = Cog(scene=SCENE, commands=[cards], order=6)
