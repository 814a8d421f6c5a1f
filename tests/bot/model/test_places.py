from zoneinfo import available_timezones

from bot.model.place_names import key_of
from bot.model.places import places_beginning


def test_the_file_was_made_with_todays_way_of_comparing_names():
    keys = [place.key for place in places_beginning("")]
    assert len(set(keys)) == len(keys) > 50_000
    assert [key for key in keys if key_of(key) != key] == []


def test_the_file_names_only_zones_that_exist():
    zones = {zone for place in places_beginning("") for zone in place.zones + place.other_zones}
    assert zones - available_timezones() == set()
