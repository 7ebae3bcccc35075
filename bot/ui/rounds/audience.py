"""Shows what timers and restarts do to a round."""

from collections.abc import Mapping

from bot.engine.round import Phase
from bot.engine.runner import Broken, Change
from bot.ui.rounds import screens
from bot.ui.scene import AnyScene
from bot.ui.writer import Writer


class MessageAudience:
    def __init__(self, scenes: Mapping[str, AnyScene], writer: Writer) -> None:
        self._scenes, self._writer = scenes, writer

    def changed(self, change: Change, anew: bool) -> None:
        before, after = change
        scene = self._scenes[after.game]
        stepped = after.step != before.step
        moved = stepped and scene.rules.visible(after.state) != scene.rules.visible(before.state)
        changed = moved or (after.phase, after.players) != (before.phase, before.players)
        if (anew or changed or _clock_moved(scene, change)) and (tokens := after.live_tokens()):
            # A message that a command made is known by that command's id, until its first press.
            message = after.message_id or (after.id, *after.presses)[-1]
            screen = screens.screen_of(scene, after, moving=moved)
            self._writer.edit(message, screen, *tokens)

    def broke(self, broken: Broken) -> None:
        stored = broken.stored
        screen = screens.apology(self._scenes.get(stored.game), broken.reference)
        self._writer.edit(stored.message_id or stored.id, screen, stored.token)


def _clock_moved(scene: AnyScene, change: Change) -> bool:
    before, after = change
    return after.phase is Phase.PLAYING and screens.words_of(scene, before) != screens.words_of(scene, after)
