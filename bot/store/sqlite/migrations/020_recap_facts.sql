-- A recap begins with events, as engine/explain/events.py writes them, where it had English words.
-- Until its next turn, a game shows only its marks on the table.
UPDATE games SET recap = json_set(recap, '$[0]', json_array());
