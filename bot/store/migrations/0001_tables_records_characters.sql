-- A row is a JSON `body` (see models.py) beside the columns that are searched.
-- Ids are never used twice, so that an old button cannot reach something new.

CREATE TABLE tables (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    body TEXT NOT NULL
);

CREATE TABLE channels (
    id            TEXT PRIMARY KEY,
    table_id      INTEGER NOT NULL REFERENCES tables,
    former_tables TEXT NOT NULL DEFAULT '[]'
) WITHOUT ROWID;

CREATE TABLE people (
    table_id INTEGER NOT NULL REFERENCES tables,
    user_id  TEXT NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;

CREATE TABLE records (
    id         INTEGER PRIMARY KEY,
    table_id   INTEGER NOT NULL REFERENCES tables,
    secret     INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    user_id    TEXT NOT NULL,
    kind       TEXT NOT NULL,
    state      TEXT NOT NULL,
    message_id TEXT NOT NULL DEFAULT '',
    body       TEXT NOT NULL,
    steps      TEXT NOT NULL,
    UNIQUE (table_id, secret, number)
);
-- One for each way to filter a listing, so that a rare match in a long log is found at once.
CREATE INDEX records_in_order ON records (table_id, id);
CREATE INDEX records_by_kind ON records (table_id, kind, id);
CREATE INDEX records_by_user ON records (table_id, user_id, id);
CREATE INDEX records_by_user_and_kind ON records (table_id, user_id, kind, id);
CREATE INDEX records_open ON records (table_id, id) WHERE state IN ('waiting', 'held');

CREATE TABLE characters (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables,
    name_key TEXT NOT NULL,
    body     TEXT NOT NULL,
    fighter  TEXT NOT NULL,
    UNIQUE (table_id, name_key)
);

-- Each character's applied changes form a chain that ends in its condition now.
CREATE TABLE changes (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    record       TEXT,
    held         INTEGER NOT NULL,
    game         TEXT NOT NULL,
    event        TEXT NOT NULL,
    before       TEXT NOT NULL,
    after        TEXT NOT NULL
);
CREATE INDEX changes_of_character ON changes (character_id, id);
CREATE INDEX changes_of_record ON changes (record) WHERE record IS NOT NULL;

-- The options behind an odds card's buttons.
CREATE TABLE queries (
    table_id INTEGER NOT NULL REFERENCES tables,
    key      TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (table_id, key)
) WITHOUT ROWID;

-- The latest interactions that changed something, so that one which arrives twice acts once.
CREATE TABLE interactions (
    serial INTEGER PRIMARY KEY,
    id     TEXT NOT NULL UNIQUE
);
CREATE TRIGGER forget_old_interactions AFTER INSERT ON interactions BEGIN
    DELETE FROM interactions WHERE serial <= new.serial - 20000;
END;

CREATE TABLE notes (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
