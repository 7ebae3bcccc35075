"""Shows what timers and restarts do to a round."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.engine import phases, tempo
from bot.engine.round import Phase, Round
from bot.engine.round_store import language_of
from bot.engine.runner import Broken, Change
from bot.language import speaking
from bot.transport.hands import Hands
from bot.transport.writer import Writer
from bot.ui.extras import Extras
from bot.ui.rounds import figures, screens
from bot.ui.scene import AnyScene
from bot.ui.screen import Screen


class MessageAudience:
    def __init__(self, scenes: Mapping[str, AnyScene], writer: Writer, extras: Extras, hands: Hands) -> None:
        self._scenes, self._writer, self._extras, self._hands = scenes, writer, extras, hands

    def changed(self, change: Change, anew: bool) -> None:
        before, after = change
        scene = self._scenes[after.game]
        self._hands.show(scene, after)
        if _message_of(after) != _message_of(before) and after.delivery.token != before.delivery.token:
            self.left(change)
        stepped = after.step != before.step
        moved = stepped and _view_of(scene, after) != _view_of(scene, before)
        changed = moved or _frame_of(after) != _frame_of(before)
        if anew or changed or _clock_moved(scene, change):
            self._show(after, screens.screen_of(scene, after, moving=moved, extras=self._extras))

    def left(self, change: Change) -> None:
        before, after = change
        self._show(replace(before, saved_at=after.saved_at), screens.moved(self._scenes[after.game], before))

    def broke(self, broken: Broken) -> None:
        stored = broken.stored
        with speaking(language_of(stored.body)):
            screen = screens.apology(self._scenes.get(stored.game), broken.reference)
        if stored.token:
            self._writer.edit(stored.message_id or stored.id, screen, stored.token)

    def can_see(self, round: Round) -> bool:
        return self._writer.can_write(_message_of(round))

    def _show(self, round: Round, screen: Screen) -> None:
        if tokens := round.delivery.live_tokens(round.saved_at):
            self._writer.edit(_message_of(round), screen, *tokens, issued=tokens)
        elif round.by_post and round.by_post.can_post and round.delivery.message_id:
            self._writer.edit_as_bot(round.delivery.channel_id, round.delivery.message_id, screen)


def switchable_round(screen: Screen) -> int | None:
    """The round whose display this screen has a button to switch, if any."""
    ids = (button.id.split(":") for part in screen.parts if isinstance(part, list) for button in part)
    return next((int(parts[2]) for parts in ids if parts[0] == "round" and parts[3:] == ["display"]), None)


def _view_of(scene: AnyScene, round: Round) -> object:
    return None if round.state is None else figures.seen_by_all(scene.rules, round, round.state)


def _frame_of(round: Round) -> object:
    return round.phase, round.players, round.invited, round.delivery.display, tempo.ends_at(round)


def _message_of(round: Round) -> int:
    """The writer's key: the message's id, or until that is known, that of the interaction that made it."""
    return round.delivery.message_id or (round.id, *round.delivery.presses)[-1]


def _clock_moved(scene: AnyScene, change: Change) -> bool:
    before, after = change
    if after.phase is not Phase.PLAYING or phases.is_held(scene.rules, after):  # It would delay the result.
        return False
    return screens.words_of(scene, before) != screens.words_of(scene, after)
