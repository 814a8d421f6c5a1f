-- A language is NULL until one is chosen, and Discord's own is followed meanwhile.
ALTER TABLE players ADD COLUMN language TEXT;
-- The language of the player's Discord at their last press, for DMs and the web table.
ALTER TABLE players ADD COLUMN locale TEXT;
ALTER TABLE servers ADD COLUMN language TEXT;
