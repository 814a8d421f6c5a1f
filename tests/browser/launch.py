"""`spiderbot`, with a clock that is $SECONDS_AHEAD. Each line of standard input adds to that."""

import os
import sys
import threading
import time

from bot.cli.main import main

real_time = time.time
ahead = float(os.environ.get("SECONDS_AHEAD", 0))


def listen():
    global ahead
    for line in sys.stdin:
        ahead += float(line)


if __name__ == "__main__":
    time.time = lambda: real_time() + ahead
    threading.Thread(target=listen, daemon=True).start()
    main()
