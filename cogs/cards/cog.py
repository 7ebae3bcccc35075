import discord

from bot.kit import Answer, Ask, Cog, Display, Pace, open_round, slash
from cogs.cards.scene import CardsScene

SCENE = CardsScene()


@slash(
    "cards",
    "Last Card: be first to play all your cards, with friends or rivals",
    private=True,  # A slow invitation then comes as a follow-up. An edit would ping nobody.
    user="A friend to invite, who is pinged once",
    pace="Live, or by post with two days a turn (by post if you name a friend)",
    display="A picture or an emoji grid; remembered for next time",
)
async def cards(
    ask: Ask, user: discord.User | None = None, pace: Pace | None = None, display: Display | None = None
) -> Answer:
    return await open_round(ask, SCENE, None, display, friend=user, pace=pace)


COG = Cog(scene=SCENE, commands=[cards], order=6)
