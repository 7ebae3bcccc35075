"""Pepita, her thought, and a card for each word. It shows no word, so a replay spoils nothing."""

from PIL import Image

from bot.kit import Canvas, backdrop, sprite, tr_later
from cogs.word.state import NONE, End, Stage, View, Word

WIDTH = 640
MOODS = {
    "thinking": tr_later("Pepita has a word on the tip of her tongue."),
    "hoping": tr_later("Pepita listens for the guess."),
    "delighted": tr_later("Pepita is delighted."),
    "puzzled": tr_later("Pepita is puzzled."),
}
_CARDS_MIDDLE, _CARDS_Y, _CARDS_ROOM, _CARD = 424, 166, 410, 48


def mood(view: View) -> str:
    word = view.word
    if view.stage is Stage.OVER:
        return "delighted" if view.score >= view.target else "puzzled"
    if word.end is not End.OPEN:
        return "delighted" if word.found else "puzzled"
    if view.alone and word.guesses:
        return "hoping" if word.guesses[-1] == NONE else "puzzled"
    return "hoping" if view.stage is Stage.GUESS and not view.alone else "thinking"


def draw(view: View) -> Image.Image:
    canvas = Canvas(backdrop("word/parlour", WIDTH))
    canvas.put(sprite(f"word/{mood(view)}", 440), 0, 0, "corner")
    if view.helped:
        canvas.put(sprite("rivals/tesla", 96), 500, 140, "foot")
        canvas.put(sprite("rivals/piggy", 96), 586, 140, "foot")
    pitch = min(_CARD + 8, _CARDS_ROOM // len(view.words))
    for at, word in enumerate(view.words):
        x = _CARDS_MIDDLE + pitch * (at - (len(view.words) - 1) / 2)
        canvas.put(sprite(f"word/card-{_face(word, at == view.at)}", min(_CARD, pitch)), x, _CARDS_Y)
    return canvas.image


def _face(word: Word, is_current: bool) -> str:
    if word.end is End.OPEN:
        return "open" if is_current else "back"
    return "found" if word.found else "lost"
