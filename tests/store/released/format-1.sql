-- A database as format 1 wrote it. Never change this file: add one for each new format.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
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
INSERT INTO "entries" VALUES('dfebd638cc9905b5',1,'move',0,'2221',0,1.79816777974678921703e+09,'8f612f8b908051d8b54220a681278c6c');
INSERT INTO "entries" VALUES('dfebd638cc9905b5',2,'move',1,'1652',1,1.79816777975794386866e+09,NULL);
INSERT INTO "entries" VALUES('dfebd638cc9905b5',3,'move',1,'5225',2,1798167779.76542,NULL);
INSERT INTO "entries" VALUES('dfebd638cc9905b5',4,'move',1,'5126',3,1798167779.77611,NULL);
INSERT INTO "entries" VALUES('dfebd638cc9905b5',5,'move',1,'5233',4,1.79816777978525161739e+09,NULL);
INSERT INTO "entries" VALUES('dfebd638cc9905b5',6,'move',1,'5145',5,1.79816777979261803628e+09,NULL);
INSERT INTO "entries" VALUES('dfebd638cc9905b5',7,'move',1,'6424',6,1.79816777979864931107e+09,NULL);
INSERT INTO "entries" VALUES('dfebd638cc9905b5',8,'move',1,'3221',7,1.79816777980723476416e+09,NULL);
INSERT INTO "entries" VALUES('dfebd638cc9905b5',9,'move',1,'1221',8,1.79816777981337189672e+09,NULL);
INSERT INTO "entries" VALUES('dfebd638cc9905b5',10,'move',1,'2221',9,1.79816777982156109812e+09,NULL);
INSERT INTO "entries" VALUES('dfebd638cc9905b5',11,'move',1,'2651',10,1.79816777982745146756e+09,'03aa4b50548f631bf9d60d6416db0a8b');
INSERT INTO "entries" VALUES('dfebd638cc9905b5',12,'move',0,'1123',11,1.79816777984424042702e+09,NULL);
INSERT INTO "entries" VALUES('dfebd638cc9905b5',13,'move',0,'2434',12,1.79816777984781193738e+09,NULL);
INSERT INTO "entries" VALUES('dfebd638cc9905b5',14,'move',0,'2516',13,1.79816777985029625894e+09,NULL);
INSERT INTO "entries" VALUES('dfebd638cc9905b5',15,'move',0,'2651',14,1.79816777985316658024e+09,NULL);
INSERT INTO "entries" VALUES('25f1b3de233dd6e7',1,'move',0,'9246',0,1.7981677798651158809e+09,'949ed22b990e3101561855d75d560cd1');
INSERT INTO "entries" VALUES('25f1b3de233dd6e7',2,'move',2,'3753',1,1.79816777986767983429e+09,NULL);
INSERT INTO "entries" VALUES('25f1b3de233dd6e7',3,'move',2,'4299',2,1.79816777987512826922e+09,NULL);
INSERT INTO "entries" VALUES('25f1b3de233dd6e7',4,'move',2,'6949',3,1.7981677798794994354e+09,NULL);
INSERT INTO "entries" VALUES('25f1b3de233dd6e7',5,'move',2,'1994',4,1.79816777988468122486e+09,NULL);
INSERT INTO "entries" VALUES('25f1b3de233dd6e7',6,'move',2,'2469',5,1.79816777988848853107e+09,NULL);
INSERT INTO "entries" VALUES('25f1b3de233dd6e7',7,'move',2,'9642',6,1.79816777989954304688e+09,NULL);
INSERT INTO "entries" VALUES('25f1b3de233dd6e7',8,'move',2,'9246',7,1.79816777990410804751e+09,NULL);
INSERT INTO "entries" VALUES('25f1b3de233dd6e7',9,'move',1,'1845',8,1.79816777991042017932e+09,NULL);
INSERT INTO "entries" VALUES('25f1b3de233dd6e7',10,'move',1,'7947',9,1.7981677799212350845e+09,NULL);
INSERT INTO "entries" VALUES('e0538266fa04f9e2',1,'join',1,'',0,1.79816777995317745209e+09,NULL);
INSERT INTO "entries" VALUES('e0538266fa04f9e2',2,'move',0,'0395',1,1.79816777996356439587e+09,'6b8cb764a4f5664f8da6416152ce762f');
INSERT INTO "entries" VALUES('ad182435f53cac99',1,'move',0,'12340',0,1.79816777997831845278e+09,'b89aec6e49a5c7ed82b46efe670d3742');
INSERT INTO "entries" VALUES('ad182435f53cac99',2,'move',1,'AC',1,1.79816777998551893241e+09,NULL);
INSERT INTO "entries" VALUES('ad182435f53cac99',3,'move',1,'CD',2,1.79816777999656963343e+09,NULL);
INSERT INTO "entries" VALUES('ad182435f53cac99',4,'move',1,'AB',3,1.79816778000421071057e+09,NULL);
INSERT INTO "entries" VALUES('ad182435f53cac99',5,'undo',1,'',4,1.79816778001145124435e+09,NULL);
INSERT INTO "entries" VALUES('9ca1cf5d8c15c9a8',1,'move',0,'3s4n1n2w/2s2e4s3s/4s3n1e1e',0,1.79816778004943370822e+09,'af601c9eb2b6bec64dd14d8e381846c0');
INSERT INTO "entries" VALUES('9ca1cf5d8c15c9a8',2,'move',1,'2n4e4w2e/1e2e4n1n/3e1e3e3e',1,1.79816778006291747094e+09,NULL);
INSERT INTO "entries" VALUES('9ca1cf5d8c15c9a8',3,'move',0,'-P-P/-MP-/----',2,1.79816778007376527784e+09,NULL);
INSERT INTO "entries" VALUES('9ca1cf5d8c15c9a8',4,'move',1,'3s4s3n2n/2s2e4e3w/1e4e1e1n',3,1.79816778008227682109e+09,NULL);
INSERT INTO "entries" VALUES('9ca1cf5d8c15c9a8',5,'move',0,'MP-P/MMPP/--MP',4,1.79816778009149169917e+09,NULL);
INSERT INTO "entries" VALUES('9ca1cf5d8c15c9a8',6,'move',1,'3s4n1n2w/2s2e4w3n/4w3n1e1e',5,1.7981677801024403572e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',1,'move',-1,'deal radix-exchange-sort cycle-sort linear-space insertion-sort intro-sort worst-theta-nlogn cocktail-sort best-theta-n2 merge-sort compares-digits cycle-sort comparison-based in-place best-theta-n2 bubble-sort average-theta-nlogn worst-o-n recursive heap-sort worst-omega-nlogn worst-o-n tree-sort binary-insertion-sort worst-o-nlogn compares-digits tree-sort merge-sort selection-sort recursive lsd-radix-sort in-place cocktail-sort compares-digits best-o-n intro-sort worst-o-n gnome-sort average-o-nlogn quick-sort worst-o-n2 unstable natural-merge-sort constant-space selection-sort binary-insertion-sort stable best-omega-nlogn gnome-sort counting-sort stable linear-space worst-theta-nlogn counting-sort quick-sort radix-exchange-sort lsd-radix-sort heap-sort average-theta-n2 natural-merge-sort bubble-sort insertion-sort best-theta-n2 best-theta-nlogn worst-theta-n2',0,1.79816778012513661384e+09,'43518435bb29814af8d21491414d2826');
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',2,'move',0,'capture intro-sort worst-theta-nlogn',1,1.79816778014808917049e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',3,'move',1,'pass',2,1.79816778015471625323e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',4,'move',1,'capture in-place radix-exchange-sort cycle-sort insertion-sort',3,1.79816778016312241554e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',5,'move',0,'pass',4,1.79816778017220950131e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',6,'move',0,'capture cocktail-sort best-theta-n2',5,1.79816778017957139019e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',7,'move',1,'pass',6,1.79816778018153238297e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',8,'move',1,'capture merge-sort linear-space',7,1.79816778018682289124e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',9,'move',0,'pass',8,1.79816778019494795792e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',10,'move',0,'place compares-digits',9,1.79816778020212745667e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',11,'move',1,'pass',10,1.79816778020511531827e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',12,'move',1,'place cycle-sort',11,1.79816778021032667167e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',13,'move',0,'pass',12,1.79816778021879220004e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',14,'move',0,'capture comparison-based cycle-sort',13,1.79816778022736263272e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',15,'move',1,'pass',14,1.79816778023210239413e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',16,'move',1,'place best-theta-n2',15,1.79816778023677849773e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',17,'move',0,'pass',16,1.79816778024301838871e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',18,'move',0,'draw blue',17,1.79816778025119400029e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',19,'move',0,'draw red',18,1.79816778026007962221e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',20,'move',0,'draw blue',19,1.79816778027755904195e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',21,'move',0,'draw red',20,1.79816778028820037837e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',22,'move',1,'draw blue',21,1798167780.29419,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',23,'move',1,'draw blue',22,1.79816778029744076729e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',24,'move',1,'draw red',23,1.79816778030345606797e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',25,'move',1,'draw red',24,1.7981677803078820705e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',26,'move',0,'place bubble-sort',25,1.79816778032454347609e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',27,'move',1,'pass',26,1.79816778032914209367e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',28,'move',1,'capture binary-insertion-sort best-theta-n2',27,1.79816778033223533634e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',29,'move',0,'pass',28,1.79816778034016776081e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',30,'move',0,'capture worst-o-n bubble-sort',29,1.79816778034875106818e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',31,'move',1,'dispute bubble-sort',30,1.79816778035359621044e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',32,'move',1,'pass',31,1.7981677803561301231e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',33,'move',1,'place tree-sort',32,1.79816778036270689964e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',34,'move',0,'pass',33,1.79816778036881923675e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',35,'move',0,'place average-theta-nlogn',34,1.79816778037721872324e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',36,'move',1,'pass',35,1.79816778038450074198e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',37,'move',1,'capture recursive bubble-sort tree-sort',36,1.79816778039312744142e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',38,'move',0,'pass',37,1.79816778040481591222e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',39,'move',0,'capture heap-sort average-theta-nlogn',38,1798167780.4225,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',40,'move',1,'pass',39,1.79816778042918276785e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',41,'move',1,'place worst-omega-nlogn',40,1.79816778043221259112e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',42,'move',0,'pass',41,1.79816778044231772421e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',43,'move',0,'draw red',42,1.79816778045296716691e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',44,'move',0,'draw red',43,1.79816778046352910994e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',45,'move',0,'draw blue',44,1.79816778047251915931e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',46,'move',0,'draw blue',45,1.79816778048554539682e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',47,'move',1,'draw blue',46,1.79816778048977398869e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',48,'move',1,'draw red',47,1798167780.49526,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',49,'move',1,'draw blue',48,1.79816778049843835826e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',50,'move',1,'draw blue',49,1.79816778050129961966e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',51,'move',0,'capture tree-sort worst-omega-nlogn',50,1.79816778050808882705e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',52,'move',1,'dispute worst-omega-nlogn',51,1.79816778051152873036e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',53,'move',1,'pass',52,1.79816778051416182519e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',54,'move',1,'capture lsd-radix-sort compares-digits',53,1.79816778051671957968e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',55,'move',0,'pass',54,1.79816778052401328091e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',56,'move',0,'place worst-o-n',55,1.79816778053317880632e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',57,'move',1,'pass',56,1.79816778053930449482e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',58,'move',1,'place selection-sort',57,1.79816778054401707649e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',59,'move',0,'pass',58,1.79816778055605220798e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',60,'move',0,'place worst-o-nlogn',59,1798167780.56524,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',61,'move',1,'pass',60,1.79816778056968522075e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',62,'move',1,'place compares-digits',61,1.79816778057219099997e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',63,'move',0,'pass',62,1.79816778058072066306e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',64,'move',0,'capture merge-sort worst-o-nlogn',63,1.79816778058626294137e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',65,'move',1,'pass',64,1.7981677805943074226e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',66,'move',1,'capture cocktail-sort compares-digits',65,1.79816778059814500814e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',67,'move',0,'dispute compares-digits',66,1.79816778060364532466e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',68,'move',0,'pass',67,1.79816778060883760456e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',69,'move',0,'draw red',68,1.79816778061503791804e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',70,'move',0,'draw red',69,1.79816778062214231489e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',71,'move',0,'draw red',70,1.79816778062661814692e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',72,'move',0,'draw red',71,1.7981677806351993084e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',73,'move',1,'draw blue',72,1.79816778063730168344e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',74,'move',1,'draw blue',73,1.79816778063950395583e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',75,'move',1,'draw red',74,1.79816778064526104925e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',76,'move',1,'draw red',75,1.79816778065315294263e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',77,'move',0,'capture in-place selection-sort cocktail-sort',76,1.79816778065862512589e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',78,'move',1,'pass',77,1.79816778066110754012e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',79,'move',1,'capture gnome-sort compares-digits',78,1.79816778066357827185e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',80,'move',0,'dispute compares-digits',79,1.79816778066978573804e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',81,'move',0,'pass',80,1.79816778067613363269e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',82,'move',0,'capture best-o-n gnome-sort',81,1.79816778068232321734e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',83,'move',1,'pass',82,1.79816778068605566029e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',84,'move',1,'place intro-sort',83,1.79816778068792700769e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',85,'move',0,'pass',84,1.798167780694265604e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',86,'move',0,'capture recursive intro-sort',85,1.7981677807005968094e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',87,'move',1,'pass',86,1.79816778070317173001e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',88,'move',1,'place worst-o-n',87,1.79816778070520496366e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',89,'move',0,'pass',88,1.79816778071035385136e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',90,'move',0,'place compares-digits',89,1.79816778071539044381e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',91,'move',1,'pass',90,1.79816778071815586096e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',92,'move',1,'place average-o-nlogn',91,1.79816778072132396702e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',93,'move',0,'pass',92,1.79816778072751355167e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',94,'move',0,'draw blue',93,1.79816778073442387576e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',95,'move',0,'draw blue',94,1.79816778074015331265e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',96,'move',0,'draw blue',95,1.79816778074602603909e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',97,'move',0,'draw red',96,1.79816778075151753428e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',98,'move',1,'draw red',97,1.79816778075357437127e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',99,'move',1,'draw blue',98,1.79816778075781607626e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',100,'move',1,'draw blue',99,1.79816778076468849175e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',101,'move',1,'draw blue',100,1.79816778077146577838e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',102,'move',0,'capture quick-sort average-o-nlogn',101,1.79816778077838563916e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',103,'move',1,'pass',102,1.79816778078291893009e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',104,'move',1,'capture counting-sort worst-o-n worst-o-n compares-digits worst-o-n compares-digits',103,1.79816778078686475761e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',105,'move',0,'dispute compares-digits',104,1798167780.79551,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',106,'move',0,'pass',105,1.79816778080322432513e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',107,'move',0,'place natural-merge-sort',106,1.79816778080943012242e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',108,'move',1,'pass',107,1.79816778081298613541e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',109,'move',1,'place unstable',108,1.79816778081715226175e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',110,'move',0,'pass',109,1.79816778082404255868e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',111,'move',0,'place selection-sort',110,1.79816778083872747416e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',112,'move',1,'claim unstable',111,1.79816778084645581244e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',113,'move',0,'pass',112,1.79816778085840964316e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',114,'move',1,'place binary-insertion-sort',113,1.79816778086278152471e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',115,'move',0,'pass',114,1.79816778088351464275e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',116,'move',0,'capture worst-o-n2 natural-merge-sort selection-sort',115,1.7981677808950014114e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',117,'move',1,'dispute natural-merge-sort',116,1.79816778089982223505e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',118,'move',1,'claim binary-insertion-sort',117,1.79816778090410852438e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',119,'move',0,'pass',118,1.79816778091201019285e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',120,'move',1,'place gnome-sort',119,1.79816778091636610028e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',121,'move',0,'pass',120,1.79816778092515349384e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',122,'move',0,'draw blue',121,1.7981677809371650219e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',123,'move',0,'draw blue',122,1.79816778094575667381e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',124,'move',0,'draw blue',123,1.79816778095454287526e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',125,'move',0,'draw blue',124,1.79816778096271300316e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',126,'move',1,'draw blue',125,1.79816778096681022646e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',127,'move',1,'draw red',126,1.79816778096863651281e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',128,'move',1,'draw blue',127,1.79816778097339129444e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',129,'move',1,'draw blue',128,1.79816778097715258594e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',130,'move',0,'capture radix-exchange-sort compares-digits compares-digits',129,1.79816778098646783828e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',131,'move',1,'pass',130,1.79816778099346518521e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',132,'move',1,'capture constant-space gnome-sort',131,1.79816778099657297138e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',133,'move',0,'pass',132,1.79816778100432896614e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',134,'move',0,'place counting-sort',133,1.79816778101142239571e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',135,'move',1,'pass',134,1.79816778101551485056e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',136,'move',1,'place heap-sort',135,1.79816778101739478115e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',137,'move',0,'pass',136,1.79816778102141904827e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',138,'move',0,'place quick-sort',137,1.79816778103036522869e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',139,'move',1,'pass',138,1.79816778103668427468e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',140,'move',1,'place natural-merge-sort',139,1.7981677810385890007e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',141,'move',0,'pass',140,1.79816778104784393312e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',142,'move',0,'place lsd-radix-sort',141,1.7981677810557398796e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',143,'move',1,'pass',142,1.79816778105776977538e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',144,'move',1,'place bubble-sort',143,1.79816778106082248694e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',145,'move',0,'pass',144,1.79816778106761336326e+09,NULL);
INSERT INTO "entries" VALUES('01ed557bcc6fe3c6',146,'move',0,'draw blue',145,1.79816778107200384139e+09,NULL);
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
INSERT INTO "players" VALUES('34e38d97eafe62a1','Zoë',1.79816777971312332156e+09,NULL,NULL);
INSERT INTO "players" VALUES('ea5dbd86628e68f8','Player',1.79816777971990299223e+09,NULL,NULL);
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
INSERT INTO "seats" VALUES('dfebd638cc9905b5',0,NULL,'hard',0);
INSERT INTO "seats" VALUES('dfebd638cc9905b5',1,'34e38d97eafe62a1',NULL,0);
INSERT INTO "seats" VALUES('25f1b3de233dd6e7',0,NULL,'easy',0);
INSERT INTO "seats" VALUES('25f1b3de233dd6e7',1,'34e38d97eafe62a1',NULL,0);
INSERT INTO "seats" VALUES('25f1b3de233dd6e7',2,NULL,'medium',0);
INSERT INTO "seats" VALUES('e0538266fa04f9e2',0,'34e38d97eafe62a1',NULL,0);
INSERT INTO "seats" VALUES('e0538266fa04f9e2',1,'ea5dbd86628e68f8',NULL,0);
INSERT INTO "seats" VALUES('ad182435f53cac99',0,NULL,'easy',0);
INSERT INTO "seats" VALUES('ad182435f53cac99',1,'34e38d97eafe62a1',NULL,0);
INSERT INTO "seats" VALUES('9ca1cf5d8c15c9a8',0,'34e38d97eafe62a1',NULL,0);
INSERT INTO "seats" VALUES('9ca1cf5d8c15c9a8',1,NULL,'medium',0);
INSERT INTO "seats" VALUES('01ed557bcc6fe3c6',0,'34e38d97eafe62a1',NULL,0);
INSERT INTO "seats" VALUES('01ed557bcc6fe3c6',1,NULL,'easy',0);
INSERT INTO "seats" VALUES('561b9a265af18e98',0,'34e38d97eafe62a1',NULL,0);
INSERT INTO "seats" VALUES('561b9a265af18e98',1,NULL,NULL,0);
CREATE TABLE site (
	id VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('85bcf1a6','11d0ea327dea0bf28e0903669fe67327');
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
INSERT INTO "tables" VALUES('dfebd638cc9905b5','34e38d97eafe62a1','mastermind','{"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'free',0,15,'over',1.79816777973447394366e+09,1.79816777985316658024e+09,NULL,NULL);
INSERT INTO "tables" VALUES('25f1b3de233dd6e7','34e38d97eafe62a1','mastermind','{"pegs": 4, "colours": 10, "rows": 10, "no_repeats": false, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,10,'playing',1.79816777986029076577e+09,1.7981677799212350845e+09,NULL,NULL);
INSERT INTO "tables" VALUES('e0538266fa04f9e2','34e38d97eafe62a1','bulls-and-cows','{"digits": 4, "rows": 10, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,2,'playing',1.79816777993525791167e+09,1.79816777996356439587e+09,NULL,NULL);
INSERT INTO "tables" VALUES('ad182435f53cac99','34e38d97eafe62a1','sorting','{"columns": 5, "block": 0, "hider_answers": false, "devious": false}','{"practice": true, "clock": 0, "hints": false, "listed": false}',1,'free',0,5,'playing',1.79816777996939563752e+09,1.79816778001145124435e+09,NULL,NULL);
INSERT INTO "tables" VALUES('9ca1cf5d8c15c9a8','34e38d97eafe62a1','perry','{"orientations": 4, "guesses": 6, "hider_answers": true, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,6,'playing',1.79816778001889848704e+09,1.7981677801024403572e+09,NULL,NULL);
INSERT INTO "tables" VALUES('01ed557bcc6fe3c6','34e38d97eafe62a1','casino','{"players": 2, "deck": "standard", "window": 0, "guided": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,146,'over',1.79816778011592483515e+09,1.79816778107200384139e+09,NULL,NULL);
INSERT INTO "tables" VALUES('561b9a265af18e98','34e38d97eafe62a1','sorting','{"columns": 5, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,0,'waiting',1.79816778107810425757e+09,1.79816778107810425757e+09,NULL,NULL);
CREATE TABLE tokens (
	hash VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	expires DOUBLE, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('df488e810f8a239524ccf546722ac8ed29cb71524d17336ff663df7723e73c24','34e38d97eafe62a1',NULL);
INSERT INTO "tokens" VALUES('19ca061907d2be101aba37c39d4ac759e8f102b4ae26d0956874c611baf0d77f','ea5dbd86628e68f8',NULL);
CREATE INDEX ix_tokens_owner_id ON tokens (owner_id);
CREATE UNIQUE INDEX ix_tables_code ON tables (code);
CREATE INDEX ix_tables_advertised ON tables (advertised);
CREATE INDEX ix_tables_host ON tables (host_id, status, created);
CREATE INDEX ix_seats_sitter_id ON seats (sitter_id);
CREATE INDEX ix_messages_player_id ON messages (player_id);
CREATE INDEX ix_reports_reported_id ON reports (reported_id);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_lesson_steps_player_id ON lesson_steps (player_id);
CREATE INDEX ix_puzzle_attempts_player_id ON puzzle_attempts (player_id);
CREATE INDEX ix_gradings_player_id ON gradings (player_id);
COMMIT;
