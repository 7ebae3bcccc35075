"""The application's own emoji: what Discord takes as one, and which of them a message may use."""

import base64
import io
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from PIL import Image

from bot.playground.protocol import PICTURE_FORMATS, Json, Refusal, walk

MOST_EMOJI = 2000
MOST_BYTES = 256 << 10
_NAME = re.compile(r"[A-Za-z0-9_]{2,32}")
_DATA = re.compile(r"data:image/(?:png|jpeg|gif|webp);base64,(.+)")
_IN_TEXT = re.compile(r"(?<!\\)<a?:\w+:(\d+)>")


@dataclass(frozen=True, slots=True)
class Emoji:
    id: str
    name: str
    image: bytes = field(repr=False)

    def to_json(self) -> Json:
        flags = {"require_colons": True, "managed": False, "animated": False, "available": True}
        return {"id": self.id, "name": self.name, "roles": [], **flags}


class ApplicationEmoji(dict[str, Emoji]):
    """By id. `add` and `del` do what the owner could in the developer portal."""

    def __init__(self, snowflake: Callable[[], int]) -> None:
        self._snowflake = snowflake

    def add(self, name: str, image: bytes) -> Emoji:
        if any(emoji.name == name for emoji in self.values()):
            raise Refusal(400, 50035, f"Invalid Form Body: the emoji name {name} is taken")
        if len(self) >= MOST_EMOJI:
            raise Refusal(400, 30008, f"Maximum number of emojis reached ({MOST_EMOJI})")
        emoji = Emoji(str(self._snowflake()), name, image)
        self[emoji.id] = emoji
        return emoji

    def find(self, number: str) -> Emoji:
        if number not in self:
            raise Refusal(404, 10014, "Unknown Emoji")
        return self[number]

    def control_faults(self, components: list[Json]) -> list[str]:
        """Discord refuses a button or a choice whose emoji it does not have."""
        controls = (each for node in walk(components) for each in (node, *node.get("options", ())))
        numbers = (emoji.get("id") for control in controls if (emoji := control.get("emoji")))
        return [f"Invalid emoji {number}" for number in numbers if number and str(number) not in self]

    def text_faults(self, text: str) -> list[str]:
        """Discord accepts an unknown emoji in a text, and shows its name instead."""
        unknown = sorted(set(_IN_TEXT.findall(text)).difference(self))
        return [f"A text has the emoji {number}, which the application does not own" for number in unknown]


def image_of(upload: Json) -> bytes:
    """Empty if it is not a data URI."""
    data = _DATA.fullmatch(upload.get("image") or "")
    return base64.b64decode(data[1], validate=True) if data else b""


def upload_faults(name: str, image: bytes) -> list[str]:
    faults = [] if _NAME.fullmatch(name) else [f"{name!r} is not a name of 2 to 32 letters, digits or _"]
    if len(image) > MOST_BYTES:
        faults.append(f"the emoji {name} has {len(image)} bytes, over {MOST_BYTES}")
    try:
        with Image.open(io.BytesIO(image), formats=PICTURE_FORMATS) as picture:
            if picture.size != (128, 128):
                faults.append(f"the emoji {name} is {picture.width} × {picture.height}, not 128 × 128")
    except OSError:
        faults.append(f"the image of the emoji {name} is not a picture in a data URI")
    return faults
