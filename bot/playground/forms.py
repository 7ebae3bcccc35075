"""What a Discord client does with a player's input: checks it, and turns it into an interaction's data.

Input that a client would not let through raises ValueError, worded for the player.
"""

import math
from collections.abc import Mapping, Sequence
from typing import TypeVar

from bot.playground.locales import localised_choices
from bot.playground.model import Channel, User
from bot.playground.protocol import Json, Kind, subcommands
from bot.playground.world import World

Named = TypeVar("Named", User, Channel)
Picks = Sequence[str | User | Channel]

INTEGER, BOOLEAN, USER, CHANNEL, NUMBER = 4, 5, 6, 7, 10
_LARGEST = 2**53 - 1


class Form:
    """One piece of input by one player in one channel."""

    def __init__(self, world: World, user: User, channel: Channel) -> None:
        self._world = world
        self._user = user
        self._channel = channel
        self._resolved: Json = {}

    def command(self, name: str, values: Mapping[str, object], focused: str | None = None) -> Json:
        path = self._find_command(name)
        specs = {option["name"]: option for option in path[-1].get("options", ())}
        if unknown := [key for key in values if key not in specs]:
            raise ValueError(f"/{name} has no option called {unknown[0]}.")
        missing = [key for key, spec in specs.items() if spec.get("required") and key not in values]
        if missing and not focused:
            raise ValueError(f"/{name} needs the option {missing[0]}.")
        options: list[Json] = []
        for key, value in values.items():
            option = {"name": key, "type": specs[key]["type"]}
            if key == focused:
                options.append(option | {"value": str(value), "focused": True})
            else:
                options.append(option | {"value": self._option_value(specs[key], value)})
        for step in reversed(path[1:]):
            options = [{"name": step["name"], "type": step["type"], "options": options}]
        return self._finish({"id": path[0]["id"], "name": path[0]["name"], "type": 1, "options": options})

    def press(self, control: Json, values: Picks | None) -> Json:
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if control["type"] != Kind.BUTTON:
            data["values"] = self._picks(control, values or (), "This menu")
        return self._finish(data)

    def submit(self, modal: Json, values: Mapping[str, str | Picks]) -> Json:
        left = dict(values)
        components = [self._filled(node, left, "") for node in modal["components"]]
        if left:
            raise ValueError(f"The form has no field {next(iter(left))!r}.")
        return self._finish({"custom_id": modal["custom_id"], "components": components})

    def _finish(self, data: Json) -> Json:
        return data | {"resolved": self._resolved} if self._resolved else data

    def _find_command(self, name: str) -> list[Json]:
        path: list[Json] = []
        level = self._world.commands
        for word in name.split():
            step = next((item for item in level if item["name"] == word), None)
            if not step:
                raise ValueError(f"There is no command /{name}.")
            path.append(step)
            level = subcommands(step)
        if level or not path:
            raise ValueError(f"/{name} needs one of: {', '.join(item['name'] for item in level)}.")
        return path

    def _option_value(self, spec: Json, value: object) -> object:
        name, kind, text = spec["name"], spec["type"], str(value)
        if choices := localised_choices(spec.get("choices", []), self._user.locale):
            for choice in choices:
                if text.casefold() in (str(choice["value"]).casefold(), choice["name"].casefold()):
                    return choice["value"]
            raise ValueError(f"{name} must be one of: {', '.join(choice['name'] for choice in choices)}.")
        if kind in (INTEGER, NUMBER):
            return _number(spec, text)
        if kind == BOOLEAN:
            if text.lower() not in ("true", "false"):
                raise ValueError(f"{name} must be True or False.")
            return text.lower() == "true"
        if kind == USER:
            return self._resolve_user(value)
        if kind == CHANNEL:
            return self._resolve_channel(value)
        _check_length(name, text, spec.get("min_length", 0), spec.get("max_length", 6000))
        return text

    def _filled(self, node: Json, values: dict[str, str | Picks], label: str) -> Json:
        kind, label = node["type"], node.get("label") or label
        if kind == Kind.ROW:
            return {"type": kind, "components": [self._filled(n, values, label) for n in node["components"]]}
        if kind == Kind.LABEL:
            return {"type": kind, "component": self._filled(node["component"], values, label)}
        if kind == Kind.TEXT:
            return {"type": kind}
        field, required = {"type": kind, "custom_id": node["custom_id"]}, node.get("required", True)
        if kind == Kind.TEXT_INPUT:
            text = str(values.pop(node["custom_id"], node.get("value") or ""))
            if text or required:
                _check_length(label, text, node.get("min_length") or 1, node.get("max_length") or 4000)
            return field | {"value": text}
        defaults = [option["value"] for option in node.get("options", ()) if option.get("default")]
        given = values.pop(node["custom_id"], defaults)
        picks = [given] if isinstance(given, str) else given
        return field | {"values": self._picks(node, picks, label) if picks or required else []}

    def _picks(self, select: Json, picks: Picks, label: str) -> list[str]:
        least, most = select.get("min_values", 1), select.get("max_values", 1)
        if not least <= len(picks) <= most:
            raise ValueError(f"{label} takes {least} to {most} choices, not {len(picks)}.")
        if select["type"] == Kind.STRING_SELECT:
            return [_option(select["options"], pick) for pick in picks]
        resolve = self._resolve_channel if select["type"] == Kind.CHANNEL_SELECT else self._resolve_user
        return [resolve(pick) for pick in picks]

    def _resolve_user(self, value: object) -> str:
        everyone = self._world.users.values()
        user = value if isinstance(value, User) else _named([*everyone, self._world.bot], value, "@")
        key, server = str(user.id), self._channel.server
        self._resolved.setdefault("users", {})[key] = user.to_json()
        if server and user.id not in server.departed:
            member = user.member_json(server)
            del member["user"]
            self._resolved.setdefault("members", {})[key] = member
        return key

    def _resolve_channel(self, value: object) -> str:
        nearby = self._channel.server.channels if self._channel.server else []
        channel = value if isinstance(value, Channel) else _named(nearby, value, "#")
        resolved = channel.to_json() | {"permissions": str(channel.permissions_of(self._user))}
        resolved["app_permissions"] = str(channel.app_permissions(self._user))
        self._resolved.setdefault("channels", {})[str(channel.id)] = resolved
        return str(channel.id)


def _named(candidates: list[Named], value: object, sign: str) -> Named:
    text = str(value).casefold()
    for candidate in candidates:
        if text in (str(candidate.id), candidate.name.casefold(), sign + candidate.name.casefold()):
            return candidate
    raise ValueError(f"There is no {sign}{str(value).removeprefix(sign)} here.")


def _option(options: list[Json], pick: object) -> str:
    for key in ("value", "label"):
        for option in options:
            if option[key] == pick:
                return str(option["value"])
    raise ValueError(f"{pick!r} is not among: {', '.join(option['label'] for option in options)}.")


def _number(spec: Json, text: str) -> float:
    name, whole = spec["name"], spec["type"] == INTEGER
    try:
        number = int(text) if whole else float(text)
    except ValueError:
        number = math.nan
    if not -_LARGEST <= number <= _LARGEST:
        raise ValueError(f"{name} must be a {'whole ' if whole else ''}number of at most 15 digits.")
    if number < spec.get("min_value", number):
        raise ValueError(f"{name} must be at least {spec['min_value']}.")
    if number > spec.get("max_value", number):
        raise ValueError(f"{name} must be at most {spec['max_value']}.")
    return number


def _check_length(name: str, text: str, least: int, most: int) -> None:
    if not least <= len(text) <= most:
        raise ValueError(f"{name} must be {least} to {most} characters long.")
