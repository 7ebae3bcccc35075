from bot.kit import Answer, Ask, Cog, open_round, slash
from cogs.cake.scene import CakeScene

SCENE = CakeScene()


@slash("cake", "Who Ate the Cake? Give an alibi and find the thief, for 3 to 10 players")
async def cake(ask: Ask) -> Answer:
    return await open_round(ask, SCENE, None)


COG = Cog(scene=SCENE, commands=[cake], order=9)
