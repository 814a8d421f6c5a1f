"""`spiderbot`, with discord.py's addresses turned to the stand-in's.

`python -m tests.support.loopback.launch PORT [ARGUMENT…]`.
`CLOCK_SHIFT` puts its clock ahead by some seconds.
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
    main(sys.argv[2:])
