from bot.kit import Cog, plain_command
from cogs.word.scene import WordScene

SCENE = WordScene()
COG = Cog(scene=SCENE, commands=[plain_command(SCENE)], order=7)
