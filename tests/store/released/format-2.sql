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
INSERT INTO "entries" VALUES('1beffc9ac91ea22f',1,'move',0,'210',0,1.79818186044146704669e+09,'af083ad981e8113710555ab36b6b06da');
INSERT INTO "entries" VALUES('1beffc9ac91ea22f',2,'move',1,'AB',1,1.79818186049202704429e+09,NULL);
INSERT INTO "entries" VALUES('1beffc9ac91ea22f',3,'move',1,'AB',2,1.79818186049692749976e+09,NULL);
INSERT INTO "entries" VALUES('1beffc9ac91ea22f',4,'move',1,'BC',3,1.79818186050496292118e+09,NULL);
INSERT INTO "entries" VALUES('1beffc9ac91ea22f',5,'move',1,'210',4,1.79818186050812935834e+09,NULL);
INSERT INTO "entries" VALUES('a7a442202c3f7ce1',1,'move',0,'210',0,1.79818186051799774167e+09,'196f1435a0903d88af70424e6aa5589a');
INSERT INTO "entries" VALUES('a7a442202c3f7ce1',2,'stop',-1,'',1,1.7981818621086790562e+09,NULL);
INSERT INTO "entries" VALUES('d53bdc740c588c29',1,'join',0,'',0,1.79818186242058038713e+09,NULL);
INSERT INTO "entries" VALUES('d53bdc740c588c29',2,'join',1,'',1,1.79818186242693114277e+09,NULL);
INSERT INTO "entries" VALUES('d53bdc740c588c29',3,'move',0,'021',2,1.79818186243685603138e+09,'cccbe71525c94c31685c57f885a549c6');
INSERT INTO "entries" VALUES('d53bdc740c588c29',4,'move',1,'AB',3,1.79818186245442485811e+09,NULL);
INSERT INTO "entries" VALUES('d53bdc740c588c29',5,'move',1,'BC',4,1.7981818624588227272e+09,NULL);
INSERT INTO "entries" VALUES('d53bdc740c588c29',6,'move',1,'AC',5,1.79818186246282625193e+09,NULL);
INSERT INTO "entries" VALUES('d53bdc740c588c29',7,'move',1,'021',6,1.79818186246638488773e+09,NULL);
INSERT INTO "entries" VALUES('d53bdc740c588c29',8,'move',1,'120',7,1.79818186247125339502e+09,'7962187e8bb080ac32de019d08407226');
INSERT INTO "entries" VALUES('d53bdc740c588c29',9,'move',0,'AB',8,1.79818186247773694995e+09,NULL);
INSERT INTO "entries" VALUES('d53bdc740c588c29',10,'move',0,'BC',9,1.79818186248144984244e+09,NULL);
INSERT INTO "entries" VALUES('d53bdc740c588c29',11,'move',0,'AC',10,1.79818186248596882824e+09,NULL);
INSERT INTO "entries" VALUES('d53bdc740c588c29',12,'move',0,'120',11,1.79818186248931789405e+09,NULL);
INSERT INTO "entries" VALUES('1805db841106e466',1,'join',0,'',0,1.79818186249532651907e+09,NULL);
INSERT INTO "entries" VALUES('1805db841106e466',2,'join',1,'',1,1.79818186249927473071e+09,NULL);
INSERT INTO "entries" VALUES('1805db841106e466',3,'move',0,'021',2,1.79818186250628137589e+09,'85b0918f4ab71db7be98fff98cbb7c19');
INSERT INTO "entries" VALUES('1805db841106e466',4,'move',1,'AB',3,1.79818186259534549716e+09,NULL);
INSERT INTO "entries" VALUES('1805db841106e466',5,'move',1,'BC',4,1.79818186259941053392e+09,NULL);
INSERT INTO "entries" VALUES('1805db841106e466',6,'move',1,'AC',5,1.79818186260327959056e+09,NULL);
INSERT INTO "entries" VALUES('1805db841106e466',7,'move',1,'021',6,1.79818186260729312897e+09,NULL);
INSERT INTO "entries" VALUES('1805db841106e466',8,'move',1,'120',7,1.79818186261214518545e+09,'d6c03298f155ffcab84b2ed1cb48e665');
INSERT INTO "entries" VALUES('1805db841106e466',9,'move',0,'AB',8,1.79818186261864566798e+09,NULL);
INSERT INTO "entries" VALUES('1805db841106e466',10,'move',0,'BC',9,1.79818186262418842316e+09,NULL);
INSERT INTO "entries" VALUES('1805db841106e466',11,'move',0,'AC',10,1.7981818626281673908e+09,NULL);
INSERT INTO "entries" VALUES('1805db841106e466',12,'move',0,'120',11,1.79818186263189458851e+09,NULL);
INSERT INTO "entries" VALUES('9d58b1bfe720afb0',1,'forfeit',0,'',0,1.7981818626709070206e+09,NULL);
INSERT INTO "entries" VALUES('97c332a96df5f938',1,'join',1,'',0,1.79818186277259588244e+09,NULL);
INSERT INTO "entries" VALUES('97c332a96df5f938',2,'join',0,'',1,1.79818186278209137919e+09,NULL);
INSERT INTO "entries" VALUES('fc6dad8492c58076',1,'join',1,'',0,1.79818186286059927946e+09,NULL);
INSERT INTO "entries" VALUES('fc6dad8492c58076',2,'move',0,'021',1,1.79818186287255287175e+09,'1098b823d7f0e9006b8f21cd6ed9b5ce');
INSERT INTO "entries" VALUES('fc6dad8492c58076',3,'move',1,'AB',2,1.79818186287926936152e+09,NULL);
INSERT INTO "entries" VALUES('fc6dad8492c58076',4,'move',1,'BC',3,1.79818186288330125808e+09,NULL);
INSERT INTO "entries" VALUES('fc6dad8492c58076',5,'move',1,'AC',4,1.79818186288705730434e+09,NULL);
INSERT INTO "entries" VALUES('fc6dad8492c58076',6,'move',1,'021',5,1.79818186289083528518e+09,NULL);
INSERT INTO "entries" VALUES('fc6dad8492c58076',7,'move',1,'120',6,1.79818186289541864395e+09,'adfe21caba2177008f47cd4210ed0bb5');
INSERT INTO "entries" VALUES('fc6dad8492c58076',8,'move',0,'AB',7,1.79818186290376901621e+09,NULL);
INSERT INTO "entries" VALUES('fc6dad8492c58076',9,'move',0,'BC',8,1.7981818629080212116e+09,NULL);
INSERT INTO "entries" VALUES('fc6dad8492c58076',10,'move',0,'AC',9,1.79818186291217541692e+09,NULL);
INSERT INTO "entries" VALUES('fc6dad8492c58076',11,'move',0,'120',10,1.79818186291658139224e+09,NULL);
CREATE TABLE goodies (
	player_id VARCHAR NOT NULL, 
	goodie VARCHAR NOT NULL, 
	worn BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id, goodie), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "goodies" VALUES('72e278d67cfdd7a2','sweets',1);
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
INSERT INTO "messages" VALUES('97c332a96df5f938',1,'72e278d67cfdd7a2','Good luck!',1.79818186280038452146e+09);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created DOUBLE NOT NULL, 
	address_hash VARCHAR, 
	banned DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('5770b5078cccff50','Host',1.79818186030485677715e+09,NULL,NULL);
INSERT INTO "players" VALUES('42ccd07cf2da7d61','Class 7b',1.79818186033780860895e+09,NULL,NULL);
INSERT INTO "players" VALUES('72e278d67cfdd7a2','Player',1.79818186034602808948e+09,NULL,NULL);
INSERT INTO "players" VALUES('42285b96a466a749','Zoë',1.79818186035235261918e+09,NULL,NULL);
INSERT INTO "players" VALUES('d4a9adfe0c8df03c','Player',1.79818186035831189149e+09,NULL,NULL);
INSERT INTO "players" VALUES('2e3ab56a426f5a0e','Sam',1.79818186036318492892e+09,NULL,NULL);
INSERT INTO "players" VALUES('b3307ee358ec4037','Player',1.79818186036758351328e+09,NULL,NULL);
INSERT INTO "players" VALUES('7650947da329a7c2','sam (2)',1.79818186037249064441e+09,NULL,NULL);
INSERT INTO "players" VALUES('1bbf401b811a9450','Player',1798181860.3768,NULL,NULL);
INSERT INTO "players" VALUES('4c7376663b497cff','Dee',1.79818186038135528564e+09,NULL,NULL);
INSERT INTO "players" VALUES('3251a96a25778383','Owls',1.79818186039450311655e+09,NULL,NULL);
INSERT INTO "players" VALUES('994549583b237c34','Bats',1.79818186039450383191e+09,NULL,NULL);
INSERT INTO "players" VALUES('5fb0ce76d7e91fc1','Ida',1.79818186039450430874e+09,NULL,NULL);
INSERT INTO "players" VALUES('ae97998c6995d34f','Player',1.79818186281264615058e+09,NULL,NULL);
INSERT INTO "players" VALUES('c2421bc8cec56977','Troll',1.7981818628195967674e+09,NULL,NULL);
INSERT INTO "players" VALUES('48810cbf107caaf1','Player',1.79818186283643603328e+09,NULL,NULL);
INSERT INTO "players" VALUES('b23b50d11d595096','Late',1.79818186284194636345e+09,NULL,NULL);
INSERT INTO "players" VALUES('b97e2d6c6ed3f1af','Player',1.7981818628464944363e+09,NULL,NULL);
CREATE TABLE purses (
	player_id VARCHAR NOT NULL, 
	balance INTEGER NOT NULL, 
	earned INTEGER NOT NULL, 
	PRIMARY KEY (player_id), 
	CONSTRAINT never_negative CHECK (balance >= 0), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "purses" VALUES('72e278d67cfdd7a2',2,5);
INSERT INTO "purses" VALUES('b3307ee358ec4037',2,2);
INSERT INTO "purses" VALUES('1bbf401b811a9450',3,4);
INSERT INTO "purses" VALUES('d4a9adfe0c8df03c',2,2);
CREATE TABLE puzzle_attempts (
	player_id VARCHAR NOT NULL, 
	puzzle_id VARCHAR NOT NULL, 
	tries JSON NOT NULL, 
	outcome VARCHAR NOT NULL, 
	PRIMARY KEY (player_id, puzzle_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(puzzle_id) REFERENCES puzzles (id)
);
INSERT INTO "puzzle_attempts" VALUES('72e278d67cfdd7a2','c673c385a9fa','[]','missed');
CREATE TABLE puzzles (
	id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	grade VARCHAR NOT NULL, 
	position JSON NOT NULL, 
	answer VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "puzzles" VALUES('c673c385a9fa','code','easy','{"turns": [["5335", "0,2"], ["3663", "1,0"], ["6166", "0,0"], ["2266", "1,0"], ["2666", "0,1"], ["2223", "2,0"]]}','4253');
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
INSERT INTO "ratings" VALUES('1bbf401b811a9450','sorting',25.0,8.06590141354368,1,1032);
INSERT INTO "ratings" VALUES('72e278d67cfdd7a2','sorting',25.0,8.06590141354368,1,1032);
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
INSERT INTO "room_crews" VALUES('42285b96a466a749','72e278d67cfdd7a2','Zoë');
INSERT INTO "room_crews" VALUES('2e3ab56a426f5a0e','d4a9adfe0c8df03c','Sam');
INSERT INTO "room_crews" VALUES('7650947da329a7c2','b3307ee358ec4037','sam (2)');
INSERT INTO "room_crews" VALUES('4c7376663b497cff','1bbf401b811a9450','Dee');
INSERT INTO "room_crews" VALUES('3251a96a25778383','1bbf401b811a9450','Dee');
INSERT INTO "room_crews" VALUES('994549583b237c34','d4a9adfe0c8df03c','Sam');
INSERT INTO "room_crews" VALUES('994549583b237c34','b3307ee358ec4037','sam (2)');
INSERT INTO "room_crews" VALUES('3251a96a25778383','72e278d67cfdd7a2','Zoë');
CREATE TABLE room_earnings (
	room_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	points INTEGER NOT NULL, 
	PRIMARY KEY (room_id, player_id), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "room_earnings" VALUES('42ccd07cf2da7d61','72e278d67cfdd7a2',3);
INSERT INTO "room_earnings" VALUES('42ccd07cf2da7d61','b3307ee358ec4037',2);
INSERT INTO "room_earnings" VALUES('42ccd07cf2da7d61','1bbf401b811a9450',2);
INSERT INTO "room_earnings" VALUES('42ccd07cf2da7d61','d4a9adfe0c8df03c',2);
CREATE TABLE room_events (
	room_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (room_id, number), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "room_events" VALUES('42ccd07cf2da7d61',1,'{"title": "The Sorting game: one secret for all", "game": "sorting", "kind": "secret", "subject": "210", "options": {"columns": 3, "clock": 0, "hints": false}, "tables": {"42285b96a466a749": "1beffc9ac91ea22f", "2e3ab56a426f5a0e": "a7a442202c3f7ce1"}, "marks": {"42285b96a466a749": {"count": 3, "done": true, "solved": true}, "2e3ab56a426f5a0e": {"count": 0, "done": false, "solved": false}}, "perfect": {"moves": 3, "mean": 2.6666666666666665, "win": null, "exact": true}, "ended": true}');
INSERT INTO "room_events" VALUES('42ccd07cf2da7d61',2,'{"title": "Puzzle: Find the code (easy)", "game": "mastermind", "kind": "puzzle", "subject": "c673c385a9fa", "options": {}, "tables": {}, "marks": {"42285b96a466a749": {"count": 0, "done": true, "solved": false}}, "perfect": {"moves": 1, "mean": null, "win": null, "exact": true}, "ended": true}');
INSERT INTO "room_events" VALUES('42ccd07cf2da7d61',3,'{"title": "Lesson: Stable", "game": "casino", "kind": "lesson", "subject": "stable", "options": {}, "tables": {}, "marks": {}, "perfect": {"moves": 4, "mean": null, "win": null, "exact": true}, "ended": true}');
INSERT INTO "room_events" VALUES('42ccd07cf2da7d61',4,'{"title": "The Sorting game: Swiss", "game": "sorting", "options": {"columns": 3, "block": 0, "hider_answers": false, "clock": 0, "hints": false}, "games_each": 1, "by_teams": false, "tournament": {"format": "swiss", "entrants": ["7650947da329a7c2", "4c7376663b497cff", "42285b96a466a749", "2e3ab56a426f5a0e"], "length": 2, "table_size": 2, "rounds": [[{"entrants": ["7650947da329a7c2", "42285b96a466a749"], "result": {"scores": [3, -1], "out": []}}, {"entrants": ["4c7376663b497cff", "2e3ab56a426f5a0e"], "result": {"scores": [0, 0], "out": []}}], [{"entrants": ["42285b96a466a749", "4c7376663b497cff"], "result": {"scores": [0, 0], "out": [0]}}, {"entrants": ["2e3ab56a426f5a0e"], "result": null}]], "withdrawn": [], "disqualified": ["7650947da329a7c2"]}, "boards": [[{"table": "d53bdc740c588c29", "by_host": true, "rated": true}, {"table": "1805db841106e466", "by_host": false, "rated": true}], [{"table": "9d58b1bfe720afb0", "by_host": false, "rated": false}]], "teams": {"42285b96a466a749": "3251a96a25778383", "2e3ab56a426f5a0e": "994549583b237c34", "7650947da329a7c2": "994549583b237c34", "4c7376663b497cff": "3251a96a25778383"}, "talk": {}, "ended": false, "kind": "tournament"}');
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
INSERT INTO "room_tables" VALUES('1beffc9ac91ea22f','42ccd07cf2da7d61',1,'{"status": "over", "game": 1, "games": 1, "played_out": 1, "scores": [0, 0], "to_move": [], "awaited": [], "exits": {}, "prompted": {"-1": 5, "0": 1, "1": 5}, "moves": 3, "solved": true}','[{"entrant": "42285b96a466a749", "seat": 1, "result": {"table": "1beffc9ac91ea22f", "number": 1, "game": "sorting", "at": 1798181860.5081294, "won": true, "points": 0, "moves": 3, "accuracy": 72.72727272727273, "faults": {"needless-question": 1}, "helped": false}}]');
INSERT INTO "room_tables" VALUES('a7a442202c3f7ce1','42ccd07cf2da7d61',1,'{"status": "over", "game": 1, "games": 1, "played_out": 0, "scores": [0, 0], "to_move": [], "awaited": [], "exits": {"0": "stop", "1": "stop"}, "prompted": {"-1": 1, "0": 1, "1": 1}, "moves": 0, "solved": false}','[]');
INSERT INTO "room_tables" VALUES('d53bdc740c588c29','42ccd07cf2da7d61',4,'{"status": "over", "game": 2, "games": 2, "played_out": 2, "scores": [0, 0], "to_move": [], "awaited": [], "exits": {}, "prompted": {"-1": 8, "0": 12, "1": 8}, "moves": 3, "solved": true}','[{"entrant": "7650947da329a7c2", "seat": 0, "result": {"table": "d53bdc740c588c29", "number": 2, "game": "sorting", "at": 1798181862.489318, "won": true, "points": 0, "moves": 3, "accuracy": 100.0, "faults": {}, "helped": false}}, {"entrant": "42285b96a466a749", "seat": 1, "result": {"table": "d53bdc740c588c29", "number": 1, "game": "sorting", "at": 1798181862.489318, "won": true, "points": 0, "moves": 3, "accuracy": 100.0, "faults": {}, "helped": false}}]');
INSERT INTO "room_tables" VALUES('1805db841106e466','42ccd07cf2da7d61',4,'{"status": "over", "game": 2, "games": 2, "played_out": 2, "scores": [0, 0], "to_move": [], "awaited": [], "exits": {}, "prompted": {"-1": 8, "0": 12, "1": 8}, "moves": 3, "solved": true}','[{"entrant": "4c7376663b497cff", "seat": 0, "result": {"table": "1805db841106e466", "number": 2, "game": "sorting", "at": 1798181862.6318946, "won": true, "points": 0, "moves": 3, "accuracy": 100.0, "faults": {}, "helped": false}}, {"entrant": "2e3ab56a426f5a0e", "seat": 1, "result": {"table": "1805db841106e466", "number": 1, "game": "sorting", "at": 1798181862.6318946, "won": true, "points": 0, "moves": 3, "accuracy": 100.0, "faults": {}, "helped": false}}]');
INSERT INTO "room_tables" VALUES('9d58b1bfe720afb0','42ccd07cf2da7d61',4,'{"status": "over", "game": 1, "games": 2, "played_out": 0, "scores": [0, 0], "to_move": [], "awaited": [], "exits": {"0": "forfeit"}, "prompted": {}, "moves": 0, "solved": false}','[]');
INSERT INTO "room_tables" VALUES('97c332a96df5f938','42ccd07cf2da7d61',5,'{"status": "playing", "game": 1, "games": 2, "played_out": 0, "scores": [0, 0], "to_move": [0], "awaited": [], "exits": {}, "prompted": {}, "moves": 0, "solved": false}',NULL);
CREATE TABLE room_visitors (
	room_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	hosts BOOLEAN NOT NULL, 
	PRIMARY KEY (room_id, player_id), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "room_visitors" VALUES('42ccd07cf2da7d61','5770b5078cccff50',1);
INSERT INTO "room_visitors" VALUES('42ccd07cf2da7d61','72e278d67cfdd7a2',0);
INSERT INTO "room_visitors" VALUES('42ccd07cf2da7d61','d4a9adfe0c8df03c',0);
INSERT INTO "room_visitors" VALUES('42ccd07cf2da7d61','b3307ee358ec4037',0);
INSERT INTO "room_visitors" VALUES('42ccd07cf2da7d61','1bbf401b811a9450',0);
INSERT INTO "room_visitors" VALUES('42ccd07cf2da7d61','ae97998c6995d34f',0);
INSERT INTO "room_visitors" VALUES('42ccd07cf2da7d61','48810cbf107caaf1',0);
INSERT INTO "room_visitors" VALUES('42ccd07cf2da7d61','b97e2d6c6ed3f1af',0);
CREATE TABLE rooms (
	id VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rooms" VALUES('42ccd07cf2da7d61','32XV98',28,'{"id": "42ccd07cf2da7d61", "title": "Class 7b", "hosts": ["5770b5078cccff50"], "key_hash": "f0d3747140101c7179e27e8cd3585fc87e3b0b5935f7b9892620795e019ab3f9", "chat": "free", "approve": true, "open": true, "members": {"42285b96a466a749": {"id": "42285b96a466a749", "name": "Zo\u00eb", "tag": 1, "status": "in", "team": "3251a96a25778383", "player": "72e278d67cfdd7a2", "claimant": null, "warnings": [], "approved": true}, "2e3ab56a426f5a0e": {"id": "2e3ab56a426f5a0e", "name": "Sam", "tag": 1, "status": "in", "team": "994549583b237c34", "player": "d4a9adfe0c8df03c", "claimant": null, "warnings": ["No peeping"], "approved": true}, "7650947da329a7c2": {"id": "7650947da329a7c2", "name": "sam", "tag": 2, "status": "in", "team": "994549583b237c34", "player": "b3307ee358ec4037", "claimant": null, "warnings": [], "approved": true}, "4c7376663b497cff": {"id": "4c7376663b497cff", "name": "Dee", "tag": 1, "status": "in", "team": "3251a96a25778383", "player": "1bbf401b811a9450", "claimant": "b97e2d6c6ed3f1af", "warnings": [], "approved": true}, "5fb0ce76d7e91fc1": {"id": "5fb0ce76d7e91fc1", "name": "Ida", "tag": 1, "status": "away", "team": null, "player": null, "claimant": null, "warnings": [], "approved": true}, "c2421bc8cec56977": {"id": "c2421bc8cec56977", "name": "Troll", "tag": 1, "status": "banned", "team": "3251a96a25778383", "player": "ae97998c6995d34f", "claimant": null, "warnings": [], "approved": true}, "b23b50d11d595096": {"id": "b23b50d11d595096", "name": "Late", "tag": 1, "status": "waiting", "team": null, "player": "48810cbf107caaf1", "claimant": null, "warnings": [], "approved": false}}, "teams": {"3251a96a25778383": "Owls", "994549583b237c34": "Bats"}, "event": {"title": "Mastermind: knockout", "game": "mastermind", "options": {"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "hider_answers": false, "clock": 0, "hints": false}, "games_each": 1, "by_teams": true, "tournament": {"format": "knockout", "entrants": ["3251a96a25778383", "994549583b237c34"], "length": null, "table_size": 2, "rounds": [[{"entrants": ["3251a96a25778383", "994549583b237c34"], "result": null}]], "withdrawn": [], "disqualified": []}, "boards": [[{"table": "97c332a96df5f938", "by_host": false, "rated": true}]], "teams": {"42285b96a466a749": "3251a96a25778383", "2e3ab56a426f5a0e": "994549583b237c34", "7650947da329a7c2": "994549583b237c34", "4c7376663b497cff": "3251a96a25778383", "c2421bc8cec56977": "3251a96a25778383"}, "talk": {"3251a96a25778383": [{"text": "Hello", "table": null, "seat": 0, "version": 0, "member": "42285b96a466a749", "number": 1}, {"text": "1234", "table": "97c332a96df5f938", "seat": 0, "version": 2, "member": "42285b96a466a749", "number": 2}]}, "ended": false, "kind": "tournament"}, "past": ["The Sorting game: one secret for all", "Puzzle: Find the code (easy)", "Lesson: Stable", "The Sorting game: Swiss"], "ratings": {"sorting": {"7650947da329a7c2": {"mu": 27.635389493140497, "sigma": 8.06590141354368, "matches": 1}, "42285b96a466a749": {"mu": 22.364610506859503, "sigma": 8.06590141354368, "matches": 1}, "4c7376663b497cff": {"mu": 25.0, "sigma": 8.06590141354368, "matches": 1}, "2e3ab56a426f5a0e": {"mu": 25.0, "sigma": 8.06590141354368, "matches": 1}}}, "prizes": {"1f397d0fe0db255c": {"name": "A sticker", "price": 1, "stock": 2}}, "orders": [{"member": "4c7376663b497cff", "prize": "1f397d0fe0db255c", "name": "A sticker", "price": 1, "state": "open"}], "log": [{"at": 1798181860.425384, "deed": "begin", "about": [], "detail": "The Sorting game: one secret for all"}, {"at": 1798181862.108679, "deed": "end", "about": [], "detail": "The Sorting game: one secret for all"}, {"at": 1798181862.2819676, "deed": "begin", "about": [], "detail": "Puzzle: Find the code (easy)"}, {"at": 1798181862.3679924, "deed": "end", "about": [], "detail": "Puzzle: Find the code (easy)"}, {"at": 1798181862.382651, "deed": "begin", "about": [], "detail": "Lesson: Stable"}, {"at": 1798181862.3914025, "deed": "end", "about": [], "detail": "Lesson: Stable"}, {"at": 1798181862.3967192, "deed": "begin", "about": [], "detail": "The Sorting game: Swiss"}, {"at": 1798181862.63885, "deed": "correct", "about": ["7650947da329a7c2", "42285b96a466a749"], "detail": "Round 1, table 1: 3 to -1, was 0 to 0"}, {"at": 1798181862.6469817, "deed": "warn", "about": ["2e3ab56a426f5a0e"], "detail": "No peeping"}, {"at": 1798181862.6536982, "deed": "disqualify", "about": ["7650947da329a7c2"], "detail": ""}, {"at": 1798181862.670907, "deed": "no-show", "about": ["42285b96a466a749"], "detail": "Round 2, table 1"}, {"at": 1798181862.7613425, "deed": "begin", "about": [], "detail": "Mastermind: knockout"}, {"at": 1798181862.828752, "deed": "ban", "about": ["c2421bc8cec56977"], "detail": ""}]}');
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
INSERT INTO "seats" VALUES('1beffc9ac91ea22f',0,NULL,'hard',0);
INSERT INTO "seats" VALUES('1beffc9ac91ea22f',1,'42285b96a466a749',NULL,0);
INSERT INTO "seats" VALUES('a7a442202c3f7ce1',0,NULL,'hard',0);
INSERT INTO "seats" VALUES('a7a442202c3f7ce1',1,'2e3ab56a426f5a0e',NULL,0);
INSERT INTO "seats" VALUES('d53bdc740c588c29',0,'7650947da329a7c2',NULL,0);
INSERT INTO "seats" VALUES('d53bdc740c588c29',1,'42285b96a466a749',NULL,0);
INSERT INTO "seats" VALUES('1805db841106e466',0,'4c7376663b497cff',NULL,0);
INSERT INTO "seats" VALUES('1805db841106e466',1,'2e3ab56a426f5a0e',NULL,0);
INSERT INTO "seats" VALUES('9d58b1bfe720afb0',0,'42285b96a466a749',NULL,0);
INSERT INTO "seats" VALUES('9d58b1bfe720afb0',1,'4c7376663b497cff',NULL,0);
INSERT INTO "seats" VALUES('97c332a96df5f938',0,'3251a96a25778383',NULL,0);
INSERT INTO "seats" VALUES('97c332a96df5f938',1,'994549583b237c34',NULL,0);
INSERT INTO "seats" VALUES('fc6dad8492c58076',0,'72e278d67cfdd7a2',NULL,0);
INSERT INTO "seats" VALUES('fc6dad8492c58076',1,'1bbf401b811a9450',NULL,0);
CREATE TABLE site (
	id VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('ce0c9133','2a9f66bb6fc9b91dbb9bbf04ed267595');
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
INSERT INTO "tables" VALUES('1beffc9ac91ea22f','42ccd07cf2da7d61','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,5,'over',1.79818186044146704669e+09,1.79818186050812935834e+09,NULL,NULL);
INSERT INTO "tables" VALUES('a7a442202c3f7ce1','42ccd07cf2da7d61','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,2,'over',1.79818186051799774167e+09,1.7981818621086790562e+09,NULL,NULL);
INSERT INTO "tables" VALUES('d53bdc740c588c29','42ccd07cf2da7d61','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'free',0,12,'over',1.79818186239671921724e+09,1.79818186248931789405e+09,NULL,NULL);
INSERT INTO "tables" VALUES('1805db841106e466','42ccd07cf2da7d61','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'free',0,12,'over',1.79818186239671921724e+09,1.79818186263189458851e+09,NULL,NULL);
INSERT INTO "tables" VALUES('9d58b1bfe720afb0','42ccd07cf2da7d61','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'free',0,1,'over',1.79818186266213154793e+09,1.7981818626709070206e+09,NULL,NULL);
INSERT INTO "tables" VALUES('97c332a96df5f938','42ccd07cf2da7d61','mastermind','{"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'free',1,5,'playing',1.79818186276134252547e+09,1.79818186278209137919e+09,NULL,NULL);
INSERT INTO "tables" VALUES('fc6dad8492c58076','72e278d67cfdd7a2','sorting','{"columns": 3, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'free',0,11,'over',1.79818186285644602767e+09,1.79818186291658139224e+09,NULL,NULL);
CREATE TABLE tokens (
	hash VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	expires DOUBLE, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('e86aab0622c41ae9f06871f196fbaef11a63dd904101ff7b1e53020fcb7c7297','5770b5078cccff50',NULL);
INSERT INTO "tokens" VALUES('53c1dca1a30030552de9f95a7c8cc64fbedc205a8b5a282e6e736260f0dce997','72e278d67cfdd7a2',NULL);
INSERT INTO "tokens" VALUES('008f2853539191a592183a094f865f526b01889eb2625c7acd683317c9333663','d4a9adfe0c8df03c',NULL);
INSERT INTO "tokens" VALUES('b9ce6533a7013c318697b35d8d46222470179cc6c0d82054061c7c8eb0140e5e','b3307ee358ec4037',NULL);
INSERT INTO "tokens" VALUES('1330b89adfc729810e1afe75527d12725f3b2eb30aa84e445375fb867c325d39','1bbf401b811a9450',NULL);
INSERT INTO "tokens" VALUES('ab16ef39695e63440183819f8d83ed12df3148323badd010df7e414645a06502','ae97998c6995d34f',NULL);
INSERT INTO "tokens" VALUES('67d3741a81ffb2757f1affe64390cb9e3213c2abe1dcf03f1d3491c99ec62b85','48810cbf107caaf1',NULL);
INSERT INTO "tokens" VALUES('b6063dfa44aa9e604a2a6c7eeac80544b4305a09f64101112f2bbdd5ee44e018','b97e2d6c6ed3f1af',NULL);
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
CREATE INDEX ix_room_crews_sitter_id ON room_crews (sitter_id);
CREATE INDEX ix_room_crews_player_id ON room_crews (player_id);
COMMIT;
