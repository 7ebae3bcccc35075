"""What the buttons of a round do."""

import dataclasses
from functools import partial

from msgspec.structs import replace

from bot.economy import chores
from bot.engine import lobbies, phases
from bot.engine.contract import Refused
from bot.engine.presses import Action, Moved
from bot.engine.rivals import ask_to_leave, fewest_people
from bot.engine.round import Ended, Phase, Round
from bot.engine.round_store import Gone
from bot.engine.runner import Broken
from bot.host.by_post import games, invitations
from bot.host.cog import Ask, Handler, Host
from bot.host.rounds import hands, moves, next_round
from bot.host.rounds.open_deals import would_spoil
from bot.host.rounds.opening import (
    first_options,
    in_new_message,
    is_old,
    offering_a_game,
    play,
    scene_of,
    screen_for,
    switch_game,
    with_figure,
)
from bot.language import speaking, tr
from bot.store import players
from bot.ui import limits
from bot.ui.rounds import figures, parts, replay, result, screens, spoilers
from bot.ui.rounds.rivals import skills_of
from bot.ui.scene import OWN_SCREEN, AnyScene
from bot.ui.screen import Answer, Button, Reply, Screen, Style, Update, note
from bot.ui.text import lines

REPLAYS_WAITING = 8
FRAMES_WAITING = 2
"""An animation costs several stills, so it is skipped when this many frames are waiting."""
TO_SEE = 500
"""Milliseconds for a frame to reach a player, and their press to come back."""


def quick_moves(host: Host) -> list[str]:
    """Patterns of the ids of moves that are meant to be tapped again and again."""
    return [f"round:{key}:*:move:*" for key, scene in host.scenes.items() if not scene.rules.at_the_table]


async def _private_menu(ask: Ask) -> Answer:
    return await ask.host.route(replace(ask, on_private_message=True), "menu")


def _saw_result(round: Round, ask: Ask) -> bool:
    """Whether the presser had seen the result. Just after a timer showed it, they saw the last frame."""
    by_timer = round.saved_at >= round.stopped_at + phases.CURTAIN
    shown_at = round.saved_at + TO_SEE * by_timer
    return round.phase is Phase.OVER and not round.delivery.successor and ask.at >= shown_at


async def _how_to_play(ask: Ask, game: str) -> Answer:
    scene = scene_of(ask, game)
    return Reply(screens.aside(scene, screens.how_to_play(scene)), private=True)


async def _round(
    ask: Ask, game: str, round_id: str, control: str, move: str = "", question: str = ""
) -> Answer:
    scene = scene_of(ask, game)
    try:
        return await _Controls(ask, scene, int(round_id)).press(control, move, question)
    except Moved as moved:
        return Update(screens.moved(scene, moved.round))
    except phases.NotPlaying as refusal:
        return note(str(refusal), screens.play_button(scene, tr("Start my own")))
    except lobbies.TooFew as refusal:
        seated = len((await ask.host.runner.get(int(round_id))).people)
        if seated >= fewest_people(scene.rules):  # A rival can take the seat.
            raise
        return await offering_a_game(ask, str(refusal), seated)
    except Gone:
        if control in ("replay", "more", "recipe"):
            days = chores.ROUND_DAYS
            return note(tr("Rounds and replays are kept for {days} days, and this one has gone.", days=days))
        if control == "exit":  # It may be a shared result.
            return await _private_menu(ask)
        with speaking(ask.message_language):
            return Update(screens.closed(scene, tr("That round is over. Fancy another?")))
    except Broken as broken:
        with speaking(ask.message_language):
            return Update(screens.apology(scene, broken.reference))


class _Controls:
    """One press on one round."""

    def __init__(self, ask: Ask, scene: AnyScene, round_id: int) -> None:
        self.ask, self.scene, self.round_id, self.runner = ask, scene, round_id, ask.host.runner

    async def press(self, control: str, move: str = "", question: str = "") -> Answer:
        ask, scene = self.ask, self.scene
        match control:
            case "move" | "own" if move in scene.rules.typed_moves and not question:
                return await moves.open_form(ask, scene, self.round_id, move, control)
            case "move" if move == OWN_SCREEN:
                round = await self.runner.get(self.round_id)
                return await (self._show(round) if round.decided else hands.open_hand(ask, scene, round))
            case "move":
                return await self._move(moves.action_for(ask, scene, move, question))
            case "own":
                return await hands.press(
                    ask, scene, self.round_id, moves.action_for(ask, scene, move, question)
                )
            case "exit" | "hand" if "exit" in (control, move) and (ask_first := await self._ask_to_resign()):
                return ask_first
            case "hand":
                return await hands.press(ask, scene, self.round_id, hands.ACTIONS[move])
            case "start" | "resume":
                return await self._set_going(lobbies.start if control == "start" else phases.resume)
            case "join":
                return await self._join()
            case "instead":
                return await self._show(await switch_game(ask, self.round_id, scene_of(ask, move)))
            case "variant":
                return await self._act(partial(lobbies.choose, options=self.scene.rules.variants[ask.value]))
            case "rival":
                return await self._act(partial(lobbies.seat_rivals, skills=skills_of(ask.values)))
            case "sound":
                round = await self.runner.get(self.round_id)
                return await self._show(round) if ask.host.sound.press(round, ask) else None
            case "display":
                return await self._switch_display()
            case "again" | "next" | "another":
                return await self._next_round(control)
            case "here":
                return await self._act(games.claim_message)
            case "replay":
                return await self._replay()
            case "more" | "recipe":
                return await self._tell(control)
            case "quit":
                return await self._act(phases.leave)
            case "exit":
                return await self._exit()
        raise Refused(tr("That button belongs to something that isn't here any more."))

    async def _act(self, action: Action) -> Answer:
        return await self._show((await self.runner.press(self.round_id, self.ask, action)).after)

    async def _move(self, action: Action) -> Answer:
        before, after = await self.runner.press(self.round_id, self.ask, action)
        if after is before and after.phase in (Phase.PLAYING, Phase.ENDING):
            return None
        unhurried = self.ask.host.drawings_waiting(slow=False) < FRAMES_WAITING
        return await self._show(after, moving=unhurried and after.step != before.step)

    async def _set_going(self, action: Action) -> Answer:
        if not is_old(self.ask):
            return await self._act(action)
        is_private = (await self.runner.get(self.round_id)).private
        if not is_private and await self.ask.host.quiet.claim(
            self.ask.cause
        ):  # The others must still see it.
            return await self._act(action)
        round = (await self.runner.press(self.round_id, replace(self.ask, token=""), action)).after
        return in_new_message(self.ask, round) if round.phase is Phase.PLAYING else await self._show(round)

    async def _join(self) -> Answer:
        """Once the round has begun, the same id is the help button's."""
        round = await self.runner.get(self.round_id)
        if round.phase in (Phase.LOBBY, Phase.CLOSED):
            if round.by_post and round.seat_of(self.ask.player.id) is None:
                await games.check_room(self.ask)
            press = await with_figure(self.ask, self.scene)
            before, after = await self.runner.press(self.round_id, press, lobbies.join)
            await invitations.note_acceptance(press, before)
            return await self._show(after)
        if round.seat_of(self.ask.player.id) is not None:
            return await _how_to_play(self.ask, round.game)
        late = f"{tr('This round has begun without you.')} {self.scene.tagline}"
        own = screens.play_button(self.scene, tr("Start my own"))
        return note(late, own, Button(f"how:{round.game}", tr("How to play")))

    async def _switch_display(self) -> Answer:
        round = await self.runner.get(self.round_id)
        phases.seat_for(round, self.ask)
        if round.state is not None and not limits.fits_a_phone(
            self.scene.emoji(self.scene.rules.visible(round.state))
        ):
            raise Refused(tr("This board is too wide for emoji on a phone, so it stays a picture."))
        other = "emoji" if parts.display_of(self.scene, round) == "picture" else "picture"
        await players.set_display(self.ask.host.db, self.ask.player.id, other)
        return await self._act(partial(phases.show_as, display=other))

    async def _next_round(self, control: str) -> Answer:
        ask, round = self.ask, await self.runner.get(self.round_id)
        # Somebody else was quicker, or this is the next round's own Join or ❔, which have this id.
        if following := await next_round.opened_already(ask, round):
            return await _Controls(ask, ask.host.scenes[following.game], following.id).press("join")
        if control == "another":
            scene = scene_of(ask, ask.value)
            return await next_round.open_next(ask, round, scene, first_options(scene))
        higher = result.next_level(self.scene, round) if control == "next" else None
        return await next_round.open_next(ask, round, self.scene, round.options if higher is None else higher)

    async def _tell(self, control: str) -> Answer:
        """Shows the details and the epilogue, or the recipe, in private. Anybody may read it."""
        round = self.runner.masked(await self.runner.get(self.round_id))
        if await would_spoil(self.ask.host, round):  # An earlier release offered the button.
            raise Refused(str(spoilers.NOTE))
        if not round.decided:
            return None
        scene, view = self.scene, figures.view_of(self.scene, round, round.state)
        if control == "recipe":  # It is to be copied, so it stays in Unicode.
            recipe = scene.recipe(view)
            return Reply(Screen(recipe, colour=scene.colour), private=True) if recipe else None
        story = scene.story(view, parts.table_of(parts.with_text_as_typed(scene, round)))
        told = lines(result.details(scene, round, self.ask.host.extras), result.rest_of(story, scene, round))
        return Reply(screens.aside(scene, told), private=True) if told else None

    async def _replay(self) -> Answer:
        """Anybody may watch: the message shows the result already."""
        round = self.runner.masked(await self.runner.get(self.round_id))
        if self.ask.host.drawings_waiting(slow=True) >= REPLAYS_WAITING:
            raise Refused(tr("I'm drawing a lot of replays just now. Please try again in a few seconds."))
        if not round.decided:
            return None
        without_end = await would_spoil(self.ask.host, round)
        return Reply(replay.screen(self.scene, round, without_end=without_end), private=True)

    async def _ask_to_resign(self) -> Answer:
        """Asks for confirmation, so that an accidental tap cannot lose a game by post."""
        round = await self.runner.get(self.round_id) if self.scene.rules.by_post else None
        if not (round and round.by_post and round.phase is Phase.PLAYING):
            return None
        phases.seat_for(round, self.ask)
        resign = Button(parts.control_id(round, "hand:resign"), tr("Give up"), style=Style.RED)
        return Reply(
            Screen(tr("Give up this game? To come back to it later, just leave it open."), [resign]),
            private=True,
        )

    async def _exit(self) -> Answer:
        """Leaves a round that is under way. From any other, it goes to the menu."""
        before, after = await self.runner.press(self.round_id, self.ask, ask_to_leave)
        if before.phase is Phase.OVER and len(before.people) > 1:  # The result stays, for the others.
            return await _private_menu(self.ask)
        if after.note == Ended.DECLINED:
            return await self._show(after)
        if after.phase is Phase.CLOSED and after.delivery.follows:
            return await self._show(await self.runner.cancel_rematch(after.delivery.follows))
        if after.phase is Phase.CLOSED or _saw_result(before, self.ask) or self._left_with_nothing(after):
            self.ask.host.sound.end(self.round_id)
            return await self.ask.host.route(self.ask, "menu:here")
        shown = await self._show(after)
        if not after.decided and phases.is_out(self.scene.rules, before, before.seat_of(self.ask.player.id)):
            # Their leaving changes nothing visible, so they get the menu.
            menu = await _private_menu(self.ask)
            if isinstance(menu, Reply) and isinstance(shown, Update):
                return dataclasses.replace(menu, after=shown)  # So that this press's token edits the round.
        return shown

    def _left_with_nothing(self, round: Round) -> bool:
        """Whether a solo result would have nothing to tell. That of a one-try round is always shown."""
        if len(round.players) > 1 or not round.left or round.one_try or round.delivery.successor:
            return False
        outcome, [award] = self.scene.rules.outcome(round.state), round.awards
        assert outcome
        return not (outcome.finishes[0].score > 0 or outcome.finishes[0].won or award.hearts or award.remarks)

    async def _show(self, round: Round, *, moving: bool = False) -> Answer:
        while round.delivery.successor and not round.by_post:  # By post, a rematch has its own message.
            round = await self.runner.get(round.delivery.successor)
        try:
            self.ask.host.hands.show(self.ask.host.scenes[round.game], self.runner.masked(round))
            return Update(screen_for(self.ask, round, moving))
        except Exception as error:
            raise await self.runner.abandon(round.id, error) from error


ROUTES: dict[str, Handler] = {"round": _round, "play": play, "how": _how_to_play}
