from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.kit import (
    SHORT,
    Answer,
    Ask,
    Cog,
    Companion,
    Handler,
    Host,
    Leaderboard,
    Reply,
    Section,
    dotted,
    lines,
    links,
    note,
    slash,
)
from bot.store import wardrobe
from cogs.pet import (
    ageing,
    buttons,
    handlers,
    memorial,
    names,
    playdates,
    reports,
    settings,
    sitter,
    storage,
    visits,
    words,
    zones,
)
from cogs.pet.reminders import sender

PET = app_commands.Group(name="pet", description="Hatch a zodiac animal and look after it")


@slash("adopt", "Get an egg and hatch your pet", group=PET)
async def adopt(ask: Ask) -> Answer:
    return await handlers.adopt(ask)


@slash("show", "Look after your pet, or visit a friend's", group=PET, user="Whose pet to visit")
async def show(ask: Ask, user: discord.User | None = None) -> Answer:
    return await (visits.show(ask, user) if user and user.id != ask.player.id else handlers.mine(ask))


@slash("rename", "Give your pet a new name", group=PET, name="1 to 32 characters, in any script")
async def rename(ask: Ask, name: Range[str, 1, names.LONGEST_TYPED]) -> Answer:
    return Reply(await settings.rename(ask, name))


@slash(
    "timezone",
    "Let your pet sleep when you do",
    group=PET,
    private=True,
    zone="A city, a name like Europe/Madrid, or an offset like UTC+2",
)
async def timezone(ask: Ask, zone: Range[str, 1, 100]) -> Answer:
    return await settings.set_zone(ask, zone)


@timezone.autocomplete("zone")
async def _suggest_zones(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
    now = interaction.client.host.clock.now()
    return [
        app_commands.Choice(name=zones.describe(zone, now), value=zone) for zone in zones.suggest(typed[:100])
    ]


@slash("reminders", "Switch your pet's DMs on or off", group=PET, private=True)
async def reminders(ask: Ask) -> Answer:
    return await settings.reminders(ask)


@slash("sitter", "Pause your pet's life for up to 14 days", group=PET, private=True)
async def hire_sitter(ask: Ask) -> Answer:
    return await sitter.offer(ask)


@slash("playdate", "Invite a friend's pet to play with yours", group=PET, user="The friend to invite")
async def playdate(ask: Ask, user: discord.User) -> Answer:
    return await playdates.invite(ask, user)


@slash("memorial", "Remember the pets you have had", group=PET)
async def remember(ask: Ask) -> Answer:
    return await memorial.show(ask)


_PRESSES: dict[str, Handler] = {
    "mine": handlers.mine,
    "egg": handlers.adopt,
    "hatch": handlers.hatch,
    "care": handlers.tend,
    "treats": handlers.treats,
    "name": settings.ask_name,
    "named": settings.named,
    "zone": settings.ask_zone,
    "zoned": settings.zoned,
    "zone-chosen": settings.set_zone,
    "remind": settings.remind,
    "reminders": settings.reminders,
    "more": settings.more,
    "snacks": settings.snacks,
    "pings": settings.pings,
    "sitter": sitter.offer,
    "hire": sitter.hire,
    "home": sitter.bring_home,
    "visit": visits.visit,
    "playdate": playdates.accept,
    "memorial": memorial.show,
    "memorial-page": memorial.turn,
}


async def _press(ask: Ask, verb: str, *arguments: str) -> Answer:
    if verb not in _PRESSES:
        return note("That button belongs to something that isn't here any more.", links.MY_PET)
    return await _PRESSES[verb](ask, *arguments)


async def _menu_line(ask: Ask) -> Section:
    pet = (await storage.look_at_own(ask)).living
    if not pet:
        return Section(lines("**🥚 Your pet**", "-# An egg is waiting for you."), buttons.ADOPT)
    title = f"**{words.icon(pet.species)} {words.name_of(pet, SHORT)}**"
    return Section(lines(title, f"-# Your {pet.species} {reports.condition(pet)}."), links.MY_PET)


async def _companion(host: Host, user_id: int) -> Companion | None:
    pet = (await storage.look(host, user_id)).living
    if not pet:
        return None
    about = dotted(f"{pet.stage} {pet.species}".capitalize(), words.age_of(pet))
    summary = lines(f"{words.icon(pet.species)} {words.name_of(pet, names.LONGEST)}", f"-# {about}")
    return Companion(summary, pet.species, pet.stage, pet.mood, (await wardrobe.outfit(host.db, user_id)).hat)


COG = Cog(
    commands=[PET],
    routes={"pet": _press},
    quick=buttons.QUICK,
    jobs={storage.AGEING_JOB: ageing.look_in, storage.SENDING_JOB: sender.send_due},
    menu_line=_menu_line,
    companion=_companion,
    leaderboards=[Leaderboard(storage.OLDEST, "Oldest pet", "🐾", "day")],
    order=5,
)
