-- A link to the web table, or the key of a browser that is signed in. Only the secret's SHA-256 is
-- kept. Keys that belonged to a single tab are dropped, since no page sends one any more.
ALTER TABLE browser_keys RENAME TO old_browser_keys;

CREATE TABLE browser_keys (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    digest      BLOB    NOT NULL UNIQUE,
    is_link     INTEGER NOT NULL,
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    guild       INTEGER REFERENCES servers ON DELETE CASCADE,
    server_name TEXT    NOT NULL,  -- as it was when the link was made
    is_puzzle   INTEGER,
    shown       INTEGER,  -- the game or puzzle that a link opens, or that the player last picked up
    expires_at  REAL    NOT NULL
) STRICT;

INSERT INTO browser_keys
SELECT id, digest, is_link, player, guild, '', is_puzzle, shown, expires_at
FROM old_browser_keys WHERE is_link;

DROP TABLE old_browser_keys;

CREATE INDEX browser_keys_of_player ON browser_keys (player, is_link, expires_at);
CREATE INDEX browser_keys_of_guild ON browser_keys (guild) WHERE guild IS NOT NULL;
