"""Share buttons, which post one copy in a channel however often they are pressed."""

from bot.engine.clock import DAY, SECOND
from bot.engine.contract import Refused
from bot.host.cog import Ask
from bot.language import tr
from bot.store import shares
from bot.ui.screen import Reply, Screen

LEASE = 30 * SECOND
"""If the post never reaches Discord, Share works again after this long."""
REMEMBERED = 7 * DAY


async def share_once(ask: Ask, what: str, screen: Screen) -> Reply:
    """Posts the screen, unless this person has shared `what` in this channel in the last week."""
    await ask.need_public()
    db, user_id, now = ask.host.db, ask.player.id, ask.host.clock.now()
    if not await shares.claim(db, user_id, ask.channel_id, what, now, now + LEASE):
        raise Refused(tr("You have shared that in this channel already."))

    async def delivered(token: str, message_id: int) -> None:
        await shares.extend(db, user_id, ask.channel_id, what, now + REMEMBERED)

    return Reply(screen, delivered=delivered)
