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
INSERT INTO "daily_deals" VALUES(20819,'match','level 3',8440228796126365993);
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
INSERT INTO "daily_tries" VALUES(600687256731451627,20819,1588518046299848938,'match',1,1,0,10);
INSERT INTO "daily_tries" VALUES(617951130182878083,20819,1588518066554143098,'match',1,1,NULL,NULL);
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "facts" VALUES('commands','f983a4f5d0e1e3f5ae57a0b0cb0bf69578d94b90482c434c4440e66075614b87');
INSERT INTO "facts" VALUES('reminders_from','1798802984412');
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
INSERT INTO "heartbeats" VALUES(0,1798802926386);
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
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1588517889621622862',-2,'Slice of cake',0,1798802578133);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1588517889709703253',-1,'Crunchy snack',0,1798802578153);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1588517889797783644',-15,'Garden',0,1798802578247);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1588517890200436835',-8,'Beret',0,1798802578298);
INSERT INTO "ledger" VALUES(634832516685342680,'round:1588517946269892742',1,'marujito/live',1,1798802596657);
INSERT INTO "ledger" VALUES(634832516685342680,'round:1588518036657143998',1,'match/level 1',1,1798802613402);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1588518046085939420',1,'maze/classic',1,1798802615470);
INSERT INTO "ledger" VALUES(617951130182878083,'gift:1588518047331647768',-20,'A gift to a friend',0,1798802615722);
INSERT INTO "ledger" VALUES(634832516685342680,'gift:1588518047331647768',20,'A gift from a friend',0,1798802615722);
INSERT INTO "ledger" VALUES(617951130182878083,'sitter:1588518051647586617',-7,'The sitter, for 14 days',0,1798802616752);
INSERT INTO "ledger" VALUES(617951130182878083,'sitter:1588518052595499325',-4,'The sitter, for 7 days',0,1798802616978);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1588518053996396868',-3,'Party hat',0,1798802617419);
CREATE TABLE members (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    check_at BIGINT NOT NULL,
    away INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, guild_id)
);
INSERT INTO "members" VALUES(617951130182878083,587342134537062142,'Ana',1798802620519,1798889020519,0);
INSERT INTO "members" VALUES(600687256731451627,587342134537062142,'Ben',1798802615510,1798889015510,0);
INSERT INTO "members" VALUES(634832516685342680,587342134537062142,'Cam',1798802613402,1798889013402,0);
CREATE TABLE outages (
    ended BIGINT NOT NULL,
    began BIGINT NOT NULL,
    PRIMARY KEY (ended, began)
);
INSERT INTO "outages" VALUES(1798802924355,1798802624190);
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
INSERT INTO "pet_memorial" VALUES(617951130182878083,1798190572629,1798374072722,'First','tiger','baby',2,'hunger');
CREATE TABLE pet_presses (
    user_id BIGINT NOT NULL,
    interaction_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, interaction_id)
);
INSERT INTO "pet_presses" VALUES(600687256731451627,1588125281976057901,1798708973165);
INSERT INTO "pet_presses" VALUES(600687256731451627,1588125282001223730,1798708973171);
INSERT INTO "pet_presses" VALUES(600687256731451627,1588125282139635765,1798708973204);
INSERT INTO "pet_presses" VALUES(600687256731451627,1588125282269659191,1798708973235);
INSERT INTO "pet_presses" VALUES(634832516685342680,1588125282290630713,1798708973240);
INSERT INTO "pet_presses" VALUES(634832516685342680,1588125282307407934,1798708973244);
INSERT INTO "pet_presses" VALUES(634832516685342680,1588125282445819969,1798708973277);
INSERT INTO "pet_presses" VALUES(634832516685342680,1588125282580037699,1798708973309);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518048149537064,1798802615918);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518049063895341,1798802616136);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518049642709295,1798802616274);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518051647586617,1798802616752);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518052142514491,1798802616870);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518052595499325,1798802616978);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518053052678463,1798802617087);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518053518246210,1798802617198);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518055510540619,1798802617673);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518055976108365,1798802617784);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518056441676111,1798802617895);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518056907243857,1798802618005);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518057368617299,1798802618116);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518057834185045,1798802618227);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518058308141399,1798802618340);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518058773709145,1798802618450);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518059235082587,1798802618561);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518060589842785,1798802618883);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518061948797285,1798802619208);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588518062397587815,1798802619314);
CREATE TABLE pets (
    user_id BIGINT PRIMARY KEY,
    format INTEGER NOT NULL,
    due_at BIGINT,
    body TEXT NOT NULL
);
INSERT INTO "pets" VALUES(617951130182878083,1,1799421731105,'{"pet":{"seed":3427848015612111763,"species":"rat","name":"Madrid","zone":"Asia/Jerusalem","born_at":1798708973097,"at":1798802619314,"lived":93643763,"awake":61243763,"age":1,"good_days":0,"hunger":10,"happiness":10,"waste":6,"health":5,"discipline":0,"timers":{"hunger":[5,77703641],"happiness":[3,61697692],"waste":[4,75557890],"fuss":[2,91902347]},"sleep":null,"asleep_since":1798754400000,"wakes_at":1798786800000,"up_until":1798825090909,"napped_at_age":-1,"sitter_until":1799407416978,"died_of":null},"owner":"Ana","zone":"Asia/Jerusalem","last_deed":{"name":"feed","reaction":"away","at":1798802618560},"reminders":"on","dm_channel":616541361543416148,"told":["dirty"],"reminded_at":[1798374072808,1798750738191,1798802578381]}');
INSERT INTO "pets" VALUES(600687256731451627,1,1798822773463,'{"pet":{"seed":2026658088471662154,"species":"horse","name":"ポチ🐶","zone":"UTC+00:00","born_at":1798708973171,"at":1798802618883,"lived":93645712,"awake":61245712,"age":1,"good_days":0,"hunger":4,"happiness":6,"waste":3,"health":10,"discipline":0,"timers":{"hunger":[4,63400292],"happiness":[4,76263434],"waste":[4,76528993],"fuss":[3,110968316]},"sleep":null,"asleep_since":1798754400000,"wakes_at":1798786800000,"up_until":1798825090909,"napped_at_age":-1,"sitter_until":0,"died_of":null},"owner":"Ben","zone":"UTC+00:00","visits":{"pat":1798802618883},"reminders":"on","dm_channel":598518528026266102,"told":["hungry"],"reminded_at":[1798754373500]}');
INSERT INTO "pets" VALUES(634832516685342680,1,1798813435024,'{"pet":{"seed":790326369482389696,"species":"monkey","name":"Away","zone":"UTC+00:00","born_at":1798708973244,"at":1798787571053,"lived":78597809,"awake":46197809,"age":1,"good_days":1,"hunger":4,"happiness":6,"waste":2,"health":10,"discipline":0,"timers":{"hunger":[4,64197775],"happiness":[3,51061758],"waste":[3,49569191],"fuss":[1,54722122]},"sleep":null,"asleep_since":1798754400000,"wakes_at":1798786800000,"up_until":1798825090909,"napped_at_age":-1,"sitter_until":0,"died_of":null},"owner":"Cam","zone":"UTC+00:00","reminders":"on","dm_channel":632146601872316447,"told":["hungry"],"reminded_at":[1798787571053]}');
INSERT INTO "pets" VALUES(632146510947523061,1,1798836950756,'{"pet":{"seed":632146510947523061,"species":"pig","name":"","zone":"UTC-02:00","born_at":1798802924385,"at":1798802924412,"lived":27,"awake":27,"age":0,"good_days":0,"hunger":2,"happiness":8,"waste":0,"health":10,"discipline":0,"timers":{"hunger":[1,16026371],"happiness":[1,19025940],"waste":[1,20649904],"fuss":[1,47999791]},"sleep":null,"asleep_since":0,"wakes_at":0,"up_until":1798806524385,"napped_at_age":-1,"sitter_until":0,"died_of":null},"owner":"Dee","zone":"UTC-02:00","reminders":"on","dm_channel":598893870548573993}');
CREATE TABLE players (
    user_id BIGINT PRIMARY KEY,
    hearts BIGINT NOT NULL DEFAULT 0 CHECK (hearts >= 0),
    display TEXT,
    hat TEXT,
    room TEXT
);
INSERT INTO "players" VALUES(617951130182878083,141,'picture','party-hat','garden');
INSERT INTO "players" VALUES(600687256731451627,0,NULL,NULL,NULL);
INSERT INTO "players" VALUES(634832516685342680,22,NULL,NULL,NULL);
INSERT INTO "players" VALUES(632146510947523061,0,NULL,NULL,NULL);
CREATE TABLE reminders (
    user_id BIGINT PRIMARY KEY,
    nonce TEXT NOT NULL,
    urgency INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    due_at BIGINT NOT NULL
);
INSERT INTO "reminders" VALUES(632146510947523061,'f315c38233abb43e96fa',1,0,1798802924412);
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
INSERT INTO "results" VALUES(617951130182878083,1588517890397569127,587342134537062142,'maze',NULL,0,39,0,1798802578427);
INSERT INTO "results" VALUES(600687256731451627,1588517907736821872,587342134537062142,'maze',NULL,0,10,0,1798802586476);
INSERT INTO "results" VALUES(634832516685342680,1588517907736821872,587342134537062142,'maze',NULL,0,4027,0,1798802586476);
INSERT INTO "results" VALUES(617951130182878083,1588517924698587263,587342134537062142,'marujito','marujito/live',100,5021,0,1798802591621);
INSERT INTO "results" VALUES(600687256731451627,1588517946269892742,587342134537062142,'marujito',NULL,0,5018,0,1798802596657);
INSERT INTO "results" VALUES(634832516685342680,1588517946269892742,587342134537062142,'marujito','marujito/live',100,5021,1,1798802596657);
INSERT INTO "results" VALUES(617951130182878083,1588517967400796304,587342134537062142,'whack',NULL,0,4013,0,1798802600732);
INSERT INTO "results" VALUES(600687256731451627,1588517984689717400,587342134537062142,'whack',NULL,0,4012,0,1798802604811);
INSERT INTO "results" VALUES(634832516685342680,1588517984689717400,587342134537062142,'whack',NULL,0,4015,0,1798802604811);
INSERT INTO "results" VALUES(617951130182878083,1588518001596956835,587342134537062142,'match',NULL,0,4120,0,1798802609014);
INSERT INTO "results" VALUES(600687256731451627,1588518019552772271,587342134537062142,'match','match/level 1',10,4053,0,1798802613169);
INSERT INTO "results" VALUES(634832516685342680,1588518019552772271,587342134537062142,'match',NULL,0,4060,0,1798802613169);
INSERT INTO "results" VALUES(634832516685342680,1588518036657143998,587342134537062142,'match','match/level 1',60,219,1,1798802613402);
INSERT INTO "results" VALUES(617951130182878083,1588518046085939420,587342134537062142,'maze','maze/classic',1099,40,1,1798802615470);
INSERT INTO "results" VALUES(600687256731451627,1588518046299848938,587342134537062142,'match',NULL,0,10,0,1798802615510);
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
INSERT INTO "rounds" VALUES(1588517890397569127,'maze',1,587342134537062142,1798802578307,1588517890737307754,'',NULL,2,'{"id":1588517890397569127,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":7946861516341776628,"players":[[617951130182878083,"Ana"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588517890737307754,"token":"","token_at":1798802578427,"spare":["",0],"opened_at":1798802578307,"touched_at":1798802578427,"saved_at":1798802578427,"revision":2,"presses":[1588517890741502060,1588517890905079918],"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":9,"holes":[3,4,7,13,14,25,28,37,39,41,43,45,46,50,51,53,55,57,62]},"dealt":"░░░OO*░O░/^░░░OO░░░/░░░░░░░O░/░O░░░░░░░/░O░O░O░O░/OO░░░OO░O/░O░O░░░░O","walkers":[{"tile":4,"par":10,"steps":1,"fate":"fell","facing":"left","warmer":true,"ms":39}],"trail":[4,5],"seen":[],"new_hole":null},"step":2,"log":"1 39 0 left\n","zero":1798802578388,"stopped_at":1798802578427,"awards":[{}]}');
INSERT INTO "rounds" VALUES(1588517907736821872,'maze',1,587342134537062142,1798802582441,1588517907749404785,'',NULL,5,'{"id":1588517907736821872,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":5446795718513105861,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588517907749404785,"token":"","token_at":1798802586476,"spare":["",0],"opened_at":1798802582441,"touched_at":1798802586476,"saved_at":1798802586476,"revision":5,"presses":[1588517907753599091,1588517907774570613,1588517907816513655,1588517924639867003,1588517924665032829],"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":12,"holes":[0,1,5,8,11,20,22,23,24,28,30,32,34,38,45,50,52,54,58]},"dealt":"OO░░░O░░O/░░O^░░░░░/░░O░OOO░░/░O░O░O░O░/░░O*░░░░░/O░░░░O░O░/O░░░O░░░░","walkers":[{"tile":38,"par":13,"steps":1,"fate":"fell","facing":"left","warmer":false,"ms":10},{"tile":59,"par":13,"steps":0,"fate":"left","facing":"","warmer":false,"ms":4027}],"trail":[59,38,39],"seen":[],"new_hole":null},"step":3,"log":"1 10 0 left\n2 4027 1 :leave\n","zero":1798802582449,"stopped_at":1798802586476,"left":[0,1],"awards":[{},{}]}');
INSERT INTO "rounds" VALUES(1588517924698587263,'marujito',1,587342134537062142,1798802586485,1588517925180932224,'',NULL,7,'{"id":1588517924698587263,"game":"marujito","options":{"pace":"live"},"seed":1431541142433018725,"players":[[617951130182878083,"Ana"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588517925180932224,"token":"","token_at":1798802591621,"spare":["",0],"opened_at":1798802586485,"touched_at":1798802591621,"saved_at":1798802591621,"revision":7,"presses":[1588517925185126530,1588517925210292355,1588517925227069572,1588517946244726917],"phase":"over","state":{"pace":"live","sky":201196950694224,"tip_order":3929264100,"birds":[{"lane":3,"banked":100,"fate":"left","last_row":3,"ms":5021}],"row":3,"fell_at":4500},"step":7,"log":"1 6 0 left\n2 10 0 right\n6 5021 0 :leave\n","zero":1798802586600,"stopped_at":1798802591621,"left":[0],"awards":[{"best":100,"rank":1,"new_best":true}]}');
INSERT INTO "rounds" VALUES(1588517946269892742,'marujito',1,587342134537062142,1798802591628,1588517946282475655,'',NULL,9,'{"id":1588517946269892742,"game":"marujito","options":{"pace":"live"},"seed":3909730700799454219,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588517946282475655,"token":"","token_at":1798802596657,"spare":["",0],"opened_at":1798802591628,"touched_at":1798802596657,"saved_at":1798802596657,"revision":9,"presses":[1588517946282475657,1588517946307641483,1588517946324418700,1588517946341195917,1588517967354658958,1588517967367241871],"phase":"over","state":{"pace":"live","sky":97669920559367,"tip_order":585943973,"birds":[{"lane":2,"fate":"left","last_row":3,"ms":5018},{"lane":4,"banked":100,"fate":"left","last_row":3,"ms":5021}],"row":3,"fell_at":4500},"step":8,"log":"1 4 0 left\n2 8 0 right\n6 5018 0 :leave\n7 5021 1 :leave\n","zero":1798802591636,"stopped_at":1798802596657,"left":[0,1],"awards":[{},{"best":100,"rank":2,"new_best":true,"hearts":1}]}');
INSERT INTO "rounds" VALUES(1588517967400796304,'whack',1,587342134537062142,1798802596665,1588517967623094417,'',NULL,4,'{"id":1588517967400796304,"game":"whack","options":{"level":1},"seed":1986533636686139977,"players":[[617951130182878083,"Ana"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588517967623094417,"token":"","token_at":1798802600732,"spare":["",0],"opened_at":1798802596665,"touched_at":1798802600732,"saved_at":1798802600732,"revision":4,"presses":[1588517967627288723,1588517967644065940,1588517984459030678],"phase":"over","state":{"level":1,"seed":5434081154819,"whackers":[[0,1,0,0,4013]],"piggy":[0,4000,0,null],"gone":[[8,2000,4000,null],[3,0,2000,null]],"count":3,"bonked":null,"clock":4013},"step":5,"log":"1 4 0 0\n4 4013 0 :leave\n","zero":1798802596719,"stopped_at":1798802600732,"left":[0],"awards":[{}]}');
INSERT INTO "rounds" VALUES(1588517984689717400,'whack',1,587342134537062142,1798802600788,1588517984702300313,'',NULL,6,'{"id":1588517984689717400,"game":"whack","options":{"level":1},"seed":5651047126252933571,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588517984702300313,"token":"","token_at":1798802604811,"spare":["",0],"opened_at":1798802600788,"touched_at":1798802604811,"saved_at":1798802604811,"revision":6,"presses":[1588517984706494619,1588517984727466141,1588517984740049054,1588518001555013792,1588518001567596705],"phase":"over","state":{"level":1,"seed":158907493733948,"whackers":[[0,1,0,0,4012],[0,0,0,0,4015]],"piggy":[4,4000,0,null],"gone":[[7,2000,4000,null],[2,0,2000,null]],"count":3,"bonked":null,"clock":4015},"step":6,"log":"1 3 0 0\n4 4012 0 :leave\n5 4015 1 :leave\n","zero":1798802600796,"stopped_at":1798802604811,"left":[0,1],"awards":[{},{}]}');
INSERT INTO "rounds" VALUES(1588518001596956835,'match',1,587342134537062142,1798802604819,1588518001907335332,'',NULL,5,'{"id":1588518001596956835,"game":"match","options":{"level":1},"seed":3263544007863582056,"players":[[617951130182878083,"Ana"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518001907335332,"token":"","token_at":1798802609014,"spare":["",0],"opened_at":1798802604819,"touched_at":1798802609014,"saved_at":1798802609014,"revision":5,"presses":[1588518001911529638,1588518001995415720,1588518002234491050,1588518019192062125],"phase":"over","state":{"level":1,"cards":[10,4,3,11,1,3,10,9,4,11,9,1],"finders":[[0,4120]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":77,"news":"failed","clock":4120},"step":5,"log":"1 20 0 0\n2 77 0 1\n4 4120 0 :leave\n","zero":1798802604893,"stopped_at":1798802609013,"left":[0],"awards":[{}]}');
INSERT INTO "rounds" VALUES(1588518019552772271,'match',1,587342134537062142,1798802609100,1588518019569549488,'',NULL,6,'{"id":1588518019552772271,"game":"match","options":{"level":1},"seed":856504764306228504,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518019569549488,"token":"","token_at":1798802613169,"spare":["",0],"opened_at":1798802609100,"touched_at":1798802613169,"saved_at":1798802613169,"revision":6,"presses":[1588518019569549490,1588518019594715316,1588518019624075446,1588518019741515960,1588518036594229434,1588518036623589564],"phase":"over","state":{"level":1,"cards":[9,9,5,0,0,4,3,10,10,3,5,4],"finders":[[1,4053],[0,4060]],"matched":[0,1],"up":[],"flipped":[],"turn":1,"turn_at":4053,"news":"failed","clock":4060},"step":5,"log":"1 7 0 0\n2 35 0 1\n3 4053 0 :leave\n4 4060 1 :leave\n","zero":1798802609109,"stopped_at":1798802613169,"left":[0,1],"awards":[{"best":10,"rank":1,"new_best":true},{}]}');
INSERT INTO "rounds" VALUES(1588518036657143998,'match',1,587342134537062142,1798802613179,1588518036673921215,'',NULL,14,'{"id":1588518036657143998,"game":"match","options":{"level":1},"seed":3160706558858462360,"players":[[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518036673921215,"token":"","token_at":1798802613402,"spare":["",0],"opened_at":1798802613179,"touched_at":1798802613402,"saved_at":1798802614901,"revision":14,"presses":[1588518037093351627,1588518037164654797,1588518037219180751,1588518037340815569,1588518037403730131,1588518037462450389,1588518037525364951,1588518037596668121],"phase":"over","state":{"level":1,"cards":[9,11,2,7,9,0,0,1,7,11,1,2],"finders":[[6,null]],"matched":[5,6,7,10,2,11,3,8,0,4,1,9],"up":[],"flipped":[9],"turn":0,"turn_at":219,"news":"completed","clock":219},"step":13,"log":"1 7 0 5\n2 42 0 6\n3 57 0 7\n4 85 0 10\n5 99 0 2\n6 116 0 11\n7 129 0 3\n8 158 0 8\n9 173 0 0\n10 187 0 4\n11 202 0 1\n12 219 0 9\n","zero":1798802613182,"stopped_at":1798802613401,"awards":[{"best":60,"rank":1,"new_best":true,"new_record":true,"hearts":1}]}');
INSERT INTO "rounds" VALUES(1588518046085939420,'maze',1,587342134537062142,1798802615426,1588518046102716637,'',NULL,12,'{"id":1588518046085939420,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":3079239900439472481,"players":[[617951130182878083,"Ana"]],"display":"emoji","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518046102716637,"token":"","token_at":1798802615470,"spare":["",0],"opened_at":1798802615426,"touched_at":1798802615470,"saved_at":1798802615470,"revision":12,"presses":[1588518046157242594,1588518046174019811,1588518046190797028,1588518046207574245,1588518046224351462,1588518046241128679,1588518046257905896,1588518046270488809],"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":13,"holes":[5,6,7,11,17,20,22,28,29,35,37,38,42,43,45,48,49,51,60]},"dealt":"░░░░░OOO░/░░O░^░░░O/░░O░O░░░░/░OO░░░░░O/░OO░░░OO░/O░*OO░O░░/░░░░░░O░░","walkers":[{"tile":13,"par":10,"steps":10,"fate":"won","facing":"left","warmer":true,"ms":40}],"trail":[32,41,13,14,47,50,23,56,57,58,59],"seen":[],"new_hole":null},"step":11,"log":"1 5 0 down\n2 9 0 right\n3 13 0 right\n4 17 0 right\n5 21 0 up\n6 25 0 up\n7 29 0 up\n8 33 0 up\n9 37 0 up\n10 40 0 left\n","zero":1798802615429,"stopped_at":1798802615469,"awards":[{"best":1099,"rank":1,"new_best":true,"hearts":1}],"successor":1588518076075213219}');
INSERT INTO "rounds" VALUES(1588518046299848938,'match',1,587342134537062142,1798802615478,1588518046396317931,'',NULL,2,'{"id":1588518046299848938,"game":"match","options":{"level":3},"seed":8440228796126365993,"players":[[600687256731451627,"Ben"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518046396317931,"token":"","token_at":1798802615510,"spare":["",0],"opened_at":1798802615478,"touched_at":1798802615510,"saved_at":1798802615510,"daily":20819,"revision":2,"presses":[1588518046396317933,1588518046438260975],"phase":"over","state":{"level":3,"cards":[7,11,5,3,1,2,8,9,10,6,2,5,3,10,9,1,7,8,6,11],"finders":[[0,10]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":0,"news":"failed","clock":10},"step":2,"log":"1 10 0 :leave\n","zero":1798802615499,"stopped_at":1798802615509,"left":[0],"awards":[{"streak":1}]}');
INSERT INTO "rounds" VALUES(1588518046467621105,'maze',1,587342134537062142,1798802615517,1588518046480204018,'',NULL,1,'{"id":1588518046467621105,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":4990241729747769183,"players":[[617951130182878083,"Ana"]],"display":"emoji","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518046480204018,"token":"","token_at":1798802615519,"spare":["",0],"opened_at":1798802615517,"touched_at":1798802615519,"saved_at":1798802615519,"revision":1,"presses":[1588518046480204020],"phase":"closed"}');
INSERT INTO "rounds" VALUES(1588518046694113529,'match',1,587342134537062142,1798802615571,0,'g-XfvAugNFjIt6bEI5wNXE2S_omg4-xe',1798803524340,1,'{"id":1588518046694113529,"game":"match","options":{"level":3},"seed":8440228796126365993,"players":[[617951130182878083,"Ana"]],"display":"emoji","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"g-XfvAugNFjIt6bEI5wNXE2S_omg4-xe","token_at":1798802615571,"opened_at":1798802615571,"touched_at":1798802924340,"saved_at":1798802924340,"daily":20819,"revision":1}');
INSERT INTO "rounds" VALUES(1588518066554143098,'match',1,587342134537062142,1798802620306,1588518066570920315,'UEDdvWj2vfcNvc4bVk0nfLl9-my9-Shq',1798803524339,4,'{"id":1588518066554143098,"game":"match","options":{"level":3},"seed":8440228796126365993,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518066570920315,"token":"UEDdvWj2vfcNvc4bVk0nfLl9-my9-Shq","token_at":1798802620627,"spare":["MwJLKmxxa64v8Aq-fJhqB1wDsbD1wmUt",1798802620519],"opened_at":1798802620306,"touched_at":1798802924339,"saved_at":1798802924339,"daily":20819,"revision":4,"presses":[1588518067447529855,1588518067900514688],"phase":"paused","state":{"level":3,"cards":[7,11,5,3,1,2,8,9,10,6,2,5,3,10,9,1,7,8,6,11],"finders":[[0,null]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":0,"news":"pick","clock":0},"step":1,"zero":1798802620518,"stopped_at":1798802624302}');
INSERT INTO "rounds" VALUES(1588518068902953349,'match',1,587342134537062142,1798802620866,1588518065211965811,'ditRaHM0R3X5dUA7B6Oxs2Vclz1X4vw0',1798803524339,2,'{"id":1588518068902953349,"game":"match","options":{"level":3},"seed":7749887117024056222,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518065211965811,"token":"ditRaHM0R3X5dUA7B6Oxs2Vclz1X4vw0","token_at":1798802621080,"spare":["FQt_Rk4oNjuW8kqyjnkBoSnYtF0kjHpR",1798802620866],"opened_at":1798802620866,"touched_at":1798802924339,"saved_at":1798802924339,"revision":2,"presses":[1588518069800534409]}');
INSERT INTO "rounds" VALUES(1588518070253519243,'whack',1,587342134537062142,1798802621188,1588518046689919223,'EIlK4SjlzioBnXXrfQ2V7vJgebT8NbWz',1798803524339,4,'{"id":1588518070253519243,"game":"whack","options":{"level":1},"seed":1500806868507619790,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518046689919223,"token":"EIlK4SjlzioBnXXrfQ2V7vJgebT8NbWz","token_at":1798802621506,"spare":["6KZBe3q8qsX6VBETZGlyrLdMi1mq8kTe",1798802621188],"opened_at":1798802621188,"touched_at":1798802924339,"saved_at":1798802924339,"revision":4,"presses":[1588518071587307921],"phase":"paused","state":{"level":1,"seed":127991381928259,"whackers":[[0,0,0,0,null]],"piggy":[7,2000,0,null],"gone":[[1,0,2000,null]],"count":2,"bonked":null,"clock":2000},"step":2,"zero":1798802621505,"stopped_at":1798802624302}');
INSERT INTO "rounds" VALUES(1588518072027709842,'marujito',1,587342134537062142,1798802621611,1588518046480204018,'4p9iDnam9JpT2I3PA_-YOxcTwXagDa03',1798803524339,5,'{"id":1588518072027709842,"game":"marujito","options":{"pace":"live"},"seed":4598844775449232488,"players":[[617951130182878083,"Ana"]],"display":"emoji","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518046480204018,"token":"4p9iDnam9JpT2I3PA_-YOxcTwXagDa03","token_at":1798802622086,"spare":["maZhu3Tc3T5yTc0_uxT3I1-WHlrf2zql",1798802621928],"opened_at":1798802621611,"touched_at":1798802924339,"saved_at":1798802924339,"revision":5,"presses":[1588518073361498520,1588518074020004250],"phase":"paused","state":{"pace":"live","sky":270716269567901,"tip_order":1729032065,"birds":[{"lane":3,"grace_until":2200}],"row":1,"fell_at":1500},"step":2,"zero":1798802621928,"stopped_at":1798802624302}');
INSERT INTO "rounds" VALUES(1588518076075213219,'maze',1,587342134537062142,1798802622576,1588518046102716637,'Zxkn3Gc29GD5DgRb8SjlqOKw9sQ2PAPW',1798803524339,2,'{"id":1588518076075213219,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":6438824227805862672,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518046102716637,"token":"Zxkn3Gc29GD5DgRb8SjlqOKw9sQ2PAPW","token_at":1798802622684,"spare":["CPwtnH_kfoNzqrVj56n2HleHHJ0P8_QK",1798802622576],"opened_at":1798802622576,"touched_at":1798802924339,"saved_at":1798802924339,"revision":2,"presses":[1588518076528198052],"phase":"playing","state":{"mode":"classic","field":{"width":9,"height":7,"hat":34,"holes":[1,2,13,18,21,28,31,38,41,44,45,50,51,52,54,55,57,58,62]},"dealt":"░OO░░░░░░/░░░░O░░░░/O░░O░░░░░/*O░░O░░^░/░░O░░O░░O/O░░░░OOO░/OO░OO░░░O","walkers":[{"tile":27,"par":19,"steps":0,"fate":"walking","facing":"","warmer":false,"ms":0}],"trail":[27],"seen":[],"new_hole":null},"step":1,"zero":1798802924230}');
INSERT INTO "rounds" VALUES(1588518077425779112,'match',1,587342134537062142,1798802622898,0,'hEIm_x1ZLf5_GxlMbwp8pmJZkUfRhJJm',1798803524339,1,'{"id":1588518077425779112,"game":"match","options":{"level":1},"seed":5502505158136300327,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"hEIm_x1ZLf5_GxlMbwp8pmJZkUfRhJJm","token_at":1798802622898,"opened_at":1798802622898,"touched_at":1798802924339,"saved_at":1798802924339,"revision":1}');
INSERT INTO "rounds" VALUES(1588518079413879218,'whack',1,587342134537062142,1798802623372,1588518079426462131,'g6gcGhB1KFSpSHFpm9hfuCnbHkG-C18L',1798803524339,2,'{"id":1588518079413879218,"game":"whack","options":{"level":5},"seed":3067661994203999735,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518079426462131,"token":"g6gcGhB1KFSpSHFpm9hfuCnbHkG-C18L","token_at":1798802623479,"spare":["la1-OsyE3WiEvArzAIzRDb-gboXMN7nP",1798802623372],"opened_at":1798802623372,"touched_at":1798802924339,"saved_at":1798802924339,"revision":2,"presses":[1588518079866864053]}');
INSERT INTO "rounds" VALUES(1588518081490059708,'marujito',1,587342134537062142,1798802623867,1588518081506836925,'7EiNveHvYnT5mgFpjDMfURRCCndPiVWD',1798803524338,2,'{"id":1588518081490059708,"game":"marujito","options":{"pace":"relaxed"},"seed":5754460722921753462,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518081506836925,"token":"7EiNveHvYnT5mgFpjDMfURRCCndPiVWD","token_at":1798802623974,"spare":["V2Xx2ex99yHjK9sO3b4ku5ntkHHeOD75",1798802623867],"opened_at":1798802623867,"touched_at":1798802924338,"saved_at":1798802924338,"revision":2,"presses":[1588518081943044543]}');
INSERT INTO "rounds" VALUES(1588518082857402820,'maze',1,587342134537062142,1798802624194,0,'-YpqVrUwYGcUGJd1HanxnIA_KWb8KaO6',1798803524338,1,'{"id":1588518082857402820,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":5696056299499943942,"players":[[600687256731451627,"Ben"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"-YpqVrUwYGcUGJd1HanxnIA_KWb8KaO6","token_at":1798802624194,"opened_at":1798802624194,"touched_at":1798802924338,"saved_at":1798802924338,"revision":1}');
INSERT INTO "rounds" VALUES(1588518082878374343,'maze',1,587342134537062142,1798802624198,1588518082895151560,'_ltEQs9VLuwBoqHfVreOkDOvaE_JgtJ2',1798803524338,3,'{"id":1588518082878374343,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":2645359206787401737,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518082895151560,"token":"_ltEQs9VLuwBoqHfVreOkDOvaE_JgtJ2","token_at":1798802624208,"spare":["AMq1e7ZKq8dOdrwoqQE7VEfEGKafUBm_",1798802624202],"opened_at":1798802624198,"touched_at":1798802924338,"saved_at":1798802924338,"revision":3,"presses":[1588518082895151562,1588518082920317388],"phase":"playing","state":{"mode":"classic","field":{"width":9,"height":7,"hat":30,"holes":[3,5,6,11,15,17,18,20,22,25,31,37,38,40,47,49,52,57,58]},"dealt":"░░░O░OO░░/░░O░░░O░O/O░O░O░░O░/░░░^O░░░░/░OO░O░░░*/░░O░O░░O░/░░░OO░░░░","walkers":[{"tile":44,"par":10,"steps":0,"fate":"walking","facing":"","warmer":false,"ms":0},{"tile":60,"par":10,"steps":0,"fate":"walking","facing":"","warmer":false,"ms":0}],"trail":[44,60],"seen":[],"new_hole":null},"step":1,"zero":1798802924337}');
INSERT INTO "rounds" VALUES(1588518082949677518,'marujito',1,587342134537062142,1798802624216,0,'Be2vBeBdlrqGH2dQ0zIBmzHPfS12wIGc',1798803524338,1,'{"id":1588518082949677518,"game":"marujito","options":{"pace":"live"},"seed":6587666113930482394,"players":[[600687256731451627,"Ben"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"Be2vBeBdlrqGH2dQ0zIBmzHPfS12wIGc","token_at":1798802624216,"opened_at":1798802624216,"touched_at":1798802924338,"saved_at":1798802924338,"revision":1}');
INSERT INTO "rounds" VALUES(1588518082970649041,'marujito',1,587342134537062142,1798802624220,1588518082983231954,'JqeFcl2lx3G57b5FAxO14vclLQplwTwB',1798803524338,4,'{"id":1588518082970649041,"game":"marujito","options":{"pace":"live"},"seed":8327481995894216406,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518082983231954,"token":"JqeFcl2lx3G57b5FAxO14vclLQplwTwB","token_at":1798802624229,"spare":["Sa4Gx8K9o-wTzMMkseRmSM84hIJp29Kc",1798802624223],"opened_at":1798802624220,"touched_at":1798802924338,"saved_at":1798802924338,"revision":4,"presses":[1588518082987426260,1588518083008397782],"phase":"paused","state":{"pace":"live","sky":215431036497197,"tip_order":3016990740,"birds":[{"lane":2},{"lane":4}]},"step":1,"zero":1798802624228,"stopped_at":1798802624302}');
INSERT INTO "rounds" VALUES(1588518083029369303,'whack',1,587342134537062142,1798802624234,0,'FW7-_IwR8PlG6ktpXgk0djio0kMUN-L8',1798803524338,1,'{"id":1588518083029369303,"game":"whack","options":{"level":1},"seed":5263007423619080379,"players":[[600687256731451627,"Ben"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"FW7-_IwR8PlG6ktpXgk0djio0kMUN-L8","token_at":1798802624234,"opened_at":1798802624234,"touched_at":1798802924338,"saved_at":1798802924338,"revision":1}');
INSERT INTO "rounds" VALUES(1588518083041952218,'whack',1,587342134537062142,1798802624237,1588518083054535131,'RPBkF9byhZ91WDMrpGkcAGZLTdUERyyL',1798803524338,4,'{"id":1588518083041952218,"game":"whack","options":{"level":1},"seed":4187696574615276485,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518083054535131,"token":"RPBkF9byhZ91WDMrpGkcAGZLTdUERyyL","token_at":1798802624245,"spare":["MnH02mh5X-ddWr9imqkLteNYsN8gyOR3",1798802624240],"opened_at":1798802624237,"touched_at":1798802924338,"saved_at":1798802924338,"revision":4,"presses":[1588518083054535133,1588518083075506655],"phase":"paused","state":{"level":1,"seed":82489798378783,"whackers":[[0,0,0,0,null],[0,0,0,0,null]],"piggy":[2,0,0,null],"gone":[],"count":1,"bonked":null,"clock":0},"step":1,"zero":1798802624244,"stopped_at":1798802624302}');
INSERT INTO "rounds" VALUES(1588518083092283872,'match',1,587342134537062142,1798802624249,0,'sjwu8V27CG2BK-mz7oPLH3Iej3NM2iiY',1798803524337,1,'{"id":1588518083092283872,"game":"match","options":{"level":1},"seed":206294864826936807,"players":[[600687256731451627,"Ben"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"sjwu8V27CG2BK-mz7oPLH3Iej3NM2iiY","token_at":1798802624249,"opened_at":1798802624249,"touched_at":1798802924337,"saved_at":1798802924337,"revision":1}');
INSERT INTO "rounds" VALUES(1588518083109061091,'match',1,587342134537062142,1798802624253,1588518083117449700,'tsZdNoU2I7Tlxm6bbVbsZOiesB-bsBVK',1798803524337,4,'{"id":1588518083109061091,"game":"match","options":{"level":1},"seed":1274811215465820959,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518083117449700,"token":"tsZdNoU2I7Tlxm6bbVbsZOiesB-bsBVK","token_at":1798802624260,"spare":["ZkgmQ1tCS45wKy_xOnY8pCZkQ9sQBfq5",1798802624255],"opened_at":1798802624253,"touched_at":1798802924337,"saved_at":1798802924337,"revision":4,"presses":[1588518083121644006,1588518083142615528],"phase":"paused","state":{"level":1,"cards":[9,8,10,9,5,5,3,1,8,1,3,10],"finders":[[0,null],[0,null]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":0,"news":"pick","clock":0},"step":1,"zero":1798802624260,"stopped_at":1798802624302}');
INSERT INTO "rounds" VALUES(1588518083163587050,'maze',1,587342134537062142,1798802624266,1588518083176169963,'XOBa8pwyM7uddrgU9K6zbfV4T701rtKG',1798803524336,3,'{"id":1588518083163587050,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":"*░^/OOO"},"seed":6655463842954503856,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588518083176169963,"token":"XOBa8pwyM7uddrgU9K6zbfV4T701rtKG","token_at":1798802624296,"spare":["NLZfXIu1uIEzy9Dcz_zfX9L3hiTUwq5q",1798802624269],"opened_at":1798802624266,"touched_at":1798802924336,"saved_at":1798802924336,"revision":3,"presses":[1588518083180364269,1588518083289416175],"phase":"playing","state":{"mode":"classic","field":{"width":3,"height":2,"hat":2,"holes":[3,4,5]},"dealt":"*░^/OOO","walkers":[{"tile":1,"par":2,"steps":1,"fate":"walking","facing":"right","warmer":true,"ms":26}],"trail":[0,1],"seen":[],"new_hole":null},"step":2,"log":"1 26 0 right\n","zero":1798802924309}');
CREATE TABLE schema_versions (version INTEGER PRIMARY KEY);
INSERT INTO "schema_versions" VALUES(1);
INSERT INTO "schema_versions" VALUES(2);
CREATE TABLE seats (
    user_id BIGINT NOT NULL,
    round_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, round_id)
);
INSERT INTO "seats" VALUES(617951130182878083,1588517890397569127);
INSERT INTO "seats" VALUES(600687256731451627,1588517907736821872);
INSERT INTO "seats" VALUES(634832516685342680,1588517907736821872);
INSERT INTO "seats" VALUES(617951130182878083,1588517924698587263);
INSERT INTO "seats" VALUES(600687256731451627,1588517946269892742);
INSERT INTO "seats" VALUES(634832516685342680,1588517946269892742);
INSERT INTO "seats" VALUES(617951130182878083,1588517967400796304);
INSERT INTO "seats" VALUES(600687256731451627,1588517984689717400);
INSERT INTO "seats" VALUES(634832516685342680,1588517984689717400);
INSERT INTO "seats" VALUES(617951130182878083,1588518001596956835);
INSERT INTO "seats" VALUES(600687256731451627,1588518019552772271);
INSERT INTO "seats" VALUES(634832516685342680,1588518019552772271);
INSERT INTO "seats" VALUES(634832516685342680,1588518036657143998);
INSERT INTO "seats" VALUES(617951130182878083,1588518046085939420);
INSERT INTO "seats" VALUES(600687256731451627,1588518046299848938);
INSERT INTO "seats" VALUES(617951130182878083,1588518046467621105);
INSERT INTO "seats" VALUES(617951130182878083,1588518046694113529);
INSERT INTO "seats" VALUES(617951130182878083,1588518066554143098);
INSERT INTO "seats" VALUES(617951130182878083,1588518068902953349);
INSERT INTO "seats" VALUES(617951130182878083,1588518070253519243);
INSERT INTO "seats" VALUES(617951130182878083,1588518072027709842);
INSERT INTO "seats" VALUES(617951130182878083,1588518076075213219);
INSERT INTO "seats" VALUES(617951130182878083,1588518077425779112);
INSERT INTO "seats" VALUES(617951130182878083,1588518079413879218);
INSERT INTO "seats" VALUES(617951130182878083,1588518081490059708);
INSERT INTO "seats" VALUES(600687256731451627,1588518082857402820);
INSERT INTO "seats" VALUES(600687256731451627,1588518082878374343);
INSERT INTO "seats" VALUES(634832516685342680,1588518082878374343);
INSERT INTO "seats" VALUES(600687256731451627,1588518082949677518);
INSERT INTO "seats" VALUES(600687256731451627,1588518082970649041);
INSERT INTO "seats" VALUES(634832516685342680,1588518082970649041);
INSERT INTO "seats" VALUES(600687256731451627,1588518083029369303);
INSERT INTO "seats" VALUES(600687256731451627,1588518083041952218);
INSERT INTO "seats" VALUES(634832516685342680,1588518083041952218);
INSERT INTO "seats" VALUES(600687256731451627,1588518083092283872);
INSERT INTO "seats" VALUES(600687256731451627,1588518083109061091);
INSERT INTO "seats" VALUES(634832516685342680,1588518083109061091);
INSERT INTO "seats" VALUES(617951130182878083,1588518083163587050);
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
INSERT INTO "standings" VALUES('week',2973,587342134537062142,'oldest-pet',617951130182878083,2,0,1798354800002,0);
INSERT INTO "standings" VALUES('month',24323,587342134537062142,'oldest-pet',617951130182878083,2,0,1798354800002,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'oldest-pet',617951130182878083,2,0,1798354800002,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'oldest-pet',617951130182878083,1,0,1798786800002,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'oldest-pet',617951130182878083,1,0,1798786800002,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'oldest-pet',617951130182878083,1,0,1798786800002,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'oldest-pet',600687256731451627,1,0,1798786800003,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'oldest-pet',600687256731451627,1,0,1798786800003,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'oldest-pet',600687256731451627,1,0,1798786800003,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'oldest-pet',600687256731451627,1,0,1798786800003,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'oldest-pet',634832516685342680,1,0,1798786800005,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'oldest-pet',634832516685342680,1,0,1798786800005,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'oldest-pet',634832516685342680,1,0,1798786800005,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'oldest-pet',634832516685342680,1,0,1798786800005,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'marujito/live',617951130182878083,100,5021,1798802591621,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'marujito/live',617951130182878083,100,5021,1798802591621,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'marujito/live',617951130182878083,100,5021,1798802591621,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'marujito/live',617951130182878083,100,5021,1798802591621,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'marujito/live',634832516685342680,100,5021,1798802596657,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'marujito/live',634832516685342680,100,5021,1798802596657,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'marujito/live',634832516685342680,100,5021,1798802596657,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'marujito/live',634832516685342680,100,5021,1798802596657,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'hearts',634832516685342680,2,0,1798802613402,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'hearts',634832516685342680,2,0,1798802613402,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',634832516685342680,2,0,1798802613402,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',634832516685342680,2,0,1798802613402,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'match/level 1',600687256731451627,10,4053,1798802613169,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'match/level 1',600687256731451627,10,4053,1798802613169,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'match/level 1',600687256731451627,10,4053,1798802613169,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'match/level 1',600687256731451627,10,4053,1798802613169,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'match/level 1',634832516685342680,60,219,1798802613402,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'match/level 1',634832516685342680,60,219,1798802613402,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'match/level 1',634832516685342680,60,219,1798802613402,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'match/level 1',634832516685342680,60,219,1798802613402,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'maze/classic',617951130182878083,1099,40,1798802615470,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'maze/classic',617951130182878083,1099,40,1798802615470,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'maze/classic',617951130182878083,1099,40,1798802615470,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'maze/classic',617951130182878083,1099,40,1798802615470,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'hearts',617951130182878083,1,0,1798802615470,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'hearts',617951130182878083,1,0,1798802615470,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',617951130182878083,1,0,1798802615470,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',617951130182878083,1,0,1798802615470,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'streak',600687256731451627,1,0,1798802615500,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'streak',600687256731451627,1,0,1798802615500,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'streak',600687256731451627,1,0,1798802615500,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'streak',600687256731451627,1,0,1798802615500,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'streak',617951130182878083,1,0,1798802620519,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'streak',617951130182878083,1,0,1798802620519,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'streak',617951130182878083,1,0,1798802620519,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'streak',617951130182878083,1,0,1798802620519,0);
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
CREATE INDEX standings_by_user ON standings (user_id, guild_id, away);
CREATE INDEX pets_by_due ON pets (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX reminders_by_urgency ON reminders (urgency, due_at);
CREATE INDEX reminders_by_due ON reminders (due_at);
COMMIT;
