BEGIN TRANSACTION;
CREATE TABLE belongings (
    user_id BIGINT NOT NULL,
    item TEXT NOT NULL,
    count INTEGER NOT NULL CHECK (count >= 0),
    PRIMARY KEY (user_id, item)
);
INSERT INTO "belongings" VALUES(617951130182878083,'cake',1);
INSERT INTO "belongings" VALUES(617951130182878083,'snack',1);
INSERT INTO "belongings" VALUES(617951130182878083,'garden',1);
INSERT INTO "belongings" VALUES(617951130182878083,'beret',1);
INSERT INTO "belongings" VALUES(617951130182878083,'party-hat',1);
CREATE TABLE daily_deals (
    day INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    seed BIGINT NOT NULL
);
INSERT INTO "daily_deals" VALUES(20819,'match','level 3',3343932265100758578);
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
INSERT INTO "daily_tries" VALUES(600687256731451627,20819,1588498634318545133,'match',1,1,0,24);
INSERT INTO "daily_tries" VALUES(617951130182878083,20819,1588498658343518592,'match',1,1,NULL,NULL);
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "facts" VALUES('commands','28a6596dc328475fe3f2819e644da0b48661ae94fe23356e0a59448ee2dbdb82');
INSERT INTO "facts" VALUES('reminders_from','1798798357839');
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
INSERT INTO "heartbeats" VALUES(0,1798798299820);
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
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1588498474498785358',-2,'Slice of cake',0,1798797949219);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1588498474679140437',-1,'Crunchy snack',0,1798797949256);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1588498474846912604',-15,'Garden',0,1798797949367);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1588498475354423395',-8,'Beret',0,1798797949444);
INSERT INTO "ledger" VALUES(634832516685342680,'round:1588498623555961023',1,'match/level 1',1,1798797985115);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1588498633773285597',1,'maze/classic',1,1798797987288);
INSERT INTO "ledger" VALUES(617951130182878083,'gift:1588498635862049051',-20,'A gift to a friend',0,1798797987667);
INSERT INTO "ledger" VALUES(634832516685342680,'gift:1588498635862049051',20,'A gift from a friend',0,1798797987667);
INSERT INTO "ledger" VALUES(617951130182878083,'sitter:1588498640169599290',-7,'The sitter, for 14 days',0,1798797988700);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1588498642468077891',-3,'Party hat',0,1798797989363);
CREATE TABLE members (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    check_at BIGINT NOT NULL,
    away INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, guild_id)
);
INSERT INTO "members" VALUES(617951130182878083,587342134537062142,'Ana',1798797993262,1798884393262,0);
INSERT INTO "members" VALUES(600687256731451627,587342134537062142,'Ben',1798797987339,1798884387339,0);
INSERT INTO "members" VALUES(634832516685342680,587342134537062142,'Cam',1798797985115,1798884385115,0);
CREATE TABLE outages (
    ended BIGINT NOT NULL,
    began BIGINT NOT NULL,
    PRIMARY KEY (ended, began)
);
INSERT INTO "outages" VALUES(1798798297762,1798797997346);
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
INSERT INTO "pet_memorial" VALUES(617951130182878083,1798185943592,1798371950156,'First','ox','baby',2,'hunger');
CREATE TABLE pet_presses (
    user_id BIGINT NOT NULL,
    interaction_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, interaction_id)
);
INSERT INTO "pet_presses" VALUES(600687256731451627,1588105868119900205,1798704344544);
INSERT INTO "pet_presses" VALUES(600687256731451627,1588105868187009074,1798704344560);
INSERT INTO "pet_presses" VALUES(600687256731451627,1588105868493193269,1798704344633);
INSERT INTO "pet_presses" VALUES(600687256731451627,1588105868690325559,1798704344683);
INSERT INTO "pet_presses" VALUES(634832516685342680,1588105868749045817,1798704344693);
INSERT INTO "pet_presses" VALUES(634832516685342680,1588105868803571774,1798704344708);
INSERT INTO "pet_presses" VALUES(634832516685342680,1588105869105561665,1798704344779);
INSERT INTO "pet_presses" VALUES(634832516685342680,1588105869436911683,1798704344857);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498637040648491,1798797987951);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498639628534072,1798797988567);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498640169599290,1798797988700);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498640861659452,1798797988865);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498641373364542,1798797988989);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498641922818369,1798797989113);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498644380680522,1798797989703);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498644875608396,1798797989821);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498645387313486,1798797989939);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498645886435664,1798797990059);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498646427500882,1798797990190);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498646955983188,1798797990314);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498647509631318,1798797990454);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498648084250968,1798797990592);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498648637899098,1798797990716);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498649157992796,1798797990841);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498649690669406,1798797990965);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498651175453028,1798797991325);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498652777677160,1798797991708);
INSERT INTO "pet_presses" VALUES(617951130182878083,1588498653268410730,1798797991820);
CREATE TABLE pets (
    user_id BIGINT PRIMARY KEY,
    format INTEGER NOT NULL,
    due_at BIGINT,
    body TEXT NOT NULL
);
INSERT INTO "pets" VALUES(617951130182878083,1,1800013629921,'{"pet":{"seed":4159536660950557299,"species":"horse","name":"Madrid","zone":"Asia/Jerusalem","born_at":1798704344378,"at":1798797991820,"lived":93644322,"awake":61244322,"age":1,"good_days":0,"hunger":4,"happiness":5,"waste":6,"health":5,"discipline":0,"timers":{"hunger":[4,63050247],"happiness":[4,67285543],"waste":[4,74541712],"fuss":[2,68856218]},"sleep":null,"asleep_since":1798750800000,"wakes_at":1798783200000,"up_until":1798821490909,"napped_at_age":-1,"sitter_until":1800007588700,"died_of":null},"owner":"Ana","zone":"Asia/Jerusalem","last_deed":{"name":"feed","reaction":"away","at":1798797990964},"reminders":"on","dm_channel":616541361543416148,"told":["dirty","hungry"],"reminded_at":[1798371950380,1798749455578,1798797949567]}');
INSERT INTO "pets" VALUES(600687256731451627,1,1798822207269,'{"pet":{"seed":465717409415538390,"species":"goat","name":"ポチ🐶","zone":"UTC+01:00","born_at":1798704344560,"at":1798797991325,"lived":93646765,"awake":61246765,"age":1,"good_days":1,"hunger":4,"happiness":6,"waste":2,"health":10,"discipline":0,"timers":{"hunger":[4,67462709],"happiness":[4,74251021],"waste":[3,63911425],"fuss":[2,82753761]},"sleep":null,"asleep_since":1798750800000,"wakes_at":1798783200000,"up_until":1798821490909,"napped_at_age":-1,"sitter_until":0,"died_of":null},"owner":"Ben","zone":"UTC+01:00","visits":{"pat":1798797991325},"reminders":"on","dm_channel":598518528026266102,"told":["hungry"],"reminded_at":[1798786207290]}');
INSERT INTO "pets" VALUES(634832516685342680,1,1798815803952,'{"pet":{"seed":270914530463441149,"species":"dog","name":"Away","zone":"UTC+01:00","born_at":1798704344708,"at":1798785111451,"lived":80766743,"awake":48366743,"age":1,"good_days":1,"hunger":4,"happiness":6,"waste":2,"health":10,"discipline":0,"timers":{"hunger":[4,66366720],"happiness":[3,58787022],"waste":[3,56832049],"fuss":[2,62138517]},"sleep":null,"asleep_since":1798750800000,"wakes_at":1798783200000,"up_until":1798821490909,"napped_at_age":-1,"sitter_until":0,"died_of":null},"owner":"Cam","zone":"UTC+01:00","reminders":"on","dm_channel":632146601872316447,"told":["hungry"],"reminded_at":[1798785111451]}');
INSERT INTO "pets" VALUES(632146510947523061,1,1798832324186,'{"pet":{"seed":632146510947523061,"species":"pig","name":"","zone":"UTC-01:00","born_at":1798798297815,"at":1798798297840,"lived":25,"awake":25,"age":0,"good_days":0,"hunger":2,"happiness":8,"waste":0,"health":10,"discipline":0,"timers":{"hunger":[1,16026371],"happiness":[1,19025940],"waste":[1,20649904],"fuss":[1,47999791]},"sleep":null,"asleep_since":0,"wakes_at":0,"up_until":1798801897815,"napped_at_age":-1,"sitter_until":0,"died_of":null},"owner":"Dee","zone":"UTC-01:00","reminders":"on","dm_channel":598893870548573993}');
CREATE TABLE players (
    user_id BIGINT PRIMARY KEY,
    hearts BIGINT NOT NULL DEFAULT 0 CHECK (hearts >= 0),
    display TEXT,
    hat TEXT,
    room TEXT
);
INSERT INTO "players" VALUES(617951130182878083,145,'picture','party-hat','garden');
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
INSERT INTO "reminders" VALUES(632146510947523061,'dae41a2ff9031618ac59',1,0,1798798297840);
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
INSERT INTO "results" VALUES(617951130182878083,1588498475601887335,587342134537062142,'maze',NULL,0,71,0,1798797949651);
INSERT INTO "results" VALUES(600687256731451627,1588498493280878704,587342134537062142,'maze',NULL,0,17,0,1798797957738);
INSERT INTO "results" VALUES(634832516685342680,1588498493280878704,587342134537062142,'maze',NULL,0,4056,0,1798797957738);
INSERT INTO "results" VALUES(617951130182878083,1588498510397833343,587342134537062142,'marujito',NULL,0,5035,0,1798797962894);
INSERT INTO "results" VALUES(600687256731451627,1588498532002693254,587342134537062142,'marujito',NULL,0,5034,0,1798797967962);
INSERT INTO "results" VALUES(634832516685342680,1588498532002693254,587342134537062142,'marujito',NULL,0,5039,0,1798797967962);
INSERT INTO "results" VALUES(617951130182878083,1588498553251037328,587342134537062142,'whack',NULL,0,4025,0,1798797972087);
INSERT INTO "results" VALUES(600687256731451627,1588498570825171096,587342134537062142,'whack',NULL,0,4018,0,1798797976199);
INSERT INTO "results" VALUES(634832516685342680,1588498570825171096,587342134537062142,'whack',NULL,0,4026,0,1798797976199);
INSERT INTO "results" VALUES(617951130182878083,1588498587795325091,587342134537062142,'match',NULL,0,4180,0,1798797980545);
INSERT INTO "results" VALUES(600687256731451627,1588498606057324719,587342134537062142,'match',NULL,0,4137,0,1798797984722);
INSERT INTO "results" VALUES(634832516685342680,1588498606057324719,587342134537062142,'match',NULL,0,4147,0,1798797984722);
INSERT INTO "results" VALUES(634832516685342680,1588498623555961023,587342134537062142,'match','match/level 1',60,374,1,1798797985115);
INSERT INTO "results" VALUES(617951130182878083,1588498633773285597,587342134537062142,'maze','maze/classic',1099,110,1,1798797987288);
INSERT INTO "results" VALUES(600687256731451627,1588498634318545133,587342134537062142,'match',NULL,0,24,0,1798797987339);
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
INSERT INTO "rounds" VALUES(1588498475601887335,'maze',1,587342134537062142,1798797949464,1588498476096815210,'',NULL,2,'{"id":1588498475601887335,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":8533484577581656977,"players":[[617951130182878083,"Ana"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498476096815210,"token":"","token_at":1798797949651,"spare":["",0],"opened_at":1798797949464,"touched_at":1798797949651,"saved_at":1798797949651,"revision":2,"presses":[1588498476101009516,1588498476398805102],"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":62,"holes":[6,8,10,11,28,30,33,35,36,37,38,39,41,43,46,47,55,56,61]},"dealt":"░░░░░░O░O/░OO░░░░░░/░░░░░░░░░/░O░O░░O*O/OOOO░O░O░/░OO░░░░░░/░OO░░░░O^","walkers":[{"tile":33,"par":12,"steps":1,"fate":"fell","facing":"left","warmer":false,"ms":71}],"trail":[33,34],"seen":[],"new_hole":null},"step":2,"log":"1 71 0 left\n","zero":1798797949577,"stopped_at":1798797949648,"awards":[{}]}');
INSERT INTO "rounds" VALUES(1588498493280878704,'maze',1,587342134537062142,1798797953673,1588498493289267313,'',NULL,5,'{"id":1588498493280878704,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":6993502669348505063,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498493289267313,"token":"","token_at":1798797957738,"spare":["",0],"opened_at":1798797953673,"touched_at":1798797957738,"saved_at":1798797957738,"revision":5,"presses":[1588498493289267315,1588498493314433141,1588498493385736311,1588498510280392827,1588498510326530173],"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":26,"holes":[1,2,6,10,14,16,17,19,20,25,32,36,37,38,42,43,44,45,48]},"dealt":"░OO░░░O░░/░O░░░O░OO/*OO░░░░O^/░░░░░O░░░/OOO░░░OOO/O░░O░░░░░/░░░░░░░░░","walkers":[{"tile":18,"par":12,"steps":1,"fate":"strayed","facing":"left","warmer":false,"ms":17},{"tile":60,"par":12,"steps":0,"fate":"left","facing":"","warmer":false,"ms":4056}],"trail":[18,60],"seen":[],"new_hole":null},"step":3,"log":"1 17 0 left\n2 4056 1 :leave\n","zero":1798797953681,"stopped_at":1798797957737,"left":[0,1],"awards":[{},{}]}');
INSERT INTO "rounds" VALUES(1588498510397833343,'marujito',1,587342134537062142,1798797957756,1588498510821458048,'',NULL,7,'{"id":1588498510397833343,"game":"marujito","options":{"pace":"live"},"seed":5097698202625755469,"players":[[617951130182878083,"Ana"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498510821458048,"token":"","token_at":1798797962894,"spare":["",0],"opened_at":1798797957756,"touched_at":1798797962894,"saved_at":1798797962894,"revision":7,"presses":[1588498510834040962,1588498510871789699,1588498510892761220,1588498531952361605],"phase":"over","state":{"pace":"live","sky":255605834933077,"tip_order":2434291877,"birds":[{"lane":3,"fate":"left","last_row":3,"ms":5035}],"row":3,"fell_at":4500},"step":7,"log":"1 9 0 left\n2 14 0 right\n6 5035 0 :leave\n","zero":1798797957858,"stopped_at":1798797962893,"left":[0],"awards":[{}]}');
INSERT INTO "rounds" VALUES(1588498532002693254,'marujito',1,587342134537062142,1798797962907,1588498532040441991,'',NULL,9,'{"id":1588498532002693254,"game":"marujito","options":{"pace":"live"},"seed":8380532325915945780,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498532040441991,"token":"","token_at":1798797967962,"spare":["",0],"opened_at":1798797962907,"touched_at":1798797967962,"saved_at":1798797967962,"revision":9,"presses":[1588498532040441993,1588498532078190731,1588498532132716684,1588498532166271117,1588498553192317070,1588498553213288591],"phase":"over","state":{"pace":"live","sky":243135095882233,"tip_order":945118650,"birds":[{"lane":2,"fate":"left","last_row":3,"ms":5034},{"lane":4,"fate":"left","last_row":3,"ms":5039}],"row":3,"fell_at":4500},"step":8,"log":"1 13 0 left\n2 21 0 right\n6 5034 0 :leave\n7 5039 1 :leave\n","zero":1798797962923,"stopped_at":1798797967962,"left":[0,1],"awards":[{},{}]}');
INSERT INTO "rounds" VALUES(1588498553251037328,'whack',1,587342134537062142,1798797967972,1588498553620136081,'',NULL,4,'{"id":1588498553251037328,"game":"whack","options":{"level":1},"seed":4656290979800197403,"players":[[617951130182878083,"Ana"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498553620136081,"token":"","token_at":1798797972087,"spare":["",0],"opened_at":1798797967972,"touched_at":1798797972087,"saved_at":1798797972087,"revision":4,"presses":[1588498553624330387,1588498553645301908,1588498570506403990],"phase":"over","state":{"level":1,"seed":204566328094836,"whackers":[[0,1,0,0,4025]],"piggy":[8,4000,0,null],"gone":[[0,2000,4000,null],[2,0,2000,null]],"count":3,"bonked":null,"clock":4025},"step":5,"log":"1 5 0 0\n4 4025 0 :leave\n","zero":1798797968060,"stopped_at":1798797972085,"left":[0],"awards":[{}]}');
INSERT INTO "rounds" VALUES(1588498570825171096,'whack',1,587342134537062142,1798797972163,1588498570850336921,'',NULL,6,'{"id":1588498570825171096,"game":"whack","options":{"level":1},"seed":1082761953334994141,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498570850336921,"token":"","token_at":1798797976199,"spare":["",0],"opened_at":1798797972163,"touched_at":1798797976199,"saved_at":1798797976199,"revision":6,"presses":[1588498570850336923,1588498570875502749,1588498570896474270,1588498587728216224,1588498587761770657],"phase":"over","state":{"level":1,"seed":269031616861978,"whackers":[[0,1,0,0,4018],[0,0,0,0,4026]],"piggy":[7,4000,0,null],"gone":[[6,2000,4000,null],[8,0,2000,null]],"count":3,"bonked":null,"clock":4026},"step":6,"log":"1 5 0 0\n4 4018 0 :leave\n5 4026 1 :leave\n","zero":1798797972173,"stopped_at":1798797976199,"left":[0,1],"awards":[{},{}]}');
INSERT INTO "rounds" VALUES(1588498587795325091,'match',1,587342134537062142,1798797976209,1588498588458025124,'',NULL,5,'{"id":1588498587795325091,"game":"match","options":{"level":1},"seed":5262386153619856294,"players":[[617951130182878083,"Ana"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498588458025124,"token":"","token_at":1798797980545,"spare":["",0],"opened_at":1798797976209,"touched_at":1798797980545,"saved_at":1798797980545,"revision":5,"presses":[1588498588458025126,1588498588571271336,1588498588894232746,1588498605990215853],"phase":"over","state":{"level":1,"cards":[10,9,5,10,5,11,0,11,2,0,2,9],"finders":[[0,4180]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":104,"news":"failed","clock":4180},"step":5,"log":"1 27 0 0\n2 104 0 1\n4 4180 0 :leave\n","zero":1798797976365,"stopped_at":1798797980545,"left":[0],"awards":[{}]}');
INSERT INTO "rounds" VALUES(1588498606057324719,'match',1,587342134537062142,1798797980562,1588498606078296240,'',NULL,7,'{"id":1588498606057324719,"game":"match","options":{"level":1},"seed":1686998446736845913,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498606078296240,"token":"","token_at":1798797984722,"spare":["",0],"opened_at":1798797980562,"touched_at":1798797984722,"saved_at":1798797984722,"revision":7,"presses":[1588498606078296242,1588498606111850676,1588498606204125366,1588498606443200696,1588498623463686331,1588498623505629373],"phase":"over","state":{"level":1,"cards":[4,11,0,5,0,2,2,11,6,5,6,4],"finders":[[0,4137],[0,4147]],"matched":[],"up":[],"flipped":[],"turn":1,"turn_at":79,"news":"failed","clock":4147},"step":6,"log":"1 22 0 0\n2 79 0 1\n4 4137 0 :leave\n5 4147 1 :leave\n","zero":1798797980574,"stopped_at":1798797984721,"left":[0,1],"awards":[{},{}]}');
INSERT INTO "rounds" VALUES(1588498623555961023,'match',1,587342134537062142,1798797984734,1588498623576932544,'',NULL,14,'{"id":1588498623555961023,"game":"match","options":{"level":1},"seed":297560519662062865,"players":[[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498623576932544,"token":"","token_at":1798797985115,"spare":["",0],"opened_at":1798797984734,"touched_at":1798797985115,"saved_at":1798797986613,"revision":14,"presses":[1588498624159940812,1588498624340295886,1588498624449347792,1588498624717783250,1588498624831029460,1588498624940081366,1588498625044938968,1588498625149796570],"phase":"over","state":{"level":1,"cards":[7,0,9,2,6,10,2,10,7,9,0,6],"finders":[[6,null]],"matched":[1,10,3,6,4,11,0,8,2,9,5,7],"up":[],"flipped":[7],"turn":0,"turn_at":374,"news":"completed","clock":374},"step":13,"log":"1 10 0 1\n2 61 0 10\n3 83 0 3\n4 116 0 6\n5 138 0 4\n6 181 0 11\n7 207 0 0\n8 271 0 8\n9 298 0 2\n10 324 0 9\n11 349 0 5\n12 374 0 7\n","zero":1798797984739,"stopped_at":1798797985113,"awards":[{"best":60,"rank":1,"new_best":true,"hearts":1}]}');
INSERT INTO "rounds" VALUES(1588498633773285597,'maze',1,587342134537062142,1798797987172,1588498633798451422,'',NULL,14,'{"id":1588498633773285597,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":5652889991497578796,"players":[[617951130182878083,"Ana"]],"display":"emoji","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498633798451422,"token":"","token_at":1798797987288,"spare":["",0],"opened_at":1798797987172,"touched_at":1798797987288,"saved_at":1798797987288,"revision":14,"presses":[1588498633978806501,1588498634012360934,1588498634071081191,1588498634108829928,1588498634146578665,1588498634209493226,1588498634230464747,1588498634259824876],"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":53,"holes":[2,3,4,7,9,10,13,16,23,24,25,27,31,32,38,46,51,59,60]},"dealt":"░░OOO░░O░/OO░░O░░O░/░░░░░OOO░/O░░░OO░░░/░░O░░░░░░/*O░░░░O░^/░░░░░OO░░","walkers":[{"tile":53,"par":12,"steps":12,"fate":"won","facing":"right","warmer":true,"ms":110}],"trail":[36,37,39,40,41,42,43,45,52,53,28,29,30],"seen":[],"new_hole":null},"step":13,"log":"1 11 0 up\n2 23 0 right\n3 30 0 up\n4 37 0 right\n5 43 0 right\n6 51 0 down\n7 65 0 right\n8 74 0 right\n9 83 0 right\n10 98 0 right\n11 103 0 down\n12 110 0 right\n","zero":1798797987175,"stopped_at":1798797987285,"awards":[{"best":1099,"rank":1,"new_best":true,"hearts":1}],"successor":1588498669005439398}');
INSERT INTO "rounds" VALUES(1588498634318545133,'match',1,587342134537062142,1798797987306,1588498634377265390,'',NULL,2,'{"id":1588498634318545133,"game":"match","options":{"level":3},"seed":3343932265100758578,"players":[[600687256731451627,"Ben"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498634377265390,"token":"","token_at":1798797987339,"spare":["",0],"opened_at":1798797987306,"touched_at":1798797987339,"saved_at":1798797987339,"daily":20819,"revision":2,"presses":[1588498634381459696,1588498634482122994],"phase":"over","state":{"level":3,"cards":[5,2,11,0,4,7,1,6,6,9,4,0,10,5,1,10,7,11,9,2],"finders":[[0,24]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":0,"news":"failed","clock":24},"step":2,"log":"1 24 0 :leave\n","zero":1798797987314,"stopped_at":1798797987338,"left":[0],"awards":[{"streak":1}]}');
INSERT INTO "rounds" VALUES(1588498634536648948,'maze',1,587342134537062142,1798797987353,1588498634557620469,'',NULL,1,'{"id":1588498634536648948,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":9008803052169612711,"players":[[617951130182878083,"Ana"]],"display":"emoji","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498634557620469,"token":"","token_at":1798797987359,"spare":["",0],"opened_at":1798797987353,"touched_at":1798797987359,"saved_at":1798797987359,"revision":1,"presses":[1588498634557620471],"phase":"closed"}');
INSERT INTO "rounds" VALUES(1588498634851221756,'match',1,587342134537062142,1798797987428,0,'bMJBEPaNYF416jCa39Jso7DaxqYi_VFo',1798798897744,1,'{"id":1588498634851221756,"game":"match","options":{"level":3},"seed":3343932265100758578,"players":[[617951130182878083,"Ana"]],"display":"emoji","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"bMJBEPaNYF416jCa39Jso7DaxqYi_VFo","token_at":1798797987428,"opened_at":1798797987428,"touched_at":1798798297744,"saved_at":1798798297744,"daily":20819,"revision":1}');
INSERT INTO "rounds" VALUES(1588498658343518592,'match',1,587342134537062142,1798797993030,1588498658377073025,'xGwGfM21NA0LldqXOxmm4857RZdoIUju',1798798897739,4,'{"id":1588498658343518592,"game":"match","options":{"level":3},"seed":3343932265100758578,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498658377073025,"token":"xGwGfM21NA0LldqXOxmm4857RZdoIUju","token_at":1798797993379,"spare":["SyteT_cHMTjkFKyqL2Ls_K4wFuZ4E2ob",1798797993262],"opened_at":1798797993030,"touched_at":1798798297739,"saved_at":1798798297739,"daily":20819,"revision":4,"presses":[1588498659291431301,1588498659798942086],"phase":"paused","state":{"level":3,"cards":[5,2,11,0,4,7,1,6,6,9,4,0,10,5,1,10,7,11,9,2],"finders":[[0,null]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":0,"news":"pick","clock":0},"step":1,"zero":1798797993253,"stopped_at":1798797997585}');
INSERT INTO "rounds" VALUES(1588498660314841480,'match',1,587342134537062142,1798797993504,1588498656309281142,'Yg0JtQ3YIi51D-h0e657Zp-QmhiT1agA',1798798897734,2,'{"id":1588498660314841480,"game":"match","options":{"level":3},"seed":4660178900188841570,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498656309281142,"token":"Yg0JtQ3YIi51D-h0e657Zp-QmhiT1agA","token_at":1798797993744,"spare":["taqmXb8J_ABW68Vymdf5rmwdmGaxhBdY",1798797993504],"opened_at":1798797993504,"touched_at":1798798297734,"saved_at":1798798297734,"revision":2,"presses":[1588498661321474444]}');
INSERT INTO "rounds" VALUES(1588498661837373838,'whack',1,587342134537062142,1798797993863,1588498634847027450,'DBvxu6ZPyxTV2PYQfcEqEA8CdDG8C0X5',1798798897725,4,'{"id":1588498661837373838,"game":"whack","options":{"level":1},"seed":7961535805959144745,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498634847027450,"token":"DBvxu6ZPyxTV2PYQfcEqEA8CdDG8C0X5","token_at":1798797994203,"spare":["KWtO1J8St39WjJl3Pt5ikzSQNGdR0uNQ",1798797993863],"opened_at":1798797993863,"touched_at":1798798297725,"saved_at":1798798297725,"revision":4,"presses":[1588498663271825812],"phase":"paused","state":{"level":1,"seed":280285648963497,"whackers":[[0,0,0,0,null]],"piggy":[0,2000,0,null],"gone":[[1,0,2000,null]],"count":2,"bonked":null,"clock":2000},"step":2,"zero":1798797994202,"stopped_at":1798797997600}');
INSERT INTO "rounds" VALUES(1588498663741587861,'marujito',1,587342134537062142,1798797994316,1588498634557620469,'IxuyR13RnLdhGCAAjGxFE-uvckN0_0K3',1798798897720,5,'{"id":1588498663741587861,"game":"marujito","options":{"pace":"live"},"seed":5542048865491317452,"players":[[617951130182878083,"Ana"]],"display":"emoji","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498634557620469,"token":"IxuyR13RnLdhGCAAjGxFE-uvckN0_0K3","token_at":1798797994865,"spare":["23CSMh3C8Y2jxfUoxB_G-XOGMxlQJjC8",1798797994657],"opened_at":1798797994316,"touched_at":1798798297720,"saved_at":1798798297720,"revision":5,"presses":[1588498665167651227,1588498666023289245],"phase":"paused","state":{"pace":"live","sky":218646866343699,"tip_order":1913526315,"birds":[{"lane":3,"grace_until":2200}],"row":1,"fell_at":1500},"step":2,"zero":1798797994654,"stopped_at":1798797997602}');
INSERT INTO "rounds" VALUES(1588498669005439398,'maze',1,587342134537062142,1798797995572,1588498633798451422,'dWXKh3s7IomyuNySIQr_B6KjRPRtRYvn',1798798897713,2,'{"id":1588498669005439398,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":8745097771242938149,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498633798451422,"token":"dWXKh3s7IomyuNySIQr_B6KjRPRtRYvn","token_at":1798797995681,"spare":["Y4OTPyV7EgsA6vi4L1X7UalhTggSBPLb",1798797995572],"opened_at":1798797995572,"touched_at":1798798297713,"saved_at":1798798297713,"revision":2,"presses":[1588498669466812839],"phase":"playing","state":{"mode":"classic","field":{"width":9,"height":7,"hat":54,"holes":[0,1,3,4,11,12,16,17,19,20,27,30,31,32,38,39,50,53,56]},"dealt":"OO░OO░░░░/░░OO*░░OO/░OO░░░░░░/O░░OOO░░░/░░OO░░░░░/░░░░░O░░O/^░O░░░░░░","walkers":[{"tile":13,"par":13,"steps":0,"fate":"walking","facing":"","warmer":false,"ms":0}],"trail":[13],"seen":[],"new_hole":null},"step":1,"zero":1798798297601}');
INSERT INTO "rounds" VALUES(1588498670418919851,'match',1,587342134537062142,1798797995907,0,'8-NwSsE-vU4G_iTOYL8H86QDICytEEI3',1798798897707,1,'{"id":1588498670418919851,"game":"match","options":{"level":1},"seed":8666210657942191687,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"8-NwSsE-vU4G_iTOYL8H86QDICytEEI3","token_at":1798797995907,"opened_at":1798797995907,"touched_at":1798798297707,"saved_at":1798798297707,"revision":1}');
INSERT INTO "rounds" VALUES(1588498672662872501,'whack',1,587342134537062142,1798797996442,1588498672683844022,'5He8T7Mk061J_hCFvifnmIFsF-cGyqRn',1798798897703,2,'{"id":1588498672662872501,"game":"whack","options":{"level":5},"seed":8100695997384766726,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498672683844022,"token":"5He8T7Mk061J_hCFvifnmIFsF-cGyqRn","token_at":1798797996556,"spare":["qxOiG4vUQ9YxNpfsVQTDK_80J6JC9PTV",1798797996442],"opened_at":1798797996442,"touched_at":1798798297703,"saved_at":1798798297703,"revision":2,"presses":[1588498673136828856]}');
INSERT INTO "rounds" VALUES(1588498674936185279,'marujito',1,587342134537062142,1798797996988,1588498675015877056,'moaJQAF_QOYoU4iwn6D87w7VFsTJxe4C',1798798897702,2,'{"id":1588498674936185279,"game":"marujito","options":{"pace":"relaxed"},"seed":7583854738119098017,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498675015877056,"token":"moaJQAF_QOYoU4iwn6D87w7VFsTJxe4C","token_at":1798797997114,"spare":["hBqgEUTRIj7cX5pmTIric71-TIaNtX-l",1798797996988],"opened_at":1798797996988,"touched_at":1798798297702,"saved_at":1798798297702,"revision":2,"presses":[1588498675477250498]}');
INSERT INTO "rounds" VALUES(1588498676467106247,'maze',1,587342134537062142,1798797997349,0,'lTpIq3VZvg0W86bnVpLQp22k0-zXKe9c',1798798897692,1,'{"id":1588498676467106247,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":3773314200859850885,"players":[[600687256731451627,"Ben"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"lTpIq3VZvg0W86bnVpLQp22k0-zXKe9c","token_at":1798797997349,"opened_at":1798797997349,"touched_at":1798798297692,"saved_at":1798798297692,"revision":1}');
INSERT INTO "rounds" VALUES(1588498676521632202,'maze',1,587342134537062142,1798797997363,1588498676559380939,'kes1zJCXo3pEiIBeL_UaFNL6YyJdjUq1',1798798897679,3,'{"id":1588498676521632202,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":533734704214423842,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498676559380939,"token":"kes1zJCXo3pEiIBeL_UaFNL6YyJdjUq1","token_at":1798797997388,"spare":["2xDLuIKkT8YWmrNLamUYpIWG6xP96X-c",1798797997378],"opened_at":1798797997363,"touched_at":1798798297679,"saved_at":1798798297679,"revision":3,"presses":[1588498676571963853,1588498676622295503],"phase":"playing","state":{"mode":"classic","field":{"width":9,"height":7,"hat":28,"holes":[5,8,10,11,14,18,20,24,29,36,47,49,50,52,53,55,57,59,60]},"dealt":"░░░░░O░░O/*OO░░O░░░/O░O░░░O░░/░^O░░░░░░/O░░░░░░░░/░░O░OO░OO/░O░O░OO░░","walkers":[{"tile":9,"par":11,"steps":0,"fate":"walking","facing":"","warmer":false,"ms":0},{"tile":15,"par":11,"steps":0,"fate":"walking","facing":"","warmer":false,"ms":0}],"trail":[9,15],"seen":[],"new_hole":null},"step":1,"zero":1798798297676}');
INSERT INTO "rounds" VALUES(1588498676685210065,'marujito',1,587342134537062142,1798797997402,0,'VY3Ht88nNZclOD-CmA75dNoW656ocxWV',1798798897675,1,'{"id":1588498676685210065,"game":"marujito","options":{"pace":"live"},"seed":6333600819615561559,"players":[[600687256731451627,"Ben"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"VY3Ht88nNZclOD-CmA75dNoW656ocxWV","token_at":1798797997402,"opened_at":1798797997402,"touched_at":1798798297675,"saved_at":1798798297675,"revision":1}');
INSERT INTO "rounds" VALUES(1588498676731347412,'marujito',1,587342134537062142,1798797997412,1588498676748124629,'dR7tcoDMdPpQ751TRCtmty3oFupatptW',1798798897667,4,'{"id":1588498676731347412,"game":"marujito","options":{"pace":"live"},"seed":4397476415606056985,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498676748124629,"token":"dR7tcoDMdPpQ751TRCtmty3oFupatptW","token_at":1798797997432,"spare":["wvSF0m3WXWD5omprPixER43WgL7NBJBW",1798797997416],"opened_at":1798797997412,"touched_at":1798798297667,"saved_at":1798798297667,"revision":4,"presses":[1588498676748124631,1588498676811039193],"phase":"paused","state":{"pace":"live","sky":216413128153066,"tip_order":2573323600,"birds":[{"lane":2},{"lane":4}]},"step":1,"zero":1798797997430,"stopped_at":1798797997597}');
INSERT INTO "rounds" VALUES(1588498676848787930,'whack',1,587342134537062142,1798797997440,0,'wQqHZ4kd_KFA3oAoQN7vGmBbq746DhQZ',1798798897662,1,'{"id":1588498676848787930,"game":"whack","options":{"level":1},"seed":5601895251674508268,"players":[[600687256731451627,"Ben"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"wQqHZ4kd_KFA3oAoQN7vGmBbq746DhQZ","token_at":1798797997440,"opened_at":1798797997440,"touched_at":1798798297662,"saved_at":1798798297662,"revision":1}');
INSERT INTO "rounds" VALUES(1588498676886536669,'whack',1,587342134537062142,1798797997451,1588498676941062622,'c84TzerzsLLj9w_G0YALkrdkmjZesYiN',1798798897655,4,'{"id":1588498676886536669,"game":"whack","options":{"level":1},"seed":5350651972519525177,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498676941062622,"token":"c84TzerzsLLj9w_G0YALkrdkmjZesYiN","token_at":1798797997480,"spare":["QdKtTSsU2sU5wEBaIWBqYRoOt6QdsMf4",1798797997468],"opened_at":1798797997451,"touched_at":1798798297655,"saved_at":1798798297655,"revision":4,"presses":[1588498676941062624,1588498677012365794],"phase":"paused","state":{"level":1,"seed":150360078158095,"whackers":[[0,0,0,0,null],[0,0,0,0,null]],"piggy":[4,0,0,null],"gone":[],"count":1,"bonked":null,"clock":0},"step":1,"zero":1798797997478,"stopped_at":1798797997591}');
INSERT INTO "rounds" VALUES(1588498677041725923,'match',1,587342134537062142,1798797997489,0,'gemBXvPsRM-DSCnzWhOPhc7jgzt3q1zY',1798798897651,1,'{"id":1588498677041725923,"game":"match","options":{"level":1},"seed":3310117004293320443,"players":[[600687256731451627,"Ben"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"gemBXvPsRM-DSCnzWhOPhc7jgzt3q1zY","token_at":1798797997489,"opened_at":1798797997489,"touched_at":1798798297651,"saved_at":1798798297651,"revision":1}');
INSERT INTO "rounds" VALUES(1588498677071086054,'match',1,587342134537062142,1798797997494,1588498677096251879,'uiXWJABzdDkW7yn7iLuTApLsK7Cg5gvP',1798798897638,4,'{"id":1588498677071086054,"game":"match","options":{"level":1},"seed":6530422483851739342,"players":[[600687256731451627,"Ben"],[634832516685342680,"Cam"]],"display":"","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498677096251879,"token":"uiXWJABzdDkW7yn7iLuTApLsK7Cg5gvP","token_at":1798797997510,"spare":["wa5Ymvp_Nq-3xHwt2r0kRDaRzRay6x_R",1798797997501],"opened_at":1798797997494,"touched_at":1798798297638,"saved_at":1798798297638,"revision":4,"presses":[1588498677100446185,1588498677142389227],"phase":"paused","state":{"level":1,"cards":[2,11,9,3,1,6,1,6,2,9,11,3],"finders":[[0,null],[0,null]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":0,"news":"pick","clock":0},"step":1,"zero":1798797997509,"stopped_at":1798797997586}');
INSERT INTO "rounds" VALUES(1588498677196915181,'maze',1,587342134537062142,1798797997527,1588498677238858222,'StC1VV4qnATaF9uHl8tgX8nfdT1XAnV7',1798798897634,3,'{"id":1588498677196915181,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":"*░^/OOO"},"seed":1801226673671626638,"players":[[617951130182878083,"Ana"]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1588498677238858222,"token":"StC1VV4qnATaF9uHl8tgX8nfdT1XAnV7","token_at":1798797997572,"spare":["oaeCoLPqL8ZUjnP6lJtOp6mGRB3DQSNs",1798797997537],"opened_at":1798797997527,"touched_at":1798798297634,"saved_at":1798798297634,"revision":3,"presses":[1588498677243052528,1588498677398241778],"phase":"playing","state":{"mode":"classic","field":{"width":3,"height":2,"hat":2,"holes":[3,4,5]},"dealt":"*░^/OOO","walkers":[{"tile":1,"par":2,"steps":1,"fate":"walking","facing":"right","warmer":true,"ms":37}],"trail":[0,1],"seen":[],"new_hole":null},"step":2,"log":"1 37 0 right\n","zero":1798798297595}');
CREATE TABLE schema_versions (version INTEGER PRIMARY KEY);
INSERT INTO "schema_versions" VALUES(1);
INSERT INTO "schema_versions" VALUES(2);
CREATE TABLE seats (
    user_id BIGINT NOT NULL,
    round_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, round_id)
);
INSERT INTO "seats" VALUES(617951130182878083,1588498475601887335);
INSERT INTO "seats" VALUES(600687256731451627,1588498493280878704);
INSERT INTO "seats" VALUES(634832516685342680,1588498493280878704);
INSERT INTO "seats" VALUES(617951130182878083,1588498510397833343);
INSERT INTO "seats" VALUES(600687256731451627,1588498532002693254);
INSERT INTO "seats" VALUES(634832516685342680,1588498532002693254);
INSERT INTO "seats" VALUES(617951130182878083,1588498553251037328);
INSERT INTO "seats" VALUES(600687256731451627,1588498570825171096);
INSERT INTO "seats" VALUES(634832516685342680,1588498570825171096);
INSERT INTO "seats" VALUES(617951130182878083,1588498587795325091);
INSERT INTO "seats" VALUES(600687256731451627,1588498606057324719);
INSERT INTO "seats" VALUES(634832516685342680,1588498606057324719);
INSERT INTO "seats" VALUES(634832516685342680,1588498623555961023);
INSERT INTO "seats" VALUES(617951130182878083,1588498633773285597);
INSERT INTO "seats" VALUES(600687256731451627,1588498634318545133);
INSERT INTO "seats" VALUES(617951130182878083,1588498634536648948);
INSERT INTO "seats" VALUES(617951130182878083,1588498634851221756);
INSERT INTO "seats" VALUES(617951130182878083,1588498658343518592);
INSERT INTO "seats" VALUES(617951130182878083,1588498660314841480);
INSERT INTO "seats" VALUES(617951130182878083,1588498661837373838);
INSERT INTO "seats" VALUES(617951130182878083,1588498663741587861);
INSERT INTO "seats" VALUES(617951130182878083,1588498669005439398);
INSERT INTO "seats" VALUES(617951130182878083,1588498670418919851);
INSERT INTO "seats" VALUES(617951130182878083,1588498672662872501);
INSERT INTO "seats" VALUES(617951130182878083,1588498674936185279);
INSERT INTO "seats" VALUES(600687256731451627,1588498676467106247);
INSERT INTO "seats" VALUES(600687256731451627,1588498676521632202);
INSERT INTO "seats" VALUES(634832516685342680,1588498676521632202);
INSERT INTO "seats" VALUES(600687256731451627,1588498676685210065);
INSERT INTO "seats" VALUES(600687256731451627,1588498676731347412);
INSERT INTO "seats" VALUES(634832516685342680,1588498676731347412);
INSERT INTO "seats" VALUES(600687256731451627,1588498676848787930);
INSERT INTO "seats" VALUES(600687256731451627,1588498676886536669);
INSERT INTO "seats" VALUES(634832516685342680,1588498676886536669);
INSERT INTO "seats" VALUES(600687256731451627,1588498677041725923);
INSERT INTO "seats" VALUES(600687256731451627,1588498677071086054);
INSERT INTO "seats" VALUES(634832516685342680,1588498677071086054);
INSERT INTO "seats" VALUES(617951130182878083,1588498677196915181);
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
INSERT INTO "standings" VALUES('week',2973,587342134537062142,'oldest-pet',617951130182878083,2,0,1798351200001,0);
INSERT INTO "standings" VALUES('month',24323,587342134537062142,'oldest-pet',617951130182878083,2,0,1798351200001,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'oldest-pet',617951130182878083,2,0,1798351200001,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'oldest-pet',617951130182878083,1,0,1798783200006,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'oldest-pet',617951130182878083,1,0,1798783200006,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'oldest-pet',617951130182878083,1,0,1798783200006,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'oldest-pet',600687256731451627,1,0,1798783200007,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'oldest-pet',600687256731451627,1,0,1798783200007,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'oldest-pet',600687256731451627,1,0,1798783200007,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'oldest-pet',600687256731451627,1,0,1798783200007,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'oldest-pet',634832516685342680,1,0,1798783200010,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'oldest-pet',634832516685342680,1,0,1798783200010,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'oldest-pet',634832516685342680,1,0,1798783200010,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'oldest-pet',634832516685342680,1,0,1798783200010,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'match/level 1',634832516685342680,60,374,1798797985115,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'match/level 1',634832516685342680,60,374,1798797985115,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'match/level 1',634832516685342680,60,374,1798797985115,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'match/level 1',634832516685342680,60,374,1798797985115,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'hearts',634832516685342680,1,0,1798797985115,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'hearts',634832516685342680,1,0,1798797985115,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',634832516685342680,1,0,1798797985115,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',634832516685342680,1,0,1798797985115,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'maze/classic',617951130182878083,1099,110,1798797987288,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'maze/classic',617951130182878083,1099,110,1798797987288,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'maze/classic',617951130182878083,1099,110,1798797987288,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'maze/classic',617951130182878083,1099,110,1798797987288,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'hearts',617951130182878083,1,0,1798797987288,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'hearts',617951130182878083,1,0,1798797987288,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',617951130182878083,1,0,1798797987288,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',617951130182878083,1,0,1798797987288,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'streak',600687256731451627,1,0,1798797987320,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'streak',600687256731451627,1,0,1798797987320,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'streak',600687256731451627,1,0,1798797987320,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'streak',600687256731451627,1,0,1798797987320,0);
INSERT INTO "standings" VALUES('day',20819,587342134537062142,'streak',617951130182878083,1,0,1798797993262,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'streak',617951130182878083,1,0,1798797993262,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'streak',617951130182878083,1,0,1798797993262,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'streak',617951130182878083,1,0,1798797993262,0);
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
