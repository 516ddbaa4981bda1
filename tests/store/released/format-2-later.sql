-- A database as the second release of format 2 wrote it. Never change this file.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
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
INSERT INTO "entries" VALUES('9f7b80e74eb7a3b2',1,'move',0,'210',0,1.7982078348884105683e+09,'73f94a3054468b456b402a331a37f69c');
INSERT INTO "entries" VALUES('9f7b80e74eb7a3b2',2,'move',1,'AB',1,1.79820783492968702321e+09,NULL);
INSERT INTO "entries" VALUES('9f7b80e74eb7a3b2',3,'move',1,'AC',2,1.79820783493421626096e+09,NULL);
INSERT INTO "entries" VALUES('9f7b80e74eb7a3b2',4,'move',1,'210',3,1.79820783493998765942e+09,NULL);
INSERT INTO "entries" VALUES('a12030552f906410',1,'move',0,'210',0,1.79820783494786500932e+09,'f8a72db936711d3bc458a08b7e6e5764');
INSERT INTO "entries" VALUES('a12030552f906410',2,'move',1,'AB',1,1.79820783495973515516e+09,NULL);
INSERT INTO "entries" VALUES('a12030552f906410',3,'move',1,'AC',2,1.79820783496433424944e+09,NULL);
INSERT INTO "entries" VALUES('a12030552f906410',4,'move',1,'210',3,1798207834.96847,NULL);
INSERT INTO "entries" VALUES('962fe059ac8fbab7',1,'stop',-1,'',0,1.79820783566010665888e+09,NULL);
INSERT INTO "entries" VALUES('a806bc860d3b0485',1,'stop',-1,'',0,1.79820783572695207597e+09,NULL);
INSERT INTO "entries" VALUES('bf16bdd79276fcf5',1,'move',-1,'deal compares-digits linear-space merge-sort selection-sort average-o-nlogn natural-merge-sort counting-sort recursive worst-theta-nlogn worst-o-n heap-sort insertion-sort insertion-sort cocktail-sort cycle-sort binary-insertion-sort best-theta-n2 lsd-radix-sort in-place comparison-based cycle-sort compares-digits worst-o-n best-theta-n2 worst-o-n2 compares-digits natural-merge-sort selection-sort stable binary-insertion-sort worst-omega-nlogn intro-sort worst-theta-n2 worst-o-n linear-space average-theta-nlogn tree-sort gnome-sort radix-exchange-sort best-omega-nlogn in-place unstable recursive cocktail-sort bubble-sort intro-sort constant-space tree-sort best-o-n worst-theta-nlogn counting-sort best-theta-nlogn bubble-sort lsd-radix-sort average-theta-n2 merge-sort heap-sort best-theta-n2 worst-o-nlogn stable quick-sort quick-sort radix-exchange-sort gnome-sort',0,1.79820783575821280479e+09,'632ae96307f8e61d5d8f88827b174568');
INSERT INTO "entries" VALUES('bf16bdd79276fcf5',2,'self-time',0,'',1,1.79820783576318311697e+09,NULL);
INSERT INTO "entries" VALUES('9e8ef27d180fe15c',1,'join',1,'',0,1.79820783577183508877e+09,NULL);
INSERT INTO "entries" VALUES('9e8ef27d180fe15c',2,'remove',1,'1188955019c9e760',1,1.79820783577709770203e+09,NULL);
INSERT INTO "entries" VALUES('9e8ef27d180fe15c',3,'rematch',0,'2afe1bdefda97fef',2,1.7982078357816035747e+09,NULL);
INSERT INTO "entries" VALUES('2afe1bdefda97fef',1,'join',1,'',0,1.7982078357816035747e+09,NULL);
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
INSERT INTO "gradings" VALUES('9e8ef27d180fe15c','3ce43f96679da48d','[]');
INSERT INTO "gradings" VALUES('962fe059ac8fbab7','3ce43f96679da48d','[]');
INSERT INTO "gradings" VALUES('9f7b80e74eb7a3b2','3ce43f96679da48d','[{"table": "9f7b80e74eb7a3b2", "number": 1, "game": "sorting", "at": 1798207834.9399877, "won": true, "points": 1, "moves": 2, "accuracy": 50.0, "faults": {"gamble": 1}, "helped": false}]');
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
INSERT INTO "players" VALUES('69c442613f6404cf','Host',1.79820783467333364488e+09,NULL,NULL);
INSERT INTO "players" VALUES('f986adc8d14d8a09','Class 7b',1.79820783470997214324e+09,NULL,NULL);
INSERT INTO "players" VALUES('3ce43f96679da48d','Player',1.79820783472096848484e+09,NULL,NULL);
INSERT INTO "players" VALUES('5565825a163c4260','Ana',1.79820783473068571091e+09,NULL,NULL);
INSERT INTO "players" VALUES('1188955019c9e760','Player',1.79820783474080276489e+09,NULL,NULL);
INSERT INTO "players" VALUES('cded09f10381f0a4','Ben',1.79820783474754595761e+09,NULL,NULL);
INSERT INTO "players" VALUES('be4b002a3dc6a876','Player',1.79820783475452613828e+09,NULL,NULL);
INSERT INTO "players" VALUES('4d071d93fa6ab648','Cleo',1.7982078347619314194e+09,NULL,NULL);
INSERT INTO "players" VALUES('70d51dfba67d1cf6','Player',1.79820783476864075661e+09,NULL,NULL);
INSERT INTO "players" VALUES('7a6233211c9a10a4','Dev',1.79820783477642631535e+09,NULL,NULL);
INSERT INTO "players" VALUES('67c3a68974c5562a','Player',1.79820783478355169298e+09,NULL,NULL);
INSERT INTO "players" VALUES('c9fd2979f76988da','Troll',1.7982078347911159992e+09,NULL,NULL);
INSERT INTO "players" VALUES('1f3902d2e457393e','Former player',1.79820783480622100832e+09,NULL,NULL);
INSERT INTO "players" VALUES('d9eab65654f23a61','Owls',1.79820783481374859812e+09,NULL,NULL);
INSERT INTO "players" VALUES('4993f6e22349eae6','Bats',1.79820783482043695445e+09,NULL,NULL);
CREATE TABLE purses (
	player_id VARCHAR NOT NULL, 
	balance INTEGER NOT NULL, 
	earned INTEGER NOT NULL, 
	PRIMARY KEY (player_id), 
	CONSTRAINT never_negative CHECK (balance >= 0), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "purses" VALUES('3ce43f96679da48d',3,3);
INSERT INTO "purses" VALUES('1188955019c9e760',4,4);
INSERT INTO "purses" VALUES('70d51dfba67d1cf6',1,2);
INSERT INTO "purses" VALUES('be4b002a3dc6a876',4,4);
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
CREATE TABLE room_crews (
	sitter_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	PRIMARY KEY (sitter_id, player_id), 
	FOREIGN KEY(sitter_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "room_crews" VALUES('5565825a163c4260','3ce43f96679da48d','Ana');
INSERT INTO "room_crews" VALUES('cded09f10381f0a4','1188955019c9e760','Ben');
INSERT INTO "room_crews" VALUES('4d071d93fa6ab648','be4b002a3dc6a876','Cleo');
INSERT INTO "room_crews" VALUES('d9eab65654f23a61','3ce43f96679da48d','Ana');
CREATE TABLE room_earnings (
	room_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	points INTEGER NOT NULL, 
	PRIMARY KEY (room_id, player_id), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "room_earnings" VALUES('f986adc8d14d8a09','3ce43f96679da48d',3);
INSERT INTO "room_earnings" VALUES('f986adc8d14d8a09','1188955019c9e760',4);
INSERT INTO "room_earnings" VALUES('f986adc8d14d8a09','70d51dfba67d1cf6',2);
INSERT INTO "room_earnings" VALUES('f986adc8d14d8a09','be4b002a3dc6a876',4);
CREATE TABLE room_events (
	room_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (room_id, number), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "room_events" VALUES('f986adc8d14d8a09',1,'{"title": "The Sorting game: one secret for all", "game": "sorting", "kind": "secret", "subject": "210", "options": {"columns": 3, "clock": 0, "hints": false}, "tables": {"5565825a163c4260": "9f7b80e74eb7a3b2", "1f3902d2e457393e": "a12030552f906410"}, "marks": {"5565825a163c4260": {"count": 2, "done": true, "solved": true}, "1f3902d2e457393e": {"count": 2, "done": true, "solved": true}, "cded09f10381f0a4": {"count": 0, "done": false, "solved": false}, "4d071d93fa6ab648": {"count": 0, "done": false, "solved": false}, "7a6233211c9a10a4": {"count": 0, "done": false, "solved": false}}, "perfect": {"moves": 3, "mean": 2.6666666666666665, "win": null, "exact": true}, "ended": true, "teams": {"5565825a163c4260": "d9eab65654f23a61", "cded09f10381f0a4": "4993f6e22349eae6", "4d071d93fa6ab648": "d9eab65654f23a61", "7a6233211c9a10a4": "4993f6e22349eae6"}}');
INSERT INTO "room_events" VALUES('f986adc8d14d8a09',2,'{"title": "The Sorting game: knockout", "game": "sorting", "options": {"columns": 3, "block": 0, "hider_answers": false, "clock": 0, "hints": false}, "games_each": 1, "by_teams": true, "tournament": {"format": "knockout", "entrants": ["d9eab65654f23a61", "4993f6e22349eae6"], "length": null, "table_size": 2, "rounds": [[{"entrants": ["d9eab65654f23a61", "4993f6e22349eae6"], "result": {"scores": [2, 1], "out": []}}]], "withdrawn": [], "disqualified": []}, "boards": [[{"table": "962fe059ac8fbab7", "by_host": true, "rated": true, "rated_by_duels": true}]], "teams": {"5565825a163c4260": "d9eab65654f23a61", "cded09f10381f0a4": "4993f6e22349eae6", "4d071d93fa6ab648": "d9eab65654f23a61", "7a6233211c9a10a4": "4993f6e22349eae6"}, "talk": {}, "ended": false, "kind": "tournament", "crews": {"d9eab65654f23a61": ["5565825a163c4260", "4d071d93fa6ab648"], "4993f6e22349eae6": ["cded09f10381f0a4", "7a6233211c9a10a4"]}, "waits_for_absent": true, "keeps_old_scoring": false}');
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
INSERT INTO "room_tables" VALUES('9f7b80e74eb7a3b2','f986adc8d14d8a09',1,'{"status": "over", "game": 1, "games": 1, "played_out": 1, "scores": [0, 1], "to_move": [], "awaited": [], "exits": {}, "prompted": {"-1": 4, "0": 1, "1": 4}, "moves": 2, "solved": true}','[{"entrant": "5565825a163c4260", "seat": 1, "result": {"table": "9f7b80e74eb7a3b2", "number": 1, "game": "sorting", "at": 1798207834.9399877, "won": true, "points": 1, "moves": 2, "accuracy": 50.0, "faults": {"gamble": 1}, "helped": false}}]');
INSERT INTO "room_tables" VALUES('a12030552f906410','f986adc8d14d8a09',1,'{"status": "over", "game": 1, "games": 1, "played_out": 1, "scores": [0, 1], "to_move": [], "awaited": [], "exits": {}, "prompted": {"-1": 4, "0": 1, "1": 4}, "moves": 2, "solved": true}','[{"entrant": "1f3902d2e457393e", "seat": 1, "result": {"table": "a12030552f906410", "number": 1, "game": "sorting", "at": 1798207834.96847, "won": true, "points": 1, "moves": 2, "accuracy": 50.0, "faults": {"gamble": 1}, "helped": false}}]');
INSERT INTO "room_tables" VALUES('962fe059ac8fbab7','f986adc8d14d8a09',2,'{"status": "over", "game": 1, "games": 2, "played_out": 0, "scores": [0, 0], "to_move": [], "awaited": [], "exits": {"0": "stop", "1": "stop"}, "prompted": {}, "moves": 0, "solved": false}','[]');
INSERT INTO "room_tables" VALUES('a806bc860d3b0485','f986adc8d14d8a09',3,'{"status": "over", "game": 1, "games": 2, "played_out": 0, "scores": [0, 0], "to_move": [], "awaited": [], "exits": {"0": "stop", "1": "stop"}, "prompted": {}, "moves": 0, "solved": false}','[]');
CREATE TABLE room_visitors (
	room_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	hosts BOOLEAN NOT NULL, 
	PRIMARY KEY (room_id, player_id), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "room_visitors" VALUES('f986adc8d14d8a09','69c442613f6404cf',1);
INSERT INTO "room_visitors" VALUES('f986adc8d14d8a09','3ce43f96679da48d',0);
INSERT INTO "room_visitors" VALUES('f986adc8d14d8a09','1188955019c9e760',0);
INSERT INTO "room_visitors" VALUES('f986adc8d14d8a09','be4b002a3dc6a876',0);
INSERT INTO "room_visitors" VALUES('f986adc8d14d8a09','70d51dfba67d1cf6',0);
INSERT INTO "room_visitors" VALUES('f986adc8d14d8a09','67c3a68974c5562a',0);
CREATE TABLE rooms (
	id VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rooms" VALUES('f986adc8d14d8a09','T9DZ56',25,'{"id": "f986adc8d14d8a09", "title": "Class 7b", "hosts": ["69c442613f6404cf"], "key_hash": "e28a2c1ceb78ce642b55a4b84e7e5030d58a89276b147813df94d4429f51e37f", "chat": "free", "approve": true, "open": true, "members": {"5565825a163c4260": {"id": "5565825a163c4260", "name": "Ana", "tag": 1, "status": "in", "team": "d9eab65654f23a61", "player": "3ce43f96679da48d", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}, "cded09f10381f0a4": {"id": "cded09f10381f0a4", "name": "Ben", "tag": 1, "status": "away", "team": "4993f6e22349eae6", "player": "1188955019c9e760", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}, "4d071d93fa6ab648": {"id": "4d071d93fa6ab648", "name": "Cleo", "tag": 1, "status": "away", "team": "d9eab65654f23a61", "player": "be4b002a3dc6a876", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}, "7a6233211c9a10a4": {"id": "7a6233211c9a10a4", "name": "Dev", "tag": 1, "status": "away", "team": "4993f6e22349eae6", "player": null, "claimant": null, "warnings": [], "approved": true, "former": "70d51dfba67d1cf6", "forgotten": false}, "c9fd2979f76988da": {"id": "c9fd2979f76988da", "name": "Troll", "tag": 1, "status": "banned", "team": null, "player": "67c3a68974c5562a", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}, "1f3902d2e457393e": {"id": "1f3902d2e457393e", "name": "Former player", "tag": 1, "status": "removed", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": true}}, "teams": {"d9eab65654f23a61": "Owls", "4993f6e22349eae6": "Bats"}, "event": {"title": "The Sorting game: Swiss", "game": "sorting", "options": {"columns": 3, "block": 0, "hider_answers": false, "clock": 0, "hints": false}, "games_each": 1, "by_teams": false, "tournament": {"format": "swiss", "entrants": ["4d071d93fa6ab648", "cded09f10381f0a4", "5565825a163c4260"], "length": 3, "table_size": 2, "rounds": [[{"entrants": ["4d071d93fa6ab648", "cded09f10381f0a4"], "result": {"scores": [4, 3], "out": []}}, {"entrants": ["5565825a163c4260"], "result": null}]], "withdrawn": ["cded09f10381f0a4", "4d071d93fa6ab648"], "disqualified": []}, "boards": [[{"table": "a806bc860d3b0485", "by_host": true, "rated": true, "rated_by_duels": true}]], "teams": {"5565825a163c4260": "d9eab65654f23a61", "cded09f10381f0a4": "4993f6e22349eae6", "4d071d93fa6ab648": "d9eab65654f23a61", "7a6233211c9a10a4": "4993f6e22349eae6"}, "talk": {}, "ended": false, "kind": "tournament", "crews": {}, "waits_for_absent": true, "keeps_old_scoring": false}, "past": ["The Sorting game: one secret for all", "The Sorting game: knockout"], "ratings": {"sorting": {"d9eab65654f23a61": {"mu": 27.635389493140497, "sigma": 8.06590141354368, "matches": 1}, "4993f6e22349eae6": {"mu": 22.364610506859503, "sigma": 8.06590141354368, "matches": 1}}}, "prizes": {"07ad7414cf049de5": {"name": "Sticker", "price": 1, "stock": 2}}, "orders": [{"member": "7a6233211c9a10a4", "prize": "07ad7414cf049de5", "name": "Sticker", "price": 1, "state": "open", "payer": "70d51dfba67d1cf6"}], "log": [{"at": 1798207834.839874, "deed": "ban", "about": ["c9fd2979f76988da"], "detail": ""}, {"at": 1798207834.8803182, "deed": "begin", "about": [], "detail": "The Sorting game: one secret for all"}, {"at": 1798207835.6053104, "deed": "end", "about": [], "detail": "The Sorting game: one secret for all"}, {"at": 1798207835.644555, "deed": "begin", "about": [], "detail": "The Sorting game: knockout"}, {"at": 1798207835.6601067, "deed": "result", "about": ["d9eab65654f23a61", "4993f6e22349eae6"], "detail": "Round 1, table 1: 2 to 1"}, {"at": 1798207835.69805, "deed": "release", "about": ["7a6233211c9a10a4"], "detail": ""}, {"at": 1798207835.706519, "deed": "begin", "about": [], "detail": "The Sorting game: Swiss"}, {"at": 1798207835.726952, "deed": "result", "about": ["4d071d93fa6ab648", "cded09f10381f0a4"], "detail": "Round 1, table 1: 4 to 3"}, {"at": 1798207835.739326, "deed": "leave", "about": ["cded09f10381f0a4"], "detail": ""}, {"at": 1798207835.7483296, "deed": "leave", "about": ["4d071d93fa6ab648"], "detail": ""}]}');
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
INSERT INTO "seats" VALUES('9f7b80e74eb7a3b2',0,NULL,'hard',0);
INSERT INTO "seats" VALUES('9f7b80e74eb7a3b2',1,'5565825a163c4260',NULL,0);
INSERT INTO "seats" VALUES('a12030552f906410',0,NULL,'hard',0);
INSERT INTO "seats" VALUES('a12030552f906410',1,'1f3902d2e457393e',NULL,0);
INSERT INTO "seats" VALUES('962fe059ac8fbab7',0,'d9eab65654f23a61',NULL,0);
INSERT INTO "seats" VALUES('962fe059ac8fbab7',1,'4993f6e22349eae6',NULL,0);
INSERT INTO "seats" VALUES('a806bc860d3b0485',0,'4d071d93fa6ab648',NULL,0);
INSERT INTO "seats" VALUES('a806bc860d3b0485',1,'cded09f10381f0a4',NULL,0);
INSERT INTO "seats" VALUES('bf16bdd79276fcf5',0,'3ce43f96679da48d',NULL,0);
INSERT INTO "seats" VALUES('bf16bdd79276fcf5',1,NULL,'easy',0);
INSERT INTO "seats" VALUES('9e8ef27d180fe15c',0,'3ce43f96679da48d',NULL,0);
INSERT INTO "seats" VALUES('9e8ef27d180fe15c',1,'1188955019c9e760',NULL,0);
INSERT INTO "seats" VALUES('2afe1bdefda97fef',0,NULL,NULL,0);
INSERT INTO "seats" VALUES('2afe1bdefda97fef',1,'3ce43f96679da48d',NULL,0);
CREATE TABLE site (
	id VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('6778ed2b','10eb756d62821fabf7f096ae3bcf8799');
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
INSERT INTO "tables" VALUES('9f7b80e74eb7a3b2','f986adc8d14d8a09','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,4,'over',1.7982078348884105683e+09,1.79820783493998765942e+09,NULL,NULL);
INSERT INTO "tables" VALUES('a12030552f906410','f986adc8d14d8a09','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,5,'over',1.79820783494786500932e+09,1798207834.96847,NULL,NULL);
INSERT INTO "tables" VALUES('962fe059ac8fbab7','f986adc8d14d8a09','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'free',0,4,'over',1.7982078356445550919e+09,1.79820783566010665888e+09,NULL,NULL);
INSERT INTO "tables" VALUES('a806bc860d3b0485','f986adc8d14d8a09','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'free',0,1,'over',1.79820783570651888854e+09,1.79820783572695207597e+09,NULL,NULL);
INSERT INTO "tables" VALUES('bf16bdd79276fcf5','3ce43f96679da48d','casino','{"players": 2, "deck": "standard", "window": 10, "guided": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,2,'playing',1.79820783575603771213e+09,1.79820783576318311697e+09,NULL,NULL);
INSERT INTO "tables" VALUES('9e8ef27d180fe15c','3ce43f96679da48d','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,4,'over',1.79820783576714754098e+09,1.7982078357816035747e+09,NULL,NULL);
INSERT INTO "tables" VALUES('2afe1bdefda97fef','3ce43f96679da48d','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false, "rematch": {"of": "9e8ef27d180fe15c", "barred": ["1188955019c9e760"]}}',1,'free',0,1,'waiting',1.7982078357816035747e+09,1.7982078357816035747e+09,NULL,NULL);
CREATE TABLE tokens (
	hash VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	expires DOUBLE, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('da0680d007f05c62d24f7ed43991c741a9799a923fc8fd3c109b2fbaf36248c3','69c442613f6404cf',NULL);
INSERT INTO "tokens" VALUES('356f1d93509ba877df0655f6ce2842396b3d99e1dfedb1f6557e908c0e29018a','3ce43f96679da48d',NULL);
INSERT INTO "tokens" VALUES('18f44eab9fa997e87bb25b0572ed986bad239758bda45e849586a18cbb699001','1188955019c9e760',NULL);
INSERT INTO "tokens" VALUES('9be01bc236f494a1baec751eedf42b6883b857d0cedfcf09aed8543dda63d9e5','be4b002a3dc6a876',NULL);
INSERT INTO "tokens" VALUES('46a13618abfad73a090a9204d12560f82b9693ff73cd89d5f8fc0c20349741b7','70d51dfba67d1cf6',NULL);
INSERT INTO "tokens" VALUES('2bccf8db8653f744388f6966a73757059841a4fb0bba352d021f3612a486cadd','67c3a68974c5562a',NULL);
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
CREATE INDEX ix_room_crews_player_id ON room_crews (player_id);
CREATE INDEX ix_room_crews_sitter_id ON room_crews (sitter_id);
COMMIT;
