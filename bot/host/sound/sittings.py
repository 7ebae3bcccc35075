"""Turns sound on for a sitting, follows it from round to round, and leaves when it ends.

A bot can be in one voice channel of a server, so a server has one sitting with sound at most. None is stored:
a restart ends them all.
"""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from cachetools import TTLCache

from bot.engine import phases
from bot.engine.clock import MINUTE
from bot.engine.contract import Refused
from bot.engine.delivery import TOKEN_LIFE
from bot.engine.faults import report
from bot.engine.round import Phase, Press, Round
from bot.engine.runner import Audience, Runner
from bot.engine.scheduler import Scheduler
from bot.engine.tasks import Tasks
from bot.host.sound import problems
from bot.host.sound.cues import cue_for
from bot.host.sound.start_screens import StartScreens
from bot.language import current, speaking, tr
from bot.transport import payloads
from bot.transport.api import ApiError, DiscordApi
from bot.transport.soundboard import MUTED, Soundboard
from bot.transport.voice import Cause, NoSound, Voice, require_channel
from bot.ui.scene import AnyScene
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

JOB = "sound"
RESULT_IDLE = 5 * MINUTE
JOINS_A_MINUTE = 6
"""For each server. All the servers of a shard share the gateway's 120 sends a minute."""


@dataclass(eq=False)
class _Sitting:
    round: Round
    """Its latest round, as last saved."""
    channel_id: int
    soundboard: Soundboard
    press: Press
    """The press that turned sound on, whose token can take a private follow-up."""
    language: str
    joining: asyncio.Task[None] | None = None
    is_on: bool = False
    is_muted: bool = False
    told_muted: bool = False

    @property
    def mention(self) -> str:
        return f"<#{self.channel_id}>" if self.channel_id > 0 else tr("your voice channel")

    @property
    def ends_at(self) -> int:
        if self.round.phase in (Phase.OVER, Phase.CLOSED):
            return self.round.saved_at + RESULT_IDLE
        return self.round.touched_at + phases.IDLE + MINUTE  # Most rounds close by themselves before this.

    def goes_on_with(self, other: Round) -> bool:
        """Whether `other` is the sitting's next round, or the finished one after a cancelled rematch."""
        own = self.round
        if own.phase is Phase.CLOSED:
            return other.id == own.delivery.follows
        same_message = other.delivery.message_id == own.delivery.message_id != 0
        return other.id > own.id and own.decided and (same_message or other.delivery.follows == own.id)


class Sound:
    def __init__(
        self,
        api: DiscordApi,
        tasks: Tasks,
        scheduler: Scheduler,
        runner: Runner,
        audience: Audience,
        scenes: Mapping[str, AnyScene],
    ) -> None:
        self._api, self._tasks, self._scheduler, self._scenes = api, tasks, scheduler, scenes
        self._clock, self._voice = api.gate.clock, Voice(api, tasks)
        self._screens = StartScreens(self._voice, runner, audience, self._clock, scheduler)
        self._sittings: dict[int, _Sitting] = {}
        """By server."""
        self._joins: TTLCache[int, int] = TTLCache(1000, MINUTE, self._clock.now)
        self._voice.on_member, self._voice.on_own = self._on_member, self._on_own_state
        runner.on_saved, runner.on_broken = self._on_saved, self.end
        scheduler.add(JOB, self._end_idle)

    def is_on(self, lobby: Round) -> bool | None:
        """The state of a start screen's button, or None if it has no button. It makes no request."""
        if (sitting := self._sitting_of(lobby)) and sitting.is_on:
            return True
        in_voice = not lobby.private and self._voice.channel_of(lobby.guild_id, lobby.players[0].id)
        return False if in_voice else None

    def press(self, round: Round, press: Press) -> bool:
        """Returns whether the screen has changed. Joining goes on in the background, and then redraws it."""
        seat = phases.seat_for(round, press)
        if sitting := self._sitting_of(round):
            if sitting.is_on:
                self._end(sitting)
            return sitting.is_on
        if round.decided or round.phase is Phase.CLOSED or round.private:
            return False
        if seat != round.opener:
            raise Refused(tr("Only the host can choose."))
        guild_id = round.guild_id
        try:
            require_channel(channel_id := self._voice.channel_of(guild_id, press.player.id))
        except NoSound as problem:
            raise Refused(problems.words_for(problem, tr("your voice channel"))) from None
        holder = self._sittings.get(guild_id)
        if holder and not (holder.round.decided and holder.round.seat_of(press.player.id) is not None):
            raise Refused(tr("No sound: another round has it, in {channel}.", channel=holder.mention))
        if (joins := self._joins.get(guild_id, 0)) >= JOINS_A_MINUTE:
            raise Refused(tr("Sound has been switched a lot just now. Please try again in a minute."))
        self._joins[guild_id] = joins + 1
        if holder:  # Its player has left the result for a new start screen.
            self._end(holder)
        sitting = _Sitting(round, channel_id or 0, Soundboard(self._api), press, current())
        self._sittings[guild_id], sitting.joining = sitting, self._tasks.spawn(self._join(sitting))
        return False

    def end(self, round_id: int) -> None:
        """Ends the sitting whose latest round this is, if it has sound."""
        for sitting in [each for each in self._sittings.values() if each.round.id == round_id]:
            self._end(sitting)

    def hand_over(self, round_id: int, lobby: Round) -> None:
        """Moves the sound to a lobby that has replaced another."""
        sitting = self._sittings.get(lobby.guild_id)
        if sitting and sitting.round.id == round_id != lobby.id:
            sitting.round = lobby

    def stop(self) -> None:
        for sitting in list(self._sittings.values()):
            self._end(sitting)

    def _sitting_of(self, round: Round) -> _Sitting | None:
        sitting = self._sittings.get(round.guild_id)
        return sitting if sitting and sitting.round.id == round.id else None

    async def _join(self, sitting: _Sitting) -> None:
        guild_id = sitting.round.guild_id
        try:
            sitting.channel_id = await self._voice.look_up(guild_id, sitting.press.player.id)
            await asyncio.gather(self._voice.check(guild_id, sitting.channel_id), sitting.soundboard.load())
            await self._voice.join(guild_id, sitting.channel_id)
        except (NoSound, ApiError) as error:
            sitting.joining = None
            self._end(sitting, error if isinstance(error, NoSound) else NoSound(Cause.REFUSED))
            return
        sitting.joining, sitting.is_on = None, True
        self._on_own_state(guild_id)
        await self._screens.redraw(sitting.round.id)

    def _on_saved(self, round: Round) -> None:
        """Runs in every commit, so with sound off it must cost next to nothing."""
        if round.phase is Phase.LOBBY and round.guild_id and not round.private:
            self._screens.note(round)
        if not (sitting := self._sittings.get(round.guild_id)):
            return
        before = sitting.round
        is_same = round.id == before.id
        if not (round.revision > before.revision if is_same else sitting.goes_on_with(round)):
            return
        sitting.round = round
        if _is_deserted(round):
            self._end(sitting)
            return
        self._scheduler.wake(JOB, sitting.ends_at)
        if round.people != before.people:
            self._tasks.spawn(self._end_if_alone(sitting))
        if is_same and sitting.is_on and not sitting.is_muted:
            self._tasks.spawn(self._play(sitting, before, round))

    async def _play(self, sitting: _Sitting, before: Round, after: Round) -> None:
        try:
            if cue := cue_for(self._scenes[after.game], before, after):
                await sitting.soundboard.play(sitting.channel_id, cue, after.saved_at)
        except ApiError as error:
            if error.code == MUTED:
                self._set_muted(sitting, True)
            else:
                await self._give_up(sitting, error)
        except Exception as error:
            report(f"A cue of {after.game} failed", error)
            self._end(sitting)

    async def _give_up(self, sitting: _Sitting, refusal: ApiError) -> None:
        log.info("Discord refused a sound in channel %d: %s", sitting.channel_id, refusal)
        sitting.is_muted, problem = True, NoSound(Cause.REFUSED)
        try:
            await self._voice.check(sitting.round.guild_id, sitting.channel_id)
        except NoSound as found:
            problem = found if found.missing else problem
        self._end(sitting, problem)

    def _on_own_state(self, guild_id: int) -> None:
        if (sitting := self._sittings.get(guild_id)) and sitting.is_on:
            state = self._voice.own_state(guild_id)
            if state.channel_id == sitting.channel_id:
                self._set_muted(sitting, state.muted)
            else:
                self._end(sitting, NoSound(Cause.REMOVED))

    def _set_muted(self, sitting: _Sitting, muted: bool) -> None:
        """The bot stays, since a moderator can unmute it only while it is in the channel."""
        sitting.is_muted = muted
        if muted and not sitting.told_muted:
            sitting.told_muted = True
            self._tasks.spawn(self._tell(sitting, NoSound(Cause.MUTED)))

    def _on_member(self, guild_id: int, user_id: int) -> None:
        self._screens.on_member(guild_id, user_id)
        if (sitting := self._sittings.get(guild_id)) and sitting.round.seat_of(user_id) is not None:
            self._tasks.spawn(self._end_if_alone(sitting))

    async def _end_if_alone(self, sitting: _Sitting) -> None:
        round = sitting.round
        with suppress(ApiError):
            for player in round.people:
                if player.id and await self._voice.look_up(round.guild_id, player.id) == sitting.channel_id:
                    return
            self._end(sitting)
            await self._screens.redraw(sitting.round.id)

    async def _end_idle(self) -> int | None:
        for sitting in [each for each in self._sittings.values() if each.ends_at <= self._clock.now()]:
            self._end(sitting)
        return min((sitting.ends_at for sitting in self._sittings.values()), default=None)

    def _end(self, sitting: _Sitting, problem: NoSound | None = None) -> None:
        guild_id = sitting.round.guild_id
        if self._sittings.get(guild_id) is not sitting:
            return
        del self._sittings[guild_id]
        if sitting.joining:
            sitting.joining.cancel()
        self._voice.leave(guild_id)
        if problem:
            self._tasks.spawn(self._tell(sitting, problem))
            if sitting.is_on:
                self._tasks.spawn(self._screens.redraw(sitting.round.id))

    async def _tell(self, sitting: _Sitting, problem: NoSound) -> None:
        """Tells whoever turned sound on. Once their token has expired, it tells a recent player."""
        now, delivery = self._clock.now(), sitting.round.delivery
        if now - sitting.press.at < TOKEN_LIFE:
            token, language = sitting.press.token, sitting.language
        elif tokens := list(delivery.live_tokens(now)):
            token, language = tokens[-1], delivery.language  # The newest may not be answered yet.
        else:
            return
        with speaking(language):
            message = payloads.render(Screen(problems.words_for(problem, sitting.mention)))
        try:
            await self._api.tell(token, message)
        except ApiError as error:
            log.log(error.level, "An answer did not reach Discord: %s", error)


def _is_deserted(round: Round) -> bool:
    """Whether no round can follow it. A rematch that is closed with Exit goes back to the last result."""
    if round.phase is Phase.CLOSED:
        return bool(round.note) or not round.delivery.follows
    return round.decided and (bool(round.note) or 1 < len(round.people) <= len(round.left))
