"""What Rescue has to say, and what it offers next."""

from bot.actions.assist import BackToWinnable, Rescue
from bot.model.saved_game import SavedGame
from bot.render.words import count
from bot.screens.screen import Button, Style
from engine.turns import Act


def after_rescue(saved: SavedGame) -> tuple[str, list[Button]]:
    """Nothing, unless the last turn was a Rescue."""
    advice = saved.advice
    if saved.game.last_act is not Act.RESCUE:
        return "", []
    if advice.line:
        return "", [Button("Rescue", Rescue(saved.at), Style.MAIN)]
    verdict = (
        "🛟 This game is lost from here: no way of playing wins."
        if advice.lost
        else "🛟 I found no way to win from here, though I could not try every way."
    )
    if not advice.way_back:
        earlier = " I found none from any earlier position either." if saved.game.depth else ""
        return verdict + earlier, []
    turns = count(advice.way_back, "turn")
    go_back = Button(f"Go back {turns}", BackToWinnable(saved.at, advice.way_back), Style.MAIN)
    return f"{verdict} I can win from {turns} ago.", [go_back]
