"""All that the package gives Pepita. The entry point in pyproject.toml names COG."""

from importlib.resources import files

from bot.kit import Cog, RoundEnded, boards, plain_command
from pepita_boxes import totals
from pepita_boxes.scene import BoxesScene

SCENE = BoxesScene()
COG = Cog(
    name="boxes",
    scene=SCENE,
    commands=[plain_command(SCENE)],
    migrations=files("pepita_boxes"),
    languages=files("pepita_boxes") / "languages",
    listeners={RoundEnded: totals.add, boards.Wiping: totals.wipe},
    remarks={totals.REMARK: totals.tell},
    order=6,
)
