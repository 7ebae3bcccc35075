"""What every screen of a round must do: fit Discord's limits, keep its layout, and hide secrets."""

import io
from functools import partial
from itertools import zip_longest
from random import Random
from typing import get_args

import msgspec
from msgspec.structs import replace
from PIL import Image

from bot.engine.round import Phase, Round
from bot.host import mistakes
from bot.host.mistakes import Mistake
from bot.language import speaking, tr
from bot.paint.encode import STILL_BYTES
from bot.playground.limits import message_faults
from bot.playground.protocol import text_of, walk
from bot.testing import secrecy
from bot.testing.controls import MENTION
from bot.transport.payloads import Message, render
from bot.ui.rounds.screens import screen_of, words_of
from bot.ui.scene import AnyScene, Cue
from bot.ui.screen import Picture


class Frames:
    """Checks the screens of one round, in order."""

    def __init__(self, scene: AnyScene) -> None:
        self.scene = scene
        self._first: dict[str, object] = {}
        self._view: object = None

    def check(self, round: Round, rng: Random, *, drawn: bool) -> None:
        """Pictures are slow, so a screen that is not `drawn` has a blank in their place."""
        with speaking(round.delivery.language):
            self._check(round, rng, drawn)

    def _check(self, round: Round, rng: Random, drawn: bool) -> None:
        rules, message = self.scene.rules, self.sent(round, drawn=drawn)
        text = text_of("", message.payload["components"])
        if str(round.seed) in msgspec.json.encode(message.payload).decode():
            raise Mistake("A screen shows the round's seed, from which every secret follows.")
        if MENTION in text:
            raise Mistake("A screen shows typed words unescaped. Use `Table.said`.")
        # A game that has no catalogue says it in English.
        has_score = any(f"**{word}" in text for word in ("Score ", tr("Score {score}").partition("{")[0]))
        if not rules.scored and has_score:
            raise Mistake("It shows **Score**, though its rules say scored = False.")
        if round.phase not in (Phase.PLAYING, Phase.ENDING):
            return
        if rules.scored and not has_score:
            raise Mistake("Its status must show **Score N**, unless its rules say scored = False.")
        self._check_layout(round, message)
        self._check_cue(rules.visible(round.state))
        for content in message.files.values() if drawn else ():
            self._hold("the picture's size", Image.open(io.BytesIO(content)).size)
            if len(content) > STILL_BYTES:
                raise Mistake(f"Its picture takes {len(content):,} bytes, and the most is {STILL_BYTES:,}.")
        if not rules.hides_nothing:
            alone = len(round.people) == 1  # The message is then drawn from their own view.
            state = rules.redeal_for(round.state, 0, rng) if alone else rules.redeal(round.state, rng)
            twin = self.sent(replace(round, state=state), drawn=drawn)
            if twin != message:
                raise Mistake(f"A screen gives a secret away: after redeal, {_difference(message, twin)}.")
            seats = [seat for seat in range(len(round.people)) if seat not in round.left]
            if round.phase is Phase.PLAYING and seats:
                secrecy.check(self.scene, round, rng.choice(seats), rng)

    def sent(self, round: Round, *, drawn: bool) -> Message:
        screen = screen_of(self.scene, round, moving=drawn and round.step % 4 == 0)
        # The host would hide a picture's error behind its description, so they are drawn here.
        with speaking(screen.language):
            screen.parts = [
                _ready(part, drawn) if isinstance(part, Picture) else part for part in screen.parts
            ]
        message = render(screen)
        if faults := message_faults(message.payload):
            raise Mistake(f"Discord would not take a screen of it: {'; '.join(faults)}.")
        return message

    def _check_layout(self, round: Round, message: Message) -> None:
        rules = self.scene.rules
        rows = [[button.id for button in row] for row in self.scene.controls(rules.visible(round.state))]
        if rows != self._first.get("the buttons' ids"):
            for row in rows:
                for move in row:
                    mistakes.check_move(rules.key, move)
        self._hold("the buttons' ids", rows)
        if rules.at_the_table:  # Its players read before they press, and typed words wrap anyway.
            return
        for name, words in zip(("status", "caption"), words_of(self.scene, round), strict=True):
            self._hold(f"the number of lines in the {name}", len(words.splitlines()))
        texts = [node["content"] for node in walk(message.payload["components"]) if "content" in node]
        self._hold("the number of lines in each text", [text.count("\n") + 1 for text in texts])

    def _check_cue(self, view: object) -> None:
        before, self._view = self._view, view
        if before is not None and (cue := self.scene.cue(before, view)) not in (None, *get_args(Cue)):
            raise Mistake(f"Its cue is {cue!r}. It must be None or one of {get_args(Cue)}.")

    def _hold(self, what: str, value: object) -> None:
        if (first := self._first.setdefault(what, value)) != value:
            raise Mistake(f"It changes {what} during play, from {first} to {value}. Buttons must hold still.")


def _ready(picture: Picture, drawn: bool) -> Picture:
    if not picture.alt:
        raise Mistake("Its describe is empty, so its picture has no alt text.")
    return Picture(picture.alt, partial(bytes, picture.draw() if drawn else b"-"))


def _difference(one: Message, other: Message) -> str:
    for before, after in zip_longest(_readable(one), _readable(other), fillvalue=""):
        if before != after:
            return f"{before!r} becomes {after!r}"
    return "a button or a list differs" if one.files == other.files else "the picture differs"


def _readable(message: Message) -> list[str]:
    """Each line of text, alt text and button's face."""
    found: list[str] = []
    for node in walk(message.payload["components"]):
        found += node.get("content", "").splitlines()
        found += [item["description"] for item in node.get("items", ())]
        found += [node.get("emoji", {}).get("name", "") + node.get("label", "")]
    return found
