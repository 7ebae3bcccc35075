"""What the buttons of a round do."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.engine import chores, phases
from bot.engine.contract import Refused
from bot.engine.round import Phase, Round
from bot.engine.runner import Action, Broken
from bot.engine.shelf import Gone
from bot.store import players, servers
from bot.store.dailies import Deal
from bot.ui.cog import Ask, Handler
from bot.ui.rounds import replay, screens
from bot.ui.scene import AnyScene, Display
from bot.ui.screen import Answer, Reply, Screen, Update, note
from bot.ui.slash import Command, slash

MOVES = "round:*:move:*"
"""The ids of moves, which are quick buttons."""
REPLAYS_WAITING = 8
FRAMES_WAITING = 2
"""An animation costs several stills, so it gives way when this many frames are waiting."""
_PLAIN_ACTIONS: dict[str, Action] = {"join": phases.join, "start": phases.start, "resume": phases.resume}


async def open_round(
    ask: Ask,
    scene: AnyScene,
    options: Any,
    display: Display | None = None,
    *,
    in_place: bool = False,
    daily: Deal | None = None,
) -> Answer:
    """Shows a game's start screen. It is all that a game's command has to call."""
    host = ask.host
    await _check_channel(ask)
    if display:
        await players.set_display(host.db, ask.player.id, display)
    shown_as = display or await players.display(host.db, ask.player.id) or ""
    press = ask if in_place else replace(ask, message_id=0)
    round = await host.runner.open(scene.rules.key, options, press, shown_as, daily)
    screen = screens.screen_of(host.scenes[round.game], round)  # A repeated press gets its first round.
    return Update(screen) if in_place else Reply(screen, private=bool(daily))


def plain_command(scene: AnyScene) -> Command:
    """The command of a game that has no options."""

    async def play(ask: Ask) -> Answer:
        return await _play(ask, scene.rules.key)

    return slash(scene.rules.key, f"{scene.title}: {scene.tagline}"[:100])(play)


async def _check_channel(ask: Ask) -> None:
    allowed = await servers.game_channels(ask.host.db, ask.guild_id)
    if allowed and ask.channel_id not in allowed and ask.parent_channel_id not in allowed:
        raise Refused(f"This server keeps its games in {', '.join(f'<#{channel}>' for channel in allowed)}.")


async def _play(ask: Ask, game: str, owner: str = "") -> Answer:
    scene = _scene(ask, game)
    in_place = owner == str(ask.player.id) and not ask.on_private_message
    return await open_round(ask, scene, next(iter(scene.rules.variants.values())), in_place=in_place)


async def _how_to_play(ask: Ask, game: str) -> Answer:
    scene = _scene(ask, game)
    return Reply(Screen(screens.how_to_play(scene), colour=scene.colour), private=True)


async def _round(ask: Ask, game: str, round_id: str, control: str, move: str = "") -> Answer:
    scene = _scene(ask, game)
    try:
        return await _Controls(ask, scene, int(round_id)).press(control, move)
    except phases.NotPlaying as refusal:
        return note(str(refusal), screens.play_button(scene, "Start my own"))
    except Gone:
        if control == "replay":
            return note(f"Replays are kept for {chores.ROUND_DAYS} days, and this one has gone.")
        return Update(screens.closed(scene, "That round is over. Fancy another?"))
    except Broken as broken:
        return Update(screens.apology(scene, broken.reference))


def _scene(ask: Ask, game: str) -> AnyScene:
    if game not in ask.host.scenes:
        raise Refused("That game isn't in this arcade any more. `/arcade` shows the ones that are.")
    return ask.host.scenes[game]


class _Controls:
    """One press on one round."""

    def __init__(self, ask: Ask, scene: AnyScene, round_id: int) -> None:
        self.ask, self.scene, self.round_id, self.runner = ask, scene, round_id, ask.host.runner

    async def press(self, control: str, move: str) -> Answer:
        match control:
            case "move":
                return await self._move(move)
            case "variant":
                return await self._act(
                    partial(phases.choose, options=self.scene.rules.variants[self.ask.value])
                )
            case "display":
                return await self._switch_display()
            case "again" | "next":
                return await self._play_again(level_up=control == "next")
            case "replay":
                return await self._replay()
            case "exit":
                return await self._exit()
            case _:
                return await self._act(_PLAIN_ACTIONS[control])

    async def _act(self, action: Action) -> Answer:
        return await self._show((await self.runner.press(self.round_id, self.ask, action)).after)

    async def _move(self, move: str) -> Answer:
        before, after = await self.runner.press(self.round_id, self.ask, partial(phases.play, move=move))
        if after is before and after.phase in (Phase.PLAYING, Phase.ENDING):
            return None
        unhurried = self.ask.host.painter.quick.waiting < FRAMES_WAITING
        return await self._show(after, moving=unhurried and after.step != before.step)

    async def _switch_display(self) -> Answer:
        round = await self.runner.get(self.round_id)
        phases.seat_for(round, self.ask)
        other = "emoji" if screens.display_of(self.scene, round) == "picture" else "picture"
        await players.set_display(self.ask.host.db, self.ask.player.id, other)
        return await self._act(partial(phases.show_as, display=other))

    async def _play_again(self, *, level_up: bool) -> Answer:
        await _check_channel(self.ask)
        round = await self.runner.get(self.round_id)
        higher = screens.next_level(self.scene, round) if level_up else None
        options = round.options if higher is None else higher
        return await self._show(await self.runner.play_again(self.round_id, self.ask, options))

    async def _replay(self) -> Answer:
        """Anybody may watch: the message shows the result already."""
        round = await self.runner.get(self.round_id)
        if self.ask.host.painter.slow.waiting >= REPLAYS_WAITING:
            raise Refused("I'm drawing a lot of replays just now. Please try again in a few seconds.")
        return Reply(replay.screen(self.scene, round), private=True) if round.decided else None

    async def _exit(self) -> Answer:
        """Leaves a round that is on; from one that is not, goes to the menu."""
        before, after = await self.runner.press(self.round_id, self.ask, phases.leave)
        saw_result = before.phase is Phase.OVER and self.ask.at >= before.saved_at and not before.successor
        if saw_result or after.phase is Phase.CLOSED:
            return await self.ask.host.route(self.ask, "menu:here")
        return await self._show(after)

    async def _show(self, round: Round, *, moving: bool = False) -> Answer:
        while round.successor:
            round = await self.runner.get(round.successor)
        try:
            return Update(screens.screen_of(self.scene, round, moving=moving))
        except Exception as error:
            raise await self.runner.abandon(round.id, error) from error


ROUTES: dict[str, Handler] = {"round": _round, "play": _play, "how": _how_to_play}
