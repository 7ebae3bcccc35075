from importlib.resources import files

from bot.kit import Cog, RoundEnded, boards, plain_command
from cogs.four import runs
from cogs.four.scene import FourScene

SCENE = FourScene()
COG = Cog(
    scene=SCENE,
    commands=[plain_command(SCENE)],
    migrations=files(__package__),
    listeners={RoundEnded: runs.count, boards.Wiping: runs.wipe},
    remarks={runs.REMARK: runs.tell},
    order=5,
)
