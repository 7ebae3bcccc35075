BEGIN TRANSACTION;
CREATE TABLE belongings (
    user_id BIGINT NOT NULL,
    item TEXT NOT NULL,
    count INTEGER NOT NULL CHECK (count >= 0),
    PRIMARY KEY (user_id, item)
);
INSERT INTO "belongings" VALUES(617951130182878083,'cake',0);
INSERT INTO "belongings" VALUES(617951130182878083,'snack',0);
INSERT INTO "belongings" VALUES(617951130182878083,'garden',1);
INSERT INTO "belongings" VALUES(617951130182878083,'beret',1);
INSERT INTO "belongings" VALUES(617951130182878083,'party-hat',1);
CREATE TABLE daily_deals (
    day INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    seed BIGINT NOT NULL
);
INSERT INTO "daily_deals" VALUES(20819,'match','level 3',2041041187580113296);
CREATE TABLE daily_tries (
    user_id BIGINT PRIMARY KEY,
    day INTEGER NOT NULL,
    round_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    streak INTEGER NOT NULL,
    longest INTEGER NOT NULL,
    score BIGINT,
    ms BIGINT
);
INSERT INTO "daily_tries" VALUES(600687256731451627,20819,1588508290763981036,'match',1,1,0,16);
INSERT INTO "daily_tries" VALUES(617951130182878083,20819,1588508313006375292,'match',1,1,NULL,NULL);
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "facts" VALUES('commands','f983a4f5d0e1e3f5ae57a0b0cb0bf69578d94b90482c434c4440e66075614b87');
INSERT INTO "facts" VALUES('reminders_from','1798800659462');
CREATE TABLE game_channels (
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
);
INSERT INTO "game_channels" VALUES(587342134537062142,623132859328468492);
CREATE TABLE heartbeats (
    shard INTEGER PRIMARY KEY,
    at BIGINT NOT NULL
);
INSERT INTO "heartbeats" VALUES(0,1798800601418);
CREATE TABLE ledger (
    user_id BIGINT NOT NULL,
    key TEXT NOT NULL,
    amount BIGINT NOT NULL,
    reason TEXT NOT NULL,
    earned INTEGER NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, key)
);
INSERT INTO "ledger" VALUES(617951130182878083,'fund',200,'Savings',0,0);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1588508131879551054',-2,'Slice of cake',0,1798800251708);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1588508131992797269',-1,'Crunchy snack',0,1798800251734);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1588508132106043484',-15,'Garden',0,1798800251849);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1588508132613554275',-8,'Beret',0,1798800251918);
INSERT INTO "ledger" VALUES(634832516685342680,'round:1588508280571822269',1,'match/level 1',1,1798800287458);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1588508290411659483',1,'maze/classic',1,1798800289567);
INSERT INTO "ledger" VALUES(617951130182878083,'gift:1588508292395565338',-20,'A gift to a friend',0,1798800289964);
INSERT INTO "ledger" VALUES(634832516685342680,'gift:1588508292395565338',20,'A gift from a friend',0,1798800289964);
INSERT INTO "ledger" VALUES(617951130182878083,'sitter:1588508297386787131',-7,'The sitter, for 14 days',0,1798800291155);
INSERT INTO "ledger" VALUES(617951130182878083,'sitter:1588508298414391615',-4,'The sitter, for 7 days',0,1798800291400);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1588508299915952454',-3,'Party hat',0,1798800291869);
CREATE TABLE members (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    check_at BIGINT NOT NULL,
    away INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, guild_id)
);
INSERT INTO "members" VALUES(617951130182878083,587342134537062142,'Ana',1798800295100,1798886695100,0);
INSERT INTO "members" VALUES(600687256731451627,587342134537062142,'Ben',1798800289623,1798886689623,0);
INSERT INTO "members" VALUES(634832516685342680,587342134537062142,'Cam',1798800287458,1798886687458,0);
CREATE TABLE outages (
    ended BIGINT NOT NULL,
    began BIGINT NOT NULL,
    PRIMARY KEY (ended, began)
);
INSERT INTO "outages" VALUES(1798800599413,1798800299102);
CREATE TABLE pet_memorial (
    user_id BIGINT NOT NULL,
    born_at BIGINT NOT NULL,
    died_at BIGINT NOT NULL,
    name TEXT NOT NULL,
    species TEXT NOT NULL,
    stage TEXT NOT NULL,
    age INTEGER NOT NULL,
    cause TEXT NOT NULL,
    PRIMARY KEY (user_id, born_at)
);
INSERT INTO "pet_memorial" VALUES(617951130182878083,1798188250443,1798369213703,'First','rooster','baby',2,'hunger');
CREATE TABLE pet_presses (
    user_id BIGINT NOT NULL,
    interaction_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, interaction_id)
);
INSERT INTO "pet_presses" VALUES(600687256731451627,1588115542244327467,1798706651033);
INSERT INTO "pet_presses" VALUES(600687256731451627,1588115542277881904,1798706651040);
INSERT INTO "pet_presses" VALUES(600687256731451627,1588115542483402803,1798706651089);
INSERT INTO "pet_presses" VALUES(600687256731451627,1588115542680535093,1798706651136);
INSERT INTO "pet_presses" VALUES(634832516685342680,1588115542705700919,1798706651142);
INSERT INTO "pet_presses" VALUES(634832516685342680,1588115542735061052,1798706651149);
INSERT INTO "pet_presses" VALUES(634832516685342680,1588115542936387647,1798706651197);
INSERT INTO "pet_presses" VALUES(634832516685342680,1588115543129325633,1798706651243);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508293515444522,1798800290233);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508294446580015,1798800290454);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508295138640177,1798800290619);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508297386787131,1798800291155);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508297944629565,1798800291288);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508298414391615,1798800291400);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508298896736577,1798800291515);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508299379081540,1798800291630);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508301610451277,1798800292163);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508302109573455,1798800292281);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508302596112721,1798800292398);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508303086846291,1798800292514);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508303573385557,1798800292630);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508304059924823,1798800292746);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508304542269785,1798800292862);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508305024614747,1798800292977);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508305511154013,1798800293092);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508306895274339,1798800293422);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508308296171879,1798800293756);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588508308749156713,1798800293865);
CREATE TABLE pets (
    user_id BIGINT PRIMARY KEY,
    format INTEGER NOT NULL,
    due_at BIGINT,
    body TEXT NOT NULL
);
INSERT INTO "pets" VALUES(617951130182878083,1,1799405091400,'{"pet":{"seed":1079359141349423311,"species":"monkey","name":"Madrid","zone":"Asia/Jerusalem","born_at":1798706650938,"at":1798800293865,"lived":93640329,"awake":61240329,"age":1,"good_days":1,"hunger":10,"happiness":10,"waste":6,"health":5,"discipline":0,"timers":{"hunger":[4,65039808],"happiness":[4,62512181],"waste":[4,67570859],"fuss":[2,73042481]},"sleep":null,"asleep_since":1798750800000,"wakes_at":1798783200000,"up_until":1798821490909,"napped_at_age":-1,"sitter_until":1799405091400,"died_of":null},"owner":"Ana","zone":"Asia/Jerusalem","last_deed":{"name":"feed","reaction":"away","at":1798800293091},"reminders":"on","dm_channel":616541361543416148,"told":[],"reminded_at":[1798300813712,1798369213830,1798786090787]}');
INSERT INTO "pets" VALUES(600687256731451627,1,1798820783982,'{"pet":{"seed":444388195205355388,"species":"rat","name":"ポチ🐶","zone":"UTC+01:00","born_at":1798706651040,"at":1798800293422,"lived":93642382,"awake":61242382,"age":1,"good_days":1,"hunger":4,"happiness":5,"waste":3,"health":10,"discipline":0,"timers":{"hunger":[4,63732942],"happiness":[5,79808081],"waste":[4,67891987],"fuss":[2,98999750]},"sleep":null,"asleep_since":1798750800000,"wakes_at":1798783200000,"up_until":1798821490909,"napped_at_age":-1,"sitter_until":0,"died_of":null},"owner":"Ben","zone":"UTC+01:00","visits":{"pat":1798800293422},"reminders":"on","dm_channel":598518528026266102,"told":["hungry"],"reminded_at":[1798784784026,1798799974070]}');
INSERT INTO "pets" VALUES(634832516685342680,1,1798813213181,'{"pet":{"seed":431650816720579790,"species":"tiger","name":"Away","zone":"UTC+01:00","born_at":1798706651149,"at":1798783694655,"lived":77043506,"awake":44643506,"age":1,"good_days":1,"hunger":4,"happiness":6,"waste":2,"health":10,"discipline":0,"timers":{"hunger":[4,62643463],"happiness":[3,53952216],"waste":[3,53956660],"fuss":[1,51651601]},"sleep":null,"asleep_since":1798750800000,"wakes_at":1798783200000,"up_until":1798821490909,"napped_at_age":-1,"sitter_until":0,"died_of":null},"owner":"Cam","zone":"UTC+01:00","reminders":"on","dm_channel":632146601872316447,"told":["hungry"],"reminded_at":[1798783694655]}');
INSERT INTO "pets" VALUES(632146510947523061,1,1798834625787,'{"pet":{"seed":632146510947523061,"species":"pig","name":"","zone":"UTC-01:00","born_at":1798800599416,"at":1798800599463,"lived":47,"awake":47,"age":0,"good_days":0,"hunger":2,"happiness":8,"waste":0,"health":10,"discipline":0,"timers":{"hunger":[1,16026371],"happiness":[1,19025940],"waste":[1,20649904],"fuss":[1,47999791]},"sleep":null,"asleep_since":0,"wakes_at":0,"up_until":1798804199416,"napped_at_age":-1,"sitter_until":0,"died_of":null},"owner":"Dee","zone":"UTC-01:00","reminders":"on","dm_channel":598893870548573993}');
CREATE TABLE players (
    user_id BIGINT PRIMARY KEY,
    hearts BIGINT NOT NULL DEFAULT 0 CHECK (hearts >= 0),
    display TEXT,
    hat TEXT,
    room TEXT
);
INSERT INTO "players" VALUES(617951130182878083,141,'picture','party-hat','garden');
INSERT INTO "players" VALUES(600687256731451627,0,NULL,NULL,NULL);
INSERT INTO "players" VALUES(634832516685342680,21,NULL,NULL,NULL);
INSERT INTO "players" VALUES(632146510947523061,0,NULL,NULL,NULL);
CREATE TABLE reminders (
    user_id BIGINT PRIMARY KEY,
    nonce TEXT NOT NULL,
    urgency INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    due_at BIGINT NOT NULL
);
INSERT INTO "reminders" VALUES(632146510947523061,'ac1f3c5db3a9ba5673f8',1,0,1798800599463);
CREATE TABLE results (
    user_id BIGINT NOT NULL,
    round_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    board TEXT,
    score BIGINT NOT NULL,
    ms BIGINT NOT NULL,
    won INTEGER NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, round_id)
);
INSERT INTO "results" VALUES(617951130182878083,1588508132852629607,587342134537062142,'maze',NULL,0,60,0,1798800252080);
INSERT INTO "results" VALUES(600687256731451627,1588508150342877294,587342134537062142,'maze',NULL,0,22,0,1798800260157);
INSERT INTO "results" VALUES(634832516685342680,1588508150342877294,587342134537062142,'maze',NULL,0,4047,0,1798800260157);
INSERT INTO "results" VALUES(617951130182878083,1588508167417888893,587342134537062142,'marujito',NULL,0,5021,0,1798800265319);
INSERT INTO "results" VALUES(600687256731451627,1588508189052108932,587342134537062142,'marujito',NULL,0,5023,0,1798800270365);
INSERT INTO "results" VALUES(634832516685342680,1588508189052108932,587342134537062142,'marujito',NULL,0,5028,0,1798800270365);
INSERT INTO "results" VALUES(617951130182878083,1588508210220761230,587342134537062142,'whack',NULL,0,4017,0,1798800274477);
INSERT INTO "results" VALUES(600687256731451627,1588508227794894998,587342134537062142,'whack',NULL,0,4015,0,1798800278592);
INSERT INTO "results" VALUES(634832516685342680,1588508227794894998,587342134537062142,'whack',NULL,0,4019,0,1798800278592);
INSERT INTO "results" VALUES(617951130182878083,1588508244735688865,587342134537062142,'match',NULL,0,4167,0,1798800282890);
INSERT INTO "results" VALUES(600687256731451627,1588508263249346733,587342134537062142,'match',NULL,0,4098,0,1798800287135);
INSERT INTO "results" VALUES(634832516685342680,1588508263249346733,587342134537062142,'match',NULL,0,4106,0,1798800287135);
INSERT INTO "results" VALUES(634832516685342680,1588508280571822269,587342134537062142,'match','match/level 1',60,306,1,1798800287458);
INSERT INTO "results" VALUES(617951130182878083,1588508290411659483,587342134537062142,'maze','maze/classic',1099,69,1,1798800289567);
INSERT INTO "results" VALUES(600687256731451627,1588508290763981036,587342134537062142,'match',NULL,0,16,0,1798800289623);
CREATE TABLE rounds (
    id BIGINT PRIMARY KEY,
    game TEXT NOT NULL,
    format INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    opened_at BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    token TEXT NOT NULL,
    due_at BIGINT,
    revision INTEGER NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "rounds" VALUES(1588508132852629607,'maze',1,587342134537062142,1798800251928,1588508133242699880,'',NULL,2,'{"id":1588508132852629607,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":4995569730779596101,"players":[[617951130182878083,"Ana"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508133242699880,"token":"","token_at":1798800252080,"spare":["",0],"opened_at":1798800251928,"touched_at":1798800252080,"saved_at":1798800252080,"revision":2,"presses":[1588508133242699882,1588508133494358124],"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":34,"holes":[3,10,12,13,19,23,27,28,29,30,37,38,40,45,46,50,52,55,57]},"dealt":"░░░O░░░░░/░O░OO░░░░/*O░░░O░░░/OOOO░░░^░/░OO░O░░░░/OO░░░O░O░/░O░O░░░░░","walkers":[{"tile":18,"par":12,"steps":1,"fate":"strayed","facing":"left","warmer":false,"ms":60}],"trail":[18],"seen":[],"new_hole":null},"step":2,"log":"1 60 0 left\n","zero":1798800252019,"stopped_at":1798800252079,"awards":[{}]}');
INSERT INTO "rounds" VALUES(1588508150342877294,'maze',1,587342134537062142,1798800256099,1588508150368043119,'',NULL,6,'{"id":1588508150342877294,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":4654869057155886361,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508150368043119,"token":"","token_at":1798800260157,"spare":["",0],"opened_at":1798800256099,"touched_at":1798800260157,"saved_at":1798800260157,"revision":6,"presses":[1588508150372237425,1588508150397403251,1588508150456123509,1588508150489677943,1588508167338197113,1588508167371751547],"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":19,"holes":[8,10,15,16,20,28,30,32,33,34,35,37,38,42,43,46,48,49,51]},"dealt":"░░░░░░░░O/░O░░░░OO░/░^O░░░░░░/░O░O░OOOO/░OO░░░OO░/░O░OO░O░*/░░░░░░░░░","walkers":[{"tile":43,"par":14,"steps":2,"fate":"fell","facing":"up","warmer":true,"ms":22},{"tile":17,"par":14,"steps":0,"fate":"left","facing":"","warmer":false,"ms":4047}],"trail":[17,43,52,53],"seen":[],"new_hole":null},"step":4,"log":"1 14 0 left\n2 22 0 up\n3 4047 1 :leave\n","zero":1798800256109,"stopped_at":1798800260156,"left":[0,1],"awards":[{},{}]}');
INSERT INTO "rounds" VALUES(1588508167417888893,'marujito',1,587342134537062142,1798800260169,1588508167958954110,'',NULL,7,'{"id":1588508167417888893,"game":"marujito","options":{"pace":"live"},"seed":7084187877237517855,"players":[[617951130182878083,"Ana"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508167958954110,"token":"","token_at":1798800265319,"spare":["",0],"opened_at":1798800260169,"touched_at":1798800265319,"saved_at":1798800265319,"revision":7,"presses":[1588508167963148416,1588508167992508545,1588508168013480066,1588508189022748803],"phase":"over","state":{"pace":"live","sky":437763077218,"tip_order":954704629,"birds":[{"lane":3,"fate":"left","last_row":3,"ms":5021}],"row":3,"fell_at":4500},"step":7,"log":"1 7 0 left\n2 12 0 right\n6 5021 0 :leave\n","zero":1798800260297,"stopped_at":1798800265318,"left":[0],"awards":[{}]}');
INSERT INTO "rounds" VALUES(1588508189052108932,'marujito',1,587342134537062142,1798800265326,1588508189073080453,'',NULL,9,'{"id":1588508189052108932,"game":"marujito","options":{"pace":"live"},"seed":3698793789231578222,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508189073080453,"token":"","token_at":1798800270365,"spare":["",0],"opened_at":1798800265326,"touched_at":1798800270365,"saved_at":1798800270365,"revision":9,"presses":[1588508189073080455,1588508189102440585,1588508189127606410,1588508189144383627,1588508210170429580,1588508210191401101],"phase":"over","state":{"pace":"live","sky":180249783822653,"tip_order":1123322901,"birds":[{"lane":2,"fate":"left","last_row":3,"ms":5023},{"lane":4,"fate":"left","last_row":3,"ms":5028}],"row":3,"fell_at":4500},"step":8,"log":"1 6 0 left\n2 10 0 right\n6 5023 0 :leave\n7 5028 1 :leave\n","zero":1798800265337,"stopped_at":1798800270365,"left":[0,1],"awards":[{},{}]}');
INSERT INTO "rounds" VALUES(1588508210220761230,'whack',1,587342134537062142,1798800270373,1588508210585665679,'',NULL,4,'{"id":1588508210220761230,"game":"whack","options":{"level":1},"seed":7797064690518326919,"players":[[617951130182878083,"Ana"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508210585665679,"token":"","token_at":1798800274477,"spare":["",0],"opened_at":1798800270373,"touched_at":1798800274477,"saved_at":1798800274477,"revision":4,"presses":[1588508210585665681,1588508210610831506,1588508227434184852],"phase":"over","state":{"level":1,"seed":107721575238204,"whackers":[[0,1,0,0,4017]],"piggy":[5,4000,0,null],"gone":[[0,2000,4000,null],[3,0,2000,null]],"count":3,"bonked":null,"clock":4017},"step":5,"log":"1 6 0 0\n4 4017 0 :leave\n","zero":1798800270459,"stopped_at":1798800274476,"left":[0],"awards":[{}]}');
INSERT INTO "rounds" VALUES(1588508227794894998,'whack',1,587342134537062142,1798800274564,1588508227811672215,'',NULL,6,'{"id":1588508227794894998,"game":"whack","options":{"level":1},"seed":744564075791540229,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508227811672215,"token":"","token_at":1798800278592,"spare":["",0],"opened_at":1798800274564,"touched_at":1798800278592,"saved_at":1798800278592,"revision":6,"presses":[1588508227815866521,1588508227841032347,1588508227857809564,1588508244681162910,1588508244697940127],"phase":"over","state":{"level":1,"seed":32702654105247,"whackers":[[0,1,0,0,4015],[0,0,0,0,4019]],"piggy":[1,4000,0,null],"gone":[[5,2000,4000,null],[8,0,2000,null]],"count":3,"bonked":null,"clock":4019},"step":6,"log":"1 4 0 0\n4 4015 0 :leave\n5 4019 1 :leave\n","zero":1798800274573,"stopped_at":1798800278592,"left":[0,1],"awards":[{},{}]}');
INSERT INTO "rounds" VALUES(1588508244735688865,'match',1,587342134537062142,1798800278602,1588508245243199650,'',NULL,5,'{"id":1588508244735688865,"game":"match","options":{"level":1},"seed":6128452419656428695,"players":[[617951130182878083,"Ana"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508245243199650,"token":"","token_at":1798800282890,"spare":["",0],"opened_at":1798800278602,"touched_at":1798800282890,"saved_at":1798800282890,"revision":5,"presses":[1588508245243199652,1588508245381611686,1588508245729738920,1588508262720864427],"phase":"over","state":{"level":1,"cards":[9,11,3,1,7,4,7,11,1,4,9,3],"finders":[[0,4167]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":116,"news":"failed","clock":4167},"step":5,"log":"1 33 0 0\n2 116 0 1\n4 4167 0 :leave\n","zero":1798800278722,"stopped_at":1798800282889,"left":[0],"awards":[{}]}');
INSERT INTO "rounds" VALUES(1588508263249346733,'match',1,587342134537062142,1798800283017,1588508263270318254,'',NULL,7,'{"id":1588508263249346733,"game":"match","options":{"level":1},"seed":3624223737154887424,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508263270318254,"token":"","token_at":1798800287135,"spare":["",0],"opened_at":1798800283017,"touched_at":1798800287135,"saved_at":1798800287135,"revision":7,"presses":[1588508263274512560,1588508263303872690,1588508263341621428,1588508263517782198,1588508280492130489,1588508280525684923],"phase":"over","state":{"level":1,"cards":[6,2,9,6,10,4,10,8,4,2,8,9],"finders":[[0,4098],[0,4106]],"matched":[],"up":[],"flipped":[],"turn":1,"turn_at":51,"news":"failed","clock":4106},"step":6,"log":"1 9 0 0\n2 51 0 1\n4 4098 0 :leave\n5 4106 1 :leave\n","zero":1798800283028,"stopped_at":1798800287134,"left":[0,1],"awards":[{},{}]}');
INSERT INTO "rounds" VALUES(1588508280571822269,'match',1,587342134537062142,1798800287147,1588508280596988094,'',NULL,14,'{"id":1588508280571822269,"game":"match","options":{"level":1},"seed":627233459920566635,"players":[[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508280596988094,"token":"","token_at":1798800287458,"spare":["",0],"opened_at":1798800287147,"touched_at":1798800287458,"saved_at":1798800288958,"revision":14,"presses":[1588508281154830538,1588508281238716620,1588508281318408398,1588508281473597648,1588508281553289426,1588508281716867284,1588508281804947670,1588508281880445144],"phase":"over","state":{"level":1,"cards":[9,2,1,0,5,2,5,0,8,9,8,1],"finders":[[6,null]],"matched":[3,7,2,11,1,5,4,6,8,10,0,9],"up":[],"flipped":[9],"turn":0,"turn_at":306,"news":"completed","clock":306},"step":13,"log":"1 9 0 3\n2 49 0 7\n3 71 0 2\n4 113 0 11\n5 133 0 1\n6 153 0 5\n7 172 0 4\n8 209 0 6\n9 228 0 8\n10 267 0 10\n11 288 0 0\n12 306 0 9\n","zero":1798800287151,"stopped_at":1798800287457,"awards":[{"best":60,"rank":1,"new_best":true,"hearts":1}]}');
INSERT INTO "rounds" VALUES(1588508290411659483,'maze',1,587342134537062142,1798800289493,1588508290432631004,'',NULL,15,'{"id":1588508290411659483,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":3439233661919586832,"players":[[617951130182878083,"Ana"]],"display":"emoji","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508290432631004,"token":"","token_at":1798800289567,"spare":["",0],"opened_at":1798800289493,"touched_at":1798800289567,"saved_at":1798800289567,"revision":15,"presses":[1588508290575237348,1588508290600403173,1588508290625568998,1588508290646540519,1588508290667512040,1588508290688483561,1588508290709455082,1588508290726232299],"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":0,"holes":[9,13,18,20,21,24,26,27,28,31,38,40,41,44,46,52,57,59,60]},"dealt":"^░░░░░░░░/O░░░O░░░░/O░OO░░O░O/OO░░O░░░░/░░O░OO░░O/░O░░*░░O░/░░░O░OO░░","walkers":[{"tile":0,"par":13,"steps":13,"fate":"won","facing":"left","warmer":true,"ms":69}],"trail":[32,33,2,3,4,5,1,0,42,14,49,50,51,23],"seen":[],"new_hole":null},"step":14,"log":"1 5 0 right\n2 11 0 right\n3 16 0 up\n4 21 0 up\n5 27 0 left\n6 33 0 up\n7 39 0 up\n8 45 0 up\n9 50 0 left\n10 55 0 left\n11 60 0 left\n12 65 0 left\n13 69 0 left\n","zero":1798800289497,"stopped_at":1798800289566,"awards":[{"best":1099,"rank":1,"new_best":true,"hearts":1}],"successor":1588508323559244197}');
INSERT INTO "rounds" VALUES(1588508290763981036,'match',1,587342134537062142,1798800289577,1588508290894004461,'',NULL,2,'{"id":1588508290763981036,"game":"match","options":{"level":3},"seed":2041041187580113296,"players":[[600687256731451627,"Ben"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508290894004461,"token":"","token_at":1798800289623,"spare":["",0],"opened_at":1798800289577,"touched_at":1798800289623,"saved_at":1798800289623,"daily":20819,"revision":2,"presses":[1588508290898198767,1588508290965307633],"phase":"over","state":{"level":3,"cards":[1,7,4,11,1,6,9,3,10,9,10,7,5,11,6,3,2,5,4,2],"finders":[[0,16]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":0,"news":"failed","clock":16},"step":2,"log":"1 16 0 :leave\n","zero":1798800289607,"stopped_at":1798800289623,"left":[0],"awards":[{"streak":1}]}');
INSERT INTO "rounds" VALUES(1588508291003056371,'maze',1,587342134537062142,1798800289633,1588508291024027892,'',NULL,1,'{"id":1588508291003056371,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":7007435407828371845,"players":[[617951130182878083,"Ana"]],"display":"emoji","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508291024027892,"token":"","token_at":1798800289638,"spare":["",0],"opened_at":1798800289633,"touched_at":1798800289638,"saved_at":1798800289638,"revision":1,"presses":[1588508291024027894],"phase":"closed"}');
INSERT INTO "rounds" VALUES(1588508291355377915,'match',1,587342134537062142,1798800289718,0,'SrxiSz9zIWsjfKz5-Bl3_IGQORsnxvOI',1798801199394,1,'{"id":1588508291355377915,"game":"match","options":{"level":3},"seed":2041041187580113296,"players":[[617951130182878083,"Ana"]],"display":"emoji","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"SrxiSz9zIWsjfKz5-Bl3_IGQORsnxvOI","token_at":1798800289718,"opened_at":1798800289718,"touched_at":1798800599394,"saved_at":1798800599394,"daily":20819,"revision":1}');
INSERT INTO "rounds" VALUES(1588508313006375292,'match',1,587342134537062142,1798800294882,1588508313044124029,'-TMHAw1VSfnq3RuQW2afboZ-PJIqMPyV',1798801199394,4,'{"id":1588508313006375292,"game":"match","options":{"level":3},"seed":2041041187580113296,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508313044124029,"token":"-TMHAw1VSfnq3RuQW2afboZ-PJIqMPyV","token_at":1798800295212,"spare":["h0XI_-Z-dkUOAGXL_AVOyFEKbnP8imO3",1798800295100],"opened_at":1798800294882,"touched_at":1798800599394,"saved_at":1798800599394,"daily":20819,"revision":4,"presses":[1588508313933316481,1588508314398884226],"phase":"paused","state":{"level":3,"cards":[1,7,4,11,1,6,9,3,10,9,10,7,5,11,6,3,2,5,4,2],"finders":[[0,null]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":0,"news":"pick","clock":0},"step":1,"zero":1798800295099,"stopped_at":1798800299274}');
INSERT INTO "rounds" VALUES(1588508315464237447,'match',1,587342134537062142,1798800295467,1588508311643226485,'HfcKn7E2Pu-jl5OaWAq99o4srYcyBLQO',1798801199389,2,'{"id":1588508315464237447,"game":"match","options":{"level":3},"seed":5273210373462649434,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508311643226485,"token":"HfcKn7E2Pu-jl5OaWAq99o4srYcyBLQO","token_at":1798800295688,"spare":["dpvEGsBweLFvAq3g5PBz50lYvERFGTBj",1798800295467],"opened_at":1798800295467,"touched_at":1798800599389,"saved_at":1798800599389,"revision":2,"presses":[1588508316399567243]}');
INSERT INTO "rounds" VALUES(1588508316869329293,'whack',1,587342134537062142,1798800295802,1588508291355377913,'o2TumhHmznAP6My0iNrnjEM58SLEW2AF',1798801199388,4,'{"id":1588508316869329293,"game":"whack","options":{"level":1},"seed":3320483401224818605,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508291355377913,"token":"o2TumhHmznAP6My0iNrnjEM58SLEW2AF","token_at":1798800296131,"spare":["Tb5XfpseDaqWyWr3IrcApTS5PkjZ0BVX",1798800295802],"opened_at":1798800295802,"touched_at":1798800599388,"saved_at":1798800599388,"revision":4,"presses":[1588508318257643923],"phase":"paused","state":{"level":1,"seed":11224682250232,"whackers":[[0,0,0,0,null]],"piggy":[0,2000,0,null],"gone":[[1,0,2000,null]],"count":2,"bonked":null,"clock":2000},"step":2,"zero":1798800296130,"stopped_at":1798800299288}');
INSERT INTO "rounds" VALUES(1588508318714823060,'marujito',1,587342134537062142,1798800296241,1588508291024027892,'jidaHDm1491m3eoClBJ66JsIYuXsheYb',1798801199380,5,'{"id":1588508318714823060,"game":"marujito","options":{"pace":"live"},"seed":30640138570005054,"players":[[617951130182878083,"Ana"]],"display":"emoji","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508291024027892,"token":"jidaHDm1491m3eoClBJ66JsIYuXsheYb","token_at":1798800296743,"spare":["cRE8KmZCEx_ONBKIQq4nuxcKT2b8OIsf",1798800296569],"opened_at":1798800296241,"touched_at":1798800599380,"saved_at":1798800599380,"revision":5,"presses":[1588508320094749082,1588508320824557980],"phase":"paused","state":{"pace":"live","sky":148738849030554,"tip_order":1472475822,"birds":[{"lane":3,"grace_until":2200}],"row":1,"fell_at":1500},"step":2,"zero":1798800296568,"stopped_at":1798800299291}');
INSERT INTO "rounds" VALUES(1588508323559244197,'maze',1,587342134537062142,1798800297396,1588508290432631004,'kvtssH9sHnkjd16HdoduTwyDvANHmmfS',1798801199376,2,'{"id":1588508323559244197,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":7056814189730969409,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508290432631004,"token":"kvtssH9sHnkjd16HdoduTwyDvANHmmfS","token_at":1798800297506,"spare":["nQxcFHR4p_vpRJB6eyaC1h-X1CgqPfL2",1798800297396],"opened_at":1798800297396,"touched_at":1798800599376,"saved_at":1798800599376,"revision":2,"presses":[1588508324020617638],"phase":"playing","state":{"mode":"classic","field":{"width":9,"height":7,"hat":10,"holes":[5,9,16,17,19,21,23,26,30,31,38,41,42,43,46,51,55,58,59]},"dealt":"░░░░░O░░░/O^░░░░░OO/░O░O░O░░O/░░░OO░░░░/░░O░░OOO░/░O░░░░O░░/░O░░OO*░░","walkers":[{"tile":60,"par":14,"steps":0,"fate":"walking","facing":"","warmer":false,"ms":0}],"trail":[60],"seen":[],"new_hole":null},"step":1,"zero":1798800599264}');
INSERT INTO "rounds" VALUES(1588508324964336042,'match',1,587342134537062142,1798800297731,0,'WiXkyQXNNzClofYBCGrOFfdNaxa87BeX',1798801199375,1,'{"id":1588508324964336042,"game":"match","options":{"level":1},"seed":244794779920080728,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"WiXkyQXNNzClofYBCGrOFfdNaxa87BeX","token_at":1798800297731,"opened_at":1798800297731,"touched_at":1798800599375,"saved_at":1798800599375,"revision":1}');
INSERT INTO "rounds" VALUES(1588508327183122868,'whack',1,587342134537062142,1798800298259,1588508327204094389,'mYjEbfK7cwrehDz1DXnXjX46jDtzUTIV',1798801199371,2,'{"id":1588508327183122868,"game":"whack","options":{"level":5},"seed":7453295032959976302,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508327204094389,"token":"mYjEbfK7cwrehDz1DXnXjX46jDtzUTIV","token_at":1798800298378,"spare":["-0okV0z7sPgbn8NR2Lblr9J0KHm0jL9V",1798800298259],"opened_at":1798800298259,"touched_at":1798800599371,"saved_at":1798800599371,"revision":2,"presses":[1588508327682245047]}');
INSERT INTO "rounds" VALUES(1588508329318023614,'marujito',1,587342134537062142,1798800298768,1588508329338995135,'Zyx_7ainSwEstJBts_dYpR2L6BSaqIEg',1798801199370,2,'{"id":1588508329318023614,"game":"marujito","options":{"pace":"relaxed"},"seed":3305246452839345685,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508329338995135,"token":"Zyx_7ainSwEstJBts_dYpR2L6BSaqIEg","token_at":1798800298879,"spare":["GssfJVUHhG_YLHt_Y2mR6UU7euBoFk_u",1798800298768],"opened_at":1798800298768,"touched_at":1798800599370,"saved_at":1798800599370,"revision":2,"presses":[1588508329783591361]}');
INSERT INTO "rounds" VALUES(1588508330735698374,'maze',1,587342134537062142,1798800299107,0,'7xq0V1Ou_kC2AyfN5J7woLGhQDtGegkX',1798801199358,1,'{"id":1588508330735698374,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":8326730001773504280,"players":[[600687256731451627,"Ben"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"7xq0V1Ou_kC2AyfN5J7woLGhQDtGegkX","token_at":1798800299107,"opened_at":1798800299107,"touched_at":1798800599358,"saved_at":1798800599358,"revision":1}');
INSERT INTO "rounds" VALUES(1588508330773447113,'maze',1,587342134537062142,1798800299116,1588508330827973066,'_1lHReJ6vAzwIV43hunkb2VFH5xAvskO',1798801199353,3,'{"id":1588508330773447113,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":8382967700643901234,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508330827973066,"token":"_1lHReJ6vAzwIV43hunkb2VFH5xAvskO","token_at":1798800299137,"spare":["y6r5gJzOj657zgL-_P3_invSn-IDOw6T",1798800299129],"opened_at":1798800299116,"touched_at":1798800599353,"saved_at":1798800599353,"revision":3,"presses":[1588508330832167372,1588508330869916110],"phase":"playing","state":{"mode":"classic","field":{"width":9,"height":7,"hat":38,"holes":[4,7,10,11,12,14,17,18,21,25,30,31,39,42,49,52,54,55,61]},"dealt":"░░░░O░░O░/░OOO░O░░O/O░░O░░░O░/░░░OO░░░*/░░^O░░O░░/░░░░O░░O░/OO░░░░░O░","walkers":[{"tile":35,"par":11,"steps":0,"fate":"walking","facing":"","warmer":false,"ms":0},{"tile":43,"par":11,"steps":0,"fate":"walking","facing":"","warmer":false,"ms":0}],"trail":[35,43],"seen":[],"new_hole":null},"step":1,"zero":1798800599353}');
INSERT INTO "rounds" VALUES(1588508330907664848,'marujito',1,587342134537062142,1798800299148,0,'jqRwxB78VskpQ_-g6ooo8M9saNEeRVl_',1798801199345,1,'{"id":1588508330907664848,"game":"marujito","options":{"pace":"live"},"seed":7993382682686540185,"players":[[600687256731451627,"Ben"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"jqRwxB78VskpQ_-g6ooo8M9saNEeRVl_","token_at":1798800299148,"opened_at":1798800299148,"touched_at":1798800599345,"saved_at":1798800599345,"revision":1}');
INSERT INTO "rounds" VALUES(1588508330937024979,'marujito',1,587342134537062142,1798800299155,1588508330957996500,'AXNrc8PW2uHOo-FScssy7ZVrcKHkfMUh',1798801199343,4,'{"id":1588508330937024979,"game":"marujito","options":{"pace":"live"},"seed":5980986166107319288,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508330957996500,"token":"AXNrc8PW2uHOo-FScssy7ZVrcKHkfMUh","token_at":1798800299168,"spare":["fMl60d3N_bgeX1YyZOvqFoAE09ZB1G4C",1798800299160],"opened_at":1798800299155,"touched_at":1798800599343,"saved_at":1798800599343,"revision":4,"presses":[1588508330962190806,1588508330995745240],"phase":"paused","state":{"pace":"live","sky":228681351288777,"tip_order":3115114344,"birds":[{"lane":2},{"lane":4}]},"step":1,"zero":1798800299167,"stopped_at":1798800299282}');
INSERT INTO "rounds" VALUES(1588508331020911065,'whack',1,587342134537062142,1798800299175,0,'kWeJqT6x6XfiSocL0jyL1Srl-HMDoK4B',1798801199336,1,'{"id":1588508331020911065,"game":"whack","options":{"level":1},"seed":621357257748551212,"players":[[600687256731451627,"Ben"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"kWeJqT6x6XfiSocL0jyL1Srl-HMDoK4B","token_at":1798800299175,"opened_at":1798800299175,"touched_at":1798800599336,"saved_at":1798800599336,"revision":1}');
INSERT INTO "rounds" VALUES(1588508331046076892,'whack',1,587342134537062142,1798800299181,1588508331067048413,'METJ-SR6h1e9Mw3qQzMvR4YA-YquOz2M',1798801199334,4,'{"id":1588508331046076892,"game":"whack","options":{"level":1},"seed":2618467469710493399,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508331067048413,"token":"METJ-SR6h1e9Mw3qQzMvR4YA-YquOz2M","token_at":1798800299193,"spare":["ircqc4ebk2riFyZ8oCLE8pHhxmyUCJQn",1798800299186],"opened_at":1798800299181,"touched_at":1798800599334,"saved_at":1798800599334,"revision":4,"presses":[1588508331071242719,1588508331100602849],"phase":"paused","state":{"level":1,"seed":241090395400465,"whackers":[[0,0,0,0,null],[0,0,0,0,null]],"piggy":[6,0,0,null],"gone":[],"count":1,"bonked":null,"clock":0},"step":1,"zero":1798800299192,"stopped_at":1798800299280}');
INSERT INTO "rounds" VALUES(1588508331121574370,'match',1,587342134537062142,1798800299198,0,'H026sWTO1gG23Tz_83pHW1288dVhQKSi',1798801199333,1,'{"id":1588508331121574370,"game":"match","options":{"level":1},"seed":7666322806669952182,"players":[[600687256731451627,"Ben"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"H026sWTO1gG23Tz_83pHW1288dVhQKSi","token_at":1798800299198,"opened_at":1798800299198,"touched_at":1798800599333,"saved_at":1798800599333,"revision":1}');
INSERT INTO "rounds" VALUES(1588508331146740197,'match',1,587342134537062142,1798800299204,1588508331163517414,'t6PZkieE_Cr704Hhou_vDUwLKJddVk4G',1798801199332,4,'{"id":1588508331146740197,"game":"match","options":{"level":1},"seed":7009437449052325153,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508331163517414,"token":"t6PZkieE_Cr704Hhou_vDUwLKJddVk4G","token_at":1798800299216,"spare":["xREhjCPXy74-gOiGPG3hPAMwHlWfF0Gp",1798800299208],"opened_at":1798800299204,"touched_at":1798800599332,"saved_at":1798800599332,"revision":4,"presses":[1588508331167711720,1588508331197071850],"phase":"paused","state":{"level":1,"cards":[6,6,11,4,3,10,8,4,3,11,10,8],"finders":[[0,null],[0,null]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":0,"news":"pick","clock":0},"step":1,"zero":1798800299215,"stopped_at":1798800299275}');
INSERT INTO "rounds" VALUES(1588508331230626284,'maze',1,587342134537062142,1798800299225,1588508331251597805,'kKMSUC_8eeBNMBYuiS050-dIuE-QYNiU',1798801199330,3,'{"id":1588508331230626284,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":"*░^/OOO"},"seed":6133363810015116710,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588508331251597805,"token":"kKMSUC_8eeBNMBYuiS050-dIuE-QYNiU","token_at":1798800299266,"spare":["EOUItz6Tvpy-VtXZCHZMx0YQ7GCyLp2O",1798800299229],"opened_at":1798800299225,"touched_at":1798800599330,"saved_at":1798800599330,"revision":3,"presses":[1588508331251597807,1588508331406787057],"phase":"playing","state":{"mode":"classic","field":{"width":3,"height":2,"hat":2,"holes":[3,4,5]},"dealt":"*░^/OOO","walkers":[{"tile":1,"par":2,"steps":1,"fate":"walking","facing":"right","warmer":true,"ms":37}],"trail":[0,1],"seen":[],"new_hole":null},"step":2,"log":"1 37 0 right\n","zero":1798800599292}');
CREATE TABLE schema_versions (version INTEGER PRIMARY KEY);
INSERT INTO "schema_versions" VALUES(1);
INSERT INTO "schema_versions" VALUES(2);
CREATE TABLE seats (
    user_id BIGINT NOT NULL,
    round_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, round_id)
);
INSERT INTO "seats" VALUES(617951130182878083,1588508132852629607);
INSERT INTO "seats" VALUES(600687256731451627,1588508150342877294);
INSERT INTO "seats" VALUES(634832516685342680,1588508150342877294);
INSERT INTO "seats" VALUES(617951130182878083,1588508167417888893);
INSERT INTO "seats" VALUES(600687256731451627,1588508189052108932);
INSERT INTO "seats" VALUES(634832516685342680,1588508189052108932);
INSERT INTO "seats" VALUES(617951130182878083,1588508210220761230);
INSERT INTO "seats" VALUES(600687256731451627,1588508227794894998);
INSERT INTO "seats" VALUES(634832516685342680,1588508227794894998);
INSERT INTO "seats" VALUES(617951130182878083,1588508244735688865);
INSERT INTO "seats" VALUES(600687256731451627,1588508263249346733);
INSERT INTO "seats" VALUES(634832516685342680,1588508263249346733);
INSERT INTO "seats" VALUES(634832516685342680,1588508280571822269);
INSERT INTO "seats" VALUES(617951130182878083,1588508290411659483);
INSERT INTO "seats" VALUES(600687256731451627,1588508290763981036);
INSERT INTO "seats" VALUES(617951130182878083,1588508291003056371);
INSERT INTO "seats" VALUES(617951130182878083,1588508291355377915);
INSERT INTO "seats" VALUES(617951130182878083,1588508313006375292);
INSERT INTO "seats" VALUES(617951130182878083,1588508315464237447);
INSERT INTO "seats" VALUES(617951130182878083,1588508316869329293);
INSERT INTO "seats" VALUES(617951130182878083,1588508318714823060);
INSERT INTO "seats" VALUES(617951130182878083,1588508323559244197);
INSERT INTO "seats" VALUES(617951130182878083,1588508324964336042);
INSERT INTO "seats" VALUES(617951130182878083,1588508327183122868);
INSERT INTO "seats" VALUES(617951130182878083,1588508329318023614);
INSERT INTO "seats" VALUES(600687256731451627,1588508330735698374);
INSERT INTO "seats" VALUES(600687256731451627,1588508330773447113);
INSERT INTO "seats" VALUES(634832516685342680,1588508330773447113);
INSERT INTO "seats" VALUES(600687256731451627,1588508330907664848);
INSERT INTO "seats" VALUES(600687256731451627,1588508330937024979);
INSERT INTO "seats" VALUES(634832516685342680,1588508330937024979);
INSERT INTO "seats" VALUES(600687256731451627,1588508331020911065);
INSERT INTO "seats" VALUES(600687256731451627,1588508331046076892);
INSERT INTO "seats" VALUES(634832516685342680,1588508331046076892);
INSERT INTO "seats" VALUES(600687256731451627,1588508331121574370);
INSERT INTO "seats" VALUES(600687256731451627,1588508331146740197);
INSERT INTO "seats" VALUES(634832516685342680,1588508331146740197);
INSERT INTO "seats" VALUES(617951130182878083,1588508331230626284);
CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    left_at BIGINT,
    weekly_channel_id BIGINT,
    weekly_due_at BIGINT
);
INSERT INTO "servers" VALUES(587342134537062142,NULL,623132859328468492,1799020800000);
CREATE TABLE standings (
    span TEXT NOT NULL,
    number INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    score BIGINT NOT NULL,
    ms BIGINT NOT NULL,
    at BIGINT NOT NULL,
    away INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (span, number, guild_id, board, user_id)
);
INSERT INTO "standings" VALUES('week',2973,587342134537062142,'oldest-pet',617951130182878083,2,0,1798351200002,0);
INSERT INTO "standings" VALUES('month',24323,587342134537062142,'oldest-pet',617951130182878083,2,0,1798351200002,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'oldest-pet',617951130182878083,2,0,1798351200002,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'oldest-pet',617951130182878083,1,0,1798783200003,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'oldest-pet',617951130182878083,1,0,1798783200003,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'oldest-pet',617951130182878083,1,0,1798783200003,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'oldest-pet',600687256731451627,1,0,1798783200005,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'oldest-pet',600687256731451627,1,0,1798783200005,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'oldest-pet',600687256731451627,1,0,1798783200005,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'oldest-pet',600687256731451627,1,0,1798783200005,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'oldest-pet',634832516685342680,1,0,1798783200007,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'oldest-pet',634832516685342680,1,0,1798783200007,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'oldest-pet',634832516685342680,1,0,1798783200007,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'oldest-pet',634832516685342680,1,0,1798783200007,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'match/level 1',634832516685342680,60,306,1798800287458,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'match/level 1',634832516685342680,60,306,1798800287458,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'match/level 1',634832516685342680,60,306,1798800287458,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'match/level 1',634832516685342680,60,306,1798800287458,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'hearts',634832516685342680,1,0,1798800287458,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'hearts',634832516685342680,1,0,1798800287458,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',634832516685342680,1,0,1798800287458,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',634832516685342680,1,0,1798800287458,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'maze/classic',617951130182878083,1099,69,1798800289567,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'maze/classic',617951130182878083,1099,69,1798800289567,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'maze/classic',617951130182878083,1099,69,1798800289567,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'maze/classic',617951130182878083,1099,69,1798800289567,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'hearts',617951130182878083,1,0,1798800289567,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'hearts',617951130182878083,1,0,1798800289567,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',617951130182878083,1,0,1798800289567,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',617951130182878083,1,0,1798800289567,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'streak',600687256731451627,1,0,1798800289608,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'streak',600687256731451627,1,0,1798800289608,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'streak',600687256731451627,1,0,1798800289608,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'streak',600687256731451627,1,0,1798800289608,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'streak',617951130182878083,1,0,1798800295100,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'streak',617951130182878083,1,0,1798800295100,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'streak',617951130182878083,1,0,1798800295100,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'streak',617951130182878083,1,0,1798800295100,0);
CREATE INDEX ledger_by_time ON ledger (user_id, at);
CREATE INDEX rounds_by_due ON rounds (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX rounds_by_age ON rounds (opened_at);
CREATE INDEX seats_by_round ON seats (round_id);
CREATE INDEX results_by_best ON results (user_id, guild_id, board, score DESC, ms);
CREATE INDEX servers_by_leaving ON servers (left_at) WHERE left_at IS NOT NULL;
CREATE INDEX servers_by_weekly ON servers (weekly_due_at) WHERE weekly_due_at IS NOT NULL;
CREATE INDEX members_by_guild ON members (guild_id);
CREATE INDEX members_by_check ON members (check_at) WHERE away = 0;
CREATE INDEX standings_by_rank ON standings (guild_id, board, span, number, away, score DESC, ms, at, user_id);
CREATE INDEX standings_by_user ON standings (user_id, guild_id);
CREATE INDEX pets_by_due ON pets (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX reminders_by_urgency ON reminders (urgency, due_at);
CREATE INDEX reminders_by_due ON reminders (due_at);
COMMIT;
