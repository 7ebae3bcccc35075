"""No pings: a person's wish to hear nothing of games by post. It is kept under a hash of their id."""

from bot.economy.events import Erasing
from bot.host.cog import Ask, Host
from bot.language import tr, tr_later
from bot.store import traces
from bot.store.database import Sql
from bot.ui.rounds.by_post import NO_PINGS
from bot.ui.screen import Answer, Button, Reply, Screen, Update

ALLOW = Button("by-post:pings:on", tr_later("Allow pings"), "🔔")
_QUIET = "wants no pings by post"


async def is_quiet(sql: Sql, user_id: int) -> bool:
    return bool(await traces.amount(sql, user_id, _QUIET, traces.FOR_GOOD))


async def switch(ask: Ask, to: str) -> Answer:
    async with ask.host.db.transaction() as tx:
        await traces.remove(tx, ask.player.id, _QUIET, traces.FOR_GOOD)
        await traces.leave(tx, ask.player.id, {_QUIET: int(to == "off")}, traces.FOR_GOOD)
    if to == "off":
        words = tr("🔕 No invitation, turn or reminder will ping you. `/arcade` shows when it is your turn.")
    else:
        words = tr("🔔 Invitations, your turns and one reminder for each will ping you.")
    screen = Screen(words, [ALLOW if to == "off" else NO_PINGS])
    return Update(screen) if ask.on_private_message and not ask.on_notice else Reply(screen, private=True)


async def forget(tx: Sql, erasing: Erasing) -> None:
    await traces.remove(tx, erasing.user_id, _QUIET, traces.FOR_GOOD)


async def export(host: Host, user_id: int) -> dict[str, bool]:
    return {"no_pings": await is_quiet(host.db, user_id)}
