"""The stand-in holds a bot to Discord's rules about roles."""

import pytest

from bot.kit import ApiError
from bot.playground.model import ADMINISTRATOR, MANAGE_ROLES


async def code_of(request):
    with pytest.raises(ApiError) as refused:
        await request
    return refused.value.code


async def test_a_role_needs_the_permission_the_rank_and_a_member(arcade):
    roles, server, ben = arcade.host.roles, arcade.server, arcade.ben.id
    assert await code_of(roles.create(server.id, "Gold", 0)) == 50013
    server.bot_role.permissions = MANAGE_ROLES
    role = await roles.create(server.id, "Gold", 0xFF)
    assert role in await roles.of_server(server.id)
    await roles.give(server.id, ben, role.id)
    assert await roles.of_member(server.id, ben) == {server.id, role.id}
    assert await code_of(roles.give(server.id, ben, 5)) == 10011
    assert await code_of(roles.give(server.id, ben, server.bot_role.id)) == 50013
    arcade.discord.remove_member(server, arcade.cam)
    assert await code_of(roles.give(server.id, arcade.cam.id, role.id)) == 10007
    for permissions, position in ((0, 1), (ADMINISTRATOR, 2)):
        server.bot_role.permissions, server.roles[role.id].position = permissions, position
        assert await code_of(roles.take(server.id, ben, role.id)) == 50013
        assert await code_of(roles.delete(server.id, role.id)) == 50013
    server.bot_role.position = 3
    await roles.delete(server.id, role.id)
    assert await roles.of_member(server.id, ben) == {server.id}
