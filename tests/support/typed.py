"""Games dealt by number, and typed chains played on them."""

from engine import game as games
from engine.controls.chains import play_chain
from engine.controls.entered import auto_turn
from engine.games.catalog import VARIANTS
from engine.notation import read_chain
from engine.shuffle import shuffle


def dealt(key, number, auto_move=False):
    rules = VARIANTS[key].rules()
    game = games.deal(rules, shuffle(rules.deck, number), 0)
    aces = auto_move and auto_turn(game, 0)
    return game.after(aces) if aces else game


def typed(game, text, auto_move=False, compound=True):
    return play_chain(game, read_chain(text), 0, auto_move=auto_move, compound=compound)
