"""Requests about a server's roles. Each asks Discord, since no role is cached, and may raise ApiError."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

import discord

from bot.transport.payloads import Json

_ROLES = "/guilds/{guild_id}/roles"
_MEMBER = "/guilds/{guild_id}/members/{user_id}"
_ROLE_OF_MEMBER = _MEMBER + "/roles/{role_id}"


class Role(NamedTuple):
    id: int
    name: str
    colour: int
    permissions: int
    position: int

    def is_above(self, other: "Role") -> bool:
        """Of two at the same position, the older is above."""
        return (self.position, -self.id) > (other.position, -other.id)


def _role(role: Json) -> Role:
    colour = role["colors"]["primary_color"]
    return Role(int(role["id"]), role["name"], colour, int(role["permissions"]), role["position"])


class Roles:
    def __init__(self, request: Callable[..., Awaitable[Any]], bot_id: Callable[[], int]) -> None:
        self._request, self._bot_id = request, bot_id

    async def of_server(self, guild_id: int) -> list[Role]:
        return [_role(role) for role in await self._request("GET", _ROLES, guild_id=guild_id)]

    async def of_member(self, guild_id: int, user_id: int) -> set[int]:
        """Their roles' ids. That of @everyone is the server's."""
        member = await self._request("GET", _MEMBER, guild_id=guild_id, user_id=user_id)
        return {guild_id, *map(int, member["roles"])}

    async def of_bot(self, guild_id: int) -> set[int]:
        return await self.of_member(guild_id, self._bot_id())

    async def bot_permissions(self, channel: Json) -> int:
        """What the bot may do in a channel: its roles' permissions, and then the channel's overwrites."""
        guild_id = int(channel["guild_id"])
        own, roles = await asyncio.gather(self.of_bot(guild_id), self.of_server(guild_id))
        granted = reduce(or_, (role.permissions for role in roles if role.id in own), 0)
        if granted & discord.Permissions(administrator=True).value:
            return discord.Permissions.all().value
        for ids in ({guild_id}, own - {guild_id}, {self._bot_id()}):
            overwrites = [each for each in channel.get("permission_overwrites", ()) if int(each["id"]) in ids]
            granted &= ~reduce(or_, (int(each["deny"]) for each in overwrites), 0)
            granted |= reduce(or_, (int(each["allow"]) for each in overwrites), 0)
        return granted

    async def create(self, guild_id: int, name: str, colour: int) -> Role:
        """The role has no permissions. There is no nonce, so a retry after a 5xx can make a second."""
        role = {"name": name, "colors": {"primary_color": colour}, "permissions": 0}
        return _role(await self._request("POST", _ROLES, payload=role, guild_id=guild_id))

    async def delete(self, guild_id: int, role_id: int) -> None:
        await self._request("DELETE", _ROLES + "/{role_id}", guild_id=guild_id, role_id=role_id)

    async def give(self, guild_id: int, user_id: int, role_id: int) -> None:
        await self._request("PUT", _ROLE_OF_MEMBER, guild_id=guild_id, user_id=user_id, role_id=role_id)

    async def take(self, guild_id: int, user_id: int, role_id: int) -> None:
        await self._request("DELETE", _ROLE_OF_MEMBER, guild_id=guild_id, user_id=user_id, role_id=role_id)
