from datetime import datetime, timedelta

import pytest

from bot.model.refusal import Refusal
from bot.model.time_zones import read_zone, suggest_zones, zone_named


@pytest.mark.parametrize(
    ("zone", "spellings"),
    [
        ("America/New_York", ["America/New_York", " new york ", "EST", "Eastern Standard Time"]),
        ("Europe/Berlin", ["europe/berlin", "\u200eBerlin", "Germany", "CEST"]),
        ("America/Sao_Paulo", ["São Paulo", "sao_paulo"]),
        ("Asia/Kolkata", ["India", "Mumbai"]),
        ("America/Los_Angeles", ["Seattle", "America/Seattle", "Portland, OR", "PacificTime"]),
        ("Europe/Berlin", ["Munich", "München", "MUENCHEN", "“Köln”", "Deutschland", "Германия"]),
        ("Asia/Tokyo", ["Osaka", "Ōsaka", "大阪", "日本", "Ｏｓａｋａ"]),
        ("Europe/Istanbul", ["Türkiye", "TURKIYE", "Turkey", "İZMİR", "Diyarbakir"]),
        ("Europe/Warsaw", ["Łódź", "LODZ", "Bielsko Biala"]),
        ("Europe/Moscow", ["St. Petersburg, Russia", "saintpetersburg"]),
        ("America/Chicago", ["Paris, Texas", "Austin, TX, USA", "Central Time (US & Canada)"]),
        ("America/Toronto", ["London, Ontario", "London, ON"]),
        ("America/Port_of_Spain", ["Trinidad & Tobago", "trinidad-and-tobago"]),
        ("America/Anchorage", ["AKST", "akdt", "Alaska Time"]),
        ("Asia/Ho_Chi_Minh", ["Hanoi", "Hà Nội"]),
        ("America/New_York", ["Norfolk, VA"]),
        ("Asia/Tbilisi", ["Georgia"]),
        ("Europe/Paris", ["Paris"]),
        ("Pacific/Auckland", ["New Zealand"]),
        ("US/Pacific", ["us/pacific"]),
        ("UTC", ["utc", "GMT", "UTC+0"]),
        ("UTC-08:00", ["UTC-8", "gmt − 8", "-0800"]),
        ("UTC+05:30", ["+5:30", "UTC+05:30", "(GMT+0530)"]),
    ],
)
def test_a_zone_is_read_as_people_write_it(zone, spellings):
    assert {read_zone(text) for text in spellings} == {zone}


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("IST", "name is used in several .* `Asia/Kolkata`, `Europe/Dublin` or `Asia/Jerusalem`"),
        ("Hyderabad", "name is used in several .* `Asia/Kolkata` or `Asia/Karachi`"),
        ("Norfolk", "name is used in several .* `America/New_York`"),
        ("USA", "place has several .* `America/New_York`, .*`Pacific/Honolulu`"),
        ("España", "place has several .* `Europe/Madrid` or `Atlantic/Canary`"),
        *((text, "Did you mean Berlin") for text in ("Berln", "Berlni", "Berrlin", "Berlun")),
        *((text, r"zone\. Pick") for text in ("Narnia", "AKXT", "Asia", "CA", "Osaka, France")),
        *((text, "do not know") for text in ("", "UTC+25", "UTC+5.5", "Etc/GMT+5", "../UTC/x")),
        ("x" * 6000, "do not know"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_ambiguous_or_unknown_is_not_guessed(text, answer):
    with pytest.raises(Refusal, match=answer):
        read_zone(text)


@pytest.mark.parametrize("zone", ["Europe/Berlin", "UTC", "UTC-03:30"])
def test_a_suggestions_label_is_read_however_much_of_its_clock_is_left(zone):
    clock = " (14:05)"
    for length in range(len(clock) + 1):
        assert read_zone(zone + clock[:length]) == zone


def test_an_offset_west_of_greenwich_is_behind_utc():
    assert zone_named(read_zone("GMT-3:30")).utcoffset(None) == -timedelta(hours=3.5)


def test_suggestions_follow_the_typing():
    assert suggest_zones("", 2) == ["UTC", "America/Los_Angeles"]
    assert suggest_zones("amst", 5) == ["Europe/Amsterdam"]
    assert suggest_zones("Seatle", 5) == ["America/Los_Angeles"]
    assert suggest_zones("europe/berl", 5) == ["Europe/Berlin"]
    assert suggest_zones("Narnia", 5) == []
    assert "America/Puerto_Rico" in suggest_zones("San Juan", 5)
    assert suggest_zones("utc+2", 5)[0] == "UTC+02:00"
    assert "Australia/Adelaide" in suggest_zones("australia", 25)


def test_every_suggestion_can_be_sent_back_and_used():
    zones = suggest_zones("", 1000)
    assert len(zones) > 400
    for zone in zones:
        assert read_zone(zone) == zone
        assert datetime.now(zone_named(zone)).utcoffset() is not None
