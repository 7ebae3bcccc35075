"""Picks a few of the recorded frames that together use every feature that Discord might refuse."""

import io
from collections.abc import Iterable

from PIL import Image

from bot.ops.contact.stage import Frame, Shown, controls, is_classic, kind_of, nodes
from bot.transport.payloads import Message

_TYPES = {3: "select", 8: "channel picker", 11: "thumbnail", 13: "download"}
_GRID = 20
"""A text with this many emoji counts as a playfield."""


def one_of_each(messages: Iterable[Shown]) -> list[list[Frame]]:
    """For each message that is worth posting, its first frame and the edits that are worth making."""
    seen: set[object] = set()
    chosen: list[list[Frame]] = []
    for shown in messages:
        first, *later = shown.frames
        # If the first frame adds nothing new, the edits are made on a similar message, to save a post.
        sort = first.topic, is_classic(first.message)
        like = (frames for frames in chosen if (frames[0].topic, is_classic(frames[-1].message)) == sort)
        is_new = _adds(seen, _traits(first, None))
        frames = [first] if is_new else next(like, [first])
        for frame in later:
            # An edit cannot make a message classic again, though the tour's presses on old frames can.
            possible = is_classic(frames[-1].message) or not is_classic(frame.message)
            if possible and _adds(seen, _traits(frame, frames[-1])):
                frames.append(frame)
        if frames[0] is first and (is_new or frames[1:]):
            chosen.append(frames)
    return chosen


def describe(message: Message) -> list[str]:
    """Names what the message has besides text and buttons."""
    parts = [_TYPES[node["type"]] for node in nodes(message.payload) if node.get("type") in _TYPES]
    parts += [_picture(content) for name, content in message.files.items() if name.startswith("picture")]
    texts = (node.get("content") or "" for node in nodes(message.payload))
    if any(sum(letter >= "\u2300" for letter in text) >= _GRID for text in texts):
        parts.append("emoji grid")
    return ["classic"] * is_classic(message) + sorted(set(parts))


def _picture(content: bytes) -> str:
    with Image.open(io.BytesIO(content)) as image:
        return "animation" if getattr(image, "is_animated", False) else "picture"


def _traits(frame: Frame, before: Frame | None) -> set[object]:
    """What Discord could refuse in a frame. It validates each control's emoji, and edits separately."""
    look, found = tuple(describe(frame.message)), controls(frame.message)
    traits: set[object] = {node["emoji"]["name"] for node in nodes(found) if "emoji" in node}
    traits |= {kind_of(control) for control in found if not kind_of(control).startswith("round:")}
    traits.add((frame.topic, look))
    # A round's start screen, its play and its result differ in these, for each game and display.
    steps = {kind_of(control).split(":")[3] for control in found if kind_of(control).startswith("round:")}
    traits |= {(frame.topic, step, look if step in ("move", "replay") else ()) for step in steps}
    if before:
        was = tuple(describe(before.message))
        traits.add(("edit", "classic" in was, look))
        if "move" in steps and any(":move:" in kind_of(control) for control in controls(before.message)):
            traits.add((frame.topic, "next frame", look))
    else:
        traits.add((frame.topic, "post", look))
    return traits


def _adds(seen: set[object], traits: set[object]) -> bool:
    is_new = not traits <= seen
    seen |= traits
    return is_new
