-- A database as format 2 wrote it. Never change this file: add one for each new format.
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
INSERT INTO "entries" VALUES('4188878b67cf801c',1,'move',0,'210',0,1.79817872910722684857e+09,'3d8d23152c4684620261ef2097e03983');
INSERT INTO "entries" VALUES('4188878b67cf801c',2,'move',1,'AB',1,1.79817872914092111592e+09,NULL);
INSERT INTO "entries" VALUES('4188878b67cf801c',3,'move',1,'AB',2,1.79817872914546823502e+09,NULL);
INSERT INTO "entries" VALUES('4188878b67cf801c',4,'move',1,'BC',3,1.79817872915002655983e+09,NULL);
INSERT INTO "entries" VALUES('4188878b67cf801c',5,'move',1,'210',4,1.79817872915473032004e+09,NULL);
INSERT INTO "entries" VALUES('0c02cbc8a89c59c8',1,'move',0,'210',0,1.79817872916313600535e+09,'4ade776297737b81abaf0711e0c22140');
INSERT INTO "entries" VALUES('0c02cbc8a89c59c8',2,'stop',-1,'',1,1.79817873049109482768e+09,NULL);
INSERT INTO "entries" VALUES('eb383c8f1f4eb1b5',1,'join',0,'',0,1.79817873069570350642e+09,NULL);
INSERT INTO "entries" VALUES('eb383c8f1f4eb1b5',2,'join',1,'',1,1.79817873070100092886e+09,NULL);
INSERT INTO "entries" VALUES('eb383c8f1f4eb1b5',3,'move',0,'021',2,1.7981787307093746662e+09,'0e2f113042a5076e4a8bd3dec761923b');
INSERT INTO "entries" VALUES('eb383c8f1f4eb1b5',4,'move',1,'AB',3,1.79817873072592759129e+09,NULL);
INSERT INTO "entries" VALUES('eb383c8f1f4eb1b5',5,'move',1,'BC',4,1.79817873073054695131e+09,NULL);
INSERT INTO "entries" VALUES('eb383c8f1f4eb1b5',6,'move',1,'AC',5,1.79817873073445868496e+09,NULL);
INSERT INTO "entries" VALUES('eb383c8f1f4eb1b5',7,'move',1,'021',6,1.79817873073823428155e+09,NULL);
INSERT INTO "entries" VALUES('eb383c8f1f4eb1b5',8,'move',1,'120',7,1.79817873074321126934e+09,'84dc6ebe92396001aad01787cbd8ce92');
INSERT INTO "entries" VALUES('eb383c8f1f4eb1b5',9,'move',0,'AB',8,1.79817873074972367289e+09,NULL);
INSERT INTO "entries" VALUES('eb383c8f1f4eb1b5',10,'move',0,'BC',9,1798178730.75348,NULL);
INSERT INTO "entries" VALUES('eb383c8f1f4eb1b5',11,'move',0,'AC',10,1.79817873075773406029e+09,NULL);
INSERT INTO "entries" VALUES('eb383c8f1f4eb1b5',12,'move',0,'120',11,1.79817873076120352741e+09,NULL);
INSERT INTO "entries" VALUES('20fb8dc8b7b98090',1,'join',0,'',0,1.79817873076660084729e+09,NULL);
INSERT INTO "entries" VALUES('20fb8dc8b7b98090',2,'join',1,'',1,1.79817873077030777927e+09,NULL);
INSERT INTO "entries" VALUES('20fb8dc8b7b98090',3,'move',0,'021',2,1.79817873085343647005e+09,'a09683496d1612938bed7f0544d1e585');
INSERT INTO "entries" VALUES('20fb8dc8b7b98090',4,'move',1,'AB',3,1.79817873086050724978e+09,NULL);
INSERT INTO "entries" VALUES('20fb8dc8b7b98090',5,'move',1,'BC',4,1.7981787308647787571e+09,NULL);
INSERT INTO "entries" VALUES('20fb8dc8b7b98090',6,'move',1,'AC',5,1.79817873086918926235e+09,NULL);
INSERT INTO "entries" VALUES('20fb8dc8b7b98090',7,'move',1,'021',6,1.79817873087309408183e+09,NULL);
INSERT INTO "entries" VALUES('20fb8dc8b7b98090',8,'move',1,'120',7,1.79817873087813305857e+09,'ae68b506aacf35cf1d2b31f77a562fe7');
INSERT INTO "entries" VALUES('20fb8dc8b7b98090',9,'move',0,'AB',8,1.79817873088508868215e+09,NULL);
INSERT INTO "entries" VALUES('20fb8dc8b7b98090',10,'move',0,'BC',9,1.79817873088902425767e+09,NULL);
INSERT INTO "entries" VALUES('20fb8dc8b7b98090',11,'move',0,'AC',10,1.79817873089291286464e+09,NULL);
INSERT INTO "entries" VALUES('20fb8dc8b7b98090',12,'move',0,'120',11,1.79817873090130186082e+09,NULL);
INSERT INTO "entries" VALUES('e217504c84729949',1,'forfeit',0,'',0,1.79817873093795323373e+09,NULL);
INSERT INTO "entries" VALUES('c008d2a381858176',1,'join',0,'',0,1.79817873102052474022e+09,NULL);
INSERT INTO "entries" VALUES('c008d2a381858176',2,'join',1,'',1,1.79817873102887797361e+09,NULL);
INSERT INTO "entries" VALUES('9d1e188c6e873da8',1,'join',1,'',0,1.79817873109933543205e+09,NULL);
INSERT INTO "entries" VALUES('9d1e188c6e873da8',2,'move',0,'021',1,1.79817873111175394055e+09,'327941e2b03fb8209ef4c252717ac4d0');
INSERT INTO "entries" VALUES('9d1e188c6e873da8',3,'move',1,'AB',2,1.79817873111830878263e+09,NULL);
INSERT INTO "entries" VALUES('9d1e188c6e873da8',4,'move',1,'BC',3,1.79817873112196731574e+09,NULL);
INSERT INTO "entries" VALUES('9d1e188c6e873da8',5,'move',1,'AC',4,1.79817873112544083591e+09,NULL);
INSERT INTO "entries" VALUES('9d1e188c6e873da8',6,'move',1,'021',5,1.79817873112887477871e+09,NULL);
INSERT INTO "entries" VALUES('9d1e188c6e873da8',7,'move',1,'120',6,1.79817873113303351405e+09,'f6f7d9294186ed1500ea6eb8b9c592a7');
INSERT INTO "entries" VALUES('9d1e188c6e873da8',8,'move',0,'AB',7,1798178731.13987,NULL);
INSERT INTO "entries" VALUES('9d1e188c6e873da8',9,'move',0,'BC',8,1.79817873114350295065e+09,NULL);
INSERT INTO "entries" VALUES('9d1e188c6e873da8',10,'move',0,'AC',9,1.79817873114709305759e+09,NULL);
INSERT INTO "entries" VALUES('9d1e188c6e873da8',11,'move',0,'120',10,1.79817873115078163143e+09,NULL);
CREATE TABLE goodies (
	player_id VARCHAR NOT NULL, 
	goodie VARCHAR NOT NULL, 
	worn BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id, goodie), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "goodies" VALUES('f344342324b968d9','sweets',1);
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
INSERT INTO "messages" VALUES('c008d2a381858176',1,'f344342324b968d9','Good luck!',1.79817873104714131358e+09);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created DOUBLE NOT NULL, 
	address_hash VARCHAR, 
	banned DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('56ec81d0c9c4effa','Host',1.79817872890585327147e+09,NULL,NULL);
INSERT INTO "players" VALUES('6a7c9751543c0fd3','Class 7b',1.79817872896314477921e+09,NULL,NULL);
INSERT INTO "players" VALUES('f344342324b968d9','Player',1.79817872897336173063e+09,NULL,NULL);
INSERT INTO "players" VALUES('6d026963058830f7','Zoë',1.7981787289825868607e+09,NULL,NULL);
INSERT INTO "players" VALUES('6fad73e2d516dc97','Player',1.79817872899053668974e+09,NULL,NULL);
INSERT INTO "players" VALUES('3773bc23ee205cdb','Sam',1.79817872899741792677e+09,NULL,NULL);
INSERT INTO "players" VALUES('71c2bcfff4bb7755','Player',1.7981787290033812523e+09,NULL,NULL);
INSERT INTO "players" VALUES('ef25b67511eb79a2','sam (2)',1.79817872901041102412e+09,NULL,NULL);
INSERT INTO "players" VALUES('182fa30fc9206ed2','Player',1.79817872901630830765e+09,NULL,NULL);
INSERT INTO "players" VALUES('328e56e2964d4e27','Dee',1.79817872902360391612e+09,NULL,NULL);
INSERT INTO "players" VALUES('414a9cc5c63344c3','Owls',1.79817872904027676586e+09,NULL,NULL);
INSERT INTO "players" VALUES('fc1294d8292acd22','Bats',1.79817872904027771952e+09,NULL,NULL);
INSERT INTO "players" VALUES('3f7d9dfed0e477ea','Ida',1.79817872904027795796e+09,NULL,NULL);
INSERT INTO "players" VALUES('e519008e9b96e4dd','Player',1.79817873105154156683e+09,NULL,NULL);
INSERT INTO "players" VALUES('05b9ef46d88f7ecb','Troll',1798178731.0572,NULL,NULL);
INSERT INTO "players" VALUES('182509913dbbe5ae','Player',1.79817873107437467571e+09,NULL,NULL);
INSERT INTO "players" VALUES('df7adeed16fa2a98','Late',1.79817873108015322683e+09,NULL,NULL);
INSERT INTO "players" VALUES('b1ba25b33ac43528','Player',1.79817873108471393585e+09,NULL,NULL);
CREATE TABLE purses (
	player_id VARCHAR NOT NULL, 
	balance INTEGER NOT NULL, 
	earned INTEGER NOT NULL, 
	PRIMARY KEY (player_id), 
	CONSTRAINT never_negative CHECK (balance >= 0), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "purses" VALUES('f344342324b968d9',2,5);
INSERT INTO "purses" VALUES('182fa30fc9206ed2',3,4);
INSERT INTO "purses" VALUES('71c2bcfff4bb7755',2,2);
INSERT INTO "purses" VALUES('6fad73e2d516dc97',2,2);
CREATE TABLE puzzle_attempts (
	player_id VARCHAR NOT NULL, 
	puzzle_id VARCHAR NOT NULL, 
	tries JSON NOT NULL, 
	outcome VARCHAR NOT NULL, 
	PRIMARY KEY (player_id, puzzle_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(puzzle_id) REFERENCES puzzles (id)
);
INSERT INTO "puzzle_attempts" VALUES('f344342324b968d9','29f17be58bdd','[]','missed');
CREATE TABLE puzzles (
	id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	grade VARCHAR NOT NULL, 
	position JSON NOT NULL, 
	answer VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "puzzles" VALUES('29f17be58bdd','code','easy','{"turns": [["5353", "2,0"], ["4434", "0,0"], ["5545", "1,1"], ["2122", "0,0"]]}','5656');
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
INSERT INTO "ratings" VALUES('182fa30fc9206ed2','sorting',25.0,8.06590141354368,1,1032);
INSERT INTO "ratings" VALUES('f344342324b968d9','sorting',25.0,8.06590141354368,1,1032);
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
INSERT INTO "room_crews" VALUES('6d026963058830f7','f344342324b968d9','Zoë');
INSERT INTO "room_crews" VALUES('3773bc23ee205cdb','6fad73e2d516dc97','Sam');
INSERT INTO "room_crews" VALUES('ef25b67511eb79a2','71c2bcfff4bb7755','sam (2)');
INSERT INTO "room_crews" VALUES('328e56e2964d4e27','182fa30fc9206ed2','Dee');
INSERT INTO "room_crews" VALUES('414a9cc5c63344c3','182fa30fc9206ed2','Dee');
INSERT INTO "room_crews" VALUES('414a9cc5c63344c3','f344342324b968d9','Zoë');
INSERT INTO "room_crews" VALUES('fc1294d8292acd22','6fad73e2d516dc97','Sam');
INSERT INTO "room_crews" VALUES('fc1294d8292acd22','71c2bcfff4bb7755','sam (2)');
CREATE TABLE room_earnings (
	room_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	points INTEGER NOT NULL, 
	PRIMARY KEY (room_id, player_id), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "room_earnings" VALUES('6a7c9751543c0fd3','f344342324b968d9',3);
INSERT INTO "room_earnings" VALUES('6a7c9751543c0fd3','182fa30fc9206ed2',2);
INSERT INTO "room_earnings" VALUES('6a7c9751543c0fd3','71c2bcfff4bb7755',2);
INSERT INTO "room_earnings" VALUES('6a7c9751543c0fd3','6fad73e2d516dc97',2);
CREATE TABLE room_events (
	room_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (room_id, number), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "room_events" VALUES('6a7c9751543c0fd3',1,'{"title": "The Sorting game: one secret for all", "game": "sorting", "kind": "secret", "subject": "210", "options": {"columns": 3, "clock": 0, "hints": false}, "tables": {"6d026963058830f7": "4188878b67cf801c", "3773bc23ee205cdb": "0c02cbc8a89c59c8"}, "marks": {"6d026963058830f7": {"count": 3, "done": true, "solved": true}, "3773bc23ee205cdb": {"count": 0, "done": false, "solved": false}}, "perfect": {"moves": 3, "mean": 2.6666666666666665, "win": null, "exact": true}, "ended": true}');
INSERT INTO "room_events" VALUES('6a7c9751543c0fd3',2,'{"title": "Puzzle: Find the code (easy)", "game": "mastermind", "kind": "puzzle", "subject": "29f17be58bdd", "options": {}, "tables": {}, "marks": {"6d026963058830f7": {"count": 0, "done": true, "solved": false}}, "perfect": {"moves": 1, "mean": null, "win": null, "exact": true}, "ended": true}');
INSERT INTO "room_events" VALUES('6a7c9751543c0fd3',3,'{"title": "Lesson: Stable", "game": "casino", "kind": "lesson", "subject": "stable", "options": {}, "tables": {}, "marks": {}, "perfect": {"moves": 4, "mean": null, "win": null, "exact": true}, "ended": true}');
INSERT INTO "room_events" VALUES('6a7c9751543c0fd3',4,'{"title": "The Sorting game: Swiss", "game": "sorting", "options": {"columns": 3, "block": 0, "hider_answers": false, "clock": 0, "hints": false}, "games_each": 1, "by_teams": false, "tournament": {"format": "swiss", "entrants": ["328e56e2964d4e27", "6d026963058830f7", "ef25b67511eb79a2", "3773bc23ee205cdb"], "length": 2, "table_size": 2, "rounds": [[{"entrants": ["328e56e2964d4e27", "ef25b67511eb79a2"], "result": {"scores": [3, -1], "out": []}}, {"entrants": ["6d026963058830f7", "3773bc23ee205cdb"], "result": {"scores": [0, 0], "out": []}}], [{"entrants": ["328e56e2964d4e27", "6d026963058830f7"], "result": {"scores": [0, 0], "out": [0]}}, {"entrants": ["3773bc23ee205cdb"], "result": null}]], "withdrawn": [], "disqualified": ["ef25b67511eb79a2"]}, "boards": [[{"table": "eb383c8f1f4eb1b5", "by_host": true, "rated": true}, {"table": "20fb8dc8b7b98090", "by_host": false, "rated": true}], [{"table": "e217504c84729949", "by_host": false, "rated": false}]], "talk": {}, "ended": false, "kind": "tournament"}');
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
INSERT INTO "room_tables" VALUES('4188878b67cf801c','6a7c9751543c0fd3',1,'{"status": "over", "game": 1, "games": 1, "played_out": 1, "scores": [0, 0], "to_move": [], "awaited": [], "exits": {}, "prompted": {"-1": 5, "0": 1, "1": 5}, "moves": 3, "solved": true}','[{"entrant": "6d026963058830f7", "seat": 1, "result": {"table": "4188878b67cf801c", "number": 1, "game": "sorting", "at": 1798178729.1547303, "won": true, "points": 0, "moves": 3, "accuracy": 72.72727272727273, "faults": {"needless-question": 1}, "helped": false}}]');
INSERT INTO "room_tables" VALUES('0c02cbc8a89c59c8','6a7c9751543c0fd3',1,'{"status": "over", "game": 1, "games": 1, "played_out": 0, "scores": [0, 0], "to_move": [], "awaited": [], "exits": {"0": "stop", "1": "stop"}, "prompted": {"-1": 1, "0": 1, "1": 1}, "moves": 0, "solved": false}','[]');
INSERT INTO "room_tables" VALUES('eb383c8f1f4eb1b5','6a7c9751543c0fd3',4,'{"status": "over", "game": 2, "games": 2, "played_out": 2, "scores": [0, 0], "to_move": [], "awaited": [], "exits": {}, "prompted": {"-1": 8, "0": 12, "1": 8}, "moves": 3, "solved": true}','[{"entrant": "328e56e2964d4e27", "seat": 0, "result": {"table": "eb383c8f1f4eb1b5", "number": 2, "game": "sorting", "at": 1798178730.7612035, "won": true, "points": 0, "moves": 3, "accuracy": 100.0, "faults": {}, "helped": false}}, {"entrant": "ef25b67511eb79a2", "seat": 1, "result": {"table": "eb383c8f1f4eb1b5", "number": 1, "game": "sorting", "at": 1798178730.7612035, "won": true, "points": 0, "moves": 3, "accuracy": 100.0, "faults": {}, "helped": false}}]');
INSERT INTO "room_tables" VALUES('20fb8dc8b7b98090','6a7c9751543c0fd3',4,'{"status": "over", "game": 2, "games": 2, "played_out": 2, "scores": [0, 0], "to_move": [], "awaited": [], "exits": {}, "prompted": {"-1": 8, "0": 12, "1": 8}, "moves": 3, "solved": true}','[{"entrant": "6d026963058830f7", "seat": 0, "result": {"table": "20fb8dc8b7b98090", "number": 2, "game": "sorting", "at": 1798178730.9013019, "won": true, "points": 0, "moves": 3, "accuracy": 100.0, "faults": {}, "helped": false}}, {"entrant": "3773bc23ee205cdb", "seat": 1, "result": {"table": "20fb8dc8b7b98090", "number": 1, "game": "sorting", "at": 1798178730.9013019, "won": true, "points": 0, "moves": 3, "accuracy": 100.0, "faults": {}, "helped": false}}]');
INSERT INTO "room_tables" VALUES('e217504c84729949','6a7c9751543c0fd3',4,'{"status": "over", "game": 1, "games": 2, "played_out": 0, "scores": [0, 0], "to_move": [], "awaited": [], "exits": {"0": "forfeit"}, "prompted": {}, "moves": 0, "solved": false}','[]');
INSERT INTO "room_tables" VALUES('c008d2a381858176','6a7c9751543c0fd3',5,'{"status": "playing", "game": 1, "games": 2, "played_out": 0, "scores": [0, 0], "to_move": [0], "awaited": [], "exits": {}, "prompted": {}, "moves": 0, "solved": false}',NULL);
CREATE TABLE room_visitors (
	room_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	hosts BOOLEAN NOT NULL, 
	PRIMARY KEY (room_id, player_id), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "room_visitors" VALUES('6a7c9751543c0fd3','56ec81d0c9c4effa',1);
INSERT INTO "room_visitors" VALUES('6a7c9751543c0fd3','f344342324b968d9',0);
INSERT INTO "room_visitors" VALUES('6a7c9751543c0fd3','6fad73e2d516dc97',0);
INSERT INTO "room_visitors" VALUES('6a7c9751543c0fd3','71c2bcfff4bb7755',0);
INSERT INTO "room_visitors" VALUES('6a7c9751543c0fd3','182fa30fc9206ed2',0);
INSERT INTO "room_visitors" VALUES('6a7c9751543c0fd3','e519008e9b96e4dd',0);
INSERT INTO "room_visitors" VALUES('6a7c9751543c0fd3','182509913dbbe5ae',0);
INSERT INTO "room_visitors" VALUES('6a7c9751543c0fd3','b1ba25b33ac43528',0);
CREATE TABLE rooms (
	id VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rooms" VALUES('6a7c9751543c0fd3','79SWJG',28,'{"id": "6a7c9751543c0fd3", "title": "Class 7b", "hosts": ["56ec81d0c9c4effa"], "key_hash": "c664371d58053c2e37093073462139f2c77052ac2e4b2e565923b6ec494a50c0", "chat": "free", "approve": true, "open": true, "members": {"6d026963058830f7": {"id": "6d026963058830f7", "name": "Zo\u00eb", "tag": 1, "status": "in", "team": "414a9cc5c63344c3", "player": "f344342324b968d9", "claimant": null, "warnings": [], "approved": true}, "3773bc23ee205cdb": {"id": "3773bc23ee205cdb", "name": "Sam", "tag": 1, "status": "in", "team": "fc1294d8292acd22", "player": "6fad73e2d516dc97", "claimant": null, "warnings": ["No peeping"], "approved": true}, "ef25b67511eb79a2": {"id": "ef25b67511eb79a2", "name": "sam", "tag": 2, "status": "in", "team": "fc1294d8292acd22", "player": "71c2bcfff4bb7755", "claimant": null, "warnings": [], "approved": true}, "328e56e2964d4e27": {"id": "328e56e2964d4e27", "name": "Dee", "tag": 1, "status": "in", "team": "414a9cc5c63344c3", "player": "182fa30fc9206ed2", "claimant": "b1ba25b33ac43528", "warnings": [], "approved": true}, "3f7d9dfed0e477ea": {"id": "3f7d9dfed0e477ea", "name": "Ida", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true}, "05b9ef46d88f7ecb": {"id": "05b9ef46d88f7ecb", "name": "Troll", "tag": 1, "status": "banned", "team": "fc1294d8292acd22", "player": "e519008e9b96e4dd", "claimant": null, "warnings": [], "approved": true}, "df7adeed16fa2a98": {"id": "df7adeed16fa2a98", "name": "Late", "tag": 1, "status": "waiting", "team": null, "player": "182509913dbbe5ae", "claimant": null, "warnings": [], "approved": false}}, "teams": {"414a9cc5c63344c3": "Owls", "fc1294d8292acd22": "Bats"}, "event": {"title": "Mastermind: knockout", "game": "mastermind", "options": {"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "hider_answers": false, "clock": 0, "hints": false}, "games_each": 1, "by_teams": true, "tournament": {"format": "knockout", "entrants": ["fc1294d8292acd22", "414a9cc5c63344c3"], "length": null, "table_size": 2, "rounds": [[{"entrants": ["fc1294d8292acd22", "414a9cc5c63344c3"], "result": null}]], "withdrawn": [], "disqualified": []}, "boards": [[{"table": "c008d2a381858176", "by_host": false, "rated": true}]], "talk": {"414a9cc5c63344c3": [{"text": "Hello", "table": null, "seat": 0, "version": 0, "member": "6d026963058830f7", "number": 1}], "fc1294d8292acd22": [{"text": "1234", "table": "c008d2a381858176", "seat": 0, "version": 2, "member": "3773bc23ee205cdb", "number": 1}]}, "ended": false, "kind": "tournament"}, "past": ["The Sorting game: one secret for all", "Puzzle: Find the code (easy)", "Lesson: Stable", "The Sorting game: Swiss"], "ratings": {"sorting": {"328e56e2964d4e27": {"mu": 27.635389493140497, "sigma": 8.06590141354368, "matches": 1}, "ef25b67511eb79a2": {"mu": 22.364610506859503, "sigma": 8.06590141354368, "matches": 1}, "6d026963058830f7": {"mu": 25.0, "sigma": 8.06590141354368, "matches": 1}, "3773bc23ee205cdb": {"mu": 25.0, "sigma": 8.06590141354368, "matches": 1}}}, "prizes": {"a7f29c300475eb5a": {"name": "A sticker", "price": 1, "stock": 2}}, "orders": [{"member": "328e56e2964d4e27", "prize": "a7f29c300475eb5a", "name": "A sticker", "price": 1, "state": "open"}], "log": [{"at": 1798178729.08773, "deed": "begin", "about": [], "detail": "The Sorting game: one secret for all"}, {"at": 1798178730.4910948, "deed": "end", "about": [], "detail": "The Sorting game: one secret for all"}, {"at": 1798178730.5669982, "deed": "begin", "about": [], "detail": "Puzzle: Find the code (easy)"}, {"at": 1798178730.6456392, "deed": "end", "about": [], "detail": "Puzzle: Find the code (easy)"}, {"at": 1798178730.6605682, "deed": "begin", "about": [], "detail": "Lesson: Stable"}, {"at": 1798178730.6701238, "deed": "end", "about": [], "detail": "Lesson: Stable"}, {"at": 1798178730.6764603, "deed": "begin", "about": [], "detail": "The Sorting game: Swiss"}, {"at": 1798178730.9091227, "deed": "correct", "about": ["328e56e2964d4e27", "ef25b67511eb79a2"], "detail": "Round 1, table 1: 3 to -1, was 0 to 0"}, {"at": 1798178730.9166226, "deed": "warn", "about": ["3773bc23ee205cdb"], "detail": "No peeping"}, {"at": 1798178730.9230506, "deed": "disqualify", "about": ["ef25b67511eb79a2"], "detail": ""}, {"at": 1798178730.9379532, "deed": "no-show", "about": ["328e56e2964d4e27"], "detail": "Round 2, table 1"}, {"at": 1798178731.0082116, "deed": "begin", "about": [], "detail": "Mastermind: knockout"}, {"at": 1798178731.0660717, "deed": "ban", "about": ["05b9ef46d88f7ecb"], "detail": ""}]}');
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
INSERT INTO "seats" VALUES('4188878b67cf801c',0,NULL,'hard',0);
INSERT INTO "seats" VALUES('4188878b67cf801c',1,'6d026963058830f7',NULL,0);
INSERT INTO "seats" VALUES('0c02cbc8a89c59c8',0,NULL,'hard',0);
INSERT INTO "seats" VALUES('0c02cbc8a89c59c8',1,'3773bc23ee205cdb',NULL,0);
INSERT INTO "seats" VALUES('eb383c8f1f4eb1b5',0,'328e56e2964d4e27',NULL,0);
INSERT INTO "seats" VALUES('eb383c8f1f4eb1b5',1,'ef25b67511eb79a2',NULL,0);
INSERT INTO "seats" VALUES('20fb8dc8b7b98090',0,'6d026963058830f7',NULL,0);
INSERT INTO "seats" VALUES('20fb8dc8b7b98090',1,'3773bc23ee205cdb',NULL,0);
INSERT INTO "seats" VALUES('e217504c84729949',0,'328e56e2964d4e27',NULL,0);
INSERT INTO "seats" VALUES('e217504c84729949',1,'6d026963058830f7',NULL,0);
INSERT INTO "seats" VALUES('c008d2a381858176',0,'fc1294d8292acd22',NULL,0);
INSERT INTO "seats" VALUES('c008d2a381858176',1,'414a9cc5c63344c3',NULL,0);
INSERT INTO "seats" VALUES('9d1e188c6e873da8',0,'f344342324b968d9',NULL,0);
INSERT INTO "seats" VALUES('9d1e188c6e873da8',1,'182fa30fc9206ed2',NULL,0);
CREATE TABLE site (
	id VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('795bbb00','3011ff40df4f7488d1f8e73ef74b9b9f');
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
INSERT INTO "tables" VALUES('4188878b67cf801c','6a7c9751543c0fd3','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,5,'over',1.79817872910722684857e+09,1.79817872915473032004e+09,NULL,NULL);
INSERT INTO "tables" VALUES('0c02cbc8a89c59c8','6a7c9751543c0fd3','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,2,'over',1.79817872916313600535e+09,1.79817873049109482768e+09,NULL,NULL);
INSERT INTO "tables" VALUES('eb383c8f1f4eb1b5','6a7c9751543c0fd3','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'free',0,12,'over',1.79817873067646026609e+09,1.79817873076120352741e+09,NULL,NULL);
INSERT INTO "tables" VALUES('20fb8dc8b7b98090','6a7c9751543c0fd3','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'free',0,12,'over',1.79817873067646026609e+09,1.79817873090130186082e+09,NULL,NULL);
INSERT INTO "tables" VALUES('e217504c84729949','6a7c9751543c0fd3','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'free',0,1,'over',1.79817873092964267732e+09,1.79817873093795323373e+09,NULL,NULL);
INSERT INTO "tables" VALUES('c008d2a381858176','6a7c9751543c0fd3','mastermind','{"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'free',1,5,'playing',1.79817873100821161271e+09,1.79817873102887797361e+09,NULL,NULL);
INSERT INTO "tables" VALUES('9d1e188c6e873da8','f344342324b968d9','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'free',0,11,'over',1.79817873109508538243e+09,1.79817873115078163143e+09,NULL,NULL);
CREATE TABLE tokens (
	hash VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	expires DOUBLE, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('bcfbfe98e05484aa96eeac34d6f99cb881beb8129cee71d296348dbefdeabdbe','56ec81d0c9c4effa',NULL);
INSERT INTO "tokens" VALUES('dd4a175ce69f1af64dbd448d377d512561c0669738107747204beedd6c3a3f7b','f344342324b968d9',NULL);
INSERT INTO "tokens" VALUES('acaaf42168e5888e282943b20b428db427c2d413ce4e819fb02a83ca10727af9','6fad73e2d516dc97',NULL);
INSERT INTO "tokens" VALUES('d91d5af6b2c8366930bab1420aba0f478d96bf3c629d2a1de96a7f959dd6f5cd','71c2bcfff4bb7755',NULL);
INSERT INTO "tokens" VALUES('344e9ac690f9c531a426f3478911b92ebb177f228e494c92d61665a4c2d54823','182fa30fc9206ed2',NULL);
INSERT INTO "tokens" VALUES('c9310ac998f1d4c864faf436021a5aaef40448f3415a4ec4786e04c03bee32ab','e519008e9b96e4dd',NULL);
INSERT INTO "tokens" VALUES('04df7b6bee61ce795759623127de13ca80cafc1f371e19cf48cb1f7b993f5b64','182509913dbbe5ae',NULL);
INSERT INTO "tokens" VALUES('172faab71daf890b5a3562b978ed2e0a24bfbb37db199327503f0d3d47ab157a','b1ba25b33ac43528',NULL);
CREATE INDEX ix_tokens_owner_id ON tokens (owner_id);
CREATE INDEX ix_tables_advertised ON tables (advertised);
CREATE UNIQUE INDEX ix_tables_code ON tables (code);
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
CREATE INDEX ix_room_crews_player_id ON room_crews (player_id);
CREATE INDEX ix_room_crews_sitter_id ON room_crews (sitter_id);
COMMIT;
