"""Now and then a win turns up a hat. A game says how often, with `hat_chance` on its rules."""

from random import Random

from bot.kit import DAY, Remark, RoundEnded, Sql, goods, hearts, tr

FOUND_HAT = "found-hat"
DEAREST = 12
"""Any hat that costs more has to be bought."""
REST = 7 * DAY
"""The least time between two finds. It is elapsed time, so a change of zone cannot shorten it."""


async def find_hat(tx: Sql, ended: RoundEnded) -> Remark | None:
    """May give a cheap hat that the player lacks, the cheapest most often. A pet with none wears it."""
    luck = Random(ended.round.seed ^ ended.user_id)
    is_ranked_win = ended.award.hearts and ended.finish.won and not ended.round.rival
    if not (is_ranked_win and luck.random() < ended.rules.hat_chance):
        return None
    owned = await goods.owned(tx, ended.user_id)
    missing = [hat for hat in goods.of_kind("hat") if hat.price <= DEAREST and hat.key not in owned]
    if not missing or not await _claim_the_weeks_find(tx, ended.user_id, ended.at):
        return None
    [hat] = luck.choices(missing, [1 / hat.price for hat in missing])
    await hearts.grant(tx, ended.user_id, hat, ended.at, guild_id=ended.guild_id)
    outfit = await goods.outfit(tx, ended.user_id)
    await goods.dress(tx, ended.user_id, outfit._replace(hat=outfit.hat or hat.key))
    return Remark(FOUND_HAT, hat.key)


async def _claim_the_weeks_find(tx: Sql, user_id: int, now: int) -> bool:
    statement = (
        "INSERT INTO hat_finds (user_id, at) VALUES (?, ?)"
        " ON CONFLICT (user_id) DO UPDATE SET at = excluded.at WHERE hat_finds.at <= ?"
    )
    return bool(await tx.execute(statement, user_id, now, now - REST))


def tell(hat: str) -> str:
    return "🎁 " + tr("Found for your pet: **{hat}**", hat=goods.GOODS[hat].name)
