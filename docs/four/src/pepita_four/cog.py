"""All that the package gives Pepita. The entry point in pyproject.toml names COG."""

from importlib.resources import files

from bot.kit import Cog, RoundEnded, boards, plain_command
from pepita_four import runs
from pepita_four.scene import FourScene

SCENE = FourScene()
COG = Cog(
    name="four",
    scene=SCENE,
    commands=[plain_command(SCENE)],
    migrations=files("pepita_four") / "migrations",
    languages=files("pepita_four") / "languages",
    listeners={RoundEnded: runs.count, boards.Wiping: runs.wipe},
    remarks={runs.REMARK: runs.tell},
    order=6,
)
