-- A database of format 2, as users have it. Never edit it: it must keep opening.
BEGIN TRANSACTION;
CREATE TABLE accounts (
	id INTEGER NOT NULL, 
	owner BOOLEAN NOT NULL, 
	CONSTRAINT pk_accounts PRIMARY KEY (id)
);
INSERT INTO "accounts" VALUES(1,1);
INSERT INTO "accounts" VALUES(2,0);
CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE company (
	game_id VARCHAR(32) NOT NULL, 
	device_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_company PRIMARY KEY (game_id, device_id), 
	CONSTRAINT fk_company_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_company_device_id FOREIGN KEY(device_id) REFERENCES devices (id) ON DELETE CASCADE
);
INSERT INTO "company" VALUES('71fb046517e3b566',1,'Ann');
INSERT INTO "company" VALUES('71fb046517e3b566',2,'Bo');
CREATE TABLE devices (
	id INTEGER NOT NULL, 
	account_id INTEGER NOT NULL, 
	token_hash VARCHAR(64) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_devices PRIMARY KEY (id), 
	CONSTRAINT fk_devices_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT uq_devices_token_hash UNIQUE (token_hash)
);
INSERT INTO "devices" VALUES(1,1,'ed2b69c09298dfda4db983b40c68bbf729cf3cd72182c835fd7fbf9712907248',1.79819172504598855967e+09);
INSERT INTO "devices" VALUES(2,2,'57f5d2030be54fe5597b12c80623e2dc4eddcb56881f163a9b231fe0c4049879',1.79819172506554484369e+09);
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
INSERT INTO "events" VALUES('71fb046517e3b566',1,'reseat',NULL,'{}',1.79819172525900697703e+09);
INSERT INTO "events" VALUES('71fb046517e3b566',2,'reseat',NULL,'{}',1.7981917252712225914e+09);
INSERT INTO "events" VALUES('71fb046517e3b566',3,'roll',0,'{"dice": [6, 6, 1], "held": []}',1.79819172530353331568e+09);
INSERT INTO "events" VALUES('71fb046517e3b566',4,'score',0,'{"category": "crag"}',1.79819172530886673931e+09);
INSERT INTO "events" VALUES('871ecb4afc59056b',1,'final',0,'{"dice": [2, 5, 5]}',1.79819172534298348433e+09);
INSERT INTO "events" VALUES('871ecb4afc59056b',2,'score',0,'{"category": "fives"}',1.79819172535858798032e+09);
INSERT INTO "events" VALUES('871ecb4afc59056b',3,'correct',0,'{"round": 1, "rolls": [[5, 5, 5]], "category": "fives"}',1.79819172536515474317e+09);
INSERT INTO "events" VALUES('d43f2a9d47b861e9',1,'aim',0,'{"target": 300, "own": true}',1.79819172548004913327e+09);
INSERT INTO "events" VALUES('d43f2a9d47b861e9',2,'roll',0,'{"dice": [1, 1, 1, 1, 1], "held": []}',1.79819172548707056046e+09);
INSERT INTO "events" VALUES('d43f2a9d47b861e9',3,'score',0,'{"category": "yacht"}',1.79819172549551534656e+09);
INSERT INTO "events" VALUES('d43f2a9d47b861e9',4,'roll',0,'{"dice": [4, 4, 4, 4, 4], "held": []}',1.79819172550516676901e+09);
INSERT INTO "events" VALUES('d43f2a9d47b861e9',5,'score',0,'{"category": "fours"}',1.79819172551620459557e+09);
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
	sharing VARCHAR(16), 
	hints BOOLEAN DEFAULT '1' NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT fk_games_ruleset_id FOREIGN KEY(ruleset_id) REFERENCES rulesets (id), 
	CONSTRAINT uq_games_rematch_of UNIQUE (rematch_of), 
	CONSTRAINT fk_games_rematch_of FOREIGN KEY(rematch_of) REFERENCES games (id) ON DELETE SET NULL
);
INSERT INTO "games" VALUES('71fb046517e3b566',1,'c79dbc2a0a4480883965114921e6277c4dbf4e94922491a56bf883502b4625b6','rolled','ffe3556290cd0ec67f3fd1f7d801615fed613f77616efb81349eda6b3670eebf',1,NULL,NULL,0,'71fb046517e3b566',NULL,1.79819172507519340516e+09,4,0,1.79819172530886673931e+09,'playing',0);
INSERT INTO "games" VALUES('871ecb4afc59056b',1,'c79dbc2a0a4480883965114921e6277c4dbf4e94922491a56bf883502b4625b6','real','23cb33a15b0456f52ffe1d4f4fc523f6d4975f2f2114f7c73be7f7e6d952c042',NULL,NULL,NULL,0,'871ecb4afc59056b',NULL,1.79819172531659984587e+09,3,0,1.79819172536515474317e+09,NULL,1);
INSERT INTO "games" VALUES('d43f2a9d47b861e9',1,'fecfe8b57a5c815cec23565e481205aa0af7bddb5e611d41baf08f124f5a82bf','rolled','2be76c70ddcae85c3f121b415bed50965d334501167bcf1a6da4151a411c9776',1,NULL,NULL,0,'d43f2a9d47b861e9',NULL,1.79819172540953850741e+09,5,0,1.79819172551620459557e+09,NULL,1);
CREATE TABLE links (
	token_hash VARCHAR(64) NOT NULL, 
	account_id INTEGER, 
	game_id VARCHAR(32), 
	expires_at DOUBLE, 
	CONSTRAINT pk_links PRIMARY KEY (token_hash), 
	CONSTRAINT fk_links_account_id FOREIGN KEY(account_id) REFERENCES accounts (id), 
	CONSTRAINT fk_links_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('d0d8d1e88e2a2cd8a101696aaece26c1d08f7b4f18e25a98a34210691e51f2ec',NULL,'71fb046517e3b566',1.79879652512662291524e+09);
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
INSERT INTO "players" VALUES(2,1,'Ann','ann');
INSERT INTO "players" VALUES(3,2,'Bo','bo');
CREATE TABLE preferences (
	account_id INTEGER NOT NULL, 
	"key" VARCHAR(80) NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_preferences PRIMARY KEY (account_id, "key"), 
	CONSTRAINT fk_preferences_account_id FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "preferences" VALUES(1,'seating:crag','[{"name": "You", "bot": null}]');
INSERT INTO "preferences" VALUES(1,'seating:american','[{"name": "You", "bot": null}]');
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
CREATE TABLE rulesets (
	id VARCHAR(64) NOT NULL, 
	"key" TEXT NOT NULL, 
	document TEXT NOT NULL, 
	CONSTRAINT pk_rulesets PRIMARY KEY (id)
);
INSERT INTO "rulesets" VALUES('c79dbc2a0a4480883965114921e6277c4dbf4e94922491a56bf883502b4625b6','crag','{"categories": [{"example": "553", "key": "crag", "name": "Crag", "needs": {"alike": [2], "total": 13}, "pays": 50}, {"example": "256", "key": "thirteen", "name": "Thirteen", "needs": {"total": 13}, "pays": 26}, {"example": "444", "key": "three-of-a-kind", "name": "Three of a kind", "needs": {"alike": [3]}, "pays": 25}, {"example": "456", "key": "high-straight", "name": "High straight", "needs": {"faces": "456"}, "pays": 20}, {"example": "123", "key": "low-straight", "name": "Low straight", "needs": {"faces": "123"}, "pays": 20}, {"example": "246", "key": "even-straight", "name": "Even straight", "needs": {"faces": "246"}, "pays": 20}, {"example": "135", "key": "odd-straight", "name": "Odd straight", "needs": {"faces": "135"}, "pays": 20}, {"example": "114", "face": 1, "key": "ones", "name": "Ones"}, {"example": "225", "face": 2, "key": "twos", "name": "Twos"}, {"example": "331", "face": 3, "key": "threes", "name": "Threes"}, {"example": "441", "face": 4, "key": "fours", "name": "Fours"}, {"example": "552", "face": 5, "key": "fives", "name": "Fives"}, {"example": "663", "face": 6, "key": "sixes", "name": "Sixes"}], "dice": 3, "format": 1, "key": "crag", "max_players": 50, "name": "Crag", "rolls": 2}');
INSERT INTO "rulesets" VALUES('fecfe8b57a5c815cec23565e481205aa0af7bddb5e611d41baf08f124f5a82bf','american','{"bonus": {"at": 63, "pays": 35}, "categories": [{"example": "11146", "face": 1, "key": "ones", "name": "Ones"}, {"example": "22215", "face": 2, "key": "twos", "name": "Twos"}, {"example": "33326", "face": 3, "key": "threes", "name": "Threes"}, {"example": "44413", "face": 4, "key": "fours", "name": "Fours"}, {"example": "55524", "face": 5, "key": "fives", "name": "Fives"}, {"example": "66635", "face": 6, "key": "sixes", "name": "Sixes"}, {"example": "55526", "key": "three-of-a-kind", "name": "Three of a kind", "needs": {"alike": [3]}, "pays": "sum"}, {"example": "44446", "key": "four-of-a-kind", "name": "Four of a kind", "needs": {"alike": [4]}, "pays": "sum"}, {"example": "33355", "key": "full-house", "name": "Full house", "needs": {"alike": [3, 2]}, "pays": 25}, {"example": "12346", "key": "small-straight", "name": "Small straight", "needs": {"run": 4}, "pays": 30}, {"example": "23456", "key": "large-straight", "name": "Large straight", "needs": {"run": 5}, "pays": 40}, {"example": "66666", "key": "yacht", "name": "Yacht", "needs": {"alike": [5]}, "pays": 50}, {"example": "24566", "key": "chance", "name": "Chance", "pays": "sum"}], "dice": 5, "format": 1, "house_rules": ["Free joker"], "key": "american", "max_players": 50, "name": "American Yacht", "repeat": {"bonus": 100, "category": "yacht", "joker": "free"}, "rolls": 3}');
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
INSERT INTO "seats" VALUES('71fb046517e3b566',0,2,1,NULL,NULL);
INSERT INTO "seats" VALUES('71fb046517e3b566',1,3,2,NULL,NULL);
INSERT INTO "seats" VALUES('871ecb4afc59056b',0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('d43f2a9d47b861e9',0,1,NULL,NULL,NULL);
CREATE INDEX ix_games_created_at ON games (created_at);
CREATE INDEX ix_games_series_id ON games (series_id);
CREATE INDEX ix_games_finished ON games (finished, played_at);
CREATE INDEX ix_games_content ON games (content);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_company_device_id ON company (device_id);
CREATE INDEX ix_links_game_id ON links (game_id);
CREATE INDEX ix_results_player_id ON results (player_id, fingerprint, origin, for_best, total);
COMMIT;
