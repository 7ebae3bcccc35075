from collections.abc import Callable
from functools import wraps
from importlib.resources import files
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
    Erasing,
    Handler,
    Host,
    Leaderboard,
    LetterKind,
    Recalling,
    Reply,
    RoundEnded,
    Section,
    dotted,
    goods,
    lines,
    links,
    note,
    slash,
    tr,
    tr_later,
    tr_n,
    zones,
)
from cogs.pet import after_round, ageing, handlers, more_screen
from cogs.pet.album import pages
from cogs.pet.life import care
from cogs.pet.outings import leaving, mail, traces
from cogs.pet.reminders import letter
from cogs.pet.screens import bedtime, buttons, gentle, memorial, playdates, settings, sitter, visits
from cogs.pet.speech import languages, names, outing_status, reports, words
from cogs.pet.store import pets, stays

_Command = app_commands.Command[Any, ..., None]
PET = app_commands.Group(name="pet", description="Hatch a zodiac animal and look after it")


def _command(name: str, description: str, /, **how: Any) -> Callable[[Handler], _Command]:
    """A subcommand of /pet, which first notes the owner's language."""

    def declare(handler: Handler) -> _Command:
        @wraps(handler)
        async def run(ask: Ask, **options: Any) -> Answer:
            await languages.keep(ask)
            return await handler(ask, **options)

        return slash(name, description, group=PET, **how)(run)

    return declare


@_command("adopt", "Get an egg and hatch your pet")
async def adopt(ask: Ask) -> Answer:
    return await handlers.adopt(ask)


@_command("show", "Look after your pet, or visit a friend's", user="Whose pet to visit")
async def show(ask: Ask, user: discord.User | None = None) -> Answer:
    return await (visits.show(ask, user) if user and user.id != ask.player.id else handlers.mine(ask))


@_command("rename", "Give your pet a new name", name="1 to 32 characters, in any script")
async def rename(ask: Ask, name: Range[str, 1, names.LONGEST_TYPED]) -> Answer:
    return Reply(await settings.rename(ask, name))


@_command(
    "timezone",
    "Let your pet sleep when you do",
    private=True,
    zone="A city, a country, an offset like UTC+2, or the time that it is now",
)
async def timezone(ask: Ask, zone: Range[str, 1, 100]) -> Answer:
    return await settings.set_zone(ask, zone)


timezone.autocomplete("zone")(zones.autocomplete)


@_command("reminders", "Switch your pet's DMs on or off", private=True)
async def reminders(ask: Ask) -> Answer:
    return await settings.reminders(ask)


@_command("sitter", "Pause your pet's life for up to 14 days", private=True)
async def hire_sitter(ask: Ask) -> Answer:
    return await sitter.offer(ask)


@_command("playdate", "Invite a friend's pet to play with yours", user="The friend to invite")
async def playdate(ask: Ask, user: discord.User) -> Answer:
    return await playdates.invite(ask, user)


@_command("outing", "Send your pet out for a postcard, once a day", private=True)
async def outing(ask: Ask) -> Answer:
    return await leaving.offer(ask)


@_command("album", "See your species, forms and postcards", private=True)
async def album(ask: Ask) -> Answer:
    return await pages.show(ask)


@_command("memorial", "Remember the pets you have had")
async def remember(ask: Ask) -> Answer:
    return await memorial.show(ask)


_PRESSES: dict[str, Handler] = {
    "mine": handlers.mine,
    "egg": handlers.adopt,
    "hatch": handlers.hatch,
    "care": handlers.tend,
    "do": handlers.tend,
    "game": handlers.start_game,
    "trick": handlers.trick,
    "fetch": handlers.fetch,
    "extras": more_screen.show,
    "treats": handlers.treats,
    "name": settings.ask_name,
    "named": settings.named,
    "zone": settings.ask_zone,
    "zoned": settings.zoned,
    "zone-chosen": settings.set_zone,
    "remind": settings.remind,
    "reminders": settings.reminders,
    "help": more_screen.explain,
    "more": settings.more,
    "bedtime": bedtime.offer,
    "sleep-at": bedtime.choose,
    "gentle": gentle.offer,
    "be-gentle": gentle.choose,
    "snacks": settings.snacks,
    "pings": settings.pings,
    "sitter": sitter.offer,
    "hire": sitter.hire,
    "home": sitter.bring_home,
    "visit": visits.visit,
    "playdate": playdates.accept,
    "outing": leaving.offer,
    "go": leaving.go,
    "postcard": mail.open_newest,
    "reopen": mail.reopen,
    "share": mail.share,
    "album": pages.show,
    "album-at": pages.turn,
    "album-page": pages.turn,
    "memorial": memorial.show,
    "memorial-page": memorial.turn,
}


async def _press(ask: Ask, verb: str, *arguments: str) -> Answer:
    if verb not in _PRESSES:
        return note(tr("That button belongs to something that isn't here any more."), links.MY_PET)
    if _PRESSES[verb] is not handlers.tend:  # The commonest press notes it in its own transaction.
        await languages.keep(ask)
    return await _PRESSES[verb](ask, *arguments)


async def _menu_line(ask: Ask) -> Section:
    await languages.keep(ask)
    home, now = await stays.look_at_own(ask), ask.host.clock.now()
    pet = home.living
    title = (
        f"**{words.icon(pet.species)} {words.name_of(pet, SHORT)}**" if pet else f"**🥚 {tr('Your pet')}**"
    )
    if not (pet and pet.needs) and (news := outing_status.status(home, now)):
        if outing_status.has_postcard(home, now):
            return Section(lines(title, f"-# {news}"), outing_status.OPEN_BRIEFLY)
        if pet:
            return Section(lines(title, f"-# {news}"), links.MY_PET)
    if not pet:
        return Section(lines(title, "-# " + tr("An egg is waiting for you.")), buttons.ADOPT)
    condition = reports.condition(pet, words.capital(words.phrase(pet.species, "yours")))
    return Section(lines(title, f"-# {condition}"), links.MY_PET)


async def _companion(host: Host, user_id: int) -> Companion | None:
    pet = (await stays.look(host, user_id)).living
    if not pet:
        return None
    about = dotted(words.capital(words.kind_of(pet)), words.age_of(pet))
    summary = lines(f"{words.icon(pet.species)} {words.name_of(pet, names.LONGEST)}", f"-# {about}")
    hat = (await goods.outfit(host.db, user_id)).hat
    return Companion(summary, pet.species, pet.stage, pet.mood, hat, words.looks(pet, pet.mood), pet.look)


def _reasons() -> dict[str, str]:
    return {handlers.CARE_REASON: tr("A day of good care"), leaving.REASON: tr("An outing")} | {
        f"sitter:{days}": tr_n("The sitter, for {n} day", "The sitter, for {n} days", days)
        for days in care.SITTER_PRICES
    }


COG = Cog(
    commands=[PET],
    routes={"pet": _press},
    quick=buttons.QUICK,
    jobs={stays.AGEING_JOB: ageing.look_in},
    letters={stays.REMINDER: LetterKind(letter.write, letter.settle)},
    menu_line=_menu_line,
    companion=_companion,
    listeners={RoundEnded: after_round.after_round, Erasing: traces.leave, Recalling: pets.recall},
    reasons=_reasons,
    leaderboards=[Leaderboard(stays.OLDEST, tr_later("Oldest pet"), "🐾", "day")],
    migrations=files(__package__),
    order=5,
)
