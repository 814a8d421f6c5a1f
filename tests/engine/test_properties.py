from collections import Counter

import pytest
from hypothesis import given

from engine.cards import RANKS, Card, Suit
from engine.controls.taps import choices
from engine.games.catalog import VARIANTS
from engine.notation import read_chain, read_moves, resolve, write_move
from engine.piles import HOME, WASTE, IllegalMove, Move, foundation
from engine.position import read_position, write_position
from engine.turns import Act, Turn
from tests.support.wandering import seeds, wander

every_variant = pytest.mark.parametrize("key", VARIANTS)


def all_cards(position):
    table = position.table
    cards = [card for pile in table.piles() for card in table.cards(pile)]
    cards += [card for buried in position.buried for card in buried]
    cards += [Card(rank, suit) for suit in table.builds for rank in RANKS]
    return Counter([*cards, *position.stock])


@every_variant
@given(seeds)
def test_cards_are_conserved(key, seed):
    for game, _ in wander(key, seed):
        assert all_cards(game.position) == Counter(game.rules.deck)
        assert [len(b) for b in game.position.buried] == [c.down for c in game.table.columns]
        assert game.table.stock == len(game.position.stock)


@every_variant
@given(seeds)
def test_undo_restores_each_position_exactly(key, seed):
    games = [game for game, _ in wander(key, seed)]
    game = games[-1]
    for position in [*(each.position for each in games[-2::-1]), game.start]:
        game = game.after(Turn(Act.UNDO, 0))
        assert game.position == position


@every_variant
@given(seeds)
def test_positions_and_moves_read_back_as_written(key, seed):
    for game, turn in wander(key, seed, 40):
        assert read_position(write_position(game.position)) == game.position
        written = write_move(turn.moves[0])
        assert read_moves(written) == turn.moves
        assert (
            resolve(game.rules, game.earlier[-1].position.table, *read_chain(written))
            == turn.moves[0]
        )


@every_variant
@given(seeds)
def test_the_listed_moves_are_exactly_those_that_the_rules_allow(key, seed):
    def allowed(move):
        try:
            game.rules.check(game.table, move)
        except IllegalMove:
            return False
        return True

    *_, (game, _) = wander(key, seed, 1 + seed % 80)
    homes = set(map(foundation, Suit))
    sources = {*game.table.piles(), WASTE, *homes}
    targets = sources - homes | {HOME}
    tried = (Move(s, t, size) for s in sources for t in targets for size in range(1, 14))
    assert sorted(filter(allowed, tried)) == sorted(game.rules.moves(game.table))


@every_variant
@given(seeds)
def test_no_tap_gains_something_both_there_and_back(key, seed):
    for game, _ in wander(key, seed, 50):
        for move, sideways in choices(game.rules, game.table, compound=True).taps.values():
            after = game.rules.foresee(game.table, move)
            if not sideways and move.target != HOME and not game.table.uncovers(move):
                back = choices(game.rules, after, compound=True).taps.get(move.target)
                assert back != (Move(move.target, move.source, move.size), False)
