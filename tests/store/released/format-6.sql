-- A database as format 6 wrote it. Never change this file: add one for each new format.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('6');
CREATE TABLE assignment_puzzles (
	assignment_id VARCHAR NOT NULL, 
	owner VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (assignment_id, owner, number), 
	FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
INSERT INTO "assignment_puzzles" VALUES('88b8ae909a7efe65','dc924b268dbc14b1',1,'{"id": "b3476d9d960b", "kind": "code", "grade": "easy", "position": {"turns": [["5151", "1,1"], ["2266", "0,0"], ["3331", "0,1"], ["4433", "0,1"]]}, "answer": "1114"}');
INSERT INTO "assignment_puzzles" VALUES('88b8ae909a7efe65','dc924b268dbc14b1',2,'{"id": "5031852ff3e1", "kind": "code", "grade": "easy", "position": {"turns": [["2522", "1,0"], ["5545", "1,0"], ["2233", "0,0"], ["6655", "0,3"]]}, "answer": "1566"}');
CREATE TABLE assignment_tables (
	table_id VARCHAR NOT NULL, 
	assignment_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	opening VARCHAR NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
INSERT INTO "assignment_tables" VALUES('90676f81a93ae7f3','b651f6cf95a38200',1,'201');
INSERT INTO "assignment_tables" VALUES('57b14d34f394398a','b651f6cf95a38200',2,'021');
CREATE TABLE assignment_work (
	assignment_id VARCHAR NOT NULL, 
	member_id VARCHAR NOT NULL, 
	finished DOUBLE, 
	content JSON NOT NULL, 
	draft JSON, 
	handed_in JSON, 
	PRIMARY KEY (assignment_id, member_id), 
	FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	FOREIGN KEY(member_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "assignment_work" VALUES('b651f6cf95a38200','dc924b268dbc14b1',NULL,'{"version": 1, "assignment": "b651f6cf95a38200", "member": "dc924b268dbc14b1", "started": 1930478400.0, "finished": null, "games": [{"table": "90676f81a93ae7f3", "over": true, "won": true, "given_up": false, "moves": 3}, {"table": "57b14d34f394398a", "over": false, "won": false, "given_up": false, "moves": null}], "puzzles": [], "steps": [], "strategy": null}',NULL,NULL);
INSERT INTO "assignment_work" VALUES('88b8ae909a7efe65','dc924b268dbc14b1',NULL,'{"version": 1, "assignment": "88b8ae909a7efe65", "member": "dc924b268dbc14b1", "started": 1930478400.0, "finished": null, "games": [], "puzzles": [{"tries": [], "outcome": "missed"}, {"tries": [], "outcome": "open"}], "steps": [], "strategy": null}',NULL,NULL);
INSERT INTO "assignment_work" VALUES('05037f8398cdb44f','ac192e3026fe7c94',NULL,'{"version": 1, "assignment": "05037f8398cdb44f", "member": "ac192e3026fe7c94", "started": 1930478400.0, "finished": null, "games": [], "puzzles": [], "steps": [1], "strategy": null}',NULL,NULL);
INSERT INTO "assignment_work" VALUES('399cf96b57d713bf','ac192e3026fe7c94',1930651200.0,'{"version": 1, "assignment": "399cf96b57d713bf", "member": "ac192e3026fe7c94", "started": 1930651200.0, "finished": 1930651200.0, "games": [], "puzzles": [], "steps": [], "strategy": {"complete": true, "worst": 6, "mean": 4.833333333333333, "title": "good", "mark": 80}}','{"40000": "AB", "40001": "BC", "4000a": "CD", "40034": "AB", "40035": "BC", "4000b": "BD"}','{"40000": "AB", "40001": "BC", "4000a": "CD", "40034": "AB", "40035": "BC", "4000b": "BD"}');
CREATE TABLE assignments (
	id VARCHAR NOT NULL, 
	room_id VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "assignments" VALUES('b651f6cf95a38200','18eb78c0f7b8224a',1,'{"version": 1, "id": "b651f6cf95a38200", "title": "Games", "created": 1930478400.0, "kind": "games", "game": "sorting", "count": 2, "subject": "", "level": "hard", "options": {"columns": 3, "clock": 0, "hints": false}, "same": false, "secret": null, "due": 1930607999.0, "closed": false}');
INSERT INTO "assignments" VALUES('88b8ae909a7efe65','18eb78c0f7b8224a',2,'{"version": 1, "id": "88b8ae909a7efe65", "title": "Puzzles", "created": 1930478400.0, "kind": "puzzles", "game": "mastermind", "count": 2, "subject": "code", "level": "easy", "options": {}, "same": false, "secret": null, "due": null, "closed": false}');
INSERT INTO "assignments" VALUES('05037f8398cdb44f','18eb78c0f7b8224a',3,'{"version": 1, "id": "05037f8398cdb44f", "title": "Lesson", "created": 1930478400.0, "kind": "lesson", "game": "mastermind", "count": 5, "subject": "reading-keys", "level": "", "options": {}, "same": false, "secret": null, "due": null, "closed": false}');
INSERT INTO "assignments" VALUES('399cf96b57d713bf','18eb78c0f7b8224a',4,'{"version": 1, "id": "399cf96b57d713bf", "title": "Strategy", "created": 1930478400.0, "kind": "strategy", "game": "sorting", "count": 1, "subject": "", "level": "", "options": {"columns": 4}, "same": false, "secret": null, "due": 1930607999.0, "closed": false}');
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
CREATE TABLE daily_secrets (
	game VARCHAR NOT NULL, 
	day VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	PRIMARY KEY (game, day)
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
INSERT INTO "entries" VALUES('90676f81a93ae7f3',1,'move',0,'201',0,1.79870616981121826173e+09,'d25fe9661c833236bb84756d377c49cb');
INSERT INTO "entries" VALUES('90676f81a93ae7f3',2,'move',1,'AB',1,1.79870616999406719204e+09,NULL);
INSERT INTO "entries" VALUES('90676f81a93ae7f3',3,'move',1,'AC',2,1.79870617001987242698e+09,NULL);
INSERT INTO "entries" VALUES('90676f81a93ae7f3',4,'move',1,'BC',3,1.79870617004041099553e+09,NULL);
INSERT INTO "entries" VALUES('90676f81a93ae7f3',5,'move',1,'201',4,1.798706170070059061e+09,NULL);
INSERT INTO "entries" VALUES('57b14d34f394398a',1,'move',0,'021',0,1.79870617013342618938e+09,'58b244b04827edc80ebdc445c9433f2a');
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
INSERT INTO "gradings" VALUES('90676f81a93ae7f3','fdf15a121bb69671','[{"version": 1, "table": "90676f81a93ae7f3", "number": 1, "game": "sorting", "at": 1798706170.070059, "won": true, "points": 0, "moves": 3, "accuracy": 100.0, "faults": {}, "helped": false}]');
INSERT INTO "gradings" VALUES('90676f81a93ae7f3','db7844d8fd2f37f3','[{"version": 1, "table": "90676f81a93ae7f3", "number": 1, "game": "sorting", "at": 1798706170.070059, "won": true, "points": 0, "moves": 3, "accuracy": 100.0, "faults": {}, "helped": false}]');
INSERT INTO "gradings" VALUES('90676f81a93ae7f3','6e308a5ac3093255','[{"version": 1, "table": "90676f81a93ae7f3", "number": 1, "game": "sorting", "at": 1798706170.070059, "won": true, "points": 0, "moves": 3, "accuracy": 100.0, "faults": {}, "helped": false}]');
CREATE TABLE lesson_steps (
	player_id VARCHAR NOT NULL, 
	lesson VARCHAR NOT NULL, 
	step INTEGER NOT NULL, 
	PRIMARY KEY (player_id, lesson, step), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "lesson_steps" VALUES('9435edf9977e8b3e','reading-keys',1);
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
INSERT INTO "players" VALUES('94dd63e5009ddebf','Host',1.79870616652460074422e+09,NULL,NULL);
INSERT INTO "players" VALUES('18eb78c0f7b8224a','Class 7b',1.79870616732659506804e+09,NULL,NULL);
INSERT INTO "players" VALUES('fdf15a121bb69671','Player',1.79870616737054634095e+09,NULL,NULL);
INSERT INTO "players" VALUES('dc924b268dbc14b1','Ada',1.79870616740416717528e+09,NULL,NULL);
INSERT INTO "players" VALUES('9435edf9977e8b3e','Player',1.79870616744841361044e+09,NULL,NULL);
INSERT INTO "players" VALUES('ac192e3026fe7c94','Ben',1.79870616747494459154e+09,NULL,NULL);
INSERT INTO "players" VALUES('db7844d8fd2f37f3','Player',1.7987061695464084148e+09,NULL,NULL);
INSERT INTO "players" VALUES('6e308a5ac3093255','Player',1.79870616966342020039e+09,NULL,NULL);
CREATE TABLE purses (
	player_id VARCHAR NOT NULL, 
	balance INTEGER NOT NULL, 
	earned INTEGER NOT NULL, 
	PRIMARY KEY (player_id), 
	CONSTRAINT never_negative CHECK (balance >= 0), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "purses" VALUES('dc924b268dbc14b1',1,1);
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
INSERT INTO "reviews" VALUES('90676f81a93ae7f3',1,1,2,'{"fields": {"par": 2.6666666666666665, "remaining": 0.0, "moves": [{"move": "AB", "answer": "A", "left": 3, "guaranteed": 2, "loss": 0.0, "luck": 0.0, "best": ["AB", "AC", "BC"], "advice": "AB", "exact": true, "remark": {"@message": ["sentence", null, "A best question: it splits the {count} order {one} to {other}.", "A best question: it splits the {count} orders {one} to {other}.", {"one": 3, "other": 3, "count": 6}]}, "fault": null, "left_before": 6, "possible": ["012", "021", "102", "120", "201", "210"], "picture": {"below": {"A": [], "B": [], "C": []}}, "split": {"A": 3, "B": 3}, "best_split": {"A": 3, "B": 3}, "group": "A", "label": "Best", "fortune": null, "margin": 0.0, "luck_margin": 0.0, "sampled": false}, {"move": "AC", "answer": "A", "left": 2, "guaranteed": 1, "loss": 0.0, "luck": -0.33333333333333326, "best": ["AC", "BC"], "advice": "AC", "exact": true, "remark": {"@message": ["sentence", null, "A best question: it splits the {count} order {one} to {other}.", "A best question: it splits the {count} orders {one} to {other}.", {"one": 2, "other": 1, "count": 3}]}, "fault": null, "left_before": 3, "possible": ["102", "201", "210"], "picture": {"below": {"A": ["B"], "B": [], "C": []}}, "split": {"A": 2, "C": 1}, "best_split": {"A": 2, "C": 1}, "group": "A", "label": "Best", "fortune": "Unlucky", "margin": 0.0, "luck_margin": 0.0, "sampled": false}, {"move": "BC", "answer": "C", "left": 1, "guaranteed": 0, "loss": 0.0, "luck": 0.0, "best": ["BC"], "advice": "BC", "exact": true, "remark": {"@message": ["sentence", null, "A best question: each of the {count} order left would answer it differently.", "A best question: each of the {count} orders left would answer it differently.", {"count": 2}]}, "fault": null, "left_before": 2, "possible": ["201", "210"], "picture": {"below": {"A": ["B", "C"], "B": [], "C": []}}, "split": {"B": 1, "C": 1}, "best_split": {"B": 1, "C": 1}, "group": "C", "label": "Best", "fortune": null, "margin": 0.0, "luck_margin": 0.0, "sampled": false}, {"move": "201", "answer": "right", "left": 1, "guaranteed": 0, "loss": 0.0, "luck": 0.0, "best": ["201"], "advice": "201", "exact": true, "remark": {"@message": ["sentence", null, "Only one order was left, and you named it.", null, {}]}, "fault": null, "left_before": 1, "possible": ["201"], "picture": {"below": {"A": ["C"], "B": [], "C": ["B"]}}, "split": {"right": 1}, "best_split": {"right": 1}, "group": "right", "label": "Best", "fortune": null, "margin": 0.0, "luck_margin": 0.0, "sampled": false}], "currency": "questions", "used": 3, "solved": true, "accuracy": 100.0, "faults": {}, "exact": true, "picture": {"below": {"A": ["C"], "B": [], "C": ["B"]}}, "verdict": {"@message": ["joined", " ", [{"@message": ["sentence", null, "Found with {count} question.", "Found with {count} questions.", {"count": 3}]}, {"@message": ["sentence", null, "Best play averages {par}.", null, {"par": {"@message": ["decimal", 2.6666666666666665, 2]}}]}, {"@message": ["sentence", null, "The rest was bad luck.", null, {}]}]]}, "devious": false, "caveat": null, "statement_chance": 1.0, "costliest": 0, "par_margin": 0.0}, "grade": {"used": 3, "accuracy": 100.0, "faults": {}, "is_estimated": false, "is_final": true}}');
CREATE TABLE room_crews (
	sitter_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	PRIMARY KEY (sitter_id, player_id), 
	FOREIGN KEY(sitter_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "room_crews" VALUES('dc924b268dbc14b1','fdf15a121bb69671','Ada');
INSERT INTO "room_crews" VALUES('ac192e3026fe7c94','9435edf9977e8b3e','Ben');
INSERT INTO "room_crews" VALUES('dc924b268dbc14b1','db7844d8fd2f37f3','Ada');
INSERT INTO "room_crews" VALUES('dc924b268dbc14b1','6e308a5ac3093255','Ada');
CREATE TABLE room_earnings (
	room_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	points INTEGER NOT NULL, 
	PRIMARY KEY (room_id, player_id), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "room_earnings" VALUES('18eb78c0f7b8224a','dc924b268dbc14b1',1);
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
INSERT INTO "room_tables" VALUES('90676f81a93ae7f3','18eb78c0f7b8224a',-1,'{"version": 1, "status": "over", "game": 1, "games": 1, "played_out": 1, "scores": [0, 0], "to_move": [], "awaited": [], "exits": {}, "prompted": {"-1": 5, "0": 1, "1": 5}, "moves": 3, "solved": true}','[{"version": 1, "entrant": "dc924b268dbc14b1", "seat": 1, "result": {"table": "90676f81a93ae7f3", "number": 1, "game": "sorting", "at": 1798706170.070059, "won": true, "points": 0, "moves": 3, "accuracy": 100.0, "faults": {}, "helped": false}}]');
INSERT INTO "room_tables" VALUES('57b14d34f394398a','18eb78c0f7b8224a',-1,'{"version": 1, "status": "playing", "game": 1, "games": 1, "played_out": 0, "scores": [0, 0], "to_move": [1], "awaited": [], "exits": {}, "prompted": {"-1": 1, "0": 1, "1": 1}, "moves": 0, "solved": false}',NULL);
CREATE TABLE room_visitors (
	room_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	hosts BOOLEAN NOT NULL, 
	PRIMARY KEY (room_id, player_id), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "room_visitors" VALUES('18eb78c0f7b8224a','94dd63e5009ddebf',1);
INSERT INTO "room_visitors" VALUES('18eb78c0f7b8224a','fdf15a121bb69671',0);
INSERT INTO "room_visitors" VALUES('18eb78c0f7b8224a','9435edf9977e8b3e',0);
INSERT INTO "room_visitors" VALUES('18eb78c0f7b8224a','dc924b268dbc14b1',0);
INSERT INTO "room_visitors" VALUES('18eb78c0f7b8224a','db7844d8fd2f37f3',0);
INSERT INTO "room_visitors" VALUES('18eb78c0f7b8224a','6e308a5ac3093255',0);
CREATE TABLE rooms (
	id VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	content JSON NOT NULL, assignments_revision INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rooms" VALUES('18eb78c0f7b8224a','JSHT32',5,'{"version": 3, "id": "18eb78c0f7b8224a", "title": "Class 7b", "hosts": ["94dd63e5009ddebf"], "key_hash": "511c31b07a7537c7352aa01a137ab9dbdb6c9d9085e96d0ff4b454d9ce4de982", "chat": "presets", "approve": false, "open": true, "language": null, "members": {"dc924b268dbc14b1": {"id": "dc924b268dbc14b1", "name": "Ada", "tag": 1, "status": "in", "team": null, "players": ["fdf15a121bb69671", "db7844d8fd2f37f3", "6e308a5ac3093255"], "code_hash": "f7f9502a6616a642b736124522ea6d21", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}, "ac192e3026fe7c94": {"id": "ac192e3026fe7c94", "name": "Ben", "tag": 1, "status": "in", "team": null, "players": ["9435edf9977e8b3e"], "code_hash": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}}, "teams": {}, "event": null, "past": [], "ratings": {}, "prizes": {}, "orders": [], "log": [{"at": 1798706169.5072136, "deed": "codes", "about": ["dc924b268dbc14b1"], "detail": ""}]}',4);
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
INSERT INTO "seats" VALUES('90676f81a93ae7f3',0,NULL,'hard',0);
INSERT INTO "seats" VALUES('90676f81a93ae7f3',1,'dc924b268dbc14b1',NULL,0);
INSERT INTO "seats" VALUES('57b14d34f394398a',0,NULL,'hard',0);
INSERT INTO "seats" VALUES('57b14d34f394398a',1,'dc924b268dbc14b1',NULL,0);
CREATE TABLE site (
	id VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('6faa445f','e17615d3c2aaaf29159cdc2ebc071f7e');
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
INSERT INTO "tables" VALUES('90676f81a93ae7f3','18eb78c0f7b8224a','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'presets',0,4,'over',1.79870616981121826173e+09,1.798706170070059061e+09,NULL,NULL);
INSERT INTO "tables" VALUES('57b14d34f394398a','18eb78c0f7b8224a','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'presets',0,0,'playing',1.79870617013342618938e+09,1.79870617013342618938e+09,NULL,NULL);
CREATE TABLE tokens (
	hash VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	expires DOUBLE, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('9dc9763b8ed411987cd4ec853fb12e6b8fd31515439f8e47831955a5df6b2282','94dd63e5009ddebf',NULL);
INSERT INTO "tokens" VALUES('e6216a270c35f63be6334ac08622d7f33f07ba9ac3393e0f0c829017321e044c','fdf15a121bb69671',NULL);
INSERT INTO "tokens" VALUES('530591182e73e7bef8d01c1bd2032100113f952ee63791b47d27f3a5af109934','9435edf9977e8b3e',NULL);
INSERT INTO "tokens" VALUES('6923595b77a323fdd6c7d45ec887e888d984fd80ef36e98913703893262fa9ba','db7844d8fd2f37f3',NULL);
INSERT INTO "tokens" VALUES('fdfc00a0cdf854ef617b7745e8fb0c28ee7f98a0a859e81411b2d1ca051e9a0c','6e308a5ac3093255',NULL);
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
CREATE INDEX ix_challenges_player_id ON challenges (player_id);
CREATE UNIQUE INDEX ix_challenges_once ON challenges (player_id, digest);
CREATE INDEX ix_runs_player_id ON runs (player_id);
CREATE UNIQUE INDEX ix_runs_once ON runs (kind, occasion, game, player_id);
CREATE INDEX ix_assignments_room_id ON assignments (room_id);
CREATE INDEX ix_assignment_work_member_id ON assignment_work (member_id);
CREATE INDEX ix_assignment_tables_assignment_id ON assignment_tables (assignment_id);
COMMIT;
