import re


async def playing(process, port=0):
    """Starts `pepita play` as a BotProcess, and returns the address that it prints."""
    await process.spawn("play", "--port", str(port), "--no-browser")
    earlier = len(process.log)

    def printed():
        assert process.process.returncode is None, process.log
        return re.search(r"Play at (\S+) ", process.log[earlier:])

    return (await process.discord.until(printed, timeout=60))[1]
