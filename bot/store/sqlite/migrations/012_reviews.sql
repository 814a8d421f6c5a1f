-- A review is only a saved search, and is made again when it is next opened. Those that left a doubt
-- came from a shorter search than Rescue's, or were of no moves at all after a restart.

DELETE FROM reviews
WHERE first_lost IS NOT ifnull(last_won, -1) + 1
    AND game IN (SELECT id FROM games WHERE outcome = 'resigned');
