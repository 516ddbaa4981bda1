-- A database of format 4 with a room of version 2, which holds messages. Never change this file.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('4');
CREATE TABLE banned_addresses (
	address_hash VARCHAR NOT NULL, 
	because_of VARCHAR NOT NULL, 
	PRIMARY KEY (address_hash)
);
CREATE TABLE entries (
	table_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	based_on INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	salt VARCHAR, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('de65664169652fec',1,'stop',-1,'',0,1.79869176942510151863e+09,NULL);
CREATE TABLE goodies (
	player_id VARCHAR NOT NULL, 
	goodie VARCHAR NOT NULL, 
	worn BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id, goodie), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE gradings (
	table_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	results JSON NOT NULL, 
	PRIMARY KEY (table_id, player_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE lesson_steps (
	player_id VARCHAR NOT NULL, 
	lesson VARCHAR NOT NULL, 
	step INTEGER NOT NULL, 
	PRIMARY KEY (player_id, lesson, step), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE messages (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	player_id VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created DOUBLE NOT NULL, 
	address_hash VARCHAR, 
	banned DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('cb441e234b490b62','Host',1.79869176683053112026e+09,NULL,NULL);
INSERT INTO "players" VALUES('703402666e09bd06','Class 7b',1.79869176737166261677e+09,NULL,NULL);
INSERT INTO "players" VALUES('6d9a9d1f5e6f4cac','Player',1.79869176741029477119e+09,NULL,NULL);
INSERT INTO "players" VALUES('8b1e6fefd90b58b6','Ana',1.79869176743743467328e+09,NULL,NULL);
INSERT INTO "players" VALUES('e37f4210b6b8c32c','Player',1.79869176749285984034e+09,NULL,NULL);
INSERT INTO "players" VALUES('03ba732530140b64','Ben',1.79869176751190328598e+09,NULL,NULL);
INSERT INTO "players" VALUES('90ec816f39b66521','Player',1.79869176753031039233e+09,NULL,NULL);
INSERT INTO "players" VALUES('1544bb0893dfcc5c','Cem',1.79869176755473279957e+09,NULL,NULL);
INSERT INTO "players" VALUES('405aa71014aa0f07','Player',1.79869176758352351192e+09,NULL,NULL);
INSERT INTO "players" VALUES('ac09e7d36e70e225','Dia',1798691767.60264,NULL,NULL);
INSERT INTO "players" VALUES('60aeb80db2034717','
{"@message": ["sentence", null, "Former player", null, {}]}',1.7986917676475448609e+09,NULL,NULL);
INSERT INTO "players" VALUES('9165ac776ac70b58','
{"@message": ["sentence", null, "Team {number}", null, {"number": 1}]}',1.79869176935012984276e+09,NULL,NULL);
INSERT INTO "players" VALUES('bc8888034ee64afc','
{"@message": ["sentence", null, "Team {number}", null, {"number": 2}]}',1.79869176935013103482e+09,NULL,NULL);
CREATE TABLE purses (
	player_id VARCHAR NOT NULL, 
	balance INTEGER NOT NULL, 
	earned INTEGER NOT NULL, 
	PRIMARY KEY (player_id), 
	CONSTRAINT never_negative CHECK (balance >= 0), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "purses" VALUES('405aa71014aa0f07',2,2);
INSERT INTO "purses" VALUES('6d9a9d1f5e6f4cac',2,2);
INSERT INTO "purses" VALUES('90ec816f39b66521',2,2);
INSERT INTO "purses" VALUES('e37f4210b6b8c32c',2,2);
CREATE TABLE puzzle_attempts (
	player_id VARCHAR NOT NULL, 
	puzzle_id VARCHAR NOT NULL, 
	tries JSON NOT NULL, 
	outcome VARCHAR NOT NULL, 
	PRIMARY KEY (player_id, puzzle_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(puzzle_id) REFERENCES puzzles (id)
);
CREATE TABLE puzzles (
	id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	grade VARCHAR NOT NULL, 
	position JSON NOT NULL, 
	answer VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE ratings (
	player_id VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	matches INTEGER NOT NULL, 
	shown INTEGER NOT NULL, 
	PRIMARY KEY (player_id, game), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE reports (
	table_id VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	reported_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	text VARCHAR, 
	PRIMARY KEY (table_id, subject, player_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(reported_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE reviews (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	edition INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (table_id, number, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE room_crews (
	sitter_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	PRIMARY KEY (sitter_id, player_id), 
	FOREIGN KEY(sitter_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "room_crews" VALUES('8b1e6fefd90b58b6','6d9a9d1f5e6f4cac','Ana');
INSERT INTO "room_crews" VALUES('03ba732530140b64','e37f4210b6b8c32c','Ben');
INSERT INTO "room_crews" VALUES('1544bb0893dfcc5c','90ec816f39b66521','Cem');
INSERT INTO "room_crews" VALUES('ac09e7d36e70e225','405aa71014aa0f07','Dia');
INSERT INTO "room_crews" VALUES('bc8888034ee64afc','6d9a9d1f5e6f4cac','Ana');
INSERT INTO "room_crews" VALUES('bc8888034ee64afc','405aa71014aa0f07','Dia');
INSERT INTO "room_crews" VALUES('9165ac776ac70b58','e37f4210b6b8c32c','Ben');
INSERT INTO "room_crews" VALUES('9165ac776ac70b58','90ec816f39b66521','Cem');
CREATE TABLE room_earnings (
	room_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	points INTEGER NOT NULL, 
	PRIMARY KEY (room_id, player_id), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "room_earnings" VALUES('703402666e09bd06','405aa71014aa0f07',2);
INSERT INTO "room_earnings" VALUES('703402666e09bd06','6d9a9d1f5e6f4cac',2);
INSERT INTO "room_earnings" VALUES('703402666e09bd06','90ec816f39b66521',2);
INSERT INTO "room_earnings" VALUES('703402666e09bd06','e37f4210b6b8c32c',2);
CREATE TABLE room_events (
	room_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (room_id, number), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "room_events" VALUES('703402666e09bd06',1,'{"version": 2, "title": {"@message": ["sentence", null, "{game}: one secret for all", null, {"game": {"@message": ["sentence", null, "Mastermind", null, {}]}}]}, "game": "mastermind", "kind": "secret", "subject": "1234", "options": {"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "clock": 0, "hints": false}, "tables": {}, "marks": {"8b1e6fefd90b58b6": {"count": 0, "done": false, "solved": false}, "03ba732530140b64": {"count": 0, "done": false, "solved": false}, "1544bb0893dfcc5c": {"count": 0, "done": false, "solved": false}, "ac09e7d36e70e225": {"count": 0, "done": false, "solved": false}, "60aeb80db2034717": {"count": 0, "done": false, "solved": false}}, "perfect": {"moves": 4, "mean": 4.340277777777778, "win": null, "exact": true}, "ended": true, "teams": {}}');
CREATE TABLE room_items (
	room_id VARCHAR NOT NULL, 
	path VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (room_id, path, position), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "room_items" VALUES('703402666e09bd06','["members"]',4,'["60aeb80db2034717", {"id": "60aeb80db2034717", "name": {"@message": ["sentence", null, "Former player", null, {}]}, "tag": 1, "status": "removed", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": true}]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["members"]',0,'["8b1e6fefd90b58b6", {"id": "8b1e6fefd90b58b6", "name": "Ana", "tag": 1, "status": "in", "team": "bc8888034ee64afc", "player": "6d9a9d1f5e6f4cac", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["members"]',1,'["03ba732530140b64", {"id": "03ba732530140b64", "name": "Ben", "tag": 1, "status": "in", "team": "9165ac776ac70b58", "player": "e37f4210b6b8c32c", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["members"]',2,'["1544bb0893dfcc5c", {"id": "1544bb0893dfcc5c", "name": "Cem", "tag": 1, "status": "in", "team": "9165ac776ac70b58", "player": "90ec816f39b66521", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["members"]',3,'["ac09e7d36e70e225", {"id": "ac09e7d36e70e225", "name": "Dia", "tag": 1, "status": "in", "team": "bc8888034ee64afc", "player": "405aa71014aa0f07", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["event"]',0,'["title", {"@message": ["sentence", null, "{game}: Swiss", null, {"game": {"@message": ["sentence", null, "Mastermind", null, {}]}}]}]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["event"]',1,'["game", "mastermind"]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["event"]',2,'["options", {"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "hider_answers": false, "clock": 0, "hints": false}]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["event"]',3,'["games_each", 1]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["event"]',4,'["by_teams", true]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["event"]',7,'["teams", {"8b1e6fefd90b58b6": "bc8888034ee64afc", "03ba732530140b64": "9165ac776ac70b58", "1544bb0893dfcc5c": "9165ac776ac70b58", "ac09e7d36e70e225": "bc8888034ee64afc"}]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["event"]',9,'["ended", false]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["event"]',10,'["kind", "tournament"]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["event"]',11,'["crews", {"bc8888034ee64afc": ["8b1e6fefd90b58b6", "ac09e7d36e70e225"], "9165ac776ac70b58": ["03ba732530140b64", "1544bb0893dfcc5c"]}]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["event"]',12,'["waits_for_absent", false]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["event"]',13,'["keeps_old_scoring", false]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["event"]',8,'["talk", {"bc8888034ee64afc": [{"text": "I agree.", "table": null, "seat": 0, "version": 0, "member": "8b1e6fefd90b58b6", "number": 1}]}]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["event"]',5,'["tournament", {"format": "swiss", "entrants": ["bc8888034ee64afc", "9165ac776ac70b58"], "length": 1, "table_size": 2, "rounds": [[{"entrants": ["bc8888034ee64afc", "9165ac776ac70b58"], "result": {"scores": [5, 4], "out": []}}]], "withdrawn": [], "disqualified": []}]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["event"]',6,'["boards", [[{"table": "de65664169652fec", "by_host": true, "rated": true, "rated_by_duels": true}]]]');
INSERT INTO "room_items" VALUES('703402666e09bd06','["log"]',0,'{"at": 1798691768.2700095, "deed": "begin", "about": [], "detail": {"@message": ["sentence", null, "{game}: one secret for all", null, {"game": {"@message": ["sentence", null, "Mastermind", null, {}]}}]}}');
INSERT INTO "room_items" VALUES('703402666e09bd06','["log"]',1,'{"at": 1798691769.2482917, "deed": "end", "about": [], "detail": {"@message": ["sentence", null, "{game}: one secret for all", null, {"game": {"@message": ["sentence", null, "Mastermind", null, {}]}}]}}');
INSERT INTO "room_items" VALUES('703402666e09bd06','["log"]',2,'{"at": 1798691769.3411732, "deed": "teams", "about": [], "detail": "2"}');
INSERT INTO "room_items" VALUES('703402666e09bd06','["log"]',3,'{"at": 1798691769.3726807, "deed": "begin", "about": [], "detail": {"@message": ["sentence", null, "{game}: Swiss", null, {"game": {"@message": ["sentence", null, "Mastermind", null, {}]}}]}}');
INSERT INTO "room_items" VALUES('703402666e09bd06','["log"]',4,'{"at": 1798691769.4251015, "deed": "result", "about": ["bc8888034ee64afc", "9165ac776ac70b58"], "detail": {"@message": ["joined", ": ", [{"@message": ["sentence", null, "Round {round}, table {table}", null, {"round": 1, "table": 1}]}, {"@message": ["sentence", "score", "{one} to {other}", null, {"one": "5", "other": "4"}]}]]}}');
CREATE TABLE room_tables (
	table_id VARCHAR NOT NULL, 
	room_id VARCHAR NOT NULL, 
	event INTEGER NOT NULL, 
	progress JSON NOT NULL, 
	findings JSON, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "room_tables" VALUES('de65664169652fec','703402666e09bd06',2,'{"version": 1, "status": "over", "game": 1, "games": 2, "played_out": 0, "scores": [0, 0], "to_move": [], "awaited": [], "exits": {"0": "stop", "1": "stop"}, "prompted": {}, "moves": 0, "solved": false}',NULL);
CREATE TABLE room_visitors (
	room_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	hosts BOOLEAN NOT NULL, 
	PRIMARY KEY (room_id, player_id), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "room_visitors" VALUES('703402666e09bd06','cb441e234b490b62',1);
INSERT INTO "room_visitors" VALUES('703402666e09bd06','6d9a9d1f5e6f4cac',0);
INSERT INTO "room_visitors" VALUES('703402666e09bd06','e37f4210b6b8c32c',0);
INSERT INTO "room_visitors" VALUES('703402666e09bd06','90ec816f39b66521',0);
INSERT INTO "room_visitors" VALUES('703402666e09bd06','405aa71014aa0f07',0);
CREATE TABLE rooms (
	id VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rooms" VALUES('703402666e09bd06','2NV83J',13,'{"version": 2, "id": "703402666e09bd06", "title": "Class 7b", "hosts": ["cb441e234b490b62"], "key_hash": "2837c7cece69626bb98b1b0c7da8ca293bbc3c0f1c283f33dd7eb5cd9c62e313", "chat": "presets", "approve": false, "open": true, "language": "es", "members": {}, "teams": {"9165ac776ac70b58": {"@message": ["sentence", null, "Team {number}", null, {"number": 1}]}, "bc8888034ee64afc": {"@message": ["sentence", null, "Team {number}", null, {"number": 2}]}}, "event": {}, "past": [{"@message": ["sentence", null, "{game}: one secret for all", null, {"game": {"@message": ["sentence", null, "Mastermind", null, {}]}}]}], "ratings": {}, "prizes": {}, "orders": [], "log": []}');
CREATE TABLE seats (
	table_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	sitter_id VARCHAR, 
	level VARCHAR, 
	invited BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(sitter_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES('de65664169652fec',0,'bc8888034ee64afc',NULL,0);
INSERT INTO "seats" VALUES('de65664169652fec',1,'9165ac776ac70b58',NULL,0);
CREATE TABLE site (
	id VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('f7733dc4','1f5fc239e4ce3cd985980e49cb2f5d37');
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	host_id VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	options JSON NOT NULL, 
	terms JSON NOT NULL, 
	games INTEGER NOT NULL, 
	chat VARCHAR NOT NULL, 
	said INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	status VARCHAR NOT NULL, 
	created DOUBLE NOT NULL, 
	changed DOUBLE NOT NULL, 
	code VARCHAR, 
	advertised DOUBLE, 
	PRIMARY KEY (id), 
	FOREIGN KEY(host_id) REFERENCES players (id)
);
INSERT INTO "tables" VALUES('de65664169652fec','703402666e09bd06','mastermind','{"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'presets',0,1,'over',1.79869176937268066408e+09,1.79869176942510151863e+09,NULL,NULL);
CREATE TABLE tokens (
	hash VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	expires DOUBLE, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('7ec73039255a746375434cc526aad43f1a8acef4af2f3000c1ea51f1959a8617','cb441e234b490b62',NULL);
INSERT INTO "tokens" VALUES('5f514bfa688b96b3c669ec7c53a570bfc7b580b5ce1790142eb6a8a271728737','6d9a9d1f5e6f4cac',NULL);
INSERT INTO "tokens" VALUES('bd9a69a716b69cf53ff00f6661aec414537ea3786486db17edd74d8e87ffdf90','e37f4210b6b8c32c',NULL);
INSERT INTO "tokens" VALUES('356488153463550f0882923717aadba19dbdef0010a466a2d2218107df3f4a1a','90ec816f39b66521',NULL);
INSERT INTO "tokens" VALUES('98e3db652a093372693675cb4dbb39d7841620af41bc59e5e36cf7593cf7631d','405aa71014aa0f07',NULL);
CREATE INDEX ix_tokens_owner_id ON tokens (owner_id);
CREATE INDEX ix_tables_advertised ON tables (advertised);
CREATE UNIQUE INDEX ix_tables_code ON tables (code);
CREATE INDEX ix_tables_host ON tables (host_id, status, created);
CREATE INDEX ix_seats_sitter_id ON seats (sitter_id);
CREATE INDEX ix_messages_player_id ON messages (player_id);
CREATE INDEX ix_reports_reported_id ON reports (reported_id);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_lesson_steps_player_id ON lesson_steps (player_id);
CREATE INDEX ix_puzzle_attempts_player_id ON puzzle_attempts (player_id);
CREATE INDEX ix_gradings_player_id ON gradings (player_id);
CREATE INDEX ix_purses_player_id ON purses (player_id);
CREATE INDEX ix_goodies_player_id ON goodies (player_id);
CREATE INDEX ix_ratings_player_id ON ratings (player_id);
CREATE INDEX ix_ratings_board ON ratings (game, shown);
CREATE UNIQUE INDEX ix_rooms_code ON rooms (code);
CREATE INDEX ix_room_tables_event ON room_tables (room_id, event);
CREATE INDEX ix_room_earnings_player_id ON room_earnings (player_id);
CREATE INDEX ix_room_visitors_player_id ON room_visitors (player_id);
CREATE INDEX ix_room_crews_sitter_id ON room_crews (sitter_id);
CREATE INDEX ix_room_crews_player_id ON room_crews (player_id);
COMMIT;
