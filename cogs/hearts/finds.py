"""Now and then a win turns up a hat. A game says how often, with `hat_chance` on its rules."""

from random import Random

from bot.kit import Remark, RoundEnded, Sql, goods, tr
from bot.store import wardrobe

FOUND_HAT = "found-hat"


async def find_hat(tx: Sql, ended: RoundEnded) -> Remark | None:
    """One that the player lacks, the cheap ones more often. A bare-headed pet puts it on."""
    luck = Random(ended.round.seed ^ ended.user_id)
    is_ranked_win = ended.award.hearts and ended.finish.won and not ended.round.rival
    if not (is_ranked_win and luck.random() < ended.rules.hat_chance):
        return None
    owned = await wardrobe.owned(tx, ended.user_id)
    missing = [hat for hat in goods.of_kind("hat") if hat.key not in owned]
    if not missing:
        return None
    [hat] = luck.choices(missing, [1 / hat.price for hat in missing])
    await wardrobe.add(tx, ended.user_id, hat.key)
    outfit = await wardrobe.outfit(tx, ended.user_id)
    await wardrobe.dress(tx, ended.user_id, outfit._replace(hat=outfit.hat or hat.key))
    return Remark(FOUND_HAT, hat.key)


def tell(hat: str) -> str:
    return "🎁 " + tr("Found for your pet: **{hat}**", hat=goods.GOODS[hat].name)
