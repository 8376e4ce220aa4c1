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
INSERT INTO "events" VALUES('69d7b6ea370927ee',1,'roll',0,'{"dice": [6, 6, 1], "held": []}',1.79818023445201611515e+09);
INSERT INTO "events" VALUES('69d7b6ea370927ee',2,'score',0,'{"category": "crag"}',1.79818023445479440681e+09);
INSERT INTO "events" VALUES('69d7b6ea370927ee',3,'undo',0,'{}',1.79818023445718908311e+09);
INSERT INTO "events" VALUES('69d7b6ea370927ee',4,'score',0,'{"category": "thirteen"}',1.79818023445981526372e+09);
INSERT INTO "events" VALUES('69d7b6ea370927ee',5,'leave',1,'{}',1.79818023446188020707e+09);
INSERT INTO "events" VALUES('69d7b6ea370927ee',6,'roll',2,'{"dice": [5, 5, 2], "held": []}',1.79818023446532464031e+09);
INSERT INTO "events" VALUES('69d7b6ea370927ee',7,'roll',2,'{"dice": [5, 5, 2], "held": [0, 1]}',1.79818023446805047983e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',1,'roll',0,'{"dice": [1, 1, 1, 1, 1], "held": []}',1.79818023433013153078e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',2,'score',0,'{"category": "ones"}',1.79818023435256838793e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',3,'roll',0,'{"dice": [2, 2, 2, 2, 2], "held": []}',1.79818023435515236853e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',4,'score',0,'{"category": "twos"}',1.79818023435735774035e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',5,'roll',0,'{"dice": [3, 3, 3, 3, 3], "held": []}',1.79818023436001563075e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',6,'score',0,'{"category": "threes"}',1.79818023436208438868e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',7,'roll',0,'{"dice": [4, 4, 4, 4, 4], "held": []}',1.7981802343647074699e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',8,'score',0,'{"category": "fours"}',1.79818023436662721638e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',9,'roll',0,'{"dice": [5, 5, 5, 5, 5], "held": []}',1.79818023436899638179e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',10,'score',0,'{"category": "fives"}',1.79818023437106251716e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',11,'roll',0,'{"dice": [6, 6, 6, 6, 6], "held": []}',1.79818023437405300141e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',12,'score',0,'{"category": "sixes"}',1.79818023437647581098e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',13,'roll',0,'{"dice": [6, 6, 6, 6, 6], "held": []}',1.79818023438050246238e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',14,'score',0,'{"category": "three-of-a-kind"}',1.7981802343830275535e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',15,'roll',0,'{"dice": [6, 6, 6, 6, 6], "held": []}',1.79818023438613581654e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',16,'score',0,'{"category": "four-of-a-kind"}',1.79818023438851022719e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',17,'roll',0,'{"dice": [2, 2, 3, 3, 3], "held": []}',1.79818023439131808279e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',18,'score',0,'{"category": "full-house"}',1.7981802343937294483e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',19,'roll',0,'{"dice": [1, 2, 3, 4, 6], "held": []}',1.79818023439667105676e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',20,'score',0,'{"category": "small-straight"}',1.7981802343992376327e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',21,'roll',0,'{"dice": [2, 3, 4, 5, 6], "held": []}',1.7981802344021756649e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',22,'score',0,'{"category": "large-straight"}',1.7981802344045884609e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',23,'roll',0,'{"dice": [1, 1, 1, 1, 1], "held": []}',1.79818023440755963325e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',24,'score',0,'{"category": "yacht"}',1.79818023440999126428e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',25,'roll',0,'{"dice": [6, 6, 6, 6, 6], "held": []}',1.79818023441302299496e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',26,'score',0,'{"category": "chance"}',1.79818023441530060765e+09);
INSERT INTO "events" VALUES('d9fe4f5410a6d912',27,'seal',NULL,'{}',1.79818023443115139001e+09);
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	account_id INTEGER NOT NULL, 
	ruleset_id VARCHAR(64) NOT NULL, 
	origin VARCHAR(16) NOT NULL, 
	seed VARCHAR(64), 
	dice_format INTEGER, 
	challenge VARCHAR(40), 
	content VARCHAR(32), 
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
INSERT INTO "games" VALUES('d9fe4f5410a6d912',1,'418f4e769a43f9393435336c9b8788ec914d3f16bb03edae7e71c91d91faa295','rolled','67a19dbaa48ce3bb1c25966b44366f828610daf446f84794e5e2bc16c42ab146',1,NULL,'80fb91a25935caf10095b2fe784a51f0',0,'d9fe4f5410a6d912',NULL,1798180234.28523,27,1,1.79818023443115139001e+09);
INSERT INTO "games" VALUES('69d7b6ea370927ee',1,'c79dbc2a0a4480883965114921e6277c4dbf4e94922491a56bf883502b4625b6','rolled','a6fe19d3984486f5c4ebe61dbb2e3711c3b81ba0bf2d8adf3de40f73f39ffe8e',1,NULL,NULL,0,'69d7b6ea370927ee',NULL,1798180234.43874,7,0,1.79818023446805047983e+09);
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
INSERT INTO "preferences" VALUES(1,'seating:yacht-dice','[{"name": "You", "bot": null}]');
INSERT INTO "preferences" VALUES(1,'seating:crag','[{"name": "Zo\u00eb", "bot": null}, {"name": "\u674e", "bot": null}, {"name": "O''Neil", "bot": null}]');
CREATE TABLE puzzles (
	game_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	position TEXT NOT NULL, 
	played TEXT NOT NULL, 
	cost DOUBLE NOT NULL, 
	streak INTEGER NOT NULL, 
	due_at DOUBLE, 
	CONSTRAINT pk_puzzles PRIMARY KEY (game_id, seat, number), 
	CONSTRAINT fk_puzzles_game_id FOREIGN KEY(game_id, seat) REFERENCES results (game_id, seat) ON DELETE CASCADE
);
CREATE TABLE results (
	game_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id INTEGER, 
	fingerprint VARCHAR(64) NOT NULL, 
	origin VARCHAR(16) NOT NULL, 
	for_best BOOLEAN NOT NULL, 
	total INTEGER NOT NULL, 
	place INTEGER, 
	seats INTEGER NOT NULL, 
	hinted BOOLEAN NOT NULL, 
	sheet TEXT NOT NULL, 
	faces TEXT, 
	lost DOUBLE, 
	losses TEXT, 
	win DOUBLE NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_results_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_results_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "results" VALUES('d9fe4f5410a6d912',0,1,'e0d9b32f898c54a55469ca39b1992f1a7dba94f409bd2fb1ce0ad4ea39ed16bb','rolled',1,375,1,1,0,'{"ones": 5, "twos": 10, "threes": 15, "fours": 20, "fives": 25, "sixes": 30, "three-of-a-kind": 30, "four-of-a-kind": 30, "full-house": 25, "small-straight": 30, "large-straight": 40, "yacht": 50, "chance": 30}','[11, 9, 10, 7, 6, 22]',NULL,NULL,1.0,1.79818023441530060765e+09);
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
INSERT INTO "seats" VALUES('d9fe4f5410a6d912',0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('69d7b6ea370927ee',0,2,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('69d7b6ea370927ee',1,3,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('69d7b6ea370927ee',2,4,NULL,NULL,NULL);
CREATE INDEX ix_games_content ON games (content);
CREATE INDEX ix_games_finished ON games (finished, played_at);
CREATE INDEX ix_games_created_at ON games (created_at);
CREATE INDEX ix_games_series_id ON games (series_id);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_links_game_id ON links (game_id);
CREATE INDEX ix_results_player_id ON results (player_id, fingerprint, origin, for_best, total);
COMMIT;
