"""Playing in the page: commands, controls, players and time."""

import time

from tests.bot.playground.toy import note
from tests.support.browser import PHONE, expect


async def test_the_picker_leads_through_commands_options_and_values(toy_tabs):
    ana = await toy_tabs.open("Ana")
    keys, options = ana.page.keyboard, ana.page.locator("#suggestions b")
    await keys.type("/pe")
    await expect(options).to_have_text(["/pet show", "/pet timezone"])
    await keys.press("ArrowDown")
    await keys.press("Enter")
    await keys.type("tok")
    await expect(options).to_have_text(["Asia/Tokyo (a zone)"])
    await keys.press("Tab")
    await ana.key("Enter")
    await expect(ana.last_message).to_contain_text("Ana used /pet timezone")
    await expect(ana.last_message).to_contain_text("Zone Asia/Tokyo")

    await keys.type("/maze ")
    await expect(options).to_have_text(["mode", "width"])
    await ana.page.locator("button.chip", has_text="mode").click()
    await options.get_by_text("Hard").click()
    await keys.type("w")
    await keys.press("Tab")
    await keys.type("6")
    await expect(ana.input).to_have_value("/maze mode:Hard width:6")
    await ana.key("Enter")
    await expect(ana.last_message).to_contain_text("A hard field, 6 wide")

    for typed, offered in [("/hold private:", ["True", "False"]), ("/manage channel:l", ["#lounge"])]:
        await ana.input.fill(typed)
        await expect(options).to_have_text(offered)
    await expect(await ana.command("/manage channel:#lounge")).to_contain_text("Managing #lounge")
    await expect(await ana.command("/pet show user:@Ben")).to_contain_text("Pet of Ben")
    await expect(await ana.command("/say two words")).to_contain_text("two words")


async def test_a_wrong_command_says_why_and_stays_in_the_box(site, toy_tabs):
    ben = await toy_tabs.open("Ben")
    for line, why in {
        "hello": "only commands",
        "/manage channel:#lounge": "There is no command",
        "/maze width:99": "width must be at most 13",
        "/maze mode:silly": "Classic, Hard",
        "/maze widht:7": "no option called widht",
        "/arcade now": "no place for",
        "/say": "needs the option text",
    }.items():
        await ben.type(line)
        await expect(ben.notice).to_contain_text(why)
        await expect(ben.input).to_have_value(line)
    assert not site.toy.seen


async def test_selects_modals_and_arrow_keys_reach_the_bot(site, toy_tabs):
    ana = await toy_tabs.open("Ana")
    older, board = await ana.command("/arcade"), await ana.command("/arcade")
    await ana.key("ArrowLeft")
    await expect(board).to_contain_text("after left")
    await expect(older).to_contain_text("after nothing")

    await board.get_by_role("combobox", name="Colour").focus()
    for key in ("Enter", "ArrowDown", "Enter"):
        await ana.key(key)
    await expect(board).to_contain_text("Score 2 after colour blue")
    await expect(board.get_by_role("combobox", name="Colour")).to_be_focused()
    await ana.choose("Friends", "Ana", "Ben")
    await expect(board).to_contain_text(f"friends {site.ana.id} {site.ben.id}")

    await ana.press("Name")
    await ana.submit("")
    await expect(ana.page.get_by_role("dialog", name="Name it")).to_be_visible()
    await ana.submit("Mochi", "Onward")
    await expect(board).to_contain_text("after Mochi/Small/Onward")
    await expect(ana.page.get_by_role("dialog")).to_have_count(0)
    assert not site.discord.faults


async def test_a_private_reply_is_for_one_player_who_can_dismiss_it(toy_tabs):
    ana, ben = await toy_tabs.open("Ana"), await toy_tabs.open("Ben")
    await ana.command("/arcade")
    await ben.press("Secret")
    await expect(ben.last_message).to_contain_text("Just for @Ben")
    await expect(ben.last_message).to_contain_text("Only you can see this")
    await ben.press("Add")
    await expect(ana.last_message).to_contain_text("Score 1")
    await ana.become("Ben")
    await expect(ana.messages).to_have_count(2)

    await ben.page.get_by_role("button", name="Dismiss message").click()
    await expect(ben.messages).to_have_count(1)
    await expect(ana.messages).to_have_count(1)
    await ben.page.reload()
    await expect(ben.messages).to_have_count(1)


async def test_thinking_ends_with_the_answer_and_silence_is_a_failure(site, toy_tabs):
    ana = await toy_tabs.open("Ana")
    await ana.type("/hold")
    await expect(ana.last_message).to_contain_text("Pepita is thinking…")
    await site.toy.seen[-1].edit_original_response(view=note("Got it"))
    await expect(ana.last_message.locator(".body")).to_have_text("Got it")
    board = await ana.command("/arcade")
    await ana.press("Ignore")
    await expect(board.get_by_role("alert")).to_have_text("This interaction failed")
    await ana.press("Add")
    assert await board.get_by_role("alert").count() == 0


async def test_a_dm_is_unread_until_its_new_player_opens_it_on_a_phone(site, toy_tabs):
    tab = await toy_tabs.open("Ana", PHONE)
    await tab.page.get_by_role("button", name="Players, time and lag").click()
    await tab.page.get_by_label("New player’s name").fill("Eve")
    await tab.key("Enter")
    await tab.become("Ana")
    eve = await site.toy.fetch_user(list(site.discord.users)[-1])
    await eve.send(view=note("Feed me"))
    badge = tab.page.locator("#unread")
    await expect(badge).to_be_hidden()
    await tab.become("Eve")
    await expect(badge).to_have_text("1")
    await eve.send(view=note("Please"))
    await expect(badge).to_have_text("2")
    await tab.go("Pepita")
    await expect(tab.messages.locator(".body")).to_have_text(["Feed me", "Please"])
    await expect(badge).to_be_hidden()
    await tab.page.reload()
    await expect(tab.messages).to_have_count(2)


async def test_timestamps_follow_the_playgrounds_clock_in_every_tab(site, toy_tabs):
    ana, ben = await toy_tabs.open("Ana"), await toy_tabs.open("Ben")
    await ana.command(f"/say Due <t:{int(time.time()) + 12 * 3600}:R>")
    await expect(ben.last_message).to_contain_text("Due in 12 hours")
    for stretch, shown in [
        ("an hour", "in 11 hours"),
        ("a day", "13 hours ago"),
        ("a night", "23 hours ago"),
    ]:
        await ana.skip(stretch)
        await expect(ben.last_message).to_contain_text(f"Due {shown}")
    await expect(ben.last_message).not_to_contain_text("Today at")
    await expect(ben.page.locator("#clock")).to_contain_text(
        time.strftime("%A", time.gmtime(site.clock.now() / 1000))
    )


async def test_lag_is_shared_and_a_press_that_it_makes_stale_fails(site, toy_tabs):
    ana, ben = await toy_tabs.open("Ana"), await toy_tabs.open("Ben")
    board = await ana.command("/arcade")
    await ben.page.get_by_role("slider", name="Lag").fill("2000")
    await expect(ana.page.locator("#lag-value")).to_have_text("2000 ms")
    assert site.discord.lag_ms == 2000
    # The edit is made as the press sets out, however slow this machine is.
    [message], travel = site.channel.messages, site.discord.travel

    async def overtaken():
        site.discord.edit_message(message, {"components": [{"type": 10, "content": "Over"}]}, {})
        await travel()

    site.discord.travel = overtaken
    await ana.press("Add")
    await expect(board.get_by_role("alert")).to_contain_text("This interaction failed")
    assert site.toy.score == 0
