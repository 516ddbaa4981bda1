-- A database as format 4 wrote it. Never change this file: add one for each new format.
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
INSERT INTO "entries" VALUES('80b66592fedd1e15',1,'move',0,'210',0,1.79820783870471906668e+09,'bbe26e6f232d0ddc3232c390a0557b96');
INSERT INTO "entries" VALUES('80b66592fedd1e15',2,'move',1,'AB',1,1.79820783887692642213e+09,NULL);
INSERT INTO "entries" VALUES('80b66592fedd1e15',3,'move',1,'AC',2,1.79820783889597535136e+09,NULL);
INSERT INTO "entries" VALUES('80b66592fedd1e15',4,'move',1,'210',3,1.79820783891099643704e+09,NULL);
INSERT INTO "entries" VALUES('49ea235765a783fd',1,'move',0,'210',0,1.79820783893660759923e+09,'6772b26787c8a792c11118b79368bce8');
INSERT INTO "entries" VALUES('49ea235765a783fd',2,'move',1,'AB',1,1.79820783901019930835e+09,NULL);
INSERT INTO "entries" VALUES('49ea235765a783fd',3,'move',1,'AC',2,1.798207839032345295e+09,NULL);
INSERT INTO "entries" VALUES('49ea235765a783fd',4,'move',1,'210',3,1.79820783907032370569e+09,NULL);
INSERT INTO "entries" VALUES('09a1a7fb8ece028d',1,'stop',-1,'',0,1.7982078398659107685e+09,NULL);
INSERT INTO "entries" VALUES('0bd1a2e899263b24',1,'stop',-1,'',0,1.79820784001798081395e+09,NULL);
INSERT INTO "entries" VALUES('4434bbd5c72196fc',1,'move',-1,'deal average-theta-n2 average-o-nlogn compares-digits best-theta-n2 best-o-n worst-o-n natural-merge-sort selection-sort heap-sort merge-sort lsd-radix-sort worst-o-nlogn radix-exchange-sort insertion-sort worst-o-n comparison-based stable worst-o-n2 gnome-sort linear-space insertion-sort worst-theta-n2 counting-sort compares-digits quick-sort cycle-sort in-place worst-omega-nlogn best-theta-n2 best-omega-nlogn intro-sort radix-exchange-sort best-theta-n2 binary-insertion-sort binary-insertion-sort average-theta-nlogn bubble-sort tree-sort quick-sort constant-space heap-sort unstable compares-digits linear-space best-theta-nlogn cocktail-sort cocktail-sort recursive selection-sort in-place lsd-radix-sort natural-merge-sort worst-theta-nlogn tree-sort bubble-sort worst-theta-nlogn merge-sort intro-sort gnome-sort worst-o-n counting-sort recursive stable cycle-sort',0,1.79820784009729695319e+09,'3c2ed36414a36cada5a9bf20e6604891');
INSERT INTO "entries" VALUES('4434bbd5c72196fc',2,'self-time',0,'',1,1.79820784011498093608e+09,NULL);
INSERT INTO "entries" VALUES('0475b1b40840edce',1,'join',1,'',0,1.79820784013218498229e+09,NULL);
INSERT INTO "entries" VALUES('0475b1b40840edce',2,'remove',1,'178d8fcdd0dfc9f7',1,1.7982078401442043781e+09,NULL);
INSERT INTO "entries" VALUES('0475b1b40840edce',3,'rematch',0,'0b3283af5def7c8e',2,1.79820784015255808827e+09,NULL);
INSERT INTO "entries" VALUES('0b3283af5def7c8e',1,'join',1,'',0,1.79820784015255808827e+09,NULL);
INSERT INTO "entries" VALUES('33fa4cb0cdf23207',1,'move',0,'210',0,1.79821911290943741799e+09,'7b1cf81eff37c003e1ba21da3d772f34');
INSERT INTO "entries" VALUES('33fa4cb0cdf23207',2,'move',1,'AB',1,1.79821911393500018117e+09,NULL);
INSERT INTO "entries" VALUES('33fa4cb0cdf23207',3,'move',1,'BC',2,1.79821911396461892127e+09,NULL);
INSERT INTO "entries" VALUES('33fa4cb0cdf23207',4,'move',1,'210',3,1.79821911400300240516e+09,NULL);
INSERT INTO "entries" VALUES('cde47cb9d51669d9',1,'move',0,'210',0,1.79821911405568814279e+09,'6890692a886cdd9936febaa12ddd5b43');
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
INSERT INTO "gradings" VALUES('0475b1b40840edce','7d9edee6f4ab581f','[]');
INSERT INTO "gradings" VALUES('09a1a7fb8ece028d','7d9edee6f4ab581f','[]');
INSERT INTO "gradings" VALUES('80b66592fedd1e15','7d9edee6f4ab581f','[{"version": 1, "table": "80b66592fedd1e15", "number": 1, "game": "sorting", "at": 1798207838.9109964, "won": true, "points": 1, "moves": 2, "accuracy": 50.0, "faults": {"gamble": 1}, "helped": false}]');
INSERT INTO "gradings" VALUES('33fa4cb0cdf23207','4be6fc749eb4f40f','[{"version": 1, "table": "33fa4cb0cdf23207", "number": 1, "game": "sorting", "at": 1798219114.0030024, "won": true, "points": 1, "moves": 2, "accuracy": 100.0, "faults": {}, "helped": false}]');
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
INSERT INTO "players" VALUES('1db65ac02ce16161','Host',1.79820783813300585744e+09,NULL,NULL);
INSERT INTO "players" VALUES('a7236c5a5d9273ee','Class 7b',1.79820783818777871132e+09,NULL,NULL);
INSERT INTO "players" VALUES('7d9edee6f4ab581f','Player',1.79820783821165537837e+09,NULL,NULL);
INSERT INTO "players" VALUES('39811b325a0abf10','Ana',1.79820783822647356983e+09,NULL,NULL);
INSERT INTO "players" VALUES('178d8fcdd0dfc9f7','Player',1.79820783825229072567e+09,NULL,NULL);
INSERT INTO "players" VALUES('242c25efc5b3382d','Ben',1.79820783826920366286e+09,NULL,NULL);
INSERT INTO "players" VALUES('9793bcab7c1aed1d','Player',1.79820783829294610026e+09,NULL,NULL);
INSERT INTO "players" VALUES('98deb3827c57cf06','Cleo',1.79820783831986355776e+09,NULL,NULL);
INSERT INTO "players" VALUES('ed45f5f14994b715','Player',1.79820783834339594843e+09,NULL,NULL);
INSERT INTO "players" VALUES('5bc34f8c05b21e76','Dev',1.79820783836574792863e+09,NULL,NULL);
INSERT INTO "players" VALUES('21f66f994d655df4','Player',1.79820783838880229e+09,NULL,NULL);
INSERT INTO "players" VALUES('0e863bfce11a7a4f','Troll',1.79820783840791225435e+09,NULL,NULL);
INSERT INTO "players" VALUES('f0abf039077721db','Former player',1.79820783844894456862e+09,NULL,NULL);
INSERT INTO "players" VALUES('3cc01de384a7c493','Owls',1.79820783846572613716e+09,NULL,NULL);
INSERT INTO "players" VALUES('5c9f6beb566d19d7','Bats',1.79820783849136352542e+09,NULL,NULL);
INSERT INTO "players" VALUES('cbcdd72ab8b988e3','Host',1.79821911066850805287e+09,NULL,NULL);
INSERT INTO "players" VALUES('4be6fc749eb4f40f','Player',1798219112.07923,NULL,NULL);
INSERT INTO "players" VALUES('abbb9bf50b0a4a92','Zoë Müller',1.79821911210765528676e+09,NULL,NULL);
INSERT INTO "players" VALUES('a609969e42adf9ec','Player',1.79821911214451909065e+09,NULL,NULL);
INSERT INTO "players" VALUES('f4a35a3e1ca0b484','=1+1',1.7982191121654374599e+09,NULL,NULL);
INSERT INTO "players" VALUES('65e60a80c3b1b6f5','Player',1.79821911219521617889e+09,NULL,NULL);
INSERT INTO "players" VALUES('7692a5872075d779','Ada Berg',1.79821911221972703933e+09,NULL,NULL);
INSERT INTO "players" VALUES('9b19be0e53550985','Player',1.79821911224747586245e+09,NULL,NULL);
INSERT INTO "players" VALUES('52932f4ee7d785a3','Ben Berg',1.79821911226776099202e+09,NULL,NULL);
INSERT INTO "players" VALUES('e9dbe4ad2cbd3217','Player',1.79821911229114031784e+09,NULL,NULL);
INSERT INTO "players" VALUES('00ba91be30fe5dff','Cleo Berg',1.79821911231718444823e+09,NULL,NULL);
INSERT INTO "players" VALUES('4f249569c533387d','Dev Berg',1.7982191126572160721e+09,NULL,NULL);
INSERT INTO "players" VALUES('cd574ca522eb4cbb','Eli Berg',1.79821911265721678732e+09,NULL,NULL);
INSERT INTO "players" VALUES('75fc490a767c20ff','Fay Berg',1.79821911265721702576e+09,NULL,NULL);
INSERT INTO "players" VALUES('0a19616d19f96f38','Gus Berg',1.79821911265721750259e+09,NULL,NULL);
INSERT INTO "players" VALUES('9e46cd1caeeffd31','Hana Berg',1.79821911265721774099e+09,NULL,NULL);
INSERT INTO "players" VALUES('db2453fa930e03d8','Ivo Berg',1.79821911265721797942e+09,NULL,NULL);
INSERT INTO "players" VALUES('a4857bde1ad8636e','Jun Berg',1.79821911265721821786e+09,NULL,NULL);
INSERT INTO "players" VALUES('8ee5add79776f9b2','Kim Berg',1.79821911265721917153e+09,NULL,NULL);
INSERT INTO "players" VALUES('e08c24cfb650287d','Lea Berg',1.79821911265721940992e+09,NULL,NULL);
INSERT INTO "players" VALUES('012fb17d0fbf5e19','Max Berg',1.79821911265721964831e+09,NULL,NULL);
INSERT INTO "players" VALUES('cb98544bab3abfe7','Nia Berg',1798219112.65722,NULL,NULL);
INSERT INTO "players" VALUES('fe0c574ab3f79a85','Oli Berg',1.79821911265722012519e+09,NULL,NULL);
INSERT INTO "players" VALUES('d923f4f576f56992','Ada Okafor',1.79821911265722036358e+09,NULL,NULL);
INSERT INTO "players" VALUES('abe73fba93907ae1','Ben Okafor',1.79821911265722060198e+09,NULL,NULL);
INSERT INTO "players" VALUES('62db51170846b2c0','Cleo Okafor',1.79821911265722084042e+09,NULL,NULL);
INSERT INTO "players" VALUES('042c34766a27ff4f','Dev Okafor',1.79821911265722107885e+09,NULL,NULL);
INSERT INTO "players" VALUES('a888fcb0397bc845','Eli Okafor',1.79821911265722131725e+09,NULL,NULL);
INSERT INTO "players" VALUES('1e9e61a1414689c7','Fay Okafor',1.79821911265722155564e+09,NULL,NULL);
INSERT INTO "players" VALUES('98ab0d9b4800a042','Gus Okafor',1.79821911265722179408e+09,NULL,NULL);
CREATE TABLE purses (
	player_id VARCHAR NOT NULL, 
	balance INTEGER NOT NULL, 
	earned INTEGER NOT NULL, 
	PRIMARY KEY (player_id), 
	CONSTRAINT never_negative CHECK (balance >= 0), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "purses" VALUES('7d9edee6f4ab581f',3,3);
INSERT INTO "purses" VALUES('178d8fcdd0dfc9f7',4,4);
INSERT INTO "purses" VALUES('9793bcab7c1aed1d',4,4);
INSERT INTO "purses" VALUES('ed45f5f14994b715',1,2);
INSERT INTO "purses" VALUES('4be6fc749eb4f40f',1,1);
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
INSERT INTO "reviews" VALUES('33fa4cb0cdf23207',1,1,1,'{"fields": {"par": 2.6666666666666665, "remaining": 0.0, "moves": [{"move": "AB", "answer": "A", "left": 3, "guaranteed": 2, "loss": 0.0, "luck": 0.0, "best": ["AB", "AC", "BC"], "advice": "AB", "exact": true, "remark": "A best question: it splits the 6 orders 3 to 3.", "fault": null, "left_before": 6, "possible": ["012", "021", "102", "120", "201", "210"], "picture": {"below": {"A": [], "B": [], "C": []}}, "split": {"A": 3, "B": 3}, "best_split": {"A": 3, "B": 3}, "group": "A", "label": "Best", "fortune": null, "margin": 0.0, "luck_margin": 0.0, "sampled": false}, {"move": "BC", "answer": "B", "left": 1, "guaranteed": 0, "loss": 0.0, "luck": 0.6666666666666667, "best": ["AC", "BC"], "advice": "BC", "exact": true, "remark": "A best question: it splits the 3 orders 1 to 2.", "fault": null, "left_before": 3, "possible": ["102", "201", "210"], "picture": {"below": {"A": ["B"], "B": [], "C": []}}, "split": {"B": 1, "C": 2}, "best_split": {"B": 1, "C": 2}, "group": "B", "label": "Best", "fortune": "Lucky", "margin": 0.0, "luck_margin": 0.0, "sampled": false}, {"move": "210", "answer": "right", "left": 1, "guaranteed": 0, "loss": 0.0, "luck": 0.0, "best": ["210"], "advice": "210", "exact": true, "remark": "Only one order was left, and you named it.", "fault": null, "left_before": 1, "possible": ["210"], "picture": {"below": {"A": ["B"], "B": ["C"], "C": []}}, "split": {"right": 1}, "best_split": {"right": 1}, "group": "right", "label": "Best", "fortune": null, "margin": 0.0, "luck_margin": 0.0, "sampled": false}], "currency": "questions", "used": 2, "solved": true, "accuracy": 100.0, "faults": {}, "exact": true, "picture": {"below": {"A": ["B"], "B": ["C"], "C": []}}, "verdict": "Found with 2 questions. Best play averages 2.67. The rest was good luck.", "devious": false, "caveat": null, "statement_chance": 1.0, "costliest": 0, "par_margin": 0.0}, "grade": {"used": 2, "accuracy": 100.0, "faults": {}, "is_estimated": false, "is_final": true}}');
CREATE TABLE room_crews (
	sitter_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	PRIMARY KEY (sitter_id, player_id), 
	FOREIGN KEY(sitter_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "room_crews" VALUES('39811b325a0abf10','7d9edee6f4ab581f','Ana');
INSERT INTO "room_crews" VALUES('242c25efc5b3382d','178d8fcdd0dfc9f7','Ben');
INSERT INTO "room_crews" VALUES('98deb3827c57cf06','9793bcab7c1aed1d','Cleo');
INSERT INTO "room_crews" VALUES('3cc01de384a7c493','7d9edee6f4ab581f','Ana');
INSERT INTO "room_crews" VALUES('abbb9bf50b0a4a92','4be6fc749eb4f40f','Zoë Müller');
INSERT INTO "room_crews" VALUES('f4a35a3e1ca0b484','a609969e42adf9ec','=1+1');
INSERT INTO "room_crews" VALUES('7692a5872075d779','65e60a80c3b1b6f5','Ada Berg');
INSERT INTO "room_crews" VALUES('52932f4ee7d785a3','9b19be0e53550985','Ben Berg');
INSERT INTO "room_crews" VALUES('00ba91be30fe5dff','e9dbe4ad2cbd3217','Cleo Berg');
CREATE TABLE room_earnings (
	room_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	points INTEGER NOT NULL, 
	PRIMARY KEY (room_id, player_id), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "room_earnings" VALUES('a7236c5a5d9273ee','7d9edee6f4ab581f',3);
INSERT INTO "room_earnings" VALUES('a7236c5a5d9273ee','178d8fcdd0dfc9f7',4);
INSERT INTO "room_earnings" VALUES('a7236c5a5d9273ee','9793bcab7c1aed1d',4);
INSERT INTO "room_earnings" VALUES('a7236c5a5d9273ee','ed45f5f14994b715',2);
INSERT INTO "room_earnings" VALUES('a7236c5a5d9273ee','4be6fc749eb4f40f',1);
CREATE TABLE room_events (
	room_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (room_id, number), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "room_events" VALUES('a7236c5a5d9273ee',1,'{"version": 1, "title": "The Sorting game: one secret for all", "game": "sorting", "kind": "secret", "subject": "210", "options": {"columns": 3, "clock": 0, "hints": false}, "tables": {"39811b325a0abf10": "80b66592fedd1e15", "f0abf039077721db": "49ea235765a783fd"}, "marks": {"39811b325a0abf10": {"count": 2, "done": true, "solved": true}, "f0abf039077721db": {"count": 2, "done": true, "solved": true}, "242c25efc5b3382d": {"count": 0, "done": false, "solved": false}, "98deb3827c57cf06": {"count": 0, "done": false, "solved": false}, "5bc34f8c05b21e76": {"count": 0, "done": false, "solved": false}}, "perfect": {"moves": 3, "mean": 2.6666666666666665, "win": null, "exact": true}, "ended": true, "teams": {"39811b325a0abf10": "3cc01de384a7c493", "242c25efc5b3382d": "5c9f6beb566d19d7", "98deb3827c57cf06": "3cc01de384a7c493", "5bc34f8c05b21e76": "5c9f6beb566d19d7"}}');
INSERT INTO "room_events" VALUES('a7236c5a5d9273ee',2,'{"version": 1, "title": "The Sorting game: knockout", "game": "sorting", "options": {"columns": 3, "block": 0, "hider_answers": false, "clock": 0, "hints": false}, "games_each": 1, "by_teams": true, "tournament": {"format": "knockout", "entrants": ["5c9f6beb566d19d7", "3cc01de384a7c493"], "length": null, "table_size": 2, "rounds": [[{"entrants": ["5c9f6beb566d19d7", "3cc01de384a7c493"], "result": {"scores": [1, 2], "out": []}}]], "withdrawn": [], "disqualified": []}, "boards": [[{"table": "09a1a7fb8ece028d", "by_host": true, "rated": true, "rated_by_duels": true}]], "teams": {"39811b325a0abf10": "3cc01de384a7c493", "242c25efc5b3382d": "5c9f6beb566d19d7", "98deb3827c57cf06": "3cc01de384a7c493", "5bc34f8c05b21e76": "5c9f6beb566d19d7"}, "talk": {}, "ended": false, "kind": "tournament", "crews": {"3cc01de384a7c493": ["39811b325a0abf10", "98deb3827c57cf06"], "5c9f6beb566d19d7": ["242c25efc5b3382d", "5bc34f8c05b21e76"]}, "waits_for_absent": true, "keeps_old_scoring": false}');
INSERT INTO "room_events" VALUES('a7236c5a5d9273ee',3,'{"version": 1, "title": "The Sorting game: Swiss", "game": "sorting", "options": {"columns": 3, "block": 0, "hider_answers": false, "clock": 0, "hints": false}, "games_each": 1, "by_teams": false, "tournament": {"format": "swiss", "entrants": ["242c25efc5b3382d", "98deb3827c57cf06", "39811b325a0abf10"], "length": 3, "table_size": 2, "rounds": [[{"entrants": ["242c25efc5b3382d", "98deb3827c57cf06"], "result": {"scores": [3, 4], "out": []}}, {"entrants": ["39811b325a0abf10"], "result": null}]], "withdrawn": ["242c25efc5b3382d", "98deb3827c57cf06"], "disqualified": []}, "boards": [[{"table": "0bd1a2e899263b24", "by_host": true, "rated": true, "rated_by_duels": true}]], "teams": {"39811b325a0abf10": "3cc01de384a7c493", "242c25efc5b3382d": "5c9f6beb566d19d7", "98deb3827c57cf06": "3cc01de384a7c493", "5bc34f8c05b21e76": "5c9f6beb566d19d7"}, "talk": {}, "ended": true, "kind": "tournament", "crews": {}, "waits_for_absent": true, "keeps_old_scoring": false}');
CREATE TABLE room_items (
	room_id VARCHAR NOT NULL, 
	path VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (room_id, path, position), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',0,'["39811b325a0abf10", {"id": "39811b325a0abf10", "name": "Ana", "tag": 1, "status": "in", "team": "3cc01de384a7c493", "player": "7d9edee6f4ab581f", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',1,'["242c25efc5b3382d", {"id": "242c25efc5b3382d", "name": "Ben", "tag": 1, "status": "away", "team": "5c9f6beb566d19d7", "player": "178d8fcdd0dfc9f7", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',2,'["98deb3827c57cf06", {"id": "98deb3827c57cf06", "name": "Cleo", "tag": 1, "status": "away", "team": "3cc01de384a7c493", "player": "9793bcab7c1aed1d", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',3,'["5bc34f8c05b21e76", {"id": "5bc34f8c05b21e76", "name": "Dev", "tag": 1, "status": "away", "team": "5c9f6beb566d19d7", "player": null, "claimant": null, "warnings": [], "approved": true, "former": "ed45f5f14994b715", "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',4,'["0e863bfce11a7a4f", {"id": "0e863bfce11a7a4f", "name": "Troll", "tag": 1, "status": "banned", "team": null, "player": "21f66f994d655df4", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',5,'["f0abf039077721db", {"id": "f0abf039077721db", "name": "Former player", "tag": 1, "status": "removed", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": true}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["log"]',0,'{"at": 1798207838.5494933, "deed": "ban", "about": ["0e863bfce11a7a4f"], "detail": ""}');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["log"]',1,'{"at": 1798207838.6587257, "deed": "begin", "about": [], "detail": "The Sorting game: one secret for all"}');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["log"]',2,'{"at": 1798207839.7262309, "deed": "end", "about": [], "detail": "The Sorting game: one secret for all"}');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["log"]',3,'{"at": 1798207839.8285863, "deed": "begin", "about": [], "detail": "The Sorting game: knockout"}');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["log"]',4,'{"at": 1798207839.8659108, "deed": "result", "about": ["5c9f6beb566d19d7", "3cc01de384a7c493"], "detail": "Round 1, table 1: 1 to 2"}');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["log"]',5,'{"at": 1798207839.9436922, "deed": "release", "about": ["5bc34f8c05b21e76"], "detail": ""}');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["log"]',6,'{"at": 1798207839.9679246, "deed": "begin", "about": [], "detail": "The Sorting game: Swiss"}');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["log"]',7,'{"at": 1798207840.0179808, "deed": "result", "about": ["242c25efc5b3382d", "98deb3827c57cf06"], "detail": "Round 1, table 1: 3 to 4"}');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["log"]',8,'{"at": 1798207840.0483189, "deed": "leave", "about": ["242c25efc5b3382d"], "detail": ""}');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["log"]',9,'{"at": 1798207840.0725503, "deed": "leave", "about": ["98deb3827c57cf06"], "detail": ""}');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["log"]',10,'{"at": 1798219112.0561843, "deed": "end", "about": [], "detail": "The Sorting game: Swiss"}');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',6,'["abbb9bf50b0a4a92", {"id": "abbb9bf50b0a4a92", "name": "Zo\u00eb M\u00fcller", "tag": 1, "status": "in", "team": null, "player": "4be6fc749eb4f40f", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',7,'["f4a35a3e1ca0b484", {"id": "f4a35a3e1ca0b484", "name": "=1+1", "tag": 1, "status": "in", "team": null, "player": "a609969e42adf9ec", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',8,'["7692a5872075d779", {"id": "7692a5872075d779", "name": "Ada Berg", "tag": 1, "status": "in", "team": null, "player": "65e60a80c3b1b6f5", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',9,'["52932f4ee7d785a3", {"id": "52932f4ee7d785a3", "name": "Ben Berg", "tag": 1, "status": "in", "team": null, "player": "9b19be0e53550985", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',10,'["00ba91be30fe5dff", {"id": "00ba91be30fe5dff", "name": "Cleo Berg", "tag": 1, "status": "in", "team": null, "player": "e9dbe4ad2cbd3217", "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',11,'["4f249569c533387d", {"id": "4f249569c533387d", "name": "Dev Berg", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',12,'["cd574ca522eb4cbb", {"id": "cd574ca522eb4cbb", "name": "Eli Berg", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',13,'["75fc490a767c20ff", {"id": "75fc490a767c20ff", "name": "Fay Berg", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',14,'["0a19616d19f96f38", {"id": "0a19616d19f96f38", "name": "Gus Berg", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',15,'["9e46cd1caeeffd31", {"id": "9e46cd1caeeffd31", "name": "Hana Berg", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',16,'["db2453fa930e03d8", {"id": "db2453fa930e03d8", "name": "Ivo Berg", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',17,'["a4857bde1ad8636e", {"id": "a4857bde1ad8636e", "name": "Jun Berg", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',18,'["8ee5add79776f9b2", {"id": "8ee5add79776f9b2", "name": "Kim Berg", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',19,'["e08c24cfb650287d", {"id": "e08c24cfb650287d", "name": "Lea Berg", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',20,'["012fb17d0fbf5e19", {"id": "012fb17d0fbf5e19", "name": "Max Berg", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',21,'["cb98544bab3abfe7", {"id": "cb98544bab3abfe7", "name": "Nia Berg", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',22,'["fe0c574ab3f79a85", {"id": "fe0c574ab3f79a85", "name": "Oli Berg", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',23,'["d923f4f576f56992", {"id": "d923f4f576f56992", "name": "Ada Okafor", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',24,'["abe73fba93907ae1", {"id": "abe73fba93907ae1", "name": "Ben Okafor", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',25,'["62db51170846b2c0", {"id": "62db51170846b2c0", "name": "Cleo Okafor", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',26,'["042c34766a27ff4f", {"id": "042c34766a27ff4f", "name": "Dev Okafor", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',27,'["a888fcb0397bc845", {"id": "a888fcb0397bc845", "name": "Eli Okafor", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',28,'["1e9e61a1414689c7", {"id": "1e9e61a1414689c7", "name": "Fay Okafor", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["members"]',29,'["98ab0d9b4800a042", {"id": "98ab0d9b4800a042", "name": "Gus Okafor", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true, "former": null, "forgotten": false}]');
INSERT INTO "room_items" VALUES('a7236c5a5d9273ee','["log"]',11,'{"at": 1798219112.7977712, "deed": "begin", "about": [], "detail": "The Sorting game: one secret for all"}');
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
INSERT INTO "room_tables" VALUES('80b66592fedd1e15','a7236c5a5d9273ee',1,'{"version": 1, "status": "over", "game": 1, "games": 1, "played_out": 1, "scores": [0, 1], "to_move": [], "awaited": [], "exits": {}, "prompted": {"-1": 4, "0": 1, "1": 4}, "moves": 2, "solved": true}','[{"version": 1, "entrant": "39811b325a0abf10", "seat": 1, "result": {"table": "80b66592fedd1e15", "number": 1, "game": "sorting", "at": 1798207838.9109964, "won": true, "points": 1, "moves": 2, "accuracy": 50.0, "faults": {"gamble": 1}, "helped": false}}]');
INSERT INTO "room_tables" VALUES('49ea235765a783fd','a7236c5a5d9273ee',1,'{"version": 1, "status": "over", "game": 1, "games": 1, "played_out": 1, "scores": [0, 1], "to_move": [], "awaited": [], "exits": {}, "prompted": {"-1": 4, "0": 1, "1": 4}, "moves": 2, "solved": true}','[{"version": 1, "entrant": "f0abf039077721db", "seat": 1, "result": {"table": "49ea235765a783fd", "number": 1, "game": "sorting", "at": 1798207839.0703237, "won": true, "points": 1, "moves": 2, "accuracy": 50.0, "faults": {"gamble": 1}, "helped": false}}]');
INSERT INTO "room_tables" VALUES('09a1a7fb8ece028d','a7236c5a5d9273ee',2,'{"version": 1, "status": "over", "game": 1, "games": 2, "played_out": 0, "scores": [0, 0], "to_move": [], "awaited": [], "exits": {"0": "stop", "1": "stop"}, "prompted": {}, "moves": 0, "solved": false}','[]');
INSERT INTO "room_tables" VALUES('0bd1a2e899263b24','a7236c5a5d9273ee',3,'{"version": 1, "status": "over", "game": 1, "games": 2, "played_out": 0, "scores": [0, 0], "to_move": [], "awaited": [], "exits": {"0": "stop", "1": "stop"}, "prompted": {}, "moves": 0, "solved": false}','[]');
INSERT INTO "room_tables" VALUES('33fa4cb0cdf23207','a7236c5a5d9273ee',4,'{"version": 1, "status": "over", "game": 1, "games": 1, "played_out": 1, "scores": [0, 1], "to_move": [], "awaited": [], "exits": {}, "prompted": {"-1": 4, "0": 1, "1": 4}, "moves": 2, "solved": true}','[{"version": 1, "entrant": "abbb9bf50b0a4a92", "seat": 1, "result": {"table": "33fa4cb0cdf23207", "number": 1, "game": "sorting", "at": 1798219114.0030024, "won": true, "points": 1, "moves": 2, "accuracy": 100.0, "faults": {}, "helped": false}}]');
INSERT INTO "room_tables" VALUES('cde47cb9d51669d9','a7236c5a5d9273ee',4,'{"version": 1, "status": "playing", "game": 1, "games": 1, "played_out": 0, "scores": [0, 0], "to_move": [1], "awaited": [], "exits": {}, "prompted": {"-1": 1, "0": 1, "1": 1}, "moves": 0, "solved": false}',NULL);
CREATE TABLE room_visitors (
	room_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	hosts BOOLEAN NOT NULL, 
	PRIMARY KEY (room_id, player_id), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "room_visitors" VALUES('a7236c5a5d9273ee','1db65ac02ce16161',1);
INSERT INTO "room_visitors" VALUES('a7236c5a5d9273ee','7d9edee6f4ab581f',0);
INSERT INTO "room_visitors" VALUES('a7236c5a5d9273ee','178d8fcdd0dfc9f7',0);
INSERT INTO "room_visitors" VALUES('a7236c5a5d9273ee','9793bcab7c1aed1d',0);
INSERT INTO "room_visitors" VALUES('a7236c5a5d9273ee','ed45f5f14994b715',0);
INSERT INTO "room_visitors" VALUES('a7236c5a5d9273ee','21f66f994d655df4',0);
INSERT INTO "room_visitors" VALUES('a7236c5a5d9273ee','cbcdd72ab8b988e3',1);
INSERT INTO "room_visitors" VALUES('a7236c5a5d9273ee','4be6fc749eb4f40f',0);
INSERT INTO "room_visitors" VALUES('a7236c5a5d9273ee','a609969e42adf9ec',0);
INSERT INTO "room_visitors" VALUES('a7236c5a5d9273ee','65e60a80c3b1b6f5',0);
INSERT INTO "room_visitors" VALUES('a7236c5a5d9273ee','9b19be0e53550985',0);
INSERT INTO "room_visitors" VALUES('a7236c5a5d9273ee','e9dbe4ad2cbd3217',0);
CREATE TABLE rooms (
	id VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rooms" VALUES('a7236c5a5d9273ee','9KSM9H',37,'{"version": 1, "id": "a7236c5a5d9273ee", "title": "Class 7b", "hosts": ["1db65ac02ce16161", "cbcdd72ab8b988e3"], "key_hash": "1427bff51770cb772735403f79f5a9bed4a35656a68002d79ce724b2b3f75220", "chat": "free", "approve": false, "open": true, "members": {}, "teams": {"3cc01de384a7c493": "Owls", "5c9f6beb566d19d7": "Bats"}, "event": {"title": "The Sorting game: one secret for all", "game": "sorting", "kind": "secret", "subject": "210", "options": {"columns": 3, "clock": 0, "hints": false}, "tables": {"abbb9bf50b0a4a92": "33fa4cb0cdf23207", "f4a35a3e1ca0b484": "cde47cb9d51669d9"}, "marks": {"abbb9bf50b0a4a92": {"count": 2, "done": true, "solved": true}, "f4a35a3e1ca0b484": {"count": 0, "done": false, "solved": false}}, "perfect": null, "ended": false, "teams": null}, "past": ["The Sorting game: one secret for all", "The Sorting game: knockout", "The Sorting game: Swiss"], "ratings": {"sorting": {"5c9f6beb566d19d7": {"mu": 22.364610506859503, "sigma": 8.06590141354368, "matches": 1}, "3cc01de384a7c493": {"mu": 27.635389493140497, "sigma": 8.06590141354368, "matches": 1}, "242c25efc5b3382d": {"mu": 22.364610506859503, "sigma": 8.06590141354368, "matches": 1}, "98deb3827c57cf06": {"mu": 27.635389493140497, "sigma": 8.06590141354368, "matches": 1}}}, "prizes": {"7675cd6853d2af0b": {"name": "Sticker", "price": 1, "stock": 2}}, "orders": [{"member": "5bc34f8c05b21e76", "prize": "7675cd6853d2af0b", "name": "Sticker", "price": 1, "state": "open", "payer": "ed45f5f14994b715"}], "log": []}');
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
INSERT INTO "seats" VALUES('80b66592fedd1e15',0,NULL,'hard',0);
INSERT INTO "seats" VALUES('80b66592fedd1e15',1,'39811b325a0abf10',NULL,0);
INSERT INTO "seats" VALUES('49ea235765a783fd',0,NULL,'hard',0);
INSERT INTO "seats" VALUES('49ea235765a783fd',1,'f0abf039077721db',NULL,0);
INSERT INTO "seats" VALUES('09a1a7fb8ece028d',0,'5c9f6beb566d19d7',NULL,0);
INSERT INTO "seats" VALUES('09a1a7fb8ece028d',1,'3cc01de384a7c493',NULL,0);
INSERT INTO "seats" VALUES('0bd1a2e899263b24',0,'242c25efc5b3382d',NULL,0);
INSERT INTO "seats" VALUES('0bd1a2e899263b24',1,'98deb3827c57cf06',NULL,0);
INSERT INTO "seats" VALUES('4434bbd5c72196fc',0,'7d9edee6f4ab581f',NULL,0);
INSERT INTO "seats" VALUES('4434bbd5c72196fc',1,NULL,'easy',0);
INSERT INTO "seats" VALUES('0475b1b40840edce',0,'7d9edee6f4ab581f',NULL,0);
INSERT INTO "seats" VALUES('0475b1b40840edce',1,'178d8fcdd0dfc9f7',NULL,0);
INSERT INTO "seats" VALUES('0b3283af5def7c8e',0,NULL,NULL,0);
INSERT INTO "seats" VALUES('0b3283af5def7c8e',1,'7d9edee6f4ab581f',NULL,0);
INSERT INTO "seats" VALUES('33fa4cb0cdf23207',0,NULL,'hard',0);
INSERT INTO "seats" VALUES('33fa4cb0cdf23207',1,'abbb9bf50b0a4a92',NULL,0);
INSERT INTO "seats" VALUES('cde47cb9d51669d9',0,NULL,'hard',0);
INSERT INTO "seats" VALUES('cde47cb9d51669d9',1,'f4a35a3e1ca0b484',NULL,0);
CREATE TABLE site (
	id VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('8ba84058','b5a5b72bb8391c592b58d0c42248b5c0');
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
INSERT INTO "tables" VALUES('80b66592fedd1e15','a7236c5a5d9273ee','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,4,'over',1.79820783870471906668e+09,1.79820783891099643704e+09,NULL,NULL);
INSERT INTO "tables" VALUES('49ea235765a783fd','a7236c5a5d9273ee','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,5,'over',1.79820783893660759923e+09,1.79820783907032370569e+09,NULL,NULL);
INSERT INTO "tables" VALUES('09a1a7fb8ece028d','a7236c5a5d9273ee','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'free',0,4,'over',1.79820783982858633997e+09,1.7982078398659107685e+09,NULL,NULL);
INSERT INTO "tables" VALUES('0bd1a2e899263b24','a7236c5a5d9273ee','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'free',0,1,'over',1.79820783996792459488e+09,1.79820784001798081395e+09,NULL,NULL);
INSERT INTO "tables" VALUES('4434bbd5c72196fc','7d9edee6f4ab581f','casino','{"players": 2, "deck": "standard", "window": 10, "guided": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,2,'playing',1.79820784009203290935e+09,1.79820784011498093608e+09,NULL,NULL);
INSERT INTO "tables" VALUES('0475b1b40840edce','7d9edee6f4ab581f','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,4,'over',1.79820784011974358555e+09,1.79820784015255808827e+09,NULL,NULL);
INSERT INTO "tables" VALUES('0b3283af5def7c8e','7d9edee6f4ab581f','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false, "rematch": {"of": "0475b1b40840edce", "barred": ["178d8fcdd0dfc9f7"]}}',1,'free',0,1,'waiting',1.79820784015255808827e+09,1.79820784015255808827e+09,NULL,NULL);
INSERT INTO "tables" VALUES('33fa4cb0cdf23207','a7236c5a5d9273ee','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,4,'over',1.79821911290943741799e+09,1.79821911400300240516e+09,NULL,NULL);
INSERT INTO "tables" VALUES('cde47cb9d51669d9','a7236c5a5d9273ee','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,1,'playing',1.79821911405568814279e+09,1.79821911405568814279e+09,NULL,NULL);
CREATE TABLE tokens (
	hash VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	expires DOUBLE, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('5907144559e59cae19ac378cc3b4062788134299f854c1f8fa686e67bf69443a','1db65ac02ce16161',NULL);
INSERT INTO "tokens" VALUES('5d346b25200f30feb8b65d2e3ec68bd353314ac28fe4ef48dc1e753a9e3e4f47','7d9edee6f4ab581f',NULL);
INSERT INTO "tokens" VALUES('1300f4acb2772dca4b4013c2b11ac3765f0d9a38e069a14e60bce08b563735ed','178d8fcdd0dfc9f7',NULL);
INSERT INTO "tokens" VALUES('db5e53a034a9cf156d528061c005aca890bc8e9fb9e0ca66fef05c7b62e6d190','9793bcab7c1aed1d',NULL);
INSERT INTO "tokens" VALUES('e68468d9b0bca99ed2c94d0336dd71fd07445a62b96378126f0e406c07294b7d','ed45f5f14994b715',NULL);
INSERT INTO "tokens" VALUES('77c5635cd3dd32caae6c69e2b070e480516d2bccf482132f5cfd3cfa097669f0','21f66f994d655df4',NULL);
INSERT INTO "tokens" VALUES('1e44f2ef8640b54e3126f8eabd427e6fe2b0684dc9f33265cf3286dc4d563dee','cbcdd72ab8b988e3',NULL);
INSERT INTO "tokens" VALUES('403da07d1761e9e391e020550587edf9ea57256e1ca706b56c9b15647591ac8f','4be6fc749eb4f40f',NULL);
INSERT INTO "tokens" VALUES('7a82c6b073c93acafcf088256f2b8241933d581bdae4063564f0c5868ce6b1fd','a609969e42adf9ec',NULL);
INSERT INTO "tokens" VALUES('11ee9e5908ca420241e75501ff6e6eb9f82718fc459a38835bab4074f9e1dc57','65e60a80c3b1b6f5',NULL);
INSERT INTO "tokens" VALUES('3bdc5f6cb0a88dbd179ad9833964695557c01a099b5c67ea5d134434c796aa92','9b19be0e53550985',NULL);
INSERT INTO "tokens" VALUES('954e6afab31af6b4afe3b870b228afb5a452ce759e312702b2a96aa18a8bae90','e9dbe4ad2cbd3217',NULL);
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
COMMIT;
