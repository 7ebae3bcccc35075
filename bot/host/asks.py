"""Reads what a handler needs straight from Discord's event.

discord.py would first build objects for the whole message, which costs more than the move does.
"""

import discord

from bot import language
from bot.engine.round import Player
from bot.host.cog import Ask
from bot.host.permissions import THREADS
from bot.host.running import RunningHost
from bot.transport.api import PRIVATE, display_name
from bot.transport.payloads import COMPONENTS_V2, Json, language_of
from bot.ui.screen import MEMO

_MANAGING = discord.Permissions(manage_guild=True, administrator=True).value
_BOT_DM = 1
BUTTON = 2


def read(host: RunningHost, event: Json, at: int) -> Ask:
    member = event.get("member") or {"user": event["user"]}
    message, channel, data = event.get("message") or {}, event.get("channel") or {}, event["data"]
    own, private = language_in(event), bool(message.get("flags", 0) & PRIVATE)
    in_bot_dm = event.get("context") == _BOT_DM
    return Ask(
        id=int(event["id"]),
        player=Player(int(member["user"]["id"]), display_name(member)),
        at=at,
        guild_id=int(event.get("guild_id") or 0),
        channel_id=int(channel.get("id") or event.get("channel_id") or 0),
        message_id=int(message.get("id", 0)),
        token=event["token"],
        host=host,
        on_private_message=private,
        values=() if data.get("component_type") == BUTTON else _values(data),
        memo=_memo(message),
        # An ordinary channel's parent is its category.
        parent_channel_id=int(channel["parent_id"]) if channel.get("type") in THREADS else 0,
        can_manage=bool(int(member.get("permissions", 0)) & _MANAGING),
        on_notice=bool(message) and not message.get("flags", 0) & COMPONENTS_V2,
        in_bot_dm=in_bot_dm,
        language=own,
        message_language=own if private or in_bot_dm or not message else language_of(message),
        event=event,
    )


def language_in(event: Json) -> str:
    return language.of_locale(str(event.get("locale")))


def _values(node: Json) -> tuple[str, ...]:
    """What was typed or chosen. A form's fields are nested in labels or rows."""
    own = [] if node.get("value") is None else [str(node["value"])]
    inner = [node["component"]] if "component" in node else node.get("components", ())
    return (*own, *node.get("values", ()), *(value for part in inner for value in _values(part)))


def _memo(message: Json) -> tuple[str, ...]:
    for container in message.get("components", ()):
        for row in container.get("components", ()):
            for button in row.get("components", ()):
                if button.get("disabled") and button["custom_id"].startswith(f"{MEMO}:"):
                    return tuple(button["custom_id"].split(":")[1:])
    return ()
