"""A server's weekly night: the manager's screen for it, and the job that opens it."""

from bot.kit import (
    DAY,
    SECOND,
    Answer,
    Ask,
    Button,
    Host,
    Refused,
    Screen,
    Style,
    Update,
    cards,
    check_channel,
    days,
    language,
    lines,
    outbox,
    plain,
    servers,
    tr,
)
from cogs.night import letters, opening, store, words
from cogs.night.night import JOB, KIND, MOST_EMPTY, WEEKLY_JOB, Night, Weekly, next_start

BETWEEN_SERVERS = SECOND // 10


async def run(host: Host) -> int | None:
    weekly, now = await store.first_weekly(host.db, host.shards), host.clock.now()
    if weekly is None or weekly.due_at is None or weekly.due_at > now:
        return weekly.due_at if weekly else None
    db, guild_id = host.db, weekly.guild_id
    is_welcome = await _is_welcome(host, weekly)
    zone, games = await days.server_zone(db, guild_id) or "", await opening.games_for(host, guild_id)
    # After an outage only the latest counts, and only if it is not half over.
    half_over = now - weekly.length // 2
    is_worth_playing = weekly.due_at > half_over or next_start(weekly.first_at, zone, half_over) <= now
    spoken = language.first_known(await servers.language(db, guild_id), weekly.language)
    async with db.transaction() as tx:
        following = next_start(weekly.first_at, zone, max(now, weekly.due_at + DAY)) if is_welcome else None
        if await store.put_off_weekly(tx, weekly, following) and is_welcome and games and is_worth_playing:
            night = opening.new_night(guild_id, weekly.channel_id, weekly.length, now)
            await opening.add(tx, night, games, spoken)
            await letters.queue(tx, letters.CARD, night, now)
    for job in (JOB, outbox.JOB):
        host.scheduler.wake(job, now)
    return host.clock.now() + BETWEEN_SERVERS


async def _is_welcome(host: Host, weekly: Weekly) -> bool:
    where = weekly.guild_id, weekly.channel_id, weekly.parent_channel_id
    return await servers.allows_games(host.db, *where) and await servers.has_bot(host.db, weekly.guild_id)


async def repeat(ask: Ask, night: Night) -> Answer:
    db = ask.host.db
    _check_manager(ask)
    await check_channel(ask)
    if not await servers.has_bot(db, ask.guild_id):
        raise Refused(tr("I can only post by myself in a server that I have joined."))
    if obstacle := ask.why_not_post():
        raise Refused(obstacle)
    due_at = await _next_like(ask, night)
    where = ask.guild_id, ask.channel_id, ask.parent_channel_id
    await store.set_weekly(
        db, Weekly(*where, await ask.shared_language(), night.opened_at, night.length, due_at)
    )
    ask.host.scheduler.wake(WEEKLY_JOB, due_at)
    await cards.redraw(ask.host, KIND, night.id)
    return Update(await screen(ask, night))


async def stop(ask: Ask, night: Night | None) -> Answer:
    _check_manager(ask)
    await store.delete_weekly(ask.host.db, ask.guild_id)
    if night:
        await cards.redraw(ask.host, KIND, night.id)
    return Update(Screen("✅ " + tr("Game night no longer repeats."), colour=words.COLOUR))


def _check_manager(ask: Ask) -> None:
    if not ask.can_manage:
        raise Refused(tr("Only somebody with **Manage Server** can change this."))


async def _next_like(ask: Ask, night: Night) -> int:
    return next_start(night.opened_at, await days.server_zone(ask.host.db, ask.guild_id) or "", ask.at)


async def screen(ask: Ask, night: Night | None) -> Screen:
    weekly = await store.weekly(ask.host.db, ask.guild_id)
    zone = await days.server_zone(ask.host.db, ask.guild_id)
    is_on, offer, buttons = bool(weekly and weekly.due_at), "", []
    if night and not (weekly and is_on and (night.weekly or weekly.first_at == night.opened_at)):
        offer = tr("This one would come again on {date}.", date=_date(await _next_like(ask, night)))
        label = tr("Use this one") if is_on else tr("Repeat weekly")
        buttons.append(Button(f"night:repeat:{night.id}", label, style=Style.GREEN))
    if is_on:
        buttons.append(Button(f"night:stop:{night.id if night else 0}", tr("Stop it"), style=Style.RED))
    return Screen(
        lines("### 🔁 " + tr("Weekly game night"), _state(weekly), offer),
        lines(
            "-# "
            + (
                tr("It keeps its time of day in {zone}.", zone=plain(zone))
                if zone
                else tr("It keeps to UTC until `/arcade-admin setup` sets a time zone.")
            ),
            "-# " + tr("It stops by itself after {nights} empty nights in a row.", nights=MOST_EMPTY),
            "" if ask.can_manage else "-# " + tr("Only somebody with **Manage Server** can change this."),
        ),
        buttons if ask.can_manage else None,
        colour=words.COLOUR,
    )


def _state(weekly: Weekly | None) -> str:
    if weekly is None:
        return tr("It is off.")
    channel = f"<#{weekly.channel_id}>"
    if weekly.due_at:
        return tr("It is on. The next is in {channel} on {date}.", channel=channel, date=_date(weekly.due_at))
    if weekly.empty_nights >= MOST_EMPTY:
        return tr("Nobody has come for a few weeks, so the weekly night has stopped.")
    return tr("It stopped because I could not post a game in {channel}.", channel=channel)


def _date(at: int) -> str:
    return f"<t:{at // SECOND}:F>"
