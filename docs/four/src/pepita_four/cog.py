"""All that the package gives Pepita. The entry point in pyproject.toml names COG."""

from bot.kit import Cog, plain_command
from pepita_four.scene import FourScene

SCENE = FourScene()
COG = Cog(scene=SCENE, commands=[plain_command(SCENE)], order=6)
