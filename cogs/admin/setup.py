"""`/arcade-admin setup`: a summary with a button for each topic, and the frame of each topic's screen."""

from bot.kit import Answer, Ask, Button, Part, Refused, Reply, Screen, SetupTopic, Update, lines, optional, tr

BUTTONS_IN_A_ROW = 2
"""As many as fit a phone in Spanish."""


def _topics(ask: Ask) -> list[SetupTopic]:
    return sorted(
        (topic for cog in ask.host.cogs for topic in cog.setup_topics), key=lambda topic: topic.order
    )


async def summary(ask: Ask) -> Screen:
    topics = _topics(ask)
    states = [
        f"{topic.icon} {state}"
        for topic in topics
        if topic.summary and (state := await optional("A line of setup", topic.summary(ask)))
    ]
    buttons = [Button(f"admin:topic:{topic.name}", topic.title, topic.icon) for topic in topics]
    return Screen(
        lines(f"### {tr('Server setup')}", *states),
        *(buttons[at : at + BUTTONS_IN_A_ROW] for at in range(0, len(buttons), BUTTONS_IN_A_ROW)),
    )


def frame(topic: SetupTopic, parts: list[Part]) -> Screen:
    return Screen(f"### {topic.icon} {topic.title}", *parts, [Button("admin:setup", tr("Back"))])


async def screen(ask: Ask, topic: SetupTopic) -> Screen:
    return frame(topic, await topic.screen(ask))


async def open_privately(ask: Ask) -> Answer:
    return Reply(await summary(ask), private=True)


async def show(ask: Ask) -> Answer:
    return Update(await summary(ask))


async def show_topic(ask: Ask, name: str) -> Answer:
    for topic in _topics(ask):
        if topic.name == name:
            return Update(await screen(ask, topic))
    raise _uninstalled()


async def use_control(ask: Ask, control: str, *arguments: str) -> Answer:
    for topic in _topics(ask):
        if handler := topic.controls.get(control):
            return await handler(ask, *arguments) or Update(await screen(ask, topic))
    raise _uninstalled()


def _uninstalled() -> Refused:
    return Refused(tr("That button belongs to something that isn't here any more."))
