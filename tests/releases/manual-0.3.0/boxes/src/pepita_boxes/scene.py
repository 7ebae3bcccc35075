from PIL import Image

from bot.kit import Button, Canvas, Row, Scene, Style, Table, sprite, tr, tr_later
from pepita_boxes.rules import BOXES, TARGET, Boxes, State

ART = {"🎁": "pepita_boxes:art/box", "❤️": "arcade/heart", "🐱": "marujito/cat"}


def faces(view: State) -> list[str]:
    return ["🐱" if box == view.cat else "❤️" if box in view.opened else "🎁" for box in range(BOXES)]


class BoxesScene(Scene[None, State]):
    rules = Boxes()
    title, icon, colour = tr_later("Lucky Boxes"), "🎁", 0xC5B3EE
    art = "pepita_boxes:art"
    tagline = tr_later("Open as many boxes as you dare.")
    help = tr_later("Each heart is +10, and the cat takes all of yours. **Stop** with {n} to win.", n=TARGET)
    displays = ()  # The buttons are the playfield. The picture serves the result and the replay.

    def status(self, view: State, table: Table) -> str:
        scores = (tr("Score {score}", score=n) for n in view.scores)
        return "\n".join(f"{name} · **{score}**" for name, score in zip(table.names, scores, strict=True))

    def controls(self, view: State) -> list[Row]:
        boxes = [Button(str(box), emoji=face) for box, face in enumerate(faces(view))]
        return [boxes[:3], boxes[3:6], boxes[6:], [Button("stop", tr("Stop"), style=Style.GREEN)]]

    def picture(self, view: State) -> Image.Image:
        canvas = Canvas(Image.new("RGB", (390, 390), "#FFF8EC"))
        for box, face in enumerate(faces(view)):
            canvas.put(sprite(ART[face], 100), 75 + box % 3 * 120, 75 + box // 3 * 120)
        return canvas.image

    def describe(self, view: State) -> str:
        return tr("Nine boxes, {n} of them open.", n=len(view.opened))
