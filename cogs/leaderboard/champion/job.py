"""Makes the role on Discord match the database. Every step is safe to repeat after a crash.

Only the process with a server's shard checks it, and runs of one job never overlap, so neither do checks.
"""

from collections.abc import Awaitable

from discord import Permissions

from bot.kit import DAY, HOUR, MINUTE, ApiError, Host, Role, optional, players, servers
from cogs.leaderboard.champion import store
from cogs.leaderboard.champion.store import Setting, Status

NAME = "champion's role"
RETRY = MINUTE
IN_FLIGHT = 5 * MINUTE
"""For this long, a request to give the role may still arrive, even from a process that was killed."""
_UNKNOWN_MEMBER, _UNKNOWN_USER, _UNKNOWN_ROLE, _TOO_MANY_ROLES = 10007, 10013, 10011, 30005
_GONE = (_UNKNOWN_MEMBER, _UNKNOWN_USER, _UNKNOWN_ROLE)
_STATUS_BY_CODE = {
    _UNKNOWN_MEMBER: Status.WINNER_LEFT,
    _UNKNOWN_USER: Status.WINNER_LEFT,
    _UNKNOWN_ROLE: Status.DELETED,
    _TOO_MANY_ROLES: Status.TOO_MANY_ROLES,
}
_MAY_MANAGE = Permissions(manage_roles=True, administrator=True).value


class _Obstacle(Exception):
    """Something that only a manager, or time, can fix."""

    def __init__(self, status: Status) -> None:
        self.status = status


async def run(host: Host) -> int | None:
    """A check that fails or is cut short is due again after RETRY, and holds up no other server's."""
    due = await store.next_due(host.db, host.shards)
    if due and due[1] <= host.clock.now():
        await optional("The champion's role", _check(host, due[0]))
        due = await store.next_due(host.db, host.shards)
    return max(due[1], host.clock.now()) if due else None


async def _check(host: Host, guild_id: int) -> None:
    retry_at = host.clock.now() + RETRY
    await store.change(host.db, guild_id, due_at=retry_at)
    if not (setting := await store.get(host.db, guild_id)):
        return
    status = Status(setting.status)
    try:
        if await servers.has_bot(host.db, guild_id):
            await _Check(host, guild_id).run(setting)
            status = Status.FINE
    except _Obstacle as obstacle:
        status = obstacle.status
    except ApiError as error:
        if error.passing:
            return
        status = _STATUS_BY_CODE.get(error.code, Status.REFUSED)
    wait = {Status.FINE: DAY, Status.PENDING: RETRY}.get(status, HOUR)
    await store.finish_check(host.db, guild_id, retry_at, status, host.clock.now() + wait)


class _Check:
    def __init__(self, host: Host, guild_id: int) -> None:
        self._db, self._clock, self._discord, self._guild_id = host.db, host.clock, host.roles, guild_id
        self._roles: dict[int, Role] = {}
        self._own: list[Role] = []

    async def run(self, setting: Setting) -> None:
        await self._read_roles()
        role = await self._find(setting)
        if setting.remake or not setting.is_on:
            await self._delete(role)
        elif setting.role_id and not role:
            await store.forget_holder(self._db, self._guild_id)
            raise _Obstacle(Status.DELETED)
        else:
            await self._move(role or await self._make(setting), setting.given_at)

    async def _read_roles(self) -> None:
        self._roles = {role.id: role for role in await self._discord.of_server(self._guild_id)}
        own = await self._discord.of_bot(self._guild_id)
        self._own = [role for role in self._roles.values() if role.id in own]

    def _require_control(self, role: Role | None = None) -> None:
        """Checked in advance: Discord gives both problems one error code, and penalises frequent refusals."""
        if not any(own.permissions & _MAY_MANAGE for own in self._own):
            raise _Obstacle(Status.NO_PERMISSION)
        if role and not any(own.is_above(role) for own in self._own):
            raise _Obstacle(Status.TOO_HIGH)

    async def _find(self, setting: Setting) -> Role | None:
        """Finds a role that we created but whose response was lost, and deletes any duplicates."""
        role_id = setting.role_id
        if setting.made_after is not None:
            made = sorted(
                role
                for role in self._roles.values()
                if role.id > setting.made_after
                and (role.name, role.colour, role.permissions) == (setting.name, setting.colour, 0)
            )
            role_id = role_id or next((role.id for role in made), None)
            for duplicate in (role for role in made if role.id != role_id):
                self._require_control(duplicate)
                await _unless_gone(self._discord.delete(self._guild_id, duplicate.id))
            if role_id:
                await store.change(self._db, self._guild_id, role_id=role_id, made_after=None)
        return self._roles.get(role_id or 0)

    async def _make(self, setting: Setting) -> Role:
        self._require_control()
        after = setting.made_after or max(self._roles)
        await store.change(self._db, self._guild_id, made_after=after)
        role = await self._discord.create(self._guild_id, setting.name, setting.colour)
        await store.change(self._db, self._guild_id, role_id=role.id)
        await self._read_roles()
        return await self._find(setting._replace(role_id=role.id, made_after=after)) or role

    async def _delete(self, role: Role | None) -> None:
        if role:
            self._require_control(role)
            # A remade role keeps the name and colour that a manager gave it.
            await store.change(self._db, self._guild_id, name=role.name, colour=role.colour)
            await _unless_gone(self._discord.delete(self._guild_id, role.id))
        async with self._db.transaction() as tx:
            await store.forget_role(tx, self._guild_id)

    async def _move(self, role: Role, given_at: int) -> None:
        self._require_control(role)
        guild_id = self._guild_id
        champion, holder = await store.champion(self._db, guild_id), await store.holder(self._db, guild_id)
        if holder and holder != champion:
            await _unless_gone(self._discord.take(guild_id, holder, role.id))
            if abs(self._clock.now() - given_at) < IN_FLIGHT:  # Keep the holder, to take it from them again.
                raise _Obstacle(Status.PENDING)
            await store.forget_holder(self._db, guild_id)
        if not champion:
            return
        has_it = role.id in await self._discord.of_member(guild_id, champion)
        async with self._db.transaction() as tx:
            await players.lock_if_stored(tx, champion)
            if champion != await store.champion(tx, guild_id):  # It changed while Discord was asked.
                await store.check_soon(tx, guild_id)
                return
            await store.note_holder(tx, guild_id, champion)
            if not has_it:
                await store.change(tx, guild_id, given_at=self._clock.now())
        if not has_it:
            await self._discord.give(guild_id, champion, role.id)


async def _unless_gone(request: Awaitable[None]) -> None:
    try:
        await request
    except ApiError as error:
        if error.code not in _GONE:
            raise
