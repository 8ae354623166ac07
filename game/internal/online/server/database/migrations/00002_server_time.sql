-- +goose Up
-- Server time is Unix time that stands still while the server is not running. rooms.expires is in server time, so
-- that a wrong reading of the computer's clock deletes nothing. It starts at the last change to any room.
CREATE TABLE server_time (seconds INTEGER NOT NULL) STRICT;
INSERT INTO server_time SELECT coalesce(max(data ->> 'changed'), unixepoch()) FROM rooms WHERE json_valid(data);

-- +goose Down
DROP TABLE server_time;
