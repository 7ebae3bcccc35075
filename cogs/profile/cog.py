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
    Update,
    boards,
    dotted,
    hearts,
    language,
    lines,
    links,
    memo,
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

MOST_UNFOLDED = 2
"""With more bests or games than this, they go behind a button."""
GAMES_ON_A_PAGE = 4
_ELSEWHERE = tr_later("Their scores show in a server where they play.")


@slash("profile", "Personal bests, streak, hearts and pet", user="Whose (yours, unless you say)")
async def profile(ask: Ask, user: discord.User | None = None) -> Answer:
    if user and user.bot:
        raise Refused(tr("Bots only hand out the games, so they have no profile. Choose a person."))
    player = Player(user.id, user.display_name) if user else ask.player
    with speaking(await ask.shared_language()):
        return Reply(await _screen(ask, player), private=not ask.guild_id)


async def _press(ask: Ask, bests_of: str = "", turn: str = "") -> Answer:
    if not bests_of:
        return Reply(await _screen(ask, ask.player), private=True)
    if (tallies := await _tallies(ask, int(bests_of))) is None:
        raise Refused(str(_ELSEWHERE))
    games = _games(ask, tallies) if _has_ranked(ask, tallies) else [tr("No ranked score yet.")]
    pages = -(-len(games) // GAMES_ON_A_PAGE)
    page = (int(ask.memo[0]) + (1 if turn == "next" else -1)) % pages if turn else 0
    paging = [
        Button(f"profile:{bests_of}:previous", tr("Previous")),
        memo(f"{page + 1} / {pages}", page),
        Button(f"profile:{bests_of}:next", tr("Next")),
    ]
    shown = games[page * GAMES_ON_A_PAGE :][:GAMES_ON_A_PAGE]
    # The buttons come first, so that they stay put when pages differ in height.
    screen = Screen(f"### 🏅 {tr('Bests')}", paging if pages > 1 else None, *shown)
    return Update(screen) if turn else Reply(screen, private=True)


async def _screen(ask: Ask, player: Player) -> Screen:
    host = ask.host
    pet = await host.companion(player.id)
    tellers = (cog.profile_line for cog in host.cogs if cog.profile_line)
    told = [await optional("A line of the profile", tell(host, player.id)) or "" for tell in tellers]
    summary = lines(
        f"## {named(player.name)}",
        f"❤️ {tr_n('{n} heart', '{n} hearts', await hearts.balance(host.db, player.id))}",
        pet.summary if pet else lines("🥚 " + tr("No pet yet"), "-# `/pet adopt`"),
    )
    picture = Picture(tr("An egg"), partial(thumbnails.icon, "pet/egg"))
    if pet:
        portrait = partial(thumbnails.portrait, pet.species, pet.stage, pet.mood, pet.hat, pet.form)
        picture = Picture(pet.alt or tr("A pet"), portrait)
    tallies = await _tallies(ask, player.id)
    games = _games(ask, tallies or ())
    bests = sum(len(_bests(scene, tallies or ())) for scene in host.scenes.values())
    folded = max(bests, len(games)) > MOST_UNFOLDED
    row = [Button(f"profile:{player.id}", tr("Bests"))] if folded and _has_ranked(ask, tallies or ()) else []
    if any("stamps" in cog.routes for cog in host.cogs):
        icon = "" if row else "📮"  # Three buttons with icons would wrap.
        row.append(Button(f"stamps:{player.id}", tr("Stamps"), icon))
    if tallies is None:
        scores = [f"-# {_ELSEWHERE}"]
    else:
        scorers = (cog.profile_scores for cog in host.cogs if cog.profile_scores)
        more = [await optional("A line of the profile", tell(ask, player.id)) or "" for tell in scorers]
        where = tr("In this server") if ask.guild_id else tr("Everywhere")
        record = lines(f"🎮 **{_record(tallies)}**", f"-# {where}")
        scores = [record, *([] if folded else games), *more]
    return Screen(Section(summary, picture), lines(*told), Divider(), *scores, [*row, links.MENU])


async def _tallies(ask: Ask, user_id: int) -> list[Tally] | None:
    """This server's results. Outside a server, all of the asker's own, and None for anybody else."""
    if not ask.guild_id and user_id != ask.player.id:
        return None
    return await results.tallies(ask.host.db, user_id, ask.guild_id or None)


def _games(ask: Ask, tallies: Sequence[Tally]) -> list[str]:
    """A block of text for each game that they have played."""
    return [
        lines(f"{scene.icon} **{scene.title}**", dotted(*_bests(scene, played)), f"-# {_record(played)}")
        for key, scene in ask.host.scenes.items()
        if (played := [tally for tally in tallies if tally.game == key])
    ]


def _has_ranked(ask: Ask, tallies: Sequence[Tally]) -> bool:
    """Whether they have a best score, or a win in a game that ranks by wins."""
    won = {tally.game for tally in tallies if tally.won}
    return any(
        _bests(scene, tallies) or (scene.rules.ranks_by == "wins" and key in won)
        for key, scene in ask.host.scenes.items()
    )


def _bests(scene: AnyScene, tallies: Sequence[Tally]) -> list[str]:
    """No-break spaces keep each score on one line with its mode."""
    modes: dict[str, str] = {}
    for variant in scene.rules.variants:
        board, mode = boards.of_variant(scene.rules, variant), tr_as(language.CHOICE, variant)
        modes |= {board: mode, boards.of_teams(board): tr("{game}: together", game=mode)}
    best = {tally.board: tally.best for tally in tallies}
    return [
        f"**{score}** ({mode})".replace(" ", "\N{NO-BREAK SPACE}")
        for board, mode in modes.items()
        if (score := best.get(board, 0)) > 0
    ]


def _record(tallies: Sequence[Tally]) -> str:
    played, won = sum(tally.played for tally in tallies), sum(tally.won for tally in tallies)
    return f"{tr_n('{n} played', '{n} played', played)}, {tr_n('{n} won', '{n} won', won)}"


COG = Cog(commands=[profile], routes={"profile": _press}, order=40)
