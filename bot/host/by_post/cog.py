"""Play by post plugs into the host as a cog would."""

from bot.engine import tempo
from bot.host.by_post import job, letters, menu
from bot.host.cog import Ask, Cog, Handler, LetterKind
from bot.ui.screen import Answer

_CONTROLS: dict[str, Handler] = {"list": menu.listing, "show": menu.show}


async def _route(ask: Ask, control: str, *arguments: str) -> Answer:
    return await _CONTROLS[control](ask, *arguments)


BY_POST = Cog(
    name="by post",
    routes={"by-post": _route},
    jobs={tempo.JOB: job.run},
    letters={letters.KIND: LetterKind(letters.write)},
    waiting=menu.waiting,
)
