-- Whether the member has the role. NULL if a request may have been carried out without an answer.
ALTER TABLE role_holders ADD COLUMN has_role INTEGER;
UPDATE role_holders SET has_role = nullif(given, 0);
ALTER TABLE role_holders DROP COLUMN given;
-- The request that Discord has answered since the daily look: 'give' or 'take'.
ALTER TABLE role_holders ADD COLUMN answered TEXT;
-- Discord's error code, if it refused the last request.
ALTER TABLE role_holders ADD COLUMN refusal INTEGER;

-- The tries to move the role since one was finished. Each doubles the wait for the next.
ALTER TABLE servers ADD COLUMN role_tries INTEGER NOT NULL DEFAULT 0;
