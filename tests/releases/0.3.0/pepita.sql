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
INSERT INTO "belongings" VALUES(617951130182878083,'chef-hat',1);
INSERT INTO "belongings" VALUES(617951130182878083,'party-hat',1);
CREATE TABLE blocks (
    guild_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    applied INTEGER NOT NULL,
    PRIMARY KEY (guild_id, member_id)
);
INSERT INTO "blocks" VALUES(587342134537062142,619605736934631641,1799855538520,1);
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
INSERT INTO "cards" VALUES('challenge',1592917824374833731,587342134537062142,623132859328468492,'en',1800024404313,1592917824416776772,'T-MinWeErQWUvl4jase3SGTeYM7QXumu/messages/@original',1799854927782,1799855538522,1800024404313,0);
INSERT INTO "cards" VALUES('challenge',1592920106705355383,587342134537062142,623132859328468492,'en',1800024948463,1592920106738909817,'XqywAUuL7GCAIB1WK8UsFfvMtQHZ4KG2/messages/1592920106738909817',1799852148463,1799855838924,1800024948463,0);
INSERT INTO "cards" VALUES('night',54312019903173296,587342134537062142,623132859328468492,'en',1799854848472,1592920106801824382,'hfJyIgpaPShnQeur4WJwXo-BlBKXwZiI/messages/@original',1799852152644,1799854853474,1799855841424,0);
INSERT INTO "cards" VALUES('night',20973121099277874,587342134537062142,623132859328468492,'en',1799857612778,1592931701103788776,'GIeVh-N3pYOGd_KlpATByAzX_vjOskS0/messages/@original',1799854927562,1799855108403,1799855841424,0);
INSERT INTO "cards" VALUES('challenge',1592931750118425601,587342134537062142,623132859328468492,'en',1800027724469,1592931750131008514,'BDjSoo7t0LGNzj1L97vtW2XHSd5RlSjo/messages/@original',1799854924889,1799855526310,1799855841424,0);
CREATE TABLE challenge_parts (
    user_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    part TEXT NOT NULL,
    name TEXT NOT NULL,
    pinged INTEGER NOT NULL,
    closes_at BIGINT NOT NULL, news INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, number)
);
INSERT INTO "challenge_parts" VALUES(617951130182878083,1592917824374833731,'challenger','Ana',0,1800024404313,0);
INSERT INTO "challenge_parts" VALUES(600687256731451627,1592917824374833731,'friend','',1,1800024404313,0);
INSERT INTO "challenge_parts" VALUES(617951130182878083,1592920106705355383,'challenger','Ana',0,1800024948463,0);
INSERT INTO "challenge_parts" VALUES(600687256731451627,1592920106705355383,'friend','',1,1800024948463,0);
INSERT INTO "challenge_parts" VALUES(617951130182878083,1592931750118425601,'challenger','Ana',0,1800027724469,0);
CREATE TABLE challenge_tallies (
    user_id BIGINT NOT NULL,
    pair BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, pair)
);
INSERT INTO "challenge_tallies" VALUES(600687256731451627,4215780153888447,587342134537062142,'Ben',0);
INSERT INTO "challenge_tallies" VALUES(617951130182878083,4215780153888447,587342134537062142,'Ana',1);
CREATE TABLE challenges (
    number BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    closes_at BIGINT NOT NULL
, follows BIGINT, parent_channel_id BIGINT NOT NULL DEFAULT 0);
INSERT INTO "challenges" VALUES(1592917824374833731,587342134537062142,623132859328468492,1800024404313,NULL,0);
INSERT INTO "challenges" VALUES(1592920106705355383,587342134537062142,623132859328468492,1800024948463,1592917824374833731,0);
INSERT INTO "challenges" VALUES(1592931750118425601,587342134537062142,623132859328468492,1800027724469,NULL,0);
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
INSERT INTO "champion_roles" VALUES(587342134537062142,1,'👑 League champion',16765788,2975,1589614395514683444,NULL,0,1799626500107,'fine',1799941938687);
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
INSERT INTO "daily_tries" VALUES(600687256731451627,20829,1592211910403555836,'word',1,1,'UTC-03:00',NULL);
CREATE TABLE deals (
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    seed BIGINT NOT NULL,
    closes_at BIGINT NOT NULL, per_server INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, number)
);
INSERT INTO "deals" VALUES('daily',20829,'word','classic',1564890756491500896,1799755200000,1);
INSERT INTO "deals" VALUES('challenge',1592917824374833731,'maze','classic',8714421410186560240,1800024404313,0);
INSERT INTO "deals" VALUES('challenge',1592920106705355383,'maze','classic',3098822159996080956,1800024948463,0);
INSERT INTO "deals" VALUES('night',271560099515866480,'maze','errand',1251061030402897045,1799857548472,0);
INSERT INTO "deals" VALUES('night',271560099515866481,'maze','errand',6780787201190059537,1799857548472,0);
INSERT INTO "deals" VALUES('night',271560099515866482,'maze','errand',2088406511579483561,1799857548472,0);
INSERT INTO "deals" VALUES('night',271560099515866483,'maze','errand',4883954480844549773,1799857548472,0);
INSERT INTO "deals" VALUES('night',271560099515866484,'maze','errand',2686431494851035050,1799857548472,0);
INSERT INTO "deals" VALUES('night',104865605496389370,'match','sharp',2399658485912680197,1799860312778,0);
INSERT INTO "deals" VALUES('night',104865605496389371,'maze','errand',4326306276896586412,1799860312778,0);
INSERT INTO "deals" VALUES('night',104865605496389372,'whack','market',2965172259327358536,1799860312778,0);
INSERT INTO "deals" VALUES('night',104865605496389373,'word','classic',3076107824120020891,1799860312778,0);
INSERT INTO "deals" VALUES('night',104865605496389374,'marujito','relaxed feast',2357717726852726532,1799860312778,0);
INSERT INTO "deals" VALUES('daily',20831,'marujito','live feast',2068484576611973282,1799928000000,1);
INSERT INTO "deals" VALUES('challenge',1592931750118425601,'maze','classic',3831161805889948815,1800027724469,0);
CREATE TABLE erasures (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL,
    digest TEXT NOT NULL
);
INSERT INTO "erasures" VALUES('1603942f0cb94e4b','d811ed2a00f64fdd3af1e85e7baff2df','66148c7dbd73ea0fd2c1cfb7b7a39b0b9b846c977903bcbd80ab1c92b17255e1');
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "facts" VALUES('commands','d47b0e2231b15f1a7e6df0ac0b3a9292b1eb0d3249855096190e337b0563955c');
INSERT INTO "facts" VALUES('joinings_since','1799064000243');
INSERT INTO "facts" VALUES('dms_paused_until','1799855899044');
CREATE TABLE four_runs (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);
INSERT INTO "four_runs" VALUES(634832516685342680,587342134537062142,1);
INSERT INTO "four_runs" VALUES(617951130182878083,587342134537062142,1);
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
INSERT INTO "gardeners" VALUES(634832516685342680,587342134537062142,1,0,1,20831,3,1799854912807);
INSERT INTO "gardeners" VALUES(600687256731451627,587342134537062142,1,2,0,20831,2,1799854912821);
INSERT INTO "gardeners" VALUES(617951130182878083,587342134537062142,1,1,0,20831,1,1799854912827);
INSERT INTO "gardeners" VALUES(617951130182878083,587342134537062142,2,1,1,20831,3,1799854922993);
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
INSERT INTO "gardens" VALUES(587342134537062142,1,'',1799854912783,0,1,'Popop/ooooo/ooooo',1799854912827);
INSERT INTO "gardens" VALUES(587342134537062142,2,'',1799854912847,3,1,'o..p.p../pooo...p/oooo..../oooop.../ooooo.p./poooo.../.ooooP.p',NULL);
CREATE TABLE gardens_off (
    guild_id BIGINT NOT NULL PRIMARY KEY
);
INSERT INTO "gardens_off" VALUES(587342134537062142);
CREATE TABLE hat_finds (
    user_id BIGINT PRIMARY KEY,
    at BIGINT NOT NULL
);
INSERT INTO "hat_finds" VALUES(617951130182878083,1799683299300);
CREATE TABLE heartbeats (
    shard INTEGER PRIMARY KEY,
    at BIGINT NOT NULL
);
INSERT INTO "heartbeats" VALUES(0,1799855840965);
CREATE TABLE league_results (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    score BIGINT NOT NULL,
    ms BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, day)
);
INSERT INTO "league_results" VALUES(587342134537062142,617951130182878083,20822,100,9000,1799064005388);
INSERT INTO "league_results" VALUES(587342134537062142,634832516685342680,20822,99,9000,1799064005391);
INSERT INTO "league_results" VALUES(587342134537062142,600687256731451627,20829,50,86400000,1799683301336);
INSERT INTO "league_results" VALUES(587342134537062142,634832516685342680,20831,100,9000,1799854935216);
INSERT INTO "league_results" VALUES(587342134537062142,617951130182878083,20831,99,9000,1799854935219);
CREATE TABLE league_trophies (
    guild_id BIGINT NOT NULL,
    week INTEGER NOT NULL,
    user_id BIGINT NOT NULL, awarded_at BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, week)
);
INSERT INTO "league_trophies" VALUES(587342134537062142,2975,617951130182878083,1799626500006);
CREATE TABLE league_weeks (
    week INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    closes_at BIGINT,
    PRIMARY KEY (week, guild_id)
);
INSERT INTO "league_weeks" VALUES(2975,587342134537062142,NULL);
INSERT INTO "league_weeks" VALUES(2976,587342134537062142,1800242100000);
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
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1592181318974701706',-2,'shop:cake',0,1799676007746,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1592181319020839059',-1,'shop:snack',0,1799676007755,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1592181319138279580',-15,'shop:garden',0,1799676007784,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1592181319180222627',-8,'shop:beret',0,1799676007802,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1592181319264108714',-25,'project:treehouse',0,1799676007836,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1592181319368966317',-25,'project:treehouse',0,1799676007842,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1592181319754842289',-1,'project:reef',0,1799676007948,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'outing:1592181320224604351',-3,'pet:outing',0,1799676008040,NULL);
INSERT INTO "ledger" VALUES(634832516685342680,'round:1592211723220156730',1,'four/classic',1,1799683260720,20829);
INSERT INTO "ledger" VALUES(600687256731451627,'round:1592211850097852803',1,'cake/classic',1,1799683287017,20829);
INSERT INTO "ledger" VALUES(634832516685342680,'round:1592211876190618017',1,'match/level 1',1,1799683293211,20829);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1592211884889604543',1,'four/classic',1,1799683295243,20829);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1592211893404041685',1,'four/classic',1,1799683297272,20829);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1592211901910090221',1,'maze/classic',1,1799683299300,20829);
INSERT INTO "ledger" VALUES(600687256731451627,'round:1592211910550356488',1,'four/classic',1,1799851302264,20831);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1592917815860396593',1,'four/classic',1,1799851602295,20831);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1592917824420971078',1,'challenge',1,1799851604355,20831);
INSERT INTO "ledger" VALUES(600687256731451627,'round:1592917832977351255',1,'challenge',1,1799851966403,20831);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1592920106806018688',1,'night',1,1799852148546,20831);
INSERT INTO "ledger" VALUES(600687256731451627,'round:1592920115479839393',1,'night',1,1799852150634,20831);
INSERT INTO "ledger" VALUES(617951130182878083,'night:54312019903173296',1,'night:trophy',1,1799854850472,20831);
INSERT INTO "ledger" VALUES(600687256731451627,'garden:587342134537062142:1799854912783',1,'garden',1,1799854912827,20831);
INSERT INTO "ledger" VALUES(617951130182878083,'garden:587342134537062142:1799854912783',1,'garden',1,1799854912827,20831);
INSERT INTO "ledger" VALUES(617951130182878083,'stamp:streak-7',3,'stamp',0,1799854912867,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'gift:1592931710922654546',-20,'gift:given',0,1799854915124,NULL);
INSERT INTO "ledger" VALUES(634832516685342680,'gift:1592931710922654546',20,'gift:received',0,1799854915124,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1592931718594036599',-25,'project:reef',0,1799854917067,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1592931719072187258',-5,'project:reef',0,1799854917175,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1592931719525172092',-1,'project:reef',0,1799854917283,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1592931718124274548',-3,'shop:party-hat',0,1799854917391,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'outing:1592931729490838438',-3,'pet:outing',0,1799854919552,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'pet-care:20831',1,'pet:care',1,1799854919775,20831);
CREATE TABLE members (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    check_at BIGINT NOT NULL,
    away INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, guild_id)
);
INSERT INTO "members" VALUES(617951130182878083,587342134537062142,'Ana',1799855525307,1799941925307,0);
INSERT INTO "members" VALUES(634832516685342680,587342134537062142,'Cam',1799854935216,1799941335216,0);
INSERT INTO "members" VALUES(639605257517520576,587342134537062142,'Flo',1799849502210,1799935902180,0);
INSERT INTO "members" VALUES(600687256731451627,587342134537062142,'Ben',1799854912821,1799941312821,0);
CREATE TABLE night_openers (
    night_id BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL
);
INSERT INTO "night_openers" VALUES(20973121099277874,617951130182878083);
CREATE TABLE night_trophies (
    user_id BIGINT NOT NULL,
    night_id BIGINT NOT NULL,
    at BIGINT NOT NULL, guild_id BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, night_id)
);
INSERT INTO "night_trophies" VALUES(617951130182878083,54312019903173296,1799854850472,587342134537062142);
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
INSERT INTO "nights" VALUES(54312019903173296,587342134537062142,623132859328468492,1799852148472,2700000,1799854848472,0,'podium posted',1800459648472,0);
INSERT INTO "nights" VALUES(20973121099277874,587342134537062142,623132859328468492,1799854912778,2700000,1799857913201,0,'open',1799857915201,0);
CREATE TABLE no_pings (
    user_id BIGINT PRIMARY KEY
);
INSERT INTO "no_pings" VALUES(634832516685342680);
CREATE TABLE outages (
    ended BIGINT NOT NULL,
    began BIGINT NOT NULL,
    PRIMARY KEY (ended, began)
);
INSERT INTO "outages" VALUES(1799855838928,1799855538499);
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
INSERT INTO "outbox" VALUES('post',587342134537062142,1799917200000,NULL,587342134537062142,623132859328468492,0,5,'','e077e0dd0a71ac3f2220',0,NULL);
INSERT INTO "outbox" VALUES('reminder',632146510947523061,1799855899044,NULL,0,598893870548573993,632146510947523061,1,'danger hungry','0f3c0ca8093227755a8b',0,NULL);
CREATE TABLE pet_forms (
    user_id BIGINT NOT NULL,
    species TEXT NOT NULL,
    form TEXT NOT NULL,
    look TEXT NOT NULL,
    PRIMARY KEY (user_id, species, form)
);
INSERT INTO "pet_forms" VALUES(617951130182878083,'tiger','cosy','cosy');
INSERT INTO "pet_forms" VALUES(634832516685342680,'ox','clever','clever');
INSERT INTO "pet_forms" VALUES(639605257517520576,'horse','cosy','cosy');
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
INSERT INTO "pet_memorial" VALUES(617951130182878083,1799064005451,1799248732075,'First','rat','baby',2,'hunger');
INSERT INTO "pet_memorial" VALUES(617951130182878083,1799582407074,1799767826696,'Mochi','tiger','adult',8,'hunger');
INSERT INTO "pet_memorial" VALUES(600687256731451627,1799582407097,1799769771114,'ポチ🐶','rat','baby',2,'hunger');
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
INSERT INTO "pet_postcards" VALUES(617951130182878083,20829,'moon-2','Mochi','tiger','adult','cosy','beret');
CREATE TABLE pet_presses (
    user_id BIGINT NOT NULL,
    interaction_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, interaction_id)
);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931711635686241,1799854915295);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931713372128103,1799854915708);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931713804141416,1799854915812);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931715100181357,1799854916120);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931715532194670,1799854916223);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931715964207983,1799854916327);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931716396221296,1799854916430);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931717260247922,1799854916636);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931717692261235,1799854916739);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931725279757203,1799854918547);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931725749519253,1799854918660);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931729490838438,1799854919552);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931730426168234,1799854919775);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931731344720814,1799854919994);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931731810288560,1799854920105);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931732275856306,1799854920216);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931732728841140,1799854920323);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931733169243062,1799854920429);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931733613839288,1799854920534);
INSERT INTO "pet_presses" VALUES(634832516685342680,1592931766702703700,1799854928424);
INSERT INTO "pet_presses" VALUES(634832516685342680,1592931767197631574,1799854928542);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592931785606431923,1799854932930);
INSERT INTO "pet_presses" VALUES(600687256731451627,1592931786126525621,1799854933055);
INSERT INTO "pet_presses" VALUES(600687256731451627,1592931786562733239,1799854933159);
INSERT INTO "pet_presses" VALUES(600687256731451627,1592931786994746553,1799854933262);
INSERT INTO "pet_presses" VALUES(600687256731451627,1592931787426759867,1799854933365);
INSERT INTO "pet_presses" VALUES(600687256731451627,1592931787858773181,1799854933468);
INSERT INTO "pet_presses" VALUES(639605257517520576,1592931790085948616,1799854933998);
INSERT INTO "pet_presses" VALUES(639605257517520576,1592931790517961929,1799854934102);
INSERT INTO "pet_presses" VALUES(639605257517520576,1592931790949975242,1799854934205);
CREATE TABLE pets (
    user_id BIGINT PRIMARY KEY,
    format INTEGER NOT NULL,
    due_at BIGINT,
    body TEXT NOT NULL
);
INSERT INTO "pets" VALUES(617951130182878083,1,1799906400000,'{"pet":{"seed":131977114959705442,"species":"horse","name":"","zone":"Europe/Madrid","born_at":1799854918547,"at":1799854920534,"lived":1987,"awake":1987,"age":0,"good_days":0,"hunger":10,"happiness":9,"waste":0,"health":10,"discipline":0,"timers":{"hunger":[1,17319445],"happiness":[1,18137930],"waste":[1,16096249],"fuss":[1,44826910]},"sleep":null,"asleep_since":0,"wakes_at":0,"up_until":1799858518547,"no_dm_until":0,"napped_at_age":-1,"sitter_until":0,"sitter_days":0,"died_of":null,"bedtime":22,"gentle":false,"with_pepita":false,"stays":0,"form":"","form_reason":"","tucked_in":[],"sparred":[0],"rounds":{}},"owner":"Ana","language":"en","zone":"Europe/Madrid","seen_at":1799854920534,"past_looks":{"1799582407074":"cosy"},"reminders":"on","dm_channel":616541361543416148,"outing":{"postcard":{"day":20831,"card":"moon-3","name":"","species":"horse","stage":"baby","form":"","hat":"party-hat"},"born_at":1799854918547,"back_at":1799862119552,"again_at":1799881200000,"opened":false},"in_album":"1799582407074 cosy","told":[],"reminded_at":[1799680659980,1799699426739,1799767826747],"said":[3902,5681,4474,1794,4618,2628,7257,4604,4881],"hands_played":3}');
INSERT INTO "pets" VALUES(639605257517520576,1,NULL,'{"pet":{"seed":943689384200357615,"species":"horse","name":"Away","zone":"UTC-03:00","born_at":1799064005498,"at":1799854934205,"lived":790928707,"awake":122484400,"age":9,"good_days":0,"hunger":8,"happiness":8,"waste":0,"health":10,"discipline":0,"timers":{"hunger":[9,137011001],"happiness":[8,137360308],"waste":[8,140797723],"fuss":[4,174055165]},"sleep":null,"asleep_since":1799204400000,"wakes_at":1799236800000,"up_until":1799275090909,"no_dm_until":1799259007777,"napped_at_age":-1,"sitter_until":0,"sitter_days":0,"died_of":null,"bedtime":22,"gentle":true,"with_pepita":true,"stays":1,"form":"cosy","form_reason":"nature","tucked_in":[],"sparred":[],"rounds":{}},"owner":"Flo","language":"en","zone":"UTC-03:00","gentle":true,"seen_at":1799854934205,"reminders":"on","dm_channel":634407845624695390,"in_album":"1799064005498 cosy","told":["pepita"],"reminded_at":[1799172607777,1799182889939,1799251289943]}');
INSERT INTO "pets" VALUES(600687256731451627,1,NULL,'{"pet":{"seed":74078837408992691,"species":"rat","name":"ポチ🐶","zone":"UTC-03:00","born_at":1799582407097,"at":1799769771114,"lived":187364017,"awake":122564017,"age":2,"good_days":1,"hunger":0,"happiness":7,"waste":6,"health":9,"discipline":0,"timers":{"hunger":[8,140564017],"happiness":[7,124140775],"waste":[7,124802961],"fuss":[4,170967599]},"sleep":null,"asleep_since":1799715600000,"wakes_at":1799748000000,"up_until":1799786290909,"no_dm_until":0,"napped_at_age":-1,"sitter_until":0,"sitter_days":0,"died_of":"hunger","bedtime":22,"gentle":false,"with_pepita":false,"stays":0,"form":"","form_reason":"","tucked_in":[],"sparred":[],"rounds":{"maze":1,"marujito":1,"whack":1,"match":1,"four":3,"cards":1,"word":2,"cake":1}},"owner":"Ben","language":"en","zone":"UTC-03:00","seen_at":1799854933468,"reminders":"on","dm_channel":598518528026266102,"told":["death"],"reminded_at":[1799665371188,1799701371156,1799769771255],"remark":"best:word"}');
INSERT INTO "pets" VALUES(634832516685342680,1,1799859364155,'{"pet":{"seed":3032941888991345213,"species":"ox","name":"Away","zone":"UTC-03:00","born_at":1799582407108,"at":1799854932930,"lived":272525822,"awake":175325704,"age":10,"good_days":0,"hunger":3,"happiness":5,"waste":8,"health":10,"discipline":4,"timers":{"hunger":[11,179756929],"happiness":[10,175763623],"waste":[9,193981964],"fuss":[5,219024477]},"sleep":null,"asleep_since":1799854928424,"wakes_at":1799858528424,"up_until":1799872690909,"no_dm_until":1799797763577,"napped_at_age":10,"sitter_until":0,"sitter_days":0,"died_of":null,"bedtime":22,"gentle":false,"with_pepita":false,"stays":0,"form":"clever","form_reason":"discipline","tucked_in":[],"sparred":[],"rounds":{"maze":1,"marujito":1,"whack":1,"match":2,"four":1,"cards":1,"word":1,"cake":1}},"owner":"Cam","language":"en","zone":"UTC-03:00","seen_at":1799854928542,"visits":{"pat":1799854932930},"reminders":"on","dm_channel":632146601872316447,"in_album":"1799582407108 clever","told":["sad","dirty","hungry"],"reminded_at":[1799711363577,1799790964082,1799837768763],"remark":"best:match","said":[3917,5932,3709,4474,9595,7730],"look_told":"clever","tricks":1,"trick_age":10}');
INSERT INTO "pets" VALUES(632146510947523061,1,1799887511501,'{"pet":{"seed":352952567662859782,"species":"pig","name":"","zone":"UTC-06:00","born_at":1799855838964,"at":1799855838964,"lived":0,"awake":0,"age":0,"good_days":0,"hunger":2,"happiness":8,"waste":0,"health":10,"discipline":0,"timers":{"hunger":[1,13672537],"happiness":[1,18346690],"waste":[1,19927805],"fuss":[1,30267262]},"sleep":null,"asleep_since":0,"wakes_at":0,"up_until":1799859438964,"no_dm_until":0,"napped_at_age":-1,"sitter_until":0,"sitter_days":0,"died_of":null,"bedtime":22,"gentle":false,"with_pepita":false,"stays":0,"form":"","form_reason":"","tucked_in":[],"sparred":[],"rounds":{}},"owner":"Dee","zone":"UTC-06:00","reminders":"on"}');
CREATE TABLE players (
    user_id BIGINT PRIMARY KEY,
    hearts BIGINT NOT NULL DEFAULT 0 CHECK (hearts >= 0),
    display TEXT,
    hat TEXT,
    room TEXT
, zone TEXT);
INSERT INTO "players" VALUES(617951130182878083,75,'emoji','party-hat','garden','Europe/Madrid');
INSERT INTO "players" VALUES(639605257517520576,0,NULL,NULL,NULL,'UTC-03:00');
INSERT INTO "players" VALUES(600687256731451627,5,NULL,NULL,NULL,'UTC-03:00');
INSERT INTO "players" VALUES(634832516685342680,22,NULL,NULL,NULL,'UTC-03:00');
INSERT INTO "players" VALUES(632146510947523061,0,NULL,NULL,NULL,'UTC-06:00');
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
INSERT INTO "post_settings" VALUES(587342134537062142,623132859328468492,1799917200000,1,2975,'en',20831,0,1,1799064005385,1799830800038);
CREATE TABLE project_givers (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    room TEXT NOT NULL,
    hearts INTEGER NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, room)
);
INSERT INTO "project_givers" VALUES(617951130182878083,587342134537062142,'treehouse',50,1799676007842);
INSERT INTO "project_givers" VALUES(617951130182878083,587342134537062142,'reef',32,1799854917283);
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
INSERT INTO "recent_deals" VALUES(587342134537062142,'word','[[351,67,461,392,250,280,401],[366,91,113,80,286,236,437],[88,239,352,433,324,24,36],[216,124,386,416,376,110,27]]');
INSERT INTO "recent_deals" VALUES(587342134537062142,'cake','[[2],[0]]');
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
INSERT INTO "results" VALUES(617951130182878083,1592211520404586721,587342134537062142,'maze',NULL,0,23,0,1799683208372);
INSERT INTO "results" VALUES(600687256731451627,1592211545830457579,587342134537062142,'maze',NULL,0,7,0,1799683214404);
INSERT INTO "results" VALUES(634832516685342680,1592211545830457579,587342134537062142,'maze',NULL,0,12,0,1799683214404);
INSERT INTO "results" VALUES(617951130182878083,1592211571138887927,587342134537062142,'marujito',NULL,0,86400000,0,1799683224451);
INSERT INTO "results" VALUES(600687256731451627,1592211596459901182,587342134537062142,'marujito',NULL,0,86400000,0,1799683230474);
INSERT INTO "results" VALUES(634832516685342680,1592211596459901182,587342134537062142,'marujito',NULL,0,86400000,0,1799683230474);
INSERT INTO "results" VALUES(617951130182878083,1592211621722194186,587342134537062142,'whack',NULL,0,86400000,0,1799683236509);
INSERT INTO "results" VALUES(600687256731451627,1592211647039013137,587342134537062142,'whack','whack/level 1',5,86400000,1,1799683242532);
INSERT INTO "results" VALUES(634832516685342680,1592211647039013137,587342134537062142,'whack','whack/level 1',5,86400000,1,1799683242532);
INSERT INTO "results" VALUES(617951130182878083,1592211672380997918,587342134537062142,'match',NULL,0,86400000,0,1799683248610);
INSERT INTO "results" VALUES(600687256731451627,1592211697794285865,587342134537062142,'match',NULL,0,86400000,0,1799683254644);
INSERT INTO "results" VALUES(634832516685342680,1592211697794285865,587342134537062142,'match',NULL,0,86400000,0,1799683254644);
INSERT INTO "results" VALUES(600687256731451627,1592211723220156730,587342134537062142,'four',NULL,0,86400000,0,1799683260720);
INSERT INTO "results" VALUES(634832516685342680,1592211723220156730,587342134537062142,'four',NULL,0,4022,1,1799683260720);
INSERT INTO "results" VALUES(600687256731451627,1592211756992692554,587342134537062142,'cards',NULL,0,86400000,0,1799683270813);
INSERT INTO "results" VALUES(634832516685342680,1592211756992692554,587342134537062142,'cards',NULL,1,6042,1,1799683270813);
INSERT INTO "results" VALUES(617951130182878083,1592211799338385761,587342134537062142,'word','word/classic',50,86400000,0,1799683278876);
INSERT INTO "results" VALUES(600687256731451627,1592211824760062317,587342134537062142,'word','word/classic+team',14,86400000,0,1799683284921);
INSERT INTO "results" VALUES(634832516685342680,1592211824760062317,587342134537062142,'word','word/classic+team',14,86400000,0,1799683284921);
INSERT INTO "results" VALUES(600687256731451627,1592211850097852803,587342134537062142,'cake',NULL,0,55,1,1799683287017);
INSERT INTO "results" VALUES(617951130182878083,1592211850097852803,587342134537062142,'cake',NULL,0,55,0,1799683287017);
INSERT INTO "results" VALUES(634832516685342680,1592211850097852803,587342134537062142,'cake',NULL,0,55,0,1799683287017);
INSERT INTO "results" VALUES(634832516685342680,1592211876190618017,587342134537062142,'match','match/level 1',60,57,1,1799683293211);
INSERT INTO "results" VALUES(600687256731451627,1592211884889604543,587342134537062142,'four',NULL,0,13,0,1799683295243);
INSERT INTO "results" VALUES(617951130182878083,1592211884889604543,587342134537062142,'four',NULL,0,13,1,1799683295243);
INSERT INTO "results" VALUES(600687256731451627,1592211893404041685,587342134537062142,'four',NULL,0,13,0,1799683297272);
INSERT INTO "results" VALUES(617951130182878083,1592211893404041685,587342134537062142,'four',NULL,0,13,1,1799683297272);
INSERT INTO "results" VALUES(617951130182878083,1592211901910090221,587342134537062142,'maze','maze/classic',1099,14,1,1799683299300);
INSERT INTO "results" VALUES(600687256731451627,1592211910403555836,587342134537062142,'word','daily',50,86400000,0,1799683301336);
INSERT INTO "results" VALUES(600687256731451627,1592211910550356488,587342134537062142,'four',NULL,0,1,1,1799851302264);
INSERT INTO "results" VALUES(617951130182878083,1592211910550356488,587342134537062142,'four',NULL,0,1,0,1799851302264);
INSERT INTO "results" VALUES(600687256731451627,1592917815860396593,587342134537062142,'four',NULL,0,7,0,1799851602295);
INSERT INTO "results" VALUES(617951130182878083,1592917815860396593,587342134537062142,'four',NULL,0,7,1,1799851602295);
INSERT INTO "results" VALUES(600687256731451627,1592917824332890686,587342134537062142,'maze',NULL,0,2,0,1799851604309);
INSERT INTO "results" VALUES(617951130182878083,1592917824420971078,587342134537062142,'maze','challenge',1099,14,1,1799851604355);
INSERT INTO "results" VALUES(600687256731451627,1592917832977351255,587342134537062142,'maze','challenge',1000,360034,1,1799851966403);
INSERT INTO "results" VALUES(617951130182878083,1592920106806018688,587342134537062142,'maze','night',1000,43,1,1799852148546);
INSERT INTO "results" VALUES(600687256731451627,1592920115479839393,587342134537062142,'maze','night',1000,73,1,1799852150634);
INSERT INTO "results" VALUES(617951130182878083,1592931736734401478,587342134537062142,'marujito',NULL,400,27000,0,1799854949589);
INSERT INTO "results" VALUES(617951130182878083,1592931760696460342,587342134537062142,'match',NULL,0,180000,0,1799855107401);
INSERT INTO "results" VALUES(617951130182878083,1592931744825213930,587342134537062142,'cards',NULL,0,258933,0,1799855182656);
INSERT INTO "results" VALUES(617951130182878083,1592931747069166579,587342134537062142,'word',NULL,0,1,0,1799855524053);
INSERT INTO "results" VALUES(617951130182878083,1592931751880033290,587342134537062142,'maze',NULL,0,207,0,1799855525307);
CREATE TABLE round_logs (
    round_id BIGINT NOT NULL,
    start INTEGER NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (round_id, start)
);
INSERT INTO "round_logs" VALUES(1592931744825213930,0,'2 32080 1 draw
3 33353 1 pass
4 35366 2 draw
5 36812 2 pass
6 38734 3 clover-snake-2
8 70700 1 draw
9 72135 1 clover-tiger-2
10 74481 2 drop-tiger-1
11 76309 3 draw
12 77548 3 drop-monkey-1
14 109403 1 berry-monkey-2
15 111534 2 berry-dragon-1
16 113686 3 berry-siesta-2
17 115510 2 clover-siesta-1
18 117328 1 berry-siesta-1
19 119285 3 berry-monkey-1
20 121733 1 berry-rooster-1
21 123705 2 berry-rabbit-2
22 125784 3 berry-horse-2
23 128070 1 draw
24 129358 1 pass
25 131947 2 draw
26 133357 2 berry-tiger-2
27 135905 3 draw
');
INSERT INTO "round_logs" VALUES(1592931744825213930,528,'28 137256 3 pass
29 139834 1 draw
30 141417 1 star-tiger-2
31 143542 2 drop-tiger-2
32 145839 3 drop-horse-2
33 147790 1 drop-tesla-2
34 149590 2 drop-tesla-1
35 151625 3 star-tesla-2
36 153579 1 draw
37 155060 1 pass
38 157541 2 star-siesta-2
39 159737 1 star-dog-1
40 161678 2 star-rabbit-1
41 164031 3 star-ox-1
42 166291 1 star-turnabout-2
43 168165 3 star-dog-2
44 170176 2 draw
45 171459 2 pass
46 173481 1 draw
47 174853 1 pass
48 176982 3 star-rooster-2
49 178864 2 draw
50 180090 2 pass
51 182330 1 star-horse-2
');
INSERT INTO "round_logs" VALUES(1592931744825213930,1049,'52 184496 3 draw
53 185981 3 pass
54 188340 2 draw
55 189705 2 star-tesla-1
56 192148 1 draw
57 193521 1 clover-tesla-1
58 195359 3 clover-dog-1
59 197316 2 draw
60 198611 2 any-pepita-3
61 200081 2 drop
62 202315 1 draw
63 203638 1 pass
64 205831 3 drop-snake-2
65 207686 2 drop-rabbit-1
66 209984 1 clover-rabbit-2
67 212031 3 draw
68 213280 3 pass
69 215448 2 draw
70 217034 2 pass
71 218861 1 clover-dragon-2
72 220851 3 draw
73 222377 3 clover-rooster-1
74 224713 2 draw
75 225929 2 clover-turnabout-2
76 227764 3 drop-turnabout-1
');
INSERT INTO "round_logs" VALUES(1592934326285108577,0,'1 2 0 right
2 3 0 left
3 3 0 right
4 4 0 left
5 5 0 right
6 6 0 left
7 8 0 right
8 9 0 left
9 10 0 right
10 11 0 left
11 12 0 right
12 13 0 left
13 14 0 right
14 15 0 left
15 15 0 right
16 16 0 left
17 17 0 right
18 18 0 left
19 19 0 right
20 20 0 left
21 21 0 right
22 22 0 left
23 23 0 right
24 24 0 left
25 25 0 right
26 25 0 left
27 26 0 right
28 27 0 left
29 28 0 right
30 29 0 left
31 30 0 right
32 31 0 left
33 32 0 right
34 32 0 left
35 33 0 right
36 34 0 left
37 35 0 right
38 36 0 left
39 37 0 right
40 38 0 left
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
INSERT INTO "rounds" VALUES(1592211520404586721,'maze',1,587342134537062142,1799683208325,1592211520505250018,'',NULL,4,'{"id":1592211520404586721,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":6054925321701494329,"players":[[617951130182878083,"Ana",["tiger","adult","cosy","beret"],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211520505250018,"token_at":1799683208372,"spare":["",0],"presses":[1592211520505250020,1592211520593330406,1592211520601719016]},"opened_at":1799683208325,"touched_at":1799683208372,"saved_at":1799683209871,"revision":4,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":61,"holes":[0,7,9,10,12,16,18,21,22,23,25,29,34,36,37,40,50,51,57]},"dealt":"O░░░░░░O░/OO░O░░░O░/O░*OOO░O░/░░O░░░░O░/OO░░O░░░░/░░░░░OO░░/░░░O░░░^░","walkers":[{"tile":18,"par":13,"steps":2,"fate":"fell","facing":"left","ms":23}],"trail":[18,19,20],"revision":2},"step":3,"log":"1 21 0 left\n2 23 0 left\n","zero":1799683208348,"stopped_at":1799683208371,"awards":[{"remarks":[["stamps","rounds-1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592211545830457579,'maze',1,587342134537062142,1799683214387,1592211545843040492,'',NULL,5,'{"id":1592211545830457579,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":2766472209453470493,"players":[[600687256731451627,"Ben",["rat","baby","",""],-1],[634832516685342680,"Cam",["ox","adult","clever",""],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211545843040492,"token_at":1799683214404,"spare":["",0],"presses":[1592211545843040494,1592211545855623408,1592211545884983538,1592211545905955060]},"opened_at":1799683214387,"touched_at":1799683214404,"saved_at":1799683215904,"revision":5,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":32,"holes":[2,5,9,17,21,25,30,31,40,43,45,47,48,50,55,58,59,60,61]},"dealt":"░░O░░O░░░/O░░░░░░░O/░░░O░░░O░/░░░OO^░░░/░░░░O░░O░/O*OO░O░░░/░O░░OOOO░","walkers":[{"tile":45,"par":10,"steps":1,"fate":"fell","facing":"left","ms":7},{"tile":36,"par":10,"steps":1,"fate":"strayed","facing":"left","ms":12}],"trail":[36,45,46],"revision":2},"step":3,"log":"1 7 0 left\n2 12 1 left\n","zero":1799683214392,"stopped_at":1799683214404,"awards":[{"remarks":[["stamps","rounds-1"]]},{"remarks":[["stamps","rounds-1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592211571138887927,'marujito',1,587342134537062142,1799683220420,1592211571231162616,'',NULL,6,'{"id":1592211571138887927,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":6483725594124389237,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211571231162616,"token_at":1799683224451,"spare":["",0],"presses":[1592211571231162618,1592211571239551227,1592211571247939836,1592211588041933053]},"opened_at":1799683220420,"touched_at":1799683224451,"saved_at":1799683224451,"revision":6,"rules_revision":2,"phase":"over","state":{"pace":"live","sky":55656257357689,"tip_order":1895850463,"birds":[{"lane":0,"fate":"left","last_row":2,"ms":4008}],"row":2,"fell_at":3000,"revision":2},"step":6,"log":"1 2 0 leap-left\n2 4 0 leap-left\n5 4008 0 :leave\n","zero":1799683220442,"stopped_at":1799683224450,"left":[0],"awards":[{}]}',NULL);
INSERT INTO "rounds" VALUES(1592211596459901182,'marujito',1,587342134537062142,1799683226458,1592211596472484095,'',NULL,9,'{"id":1592211596459901182,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":8848333962755611857,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211596472484095,"token_at":1799683230474,"spare":["",0],"presses":[1592211596472484097,1592211596480872707,1592211596489261316,1592211596497649925,1592211596506038535,1592211613300031752,1592211613308420361]},"opened_at":1799683226458,"touched_at":1799683230474,"saved_at":1799683230474,"revision":9,"rules_revision":2,"phase":"over","state":{"pace":"live","sky":80443392920568,"tip_order":2851892877,"birds":[{"lane":0,"fate":"left","last_row":2,"ms":4010},{"lane":0,"fate":"left","last_row":2,"ms":4012}],"row":2,"fell_at":3000,"revision":2},"step":8,"log":"1 2 0 leap-left\n2 4 1 leap-left\n3 6 1 leap-left\n6 4010 0 :leave\n7 4012 1 :leave\n","zero":1799683226462,"stopped_at":1799683230474,"left":[0,1],"awards":[{},{}]}',NULL);
INSERT INTO "rounds" VALUES(1592211621722194186,'whack',1,587342134537062142,1799683232481,1592211621806080267,'',NULL,6,'{"id":1592211621722194186,"game":"whack","options":{"level":1,"mode":"classic"},"seed":1757092685509787323,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211621806080267,"token_at":1799683236509,"spare":["",0],"presses":[1592211621810274573,1592211621818663182,1592211638621045008]},"opened_at":1799683232481,"touched_at":1799683236509,"saved_at":1799683236509,"revision":6,"rules_revision":3,"phase":"over","state":{"level":1,"seed":276232589039819,"whackers":[[0,1,0,0,4008]],"piggy":[4,4000,0,null],"gone":[[8,2000,4000,null],[7,0,2000,null]],"count":3,"bonked":null,"clock":4008,"ticks":true},"step":7,"log":"1 2 0 0\n6 4008 0 :leave\n","zero":1799683232501,"stopped_at":1799683236509,"left":[0],"awards":[{}]}',NULL);
INSERT INTO "rounds" VALUES(1592211647039013137,'whack',1,587342134537062142,1799683238517,1592211647047401746,'',NULL,9,'{"id":1592211647039013137,"game":"whack","options":{"level":1,"mode":"classic"},"seed":6695015797034444451,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211647047401746,"token_at":1799683242532,"spare":["",0],"presses":[1592211647051596052,1592211647059984662,1592211647064178967,1592211647072567576,1592211663874949403,1592211663883338012]},"opened_at":1799683238517,"touched_at":1799683242532,"saved_at":1799683242532,"revision":9,"rules_revision":3,"phase":"over","state":[1,183465614365446,[[[1,null,null,null,null,null,null,null,null,null,null,null,null,null,null],[0,0,1],4009],[[1,null,null,null,null,null,null,null,null,null,null,null,null,null,null],[0,0,3],4011]],[[1,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,1,0,0],[1,0,0,0,0,0,0,0,0]],2,4011,true],"step":9,"log":"1 1 0 0\n2 3 1 0\n7 4009 0 :leave\n8 4011 1 :leave\n","zero":1799683238521,"stopped_at":1799683242532,"left":[0,1],"awards":[{"best":5,"rank":1,"new_best":true},{"best":5,"rank":2,"new_best":true}]}',NULL);
INSERT INTO "rounds" VALUES(1592211672380997918,'match',1,587342134537062142,1799683244559,1592211672473272607,'',NULL,5,'{"id":1592211672380997918,"game":"match","options":{"level":1,"mode":"classic"},"seed":7605126389612398791,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211672473272607,"token_at":1799683248610,"spare":["",0],"presses":[1592211672473272609,1592211672523604259,1592211672552964389,1592211689376317736]},"opened_at":1799683244559,"touched_at":1799683248610,"saved_at":1799683248610,"revision":5,"rules_revision":2,"phase":"over","state":{"level":1,"cards":[7,9,7,9,4,1,6,1,4,2,6,2],"finders":[[0,4030,0]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":19,"news":"failed","clock":4030,"revision":2,"sharp":false,"seen":[],"salt":0},"step":5,"log":"1 12 0 0\n2 19 0 1\n4 4030 0 :leave\n","zero":1799683244580,"stopped_at":1799683248610,"left":[0],"awards":[{}]}',NULL);
INSERT INTO "rounds" VALUES(1592211697794285865,'match',1,587342134537062142,1799683250618,1592211697802674474,'',NULL,7,'{"id":1592211697794285865,"game":"match","options":{"level":1,"mode":"classic"},"seed":8502001647171129344,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211697802674474,"token_at":1799683254644,"spare":["",0],"presses":[1592211697806868780,1592211697815257390,1592211697832034608,1592211697853006130,1592211697878171956,1592211714672165174,1592211714680553784]},"opened_at":1799683250618,"touched_at":1799683254644,"saved_at":1799683254644,"revision":7,"rules_revision":2,"phase":"over","state":{"level":1,"cards":[10,6,2,9,11,3,3,11,2,6,9,10],"finders":[[0,4019,0],[0,4021,0]],"matched":[],"up":[],"flipped":[0],"turn":1,"turn_at":9,"news":"failed","clock":4021,"revision":2,"sharp":false,"seen":[],"salt":0},"step":6,"log":"1 4 0 0\n2 9 0 1\n3 15 1 0\n4 4019 0 :leave\n5 4021 1 :leave\n","zero":1799683250622,"stopped_at":1799683254643,"left":[0,1],"awards":[{},{}]}',NULL);
INSERT INTO "rounds" VALUES(1592211723220156730,'four',1,587342134537062142,1799683256680,1592211723287265595,'',NULL,7,'{"id":1592211723220156730,"game":"four","options":null,"seed":120110709819186471,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211723287265595,"token_at":1799683260720,"spare":["",0],"presses":[1592211723291459901,1592211723299848511,1592211723354374465,1592211723366957379,1592211723379540293,1592211740169339207]},"opened_at":1799683256680,"touched_at":1799683260720,"saved_at":1799683262221,"revision":7,"phase":"over","state":{"turn":0,"columns":[[1,0,1],[],[],[],[],[],[]],"last":[0,2],"changed_at":4022,"ending":"left","winner":1},"step":5,"log":"1 13 1 1\n2 16 0 1\n3 19 1 1\n4 4022 0 :leave\n","zero":1799683256698,"stopped_at":1799683260720,"left":[0],"awards":[{},{"rank":1,"hearts":1,"wins":1}]}',NULL);
INSERT INTO "rounds" VALUES(1592211756992692554,'cards',1,587342134537062142,1799683264732,1592211757139493195,'',NULL,8,'{"id":1592211756992692554,"game":"cards","options":null,"seed":7635822283768490769,"players":[[600687256731451627,"Ben",["rat","baby","",""],-1],[634832516685342680,"Cam",["ox","adult","clever",""],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211757139493195,"token_at":1799683270813,"spare":["",0],"presses":[1592211757143687501,1592211757156270415,1592211757261128019,1592211757294682455,1592211761501569371,1592211782498255198]},"opened_at":1799683264732,"touched_at":1799683270813,"saved_at":1799683272313,"revision":8,"phase":"over","state":{"public":{"face":"tiger","suit":"star","counts":[0,8],"missed":[0,0],"present":[1],"deadline":21042,"turn":1,"step":3,"direction":1,"news":[[0,0,"tiger","star",null],[1,1,"","",null],[0,4,"","",null]],"turns":2,"shuffles":0,"ms":6042},"hands":[[],[95,100,77,97,60,25,64,23]],"pile":[61,69,45,18,55,63,83,13,106,72,17,91,84,39,73,46,92,87,14,75,12,37,62,88,16,86,68,103,8,76,94,3,71,11,89,32,21,105,30,59,107,90,27,48,79,2,6,35,98,58,33,0,15,67,104,78,1,52,36,99,54,66,7,47,65,40,41,57,10,9,82,74,42,81,20,70,4,51,19,50,56,85,53,43,28,102,80,38,26,44,49,101],"top":31},"step":5,"log":"1 25 0 star-tiger-2\n2 33 1 draw\n3 1036 1 pass\n4 6042 0 :leave\n","zero":1799683264770,"stopped_at":1799683270812,"left":[0],"awards":[{},{"rank":1,"wins":1}]}',NULL);
INSERT INTO "rounds" VALUES(1592211799338385761,'word',1,587342134537062142,1799683274828,1592211799409688930,'',NULL,4,'{"id":1592211799338385761,"game":"word","options":null,"seed":2712600467342385090,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211799409688930,"token_at":1799683278876,"spare":["",0],"presses":[1592211799409688932,1592211799485186407,1592211799527129449,1592211816316928363]},"opened_at":1799683274828,"touched_at":1799683278876,"saved_at":1799683278876,"revision":4,"phase":"over","state":{"words":[[351,[[-1,1755,false],[-1,1756,false],[-1,1757,false],[-1,1758,false],[-1,1759,false]],0,[0],1],[67,[[-1,335,false],[-1,336,false],[-1,337,false],[-1,338,false],[-1,339,false]],0,[],0],[461,[[-1,2305,false],[-1,2306,false],[-1,2307,false],[-1,2308,false],[-1,2309,false]],-1,[],0],[392,[[-1,1960,false],[-1,1961,false],[-1,1962,false],[-1,1963,false],[-1,1964,false]],-1,[],0],[250,[[-1,1250,false],[-1,1251,false],[-1,1252,false],[-1,1253,false],[-1,1254,false]],-1,[],0],[280,[[-1,1400,false],[-1,1401,false],[-1,1402,false],[-1,1403,false],[-1,1404,false]],-1,[],0],[401,[[-1,2005,false],[-1,2006,false],[-1,2007,false],[-1,2008,false],[-1,2009,false]],-1,[],0]],"missed":[0],"kept":[50],"at":1,"stage":3,"since":4031,"done":[]},"step":4,"log":"1 18 0 guess:0:right\n2 28 0 next\n3 4031 0 :leave\n","words":[[0,"dentist"]],"zero":1799683274844,"stopped_at":1799683278875,"left":[0],"awards":[{"best":50,"rank":1,"new_best":true}]}',NULL);
INSERT INTO "rounds" VALUES(1592211824760062317,'word',1,587342134537062142,1799683280889,1592211824768450926,'',NULL,7,'{"id":1592211824760062317,"game":"word","options":null,"seed":6482713142248217174,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211824768450926,"token_at":1799683284921,"spare":["",0],"presses":[1592211824768450928,1592211824776839538,1592211824797811064,1592211824869114235,1592211824877502845,1592211841667301759,1592211841675690369]},"opened_at":1799683280889,"touched_at":1799683284921,"saved_at":1799683284921,"revision":7,"phase":"over","state":{"words":[[366,[[-1,1830,false],[-2,1834,false],[1,0,false]],0,[1],1],[91,[[-1,456,false],[-2,457,false]],1,[],0],[113,[[-1,565,false],[-2,567,false]],-1,[],0],[80,[[-1,400,false],[-2,402,false]],-1,[],0],[286,[[-1,1431,false],[-2,1432,false]],-1,[],0],[236,[[-1,1181,false],[-2,1182,false]],-1,[],0],[437,[[-1,2186,false],[-2,2189,false]],-1,[],0]],"missed":[0,0],"kept":[14,14],"at":1,"stage":3,"since":4029,"done":[]},"step":6,"log":"1 5 1 clue:0:\n2 22 0 guess:1:right\n3 24 1 next\n4 4027 0 :leave\n5 4029 1 :leave\n","words":[[1,"round"],[0,"detective"]],"zero":1799683280892,"stopped_at":1799683284921,"left":[0,1],"awards":[{"best":14,"rank":1,"new_best":true},{"best":14,"rank":2,"new_best":true}]}',NULL);
INSERT INTO "rounds" VALUES(1592211850097852803,'cake',1,587342134537062142,1799683286930,1592211850215293316,'',NULL,10,'{"id":1592211850097852803,"game":"cake","options":null,"seed":6841690639070636379,"players":[[600687256731451627,"Ben",["rat","baby","",""],-1],[634832516685342680,"Cam",["ox","adult","clever",""],-1],[617951130182878083,"Ana",["tiger","adult","cosy","beret"],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211850215293316,"token_at":1799683287017,"spare":["",0],"presses":[1592211850227876232,1592211850236264842,1592211850416619917,1592211850429202832,1592211850441785747,1592211850450174357,1592211850458562967,1592211850466951577]},"opened_at":1799683286930,"touched_at":1799683287017,"saved_at":1799683288517,"revision":10,"phase":"over","state":{"theme":2,"thing":10,"thief":0,"order":[1,0,2],"alibis":[1,0,2],"votes":[1,0,1],"deadline":120049,"stage":"escaped","turn":2,"voters":[0,1,2],"left":[],"guess":null,"ms":55},"step":7,"log":"1 43 1 alibi:0:\n2 46 0 alibi:1:\n3 49 2 alibi:2:\n4 51 0 vote:1\n5 53 1 vote:0\n6 55 2 vote:1\n","words":[[1,"1-0"],[0,"0-0"],[2,"2-0"]],"zero":1799683286962,"stopped_at":1799683287017,"awards":[{"rank":1,"hearts":1,"wins":1},{},{}]}',NULL);
INSERT INTO "rounds" VALUES(1592211875737633180,'whack',1,587342134537062142,1799683293042,0,'',NULL,1,'{"id":1592211875737633180,"game":"whack","options":{"level":1,"mode":"classic"},"seed":8135767274498424283,"players":[[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token_at":1799683293042,"spare":["",0]},"opened_at":1799683293042,"touched_at":1799683293042,"saved_at":1799683893043,"revision":1,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592211876190618017,'match',1,587342134537062142,1799683293151,1592211876207395234,'',NULL,14,'{"id":1592211876190618017,"game":"match","options":{"level":1,"mode":"classic"},"seed":2389801263937770742,"players":[[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211876207395234,"token_at":1799683293211,"spare":["",0],"presses":[1592211876308058542,1592211876333224368,1592211876350001586,1592211876370973108,1592211876387750326,1592211876408721848,1592211876425499066,1592211876446470588]},"opened_at":1799683293151,"touched_at":1799683293211,"saved_at":1799683294711,"revision":14,"rules_revision":2,"phase":"over","state":{"level":1,"cards":[11,1,2,11,5,0,1,3,0,2,3,5],"finders":[[6,null,0]],"matched":[5,8,1,6,2,9,7,10,4,11,0,3],"up":[],"flipped":[3],"turn":0,"turn_at":57,"news":"completed","clock":57,"revision":2,"sharp":false,"seen":[],"salt":0},"step":13,"log":"1 5 0 5\n2 10 0 8\n3 15 0 1\n4 20 0 6\n5 24 0 2\n6 30 0 9\n7 34 0 7\n8 39 0 10\n9 43 0 4\n10 48 0 11\n11 52 0 0\n12 57 0 3\n","zero":1799683293154,"stopped_at":1799683293211,"awards":[{"best":60,"rank":1,"new_best":true,"hearts":1,"remarks":[["stamps","games-4"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592211884889604543,'four',1,587342134537062142,1799683295224,1592211884902187456,'',NULL,10,'{"id":1592211884889604543,"game":"four","options":null,"seed":8032777510412507598,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211884902187456,"token_at":1799683295243,"spare":["",0],"presses":[1592211884910576068,1592211884918964678,1592211884927353288,1592211884935741898,1592211884944130508,1592211884952519118,1592211884960907728,1592211884965102034]},"opened_at":1799683295224,"touched_at":1799683295243,"saved_at":1799683296742,"revision":10,"phase":"over","state":{"turn":1,"columns":[[0,0,0,0],[1,1,1],[],[],[],[],[]],"last":[0,3],"changed_at":13,"ending":"four","winner":0},"step":8,"log":"1 2 0 1\n2 4 1 2\n3 6 0 1\n4 8 1 2\n5 10 0 1\n6 12 1 2\n7 13 0 1\n","zero":1799683295229,"stopped_at":1799683295242,"awards":[{"rank":2,"hearts":1,"wins":1},{}]}',NULL);
INSERT INTO "rounds" VALUES(1592211893404041685,'four',1,587342134537062142,1799683297255,1592211893412430294,'',NULL,11,'{"id":1592211893404041685,"game":"four","options":null,"seed":6071605230626972459,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211893412430294,"token_at":1799683297272,"spare":["",0],"presses":[1592211893429207516,1592211893437596126,1592211893445984736,1592211893450179042,1592211893458567652,1592211893466956262,1592211893471150568,1592211893479539178]},"opened_at":1799683297255,"touched_at":1799683297272,"saved_at":1799683298772,"revision":11,"phase":"over","state":{"turn":1,"columns":[[0,0,0,0],[1,1,1],[],[],[],[],[1]],"last":[0,3],"changed_at":13,"ending":"four","winner":0},"step":9,"log":"1 1 1 7\n2 3 0 1\n3 5 1 2\n4 6 0 1\n5 8 1 2\n6 10 0 1\n7 11 1 2\n8 13 0 1\n","zero":1799683297259,"stopped_at":1799683297272,"awards":[{"rank":1,"hearts":1,"remarks":[["four-run","2"]],"wins":2},{}]}',NULL);
INSERT INTO "rounds" VALUES(1592211901910090221,'maze',1,587342134537062142,1799683299283,1592211901922673134,'',NULL,13,'{"id":1592211901910090221,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":5767647245732647627,"players":[[617951130182878083,"Ana",["tiger","adult","cosy","beret"],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592211901922673134,"token_at":1799683299300,"spare":["",0],"presses":[1592211901947838964,1592211901956227573,1592211901960421878,1592211901964616183,1592211901968810488,1592211901973004793,1592211901977199098,1592211901985587707]},"opened_at":1799683299283,"touched_at":1799683299300,"saved_at":1799683300800,"revision":13,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":61,"holes":[2,3,7,12,15,18,19,21,22,30,33,34,35,38,44,55,58,59,60]},"dealt":"░░OO░░░O*/░░░O░░O░░/OO░OO░░░░/░░░O░░OOO/░░O░░░░░O/░░░░░░░░░/░O░░OOO^░","walkers":[{"tile":61,"par":11,"steps":11,"fate":"won","facing":"down","warmer":true,"ms":14}],"trail":[32,8,41,16,17,50,51,52,23,24,25,61],"revision":2},"step":12,"log":"1 2 0 down\n2 3 0 left\n3 4 0 down\n4 5 0 left\n5 7 0 left\n6 8 0 down\n7 9 0 down\n8 10 0 down\n9 11 0 right\n10 12 0 right\n11 14 0 down\n","zero":1799683299286,"stopped_at":1799683299300,"awards":[{"best":1099,"rank":1,"new_best":true,"hearts":1,"remarks":[["found-hat","chef-hat"],["stamps","maze"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592211910403555836,'word',1,587342134537062142,1799683301311,1592211910483247613,'',NULL,4,'{"id":1592211910403555836,"game":"word","options":null,"seed":804625790173773323,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592211910483247613,"token_at":1799683301336,"spare":["",0],"presses":[1592211910487441919,1592211910504219138,1592211910516802052,1592211910525190662]},"opened_at":1799683301311,"touched_at":1799683301336,"saved_at":1799683301336,"origin":{"kind":"daily","number":20829,"seed":804625790173773323,"private":true,"one_try":true,"board":["daily","day",20829],"pays_for_finishing":true},"revision":4,"phase":"over","state":{"words":[[177,[[-1,885,false],[-1,886,false],[-1,887,false],[-1,888,false],[-1,889,false]],0,[0],1],[311,[[-1,1555,false],[-1,1556,false],[-1,1557,false],[-1,1558,false],[-1,1559,false]],-1,[],0],[369,[[-1,1845,false],[-1,1846,false],[-1,1847,false],[-1,1848,false],[-1,1849,false]],-1,[],0],[70,[[-1,350,false],[-1,351,false],[-1,352,false],[-1,353,false],[-1,354,false]],-1,[],0],[405,[[-1,2025,false],[-1,2026,false],[-1,2027,false],[-1,2028,false],[-1,2029,false]],-1,[],0],[462,[[-1,2310,false],[-1,2311,false],[-1,2312,false],[-1,2313,false],[-1,2314,false]],-1,[],0],[291,[[-1,1455,false],[-1,1456,false],[-1,1457,false],[-1,1458,false],[-1,1459,false]],-1,[],0]],"missed":[0],"kept":[50],"at":0,"stage":3,"since":9,"done":[]},"step":3,"log":"1 4 0 guess:0:right\n2 9 0 :leave\n","words":[[0,"phone"]],"zero":1799683301327,"stopped_at":1799683301336,"left":[0],"quitting":true,"awards":[{"rank":1,"remarks":[["streak","1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592211910550356488,'four',1,587342134537062142,1799854928321,1592875863399989790,'',NULL,30,'{"id":1592211910550356488,"game":"four","options":null,"seed":8742788884631641423,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"by_post":{"can_post":true,"seen":{"1":1799851302264,"0":1799854928320},"token_at":1799854928320,"ping_at":1799851304264},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592875863399989790,"token_at":1799854928321,"spare":["",0],"presses":[0,1592914040839995943,0,1592915299164750377,0,1592916557489504811,0,1592931766270690387],"left_behind":1592915307557552682,"successor":1592931765821899856},"opened_at":1799683301343,"touched_at":1799854928321,"saved_at":1799854928321,"revision":30,"phase":"over","state":{"turn":0,"columns":[[1,1,1,1],[0,0,0],[],[],[],[],[]],"last":[0,3],"changed_at":1,"ending":"four","winner":1},"step":8,"log":"1 1 1 1\n2 1 0 2\n3 1 1 1\n4 1 0 2\n5 1 1 1\n6 1 0 2\n7 1 1 1\n","zero":1799851002255,"stopped_at":1799851302264,"awards":[{"rank":1,"wins":2},{"rank":3,"hearts":1,"wins":1}]}',NULL);
INSERT INTO "rounds" VALUES(1592917815839425069,'four',1,587342134537062142,1799851602282,1592917815852007982,'',NULL,2,'{"id":1592917815839425069,"game":"four","options":null,"seed":1598600615886626678,"players":[[617951130182878083,"Ana",[],0]],"sitting":{"rounds":1,"tally":[[600687256731451627,"Ben",1]],"first_seat":0},"by_post":{"can_post":true},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592917815852007982,"token_at":1799851602282,"spare":["",0],"presses":[1592917815839425069,1592917815856202288]},"opened_at":1799851602278,"touched_at":1799851602282,"saved_at":1799851602282,"revision":2,"phase":"closed","note":"declined"}',NULL);
INSERT INTO "rounds" VALUES(1592917815860396593,'four',1,587342134537062142,1799851602284,1592917815872979506,'',NULL,11,'{"id":1592917815860396593,"game":"four","options":null,"seed":1695748353934475669,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592917815872979506,"token_at":1799851602295,"spare":["",0],"presses":[1592917815881368118,1592917815885562423,1592917815889756728,1592917815893951033,1592917815898145338,1592917815902339643,1592917815906533948,1592917815910728253],"successor":1592917824332890686},"opened_at":1799851602284,"touched_at":1799851602295,"saved_at":1799851603796,"revision":11,"phase":"over","state":{"turn":1,"columns":[[0,0,0,0],[1,1,1],[],[],[],[],[]],"last":[0,3],"changed_at":7,"ending":"four","winner":0},"step":8,"log":"1 1 0 1\n2 2 1 2\n3 3 0 1\n4 4 1 2\n5 5 0 1\n6 6 1 2\n7 7 0 1\n","zero":1799851602288,"stopped_at":1799851602295,"awards":[{"rank":1,"hearts":1,"wins":3},{"rank":3,"wins":1}]}',NULL);
INSERT INTO "rounds" VALUES(1592917824332890686,'maze',1,587342134537062142,1799851604304,1592917815872979506,'',NULL,3,'{"id":1592917824332890686,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":2287423707471098325,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"opener":1,"sitting":{"rounds":1,"tally":[[617951130182878083,"Ana",1]]},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592917815872979506,"token_at":1799851604309,"spare":["",0],"presses":[1592917824349667904,1592917824353862209,1592917824358056514],"follows":1592917815860396593,"follows_game":"four"},"opened_at":1799851604304,"touched_at":1799851604309,"saved_at":1799851604309,"revision":3,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":7,"holes":[1,4,10,14,15,16,20,23,30,36,42,47,50,52,54,57,59,60,61]},"dealt":"░O░░O░░^░/░O░░░OOO░/*░O░░O░░░/░░░O░░░░░/O░░░░░O░░/░░O░░O░O░/O░░O░OOO░","walkers":[{"tile":18,"par":15,"fate":"left","ms":1},{"tile":56,"par":15,"fate":"left","ms":2}],"trail":[56,18],"revision":2},"step":3,"log":"1 1 0 :leave\n2 2 1 :leave\n","zero":1799851604307,"stopped_at":1799851604309,"left":[0,1],"awards":[{"idle":true},{"idle":true}]}',NULL);
INSERT INTO "rounds" VALUES(1592917824420971078,'maze',1,587342134537062142,1799851604325,1592917824488079944,'',NULL,14,'{"id":1592917824420971078,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":8714421410186560240,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592917824488079944,"token_at":1799851604355,"spare":["",0],"presses":[1592917824517440078,1592917824525828687,1592917824530022992,1592917824534217297,1592917824538411602,1592917824542605907,1592917824546800212,1592917824550994517]},"opened_at":1799851604325,"touched_at":1799851604355,"saved_at":1799851605855,"origin":{"kind":"challenge","number":1592917824374833731,"seed":8714421410186560240,"private":true,"one_try":true,"ranked":false},"revision":14,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":50,"holes":[0,1,9,14,15,17,18,19,24,27,30,39,41,49,52,55,56,57,61]},"dealt":"OO░░░░░░░/O░░░░OO░O/OO░░░░O░░/O░░O░░░░░/░░░O░O░░░/░░*░O^░O░/░OOO░░░O░","walkers":[{"tile":50,"par":11,"steps":11,"fate":"won","facing":"left","warmer":true,"ms":14}],"trail":[32,33,38,42,47,50,51,20,21,22,29,31],"revision":2},"step":12,"log":"1 2 0 up\n2 4 0 up\n3 5 0 up\n4 6 0 right\n5 8 0 right\n6 9 0 down\n7 10 0 right\n8 11 0 right\n9 12 0 down\n10 13 0 down\n11 14 0 left\n","zero":1799851604341,"stopped_at":1799851604355,"awards":[{"hearts":1,"remarks":[["challenge","1 1"],["stamps","challenges-1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592917832977351255,'maze',1,587342134537062142,1799851606365,1592917832998322777,'',NULL,14,'{"id":1592917832977351255,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":8714421410186560240,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592917832998322777,"token_at":1799851966403,"spare":["",0],"presses":[1592919343031648868,1592919343040037478,1592919343048426088,1592919343056814698,1592919343065203308,1592919343073591918,1592919343081980528,1592919343090369138]},"opened_at":1799851606365,"touched_at":1799851966403,"saved_at":1799851967904,"origin":{"kind":"challenge","number":1592917824374833731,"seed":8714421410186560240,"private":true,"one_try":true,"ranked":false,"pace":{"score":1099,"ms":14,"by_steps":true}},"revision":14,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":50,"holes":[0,1,9,14,15,17,18,19,24,27,30,39,41,49,52,55,56,57,61]},"dealt":"OO░░░░░░░/O░░░░OO░O/OO░░░░O░░/O░░O░░░░░/░░░O░O░░░/░░*░O^░O░/░OOO░░░O░","walkers":[{"tile":50,"par":11,"steps":11,"fate":"won","facing":"left","warmer":true,"ms":360034}],"trail":[32,33,38,42,47,50,51,20,21,22,29,31],"revision":2},"step":12,"log":"1 360013 0 up\n2 360016 0 up\n3 360018 0 up\n4 360020 0 right\n5 360022 0 right\n6 360024 0 down\n7 360026 0 right\n8 360028 0 right\n9 360030 0 down\n10 360032 0 down\n11 360034 0 left\n","zero":1799851606369,"stopped_at":1799851966403,"awards":[{"hearts":1,"remarks":[["challenge","2 2"],["stamps","games-4 maze challenges-1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592920106806018688,'maze',1,587342134537062142,1799852148489,1592920106864738946,'',NULL,30,'{"id":1592920106806018688,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":1251061030402897045,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592920106864738946,"token_at":1799852148546,"spare":["",0],"presses":[1592920107024122520,1592920107028316825,1592920107032511130,1592920107036705435,1592920107040899740,1592920107045094045,1592920107049288350,1592920107053482655]},"opened_at":1799852148489,"touched_at":1799852148546,"saved_at":1799852150046,"origin":{"kind":"night","number":271560099515866480,"seed":1251061030402897045,"private":true,"one_try":true,"ranked":false},"revision":30,"rules_revision":2,"phase":"over","state":{"mode":"errand","field":{"width":9,"height":7,"hat":55,"holes":[6,8,9,11,15,19,20,21,24,26,28,29,31,42,43,47,49,50,57],"seeds":[2,30,52]},"dealt":"░░+░░░O░O/O░O░░░O░░/░OOO░*O░O/░OO+O░░░░/░░░░░░OO░/░░O░OO░+░/░^░O░░░░░","walkers":[{"tile":55,"par":27,"steps":27,"fate":"won","facing":"down","warmer":true,"ms":43,"errand":{"start":23,"seeds":[],"found_on":22,"jump":[12,30],"jumped_on":22}}],"trail":[2,3,12,13,22,23,30,32,33,34,35,37,38,39,44,46,52,53,55],"revision":2,"shows_best_way":true},"step":28,"log":"1 5 0 down\n2 8 0 right\n3 10 0 right\n4 12 0 right\n5 14 0 down\n6 16 0 down\n7 17 0 left\n8 19 0 right\n9 20 0 up\n10 22 0 up\n11 23 0 left\n12 25 0 left\n13 26 0 left\n14 28 0 up\n15 29 0 left\n16 30 0 up\n17 32 0 left\n18 33 0 up\n19 34 0 left\n20 36 0 right\n21 37 0 down\n22 38 0 down\n23 39 0 down\n24 40 0 left\n25 41 0 left\n26 42 0 down\n27 43 0 down\n","zero":1799852148503,"stopped_at":1799852148546,"awards":[{"hearts":1,"remarks":[["night place","1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592920115479839393,'maze',1,587342134537062142,1799852150557,1592920115505005219,'',NULL,30,'{"id":1592920115479839393,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":1251061030402897045,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592920115505005219,"token_at":1799852150634,"spare":["",0],"presses":[1592920115744080589,1592920115752469199,1592920115760857809,1592920115773440723,1592920115786023637,1592920115794412247,1592920115802800857,1592920115811189467]},"opened_at":1799852150557,"touched_at":1799852150634,"saved_at":1799852152134,"origin":{"kind":"night","number":271560099515866480,"seed":1251061030402897045,"private":true,"one_try":true,"ranked":false},"revision":30,"rules_revision":2,"phase":"over","state":{"mode":"errand","field":{"width":9,"height":7,"hat":55,"holes":[6,8,9,11,15,19,20,21,24,26,28,29,31,42,43,47,49,50,57],"seeds":[2,30,52]},"dealt":"░░+░░░O░O/O░O░░░O░░/░OOO░*O░O/░OO+O░░░░/░░░░░░OO░/░░O░OO░+░/░^░O░░░░░","walkers":[{"tile":55,"par":27,"steps":27,"fate":"won","facing":"down","warmer":true,"ms":73,"errand":{"start":23,"seeds":[],"found_on":22,"jump":[12,30],"jumped_on":22}}],"trail":[2,3,12,13,22,23,30,32,33,34,35,37,38,39,44,46,52,53,55],"revision":2,"shows_best_way":true},"step":28,"log":"1 9 0 down\n2 12 0 right\n3 15 0 right\n4 18 0 right\n5 21 0 down\n6 24 0 down\n7 27 0 left\n8 29 0 right\n9 31 0 up\n10 34 0 up\n11 36 0 left\n12 39 0 left\n13 41 0 left\n14 43 0 up\n15 46 0 left\n16 48 0 up\n17 50 0 left\n18 52 0 up\n19 55 0 left\n20 57 0 right\n21 59 0 down\n22 61 0 down\n23 64 0 down\n24 67 0 left\n25 69 0 left\n26 71 0 down\n27 73 0 down\n","zero":1799852150561,"stopped_at":1799852150634,"awards":[{"hearts":1,"remarks":[["night place","2"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592931710721327918,'maze',1,587342134537062142,1799854915076,1592931710729716527,'',NULL,1,'{"id":1592931710721327918,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":2067371070033180881,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592931710729716527,"token_at":1799854915079,"spare":["",0],"presses":[1592931710733910833]},"opened_at":1799854915076,"touched_at":1799854915079,"saved_at":1799854915079,"revision":1,"phase":"closed"}',NULL);
INSERT INTO "rounds" VALUES(1592931710775853876,'marujito',1,587342134537062142,1799854915090,0,'',NULL,1,'{"id":1592931710775853876,"game":"marujito","options":{"pace":"live","mode":"feast"},"seed":656709907203959222,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"token_at":1799854915090,"spare":["",0]},"opened_at":1799854915090,"touched_at":1799854915090,"saved_at":1799855515091,"origin":{"kind":"daily","number":20831,"seed":656709907203959222,"private":true,"one_try":true,"board":["daily","day",20831],"pays_for_finishing":true},"revision":1,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592931736734401478,'marujito',1,587342134537062142,1799854921279,1592931736755372999,'',NULL,23,'{"id":1592931736734401478,"game":"marujito","options":{"pace":"live","mode":"feast"},"seed":656709907203959222,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"picture","language":"en","channel_id":623132859328468492,"message_id":1592931736755372999,"token_at":1799854921703,"spare":["",0],"presses":[1592931736734401478,1592931737615205323,1592931738512786382]},"opened_at":1799854921279,"touched_at":1799854921703,"saved_at":1799854951089,"origin":{"kind":"daily","number":20831,"seed":656709907203959222,"private":true,"one_try":true,"board":["daily","day",20831],"pays_for_finishing":true},"revision":23,"rules_revision":2,"phase":"over","state":{"pace":"live","sky":".....................s....cg..cgds...s....s.....d..s....D..s.....sd.gcS......S....c.S.d.gc......s.....d.s.gcs....s.......s..c..s.cg......s...c.s..d..s.d......cgss.....dsgc..d.....cS.s.........s..d.cg...s....dcs..s...c...gcds..c.d.Sc....s.c.s.d...gc...S.....sC....sC.d.cg..SdC.s...c...SC.s...C....sGCDc....CCssGCC....CD.SC..CS.CC.c.CCD.sc.CGCDs.C.SCCddCSC.CG","tip_order":3948119761,"birds":[{"lane":3,"banked":400,"fate":"caught","last_row":18,"ms":27000}],"row":18,"fell_at":27000,"revision":2,"mode":"feast"},"step":20,"zero":1799854921488,"stopped_at":1799854949589,"awards":[{"idle":true}]}',NULL);
INSERT INTO "rounds" VALUES(1592931744363840487,'cake',1,587342134537062142,1799854923098,1592931735434167232,'',NULL,1,'{"id":1592931744363840487,"game":"cake","options":null,"seed":8104789848962305428,"players":[[617951130182878083,"Ana",["horse","baby","","party-hat"],-1]],"guild_id":587342134537062142,"delivery":{"display":"picture","channel_id":623132859328468492,"message_id":1592931735434167232,"token_at":1799854923098,"spare":["",0],"successor":1592931744825213930},"opened_at":1799854923098,"touched_at":1799854923098,"saved_at":1799854923098,"revision":1,"phase":"closed"}',NULL);
INSERT INTO "rounds" VALUES(1592931744825213930,'cards',1,587342134537062142,1799854923207,1592931735434167232,'',NULL,119,'{"id":1592931744825213930,"game":"cards","options":null,"seed":359256388814175663,"players":[[617951130182878083,"Ana",["horse","baby","","party-hat"],-1],[-1,"",[],-1],[-2,"",[],-1],[-3,"",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","channel_id":623132859328468492,"message_id":1592931735434167232,"token_at":1799854923639,"spare":["",0],"presses":[1592931746150614000,1592931746632958962]},"opened_at":1799854923207,"touched_at":1799854923639,"saved_at":1799855184156,"revision":119,"phase":"over","state":{"public":{"face":"rooster","suit":"berry","counts":[0,6,2,0],"missed":[3,0,0,0],"present":[1,2,3],"deadline":273933,"turn":3,"step":3,"direction":-1,"news":[[2,0,"rat","berry",null],[1,0,"snake","berry",null],[3,0,"rooster","berry",null]],"turns":64,"shuffles":0,"ms":258933},"hands":[[],[0,18,11,3,74,42],[25,2],[]],"pile":[54,105,38,36,65,4,101,53,27,34,19,67,73,58,37,60,94,35,24,30,104,66,55,9,33,22,12,95,48,62,40,80,81,90,97,98,6,41,29,78,23,56],"top":17},"step":93,"log":"77 230178 2 drop-rat-2\n78 232255 1 drop-dragon-1\n79 234737 3 drop-snake-1\n80 236764 2 drop-siesta-2\n81 238921 3 draw\n82 240289 3 drop-monkey-2\n83 242491 2 draw\n84 243905 2 pass\n85 246346 1 draw\n86 247874 1 pass\n87 250295 3 draw\n88 251496 3 any-pepita-4\n89 252730 3 berry\n90 255002 2 berry-rat-2\n91 256927 1 berry-snake-1\n92 258933 3 berry-rooster-2\n","filed":1585,"abridged":true,"zero":1799854923523,"stopped_at":1799855182656,"awards":[{"idle":true},{},{},{}]}',NULL);
INSERT INTO "rounds" VALUES(1592931747069166579,'word',1,587342134537062142,1799854923742,1592931710771659571,'',NULL,2,'{"id":1592931747069166579,"game":"word","options":null,"seed":2789691903882720184,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","channel_id":623132859328468492,"message_id":1592931710771659571,"token_at":1799854924053,"spare":["",0],"presses":[1592931748369400825]},"opened_at":1799854923742,"touched_at":1799854924053,"saved_at":1799855524053,"revision":2,"phase":"over","state":{"words":[[88,[[-1,440,false],[-1,441,false],[-1,442,false],[-1,443,false],[-1,444,false]],0,[],0],[239,[[-1,1195,false],[-1,1196,false],[-1,1197,false],[-1,1198,false],[-1,1199,false]],-1,[],0],[352,[[-1,1760,false],[-1,1761,false],[-1,1762,false],[-1,1763,false],[-1,1764,false]],-1,[],0],[433,[[-1,2165,false],[-1,2166,false],[-1,2167,false],[-1,2168,false],[-1,2169,false]],-1,[],0],[324,[[-1,1620,false],[-1,1621,false],[-1,1622,false],[-1,1623,false],[-1,1624,false]],-1,[],0],[24,[[-1,120,false],[-1,121,false],[-1,122,false],[-1,123,false],[-1,124,false]],-1,[],0],[36,[[-1,180,false],[-1,181,false],[-1,182,false],[-1,183,false],[-1,184,false]],-1,[],0]],"missed":[0],"kept":[0],"at":0,"stage":3,"since":1,"done":[]},"step":2,"log":"1 1 0 :leave\n","zero":1799854924052,"stopped_at":1799855524053,"note":"idle","awards":[{"idle":true}]}',NULL);
INSERT INTO "rounds" VALUES(1592931748813997051,'cards',1,587342134537062142,1799854924159,1592931710729716527,'',NULL,2,'{"id":1592931748813997051,"game":"cards","options":null,"seed":8756361619222525096,"players":[[617951130182878083,"Ana",["horse","baby","","party-hat"],-1],[-3,"",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","channel_id":623132859328468492,"message_id":1592931710729716527,"token_at":1799854924263,"spare":["",0],"presses":[1592931749250204669]},"opened_at":1799854924159,"touched_at":1799854924263,"saved_at":1799855524263,"revision":2,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592931751880033290,'maze',1,587342134537062142,1799854924890,1592931751905199116,'',NULL,4,'{"id":1592931751880033290,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":3831161805889948815,"players":[[617951130182878083,"Ana",["horse","baby","","party-hat"],-1]],"guild_id":587342134537062142,"delivery":{"display":"picture","language":"en","channel_id":623132859328468492,"message_id":1592931751905199116,"token_at":1799854925307,"spare":["",0],"presses":[1592931751880033290,1592931752765031440,1592931753629058067]},"opened_at":1799854924890,"touched_at":1799854925307,"saved_at":1799855525307,"origin":{"kind":"challenge","number":1592931750118425601,"seed":3831161805889948815,"private":true,"one_try":true,"ranked":false},"revision":4,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":50,"holes":[3,8,10,11,12,15,16,22,23,24,26,29,33,35,43,48,59,60,61]},"dealt":"░░*O░░░░O/░OOO░░OO░/░░░░OOO░O/░░O░░░O░O/░░░░░░░O░/░░░O░^░░░/░░░░░OOO░","walkers":[{"tile":2,"par":12,"fate":"left","ms":207}],"trail":[2],"revision":2},"step":2,"log":"1 207 0 :leave\n","zero":1799854925100,"stopped_at":1799855525307,"note":"idle","awards":[{"idle":true}]}',NULL);
INSERT INTO "rounds" VALUES(1592931754950263832,'maze',1,587342134537062142,1799854925622,1592931754962846745,'',NULL,4,'{"id":1592931754950263832,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":8862537952374253642,"players":[[617951130182878083,"Ana",["horse","baby","","party-hat"],-1],[-3,"",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"picture","language":"en","channel_id":623132859328468492,"message_id":1592931754962846745,"token_at":1799854925831,"spare":["",0],"presses":[1592931754950263832,1592931755394860059,1592931755831067677]},"opened_at":1799854925622,"touched_at":1799854925831,"saved_at":1799855525831,"revision":4,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592931756263080991,'four',1,587342134537062142,1799854925935,1592931701477081860,'',NULL,2,'{"id":1592931756263080991,"game":"four","options":null,"seed":3471603100714203972,"players":[[617951130182878083,"Ana",[],-1],[-3,"",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"picture","channel_id":623132859328468492,"message_id":1592931701477081860,"token_at":1799854926351,"spare":["",0],"presses":[1592931758012105768]},"opened_at":1799854925935,"touched_at":1799854926351,"saved_at":1799855526351,"revision":2,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592931760696460342,'match',1,587342134537062142,1799854926992,1592931763112379457,'',NULL,43,'{"id":1592931760696460342,"game":"match","options":{"level":1,"mode":"sharp"},"seed":2399658485912680197,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592931763112379457,"token_at":1799854927562,"spare":["",0],"presses":[1592931761577264186,1592931762487428158,1592931763091407935],"left_behind":1592931760268641333},"opened_at":1799854926992,"touched_at":1799854927419,"saved_at":1799855108901,"origin":{"kind":"night","number":104865605496389370,"seed":2399658485912680197,"private":true,"one_try":true,"ranked":false},"revision":43,"rules_revision":2,"phase":"over","state":{"level":1,"cards":[7,4,1,2,5,0,4,5,1,9,9,10,6,2,8,0,8,7,11,10,3,6,3,11],"finders":[[0,null,0]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":0,"news":"failed","clock":180000,"revision":2,"sharp":true,"seen":[],"salt":204687466736554},"step":2,"zero":1799854927201,"stopped_at":1799855107401,"awards":[{"remarks":[["night place","0"]],"idle":true}]}',NULL);
INSERT INTO "rounds" VALUES(1592931764886570058,'four',1,587342134537062142,1799854927991,0,'',NULL,2,'{"id":1592931764886570058,"game":"four","options":null,"seed":1941413111627585519,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"token_at":1799854927990,"spare":["",0],"presses":[1592931764886570058]},"opened_at":1799854927991,"touched_at":1799854927991,"saved_at":1799855527991,"revision":2,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592931765821899856,'four',1,587342134537062142,1800027728214,1592931765838677073,'',NULL,1,'{"id":1592931765821899856,"game":"four","options":null,"seed":2406432200979315287,"players":[[617951130182878083,"Ana",[],0]],"invited":[[600687256731451627,"Ben",[],1]],"sitting":{"rounds":1,"tally":[[600687256731451627,"Ben",1]],"first_seat":0},"by_post":{"can_post":true},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592931765838677073,"token":"VL8XBe_ZUzJACTpKInqQDhKBnM6yqdp9","token_at":1799854928213,"spare":["",0],"presses":[1592931765821899856]},"opened_at":1799854928214,"touched_at":1799854928214,"saved_at":1799854928218,"revision":1}',1800027728214);
INSERT INTO "rounds" VALUES(1592931795215582427,'four',1,587342134537062142,1799934735498,1592934321356801255,'',NULL,7,'{"id":1592931795215582427,"game":"four","options":null,"seed":7837768201061310052,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"by_post":{"can_post":true,"seen":{"1":1799855235469,"0":1799855535497},"token":"EzcDWkRArcaDnuDWK2QluU-i3CPECm6X","token_at":1799855535497,"ping_at":1799855537498},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592934321356801255,"token":"EzcDWkRArcaDnuDWK2QluU-i3CPECm6X/messages/1592934321356801255","token_at":1799855535497,"spare":["",0],"presses":[1592931795215582427,1592933054546969825,0,1592934312955610342,0],"left_behind":1592933062948160738},"opened_at":1799854935222,"touched_at":1799855535498,"saved_at":1799855537500,"revision":7,"phase":"playing","state":{"turn":1,"columns":[[],[],[],[0],[],[],[]],"last":[3,0],"changed_at":1,"ending":null,"winner":null},"step":2,"log":"1 1 0 4\n","zero":1799855535497,"stopped_at":1799855535498}',1799934735498);
INSERT INTO "rounds" VALUES(1592934325567882474,'four',1,587342134537062142,1800028338505,1592934325580465387,'',NULL,1,'{"id":1592934325567882474,"game":"four","options":null,"seed":7241430507287270552,"players":[[617951130182878083,"Ana",[],-1]],"invited":[[634832516685342680,"",[],-1]],"by_post":{"can_post":true},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592934325580465387,"token":"aD-e6SyB1M8AViVcWteqYIpMgAjToGIP","token_at":1799855538504,"spare":["",0],"presses":[1592934325567882474]},"opened_at":1799855538505,"touched_at":1799855538505,"saved_at":1799855538508,"revision":1}',1800028338505);
INSERT INTO "rounds" VALUES(1592934325651768567,'maze',1,587342134537062142,1799855538525,0,'z5KkLrmtbrxLYyoHwB5TBR_ZAtHCYWvj',1799856438914,1,'{"id":1592934325651768567,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":255749712758648284,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"z5KkLrmtbrxLYyoHwB5TBR_ZAtHCYWvj","token_at":1799855538525},"opened_at":1799855538525,"touched_at":1799855838914,"saved_at":1799855838914,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592934325672740091,'maze',1,587342134537062142,1799855538529,1592934325681128700,'l0-2YeUUKA7VYo2uGnoff4VdD10fGwJU',1799856438908,3,'{"id":1592934325672740091,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":8798523513971237938,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",["ox","adult","clever",""],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592934325681128700,"token":"l0-2YeUUKA7VYo2uGnoff4VdD10fGwJU","token_at":1799855538534,"spare":["bEGZaPtiWyHsZRkww_dzAt3_JPYs9m_i",1799855538532],"presses":[1592934325681128702,1592934325689517312]},"opened_at":1799855538529,"touched_at":1799855838908,"saved_at":1799855838908,"revision":3,"rules_revision":2,"phase":"playing","state":{"mode":"classic","field":{"width":9,"height":7,"hat":16,"holes":[0,5,8,14,20,22,26,27,31,38,39,40,42,44,45,48,53,55,60]},"dealt":"O░░░░O░░O/░░░░░O░^░/░*O░O░░░O/O░░░O░░░░/░░OOO░O░O/O░░O░░░░O/░O░░░░O░░","walkers":[{"tile":19,"par":15},{"tile":29,"par":15}],"trail":[19,29],"revision":2},"step":1,"zero":1799855838907}',NULL);
INSERT INTO "rounds" VALUES(1592934325723071746,'marujito',1,587342134537062142,1799855538542,0,'xP32A-CKTTDcEXbtxaiJlfzwqCYOHziH',1799856438905,1,'{"id":1592934325723071746,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":8948562758094626122,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"xP32A-CKTTDcEXbtxaiJlfzwqCYOHziH","token_at":1799855538542},"opened_at":1799855538542,"touched_at":1799855838905,"saved_at":1799855838905,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592934325735654661,'marujito',1,587342134537062142,1799855538545,1592934325748237574,'aQTnSGMqPlSxMwTuVOaSXei14LtnFvZw',1799856438902,4,'{"id":1592934325735654661,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":376849227108204676,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592934325748237574,"token":"aQTnSGMqPlSxMwTuVOaSXei14LtnFvZw","token_at":1799855538549,"spare":["8rULgx9U0JzocvERPfdnoyJJsMNUVuas",1799855538547],"presses":[1592934325748237576,1592934325756626186]},"opened_at":1799855538545,"touched_at":1799855838902,"saved_at":1799855838902,"revision":4,"rules_revision":2,"phase":"paused","state":{"pace":"live","sky":29922396389637,"tip_order":400604029,"birds":[{"lane":2},{"lane":4}],"revision":2},"step":1,"zero":1799855538549,"stopped_at":1799855538751}',NULL);
INSERT INTO "rounds" VALUES(1592934325765014795,'whack',1,587342134537062142,1799855538552,0,'_WJxkDDAtNOdeJjlNB8G9tzXKp2SO6YZ',1799856438901,1,'{"id":1592934325765014795,"game":"whack","options":{"level":1,"mode":"classic"},"seed":7852875220928312664,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"_WJxkDDAtNOdeJjlNB8G9tzXKp2SO6YZ","token_at":1799855538552},"opened_at":1799855538552,"touched_at":1799855838901,"saved_at":1799855838901,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592934325781792014,'whack',1,587342134537062142,1799855538555,1592934325790180623,'GNCstE7mt8E9BU8wjK950v1v2oSemYMn',1799856438900,4,'{"id":1592934325781792014,"game":"whack","options":{"level":1,"mode":"classic"},"seed":5567147091177960372,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592934325790180623,"token":"GNCstE7mt8E9BU8wjK950v1v2oSemYMn","token_at":1799855538560,"spare":["iY5UHofa7DKtdefONmN1bDaznR-vmynA",1799855538558],"presses":[1592934325790180625,1592934325798569235]},"opened_at":1799855538555,"touched_at":1799855838900,"saved_at":1799855838900,"revision":4,"rules_revision":3,"phase":"paused","state":[1,12436346816223,[[[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],null,null],[[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],null,null]],[[0,0,0,0,0,1,0,0,0],[0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0]],0,0,true],"step":1,"zero":1799855538559,"stopped_at":1799855538752}',NULL);
INSERT INTO "rounds" VALUES(1592934325806957844,'match',1,587342134537062142,1799855538561,0,'p72XXOfpoUrP41yvDohIMcEh5sHDkSp6',1799856438899,1,'{"id":1592934325806957844,"game":"match","options":{"level":1,"mode":"classic"},"seed":2349256496759602585,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"p72XXOfpoUrP41yvDohIMcEh5sHDkSp6","token_at":1799855538561},"opened_at":1799855538561,"touched_at":1799855838899,"saved_at":1799855838899,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592934325819540759,'match',1,587342134537062142,1799855538565,1592934325827929368,'SpfKJuI-eYjO4Nb0pYLL41NfwfO03DNE',1799856438898,4,'{"id":1592934325819540759,"game":"match","options":{"level":1,"mode":"classic"},"seed":272411970899580943,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592934325827929368,"token":"SpfKJuI-eYjO4Nb0pYLL41NfwfO03DNE","token_at":1799855538569,"spare":["RKf4TJzGEtl9KAFgf2KYqfNPSep2btQq",1799855538567],"presses":[1592934325827929370,1592934325840512284]},"opened_at":1799855538565,"touched_at":1799855838898,"saved_at":1799855838898,"revision":4,"rules_revision":2,"phase":"paused","state":{"level":1,"cards":[2,5,5,3,8,8,9,6,3,6,9,2],"finders":[[0,null,0],[0,null,0]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":0,"news":"pick","clock":0,"revision":2,"sharp":false,"seen":[],"salt":0},"step":1,"zero":1799855538569,"stopped_at":1799855538746}',NULL);
INSERT INTO "rounds" VALUES(1592934325857289502,'four',1,587342134537062142,1799855538574,0,'irimf3Sb4LXyd8MVgeh3jB6oPaeHLiEm',1799856438895,1,'{"id":1592934325857289502,"game":"four","options":null,"seed":1491264219523498340,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"irimf3Sb4LXyd8MVgeh3jB6oPaeHLiEm","token_at":1799855538574},"opened_at":1799855538574,"touched_at":1799855838895,"saved_at":1799855838895,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592934325869872417,'four',1,587342134537062142,1799855538577,1592934325878261026,'vuI8yF2Cz7pbVr4AnTXQeoCakl2re_PP',1799856438893,4,'{"id":1592934325869872417,"game":"four","options":null,"seed":8747627220755279521,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592934325878261026,"token":"vuI8yF2Cz7pbVr4AnTXQeoCakl2re_PP","token_at":1799855538581,"spare":["5_Id9nPykVUd46VkcpM7aaN1y5COqyVp",1799855538579],"presses":[1592934325882455332,1592934325890843942]},"opened_at":1799855538577,"touched_at":1799855838893,"saved_at":1799855838893,"revision":4,"phase":"paused","state":{"turn":1,"columns":[[],[],[],[],[],[],[]],"last":null,"changed_at":0,"ending":null,"winner":null},"step":1,"zero":1799855538581,"stopped_at":1799855538744}',NULL);
INSERT INTO "rounds" VALUES(1592934325899232552,'cards',1,587342134537062142,1799855538583,0,'AZ6NoXCTyHUt65jjsCe3TLAhNT81S7Vi',1799856438892,1,'{"id":1592934325899232552,"game":"cards","options":null,"seed":729006889247080020,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"AZ6NoXCTyHUt65jjsCe3TLAhNT81S7Vi","token_at":1799855538583},"opened_at":1799855538583,"touched_at":1799855838892,"saved_at":1799855838892,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592934325932786987,'cards',1,587342134537062142,1799855538592,1592934325941175596,'0oomYuRaNXOufLZrvbIgDg2Ya7iDzNFm',1799856438891,5,'{"id":1592934325932786987,"game":"cards","options":null,"seed":320238015156413167,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",["ox","adult","clever",""],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592934325941175596,"token":"0oomYuRaNXOufLZrvbIgDg2Ya7iDzNFm","token_at":1799855538596,"spare":["BZGEZJAeZPrFkYc7vU-M5FAzc2QISg03",1799855538594],"presses":[1592934325941175598,1592934325953758512,1592934325991507252]},"opened_at":1799855538592,"touched_at":1799855838891,"saved_at":1799855838891,"revision":5,"phase":"paused","state":{"public":{"face":"rat","suit":"star","counts":[6,7],"missed":[0,0],"present":[0,1],"deadline":30009,"turn":1,"step":0,"direction":1,"news":[[0,0,"rat","star",null]],"turns":1,"shuffles":0,"ms":9},"hands":[[30,105,76,89,16,94],[86,66,25,100,59,96,77]],"pile":[31,32,0,9,71,67,33,7,13,52,95,63,53,85,1,49,39,2,74,11,10,57,97,93,54,23,104,55,15,24,43,34,70,45,29,98,4,64,103,79,3,60,73,75,72,91,81,21,42,107,35,99,20,87,22,62,14,78,61,12,28,6,88,36,38,48,101,5,27,56,17,102,18,90,47,41,80,92,84,51,106,8,82,44,37,46,58,68,19,69,50,65,83],"top":26},"step":2,"log":"1 9 0 star-rat-1\n","zero":1799855538596,"stopped_at":1799855538742}',NULL);
INSERT INTO "rounds" VALUES(1592934326016673082,'word',1,587342134537062142,1799855538611,0,'axR6NoIskUrBkw8Ta2Qom5N-_AlEbczA',1799856438887,1,'{"id":1592934326016673082,"game":"word","options":null,"seed":4761089077954004274,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"axR6NoIskUrBkw8Ta2Qom5N-_AlEbczA","token_at":1799855538611},"opened_at":1799855538611,"touched_at":1799855838887,"saved_at":1799855838887,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592934326029255997,'word',1,587342134537062142,1799855538614,1592934326037644606,'HmuBMgN-tR0rhdvdT-lzsGyfPmJ37xsR',1799856438885,5,'{"id":1592934326029255997,"game":"word","options":null,"seed":5744148006926516836,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592934326037644606,"token":"HmuBMgN-tR0rhdvdT-lzsGyfPmJ37xsR","token_at":1799855538625,"spare":["_GThJFj4s0uui310HV_ySGLAeNN2RbPg",1799855538619],"presses":[1592934326037644608,1592934326046033218,1592934326071199048]},"opened_at":1799855538614,"touched_at":1799855838885,"saved_at":1799855838885,"revision":5,"phase":"paused","state":{"words":[[216,[[-1,1081,false],[-2,1083,false],[1,0,false]],0,[],0],[124,[[-1,621,false],[-2,623,false]],-1,[],0],[386,[[-1,1931,false],[-2,1932,false]],-1,[],0],[416,[[-1,2081,false],[-2,2083,false]],-1,[],0],[376,[[-1,1881,false],[-2,1882,false]],-1,[],0],[110,[[-1,550,false],[-2,553,false]],-1,[],0],[27,[[-1,135,false],[-2,139,false]],-1,[],0]],"missed":[0,0],"kept":[null,null],"at":0,"stage":1,"since":6,"done":[]},"step":2,"log":"1 6 1 clue:0:\n","words":[[1,"round"]],"zero":1799855538618,"stopped_at":1799855538741}',NULL);
INSERT INTO "rounds" VALUES(1592934326117336395,'cake',1,587342134537062142,1799855538635,0,'__zq8sos2DN8EBcPOnVOGlN9wjx7qmq4',1799856438881,1,'{"id":1592934326117336395,"game":"cake","options":null,"seed":7019771079045900191,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"__zq8sos2DN8EBcPOnVOGlN9wjx7qmq4","token_at":1799855538635},"opened_at":1799855538635,"touched_at":1799855838881,"saved_at":1799855838881,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592934326129919310,'cake',1,587342134537062142,1799855538639,1592934326138307919,'XselgYnw0oSDqB8bjGy1usDqts1Eh92D',1799856438880,6,'{"id":1592934326129919310,"game":"cake","options":null,"seed":7538202409692564197,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",["ox","adult","clever",""],-1],[617951130182878083,"Ana",["horse","baby","","party-hat"],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592934326138307919,"token":"XselgYnw0oSDqB8bjGy1usDqts1Eh92D","token_at":1799855538670,"spare":["35J0Ymtn3L7WEe9A73Wxzvw7ZFOnhx1R",1799855538645],"presses":[1592934326142502225,1592934326150890835,1592934326159279445,1592934326264137048]},"opened_at":1799855538639,"touched_at":1799855838880,"saved_at":1799855838880,"revision":6,"phase":"paused","state":{"theme":0,"thing":9,"thief":1,"order":[0,2,1],"alibis":[0,null,null],"votes":[null,null,null],"deadline":45025,"stage":"alibis","turn":1,"voters":[],"left":[],"guess":null,"ms":0},"step":2,"log":"1 25 0 alibi:0:\n","words":[[0,"0-0"]],"zero":1799855538645,"stopped_at":1799855538740}',NULL);
INSERT INTO "rounds" VALUES(1592934326285108577,'maze',1,587342134537062142,1799855538676,1592934326301885794,'IPJsJap2mv_coRZP0jWryZ0YJ8HIWkPE',1799856438879,62,'{"id":1592934326285108577,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":"*░^/OOO"},"seed":2848492209596621983,"players":[[617951130182878083,"Ana",["horse","baby","","party-hat"],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592934326301885794,"token":"IPJsJap2mv_coRZP0jWryZ0YJ8HIWkPE","token_at":1799855538738,"spare":["5_2khYJH4Q36FXSe_IJosSw2esxcg2Xr",1799855538737],"presses":[1592934326519989657,1592934326524183962,1592934326528378267,1592934326532572572,1592934326536766877,1592934326540961182,1592934326545155487,1592934326549349792]},"opened_at":1799855538676,"touched_at":1799855838879,"saved_at":1799855838879,"revision":62,"rules_revision":2,"phase":"playing","state":{"mode":"classic","field":{"width":3,"height":2,"hat":2,"holes":[3,4,5]},"dealt":"*░^/OOO","walkers":[{"tile":0,"par":2,"steps":60,"facing":"left","ms":59}],"trail":[0,1],"revision":2},"step":61,"log":"41 39 0 right\n42 40 0 left\n43 41 0 right\n44 42 0 left\n45 44 0 right\n46 45 0 left\n47 46 0 right\n48 47 0 left\n49 48 0 right\n50 49 0 left\n51 50 0 right\n52 51 0 left\n53 52 0 right\n54 53 0 left\n55 54 0 right\n56 55 0 left\n57 56 0 right\n58 57 0 left\n59 58 0 right\n60 59 0 left\n","filed":523,"abridged":true,"zero":1799855838820}',NULL);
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
INSERT INTO "seats" VALUES(617951130182878083,1592211520404586721);
INSERT INTO "seats" VALUES(600687256731451627,1592211545830457579);
INSERT INTO "seats" VALUES(634832516685342680,1592211545830457579);
INSERT INTO "seats" VALUES(617951130182878083,1592211571138887927);
INSERT INTO "seats" VALUES(600687256731451627,1592211596459901182);
INSERT INTO "seats" VALUES(634832516685342680,1592211596459901182);
INSERT INTO "seats" VALUES(617951130182878083,1592211621722194186);
INSERT INTO "seats" VALUES(600687256731451627,1592211647039013137);
INSERT INTO "seats" VALUES(634832516685342680,1592211647039013137);
INSERT INTO "seats" VALUES(617951130182878083,1592211672380997918);
INSERT INTO "seats" VALUES(600687256731451627,1592211697794285865);
INSERT INTO "seats" VALUES(634832516685342680,1592211697794285865);
INSERT INTO "seats" VALUES(600687256731451627,1592211723220156730);
INSERT INTO "seats" VALUES(634832516685342680,1592211723220156730);
INSERT INTO "seats" VALUES(600687256731451627,1592211756992692554);
INSERT INTO "seats" VALUES(634832516685342680,1592211756992692554);
INSERT INTO "seats" VALUES(617951130182878083,1592211799338385761);
INSERT INTO "seats" VALUES(600687256731451627,1592211824760062317);
INSERT INTO "seats" VALUES(634832516685342680,1592211824760062317);
INSERT INTO "seats" VALUES(600687256731451627,1592211850097852803);
INSERT INTO "seats" VALUES(634832516685342680,1592211850097852803);
INSERT INTO "seats" VALUES(617951130182878083,1592211850097852803);
INSERT INTO "seats" VALUES(634832516685342680,1592211875737633180);
INSERT INTO "seats" VALUES(634832516685342680,1592211876190618017);
INSERT INTO "seats" VALUES(617951130182878083,1592211884889604543);
INSERT INTO "seats" VALUES(600687256731451627,1592211884889604543);
INSERT INTO "seats" VALUES(617951130182878083,1592211893404041685);
INSERT INTO "seats" VALUES(600687256731451627,1592211893404041685);
INSERT INTO "seats" VALUES(617951130182878083,1592211901910090221);
INSERT INTO "seats" VALUES(600687256731451627,1592211910403555836);
INSERT INTO "seats" VALUES(617951130182878083,1592211910550356488);
INSERT INTO "seats" VALUES(600687256731451627,1592211910550356488);
INSERT INTO "seats" VALUES(617951130182878083,1592917815839425069);
INSERT INTO "seats" VALUES(600687256731451627,1592917815839425069);
INSERT INTO "seats" VALUES(617951130182878083,1592917815860396593);
INSERT INTO "seats" VALUES(600687256731451627,1592917815860396593);
INSERT INTO "seats" VALUES(600687256731451627,1592917824332890686);
INSERT INTO "seats" VALUES(617951130182878083,1592917824332890686);
INSERT INTO "seats" VALUES(617951130182878083,1592917824420971078);
INSERT INTO "seats" VALUES(600687256731451627,1592917832977351255);
INSERT INTO "seats" VALUES(617951130182878083,1592920106806018688);
INSERT INTO "seats" VALUES(600687256731451627,1592920115479839393);
INSERT INTO "seats" VALUES(617951130182878083,1592931710721327918);
INSERT INTO "seats" VALUES(617951130182878083,1592931710775853876);
INSERT INTO "seats" VALUES(617951130182878083,1592931736734401478);
INSERT INTO "seats" VALUES(617951130182878083,1592931744363840487);
INSERT INTO "seats" VALUES(617951130182878083,1592931744825213930);
INSERT INTO "seats" VALUES(617951130182878083,1592931747069166579);
INSERT INTO "seats" VALUES(617951130182878083,1592931748813997051);
INSERT INTO "seats" VALUES(617951130182878083,1592931751880033290);
INSERT INTO "seats" VALUES(617951130182878083,1592931754950263832);
INSERT INTO "seats" VALUES(617951130182878083,1592931756263080991);
INSERT INTO "seats" VALUES(617951130182878083,1592931760696460342);
INSERT INTO "seats" VALUES(617951130182878083,1592931764886570058);
INSERT INTO "seats" VALUES(617951130182878083,1592931765821899856);
INSERT INTO "seats" VALUES(600687256731451627,1592931765821899856);
INSERT INTO "seats" VALUES(617951130182878083,1592931795215582427);
INSERT INTO "seats" VALUES(600687256731451627,1592931795215582427);
INSERT INTO "seats" VALUES(634832516685342680,1592934325567882474);
INSERT INTO "seats" VALUES(617951130182878083,1592934325567882474);
INSERT INTO "seats" VALUES(600687256731451627,1592934325651768567);
INSERT INTO "seats" VALUES(600687256731451627,1592934325672740091);
INSERT INTO "seats" VALUES(634832516685342680,1592934325672740091);
INSERT INTO "seats" VALUES(600687256731451627,1592934325723071746);
INSERT INTO "seats" VALUES(600687256731451627,1592934325735654661);
INSERT INTO "seats" VALUES(634832516685342680,1592934325735654661);
INSERT INTO "seats" VALUES(600687256731451627,1592934325765014795);
INSERT INTO "seats" VALUES(600687256731451627,1592934325781792014);
INSERT INTO "seats" VALUES(634832516685342680,1592934325781792014);
INSERT INTO "seats" VALUES(600687256731451627,1592934325806957844);
INSERT INTO "seats" VALUES(600687256731451627,1592934325819540759);
INSERT INTO "seats" VALUES(634832516685342680,1592934325819540759);
INSERT INTO "seats" VALUES(600687256731451627,1592934325857289502);
INSERT INTO "seats" VALUES(600687256731451627,1592934325869872417);
INSERT INTO "seats" VALUES(634832516685342680,1592934325869872417);
INSERT INTO "seats" VALUES(600687256731451627,1592934325899232552);
INSERT INTO "seats" VALUES(600687256731451627,1592934325932786987);
INSERT INTO "seats" VALUES(634832516685342680,1592934325932786987);
INSERT INTO "seats" VALUES(600687256731451627,1592934326016673082);
INSERT INTO "seats" VALUES(600687256731451627,1592934326029255997);
INSERT INTO "seats" VALUES(634832516685342680,1592934326029255997);
INSERT INTO "seats" VALUES(600687256731451627,1592934326117336395);
INSERT INTO "seats" VALUES(600687256731451627,1592934326129919310);
INSERT INTO "seats" VALUES(634832516685342680,1592934326129919310);
INSERT INTO "seats" VALUES(617951130182878083,1592934326129919310);
INSERT INTO "seats" VALUES(617951130182878083,1592934326285108577);
CREATE TABLE server_days (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
);
INSERT INTO "server_days" VALUES(587342134537062142,20822,1);
INSERT INTO "server_days" VALUES(587342134537062142,20829,1);
INSERT INTO "server_days" VALUES(587342134537062142,20831,1);
CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    left_at BIGINT,
    weekly_channel_id BIGINT,
    weekly_due_at BIGINT
, language TEXT, zone TEXT, weekly_posted INTEGER, weekly_language TEXT, games_off TEXT NOT NULL DEFAULT '', joined_at BIGINT, mornings INTEGER NOT NULL DEFAULT 0, morning_posted INTEGER NOT NULL DEFAULT 0, post_sent_at BIGINT, played_on INTEGER NOT NULL DEFAULT 0);
INSERT INTO "servers" VALUES(587342134537062142,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',1799064005279,0,0,NULL,0);
CREATE TABLE shares (
    user_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    what TEXT NOT NULL,
    until BIGINT NOT NULL,
    PRIMARY KEY (user_id, channel_id, what)
);
INSERT INTO "shares" VALUES(617951130182878083,623132859328468492,'postcard 20829',1800288008155);
INSERT INTO "shares" VALUES(600687256731451627,623132859328468492,'daily 20829',1800459728969);
CREATE TABLE stamp_books (
    user_id BIGINT PRIMARY KEY,
    body TEXT NOT NULL
);
INSERT INTO "stamp_books" VALUES(617951130182878083,'{"tallies":{"care":1,"cared":1,"challenges":1,"days":2,"forms":1,"goods":5,"maze/classic":1099,"playdates":1,"postcards":1,"project":82,"rounds":10,"streak":7,"trophies":1},"games_won":["four","maze"],"last_day":20831,"day_ends_at":1799895600000,"earned":{"cared-1":1799854918660,"challenges-1":1799851604355,"goods-5":1799854917391,"maze":1799683299300,"playdates-1":1799854932798,"postcards-1":1799683208115,"project-1":1799676007836,"rounds-1":1799683208372,"streak-3":1799854912867,"streak-7":1799854912867,"trophies-1":1799626500006},"new":["playdates-1"]}');
INSERT INTO "stamp_books" VALUES(600687256731451627,'{"tallies":{"challenges":1,"days":2,"goods":1,"maze/classic":1000,"rounds":11,"streak":1},"games_won":["cake","four","maze","whack"],"last_day":20831,"day_ends_at":1799895600000,"earned":{"challenges-1":1799851966403,"games-4":1799851966403,"maze":1799851966403,"rounds-1":1799683214404},"new":["rounds-1"]}');
INSERT INTO "stamp_books" VALUES(634832516685342680,'{"tallies":{"cared":1,"days":1,"forms":1,"rounds":7,"tricks":1},"games_won":["cards","four","match","whack"],"last_day":20829,"day_ends_at":1799722800000,"earned":{"cared-1":1799854928424,"games-4":1799683293211,"rounds-1":1799683214404},"new":["cared-1","rounds-1"]}');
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
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'league',617951130182878083,10,0,1799064005388,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'league',634832516685342680,7,0,1799064005391,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'whack/level 1',600687256731451627,5,86400000,1799683242532,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'whack/level 1',600687256731451627,5,86400000,1799683242532,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'whack/level 1',600687256731451627,5,86400000,1799683242532,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'whack/level 1',634832516685342680,5,86400000,1799683242532,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'whack/level 1',634832516685342680,5,86400000,1799683242532,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'whack/level 1',634832516685342680,5,86400000,1799683242532,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'four/classic',634832516685342680,1,0,1799683260720,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'four/classic',634832516685342680,1,0,1799683260720,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'four/classic',634832516685342680,1,0,1799683260720,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'hearts',634832516685342680,2,0,1799683293211,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',634832516685342680,2,0,1799683293211,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',634832516685342680,2,0,1799683293211,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'cards/classic',634832516685342680,1,0,1799683270813,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'cards/classic',634832516685342680,1,0,1799683270813,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'cards/classic',634832516685342680,1,0,1799683270813,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'word/classic',617951130182878083,50,86400000,1799683278876,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'word/classic',617951130182878083,50,86400000,1799683278876,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'word/classic',617951130182878083,50,86400000,1799683278876,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'word/classic+team',600687256731451627,14,86400000,1799683284921,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'word/classic+team',600687256731451627,14,86400000,1799683284921,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'word/classic+team',600687256731451627,14,86400000,1799683284921,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'word/classic+team',634832516685342680,14,86400000,1799683284921,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'word/classic+team',634832516685342680,14,86400000,1799683284921,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'word/classic+team',634832516685342680,14,86400000,1799683284921,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'cake/classic',600687256731451627,1,0,1799683287017,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'cake/classic',600687256731451627,1,0,1799683287017,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'cake/classic',600687256731451627,1,0,1799683287017,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'hearts',600687256731451627,5,0,1799854912827,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',600687256731451627,5,0,1799854912827,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',600687256731451627,5,0,1799854912827,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'match/level 1',634832516685342680,60,57,1799683293211,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'match/level 1',634832516685342680,60,57,1799683293211,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'match/level 1',634832516685342680,60,57,1799683293211,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'four/classic',617951130182878083,3,0,1799851602295,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'four/classic',617951130182878083,3,0,1799851602295,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'four/classic',617951130182878083,3,0,1799851602295,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'hearts',617951130182878083,9,0,1799854919775,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',617951130182878083,9,0,1799854919775,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',617951130182878083,9,0,1799854919775,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'maze/classic',617951130182878083,1099,14,1799683299300,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'maze/classic',617951130182878083,1099,14,1799683299300,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'maze/classic',617951130182878083,1099,14,1799683299300,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'streak',600687256731451627,1,0,1799683301336,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'streak',600687256731451627,1,0,1799683301336,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'streak',600687256731451627,1,0,1799683301336,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'league',600687256731451627,10,0,1799683301336,0);
INSERT INTO "standings" VALUES('day',20831,587342134537062142,'four/classic',600687256731451627,1,0,1799851302264,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'four/classic',600687256731451627,1,0,1799851302264,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'four/classic',600687256731451627,1,0,1799851302264,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'four/classic',600687256731451627,1,0,1799851302264,0);
INSERT INTO "standings" VALUES('day',20831,587342134537062142,'hearts',600687256731451627,4,0,1799854912827,0);
INSERT INTO "standings" VALUES('day',20831,587342134537062142,'four/classic',617951130182878083,1,0,1799851602295,0);
INSERT INTO "standings" VALUES('day',20831,587342134537062142,'hearts',617951130182878083,6,0,1799854919775,0);
INSERT INTO "standings" VALUES('day',20831,587342134537062142,'daily',634832516685342680,100,9000,1799854935216,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'league',634832516685342680,10,0,1799854935216,0);
INSERT INTO "standings" VALUES('day',20831,587342134537062142,'daily',617951130182878083,99,9000,1799854935219,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'league',617951130182878083,7,0,1799854935219,0);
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
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'marujito','',2,0,400);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'marujito','',1,0,0);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'marujito','',1,0,0);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'whack','',1,0,0);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'whack','whack/level 1',1,1,5);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'whack','whack/level 1',1,1,5);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'match','',2,0,0);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'match','',1,0,0);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'match','',1,0,0);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'four','',5,1,0);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'four','',1,1,0);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'cards','',1,0,0);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'cards','',1,1,1);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'word','word/classic',1,0,50);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'word','word/classic+team',1,0,14);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'word','word/classic+team',1,0,14);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'cake','',1,1,0);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'cake','',1,0,0);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'cake','',1,0,0);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'match','match/level 1',1,1,60);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'four','',4,3,0);
INSERT INTO "tallies" VALUES(617951130182878083,587342134537062142,'maze','maze/classic',1,1,1099);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'word','daily',1,0,50);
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
INSERT INTO "trace_keys" VALUES(1800316800000,'30aac8da44c2567c113d25eabed0cf1b46828b0a742a46dcb13cdd5b772a9c8b');
INSERT INTO "trace_keys" VALUES(1800489600000,'f7ea47759e7e5a99c76f461f5b11db98eecb8952e0031b9f81201b8068fd78da');
INSERT INTO "trace_keys" VALUES(1799928000000,'43eaeb894086bb3776206580165ed463eb41f6ab4bef41429c74678a6ce1330b');
INSERT INTO "trace_keys" VALUES(1799884800000,'a0df4a321f16a6750ddfed8e896dd8ff0ec5911f5a2a1f92983b24f20303b8f6');
CREATE TABLE traces (
    until BIGINT NOT NULL,
    digest TEXT NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (until, digest)
);
INSERT INTO "traces" VALUES(1800316800000,'c16384b58c535314b97b0cefba5eaaf545efd051c2ba36a1ff022503345e6740',1);
INSERT INTO "traces" VALUES(1800316800000,'6113c7697c33769f5546762f711c6dcdf91f61001bdcb17e7ec742ef9565ecc8',1);
INSERT INTO "traces" VALUES(1800489600000,'07f6b6392a37c052252ec7f63baf35fa2275e3738cdf444584948aaa9571f6d8',1);
INSERT INTO "traces" VALUES(1799928000000,'23bebc89386bd4c7803afe28181898f56c8ba649c41ed86a2b2732da8ee8d51f',1);
INSERT INTO "traces" VALUES(1799928000000,'25b3fbd7b0e0d046f4c6ee98b8c2d76fc59c82f104c739aa0f70b353018ab0fd',1);
INSERT INTO "traces" VALUES(1800489600000,'2de1a074281049e39876c8bb6c545b26524673163590746ed1a1b4b3e9565480',1);
INSERT INTO "traces" VALUES(1800489600000,'cba86341dd0b2c4149641715c01b975003fd6e00ddec3c9c442441f85fdffd7d',1);
INSERT INTO "traces" VALUES(1799884800000,'c4ef334dff0cd6d21dc6cd6f1e99c9b36c8c32b79f2ff547093ee5c171df1baa',1);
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
INSERT INTO "tries" VALUES('daily',20829,600687256731451627,'Ben',1592211910403555836,50,86400000,1799755200000,587342134537062142,1799683301327,0);
INSERT INTO "tries" VALUES('challenge',1592917824374833731,617951130182878083,'Ana',1592917824420971078,1099,14,1800024404313,587342134537062142,1799851604341,0);
INSERT INTO "tries" VALUES('challenge',1592917824374833731,600687256731451627,'Ben',1592917832977351255,1000,360034,1800024404313,587342134537062142,1799851606370,0);
INSERT INTO "tries" VALUES('night',271560099515866480,617951130182878083,'Ana',1592920106806018688,1000,43,1799857548472,587342134537062142,1799852148503,0);
INSERT INTO "tries" VALUES('night',271560099515866480,600687256731451627,'Ben',1592920115479839393,1000,73,1799857548472,587342134537062142,1799852150562,0);
INSERT INTO "tries" VALUES('daily',20831,617951130182878083,'Ana',1592931736734401478,0,86400000,1799928000000,587342134537062142,1799854921489,0);
INSERT INTO "tries" VALUES('challenge',1592931750118425601,617951130182878083,'Ana',1592931751880033290,0,86400000,1800027724469,587342134537062142,1799854925101,0);
INSERT INTO "tries" VALUES('night',104865605496389370,617951130182878083,'Ana',1592931760696460342,0,86400000,1799860312778,587342134537062142,1799854927201,0);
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
INSERT INTO "weekly_nights" VALUES(587342134537062142,623132859328468492,0,'en',1799854912778,2700000,1800459660000,0);
CREATE TABLE wipes (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, board)
);
INSERT INTO "wipes" VALUES(617951130182878083,587342134537062142,'oldest-pet',1799854915066);
INSERT INTO "wipes" VALUES(634832516685342680,587342134537062142,'oldest-pet',1799854915066);
INSERT INTO "wipes" VALUES(639605257517520576,587342134537062142,'oldest-pet',1799854915066);
INSERT INTO "wipes" VALUES(600687256731451627,587342134537062142,'oldest-pet',1799854915066);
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
