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
INSERT INTO "banned_addresses" VALUES('b44c23158245905926704a11886575f80447769469358abed81f2911bb23a84a','3fd0acd87ee534b1');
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
INSERT INTO "entries" VALUES('22bc137d928ac456',1,'move',0,'2112',0,1.79816996400768852235e+09,'c604ed840d3369e1057d954c0e2a0b05');
INSERT INTO "entries" VALUES('22bc137d928ac456',2,'move',1,'1652',1,1.79816996405468749998e+09,NULL);
INSERT INTO "entries" VALUES('22bc137d928ac456',3,'move',1,'5522',2,1.79816996407825636862e+09,NULL);
INSERT INTO "entries" VALUES('22bc137d928ac456',4,'move',1,'3212',3,1.7981699640943989754e+09,NULL);
INSERT INTO "entries" VALUES('22bc137d928ac456',5,'move',1,'3152',4,1.79816996411410403257e+09,NULL);
INSERT INTO "entries" VALUES('22bc137d928ac456',6,'move',1,'2112',5,1.79816996413518595697e+09,NULL);
INSERT INTO "entries" VALUES('22bc137d928ac456',7,'move',1,'1461',6,1.79816996415070891376e+09,'5381ed0153ac8a1ef09d476c741a4676');
INSERT INTO "entries" VALUES('22bc137d928ac456',8,'move',0,'1123',7,1798169964.16996,NULL);
INSERT INTO "entries" VALUES('22bc137d928ac456',9,'move',0,'1415',8,1.79816996417846775057e+09,NULL);
INSERT INTO "entries" VALUES('22bc137d928ac456',10,'move',0,'1461',9,1.79816996419183421137e+09,NULL);
INSERT INTO "entries" VALUES('43e72484a5030b67',1,'move',0,'9038',0,1.79816996423783063887e+09,'c4b3cdd020456df4322c9a6a5803b105');
INSERT INTO "entries" VALUES('43e72484a5030b67',2,'move',2,'7989',1,1.79816996424502205855e+09,NULL);
INSERT INTO "entries" VALUES('43e72484a5030b67',3,'move',2,'1378',2,1.79816996427258729931e+09,NULL);
INSERT INTO "entries" VALUES('43e72484a5030b67',4,'move',2,'1597',3,1.79816996430179762834e+09,NULL);
INSERT INTO "entries" VALUES('43e72484a5030b67',5,'move',2,'9838',4,1.79816996436075186727e+09,NULL);
INSERT INTO "entries" VALUES('43e72484a5030b67',6,'move',2,'9038',5,1.798169964400714159e+09,NULL);
INSERT INTO "entries" VALUES('43e72484a5030b67',7,'move',1,'6604',6,1.79816996445387387274e+09,NULL);
INSERT INTO "entries" VALUES('43e72484a5030b67',8,'move',1,'7499',7,1.79816996449803638462e+09,NULL);
INSERT INTO "entries" VALUES('1b67a71b6ff2cd0b',1,'join',1,'',0,1.79816996457978177069e+09,NULL);
INSERT INTO "entries" VALUES('1b67a71b6ff2cd0b',2,'move',0,'0395',1,1.79816996463650226592e+09,'3fd431e673572dea4892f218c9d0a1c7');
INSERT INTO "entries" VALUES('1b67a71b6ff2cd0b',3,'hint',1,'1',2,1.79816997482536959649e+09,NULL);
INSERT INTO "entries" VALUES('1b67a71b6ff2cd0b',4,'call',1,'',3,1.79816997496022391326e+09,NULL);
INSERT INTO "entries" VALUES('1b67a71b6ff2cd0b',5,'here',1,'',4,1.79816997498924350737e+09,NULL);
INSERT INTO "entries" VALUES('e947aff542135015',1,'move',0,'30142',0,1.79816997512060856821e+09,'1a7706fa8b31829ded3da5813c43c1e8');
INSERT INTO "entries" VALUES('e947aff542135015',2,'move',1,'AC',1,1.79816997516563177109e+09,NULL);
INSERT INTO "entries" VALUES('e947aff542135015',3,'move',1,'AD',2,1.79816997520558643336e+09,NULL);
INSERT INTO "entries" VALUES('e947aff542135015',4,'move',1,'BE',3,1.79816997528455305103e+09,NULL);
INSERT INTO "entries" VALUES('e947aff542135015',5,'undo',1,'',4,1.79816997534307193755e+09,NULL);
INSERT INTO "entries" VALUES('84db48bf31873bf4',1,'move',0,'4s2n3w3w/1e1n1w2s/4w3n4w2s',0,1.79816997549941730502e+09,'b0a8142a8b10207a775efff0943fc2e4');
INSERT INTO "entries" VALUES('84db48bf31873bf4',2,'move',1,'1n4n2w4n/4s3e1n2s/1w3n2n3n',1,1798169975.51676,NULL);
INSERT INTO "entries" VALUES('84db48bf31873bf4',3,'move',0,'----/--PM/-M--',2,1.79816997554392480848e+09,NULL);
INSERT INTO "entries" VALUES('84db48bf31873bf4',4,'move',1,'3n3s4n2w/1w2n1s2s/4s3n4w1w',3,1.79816997557267713551e+09,NULL);
INSERT INTO "entries" VALUES('84db48bf31873bf4',5,'move',0,'----/P-PM/PMM-',4,1.79816997559947657587e+09,NULL);
INSERT INTO "entries" VALUES('84db48bf31873bf4',6,'move',1,'2n2e3e3e/1n1w1w2s/4e3n4w4s',5,1.79816997562432050704e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',1,'move',-1,'deal gnome-sort best-o-n intro-sort heap-sort average-theta-n2 binary-insertion-sort insertion-sort worst-omega-nlogn linear-space natural-merge-sort best-theta-n2 recursive best-theta-nlogn quick-sort intro-sort best-theta-n2 average-theta-nlogn cocktail-sort worst-theta-nlogn average-o-nlogn heap-sort worst-theta-nlogn merge-sort stable radix-exchange-sort natural-merge-sort counting-sort compares-digits quick-sort bubble-sort worst-o-n2 selection-sort tree-sort bubble-sort cocktail-sort recursive linear-space counting-sort in-place worst-o-n cycle-sort tree-sort in-place lsd-radix-sort selection-sort gnome-sort worst-o-n radix-exchange-sort cycle-sort binary-insertion-sort worst-theta-n2 compares-digits best-omega-nlogn comparison-based unstable stable best-theta-n2 constant-space insertion-sort lsd-radix-sort worst-o-nlogn worst-o-n merge-sort compares-digits',0,1.79816997567790222162e+09,'47703dd2882630e97f81e990917a8531');
INSERT INTO "entries" VALUES('f0c00111b98e1cce',2,'move',0,'capture binary-insertion-sort best-o-n average-theta-n2 worst-omega-nlogn',1,1.79816997570248532289e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',3,'move',1,'dispute best-o-n',2,1.79816997572921204564e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',4,'move',1,'pass',3,1.79816997573466205596e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',5,'move',1,'capture best-theta-nlogn intro-sort heap-sort',4,1.7981699757457706928e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',6,'move',0,'dispute heap-sort',5,1.79816997576284384732e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',7,'move',0,'pass',6,1.7981699758040366173e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',8,'move',0,'capture best-theta-n2 gnome-sort',7,1.79816997584776806827e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',9,'move',1,'pass',8,1.79816997586320495607e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',10,'move',1,'place natural-merge-sort',9,1.79816997587883114812e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',11,'move',0,'pass',10,1.79816997590995717045e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',12,'move',0,'capture insertion-sort best-o-n',11,1.79816997592603087423e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',13,'move',1,'pass',12,1.79816997594281935695e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',14,'move',1,'place quick-sort',13,1.79816997596124601363e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',15,'move',0,'pass',14,1.79816997598032569886e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',16,'move',0,'capture linear-space natural-merge-sort',15,1.79816997601023769379e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',17,'move',1,'pass',16,1.7981699760165774822e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',18,'move',1,'capture recursive quick-sort',17,1.79816997603031396863e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',19,'move',0,'pass',18,1.7981699760912775993e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',20,'move',0,'draw blue',19,1.79816997612657713894e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',21,'move',0,'draw blue',20,1.79816997617432785031e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',22,'move',0,'draw blue',21,1.79816997622472453119e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',23,'move',0,'draw blue',22,1798169976.23961,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',24,'move',1,'draw red',23,1.79816997627291250225e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',25,'move',1,'draw red',24,1.79816997629359364516e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',26,'move',1,'draw red',25,1.79816997631887817384e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',27,'move',1,'draw red',26,1798169976.32355,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',28,'move',0,'place intro-sort',27,1.79816997636552166933e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',29,'move',1,'pass',28,1.79816997638866519926e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',30,'move',1,'capture average-theta-nlogn intro-sort',29,1.7981699764101052284e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',31,'move',0,'pass',30,1.79816997646460032464e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',32,'move',0,'place cocktail-sort',31,1.79816997655907845495e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',33,'move',1,'pass',32,1.79816997662638187408e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',34,'move',1,'capture best-theta-n2 cocktail-sort',33,1.79816997662948489192e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',35,'move',0,'pass',34,1.79816997664410638813e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',36,'move',0,'place heap-sort',35,1.79816997667362523079e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',37,'move',1,'pass',36,1.7981699766905343532e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',38,'move',1,'capture worst-theta-nlogn heap-sort',37,1.79816997670306897164e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',39,'move',0,'pass',38,1.79816997674345517154e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',40,'move',0,'place merge-sort',39,1.79816997679214048383e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',41,'move',1,'pass',40,1.79816997681591558451e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',42,'move',1,'capture average-o-nlogn merge-sort',41,1.79816997683813476569e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',43,'move',0,'pass',42,1.79816997687413978571e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',44,'move',0,'draw red',43,1.79816997691776847838e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',45,'move',0,'draw blue',44,1.79816997695262479782e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',46,'move',0,'draw blue',45,1.79816997700543355943e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',47,'move',0,'draw blue',46,1.79816997704997229572e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',48,'move',1,'draw red',47,1.79816997706014728547e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',49,'move',1,'draw blue',48,1.79816997707519173619e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',50,'move',1,'draw blue',49,1.79816997709361290928e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',51,'move',1,'draw red',50,1.79816997711180853844e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',52,'move',0,'place worst-theta-nlogn',51,1.79816997715137672419e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',53,'move',1,'pass',52,1.79816997717542243007e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',54,'move',1,'capture quick-sort worst-theta-nlogn',53,1798169977.19354,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',55,'move',0,'pass',54,1.79816997723274874694e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',56,'move',0,'place radix-exchange-sort',55,1.79816997727782964706e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',57,'move',1,'pass',56,1.79816997728927683826e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',58,'move',1,'capture compares-digits radix-exchange-sort',57,1.79816997730491423611e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',59,'move',0,'pass',58,1.79816997734081220625e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',60,'move',0,'place natural-merge-sort',59,1.79816997739877295495e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',61,'move',1,'pass',60,1.79816997741694259644e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',62,'move',1,'capture stable natural-merge-sort',61,1.79816997743101334569e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',63,'move',0,'pass',62,1.79816997746245384216e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',64,'move',0,'place counting-sort',63,1.79816997749208235739e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',65,'move',1,'pass',64,1.79816997751562094687e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',66,'move',1,'place bubble-sort',65,1.798169977531649828e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',67,'move',0,'pass',66,1.79816997758561372753e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',68,'move',0,'draw red',67,1.79816997766771173475e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',69,'move',0,'draw red',68,1.79816997773383784294e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',70,'move',0,'draw red',69,1.79816997783303332333e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',71,'move',0,'draw blue',70,1.79816997787776207927e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',72,'move',1,'draw blue',71,1.79816997790949892992e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',73,'move',1,'draw blue',72,1.79816997793636918065e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',74,'move',1,'draw red',73,1.79816997797065782549e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',75,'move',1,'draw red',74,1.79816997797559213635e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',76,'move',0,'capture worst-o-n2 bubble-sort',75,1.79816997804649829862e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',77,'move',1,'pass',76,1.79816997806253552442e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',78,'move',1,'capture in-place counting-sort',77,1.79816997806767725942e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',79,'move',0,'pass',78,1.7981699781392378807e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',80,'move',0,'place recursive',79,1.79816997820723533632e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',81,'move',1,'pass',80,1.79816997823271298409e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',82,'move',1,'capture tree-sort recursive',81,1.79816997823719906804e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',83,'move',0,'pass',82,1.79816997831492805478e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',84,'move',0,'place linear-space',83,1.79816997836745238298e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',85,'move',1,'pass',84,1.79816997837163162227e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',86,'move',1,'place bubble-sort',85,1.79816997837874412539e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',87,'move',0,'pass',86,1.79816997840589141849e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',88,'move',0,'place selection-sort',87,1.79816997843843531606e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',89,'move',1,'pass',88,1.79816997845323872564e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',90,'move',1,'place worst-o-n',89,1.79816997846305513383e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',91,'move',0,'pass',90,1.79816997849878335005e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',92,'move',0,'draw blue',91,1.79816997853428983686e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',93,'move',0,'draw blue',92,1.7981699785600469112e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',94,'move',0,'draw blue',93,1.7981699785835580826e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',95,'move',0,'draw red',94,1.79816997861060881612e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',96,'move',1,'draw blue',95,1.79816997862362670896e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',97,'move',1,'draw blue',96,1.79816997863311481471e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',98,'move',1,'draw blue',97,1.79816997863467049594e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',99,'move',1,'draw blue',98,1.79816997864013695712e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',100,'move',0,'capture in-place bubble-sort selection-sort',99,1.79816997868184781077e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',101,'move',1,'dispute selection-sort',100,1.79816997869307875629e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',102,'move',1,'pass',101,1.7981699787005851269e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',103,'move',1,'capture lsd-radix-sort worst-o-n',102,1.79816997870262050627e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',104,'move',0,'dispute worst-o-n',103,1.79816997872143030171e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',105,'move',0,'pass',104,1.79816997874587941172e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',106,'move',0,'capture cocktail-sort linear-space',105,1.79816997877565050122e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',107,'move',1,'dispute linear-space',106,1.79816997878268504144e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',108,'move',1,'pass',107,1.79816997879066205025e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',109,'move',1,'capture tree-sort linear-space',108,1.7981699788062422275e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',110,'move',0,'dispute linear-space',109,1.79816997883568835264e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',111,'move',0,'pass',110,1.79816997885670447352e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',112,'move',0,'place counting-sort',111,1.79816997887408518792e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',113,'move',1,'pass',112,1.79816997888193464286e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',114,'move',1,'place selection-sort',113,1.79816997889003443722e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',115,'move',0,'pass',114,1.79816997890672159192e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',116,'move',0,'place cycle-sort',115,1.798169978927134037e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',117,'move',1,'pass',116,1.7981699789421670437e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',118,'move',1,'place gnome-sort',117,1.79816997894501614573e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',119,'move',0,'pass',118,1.79816997896936130521e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',120,'move',0,'draw blue',119,1.79816997900191044806e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',121,'move',0,'draw red',120,1.79816997902346348758e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',122,'move',0,'draw red',121,1.79816997905442833901e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',123,'move',0,'draw red',122,1.79816997906743764878e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',124,'move',1,'draw red',123,1.79816997909269523617e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',125,'move',1,'draw red',124,1.79816997910949444771e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',126,'move',1,'draw red',125,1.7981699791116943359e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',127,'move',1,'draw red',126,1.79816997912622737881e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',128,'move',0,'capture worst-theta-n2 cocktail-sort selection-sort cycle-sort gnome-sort',127,1.79816997914055752756e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',129,'move',1,'pass',128,1.79816997914972901339e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',130,'move',1,'capture unstable counting-sort',129,1.79816997915749478341e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',131,'move',0,'pass',130,1.79816997918052268027e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',132,'move',0,'place radix-exchange-sort',131,1.79816997920054244997e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',133,'move',1,'pass',132,1.79816997920597457889e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',134,'move',1,'capture stable radix-exchange-sort',133,1.79816997921654272074e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',135,'move',0,'dispute radix-exchange-sort',134,1.79816997923523640631e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',136,'move',0,'pass',135,1.79816997925146889684e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',137,'move',0,'capture compares-digits radix-exchange-sort',136,1.79816997926123833652e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',138,'move',1,'pass',137,1.79816997926632523531e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',139,'move',1,'place best-omega-nlogn',138,1.79816997927233123777e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',140,'move',0,'pass',139,1.79816997928578734401e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',141,'move',0,'place worst-o-n',140,1.79816997930050539965e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',142,'move',1,'pass',141,1.79816997930919218067e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',143,'move',1,'place comparison-based',142,1.79816997932059073443e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',144,'move',0,'pass',143,1.79816997934586358075e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',145,'move',0,'draw blue',144,1.79816997937390351302e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',146,'move',0,'draw blue',145,1.79816997940242218967e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',147,'move',0,'draw blue',146,1.79816997943390798563e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',148,'move',0,'draw blue',147,1.79816997944828510288e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',149,'move',1,'draw red',148,1.7981699794634752273e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',150,'move',1,'draw red',149,1.79816997947333931926e+09,NULL);
INSERT INTO "entries" VALUES('f0c00111b98e1cce',151,'move',1,'draw blue',150,1.7981699794893479347e+09,NULL);
INSERT INTO "entries" VALUES('7029aac8076bf9df',1,'move',1,'6611',0,1.79816997954126119615e+09,NULL);
INSERT INTO "entries" VALUES('7029aac8076bf9df',2,'move',0,'5436',1,1.79816997956992769241e+09,NULL);
INSERT INTO "entries" VALUES('7029aac8076bf9df',3,'move',1,'5122',2,1.79816997959377408025e+09,NULL);
INSERT INTO "entries" VALUES('7029aac8076bf9df',4,'move',0,'2363',3,1.79816997963692569734e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',1,'join',1,'',0,1.79816997967948150635e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',2,'join',2,'',1,1.79816997973566889759e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',3,'leave',1,'',2,1.79816997988032078745e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',4,'unseat',2,'3fd0acd87ee534b1',3,1.79816997989492821695e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',5,'join',1,'',4,1.79816997992097306249e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',6,'join',2,'',5,1.79816997994211363789e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',7,'bot',3,'easy',6,1.79816997996871161466e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',8,'start',-1,'7',7,1.79816997999372553832e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',9,'move',0,'1234',8,1.79816998002839851383e+09,'0c387f25b62a39f64cb6a222b9035c76');
INSERT INTO "entries" VALUES('e096a55672a5b32f',10,'move',3,'4631',9,1.79816998003939580914e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',11,'move',3,'4516',10,1.7981699800603570938e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',12,'move',3,'6132',11,1798169980.07192,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',13,'move',3,'6351',12,1.79816998008909654615e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',14,'move',3,'2625',13,1.79816998009340691571e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',15,'move',3,'1432',14,1.79816998009659314151e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',16,'move',3,'1342',15,1.79816998010772776598e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',17,'move',3,'3412',16,1.79816998012056541446e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',18,'move',3,'1234',17,1.79816998013047885896e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',19,'remove',1,'ca98becb7617aa81',18,1.79816998014883422853e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',20,'resign',2,'',19,1.79816998019040870664e+09,NULL);
INSERT INTO "entries" VALUES('e096a55672a5b32f',21,'rematch',-1,'556a806f30dfbeeb',20,1.79816998026580429073e+09,NULL);
INSERT INTO "entries" VALUES('556a806f30dfbeeb',1,'join',0,'',0,1.79816998026580429073e+09,NULL);
INSERT INTO "entries" VALUES('e7c25b4c720be170',1,'join',1,'',0,1.79816998033694911002e+09,NULL);
INSERT INTO "entries" VALUES('e7c25b4c720be170',2,'time',0,'',1,1.79816998133804488184e+09,NULL);
INSERT INTO "entries" VALUES('f12355019ab11102',1,'join',0,'',0,1.79816998160093379022e+09,NULL);
INSERT INTO "entries" VALUES('f12355019ab11102',2,'call',0,'',1,1.79816998161863756183e+09,NULL);
INSERT INTO "entries" VALUES('f12355019ab11102',3,'gone',0,'',2,1.79816998181944036477e+09,NULL);
CREATE TABLE gradings (
	table_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	results JSON NOT NULL, 
	PRIMARY KEY (table_id, player_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "gradings" VALUES('f12355019ab11102','3afdb02e1d29bdbf','[]');
INSERT INTO "gradings" VALUES('e7c25b4c720be170','3afdb02e1d29bdbf','[]');
INSERT INTO "gradings" VALUES('e096a55672a5b32f','3afdb02e1d29bdbf','[]');
INSERT INTO "gradings" VALUES('f0c00111b98e1cce','3afdb02e1d29bdbf','[{"table": "f0c00111b98e1cce", "number": 1, "game": "casino", "at": 1798169979.489348, "won": false, "points": 18, "moves": null, "accuracy": 50.0, "faults": {"best": 5, "space": 4, "worst": 3, "stable": 1}, "helped": false}]');
INSERT INTO "gradings" VALUES('22bc137d928ac456','3afdb02e1d29bdbf','[{"table": "22bc137d928ac456", "number": 1, "game": "mastermind", "at": 1798169964.1918342, "won": true, "points": 0, "moves": 5, "accuracy": 83.58565829314466, "faults": {"weak-move": 1, "ignored-answer": 1}, "helped": false}]');
CREATE TABLE lesson_steps (
	player_id VARCHAR NOT NULL, 
	lesson VARCHAR NOT NULL, 
	step INTEGER NOT NULL, 
	PRIMARY KEY (player_id, lesson, step), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "lesson_steps" VALUES('3afdb02e1d29bdbf','reading-keys',1);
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
INSERT INTO "messages" VALUES('1b67a71b6ff2cd0b',1,'ca98becb7617aa81','Good luck!',1.79816997486121392252e+09);
INSERT INTO "messages" VALUES('e096a55672a5b32f',1,'3fd0acd87ee534b1','Rude',1.79816997976107192033e+09);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created DOUBLE NOT NULL, 
	address_hash VARCHAR, 
	banned DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('3afdb02e1d29bdbf','Zoë',1.79816996376779317853e+09,'b44c23158245905926704a11886575f80447769469358abed81f2911bb23a84a',NULL);
INSERT INTO "players" VALUES('ca98becb7617aa81','Player',1.79816996385354328151e+09,'b44c23158245905926704a11886575f80447769469358abed81f2911bb23a84a',NULL);
INSERT INTO "players" VALUES('3fd0acd87ee534b1','Troll',1.79816996388543796532e+09,'b44c23158245905926704a11886575f80447769469358abed81f2911bb23a84a',1.79816999703361678122e+09);
INSERT INTO "players" VALUES('9f87b60b2c440a67','Former player',1.7981699802384440899e+09,NULL,NULL);
CREATE TABLE puzzle_attempts (
	player_id VARCHAR NOT NULL, 
	puzzle_id VARCHAR NOT NULL, 
	tries JSON NOT NULL, 
	outcome VARCHAR NOT NULL, 
	PRIMARY KEY (player_id, puzzle_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(puzzle_id) REFERENCES puzzles (id)
);
INSERT INTO "puzzle_attempts" VALUES('3afdb02e1d29bdbf','fe86c4119d0d','[]','missed');
CREATE TABLE puzzles (
	id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	grade VARCHAR NOT NULL, 
	position JSON NOT NULL, 
	answer VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "puzzles" VALUES('fe86c4119d0d','sweep','hard','{"hand": ["worst-theta-nlogn", "best-theta-nlogn", "best-omega-nlogn", "worst-o-nlogn"], "table": ["merge-sort", "heap-sort", "intro-sort", "lsd-radix-sort"]}','worst-o-nlogn');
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
INSERT INTO "reports" VALUES('e096a55672a5b32f','message 1','3afdb02e1d29bdbf','3fd0acd87ee534b1','Troll',1.79816997980825901033e+09,'Rude');
INSERT INTO "reports" VALUES('e096a55672a5b32f','3fd0acd87ee534b1','ca98becb7617aa81','3fd0acd87ee534b1','Troll',1.79816997984437799452e+09,NULL);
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
INSERT INTO "seats" VALUES('22bc137d928ac456',0,NULL,'hard',0);
INSERT INTO "seats" VALUES('22bc137d928ac456',1,'3afdb02e1d29bdbf',NULL,0);
INSERT INTO "seats" VALUES('43e72484a5030b67',0,NULL,'easy',0);
INSERT INTO "seats" VALUES('43e72484a5030b67',1,'3afdb02e1d29bdbf',NULL,0);
INSERT INTO "seats" VALUES('43e72484a5030b67',2,NULL,'medium',0);
INSERT INTO "seats" VALUES('1b67a71b6ff2cd0b',0,'3afdb02e1d29bdbf',NULL,0);
INSERT INTO "seats" VALUES('1b67a71b6ff2cd0b',1,'ca98becb7617aa81',NULL,0);
INSERT INTO "seats" VALUES('e947aff542135015',0,NULL,'easy',0);
INSERT INTO "seats" VALUES('e947aff542135015',1,'3afdb02e1d29bdbf',NULL,0);
INSERT INTO "seats" VALUES('84db48bf31873bf4',0,'3afdb02e1d29bdbf',NULL,0);
INSERT INTO "seats" VALUES('84db48bf31873bf4',1,NULL,'medium',0);
INSERT INTO "seats" VALUES('f0c00111b98e1cce',0,'3afdb02e1d29bdbf',NULL,0);
INSERT INTO "seats" VALUES('f0c00111b98e1cce',1,NULL,'easy',0);
INSERT INTO "seats" VALUES('7029aac8076bf9df',0,NULL,'hard',0);
INSERT INTO "seats" VALUES('7029aac8076bf9df',1,'3afdb02e1d29bdbf',NULL,0);
INSERT INTO "seats" VALUES('e096a55672a5b32f',0,'3afdb02e1d29bdbf',NULL,0);
INSERT INTO "seats" VALUES('e096a55672a5b32f',1,'ca98becb7617aa81',NULL,0);
INSERT INTO "seats" VALUES('e096a55672a5b32f',2,'9f87b60b2c440a67',NULL,0);
INSERT INTO "seats" VALUES('e096a55672a5b32f',3,NULL,'easy',0);
INSERT INTO "seats" VALUES('556a806f30dfbeeb',0,'3afdb02e1d29bdbf',NULL,0);
INSERT INTO "seats" VALUES('556a806f30dfbeeb',1,NULL,NULL,0);
INSERT INTO "seats" VALUES('556a806f30dfbeeb',2,'9f87b60b2c440a67',NULL,1);
INSERT INTO "seats" VALUES('556a806f30dfbeeb',3,NULL,'easy',0);
INSERT INTO "seats" VALUES('556a806f30dfbeeb',4,NULL,NULL,0);
INSERT INTO "seats" VALUES('556a806f30dfbeeb',5,NULL,NULL,0);
INSERT INTO "seats" VALUES('556a806f30dfbeeb',6,NULL,NULL,0);
INSERT INTO "seats" VALUES('e7c25b4c720be170',0,'3afdb02e1d29bdbf',NULL,0);
INSERT INTO "seats" VALUES('e7c25b4c720be170',1,'ca98becb7617aa81',NULL,0);
INSERT INTO "seats" VALUES('f12355019ab11102',0,'ca98becb7617aa81',NULL,0);
INSERT INTO "seats" VALUES('f12355019ab11102',1,'3afdb02e1d29bdbf',NULL,0);
INSERT INTO "seats" VALUES('14d4ef96fcdde2d7',0,'3afdb02e1d29bdbf',NULL,0);
INSERT INTO "seats" VALUES('14d4ef96fcdde2d7',1,NULL,NULL,0);
CREATE TABLE site (
	id VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('9faba43c','350bbba12e5c62f249642e6f3ec1b82c');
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
INSERT INTO "tables" VALUES('22bc137d928ac456','3afdb02e1d29bdbf','mastermind','{"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',2,'free',0,10,'over',1.79816996396587824823e+09,1.79816996419183421137e+09,NULL,NULL);
INSERT INTO "tables" VALUES('43e72484a5030b67','3afdb02e1d29bdbf','mastermind','{"pegs": 4, "colours": 10, "rows": 10, "no_repeats": false, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,8,'playing',1.79816996421826839447e+09,1.79816996449803638462e+09,NULL,NULL);
INSERT INTO "tables" VALUES('1b67a71b6ff2cd0b','3afdb02e1d29bdbf','bulls-and-cows','{"digits": 4, "rows": 10, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": true, "listed": false}',1,'presets',1,7,'playing',1.79816996452179718012e+09,1.79816997498924350737e+09,NULL,NULL);
INSERT INTO "tables" VALUES('e947aff542135015','3afdb02e1d29bdbf','sorting','{"columns": 5, "block": 0, "hider_answers": false, "devious": false}','{"practice": true, "clock": 0, "hints": false, "listed": false}',1,'free',0,5,'playing',1.79816997507312273983e+09,1.79816997534307193755e+09,NULL,NULL);
INSERT INTO "tables" VALUES('84db48bf31873bf4','3afdb02e1d29bdbf','perry','{"orientations": 4, "guesses": 6, "hider_answers": true, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,6,'playing',1.79816997537334704402e+09,1.79816997562432050704e+09,NULL,NULL);
INSERT INTO "tables" VALUES('f0c00111b98e1cce','3afdb02e1d29bdbf','casino','{"players": 2, "deck": "standard", "window": 0, "guided": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,151,'over',1.7981699756581449508e+09,1.7981699794893479347e+09,NULL,NULL);
INSERT INTO "tables" VALUES('7029aac8076bf9df','3afdb02e1d29bdbf','mastermind','{"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "hider_answers": false, "devious": true}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,4,'playing',1.79816997951279830937e+09,1.79816997963692569734e+09,NULL,NULL);
INSERT INTO "tables" VALUES('e096a55672a5b32f','3afdb02e1d29bdbf','mastermind','{"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',1,24,'over',1.79816997965326547627e+09,1.79816998026580429073e+09,NULL,NULL);
INSERT INTO "tables" VALUES('556a806f30dfbeeb','3afdb02e1d29bdbf','mastermind','{"pegs": 4, "colours": 6, "rows": 10, "no_repeats": false, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,1,'waiting',1.79816998026580429073e+09,1.79816998026580429073e+09,NULL,NULL);
INSERT INTO "tables" VALUES('e7c25b4c720be170','3afdb02e1d29bdbf','sorting','{"columns": 5, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 1, "hints": false, "listed": false}',1,'free',0,2,'over',1.79816998031349778172e+09,1.79816998133804488184e+09,NULL,NULL);
INSERT INTO "tables" VALUES('f12355019ab11102','3afdb02e1d29bdbf','perry','{"orientations": 4, "guesses": 6, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": false}',1,'free',0,3,'over',1.79816998156176495547e+09,1.79816998181944036477e+09,NULL,NULL);
INSERT INTO "tables" VALUES('14d4ef96fcdde2d7','3afdb02e1d29bdbf','sorting','{"columns": 5, "block": 0, "hider_answers": false, "devious": false}','{"practice": false, "clock": 0, "hints": false, "listed": true}',1,'free',0,0,'waiting',1.79816998194239425655e+09,1.79816998194239425655e+09,'FNVJP2',1.79816998194239425655e+09);
CREATE TABLE tokens (
	hash VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	expires DOUBLE, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('7052df310729db4acb8a35119712f827c511ddcaea9ad51e7db6e1c7c016de41','3afdb02e1d29bdbf',NULL);
INSERT INTO "tokens" VALUES('33912c50f6a3b3d2ee629e22c4cd31936076d251637fa09b7bd61c06e4668078','ca98becb7617aa81',NULL);
INSERT INTO "tokens" VALUES('2e7bb24ae9c9570a2bfc3fe6e61e79e9ff362610398d0e8c8db5e3502dbca2a2','3fd0acd87ee534b1',NULL);
INSERT INTO "tokens" VALUES('afa0c4e697a7429bb4ea6f4eb4e03f71138380cb83f0d65d70553d877c78c1f3','3afdb02e1d29bdbf',1798170582.07597);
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
