import logging
from functools import partial
from importlib.resources import files

from bot.kit import (
    MINUTE,
    SECOND,
    ApiError,
    Button,
    Cog,
    Host,
    Joined,
    Picture,
    Screen,
    Style,
    banner,
    lines,
    posts,
    servers,
    speaking,
    tr,
    tr_as,
)
from cogs.welcome import store
from cogs.welcome.store import Welcome

log = logging.getLogger(__name__)

RETRY = MINUTE


def _screen(with_picture: bool) -> Screen:
    alt = tr("Pepita and her friends welcome you to the arcade")
    return Screen(
        Picture(alt, partial(banner, "arcade/banner")) if with_picture else None,
        lines(
            "### " + tr("Hello! I'm Pepita."),
            tr("I've brought games, a daily challenge and an egg for everybody."),
            "-# " + tr("`/arcade` opens the menu. I post again only if a manager sets that up."),
        ),
        [
            Button("menu", tr("Play"), style=Style.GREEN),
            Button("pet:egg", tr_as("welcome", "Hatch"), style=Style.BLUE),
            Button("admin:open", tr("Set up")),
        ],
    )


async def _send_due(host: Host) -> int | None:
    welcome, now = await store.first_due(host), host.clock.now()
    if welcome is None or welcome.due_at > now:
        return welcome.due_at if welcome else None
    may_have_arrived = welcome.sent_at is not None and now - welcome.sent_at > posts.NONCE_TRUSTED
    if may_have_arrived or not await servers.has_bot(host.db, welcome.guild_id):
        await store.put_off(host.db, welcome, None)
    else:
        await _send(host, welcome, now)
    return host.clock.now() + SECOND


async def _send(host: Host, welcome: Welcome, now: int) -> None:
    with speaking(welcome.language):
        screen = _screen(bool(welcome.with_picture))
    await store.put_off(host.db, welcome, now, sent_at=now)
    try:
        await host.post(welcome.channel_id, screen, f"hello-{welcome.joined_at}")
    except ApiError as error:
        log.log(error.level, "The welcome of server %d failed: %s", welcome.guild_id, error)
        if error.passing:
            in_doubt = welcome.sent_at if error.status == 429 else now
            return await store.put_off(host.db, welcome, now + max(RETRY, error.wait), in_doubt)
    return await store.put_off(host.db, welcome, None)


COG = Cog(listeners={Joined: store.queue}, jobs={"welcomes": _send_due}, migrations=files(__package__))
