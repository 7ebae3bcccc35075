"""Which language the pet speaks to whom."""

from contextlib import suppress

import msgspec

from bot.kit import Ask
from cogs.pet.store import stays


async def of_reply(ask: Ask) -> str:
    """The language for a reply that is private only if the pressed message is."""
    return ask.language if ask.on_private_message else await ask.shared_language()


async def keep(ask: Ask) -> None:
    """Notes an owner's language, since a reminder has no interaction to read it from."""
    with suppress(stays.NoPet, msgspec.DecodeError):  # They may only be visiting somebody else's pet.
        home = await stays.stored(ask.host.db, ask.player.id)
        if home and home.language != ask.language:
            async with stays.enter(ask.host, ask.player.id) as stay:
                stay.change(language=ask.language)
