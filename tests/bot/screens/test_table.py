import random
from dataclasses import replace

import pytest
from hypothesis import given, settings

from bot.actions.play import PlayMove
from bot.discord_ui.tables import table_blocks
from bot.model.saved_game import Deal, SavedGame, Seat
from bot.model.settings import Settings
from bot.screens.menu import menu
from bot.screens.moves import BACK, DRAWS, PICK, STOCK, by_hand
from bot.screens.screen import MOST_OPTIONS, CardTable, Picture, Row, Select
from bot.screens.table import table
from engine.advice import Advice
from engine.game import Game
from engine.games.catalog import VARIANTS, Options
from engine.notation import write_move
from engine.position import Position
from tests.support.tables import spider
from tests.support.wandering import legal_moves, seeds, wander

every_variant = pytest.mark.parametrize("key", VARIANTS)


def saved(key, game, number=1, text_mode=True):
    deal = Deal(VARIANTS[key], Options(), game.cards, number)
    return SavedGame(1, Seat(1, None), deal, False, Settings(text_mode=text_mode), game, Advice())


def in_discord(screen):
    return [
        each
        for block in screen.blocks
        for each in (table_blocks(block, 0) if isinstance(block, CardTable) else [block])
    ]


def reachable(game_saved):
    """Every move that some series of presses and choices plays."""
    game, screen = game_saved.game, table(game_saved)
    rows = [block for block in in_discord(screen) if isinstance(block, Row)]
    actions = [button.action for row in rows for button in row.buttons if button.enabled]
    found = {action.move for action in actions if isinstance(action, PlayMove)}
    selects = [block for block in in_discord(screen) if isinstance(block, Select) and block.enabled]
    for select in selects:
        assert len(select.options) <= MOST_OPTIONS
        assert len({option.value for option in select.options}) == len(select.options)
        for option in select.options:
            kind, *picked = option.value.split()
            if kind == PICK:
                selects.append(
                    by_hand(select.action, game.rules, game.table, picked, compound=True)
                )
            elif kind not in (BACK, DRAWS, STOCK):
                found.add(kind)
    return found


@every_variant
@given(seeds)
def test_the_controls_reach_every_legal_move_and_stack_move_and_no_other(key, seed):
    for game, _ in list(wander(key, seed))[::-16]:
        legal = {write_move(move) for move in legal_moves(game.rules, game.table)}
        legal |= set(map(write_move, game.rules.stack_moves(game.table)))
        # Deal stays enabled while there is stock, so that its refusal can say why.
        assert reachable(saved(key, game)) - ({"deal"} - legal) == legal


def test_every_split_of_a_long_run_into_nine_empty_columns_is_reached():
    rules = VARIANTS["spider-1"].rules()
    position = spider("\n".join(rank + "S" for rank in "KQJT98765432"), filler="")
    assert len(reachable(saved("spider-1", Game(rules, rules.deck, position, 0, 0)))) == 9 * 12


def shown(screen):
    return [
        block._replace(as_text=block.as_text()) if isinstance(block, Picture) else block
        for block in in_discord(screen)
    ]


def with_other_hidden_cards(position, seed):
    unseen_stock = () if position.table.seen_stock else position.stock
    hidden = [card for pile in (*position.buried, unseen_stock) for card in pile]
    random.Random(seed).shuffle(hidden)
    buried = tuple(tuple(hidden.pop() for _ in pile) for pile in position.buried)
    return Position(position.table, buried, tuple(hidden) or position.stock)


@pytest.mark.parametrize("key", [key for key in VARIANTS if key != "freecell"])
@settings(max_examples=6)
@given(seeds)
def test_changing_the_face_down_cards_changes_nothing_that_is_shown(key, seed):
    *_, (game, turn) = wander(key, seed, 1 + seed % 20)
    other = replace(
        game, position=with_other_hidden_cards(game.position, seed), cards=game.cards[::-1]
    )
    assert other.position != game.position
    for screen in (table, menu):
        for text_mode in (False, True):
            solved = replace(saved(key, other, 2, text_mode), advice=Advice(solution=turn.moves))
            assert shown(screen(saved(key, game, 1, text_mode))) == shown(screen(solved))


@every_variant
@given(seeds)
def test_a_row_of_five_buttons_carries_only_digits(key, seed):
    *_, (game, _) = wander(key, seed)
    screens = table(saved(key, game)), menu(saved(key, game))
    for row in (
        block for screen in screens for block in in_discord(screen) if isinstance(block, Row)
    ):
        labels = "".join(button.label for button in row.buttons)
        assert len(row.buttons) < 5 or labels.isdigit()
