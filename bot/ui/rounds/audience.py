"""Shows what timers and restarts do to a round."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.engine.round import Phase, Round
from bot.engine.runner import Broken, Change
from bot.ui.rounds import screens
from bot.ui.rounds.extras import Extras
from bot.ui.scene import AnyScene
from bot.ui.writer import Writer


class MessageAudience:
    def __init__(self, scenes: Mapping[str, AnyScene], writer: Writer, extras: Extras) -> None:
        self._scenes, self._writer, self._extras = scenes, writer, extras

    def changed(self, change: Change, anew: bool) -> None:
        before, after = change
        scene = self._scenes[after.game]
        if _message_of(after) != _message_of(before) and (
            old := replace(before, saved_at=after.saved_at).live_tokens()
        ):
            self._writer.edit(_message_of(before), screens.moved(scene), *old)
        stepped = after.step != before.step
        moved = stepped and scene.rules.visible(after.state) != scene.rules.visible(before.state)
        changed = moved or (after.phase, after.players) != (before.phase, before.players)
        if (anew or changed or _clock_moved(scene, change)) and (tokens := after.live_tokens()):
            self._writer.edit(
                _message_of(after),
                screens.screen_of(scene, after, moving=moved, extras=self._extras),
                *tokens,
            )

    def broke(self, broken: Broken) -> None:
        stored = broken.stored
        screen = screens.apology(self._scenes.get(stored.game), broken.reference)
        self._writer.edit(stored.message_id or stored.id, screen, stored.token)


def _message_of(round: Round) -> int:
    """A new message is known by the id of the command or press that made it, until its own first press."""
    return round.message_id or (round.id, *round.presses)[-1]


def _clock_moved(scene: AnyScene, change: Change) -> bool:
    before, after = change
    return after.phase is Phase.PLAYING and screens.words_of(scene, before) != screens.words_of(scene, after)
