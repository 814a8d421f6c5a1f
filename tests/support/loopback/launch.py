"""`spiderbot`, with discord.py's addresses turned to the stand-in's.

`python -m tests.support.loopback.launch PORT [ARGUMENT…]`.
`CLOCK_SHIFT` puts its clock ahead by some seconds. `REPLAY_BYTES` pads every replay to that
size, since even games of thousands of moves seldom reach the largest.
"""

import os
import sys
import time

import discord
import yarl

from bot.cli.main import main

if __name__ == "__main__":
    address = f"127.0.0.1:{int(sys.argv[1])}"
    discord.http.Route.BASE = f"http://{address}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    if shift := float(os.environ.get("CLOCK_SHIFT", 0)):
        real_time = time.time
        time.time = lambda: real_time() + shift
    if size := int(os.environ.get("REPLAY_BYTES", 0)):
        from bot.render import replay

        draw = replay.draw_replay
        replay.draw_replay = lambda scenes: draw(scenes).ljust(size, b"\0")
    main(sys.argv[2:])
