-- A database as format 1 wrote it. Never change this file: add one for each new format.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE entries (
	table_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	based_on INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "entries" VALUES('0a830c7f12b33464',1,'move',0,'6442',0,1.79816569905623841289e+09);
INSERT INTO "entries" VALUES('0a830c7f12b33464',2,'move',1,'1652',1,1798165699.07364);
INSERT INTO "entries" VALUES('0a830c7f12b33464',3,'move',1,'5522',2,1.79816569908772659301e+09);
INSERT INTO "entries" VALUES('0a830c7f12b33464',4,'move',1,'1544',3,1.79816569910072445869e+09);
INSERT INTO "entries" VALUES('0a830c7f12b33464',5,'move',1,'1432',4,1.79816569911418223381e+09);
INSERT INTO "entries" VALUES('0a830c7f12b33464',6,'move',1,'6442',5,1.79816569912587070467e+09);
INSERT INTO "entries" VALUES('0a830c7f12b33464',7,'move',1,'5163',6,1.79816569913422060009e+09);
INSERT INTO "entries" VALUES('0a830c7f12b33464',8,'move',0,'6262',7,1.79816569913690042499e+09);
INSERT INTO "entries" VALUES('0a830c7f12b33464',9,'move',0,'1542',8,1.79816569914106106752e+09);
INSERT INTO "entries" VALUES('0a830c7f12b33464',10,'move',0,'3213',9,1.7981656991450784206e+09);
INSERT INTO "entries" VALUES('0a830c7f12b33464',11,'move',0,'5235',10,1.79816569914913868899e+09);
INSERT INTO "entries" VALUES('0a830c7f12b33464',12,'move',0,'6315',11,1.79816569915324616429e+09);
INSERT INTO "entries" VALUES('0a830c7f12b33464',13,'move',0,'5163',12,1.79816569915630125996e+09);
INSERT INTO "entries" VALUES('d040b4034f61d026',1,'move',0,'0932',0,1.79816569916984772678e+09);
INSERT INTO "entries" VALUES('d040b4034f61d026',2,'move',2,'2448',1,1.79816569917268419265e+09);
INSERT INTO "entries" VALUES('d040b4034f61d026',3,'move',2,'7889',2,1.79816569917790222169e+09);
INSERT INTO "entries" VALUES('d040b4034f61d026',4,'move',2,'8563',3,1.79816569918454742431e+09);
INSERT INTO "entries" VALUES('d040b4034f61d026',5,'move',2,'0275',4,1.79816569919136643408e+09);
INSERT INTO "entries" VALUES('d040b4034f61d026',6,'move',2,'1925',5,1.79816569919817209242e+09);
INSERT INTO "entries" VALUES('d040b4034f61d026',7,'move',2,'0953',6,1.798165699206120491e+09);
INSERT INTO "entries" VALUES('d040b4034f61d026',8,'move',2,'0932',7,1.79816569921558928489e+09);
INSERT INTO "entries" VALUES('d040b4034f61d026',9,'move',1,'0969',8,1.79816569922211241718e+09);
INSERT INTO "entries" VALUES('d040b4034f61d026',10,'move',1,'0360',9,1.79816569922928595542e+09);
INSERT INTO "entries" VALUES('d91a011c9f6aadf0',1,'join',1,'',0,1.79816569923798322671e+09);
INSERT INTO "entries" VALUES('d91a011c9f6aadf0',2,'move',0,'0395',1,1.79816569924300432205e+09);
INSERT INTO "entries" VALUES('3b518b9f04ab534c',1,'move',0,'10342',0,1.79816569925588846208e+09);
INSERT INTO "entries" VALUES('3b518b9f04ab534c',2,'move',1,'DE',1,1.7981656992599596977e+09);
INSERT INTO "entries" VALUES('3b518b9f04ab534c',3,'move',1,'CD',2,1.798165699263922453e+09);
INSERT INTO "entries" VALUES('3b518b9f04ab534c',4,'move',1,'AC',3,1.79816569926747751233e+09);
INSERT INTO "entries" VALUES('3b518b9f04ab534c',5,'undo',1,'',4,1.79816569927151775356e+09);
INSERT INTO "entries" VALUES('a167deb2dea1a35f',1,'move',0,'3s4s3n4w/1n2e1n4n/3n2e1w2w',0,1.79816569929115366941e+09);
INSERT INTO "entries" VALUES('a167deb2dea1a35f',2,'move',1,'4e2s1n1e/1e3e3e2n/3s4n2n4n',1,1.7981656992929461002e+09);
INSERT INTO "entries" VALUES('a167deb2dea1a35f',3,'move',0,'----/P---/P---',2,1.79816569929621791843e+09);
INSERT INTO "entries" VALUES('a167deb2dea1a35f',4,'move',1,'3s4s4e3s/1w2w4s1s/3w2n1s2e',3,1.7981656992976858616e+09);
INSERT INTO "entries" VALUES('a167deb2dea1a35f',5,'move',0,'MM--/PP--/PPPP',4,1.79816569930116295812e+09);
INSERT INTO "entries" VALUES('a167deb2dea1a35f',6,'move',1,'3s4s3n4e/1s2s1s4s/3e2s1w2w',5,1.79816569930272150039e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',1,'move',-1,'deal recursive cocktail-sort selection-sort bubble-sort best-o-n compares-digits worst-o-n2 average-o-nlogn average-theta-nlogn quick-sort cycle-sort worst-theta-nlogn linear-space heap-sort natural-merge-sort radix-exchange-sort quick-sort average-theta-n2 best-theta-nlogn best-omega-nlogn cocktail-sort gnome-sort merge-sort tree-sort heap-sort constant-space merge-sort intro-sort compares-digits intro-sort natural-merge-sort in-place bubble-sort lsd-radix-sort recursive stable cycle-sort insertion-sort in-place worst-omega-nlogn compares-digits worst-o-n unstable selection-sort worst-o-n stable best-theta-n2 gnome-sort worst-theta-nlogn best-theta-n2 lsd-radix-sort binary-insertion-sort radix-exchange-sort comparison-based tree-sort counting-sort insertion-sort linear-space worst-o-n worst-o-nlogn counting-sort worst-theta-n2 binary-insertion-sort best-theta-n2',0,1.7981656993172316551e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',2,'move',0,'capture worst-o-n2 selection-sort bubble-sort',1,1.79816569933722281452e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',3,'move',1,'pass',2,1.79816569934501957897e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',4,'move',1,'capture natural-merge-sort best-o-n',3,1.79816569934889435768e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',5,'move',0,'claim recursive',4,1.79816569936149072642e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',6,'move',1,'pass',5,1.79816569936491918568e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',7,'move',0,'place quick-sort',6,1.79816569937775778769e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',8,'move',1,'pass',7,1.79816569938096737857e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',9,'move',1,'capture average-theta-nlogn quick-sort',8,1.79816569938494038582e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',10,'move',0,'pass',9,1.79816569939759969705e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',11,'move',0,'place cycle-sort',10,1.79816569940646171568e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',12,'move',1,'pass',11,1.79816569941298127176e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',13,'move',1,'capture heap-sort compares-digits',12,1.79816569941696810727e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',14,'move',0,'pass',13,1.79816569942731666565e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',15,'move',0,'place average-o-nlogn',14,1.7981656994513211251e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',16,'move',1,'pass',15,1.79816569946517634389e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',17,'move',1,'place worst-theta-nlogn',16,1.79816569946906971936e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',18,'move',0,'pass',17,1.79816569948903942112e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',19,'move',0,'draw red',18,1.79816569951124739651e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',20,'move',0,'draw red',19,1.79816569952565789218e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',21,'move',0,'draw red',20,1.79816569954518055921e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',22,'move',0,'draw red',21,1.79816569956761837002e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',23,'move',1,'draw red',22,1.79816569957708597186e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',24,'move',1,'draw red',23,1.79816569958095645899e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',25,'move',1,'draw blue',24,1.79816569958494663233e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',26,'move',1,'draw red',25,1.79816569958647775651e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',27,'move',0,'capture average-theta-n2 cocktail-sort cycle-sort',26,1.7981656996009528637e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',28,'move',1,'pass',27,1.79816569961312127117e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',29,'move',1,'capture radix-exchange-sort average-o-nlogn worst-theta-nlogn',28,1.79816569961693978308e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',30,'move',0,'pass',29,1.7981656996333601475e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',31,'move',0,'place linear-space',30,1.79816569964972233774e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',32,'move',1,'pass',31,1.79816569965700960164e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',33,'move',1,'place constant-space',32,1.79816569966519904134e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',34,'move',0,'pass',33,1.79816569968023228648e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',35,'move',0,'place best-theta-nlogn',34,1.79816569970064568523e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',36,'move',1,'pass',35,1.79816569970913577077e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',37,'move',1,'place compares-digits',36,1.79816569971282744404e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',38,'move',0,'pass',37,1.79816569972957229607e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',39,'move',0,'place best-omega-nlogn',38,1.79816569974500274652e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',40,'move',1,'pass',39,1.79816569975301504135e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',41,'move',1,'place in-place',40,1.79816569975692772866e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',42,'move',0,'pass',41,1.79816569977112388606e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',43,'move',0,'draw red',42,1.79816569979346942901e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',44,'move',0,'draw red',43,1.79816569980673909186e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',45,'move',0,'draw red',44,1.79816569982020068164e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',46,'move',0,'draw blue',45,1.79816569984173321725e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',47,'move',1,'draw blue',46,1.79816569984916877749e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',48,'move',1,'draw blue',47,1.79816569985706830019e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',49,'move',1,'draw blue',48,1.79816569986096954345e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',50,'move',1,'draw blue',49,1.79816569986877799035e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',51,'move',0,'capture quick-sort best-theta-nlogn best-omega-nlogn in-place',50,1.79816569988488483434e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',52,'move',1,'pass',51,1.79816569989279794695e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',53,'move',1,'capture cocktail-sort constant-space',52,1.79816569990127444263e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',54,'move',0,'pass',53,1.79816569991711616522e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',55,'move',0,'place recursive',54,1.79816569993562769885e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',56,'move',1,'pass',55,1.79816569994932198527e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',57,'move',1,'capture tree-sort linear-space',56,1.79816569995315527919e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',58,'move',0,'claim recursive',57,1.79816569997406840329e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',59,'move',1,'pass',58,1.79816569998555231095e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',60,'move',0,'place stable',59,1.79816570000161480907e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',61,'move',1,'pass',60,1.79816570000908946993e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',62,'move',1,'capture gnome-sort stable',61,1.79816570001718735701e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',63,'move',0,'pass',62,1.79816570002953505513e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',64,'move',0,'place in-place',63,1.79816570004501152042e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',65,'move',1,'pass',64,1.79816570005731248852e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',66,'move',1,'place merge-sort',65,1.79816570006902098658e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',67,'move',0,'pass',66,1.79816570008323216439e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',68,'move',0,'draw red',67,1.79816570010082483295e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',69,'move',0,'draw blue',68,1.79816570012201452262e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',70,'move',0,'draw red',69,1.7981657001415023803e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',71,'move',0,'draw blue',70,1.79816570016395831108e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',72,'move',1,'draw red',71,1798165700.17345);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',73,'move',1,'draw red',72,1.79816570018137955665e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',74,'move',1,'draw red',73,1.79816570018516564367e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',75,'move',1,'draw red',74,1.79816570019347119323e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',76,'move',0,'capture worst-omega-nlogn merge-sort',75,1.79816570020975422861e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',77,'move',1,'pass',76,1.7981657002175798416e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',78,'move',1,'place worst-o-n',77,1798165700.22527);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',79,'move',0,'pass',78,1.79816570023506307595e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',80,'move',0,'place heap-sort',79,1.79816570024229764939e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',81,'move',1,'pass',80,1.79816570024456238744e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',82,'move',1,'place unstable',81,1.79816570024642872812e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',83,'move',0,'claim heap-sort',82,1.79816570025308799748e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',84,'move',1,'pass',83,1.79816570025512981415e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',85,'move',0,'capture merge-sort worst-o-n',84,1.79816570026145172113e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',86,'move',1,'dispute worst-o-n',85,1.7981657002631964684e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',87,'move',1,'pass',86,1.7981657002643494606e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',88,'move',1,'capture stable merge-sort',87,1.79816570026540803904e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',89,'move',0,'pass',88,1.79816570026964235302e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',90,'move',0,'place compares-digits',89,1.79816570027387642857e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',91,'move',1,'pass',90,1.79816570027546620367e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',92,'move',1,'place worst-o-n',91,1.79816570027678084378e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',93,'move',0,'pass',92,1.79816570028198099138e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',94,'move',0,'draw red',93,1.79816570028779172899e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',95,'move',0,'draw blue',94,1.79816570029391741749e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',96,'move',0,'draw red',95,1798165700.30023);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',97,'move',0,'draw blue',96,1.79816570030600070958e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',98,'move',1,'draw red',97,1.79816570030770468712e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',99,'move',1,'draw red',98,1.79816570030883550639e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',100,'move',1,'draw red',99,1.79816570031017088884e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',101,'move',1,'draw red',100,1.79816570031122016908e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',102,'move',0,'capture intro-sort in-place',101,1.79816570032567811009e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',103,'move',1,'pass',102,1.79816570032906222339e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',104,'move',1,'place best-theta-n2',103,1.79816570033710360532e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',105,'move',0,'pass',104,1.798165700350342989e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',106,'move',0,'capture intro-sort unstable',105,1.79816570037026596069e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',107,'move',1,'pass',106,1.7981657003775069713e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',108,'move',1,'place comparison-based',107,1.79816570038120079042e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',109,'move',0,'pass',108,1.79816570039825201036e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',110,'move',0,'place best-theta-n2',109,1.79816570040936398507e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',111,'move',1,'pass',110,1.79816570041741800303e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',112,'move',1,'place linear-space',111,1.79816570042142796518e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',113,'move',0,'pass',112,1.79816570043322467801e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',114,'move',0,'place worst-theta-nlogn',113,1.7981657004584984779e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',115,'move',1,'pass',114,1.79816570046555757522e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',116,'move',1,'place worst-o-n',115,1.79816570047318100931e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',117,'move',0,'pass',116,1.79816570049567031859e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',118,'move',0,'draw red',117,1.79816570052002787588e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',119,'move',0,'draw red',118,1.79816570054878330231e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',120,'move',0,'draw blue',119,1.79816570057610964771e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',121,'move',0,'draw blue',120,1.79816570060435104369e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',122,'move',1,'draw blue',121,1.79816570061737084386e+09);
INSERT INTO "entries" VALUES('c55cff30a2755eb5',123,'move',1,'draw red',122,1.79816570062028360365e+09);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	token_hash VARCHAR NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('9cd2db6a07dc3799','Zoë','bd5f7fb5d2dc18ca714ab9779b9fcc7a079e4781eb782cb59ea0fa83ba61c24c',1.79816569897687149044e+09);
INSERT INTO "players" VALUES('9a72dad930c8152c','Player','974ab514a96e2ad3aa58032a13314853dd90ef8039ac4b0d821803e342ec9406',1.79816569900327801702e+09);
CREATE TABLE seats (
	table_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id VARCHAR, 
	level VARCHAR, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES('0a830c7f12b33464',0,NULL,'hard');
INSERT INTO "seats" VALUES('0a830c7f12b33464',1,'9cd2db6a07dc3799',NULL);
INSERT INTO "seats" VALUES('d040b4034f61d026',0,NULL,'easy');
INSERT INTO "seats" VALUES('d040b4034f61d026',1,'9cd2db6a07dc3799',NULL);
INSERT INTO "seats" VALUES('d040b4034f61d026',2,NULL,'medium');
INSERT INTO "seats" VALUES('d91a011c9f6aadf0',0,'9cd2db6a07dc3799',NULL);
INSERT INTO "seats" VALUES('d91a011c9f6aadf0',1,'9a72dad930c8152c',NULL);
INSERT INTO "seats" VALUES('3b518b9f04ab534c',0,NULL,'easy');
INSERT INTO "seats" VALUES('3b518b9f04ab534c',1,'9cd2db6a07dc3799',NULL);
INSERT INTO "seats" VALUES('a167deb2dea1a35f',0,'9cd2db6a07dc3799',NULL);
INSERT INTO "seats" VALUES('a167deb2dea1a35f',1,NULL,'medium');
INSERT INTO "seats" VALUES('c55cff30a2755eb5',0,'9cd2db6a07dc3799',NULL);
INSERT INTO "seats" VALUES('c55cff30a2755eb5',1,NULL,'easy');
INSERT INTO "seats" VALUES('30a457bbe6eacdfe',0,'9cd2db6a07dc3799',NULL);
INSERT INTO "seats" VALUES('30a457bbe6eacdfe',1,NULL,NULL);
CREATE TABLE site (
	id VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('4929c3fa');
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	options JSON NOT NULL, 
	games INTEGER NOT NULL, 
	practice BOOLEAN NOT NULL, 
	created DOUBLE NOT NULL, 
	changed DOUBLE NOT NULL, 
	is_over BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('0a830c7f12b33464','mastermind','{"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "hider_answers": false}',2,0,1.79816569903578138346e+09,1.79816569915630125996e+09,1);
INSERT INTO "tables" VALUES('d040b4034f61d026','mastermind','{"pegs": 4, "colours": 10, "rows": 10, "no_repeats": false, "hider_answers": false}',1,0,1.79816569916378378871e+09,1.79816569922928595542e+09,0);
INSERT INTO "tables" VALUES('d91a011c9f6aadf0','bulls-and-cows','{"digits": 4, "rows": 10, "hider_answers": false}',1,0,1.79816569923347353929e+09,1.79816569924300432205e+09,0);
INSERT INTO "tables" VALUES('3b518b9f04ab534c','sorting','{"columns": 5, "block": 0, "hider_answers": false}',1,1,1.79816569924921345713e+09,1.79816569927151775356e+09,0);
INSERT INTO "tables" VALUES('a167deb2dea1a35f','perry','{"orientations": 4, "guesses": 6, "hider_answers": true}',1,0,1.79816569927841162683e+09,1.79816569930272150039e+09,0);
INSERT INTO "tables" VALUES('c55cff30a2755eb5','casino','{"players": 2, "deck": "standard", "window": 0, "guided": false}',1,0,1.79816569931438541415e+09,1.79816570062028360365e+09,1);
INSERT INTO "tables" VALUES('30a457bbe6eacdfe','sorting','{"columns": 5, "block": 0, "hider_answers": false}',1,0,1.79816570064534020419e+09,1.79816570064534020419e+09,0);
CREATE UNIQUE INDEX ix_players_token_hash ON players (token_hash);
CREATE INDEX ix_seats_player_id ON seats (player_id);
COMMIT;
