from collections.abc import Sequence
from functools import partial

import discord

from bot.kit import (
    Answer,
    AnyScene,
    Ask,
    Button,
    Cog,
    Divider,
    Picture,
    Player,
    Refused,
    Reply,
    Screen,
    Section,
    boards,
    dotted,
    language,
    lines,
    links,
    named,
    optional,
    slash,
    speaking,
    thumbnails,
    tr,
    tr_as,
    tr_n,
)
from bot.store import ledger, results
from bot.store.results import Tally


@slash("profile", "Personal bests, streak, hearts and pet", user="Whose (yours, unless you say)")
async def profile(ask: Ask, user: discord.User | None = None) -> Answer:
    if user and user.bot:
        raise Refused(tr("Bots only hand out the games, so they have no profile. Choose a person."))
    player = Player(user.id, user.display_name) if user else ask.player
    with speaking(await ask.shared_language()):
        return Reply(await _screen(ask, player), private=not ask.guild_id)


async def _press(ask: Ask) -> Answer:
    return Reply(await _screen(ask, ask.player), private=True)


async def _screen(ask: Ask, player: Player) -> Screen:
    host = ask.host
    pet = await host.companion(player.id)
    tellers = (cog.profile_line for cog in host.cogs if cog.profile_line)
    told = [await optional("A line of the profile", tell(host, player.id)) or "" for tell in tellers]
    summary = lines(
        f"## {named(player.name)}",
        f"❤️ {tr_n('{n} heart', '{n} hearts', await ledger.balance(host.db, player.id))}",
        *told,
        pet.summary if pet else tr("🥚 No pet yet. `/pet adopt` hatches one."),
    )
    picture = (
        Picture(
            pet.alt or tr("A pet"),
            partial(thumbnails.portrait, pet.species, pet.stage, pet.mood, pet.hat, pet.form),
        )
        if pet
        else Picture(tr("An egg"), partial(thumbnails.icon, "pet/egg"))
    )
    has_stamps = any("stamps" in cog.routes for cog in host.cogs)
    stamps = [Button(f"stamps:{player.id}", tr("Stamps"), "📮")] if has_stamps else []
    return Screen(Section(summary, picture), Divider(), await _scores(ask, player.id), [*stamps, links.MENU])


async def _scores(ask: Ask, user_id: int) -> str:
    """They stay in the server where they were made. Only their owner, outside any, sees them all."""
    if not ask.guild_id and user_id != ask.player.id:
        return f"-# {tr('Their scores show in a server where they play.')}"
    tallies = await results.tallies(ask.host.db, user_id, ask.guild_id or None)
    tellers = (cog.profile_scores for cog in ask.host.cogs if cog.profile_scores)
    in_all = (
        tr("In all, in this server: {record}.", record=_record(tallies))
        if ask.guild_id
        else tr("In all, everywhere: {record}.", record=_record(tallies))
    )
    return lines(
        *(_game(scene, [t for t in tallies if t.game == key]) for key, scene in ask.host.scenes.items()),
        *[await optional("A line of the profile", tell(ask, user_id)) or "" for tell in tellers],
        f"-# {in_all}",
    )


def _game(scene: AnyScene, tallies: Sequence[Tally]) -> str:
    best = {tally.board: tally.best for tally in tallies}
    bests = dotted(
        *(
            f"**{best[board]}** ({tr_as(language.CHOICE, variant)})"
            for variant in scene.rules.variants
            if (board := boards.of_variant(scene.rules, variant)) in best
        )
    )
    played = _record(tallies) if tallies else tr("not played")
    return lines(
        f"**{scene.icon} {scene.title}** · {played}",
        f"-# {tr('Best: {scores}', scores=bests)}" if bests else "",
    )


def _record(tallies: Sequence[Tally]) -> str:
    played, won = sum(tally.played for tally in tallies), sum(tally.won for tally in tallies)
    return f"{tr_n('{n} played', '{n} played', played)}, {tr_n('{n} won', '{n} won', won)}"


COG = Cog(commands=[profile], routes={"profile": _press}, order=40)
