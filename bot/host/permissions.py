"""The bot's permissions in a channel. Every interaction carries them, so nothing has to be cached."""

from enum import IntFlag

from bot.language import tr_later
from bot.transport.payloads import Json

THREADS = (10, 11, 12)
_EXTERNAL_APPS, _USER_INSTALL = 1 << 50, "1"


class Permission(IntFlag):
    """Discord's permission bits that the bot's own posts and edits need. A reply needs none."""

    VIEW = 1 << 10
    SEND = 1 << 11
    ATTACH = 1 << 15
    SEND_IN_THREADS = 1 << 38


TO_POST = {
    Permission.VIEW: tr_later("View Channel"),
    Permission.SEND: tr_later("Send Messages"),
    Permission.SEND_IN_THREADS: tr_later("Send Messages in Threads"),
}


def missing(event: Json, chosen_id: int) -> Permission:
    """What the bot lacks in the chosen channel, or with 0, in the interaction's own."""
    channel, granted = event.get("channel") or {}, event.get("app_permissions")
    if chosen_id:
        channel = event.get("data", {}).get("resolved", {}).get("channels", {}).get(str(chosen_id), {})
        granted = channel.get("app_permissions")
    if _is_user_install(event):  # Its permissions are the person's, and apply only to replies.
        granted = 0
    needless = Permission.SEND if channel.get("type") in THREADS else Permission.SEND_IN_THREADS
    return Permission(0 if granted is None else sum(Permission) & ~(int(granted) | needless))


def forces_private(event: Json) -> bool:
    own = int(event.get("member", {}).get("permissions", _EXTERNAL_APPS))
    return _is_user_install(event) and not own & _EXTERNAL_APPS


def _is_user_install(event: Json) -> bool:
    return list(event.get("authorizing_integration_owners") or ()) == [_USER_INSTALL]
