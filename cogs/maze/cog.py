from typing import get_args

from discord.app_commands import Range

from bot.kit import Answer, Ask, Cog, Display, Refused, open_round, slash, tr
from cogs.maze import notation, pasted
from cogs.maze.rules import Options
from cogs.maze.scene import MazeScene
from cogs.maze.view import Mode

SCENE = MazeScene()


@slash(
    "maze",
    "Find Your Hat: cross a field of holes, alone or in a race",
    mode="Hard opens new holes as you walk; night hides the field; errand is a puzzle",
    width="Tiles across (9 unless you say; other sizes are unranked)",
    height="Tiles down (7 unless you say; other sizes are unranked)",
    holes="Percent of the field that is holes (30 unless you say; others are unranked)",
    field="Your own field, such as *.O/.O./.^. with * start, ^ hat, O hole, . ground",
    display="A picture or an emoji grid; remembered for next time",
)
async def maze(
    ask: Ask,
    mode: Mode | None = None,
    width: Range[int, 5, 13] | None = None,
    height: Range[int, 5, 13] | None = None,
    holes: Range[int, 10, 50] | None = None,
    field: Range[str, 1, 2000] | None = None,
    display: Display | None = None,
) -> Answer:
    if field and (width or height or holes):
        raise Refused(
            tr("Your own `field` has its size and holes already. Leave out `width`, `height` and `holes`.")
        )
    usual = Options()
    own = notation.write(*notation.read(field)) if field else ""
    mode = _agreed(mode, pasted.mode_in(field or ""))
    mode = (_suited(mode, own) if own else mode) or usual.mode
    options = Options(mode, width or usual.width, height or usual.height, holes or usual.holes, own)
    return await open_round(ask, SCENE, options, display)


def _suited(mode: Mode | None, field: str) -> Mode | None:
    """A field with seeds is an errand, and no other field is."""
    if notation.SEED not in field:
        if mode == "errand":
            raise Refused(tr("An errand needs three seeds. Mark them with `+`, as in `*.+/+O./^.+`"))
        return mode
    if mode not in (None, "errand"):
        raise Refused(tr("Your field has seeds (`+`), and only `mode:errand` has those."))
    return "errand"


def _agreed(chosen: Mode | None, shared: str | None) -> Mode | None:
    """A whole command that was pasted as the field brings its mode along."""
    if shared is None:
        return chosen
    modes: dict[str, Mode] = {mode: mode for mode in get_args(Mode)}
    if shared not in modes:
        raise Refused(
            tr(
                "What you pasted has `mode:{pasted}`. The modes are {modes}.",
                pasted=shared[:20],
                modes=", ".join(modes),
            )
        )
    if chosen not in (None, shared):
        raise Refused(
            tr(
                "You chose `mode:{chosen}`, but what you pasted has `mode:{pasted}`. Leave one out.",
                chosen=chosen,
                pasted=shared,
            )
        )
    return modes[shared]


COG = Cog(scene=SCENE, commands=[maze], order=1)
