from bot.render.words import duration, move_count, route
from bot.screens.table_view import points_figure
from engine.piles import HOME, Move, cell, column


def test_durations_read_as_a_clock():
    assert list(map(duration, (0, 59.9, 247, 3723))) == ["0:00", "0:59", "4:07", "1:02:03"]


def test_counts_agree_with_their_nouns():
    assert [move_count(n) for n in (0, 1, 1200)] == ["0 moves", "1 move", "1,200 moves"]


def test_a_caption_agrees_with_its_figure():
    assert [points_figure(n) for n in (1, 2307)] == [("1", "point"), ("2,307", "points")]


def test_a_route_names_both_piles():
    assert route(Move(column(2), column(6))) == "column 3 to 7"
    assert route(Move(cell(0), HOME)) == "cell A to foundation"
