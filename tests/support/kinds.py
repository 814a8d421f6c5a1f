"""A way to begin each kind of game, so that a test of all kinds fails until a new one is here."""

from tests.support.endings import lose


async def _ordinary(person):
    await person.slash("klondike new", draw=1)


async def _daily(person):
    await person.slash("klondike daily")


async def _race(person):
    await person.press("Join", on=await person.slash("klondike race", draw=1))


async def _duel(person):
    post = await person.slash("klondike race", draw=1, opponent=person.world.person("Foe").user)
    await person.press("Join", on=post)


async def _challenge(person):
    host = person.world.person("Host")
    await lose(host)
    await person.press("Join", on=await host.press("Challenge"))


async def _played_on(person):
    await person.slash("klondike new", draw=1)
    await person.press_all("Menu", "Resign", "Review", "Play from here")


async def _together(person):
    await person.slash("klondike together", draw=1)


BEGIN = {
    "ordinary": _ordinary,
    "daily": _daily,
    "race": _race,
    "duel": _duel,
    "challenge": _challenge,
    "played-on": _played_on,
    "together": _together,
}
"""By the key of a kind. A duel is a race, with a deadline of its own. All are draw-one Klondike."""
