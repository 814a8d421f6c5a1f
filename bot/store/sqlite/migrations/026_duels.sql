-- A duel is a kind of game of its own.
UPDATE races SET kind = 'duel' WHERE invited_until NOT NULL;
UPDATE games SET kind = 'duel' WHERE race IN (SELECT id FROM races WHERE kind = 'duel');
-- 'declined' or 'withdrawn', if one of the two ended its invitation.
ALTER TABLE races ADD COLUMN called_off TEXT;

-- An attempt is sealed while the other player can still stay out, and counts for nothing until then.
ALTER TABLE racers ADD COLUMN is_sealed INTEGER NOT NULL DEFAULT 0;
-- It has been lost, and will end its player's wins in a row when it is unsealed.
ALTER TABLE racers ADD COLUMN is_lost INTEGER NOT NULL DEFAULT 0;
-- It has been won, and another game lost since, so it will add nothing to the wins in a row.
ALTER TABLE racers ADD COLUMN is_before_a_loss INTEGER NOT NULL DEFAULT 0;
CREATE INDEX sealed_racers ON racers (race) WHERE is_sealed;
UPDATE racers SET is_sealed = 1
WHERE game IN (SELECT id FROM games WHERE kind = 'duel' AND outcome IS NULL)
    AND race IN (SELECT race FROM racers GROUP BY race HAVING count(*) = 1);

-- A game in which only hints were taken has not been played yet.
CREATE TEMP TABLE only_hinted AS
SELECT id, player, variant, kind FROM games
WHERE outcome IS NULL AND hints > 0 AND entered = 0 AND rescues = 0;
UPDATE records SET played = max(won, played - (
    SELECT count(*) FROM only_hinted
    WHERE (player, variant) = (records.player, records.variant)
        AND kind NOT IN ('together', 'played-on')
));
UPDATE games SET uncounted = moves - hints, moves = hints WHERE id IN (SELECT id FROM only_hinted);
DROP TABLE only_hinted;
