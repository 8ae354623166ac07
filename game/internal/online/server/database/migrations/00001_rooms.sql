-- +goose Up
CREATE TABLE rooms (
    code    TEXT PRIMARY KEY,
    data    TEXT NOT NULL,    -- JSON, with a version of its own
    open    INTEGER NOT NULL, -- 1 until the game has ended
    expires INTEGER NOT NULL  -- Unix time. It has no index, which every move would have to write to.
) STRICT;

-- +goose Down
DROP TABLE rooms;
