"""A person's games by post in `/arcade`, and reposting one whose message is lost."""

from msgspec.structs import replace

from bot.engine import tempo
from bot.engine.contract import AnyRules, Refused
from bot.engine.round import Phase, Round
from bot.host import cards, pings
from bot.host.by_post import games
from bot.host.by_post.letters import link_to
from bot.host.cog import Ask
from bot.language import tr, tr_n
from bot.ui.rounds.rivals import name_of
from bot.ui.rounds.screens import screen_of
from bot.ui.screen import Answer, Button, Part, Reply, Screen, Section, Style
from bot.ui.text import dotted, lines, relative


async def waiting(ask: Ask) -> Section | None:
    """The menu's section. Others can read the menu, so it covers only the games that are played here."""
    here = [r for r in await games.of_person(ask.host, ask.player.id) if _is_here(ask, r) or ask.in_bot_dm]
    mine = [round for round in here if _waits_for(ask, round)]
    listing = Button("by-post:list", tr("See"), style=Style.BLUE if mine else Style.GREY)
    if not mine:
        count = tr_n("{n} game waits for a friend", "{n} games wait for friends", len(here))
        return Section(lines(f"**📬 {tr('By post')}**", f"-# {count}"), listing) if here else None
    first = mine[0]
    title = tr("An invitation") if first.phase is Phase.LOBBY else tr("Your turn")
    icons = "".join(ask.host.scenes[round.game].icon for round in mine[:3])
    about = tr_n("{n} game", "{n} games", len(mine)) if mine[1:] else _company(ask, first)
    is_only = len(here) == 1 and first.delivery.channel_id == ask.channel_id
    return Section(
        lines(f"**📬 {title}** {icons}", f"-# {about}"), _show_button(ask, first) if is_only else listing
    )


async def listing(ask: Ask) -> Answer:
    found = sorted(await games.of_person(ask.host, ask.player.id), key=lambda r: not _waits_for(ask, r))
    seated = [round for round in found if not games.is_invited(round, ask.player.id)]
    invitations = [round for round in found if round not in seated][: games.MOST + 1 - len(seated)]
    shown = [_entry(ask, round) for round in found if round in seated or round in invitations]
    switch = await pings.button(ask.host.db, ask.player.id)
    nothing = "" if shown else tr("You have no game by post just now.")
    return Reply(Screen(lines(f"## 📬 {tr('By post')}", nothing), *shown, [switch]), private=True)


async def show(ask: Ask, round_id: str) -> Answer:
    """Posts the round anew, as when its message has been deleted or its thread locked."""
    host, own = ask.host, await games.of_person(ask.host, ask.player.id)
    round = next((each for each in own if each.id == int(round_id) and _is_here(ask, each)), None)
    if round is None:
        raise Refused(tr("That game is over, or isn't one of yours. `/arcade` shows those that are."))
    cards.check_public(ask)
    await ask.need_public()
    # The others may not see another channel, so from then on their reminders are DMs.
    can_post = ask.channel_id == round.delivery.channel_id and bool(ask.guild_id) and not ask.why_not_post()

    def settled_here(rules: AnyRules, moved: Round, now: int) -> Round:
        if moved.delivery.channel_id != ask.channel_id:  # The round has moved to yet another channel.
            return moved
        moved = tempo.with_post(moved, can_post=can_post, parent_channel_id=ask.parent_channel_id, token_at=0)
        return tempo.pressed(moved, ask)

    async def delivered(token: str, _: int) -> None:
        if not (sent := await host.message_of(token)).private:
            await host.runner.move(round, replace(ask, token=token, message_id=sent.id))
            await host.runner.unprompted(round.id, settled_here)

    return Reply(screen_of(host.scenes[round.game], round, extras=host.extras), delivered=delivered)


def _is_here(ask: Ask, round: Round) -> bool:
    return round.guild_id == ask.guild_id if round.guild_id else round.delivery.channel_id == ask.channel_id


def _waits_for(ask: Ask, round: Round) -> bool:
    seat = round.seat_of(ask.player.id)
    return seat is None or seat in tempo.awaited(ask.host.scenes[round.game].rules, round)


def _company(ask: Ask, round: Round) -> str:
    others = [name_of(player) for player in round.people if player.id != ask.player.id]
    others += [f"<@{player.id}>" for player in round.invited if player.id != ask.player.id]
    return tr("With {names}", names=", ".join(others[:2]) + "…" * bool(others[2:])) if others else ""


def _show_button(ask: Ask, round: Round) -> Button:
    if not _waits_for(ask, round):
        return Button(f"by-post:show:{round.id}", tr("See"))
    return Button(f"by-post:show:{round.id}", tr("Play"), style=Style.GREEN)


def _entry(ask: Ask, round: Round) -> Part:
    scene, is_mine = ask.host.scenes[round.game], _waits_for(ask, round)
    if round.phase is Phase.LOBBY:
        state = tr("An invitation") if is_mine else tr("Not begun")
    else:
        state = tr("Your turn") if is_mine else tr("Their turn")
    text = lines(
        f"**{scene.icon} {scene.title}**",
        f"-# {dotted(_company(ask, round), state, relative(tempo.ends_at(round)))}",
        "" if round.delivery.channel_id == ask.channel_id else f"-# {link_to(round)}",
    )
    return Section(text, _show_button(ask, round)) if _is_here(ask, round) else text
