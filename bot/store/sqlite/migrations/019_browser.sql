-- A link to the web table, or the key that a page got for one. Only the secret's SHA-256 is kept.
CREATE TABLE browser_keys (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    digest     BLOB    NOT NULL UNIQUE,
    is_link    INTEGER NOT NULL,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    guild      INTEGER REFERENCES servers ON DELETE CASCADE,
    is_puzzle  INTEGER NOT NULL,
    shown      INTEGER NOT NULL,  -- the id of its game or puzzle
    expires_at REAL    NOT NULL
) STRICT;
CREATE INDEX browser_keys_of_player ON browser_keys (player, is_link, expires_at);
CREATE INDEX browser_keys_of_guild ON browser_keys (guild) WHERE guild IS NOT NULL;
