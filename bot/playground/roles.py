"""The routes for a server's roles, with Discord's rules about who may manage which."""

from bot.playground.model import ADMINISTRATOR, MANAGE_ROLES, MEMBER_PERMISSIONS, Role, Server
from bot.playground.protocol import Json, Refusal
from bot.playground.world import World

MOST_ROLES, LONGEST_NAME = 250, 100


def create(world: World, server: Server, body: Json) -> Role:
    """A new role is at the bottom. Unless it says otherwise, it has the permissions of @everyone."""
    name, permissions = body.get("name") or "new role", int(body.get("permissions", MEMBER_PERMISSIONS))
    world.check([f"the role's name is over {LONGEST_NAME} characters"] * (len(name) > LONGEST_NAME))
    _require(server, MANAGE_ROLES | permissions)
    if len(server.every_role) >= MOST_ROLES:
        raise Refusal(400, 30005, f"Maximum number of guild roles reached ({MOST_ROLES})")
    role = Role(world.snowflake(), name, permissions, body.get("colors", {}).get("primary_color") or 0)
    server.roles[role.id] = role
    return role


def manageable(server: Server, number: str) -> Role:
    """The role with this id, if the bot may give, take or delete it."""
    role = next((role for role in server.every_role if role.id == int(number)), None)
    if not role:
        raise Refusal(404, 10011, "Unknown Role")
    _require(server, MANAGE_ROLES)
    own = server.bot_role
    if role.id not in server.roles or (role.position, -role.id) >= (own.position, -own.id):
        raise Refusal(403, 50013, "Missing Permissions")
    return role


def _require(server: Server, permissions: int) -> None:
    granted = MEMBER_PERMISSIONS | server.bot_role.permissions
    if permissions & ~granted and not granted & ADMINISTRATOR:
        raise Refusal(403, 50013, "Missing Permissions")
