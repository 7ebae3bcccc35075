from importlib.resources import files
from typing import Literal

from bot.kit import (
    DAY,
    HOUR,
    MINUTE,
    Answer,
    Ask,
    Button,
    Cog,
    Erasing,
    Host,
    Refused,
    Reply,
    RoundEnded,
    Section,
    boards,
    cards,
    lines,
    note,
    relative,
    slash,
    tr,
    tr_n,
)
from cogs.night import card, letters, opening, sheet, steps, store, tries, weekly, words
from cogs.night.night import JOB, KIND, WEEKLY_JOB

Length = Literal["45 minutes", "an evening", "a day"]
LENGTHS: dict[Length, int] = {"45 minutes": 45 * MINUTE, "an evening": 4 * HOUR, "a day": DAY}
TONIGHT = 12 * HOUR
"""How long before a weekly night the menu tells of it."""


@slash(
    "night",
    "Open a game night: five deals for everybody, one table and a trophy",
    length="How long it stays open (an evening, of 4 hours, unless you say)",
)
async def command(ask: Ask, length: Length = "an evening") -> Answer:
    return await opening.open_here(ask, LENGTHS[length])


async def _press(ask: Ask, *parts: str) -> Answer:
    """Only the card's own buttons have `card` in their ids, so no other message is mistaken for it."""
    control, night_id = parts[-2], int(parts[-1])
    if parts[0] != "card":
        return await _use(ask, control, night_id)
    try:
        answer = await _use(ask, control, night_id)
    except Refused as refusal:
        answer = note(str(refusal))
    return await cards.pressed(ask, KIND, night_id, answer)


async def _use(ask: Ask, control: str, night_id: int) -> Answer:
    night = await store.get(ask.host.db, night_id)
    match control:
        case "rules":
            return Reply(words.rules(), private=True)
        case "weekly":
            return Reply(await weekly.screen(ask, night), private=True)
        case "stop":
            return await weekly.stop(ask, night)
    if night is None:
        raise Refused(str(words.FORGOTTEN))
    if control == "repeat":
        return await weekly.repeat(ask, night)
    play = await store.play_of(ask.host.db, night)
    match control:
        case "play":
            return await tries.play_next(ask, play)
        case "back" | "forward":
            return await sheet.turn(ask, play, -1 if control == "back" else 1)
    return await sheet.show(ask, play)


async def _waiting(ask: Ask) -> Section | None:
    db, now = ask.host.db, ask.host.clock.now()
    nights = [
        night for night in await store.on_around(db, ask.guild_id, ask.channel_id) if night.takes_tries(now)
    ]
    plays = [await store.play_of(db, night) for night in nights]
    for play in plays:
        if left := len(await sheet.deals_left(ask, play)):
            news = tr_n("{n} deal to play", "{n} deals to play", left)
            return _line(news, words.play_button(play.night.id, tr("Play")))
    for play in plays:
        if own := play.standing_of(ask.player.id):
            news = tr("You are #{place} of {all}", place=own.place, all=len(play.standings))
            return _line(news, Button(f"night:place:{play.night.id}", tr("See")))
    coming = await store.weekly(db, ask.guild_id)
    if coming and coming.due_at and coming.due_at < now + TONIGHT:
        return _line(tr("Opens {when}", when=relative(coming.due_at)), Button("night:weekly:0", tr("See")))
    return None


def _line(news: str, button: Button) -> Section:
    return Section(lines(f"**{words.TITLE}**", f"-# {news}"), button)


async def _profile_line(host: Host, user_id: int) -> str:
    won = await store.trophies(host.db, user_id)
    return "🏆 " + tr_n("{n} game night", "{n} game nights", won) if won else ""


COG = Cog(
    commands=[command],
    routes={"night": _press},
    quick=["night:back:*", "night:forward:*"],
    jobs={JOB: steps.run, WEEKLY_JOB: weekly.run, "game nights after an outage": steps.excuse_outages},
    origins={KIND: tries.NightDeal()},
    cards={KIND: card.draw},
    letters=letters.KINDS,
    listeners={RoundEnded: tries.on_round_ended, Erasing: tries.redraw_cards, boards.Wiping: tries.on_wiping},
    remarks={tries.PLACED: tries.placed, tries.TOO_LATE: tries.too_late},
    reasons=lambda: {KIND: tr("A game night's deal"), steps.TROPHY: tr("A game night's trophy")},
    waiting=_waiting,
    profile_line=_profile_line,
    migrations=files(__package__),
    order=12,
)
