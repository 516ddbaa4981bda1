-- A database as format 5 wrote it. Never change this file: add one for each new format.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('5');
CREATE TABLE banned_addresses (
	address_hash VARCHAR NOT NULL, 
	because_of VARCHAR NOT NULL, 
	PRIMARY KEY (address_hash)
);
CREATE TABLE challenges (
	id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	options JSON NOT NULL, 
	secret VARCHAR NOT NULL, 
	moves JSON NOT NULL, 
	helped BOOLEAN NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "challenges" VALUES('42bf85272b0d3809','757bab9a6244d921','fa70a43a9c3ecb6032ad5480d2937c15286aca92afb3fc2830dda593991b46f1','mastermind','{"pegs": 3, "colours": 3, "rows": 10, "no_repeats": false, "keys": "placed", "blanks": true, "hard_mode": true, "palette": "brown,grey,red", "red_keys": false}','123','["1__", "123"]',0,1.79870463035099196437e+09);
CREATE TABLE daily_secrets (
	game VARCHAR NOT NULL, 
	day VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	PRIMARY KEY (game, day)
);
INSERT INTO "daily_secrets" VALUES('mastermind','2031-03-06','3456');
INSERT INTO "daily_secrets" VALUES('mastermind','2031-03-07','3456');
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
INSERT INTO "entries" VALUES('96dffc8cf44d5ecf',1,'move',0,'3456',0,1.79870462987008380888e+09,'2ebfbb6c41014d186f2b3cc491185872');
INSERT INTO "entries" VALUES('96dffc8cf44d5ecf',2,'move',1,'1122',1,1.79870462990878391264e+09,NULL);
INSERT INTO "entries" VALUES('96dffc8cf44d5ecf',3,'move',1,'3456',2,1.79870462993402767176e+09,NULL);
INSERT INTO "entries" VALUES('382b0a2b130316fb',1,'move',0,'3456',0,1.79870462997696375839e+09,'f4c0771b9671e07c03d15efb8da9571f');
INSERT INTO "entries" VALUES('382b0a2b130316fb',2,'move',1,'3456',1,1.79870463000243735311e+09,NULL);
INSERT INTO "entries" VALUES('4a4583890cf38b8a',1,'move',0,'3456',0,1.79870463004205417625e+09,'86e03c29234630a5ab0fe4d5e84ce1bf');
INSERT INTO "entries" VALUES('4a4583890cf38b8a',2,'move',1,'1111',1,1.7987046300656638145e+09,NULL);
INSERT INTO "entries" VALUES('675d5695f6740581',1,'move',0,'123',0,1.79870463020736122135e+09,'555067c679bc6f5a482bb9b107764c4c');
INSERT INTO "entries" VALUES('675d5695f6740581',2,'move',1,'1__',1,1.79870463023646736146e+09,NULL);
INSERT INTO "entries" VALUES('675d5695f6740581',3,'move',1,'123',2,1.79870463030919480328e+09,NULL);
INSERT INTO "entries" VALUES('85081a861d756dcb',1,'move',0,'123',0,1.79870463043088459967e+09,'2e08ab046bbf1016ab51112832e51e27');
INSERT INTO "entries" VALUES('85081a861d756dcb',2,'move',1,'111',1,1.79870463046600246432e+09,NULL);
INSERT INTO "entries" VALUES('85081a861d756dcb',3,'move',1,'123',2,1.79870463049801540371e+09,NULL);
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
INSERT INTO "players" VALUES('757bab9a6244d921','Ana',1.79870462980131411547e+09,NULL,NULL);
INSERT INTO "players" VALUES('9118653f9d937433','Ben',1.79870462982803916928e+09,NULL,NULL);
CREATE TABLE purses (
	player_id VARCHAR NOT NULL, 
	balance INTEGER NOT NULL, 
	earned INTEGER NOT NULL, 
	PRIMARY KEY (player_id), 
	CONSTRAINT never_negative CHECK (balance >= 0), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "purses" VALUES('757bab9a6244d921',3,3);
INSERT INTO "purses" VALUES('9118653f9d937433',1,1);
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
CREATE TABLE room_earnings (
	room_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	points INTEGER NOT NULL, 
	PRIMARY KEY (room_id, player_id), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE room_events (
	room_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (room_id, number), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
CREATE TABLE room_items (
	room_id VARCHAR NOT NULL, 
	path VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (room_id, path, position), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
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
CREATE TABLE room_visitors (
	room_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	hosts BOOLEAN NOT NULL, 
	PRIMARY KEY (room_id, player_id), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE rooms (
	id VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE runs (
	table_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	occasion VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	outcome VARCHAR NOT NULL, 
	moves INTEGER NOT NULL, 
	changed DOUBLE NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "runs" VALUES('96dffc8cf44d5ecf','757bab9a6244d921','daily','2031-03-06','mastermind','found',2,1.79870462993402767176e+09);
INSERT INTO "runs" VALUES('382b0a2b130316fb','757bab9a6244d921','daily','2031-03-07','mastermind','found',1,1.79870463000243735311e+09);
INSERT INTO "runs" VALUES('4a4583890cf38b8a','9118653f9d937433','daily','2031-03-07','mastermind','playing',0,1.79870463004205417625e+09);
INSERT INTO "runs" VALUES('85081a861d756dcb','9118653f9d937433','challenge','42bf85272b0d3809','mastermind','found',2,1.79870463049801540371e+09);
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
INSERT INTO "seats" VALUES('96dffc8cf44d5ecf',0,NULL,'easy',0);
INSERT INTO "seats" VALUES('96dffc8cf44d5ecf',1,'757bab9a6244d921',NULL,0);
INSERT INTO "seats" VALUES('382b0a2b130316fb',0,NULL,'easy',0);
INSERT INTO "seats" VALUES('382b0a2b130316fb',1,'757bab9a6244d921',NULL,0);
INSERT INTO "seats" VALUES('4a4583890cf38b8a',0,NULL,'easy',0);
INSERT INTO "seats" VALUES('4a4583890cf38b8a',1,'9118653f9d937433',NULL,0);
INSERT INTO "seats" VALUES('675d5695f6740581',0,'757bab9a6244d921',NULL,0);
INSERT INTO "seats" VALUES('675d5695f6740581',1,'757bab9a6244d921',NULL,0);
INSERT INTO "seats" VALUES('85081a861d756dcb',0,NULL,'easy',0);
INSERT INTO "seats" VALUES('85081a861d756dcb',1,'9118653f9d937433',NULL,0);
CREATE TABLE site (
	id VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('23f47000','9857c89c3dcafb7a1329e8d828ea75d0');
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
INSERT INTO "tables" VALUES('96dffc8cf44d5ecf','757bab9a6244d921','mastermind','{"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "keys": "counted", "blanks": false, "hard_mode": false, "palette": "", "red_keys": false, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false, "daily": "2031-03-06"}',1,'free',0,2,'over',1.79870462987008380888e+09,1.79870462993402767176e+09,NULL,NULL);
INSERT INTO "tables" VALUES('382b0a2b130316fb','757bab9a6244d921','mastermind','{"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "keys": "counted", "blanks": false, "hard_mode": false, "palette": "", "red_keys": false, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false, "daily": "2031-03-07"}',1,'free',0,1,'over',1.79870462997696375839e+09,1.79870463000243735311e+09,NULL,NULL);
INSERT INTO "tables" VALUES('4a4583890cf38b8a','9118653f9d937433','mastermind','{"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "keys": "counted", "blanks": false, "hard_mode": false, "palette": "red,blue,green,yellow,purple,orange", "red_keys": true, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false, "daily": "2031-03-07"}',1,'free',0,1,'playing',1.79870463004205417625e+09,1.7987046300656638145e+09,NULL,NULL);
INSERT INTO "tables" VALUES('675d5695f6740581','757bab9a6244d921','mastermind','{"pegs": 3, "colours": 3, "rows": 10, "no_repeats": false, "keys": "placed", "blanks": true, "hard_mode": true, "palette": "brown,grey,red", "red_keys": false, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,3,'over',1.79870463010246062285e+09,1.79870463030919480328e+09,NULL,NULL);
INSERT INTO "tables" VALUES('85081a861d756dcb','9118653f9d937433','mastermind','{"pegs": 3, "colours": 3, "rows": 10, "no_repeats": false, "keys": "placed", "blanks": true, "hard_mode": true, "palette": "brown,grey,red", "red_keys": false, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false, "challenge": "42bf85272b0d3809"}',1,'free',0,2,'over',1.79870463043088459967e+09,1.79870463049801540371e+09,NULL,NULL);
CREATE TABLE tokens (
	hash VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	expires DOUBLE, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('4599790f49d9374c835eb9348e299b730408d198874b9dd2a8f7952f4413e884','757bab9a6244d921',NULL);
INSERT INTO "tokens" VALUES('378cce9f6d3039677a082fe377edfa723dcffc386763651b9ba3fc0a077802f1','9118653f9d937433',NULL);
CREATE INDEX ix_tokens_owner_id ON tokens (owner_id);
CREATE UNIQUE INDEX ix_tables_code ON tables (code);
CREATE INDEX ix_tables_advertised ON tables (advertised);
CREATE INDEX ix_tables_host ON tables (host_id, status, created);
CREATE INDEX ix_seats_sitter_id ON seats (sitter_id);
CREATE INDEX ix_messages_player_id ON messages (player_id);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_reports_reported_id ON reports (reported_id);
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
CREATE INDEX ix_challenges_player_id ON challenges (player_id);
CREATE UNIQUE INDEX ix_challenges_once ON challenges (player_id, digest);
CREATE INDEX ix_runs_player_id ON runs (player_id);
CREATE UNIQUE INDEX ix_runs_once ON runs (kind, occasion, game, player_id);
COMMIT;
