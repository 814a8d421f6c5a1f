"""`spiderbot`, with a clock that each line of standard input puts ahead by that many seconds."""

import sys
import threading
import time

from bot.cli.main import main

real_time = time.time
ahead = 0.0


def listen():
    global ahead
    for line in sys.stdin:
        ahead += float(line)


if __name__ == "__main__":
    time.time = lambda: real_time() + ahead
    threading.Thread(target=listen, daemon=True).start()
    main()
