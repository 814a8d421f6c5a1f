"""`spiderbot demo`: the real bot in a browser, with simcord in the place of Discord."""
