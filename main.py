"""For hosting panels, which start `python main.py`. With arguments, it is the `pepita` command."""

import sys

from bot.app.cli import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["run"]))
