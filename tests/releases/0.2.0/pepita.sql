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
INSERT INTO "belongings" VALUES(617951130182878083,'treehouse',1);
INSERT INTO "belongings" VALUES(600687256731451627,'treehouse',1);
INSERT INTO "belongings" VALUES(617951130182878083,'party-hat',1);
INSERT INTO "belongings" VALUES(600687256731451627,'straw-hat',1);
INSERT INTO "belongings" VALUES(617951130182878083,'beanie',1);
CREATE TABLE cards (
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    closes_at BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    token TEXT NOT NULL,
    token_at BIGINT NOT NULL,
    shown_at BIGINT NOT NULL,
    due_at BIGINT,
    PRIMARY KEY (kind, number)
);
INSERT INTO "cards" VALUES('challenge',1590675925941354857,587342134537062142,623132859328468492,'en',1799489894074,1590675926067183978,'f2lC2B7IXjXNv1jCHL7VAj9dXk_Z-2x3/messages/@original',1799317096193,1799317157289,1799489894074);
INSERT INTO "cards" VALUES('night',25810636414385936,587342134537062142,623132859328468492,'en',1799319858338,1590676195677045147,'eYrBEQ8MyYoEqur_NgFMqsM-g3on8LsK/messages/@original',1799317162900,1799319863340,NULL);
INSERT INTO "cards" VALUES('night',52963272027065476,587342134537062142,623132859328468492,'en',1799322623093,1590687791740617220,'SOMhN75PKidfKN1MQh2I54I7QoWu5lVR/messages/@original',1799319938699,1799320245646,1799322623093);
INSERT INTO "cards" VALUES('challenge',1590687847046710019,587342134537062142,623132859328468492,'en',1799492736287,1590687847172539140,'fRvfHRvayrWXKlFZxaJJmTuXsDMzpq7q/messages/@original',1799319936744,1799319936744,1799492736287);
INSERT INTO "cards" VALUES('challenge',1590687860170687292,587342134537062142,623132859328468492,'en',1799492739416,1590687860187464509,'loXnOiHW_V3ZLz3JTW4sT_Dwt5xjzx-x',1799319939416,1799319939416,1799492739416);
INSERT INTO "cards" VALUES('challenge',1590687863450633036,587342134537062142,623132859328468492,'en',1799492740198,1590687863471604557,'cXw2uz8oWOi9325yo5K2Eg8mwbrKq9s9',1799319940198,1799319940198,1799492740198);
INSERT INTO "cards" VALUES('challenge',1590687865736528728,587342134537062142,623132859328468492,'en',1799492740743,1590687865753305945,'V85WKEyaHA_5QMLIlHlhuL3h84gBn4pk',1799319940743,1799319940743,1799492740743);
CREATE TABLE challenge_parts (
    user_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    part TEXT NOT NULL,
    name TEXT NOT NULL,
    pinged INTEGER NOT NULL,
    closes_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, number)
);
INSERT INTO "challenge_parts" VALUES(617951130182878083,1590675925941354857,'challenger','Ana',0,1799489894074);
INSERT INTO "challenge_parts" VALUES(600687256731451627,1590675925941354857,'friend','',1,1799489894074);
INSERT INTO "challenge_parts" VALUES(617951130182878083,1590687847046710019,'challenger','Ana',0,1799492736287);
INSERT INTO "challenge_parts" VALUES(617951130182878083,1590687860170687292,'challenger','Ana',0,1799492739416);
INSERT INTO "challenge_parts" VALUES(617951130182878083,1590687863450633036,'challenger','Ana',0,1799492740198);
INSERT INTO "challenge_parts" VALUES(617951130182878083,1590687865736528728,'challenger','Ana',0,1799492740743);
CREATE TABLE challenge_quiet (
    user_id BIGINT PRIMARY KEY
);
INSERT INTO "challenge_quiet" VALUES(634832516685342680);
CREATE TABLE challenge_tallies (
    user_id BIGINT NOT NULL,
    pair BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, pair)
);
INSERT INTO "challenge_tallies" VALUES(600687256731451627,6291035344592126,587342134537062142,'Ben',0);
INSERT INTO "challenge_tallies" VALUES(617951130182878083,6291035344592126,587342134537062142,'Ana',1);
CREATE TABLE challenges (
    number BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    closes_at BIGINT NOT NULL
);
INSERT INTO "challenges" VALUES(1590675925941354857,587342134537062142,623132859328468492,1799489894074);
INSERT INTO "challenges" VALUES(1590687847046710019,587342134537062142,623132859328468492,1799492736287);
INSERT INTO "challenges" VALUES(1590687860170687292,587342134537062142,623132859328468492,1799492739416);
INSERT INTO "challenges" VALUES(1590687863450633036,587342134537062142,623132859328468492,1799492740198);
INSERT INTO "challenges" VALUES(1590687865736528728,587342134537062142,623132859328468492,1799492740743);
CREATE TABLE cog_migrations (
    cog TEXT NOT NULL,
    version INTEGER NOT NULL,
    script TEXT NOT NULL,
    PRIMARY KEY (cog, version)
);
INSERT INTO "cog_migrations" VALUES('pet',1,'-- Every postcard that has been opened. There is one outing a day, so the day names the copy.
CREATE TABLE pet_postcards (
    user_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    card TEXT NOT NULL,
    name TEXT NOT NULL,
    species TEXT NOT NULL,
    stage TEXT NOT NULL,
    form TEXT NOT NULL,
    hat TEXT NOT NULL,
    PRIMARY KEY (user_id, day)
);

-- Every form that has been raised, and how it looked at its best. Species are read from the memorial.
CREATE TABLE pet_forms (
    user_id BIGINT NOT NULL,
    species TEXT NOT NULL,
    form TEXT NOT NULL,
    look TEXT NOT NULL,
    PRIMARY KEY (user_id, species, form)
);
');
INSERT INTO "cog_migrations" VALUES('challenge',1,'-- Where a challenge was posted. Its deal, its tries and its card are the host''s, under the same number.
CREATE TABLE challenges (
    number BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    closes_at BIGINT NOT NULL
);
CREATE INDEX challenges_by_place ON challenges (guild_id, channel_id, closes_at);
CREATE INDEX challenges_by_closing ON challenges (closes_at);

-- Who posted it (''challenger''), and whom they named (''friend''). Only a challenger''s row has a name.
CREATE TABLE challenge_parts (
    user_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    part TEXT NOT NULL,
    name TEXT NOT NULL,
    pinged INTEGER NOT NULL,
    closes_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, number)
);
CREATE INDEX challenge_parts_by_number ON challenge_parts (number);
CREATE INDEX challenge_parts_by_closing ON challenge_parts (closes_at);

-- One person''s side of a head-to-head tally. The other side has the same `pair`, which is a random number.
CREATE TABLE challenge_tallies (
    user_id BIGINT NOT NULL,
    pair BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, pair)
);
CREATE INDEX challenge_tallies_by_pair ON challenge_tallies (pair);
CREATE INDEX challenge_tallies_by_server ON challenge_tallies (guild_id);

-- Those who want no pings.
CREATE TABLE challenge_quiet (
    user_id BIGINT PRIMARY KEY
);
');
INSERT INTO "cog_migrations" VALUES('night',1,'-- Its deals, tries and card are in the host''s tables. The job takes its next step at due_at.
CREATE TABLE nights (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    opened_at BIGINT NOT NULL,
    length BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    weekly INTEGER NOT NULL,
    stage TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    tried_at BIGINT NOT NULL
);
CREATE INDEX nights_by_due ON nights (due_at);
CREATE INDEX nights_by_server ON nights (guild_id, stage);
CREATE INDEX nights_by_channel ON nights (channel_id, stage);
CREATE INDEX nights_by_stage ON nights (stage);
CREATE UNIQUE INDEX one_night_in_a_channel ON nights (channel_id) WHERE stage = ''open'' AND weekly = 0;

-- Who typed /night, for as long as that night is on.
CREATE TABLE night_openers (
    night_id BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL
);
CREATE INDEX night_openers_by_user ON night_openers (user_id);

CREATE TABLE night_trophies (
    user_id BIGINT NOT NULL,
    night_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, night_id)
);

-- A server''s weekly night begins at the local time and weekday of first_at. With no due_at it has lapsed.
CREATE TABLE weekly_nights (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    parent_channel_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    first_at BIGINT NOT NULL,
    length BIGINT NOT NULL,
    due_at BIGINT,
    empty_nights INTEGER NOT NULL
);
CREATE INDEX weekly_nights_by_due ON weekly_nights (due_at) WHERE due_at IS NOT NULL;
');
INSERT INTO "cog_migrations" VALUES('project',1,'-- A room that a server has begun. It is built once the whole price has been given.
CREATE TABLE projects (
    guild_id BIGINT NOT NULL,
    room TEXT NOT NULL,
    price INTEGER NOT NULL,
    given INTEGER NOT NULL,
    PRIMARY KEY (guild_id, room),
    CHECK (given <= price)
);

-- Whom to thank. An erasure takes a row from here, and leaves the project''s total.
CREATE TABLE project_givers (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    room TEXT NOT NULL,
    hearts INTEGER NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, room)
);
CREATE INDEX project_givers_by_room ON project_givers (guild_id, room, at);
');
INSERT INTO "cog_migrations" VALUES('leaderboard',1,'-- A daily result, kept for as long as its week needs it. The daily''s own board lasts only two days.
CREATE TABLE league_results (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    score BIGINT NOT NULL,
    ms BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, day)
);
CREATE INDEX league_results_by_place ON league_results (guild_id, day, score DESC, ms, at, user_id);
CREATE INDEX league_results_by_day ON league_results (day);

-- closes_at is empty once the week''s trophy has been awarded.
CREATE TABLE league_weeks (
    week INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    closes_at BIGINT,
    PRIMARY KEY (week, guild_id)
);
CREATE INDEX league_weeks_by_closing ON league_weeks (closes_at) WHERE closes_at IS NOT NULL;
CREATE INDEX league_weeks_by_server ON league_weeks (guild_id);

CREATE TABLE league_trophies (
    guild_id BIGINT NOT NULL,
    week INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, week)
);
CREATE INDEX league_trophies_by_user ON league_trophies (user_id, guild_id);

-- A date whose daily challenge somebody played in this server, and the server''s streak up to it.
CREATE TABLE server_days (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
);
CREATE INDEX server_days_by_day ON server_days (day);
');
INSERT INTO "cog_migrations" VALUES('hearts',1,'-- When each person last found a hat.
CREATE TABLE hat_finds (
    user_id BIGINT PRIMARY KEY,
    at BIGINT NOT NULL
);
');
INSERT INTO "cog_migrations" VALUES('stamps',1,'-- The body is a person''s stamps and the tallies that lead to them, as JSON.
-- Somebody with no row has not played since stamps began: theirs are worked out from their past.
CREATE TABLE stamp_books (
    user_id BIGINT PRIMARY KEY,
    body TEXT NOT NULL
);
');
INSERT INTO "cog_migrations" VALUES('welcome',1,'-- The welcome for a server''s latest joining. due_at is empty once it has been dealt with.
-- sent_at is when a try began that may or may not have arrived.
CREATE TABLE welcomes (
    guild_id BIGINT PRIMARY KEY,
    joined_at BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    with_picture INTEGER NOT NULL,
    due_at BIGINT,
    sent_at BIGINT
);
CREATE INDEX welcomes_by_due ON welcomes (due_at) WHERE due_at IS NOT NULL;
');
CREATE TABLE daily_tries (
    user_id BIGINT PRIMARY KEY,
    day INTEGER NOT NULL,
    round_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    streak INTEGER NOT NULL,
    longest INTEGER NOT NULL,
    score BIGINT,
    ms BIGINT
, zone TEXT NOT NULL DEFAULT '', forgiven INTEGER);
INSERT INTO "daily_tries" VALUES(600687256731451627,20825,1590675925454815584,'marujito',1,1,0,79,'UTC+03:00',NULL);
INSERT INTO "daily_tries" VALUES(617951130182878083,20825,1590687835340407511,'marujito',1,1,NULL,NULL,'Europe/Madrid',NULL);
CREATE TABLE deals (
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    seed BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    PRIMARY KEY (kind, number)
);
INSERT INTO "deals" VALUES('daily',20818,'whack','market',9187637227005843307,1798804800000);
INSERT INTO "deals" VALUES('daily',20825,'marujito','relaxed',7923603611868933637,1799409600000);
INSERT INTO "deals" VALUES('challenge',1590675925941354857,'maze','classic',1234136049530168196,1799489894074);
INSERT INTO "deals" VALUES('night',129053182071929680,'maze','errand',3182814920658256312,1799322558338);
INSERT INTO "deals" VALUES('night',129053182071929681,'maze','classic',2016682244952474706,1799322558338);
INSERT INTO "deals" VALUES('night',129053182071929682,'maze','night',3265425805773376755,1799322558338);
INSERT INTO "deals" VALUES('night',129053182071929683,'maze','hard',501224303355827750,1799322558338);
INSERT INTO "deals" VALUES('night',129053182071929684,'maze','errand',5879072215851925580,1799322558338);
INSERT INTO "deals" VALUES('night',264816360135327380,'maze','errand',1683811552524428970,1799325323093);
INSERT INTO "deals" VALUES('night',264816360135327381,'whack','market',7487626701194370522,1799325323093);
INSERT INTO "deals" VALUES('night',264816360135327382,'match','sharp',6092718510222231174,1799325323093);
INSERT INTO "deals" VALUES('night',264816360135327383,'marujito','relaxed feast',10903816796837633,1799325323093);
INSERT INTO "deals" VALUES('night',264816360135327384,'maze','hard',6292172116049227991,1799325323093);
INSERT INTO "deals" VALUES('challenge',1590687847046710019,'maze','classic',5330977522691561134,1799492736287);
INSERT INTO "deals" VALUES('challenge',1590687860170687292,'match','level 1',1656886805394416733,1799492739416);
INSERT INTO "deals" VALUES('challenge',1590687863450633036,'whack','level 1',8306629650529413872,1799492740198);
INSERT INTO "deals" VALUES('challenge',1590687865736528728,'marujito','live',8662419777419483843,1799492740743);
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "facts" VALUES('commands','46197bb05734e9d16c0f03d8658b15367f1c2d15c746dc713cf242ce3cf16d6d');
INSERT INTO "facts" VALUES('joinings_since','1798697843162');
INSERT INTO "facts" VALUES('reminders_from','1799320305685');
CREATE TABLE game_channels (
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
);
INSERT INTO "game_channels" VALUES(587342134537062142,623132859328468492);
CREATE TABLE hat_finds (
    user_id BIGINT PRIMARY KEY,
    at BIGINT NOT NULL
);
INSERT INTO "hat_finds" VALUES(617951130182878083,1799317091947);
INSERT INTO "hat_finds" VALUES(600687256731451627,1799317156283);
CREATE TABLE heartbeats (
    shard INTEGER PRIMARY KEY,
    at BIGINT NOT NULL
);
INSERT INTO "heartbeats" VALUES(0,1799320247652);
CREATE TABLE league_results (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    score BIGINT NOT NULL,
    ms BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, day)
);
INSERT INTO "league_results" VALUES(587342134537062142,617951130182878083,20818,100,9000,1798697848316);
INSERT INTO "league_results" VALUES(587342134537062142,634832516685342680,20818,99,9000,1798697848319);
CREATE TABLE league_trophies (
    guild_id BIGINT NOT NULL,
    week INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, week)
);
INSERT INTO "league_trophies" VALUES(587342134537062142,2974,617951130182878083);
CREATE TABLE league_weeks (
    week INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    closes_at BIGINT,
    PRIMARY KEY (week, guild_id)
);
INSERT INTO "league_weeks" VALUES(2974,587342134537062142,NULL);
CREATE TABLE ledger (
    user_id BIGINT NOT NULL,
    key TEXT NOT NULL,
    amount BIGINT NOT NULL,
    reason TEXT NOT NULL,
    earned INTEGER NOT NULL,
    at BIGINT NOT NULL, day INTEGER,
    PRIMARY KEY (user_id, key)
);
INSERT INTO "ledger" VALUES(617951130182878083,'fund',200,'Savings',0,0,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1590645561038471297',-2,'shop:cake',0,1799309854529,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1590645561151717514',-1,'shop:snack',0,1799309854549,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1590645561554370707',-15,'shop:garden',0,1799309854645,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1590645561625673882',-8,'shop:beret',0,1799309854692,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1590645561835389089',-25,'project:treehouse',0,1799309854801,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1590645562229653668',-25,'project:treehouse',0,1799309854813,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1590645562850410664',-1,'project:reef',0,1799309855035,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'outing:1590645563676688566',-3,'pet:outing',0,1799309855147,NULL);
INSERT INTO "ledger" VALUES(634832516685342680,'round:1590675907352199475',1,'match/level 1',1,1799317089871,20825);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1590675916810355025',1,'maze/classic',1,1799317091947,20825);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1590675926079766892',1,'challenge',1,1799317094181,20825);
INSERT INTO "ledger" VALUES(600687256731451627,'round:1590675934829085051',1,'challenge',1,1799317156283,20825);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1590676195693822365',1,'night',1,1799317158596,20825);
INSERT INTO "ledger" VALUES(600687256731451627,'round:1590676205017760189',1,'night',1,1799317160879,20825);
INSERT INTO "ledger" VALUES(617951130182878083,'night:25810636414385936',1,'night:trophy',1,1799319860338,20825);
INSERT INTO "ledger" VALUES(617951130182878083,'stamp:streak-7',3,'stamp',0,1799319923104,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'gift:1590687804210283100',-20,'gift:given',0,1799319926074,NULL);
INSERT INTO "ledger" VALUES(634832516685342680,'gift:1590687804210283100',20,'gift:received',0,1799319926074,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'sitter:1590687811613229699',-7,'sitter:14',0,1799319927840,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'sitter:1590687812523393671',-4,'sitter:7',0,1799319928057,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'sitter:1590687812976378505',-3,'sitter:14',0,1799319928165,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1590687814536659601',-25,'project:reef',0,1799319928750,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1590687815434240660',-5,'project:reef',0,1799319928865,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1590687815916585622',-1,'project:reef',0,1799319928979,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1590687813920096910',-5,'shop:beanie',0,1799319929093,NULL);
INSERT INTO "ledger" VALUES(600687256731451627,'outing:1590687871684051824',-2,'pet:outing',0,1799319942162,NULL);
CREATE TABLE members (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    check_at BIGINT NOT NULL,
    away INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, guild_id)
);
INSERT INTO "members" VALUES(617951130182878083,587342134537062142,'Ana',1799319931264,1799406331264,0);
INSERT INTO "members" VALUES(634832516685342680,587342134537062142,'Cam',1799319941720,1799406341720,0);
INSERT INTO "members" VALUES(639605257517520576,587342134537062142,'Flo',1799319944480,1799406344480,0);
INSERT INTO "members" VALUES(600687256731451627,587342134537062142,'Ben',1799319926805,1799406326646,0);
CREATE TABLE night_openers (
    night_id BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL
);
INSERT INTO "night_openers" VALUES(52963272027065476,617951130182878083);
CREATE TABLE night_trophies (
    user_id BIGINT NOT NULL,
    night_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, night_id)
);
INSERT INTO "night_trophies" VALUES(617951130182878083,25810636414385936,1799319860338);
CREATE TABLE nights (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    opened_at BIGINT NOT NULL,
    length BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    weekly INTEGER NOT NULL,
    stage TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    tried_at BIGINT NOT NULL
);
INSERT INTO "nights" VALUES(25810636414385936,587342134537062142,623132859328468492,1799317158338,2700000,1799319858338,0,'podium posted',1799924658338,0);
INSERT INTO "nights" VALUES(52963272027065476,587342134537062142,623132859328468492,1799319923093,2700000,1799322923756,0,'open',1799322925756,0);
CREATE TABLE outages (
    ended BIGINT NOT NULL,
    began BIGINT NOT NULL,
    PRIMARY KEY (ended, began)
);
INSERT INTO "outages" VALUES(1799320245644,1799319944924);
CREATE TABLE pet_forms (
    user_id BIGINT NOT NULL,
    species TEXT NOT NULL,
    form TEXT NOT NULL,
    look TEXT NOT NULL,
    PRIMARY KEY (user_id, species, form)
);
INSERT INTO "pet_forms" VALUES(617951130182878083,'ox','cosy','cosy');
INSERT INTO "pet_forms" VALUES(634832516685342680,'horse','clever','clever');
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
INSERT INTO "pet_memorial" VALUES(617951130182878083,1798697848466,1798882547785,'First','horse','baby',2,'hunger');
CREATE TABLE pet_postcards (
    user_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    card TEXT NOT NULL,
    name TEXT NOT NULL,
    species TEXT NOT NULL,
    stage TEXT NOT NULL,
    form TEXT NOT NULL,
    hat TEXT NOT NULL,
    PRIMARY KEY (user_id, day)
);
INSERT INTO "pet_postcards" VALUES(617951130182878083,20825,'moon-3','Mochi','ox','adult','cosy','beret');
CREATE TABLE pet_presses (
    user_id BIGINT NOT NULL,
    interaction_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, interaction_id)
);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590645563676688566,1799309855147);
INSERT INTO "pet_presses" VALUES(600687256731451627,1087024015637158168,1799319926161);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590687805959307885,1799319926492);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590687808471695990,1799319927091);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590687808962429560,1799319927208);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590687809469940346,1799319927330);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590687810128446076,1799319927487);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590687811613229699,1799319927840);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590687812066214533,1799319927949);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590687812523393671,1799319928057);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590687812976378505,1799319928165);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590687813437751948,1799319928275);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590687825974526645,1799319931264);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590687831477453511,1799319932576);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590687831930438345,1799319932684);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590687867099677536,1799319941069);
INSERT INTO "pet_presses" VALUES(634832516685342680,1590687868471214948,1799319941396);
INSERT INTO "pet_presses" VALUES(634832516685342680,1590687869184246630,1799319941567);
INSERT INTO "pet_presses" VALUES(634832516685342680,1590687869830169448,1799319941720);
INSERT INTO "pet_presses" VALUES(600687256731451627,1590687871684051824,1799319942162);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590687875832218493,1799319943151);
INSERT INTO "pet_presses" VALUES(617951130182878083,1590687876276814718,1799319943257);
INSERT INTO "pet_presses" VALUES(639605257517520576,1590687877379916674,1799319943520);
INSERT INTO "pet_presses" VALUES(639605257517520576,1590687877828707203,1799319943627);
INSERT INTO "pet_presses" VALUES(639605257517520576,1590687878273303428,1799319943733);
INSERT INTO "pet_presses" VALUES(639605257517520576,1590687878722093957,1799319943840);
INSERT INTO "pet_presses" VALUES(639605257517520576,1590687879179273094,1799319943949);
INSERT INTO "pet_presses" VALUES(639605257517520576,1590687879623869319,1799319944055);
INSERT INTO "pet_presses" VALUES(639605257517520576,1590687880072659848,1799319944162);
INSERT INTO "pet_presses" VALUES(639605257517520576,1590687881410642829,1799319944480);
CREATE TABLE pets (
    user_id BIGINT PRIMARY KEY,
    format INTEGER NOT NULL,
    due_at BIGINT,
    body TEXT NOT NULL
);
INSERT INTO "pets" VALUES(617951130182878083,1,1800555366785,'{"pet":{"seed":785112643374994239,"species":"ox","name":"Madrid","zone":"Europe/Madrid","born_at":1799216253879,"at":1799319943257,"lived":103674069,"awake":71274069,"age":8,"good_days":0,"hunger":6,"happiness":10,"waste":0,"health":8,"discipline":0,"timers":{"hunger":[5,80223436],"happiness":[5,87164892],"waste":[4,75529143],"fuss":[2,85761987]},"sleep":null,"asleep_since":1799262000000,"wakes_at":1799294400000,"up_until":1799332690909,"napped_at_age":-1,"sitter_until":1800529528057,"sitter_days":14,"died_of":null,"bedtime":22,"gentle":false,"with_pepita":false,"stays":0,"form":"cosy","form_reason":"","tucked_in":[],"sparred":[],"rounds":{"maze":4,"marujito":1,"whack":1,"match":1}},"owner":"Ana","language":"en","zone":"Europe/Madrid","seen_at":1799319943257,"reminders":"on","dm_channel":616541361543416148,"outing":{"postcard":{"day":20825,"card":"moon-3","name":"Mochi","species":"ox","stage":"adult","form":"cosy","hat":"beret"},"born_at":1799216253879,"back_at":1799317055147,"again_at":1799355600000,"opened":true},"in_album":"1799216253879 cosy","told":[],"reminded_at":[1798882547894,1799260477327,1799317056586],"said":[2384,9522,7730,3846,2090,6320,8253,2792,3326],"look_told":"cosy"}');
INSERT INTO "pets" VALUES(639605257517520576,1,1799380800000,'{"pet":{"seed":2300231411679936915,"species":"monkey","name":"Away","zone":"UTC+03:00","born_at":1798697848591,"at":1799319944673,"lived":622096082,"awake":121912376,"age":7,"good_days":0,"hunger":8,"happiness":8,"waste":0,"health":10,"discipline":0,"timers":{"hunger":[9,138350116],"happiness":[9,140362268],"waste":[8,138151187],"fuss":[4,151400612]},"sleep":null,"asleep_since":1798837200000,"wakes_at":1798869600000,"up_until":1799323544673,"napped_at_age":-1,"sitter_until":0,"sitter_days":0,"died_of":null,"bedtime":22,"gentle":true,"with_pepita":false,"stays":1,"form":"","form_reason":"","tucked_in":[],"sparred":[],"rounds":{}},"owner":"Flo","language":"en","zone":"UTC+03:00","gentle":true,"seen_at":1799319944673,"reminders":"on","dm_channel":634407845624695390,"told":[],"reminded_at":[1798794228599,1798816160975,1798884560981],"said":[6734,9558]}');
INSERT INTO "pets" VALUES(600687256731451627,1,1799329506105,'{"pet":{"seed":1658838010692813862,"species":"rat","name":"ポチ🐶","zone":"UTC+03:00","born_at":1799216253945,"at":1799319942162,"lived":103688217,"awake":71288217,"age":1,"good_days":0,"hunger":3,"happiness":10,"waste":4,"health":10,"discipline":0,"timers":{"hunger":[5,80852160],"happiness":[5,85072812],"waste":[5,90451336],"fuss":[2,81110538]},"sleep":null,"asleep_since":1799262000000,"wakes_at":1799294400000,"up_until":1799332690909,"napped_at_age":-1,"sitter_until":0,"sitter_days":0,"died_of":null,"bedtime":22,"gentle":false,"with_pepita":false,"stays":0,"form":"","form_reason":"","tucked_in":[],"sparred":[],"rounds":{"maze":3,"marujito":1,"whack":1,"match":1}},"owner":"Ben","language":"en","zone":"UTC+03:00","seen_at":1799319942162,"reminders":"on","dm_channel":598518528026266102,"outing":{"postcard":{"day":20825,"card":"fair-3","name":"ポチ🐶","species":"rat","stage":"baby","form":"","hat":"straw-hat"},"born_at":1799216253945,"back_at":1799327142162,"again_at":1799355600000,"opened":false},"told":["hungry"],"reminded_at":[1799261106117,1799316865957],"remark":"favourite"}');
INSERT INTO "pets" VALUES(634832516685342680,1,1799381922937,'{"pet":{"seed":3220384679792968157,"species":"horse","name":"Away","zone":"UTC+03:00","born_at":1799216254018,"at":1799319941720,"lived":103687702,"awake":71287702,"age":10,"good_days":1,"hunger":9,"happiness":10,"waste":3,"health":10,"discipline":4,"timers":{"hunger":[5,84453510],"happiness":[4,76514787],"waste":[4,79054461],"fuss":[3,120904225]},"sleep":null,"asleep_since":1799262000000,"wakes_at":1799294400000,"up_until":1799332690909,"napped_at_age":-1,"sitter_until":0,"sitter_days":0,"died_of":null,"bedtime":22,"gentle":false,"with_pepita":false,"stays":0,"form":"clever","form_reason":"discipline","tucked_in":[],"sparred":[],"rounds":{"match":1}},"owner":"Cam","language":"en","zone":"UTC+03:00","seen_at":1799319941720,"reminders":"on","dm_channel":632146601872316447,"in_album":"1799216254018 clever","told":[],"reminded_at":[1799297107535],"remark":"best:match","said":[3917,3659,1447,5932,662,1688,4907],"look_told":"clever","tricks":1,"trick_age":10,"hands_played":3}');
INSERT INTO "pets" VALUES(632146510947523061,1,1799353406918,'{"pet":{"seed":4149176792333511774,"species":"pig","name":"","zone":"UTC-02:00","born_at":1799320245651,"at":1799320245685,"lived":34,"awake":34,"age":0,"good_days":0,"hunger":2,"happiness":8,"waste":0,"health":10,"discipline":0,"timers":{"hunger":[1,15161267],"happiness":[1,20434442],"waste":[1,17909801],"fuss":[1,55901792]},"sleep":null,"asleep_since":0,"wakes_at":0,"up_until":1799323845651,"napped_at_age":-1,"sitter_until":0,"sitter_days":0,"died_of":null,"bedtime":22,"gentle":false,"with_pepita":false,"stays":0,"form":"","form_reason":"","tucked_in":[],"sparred":[],"rounds":{}},"owner":"Dee","zone":"UTC-02:00","reminders":"on","dm_channel":598893870548573993}');
CREATE TABLE players (
    user_id BIGINT PRIMARY KEY,
    hearts BIGINT NOT NULL DEFAULT 0 CHECK (hearts >= 0),
    display TEXT,
    hat TEXT,
    room TEXT
, zone TEXT);
INSERT INTO "players" VALUES(617951130182878083,57,'picture','beanie','garden','Europe/Madrid');
INSERT INTO "players" VALUES(639605257517520576,0,NULL,NULL,NULL,'UTC+03:00');
INSERT INTO "players" VALUES(600687256731451627,0,NULL,'straw-hat',NULL,'UTC+03:00');
INSERT INTO "players" VALUES(634832516685342680,21,NULL,NULL,NULL,'UTC+03:00');
INSERT INTO "players" VALUES(632146510947523061,0,NULL,NULL,NULL,'UTC-02:00');
CREATE TABLE project_givers (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    room TEXT NOT NULL,
    hearts INTEGER NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, room)
);
INSERT INTO "project_givers" VALUES(617951130182878083,587342134537062142,'treehouse',50,1799309854813);
INSERT INTO "project_givers" VALUES(617951130182878083,587342134537062142,'reef',32,1799319928979);
CREATE TABLE projects (
    guild_id BIGINT NOT NULL,
    room TEXT NOT NULL,
    price INTEGER NOT NULL,
    given INTEGER NOT NULL,
    PRIMARY KEY (guild_id, room),
    CHECK (given <= price)
);
INSERT INTO "projects" VALUES(587342134537062142,'treehouse',50,50);
INSERT INTO "projects" VALUES(587342134537062142,'reef',120,32);
CREATE TABLE reminders (
    user_id BIGINT PRIMARY KEY,
    nonce TEXT NOT NULL,
    urgency INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    due_at BIGINT NOT NULL
);
INSERT INTO "reminders" VALUES(632146510947523061,'4f9308ac2e3122dc92c4',1,0,1799320245685);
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
INSERT INTO "results" VALUES(617951130182878083,1590675768667537624,587342134537062142,'maze',NULL,0,74,0,1799317056737);
INSERT INTO "results" VALUES(600687256731451627,1590675786279420132,587342134537062142,'maze',NULL,0,43,0,1799317064864);
INSERT INTO "results" VALUES(617951130182878083,1590675803459289331,587342134537062142,'marujito',NULL,0,86400000,0,1799317068978);
INSERT INTO "results" VALUES(600687256731451627,1590675820702073082,587342134537062142,'marujito',NULL,0,86400000,0,1799317073016);
INSERT INTO "results" VALUES(617951130182878083,1590675837638672644,587342134537062142,'whack',NULL,0,86400000,0,1799317077111);
INSERT INTO "results" VALUES(600687256731451627,1590675855086977292,587342134537062142,'whack',NULL,0,86400000,0,1799317081212);
INSERT INTO "results" VALUES(617951130182878083,1590675872027771159,587342134537062142,'match',NULL,0,86400000,0,1799317085417);
INSERT INTO "results" VALUES(600687256731451627,1590675890113610019,587342134537062142,'match',NULL,0,86400000,0,1799317089631);
INSERT INTO "results" VALUES(634832516685342680,1590675907352199475,587342134537062142,'match','match/level 1',60,224,1,1799317089871);
INSERT INTO "results" VALUES(617951130182878083,1590675916810355025,587342134537062142,'maze','maze/classic',1099,45,1,1799317091947);
INSERT INTO "results" VALUES(600687256731451627,1590675925454815584,587342134537062142,'marujito',NULL,0,79,0,1799317094066);
INSERT INTO "results" VALUES(617951130182878083,1590675926079766892,587342134537062142,'maze','challenge',1099,42,1,1799317094181);
INSERT INTO "results" VALUES(600687256731451627,1590675934829085051,587342134537062142,'maze','challenge',1000,60080,1,1799317156283);
INSERT INTO "results" VALUES(617951130182878083,1590676195693822365,587342134537062142,'maze','night',1000,163,1,1799317158596);
INSERT INTO "results" VALUES(600687256731451627,1590676205017760189,587342134537062142,'maze','night',1000,253,1,1799317160879);
CREATE TABLE round_logs (
    round_id BIGINT NOT NULL,
    start INTEGER NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (round_id, start)
);
INSERT INTO "round_logs" VALUES(1590687883776230329,0,'1 45 0 right
2 51 0 left
3 57 0 right
4 62 0 left
5 68 0 right
6 73 0 left
7 79 0 right
8 84 0 left
9 90 0 right
10 96 0 left
11 101 0 right
12 107 0 left
13 112 0 right
14 118 0 left
15 124 0 right
16 130 0 left
17 135 0 right
18 141 0 left
19 146 0 right
20 152 0 left
21 158 0 right
22 163 0 left
23 169 0 right
24 174 0 left
25 180 0 right
26 185 0 left
27 190 0 right
28 196 0 left
29 201 0 right
30 206 0 left
31 212 0 right
32 217 0 left
33 222 0 right
34 228 0 left
35 234 0 right
36 239 0 left
37 245 0 right
');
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
INSERT INTO "rounds" VALUES(1590675768667537624,'maze',1,587342134537062142,1799317056578,1590675769024053467,'',NULL,4,'{"id":1590675768667537624,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":7300269304892411986,"players":[[617951130182878083,"Ana",["ox","adult","cosy","beret"]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590675769024053467,"token":"","token_at":1799317056737,"spare":["",0],"opened_at":1799317056578,"touched_at":1799317056737,"saved_at":1799317058237,"revision":4,"rules_revision":2,"presses":[1590675769028247773,1590675769309266143,1590675769338626273],"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":4,"holes":[1,5,9,10,12,14,15,24,25,29,31,39,41,42,52,53,55,58,59]},"dealt":"░O░░^O░*░/OO░O░OO░░/░░░░░░OO░/░░O░O░░░░/░░░O░OO░░/░░░░░░░OO/░O░░OO░░░","walkers":[{"tile":6,"par":11,"steps":2,"fate":"strayed","facing":"up","warmer":true,"ms":74}],"trail":[6,7],"revision":2},"step":3,"log":"1 67 0 left\n2 74 0 up\n","zero":1799317056663,"stopped_at":1799317056737,"awards":[{"remarks":[["stamps","rounds-1"]]}]}');
INSERT INTO "rounds" VALUES(1590675786279420132,'maze',1,587342134537062142,1799317060778,1590675786296197349,'',NULL,5,'{"id":1590675786279420132,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":7016611781433256162,"players":[[600687256731451627,"Ben",["rat","baby","",""]],[634832516685342680,"Cam",["horse","adult","clever",""]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590675786296197349,"token":"","token_at":1799317064864,"spare":["",0],"opened_at":1799317060778,"touched_at":1799317064864,"saved_at":1799317064864,"revision":5,"rules_revision":2,"presses":[1590675786300391655,1590675786325557481,1590675786505912555,1590675803396374767,1590675803425734897],"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":22,"holes":[11,13,14,18,21,25,29,30,34,40,43,46,47,48,51,54,57,58,59]},"dealt":"*░░░░░░░░/░░O░OO░░░/O░░O^░░O░/░░OO░░░O░/░░░░O░░O░/░OOO░░O░░/O░░OOO░░░","walkers":[{"tile":0,"par":10,"steps":1,"fate":"strayed","facing":"left","ms":43},{"tile":10,"par":10,"fate":"left","ms":4077}],"trail":[0,10],"revision":2},"step":3,"log":"1 43 0 left\n2 4077 1 :leave\n","zero":1799317060787,"stopped_at":1799317064864,"left":[0,1],"awards":[{},{"idle":true}]}');
INSERT INTO "rounds" VALUES(1590675803459289331,'marujito',1,587342134537062142,1799317064873,1590675803811610868,'',NULL,6,'{"id":1590675803459289331,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":8900472883481977731,"players":[[617951130182878083,"Ana",[]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590675803811610868,"token":"","token_at":1799317068978,"spare":["",0],"opened_at":1799317064873,"touched_at":1799317068978,"saved_at":1799317068978,"revision":6,"rules_revision":2,"presses":[1590675803815805174,1590675803840970999,1590675803857748216,1590675820676907257],"phase":"over","state":{"pace":"live","sky":96056685890907,"tip_order":1396311426,"birds":[{"lane":0,"fate":"left","last_row":2,"ms":4020}],"row":2,"fell_at":3000,"revision":2},"step":6,"log":"1 6 0 leap-left\n2 10 0 left\n5 4020 0 :leave\n","zero":1799317064957,"stopped_at":1799317068977,"left":[0],"awards":[{}]}');
INSERT INTO "rounds" VALUES(1590675820702073082,'marujito',1,587342134537062142,1799317068984,1590675820714655995,'',NULL,7,'{"id":1590675820702073082,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":8360033331126191608,"players":[[600687256731451627,"Ben",[]],[634832516685342680,"Cam",[]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590675820714655995,"token":"","token_at":1799317073016,"spare":["",0],"opened_at":1799317068984,"touched_at":1799317073016,"saved_at":1799317073016,"revision":7,"rules_revision":2,"presses":[1590675820718850301,1590675820744016127,1590675820764987648,1590675837596729602,1590675837613506819],"phase":"over","state":{"pace":"live","sky":132522487525916,"tip_order":3679762725,"birds":[{"lane":0,"fate":"left","last_row":2,"ms":4018},{"lane":4,"fate":"left","last_row":2,"ms":4022}],"row":2,"fell_at":3000,"revision":2},"step":6,"log":"1 5 0 leap-left\n4 4018 0 :leave\n5 4022 1 :leave\n","zero":1799317068993,"stopped_at":1799317073015,"left":[0,1],"awards":[{},{"idle":true}]}');
INSERT INTO "rounds" VALUES(1590675837638672644,'whack',1,587342134537062142,1799317073022,1590675837944856837,'',NULL,4,'{"id":1590675837638672644,"game":"whack","options":{"level":1,"mode":"classic"},"seed":5979840156644289581,"players":[[617951130182878083,"Ana",[]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590675837944856837,"token":"","token_at":1799317077111,"spare":["",0],"opened_at":1799317073022,"touched_at":1799317077111,"saved_at":1799317077111,"revision":4,"rules_revision":2,"presses":[1590675837949051143,1590675837974216968,1590675854793376010],"phase":"over","state":{"level":1,"seed":132843074945788,"whackers":[[0,1,0,0,4016]],"piggy":[4,4000,0,null],"gone":[[5,2000,4000,null],[3,0,2000,null]],"count":3,"bonked":null,"clock":4016},"step":5,"log":"1 6 0 0\n4 4016 0 :leave\n","zero":1799317073095,"stopped_at":1799317077111,"left":[0],"awards":[{}]}');
INSERT INTO "rounds" VALUES(1590675855086977292,'whack',1,587342134537062142,1799317077183,1590675855107948813,'',NULL,6,'{"id":1590675855086977292,"game":"whack","options":{"level":1,"mode":"classic"},"seed":93981994922860658,"players":[[600687256731451627,"Ben",[]],[634832516685342680,"Cam",[]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590675855107948813,"token":"","token_at":1799317081212,"spare":["",0],"opened_at":1799317077183,"touched_at":1799317081212,"saved_at":1799317081212,"revision":6,"rules_revision":2,"presses":[1590675855107948815,1590675855133114641,1590675855149891858,1590675871973245204,1590675871990022421],"phase":"over","state":[1,213833573114443,[[[0,null,null,null,null,null,null,null,null,null,null,null,null,null,null],[0,0,4],4015],[[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],null,4019]],[[0,0,0,0,0,1,0,0,0],[0,0,0,1,0,0,0,0,0],[0,1,0,0,0,0,0,0,0]],2,4019],"step":6,"log":"1 4 0 0\n4 4015 0 :leave\n5 4019 1 :leave\n","zero":1799317077192,"stopped_at":1799317081211,"left":[0,1],"awards":[{},{"idle":true}]}');
INSERT INTO "rounds" VALUES(1590675872027771159,'match',1,587342134537062142,1799317081221,1590675872438812952,'',NULL,5,'{"id":1590675872027771159,"game":"match","options":{"level":1,"mode":"classic"},"seed":7472187923249143739,"players":[[617951130182878083,"Ana",[]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590675872438812952,"token":"","token_at":1799317085417,"spare":["",0],"opened_at":1799317081221,"touched_at":1799317085417,"saved_at":1799317085417,"revision":5,"rules_revision":2,"presses":[1590675872443007258,1590675872560447772,1590675872682082590,1590675889627070753],"phase":"over","state":{"level":1,"cards":[3,5,7,2,8,5,10,3,10,2,7,8],"finders":[[0,4097,0]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":57,"news":"failed","clock":4097,"revision":2,"sharp":false,"seen":[],"salt":0},"step":5,"log":"1 28 0 0\n2 57 0 1\n4 4097 0 :leave\n","zero":1799317081319,"stopped_at":1799317085416,"left":[0],"awards":[{}]}');
INSERT INTO "rounds" VALUES(1590675890113610019,'match',1,587342134537062142,1799317085534,1590675890134581540,'',NULL,7,'{"id":1590675890113610019,"game":"match","options":{"level":1,"mode":"classic"},"seed":1780560433290626209,"players":[[600687256731451627,"Ben",[]],[634832516685342680,"Cam",[]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590675890134581540,"token":"","token_at":1799317089631,"spare":["",0],"opened_at":1799317085534,"touched_at":1799317089631,"saved_at":1799317089631,"revision":7,"rules_revision":2,"presses":[1590675890138775846,1590675890168135976,1590675890197496106,1590675890319130924,1590675907276701999,1590675907306062129],"phase":"over","state":{"level":1,"cards":[6,8,5,0,6,8,5,9,10,0,10,9],"finders":[[0,4079,0],[0,4086,0]],"matched":[],"up":[],"flipped":[],"turn":1,"turn_at":36,"news":"failed","clock":4086,"revision":2,"sharp":false,"seen":[],"salt":0},"step":6,"log":"1 7 0 0\n2 36 0 1\n4 4079 0 :leave\n5 4086 1 :leave\n","zero":1799317085545,"stopped_at":1799317089631,"left":[0,1],"awards":[{},{"idle":true}]}');
INSERT INTO "rounds" VALUES(1590675907352199475,'match',1,587342134537062142,1799317089643,1590675907368976692,'',NULL,14,'{"id":1590675907352199475,"game":"match","options":{"level":1,"mode":"classic"},"seed":2769658716006675714,"players":[[634832516685342680,"Cam",[]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590675907368976692,"token":"","token_at":1799317089871,"spare":["",0],"opened_at":1799317089643,"touched_at":1799317089871,"saved_at":1799317091370,"revision":14,"rules_revision":2,"presses":[1590675907696132416,1590675907826155842,1590675907884876100,1590675907939402054,1590675908006510920,1590675908123951434,1590675908186865996,1590675908308500814],"phase":"over","state":{"level":1,"cards":[8,1,4,9,8,3,9,1,4,3,10,10],"finders":[[6,null,0]],"matched":[1,7,5,9,2,8,0,4,3,6,10,11],"up":[],"flipped":[11],"turn":0,"turn_at":224,"news":"completed","clock":224,"revision":2,"sharp":false,"seen":[],"salt":0},"step":13,"log":"1 7 0 1\n2 36 0 7\n3 52 0 5\n4 65 0 9\n5 78 0 2\n6 109 0 8\n7 123 0 0\n8 136 0 4\n9 152 0 3\n10 180 0 6\n11 195 0 10\n12 224 0 11\n","zero":1799317089646,"stopped_at":1799317089870,"awards":[{"best":60,"rank":1,"new_best":true,"hearts":1,"remarks":[["stamps","rounds-1"]]}]}');
INSERT INTO "rounds" VALUES(1590675916810355025,'maze',1,587342134537062142,1799317091899,1590675916827132242,'',NULL,13,'{"id":1590675916810355025,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":4037729212072909989,"players":[[617951130182878083,"Ana",["ox","adult","cosy","beret"]]],"display":"emoji","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590675916827132242,"token":"","token_at":1799317091947,"spare":["",0],"opened_at":1799317091899,"touched_at":1799317091947,"saved_at":1799317093448,"revision":13,"rules_revision":2,"presses":[1590675916902629720,1590675916919406937,1590675916936184154,1590675916952961371,1590675916969738588,1590675916986515805,1590675917003293022,1590675917020070239],"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":7,"holes":[3,5,9,22,28,30,31,32,34,36,41,45,48,50,53,57,59,60,62]},"dealt":"░░░O░O░^░/O░░░░░░░░/░░░░O░░░░/░O░OOO░O░/O░░░*O░░░/O░░O░O░░O/░░░O░OO░O","walkers":[{"tile":7,"par":11,"steps":11,"fate":"won","facing":"right","warmer":true,"ms":45}],"trail":[38,7,40,6,39,11,12,13,14,15,20,29],"revision":2},"step":12,"log":"1 5 0 left\n2 9 0 left\n3 13 0 up\n4 17 0 up\n5 21 0 up\n6 25 0 right\n7 29 0 right\n8 33 0 right\n9 37 0 right\n10 41 0 up\n11 45 0 right\n","zero":1799317091902,"stopped_at":1799317091947,"awards":[{"best":1099,"rank":1,"new_best":true,"hearts":1,"remarks":[["found-hat","party-hat"],["stamps","maze"]]}]}');
INSERT INTO "rounds" VALUES(1590675925454815584,'marujito',1,587342134537062142,1799317093960,1590675925576450401,'',NULL,3,'{"id":1590675925454815584,"game":"marujito","options":{"pace":"relaxed","mode":"classic"},"seed":7923603611868933637,"players":[[600687256731451627,"Ben",[]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590675925576450401,"token":"","token_at":1799317094066,"spare":["",0],"opened_at":1799317093960,"touched_at":1799317094066,"saved_at":1799317094066,"origin":{"kind":"daily","number":20825,"seed":7923603611868933637,"private":true,"one_try":true,"board":["daily","day",20825],"pays_for_finishing":true},"revision":3,"rules_revision":2,"presses":[1590675925576450403,1590675925878440293,1590675925907800423],"phase":"over","state":{"pace":"relaxed","sky":247363366703244,"tip_order":1038690932,"birds":[{"lane":3,"fate":"left","ms":79}],"revision":2},"step":2,"log":"1 79 0 :leave\n","zero":1799317093987,"stopped_at":1799317094066,"left":[0],"quitting":true,"awards":[{"remarks":[["streak","1"]],"idle":true}]}');
INSERT INTO "rounds" VALUES(1590675926079766892,'maze',1,587342134537062142,1799317094109,1590675926209790318,'',NULL,13,'{"id":1590675926079766892,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":1234136049530168196,"players":[[617951130182878083,"Ana",["ox","adult","cosy","beret"]]],"display":"emoji","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590675926209790318,"token":"","token_at":1799317094181,"spare":["",0],"opened_at":1799317094109,"touched_at":1799317094181,"saved_at":1799317095682,"origin":{"kind":"challenge","number":1590675925941354857,"seed":1234136049530168196,"private":true,"one_try":true,"ranked":false},"revision":13,"rules_revision":2,"presses":[1590675926276899187,1590675926293676404,1590675926310453621,1590675926327230838,1590675926339813751,1590675926356590968,1590675926373368185,1590675926390145402],"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":30,"holes":[5,15,20,21,23,28,29,32,37,44,45,47,49,50,52,54,55,57,60]},"dealt":"░░░░░O*░░/░░░░░░O░░/░░OO░O░░░/░OO^░O░░░/░O░░░░░░O/O░O░OO░O░/OO░O░░O░░","walkers":[{"tile":30,"par":10,"steps":10,"fate":"won","facing":"up","warmer":true,"ms":42}],"trail":[33,6,7,40,41,42,39,16,24,25,30],"revision":2},"step":11,"log":"1 6 0 right\n2 10 0 down\n3 15 0 down\n4 19 0 left\n5 23 0 down\n6 27 0 down\n7 30 0 left\n8 34 0 left\n9 38 0 left\n10 42 0 up\n","zero":1799317094139,"stopped_at":1799317094181,"awards":[{"hearts":1,"remarks":[["challenge","1 1"],["stamps","challenges-1"]]}]}');
INSERT INTO "rounds" VALUES(1590675934829085051,'maze',1,587342134537062142,1799317096196,1590675934862639485,'',NULL,13,'{"id":1590675934829085051,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":1234136049530168196,"players":[[600687256731451627,"Ben",["rat","baby","",""]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590675934862639485,"token":"","token_at":1799317156283,"spare":["",0],"opened_at":1799317096196,"touched_at":1799317156283,"saved_at":1799317157782,"origin":{"kind":"challenge","number":1590675925941354857,"seed":1234136049530168196,"private":true,"one_try":true,"ranked":false,"pace":{"score":1099,"ms":42,"by_steps":true}},"revision":13,"rules_revision":2,"presses":[1590676186659291526,1590676186688651656,1590676186718011786,1590676186747371916,1590676186776732046,1590676186806092176,1590676186831258002,1590676186860618132],"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":30,"holes":[5,15,20,21,23,28,29,32,37,44,45,47,49,50,52,54,55,57,60]},"dealt":"░░░░░O*░░/░░░░░░O░░/░░OO░O░░░/░OO^░O░░░/░O░░░░░░O/O░O░OO░O░/OO░O░░O░░","walkers":[{"tile":30,"par":10,"steps":10,"fate":"won","facing":"up","warmer":true,"ms":60080}],"trail":[33,6,7,40,41,42,39,16,24,25,30],"revision":2},"step":11,"log":"1 60018 0 right\n2 60025 0 down\n3 60032 0 down\n4 60039 0 left\n5 60046 0 down\n6 60053 0 down\n7 60060 0 left\n8 60067 0 left\n9 60073 0 left\n10 60080 0 up\n","zero":1799317096202,"stopped_at":1799317156282,"awards":[{"hearts":1,"remarks":[["challenge","2 2"],["found-hat","straw-hat"],["stamps","rounds-1 maze challenges-1"]]}]}');
INSERT INTO "rounds" VALUES(1590676195693822365,'maze',1,587342134537062142,1799317158392,1590676195865788831,'',NULL,30,'{"id":1590676195693822365,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":3182814920658256312,"players":[[617951130182878083,"Ana",["ox","adult","cosy","beret"]]],"display":"emoji","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590676195865788831,"token":"","token_at":1799317158596,"spare":["",0],"opened_at":1799317158392,"touched_at":1799317158596,"saved_at":1799317160097,"origin":{"kind":"night","number":129053182071929680,"seed":3182814920658256312,"private":true,"one_try":true,"ranked":false},"revision":30,"rules_revision":2,"presses":[1590676196423631285,1590676196444602806,1590676196465574327,1590676196486545848,1590676196503323065,1590676196524294586,1590676196545266107,1590676196566237628],"phase":"over","state":{"mode":"errand","field":{"width":9,"height":7,"hat":55,"holes":[1,4,11,13,15,18,24,31,32,35,37,38,40,42,45,54,57,59,60],"seeds":[5,10,62]},"dealt":"░O░░O+░░░/░+O░O░O░░/O░░░░*O░░/░░░░OO░░O/░OO░O░O░░/O░░░░░░░░/O^░O░OO░+","walkers":[{"tile":55,"par":27,"steps":27,"fate":"won","facing":"down","warmer":true,"ms":163,"errand":{"start":23,"seeds":[],"found_on":23,"jump":[28,46],"jumped_on":26}}],"trail":[5,6,7,10,14,16,19,23,25,28,29,30,34,39,43,46,48,49,50,51,52,55,61,62],"revision":2,"shows_best_way":true},"step":28,"log":"1 17 0 up\n2 26 0 up\n3 33 0 right\n4 39 0 right\n5 46 0 down\n6 52 0 down\n7 59 0 down\n8 66 0 down\n9 72 0 down\n10 78 0 down\n11 82 0 right\n12 87 0 left\n13 92 0 up\n14 98 0 left\n15 103 0 left\n16 108 0 left\n17 113 0 left\n18 118 0 up\n19 123 0 up\n20 129 0 left\n21 134 0 left\n22 139 0 up\n23 144 0 up\n24 148 0 down\n25 153 0 down\n26 158 0 down\n27 163 0 down\n","zero":1799317158433,"stopped_at":1799317158596,"awards":[{"hearts":1,"remarks":[["night place","1"]]}]}');
INSERT INTO "rounds" VALUES(1590676205017760189,'maze',1,587342134537062142,1799317160614,1590676205068091839,'',NULL,30,'{"id":1590676205017760189,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":3182814920658256312,"players":[[600687256731451627,"Ben",["rat","baby","","straw-hat"]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590676205068091839,"token":"","token_at":1799317160879,"spare":["",0],"opened_at":1799317160614,"touched_at":1799317160879,"saved_at":1799317162379,"origin":{"kind":"night","number":129053182071929680,"seed":3182814920658256312,"private":true,"one_try":true,"ranked":false},"revision":30,"rules_revision":2,"presses":[1590676205919535593,1590676205948895723,1590676205978255853,1590676206007615983,1590676206041170417,1590676206070530547,1590676206099890677,1590676206141833719],"phase":"over","state":{"mode":"errand","field":{"width":9,"height":7,"hat":55,"holes":[1,4,11,13,15,18,24,31,32,35,37,38,40,42,45,54,57,59,60],"seeds":[5,10,62]},"dealt":"░O░░O+░░░/░+O░O░O░░/O░░░░*O░░/░░░░OO░░O/░OO░O░O░░/O░░░░░░░░/O^░O░OO░+","walkers":[{"tile":55,"par":27,"steps":27,"fate":"won","facing":"down","warmer":true,"ms":253,"errand":{"start":23,"seeds":[],"found_on":23,"jump":[28,46],"jumped_on":26}}],"trail":[5,6,7,10,14,16,19,23,25,28,29,30,34,39,43,46,48,49,50,51,52,55,61,62],"revision":2,"shows_best_way":true},"step":28,"log":"1 52 0 up\n2 63 0 up\n3 71 0 right\n4 78 0 right\n5 86 0 down\n6 95 0 down\n7 104 0 down\n8 113 0 down\n9 120 0 down\n10 128 0 down\n11 136 0 right\n12 143 0 left\n13 150 0 up\n14 157 0 left\n15 164 0 left\n16 171 0 left\n17 179 0 left\n18 186 0 up\n19 193 0 up\n20 200 0 left\n21 207 0 left\n22 214 0 up\n23 221 0 up\n24 229 0 down\n25 236 0 down\n26 243 0 down\n27 253 0 down\n","zero":1799317160626,"stopped_at":1799317160879,"awards":[{"hearts":1,"remarks":[["night place","2"]]}]}');
INSERT INTO "rounds" VALUES(1590687802285097525,'maze',1,587342134537062142,1799319925617,1590687802306069046,'',NULL,1,'{"id":1590687802285097525,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":8992426778695065606,"players":[[617951130182878083,"Ana",["ox","adult","cosy","beret"]]],"display":"emoji","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687802306069046,"token":"","token_at":1799319925621,"spare":["",0],"opened_at":1799319925617,"touched_at":1799319925621,"saved_at":1799319925621,"revision":1,"presses":[1590687802306069048],"phase":"closed"}');
INSERT INTO "rounds" VALUES(1590687802364789307,'marujito',1,587342134537062142,1799319925636,0,'GG5LhtOuYhAg7YGErsHQoEIsMPPPJE1f',1799320845583,1,'{"id":1590687802364789307,"game":"marujito","options":{"pace":"relaxed","mode":"classic"},"seed":7923603611868933637,"players":[[617951130182878083,"Ana",[]]],"display":"emoji","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"GG5LhtOuYhAg7YGErsHQoEIsMPPPJE1f","token_at":1799319925636,"opened_at":1799319925636,"touched_at":1799320245583,"saved_at":1799320245583,"origin":{"kind":"daily","number":20825,"seed":7923603611868933637,"private":true,"one_try":true,"board":["daily","day",20825],"pays_for_finishing":true},"revision":1}');
INSERT INTO "rounds" VALUES(1590687835340407511,'marujito',1,587342134537062142,1799319933497,1590687835357184728,'J_QQlG5ROWUIruu9nlfyWD1dxie8N_ze',1799320845582,4,'{"id":1590687835340407511,"game":"marujito","options":{"pace":"relaxed","mode":"classic"},"seed":7923603611868933637,"players":[[617951130182878083,"Ana",[]]],"display":"picture","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687835357184728,"token":"J_QQlG5ROWUIruu9nlfyWD1dxie8N_ze","token_at":1799319933927,"spare":["RfggqA5HlredXd994t5EvZRxdOjqVI_W",1799319933713],"opened_at":1799319933497,"touched_at":1799320245582,"saved_at":1799320245582,"origin":{"kind":"daily","number":20825,"seed":7923603611868933637,"private":true,"one_try":true,"board":["daily","day",20825],"pays_for_finishing":true},"revision":4,"rules_revision":2,"presses":[1590687835340407511,1590687836246377180,1590687837143958239],"phase":"playing","state":{"pace":"relaxed","sky":247363366703244,"tip_order":1038690932,"birds":[{"lane":3}],"revision":2},"step":1,"zero":1799320245367}');
INSERT INTO "rounds" VALUES(1590687839987696363,'match',1,587342134537062142,1799319934606,1590687833985647313,'qhwF34IRXBOcUbi8zld49ozYCOVwtYeV',1799320845582,6,'{"id":1590687839987696363,"game":"match","options":{"level":1,"mode":"classic"},"seed":4325741637202581511,"players":[[617951130182878083,"Ana",[]]],"display":"emoji","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687833985647313,"token":"qhwF34IRXBOcUbi8zld49ozYCOVwtYeV","token_at":1799319935154,"spare":["1jSajUHSgkc-pCpUHIpkwPH_pHr0FMht",1799319935023],"opened_at":1799319934606,"touched_at":1799320245582,"saved_at":1799320245582,"revision":6,"rules_revision":2,"presses":[1590687841740915441,1590687842290369267],"phase":"paused","state":{"level":1,"cards":[11,8,2,8,9,2,0,9,11,6,6,0],"finders":[[0,null,0]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":0,"news":"pick","clock":0,"revision":2,"sharp":false,"seen":[],"salt":0},"step":1,"zero":1799319935022,"stopped_at":1799319945429}');
INSERT INTO "rounds" VALUES(1590687842772714228,'whack',1,587342134537062142,1799319935270,1590687802360595002,'7vxb79s5-IdvMBVSGds4z_KKnvS7xw5S',1799320845582,7,'{"id":1590687842772714228,"game":"whack","options":{"level":1,"mode":"classic"},"seed":1038665967818706587,"players":[[617951130182878083,"Ana",[]]],"display":"emoji","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687802360595002,"token":"7vxb79s5-IdvMBVSGds4z_KKnvS7xw5S","token_at":1799319935663,"spare":["vsgPgba_Vq1l7CkA7fYSpq9I4lNBB6Mh",1799319935270],"opened_at":1799319935270,"touched_at":1799320245582,"saved_at":1799320245582,"revision":7,"rules_revision":2,"presses":[1590687844425270010],"phase":"paused","state":{"level":1,"seed":198937149792999,"whackers":[[0,0,0,0,null]],"piggy":[1,8000,0,null],"gone":[[3,6000,8000,null],[4,4000,6000,null],[0,2000,4000,null]],"count":5,"bonked":null,"clock":8000},"step":5,"zero":1799319935662,"stopped_at":1799319945430}');
INSERT INTO "rounds" VALUES(1590687844874060539,'marujito',1,587342134537062142,1799319935770,1590687802306069046,'GJyZhJYg0ikkyjRbOLHOlsZ8JM7QsWPF',1799320845581,3,'{"id":1590687844874060539,"game":"marujito","options":{"pace":"relaxed","mode":"feast"},"seed":5098875273053502534,"players":[[617951130182878083,"Ana",[]],[-3,"",[]]],"display":"emoji","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687802306069046,"token":"GJyZhJYg0ikkyjRbOLHOlsZ8JM7QsWPF","token_at":1799319936073,"spare":["C_UkYfsJcKy7P_4rEFG0LwyTq9Zjrzq4",1799319935965],"opened_at":1799319935770,"touched_at":1799320245581,"saved_at":1799320245581,"revision":3,"presses":[1590687845691949821,1590687846149128959]}');
INSERT INTO "rounds" VALUES(1590687848963506955,'maze',1,587342134537062142,1799319936746,1590687849420686093,'Je8oOJWOKvlNGACNz3F5aWlRU2heuMdx',1799320845581,4,'{"id":1590687848963506955,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":5330977522691561134,"players":[[617951130182878083,"Ana",["ox","adult","cosy","beanie"]]],"display":"picture","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687849420686093,"token":"Je8oOJWOKvlNGACNz3F5aWlRU2heuMdx","token_at":1799319937282,"spare":["H3Ojv19L767C173N0MSYQBYdFEJRDQO6",1799319937068],"opened_at":1799319936746,"touched_at":1799320245581,"saved_at":1799320245581,"origin":{"kind":"challenge","number":1590687847046710019,"seed":5330977522691561134,"private":true,"one_try":true,"ranked":false},"revision":4,"rules_revision":2,"presses":[1590687848963506955,1590687850318267153,1590687851215848212],"phase":"playing","state":{"mode":"classic","field":{"width":9,"height":7,"hat":35,"holes":[0,2,3,5,7,13,18,22,24,25,26,29,30,40,51,55,59,61,62]},"dealt":"O░OO░O░O░/░░*░O░░░░/O░░░O░OOO/░░OO░░░░^/░░░░O░░░░/░░░░░░O░░/░O░░░O░OO","walkers":[{"tile":11,"par":14}],"trail":[11],"revision":2},"step":1,"zero":1799320245366}');
INSERT INTO "rounds" VALUES(1590687852843238169,'maze',1,587342134537062142,1799319937671,1590687852864209690,'rYbUaqm4N-BrMU6TlpXvfK5pgFmHIJdI',1799320845581,4,'{"id":1590687852843238169,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":3475756678166669932,"players":[[617951130182878083,"Ana",["ox","adult","cosy","beanie"]],[-3,"",[]]],"display":"picture","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687852864209690,"token":"rYbUaqm4N-BrMU6TlpXvfK5pgFmHIJdI","token_at":1799319937890,"spare":["d_VWf0MzkhQyuj-wcfSNHrwrrwZhQB-K",1799319937780],"opened_at":1799319937671,"touched_at":1799320245581,"saved_at":1799320245581,"revision":4,"presses":[1590687852843238169,1590687853304611612,1590687853765985054]}');
INSERT INTO "rounds" VALUES(1590687854218969888,'maze',1,587342134537062142,1799319937999,1590687791778365959,'beBBQ3S4gWs7xkWDFpPiXDzFrqWlx0OU',1799320845580,1,'{"id":1590687854218969888,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":512047534074481380,"players":[[617951130182878083,"Ana",["ox","adult","cosy","beanie"]]],"display":"picture","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687791778365959,"token":"beBBQ3S4gWs7xkWDFpPiXDzFrqWlx0OU","token_at":1799319937999,"opened_at":1799319937999,"touched_at":1799320245580,"saved_at":1799320245580,"revision":1}');
INSERT INTO "rounds" VALUES(1590687856613917484,'maze',1,587342134537062142,1799319938570,1590687856173515563,'-h5hWAOCC5wzOV9rMGnlKV8x9_8oK997',1799320845580,1,'{"id":1590687856613917484,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":1683811552524428970,"players":[[617951130182878083,"Ana",["ox","adult","cosy","beanie"]]],"display":"picture","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687856173515563,"token":"-h5hWAOCC5wzOV9rMGnlKV8x9_8oK997","token_at":1799319938570,"opened_at":1799319938570,"touched_at":1799320245580,"saved_at":1799320245580,"origin":{"kind":"night","number":264816360135327380,"seed":1683811552524428970,"private":true,"one_try":true,"ranked":false},"revision":1}');
INSERT INTO "rounds" VALUES(1590687857163371310,'maze',1,587342134537062142,1799319938702,1590687857205314352,'SOMhN75PKidfKN1MQh2I54I7QoWu5lVR/messages/1590687857205314352',1799320845580,2,'{"id":1590687857163371310,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":1683811552524428970,"players":[[617951130182878083,"Ana",["ox","adult","cosy","beanie"]]],"display":"picture","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687857205314352,"token":"SOMhN75PKidfKN1MQh2I54I7QoWu5lVR/messages/1590687857205314352","token_at":1799319938709,"spare":["",0],"opened_at":1799319938702,"touched_at":1799320245580,"saved_at":1799320245580,"origin":{"kind":"night","number":264816360135327380,"seed":1683811552524428970,"private":true,"one_try":true,"ranked":false},"revision":2,"presses":[1590687857163371310]}');
INSERT INTO "rounds" VALUES(1590687860632060735,'match',1,587342134537062142,1799319939528,1590687860657226560,'uASrtorHYlICGZEo0l9_FoFpL0R_fLtF',1799320845579,4,'{"id":1590687860632060735,"game":"match","options":{"level":1,"mode":"sharp"},"seed":4300725864661669246,"players":[[617951130182878083,"Ana",[]],[-3,"",[]]],"display":"picture","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687860657226560,"token":"uASrtorHYlICGZEo0l9_FoFpL0R_fLtF","token_at":1799319939746,"spare":["ebRtBCD50H93c2fLMNI48a4DmlTT1W6m",1799319939638],"opened_at":1799319939528,"touched_at":1799320245579,"saved_at":1799320245579,"revision":4,"presses":[1590687860632060735,1590687861097628482,1590687861550613316]}');
INSERT INTO "rounds" VALUES(1590687862003598150,'match',1,587342134537062142,1799319939855,0,'ii1LLElAIyUqETG3Ie8HPIHShvBJ5Hnn',1799320845579,2,'{"id":1590687862003598150,"game":"match","options":{"level":1,"mode":"classic"},"seed":5964961713902462576,"players":[[617951130182878083,"Ana",[]]],"display":"picture","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"ii1LLElAIyUqETG3Ie8HPIHShvBJ5Hnn","token_at":1799319939858,"spare":["",0],"opened_at":1799319939855,"touched_at":1799320245579,"saved_at":1799320245579,"revision":2,"presses":[1590687862003598150]}');
INSERT INTO "rounds" VALUES(1590687864364991313,'whack',1,587342134537062142,1799319940417,1590687864381768530,'lc7fxsacDNFDxA2tKyRTkI47RpFHvopT',1799320845579,4,'{"id":1590687864364991313,"game":"whack","options":{"level":1,"mode":"market"},"seed":2869001230579556405,"players":[[617951130182878083,"Ana",[]],[-3,"",[]]],"display":"picture","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687864381768530,"token":"lc7fxsacDNFDxA2tKyRTkI47RpFHvopT","token_at":1799319940636,"spare":["_R788Vxtrez64L4d-A6La4rZupRTcEQi",1799319940526],"opened_at":1799319940417,"touched_at":1799320245579,"saved_at":1799320245579,"revision":4,"presses":[1590687864364991313,1590687864826364756,1590687865283543894]}');
INSERT INTO "rounds" VALUES(1590687866642498397,'marujito',1,587342134537062142,1799319940960,0,'_N9iQe2bp_vfh3zQ5dZpGxFcZdiSGSSj',1799320845578,2,'{"id":1590687866642498397,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":2489028120742543995,"players":[[617951130182878083,"Ana",[]]],"display":"picture","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"_N9iQe2bp_vfh3zQ5dZpGxFcZdiSGSSj","token_at":1799319940963,"spare":["",0],"opened_at":1799319940960,"touched_at":1799320245578,"saved_at":1799320245578,"revision":2,"presses":[1590687866642498397]}');
INSERT INTO "rounds" VALUES(1590687883285496723,'maze',1,587342134537062142,1799319944928,0,'BGLAJYx2gGVVD6sOK0L4H5cWTt-_IOcp',1799320845578,1,'{"id":1590687883285496723,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":4869108765992081509,"players":[[600687256731451627,"Ben",["rat","baby","","straw-hat"]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"BGLAJYx2gGVVD6sOK0L4H5cWTt-_IOcp","token_at":1799319944928,"opened_at":1799319944928,"touched_at":1799320245578,"saved_at":1799320245578,"revision":1}');
INSERT INTO "rounds" VALUES(1590687883302273942,'maze',1,587342134537062142,1799319944933,1590687883319051159,'y0i68HuyV7GDOaAD3Gc4xEVAKQTosIN-',1799320845578,3,'{"id":1590687883302273942,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":4663922512054630306,"players":[[600687256731451627,"Ben",["rat","baby","","straw-hat"]],[634832516685342680,"Cam",["horse","adult","clever",""]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687883319051159,"token":"y0i68HuyV7GDOaAD3Gc4xEVAKQTosIN-","token_at":1799319944942,"spare":["wtb9MeopNu-Qh8VS2tf9Gscx9K_8L8gJ",1799319944936],"opened_at":1799319944933,"touched_at":1799320245578,"saved_at":1799320245578,"revision":3,"rules_revision":2,"presses":[1590687883323245465,1590687883344216987],"phase":"playing","state":{"mode":"classic","field":{"width":9,"height":7,"hat":7,"holes":[1,10,11,12,15,17,22,29,33,34,35,37,40,48,49,51,59,61,62]},"dealt":"*O░░░░░^░/░OOO░░O░O/░░░░O░░░░/░░O░░░OOO/░O░░O░░░░/░░░OO░O░░/░░░░░O░OO","walkers":[{"tile":0,"par":13},{"tile":58,"par":13}],"trail":[0,58],"revision":2},"step":1,"zero":1799320245577}');
INSERT INTO "rounds" VALUES(1590687883541349277,'marujito',1,587342134537062142,1799319944989,0,'_xzUDwvCgXSAFdvYgYk4EN4_J8npweMg',1799320845577,1,'{"id":1590687883541349277,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":5544493333891877563,"players":[[600687256731451627,"Ben",[]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"_xzUDwvCgXSAFdvYgYk4EN4_J8npweMg","token_at":1799319944989,"opened_at":1799319944989,"touched_at":1799320245577,"saved_at":1799320245577,"revision":1}');
INSERT INTO "rounds" VALUES(1590687883558126496,'marujito',1,587342134537062142,1799319944993,1590687883570709409,'6Zp4DsZ4TDPwI0ayMhc2ZU0T59yAXqWT',1799320845577,4,'{"id":1590687883558126496,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":6769174907380226508,"players":[[600687256731451627,"Ben",[]],[634832516685342680,"Cam",[]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687883570709409,"token":"6Zp4DsZ4TDPwI0ayMhc2ZU0T59yAXqWT","token_at":1799319945001,"spare":["uE4VczBj9HRII7pDuzwmr1ZbRqUYI1sU",1799319944996],"opened_at":1799319944993,"touched_at":1799320245577,"saved_at":1799320245577,"revision":4,"rules_revision":2,"presses":[1590687883570709411,1590687883595875237],"phase":"paused","state":{"pace":"live","sky":157958061863414,"tip_order":2698091864,"birds":[{"lane":2},{"lane":4}],"revision":2},"step":1,"zero":1799319945001,"stopped_at":1799319945430}');
INSERT INTO "rounds" VALUES(1590687883616846758,'whack',1,587342134537062142,1799319945007,0,'45YeNub5tbDBieLlr-Ul2yMyYopQX21k',1799320845576,1,'{"id":1590687883616846758,"game":"whack","options":{"level":1,"mode":"classic"},"seed":4193238200561411557,"players":[[600687256731451627,"Ben",[]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"45YeNub5tbDBieLlr-Ul2yMyYopQX21k","token_at":1799319945007,"opened_at":1799319945007,"touched_at":1799320245576,"saved_at":1799320245576,"revision":1}');
INSERT INTO "rounds" VALUES(1590687883629429673,'whack',1,587342134537062142,1799319945010,1590687883642012586,'PUGuI5hbdzW3wHjQ-9rcPGmdQ7wiLCpr',1799320845576,4,'{"id":1590687883629429673,"game":"whack","options":{"level":1,"mode":"classic"},"seed":36580659277986086,"players":[[600687256731451627,"Ben",[]],[634832516685342680,"Cam",[]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687883642012586,"token":"PUGuI5hbdzW3wHjQ-9rcPGmdQ7wiLCpr","token_at":1799319945019,"spare":["lQaEjYEHfLCFPjiYilIxoNoLNbZKE_SL",1799319945013],"opened_at":1799319945010,"touched_at":1799320245576,"saved_at":1799320245576,"revision":4,"rules_revision":2,"presses":[1590687883646206892,1590687883667178414],"phase":"paused","state":[1,19627056719135,[[[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],null,null],[[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],null,null]],[[0,0,0,1,0,0,0,0,0],[0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0]],0,0],"step":1,"zero":1799319945018,"stopped_at":1799319945430}');
INSERT INTO "rounds" VALUES(1590687883683955631,'match',1,587342134537062142,1799319945025,0,'XDQ8s24DFycjZt2Qgxg4IS_EKaGKPVU6',1799320845575,1,'{"id":1590687883683955631,"game":"match","options":{"level":1,"mode":"classic"},"seed":7987724136557226052,"players":[[600687256731451627,"Ben",[]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":0,"token":"XDQ8s24DFycjZt2Qgxg4IS_EKaGKPVU6","token_at":1799319945025,"opened_at":1799319945025,"touched_at":1799320245575,"saved_at":1799320245575,"revision":1}');
INSERT INTO "rounds" VALUES(1590687883704927154,'match',1,587342134537062142,1799319945028,1590687883717510067,'GU-2FT777sl2CyQXqlJ5T37DSmuwWwNn',1799320845575,4,'{"id":1590687883704927154,"game":"match","options":{"level":1,"mode":"classic"},"seed":3742451601955630524,"players":[[600687256731451627,"Ben",[]],[634832516685342680,"Cam",[]]],"display":"","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687883717510067,"token":"GU-2FT777sl2CyQXqlJ5T37DSmuwWwNn","token_at":1799319945037,"spare":["qlxiWN1SwRiJElVgolKblv24crSlW05A",1799319945031],"opened_at":1799319945028,"touched_at":1799320245575,"saved_at":1799320245575,"revision":4,"rules_revision":2,"presses":[1590687883721704373,1590687883742675895],"phase":"paused","state":{"level":1,"cards":[1,5,4,5,10,7,3,10,3,4,1,7],"finders":[[0,null,0],[0,null,0]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":0,"news":"pick","clock":0,"revision":2,"sharp":false,"seen":[],"salt":0},"step":1,"zero":1799319945036,"stopped_at":1799319945429}');
INSERT INTO "rounds" VALUES(1590687883776230329,'maze',1,587342134537062142,1799319945045,1590687883788813242,'fjiSGnHlFA9nADV6duIFaYWwC2jKrOJZ',1799320845575,62,'{"id":1590687883776230329,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":"*░^/OOO"},"seed":7063801546261986256,"players":[[617951130182878083,"Ana",["ox","adult","cosy","beanie"]]],"display":"picture","language":"en","guild_id":587342134537062142,"channel_id":623132859328468492,"message_id":1590687883788813242,"token":"fjiSGnHlFA9nADV6duIFaYWwC2jKrOJZ","token_at":1799319945422,"spare":["oSYkoUa1--Nev-ZAQ5FXuxYsg_J6cO0J",1799319945416],"opened_at":1799319945045,"touched_at":1799320245575,"saved_at":1799320245575,"revision":62,"rules_revision":2,"presses":[1590687885193905190,1590687885219071016,1590687885244236842,1590687885265208364,1590687885290374190,1590687885311345712,1590687885336511538,1590687885361677364],"phase":"playing","state":{"mode":"classic","field":{"width":3,"height":2,"hat":2,"holes":[3,4,5]},"dealt":"*░^/OOO","walkers":[{"tile":0,"par":2,"steps":60,"facing":"left","ms":374}],"trail":[0,1],"revision":2},"step":61,"log":"38 251 0 left\n39 256 0 right\n40 262 0 left\n41 267 0 right\n42 273 0 left\n43 278 0 right\n44 284 0 left\n45 289 0 right\n46 295 0 left\n47 301 0 right\n48 306 0 left\n49 312 0 right\n50 318 0 left\n51 323 0 right\n52 329 0 left\n53 334 0 right\n54 340 0 left\n55 346 0 right\n56 351 0 left\n57 357 0 right\n58 362 0 left\n59 368 0 right\n60 374 0 left\n","filed":518,"abridged":true,"zero":1799320245201}');
CREATE TABLE schema_versions (version INTEGER PRIMARY KEY);
INSERT INTO "schema_versions" VALUES(1);
INSERT INTO "schema_versions" VALUES(2);
INSERT INTO "schema_versions" VALUES(3);
INSERT INTO "schema_versions" VALUES(4);
INSERT INTO "schema_versions" VALUES(5);
INSERT INTO "schema_versions" VALUES(6);
INSERT INTO "schema_versions" VALUES(7);
INSERT INTO "schema_versions" VALUES(8);
INSERT INTO "schema_versions" VALUES(9);
INSERT INTO "schema_versions" VALUES(10);
INSERT INTO "schema_versions" VALUES(11);
INSERT INTO "schema_versions" VALUES(12);
INSERT INTO "schema_versions" VALUES(13);
CREATE TABLE seats (
    user_id BIGINT NOT NULL,
    round_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, round_id)
);
INSERT INTO "seats" VALUES(617951130182878083,1590675768667537624);
INSERT INTO "seats" VALUES(600687256731451627,1590675786279420132);
INSERT INTO "seats" VALUES(634832516685342680,1590675786279420132);
INSERT INTO "seats" VALUES(617951130182878083,1590675803459289331);
INSERT INTO "seats" VALUES(600687256731451627,1590675820702073082);
INSERT INTO "seats" VALUES(634832516685342680,1590675820702073082);
INSERT INTO "seats" VALUES(617951130182878083,1590675837638672644);
INSERT INTO "seats" VALUES(600687256731451627,1590675855086977292);
INSERT INTO "seats" VALUES(634832516685342680,1590675855086977292);
INSERT INTO "seats" VALUES(617951130182878083,1590675872027771159);
INSERT INTO "seats" VALUES(600687256731451627,1590675890113610019);
INSERT INTO "seats" VALUES(634832516685342680,1590675890113610019);
INSERT INTO "seats" VALUES(634832516685342680,1590675907352199475);
INSERT INTO "seats" VALUES(617951130182878083,1590675916810355025);
INSERT INTO "seats" VALUES(600687256731451627,1590675925454815584);
INSERT INTO "seats" VALUES(617951130182878083,1590675926079766892);
INSERT INTO "seats" VALUES(600687256731451627,1590675934829085051);
INSERT INTO "seats" VALUES(617951130182878083,1590676195693822365);
INSERT INTO "seats" VALUES(600687256731451627,1590676205017760189);
INSERT INTO "seats" VALUES(617951130182878083,1590687802285097525);
INSERT INTO "seats" VALUES(617951130182878083,1590687802364789307);
INSERT INTO "seats" VALUES(617951130182878083,1590687835340407511);
INSERT INTO "seats" VALUES(617951130182878083,1590687839987696363);
INSERT INTO "seats" VALUES(617951130182878083,1590687842772714228);
INSERT INTO "seats" VALUES(617951130182878083,1590687844874060539);
INSERT INTO "seats" VALUES(617951130182878083,1590687848963506955);
INSERT INTO "seats" VALUES(617951130182878083,1590687852843238169);
INSERT INTO "seats" VALUES(617951130182878083,1590687854218969888);
INSERT INTO "seats" VALUES(617951130182878083,1590687856613917484);
INSERT INTO "seats" VALUES(617951130182878083,1590687857163371310);
INSERT INTO "seats" VALUES(617951130182878083,1590687860632060735);
INSERT INTO "seats" VALUES(617951130182878083,1590687862003598150);
INSERT INTO "seats" VALUES(617951130182878083,1590687864364991313);
INSERT INTO "seats" VALUES(617951130182878083,1590687866642498397);
INSERT INTO "seats" VALUES(600687256731451627,1590687883285496723);
INSERT INTO "seats" VALUES(600687256731451627,1590687883302273942);
INSERT INTO "seats" VALUES(634832516685342680,1590687883302273942);
INSERT INTO "seats" VALUES(600687256731451627,1590687883541349277);
INSERT INTO "seats" VALUES(600687256731451627,1590687883558126496);
INSERT INTO "seats" VALUES(634832516685342680,1590687883558126496);
INSERT INTO "seats" VALUES(600687256731451627,1590687883616846758);
INSERT INTO "seats" VALUES(600687256731451627,1590687883629429673);
INSERT INTO "seats" VALUES(634832516685342680,1590687883629429673);
INSERT INTO "seats" VALUES(600687256731451627,1590687883683955631);
INSERT INTO "seats" VALUES(600687256731451627,1590687883704927154);
INSERT INTO "seats" VALUES(634832516685342680,1590687883704927154);
INSERT INTO "seats" VALUES(617951130182878083,1590687883776230329);
CREATE TABLE server_days (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
);
INSERT INTO "server_days" VALUES(587342134537062142,20818,1);
CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    left_at BIGINT,
    weekly_channel_id BIGINT,
    weekly_due_at BIGINT
, language TEXT, zone TEXT, weekly_posted INTEGER, weekly_language TEXT, games_off TEXT NOT NULL DEFAULT '', joined_at BIGINT, mornings INTEGER NOT NULL DEFAULT 0, morning_posted INTEGER NOT NULL DEFAULT 0, post_sent_at BIGINT, played_on INTEGER NOT NULL DEFAULT 0);
INSERT INTO "servers" VALUES(587342134537062142,NULL,623132859328468492,1799398800000,NULL,NULL,2974,'en','',1798697848175,1,20825,NULL,20825);
CREATE TABLE stamp_books (
    user_id BIGINT PRIMARY KEY,
    body TEXT NOT NULL
);
INSERT INTO "stamp_books" VALUES(617951130182878083,'{"tallies":{"cared":1,"challenges":1,"days":1,"forms":1,"goods":5,"maze/classic":1099,"playdates":1,"postcards":1,"project":82,"rounds":4,"streak":7,"trophies":1},"games_won":["maze"],"last_day":20825,"day_ends_at":1799355600000,"earned":{"cared-1":1799319927091,"challenges-1":1799317094181,"goods-5":1799319929093,"maze":1799317091947,"playdates-1":1799319931599,"postcards-1":1799317055294,"project-1":1799309854801,"rounds-1":1799317056737,"streak-3":1799319923104,"streak-7":1799319923104,"trophies-1":1799021700006}}');
INSERT INTO "stamp_books" VALUES(600687256731451627,'{"tallies":{"challenges":1,"days":1,"goods":2,"maze/classic":1000,"rounds":2},"games_won":["maze"],"last_day":20825,"day_ends_at":1799355600000,"earned":{"challenges-1":1799317156283,"maze":1799317156283,"rounds-1":1799317156283}}');
INSERT INTO "stamp_books" VALUES(634832516685342680,'{"tallies":{"cared":1,"days":1,"forms":1,"rounds":1,"tricks":1},"games_won":["match"],"last_day":20825,"day_ends_at":1799355600000,"earned":{"cared-1":1799319941396,"rounds-1":1799317089871},"new":["cared-1"]}');
INSERT INTO "stamp_books" VALUES(639605257517520576,'{"tallies":{"cared":1},"earned":{"cared-1":1799319944480},"new":["cared-1"]}');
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
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'league',617951130182878083,10,0,1798697848316,0);
INSERT INTO "standings" VALUES('week',2974,587342134537062142,'league',634832516685342680,7,0,1798697848319,0);
INSERT INTO "standings" VALUES('day',20825,587342134537062142,'match/level 1',634832516685342680,60,224,1799317089871,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'match/level 1',634832516685342680,60,224,1799317089871,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'match/level 1',634832516685342680,60,224,1799317089871,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'match/level 1',634832516685342680,60,224,1799317089871,0);
INSERT INTO "standings" VALUES('day',20825,587342134537062142,'hearts',634832516685342680,1,0,1799317089871,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'hearts',634832516685342680,1,0,1799317089871,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',634832516685342680,1,0,1799317089871,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',634832516685342680,1,0,1799317089871,0);
INSERT INTO "standings" VALUES('day',20825,587342134537062142,'maze/classic',617951130182878083,1099,45,1799317091947,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'maze/classic',617951130182878083,1099,45,1799317091947,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'maze/classic',617951130182878083,1099,45,1799317091947,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'maze/classic',617951130182878083,1099,45,1799317091947,0);
INSERT INTO "standings" VALUES('day',20825,587342134537062142,'hearts',617951130182878083,4,0,1799319860338,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'hearts',617951130182878083,4,0,1799319860338,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',617951130182878083,4,0,1799319860338,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',617951130182878083,4,0,1799319860338,0);
INSERT INTO "standings" VALUES('day',20825,587342134537062142,'hearts',600687256731451627,2,0,1799317160879,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'hearts',600687256731451627,2,0,1799317160879,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',600687256731451627,2,0,1799317160879,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',600687256731451627,2,0,1799317160879,0);
CREATE TABLE trace_keys (
    until BIGINT PRIMARY KEY,
    key TEXT NOT NULL
);
INSERT INTO "trace_keys" VALUES(1799409600000,'95b07efd97a03defbc9b96950c255bc6e065b2c2a81c2ea99c2465fe70193854');
CREATE TABLE traces (
    until BIGINT NOT NULL,
    digest TEXT NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (until, digest)
);
INSERT INTO "traces" VALUES(1799409600000,'879db2dcfa1213c14d59c1741d87cc7212f7985d5d0162ce16bd394544a83f80',1);
INSERT INTO "traces" VALUES(1799409600000,'31def253c248775169715902a4f297adcd0b6d2f5a04bfc764b071d53c7df566',1);
CREATE TABLE tries (
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    round_id BIGINT NOT NULL,
    score BIGINT,
    ms BIGINT,
    closes_at BIGINT NOT NULL,
    PRIMARY KEY (kind, number, user_id)
);
INSERT INTO "tries" VALUES('daily',20825,600687256731451627,'Ben',1590675925454815584,0,86400000,1799409600000);
INSERT INTO "tries" VALUES('challenge',1590675925941354857,617951130182878083,'Ana',1590675926079766892,1099,42,1799489894074);
INSERT INTO "tries" VALUES('challenge',1590675925941354857,600687256731451627,'Ben',1590675934829085051,1000,60080,1799489894074);
INSERT INTO "tries" VALUES('night',129053182071929680,617951130182878083,'Ana',1590676195693822365,1000,163,1799322558338);
INSERT INTO "tries" VALUES('night',129053182071929680,600687256731451627,'Ben',1590676205017760189,1000,253,1799322558338);
INSERT INTO "tries" VALUES('daily',20825,617951130182878083,'Ana',1590687835340407511,NULL,NULL,1799409600000);
INSERT INTO "tries" VALUES('challenge',1590687847046710019,617951130182878083,'Ana',1590687848963506955,NULL,NULL,1799492736287);
CREATE TABLE weekly_nights (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    parent_channel_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    first_at BIGINT NOT NULL,
    length BIGINT NOT NULL,
    due_at BIGINT,
    empty_nights INTEGER NOT NULL
);
INSERT INTO "weekly_nights" VALUES(587342134537062142,623132859328468492,0,'en',1799319923093,2700000,1799924700000,0);
CREATE TABLE welcomes (
    guild_id BIGINT PRIMARY KEY,
    joined_at BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    with_picture INTEGER NOT NULL,
    due_at BIGINT,
    sent_at BIGINT
);
INSERT INTO "welcomes" VALUES(587342134537062142,1798697848175,623132859328468492,'en',1,NULL,NULL);
CREATE TABLE wipes (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, board)
);
INSERT INTO "wipes" VALUES(617951130182878083,587342134537062142,'oldest-pet',1799319925610);
INSERT INTO "wipes" VALUES(634832516685342680,587342134537062142,'oldest-pet',1799319925610);
INSERT INTO "wipes" VALUES(639605257517520576,587342134537062142,'oldest-pet',1799319925610);
INSERT INTO "wipes" VALUES(600687256731451627,587342134537062142,'oldest-pet',1799319925610);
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
CREATE INDEX deals_by_closing ON deals (closes_at);
CREATE INDEX tries_by_user ON tries (user_id);
CREATE INDEX tries_by_closing ON tries (closes_at);
CREATE INDEX cards_by_due ON cards (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX cards_by_closing ON cards (closes_at);
CREATE INDEX challenges_by_place ON challenges (guild_id, channel_id, closes_at);
CREATE INDEX challenges_by_closing ON challenges (closes_at);
CREATE INDEX challenge_parts_by_number ON challenge_parts (number);
CREATE INDEX challenge_parts_by_closing ON challenge_parts (closes_at);
CREATE INDEX challenge_tallies_by_pair ON challenge_tallies (pair);
CREATE INDEX challenge_tallies_by_server ON challenge_tallies (guild_id);
CREATE INDEX nights_by_due ON nights (due_at);
CREATE INDEX nights_by_server ON nights (guild_id, stage);
CREATE INDEX nights_by_channel ON nights (channel_id, stage);
CREATE INDEX nights_by_stage ON nights (stage);
CREATE UNIQUE INDEX one_night_in_a_channel ON nights (channel_id) WHERE stage = 'open' AND weekly = 0;
CREATE INDEX night_openers_by_user ON night_openers (user_id);
CREATE INDEX weekly_nights_by_due ON weekly_nights (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX project_givers_by_room ON project_givers (guild_id, room, at);
CREATE INDEX league_results_by_place ON league_results (guild_id, day, score DESC, ms, at, user_id);
CREATE INDEX league_results_by_day ON league_results (day);
CREATE INDEX league_weeks_by_closing ON league_weeks (closes_at) WHERE closes_at IS NOT NULL;
CREATE INDEX league_weeks_by_server ON league_weeks (guild_id);
CREATE INDEX league_trophies_by_user ON league_trophies (user_id, guild_id);
CREATE INDEX server_days_by_day ON server_days (day);
CREATE INDEX welcomes_by_due ON welcomes (due_at) WHERE due_at IS NOT NULL;
COMMIT;
