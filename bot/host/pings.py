"""No pings: one switch for challenges and for invitations, turns and reminders by post.

For somebody who is not stored, it is kept under a hash of their id, so that pressing it stores no id.
"""

from bot.economy.events import Erasing
from bot.host.cog import Ask, Cog, Host
from bot.language import tr
from bot.store import players, traces
from bot.store.database import Sql
from bot.ui.links import ALLOW_PINGS, NO_PINGS
from bot.ui.screen import Answer, Button, Reply, Screen, Update

_TRACE = "wants no pings"


async def are_off(sql: Sql, user_id: int) -> bool:
    stored = await sql.row("SELECT 1 FROM no_pings WHERE user_id = ?", user_id)
    return bool(stored or await traces.amount(sql, user_id, _TRACE, traces.FOR_GOOD))


async def button(sql: Sql, user_id: int) -> Button:
    """The button that changes this person's setting, for a screen that only they see."""
    return ALLOW_PINGS if await are_off(sql, user_id) else NO_PINGS


async def switch(ask: Ask, to: str) -> Answer:
    user_id = ask.player.id
    async with ask.host.db.transaction() as tx:
        if to != "off":
            await tx.execute("DELETE FROM no_pings WHERE user_id = ?", user_id)
            await traces.remove(tx, user_id, _TRACE, traces.FOR_GOOD)
        elif await players.lock_if_stored(tx, user_id):
            await tx.execute("INSERT INTO no_pings (user_id) VALUES (?) ON CONFLICT DO NOTHING", user_id)
        else:
            await traces.leave(tx, user_id, {_TRACE: 1}, traces.FOR_GOOD)
    if to == "off":
        words = tr("🔕 No challenge or game will ping you, in any server. `/arcade` shows what is waiting.")
    else:
        words = tr("🔔 I can ping you for challenges, invitations to a game, and your turns by post.")
    screen = Screen(words, [ALLOW_PINGS if to == "off" else NO_PINGS])
    return Update(screen) if ask.on_private_message and not ask.on_notice else Reply(screen, private=True)


async def _erase(tx: Sql, erasing: Erasing) -> None:
    await traces.remove(tx, erasing.user_id, _TRACE, traces.FOR_GOOD)


async def _export(host: Host, user_id: int) -> dict[str, bool]:
    return {"no_pings": await are_off(host.db, user_id)}


PINGS = Cog(name="pings", routes={"ping-switch": switch}, listeners={Erasing: _erase}, export=_export)
