-- A database of format 1, as users have it. Never edit it: it must keep opening.
BEGIN TRANSACTION;
CREATE TABLE accounts (
	id INTEGER NOT NULL, 
	owner BOOLEAN NOT NULL, 
	CONSTRAINT pk_accounts PRIMARY KEY (id)
);
INSERT INTO "accounts" VALUES(1,1);
CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE devices (
	id INTEGER NOT NULL, 
	account_id INTEGER NOT NULL, 
	token_hash VARCHAR(64) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_devices PRIMARY KEY (id), 
	CONSTRAINT fk_devices_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT uq_devices_token_hash UNIQUE (token_hash)
);
CREATE TABLE events (
	game_id VARCHAR(32) NOT NULL, 
	sequence INTEGER NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	seat INTEGER, 
	detail TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (game_id, sequence), 
	CONSTRAINT fk_events_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('4fd5aafdde9952dc',1,'roll',0,'{"dice": [1, 1, 1, 1, 1], "held": []}',1.79817673250410223011e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',2,'score',0,'{"category": "ones"}',1.79817673252819848058e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',3,'roll',0,'{"dice": [2, 2, 2, 2, 2], "held": []}',1.79817673253133368492e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',4,'score',0,'{"category": "twos"}',1.79817673253362536427e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',5,'roll',0,'{"dice": [3, 3, 3, 3, 3], "held": []}',1.7981767325362324715e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',6,'score',0,'{"category": "threes"}',1.79817673253832721711e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',7,'roll',0,'{"dice": [4, 4, 4, 4, 4], "held": []}',1.798176732540927887e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',8,'score',0,'{"category": "fours"}',1.79817673254302310944e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',9,'roll',0,'{"dice": [5, 5, 5, 5, 5], "held": []}',1.79817673254547643656e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',10,'score',0,'{"category": "fives"}',1.79817673254735612871e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',11,'roll',0,'{"dice": [6, 6, 6, 6, 6], "held": []}',1.79817673254974842072e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',12,'score',0,'{"category": "sixes"}',1.79817673255173826217e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',13,'roll',0,'{"dice": [6, 6, 6, 6, 6], "held": []}',1.79817673255445742604e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',14,'score',0,'{"category": "three-of-a-kind"}',1.79817673255648279194e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',15,'roll',0,'{"dice": [6, 6, 6, 6, 6], "held": []}',1.79817673255891704556e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',16,'score',0,'{"category": "four-of-a-kind"}',1.79817673256083869937e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',17,'roll',0,'{"dice": [2, 2, 3, 3, 3], "held": []}',1.79817673256321644784e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',18,'score',0,'{"category": "full-house"}',1.79817673256509828567e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',19,'roll',0,'{"dice": [1, 2, 3, 4, 6], "held": []}',1.79817673256730890278e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',20,'score',0,'{"category": "small-straight"}',1.79817673256922435764e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',21,'roll',0,'{"dice": [2, 3, 4, 5, 6], "held": []}',1.79817673257135868074e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',22,'score',0,'{"category": "large-straight"}',1.7981767325732676983e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',23,'roll',0,'{"dice": [1, 1, 1, 1, 1], "held": []}',1.79817673257544207573e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',24,'score',0,'{"category": "yacht"}',1.7981767325771975517e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',25,'roll',0,'{"dice": [6, 6, 6, 6, 6], "held": []}',1.79817673258194088937e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',26,'score',0,'{"category": "chance"}',1.79817673258384275441e+09);
INSERT INTO "events" VALUES('4fd5aafdde9952dc',27,'seal',NULL,'{}',1.79817673258942651746e+09);
INSERT INTO "events" VALUES('c1b53a11850987b8',1,'roll',0,'{"dice": [6, 6, 1], "held": []}',1.79817673260439372063e+09);
INSERT INTO "events" VALUES('c1b53a11850987b8',2,'score',0,'{"category": "crag"}',1.79817673260661888123e+09);
INSERT INTO "events" VALUES('c1b53a11850987b8',3,'undo',0,'{}',1.79817673260831880572e+09);
INSERT INTO "events" VALUES('c1b53a11850987b8',4,'score',0,'{"category": "thirteen"}',1.79817673261006331442e+09);
INSERT INTO "events" VALUES('c1b53a11850987b8',5,'leave',1,'{}',1.79817673261153554917e+09);
INSERT INTO "events" VALUES('c1b53a11850987b8',6,'roll',2,'{"dice": [5, 5, 2], "held": []}',1.79817673261397051806e+09);
INSERT INTO "events" VALUES('c1b53a11850987b8',7,'roll',2,'{"dice": [5, 5, 3], "held": [0, 1]}',1.7981767326158876419e+09);
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	account_id INTEGER NOT NULL, 
	ruleset_id VARCHAR(64) NOT NULL, 
	origin VARCHAR(16) NOT NULL, 
	seed VARCHAR(64), 
	dice_format INTEGER, 
	dice_known BOOLEAN NOT NULL, 
	starter INTEGER NOT NULL, 
	series_id VARCHAR(32) NOT NULL, 
	rematch_of VARCHAR(32), 
	created_at DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	finished BOOLEAN NOT NULL, 
	played_at DOUBLE NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT fk_games_ruleset_id FOREIGN KEY(ruleset_id) REFERENCES rulesets (id), 
	CONSTRAINT uq_games_rematch_of UNIQUE (rematch_of), 
	CONSTRAINT fk_games_rematch_of FOREIGN KEY(rematch_of) REFERENCES games (id) ON DELETE SET NULL
);
INSERT INTO "games" VALUES('4fd5aafdde9952dc',1,'418f4e769a43f9393435336c9b8788ec914d3f16bb03edae7e71c91d91faa295','rolled','4d21f60292de80ba59002e8ba3f7ca9dd75890366971dbb0b76c04112a705984',1,0,0,'4fd5aafdde9952dc',NULL,1.7981767324594841003e+09,27,1,1.79817673258942651746e+09);
INSERT INTO "games" VALUES('c1b53a11850987b8',1,'c79dbc2a0a4480883965114921e6277c4dbf4e94922491a56bf883502b4625b6','rolled','78ce63acae91012e90d7db54abdf0ef7d1d7301fa0a87cab21774331d208ff77',1,0,0,'c1b53a11850987b8',NULL,1.79817673259448909759e+09,7,0,1.7981767326158876419e+09);
CREATE TABLE links (
	token_hash VARCHAR(64) NOT NULL, 
	account_id INTEGER, 
	game_id VARCHAR(32), 
	expires_at DOUBLE, 
	CONSTRAINT pk_links PRIMARY KEY (token_hash), 
	CONSTRAINT fk_links_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT fk_links_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE players (
	id INTEGER NOT NULL, 
	account_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT uq_players_account_id UNIQUE (account_id, name_key), 
	CONSTRAINT fk_players_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "players" VALUES(1,1,'You','you');
INSERT INTO "players" VALUES(2,1,'Zoë','zoë');
INSERT INTO "players" VALUES(3,1,'李','李');
INSERT INTO "players" VALUES(4,1,'O''Neil','o''neil');
CREATE TABLE preferences (
	account_id INTEGER NOT NULL, 
	"key" VARCHAR(80) NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_preferences PRIMARY KEY (account_id, "key"), 
	CONSTRAINT fk_preferences_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "preferences" VALUES(1,'seating:yacht-dice','[{"name": "You"}]');
INSERT INTO "preferences" VALUES(1,'seating:crag','[{"name": "Zo\u00eb"}, {"name": "\u674e"}, {"name": "O''Neil"}]');
CREATE TABLE results (
	game_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id INTEGER, 
	fingerprint VARCHAR(64) NOT NULL, 
	origin VARCHAR(16) NOT NULL, 
	for_best BOOLEAN NOT NULL, 
	total INTEGER NOT NULL, 
	win DOUBLE NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_results_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_results_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "results" VALUES('4fd5aafdde9952dc',0,1,'e0d9b32f898c54a55469ca39b1992f1a7dba94f409bd2fb1ce0ad4ea39ed16bb','rolled',1,375,1.0,1.79817673258384275441e+09);
CREATE TABLE rulesets (
	id VARCHAR(64) NOT NULL, 
	"key" TEXT NOT NULL, 
	document TEXT NOT NULL, 
	CONSTRAINT pk_rulesets PRIMARY KEY (id)
);
INSERT INTO "rulesets" VALUES('418f4e769a43f9393435336c9b8788ec914d3f16bb03edae7e71c91d91faa295','yacht-dice','{"bonus": {"at": 63, "pays": 35}, "categories": [{"example": "11146", "face": 1, "key": "ones", "name": "Ones"}, {"example": "22215", "face": 2, "key": "twos", "name": "Twos"}, {"example": "33326", "face": 3, "key": "threes", "name": "Threes"}, {"example": "44413", "face": 4, "key": "fours", "name": "Fours"}, {"example": "55524", "face": 5, "key": "fives", "name": "Fives"}, {"example": "66635", "face": 6, "key": "sixes", "name": "Sixes"}, {"example": "55526", "key": "three-of-a-kind", "name": "Three of a kind", "needs": {"alike": [3]}, "pays": "sum"}, {"example": "44446", "key": "four-of-a-kind", "name": "Four of a kind", "needs": {"alike": [4]}, "pays": "sum"}, {"example": "33355", "key": "full-house", "name": "Full house", "needs": {"alike": [3, 2]}, "pays": 25}, {"example": "12346", "key": "small-straight", "name": "Small straight", "needs": {"run": 4}, "pays": 30}, {"example": "23456", "key": "large-straight", "name": "Large straight", "needs": {"run": 5}, "pays": 40}, {"example": "66666", "key": "yacht", "name": "Yacht", "needs": {"alike": [5]}, "pays": 50}, {"example": "24566", "key": "chance", "name": "Chance", "pays": "sum"}], "dice": 5, "format": 1, "key": "yacht-dice", "max_players": 1, "name": "Yacht Dice", "rolls": 3}');
INSERT INTO "rulesets" VALUES('c79dbc2a0a4480883965114921e6277c4dbf4e94922491a56bf883502b4625b6','crag','{"categories": [{"example": "553", "key": "crag", "name": "Crag", "needs": {"alike": [2], "total": 13}, "pays": 50}, {"example": "256", "key": "thirteen", "name": "Thirteen", "needs": {"total": 13}, "pays": 26}, {"example": "444", "key": "three-of-a-kind", "name": "Three of a kind", "needs": {"alike": [3]}, "pays": 25}, {"example": "456", "key": "high-straight", "name": "High straight", "needs": {"faces": "456"}, "pays": 20}, {"example": "123", "key": "low-straight", "name": "Low straight", "needs": {"faces": "123"}, "pays": 20}, {"example": "246", "key": "even-straight", "name": "Even straight", "needs": {"faces": "246"}, "pays": 20}, {"example": "135", "key": "odd-straight", "name": "Odd straight", "needs": {"faces": "135"}, "pays": 20}, {"example": "114", "face": 1, "key": "ones", "name": "Ones"}, {"example": "225", "face": 2, "key": "twos", "name": "Twos"}, {"example": "331", "face": 3, "key": "threes", "name": "Threes"}, {"example": "441", "face": 4, "key": "fours", "name": "Fours"}, {"example": "552", "face": 5, "key": "fives", "name": "Fives"}, {"example": "663", "face": 6, "key": "sixes", "name": "Sixes"}], "dice": 3, "format": 1, "key": "crag", "max_players": 50, "name": "Crag", "rolls": 2}');
CREATE TABLE seats (
	game_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id INTEGER, 
	device_id INTEGER, 
	bot VARCHAR(16), 
	bot_name TEXT, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_seats_device_id FOREIGN KEY(device_id) REFERENCES devices (id) ON DELETE SET NULL
);
INSERT INTO "seats" VALUES('4fd5aafdde9952dc',0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('c1b53a11850987b8',0,2,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('c1b53a11850987b8',1,3,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('c1b53a11850987b8',2,4,NULL,NULL,NULL);
CREATE INDEX ix_games_created_at ON games (created_at);
CREATE INDEX ix_games_finished ON games (finished, played_at);
CREATE INDEX ix_games_series_id ON games (series_id);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_links_game_id ON links (game_id);
CREATE INDEX ix_results_player_id ON results (player_id, fingerprint, origin, for_best, total);
COMMIT;
