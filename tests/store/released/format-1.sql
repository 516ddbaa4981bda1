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
INSERT INTO "entries" VALUES('0fd76ec46c4ccda5',1,'move',0,'1452',0,1.79816681333984947207e+09,'ede7f729ecaeb3d93abbb193ed1e5ec0');
INSERT INTO "entries" VALUES('0fd76ec46c4ccda5',2,'move',1,'1652',1,1.79816681334765315057e+09,NULL);
INSERT INTO "entries" VALUES('0fd76ec46c4ccda5',3,'move',1,'1655',2,1.79816681335284447667e+09,NULL);
INSERT INTO "entries" VALUES('0fd76ec46c4ccda5',4,'move',1,'1453',3,1.79816681335738134386e+09,NULL);
INSERT INTO "entries" VALUES('0fd76ec46c4ccda5',5,'move',1,'1353',4,1.7981668133647749424e+09,NULL);
INSERT INTO "entries" VALUES('0fd76ec46c4ccda5',6,'move',1,'1452',5,1.79816681336992311478e+09,NULL);
INSERT INTO "entries" VALUES('0fd76ec46c4ccda5',7,'move',1,'6362',6,1.7981668133744492531e+09,'7ff975ebe0012264f0ccdd6ffc9c3466');
INSERT INTO "entries" VALUES('0fd76ec46c4ccda5',8,'move',0,'1123',7,1.7981668133771996498e+09,NULL);
INSERT INTO "entries" VALUES('0fd76ec46c4ccda5',9,'move',0,'2434',8,1.79816681337937259678e+09,NULL);
INSERT INTO "entries" VALUES('0fd76ec46c4ccda5',10,'move',0,'4315',9,1.79816681338068270687e+09,NULL);
INSERT INTO "entries" VALUES('0fd76ec46c4ccda5',11,'move',0,'3362',10,1.79816681338262820237e+09,NULL);
INSERT INTO "entries" VALUES('0fd76ec46c4ccda5',12,'move',0,'6362',11,1.79816681338475012775e+09,NULL);
INSERT INTO "entries" VALUES('020f9e4aa3ef035f',1,'move',0,'6359',0,1.79816681339279723162e+09,'f98bdce815c29c205da01aed25c8432a');
INSERT INTO "entries" VALUES('020f9e4aa3ef035f',2,'move',2,'4739',1,1.79816681339409470559e+09,NULL);
INSERT INTO "entries" VALUES('020f9e4aa3ef035f',3,'move',2,'4477',2,1.7981668133973307609e+09,NULL);
INSERT INTO "entries" VALUES('020f9e4aa3ef035f',4,'move',2,'5309',3,1.79816681340078163148e+09,NULL);
INSERT INTO "entries" VALUES('020f9e4aa3ef035f',5,'move',2,'0399',4,1.79816681340395569804e+09,NULL);
INSERT INTO "entries" VALUES('020f9e4aa3ef035f',6,'move',2,'8359',5,1.79816681340743470193e+09,NULL);
INSERT INTO "entries" VALUES('020f9e4aa3ef035f',7,'move',2,'1359',6,1.79816681341071939463e+09,NULL);
INSERT INTO "entries" VALUES('020f9e4aa3ef035f',8,'move',2,'3359',7,1.79816681341434574125e+09,NULL);
INSERT INTO "entries" VALUES('020f9e4aa3ef035f',9,'move',2,'2359',8,1.79816681341776442529e+09,NULL);
INSERT INTO "entries" VALUES('020f9e4aa3ef035f',10,'move',2,'6359',9,1.79816681342704558373e+09,NULL);
INSERT INTO "entries" VALUES('020f9e4aa3ef035f',11,'move',1,'4105',10,1.79816681343081951139e+09,NULL);
INSERT INTO "entries" VALUES('020f9e4aa3ef035f',12,'move',1,'0398',11,1.79816681343487143511e+09,NULL);
INSERT INTO "entries" VALUES('31685a130245ff8d',1,'join',1,'',0,1.79816681344595122337e+09,NULL);
INSERT INTO "entries" VALUES('31685a130245ff8d',2,'move',0,'0395',1,1.79816681345031023023e+09,'9b53027d4b20dc9cc04cced9cba9ffe4');
INSERT INTO "entries" VALUES('c99787f0e9fd96d6',1,'move',0,'12430',0,1.79816681346401023859e+09,'0cd4e49a8c2d182dd7052af37ae1b48b');
INSERT INTO "entries" VALUES('c99787f0e9fd96d6',2,'move',1,'AB',1,1.79816681346773147576e+09,NULL);
INSERT INTO "entries" VALUES('c99787f0e9fd96d6',3,'move',1,'AD',2,1.79816681347094154365e+09,NULL);
INSERT INTO "entries" VALUES('c99787f0e9fd96d6',4,'move',1,'DE',3,1.79816681347399902344e+09,NULL);
INSERT INTO "entries" VALUES('c99787f0e9fd96d6',5,'undo',1,'',4,1.79816681347726058963e+09,NULL);
INSERT INTO "entries" VALUES('ca8af99300b8d86c',1,'move',0,'2n2n3e3s/4w4w3s4w/2e1w1e1s',0,1.79816681349658584595e+09,'5c811c0b4a58b365f7681905129b0ee6');
INSERT INTO "entries" VALUES('ca8af99300b8d86c',2,'move',1,'4e4s1s1n/3n2n2n3e/2s4w1e3e',1,1.79816681349842524524e+09,NULL);
INSERT INTO "entries" VALUES('ca8af99300b8d86c',3,'move',0,'----/----/P-M-',2,1.79816681350153517726e+09,NULL);
INSERT INTO "entries" VALUES('ca8af99300b8d86c',4,'move',1,'3n2e3e4w/4w1n1e2s/2w3w1e4n',3,1.79816681350309872625e+09,NULL);
INSERT INTO "entries" VALUES('ca8af99300b8d86c',5,'move',0,'-PM-/M---/P-M-',4,1.79816681350609254832e+09,NULL);
INSERT INTO "entries" VALUES('ca8af99300b8d86c',6,'move',1,'1e2n3e3w/4w3n4w4e/2e2s1e1e',5,1.7981668135079474449e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',1,'move',-1,'deal best-theta-n2 gnome-sort compares-digits compares-digits merge-sort radix-exchange-sort binary-insertion-sort natural-merge-sort worst-o-nlogn best-theta-nlogn intro-sort bubble-sort binary-insertion-sort best-theta-n2 unstable recursive tree-sort worst-o-n2 constant-space cocktail-sort worst-o-n natural-merge-sort worst-theta-nlogn selection-sort heap-sort lsd-radix-sort best-omega-nlogn lsd-radix-sort insertion-sort average-theta-nlogn heap-sort worst-omega-nlogn tree-sort linear-space stable worst-theta-nlogn radix-exchange-sort counting-sort worst-o-n stable worst-o-n quick-sort compares-digits intro-sort cycle-sort merge-sort gnome-sort comparison-based bubble-sort quick-sort cycle-sort best-o-n selection-sort insertion-sort average-theta-n2 in-place best-theta-n2 linear-space counting-sort recursive in-place cocktail-sort average-o-nlogn worst-theta-n2',0,1.79816681352207827565e+09,'9d92528f5cbfe05a96349dbb6717f4bc');
INSERT INTO "entries" VALUES('775e97bc599b4526',2,'move',0,'capture worst-o-nlogn merge-sort',1,1.79816681353129267689e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',3,'move',1,'claim radix-exchange-sort',2,1.79816681353345918662e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',4,'move',0,'pass',3,1.79816681353662443159e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',5,'move',1,'capture best-theta-n2 gnome-sort',4,1.79816681353785610191e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',6,'move',0,'pass',5,1.79816681354093647004e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',7,'move',0,'place binary-insertion-sort',6,1.79816681354377675057e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',8,'move',1,'pass',7,1.79816681354496026032e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',9,'move',1,'capture bubble-sort best-theta-n2',8,1.79816681354597640045e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',10,'move',0,'pass',9,1.79816681354876041409e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',11,'move',0,'capture best-theta-nlogn binary-insertion-sort',10,1.79816681355189037319e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',12,'move',1,'pass',11,1.79816681355336546897e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',13,'move',1,'place intro-sort',12,1.79816681355824828153e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',14,'move',0,'pass',13,1.79816681356259298321e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',15,'move',0,'place natural-merge-sort',14,1.79816681356788396831e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',16,'move',1,'pass',15,1.79816681356936430933e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',17,'move',1,'capture unstable intro-sort',16,1798166813.57035,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',18,'move',0,'pass',17,1.79816681357332611079e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',19,'move',0,'draw red',18,1.79816681357628703119e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',20,'move',0,'draw red',19,1.79816681357921886444e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',21,'move',0,'draw blue',20,1.79816681358204865457e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',22,'move',0,'draw blue',21,1.79816681358499479287e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',23,'move',1,'draw red',22,1.79816681358612227435e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',24,'move',1,'draw red',23,1.79816681358700752261e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',25,'move',1,'draw red',24,1.79816681358784270284e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',26,'move',1,'draw blue',25,1.79816681358877778051e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',27,'move',0,'capture worst-o-n2 natural-merge-sort',26,1.79816681359143781663e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',28,'move',1,'pass',27,1.79816681359253120429e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',29,'move',1,'place constant-space',28,1.79816681359359097479e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',30,'move',0,'pass',29,1.79816681359626460079e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',31,'move',0,'capture binary-insertion-sort constant-space',30,1.79816681359891152383e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',32,'move',1,'pass',31,1.79816681360008049014e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',33,'move',1,'place worst-o-n',32,1.79816681360203886033e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',34,'move',0,'pass',33,1.79816681360489606864e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',35,'move',0,'capture tree-sort worst-o-n',34,1.79816681360755968089e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',36,'move',1,'dispute worst-o-n',35,1.79816681360881781576e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',37,'move',1,'pass',36,1.79816681360982561109e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',38,'move',1,'place worst-theta-nlogn',37,1.79816681361078405379e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',39,'move',0,'pass',38,1.79816681361382508285e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',40,'move',0,'capture recursive tree-sort',39,1.79816681361724305153e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',41,'move',1,'dispute tree-sort',40,1.79816681361876630779e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',42,'move',1,'pass',41,1.79816681362004756922e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',43,'move',1,'place cocktail-sort',42,1.79816681362101173403e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',44,'move',0,'claim worst-theta-nlogn',43,1.79816681362390947337e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',45,'move',1,'dispute worst-theta-nlogn',44,1.79816681362511277203e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',46,'move',1,'pass',45,1.79816681362607932092e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',47,'move',0,'draw blue',46,1.79816681362897300717e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',48,'move',0,'draw blue',47,1.79816681363207697868e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',49,'move',0,'draw red',48,1.79816681363505864147e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',50,'move',0,'draw red',49,1798166813.63805,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',51,'move',1,'draw red',50,1.79816681363959121704e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',52,'move',1,'draw red',51,1.79816681364057230942e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',53,'move',1,'draw blue',52,1.79816681364148879054e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',54,'move',1,'draw blue',53,1.79816681364250421527e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',55,'move',0,'capture natural-merge-sort worst-theta-nlogn',54,1.79816681364575767514e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',56,'move',1,'pass',55,1.79816681364709973333e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',57,'move',1,'capture lsd-radix-sort compares-digits compares-digits worst-o-n',56,1.79816681364824843404e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',58,'move',0,'pass',57,1.79816681365131926539e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',59,'move',0,'capture best-omega-nlogn cocktail-sort',58,1.79816681365410041808e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',60,'move',1,'pass',59,1.79816681365530085562e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',61,'move',1,'place worst-omega-nlogn',60,1.79816681365625214575e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',62,'move',0,'pass',61,1.79816681365914607044e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',63,'move',0,'capture selection-sort worst-omega-nlogn',62,1.7981668136620030403e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',64,'move',1,'pass',63,1.79816681366337180131e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',65,'move',1,'place linear-space',64,1.79816681366434693331e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',66,'move',0,'pass',65,1.79816681366723752017e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',67,'move',0,'place average-theta-nlogn',66,1.79816681367004251477e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',68,'move',1,'pass',67,1.79816681367131352424e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',69,'move',1,'capture heap-sort linear-space average-theta-nlogn',68,1.79816681367235064502e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',70,'move',0,'pass',69,1.79816681367526435848e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',71,'move',0,'draw blue',70,1.79816681367815208434e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',72,'move',0,'draw red',71,1.79816681368128132817e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',73,'move',0,'draw red',72,1.79816681368433356285e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',74,'move',0,'draw blue',73,1.79816681368733716009e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',75,'move',1,'draw blue',74,1.79816681368867635733e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',76,'move',1,'draw blue',75,1798166813.6897,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',77,'move',1,'draw red',76,1.79816681369060897823e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',78,'move',1,'draw red',77,1.79816681369153308868e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',79,'move',0,'place lsd-radix-sort',78,1.79816681369441223143e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',80,'move',1,'pass',79,1.79816681369554758071e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',81,'move',1,'capture worst-o-n lsd-radix-sort',80,1.7981668136965754032e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',82,'move',0,'pass',81,1.79816681369930577273e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',83,'move',0,'place stable',82,1.79816681370217490193e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',84,'move',1,'pass',83,1.79816681370334124565e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',85,'move',1,'capture heap-sort stable',84,1.79816681370436120025e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',86,'move',0,'pass',85,1.79816681370710825917e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',87,'move',0,'place worst-theta-nlogn',86,1.79816681370975208278e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',88,'move',1,'pass',87,1.79816681371112513541e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',89,'move',1,'place tree-sort',88,1.79816681371208786964e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',90,'move',0,'pass',89,1.79816681371473288536e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',91,'move',0,'place insertion-sort',90,1.79816681371734237672e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',92,'move',1,'pass',91,1.79816681371864438062e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',93,'move',1,'capture stable insertion-sort',92,1.79816681371967482562e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',94,'move',0,'pass',93,1.79816681372235727311e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',95,'move',0,'draw blue',94,1.7981668137253084183e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',96,'move',0,'draw blue',95,1.7981668137280385494e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',97,'move',0,'draw red',96,1.79816681373084211346e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',98,'move',0,'draw red',97,1.79816681373341488835e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',99,'move',1,'draw blue',98,1.79816681373480439188e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',100,'move',1,'draw red',99,1.79816681373578786851e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',101,'move',1,'draw red',100,1.79816681373671150207e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',102,'move',1,'draw blue',101,1.79816681373761177065e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',103,'move',0,'capture radix-exchange-sort worst-theta-nlogn',102,1.79816681374058723449e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',104,'move',1,'pass',103,1.79816681374179816246e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',105,'move',1,'capture comparison-based tree-sort',104,1.79816681374282741553e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',106,'move',0,'dispute tree-sort',105,1.79816681374552798274e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',107,'move',0,'pass',106,1.79816681374814057352e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',108,'move',0,'place counting-sort',107,1.79816681375107097632e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',109,'move',1,'pass',108,1.79816681375228214264e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',110,'move',1,'capture best-o-n counting-sort',109,1.79816681375361013409e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',111,'move',0,'pass',110,1.79816681375647234911e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',112,'move',0,'place worst-o-n',111,1.79816681375912904745e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',113,'move',1,'pass',112,1.79816681376029539104e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',114,'move',1,'place quick-sort',113,1.7981668137613685131e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',115,'move',0,'pass',114,1.79816681376406693453e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',116,'move',0,'place compares-digits',115,1.7981668137668561935e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',117,'move',1,'pass',116,1.79816681376806330678e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',118,'move',1,'place intro-sort',117,1.79816681376940917967e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',119,'move',0,'pass',118,1.79816681377228260044e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',120,'move',0,'draw blue',119,1.79816681377541851992e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',121,'move',0,'draw red',120,1.79816681377882957456e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',122,'move',0,'draw red',121,1.7981668137817933559e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',123,'move',0,'draw blue',122,1.79816681378458642962e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',124,'move',1,'draw blue',123,1.79816681378593683235e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',125,'move',1,'draw blue',124,1.79816681378692793842e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',126,'move',1,'draw blue',125,1.79816681378789448731e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',127,'move',1,'draw red',126,1.79816681378891777987e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',128,'move',0,'capture in-place quick-sort',127,1.79816681379187846183e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',129,'move',1,'pass',128,1.79816681379330205918e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',130,'move',1,'place gnome-sort',129,1.79816681379443311689e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',131,'move',0,'pass',130,1.79816681379768323898e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',132,'move',0,'place cycle-sort',131,1.79816681380084323876e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',133,'move',1,'pass',132,1.79816681380238294605e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',134,'move',1,'capture best-theta-n2 gnome-sort',133,1.79816681380357742308e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',135,'move',0,'claim cycle-sort',134,1.79816681380661845209e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',136,'move',1,'pass',135,1.7981668138080894947e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',137,'move',0,'place average-theta-n2',136,1.79816681381125569342e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',138,'move',1,'pass',137,1.79816681381257176394e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',139,'move',1,'capture bubble-sort average-theta-n2',138,1.79816681381365680693e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',140,'move',0,'pass',139,1798166813.81684,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',141,'move',0,'place merge-sort',140,1.79816681381983184818e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',142,'move',1,'pass',141,1.79816681382429361347e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',143,'move',1,'place quick-sort',142,1798166813.82572,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',144,'move',0,'pass',143,1.79816681382921648027e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',145,'move',0,'draw red',144,1.79816681383253359799e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',146,'move',0,'draw blue',145,1.79816681383571410181e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',147,'move',0,'draw blue',146,1.79816681383928847308e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',148,'move',0,'draw blue',147,1.79816681384284949305e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',149,'move',1,'draw blue',148,1.79816681384415864939e+09,NULL);
INSERT INTO "entries" VALUES('775e97bc599b4526',150,'move',1,'draw blue',149,1.79816681384543061261e+09,NULL);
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
INSERT INTO "players" VALUES('14dfc1ac586b92cb','Zoë',1.79816681331113219265e+09,NULL,NULL);
INSERT INTO "players" VALUES('d4c447ba51b3979a','Player',1.79816681331755590439e+09,NULL,NULL);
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
INSERT INTO "seats" VALUES('0fd76ec46c4ccda5',0,NULL,'hard',0);
INSERT INTO "seats" VALUES('0fd76ec46c4ccda5',1,'14dfc1ac586b92cb',NULL,0);
INSERT INTO "seats" VALUES('020f9e4aa3ef035f',0,NULL,'easy',0);
INSERT INTO "seats" VALUES('020f9e4aa3ef035f',1,'14dfc1ac586b92cb',NULL,0);
INSERT INTO "seats" VALUES('020f9e4aa3ef035f',2,NULL,'medium',0);
INSERT INTO "seats" VALUES('31685a130245ff8d',0,'14dfc1ac586b92cb',NULL,0);
INSERT INTO "seats" VALUES('31685a130245ff8d',1,'d4c447ba51b3979a',NULL,0);
INSERT INTO "seats" VALUES('c99787f0e9fd96d6',0,NULL,'easy',0);
INSERT INTO "seats" VALUES('c99787f0e9fd96d6',1,'14dfc1ac586b92cb',NULL,0);
INSERT INTO "seats" VALUES('ca8af99300b8d86c',0,'14dfc1ac586b92cb',NULL,0);
INSERT INTO "seats" VALUES('ca8af99300b8d86c',1,NULL,'medium',0);
INSERT INTO "seats" VALUES('775e97bc599b4526',0,'14dfc1ac586b92cb',NULL,0);
INSERT INTO "seats" VALUES('775e97bc599b4526',1,NULL,'easy',0);
INSERT INTO "seats" VALUES('4ec71306a95b485c',0,'14dfc1ac586b92cb',NULL,0);
INSERT INTO "seats" VALUES('4ec71306a95b485c',1,NULL,NULL,0);
CREATE TABLE site (
	id VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('00b83eee','5be215b275f720ad4963672471dea948');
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
INSERT INTO "tables" VALUES('0fd76ec46c4ccda5','14dfc1ac586b92cb','mastermind','{"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "hider_answers": false}','{"practice": false, "clock": 0, "listed": false}',2,'free',0,12,'over',1.79816681332459259038e+09,1.79816681338475012775e+09,NULL,NULL);
INSERT INTO "tables" VALUES('020f9e4aa3ef035f','14dfc1ac586b92cb','mastermind','{"pegs": 4, "colours": 10, "rows": 10, "no_repeats": false, "hider_answers": false}','{"practice": false, "clock": 0, "listed": false}',1,'free',0,12,'playing',1.7981668133899347782e+09,1.79816681343487143511e+09,NULL,NULL);
INSERT INTO "tables" VALUES('31685a130245ff8d','14dfc1ac586b92cb','bulls-and-cows','{"digits": 4, "rows": 10, "hider_answers": false}','{"practice": false, "clock": 0, "listed": false}',1,'free',0,2,'playing',1.79816681343763089175e+09,1.79816681345031023023e+09,NULL,NULL);
INSERT INTO "tables" VALUES('c99787f0e9fd96d6','14dfc1ac586b92cb','sorting','{"columns": 5, "block": 0, "hider_answers": false}','{"practice": true, "clock": 0, "listed": false}',1,'free',0,5,'playing',1.79816681345328664774e+09,1.79816681347726058963e+09,NULL,NULL);
INSERT INTO "tables" VALUES('ca8af99300b8d86c','14dfc1ac586b92cb','perry','{"orientations": 4, "guesses": 6, "hider_answers": true}','{"practice": false, "clock": 0, "listed": false}',1,'free',0,6,'playing',1.79816681348069572449e+09,1.7981668135079474449e+09,NULL,NULL);
INSERT INTO "tables" VALUES('775e97bc599b4526','14dfc1ac586b92cb','casino','{"players": 2, "deck": "standard", "window": 0, "guided": false}','{"practice": false, "clock": 0, "listed": false}',1,'free',0,150,'over',1.79816681351148819918e+09,1.79816681384543061261e+09,NULL,NULL);
INSERT INTO "tables" VALUES('4ec71306a95b485c','14dfc1ac586b92cb','sorting','{"columns": 5, "block": 0, "hider_answers": false}','{"practice": false, "clock": 0, "listed": false}',1,'free',0,0,'waiting',1.79816681384994673728e+09,1.79816681384994673728e+09,NULL,NULL);
CREATE TABLE tokens (
	hash VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	expires DOUBLE, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('dec0af142e9a3ea38d8655e781b7f9408d8ce05bcc08af01e2a2fcd908519fdc','14dfc1ac586b92cb',NULL);
INSERT INTO "tokens" VALUES('00abce2856173d3c8ecf5ea34aeafcec2e63406089cc67311ac7e40f0c118cd7','d4c447ba51b3979a',NULL);
CREATE INDEX ix_tokens_owner_id ON tokens (owner_id);
CREATE UNIQUE INDEX ix_tables_code ON tables (code);
CREATE INDEX ix_tables_advertised ON tables (advertised);
CREATE INDEX ix_tables_host ON tables (host_id, status, created);
CREATE INDEX ix_seats_sitter_id ON seats (sitter_id);
CREATE INDEX ix_messages_player_id ON messages (player_id);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_reports_reported_id ON reports (reported_id);
COMMIT;
