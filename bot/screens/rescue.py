"""What Rescue has to say, and what it offers next."""

from bot.assist import Rescue
from bot.render.words import count
from bot.screens.screen import Button, Screen, Style
from bot.screens.table import at, table
from engine.solve.answer import Result


def rescued(rescue: Rescue) -> Screen:
    saved, result, undos = rescue
    if result is Result.WON:
        return table(saved, offers=[Button("Rescue", at(saved, "rescue"), Style.MAIN)])
    verdict = (
        "🛟 This game is lost from here: I tried every way."
        if result is Result.LOST
        else "🛟 I found no way to win from here, though I could not try every way."
    )
    if undos is None:
        earlier = " I found none from any earlier position either." if saved.game.depth else ""
        return table(saved, verdict + earlier)
    turns = count(undos, "turn")
    go_back = Button(f"Go back {turns}", at(saved, "go-back", undos), Style.MAIN)
    return table(saved, f"{verdict} I can win from {turns} ago.", offers=[go_back])
