BEGIN TRANSACTION;
CREATE TABLE belongings (
    user_id BIGINT NOT NULL,
    item TEXT NOT NULL,
    count INTEGER NOT NULL CHECK (count >= 0),
    PRIMARY KEY (user_id, item)
);
INSERT INTO "belongings" VALUES(617951130182878083,'cake',0);
INSERT INTO "belongings" VALUES(617951130182878083,'snack',1);
INSERT INTO "belongings" VALUES(617951130182878083,'garden',1);
INSERT INTO "belongings" VALUES(617951130182878083,'beret',1);
INSERT INTO "belongings" VALUES(617951130182878083,'treehouse',1);
INSERT INTO "belongings" VALUES(600687256731451627,'treehouse',1);
INSERT INTO "belongings" VALUES(617951130182878083,'beanie',1);
INSERT INTO "belongings" VALUES(617951130182878083,'party-hat',1);
CREATE TABLE blocks (
    guild_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    applied INTEGER NOT NULL,
    PRIMARY KEY (guild_id, member_id)
);
INSERT INTO "blocks" VALUES(587342134537062142,619605736934631641,1799707399648,1);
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
    due_at BIGINT, lacks BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, number)
);
INSERT INTO "cards" VALUES('challenge',1592296483749626429,587342134537062142,623132859328468492,'en',1799876265164,1592296483808346686,'L8kMoz4VRW0qiUBb33emV1X1dcIRSH8v/messages/@original',1799706788459,1799707399651,1799876265164,0);
INSERT INTO "cards" VALUES('challenge',1592298766373749367,587342134537062142,623132859328468492,'en',1799876809384,1592298766415692409,'AQeYApbOJj6NP_DMp9evXLIndHuT5g49/messages/1592298766415692409',1799704009384,1799707700322,1799876809384,0);
INSERT INTO "cards" VALUES('night',56037279464489770,587342134537062142,623132859328468492,'en',1799706709397,1592298766503772798,'Qn8lx7U_H4IFkW5kElzWzzMVcGh4rPSR/messages/@original',1799704013629,1799706714401,1799707702822,0);
INSERT INTO "cards" VALUES('night',65444313377394403,587342134537062142,623132859328468492,'en',1799709473791,1592310361166447333,'LXZGjEn9Kllxl3ymc03yoqKYiPx0clpD/messages/@original',1799706788240,1799706792692,1799707702822,0);
INSERT INTO "cards" VALUES('challenge',1592310410386605044,587342134537062142,623132859328468492,'en',1799879585533,1592310410411770869,'TokXAVlx-YX-yhK3rDRNuBkhunF1PTPF/messages/@original',1799706785964,1799707387413,1799707702822,0);
CREATE TABLE challenge_parts (
    user_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    part TEXT NOT NULL,
    name TEXT NOT NULL,
    pinged INTEGER NOT NULL,
    closes_at BIGINT NOT NULL, news INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, number)
);
INSERT INTO "challenge_parts" VALUES(617951130182878083,1592296483749626429,'challenger','Ana',0,1799876265164,0);
INSERT INTO "challenge_parts" VALUES(600687256731451627,1592296483749626429,'friend','',1,1799876265164,0);
INSERT INTO "challenge_parts" VALUES(617951130182878083,1592298766373749367,'challenger','Ana',0,1799876809384,0);
INSERT INTO "challenge_parts" VALUES(600687256731451627,1592298766373749367,'friend','',1,1799876809384,0);
INSERT INTO "challenge_parts" VALUES(617951130182878083,1592310410386605044,'challenger','Ana',0,1799879585533,0);
CREATE TABLE challenge_tallies (
    user_id BIGINT NOT NULL,
    pair BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, pair)
);
INSERT INTO "challenge_tallies" VALUES(600687256731451627,121336207148522,587342134537062142,'Ben',0);
INSERT INTO "challenge_tallies" VALUES(617951130182878083,121336207148522,587342134537062142,'Ana',1);
CREATE TABLE challenges (
    number BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    closes_at BIGINT NOT NULL
, follows BIGINT, parent_channel_id BIGINT NOT NULL DEFAULT 0);
INSERT INTO "challenges" VALUES(1592296483749626429,587342134537062142,623132859328468492,1799876265164,NULL,0);
INSERT INTO "challenges" VALUES(1592298766373749367,587342134537062142,623132859328468492,1799876809384,1592296483749626429,0);
INSERT INTO "challenges" VALUES(1592310410386605044,587342134537062142,623132859328468492,1799879585533,NULL,0);
CREATE TABLE champion_holders (
    guild_id BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL
);
INSERT INTO "champion_holders" VALUES(587342134537062142,617951130182878083);
CREATE TABLE champion_roles (
    guild_id BIGINT PRIMARY KEY,
    is_on INTEGER NOT NULL,
    name TEXT NOT NULL,
    colour INTEGER NOT NULL,
     
    week INTEGER NOT NULL,
    role_id BIGINT,
     
    made_after BIGINT,
     
    remake INTEGER NOT NULL DEFAULT 0,
     
    given_at BIGINT NOT NULL DEFAULT 0,
    status TEXT NOT NULL,
    due_at BIGINT NOT NULL
);
INSERT INTO "champion_roles" VALUES(587342134537062142,1,'👑 League champion',16765788,2974,1588993038011596843,NULL,0,1799021700135,'fine',1799793799813);
CREATE TABLE cog_migrations (
    cog TEXT NOT NULL,
    version INTEGER NOT NULL,
    script TEXT NOT NULL,
    PRIMARY KEY (cog, version)
);
INSERT INTO "cog_migrations" VALUES('four',1,'-- Pepita runs this once, on SQLite or PostgreSQL. To change the table later, add 002_name.sql.
-- By its user_id, /mydata exports and erases a row. By its guild_id, it goes when the server does.
CREATE TABLE four_runs (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);
');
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
INSERT INTO "cog_migrations" VALUES('challenge',2,'-- Whether this person has yet to hear that the other has played: see `News` in store.py.
ALTER TABLE challenge_parts ADD COLUMN news INTEGER NOT NULL DEFAULT 0;

-- For a return match, the number of the challenge that it follows. Each has one at most.
ALTER TABLE challenges ADD COLUMN follows BIGINT;
CREATE UNIQUE INDEX challenges_by_what_they_follow ON challenges (follows);

-- If it was posted in a thread, that thread''s channel.
ALTER TABLE challenges ADD COLUMN parent_channel_id BIGINT NOT NULL DEFAULT 0;
');
INSERT INTO "cog_migrations" VALUES('challenge',3,'-- The host keeps No pings, which also covers games by post.
INSERT INTO no_pings (user_id) SELECT user_id FROM challenge_quiet EXCEPT SELECT user_id FROM no_pings;

DROP TABLE challenge_quiet;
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
INSERT INTO "cog_migrations" VALUES('night',2,'-- A card or a podium that is still owed waits in the host''s outbox. A night''s tried_at is no longer used.
INSERT INTO outbox (kind, subject, due_at, late_at, guild_id, channel_id, urgency, nonce, sent_at)
SELECT CASE WHEN stage = ''unposted'' THEN ''night card'' ELSE ''night podium'' END, id, due_at,
    closes_at + CASE WHEN stage = ''unposted'' THEN length ELSE 43200000 END,
    guild_id, channel_id, 4, ''n'' || id, NULLIF(tried_at, 0)
FROM nights WHERE stage IN (''unposted'', ''podium due'');

UPDATE nights SET stage = ''open'', due_at = closes_at + 2000 WHERE stage = ''unposted'';
UPDATE nights SET due_at = closes_at + 604800000 WHERE stage = ''podium due'';
');
INSERT INTO "cog_migrations" VALUES('night',3,'-- Where a trophy was won, so that a manager''s removal reaches it. It is 0 if its night had been deleted by now.
ALTER TABLE night_trophies ADD COLUMN guild_id BIGINT NOT NULL DEFAULT 0;
UPDATE night_trophies SET guild_id = COALESCE((SELECT guild_id FROM nights WHERE id = night_id), 0);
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
INSERT INTO "cog_migrations" VALUES('leaderboard',2,'-- So that a post can announce a trophy that was awarded after the post before it.
ALTER TABLE league_trophies ADD COLUMN awarded_at BIGINT NOT NULL DEFAULT 0;
');
INSERT INTO "cog_migrations" VALUES('leaderboard',3,'-- A server has a row while its champion''s role is on, and until the role is deleted after that.
CREATE TABLE champion_roles (
    guild_id BIGINT PRIMARY KEY,
    is_on INTEGER NOT NULL,
    name TEXT NOT NULL,
    colour INTEGER NOT NULL,
    -- The latest week with a trophy. The role belongs to whoever still has that trophy.
    week INTEGER NOT NULL,
    role_id BIGINT,
    -- While a role is being made: the highest role id that the server had before the request.
    made_after BIGINT,
    -- 1 if the role is to be deleted, if it still exists, and made again.
    remake INTEGER NOT NULL DEFAULT 0,
    -- When the role was last given.
    given_at BIGINT NOT NULL DEFAULT 0,
    status TEXT NOT NULL,
    due_at BIGINT NOT NULL
);
CREATE INDEX champion_roles_by_due ON champion_roles (due_at);

-- Who may have the role. It is written before the role is given, and deleted after it is taken.
CREATE TABLE champion_holders (
    guild_id BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL
);
CREATE INDEX champion_holders_by_user ON champion_holders (user_id);
');
INSERT INTO "cog_migrations" VALUES('garden',1,'-- A server''s latest gardens: the last, the one being dug, or the next.
CREATE TABLE gardens (
    guild_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    zone TEXT NOT NULL, -- Its days follow this zone to its end, so that no change of zone gives more digs.
    opens_at BIGINT NOT NULL,
    crowd INTEGER NOT NULL, -- How many gardeners it is sized for. 0 in a server''s first.
    run INTEGER NOT NULL, -- Harvests in a row, its own included once it has ended.
    beds TEXT NOT NULL, -- Empty until it is dealt.
    ended_at BIGINT,
    PRIMARY KEY (guild_id, number)
);
CREATE INDEX gardens_to_deal ON gardens (opens_at) WHERE beds = '''';

CREATE TABLE gardeners (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    garden INTEGER NOT NULL,
    beds INTEGER NOT NULL, -- Their safe digs.
    piggies INTEGER NOT NULL, -- Their other digs.
    day INTEGER NOT NULL,
    used INTEGER NOT NULL, -- How many of that day''s digs are gone.
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, garden)
);
CREATE INDEX gardeners_by_garden ON gardeners (guild_id, garden);

-- The servers that have switched the garden off.
CREATE TABLE gardens_off (
    guild_id BIGINT NOT NULL PRIMARY KEY
);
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
INSERT INTO "cog_migrations" VALUES('posts',1,'-- A server''s posts. cogs/posts/store.py describes the columns.
CREATE TABLE post_settings (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT,
    due_at BIGINT,
    mornings INTEGER NOT NULL,
    week INTEGER NOT NULL,
    language TEXT,
    played_on INTEGER NOT NULL,
    refused INTEGER NOT NULL,
    promised INTEGER NOT NULL DEFAULT 1,
    started_at BIGINT NOT NULL DEFAULT 0,
    posted_at BIGINT NOT NULL DEFAULT 0
);

-- Until 0.2.0 these were columns of the host''s servers, and a Mondays-only post was due at midnight, not 09:00.
-- 0.1.0 stored no week, so it is worked out from the due time, in UTC+14, where every week ends first.
INSERT INTO post_settings (guild_id, channel_id, due_at, mornings, week, language, played_on, refused)
SELECT guild_id, weekly_channel_id, weekly_due_at + (1 - mornings) * 32400000, mornings,
    CASE WHEN mornings = 0 AND weekly_due_at IS NOT NULL
        THEN ((weekly_due_at + 50400000) / 86400000 + 3) / 7 - 2 ELSE COALESCE(weekly_posted, 0) END,
    weekly_language, played_on,
    CASE WHEN weekly_channel_id IS NOT NULL AND weekly_due_at IS NULL THEN 1 ELSE 0 END
FROM servers WHERE weekly_channel_id IS NOT NULL OR weekly_posted IS NOT NULL;

INSERT INTO outbox (kind, subject, due_at, guild_id, channel_id, nonce, sent_at)
SELECT ''post'', guild_id, due_at, guild_id, channel_id, ''p'' || guild_id, post_sent_at
FROM post_settings JOIN servers USING (guild_id) WHERE due_at IS NOT NULL;

UPDATE servers SET weekly_channel_id = NULL, weekly_due_at = NULL;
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
INSERT INTO "cog_migrations" VALUES('welcome',2,'-- A welcome that is still owed waits in the host''s outbox.
INSERT INTO outbox (kind, subject, due_at, guild_id, channel_id, note, nonce, tries, sent_at)
SELECT ''welcome'', guild_id, due_at, guild_id, channel_id, language || '' '' || with_picture,
    ''hello'' || joined_at, CASE WHEN sent_at IS NULL THEN 0 ELSE 1 END, sent_at
FROM welcomes WHERE due_at IS NOT NULL;

DROP TABLE welcomes;
');
CREATE TABLE "daily_tries" (
    user_id BIGINT PRIMARY KEY,
    day INTEGER NOT NULL,
    round_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    streak INTEGER NOT NULL,
    longest INTEGER NOT NULL,
    zone TEXT NOT NULL DEFAULT '',
    forgiven INTEGER
);
INSERT INTO "daily_tries" VALUES(600687256731451627,20827,1591590569019179514,'whack',1,1,'UTC-09:00',NULL);
CREATE TABLE deals (
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    seed BIGINT NOT NULL,
    closes_at BIGINT NOT NULL, per_server INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, number)
);
INSERT INTO "deals" VALUES('daily',20827,'whack','market',7973857232048507017,1799582400000,1);
INSERT INTO "deals" VALUES('challenge',1592296483749626429,'maze','classic',1144527970672211154,1799876265164,0);
INSERT INTO "deals" VALUES('challenge',1592298766373749367,'maze','classic',106643876971150779,1799876809384,0);
INSERT INTO "deals" VALUES('night',280186397322448850,'maze','errand',1817773425340722574,1799709409397,0);
INSERT INTO "deals" VALUES('night',280186397322448851,'maze','errand',5468024011830969255,1799709409397,0);
INSERT INTO "deals" VALUES('night',280186397322448852,'maze','errand',5399811571259393922,1799709409397,0);
INSERT INTO "deals" VALUES('night',280186397322448853,'maze','errand',1562595842394289412,1799709409397,0);
INSERT INTO "deals" VALUES('night',280186397322448854,'maze','errand',8741159415431071130,1799709409397,0);
INSERT INTO "deals" VALUES('night',327221566886972015,'maze','errand',737409295364227628,1799712173791,0);
INSERT INTO "deals" VALUES('night',327221566886972016,'match','sharp',3683853069207912229,1799712173791,0);
INSERT INTO "deals" VALUES('night',327221566886972017,'whack','market',7910734548971562233,1799712173791,0);
INSERT INTO "deals" VALUES('night',327221566886972018,'word','classic',1156380687429577586,1799712173791,0);
INSERT INTO "deals" VALUES('night',327221566886972019,'marujito','relaxed feast',1545938218757110953,1799712173791,0);
INSERT INTO "deals" VALUES('daily',20829,'word','classic',1845661018367866396,1799755200000,1);
INSERT INTO "deals" VALUES('challenge',1592310410386605044,'maze','classic',2494149503148469985,1799879585533,0);
CREATE TABLE erasures (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL,
    digest TEXT NOT NULL
);
INSERT INTO "erasures" VALUES('d9d0e2c6640887f7','9f89d864f53a39d14141bef0a894ffd0','806cb9817d0905232b3c5136b8d6bb32f8d043c91568017f8ff21e7152151716');
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "facts" VALUES('commands','d47b0e2231b15f1a7e6df0ac0b3a9292b1eb0d3249855096190e337b0563955c');
INSERT INTO "facts" VALUES('joinings_since','1798915857034');
INSERT INTO "facts" VALUES('dms_paused_until','1799707760455');
CREATE TABLE four_runs (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);
INSERT INTO "four_runs" VALUES(634832516685342680,587342134537062142,1);
INSERT INTO "four_runs" VALUES(617951130182878083,587342134537062142,4);
CREATE TABLE game_channels (
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
);
INSERT INTO "game_channels" VALUES(587342134537062142,623132859328468492);
CREATE TABLE gardeners (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    garden INTEGER NOT NULL,
    beds INTEGER NOT NULL,  
    piggies INTEGER NOT NULL,  
    day INTEGER NOT NULL,
    used INTEGER NOT NULL,  
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, garden)
);
INSERT INTO "gardeners" VALUES(634832516685342680,587342134537062142,1,0,1,20829,3,1799706773828);
INSERT INTO "gardeners" VALUES(600687256731451627,587342134537062142,1,2,0,20829,2,1799706773852);
INSERT INTO "gardeners" VALUES(617951130182878083,587342134537062142,1,1,0,20829,1,1799706773865);
INSERT INTO "gardeners" VALUES(617951130182878083,587342134537062142,2,1,1,20829,3,1799706784335);
CREATE TABLE gardens (
    guild_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    zone TEXT NOT NULL,  
    opens_at BIGINT NOT NULL,
    crowd INTEGER NOT NULL,  
    run INTEGER NOT NULL,  
    beds TEXT NOT NULL,  
    ended_at BIGINT,
    PRIMARY KEY (guild_id, number)
);
INSERT INTO "gardens" VALUES(587342134537062142,1,'',1799706773799,0,1,'Popop/ooooo/ooooo',1799706773865);
INSERT INTO "gardens" VALUES(587342134537062142,2,'',1799706773890,3,1,'p..p..../.....p../.p.p..../...o..p./pp.Poooo/oooooooo/oooooooo',NULL);
CREATE TABLE gardens_off (
    guild_id BIGINT NOT NULL PRIMARY KEY
);
INSERT INTO "gardens_off" VALUES(587342134537062142);
CREATE TABLE hat_finds (
    user_id BIGINT PRIMARY KEY,
    at BIGINT NOT NULL
);
INSERT INTO "hat_finds" VALUES(617951130182878083,1799535159963);
CREATE TABLE heartbeats (
    shard INTEGER PRIMARY KEY,
    at BIGINT NOT NULL
);
INSERT INTO "heartbeats" VALUES(0,1799707702370);
CREATE TABLE league_results (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    score BIGINT NOT NULL,
    ms BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, day)
);
INSERT INTO "league_results" VALUES(587342134537062142,634832516685342680,20829,100,9000,1799706796342);
INSERT INTO "league_results" VALUES(587342134537062142,617951130182878083,20829,99,9000,1799706796345);
CREATE TABLE league_trophies (
    guild_id BIGINT NOT NULL,
    week INTEGER NOT NULL,
    user_id BIGINT NOT NULL, awarded_at BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, week)
);
INSERT INTO "league_trophies" VALUES(587342134537062142,2974,617951130182878083,1799021700033);
CREATE TABLE league_weeks (
    week INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    closes_at BIGINT,
    PRIMARY KEY (week, guild_id)
);
INSERT INTO "league_weeks" VALUES(2976,587342134537062142,1800263700000);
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
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1591559962671186057',-2,'shop:cake',0,1799527864861,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1591559962750877842',-1,'shop:snack',0,1799527864878,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1591559962914455707',-15,'shop:garden',0,1799527864917,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1591559962977370274',-8,'shop:beret',0,1799527864941,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1591559963086422185',-25,'project:treehouse',0,1799527864985,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1591559963216445612',-25,'project:treehouse',0,1799527864996,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1591559963669430448',-1,'project:reef',0,1799527865118,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'outing:1591559964244050110',-3,'pet:outing',0,1799527865231,NULL);
INSERT INTO "ledger" VALUES(634832516685342680,'round:1591590368086851893',1,'four/classic',1,1799535118135,20827);
INSERT INTO "ledger" VALUES(634832516685342680,'round:1591590534453920162',1,'match/level 1',1,1799535153820,20827);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1591590543270347200',1,'four/classic',1,1799535155867,20827);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1591590551864476118',1,'four/classic',1,1799535157916,20827);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1591590560450216428',1,'maze/classic',1,1799535159963,20827);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1591590569182757378',1,'four/classic',1,1799703163093,20829);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1592296475176469035',1,'four/classic',1,1799703463138,20829);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1592296483812540992',1,'challenge',1,1799703465226,20829);
INSERT INTO "ledger" VALUES(600687256731451627,'round:1592296492448612947',1,'challenge',1,1799703827311,20829);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1592298766512161408',1,'night',1,1799704009490,20829);
INSERT INTO "ledger" VALUES(600687256731451627,'round:1592298775261479584',1,'night',1,1799704011612,20829);
INSERT INTO "ledger" VALUES(617951130182878083,'night:56037279464489770',1,'night:trophy',1,1799706711397,20829);
INSERT INTO "ledger" VALUES(600687256731451627,'garden:587342134537062142:1799706773799',1,'garden',1,1799706773865,20829);
INSERT INTO "ledger" VALUES(617951130182878083,'garden:587342134537062142:1799706773799',1,'garden',1,1799706773865,20829);
INSERT INTO "ledger" VALUES(617951130182878083,'stamp:streak-7',3,'stamp',0,1799706773924,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'gift:1592310371585098573',-20,'gift:given',0,1799706776282,NULL);
INSERT INTO "ledger" VALUES(634832516685342680,'gift:1592310371585098573',20,'gift:received',0,1799706776282,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1592310379466195826',-25,'project:reef',0,1799706778280,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1592310379965318005',-5,'project:reef',0,1799706778392,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1592310380435080055',-1,'project:reef',0,1799706778506,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1592310378979656559',-3,'shop:party-hat',0,1799706778618,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'outing:1592310390878897057',-3,'pet:outing',0,1799706780883,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'pet-care:20829',1,'pet:care',1,1799706781117,20829);
CREATE TABLE members (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    check_at BIGINT NOT NULL,
    away INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, guild_id)
);
INSERT INTO "members" VALUES(617951130182878083,587342134537062142,'Ana',1799707386410,1799793786410,0);
INSERT INTO "members" VALUES(634832516685342680,587342134537062142,'Cam',1799706796342,1799793196342,0);
INSERT INTO "members" VALUES(639605257517520576,587342134537062142,'Flo',1799626501228,1799712901098,0);
INSERT INTO "members" VALUES(600687256731451627,587342134537062142,'Ben',1799706773852,1799793173852,0);
CREATE TABLE night_openers (
    night_id BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL
);
INSERT INTO "night_openers" VALUES(65444313377394403,617951130182878083);
CREATE TABLE night_trophies (
    user_id BIGINT NOT NULL,
    night_id BIGINT NOT NULL,
    at BIGINT NOT NULL, guild_id BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, night_id)
);
INSERT INTO "night_trophies" VALUES(617951130182878083,56037279464489770,1799706711397,587342134537062142);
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
INSERT INTO "nights" VALUES(56037279464489770,587342134537062142,623132859328468492,1799704009397,2700000,1799706709397,0,'podium posted',1800311509397,0);
INSERT INTO "nights" VALUES(65444313377394403,587342134537062142,623132859328468492,1799706773791,2700000,1799709774498,0,'open',1799709776498,0);
CREATE TABLE no_pings (
    user_id BIGINT PRIMARY KEY
);
INSERT INTO "no_pings" VALUES(634832516685342680);
CREATE TABLE outages (
    ended BIGINT NOT NULL,
    began BIGINT NOT NULL,
    PRIMARY KEY (ended, began)
);
INSERT INTO "outages" VALUES(1799707700330,1799707399610);
CREATE TABLE outbox (
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    late_at BIGINT,
    guild_id BIGINT NOT NULL DEFAULT 0,
    channel_id BIGINT NOT NULL DEFAULT 0,
    user_id BIGINT NOT NULL DEFAULT 0,
    urgency INTEGER NOT NULL DEFAULT 5,
    note TEXT NOT NULL DEFAULT '',
    nonce TEXT NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0,
    sent_at BIGINT,
    PRIMARY KEY (kind, subject)
);
INSERT INTO "outbox" VALUES('post',587342134537062142,1799744400000,NULL,587342134537062142,623132859328468492,0,5,'','d357a1ca10ec092e0d7b',0,NULL);
INSERT INTO "outbox" VALUES('reminder',632146510947523061,1799707760455,NULL,0,598893870548573993,632146510947523061,1,'hungry danger','a1e24a9baaeed115dea7',0,NULL);
CREATE TABLE pet_forms (
    user_id BIGINT NOT NULL,
    species TEXT NOT NULL,
    form TEXT NOT NULL,
    look TEXT NOT NULL,
    PRIMARY KEY (user_id, species, form)
);
INSERT INTO "pet_forms" VALUES(617951130182878083,'goat','cosy','cosy');
INSERT INTO "pet_forms" VALUES(634832516685342680,'horse','clever','clever');
INSERT INTO "pet_forms" VALUES(639605257517520576,'rat','clever','clever');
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
INSERT INTO "pet_memorial" VALUES(617951130182878083,1798915862285,1799101026829,'First','dog','baby',2,'hunger');
INSERT INTO "pet_memorial" VALUES(600687256731451627,1799434264311,1799617422040,'ポチ🐶','monkey','baby',2,'hunger');
INSERT INTO "pet_memorial" VALUES(617951130182878083,1799434264275,1799618102440,'Mochi','goat','adult',8,'hunger');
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
INSERT INTO "pet_postcards" VALUES(617951130182878083,20827,'moon-2','Mochi','goat','adult','cosy','beret');
CREATE TABLE pet_presses (
    user_id BIGINT NOT NULL,
    interaction_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, interaction_id)
);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310372407182172,1799706776480);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310374177178466,1799706776901);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310374617580387,1799706777006);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310375926203240,1799706777318);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310376362410857,1799706777422);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310376802812778,1799706777526);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310377239020395,1799706777631);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310378107241325,1799706777838);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310378543448942,1799706777942);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310386390991758,1799706779813);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310386965611408,1799706779950);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310390878897057,1799706780883);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310391860364197,1799706781117);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310392833442729,1799706781349);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310393349342123,1799706781471);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310393823298477,1799706781585);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310394288866223,1799706781695);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310394750239665,1799706781805);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310395207418803,1799706781915);
INSERT INTO "pet_presses" VALUES(634832516685342680,1592310424986977341,1799706789015);
INSERT INTO "pet_presses" VALUES(634832516685342680,1592310425502876735,1799706789139);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592310445018973339,1799706793792);
INSERT INTO "pet_presses" VALUES(600687256731451627,1592310446440842401,1799706794130);
INSERT INTO "pet_presses" VALUES(600687256731451627,1592310446881244323,1799706794235);
INSERT INTO "pet_presses" VALUES(600687256731451627,1592310447325840549,1799706794341);
INSERT INTO "pet_presses" VALUES(600687256731451627,1592310447766242471,1799706794446);
INSERT INTO "pet_presses" VALUES(600687256731451627,1592310448206644393,1799706794551);
INSERT INTO "pet_presses" VALUES(639605257517520576,1592310450492540084,1799706795096);
INSERT INTO "pet_presses" VALUES(639605257517520576,1592310450937136309,1799706795202);
INSERT INTO "pet_presses" VALUES(639605257517520576,1592310451377538230,1799706795307);
CREATE TABLE pets (
    user_id BIGINT PRIMARY KEY,
    format INTEGER NOT NULL,
    due_at BIGINT,
    body TEXT NOT NULL
);
INSERT INTO "pets" VALUES(617951130182878083,1,1799733600000,'{"pet":{"seed":361742150772496902,"species":"horse","name":"","zone":"Europe/Madrid","born_at":1799706779813,"at":1799706781915,"lived":2102,"awake":2102,"age":0,"good_days":0,"hunger":10,"happiness":9,"waste":0,"health":10,"discipline":0,"timers":{"hunger":[1,16498334],"happiness":[1,20890154],"waste":[1,16419094],"fuss":[1,56704494]},"sleep":null,"asleep_since":0,"wakes_at":0,"up_until":1799710379813,"no_dm_until":0,"napped_at_age":-1,"sitter_until":0,"sitter_days":0,"died_of":null,"bedtime":22,"gentle":false,"with_pepita":false,"stays":0,"form":"","form_reason":"","tucked_in":[],"sparred":[0],"rounds":{}},"owner":"Ana","language":"en","zone":"Europe/Madrid","seen_at":1799706781915,"past_looks":{"1799434264275":"cosy"},"reminders":"on","dm_channel":616541361543416148,"outing":{"postcard":{"day":20829,"card":"moon-4","name":"","species":"horse","stage":"baby","form":"","hat":"party-hat"},"born_at":1799706779813,"back_at":1799710379813,"again_at":1799708400000,"opened":false},"in_album":"1799434264275 cosy","told":[],"reminded_at":[1799535065599,1799549702486,1799618102497],"said":[5461,4425,4474,676,9781,5035,7674,4650,1539],"hands_played":3}');
INSERT INTO "pets" VALUES(639605257517520576,1,NULL,'{"pet":{"seed":4411930679934427562,"species":"rat","name":"Away","zone":"UTC-09:00","born_at":1798915862348,"at":1799706795307,"lived":790932959,"awake":117311548,"age":9,"good_days":0,"hunger":8,"happiness":8,"waste":0,"health":10,"discipline":0,"timers":{"hunger":[9,131784780],"happiness":[8,137962784],"waste":[8,136057133],"fuss":[5,158660230]},"sleep":null,"asleep_since":1799053200000,"wakes_at":1799085600000,"up_until":1799123890909,"no_dm_until":1799099423758,"napped_at_age":-1,"sitter_until":0,"sitter_days":0,"died_of":null,"bedtime":22,"gentle":true,"with_pepita":true,"stays":1,"form":"clever","form_reason":"nature","tucked_in":[],"sparred":[],"rounds":{}},"owner":"Flo","language":"en","zone":"UTC-09:00","gentle":true,"seen_at":1799706795307,"reminders":"on","dm_channel":634407845624695390,"in_album":"1798915862348 clever","told":["pepita"],"reminded_at":[1799013023758,1799029573941,1799097974027]}');
INSERT INTO "pets" VALUES(600687256731451627,1,NULL,'{"pet":{"seed":76288912393715137,"species":"monkey","name":"ポチ🐶","zone":"UTC-09:00","born_at":1799434264311,"at":1799617422040,"lived":183157729,"awake":118357729,"age":2,"good_days":1,"hunger":0,"happiness":7,"waste":6,"health":9,"discipline":0,"timers":{"hunger":[8,136357729],"happiness":[7,129816602],"waste":[7,120455842],"fuss":[3,137748154]},"sleep":null,"asleep_since":1799564400000,"wakes_at":1799596800000,"up_until":1799635090909,"no_dm_until":0,"napped_at_age":-1,"sitter_until":0,"sitter_days":0,"died_of":"hunger","bedtime":22,"gentle":false,"with_pepita":false,"stays":0,"form":"","form_reason":"","tucked_in":[],"sparred":[],"rounds":{"maze":1,"marujito":1,"whack":2,"match":1,"four":3,"cards":1,"word":1,"cake":1}},"owner":"Ben","language":"en","zone":"UTC-09:00","seen_at":1799706794551,"reminders":"on","dm_channel":598518528026266102,"told":["death"],"reminded_at":[1799513022123,1799549022086,1799617422095],"remark":"best:word"}');
INSERT INTO "pets" VALUES(634832516685342680,1,1799736049029,'{"pet":{"seed":1547826337330412528,"species":"horse","name":"Away","zone":"UTC-09:00","born_at":1799434264352,"at":1799706793792,"lived":272529440,"awake":175329316,"age":10,"good_days":1,"hunger":2,"happiness":5,"waste":8,"health":10,"discipline":4,"timers":{"hunger":[11,186584553],"happiness":[10,186970174],"waste":[9,199995387],"fuss":[4,186592027]},"sleep":null,"asleep_since":1799706789015,"wakes_at":1799710389015,"up_until":1799721490909,"no_dm_until":1799646022598,"napped_at_age":10,"sitter_until":0,"sitter_days":0,"died_of":null,"bedtime":22,"gentle":false,"with_pepita":false,"stays":0,"form":"clever","form_reason":"discipline","tucked_in":[],"sparred":[],"rounds":{"maze":1,"marujito":1,"whack":1,"four":1,"cards":1,"word":1,"cake":1,"match":1}},"owner":"Cam","language":"en","zone":"UTC-09:00","seen_at":1799706789139,"visits":{"pat":1799706793792},"reminders":"on","dm_channel":632146601872316447,"in_album":"1799434264352 clever","told":["hungry","danger","dirty"],"reminded_at":[1799559622598,1799631648954,1799700048948],"remark":"record:match","said":[3917,4474,2790,3659,5561,4968],"look_told":"clever","tricks":1,"trick_age":10}');
INSERT INTO "pets" VALUES(632146510947523061,1,1799742737890,'{"pet":{"seed":855794491194148404,"species":"pig","name":"","zone":"UTC+11:00","born_at":1799707700369,"at":1799707700369,"lived":0,"awake":0,"age":0,"good_days":0,"hunger":2,"happiness":8,"waste":0,"health":10,"discipline":0,"timers":{"hunger":[1,17037521],"happiness":[1,16382550],"waste":[1,20114929],"fuss":[1,51874192]},"sleep":null,"asleep_since":0,"wakes_at":0,"up_until":1799711300369,"no_dm_until":0,"napped_at_age":-1,"sitter_until":0,"sitter_days":0,"died_of":null,"bedtime":22,"gentle":false,"with_pepita":false,"stays":0,"form":"","form_reason":"","tucked_in":[],"sparred":[],"rounds":{}},"owner":"Dee","zone":"UTC+11:00","reminders":"on"}');
CREATE TABLE players (
    user_id BIGINT PRIMARY KEY,
    hearts BIGINT NOT NULL DEFAULT 0 CHECK (hearts >= 0),
    display TEXT,
    hat TEXT,
    room TEXT
, zone TEXT);
INSERT INTO "players" VALUES(617951130182878083,76,'emoji','party-hat','garden','Europe/Madrid');
INSERT INTO "players" VALUES(639605257517520576,0,NULL,NULL,NULL,'UTC-09:00');
INSERT INTO "players" VALUES(600687256731451627,3,NULL,NULL,NULL,'UTC-09:00');
INSERT INTO "players" VALUES(634832516685342680,22,NULL,NULL,NULL,'UTC-09:00');
INSERT INTO "players" VALUES(632146510947523061,0,NULL,NULL,NULL,'UTC+11:00');
CREATE TABLE post_settings (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT,
    due_at BIGINT,
    mornings INTEGER NOT NULL,
    week INTEGER NOT NULL,
    language TEXT,
    played_on INTEGER NOT NULL,
    refused INTEGER NOT NULL,
    promised INTEGER NOT NULL DEFAULT 1,
    started_at BIGINT NOT NULL DEFAULT 0,
    posted_at BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "post_settings" VALUES(587342134537062142,623132859328468492,1799744400000,1,2975,'en',20829,0,1,1798915862204,1799658000078);
CREATE TABLE project_givers (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    room TEXT NOT NULL,
    hearts INTEGER NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, room)
);
INSERT INTO "project_givers" VALUES(617951130182878083,587342134537062142,'treehouse',50,1799527864996);
INSERT INTO "project_givers" VALUES(617951130182878083,587342134537062142,'reef',32,1799706778506);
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
CREATE TABLE recent_deals (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    deals TEXT NOT NULL,
    PRIMARY KEY (guild_id, game)
);
INSERT INTO "recent_deals" VALUES(587342134537062142,'word','[[14,5,280,387,458,431,341],[261,81,198,208,180,345,201],[394,111,377,1,287,344,134]]');
INSERT INTO "recent_deals" VALUES(587342134537062142,'cake','[[2],[1]]');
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
INSERT INTO "results" VALUES(617951130182878083,1591590164512112862,587342134537062142,'maze',NULL,0,36,0,1799535065603);
INSERT INTO "results" VALUES(600687256731451627,1591590190055424232,587342134537062142,'maze',NULL,0,12,0,1799535071660);
INSERT INTO "results" VALUES(634832516685342680,1591590190055424232,587342134537062142,'maze',NULL,0,21,0,1799535071660);
INSERT INTO "results" VALUES(617951130182878083,1591590215468712180,587342134537062142,'marujito',NULL,0,86400000,0,1799535081730);
INSERT INTO "results" VALUES(600687256731451627,1591590240877805819,587342134537062142,'marujito',NULL,0,86400000,0,1799535087777);
INSERT INTO "results" VALUES(634832516685342680,1591590240877805819,587342134537062142,'marujito',NULL,0,86400000,0,1799535087777);
INSERT INTO "results" VALUES(617951130182878083,1591590266232373511,587342134537062142,'whack',NULL,0,86400000,0,1799535093828);
INSERT INTO "results" VALUES(600687256731451627,1591590291633078542,587342134537062142,'whack',NULL,0,86400000,0,1799535099872);
INSERT INTO "results" VALUES(634832516685342680,1591590291633078542,587342134537062142,'whack',NULL,0,86400000,0,1799535099872);
INSERT INTO "results" VALUES(617951130182878083,1591590317067338011,587342134537062142,'match',NULL,0,86400000,0,1799535105977);
INSERT INTO "results" VALUES(600687256731451627,1591590342572900646,587342134537062142,'match','match/level 1',10,86400000,0,1799535112027);
INSERT INTO "results" VALUES(600687256731451627,1591590368086851893,587342134537062142,'four',NULL,0,86400000,0,1799535118135);
INSERT INTO "results" VALUES(634832516685342680,1591590368086851893,587342134537062142,'four',NULL,0,4037,1,1799535118135);
INSERT INTO "results" VALUES(600687256731451627,1591590401989411143,587342134537062142,'cards',NULL,0,86400000,0,1799535129266);
INSERT INTO "results" VALUES(634832516685342680,1591590401989411143,587342134537062142,'cards',NULL,1,7063,1,1799535129266);
INSERT INTO "results" VALUES(617951130182878083,1591590448709763426,587342134537062142,'word','word/classic',50,86400000,0,1799535137365);
INSERT INTO "results" VALUES(600687256731451627,1591590474248880494,587342134537062142,'word','word/classic+team',14,86400000,0,1799535143444);
INSERT INTO "results" VALUES(634832516685342680,1591590474248880494,587342134537062142,'word','word/classic+team',14,86400000,0,1799535143444);
INSERT INTO "results" VALUES(600687256731451627,1591590499725083012,587342134537062142,'cake',NULL,0,86400000,0,1799535149586);
INSERT INTO "results" VALUES(617951130182878083,1591590499725083012,587342134537062142,'cake',NULL,0,4082,0,1799535149586);
INSERT INTO "results" VALUES(634832516685342680,1591590499725083012,587342134537062142,'cake',NULL,0,4082,0,1799535149586);
INSERT INTO "results" VALUES(634832516685342680,1591590534453920162,587342134537062142,'match','match/level 1',60,79,1,1799535153820);
INSERT INTO "results" VALUES(600687256731451627,1591590543270347200,587342134537062142,'four',NULL,0,20,0,1799535155867);
INSERT INTO "results" VALUES(617951130182878083,1591590543270347200,587342134537062142,'four',NULL,0,20,1,1799535155867);
INSERT INTO "results" VALUES(600687256731451627,1591590551864476118,587342134537062142,'four',NULL,0,21,0,1799535157916);
INSERT INTO "results" VALUES(617951130182878083,1591590551864476118,587342134537062142,'four',NULL,0,21,1,1799535157916);
INSERT INTO "results" VALUES(617951130182878083,1591590560450216428,587342134537062142,'maze','maze/classic',1099,23,1,1799535159963);
INSERT INTO "results" VALUES(600687256731451627,1591590569019179514,587342134537062142,'whack',NULL,0,86400000,0,1799535162007);
INSERT INTO "results" VALUES(600687256731451627,1591590569182757378,587342134537062142,'four',NULL,0,1,0,1799703163093);
INSERT INTO "results" VALUES(617951130182878083,1591590569182757378,587342134537062142,'four',NULL,0,1,1,1799703163093);
INSERT INTO "results" VALUES(600687256731451627,1592296475176469035,587342134537062142,'four',NULL,0,10,0,1799703463138);
INSERT INTO "results" VALUES(617951130182878083,1592296475176469035,587342134537062142,'four',NULL,0,10,1,1799703463138);
INSERT INTO "results" VALUES(600687256731451627,1592296483690906168,587342134537062142,'maze',NULL,0,4,0,1799703465159);
INSERT INTO "results" VALUES(617951130182878083,1592296483812540992,587342134537062142,'maze','challenge',1099,26,1,1799703465226);
INSERT INTO "results" VALUES(600687256731451627,1592296492448612947,587342134537062142,'maze','challenge',1000,360064,1,1799703827311);
INSERT INTO "results" VALUES(617951130182878083,1592298766512161408,587342134537062142,'maze','night',1000,53,1,1799704009490);
INSERT INTO "results" VALUES(600687256731451627,1592298775261479584,587342134537062142,'maze','night',1000,101,1,1799704011612);
INSERT INTO "results" VALUES(617951130182878083,1592310406267798499,587342134537062142,'cards',NULL,0,179207,0,1799706964282);
INSERT INTO "results" VALUES(617951130182878083,1592310398478975937,587342134537062142,'word',NULL,0,1,0,1799707382914);
INSERT INTO "results" VALUES(617951130182878083,1592310412194350076,587342134537062142,'maze',NULL,0,225,0,1799707386410);
CREATE TABLE round_logs (
    round_id BIGINT NOT NULL,
    start INTEGER NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (round_id, start)
);
INSERT INTO "round_logs" VALUES(1592310406267798499,0,'2 32436 1 draw
3 33740 1 pass
4 35881 2 drop-tiger-1
5 38279 3 any-pepita-4
6 39615 3 clover
8 71972 1 clover-horse-2
9 73786 2 clover-tesla-2
10 76121 3 clover-dog-2
12 107926 1 clover-dog-1
13 109847 2 draw
14 111232 2 clover-tesla-1
15 113387 3 clover-monkey-2
16 115560 1 clover-turnabout-2
17 117817 3 clover-horse-1
18 120037 2 draw
19 121268 2 pass
20 123248 1 clover-turnabout-1
21 125229 2 star-turnabout-1
22 127523 1 draw
23 128976 1 pass
24 130962 3 star-snake-1
25 133303 2 star-rooster-2
26 135671 1 draw
');
INSERT INTO "round_logs" VALUES(1592312987643807051,0,'1 3 0 right
2 5 0 left
3 7 0 right
4 8 0 left
5 10 0 right
6 11 0 left
7 12 0 right
8 14 0 left
9 15 0 right
10 17 0 left
11 18 0 right
12 19 0 left
13 20 0 right
14 22 0 left
15 23 0 right
16 24 0 left
17 25 0 right
18 27 0 left
19 28 0 right
20 29 0 left
21 30 0 right
22 31 0 left
23 32 0 right
24 33 0 left
25 34 0 right
26 36 0 left
27 37 0 right
28 38 0 left
29 39 0 right
30 40 0 left
31 41 0 right
32 42 0 left
33 44 0 right
34 45 0 left
35 46 0 right
36 47 0 left
37 48 0 right
38 49 0 left
39 50 0 right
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
, waits_until BIGINT);
INSERT INTO "rounds" VALUES(1591590164512112862,'maze',1,587342134537062142,1799535065538,1591590164642136287,'',NULL,3,'{"id":1591590164512112862,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":6538972715310869642,"players":[[617951130182878083,"Ana",["goat","adult","cosy","beret"],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590164642136287,"token_at":1799535065603,"spare":["",0],"presses":[1591590164642136289,1591590164793131237]},"opened_at":1799535065538,"touched_at":1799535065603,"saved_at":1799535067102,"revision":3,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":52,"holes":[0,5,6,7,9,11,17,25,26,31,32,37,39,45,50,56,57,58,62]},"dealt":"O░░░░OOO░/O░O░░░░░O/░░░░░░░OO/░░░░OO░░░/*O░O░░░░░/O░░░░O░^░/░░OOO░░░O","walkers":[{"tile":36,"par":12,"steps":1,"fate":"strayed","facing":"left","ms":36}],"trail":[36],"revision":2},"step":2,"log":"1 36 0 left\n","zero":1799535065566,"stopped_at":1799535065602,"awards":[{"remarks":[["stamps","rounds-1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1591590190055424232,'maze',1,587342134537062142,1799535071627,1591590190080590057,'',NULL,5,'{"id":1591590190055424232,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":3759661132798575709,"players":[[600687256731451627,"Ben",["monkey","baby","",""],-1],[634832516685342680,"Cam",["horse","adult","clever",""],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590190080590057,"token_at":1799535071660,"spare":["",0],"presses":[1591590190080590059,1591590190109950189,1591590190160281839,1591590190198030577]},"opened_at":1799535071627,"touched_at":1799535071660,"saved_at":1799535073160,"revision":5,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":43,"holes":[1,8,9,10,12,16,17,25,31,33,36,40,46,48,51,55,58,59,60]},"dealt":"░O░░░░░░O/OO░O░░░OO/░░░░░░░O░/░░░░O░O░░/O░░░O░░^░/░O*O░░O░░/░O░░OOO░░","walkers":[{"tile":46,"par":10,"steps":1,"fate":"fell","facing":"left","ms":12},{"tile":36,"par":10,"steps":1,"fate":"fell","facing":"left","ms":21}],"trail":[36,37,46,47],"revision":2},"step":3,"log":"1 12 0 left\n2 21 1 left\n","zero":1799535071638,"stopped_at":1799535071659,"awards":[{"remarks":[["stamps","rounds-1"]]},{"remarks":[["stamps","rounds-1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1591590215468712180,'marujito',1,587342134537062142,1799535077686,1591590215586152693,'',NULL,6,'{"id":1591590215468712180,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":3118907817412761562,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590215586152693,"token_at":1799535081730,"spare":["",0],"presses":[1591590215586152695,1591590215611318520,1591590215623901433,1591590232438866170]},"opened_at":1799535077686,"touched_at":1799535081730,"saved_at":1799535081730,"revision":6,"rules_revision":2,"phase":"over","state":{"pace":"live","sky":276035887801356,"tip_order":2684798467,"birds":[{"lane":0,"fate":"left","last_row":2,"ms":4018}],"row":2,"fell_at":3000,"revision":2},"step":6,"log":"1 6 0 leap-left\n2 9 0 leap-left\n5 4018 0 :leave\n","zero":1799535077712,"stopped_at":1799535081730,"left":[0],"awards":[{}]}',NULL);
INSERT INTO "rounds" VALUES(1591590240877805819,'marujito',1,587342134537062142,1799535083743,1591590240898777340,'',NULL,9,'{"id":1591590240877805819,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":3490033129773937092,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590240898777340,"token_at":1799535087777,"spare":["",0],"presses":[1591590240898777342,1591590240923943168,1591590240936526081,1591590240949108994,1591590240970080516,1591590257789239557,1591590257801822470]},"opened_at":1799535083743,"touched_at":1799535087777,"saved_at":1799535087777,"revision":9,"rules_revision":2,"phase":"over","state":{"pace":"live","sky":105557328707833,"tip_order":1253317943,"birds":[{"lane":0,"fate":"left","last_row":2,"ms":4021},{"lane":0,"fate":"left","last_row":2,"ms":4024}],"row":2,"fell_at":3000,"revision":2},"step":8,"log":"1 3 0 leap-left\n2 6 1 leap-left\n3 11 1 leap-left\n6 4021 0 :leave\n7 4024 1 :leave\n","zero":1799535083753,"stopped_at":1799535087777,"left":[0,1],"awards":[{},{}]}',NULL);
INSERT INTO "rounds" VALUES(1591590266232373511,'whack',1,587342134537062142,1799535089789,1591590266341425416,'',NULL,6,'{"id":1591590266232373511,"game":"whack","options":{"level":1,"mode":"classic"},"seed":7638226981100557578,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590266341425416,"token_at":1799535093828,"spare":["",0],"presses":[1591590266341425418,1591590266358202635,1591590283181555981]},"opened_at":1799535089789,"touched_at":1799535093828,"saved_at":1799535093828,"revision":6,"rules_revision":3,"phase":"over","state":{"level":1,"seed":278941962026672,"whackers":[[0,1,0,0,4015]],"piggy":[3,4000,0,null],"gone":[[6,2000,4000,null],[1,0,2000,null]],"count":3,"bonked":null,"clock":4015,"ticks":true},"step":7,"log":"1 4 0 0\n6 4015 0 :leave\n","zero":1799535089813,"stopped_at":1799535093828,"left":[0],"awards":[{}]}',NULL);
INSERT INTO "rounds" VALUES(1591590291633078542,'whack',1,587342134537062142,1799535095845,1591590291654050063,'',NULL,9,'{"id":1591590291633078542,"game":"whack","options":{"level":1,"mode":"classic"},"seed":7421862045775494546,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590291654050063,"token_at":1799535099872,"spare":["",0],"presses":[1591590291654050065,1591590291675021587,1591590291683410196,1591590291691798805,1591590308523540760,1591590308531929369]},"opened_at":1799535095845,"touched_at":1799535099872,"saved_at":1799535099872,"revision":9,"rules_revision":3,"phase":"over","state":[1,148387075169067,[[[0,null,null,null,null,null,null,null,null,null,null,null,null,null,null],[0,0,2],4017],[[0,null,null,null,null,null,null,null,null,null,null,null,null,null,null],[0,0,4],4019]],[[0,0,0,0,0,0,0,0,1],[0,0,0,0,1,0,0,0,0],[0,0,0,0,0,0,0,1,0]],2,4019,true],"step":9,"log":"1 2 0 0\n2 4 1 0\n7 4017 0 :leave\n8 4019 1 :leave\n","zero":1799535095853,"stopped_at":1799535099872,"left":[0,1],"awards":[{},{}]}',NULL);
INSERT INTO "rounds" VALUES(1591590317067338011,'match',1,587342134537062142,1799535101908,1591590317180584220,'',NULL,5,'{"id":1591590317067338011,"game":"match","options":{"level":1,"mode":"classic"},"seed":252597019772408490,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590317180584220,"token_at":1799535105977,"spare":["",0],"presses":[1591590317184778526,1591590317251887392,1591590317293830434,1591590334133960997]},"opened_at":1799535101908,"touched_at":1799535105977,"saved_at":1799535105977,"revision":5,"rules_revision":2,"phase":"over","state":{"level":1,"cards":[5,9,10,3,8,9,5,8,0,3,10,0],"finders":[[0,4041,0]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":26,"news":"failed","clock":4041,"revision":2,"sharp":false,"seen":[],"salt":0},"step":5,"log":"1 16 0 0\n2 26 0 1\n4 4041 0 :leave\n","zero":1799535101935,"stopped_at":1799535105976,"left":[0],"awards":[{}]}',NULL);
INSERT INTO "rounds" VALUES(1591590342572900646,'match',1,587342134537062142,1799535107989,1591590342589677863,'',NULL,6,'{"id":1591590342572900646,"game":"match","options":{"level":1,"mode":"classic"},"seed":7779119864377248025,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590342589677863,"token_at":1799535112027,"spare":["",0],"presses":[1591590342589677865,1591590342610649387,1591590342635815213,1591590342677758255,1591590359488528689,1591590359513694515]},"opened_at":1799535107989,"touched_at":1799535112027,"saved_at":1799535112027,"revision":6,"rules_revision":2,"phase":"over","state":{"level":1,"cards":[7,7,9,5,3,9,5,1,4,1,4,3],"finders":[[1,4024,0],[0,4030,0]],"matched":[0,1],"up":[],"flipped":[],"turn":1,"turn_at":4024,"news":"failed","clock":4030,"revision":2,"sharp":false,"seen":[],"salt":0},"step":5,"log":"1 6 0 0\n2 16 0 1\n3 4024 0 :leave\n4 4030 1 :leave\n","zero":1799535107997,"stopped_at":1799535112027,"left":[0,1],"awards":[{"best":10,"rank":1,"new_best":true},{"idle":true}]}',NULL);
INSERT INTO "rounds" VALUES(1591590368086851893,'four',1,587342134537062142,1799535114072,1591590368174932278,'',NULL,8,'{"id":1591590368086851893,"game":"four","options":null,"seed":7154355984566715693,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590368174932278,"token_at":1799535118135,"spare":["",0],"presses":[1591590368174932280,1591590368195903802,1591590368271401276,1591590368292372798,1591590368309150016,1591590368330121538,1591590385128309060]},"opened_at":1799535114072,"touched_at":1799535118135,"saved_at":1799535119635,"revision":8,"phase":"over","state":{"turn":0,"columns":[[0,1,0,1],[],[],[],[],[],[]],"last":[0,3],"changed_at":4037,"ending":"left","winner":1},"step":6,"log":"1 18 0 1\n2 23 1 1\n3 27 0 1\n4 32 1 1\n5 4037 0 :leave\n","zero":1799535114097,"stopped_at":1799535118134,"left":[0],"awards":[{},{"rank":1,"hearts":1,"wins":1}]}',NULL);
INSERT INTO "rounds" VALUES(1591590401989411143,'cards',1,587342134537062142,1799535122156,1591590402165571912,'',NULL,9,'{"id":1591590401989411143,"game":"cards","options":null,"seed":7961232465722124029,"players":[[600687256731451627,"Ben",["monkey","baby","",""],-1],[634832516685342680,"Cam",["horse","adult","clever",""],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590402165571912,"token_at":1799535129266,"spare":["",0],"presses":[1591590402169766218,1591590402190737740,1591590402320761168,1591590402375287124,1591590406590562648,1591590410797449564,1591590431815106911]},"opened_at":1799535122156,"touched_at":1799535129266,"saved_at":1799535130765,"revision":9,"phase":"over","state":{"public":{"face":"ox","suit":"berry","counts":[0,7],"missed":[0,0],"present":[1],"deadline":22063,"turn":1,"step":3,"direction":1,"news":[[0,0,"ox","berry",null],[1,1,"","",null],[0,4,"","",null]],"turns":3,"shuffles":0,"ms":7063},"hands":[[],[89,35,95,79,76,51,29]],"pile":[39,20,24,60,62,85,65,101,59,21,99,88,82,103,46,14,28,23,104,32,26,97,58,91,42,71,98,50,40,7,43,66,96,55,25,6,87,73,93,5,52,94,16,102,84,9,36,56,47,11,12,48,72,10,61,86,45,1,70,31,107,78,38,34,69,63,33,22,0,18,41,49,13,54,30,15,75,81,74,106,19,27,90,57,105,67,8,44,83,64,4,53],"top":2},"step":6,"log":"1 31 0 drop-ox-1\n2 44 1 berry-ox-2\n3 1049 0 berry-ox-1\n4 2052 1 draw\n5 7063 0 :leave\n","zero":1799535122202,"stopped_at":1799535129265,"left":[0],"awards":[{},{"rank":1,"wins":1}]}',NULL);
INSERT INTO "rounds" VALUES(1591590448709763426,'word',1,587342134537062142,1799535133295,1591590448806232419,'',NULL,4,'{"id":1591590448709763426,"game":"word","options":null,"seed":7600746563624434942,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590448806232419,"token_at":1799535137365,"spare":["",0],"presses":[1591590448806232421,1591590448915284328,1591590448978198890,1591590465784775020]},"opened_at":1799535133295,"touched_at":1799535137365,"saved_at":1799535137365,"revision":4,"phase":"over","state":{"words":[[14,[[-1,70,false],[-1,71,false],[-1,72,false],[-1,73,false],[-1,74,false]],0,[0],1],[5,[[-1,25,false],[-1,26,false],[-1,27,false],[-1,28,false],[-1,29,false]],0,[],0],[280,[[-1,1400,false],[-1,1401,false],[-1,1402,false],[-1,1403,false],[-1,1404,false]],-1,[],0],[387,[[-1,1935,false],[-1,1936,false],[-1,1937,false],[-1,1938,false],[-1,1939,false]],-1,[],0],[458,[[-1,2290,false],[-1,2291,false],[-1,2292,false],[-1,2293,false],[-1,2294,false]],-1,[],0],[431,[[-1,2155,false],[-1,2156,false],[-1,2157,false],[-1,2158,false],[-1,2159,false]],-1,[],0],[341,[[-1,1705,false],[-1,1706,false],[-1,1707,false],[-1,1708,false],[-1,1709,false]],-1,[],0]],"missed":[0],"kept":[50],"at":1,"stage":3,"since":4048,"done":[]},"step":4,"log":"1 26 0 guess:0:right\n2 41 0 next\n3 4048 0 :leave\n","words":[[0,"tiger"]],"zero":1799535133316,"stopped_at":1799535137364,"left":[0],"awards":[{"best":50,"rank":1,"new_best":true}]}',NULL);
INSERT INTO "rounds" VALUES(1591590474248880494,'word',1,587342134537062142,1799535139384,1591590474269852015,'',NULL,7,'{"id":1591590474248880494,"game":"word","options":null,"seed":6527721558133831560,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590474269852015,"token_at":1799535143444,"spare":["",0],"presses":[1591590474274046321,1591590474295017843,1591590474341155193,1591590474437624188,1591590474458595710,1591590491260977536,1591590491281949058]},"opened_at":1799535139384,"touched_at":1799535143444,"saved_at":1799535143444,"revision":7,"phase":"over","state":{"words":[[261,[[-1,1306,false],[-2,1308,false],[1,0,false]],0,[1],1],[81,[[-1,405,false],[-2,407,false]],1,[],0],[198,[[-1,990,false],[-2,992,false]],-1,[],0],[208,[[-1,1041,false],[-2,1044,false]],-1,[],0],[180,[[-1,901,false],[-2,904,false]],-1,[],0],[345,[[-1,1726,false],[-2,1728,false]],-1,[],0],[201,[[-1,1006,false],[-2,1009,false]],-1,[],0]],"missed":[0,0],"kept":[14,14],"at":1,"stage":3,"since":4050,"done":[]},"step":6,"log":"1 11 1 clue:0:\n2 34 0 guess:1:right\n3 39 1 next\n4 4045 0 :leave\n5 4050 1 :leave\n","words":[[1,"round"],[0,"brain"]],"zero":1799535139393,"stopped_at":1799535143443,"left":[0,1],"awards":[{"best":14,"rank":1,"new_best":true},{"best":14,"rank":2,"new_best":true}]}',NULL);
INSERT INTO "rounds" VALUES(1591590499725083012,'cake',1,587342134537062142,1799535145459,1591590499876077957,'',NULL,10,'{"id":1591590499725083012,"game":"cake","options":null,"seed":2454750267429716819,"players":[[600687256731451627,"Ben",["monkey","baby","",""],-1],[634832516685342680,"Cam",["horse","adult","clever",""],-1],[617951130182878083,"Ana",["goat","adult","cosy","beret"],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590499876077957,"token_at":1799535149586,"spare":["",0],"presses":[1591590499901243785,1591590499922215307,1591590500148707726,1591590500178067857,1591590500203233684,1591590500220010902,1591590500240982424,1591590517043364250]},"opened_at":1799535145459,"touched_at":1799535149586,"saved_at":1799535151086,"revision":10,"phase":"over","state":{"theme":2,"thing":0,"thief":0,"order":[2,1,0],"alibis":[2,1,0],"votes":[null,2,1],"deadline":120067,"stage":"escaped","turn":2,"voters":[1,2],"left":[0],"guess":null,"ms":4082},"step":7,"log":"1 54 2 alibi:0:\n2 61 1 alibi:1:\n3 67 0 alibi:2:\n4 71 1 vote:2\n5 76 2 vote:1\n6 4082 0 :leave\n","words":[[2,"2-0"],[1,"1-0"],[0,"0-0"]],"zero":1799535145503,"stopped_at":1799535149585,"left":[0],"awards":[{},{},{}]}',NULL);
INSERT INTO "rounds" VALUES(1591590533971575197,'whack',1,587342134537062142,1799535153623,0,'',NULL,1,'{"id":1591590533971575197,"game":"whack","options":{"level":1,"mode":"classic"},"seed":5503266135663485570,"players":[[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token_at":1799535153623,"spare":["",0]},"opened_at":1799535153623,"touched_at":1799535153623,"saved_at":1799535753623,"revision":1,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1591590534453920162,'match',1,587342134537062142,1799535153737,1591590534474891683,'',NULL,14,'{"id":1591590534453920162,"game":"match","options":{"level":1,"mode":"classic"},"seed":5157288412009575095,"players":[[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590534474891683,"token_at":1799535153820,"spare":["",0],"presses":[1591590534617498031,1591590534651052465,1591590534672023987,1591590534692995509,1591590534718161335,1591590534747521465,1591590534772687291,1591590534806241725]},"opened_at":1799535153737,"touched_at":1799535153820,"saved_at":1799535155320,"revision":14,"rules_revision":2,"phase":"over","state":{"level":1,"cards":[5,1,2,4,2,1,8,4,8,11,11,5],"finders":[[6,null,0]],"matched":[1,5,2,4,3,7,0,11,6,8,9,10],"up":[],"flipped":[10],"turn":0,"turn_at":79,"news":"completed","clock":79,"revision":2,"sharp":false,"seen":[],"salt":0},"step":13,"log":"1 8 0 1\n2 16 0 5\n3 22 0 2\n4 29 0 4\n5 34 0 3\n6 42 0 7\n7 47 0 0\n8 52 0 11\n9 58 0 6\n10 65 0 8\n11 71 0 9\n12 79 0 10\n","zero":1799535153741,"stopped_at":1799535153820,"awards":[{"best":60,"rank":1,"new_best":true,"new_record":true,"hearts":1}]}',NULL);
INSERT INTO "rounds" VALUES(1591590543270347200,'four',1,587342134537062142,1799535155839,1591590543287124417,'',NULL,10,'{"id":1591590543270347200,"game":"four","options":null,"seed":7217606388948617660,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590543287124417,"token_at":1799535155867,"spare":["",0],"presses":[1591590543308095941,1591590543320678855,1591590543333261769,1591590543345844683,1591590543354233293,1591590543366816207,1591590543379399121,1591590543391982035]},"opened_at":1799535155839,"touched_at":1799535155867,"saved_at":1799535157367,"revision":10,"phase":"over","state":{"turn":1,"columns":[[0,0,0,0],[1,1,1],[],[],[],[],[]],"last":[0,3],"changed_at":20,"ending":"four","winner":0},"step":8,"log":"1 3 0 1\n2 6 1 2\n3 9 0 1\n4 11 1 2\n5 14 0 1\n6 17 1 2\n7 20 0 1\n","zero":1799535155847,"stopped_at":1799535155867,"awards":[{"rank":2,"hearts":1,"wins":1},{}]}',NULL);
INSERT INTO "rounds" VALUES(1591590551864476118,'four',1,587342134537062142,1799535157888,1591590551881253335,'',NULL,10,'{"id":1591590551864476118,"game":"four","options":null,"seed":3383456801391976408,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590551881253335,"token_at":1799535157916,"spare":["",0],"presses":[1591590551898030555,1591590551910613469,1591590551923196383,1591590551935779297,1591590551948362211,1591590551960945125,1591590551973528039,1591590551986110953]},"opened_at":1799535157888,"touched_at":1799535157916,"saved_at":1799535159417,"revision":10,"phase":"over","state":{"turn":1,"columns":[[0,0,0,0],[1,1,1],[],[],[],[],[]],"last":[0,3],"changed_at":21,"ending":"four","winner":0},"step":8,"log":"1 3 0 1\n2 6 1 2\n3 9 0 1\n4 12 1 2\n5 15 0 1\n6 18 1 2\n7 21 0 1\n","zero":1799535157895,"stopped_at":1799535157916,"awards":[{"rank":1,"hearts":1,"remarks":[["four-run","2"]],"wins":2},{}]}',NULL);
INSERT INTO "rounds" VALUES(1591590560450216428,'maze',1,587342134537062142,1799535159936,1591590560475382253,'',NULL,12,'{"id":1591590560450216428,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":3734815020762371139,"players":[[617951130182878083,"Ana",["goat","adult","cosy","beret"],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1591590560475382253,"token_at":1799535159963,"spare":["",0],"presses":[1591590560508936690,1591590560521519603,1591590560529908212,1591590560538296821,1591590560546685430,1591590560555074039,1591590560563462648,1591590560571851257]},"opened_at":1799535159936,"touched_at":1799535159963,"saved_at":1799535161463,"revision":12,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":41,"holes":[2,4,9,11,18,19,20,21,23,33,34,36,37,44,48,57,59,60,61]},"dealt":"░░O░O░░░░/O░O░░░░░░/OOOO░O░░░/░░░░░░OO*/OO░░░^░░O/░░░O░░░░░/░░░O░OOO░","walkers":[{"tile":41,"par":10,"steps":10,"fate":"won","facing":"right","warmer":true,"ms":23}],"trail":[35,40,41,13,14,15,22,24,25,26,31],"revision":2},"step":11,"log":"1 4 0 up\n2 6 0 left\n3 8 0 left\n4 11 0 up\n5 13 0 left\n6 15 0 left\n7 17 0 down\n8 19 0 down\n9 21 0 down\n10 23 0 right\n","zero":1799535159940,"stopped_at":1799535159963,"awards":[{"best":1099,"rank":1,"new_best":true,"hearts":1,"remarks":[["found-hat","beanie"],["stamps","maze"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1591590569019179514,'whack',1,587342134537062142,1799535161978,1591590569090482683,'',NULL,4,'{"id":1591590569019179514,"game":"whack","options":{"level":1,"mode":"market"},"seed":7735688850213501357,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591590569090482683,"token_at":1799535162007,"spare":["",0],"presses":[1591590569094676989,1591590569115648510,1591590569132425727,1591590569145008640]},"opened_at":1799535161978,"touched_at":1799535162007,"saved_at":1799535162007,"origin":{"kind":"daily","number":20827,"seed":7735688850213501357,"private":true,"one_try":true,"board":["daily","day",20827],"pays_for_finishing":true},"revision":4,"rules_revision":3,"phase":"over","state":[null,116468725469366,[[[0,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],[0,0,5],12]],[[0,3,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],0,12,true],"step":3,"log":"1 5 0 0\n2 12 0 :leave\n","zero":1799535161995,"stopped_at":1799535162007,"left":[0],"quitting":true,"awards":[{"remarks":[["streak","1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1591590569182757378,'four',1,587342134537062142,1799706789252,1592241684651966998,'',NULL,30,'{"id":1591590569182757378,"game":"four","options":null,"seed":1556371965870285659,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"by_post":{"can_post":true,"seen":{"1":1799702863081,"0":1799706789251},"token_at":1799706789251,"ping_at":1799703165093},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592241684651966998,"token_at":1799706789252,"spare":["",0],"presses":[0,1592292700093153825,0,1592293958430491171,0,1592295216772022821,0,1592310425981027393],"left_behind":1592293966823293476,"successor":1592310424521409594},"opened_at":1799535162018,"touched_at":1799706789252,"saved_at":1799706789252,"revision":30,"phase":"over","state":{"turn":1,"columns":[[0,0,0,0],[1,1,1],[],[],[],[],[]],"last":[0,3],"changed_at":1,"ending":"four","winner":0},"step":8,"log":"1 1 0 1\n2 1 1 2\n3 1 0 1\n4 1 1 2\n5 1 0 1\n6 1 1 2\n7 1 0 1\n","zero":1799702863080,"stopped_at":1799703163093,"awards":[{"rank":1,"hearts":1,"remarks":[["four-run","3"]],"wins":3},{}]}',NULL);
INSERT INTO "rounds" VALUES(1592296475138720295,'four',1,587342134537062142,1799703463119,1592296475159691816,'',NULL,2,'{"id":1592296475138720295,"game":"four","options":null,"seed":8611109582010912245,"players":[[617951130182878083,"Ana",[],0]],"sitting":{"rounds":1,"tally":[[617951130182878083,"Ana",1]],"first_seat":1},"by_post":{"can_post":true},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592296475159691816,"token_at":1799703463119,"spare":["",0],"presses":[1592296475138720295,1592296475168080426]},"opened_at":1799703463112,"touched_at":1799703463119,"saved_at":1799703463119,"revision":2,"phase":"closed","note":"declined"}',NULL);
INSERT INTO "rounds" VALUES(1592296475176469035,'four',1,587342134537062142,1799703463121,1592296475193246252,'',NULL,11,'{"id":1592296475176469035,"game":"four","options":null,"seed":2564638274419033276,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592296475193246252,"token_at":1799703463138,"spare":["",0],"presses":[1592296475210023472,1592296475218412081,1592296475226800690,1592296475230994995,1592296475235189300,1592296475243577909,1592296475247772214,1592296475251966519],"successor":1592296483690906168},"opened_at":1799703463121,"touched_at":1799703463138,"saved_at":1799703464639,"revision":11,"phase":"over","state":{"turn":1,"columns":[[0,0,0,0],[1,1,1],[],[],[],[],[]],"last":[0,3],"changed_at":10,"ending":"four","winner":0},"step":8,"log":"1 2 0 1\n2 4 1 2\n3 5 0 1\n4 6 1 2\n5 8 0 1\n6 9 1 2\n7 10 0 1\n","zero":1799703463128,"stopped_at":1799703463138,"awards":[{"rank":1,"hearts":1,"remarks":[["four-run","4"]],"wins":4},{}]}',NULL);
INSERT INTO "rounds" VALUES(1592296483690906168,'maze',1,587342134537062142,1799703465151,1592296475193246252,'',NULL,3,'{"id":1592296483690906168,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":1890058349392171788,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"opener":1,"sitting":{"rounds":1,"tally":[[617951130182878083,"Ana",1]]},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592296475193246252,"token_at":1799703465159,"spare":["",0],"presses":[1592296483711877690,1592296483720266299,1592296483728654908],"follows":1592296475176469035,"follows_game":"four"},"opened_at":1799703465151,"touched_at":1799703465159,"saved_at":1799703465159,"revision":3,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":37,"holes":[2,3,9,14,20,23,26,28,29,31,33,38,39,42,43,46,48,49,51]},"dealt":"░░OO░░░░░/O░░░░O░*░/░░O░░O░░O/░OO░O░O░░/░^OO░░OO░/░O░OO░O░░/░░░░░░░░░","walkers":[{"tile":16,"par":13,"fate":"left","ms":2},{"tile":24,"par":13,"fate":"left","ms":4}],"trail":[16,24],"revision":2},"step":3,"log":"1 2 0 :leave\n2 4 1 :leave\n","zero":1799703465155,"stopped_at":1799703465159,"left":[0,1],"awards":[{"idle":true},{"idle":true}]}',NULL);
INSERT INTO "rounds" VALUES(1592296483812540992,'maze',1,587342134537062142,1799703465180,1592296483892232770,'',NULL,16,'{"id":1592296483812540992,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":1144527970672211154,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592296483892232770,"token_at":1799703465226,"spare":["",0],"presses":[1592296483963535946,1592296483967730251,1592296483976118860,1592296483984507469,1592296483992896078,1592296484001284687,1592296484005478992,1592296484009673297]},"opened_at":1799703465180,"touched_at":1799703465226,"saved_at":1799703466726,"origin":{"kind":"challenge","number":1592296483749626429,"seed":1144527970672211154,"private":true,"one_try":true,"ranked":false},"revision":16,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":31,"holes":[6,7,11,19,22,23,30,33,40,43,47,51,53,56,57,58,59,60,61]},"dealt":"░░░░░░OO░/░*O░░░░░░/░O░░OO░░░/░░░O^░O░░/░░░░O░░O░/░░O░░░O░O/░░OOOOOO░","walkers":[{"tile":31,"par":13,"steps":13,"fate":"won","facing":"left","warmer":true,"ms":26}],"trail":[32,36,37,38,39,9,10,41,48,49,18,50,27,31],"revision":2},"step":14,"log":"1 4 0 left\n2 7 0 down\n3 9 0 down\n4 11 0 down\n5 13 0 right\n6 15 0 right\n7 16 0 right\n8 18 0 down\n9 20 0 right\n10 22 0 right\n11 24 0 up\n12 25 0 up\n13 26 0 left\n","zero":1799703465200,"stopped_at":1799703465226,"awards":[{"hearts":1,"remarks":[["challenge","1 1"],["stamps","challenges-1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592296492448612947,'maze',1,587342134537062142,1799703467240,1592296492477973077,'',NULL,16,'{"id":1592296492448612947,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":1144527970672211154,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592296492477973077,"token_at":1799703827311,"spare":["",0],"presses":[1592298002599379556,1592298002611962470,1592298002628739688,1592298002645516906,1592298002658099820,1592298002674877038,1592298002687459952,1592298002704237170]},"opened_at":1799703467240,"touched_at":1799703827311,"saved_at":1799703828811,"origin":{"kind":"challenge","number":1592296483749626429,"seed":1144527970672211154,"private":true,"one_try":true,"ranked":false,"pace":{"score":1099,"ms":26,"by_steps":true}},"revision":16,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":31,"holes":[6,7,11,19,22,23,30,33,40,43,47,51,53,56,57,58,59,60,61]},"dealt":"░░░░░░OO░/░*O░░░░░░/░O░░OO░░░/░░░O^░O░░/░░░░O░░O░/░░O░░░O░O/░░OOOOOO░","walkers":[{"tile":31,"par":13,"steps":13,"fate":"won","facing":"left","warmer":true,"ms":360064}],"trail":[32,36,37,38,39,9,10,41,48,49,18,50,27,31],"revision":2},"step":14,"log":"1 360019 0 left\n2 360024 0 down\n3 360028 0 down\n4 360031 0 down\n5 360035 0 right\n6 360039 0 right\n7 360042 0 right\n8 360046 0 down\n9 360050 0 right\n10 360053 0 right\n11 360057 0 up\n12 360060 0 up\n13 360064 0 left\n","zero":1799703467247,"stopped_at":1799703827311,"awards":[{"hearts":1,"remarks":[["challenge","2 2"],["stamps","maze challenges-1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592298766512161408,'maze',1,587342134537062142,1799704009420,1592298766591853186,'',NULL,29,'{"id":1592298766512161408,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":1817773425340722574,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592298766591853186,"token_at":1799704009490,"spare":["",0],"presses":[1592298766780596887,1592298766788985496,1592298766793179801,1592298766797374106,1592298766801568411,1592298766809957020,1592298766814151325,1592298766818345630]},"opened_at":1799704009420,"touched_at":1799704009490,"saved_at":1799704010991,"origin":{"kind":"night","number":280186397322448850,"seed":1817773425340722574,"private":true,"one_try":true,"ranked":false},"revision":29,"rules_revision":2,"phase":"over","state":{"mode":"errand","field":{"width":9,"height":7,"hat":35,"holes":[7,8,11,12,17,19,23,24,25,30,32,37,38,45,49,51,53,56,58],"seeds":[4,54,60]},"dealt":"░░░░+░░OO/░░OO░░░░O/*O░░░OOO░/░░░O░O░░^/░OO░░░░░░/O░░░O░O░O/+░O░O░+░░","walkers":[{"tile":35,"par":26,"steps":26,"fate":"won","facing":"right","warmer":true,"ms":53,"errand":{"start":18,"seeds":[],"found_on":21,"jump":[36,54],"jumped_on":3}}],"trail":[4,13,18,22,27,31,34,35,36,39,40,41,43,46,47,48,50,52,54,55,59,60,61],"revision":2,"shows_best_way":true},"step":27,"log":"1 9 0 down\n2 13 0 down\n3 16 0 down\n4 19 0 right\n5 21 0 up\n6 23 0 right\n7 26 0 right\n8 28 0 up\n9 29 0 right\n10 31 0 up\n11 33 0 up\n12 34 0 up\n13 36 0 up\n14 37 0 down\n15 39 0 down\n16 40 0 down\n17 42 0 down\n18 43 0 right\n19 44 0 down\n20 46 0 down\n21 47 0 right\n22 48 0 right\n23 49 0 up\n24 51 0 up\n25 52 0 up\n26 53 0 right\n","zero":1799704009437,"stopped_at":1799704009490,"awards":[{"hearts":1,"remarks":[["night place","1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592298775261479584,'maze',1,587342134537062142,1799704011505,1592298775290839714,'',NULL,29,'{"id":1592298775261479584,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":1817773425340722574,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592298775290839714,"token_at":1799704011612,"spare":["",0],"presses":[1592298775630578378,1592298775643161292,1592298775655744206,1592298775668327120,1592298775680910034,1592298775693492948,1592298775706075862,1592298775718658776]},"opened_at":1799704011505,"touched_at":1799704011612,"saved_at":1799704013112,"origin":{"kind":"night","number":280186397322448850,"seed":1817773425340722574,"private":true,"one_try":true,"ranked":false},"revision":29,"rules_revision":2,"phase":"over","state":{"mode":"errand","field":{"width":9,"height":7,"hat":35,"holes":[7,8,11,12,17,19,23,24,25,30,32,37,38,45,49,51,53,56,58],"seeds":[4,54,60]},"dealt":"░░░░+░░OO/░░OO░░░░O/*O░░░OOO░/░░░O░O░░^/░OO░░░░░░/O░░░O░O░O/+░O░O░+░░","walkers":[{"tile":35,"par":26,"steps":26,"fate":"won","facing":"right","warmer":true,"ms":101,"errand":{"start":18,"seeds":[],"found_on":21,"jump":[36,54],"jumped_on":3}}],"trail":[4,13,18,22,27,31,34,35,36,39,40,41,43,46,47,48,50,52,54,55,59,60,61],"revision":2,"shows_best_way":true},"step":27,"log":"1 13 0 down\n2 19 0 down\n3 23 0 down\n4 28 0 right\n5 31 0 up\n6 35 0 right\n7 38 0 right\n8 42 0 up\n9 45 0 right\n10 48 0 up\n11 52 0 up\n12 56 0 up\n13 60 0 up\n14 63 0 down\n15 66 0 down\n16 69 0 down\n17 73 0 down\n18 77 0 right\n19 80 0 down\n20 83 0 down\n21 86 0 right\n22 89 0 right\n23 92 0 up\n24 95 0 up\n25 98 0 up\n26 101 0 right\n","zero":1799704011511,"stopped_at":1799704011612,"awards":[{"hearts":1,"remarks":[["night place","2"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592310371295691561,'maze',1,587342134537062142,1799706776214,1592310371312468778,'',NULL,1,'{"id":1592310371295691561,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":8839211064022224934,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592310371312468778,"token_at":1799706776218,"spare":["",0],"presses":[1592310371312468780]},"opened_at":1799706776214,"touched_at":1799706776218,"saved_at":1799706776218,"revision":1,"phase":"closed"}',NULL);
INSERT INTO "rounds" VALUES(1592310371392160559,'word',1,587342134537062142,1799706776238,0,'',NULL,1,'{"id":1592310371392160559,"game":"word","options":null,"seed":600788149878635586,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"token_at":1799706776238,"spare":["",0]},"opened_at":1799706776238,"touched_at":1799706776238,"saved_at":1799707376239,"origin":{"kind":"daily","number":20829,"seed":600788149878635586,"private":true,"one_try":true,"board":["daily","day",20829],"pays_for_finishing":true},"revision":1,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592310398478975937,'word',1,587342134537062142,1799706782696,1592310398516724674,'',NULL,3,'{"id":1592310398478975937,"game":"word","options":null,"seed":600788149878635586,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592310398516724674,"token_at":1799706782913,"spare":["",0],"presses":[1592310398478975937,1592310399393334214]},"opened_at":1799706782696,"touched_at":1799706782913,"saved_at":1799707382914,"origin":{"kind":"daily","number":20829,"seed":600788149878635586,"private":true,"one_try":true,"board":["daily","day",20829],"pays_for_finishing":true},"revision":3,"phase":"over","state":{"words":[[322,[[-1,1610,false],[-1,1611,false],[-1,1612,false],[-1,1613,false],[-1,1614,false]],0,[],0],[279,[[-1,1395,false],[-1,1396,false],[-1,1397,false],[-1,1398,false],[-1,1399,false]],-1,[],0],[134,[[-1,670,false],[-1,671,false],[-1,672,false],[-1,673,false],[-1,674,false]],-1,[],0],[324,[[-1,1620,false],[-1,1621,false],[-1,1622,false],[-1,1623,false],[-1,1624,false]],-1,[],0],[145,[[-1,725,false],[-1,726,false],[-1,727,false],[-1,728,false],[-1,729,false]],-1,[],0],[125,[[-1,625,false],[-1,626,false],[-1,627,false],[-1,628,false],[-1,629,false]],-1,[],0],[79,[[-1,395,false],[-1,396,false],[-1,397,false],[-1,398,false],[-1,399,false]],-1,[],0]],"missed":[0],"kept":[0],"at":0,"stage":3,"since":1,"done":[]},"step":2,"log":"1 1 0 :leave\n","zero":1799706782912,"stopped_at":1799707382914,"note":"idle","awards":[{"idle":true}]}',NULL);
INSERT INTO "rounds" VALUES(1592310405806425057,'cake',1,587342134537062142,1799706784442,1592310397136798651,'',NULL,1,'{"id":1592310405806425057,"game":"cake","options":null,"seed":4437835085513230889,"players":[[617951130182878083,"Ana",["horse","baby","","party-hat"],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","channel_id":623132859328468492,"message_id":1592310397136798651,"token_at":1799706784442,"spare":["",0],"successor":1592310406267798499},"opened_at":1799706784442,"touched_at":1799706784442,"saved_at":1799706784442,"revision":1,"phase":"closed"}',NULL);
INSERT INTO "rounds" VALUES(1592310406267798499,'cards',1,587342134537062142,1799706784552,1592310397136798651,'',NULL,75,'{"id":1592310406267798499,"game":"cards","options":null,"seed":8605468276635838878,"players":[[617951130182878083,"Ana",["horse","baby","","party-hat"],-1],[-1,"",[],-1],[-2,"",[],-1],[-3,"",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"picture","channel_id":623132859328468492,"message_id":1592310397136798651,"token_at":1799706784982,"spare":["",0],"presses":[1592310407626753001,1592310408071349226]},"opened_at":1799706784552,"touched_at":1799706784982,"saved_at":1799706965782,"revision":75,"phase":"over","state":{"public":{"face":"rat","suit":"drop","counts":[0,5,0,3],"missed":[3,0,0,0],"present":[1,2,3],"deadline":194207,"turn":2,"step":3,"direction":1,"news":[[3,0,"rabbit","drop",null],[1,1,"","",null],[2,0,"rat","drop",null]],"turns":36,"shuffles":0,"ms":179207},"hands":[[],[81,26,35,44,24],[],[9,10,11]],"pile":[2,80,42,37,83,31,99,22,63,104,72,100,47,13,53,51,21,60,69,73,105,1,6,88,95,45,7,8,62,87,19,30,54,96,50,27,94,101,3,17,52,14,90,91,79,106,15,103,40,5,20,56,34,85,57,23,98,102,33,0,92,55,12],"top":78},"step":49,"log":"27 137140 1 star-horse-1\n28 139238 3 star-horse-2\n29 141509 2 draw\n30 142960 2 pass\n31 145488 1 star-ox-1\n32 147914 3 draw\n33 149272 3 pass\n34 151122 2 star-turnabout-2\n35 153642 3 draw\n36 154988 3 star-siesta-1\n37 156839 2 star-monkey-2\n38 158657 3 clover-monkey-1\n39 160976 1 clover-dragon-2\n40 162916 2 clover-rooster-1\n41 165495 3 clover-rabbit-1\n42 168060 1 draw\n43 169315 1 pass\n44 171432 2 star-rabbit-1\n45 173261 3 drop-rabbit-1\n46 175838 1 draw\n47 177275 1 pass\n48 179207 2 drop-rat-1\n","filed":519,"abridged":true,"zero":1799706784875,"stopped_at":1799706964282,"awards":[{"idle":true},{},{},{}]}',NULL);
INSERT INTO "rounds" VALUES(1592310408578860012,'word',1,587342134537062142,1799706785104,1592310371387966254,'',NULL,1,'{"id":1592310408578860012,"game":"word","options":null,"seed":8025600147770335943,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"picture","channel_id":623132859328468492,"message_id":1592310371387966254,"token_at":1799706785104,"spare":["",0]},"opened_at":1799706785104,"touched_at":1799706785104,"saved_at":1799707385106,"revision":1,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592310409036039150,'cards',1,587342134537062142,1799706785213,1592310371312468778,'',NULL,2,'{"id":1592310409036039150,"game":"cards","options":null,"seed":6913498135630323674,"players":[[617951130182878083,"Ana",["horse","baby","","party-hat"],-1],[-3,"",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"picture","channel_id":623132859328468492,"message_id":1592310371312468778,"token_at":1799706785321,"spare":["",0],"presses":[1592310409493218288]},"opened_at":1799706785213,"touched_at":1799706785321,"saved_at":1799707385321,"revision":2,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592310412194350076,'maze',1,587342134537062142,1799706785966,1592310412240487422,'',NULL,4,'{"id":1592310412194350076,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":2494149503148469985,"players":[[617951130182878083,"Ana",["horse","baby","","party-hat"],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592310412240487422,"token_at":1799706786410,"spare":["",0],"presses":[1592310412194350076,1592310413121291266,1592310414056621062]},"opened_at":1799706785966,"touched_at":1799706786410,"saved_at":1799707386410,"origin":{"kind":"challenge","number":1592310410386605044,"seed":2494149503148469985,"private":true,"one_try":true,"ranked":false},"revision":4,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":37,"holes":[0,2,3,6,7,9,10,13,14,15,16,26,28,30,38,44,45,47,57]},"dealt":"O░OO░░OO░/OO░░OOOO░/░░░░░░░░O/░O░O░░░░░/░^O░░░░░O/O░O░░░░░*/░░░O░░░░░","walkers":[{"tile":53,"par":14,"fate":"left","ms":225}],"trail":[53],"revision":2},"step":2,"log":"1 225 0 :leave\n","zero":1799706786185,"stopped_at":1799707386410,"note":"idle","awards":[{"idle":true}]}',NULL);
INSERT INTO "rounds" VALUES(1592310415377826826,'maze',1,587342134537062142,1799706786725,1592310415398798347,'',NULL,4,'{"id":1592310415377826826,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":708837934388926964,"players":[[617951130182878083,"Ana",["horse","baby","","party-hat"],-1],[-3,"",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592310415398798347,"token_at":1799706786940,"spare":["",0],"presses":[1592310415377826826,1592310415839200269,1592310416283796495]},"opened_at":1799706786725,"touched_at":1799706786940,"saved_at":1799707386942,"revision":4,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592310416732587025,'four',1,587342134537062142,1799706787047,1592310361736872705,'',NULL,2,'{"id":1592310416732587025,"game":"four","options":null,"seed":163130015658968967,"players":[[617951130182878083,"Ana",[],-1],[-3,"",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","channel_id":623132859328468492,"message_id":1592310361736872705,"token_at":1799706787469,"spare":["",0],"presses":[1592310418502583321]},"opened_at":1799706787047,"touched_at":1799706787469,"saved_at":1799707387469,"revision":2,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592310421270823975,'maze',1,587342134537062142,1799706788131,1592310420838810662,'',NULL,1,'{"id":1592310421270823975,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":737409295364227628,"players":[[617951130182878083,"Ana",["horse","baby","","party-hat"],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592310420838810662,"token_at":1799706788131,"spare":["",0]},"opened_at":1799706788131,"touched_at":1799706788131,"saved_at":1799707388132,"origin":{"kind":"night","number":327221566886972015,"seed":737409295364227628,"private":true,"one_try":true,"ranked":false},"revision":1,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592310421740586025,'maze',1,587342134537062142,1799706788243,1592310421778334763,'',NULL,2,'{"id":1592310421740586025,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":737409295364227628,"players":[[617951130182878083,"Ana",["horse","baby","","party-hat"],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592310421778334763,"token_at":1799706788240,"spare":["",0],"presses":[1592310421740586025]},"opened_at":1799706788243,"touched_at":1799706788243,"saved_at":1799707388243,"origin":{"kind":"night","number":327221566886972015,"seed":737409295364227628,"private":true,"one_try":true,"ranked":false},"revision":2,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592310423556719668,'four',1,587342134537062142,1799706788674,0,'',NULL,2,'{"id":1592310423556719668,"game":"four","options":null,"seed":5554624295429179260,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"token_at":1799706788673,"spare":["",0],"presses":[1592310423556719668]},"opened_at":1799706788674,"touched_at":1799706788674,"saved_at":1799707388674,"revision":2,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592310424521409594,'four',1,587342134537062142,1799879588906,1592310424550769723,'',NULL,1,'{"id":1592310424521409594,"game":"four","options":null,"seed":3233010341266833111,"players":[[617951130182878083,"Ana",[],0]],"invited":[[600687256731451627,"Ben",[],1]],"sitting":{"rounds":1,"tally":[[617951130182878083,"Ana",1]],"first_seat":1},"by_post":{"can_post":true},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592310424550769723,"token":"Rea-013L2_Hyt6JG2SmozLPayivhDjg9","token_at":1799706788903,"spare":["",0],"presses":[1592310424521409594]},"opened_at":1799706788906,"touched_at":1799706788906,"saved_at":1799706788911,"revision":1}',1799879588906);
INSERT INTO "rounds" VALUES(1592310455743808710,'four',1,587342134537062142,1799786596607,1592312981813724369,'',NULL,7,'{"id":1592310455743808710,"game":"four","options":null,"seed":1772090863398176479,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"by_post":{"can_post":true,"seen":{"1":1799707096544,"0":1799707396607},"token":"3XQ8OkdsFQUxfDiotdGbvrMcQijpKZXw","token_at":1799707396607,"ping_at":1799707398607},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592312981813724369,"token":"3XQ8OkdsFQUxfDiotdGbvrMcQijpKZXw/messages/1592312981813724369","token_at":1799707396607,"spare":["",0],"presses":[1592310455743808710,1592311714861286603,0,1592312973416727760,0],"left_behind":1592311723270866124},"opened_at":1799706796349,"touched_at":1799707396607,"saved_at":1799707398610,"revision":7,"phase":"playing","state":{"turn":1,"columns":[[],[],[],[0],[],[],[]],"last":[3,0],"changed_at":2,"ending":null,"winner":null},"step":2,"log":"1 2 0 4\n","zero":1799707396605,"stopped_at":1799707396607}',1799786596607);
INSERT INTO "rounds" VALUES(1592312986054165716,'four',1,587342134537062142,1799880199621,1592312986079331541,'',NULL,1,'{"id":1592312986054165716,"game":"four","options":null,"seed":1606677233908054923,"players":[[617951130182878083,"Ana",[],-1]],"invited":[[634832516685342680,"",[],-1]],"by_post":{"can_post":true},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592312986079331541,"token":"hcH92MMyDbdvHVmQ1rlfmymPJ_5GcbJg","token_at":1799707399620,"spare":["",0],"presses":[1592312986054165716]},"opened_at":1799707399621,"touched_at":1799707399621,"saved_at":1799707399628,"revision":1}',1799880199621);
INSERT INTO "rounds" VALUES(1592312986200966369,'maze',1,587342134537062142,1799707399658,0,'s6tz70koqq9lxa6pC7Sb0oCdda7c9ceN',1799708300312,1,'{"id":1592312986200966369,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":3301476821040572212,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"s6tz70koqq9lxa6pC7Sb0oCdda7c9ceN","token_at":1799707399658},"opened_at":1799707399658,"touched_at":1799707700312,"saved_at":1799707700312,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592312986247103717,'maze',1,587342134537062142,1799707399667,1592312986263880934,'9eZxW0G21SZYWA4UVea4XdN7eeyjLPvN',1799708300307,3,'{"id":1592312986247103717,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":4559483879693278721,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",["horse","adult","clever",""],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592312986263880934,"token":"9eZxW0G21SZYWA4UVea4XdN7eeyjLPvN","token_at":1799707399677,"spare":["tLaRJnmKDDuIGNMpGXO0UWwCUle1yO21",1799707399672],"presses":[1592312986263880936,1592312986284852458]},"opened_at":1799707399667,"touched_at":1799707700307,"saved_at":1799707700307,"revision":3,"rules_revision":2,"phase":"playing","state":{"mode":"classic","field":{"width":9,"height":7,"hat":23,"holes":[0,2,3,5,8,12,17,19,20,22,24,28,33,38,40,48,51,60,61]},"dealt":"O░OO░O░░O/░░*O░░░░O/░OO░O^O░░/░O░░░░O░░/░░O░O░░░░/░░░O░░O░░/░░░░░░OO░","walkers":[{"tile":11,"par":16},{"tile":1,"par":16}],"trail":[1,11],"revision":2},"step":1,"zero":1799707700305}',NULL);
INSERT INTO "rounds" VALUES(1592312986339378412,'marujito',1,587342134537062142,1799707399689,0,'kcVPyrgOdWybYRznCMGFVw1gtp9v4Kmw',1799708300301,1,'{"id":1592312986339378412,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":4643391953920351998,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"kcVPyrgOdWybYRznCMGFVw1gtp9v4Kmw","token_at":1799707399689},"opened_at":1799707399689,"touched_at":1799707700301,"saved_at":1799707700301,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592312986452624623,'marujito',1,587342134537062142,1799707399716,1592312986469401840,'4yduHPQXUYL-xElBNhp5EdlfxYf5nnxt',1799708300300,4,'{"id":1592312986452624623,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":4565308596375644360,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592312986469401840,"token":"4yduHPQXUYL-xElBNhp5EdlfxYf5nnxt","token_at":1799707399725,"spare":["Q9hjpdCqmwKpoaoBAest5gfE4fdZoXv5",1799707399721],"presses":[1592312986473596146,1592312986490373364]},"opened_at":1799707399716,"touched_at":1799707700300,"saved_at":1799707700300,"revision":4,"rules_revision":2,"phase":"paused","state":{"pace":"live","sky":77451337937961,"tip_order":1358401177,"birds":[{"lane":2},{"lane":4}],"revision":2},"step":1,"zero":1799707399724,"stopped_at":1799707400092}',NULL);
INSERT INTO "rounds" VALUES(1592312986502956277,'whack',1,587342134537062142,1799707399728,0,'czD1NdU6j6ebmCFA8Hwy6cNlP8YNLv7m',1799708300298,1,'{"id":1592312986502956277,"game":"whack","options":{"level":1,"mode":"classic"},"seed":8498635845869831123,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"czD1NdU6j6ebmCFA8Hwy6cNlP8YNLv7m","token_at":1799707399728},"opened_at":1799707399728,"touched_at":1799707700298,"saved_at":1799707700298,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592312986523927800,'whack',1,587342134537062142,1799707399734,1592312986544899321,'J__rLkLe3wy_3IPxGGsNE0o0hDVFjFgh',1799708300296,4,'{"id":1592312986523927800,"game":"whack","options":{"level":1,"mode":"classic"},"seed":6219694552221433010,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592312986544899321,"token":"J__rLkLe3wy_3IPxGGsNE0o0hDVFjFgh","token_at":1799707399743,"spare":["j5iV8jh8mzC-3aiTDqH2_8utDBoN85tl",1799707399739],"presses":[1592312986549093627,1592312986565870845]},"opened_at":1799707399734,"touched_at":1799707700296,"saved_at":1799707700296,"revision":4,"rules_revision":3,"phase":"paused","state":[1,194652131640866,[[[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],null,null],[[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],null,null]],[[0,0,0,1,0,0,0,0,0],[0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0]],0,0,true],"step":1,"zero":1799707399742,"stopped_at":1799707400098}',NULL);
INSERT INTO "rounds" VALUES(1592312986578453758,'match',1,587342134537062142,1799707399746,0,'gNTYS1J9IGGoN-lr0QLCjm_utZfxHYY3',1799708300295,1,'{"id":1592312986578453758,"game":"match","options":{"level":1,"mode":"classic"},"seed":3280837047234301003,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"gNTYS1J9IGGoN-lr0QLCjm_utZfxHYY3","token_at":1799707399746},"opened_at":1799707399746,"touched_at":1799707700295,"saved_at":1799707700295,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592312986612008193,'match',1,587342134537062142,1799707399755,1592312986628785410,'kK8O5KN5uVXV_1AEFsi0ZNmKfhPfl_F7',1799708300294,4,'{"id":1592312986612008193,"game":"match","options":{"level":1,"mode":"classic"},"seed":8415978404599462057,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592312986628785410,"token":"kK8O5KN5uVXV_1AEFsi0ZNmKfhPfl_F7","token_at":1799707399766,"spare":["ZlXgoy0TK_sGr5jMjt_jXvoQDLvw84Ew",1799707399759],"presses":[1592312986632979716,1592312986662339846]},"opened_at":1799707399755,"touched_at":1799707700294,"saved_at":1799707700294,"revision":4,"rules_revision":2,"phase":"paused","state":{"level":1,"cards":[10,9,2,10,9,2,0,6,7,6,0,7],"finders":[[0,null,0],[0,null,0]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":0,"news":"pick","clock":0,"revision":2,"sharp":false,"seen":[],"salt":0},"step":1,"zero":1799707399765,"stopped_at":1799707400089}',NULL);
INSERT INTO "rounds" VALUES(1592312986700088584,'four',1,587342134537062142,1799707399775,0,'HZfWYbo2cwAV3FQWLOURx8flO1XrJRUA',1799708300290,1,'{"id":1592312986700088584,"game":"four","options":null,"seed":4544577883494698120,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"HZfWYbo2cwAV3FQWLOURx8flO1XrJRUA","token_at":1799707399775},"opened_at":1799707399775,"touched_at":1799707700290,"saved_at":1799707700290,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592312986721060107,'four',1,587342134537062142,1799707399781,1592312986742031628,'ol0Q8MmEk5Su3NccDV4C0OicHDQY_AmR',1799708300287,4,'{"id":1592312986721060107,"game":"four","options":null,"seed":916944531333887494,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592312986742031628,"token":"ol0Q8MmEk5Su3NccDV4C0OicHDQY_AmR","token_at":1799707399788,"spare":["upG_JUcDYRj5m37ROEmLyk3k_Ky8tklr",1799707399785],"presses":[1592312986742031630,1592312986758808848]},"opened_at":1799707399781,"touched_at":1799707700287,"saved_at":1799707700287,"revision":4,"phase":"paused","state":{"turn":0,"columns":[[],[],[],[],[],[],[]],"last":null,"changed_at":0,"ending":null,"winner":null},"step":1,"zero":1799707399788,"stopped_at":1799707400088}',NULL);
INSERT INTO "rounds" VALUES(1592312986775586066,'cards',1,587342134537062142,1799707399793,0,'5pzlUXxBWTzRquQPD2oiQiakvKV2OtN4',1799708300286,1,'{"id":1592312986775586066,"game":"cards","options":null,"seed":2663564910405255218,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"5pzlUXxBWTzRquQPD2oiQiakvKV2OtN4","token_at":1799707399793},"opened_at":1799707399793,"touched_at":1799707700286,"saved_at":1799707700286,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592312986821723413,'cards',1,587342134537062142,1799707399805,1592312986838500630,'gSO9Gs185qe4YRwdZVtPtxkrzhWUlsXL',1799708300281,5,'{"id":1592312986821723413,"game":"cards","options":null,"seed":5757450096844402958,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",["horse","adult","clever",""],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592312986838500630,"token":"gSO9Gs185qe4YRwdZVtPtxkrzhWUlsXL","token_at":1799707399812,"spare":["20gWNJ4abFKq1EyL_13ocCOV5k8ovGuX",1799707399808],"presses":[1592312986838500632,1592312986855277850,1592312986922386718]},"opened_at":1799707399805,"touched_at":1799707700281,"saved_at":1799707700281,"revision":5,"phase":"paused","state":{"public":{"face":"rooster","suit":"berry","counts":[6,7],"missed":[0,0],"present":[0,1],"deadline":30016,"turn":1,"step":0,"direction":1,"news":[[0,0,"rooster","berry",null]],"turns":1,"shuffles":0,"ms":16},"hands":[[12,7,38,66,27,42],[80,88,40,13,64,105,37]],"pile":[31,28,49,92,62,68,94,100,67,6,76,52,93,87,26,74,78,8,81,30,21,10,39,25,35,90,85,107,96,56,70,33,58,75,3,97,47,72,29,19,73,57,4,44,2,86,53,48,0,5,65,102,89,99,54,98,24,11,83,20,36,46,101,1,34,41,77,16,45,79,55,32,22,14,104,15,43,51,84,91,23,63,59,106,60,95,9,61,50,71,82,18,103],"top":17},"step":2,"log":"1 16 0 berry-rooster-2\n","zero":1799707399811,"stopped_at":1799707400085}',NULL);
INSERT INTO "rounds" VALUES(1592312986964329764,'word',1,587342134537062142,1799707399838,0,'2o5G5wv7Kppt9poVonQ3Kq1931Ipy6jH',1799708300277,1,'{"id":1592312986964329764,"game":"word","options":null,"seed":6511496451817785589,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"2o5G5wv7Kppt9poVonQ3Kq1931Ipy6jH","token_at":1799707399838},"opened_at":1799707399838,"touched_at":1799707700277,"saved_at":1799707700277,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592312986985301287,'word',1,587342134537062142,1799707399843,1592312987002078504,'xWtH4ZNLx9YS8PXAU7utdWcieXG4pWHs',1799708300276,5,'{"id":1592312986985301287,"game":"word","options":null,"seed":2447735359983817787,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592312987002078504,"token":"xWtH4ZNLx9YS8PXAU7utdWcieXG4pWHs","token_at":1799707399859,"spare":["RJE2Ml7YOGMT8KKgL-UBUGcTsNBEcqmx",1799707399850],"presses":[1592312987002078506,1592312987014661420,1592312987056604466]},"opened_at":1799707399843,"touched_at":1799707700276,"saved_at":1799707700276,"revision":5,"phase":"paused","state":{"words":[[394,[[-1,1970,false],[-2,1972,false],[1,0,false]],0,[],0],[111,[[-1,555,false],[-2,558,false]],-1,[],0],[377,[[-1,1885,false],[-2,1888,false]],-1,[],0],[1,[[-1,6,false],[-2,7,false]],-1,[],0],[287,[[-1,1435,false],[-2,1438,false]],-1,[],0],[344,[[-1,1721,false],[-2,1723,false]],-1,[],0],[134,[[-1,671,false],[-2,672,false]],-1,[],0]],"missed":[0,0],"kept":[null,null],"at":0,"stage":1,"since":10,"done":[]},"step":2,"log":"1 10 1 clue:0:\n","words":[[1,"round"]],"zero":1799707399849,"stopped_at":1799707400082}',NULL);
INSERT INTO "rounds" VALUES(1592312987387954485,'cake',1,587342134537062142,1799707399939,0,'wVjxmvg4a7O_V_e0gGxHCWeVdyBic1wy',1799708300274,1,'{"id":1592312987387954485,"game":"cake","options":null,"seed":1346393373189999030,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"wVjxmvg4a7O_V_e0gGxHCWeVdyBic1wy","token_at":1799707399939},"opened_at":1799707399939,"touched_at":1799707700274,"saved_at":1799707700274,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592312987413120312,'cake',1,587342134537062142,1799707399946,1592312987434091833,'hkPRxhd_C88KxlisaWYT7QvZ5ut-09lV',1799708300271,6,'{"id":1592312987413120312,"game":"cake","options":null,"seed":7753251496978923066,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",["horse","adult","clever",""],-1],[617951130182878083,"Ana",["horse","baby","","party-hat"],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592312987434091833,"token":"hkPRxhd_C88KxlisaWYT7QvZ5ut-09lV","token_at":1799707399990,"spare":["SVr_yN3bwx3cT16RkVrs4GOF26Y2E4_3",1799707399958],"presses":[1592312987434091835,1592312987455063357,1592312987471840575,1592312987606058306]},"opened_at":1799707399946,"touched_at":1799707700271,"saved_at":1799707700271,"revision":6,"phase":"paused","state":{"theme":1,"thing":5,"thief":0,"order":[1,0,2],"alibis":[null,0,null],"votes":[null,null,null],"deadline":45032,"stage":"alibis","turn":1,"voters":[],"left":[],"guess":null,"ms":0},"step":2,"log":"1 32 1 alibi:0:\n","words":[[1,"1-0"]],"zero":1799707399958,"stopped_at":1799707400081}',NULL);
INSERT INTO "rounds" VALUES(1592312987643807051,'maze',1,587342134537062142,1799707400000,1592312987664778572,'bGQ43wigsvQAoFBUS3LeKcWS5R_q002Z',1799708300269,62,'{"id":1592312987643807051,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":"*░^/OOO"},"seed":7563307294099796965,"players":[[617951130182878083,"Ana",["horse","baby","","party-hat"],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592312987664778572,"token":"bGQ43wigsvQAoFBUS3LeKcWS5R_q002Z","token_at":1799707400078,"spare":["-HL1CBpbNqJ93wIy6hD0eLreukP8KiKn",1799707400077],"presses":[1592312987945796995,1592312987949991300,1592312987954185605,1592312987958379910,1592312987962574215,1592312987966768520,1592312987970962825,1592312987975157130]},"opened_at":1799707400000,"touched_at":1799707700269,"saved_at":1799707700269,"revision":62,"rules_revision":2,"phase":"playing","state":{"mode":"classic","field":{"width":3,"height":2,"hat":2,"holes":[3,4,5]},"dealt":"*░^/OOO","walkers":[{"tile":0,"par":2,"steps":60,"facing":"left","ms":74}],"trail":[0,1],"revision":2},"step":61,"log":"40 52 0 left\n41 54 0 right\n42 55 0 left\n43 56 0 right\n44 57 0 left\n45 58 0 right\n46 59 0 left\n47 60 0 right\n48 61 0 left\n49 62 0 right\n50 64 0 left\n51 65 0 right\n52 66 0 left\n53 67 0 right\n54 68 0 left\n55 69 0 right\n56 70 0 left\n57 71 0 right\n58 72 0 left\n59 73 0 right\n60 74 0 left\n","filed":514,"abridged":true,"zero":1799707700195}',NULL);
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
INSERT INTO "schema_versions" VALUES(14);
INSERT INTO "schema_versions" VALUES(15);
INSERT INTO "schema_versions" VALUES(16);
INSERT INTO "schema_versions" VALUES(17);
INSERT INTO "schema_versions" VALUES(18);
INSERT INTO "schema_versions" VALUES(19);
INSERT INTO "schema_versions" VALUES(20);
INSERT INTO "schema_versions" VALUES(21);
INSERT INTO "schema_versions" VALUES(22);
INSERT INTO "schema_versions" VALUES(23);
INSERT INTO "schema_versions" VALUES(24);
CREATE TABLE seats (
    user_id BIGINT NOT NULL,
    round_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, round_id)
);
INSERT INTO "seats" VALUES(617951130182878083,1591590164512112862);
INSERT INTO "seats" VALUES(600687256731451627,1591590190055424232);
INSERT INTO "seats" VALUES(634832516685342680,1591590190055424232);
INSERT INTO "seats" VALUES(617951130182878083,1591590215468712180);
INSERT INTO "seats" VALUES(600687256731451627,1591590240877805819);
INSERT INTO "seats" VALUES(634832516685342680,1591590240877805819);
INSERT INTO "seats" VALUES(617951130182878083,1591590266232373511);
INSERT INTO "seats" VALUES(600687256731451627,1591590291633078542);
INSERT INTO "seats" VALUES(634832516685342680,1591590291633078542);
INSERT INTO "seats" VALUES(617951130182878083,1591590317067338011);
INSERT INTO "seats" VALUES(600687256731451627,1591590342572900646);
INSERT INTO "seats" VALUES(634832516685342680,1591590342572900646);
INSERT INTO "seats" VALUES(600687256731451627,1591590368086851893);
INSERT INTO "seats" VALUES(634832516685342680,1591590368086851893);
INSERT INTO "seats" VALUES(600687256731451627,1591590401989411143);
INSERT INTO "seats" VALUES(634832516685342680,1591590401989411143);
INSERT INTO "seats" VALUES(617951130182878083,1591590448709763426);
INSERT INTO "seats" VALUES(600687256731451627,1591590474248880494);
INSERT INTO "seats" VALUES(634832516685342680,1591590474248880494);
INSERT INTO "seats" VALUES(600687256731451627,1591590499725083012);
INSERT INTO "seats" VALUES(634832516685342680,1591590499725083012);
INSERT INTO "seats" VALUES(617951130182878083,1591590499725083012);
INSERT INTO "seats" VALUES(634832516685342680,1591590533971575197);
INSERT INTO "seats" VALUES(634832516685342680,1591590534453920162);
INSERT INTO "seats" VALUES(617951130182878083,1591590543270347200);
INSERT INTO "seats" VALUES(600687256731451627,1591590543270347200);
INSERT INTO "seats" VALUES(617951130182878083,1591590551864476118);
INSERT INTO "seats" VALUES(600687256731451627,1591590551864476118);
INSERT INTO "seats" VALUES(617951130182878083,1591590560450216428);
INSERT INTO "seats" VALUES(600687256731451627,1591590569019179514);
INSERT INTO "seats" VALUES(617951130182878083,1591590569182757378);
INSERT INTO "seats" VALUES(600687256731451627,1591590569182757378);
INSERT INTO "seats" VALUES(617951130182878083,1592296475138720295);
INSERT INTO "seats" VALUES(600687256731451627,1592296475138720295);
INSERT INTO "seats" VALUES(617951130182878083,1592296475176469035);
INSERT INTO "seats" VALUES(600687256731451627,1592296475176469035);
INSERT INTO "seats" VALUES(600687256731451627,1592296483690906168);
INSERT INTO "seats" VALUES(617951130182878083,1592296483690906168);
INSERT INTO "seats" VALUES(617951130182878083,1592296483812540992);
INSERT INTO "seats" VALUES(600687256731451627,1592296492448612947);
INSERT INTO "seats" VALUES(617951130182878083,1592298766512161408);
INSERT INTO "seats" VALUES(600687256731451627,1592298775261479584);
INSERT INTO "seats" VALUES(617951130182878083,1592310371295691561);
INSERT INTO "seats" VALUES(617951130182878083,1592310371392160559);
INSERT INTO "seats" VALUES(617951130182878083,1592310398478975937);
INSERT INTO "seats" VALUES(617951130182878083,1592310405806425057);
INSERT INTO "seats" VALUES(617951130182878083,1592310406267798499);
INSERT INTO "seats" VALUES(617951130182878083,1592310408578860012);
INSERT INTO "seats" VALUES(617951130182878083,1592310409036039150);
INSERT INTO "seats" VALUES(617951130182878083,1592310412194350076);
INSERT INTO "seats" VALUES(617951130182878083,1592310415377826826);
INSERT INTO "seats" VALUES(617951130182878083,1592310416732587025);
INSERT INTO "seats" VALUES(617951130182878083,1592310421270823975);
INSERT INTO "seats" VALUES(617951130182878083,1592310421740586025);
INSERT INTO "seats" VALUES(617951130182878083,1592310423556719668);
INSERT INTO "seats" VALUES(617951130182878083,1592310424521409594);
INSERT INTO "seats" VALUES(600687256731451627,1592310424521409594);
INSERT INTO "seats" VALUES(617951130182878083,1592310455743808710);
INSERT INTO "seats" VALUES(600687256731451627,1592310455743808710);
INSERT INTO "seats" VALUES(634832516685342680,1592312986054165716);
INSERT INTO "seats" VALUES(617951130182878083,1592312986054165716);
INSERT INTO "seats" VALUES(600687256731451627,1592312986200966369);
INSERT INTO "seats" VALUES(600687256731451627,1592312986247103717);
INSERT INTO "seats" VALUES(634832516685342680,1592312986247103717);
INSERT INTO "seats" VALUES(600687256731451627,1592312986339378412);
INSERT INTO "seats" VALUES(600687256731451627,1592312986452624623);
INSERT INTO "seats" VALUES(634832516685342680,1592312986452624623);
INSERT INTO "seats" VALUES(600687256731451627,1592312986502956277);
INSERT INTO "seats" VALUES(600687256731451627,1592312986523927800);
INSERT INTO "seats" VALUES(634832516685342680,1592312986523927800);
INSERT INTO "seats" VALUES(600687256731451627,1592312986578453758);
INSERT INTO "seats" VALUES(600687256731451627,1592312986612008193);
INSERT INTO "seats" VALUES(634832516685342680,1592312986612008193);
INSERT INTO "seats" VALUES(600687256731451627,1592312986700088584);
INSERT INTO "seats" VALUES(600687256731451627,1592312986721060107);
INSERT INTO "seats" VALUES(634832516685342680,1592312986721060107);
INSERT INTO "seats" VALUES(600687256731451627,1592312986775586066);
INSERT INTO "seats" VALUES(600687256731451627,1592312986821723413);
INSERT INTO "seats" VALUES(634832516685342680,1592312986821723413);
INSERT INTO "seats" VALUES(600687256731451627,1592312986964329764);
INSERT INTO "seats" VALUES(600687256731451627,1592312986985301287);
INSERT INTO "seats" VALUES(634832516685342680,1592312986985301287);
INSERT INTO "seats" VALUES(600687256731451627,1592312987387954485);
INSERT INTO "seats" VALUES(600687256731451627,1592312987413120312);
INSERT INTO "seats" VALUES(634832516685342680,1592312987413120312);
INSERT INTO "seats" VALUES(617951130182878083,1592312987413120312);
INSERT INTO "seats" VALUES(617951130182878083,1592312987643807051);
CREATE TABLE server_days (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
);
INSERT INTO "server_days" VALUES(587342134537062142,20820,1);
INSERT INTO "server_days" VALUES(587342134537062142,20827,1);
INSERT INTO "server_days" VALUES(587342134537062142,20829,1);
CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    left_at BIGINT,
    weekly_channel_id BIGINT,
    weekly_due_at BIGINT
, language TEXT, zone TEXT, weekly_posted INTEGER, weekly_language TEXT, games_off TEXT NOT NULL DEFAULT '', joined_at BIGINT, mornings INTEGER NOT NULL DEFAULT 0, morning_posted INTEGER NOT NULL DEFAULT 0, post_sent_at BIGINT, played_on INTEGER NOT NULL DEFAULT 0);
INSERT INTO "servers" VALUES(587342134537062142,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',1798915862070,0,0,NULL,0);
CREATE TABLE shares (
    user_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    what TEXT NOT NULL,
    until BIGINT NOT NULL,
    PRIMARY KEY (user_id, channel_id, what)
);
INSERT INTO "shares" VALUES(617951130182878083,623132859328468492,'postcard 20827',1800139865319);
INSERT INTO "shares" VALUES(600687256731451627,623132859328468492,'daily 20827',1800311589713);
CREATE TABLE stamp_books (
    user_id BIGINT PRIMARY KEY,
    body TEXT NOT NULL
);
INSERT INTO "stamp_books" VALUES(617951130182878083,'{"tallies":{"care":1,"cared":1,"challenges":1,"days":2,"forms":1,"goods":5,"maze/classic":1099,"playdates":1,"postcards":1,"project":82,"rounds":10,"streak":7,"trophies":1},"games_won":["four","maze"],"last_day":20829,"day_ends_at":1799744400000,"earned":{"cared-1":1799706779950,"challenges-1":1799703465226,"goods-5":1799706778618,"maze":1799535159963,"playdates-1":1799706793646,"postcards-1":1799535065275,"project-1":1799527864985,"rounds-1":1799535065603,"streak-3":1799706773924,"streak-7":1799706773924,"trophies-1":1799021700033},"new":["playdates-1"]}');
INSERT INTO "stamp_books" VALUES(600687256731451627,'{"tallies":{"challenges":1,"days":2,"goods":1,"maze/classic":1000,"rounds":9,"streak":1},"games_won":["maze"],"last_day":20829,"day_ends_at":1799744400000,"earned":{"challenges-1":1799703827311,"maze":1799703827311,"rounds-1":1799535071660},"new":["rounds-1"]}');
INSERT INTO "stamp_books" VALUES(634832516685342680,'{"tallies":{"cared":1,"days":1,"forms":1,"rounds":6,"tricks":1},"games_won":["cards","four","match"],"last_day":20827,"day_ends_at":1799571600000,"earned":{"cared-1":1799706789015,"rounds-1":1799535071660},"new":["cared-1","rounds-1"]}');
INSERT INTO "stamp_books" VALUES(639605257517520576,'{"tallies":{"forms":1}}');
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
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'match/level 1',600687256731451627,10,86400000,1799535112027,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'match/level 1',600687256731451627,10,86400000,1799535112027,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'match/level 1',600687256731451627,10,86400000,1799535112027,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'four/classic',634832516685342680,1,0,1799535118135,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'four/classic',634832516685342680,1,0,1799535118135,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'four/classic',634832516685342680,1,0,1799535118135,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'hearts',634832516685342680,2,0,1799535153820,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',634832516685342680,2,0,1799535153820,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',634832516685342680,2,0,1799535153820,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'cards/classic',634832516685342680,1,0,1799535129266,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'cards/classic',634832516685342680,1,0,1799535129266,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'cards/classic',634832516685342680,1,0,1799535129266,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'word/classic',617951130182878083,50,86400000,1799535137365,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'word/classic',617951130182878083,50,86400000,1799535137365,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'word/classic',617951130182878083,50,86400000,1799535137365,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'word/classic+team',600687256731451627,14,86400000,1799535143444,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'word/classic+team',600687256731451627,14,86400000,1799535143444,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'word/classic+team',600687256731451627,14,86400000,1799535143444,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'word/classic+team',634832516685342680,14,86400000,1799535143444,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'word/classic+team',634832516685342680,14,86400000,1799535143444,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'word/classic+team',634832516685342680,14,86400000,1799535143444,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'match/level 1',634832516685342680,60,79,1799535153820,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'match/level 1',634832516685342680,60,79,1799535153820,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'match/level 1',634832516685342680,60,79,1799535153820,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'four/classic',617951130182878083,2,0,1799535157916,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'four/classic',617951130182878083,4,0,1799703463138,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'four/classic',617951130182878083,4,0,1799703463138,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'hearts',617951130182878083,3,0,1799535159963,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',617951130182878083,10,0,1799706781117,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',617951130182878083,10,0,1799706781117,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'maze/classic',617951130182878083,1099,23,1799535159963,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'maze/classic',617951130182878083,1099,23,1799535159963,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'maze/classic',617951130182878083,1099,23,1799535159963,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'streak',600687256731451627,1,0,1799535162007,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'streak',600687256731451627,1,0,1799535162007,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'streak',600687256731451627,1,0,1799535162007,0);
INSERT INTO "standings" VALUES('day',20829,587342134537062142,'four/classic',617951130182878083,2,0,1799703463138,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'four/classic',617951130182878083,2,0,1799703463138,0);
INSERT INTO "standings" VALUES('day',20829,587342134537062142,'hearts',617951130182878083,7,0,1799706781117,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'hearts',617951130182878083,7,0,1799706781117,0);
INSERT INTO "standings" VALUES('day',20829,587342134537062142,'hearts',600687256731451627,3,0,1799706773865,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'hearts',600687256731451627,3,0,1799706773865,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',600687256731451627,3,0,1799706773865,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',600687256731451627,3,0,1799706773865,0);
INSERT INTO "standings" VALUES('day',20829,587342134537062142,'daily',634832516685342680,100,9000,1799706796342,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'league',634832516685342680,10,0,1799706796342,0);
INSERT INTO "standings" VALUES('day',20829,587342134537062142,'daily',617951130182878083,99,9000,1799706796345,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'league',617951130182878083,7,0,1799706796345,0);
CREATE TABLE tallies (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    board TEXT NOT NULL,  
    played BIGINT NOT NULL,
    won BIGINT NOT NULL,
    best BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, game, board)
);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'maze','',2,0,0);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'maze','',2,0,0);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'maze','',1,0,0);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'marujito','',1,0,0);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'marujito','',1,0,0);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'marujito','',1,0,0);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'whack','',1,0,0);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'whack','',2,0,0);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'whack','',1,0,0);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'match','',1,0,0);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'match','match/level 1',1,0,10);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'four','',5,0,0);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'four','',1,1,0);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'cards','',1,0,0);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'cards','',1,1,1);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'word','word/classic',1,0,50);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'word','word/classic+team',1,0,14);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'word','word/classic+team',1,0,14);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'cake','',1,0,0);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'cake','',1,0,0);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'cake','',1,0,0);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'match','match/level 1',1,1,60);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'four','',4,4,0);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'maze','maze/classic',1,1,1099);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'maze','challenge',1,1,1099);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'maze','challenge',1,1,1000);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'maze','night',1,1,1000);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'maze','night',1,1,1000);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'cards','',1,0,0);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'word','',1,0,0);
CREATE TABLE trace_keys (
    until BIGINT PRIMARY KEY,
    key TEXT NOT NULL
);
INSERT INTO "trace_keys" VALUES(1800144000000,'ddb8266968e4c2c244ff4d1809aec3953862506a878fcffe0254a8ec5b853d54');
INSERT INTO "trace_keys" VALUES(1800316800000,'2d9ec3d6229dd290118508e58b600d9f8c192518811c3b69c756713c67141834');
INSERT INTO "trace_keys" VALUES(1799755200000,'02cf6d71d802e53731173fe684808e96924e4841d5ec0f2a8b0bb27f9e953e53');
INSERT INTO "trace_keys" VALUES(1799712000000,'0aba1ba8aae4ce0b00f7af248791b0caabe43ca1cb22411950fa8eaef785c183');
CREATE TABLE traces (
    until BIGINT NOT NULL,
    digest TEXT NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (until, digest)
);
INSERT INTO "traces" VALUES(1800144000000,'76cb4178a01aebd26b2669f27daee09bb761f714f16b4cf6029134603ee8870b',1);
INSERT INTO "traces" VALUES(1800144000000,'057f5554070847f0384bf35e46a69099f2822611afd7cb214770d36450b501a8',1);
INSERT INTO "traces" VALUES(1800316800000,'d70d3c82ab9ba9a90298259c611769a377b968f48426a409413c951692135c90',1);
INSERT INTO "traces" VALUES(1799755200000,'8e109b9349b1d3465ce0a56f9c76d82eaa48912f4d56f0f3ccbe5e70edc501fc',1);
INSERT INTO "traces" VALUES(1799755200000,'a6ee0890b478b63f1608a45c98183e0526fb290da72d1cbc6e6b02a8c1dbbad6',1);
INSERT INTO "traces" VALUES(1800316800000,'4f8f727509ca09c895f67f0d734e49a83b13cdfc730a5ee2fc53a0c31c4e6b97',1);
INSERT INTO "traces" VALUES(1800316800000,'e59808fa0098818f4a8ddc02d72ad17d85b9239410d298744fb48e906776d2ac',1);
INSERT INTO "traces" VALUES(1799712000000,'094101ec00cdd418661f3775a75075f5b25acf5ae8585daae4ad92ba2a75c802',1);
CREATE TABLE tries (
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    round_id BIGINT NOT NULL,
    score BIGINT,
    ms BIGINT,
    closes_at BIGINT NOT NULL, guild_id BIGINT NOT NULL DEFAULT 0, began_at BIGINT NOT NULL DEFAULT 0, void INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, number, user_id)
);
INSERT INTO "tries" VALUES('daily',20827,600687256731451627,'Ben',1591590569019179514,0,86400000,1799582400000,587342134537062142,1799535161996,0);
INSERT INTO "tries" VALUES('challenge',1592296483749626429,617951130182878083,'Ana',1592296483812540992,1099,26,1799876265164,587342134537062142,1799703465200,0);
INSERT INTO "tries" VALUES('challenge',1592296483749626429,600687256731451627,'Ben',1592296492448612947,1000,360064,1799876265164,587342134537062142,1799703467247,0);
INSERT INTO "tries" VALUES('night',280186397322448850,617951130182878083,'Ana',1592298766512161408,1000,53,1799709409397,587342134537062142,1799704009438,0);
INSERT INTO "tries" VALUES('night',280186397322448850,600687256731451627,'Ben',1592298775261479584,1000,101,1799709409397,587342134537062142,1799704011512,0);
INSERT INTO "tries" VALUES('daily',20829,617951130182878083,'Ana',1592310398478975937,0,86400000,1799755200000,587342134537062142,1799706782913,0);
INSERT INTO "tries" VALUES('challenge',1592310410386605044,617951130182878083,'Ana',1592310412194350076,0,86400000,1799879585533,587342134537062142,1799706786186,0);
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
INSERT INTO "weekly_nights" VALUES(587342134537062142,623132859328468492,0,'en',1799706773791,2700000,1800311520000,0);
CREATE TABLE wipes (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, board)
);
INSERT INTO "wipes" VALUES(617951130182878083,587342134537062142,'oldest-pet',1799706776198);
INSERT INTO "wipes" VALUES(634832516685342680,587342134537062142,'oldest-pet',1799706776198);
INSERT INTO "wipes" VALUES(639605257517520576,587342134537062142,'oldest-pet',1799706776198);
INSERT INTO "wipes" VALUES(600687256731451627,587342134537062142,'oldest-pet',1799706776198);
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
CREATE INDEX deals_by_closing ON deals (closes_at);
CREATE INDEX tries_by_user ON tries (user_id);
CREATE INDEX tries_by_closing ON tries (closes_at);
CREATE INDEX cards_by_due ON cards (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX cards_by_closing ON cards (closes_at);
CREATE INDEX erasures_by_digest ON erasures (key, digest);
CREATE INDEX outbox_by_due ON outbox (due_at);
CREATE INDEX outbox_by_urgency ON outbox (urgency, due_at);
CREATE INDEX outbox_in_doubt ON outbox (due_at, sent_at) WHERE sent_at IS NOT NULL;
CREATE INDEX outbox_by_user ON outbox (user_id);
CREATE INDEX outbox_by_server ON outbox (guild_id);
CREATE INDEX tries_by_server ON tries (guild_id, kind, number);
CREATE INDEX shares_by_expiry ON shares (until);
CREATE INDEX blocks_by_member ON blocks (member_id);
CREATE INDEX cards_by_server ON cards (guild_id);
CREATE INDEX results_by_time ON results (guild_id, at, round_id, game, user_id);
CREATE INDEX results_by_person ON results (user_id, at);
CREATE INDEX rounds_by_wait ON rounds (waits_until) WHERE waits_until IS NOT NULL;
CREATE INDEX rounds_waiting_by_server ON rounds (guild_id, waits_until) WHERE waits_until IS NOT NULL;
CREATE INDEX challenges_by_place ON challenges (guild_id, channel_id, closes_at);
CREATE INDEX challenges_by_closing ON challenges (closes_at);
CREATE INDEX challenge_parts_by_number ON challenge_parts (number);
CREATE INDEX challenge_parts_by_closing ON challenge_parts (closes_at);
CREATE INDEX challenge_tallies_by_pair ON challenge_tallies (pair);
CREATE INDEX challenge_tallies_by_server ON challenge_tallies (guild_id);
CREATE UNIQUE INDEX challenges_by_what_they_follow ON challenges (follows);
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
CREATE INDEX champion_roles_by_due ON champion_roles (due_at);
CREATE INDEX champion_holders_by_user ON champion_holders (user_id);
CREATE INDEX gardens_to_deal ON gardens (opens_at) WHERE beds = '';
CREATE INDEX gardeners_by_garden ON gardeners (guild_id, garden);
COMMIT;
