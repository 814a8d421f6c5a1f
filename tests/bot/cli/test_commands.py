import io
import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from bot.cli.main import main
from engine.games.catalog import VARIANTS


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*argv, stdin="", encoding="utf-8"):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode(encoding))))
        main(argv)
        return capsys.readouterr().out

    return run


def test_deal_prints_the_layout_as_json(run):
    layout = json.loads(run("deal", "Spider-4", "#1", "--json"))
    assert layout["columns"][0] == ["3D", "AS", "KD", "7D", "3S", "8H"]
    assert len(layout["stock"]) == 50
    assert list(json.loads(run("deal", "freecell", "1", "--json"))) == ["columns"]


def test_deal_shows_the_table_and_draws_it(run, tmp_path):
    assert "Q♥" in run("deal", "klondike-1", "1", "--png", str(tmp_path / "table.png"))
    assert Image.open(tmp_path / "table.png").format == "PNG"


@pytest.mark.parametrize("key", VARIANTS)
def test_what_solve_prints_replays_to_a_win(run, key):
    solved = [json.loads(line) for line in run("solve", key, "2-3", "--json").splitlines()]
    assert [list(each) for each in solved] == [["deal", "result", "moves", "seconds"]] * 2
    assert [each["deal"] for each in solved] == [2, 3]
    moves = solved[0]["moves"]
    replayed = run("replay", key, "2", "--json", stdin="\r\n".join(moves))
    assert json.loads(replayed) == {"won": True, "moves": len(moves)}


@pytest.mark.parametrize("key", ["spider-1", "spider-4", "klondike-3", "freecell"])
def test_what_hint_alone_plays_replays_to_the_same_end(run, key):
    solved = json.loads(run("solve", key, "2", "--hints", "--json"))
    replayed = json.loads(run("replay", key, "2", "--json", stdin=" ".join(solved["moves"])))
    assert solved["result"] == ("won" if replayed["won"] else "stuck")
    assert replayed["moves"] == len(solved["moves"]) > 0
    assert (len(solved["chances"]) > 10) if "spider" in key else (solved["chances"] == [])
    assert all(0 <= chance <= 1 for chance in solved["chances"])


def test_hint_alone_is_stuck_in_a_deal_that_cannot_be_won(run):
    assert run("solve", "freecell", "11982", "--hints").startswith("#11982: stuck")


def test_solve_proves_a_loss_and_keeps_the_order_on_several_threads(run):
    lines = run("solve", "freecell", "11981-11983", "--jobs", "2").splitlines()
    assert [line.split()[:2] for line in lines] == [
        *(["#11981:", "won"], ["#11982:", "lost"], ["#11983:", "won"])
    ]


def test_a_search_that_runs_out_of_time_is_unknown(run):
    solved = json.loads(run("solve", "spider-4", "14934", "--json", "--seconds", "0.05"))
    assert (solved["result"], solved["moves"]) == ("unknown", [])


def test_replay_reads_what_notepad_saves_and_names_another_encoding(run):
    replayed = run("replay", "spider-2", "1", "--json", stdin="8→1\r\n", encoding="utf-8-sig")
    assert json.loads(replayed)["moves"] == 1
    with pytest.raises(SystemExit, match="Save them as UTF-8"):
        run("replay", "spider-2", "1", stdin="8-1", encoding="utf-16")


def test_replay_counts_an_undo_as_a_move(run):
    replayed = run("replay", "spider-2", "1", "--json", stdin="8-1 undo")
    assert json.loads(replayed) == {"won": False, "moves": 2}


@pytest.mark.parametrize(
    ("moves", "message"), [("8-1 3-4", "Move 2, `3-4`, is illegal"), ("8-1 x", "cannot be read")]
)
def test_replay_fails_and_names_a_bad_move(run, moves, message):
    with pytest.raises(SystemExit, match=message):
        run("replay", "spider-2", "1", stdin=moves)


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        ("deal spider 1", "one of spider-1, spider-2"),
        ("deal freecell 0", "from 1 to 999999"),
        ("solve freecell 9-3", "must not come after"),
        ("solve freecell 1 --seconds nan", "more than 0"),
        ("solve freecell 1 --jobs 0", "threads"),
    ],
)
def test_a_bad_argument_is_explained(run, capsys, argv, message):
    with pytest.raises(SystemExit):
        run(*argv.split())
    assert message in capsys.readouterr().err


PROGRAM = [sys.executable, "-c", "from bot.cli.main import main; main()"]


def test_suits_are_printed_whatever_the_terminals_encoding():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    printed = subprocess.check_output([*PROGRAM, "deal", "freecell", "1"], env=environment)
    assert "J♦" in printed.decode()


def test_solve_stops_quietly_when_its_reader_does():
    command = [*PROGRAM, "solve", "freecell", "1-30000", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as solving:
        solving.stdout.readline()
        solving.stdout.close()
        assert solving.stderr.read() == b""


def test_replay_makes_the_automatic_moves_only_when_asked(run):
    def moves(*option):
        return json.loads(run("replay", "klondike-1", "1", "--json", *option, stdin="draw"))[
            "moves"
        ]

    assert (moves(), moves("--auto-move")) == (1, 3)


@pytest.mark.parametrize("option", [(), ("--json",)])
@pytest.mark.parametrize(
    ("key", "number", "won"), [("spider-1", "3", True), ("klondike-3", "36", False)]
)
def test_all_that_the_terminal_shows_of_a_game_by_hint_replays(
    run, capsys, key, number, won, option
):
    main(["solve", key, number, "--hints", *option])
    shown = "".join(capsys.readouterr())
    assert json.loads(run("replay", key, number, "--json", stdin=shown))["won"] is won


@pytest.mark.parametrize("option", [(), ("--auto-move",)])
def test_all_that_solve_prints_replays_with_auto_move_on_or_off(run, option):
    printed = run("solve", "freecell", "24")
    assert json.loads(run("replay", "freecell", "24", "--json", *option, stdin=printed))["won"]


@pytest.mark.parametrize(("moves", "rule"), [("8-1 tidy", "Tidy"), ("2-3 5-3 3-9", "one suit")])
def test_replay_takes_one_legal_move_for_each_written_one(run, moves, rule):
    with pytest.raises(SystemExit, match=rule):
        run("replay", "spider-2", "1", stdin=moves)
