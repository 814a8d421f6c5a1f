import os
import re
from pathlib import Path

import pytest

from bot.cli.main import main
from bot.model.refusal import Refusal
from bot.runtime.config import load_config, setting_names

ROOT = Path(__file__).parents[2]
PLAIN = "DISCORD_TOKEN=abc.def\nSPIDERBOT_DATABASE=games é.db\n"


@pytest.fixture(autouse=True)
def dotenv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("SPIDERBOT_", "DISCORD_")):
            monkeypatch.delenv(name)
    return tmp_path / ".env"


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN,
        "\ufeff" + PLAIN.replace("\n", "\r\n"),
        PLAIN.lower().strip(),
        PLAIN.replace("=", " = ").replace("\n", "  # mine\n"),
        "export DISCORD_TOKEN='abc.def'\nOTHER=1\nSPIDERBOT_DATABASE=\"games é.db\"",
        PLAIN.replace("abc.def", "“abc.def”\u00a0"),
        PLAIN.replace("abc.def", "Bot abc.def") + "SPIDERBOT_MONITOR_PORT=\n",
    ],
)
def test_dotenv_is_read_as_people_save_it(dotenv, saved):
    dotenv.write_bytes(saved.encode())
    config = load_config()
    assert config.discord_token.get_secret_value() == "abc.def"
    assert config.database == Path("games é.db")


def test_the_environment_wins_and_may_keep_its_quotes(dotenv, monkeypatch):
    dotenv.write_bytes(PLAIN.encode())
    monkeypatch.setenv("SPIDERBOT_DATABASE", '"~/games.db"')
    monkeypatch.setenv("SPIDERBOT_LOG_LEVEL", "DEBUG")
    config = load_config()
    assert (config.database, config.log_level) == (Path.home() / "games.db", "debug")


def test_names_that_a_host_sets_are_left_alone(monkeypatch):
    for name in ("SERVICE_HOST", "SERVICE_PORT", "PORT", "PORT_9464_TCP", "MONITOR_SERVICE_HOST"):
        monkeypatch.setenv(f"SPIDERBOT_{name}", "tcp://10.0.0.1:9464")
    assert (load_config().monitor_port, load_config().monitor_host) == (None, "127.0.0.1")


@pytest.mark.parametrize("name", ["DATABSE", "DATA_BASE", "DATABASE_PATH", "DB"])
def test_a_likely_misspelling_in_the_environment_is_caught(monkeypatch, name):
    monkeypatch.setenv(f"SPIDERBOT_{name}", "games.db")
    with pytest.raises(Refusal, match="Did you mean SPIDERBOT_DATABASE"):
        load_config()


@pytest.mark.parametrize("name", ["TZ", "TIME_ZONE", "ZONE", "TIMEZOME"])
def test_a_slip_in_the_zones_name_is_caught_wherever_it_is_set(dotenv, monkeypatch, name):
    dotenv.write_text(f"SPIDERBOT_{name}=Berlin")
    with pytest.raises(Refusal, match=r"Line 1 .* Did you mean SPIDERBOT_TIMEZONE"):
        load_config()
    dotenv.unlink()
    monkeypatch.setenv(f"SPIDERBOT_{name}", "Berlin")
    with pytest.raises(Refusal, match=r"environment.* Did you mean SPIDERBOT_TIMEZONE"):
        load_config()


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("", "UTC"),
        ("“”", "UTC"),
        ("America/Sao_Paulo  # home", "America/Sao_Paulo"),
        ("São Paulo", "America/Sao_Paulo"),
        ("'new york'", "America/New_York"),
        ("UTC-3", "UTC-03:00"),
    ],
)
def test_the_zone_is_read_as_people_write_it_and_never_from_the_machine(
    dotenv, monkeypatch, typed, zone
):
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    dotenv.write_text(f"SPIDERBOT_TIMEZONE={typed}", encoding="utf-8")
    assert load_config().timezone == zone


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Narnia", "no such place or time zone is known. Write a name such as America/Sao_Paulo"),
        ("Berln", "no such place or time zone is known. Did you mean Berlin? Write"),
        ("Brazil", "that place has several time zones. Choose America/Sao_Paulo, America/Manaus"),
        ("IST", "that name is used in several time zones. Choose Asia/Kolkata, Europe/Dublin or"),
        ("NO", "no such place"),
        ("RO", "no such place"),
        ("BO", "no such place"),
    ],
)
def test_a_wrong_zone_stops_the_start_and_says_why(dotenv, typed, words):
    dotenv.write_text(f"{PLAIN}SPIDERBOT_TIMEZONE={typed}", encoding="utf-8")
    with pytest.raises(SystemExit) as stop:
        main([])
    assert str(stop.value).startswith(f"SPIDERBOT_TIMEZONE is wrong: {words}")


def test_by_default_commits_are_durable_and_nothing_listens_beyond_loopback():
    config = load_config()
    assert (config.durable, config.monitor_port, config.monitor_host) == (True, None, "127.0.0.1")


@pytest.mark.parametrize(("shards", "ids"), [("", None), ("2", [2]), ("1 - 3", [1, 2, 3])])
def test_shards_are_one_or_a_range(dotenv, shards, ids):
    dotenv.write_text(f"SPIDERBOT_SHARD_COUNT=4\nSPIDERBOT_SHARDS={shards}")
    assert load_config().shard_ids == ids


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        (PLAIN.encode("utf-16"), "Save .env as UTF-8"),
        (PLAIN.encode("cp1252"), "Save .env as UTF-8"),
        (b"DISCORD_TOKEN=abc.def and more", "DISCORD_TOKEN is wrong"),
        (b"SPIDERBOT_DATABSE=games.db", "no setting SPIDERBOT_DATABSE"),
        (b"\n\nSPIDERBOT_TOKEN=abc.def", "Line 3 of .env: there is no setting SPIDERBOT_TOKEN"),
        (b"SPIDER_BOT_DATABASE=games.db", "Did you mean SPIDERBOT_DATABASE"),
        (b"DISCORD_TOKEN:abc.def", "Line 1 of .env cannot be read"),
        (b'A=1\n\n# mine\n\nSPIDERBOT_DATABASE="data/games.db\n', "Line 5 of .env cannot be read"),
        (b'OTHER="a\nSPIDERBOT_DATABASE=games.db\nLAST=b"', "Line 1 of .env cannot be read"),
        (b"A=1\r\nSPIDERBOT_DATABASE: games.db", "Line 2 of .env cannot be read"),
        (b"set SPIDERBOT_DATABASE=games.db", "Line 1 of .env cannot be read"),
        (b'$env:SPIDERBOT_DATABASE="games.db"', "Line 1 of .env cannot be read"),
        ("\u200bSPIDERBOT_DATABASE=games.db".encode(), "Line 1 of .env cannot be read"),
        (b"SPIDERBOT_DATABASE\ngames.db", "Line 1 of .env cannot be read"),
        (b"SPIDERBOT_DATABASE=~nosuchuser/games.db", "unknown user"),
        (b"SPIDERBOT_DATABASE=$HOME/games.db", "out in full"),
        (b"SPIDERBOT_DATABASE=data/", "a file's path"),
        (rb'SPIDERBOT_DATABASE="C:\new\table.db"', "without double quotes"),
        (b"SPIDERBOT_DATABASE=:memory:", "kept in a file"),
        (b"SPIDERBOT_MONITOR_PORT=abc.def", "SPIDERBOT_MONITOR_PORT is wrong"),
        (b"SPIDERBOT_DURABLE=maybe", "SPIDERBOT_DURABLE is wrong"),
        (b"SPIDERBOT_SHARDS=0-1", "needs a SPIDERBOT_SHARD_COUNT"),
        (b"SPIDERBOT_SHARDS=0-2\nSPIDERBOT_SHARD_COUNT=2", "counts from 0"),
        (b"SPIDERBOT_SHARDS=3-1\nSPIDERBOT_SHARD_COUNT=4", "a shard or a range"),
    ],
)
def test_a_bad_setting_gets_one_sentence_that_repeats_no_value(dotenv, saved, words):
    dotenv.write_bytes(saved)
    with pytest.raises(Refusal, match=words) as refusal:
        load_config()
    assert "abc.def" not in str(refusal.value).lower()
    assert "\n" not in str(refusal.value)


def test_a_missing_token_says_where_to_put_one(dotenv):
    with pytest.raises(SystemExit, match="Set DISCORD_TOKEN"):
        main([])
    dotenv.with_name(".env.txt").touch()
    with pytest.raises(SystemExit, match=r"Rename \.env\.txt"):
        main([])


@pytest.mark.parametrize("name", setting_names())
@pytest.mark.parametrize("page", [".env.example", "docs/operating.md"])
def test_every_setting_is_documented(name, page):
    assert name in (ROOT / page).read_text(encoding="utf-8")


def test_the_example_is_valid_with_every_line_switched_on(dotenv):
    example = (ROOT / ".env.example").read_text(encoding="utf-8")
    dotenv.write_text(re.sub(r"(?m)^# (?=[A-Z_]+=)", "", example), encoding="utf-8")
    assert load_config().shard_ids == [0, 1]


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("cards.example.org", "https://cards.example.org/"),
        ('" HTTPS://Cards.Example.org:443/Play/ "', "https://cards.example.org/Play/"),
        ("https://пример.example/a", "https://xn--e1afmkfd.example/a/"),
        ("http://[::1]:8080", "http://[::1]:8080/"),
    ],
)
def test_the_web_address_is_read_as_people_write_it(dotenv, typed, url):
    dotenv.write_text(f"SPIDERBOT_WEB_URL={typed}", encoding="utf-8")
    assert load_config().web_url == url


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("http://cards.example.org", "must begin with https"),
        ("https://cards.example.org/?a=1", "no @, ? or #"),
        ("ftp://cards.example.org", "such as https"),
        ("https://cards.example.org:port", "SPIDERBOT_WEB_URL is wrong"),
        ("my cards", "no spaces"),
    ],
)
def test_a_web_address_that_cannot_work_is_refused(dotenv, typed, words):
    dotenv.write_text(f"SPIDERBOT_WEB_URL={typed}")
    with pytest.raises(Refusal) as refusal:
        load_config()
    assert words in str(refusal.value)
