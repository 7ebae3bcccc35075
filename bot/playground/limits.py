"""Pure checks of what a bot sends against Discord's limits. Each returns the faults that it finds."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from bot.playground.locales import LOCALES, translations
from bot.playground.nodes import EMOJI, MAX_NODES, count
from bot.playground.protocol import COMPONENTS_V2, SELECTS, Json, Kind, children, leaves, walk

MAX_COMPONENTS = 40
MAX_TEXT = 4000
MAX_COMMAND_TEXT = 8000
MAX_FILE_BYTES = 10 << 20
MAX_REQUEST_BYTES = 25 << 20

_LINK, _PREMIUM = 5, 6
_BLOCKS = frozenset({Kind.ROW, Kind.SECTION, Kind.TEXT, Kind.GALLERY, Kind.FILE, Kind.SEPARATOR})
_COMMAND_NAME = re.compile(r"[-\w]{1,32}")
_COMMAND_MENTION = re.compile(r"(?<!\\)</([-\w ]+):(\d+)>")


def message_faults(payload: Json) -> list[str]:
    """Checks a whole message, whose files are those that its `attachments` name."""
    sizes = {item.get("filename"): item.get("size", 1) for item in payload.get("attachments") or ()}
    return form_faults(payload, sizes) + drawing_faults(payload)


def drawing_faults(payload: Json) -> list[str]:
    """What Discord accepts, but its apps cut off."""
    displays = [node for node in walk(payload.get("components") or []) if node.get("type") == Kind.TEXT]
    texts = [holder.get("content") or "" for holder in (payload, *displays)]
    return [
        f"A text is cut off after {MAX_NODES} of its {parts} emoji and formatted parts: {text[:40]!r}"
        for text in texts
        if len(text) > MAX_NODES and (parts := count(text)) > MAX_NODES
    ]


def form_faults(payload: Json, sizes: Mapping[str, int]) -> list[str]:
    """What Discord refuses. `sizes` has the message's files, by name."""
    components = payload.get("components") or []
    nodes = list(walk(components))
    if (payload.get("flags") or 0) & COMPONENTS_V2:
        faults = list(_v2_faults(payload, nodes))
    else:
        faults = list(_legacy_faults(payload, has_files=bool(sizes)))
    faults += _tree_faults(nodes)
    for url in _media_urls(nodes):
        if url.startswith("attachment://"):
            if url.removeprefix("attachment://") not in sizes:
                faults.append(f"{url} is not among the message's files")
        elif not url.startswith(("http://", "https://")):
            faults.append(f"{url!r} is not the address of a picture")
    faults += _range("the number of files", len(sizes), 0, 10)
    for name, size in sizes.items():
        faults += _range(f"the size of {name}", size, 1, MAX_FILE_BYTES)
    faults += _range("the size of all files", sum(sizes.values()), 0, MAX_REQUEST_BYTES)
    return faults


def modal_faults(modal: Json) -> list[str]:
    components = modal.get("components") or []
    return [
        *_length("a modal's title", modal.get("title"), 1, 45),
        *_length("a modal's custom_id", modal.get("custom_id"), 1, 100),
        *_range("the number of a modal's components", len(components), 1, 5),
        *_only("a modal", components, {Kind.ROW, Kind.LABEL, Kind.TEXT}),
        *_tree_faults(list(walk(components))),
    ]


def choice_faults(choices: list[Json]) -> list[str]:
    faults = _range("the number of choices", len(choices), 0, 25)
    for choice in choices:
        faults += _locale_faults(choice)
        for where, name in _wordings(choice, "name"):
            faults += _length(f"a choice's name{where}", name, 1, 100)
        faults += _length("a choice's value", str(choice.get("value", "")), 1, 100)
    return faults


def command_faults(command: Json) -> list[str]:
    """Checks a slash command, in each of its languages."""
    whole = _range(f"the text of {command.get('name')}", _text_length(command), 0, MAX_COMMAND_TEXT)
    return whole + _option_faults(command)


def mention_faults(text: str, commands: list[Json]) -> list[str]:
    """Discord accepts a mention of a command that is not there, and a tap on it does nothing."""
    if "</" not in text:
        return []
    known = {(leaf["name"], each["id"]) for each in commands for leaf in leaves(each, each["name"])}
    return [
        f"</{name}:{number}> is not a whole command with its id"
        for name, number in _COMMAND_MENTION.findall(text)
        if (name, number) not in known
    ]


def _wordings(node: Json, key: str) -> list[tuple[str, str]]:
    """The default and each translation, after a few words that say which it is."""
    return [("", node.get(key) or ""), *((f" in {at}", text) for at, text in translations(node, key).items())]


def _locale_faults(node: Json) -> list[str]:
    used = {*translations(node, "name"), *translations(node, "description")}
    return [f"{locale!r} is not one of Discord's locales" for locale in sorted(used - LOCALES)]


def _text_length(node: Json) -> int:
    """Of each field, the longest translation counts."""
    own = sum(max(len(text) for _, text in _wordings(node, key)) for key in ("name", "description"))
    parts = [*(node.get("options") or ()), *(node.get("choices") or ())]
    return own + len(str(node.get("value", ""))) + sum(map(_text_length, parts))


def _option_faults(command: Json) -> list[str]:
    """Checks a command, a subcommand or an option, with all that is under it."""
    name, options = command.get("name", ""), command.get("options") or []
    faults = _locale_faults(command)
    for where, description in _wordings(command, "description"):
        faults += _length(f"the description of {name}{where}", description, 1, 100)
    for where, word in _wordings(command, "name"):
        if not _COMMAND_NAME.fullmatch(word) or word != word.lower():
            faults.append(f"{word!r}{where} is not a name of 1 to 32 lowercase letters")
    faults += _range(f"the number of options of {name}", len(options), 0, 25)
    faults += choice_faults(command.get("choices") or [])
    required = [bool(option.get("required")) for option in options]
    if required != sorted(required, reverse=True):
        faults.append(f"{name} has a required option after an optional one")
    return faults + [fault for option in options for fault in _option_faults(option)]


def _v2_faults(payload: Json, nodes: list[Json]) -> Iterator[str]:
    for key in ("content", "embeds", "sticker_ids", "poll"):
        if payload.get(key):
            yield f"a Components V2 message cannot have {key}"
    yield from _range("the number of components", len(nodes), 1, MAX_COMPONENTS)
    yield from _only("a message", payload.get("components") or [], _BLOCKS | {Kind.CONTAINER})
    text = "".join(node.get("content") or "" for node in nodes if node.get("type") == Kind.TEXT)
    yield from _length("the message's text", text, 0, MAX_TEXT)


def _legacy_faults(payload: Json, *, has_files: bool) -> Iterator[str]:
    rows = payload.get("components") or []
    if not (rows or has_files or payload.get("content") or payload.get("embeds")):
        yield "the message is empty"
    yield from _length("the message's content", payload.get("content"), 0, 2000)
    yield from _range("the number of embeds", len(payload.get("embeds") or ()), 0, 10)
    yield from _range("the number of rows", len(rows), 0, 5)
    yield from _only("a message without the Components V2 flag", rows, {Kind.ROW})


def _tree_faults(nodes: list[Json]) -> Iterator[str]:
    for key in ("custom_id", "id"):
        values = [node[key] for node in nodes if node.get(key)]
        if len(set(values)) < len(values):
            yield f"the {key} {Counter(values).most_common(1)[0][0]!r} is used twice"
    for node in nodes:
        yield from _component_faults(node)


def _component_faults(node: Json) -> Iterator[str]:
    match node.get("type"):
        case Kind.BUTTON:
            yield from _button_faults(node)
        case Kind.ROW:
            inside = children(node)
            yield from _range("the number of components in a row", len(inside), 1, 5)
            alone = SELECTS | {Kind.TEXT_INPUT} if len(inside) == 1 else frozenset()
            yield from _only("a row", inside, alone | {Kind.BUTTON})
        case Kind.TEXT:
            if not (node.get("content") or "").strip():
                yield "a text display is empty"
        case Kind.CONTAINER:
            yield from _range("the number of a container's components", len(children(node)), 1, 40)
            yield from _only("a container", children(node), _BLOCKS)
            yield from _range("an accent colour", node.get("accent_color") or 0, 0, 0xFFFFFF)
        case Kind.SECTION:
            texts = node.get("components") or []
            yield from _range("the number of a section's texts", len(texts), 1, 3)
            yield from _only("a section", texts, {Kind.TEXT})
            yield from _only("an accessory", [node.get("accessory") or {}], {Kind.BUTTON, Kind.THUMBNAIL})
        case Kind.THUMBNAIL:
            yield from _length("alt text", node.get("description"), 0, 1024)
        case Kind.GALLERY:
            yield from _range("the number of a gallery's items", len(node.get("items") or ()), 1, 10)
            for item in node.get("items") or ():
                yield from _length("alt text", item.get("description"), 0, 1024)
        case Kind.LABEL:
            yield from _length("a field's label", node.get("label"), 1, 45)
            yield from _length("a field's description", node.get("description"), 0, 100)
            yield from _only("a label", [node.get("component") or {}], SELECTS | {Kind.TEXT_INPUT})
        case Kind.TEXT_INPUT:
            yield from _length("a custom_id", node.get("custom_id"), 1, 100)
            yield from _length("a field's label", node.get("label"), 0, 45)
            yield from _length("a field's placeholder", node.get("placeholder"), 0, 100)
            yield from _length("a field's value", node.get("value"), 0, node.get("max_length") or 4000)
            yield from _range("a field's max_length", node.get("max_length") or 1, 1, 4000)
        case kind if kind in SELECTS:
            yield from _select_faults(node)


def _button_faults(button: Json) -> Iterator[str]:
    yield from _length("a button's label", button.get("label"), 0, 80)
    yield from _range("a button's style", button.get("style") or 0, 1, _PREMIUM)
    if not (button.get("label") or "").strip() and not button.get("emoji"):
        yield "a button has neither label nor emoji"
    yield from _emoji_faults(button)
    if button.get("style") != _LINK:
        yield from _length("a custom_id", button.get("custom_id"), 1, 100)
    elif button.get("custom_id") or not button.get("url"):
        yield "a link button needs a url and no custom_id"


def _select_faults(select: Json) -> Iterator[str]:
    yield from _length("a custom_id", select.get("custom_id"), 1, 100)
    yield from _length("a select's placeholder", select.get("placeholder"), 0, 150)
    most = select.get("max_values", 1)
    yield from _range("a select's min_values", select.get("min_values", 1), 0, most)
    if select["type"] != Kind.STRING_SELECT:
        yield from _range("a select's max_values", most, 1, 25)
        return
    options = select.get("options") or []
    yield from _range("the number of a select's options", len(options), 1, 25)
    yield from _range("a select's max_values", most, 1, max(len(options), 1))
    if len({option.get("value") for option in options}) < len(options):
        yield "two options of a select have the same value"
    for option in options:
        yield from _length("an option's label", option.get("label"), 1, 100)
        yield from _length("an option's value", option.get("value"), 1, 100)
        yield from _length("an option's description", option.get("description"), 0, 100)
        yield from _emoji_faults(option)


def _emoji_faults(control: Json) -> Iterator[str]:
    emoji = control.get("emoji")
    if emoji and not emoji.get("id") and not EMOJI.fullmatch(emoji.get("name") or ""):
        yield f"{emoji.get('name')!r} is not one emoji"


def _media_urls(nodes: list[Json]) -> Iterator[str]:
    for node in nodes:
        if node.get("type") in (Kind.THUMBNAIL, Kind.GALLERY, Kind.FILE):
            for holder in node.get("items", [node]):
                yield (holder.get("media") or holder.get("file") or {}).get("url", "")


def _only(where: str, nodes: Iterable[Json], kinds: set[Kind] | frozenset[Kind]) -> list[str]:
    strays = [node.get("type") for node in nodes if node.get("type") not in kinds]
    return [f"{where} cannot hold a component of type {kind}" for kind in strays]


def _length(what: str, text: str | None, least: int, most: int) -> list[str]:
    return _range(f"the length of {what}", len(text or ""), least, most)


def _range(what: str, value: int, least: int, most: int) -> list[str]:
    return [] if least <= value <= most else [f"{what} is {value}, outside {least} to {most}"]
