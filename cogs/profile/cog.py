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
    Tally,
    boards,
    dotted,
    hearts,
    language,
    lines,
    links,
    named,
    optional,
    results,
    slash,
    speaking,
    thumbnails,
    tr,
    tr_as,
    tr_later,
    tr_n,
)

BOARDS_UNFOLDED = 2
"""With results on more boards than this, a phone has no room for the bests, and they go behind a button."""
_ELSEWHERE = tr_later("Their scores show in a server where they play.")


@slash("profile", "Personal bests, streak, hearts and pet", user="Whose (yours, unless you say)")
async def profile(ask: Ask, user: discord.User | None = None) -> Answer:
    if user and user.bot:
        raise Refused(tr("Bots only hand out the games, so they have no profile. Choose a person."))
    player = Player(user.id, user.display_name) if user else ask.player
    with speaking(await ask.shared_language()):
        return Reply(await _screen(ask, player), private=not ask.guild_id)


async def _press(ask: Ask, bests_of: str = "") -> Answer:
    if not bests_of:
        return Reply(await _screen(ask, ask.player), private=True)
    if (tallies := await _tallies(ask, int(bests_of))) is None:
        raise Refused(str(_ELSEWHERE))
    return Reply(Screen(f"### 🏅 {tr('Bests')}", _scores(ask, tallies, folded=False)), private=True)


async def _screen(ask: Ask, player: Player) -> Screen:
    host = ask.host
    pet = await host.companion(player.id)
    tellers = (cog.profile_line for cog in host.cogs if cog.profile_line)
    told = [await optional("A line of the profile", tell(host, player.id)) or "" for tell in tellers]
    summary = lines(
        f"## {named(player.name)}",
        f"❤️ {tr_n('{n} heart', '{n} hearts', await hearts.balance(host.db, player.id))}",
        pet.summary if pet else tr("🥚 No pet yet. `/pet adopt` hatches one."),
    )
    picture = Picture(tr("An egg"), partial(thumbnails.icon, "pet/egg"))
    if pet:
        portrait = partial(thumbnails.portrait, pet.species, pet.stage, pet.mood, pet.hat, pet.form)
        picture = Picture(pet.alt or tr("A pet"), portrait)
    tallies = await _tallies(ask, player.id)
    folded = len(tallies or ()) > BOARDS_UNFOLDED
    row = [Button(f"profile:{player.id}", tr("Bests"))] if folded else []
    if any("stamps" in cog.routes for cog in host.cogs):
        icon = "" if folded else "📮"  # Three buttons with icons would wrap.
        row.append(Button(f"stamps:{player.id}", tr("Stamps"), icon))
    if tallies is None:
        scores = f"-# {_ELSEWHERE}"
    else:
        scorers = (cog.profile_scores for cog in host.cogs if cog.profile_scores)
        more = [await optional("A line of the profile", tell(ask, player.id)) or "" for tell in scorers]
        scores = lines(_scores(ask, tallies, folded), *more)
    return Screen(Section(summary, picture), lines(*told), Divider(), scores, [*row, links.MENU])


async def _tallies(ask: Ask, user_id: int) -> list[Tally] | None:
    """This server's results. Outside a server, all of the asker's own, and None for anybody else."""
    if not ask.guild_id and user_id != ask.player.id:
        return None
    return await results.tallies(ask.host.db, user_id, ask.guild_id or None)


def _scores(ask: Ask, tallies: Sequence[Tally], folded: bool) -> str:
    in_all = tr("In all, in this server: {record}.") if ask.guild_id else tr("In all, everywhere: {record}.")
    scenes = ask.host.scenes.items()
    games = (_game(scene, [t for t in tallies if t.game == key], folded) for key, scene in scenes)
    return lines(*games, f"-# {in_all.format(record=_record(tallies))}")


def _game(scene: AnyScene, tallies: Sequence[Tally], folded: bool) -> str:
    title = f"**{scene.icon} {scene.title}**"
    played = _record(tallies) if tallies else tr("not played")
    if folded:
        return lines(title, f"-# {played}")
    best = {tally.board: tally.best for tally in tallies}
    bests = dotted(
        *(
            f"**{best[board]}** ({tr_as(language.CHOICE, variant)})"
            for variant in scene.rules.variants
            if (board := boards.of_variant(scene.rules, variant)) in best
        )
    )
    return lines(f"{title} · {played}", f"-# {tr('Best: {scores}', scores=bests)}" if bests else "")


def _record(tallies: Sequence[Tally]) -> str:
    played, won = sum(tally.played for tally in tallies), sum(tally.won for tally in tallies)
    return f"{tr_n('{n} played', '{n} played', played)}, {tr_n('{n} won', '{n} won', won)}"


COG = Cog(commands=[profile], routes={"profile": _press}, order=40)
