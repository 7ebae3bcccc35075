"""Which interactions a block stops: those from a blocked member, and those about one."""

from collections.abc import Sequence, Set

from bot.host.cog import Ask, Cog
from bot.language import tr
from bot.transport.payloads import Json
from bot.ui.screen import Button, Reply, note


class Screening:
    def __init__(self, cogs: Sequence[Cog]) -> None:
        exempt = [cog for cog in cogs if cog.ignores_blocks]
        self._commands = {command.name for cog in exempt for command in cog.commands}
        self._routes = {route for cog in exempt for route in cog.routes}

    def stops(self, event: Json, blocked: Set[int], for_a_view: bool = False) -> bool:
        """A member is named by a user option, a user select, a select's value or a part of a button's id."""
        data, user = event["data"], event["member"]["user"]["id"]
        route, *arguments = data.get("custom_id", "").split(":")
        if data.get("name") in self._commands or (route in self._routes and not for_a_view):
            return False
        named = (user, *arguments, *data.get("values", ()), *data.get("resolved", {}).get("users", ()))
        return any(len(word) <= 20 and word.isdecimal() and int(word) in blocked for word in named)


def refusal(ask: Ask, blocked: Set[int]) -> Reply:
    """The reply to a blocked interaction. Other members learn little; a manager gets a button to the list."""
    way_back = [Button("admin:blocked", tr("Blocked members"))] if ask.can_manage else []
    if ask.player.id not in blocked:
        return note(tr("That member isn't playing in this server."), *way_back)
    text = tr(
        "A manager has blocked you from the arcade in this server. Your pet and hearts are safe: you can play"
        " in other servers, or in a DM with me. `/mydata export` and `/mydata delete` work here too."
    )
    return note(text, *way_back)
