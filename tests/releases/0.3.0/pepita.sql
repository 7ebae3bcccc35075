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
INSERT INTO "belongings" VALUES(617951130182878083,'party-hat',1);
INSERT INTO "belongings" VALUES(617951130182878083,'beanie',1);
CREATE TABLE blocks (
    guild_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    applied INTEGER NOT NULL,
    PRIMARY KEY (guild_id, member_id)
);
INSERT INTO "blocks" VALUES(587342134537062142,619605736934631641,1799699288822,1);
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
INSERT INTO "cards" VALUES('challenge',1592262462688723529,587342134537062142,623132859328468492,'en',1799868153911,1592262462772609610,'CQ5AzQqB1BL2so4-Fso5atiu5vW6gks4/messages/@original',1799698677605,1799699288826,1799868153911,0);
INSERT INTO "cards" VALUES('challenge',1592264745518367360,587342134537062142,623132859328468492,'en',1799868698180,1592264745564504706,'B42fE9iK46e-nDkiqJ1M8BXQQ7Zs5rIV/messages/1592264745564504706',1799695898180,1799699589628,1799868698180,0);
INSERT INTO "cards" VALUES('night',46346115890749719,587342134537062142,623132859328468492,'en',1799698598194,1592264745660973703,'SpnxHqoG-P6MUw3zyMNcg3CrgRMp1Eug/messages/@original',1799695902488,1799698603196,1799699592128,0);
INSERT INTO "cards" VALUES('night',28823366034305314,587342134537062142,623132859328468492,'en',1799701362654,1592276340592083694,'MukxUCja1nHCeqP15T-RsH2xIeWZFw6r/messages/@original',1799698677381,1799698681824,1799699592128,0);
INSERT INTO "cards" VALUES('challenge',1592276390793708546,587342134537062142,623132859328468492,'en',1799871474630,1592276390823068675,'RZwh-TxDhU8iLy3AXj0WIWFN242xTXX-/messages/@original',1799698675065,1799699276522,1799699592128,0);
CREATE TABLE challenge_parts (
    user_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    part TEXT NOT NULL,
    name TEXT NOT NULL,
    pinged INTEGER NOT NULL,
    closes_at BIGINT NOT NULL, news INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, number)
);
INSERT INTO "challenge_parts" VALUES(617951130182878083,1592262462688723529,'challenger','Ana',0,1799868153911,0);
INSERT INTO "challenge_parts" VALUES(600687256731451627,1592262462688723529,'friend','',1,1799868153911,0);
INSERT INTO "challenge_parts" VALUES(617951130182878083,1592264745518367360,'challenger','Ana',0,1799868698180,0);
INSERT INTO "challenge_parts" VALUES(600687256731451627,1592264745518367360,'friend','',1,1799868698180,0);
INSERT INTO "challenge_parts" VALUES(617951130182878083,1592276390793708546,'challenger','Ana',0,1799871474630,0);
CREATE TABLE challenge_tallies (
    user_id BIGINT NOT NULL,
    pair BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, pair)
);
INSERT INTO "challenge_tallies" VALUES(600687256731451627,7394741857572744,587342134537062142,'Ben',0);
INSERT INTO "challenge_tallies" VALUES(617951130182878083,7394741857572744,587342134537062142,'Ana',1);
CREATE TABLE challenges (
    number BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    closes_at BIGINT NOT NULL
, follows BIGINT, parent_channel_id BIGINT NOT NULL DEFAULT 0);
INSERT INTO "challenges" VALUES(1592262462688723529,587342134537062142,623132859328468492,1799868153911,NULL,0);
INSERT INTO "challenges" VALUES(1592264745518367360,587342134537062142,623132859328468492,1799868698180,1592262462688723529,0);
INSERT INTO "challenges" VALUES(1592276390793708546,587342134537062142,623132859328468492,1799871474630,NULL,0);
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
    status TEXT NOT NULL,
    due_at BIGINT NOT NULL
);
INSERT INTO "champion_roles" VALUES(587342134537062142,1,'👑 League champion',16765788,2974,1588959016631926824,NULL,0,'fine',1799785688993);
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
INSERT INTO "daily_tries" VALUES(600687256731451627,20827,1591556547475931655,'whack',1,1,'UTC-07:00',NULL);
CREATE TABLE deals (
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    seed BIGINT NOT NULL,
    closes_at BIGINT NOT NULL, per_server INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, number)
);
INSERT INTO "deals" VALUES('daily',20827,'whack','market',7115467584868889296,1799582400000,1);
INSERT INTO "deals" VALUES('challenge',1592262462688723529,'maze','classic',2897732969324767058,1799868153911,0);
INSERT INTO "deals" VALUES('challenge',1592264745518367360,'maze','classic',8271737910789837256,1799868698180,0);
INSERT INTO "deals" VALUES('night',231730579453748595,'maze','errand',5566677680574902922,1799701298194,0);
INSERT INTO "deals" VALUES('night',231730579453748596,'maze','errand',5576293221764304556,1799701298194,0);
INSERT INTO "deals" VALUES('night',231730579453748597,'maze','errand',2109368971208486897,1799701298194,0);
INSERT INTO "deals" VALUES('night',231730579453748598,'maze','errand',6509661736710268056,1799701298194,0);
INSERT INTO "deals" VALUES('night',231730579453748599,'maze','errand',6781083144436667330,1799701298194,0);
INSERT INTO "deals" VALUES('night',144116830171526570,'maze','errand',1614362888631138810,1799704062654,0);
INSERT INTO "deals" VALUES('night',144116830171526571,'whack','market',8311504223619581159,1799704062654,0);
INSERT INTO "deals" VALUES('night',144116830171526572,'word','classic',6887885590370345753,1799704062654,0);
INSERT INTO "deals" VALUES('night',144116830171526573,'marujito','relaxed feast',2136236519173775935,1799704062654,0);
INSERT INTO "deals" VALUES('night',144116830171526574,'match','sharp',4054495549911607525,1799704062654,0);
INSERT INTO "deals" VALUES('daily',20829,'word','classic',2502736497482908719,1799755200000,1);
INSERT INTO "deals" VALUES('challenge',1592276390793708546,'maze','classic',1543363513920186113,1799871474630,0);
CREATE TABLE erasures (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL,
    digest TEXT NOT NULL
);
INSERT INTO "erasures" VALUES('6883a8f40afab274','9737fcb203185e80e3ead55cbaf9a2b7','721f6f17245a6bb6a6c9cb5348fe63b5fed4d07dc5abd1355d2561a38765d86a');
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "facts" VALUES('commands','d47b0e2231b15f1a7e6df0ac0b3a9292b1eb0d3249855096190e337b0563955c');
INSERT INTO "facts" VALUES('joinings_since','1798907745652');
INSERT INTO "facts" VALUES('dms_paused_until','1799699649754');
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
INSERT INTO "gardeners" VALUES(634832516685342680,587342134537062142,1,0,1,20829,3,1799698662702);
INSERT INTO "gardeners" VALUES(600687256731451627,587342134537062142,1,2,0,20829,2,1799698662733);
INSERT INTO "gardeners" VALUES(617951130182878083,587342134537062142,1,1,0,20829,1,1799698662746);
INSERT INTO "gardeners" VALUES(617951130182878083,587342134537062142,2,1,1,20829,3,1799698673415);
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
INSERT INTO "gardens" VALUES(587342134537062142,1,'',1799698662662,0,1,'Popop/ooooo/ooooo',1799698662746);
INSERT INTO "gardens" VALUES(587342134537062142,2,'',1799698662776,3,1,'ooop...p/oooo...p/ooo...../oop..p.p/oo....../p.P..p../...p...p',NULL);
CREATE TABLE gardens_off (
    guild_id BIGINT NOT NULL PRIMARY KEY
);
INSERT INTO "gardens_off" VALUES(587342134537062142);
CREATE TABLE hat_finds (
    user_id BIGINT PRIMARY KEY,
    at BIGINT NOT NULL
);
INSERT INTO "hat_finds" VALUES(617951130182878083,1799527048594);
CREATE TABLE heartbeats (
    shard INTEGER PRIMARY KEY,
    at BIGINT NOT NULL
);
INSERT INTO "heartbeats" VALUES(0,1799699591669);
CREATE TABLE league_results (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    score BIGINT NOT NULL,
    ms BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, day)
);
INSERT INTO "league_results" VALUES(587342134537062142,634832516685342680,20829,100,9000,1799698685404);
INSERT INTO "league_results" VALUES(587342134537062142,617951130182878083,20829,99,9000,1799698685408);
CREATE TABLE league_trophies (
    guild_id BIGINT NOT NULL,
    week INTEGER NOT NULL,
    user_id BIGINT NOT NULL, awarded_at BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, week)
);
INSERT INTO "league_trophies" VALUES(587342134537062142,2974,617951130182878083,1799021700035);
CREATE TABLE league_weeks (
    week INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    closes_at BIGINT,
    PRIMARY KEY (week, guild_id)
);
INSERT INTO "league_weeks" VALUES(2976,587342134537062142,1800256500000);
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
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1591525942000353417',-2,'shop:cake',0,1799519753705,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1591525942117793938',-1,'shop:snack',0,1799519753727,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1591525942310731931',-15,'shop:garden',0,1799519753773,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1591525942377840802',-8,'shop:beret',0,1799519753801,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1591525942507864233',-25,'project:treehouse',0,1799519753852,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1591525942658859180',-25,'project:treehouse',0,1799519753863,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1591525943267033264',-1,'project:reef',0,1799519754032,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'outing:1591525944047173822',-3,'pet:outing',0,1799519754185,NULL);
INSERT INTO "ledger" VALUES(634832516685342680,'round:1591556357658509633',1,'four/classic',1,1799527009423,20827);
INSERT INTO "ledger" VALUES(600687256731451627,'round:1591556485530255754',1,'cake/classic',1,1799527036034,20827);
INSERT INTO "ledger" VALUES(634832516685342680,'round:1591556512268943784',1,'match/level 1',1,1799527042371,20827);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1591556521412526534',1,'four/classic',1,1799527044457,20827);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1591556530161844702',1,'four/classic',1,1799527046527,20827);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1591556538827276790',1,'maze/classic',1,1799527048594,20827);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1591556547706618383',1,'four/classic',1,1799695051803,20829);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1592262454010708534',1,'four/classic',1,1799695351871,20829);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1592262462780998220',1,'challenge',1,1799695353996,20829);
INSERT INTO "ledger" VALUES(600687256731451627,'round:1592262471496761950',1,'challenge',1,1799695716105,20829);
INSERT INTO "ledger" VALUES(617951130182878083,'round:1592264745669362313',1,'night',1,1799695898308,20829);
INSERT INTO "ledger" VALUES(600687256731451627,'round:1592264754506760873',1,'night',1,1799695900471,20829);
INSERT INTO "ledger" VALUES(617951130182878083,'night:46346115890749719',1,'night:trophy',1,1799698600194,20829);
INSERT INTO "ledger" VALUES(600687256731451627,'garden:587342134537062142:1799698662662',1,'garden',1,1799698662746,20829);
INSERT INTO "ledger" VALUES(617951130182878083,'garden:587342134537062142:1799698662662',1,'garden',1,1799698662746,20829);
INSERT INTO "ledger" VALUES(617951130182878083,'stamp:streak-7',3,'stamp',0,1799698662817,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'gift:1592276351421776731',-20,'gift:given',0,1799698665243,NULL);
INSERT INTO "ledger" VALUES(634832516685342680,'gift:1592276351421776731',20,'gift:received',0,1799698665243,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1592276359449674624',-25,'project:reef',0,1799698667281,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1592276359969768323',-5,'project:reef',0,1799698667396,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'project:1592276360452113285',-1,'project:reef',0,1799698667510,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'shop:1592276358946358141',-5,'shop:beanie',0,1799698667625,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'outing:1592276370996593583',-3,'pet:outing',0,1799698669911,NULL);
INSERT INTO "ledger" VALUES(617951130182878083,'pet-care:20829',1,'pet:care',1,1799698670148,20829);
CREATE TABLE members (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    check_at BIGINT NOT NULL,
    away INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, guild_id)
);
INSERT INTO "members" VALUES(617951130182878083,587342134537062142,'Ana',1799699275518,1799785675518,0);
INSERT INTO "members" VALUES(634832516685342680,587342134537062142,'Cam',1799698685404,1799785085404,0);
INSERT INTO "members" VALUES(639605257517520576,587342134537062142,'Flo',1799626501226,1799712901096,0);
INSERT INTO "members" VALUES(600687256731451627,587342134537062142,'Ben',1799698662733,1799785062733,0);
CREATE TABLE night_openers (
    night_id BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL
);
INSERT INTO "night_openers" VALUES(28823366034305314,617951130182878083);
CREATE TABLE night_trophies (
    user_id BIGINT NOT NULL,
    night_id BIGINT NOT NULL,
    at BIGINT NOT NULL, guild_id BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, night_id)
);
INSERT INTO "night_trophies" VALUES(617951130182878083,46346115890749719,1799698600194,587342134537062142);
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
INSERT INTO "nights" VALUES(46346115890749719,587342134537062142,623132859328468492,1799695898194,2700000,1799698598194,0,'podium posted',1800303398194,0);
INSERT INTO "nights" VALUES(28823366034305314,587342134537062142,623132859328468492,1799698662654,2700000,1799701663489,0,'open',1799701665489,0);
CREATE TABLE no_pings (
    user_id BIGINT PRIMARY KEY
);
INSERT INTO "no_pings" VALUES(634832516685342680);
CREATE TABLE outages (
    ended BIGINT NOT NULL,
    began BIGINT NOT NULL,
    PRIMARY KEY (ended, began)
);
INSERT INTO "outages" VALUES(1799699589627,1799699288780);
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
INSERT INTO "outbox" VALUES('post',587342134537062142,1799744400000,NULL,587342134537062142,623132859328468492,0,5,'','0b9ac54d27ff94b4720e',0,NULL);
INSERT INTO "outbox" VALUES('reminder',632146510947523061,1799699649754,NULL,0,598893870548573993,632146510947523061,1,'danger hungry','69208a2bcefed134cbc2',0,NULL);
CREATE TABLE pet_forms (
    user_id BIGINT NOT NULL,
    species TEXT NOT NULL,
    form TEXT NOT NULL,
    look TEXT NOT NULL,
    PRIMARY KEY (user_id, species, form)
);
INSERT INTO "pet_forms" VALUES(617951130182878083,'monkey','cosy','cosy');
INSERT INTO "pet_forms" VALUES(634832516685342680,'dog','clever','clever');
INSERT INTO "pet_forms" VALUES(639605257517520576,'ox','clever','clever');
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
INSERT INTO "pet_memorial" VALUES(617951130182878083,1798907750971,1799090818557,'First','rooster','baby',2,'hunger');
INSERT INTO "pet_memorial" VALUES(617951130182878083,1799426153112,1799609521904,'Mochi','monkey','adult',8,'hunger');
INSERT INTO "pet_memorial" VALUES(600687256731451627,1799426153152,1799610835158,'ポチ🐶','rooster','baby',2,'hunger');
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
INSERT INTO "pet_postcards" VALUES(617951130182878083,20827,'moon-1','Mochi','monkey','adult','cosy','beret');
CREATE TABLE pet_presses (
    user_id BIGINT NOT NULL,
    interaction_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, interaction_id)
);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276352193528682,1799698665428);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276353997079408,1799698665858);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276354445869937,1799698665966);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276355792241526,1799698666287);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276356245226359,1799698666395);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276356694016888,1799698666502);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276357147001721,1799698666609);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276358044582779,1799698666824);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276358497567612,1799698666931);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276366554825628,1799698668853);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276367053947806,1799698668971);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276370996593583,1799698669911);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276371990643635,1799698670148);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276372951139255,1799698670378);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276373488010169,1799698670506);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276373970355131,1799698670621);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276374444311485,1799698670733);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276374918267839,1799698670846);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276375388029889,1799698670958);
INSERT INTO "pet_presses" VALUES(634832516685342680,1592276406576874575,1799698678395);
INSERT INTO "pet_presses" VALUES(634832516685342680,1592276407105356881,1799698678520);
INSERT INTO "pet_presses" VALUES(617951130182878083,1592276425996502185,1799698683025);
INSERT INTO "pet_presses" VALUES(600687256731451627,1592276426550150315,1799698683156);
INSERT INTO "pet_presses" VALUES(600687256731451627,1592276426998940845,1799698683263);
INSERT INTO "pet_presses" VALUES(600687256731451627,1592276427447731375,1799698683371);
INSERT INTO "pet_presses" VALUES(600687256731451627,1592276427896521905,1799698683477);
INSERT INTO "pet_presses" VALUES(600687256731451627,1592276428345312435,1799698683585);
INSERT INTO "pet_presses" VALUES(639605257517520576,1592276430681539774,1799698684141);
INSERT INTO "pet_presses" VALUES(639605257517520576,1592276431130330303,1799698684249);
INSERT INTO "pet_presses" VALUES(639605257517520576,1592276431579120832,1799698684356);
CREATE TABLE pets (
    user_id BIGINT PRIMARY KEY,
    format INTEGER NOT NULL,
    due_at BIGINT,
    body TEXT NOT NULL
);
INSERT INTO "pets" VALUES(617951130182878083,1,1799733600000,'{"pet":{"seed":1521366337047295824,"species":"dog","name":"","zone":"Europe/Madrid","born_at":1799698668853,"at":1799698670958,"lived":2105,"awake":2105,"age":0,"good_days":0,"hunger":10,"happiness":9,"waste":0,"health":10,"discipline":0,"timers":{"hunger":[1,16326421],"happiness":[1,15934605],"waste":[1,20864234],"fuss":[1,36544018]},"sleep":null,"asleep_since":0,"wakes_at":0,"up_until":1799702268853,"no_dm_until":0,"napped_at_age":-1,"sitter_until":0,"sitter_days":0,"died_of":null,"bedtime":22,"gentle":false,"with_pepita":false,"stays":0,"form":"","form_reason":"","tucked_in":[],"sparred":[0],"rounds":{}},"owner":"Ana","language":"en","zone":"Europe/Madrid","seen_at":1799698670958,"past_looks":{"1799426153112":"cosy"},"reminders":"on","dm_channel":616541361543416148,"outing":{"postcard":{"day":20829,"card":"moon-3","name":"","species":"dog","stage":"baby","form":"","hat":"beanie"},"born_at":1799698668853,"back_at":1799702268853,"again_at":1799708400000,"opened":false},"in_album":"1799426153112 cosy","told":[],"reminded_at":[1799521523744,1799541121953,1799609521968],"said":[5461,5681,3471,1010,4872,1688,7674,9906,3377],"hands_played":3}');
INSERT INTO "pets" VALUES(639605257517520576,1,NULL,'{"pet":{"seed":616045022025373000,"species":"ox","name":"Away","zone":"UTC-07:00","born_at":1798907751068,"at":1799698684356,"lived":790933288,"awake":120979587,"age":9,"good_days":0,"hunger":8,"happiness":8,"waste":0,"health":10,"discipline":0,"timers":{"hunger":[9,137203323],"happiness":[8,135919273],"waste":[9,138002444],"fuss":[4,168255336]},"sleep":null,"asleep_since":1799046000000,"wakes_at":1799078400000,"up_until":1799116690909,"no_dm_until":1799097187160,"napped_at_age":-1,"sitter_until":0,"sitter_days":0,"died_of":null,"bedtime":22,"gentle":true,"with_pepita":true,"stays":1,"form":"clever","form_reason":"nature","tucked_in":[],"sparred":[],"rounds":{}},"owner":"Flo","language":"en","zone":"UTC-07:00","gentle":true,"seen_at":1799698684356,"reminders":"on","dm_channel":634407845624695390,"in_album":"1798907751068 clever","told":["pepita"],"reminded_at":[1799010787160,1799025130707,1799093530740]}');
INSERT INTO "pets" VALUES(600687256731451627,1,NULL,'{"pet":{"seed":2696016544698343536,"species":"rooster","name":"ポチ🐶","zone":"UTC-07:00","born_at":1799426153152,"at":1799610835158,"lived":184682006,"awake":119882006,"age":2,"good_days":1,"hunger":0,"happiness":7,"waste":6,"health":9,"discipline":0,"timers":{"hunger":[8,137882006],"happiness":[7,126352629],"waste":[7,131259335],"fuss":[3,128703982]},"sleep":null,"asleep_since":1799557200000,"wakes_at":1799589600000,"up_until":1799627890909,"no_dm_until":0,"napped_at_age":-1,"sitter_until":0,"sitter_days":0,"died_of":"hunger","bedtime":22,"gentle":false,"with_pepita":false,"stays":0,"form":"","form_reason":"","tucked_in":[],"sparred":[],"rounds":{"maze":1,"marujito":1,"whack":2,"match":1,"four":3,"cards":1,"word":1,"cake":1}},"owner":"Ben","language":"en","zone":"UTC-07:00","seen_at":1799698683585,"reminders":"on","dm_channel":598518528026266102,"told":["death"],"reminded_at":[1799506435238,1799542435207,1799610835205],"remark":"best:word"}');
INSERT INTO "pets" VALUES(634832516685342680,1,1799703768880,'{"pet":{"seed":2128407431654578391,"species":"dog","name":"Away","zone":"UTC-07:00","born_at":1799426153175,"at":1799698683025,"lived":272529850,"awake":175329725,"age":10,"good_days":1,"hunger":3,"happiness":6,"waste":8,"health":10,"discipline":4,"timers":{"hunger":[11,180415580],"happiness":[10,180890470],"waste":[9,185184839],"fuss":[4,220810738]},"sleep":null,"asleep_since":1799698678395,"wakes_at":1799702278395,"up_until":1799714290909,"no_dm_until":1799611237231,"napped_at_age":10,"sitter_until":0,"sitter_days":0,"died_of":null,"bedtime":22,"gentle":false,"with_pepita":false,"stays":0,"form":"clever","form_reason":"discipline","tucked_in":[],"sparred":[],"rounds":{"maze":1,"marujito":1,"whack":1,"match":2,"four":1,"cards":1,"word":1,"cake":1}},"owner":"Cam","language":"en","zone":"UTC-07:00","seen_at":1799698678520,"visits":{"pat":1799698683025},"reminders":"on","dm_channel":632146601872316447,"in_album":"1799426153175 clever","told":["dirty","hungry"],"reminded_at":[1799524837231,1799590785459,1799635368809],"remark":"best:match","said":[3917,3988,3709,3471,5561,2156],"look_told":"clever","tricks":1,"trick_age":10}');
INSERT INTO "pets" VALUES(632146510947523061,1,1799732378607,'{"pet":{"seed":1159254553598019209,"species":"pig","name":"","zone":"UTC-11:00","born_at":1799699589667,"at":1799699589667,"lived":0,"awake":0,"age":0,"good_days":0,"hunger":2,"happiness":8,"waste":0,"health":10,"discipline":0,"timers":{"hunger":[1,14788940],"happiness":[1,14527313],"waste":[1,14509793],"fuss":[1,37482112]},"sleep":null,"asleep_since":0,"wakes_at":0,"up_until":1799703189667,"no_dm_until":0,"napped_at_age":-1,"sitter_until":0,"sitter_days":0,"died_of":null,"bedtime":22,"gentle":false,"with_pepita":false,"stays":0,"form":"","form_reason":"","tucked_in":[],"sparred":[],"rounds":{}},"owner":"Dee","zone":"UTC-11:00","reminders":"on"}');
CREATE TABLE players (
    user_id BIGINT PRIMARY KEY,
    hearts BIGINT NOT NULL DEFAULT 0 CHECK (hearts >= 0),
    display TEXT,
    hat TEXT,
    room TEXT
, zone TEXT);
INSERT INTO "players" VALUES(617951130182878083,74,'emoji','beanie','garden','Europe/Madrid');
INSERT INTO "players" VALUES(639605257517520576,0,NULL,NULL,NULL,'UTC-07:00');
INSERT INTO "players" VALUES(600687256731451627,4,NULL,NULL,NULL,'UTC-07:00');
INSERT INTO "players" VALUES(634832516685342680,22,NULL,NULL,NULL,'UTC-07:00');
INSERT INTO "players" VALUES(632146510947523061,0,NULL,NULL,NULL,'UTC-11:00');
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
INSERT INTO "post_settings" VALUES(587342134537062142,623132859328468492,1799744400000,1,2975,'en',20829,0,1,1798907750849,1799658000114);
CREATE TABLE project_givers (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    room TEXT NOT NULL,
    hearts INTEGER NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, room)
);
INSERT INTO "project_givers" VALUES(617951130182878083,587342134537062142,'treehouse',50,1799519753863);
INSERT INTO "project_givers" VALUES(617951130182878083,587342134537062142,'reef',32,1799698667510);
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
INSERT INTO "recent_deals" VALUES(587342134537062142,'word','[[344,408,237,255,76,424,108],[311,140,371,418,281,440,98],[182,68,453,149,382,33,135]]');
INSERT INTO "recent_deals" VALUES(587342134537062142,'cake','[[4],[2]]');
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
INSERT INTO "results" VALUES(617951130182878083,1591556145103765730,587342134537062142,'maze',NULL,0,86400000,0,1799526958760);
INSERT INTO "results" VALUES(600687256731451627,1591556170693214444,587342134537062142,'maze',NULL,0,86400000,0,1799526964844);
INSERT INTO "results" VALUES(634832516685342680,1591556170693214444,587342134537062142,'maze',NULL,0,33,0,1799526964844);
INSERT INTO "results" VALUES(617951130182878083,1591556204641911038,587342134537062142,'marujito',NULL,0,86400000,0,1799526972924);
INSERT INTO "results" VALUES(600687256731451627,1591556230092947717,587342134537062142,'marujito',NULL,0,86400000,0,1799526978982);
INSERT INTO "results" VALUES(634832516685342680,1591556230092947717,587342134537062142,'marujito',NULL,0,86400000,0,1799526978982);
INSERT INTO "results" VALUES(617951130182878083,1591556255502041361,587342134537062142,'whack',NULL,0,86400000,0,1799526985049);
INSERT INTO "results" VALUES(600687256731451627,1591556280953078040,587342134537062142,'whack',NULL,0,86400000,0,1799526991106);
INSERT INTO "results" VALUES(634832516685342680,1591556280953078040,587342134537062142,'whack',NULL,0,86400000,0,1799526991106);
INSERT INTO "results" VALUES(617951130182878083,1591556306467029285,587342134537062142,'match',NULL,0,86400000,0,1799526997233);
INSERT INTO "results" VALUES(600687256731451627,1591556332035506480,587342134537062142,'match',NULL,0,86400000,0,1799527003301);
INSERT INTO "results" VALUES(634832516685342680,1591556332035506480,587342134537062142,'match',NULL,0,86400000,0,1799527003301);
INSERT INTO "results" VALUES(600687256731451627,1591556357658509633,587342134537062142,'four',NULL,0,86400000,0,1799527009423);
INSERT INTO "results" VALUES(634832516685342680,1591556357658509633,587342134537062142,'four',NULL,0,4039,1,1799527009423);
INSERT INTO "results" VALUES(600687256731451627,1591556391598817617,587342134537062142,'cards',NULL,0,86400000,0,1799527019575);
INSERT INTO "results" VALUES(634832516685342680,1591556391598817617,587342134537062142,'cards',NULL,1,6072,1,1799527019575);
INSERT INTO "results" VALUES(617951130182878083,1591556434242306408,587342134537062142,'word','word/classic',50,86400000,0,1799527027717);
INSERT INTO "results" VALUES(600687256731451627,1591556459945001332,587342134537062142,'word','word/classic+team',14,86400000,0,1799527033821);
INSERT INTO "results" VALUES(634832516685342680,1591556459945001332,587342134537062142,'word','word/classic+team',14,86400000,0,1799527033821);
INSERT INTO "results" VALUES(600687256731451627,1591556485530255754,587342134537062142,'cake',NULL,0,113,1,1799527036034);
INSERT INTO "results" VALUES(617951130182878083,1591556485530255754,587342134537062142,'cake',NULL,0,113,0,1799527036034);
INSERT INTO "results" VALUES(634832516685342680,1591556485530255754,587342134537062142,'cake',NULL,0,113,0,1799527036034);
INSERT INTO "results" VALUES(634832516685342680,1591556512268943784,587342134537062142,'match','match/level 1',60,147,1,1799527042371);
INSERT INTO "results" VALUES(600687256731451627,1591556521412526534,587342134537062142,'four',NULL,0,49,0,1799527044457);
INSERT INTO "results" VALUES(617951130182878083,1591556521412526534,587342134537062142,'four',NULL,0,49,1,1799527044457);
INSERT INTO "results" VALUES(600687256731451627,1591556530161844702,587342134537062142,'four',NULL,0,36,0,1799527046527);
INSERT INTO "results" VALUES(617951130182878083,1591556530161844702,587342134537062142,'four',NULL,0,36,1,1799527046527);
INSERT INTO "results" VALUES(617951130182878083,1591556538827276790,587342134537062142,'maze','maze/classic',1099,38,1,1799527048594);
INSERT INTO "results" VALUES(600687256731451627,1591556547475931655,587342134537062142,'whack',NULL,0,86400000,0,1799527050653);
INSERT INTO "results" VALUES(600687256731451627,1591556547706618383,587342134537062142,'four',NULL,0,2,0,1799695051803);
INSERT INTO "results" VALUES(617951130182878083,1591556547706618383,587342134537062142,'four',NULL,0,2,1,1799695051803);
INSERT INTO "results" VALUES(600687256731451627,1592262454010708534,587342134537062142,'four',NULL,0,18,0,1799695351871);
INSERT INTO "results" VALUES(617951130182878083,1592262454010708534,587342134537062142,'four',NULL,0,18,1,1799695351871);
INSERT INTO "results" VALUES(600687256731451627,1592262462592254532,587342134537062142,'maze',NULL,0,7,0,1799695353904);
INSERT INTO "results" VALUES(617951130182878083,1592262462780998220,587342134537062142,'maze','challenge',1099,34,1,1799695353996);
INSERT INTO "results" VALUES(600687256731451627,1592262471496761950,587342134537062142,'maze','challenge',1000,360081,1,1799695716105);
INSERT INTO "results" VALUES(617951130182878083,1592264745669362313,587342134537062142,'maze','night',1000,65,1,1799695898308);
INSERT INTO "results" VALUES(600687256731451627,1592264754506760873,587342134537062142,'maze','night',1000,137,1,1799695900471);
INSERT INTO "results" VALUES(617951130182878083,1592276386620376049,587342134537062142,'cards',NULL,0,206554,0,1799698880721);
INSERT INTO "results" VALUES(617951130182878083,1592276378688947151,587342134537062142,'word',NULL,0,1,0,1799699271967);
INSERT INTO "results" VALUES(617951130182878083,1592276392618230794,587342134537062142,'maze',NULL,0,229,0,1799699275518);
CREATE TABLE round_logs (
    round_id BIGINT NOT NULL,
    start INTEGER NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (round_id, start)
);
INSERT INTO "round_logs" VALUES(1592276386620376049,0,'2 32044 1 berry-tiger-2
3 34277 2 berry-ox-2
4 36279 3 berry-horse-2
6 68593 1 draw
7 70107 1 pass
8 72256 2 star-horse-1
9 74537 3 star-dog-1
11 107064 1 star-monkey-2
12 108980 2 star-siesta-1
13 111480 1 clover-siesta-2
14 113638 3 clover-turnabout-2
15 115855 2 drop-turnabout-1
16 118373 3 drop-snake-1
17 120360 1 drop-dog-1
18 122217 2 drop-rabbit-2
19 124155 3 drop-monkey-1
20 126184 1 drop-rooster-1
21 128112 2 draw
22 129571 2 drop-dog-2
23 131735 3 any-pepita-2
24 133119 3 berry
25 135044 1 draw
26 136542 1 berry-rooster-1
');
INSERT INTO "round_logs" VALUES(1592276386620376049,538,'27 138914 2 draw
28 140311 2 star-rooster-1
29 142867 3 draw
30 144113 3 star-turnabout-2
31 146439 2 star-tesla-2
32 148765 1 drop-tesla-2
33 150599 3 drop-siesta-1
34 152569 1 draw
35 154087 1 drop-rat-1
36 156519 3 draw
37 157785 3 pass
38 159947 2 draw
39 161150 2 pass
40 163524 1 drop-tesla-1
41 165351 3 drop-ox-2
42 167453 2 draw
43 168930 2 drop-siesta-2
44 171332 3 draw
45 172660 3 pass
46 175118 2 draw
47 176576 2 pass
48 179171 1 draw
49 180609 1 pass
50 182424 3 draw
51 183626 3 clover-siesta-1
52 185838 1 draw
');
INSERT INTO "round_logs" VALUES(1592278968344511829,0,'1 4 0 right
2 6 0 left
3 8 0 right
4 10 0 left
5 12 0 right
6 14 0 left
7 16 0 right
8 18 0 left
9 20 0 right
10 22 0 left
11 24 0 right
12 26 0 left
13 28 0 right
14 30 0 left
15 33 0 right
16 35 0 left
17 37 0 right
18 39 0 left
19 41 0 right
20 43 0 left
21 45 0 right
22 47 0 left
23 48 0 right
24 50 0 left
25 52 0 right
26 54 0 left
27 56 0 right
28 58 0 left
29 60 0 right
30 62 0 left
31 63 0 right
32 65 0 left
33 67 0 right
34 69 0 left
35 71 0 right
36 73 0 left
37 74 0 right
38 76 0 left
39 78 0 right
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
INSERT INTO "rounds" VALUES(1591556145103765730,'maze',1,587342134537062142,1799526954678,1591556145246372067,'',NULL,4,'{"id":1591556145103765730,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":5449857040738707501,"players":[[617951130182878083,"Ana",["monkey","adult","cosy","beret"],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556145246372067,"token_at":1799526958760,"spare":["",0],"presses":[1591556145250566373,1591556145388978407,1591556145418338537,1591556162229108971]},"opened_at":1799526954678,"touched_at":1799526958760,"saved_at":1799526958760,"revision":4,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":12,"holes":[0,3,8,10,11,17,22,28,30,33,35,38,44,48,49,53,58,59,62]},"dealt":"O░░O░░░░O/░OO^░░░░O/░░░░O░░░░/░O░O░░O░O/░░O░░░░░O/░░░OO░░░O/░░*░OO░░O","walkers":[{"tile":54,"par":10,"steps":2,"fate":"left","facing":"left","ms":4048}],"trail":[56,54,55],"revision":2},"step":4,"log":"1 33 0 left\n2 40 0 left\n3 4048 0 :leave\n","zero":1799526954711,"stopped_at":1799526958759,"left":[0],"awards":[{}]}',NULL);
INSERT INTO "rounds" VALUES(1591556170693214444,'maze',1,587342134537062142,1799526960781,1591556170730963181,'',NULL,8,'{"id":1591556170693214444,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":7738949203564554893,"players":[[600687256731451627,"Ben",["rooster","baby","",""],-1],[634832516685342680,"Cam",["dog","adult","clever",""],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556170730963181,"token_at":1799526964844,"spare":["",0],"presses":[1591556170730963183,1591556170764517617,1591556170823237875,1591556170856792309,1591556170881958135,1591556170902929657,1591556187747254523]},"opened_at":1799526960781,"touched_at":1799526964844,"saved_at":1799526966343,"revision":8,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":55,"holes":[1,7,9,14,15,25,26,31,35,37,43,47,51,53,56,57,59,60,61]},"dealt":"░O░░░░░O░/O░░░░OO░░/░░░░░░░OO/░░░░O░░░O/░O░░░*░O░/░░O░░░O░O/░^OO░OOO░","walkers":[{"tile":39,"par":10,"steps":2,"fate":"left","facing":"left","warmer":true,"ms":4049},{"tile":47,"par":10,"steps":2,"fate":"fell","facing":"left","warmer":true,"ms":33}],"trail":[39,40,41,47,48,49],"revision":2},"step":6,"log":"1 14 0 left\n2 22 1 left\n3 28 0 left\n4 33 1 left\n5 4049 0 :leave\n","zero":1799526960794,"stopped_at":1799526964843,"left":[0],"awards":[{},{"remarks":[["stamps","rounds-1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1591556204641911038,'marujito',1,587342134537062142,1799526968873,1591556204776128767,'',NULL,6,'{"id":1591556204641911038,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":8024478398755718804,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556204776128767,"token_at":1799526972924,"spare":["",0],"presses":[1591556204780323073,1591556204809683202,1591556204818071811,1591556221641425156]},"opened_at":1799526968873,"touched_at":1799526972924,"saved_at":1799526972924,"revision":6,"rules_revision":2,"phase":"over","state":{"pace":"live","sky":104299499102995,"tip_order":3884767026,"birds":[{"lane":0,"fate":"left","last_row":2,"ms":4020}],"row":2,"fell_at":3000,"revision":2},"step":6,"log":"1 7 0 leap-left\n2 9 0 leap-left\n5 4020 0 :leave\n","zero":1799526968904,"stopped_at":1799526972924,"left":[0],"awards":[{}]}',NULL);
INSERT INTO "rounds" VALUES(1591556230092947717,'marujito',1,587342134537062142,1799526974940,1591556230118113542,'',NULL,9,'{"id":1591556230092947717,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":958576224105525720,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556230118113542,"token_at":1799526978982,"spare":["",0],"presses":[1591556230122307848,1591556230147473674,1591556230168445195,1591556230181028108,1591556230201999630,1591556247029547279,1591556247046324496]},"opened_at":1799526974940,"touched_at":1799526978982,"saved_at":1799526978982,"revision":9,"rules_revision":2,"phase":"over","state":{"pace":"live","sky":28984007988161,"tip_order":830352200,"birds":[{"lane":0,"fate":"left","last_row":2,"ms":4025},{"lane":0,"fate":"left","last_row":2,"ms":4029}],"row":2,"fell_at":3000,"revision":2},"step":8,"log":"1 5 0 leap-left\n2 8 1 leap-left\n3 13 1 leap-left\n6 4025 0 :leave\n7 4029 1 :leave\n","zero":1799526974952,"stopped_at":1799526978981,"left":[0,1],"awards":[{},{}]}',NULL);
INSERT INTO "rounds" VALUES(1591556255502041361,'whack',1,587342134537062142,1799526980999,1591556255627870482,'',NULL,6,'{"id":1591556255502041361,"game":"whack","options":{"level":1,"mode":"classic"},"seed":7930056134572151662,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556255627870482,"token_at":1799526985049,"spare":["",0],"presses":[1591556255632064788,1591556255653036309,1591556272497361175]},"opened_at":1799526980999,"touched_at":1799526985049,"saved_at":1799526985049,"revision":6,"rules_revision":3,"phase":"over","state":{"level":1,"seed":112568176766186,"whackers":[[0,1,0,0,4021]],"piggy":[5,4000,0,null],"gone":[[7,2000,4000,null],[8,0,2000,null]],"count":3,"bonked":null,"clock":4021,"ticks":true},"step":7,"log":"1 5 0 0\n6 4021 0 :leave\n","zero":1799526981028,"stopped_at":1799526985049,"left":[0],"awards":[{}]}',NULL);
INSERT INTO "rounds" VALUES(1591556280953078040,'whack',1,587342134537062142,1799526987068,1591556280986632473,'',NULL,9,'{"id":1591556280953078040,"game":"whack","options":{"level":1,"mode":"classic"},"seed":1728075827111277040,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556280986632473,"token_at":1799526991106,"spare":["",0],"presses":[1591556280990826779,1591556281020186909,1591556281036964126,1591556281049547039,1591556297889677602,1591556297898066211]},"opened_at":1799526987068,"touched_at":1799526991106,"saved_at":1799526991106,"revision":9,"rules_revision":3,"phase":"over","state":[1,99282766117576,[[[0,null,null,null,null,null,null,null,null,null,null,null,null,null,null],[0,0,4],4022],[[0,null,null,null,null,null,null,null,null,null,null,null,null,null,null],[0,0,7],4024]],[[0,0,0,0,0,0,0,1,0],[0,0,0,1,0,0,0,0,0],[0,0,1,0,0,0,0,0,0]],2,4024,true],"step":9,"log":"1 4 0 0\n2 7 1 0\n7 4022 0 :leave\n8 4024 1 :leave\n","zero":1799526987081,"stopped_at":1799526991105,"left":[0,1],"awards":[{},{}]}',NULL);
INSERT INTO "rounds" VALUES(1591556306467029285,'match',1,587342134537062142,1799526993150,1591556306605441318,'',NULL,5,'{"id":1591556306467029285,"game":"match","options":{"level":1,"mode":"classic"},"seed":33605530210447531,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556306605441318,"token_at":1799526997233,"spare":["",0],"presses":[1591556306609635624,1591556306689327402,1591556306739659052,1591556323600761135]},"opened_at":1799526993150,"touched_at":1799526997233,"saved_at":1799526997233,"revision":5,"rules_revision":2,"phase":"over","state":{"level":1,"cards":[8,9,9,6,7,1,1,10,8,6,7,10],"finders":[[0,4051,0]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":31,"news":"failed","clock":4051,"revision":2,"sharp":false,"seen":[],"salt":0},"step":5,"log":"1 19 0 0\n2 31 0 1\n4 4051 0 :leave\n","zero":1799526993182,"stopped_at":1799526997233,"left":[0],"awards":[{}]}',NULL);
INSERT INTO "rounds" VALUES(1591556332035506480,'match',1,587342134537062142,1799526999245,1591556332056478001,'',NULL,7,'{"id":1591556332035506480,"game":"match","options":{"level":1,"mode":"classic"},"seed":958642188637826373,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556332056478001,"token_at":1799527003301,"spare":["",0],"presses":[1591556332056478003,1591556332077449525,1591556332111003959,1591556332157141305,1591556332207472955,1591556349022437693,1591556349047603519]},"opened_at":1799526999245,"touched_at":1799527003301,"saved_at":1799527003301,"revision":7,"rules_revision":2,"phase":"over","state":{"level":1,"cards":[11,2,7,3,4,7,11,5,5,2,4,3],"finders":[[0,4040,0],[0,4046,0]],"matched":[],"up":[],"flipped":[0],"turn":1,"turn_at":19,"news":"failed","clock":4046,"revision":2,"sharp":false,"seen":[],"salt":0},"step":6,"log":"1 8 0 0\n2 19 0 1\n3 31 1 0\n4 4040 0 :leave\n5 4046 1 :leave\n","zero":1799526999254,"stopped_at":1799527003300,"left":[0,1],"awards":[{},{}]}',NULL);
INSERT INTO "rounds" VALUES(1591556357658509633,'four',1,587342134537062142,1799527005355,1591556357759172930,'',NULL,7,'{"id":1591556357658509633,"game":"four","options":null,"seed":1890023427019906214,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556357759172930,"token_at":1799527009423,"spare":["",0],"presses":[1591556357763367236,1591556357784338758,1591556357872419144,1591556357901779274,1591556357922750796,1591556374725132622]},"opened_at":1799527005355,"touched_at":1799527009423,"saved_at":1799527010922,"revision":7,"phase":"over","state":{"turn":0,"columns":[[1,0,1],[],[],[],[],[],[]],"last":[0,2],"changed_at":4039,"ending":"left","winner":1},"step":5,"log":"1 21 1 1\n2 28 0 1\n3 33 1 1\n4 4039 0 :leave\n","zero":1799527005383,"stopped_at":1799527009422,"left":[0],"awards":[{},{"rank":1,"hearts":1,"wins":1}]}',NULL);
INSERT INTO "rounds" VALUES(1591556391598817617,'cards',1,587342134537062142,1799527013447,1591556391804338514,'',NULL,8,'{"id":1591556391598817617,"game":"cards","options":null,"seed":1690145623965297335,"players":[[600687256731451627,"Ben",["rooster","baby","",""],-1],[634832516685342680,"Cam",["dog","adult","clever",""],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556391804338514,"token_at":1799527019575,"spare":["",0],"presses":[1591556391808532820,1591556391837892950,1591556391993082202,1591556392051802462,1591556396279660898,1591556417305706853]},"opened_at":1799527013447,"touched_at":1799527019575,"saved_at":1799527021075,"revision":8,"phase":"over","state":{"public":{"face":"pepita","suit":"berry","counts":[0,6],"missed":[0,0],"present":[1],"deadline":21072,"turn":1,"step":3,"direction":1,"news":[[1,0,"rat","berry",null],[0,0,"pepita","any",null],[0,4,"","",null]],"turns":2,"shuffles":0,"ms":6072},"hands":[[],[33,96,57,86,98,56]],"pile":[94,67,65,69,54,93,4,40,102,97,51,34,107,58,24,29,35,37,61,48,44,80,39,60,87,28,41,7,104,42,103,21,85,68,79,9,19,77,75,0,10,52,72,64,76,47,82,30,78,71,90,89,46,63,25,26,3,32,16,106,55,2,5,11,36,100,83,18,22,99,95,27,31,91,23,17,59,13,45,43,38,73,20,53,50,81,49,101,88,74,8,12,15],"top":105},"step":5,"log":"1 37 0 berry-monkey-1\n2 51 1 berry-rat-2\n3 1059 0 any-pepita-2\n4 6072 0 :leave\n","zero":1799527013502,"stopped_at":1799527019574,"left":[0],"awards":[{},{"rank":1,"wins":1}]}',NULL);
INSERT INTO "rounds" VALUES(1591556434242306408,'word',1,587342134537062142,1799527023614,1591556434393301353,'',NULL,4,'{"id":1591556434242306408,"game":"word","options":null,"seed":5208343358148090770,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556434393301353,"token_at":1799527027717,"spare":["",0],"presses":[1591556434393301355,1591556434548490606,1591556434640765296,1591556451459924338]},"opened_at":1799527023614,"touched_at":1799527027717,"saved_at":1799527027717,"revision":4,"phase":"over","state":{"words":[[344,[[-1,1720,false],[-1,1721,false],[-1,1722,false],[-1,1723,false],[-1,1724,false]],0,[0],1],[408,[[-1,2040,false],[-1,2041,false],[-1,2042,false],[-1,2043,false],[-1,2044,false]],0,[],0],[237,[[-1,1185,false],[-1,1186,false],[-1,1187,false],[-1,1188,false],[-1,1189,false]],-1,[],0],[255,[[-1,1275,false],[-1,1276,false],[-1,1277,false],[-1,1278,false],[-1,1279,false]],-1,[],0],[76,[[-1,380,false],[-1,381,false],[-1,382,false],[-1,383,false],[-1,384,false]],-1,[],0],[424,[[-1,2120,false],[-1,2121,false],[-1,2122,false],[-1,2123,false],[-1,2124,false]],-1,[],0],[108,[[-1,540,false],[-1,541,false],[-1,542,false],[-1,543,false],[-1,544,false]],-1,[],0]],"missed":[0],"kept":[50],"at":1,"stage":3,"since":4069,"done":[]},"step":4,"log":"1 37 0 guess:0:right\n2 59 0 next\n3 4069 0 :leave\n","words":[[0,"statue"]],"zero":1799527023648,"stopped_at":1799527027717,"left":[0],"awards":[{"best":50,"rank":1,"new_best":true,"remarks":[["stamps","rounds-1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1591556459945001332,'word',1,587342134537062142,1799527029743,1591556459974361461,'',NULL,7,'{"id":1591556459945001332,"game":"word","options":null,"seed":1463639254544822839,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556459974361461,"token_at":1799527033821,"spare":["",0],"presses":[1591556459974361463,1591556460003721593,1591556460066636159,1591556460188270978,1591556460217631108,1591556477024207238,1591556477057761672]},"opened_at":1799527029743,"touched_at":1799527033821,"saved_at":1799527033821,"revision":7,"phase":"over","state":{"words":[[311,[[-1,1556,false],[-2,1557,false],[1,0,false]],0,[1],1],[140,[[-1,701,false],[-2,704,false]],1,[],0],[371,[[-1,1856,false],[-2,1859,false]],-1,[],0],[418,[[-1,2091,false],[-2,2094,false]],-1,[],0],[281,[[-1,1405,false],[-2,1407,false]],-1,[],0],[440,[[-1,2200,false],[-2,2204,false]],-1,[],0],[98,[[-1,491,false],[-2,492,false]],-1,[],0]],"missed":[0,0],"kept":[14,14],"at":1,"stage":3,"since":4066,"done":[]},"step":6,"log":"1 15 1 clue:0:\n2 44 0 guess:1:right\n3 51 1 next\n4 4058 0 :leave\n5 4066 1 :leave\n","words":[[1,"round"],[0,"house"]],"zero":1799527029754,"stopped_at":1799527033820,"left":[0,1],"awards":[{"best":14,"rank":1,"new_best":true,"remarks":[["stamps","rounds-1"]]},{"best":14,"rank":2,"new_best":true}]}',NULL);
INSERT INTO "rounds" VALUES(1591556485530255754,'cake',1,587342134537062142,1799527035843,1591556485786108299,'',NULL,10,'{"id":1591556485530255754,"game":"cake","options":null,"seed":2552626680978091872,"players":[[600687256731451627,"Ben",["rooster","baby","",""],-1],[634832516685342680,"Cam",["dog","adult","clever",""],-1],[617951130182878083,"Ana",["monkey","adult","cosy","beret"],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556485786108299,"token_at":1799527036034,"spare":["",0],"presses":[1591556485836439951,1591556485869994385,1591556486155207060,1591556486201344407,1591556486243287450,1591556486276841884,1591556486310396318,1591556486343950752]},"opened_at":1799527035843,"touched_at":1799527036034,"saved_at":1799527037535,"revision":10,"phase":"over","state":{"theme":4,"thing":0,"thief":0,"order":[1,0,2],"alibis":[1,0,2],"votes":[1,0,1],"deadline":120089,"stage":"escaped","turn":2,"voters":[0,1,2],"left":[],"guess":null,"ms":113},"step":7,"log":"1 68 1 alibi:0:\n2 79 0 alibi:1:\n3 89 2 alibi:2:\n4 97 0 vote:1\n5 105 1 vote:0\n6 113 2 vote:1\n","words":[[1,"1-0"],[0,"0-0"],[2,"2-0"]],"zero":1799527035921,"stopped_at":1799527036034,"awards":[{"rank":1,"hearts":1,"wins":1},{},{}]}',NULL);
INSERT INTO "rounds" VALUES(1591556511753044387,'whack',1,587342134537062142,1799527042095,0,'',NULL,1,'{"id":1591556511753044387,"game":"whack","options":{"level":1,"mode":"classic"},"seed":3469111534811478425,"players":[[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token_at":1799527042095,"spare":["",0]},"opened_at":1799527042095,"touched_at":1799527042095,"saved_at":1799527642095,"revision":1,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1591556512268943784,'match',1,587342134537062142,1799527042216,1591556512298303913,'',NULL,14,'{"id":1591556512268943784,"game":"match","options":{"level":1,"mode":"classic"},"seed":6662151180838797446,"players":[[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556512298303913,"token_at":1799527042371,"spare":["",0],"presses":[1591556512591905205,1591556512650625463,1591556512700957113,1591556512747094459,1591556512797426109,1591556512830980543,1591556512872923585,1591556512919060931]},"opened_at":1799527042216,"touched_at":1799527042371,"saved_at":1799527043870,"revision":14,"rules_revision":2,"phase":"over","state":{"level":1,"cards":[1,1,8,5,8,10,5,10,4,9,9,4],"finders":[[6,null,0]],"matched":[0,1,8,11,3,6,2,4,9,10,5,7],"up":[],"flipped":[7],"turn":0,"turn_at":147,"news":"completed","clock":147,"revision":2,"sharp":false,"seen":[],"salt":0},"step":13,"log":"1 15 0 0\n2 29 0 1\n3 42 0 8\n4 57 0 11\n5 69 0 3\n6 83 0 6\n7 95 0 2\n8 106 0 4\n9 118 0 9\n10 126 0 10\n11 136 0 5\n12 147 0 7\n","zero":1799527042223,"stopped_at":1799527042370,"awards":[{"best":60,"rank":1,"new_best":true,"hearts":1}]}',NULL);
INSERT INTO "rounds" VALUES(1591556521412526534,'four',1,587342134537062142,1799527044396,1591556521437692359,'',NULL,11,'{"id":1591556521412526534,"game":"four","options":null,"seed":5900529161853913995,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556521437692359,"token_at":1799527044457,"spare":["",0],"presses":[1591556521496412621,1591556521525772751,1591556521550938577,1591556521576104403,1591556521601270229,1591556521626436055,1591556521647407577,1591556521672573403]},"opened_at":1799527044396,"touched_at":1799527044457,"saved_at":1799527045957,"revision":11,"phase":"over","state":{"turn":1,"columns":[[0,0,0,0],[1,1,1],[],[],[],[],[1]],"last":[0,3],"changed_at":49,"ending":"four","winner":0},"step":9,"log":"1 7 1 7\n2 14 0 1\n3 20 1 2\n4 26 0 1\n5 32 1 2\n6 38 0 1\n7 43 1 2\n8 49 0 1\n","zero":1799527044408,"stopped_at":1799527044457,"awards":[{"rank":2,"hearts":1,"wins":1},{}]}',NULL);
INSERT INTO "rounds" VALUES(1591556530161844702,'four',1,587342134537062142,1799527046482,1591556530182816223,'',NULL,11,'{"id":1591556530161844702,"game":"four","options":null,"seed":5385569698126667549,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556530182816223,"token_at":1799527046527,"spare":["",0],"presses":[1591556530228953573,1591556530245730791,1591556530266702313,1591556530283479531,1591556530300256749,1591556530317033967,1591556530338005489,1591556530354782707]},"opened_at":1799527046482,"touched_at":1799527046527,"saved_at":1799527048027,"revision":11,"phase":"over","state":{"turn":1,"columns":[[0,0,0,0],[1,1,1],[],[],[],[],[1]],"last":[0,3],"changed_at":36,"ending":"four","winner":0},"step":9,"log":"1 6 1 7\n2 10 0 1\n3 15 1 2\n4 19 0 1\n5 23 1 2\n6 27 0 1\n7 32 1 2\n8 36 0 1\n","zero":1799527046491,"stopped_at":1799527046527,"awards":[{"rank":1,"hearts":1,"remarks":[["four-run","2"]],"wins":2},{}]}',NULL);
INSERT INTO "rounds" VALUES(1591556538827276790,'maze',1,587342134537062142,1799527048550,1591556538860831223,'',NULL,15,'{"id":1591556538827276790,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":2398712274910861714,"players":[[617951130182878083,"Ana",["monkey","adult","cosy","beret"],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1591556538860831223,"token_at":1799527048594,"spare":["",0],"presses":[1591556538944717311,1591556538953105920,1591556538965688833,1591556538978271746,1591556538990854659,1591556538999243268,1591556539011826181,1591556539024409094]},"opened_at":1799527048550,"touched_at":1799527048594,"saved_at":1799527050094,"revision":15,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":61,"holes":[5,10,14,23,24,27,30,31,32,35,36,45,47,48,49,53,57,58,60]},"dealt":"░░░░*O░░░/░O░░░O░░░/░░░░░OO░░/O░░OOO░░O/O░░░░░░░░/O░OOO░░░O/░░░OO░O^░","walkers":[{"tile":61,"par":13,"steps":13,"fate":"won","facing":"down","warmer":true,"ms":38}],"trail":[2,3,4,38,39,40,41,11,50,51,20,52,29,61],"revision":2},"step":14,"log":"1 4 0 left\n2 7 0 left\n3 11 0 down\n4 13 0 down\n5 16 0 down\n6 19 0 down\n7 21 0 right\n8 24 0 right\n9 27 0 right\n10 30 0 down\n11 32 0 right\n12 35 0 right\n13 38 0 down\n","zero":1799527048556,"stopped_at":1799527048594,"awards":[{"best":1099,"rank":1,"new_best":true,"hearts":1,"remarks":[["found-hat","party-hat"],["stamps","maze"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1591556547475931655,'whack',1,587342134537062142,1799527050612,1591556547589177864,'',NULL,4,'{"id":1591556547475931655,"game":"whack","options":{"level":1,"mode":"market"},"seed":6002001246820680374,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1591556547589177864,"token_at":1799527050653,"spare":["",0],"presses":[1591556547593372170,1591556547622732299,1591556547643703820,1591556547656286733]},"opened_at":1799527050612,"touched_at":1799527050653,"saved_at":1799527050653,"origin":{"kind":"daily","number":20827,"seed":6002001246820680374,"private":true,"one_try":true,"board":["daily","day",20827],"pays_for_finishing":true},"revision":4,"rules_revision":3,"phase":"over","state":[null,71873352232129,[[[0,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],[0,0,7],15]],[[0,0,0,0,0,1,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],0,15,true],"step":3,"log":"1 7 0 0\n2 15 0 :leave\n","zero":1799527050637,"stopped_at":1799527050652,"left":[0],"quitting":true,"awards":[{"remarks":[["streak","1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1591556547706618383,'four',1,587342134537062142,1799698678175,1592211485671555619,'',NULL,30,'{"id":1591556547706618383,"game":"four","options":null,"seed":6396379107251290361,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"by_post":{"can_post":true,"seen":{"1":1799694751784,"0":1799698678174},"token_at":1799698678174,"ping_at":1799695053803},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592211485671555619,"token_at":1799698678175,"spare":["",0],"presses":[0,1592258678814147116,0,1592259937185038894,0,1592261195551736368,0,1592276405658321995],"left_behind":1592259945586229807,"successor":1592276405180171336},"opened_at":1799527050666,"touched_at":1799698678175,"saved_at":1799698678175,"revision":30,"phase":"over","state":{"turn":1,"columns":[[0,0,0,0],[1,1,1],[],[],[],[],[]],"last":[0,3],"changed_at":2,"ending":"four","winner":0},"step":8,"log":"1 2 0 1\n2 2 1 2\n3 2 0 1\n4 2 1 2\n5 2 0 1\n6 2 1 2\n7 2 0 1\n","zero":1799694751782,"stopped_at":1799695051802,"awards":[{"rank":1,"hearts":1,"remarks":[["four-run","3"]],"wins":3},{}]}',NULL);
INSERT INTO "rounds" VALUES(1592262453956182578,'four',1,587342134537062142,1799695351840,1592262453989737011,'',NULL,2,'{"id":1592262453956182578,"game":"four","options":null,"seed":5859820801440749597,"players":[[617951130182878083,"Ana",[],0]],"sitting":{"rounds":1,"tally":[[617951130182878083,"Ana",1]],"first_seat":1},"by_post":{"can_post":true},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592262453989737011,"token_at":1799695351840,"spare":["",0],"presses":[1592262453956182578,1592262453998125621]},"opened_at":1799695351831,"touched_at":1799695351840,"saved_at":1799695351840,"revision":2,"phase":"closed","note":"declined"}',NULL);
INSERT INTO "rounds" VALUES(1592262454010708534,'four',1,587342134537062142,1799695351844,1592262454031680055,'',NULL,12,'{"id":1592262454010708534,"game":"four","options":null,"seed":4528960605749055556,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592262454031680055,"token_at":1799695351871,"spare":["",0],"presses":[1592262454069428796,1592262454077817405,1592262454086206014,1592262454094594623,1592262454102983232,1592262454111371841,1592262454119760450,1592262454128149059],"successor":1592262462592254532},"opened_at":1799695351844,"touched_at":1799695351871,"saved_at":1799695353370,"revision":12,"phase":"over","state":{"turn":1,"columns":[[0,0,0,0],[1,1,1],[],[],[],[],[1]],"last":[0,3],"changed_at":18,"ending":"four","winner":0},"step":9,"log":"1 4 1 7\n2 6 0 1\n3 8 1 2\n4 10 0 1\n5 12 1 2\n6 14 0 1\n7 16 1 2\n8 18 0 1\n","zero":1799695351852,"stopped_at":1799695351870,"awards":[{"rank":1,"hearts":1,"remarks":[["four-run","4"]],"wins":4},{}]}',NULL);
INSERT INTO "rounds" VALUES(1592262462592254532,'maze',1,587342134537062142,1799695353890,1592262454031680055,'',NULL,3,'{"id":1592262462592254532,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":1755242225768659395,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"opener":1,"sitting":{"rounds":1,"tally":[[617951130182878083,"Ana",1]]},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592262454031680055,"token_at":1799695353904,"spare":["",0],"presses":[1592262462625808966,1592262462642586183,1592262462655169096],"follows":1592262454010708534,"follows_game":"four"},"opened_at":1799695353890,"touched_at":1799695353904,"saved_at":1799695353904,"revision":3,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":36,"holes":[5,6,8,9,11,12,16,18,25,29,31,33,40,45,47,49,57,59,62]},"dealt":"░░░░░OO░O/O░OO░░░O░/O░░░░░░O░/░░O░O░O░*/^░░░O░░░░/O░O░O░░░░/░░░O░O░░O","walkers":[{"tile":35,"par":13,"fate":"left","ms":4},{"tile":61,"par":13,"fate":"left","ms":7}],"trail":[35,61],"revision":2},"step":3,"log":"1 4 0 :leave\n2 7 1 :leave\n","zero":1799695353896,"stopped_at":1799695353903,"left":[0,1],"awards":[{"idle":true},{"idle":true}]}',NULL);
INSERT INTO "rounds" VALUES(1592262462780998220,'maze',1,587342134537062142,1799695353935,1592262462890050126,'',NULL,15,'{"id":1592262462780998220,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":2897732969324767058,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592262462890050126,"token_at":1799695353996,"spare":["",0],"presses":[1592262462973936213,1592262462986519126,1592262462994907735,1592262463007490648,1592262463015879257,1592262463024267866,1592262463032656475,1592262463041045084]},"opened_at":1799695353935,"touched_at":1799695353996,"saved_at":1799695355496,"origin":{"kind":"challenge","number":1592262462688723529,"seed":2897732969324767058,"private":true,"one_try":true,"ranked":false},"revision":15,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":31,"holes":[3,6,7,18,20,24,25,26,28,34,39,40,43,46,47,50,51,58,62]},"dealt":"░░░O░░OO░/░░░░░░░░░/O░O░░░OOO/░O░░^░░O░/░░░OO░░O░/░OO░*OO░░/░░░░O░░░O","walkers":[{"tile":31,"par":12,"steps":12,"fate":"won","facing":"right","warmer":true,"ms":34}],"trail":[36,37,38,45,48,49,54,55,56,57,29,30,31],"revision":2},"step":13,"log":"1 7 0 left\n2 10 0 down\n3 13 0 left\n4 16 0 left\n5 18 0 left\n6 21 0 up\n7 23 0 up\n8 26 0 right\n9 28 0 right\n10 30 0 up\n11 32 0 right\n12 34 0 right\n","zero":1799695353961,"stopped_at":1799695353995,"awards":[{"hearts":1,"remarks":[["challenge","1 1"],["stamps","challenges-1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592262471496761950,'maze',1,587342134537062142,1799695356014,1592262471538704992,'',NULL,15,'{"id":1592262471496761950,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":2897732969324767058,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592262471538704992,"token_at":1799695716105,"spare":["",0],"presses":[1592263981710443117,1592263981731414639,1592263981748191857,1592263981764969075,1592263981781746293,1592263981798523511,1592263981819495033,1592263981836272251]},"opened_at":1799695356014,"touched_at":1799695716105,"saved_at":1799695717604,"origin":{"kind":"challenge","number":1592262462688723529,"seed":2897732969324767058,"private":true,"one_try":true,"ranked":false,"pace":{"score":1099,"ms":34,"by_steps":true}},"revision":15,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":31,"holes":[3,6,7,18,20,24,25,26,28,34,39,40,43,46,47,50,51,58,62]},"dealt":"░░░O░░OO░/░░░░░░░░░/O░O░░░OOO/░O░░^░░O░/░░░OO░░O░/░OO░*OO░░/░░░░O░░░O","walkers":[{"tile":31,"par":12,"steps":12,"fate":"won","facing":"right","warmer":true,"ms":360081}],"trail":[36,37,38,45,48,49,54,55,56,57,29,30,31],"revision":2},"step":13,"log":"1 360027 0 left\n2 360033 0 down\n3 360039 0 left\n4 360045 0 left\n5 360051 0 left\n6 360056 0 up\n7 360060 0 up\n8 360064 0 right\n9 360068 0 right\n10 360072 0 up\n11 360077 0 right\n12 360081 0 right\n","zero":1799695356023,"stopped_at":1799695716104,"awards":[{"hearts":1,"remarks":[["challenge","2 2"],["stamps","maze challenges-1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592264745669362313,'maze',1,587342134537062142,1799695898219,1592264745774219915,'',NULL,29,'{"id":1592264745669362313,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":5566677680574902922,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592264745774219915,"token_at":1799695898308,"spare":["",0],"presses":[1592264746004906656,1592264746013295265,1592264746021683874,1592264746030072483,1592264746034266788,1592264746042655397,1592264746046849702,1592264746055238311]},"opened_at":1799695898219,"touched_at":1799695898308,"saved_at":1799695899809,"origin":{"kind":"night","number":231730579453748595,"seed":5566677680574902922,"private":true,"one_try":true,"ranked":false},"revision":29,"rules_revision":2,"phase":"over","state":{"mode":"errand","field":{"width":9,"height":7,"hat":16,"holes":[1,3,7,8,12,17,20,23,24,25,30,37,39,41,43,46,47,51,62],"seeds":[2,54,61]},"dealt":"░O+O░░░OO/░░░O░░░^O/░░O░░OOO░/░░░O░░░░░/░O░O░O░O░/░OO░░░O░░/+*░░░░░+O","walkers":[{"tile":16,"par":26,"steps":26,"fate":"won","facing":"right","warmer":true,"ms":65,"errand":{"start":55,"seeds":[],"found_on":21,"jump":[11,13],"jumped_on":23}}],"trail":[2,9,10,11,13,14,15,16,18,27,36,45,54,55,56,57,58,59,60,61],"revision":2,"shows_best_way":true},"step":27,"log":"1 8 0 right\n2 11 0 right\n3 15 0 right\n4 18 0 right\n5 22 0 right\n6 25 0 right\n7 28 0 left\n8 31 0 left\n9 33 0 left\n10 36 0 left\n11 38 0 left\n12 40 0 left\n13 42 0 left\n14 44 0 up\n15 46 0 up\n16 48 0 up\n17 50 0 up\n18 52 0 up\n19 53 0 right\n20 55 0 right\n21 57 0 up\n22 59 0 down\n23 60 0 right\n24 62 0 right\n25 63 0 right\n26 65 0 right\n","zero":1799695898243,"stopped_at":1799695898308,"awards":[{"hearts":1,"remarks":[["night place","1"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592264754506760873,'maze',1,587342134537062142,1799695900325,1592264754544509611,'',NULL,29,'{"id":1592264754506760873,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":5566677680574902922,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592264754544509611,"token_at":1799695900471,"spare":["",0],"presses":[1592264754989105875,1592264755005883093,1592264755026854615,1592264755043631833,1592264755064603355,1592264755089769181,1592264755106546399,1592264755127517921]},"opened_at":1799695900325,"touched_at":1799695900471,"saved_at":1799695901971,"origin":{"kind":"night","number":231730579453748595,"seed":5566677680574902922,"private":true,"one_try":true,"ranked":false},"revision":29,"rules_revision":2,"phase":"over","state":{"mode":"errand","field":{"width":9,"height":7,"hat":16,"holes":[1,3,7,8,12,17,20,23,24,25,30,37,39,41,43,46,47,51,62],"seeds":[2,54,61]},"dealt":"░O+O░░░OO/░░░O░░░^O/░░O░░OOO░/░░░O░░░░░/░O░O░O░O░/░OO░░░O░░/+*░░░░░+O","walkers":[{"tile":16,"par":26,"steps":26,"fate":"won","facing":"right","warmer":true,"ms":137,"errand":{"start":55,"seeds":[],"found_on":21,"jump":[11,13],"jumped_on":23}}],"trail":[2,9,10,11,13,14,15,16,18,27,36,45,54,55,56,57,58,59,60,61],"revision":2,"shows_best_way":true},"step":27,"log":"1 13 0 right\n2 19 0 right\n3 24 0 right\n4 30 0 right\n5 35 0 right\n6 41 0 right\n7 47 0 left\n8 51 0 left\n9 56 0 left\n10 61 0 left\n11 67 0 left\n12 71 0 left\n13 76 0 left\n14 81 0 up\n15 85 0 up\n16 90 0 up\n17 95 0 up\n18 100 0 up\n19 104 0 right\n20 108 0 right\n21 113 0 up\n22 117 0 down\n23 122 0 right\n24 128 0 right\n25 132 0 right\n26 137 0 right\n","zero":1799695900334,"stopped_at":1799695900471,"awards":[{"hearts":1,"remarks":[["night place","2"]]}]}',NULL);
INSERT INTO "rounds" VALUES(1592276351065260855,'maze',1,587342134537062142,1799698665159,1592276351086232376,'',NULL,1,'{"id":1592276351065260855,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":4637078952972072021,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592276351086232376,"token_at":1799698665165,"spare":["",0],"presses":[1592276351090426682]},"opened_at":1799698665159,"touched_at":1799698665165,"saved_at":1799698665165,"revision":1,"phase":"closed"}',NULL);
INSERT INTO "rounds" VALUES(1592276351165924157,'word',1,587342134537062142,1799698665184,0,'',NULL,1,'{"id":1592276351165924157,"game":"word","options":null,"seed":394218128835197680,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"token_at":1799698665184,"spare":["",0]},"opened_at":1799698665184,"touched_at":1799698665184,"saved_at":1799699265184,"origin":{"kind":"daily","number":20829,"seed":394218128835197680,"private":true,"one_try":true,"board":["daily","day",20829],"pays_for_finishing":true},"revision":1,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592276378688947151,'word',1,587342134537062142,1799698671747,1592276378726695888,'',NULL,3,'{"id":1592276378688947151,"game":"word","options":null,"seed":394218128835197680,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592276378726695888,"token_at":1799698671966,"spare":["",0],"presses":[1592276378688947151,1592276379615888340]},"opened_at":1799698671747,"touched_at":1799698671966,"saved_at":1799699271967,"origin":{"kind":"daily","number":20829,"seed":394218128835197680,"private":true,"one_try":true,"board":["daily","day",20829],"pays_for_finishing":true},"revision":3,"phase":"over","state":{"words":[[247,[[-1,1235,false],[-1,1236,false],[-1,1237,false],[-1,1238,false],[-1,1239,false]],0,[],0],[43,[[-1,215,false],[-1,216,false],[-1,217,false],[-1,218,false],[-1,219,false]],-1,[],0],[140,[[-1,700,false],[-1,701,false],[-1,702,false],[-1,703,false],[-1,704,false]],-1,[],0],[128,[[-1,640,false],[-1,641,false],[-1,642,false],[-1,643,false],[-1,644,false]],-1,[],0],[428,[[-1,2140,false],[-1,2141,false],[-1,2142,false],[-1,2143,false],[-1,2144,false]],-1,[],0],[15,[[-1,75,false],[-1,76,false],[-1,77,false],[-1,78,false],[-1,79,false]],-1,[],0],[12,[[-1,60,false],[-1,61,false],[-1,62,false],[-1,63,false],[-1,64,false]],-1,[],0]],"missed":[0],"kept":[0],"at":0,"stage":3,"since":1,"done":[]},"step":2,"log":"1 1 0 :leave\n","zero":1799698671965,"stopped_at":1799699271967,"note":"idle","awards":[{"idle":true}]}',NULL);
INSERT INTO "rounds" VALUES(1592276386146419695,'cake',1,587342134537062142,1799698673524,1592276377338381257,'',NULL,1,'{"id":1592276386146419695,"game":"cake","options":null,"seed":5715740411013003393,"players":[[617951130182878083,"Ana",["dog","baby","","beanie"],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","channel_id":623132859328468492,"message_id":1592276377338381257,"token_at":1799698673524,"spare":["",0],"successor":1592276386620376049},"opened_at":1799698673524,"touched_at":1799698673524,"saved_at":1799698673524,"revision":1,"phase":"closed"}',NULL);
INSERT INTO "rounds" VALUES(1592276386620376049,'cards',1,587342134537062142,1799698673637,1592276377338381257,'',NULL,89,'{"id":1592276386620376049,"game":"cards","options":null,"seed":2254285647038536751,"players":[[617951130182878083,"Ana",["dog","baby","","beanie"],-1],[-1,"",[],-1],[-2,"",[],-1],[-3,"",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"picture","channel_id":623132859328468492,"message_id":1592276377338381257,"token_at":1799698674076,"spare":["",0],"presses":[1592276388008690679,1592276388461675512]},"opened_at":1799698673637,"touched_at":1799698674076,"saved_at":1799698882221,"revision":89,"phase":"over","state":{"public":{"face":"tiger","suit":"star","counts":[0,5,0,2],"missed":[3,0,0,0],"present":[1,2,3],"deadline":221554,"turn":2,"step":3,"direction":1,"news":[[3,0,"dog","berry",null],[1,0,"dog","star",null],[2,0,"tiger","star",null]],"turns":45,"shuffles":0,"ms":206554},"hands":[[],[71,11,60,82,36],[],[31,70]],"pile":[79,43,64,17,35,10,47,40,8,90,20,53,63,54,80,87,61,91,66,101,83,25,28,29,76,26,93,19,15,37,68,33,52,50,106,58,59,84,24,0,104,22,34,32,69,4,27,95,48,2,55,21,7,14,86,77],"top":30},"step":63,"log":"53 187109 1 pass\n54 189452 3 clover-tiger-2\n55 191672 2 clover-horse-2\n56 193867 1 draw\n57 195360 1 pass\n58 197201 3 berry-horse-1\n59 199662 2 berry-turnabout-2\n60 201655 3 berry-dog-1\n61 204226 1 star-dog-2\n62 206554 2 star-tiger-1\n","filed":1066,"abridged":true,"zero":1799698673966,"stopped_at":1799698880721,"awards":[{"idle":true},{},{},{}]}',NULL);
INSERT INTO "rounds" VALUES(1592276388969186298,'word',1,587342134537062142,1799698674196,1592276351161729852,'',NULL,1,'{"id":1592276388969186298,"game":"word","options":null,"seed":3389343022591738191,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"picture","channel_id":623132859328468492,"message_id":1592276351161729852,"token_at":1799698674196,"spare":["",0]},"opened_at":1799698674196,"touched_at":1799698674196,"saved_at":1799699274198,"revision":1,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592276389434754044,'cards',1,587342134537062142,1799698674307,1592276351086232376,'',NULL,2,'{"id":1592276389434754044,"game":"cards","options":null,"seed":4089428062862586508,"players":[[617951130182878083,"Ana",["dog","baby","","beanie"],-1],[-3,"",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"picture","channel_id":623132859328468492,"message_id":1592276351086232376,"token_at":1799698674416,"spare":["",0],"presses":[1592276389891933182]},"opened_at":1799698674307,"touched_at":1799698674416,"saved_at":1799699274416,"revision":2,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592276392618230794,'maze',1,587342134537062142,1799698675067,1592276392672756748,'',NULL,4,'{"id":1592276392618230794,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":1543363513920186113,"players":[[617951130182878083,"Ana",["dog","baby","","beanie"],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592276392672756748,"token_at":1799698675518,"spare":["",0],"presses":[1592276392618230794,1592276393557754896,1592276394509861908]},"opened_at":1799698675067,"touched_at":1799698675518,"saved_at":1799699275518,"origin":{"kind":"challenge","number":1592276390793708546,"seed":1543363513920186113,"private":true,"one_try":true,"ranked":false},"revision":4,"rules_revision":2,"phase":"over","state":{"mode":"classic","field":{"width":9,"height":7,"hat":30,"holes":[5,16,21,23,25,27,29,33,34,38,39,47,48,52,54,56,59,61,62]},"dealt":"░░░░░O░░░/░░░░░░░O░/░░░O░O░O░/O░O^░░OO░/░░OO░░░░░/░*OO░░░O░/O░O░░O░OO","walkers":[{"tile":46,"par":10,"fate":"left","ms":229}],"trail":[46],"revision":2},"step":2,"log":"1 229 0 :leave\n","zero":1799698675289,"stopped_at":1799699275518,"note":"idle","awards":[{"idle":true}]}',NULL);
INSERT INTO "rounds" VALUES(1592276395856233496,'maze',1,587342134537062142,1799698675839,1592276395881399321,'',NULL,4,'{"id":1592276395856233496,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":5296039502573823839,"players":[[617951130182878083,"Ana",["dog","baby","","beanie"],-1],[-3,"",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592276395881399321,"token_at":1799698676059,"spare":["",0],"presses":[1592276395856233496,1592276396325995547,1592276396778980381]},"opened_at":1799698675839,"touched_at":1799698676059,"saved_at":1799699276059,"revision":4,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592276397236159519,'four',1,587342134537062142,1799698676167,1592276341288338186,'',NULL,2,'{"id":1592276397236159519,"game":"four","options":null,"seed":6194812626267828651,"players":[[617951130182878083,"Ana",[],-1],[-3,"",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","channel_id":623132859328468492,"message_id":1592276341288338186,"token_at":1799698676596,"spare":["",0],"presses":[1592276399035515943]},"opened_at":1799698676167,"touched_at":1799698676596,"saved_at":1799699276597,"revision":2,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592276401854088245,'maze',1,587342134537062142,1799698677270,1592276401417880628,'',NULL,1,'{"id":1592276401854088245,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":1614362888631138810,"players":[[617951130182878083,"Ana",["dog","baby","","beanie"],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592276401417880628,"token_at":1799698677270,"spare":["",0]},"opened_at":1799698677270,"touched_at":1799698677270,"saved_at":1799699277270,"origin":{"kind":"night","number":144116830171526570,"seed":1614362888631138810,"private":true,"one_try":true,"ranked":false},"revision":1,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592276402332238903,'maze',1,587342134537062142,1799698677384,1592276402378376249,'',NULL,2,'{"id":1592276402332238903,"game":"maze","options":{"mode":"errand","width":9,"height":7,"holes":30,"field":""},"seed":1614362888631138810,"players":[[617951130182878083,"Ana",["dog","baby","","beanie"],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592276402378376249,"token_at":1799698677381,"spare":["",0],"presses":[1592276402332238903]},"opened_at":1799698677384,"touched_at":1799698677384,"saved_at":1799699277384,"origin":{"kind":"night","number":144116830171526570,"seed":1614362888631138810,"private":true,"one_try":true,"ranked":false},"revision":2,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592276404186121282,'four',1,587342134537062142,1799698677825,0,'',NULL,2,'{"id":1592276404186121282,"game":"four","options":null,"seed":7456499669486994047,"players":[[617951130182878083,"Ana",[],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"token_at":1799698677823,"spare":["",0],"presses":[1592276404186121282]},"opened_at":1799698677825,"touched_at":1799698677825,"saved_at":1799699277825,"revision":2,"phase":"closed","note":"idle"}',NULL);
INSERT INTO "rounds" VALUES(1592276405180171336,'four',1,587342134537062142,1799871478064,1592276405213725769,'',NULL,1,'{"id":1592276405180171336,"game":"four","options":null,"seed":5271570196021014546,"players":[[617951130182878083,"Ana",[],0]],"invited":[[600687256731451627,"Ben",[],1]],"sitting":{"rounds":1,"tally":[[617951130182878083,"Ana",1]],"first_seat":1},"by_post":{"can_post":true},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592276405213725769,"token":"BWIftm_dCay4loneBg5WIzwSiaLlOYAT","token_at":1799698678060,"spare":["",0],"presses":[1592276405180171336]},"opened_at":1799698678064,"touched_at":1799698678064,"saved_at":1799698678070,"revision":1}',1799871478064);
INSERT INTO "rounds" VALUES(1592276436025083088,'four',1,587342134537062142,1799778485777,1592278962531206363,'',NULL,7,'{"id":1592276436025083088,"game":"four","options":null,"seed":539542282148019590,"players":[[617951130182878083,"Ana",[],-1],[600687256731451627,"Ben",[],-1]],"by_post":{"can_post":true,"seen":{"1":1799698985714,"0":1799699285777},"token":"pfPZDgtg3DTKwmDpyyyualk918tNRK3n","token_at":1799699285777,"ping_at":1799699287777},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592278962531206363,"token":"pfPZDgtg3DTKwmDpyyyualk918tNRK3n/messages/1592278962531206363","token_at":1799699285777,"spare":["",0],"presses":[1592276436025083088,1592277695574574293,0,1592278954130015450,0],"left_behind":1592277703979959510},"opened_at":1799698685419,"touched_at":1799699285777,"saved_at":1799699287781,"revision":7,"phase":"playing","state":{"turn":1,"columns":[[],[],[],[0],[],[],[]],"last":[3,0],"changed_at":1,"ending":null,"winner":null},"step":2,"log":"1 1 0 4\n","zero":1799699285776,"stopped_at":1799699285777}',1799778485777);
INSERT INTO "rounds" VALUES(1592278966767453406,'four',1,587342134537062142,1799872088792,1592278966796813535,'',NULL,1,'{"id":1592278966767453406,"game":"four","options":null,"seed":6083899828674648102,"players":[[617951130182878083,"Ana",[],-1]],"invited":[[634832516685342680,"",[],-1]],"by_post":{"can_post":true},"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592278966796813535,"token":"KlkBrZevhJ5QpUH7UeeS86-CblaJLxxB","token_at":1799699288790,"spare":["",0],"presses":[1592278966767453406]},"opened_at":1799699288792,"touched_at":1799699288792,"saved_at":1799699288799,"revision":1}',1799872088792);
INSERT INTO "rounds" VALUES(1592278966926836971,'maze',1,587342134537062142,1799699288831,0,'j5CKRyykYLMQIX0kuCpZPef0RQ_zypMA',1799700189609,1,'{"id":1592278966926836971,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":8943012247014448165,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"j5CKRyykYLMQIX0kuCpZPef0RQ_zypMA","token_at":1799699288831},"opened_at":1799699288831,"touched_at":1799699589609,"saved_at":1799699589609,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592278966972974319,'maze',1,587342134537062142,1799699288841,1592278966998140144,'sa8T6NfHtXpnYqv5abJBWMv2cLOOnXUf',1799700189600,3,'{"id":1592278966972974319,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":""},"seed":1792226619851443404,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",["dog","adult","clever",""],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592278966998140144,"token":"sa8T6NfHtXpnYqv5abJBWMv2cLOOnXUf","token_at":1799699288852,"spare":["z3d3sKFZgEyc_r4q0gbegflw0ik6E6Mm",1799699288847],"presses":[1592278966998140146,1592278967023305972]},"opened_at":1799699288841,"touched_at":1799699589600,"saved_at":1799699589600,"revision":3,"rules_revision":2,"phase":"playing","state":{"mode":"classic","field":{"width":9,"height":7,"hat":1,"holes":[0,5,11,13,16,20,25,27,29,30,31,32,37,38,39,45,46,55,56]},"dealt":"O^░░░O░░░/░░O░O░░O░/░░O░░░░O░/O░OOOO░░░/░OOO░░░░░/OO*░░░░░░/░OO░░░░░░","walkers":[{"tile":47,"par":14},{"tile":57,"par":14}],"trail":[57,47],"revision":2},"step":1,"zero":1799699589599}',NULL);
INSERT INTO "rounds" VALUES(1592278967077831926,'marujito',1,587342134537062142,1799699288865,0,'1aBd2Of4aQIUvWk4ZRhbUtfbeMszvF6d',1799700189596,1,'{"id":1592278967077831926,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":4791632558897664219,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"1aBd2Of4aQIUvWk4ZRhbUtfbeMszvF6d","token_at":1799699288865},"opened_at":1799699288865,"touched_at":1799699589596,"saved_at":1799699589596,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592278967207855353,'marujito',1,587342134537062142,1799699288897,1592278967233021178,'v13ZPKDPBv1hP9W7J_awgtlSv_AfhOt1',1799700189591,4,'{"id":1592278967207855353,"game":"marujito","options":{"pace":"live","mode":"classic"},"seed":3444180804089301961,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592278967233021178,"token":"v13ZPKDPBv1hP9W7J_awgtlSv_AfhOt1","token_at":1799699288907,"spare":["tiaDET3FhMta21h2TeqZ8LmK_2KnGCAD",1799699288902],"presses":[1592278967233021180,1592278967253992702]},"opened_at":1799699288897,"touched_at":1799699589591,"saved_at":1799699589591,"revision":4,"rules_revision":2,"phase":"paused","state":{"pace":"live","sky":164700846018594,"tip_order":3678558722,"birds":[{"lane":2},{"lane":4}],"revision":2},"step":1,"zero":1799699288906,"stopped_at":1799699289312}',NULL);
INSERT INTO "rounds" VALUES(1592278967270769919,'whack',1,587342134537062142,1799699288911,0,'Z5GHbaOh06yb8M_RD-Nc7CvoSREt4mnL',1799700189587,1,'{"id":1592278967270769919,"game":"whack","options":{"level":1,"mode":"classic"},"seed":3333558988722851448,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"Z5GHbaOh06yb8M_RD-Nc7CvoSREt4mnL","token_at":1799699288911},"opened_at":1799699288911,"touched_at":1799699589587,"saved_at":1799699589587,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592278967295935746,'whack',1,587342134537062142,1799699288918,1592278967321101571,'LTRvoDFpRDt8PVHIR9h8jFDBjqvVNOse',1799700189581,4,'{"id":1592278967295935746,"game":"whack","options":{"level":1,"mode":"classic"},"seed":560711148025172421,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592278967321101571,"token":"LTRvoDFpRDt8PVHIR9h8jFDBjqvVNOse","token_at":1799699288928,"spare":["TeYMkOVN2an0O7KkJkvwCZ-OXnp8Qmt4",1799699288923],"presses":[1592278967321101573,1592278967342073095]},"opened_at":1799699288918,"touched_at":1799699589581,"saved_at":1799699589581,"revision":4,"rules_revision":3,"phase":"paused","state":[1,268967013459430,[[[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],null,null],[[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],null,null]],[[0,1,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0]],0,0,true],"step":1,"zero":1799699288927,"stopped_at":1799699289317}',NULL);
INSERT INTO "rounds" VALUES(1592278967354656008,'match',1,587342134537062142,1799699288931,0,'zUZicBE7p8tC3Vi5SjIRfzdNhpzUhPoo',1799700189570,1,'{"id":1592278967354656008,"game":"match","options":{"level":1,"mode":"classic"},"seed":2181646177778740263,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"zUZicBE7p8tC3Vi5SjIRfzdNhpzUhPoo","token_at":1799699288931},"opened_at":1799699288931,"touched_at":1799699589570,"saved_at":1799699589570,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592278967379821835,'match',1,587342134537062142,1799699288938,1592278967400793356,'KVQqgzlBmwcpZVit7CY3Wha0ypT82jAx',1799700189559,4,'{"id":1592278967379821835,"game":"match","options":{"level":1,"mode":"classic"},"seed":5853096111602401816,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592278967400793356,"token":"KVQqgzlBmwcpZVit7CY3Wha0ypT82jAx","token_at":1799699288947,"spare":["7lNL9Rpv6gAzBpeL-n4OhYoGFJWp4IBj",1799699288942],"presses":[1592278967400793358,1592278967421764880]},"opened_at":1799699288938,"touched_at":1799699589559,"saved_at":1799699589559,"revision":4,"rules_revision":2,"phase":"paused","state":{"level":1,"cards":[1,8,6,2,2,6,1,8,4,10,4,10],"finders":[[0,null,0],[0,null,0]],"matched":[],"up":[],"flipped":[],"turn":0,"turn_at":0,"news":"pick","clock":0,"revision":2,"sharp":false,"seen":[],"salt":0},"step":1,"zero":1799699288946,"stopped_at":1799699289306}',NULL);
INSERT INTO "rounds" VALUES(1592278967463707922,'four',1,587342134537062142,1799699288958,0,'6V3BHumi2L2wiepd7vO1vuV82SB8gM1Z',1799700189548,1,'{"id":1592278967463707922,"game":"four","options":null,"seed":2805778714887809072,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"6V3BHumi2L2wiepd7vO1vuV82SB8gM1Z","token_at":1799699288958},"opened_at":1799699288958,"touched_at":1799699589548,"saved_at":1799699589548,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592278967493068053,'four',1,587342134537062142,1799699288965,1592278967514039574,'PegRHTjPRI89Wxp8TlxtdCqU9UP0y_Vz',1799700189544,4,'{"id":1592278967493068053,"game":"four","options":null,"seed":8783618632000998020,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592278967514039574,"token":"PegRHTjPRI89Wxp8TlxtdCqU9UP0y_Vz","token_at":1799699288973,"spare":["X8RwOVUNxRAEsGsrcuE0jyzJllVymWTu",1799699288969],"presses":[1592278967514039576,1592278967535011098]},"opened_at":1799699288965,"touched_at":1799699589544,"saved_at":1799699589544,"revision":4,"phase":"paused","state":{"turn":1,"columns":[[],[],[],[],[],[],[]],"last":null,"changed_at":0,"ending":null,"winner":null},"step":1,"zero":1799699288973,"stopped_at":1799699289304}',NULL);
INSERT INTO "rounds" VALUES(1592278967551788316,'cards',1,587342134537062142,1799699288979,0,'YRLus0skuaQE3GjHtVIYfKDn9LHkEoAN',1799700189540,1,'{"id":1592278967551788316,"game":"cards","options":null,"seed":6792032317618194109,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"YRLus0skuaQE3GjHtVIYfKDn9LHkEoAN","token_at":1799699288979},"opened_at":1799699288979,"touched_at":1799699589540,"saved_at":1799699589540,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592278967606314271,'cards',1,587342134537062142,1799699288992,1592278967631480096,'nYmfyJr2qGd4bgDkoqPi7aMm-WqGTmPq',1799700189535,5,'{"id":1592278967606314271,"game":"cards","options":null,"seed":4688511768156503397,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",["dog","adult","clever",""],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592278967631480096,"token":"nYmfyJr2qGd4bgDkoqPi7aMm-WqGTmPq","token_at":1799699289002,"spare":["P86F7sT19Kd0jkqroeQSdqpmqek0vHQE",1799699288998],"presses":[1592278967631480098,1592278967656645924,1592278967723754792]},"opened_at":1799699288992,"touched_at":1799699589535,"saved_at":1799699589535,"revision":5,"phase":"paused","state":{"public":{"face":"horse","suit":"drop","counts":[6,7],"missed":[0,0],"present":[0,1],"deadline":30016,"turn":1,"step":0,"direction":1,"news":[[0,0,"horse","drop",null]],"turns":1,"shuffles":0,"ms":16},"hands":[[58,99,73,100,102,74],[85,43,96,62,30,59,15]],"pile":[67,68,32,25,24,72,56,10,37,26,60,107,4,41,18,70,31,36,2,46,27,97,23,86,9,75,13,80,1,89,53,45,64,33,47,57,0,66,106,52,51,54,77,69,44,105,11,84,38,19,88,71,6,34,17,79,98,29,14,5,20,103,63,12,42,3,78,82,61,16,81,93,8,55,92,48,101,7,104,76,95,91,40,28,94,21,35,83,22,50,65,49,87],"top":90},"step":2,"log":"1 16 0 drop-horse-1\n","zero":1799699289002,"stopped_at":1799699289298}',NULL);
INSERT INTO "rounds" VALUES(1592278967786669358,'word',1,587342134537062142,1799699289034,0,'UJNLLe7f3Z4KJ3k38Ih_eG1G9gLFbWg0',1799700189527,1,'{"id":1592278967786669358,"game":"word","options":null,"seed":6578983981611404356,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"UJNLLe7f3Z4KJ3k38Ih_eG1G9gLFbWg0","token_at":1799699289034},"opened_at":1799699289034,"touched_at":1799699589527,"saved_at":1799699589527,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592278967811835185,'word',1,587342134537062142,1799699289041,1592278967832806706,'U3E88uZCMRAPzA51Aniq3yUHLo2jdQv0',1799700189523,5,'{"id":1592278967811835185,"game":"word","options":null,"seed":294599916902003582,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592278967832806706,"token":"U3E88uZCMRAPzA51Aniq3yUHLo2jdQv0","token_at":1799699289063,"spare":["U2vBBqycp09-G7lnwcvi-xnZ6Tq5paju",1799699289050],"presses":[1592278967837001012,1592278967853778230,1592278967912498492]},"opened_at":1799699289041,"touched_at":1799699589523,"saved_at":1799699589523,"revision":5,"phase":"paused","state":{"words":[[182,[[-1,911,false],[-2,914,false],[1,0,false]],0,[],0],[68,[[-1,341,false],[-2,343,false]],-1,[],0],[453,[[-1,2265,false],[-2,2269,false]],-1,[],0],[149,[[-1,746,false],[-2,749,false]],-1,[],0],[382,[[-1,1911,false],[-2,1913,false]],-1,[],0],[33,[[-1,166,false],[-2,167,false]],-1,[],0],[135,[[-1,675,false],[-2,678,false]],-1,[],0]],"missed":[0,0],"kept":[null,null],"at":0,"stage":1,"since":14,"done":[]},"step":2,"log":"1 14 1 clue:0:\n","words":[[1,"round"]],"zero":1799699289049,"stopped_at":1799699289295}',NULL);
INSERT INTO "rounds" VALUES(1592278967950247231,'cake',1,587342134537062142,1799699289073,0,'notFRTQhMbAg-DCiFd2iQqbjHPvwAQxT',1799700189518,1,'{"id":1592278967950247231,"game":"cake","options":null,"seed":33003460707449808,"players":[[600687256731451627,"Ben",[],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"token":"notFRTQhMbAg-DCiFd2iQqbjHPvwAQxT","token_at":1799699289073},"opened_at":1799699289073,"touched_at":1799699589518,"saved_at":1799699589518,"revision":1}',NULL);
INSERT INTO "rounds" VALUES(1592278967979607362,'cake',1,587342134537062142,1799699289081,1592278968000578883,'v1aFeaCJCnSiyPl0BCZJ_p48BWe36XI-',1799700189515,6,'{"id":1592278967979607362,"game":"cake","options":null,"seed":2382296079207428287,"players":[[600687256731451627,"Ben",[],-1],[634832516685342680,"Cam",["dog","adult","clever",""],-1],[617951130182878083,"Ana",["dog","baby","","beanie"],-1]],"guild_id":587342134537062142,"delivery":{"language":"en","channel_id":623132859328468492,"message_id":1592278968000578883,"token":"v1aFeaCJCnSiyPl0BCZJ_p48BWe36XI-","token_at":1799699289154,"spare":["v_fUdRoSjGfKuaZTLOB9IlqLZTONl25e",1799699289095],"presses":[1592278968000578885,1592278968025744711,1592278968046716233,1592278968289985868]},"opened_at":1799699289081,"touched_at":1799699589515,"saved_at":1799699589515,"revision":6,"phase":"paused","state":{"theme":2,"thing":7,"thief":2,"order":[0,2,1],"alibis":[0,null,null],"votes":[null,null,null],"deadline":45058,"stage":"alibis","turn":1,"voters":[],"left":[],"guess":null,"ms":0},"step":2,"log":"1 58 0 alibi:0:\n","words":[[0,"0-0"]],"zero":1799699289095,"stopped_at":1799699289293}',NULL);
INSERT INTO "rounds" VALUES(1592278968344511829,'maze',1,587342134537062142,1799699289168,1592278968369677654,'I-xtGBndUePTXKCHtcnivMUz7jUmAsnF',1799700189513,62,'{"id":1592278968344511829,"game":"maze","options":{"mode":"classic","width":9,"height":7,"holes":30,"field":"*░^/OOO"},"seed":2322289672307655833,"players":[[617951130182878083,"Ana",["dog","baby","","beanie"],-1]],"guild_id":587342134537062142,"delivery":{"display":"emoji","language":"en","channel_id":623132859328468492,"message_id":1592278968369677654,"token":"I-xtGBndUePTXKCHtcnivMUz7jUmAsnF","token_at":1799699289289,"spare":["WleA5C6T6hZdMAXQXRpSI6UOAIMR_xxi",1799699289288],"presses":[1592278968810079629,1592278968818468238,1592278968822662543,1592278968831051152,1592278968839439761,1592278968847828370,1592278968852022675,1592278968860411284]},"opened_at":1799699289168,"touched_at":1799699589513,"saved_at":1799699589513,"revision":62,"rules_revision":2,"phase":"playing","state":{"mode":"classic","field":{"width":3,"height":2,"hat":2,"holes":[3,4,5]},"dealt":"*░^/OOO","walkers":[{"tile":0,"par":2,"steps":60,"facing":"left","ms":116}],"trail":[0,1],"revision":2},"step":61,"log":"40 80 0 left\n41 82 0 right\n42 84 0 left\n43 86 0 right\n44 88 0 left\n45 89 0 right\n46 91 0 left\n47 93 0 right\n48 95 0 left\n49 96 0 right\n50 98 0 left\n51 100 0 right\n52 102 0 left\n53 104 0 right\n54 106 0 left\n55 107 0 right\n56 109 0 left\n57 111 0 right\n58 113 0 left\n59 114 0 right\n60 116 0 left\n","filed":515,"abridged":true,"zero":1799699589397}',NULL);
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
INSERT INTO "seats" VALUES(617951130182878083,1591556145103765730);
INSERT INTO "seats" VALUES(600687256731451627,1591556170693214444);
INSERT INTO "seats" VALUES(634832516685342680,1591556170693214444);
INSERT INTO "seats" VALUES(617951130182878083,1591556204641911038);
INSERT INTO "seats" VALUES(600687256731451627,1591556230092947717);
INSERT INTO "seats" VALUES(634832516685342680,1591556230092947717);
INSERT INTO "seats" VALUES(617951130182878083,1591556255502041361);
INSERT INTO "seats" VALUES(600687256731451627,1591556280953078040);
INSERT INTO "seats" VALUES(634832516685342680,1591556280953078040);
INSERT INTO "seats" VALUES(617951130182878083,1591556306467029285);
INSERT INTO "seats" VALUES(600687256731451627,1591556332035506480);
INSERT INTO "seats" VALUES(634832516685342680,1591556332035506480);
INSERT INTO "seats" VALUES(600687256731451627,1591556357658509633);
INSERT INTO "seats" VALUES(634832516685342680,1591556357658509633);
INSERT INTO "seats" VALUES(600687256731451627,1591556391598817617);
INSERT INTO "seats" VALUES(634832516685342680,1591556391598817617);
INSERT INTO "seats" VALUES(617951130182878083,1591556434242306408);
INSERT INTO "seats" VALUES(600687256731451627,1591556459945001332);
INSERT INTO "seats" VALUES(634832516685342680,1591556459945001332);
INSERT INTO "seats" VALUES(600687256731451627,1591556485530255754);
INSERT INTO "seats" VALUES(634832516685342680,1591556485530255754);
INSERT INTO "seats" VALUES(617951130182878083,1591556485530255754);
INSERT INTO "seats" VALUES(634832516685342680,1591556511753044387);
INSERT INTO "seats" VALUES(634832516685342680,1591556512268943784);
INSERT INTO "seats" VALUES(617951130182878083,1591556521412526534);
INSERT INTO "seats" VALUES(600687256731451627,1591556521412526534);
INSERT INTO "seats" VALUES(617951130182878083,1591556530161844702);
INSERT INTO "seats" VALUES(600687256731451627,1591556530161844702);
INSERT INTO "seats" VALUES(617951130182878083,1591556538827276790);
INSERT INTO "seats" VALUES(600687256731451627,1591556547475931655);
INSERT INTO "seats" VALUES(617951130182878083,1591556547706618383);
INSERT INTO "seats" VALUES(600687256731451627,1591556547706618383);
INSERT INTO "seats" VALUES(617951130182878083,1592262453956182578);
INSERT INTO "seats" VALUES(600687256731451627,1592262453956182578);
INSERT INTO "seats" VALUES(617951130182878083,1592262454010708534);
INSERT INTO "seats" VALUES(600687256731451627,1592262454010708534);
INSERT INTO "seats" VALUES(600687256731451627,1592262462592254532);
INSERT INTO "seats" VALUES(617951130182878083,1592262462592254532);
INSERT INTO "seats" VALUES(617951130182878083,1592262462780998220);
INSERT INTO "seats" VALUES(600687256731451627,1592262471496761950);
INSERT INTO "seats" VALUES(617951130182878083,1592264745669362313);
INSERT INTO "seats" VALUES(600687256731451627,1592264754506760873);
INSERT INTO "seats" VALUES(617951130182878083,1592276351065260855);
INSERT INTO "seats" VALUES(617951130182878083,1592276351165924157);
INSERT INTO "seats" VALUES(617951130182878083,1592276378688947151);
INSERT INTO "seats" VALUES(617951130182878083,1592276386146419695);
INSERT INTO "seats" VALUES(617951130182878083,1592276386620376049);
INSERT INTO "seats" VALUES(617951130182878083,1592276388969186298);
INSERT INTO "seats" VALUES(617951130182878083,1592276389434754044);
INSERT INTO "seats" VALUES(617951130182878083,1592276392618230794);
INSERT INTO "seats" VALUES(617951130182878083,1592276395856233496);
INSERT INTO "seats" VALUES(617951130182878083,1592276397236159519);
INSERT INTO "seats" VALUES(617951130182878083,1592276401854088245);
INSERT INTO "seats" VALUES(617951130182878083,1592276402332238903);
INSERT INTO "seats" VALUES(617951130182878083,1592276404186121282);
INSERT INTO "seats" VALUES(617951130182878083,1592276405180171336);
INSERT INTO "seats" VALUES(600687256731451627,1592276405180171336);
INSERT INTO "seats" VALUES(617951130182878083,1592276436025083088);
INSERT INTO "seats" VALUES(600687256731451627,1592276436025083088);
INSERT INTO "seats" VALUES(634832516685342680,1592278966767453406);
INSERT INTO "seats" VALUES(617951130182878083,1592278966767453406);
INSERT INTO "seats" VALUES(600687256731451627,1592278966926836971);
INSERT INTO "seats" VALUES(600687256731451627,1592278966972974319);
INSERT INTO "seats" VALUES(634832516685342680,1592278966972974319);
INSERT INTO "seats" VALUES(600687256731451627,1592278967077831926);
INSERT INTO "seats" VALUES(600687256731451627,1592278967207855353);
INSERT INTO "seats" VALUES(634832516685342680,1592278967207855353);
INSERT INTO "seats" VALUES(600687256731451627,1592278967270769919);
INSERT INTO "seats" VALUES(600687256731451627,1592278967295935746);
INSERT INTO "seats" VALUES(634832516685342680,1592278967295935746);
INSERT INTO "seats" VALUES(600687256731451627,1592278967354656008);
INSERT INTO "seats" VALUES(600687256731451627,1592278967379821835);
INSERT INTO "seats" VALUES(634832516685342680,1592278967379821835);
INSERT INTO "seats" VALUES(600687256731451627,1592278967463707922);
INSERT INTO "seats" VALUES(600687256731451627,1592278967493068053);
INSERT INTO "seats" VALUES(634832516685342680,1592278967493068053);
INSERT INTO "seats" VALUES(600687256731451627,1592278967551788316);
INSERT INTO "seats" VALUES(600687256731451627,1592278967606314271);
INSERT INTO "seats" VALUES(634832516685342680,1592278967606314271);
INSERT INTO "seats" VALUES(600687256731451627,1592278967786669358);
INSERT INTO "seats" VALUES(600687256731451627,1592278967811835185);
INSERT INTO "seats" VALUES(634832516685342680,1592278967811835185);
INSERT INTO "seats" VALUES(600687256731451627,1592278967950247231);
INSERT INTO "seats" VALUES(600687256731451627,1592278967979607362);
INSERT INTO "seats" VALUES(634832516685342680,1592278967979607362);
INSERT INTO "seats" VALUES(617951130182878083,1592278967979607362);
INSERT INTO "seats" VALUES(617951130182878083,1592278968344511829);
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
INSERT INTO "servers" VALUES(587342134537062142,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',1798907750687,0,0,NULL,0);
CREATE TABLE shares (
    user_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    what TEXT NOT NULL,
    until BIGINT NOT NULL,
    PRIMARY KEY (user_id, channel_id, what)
);
INSERT INTO "shares" VALUES(617951130182878083,623132859328468492,'postcard 20827',1800131754402);
INSERT INTO "shares" VALUES(600687256731451627,623132859328468492,'daily 20827',1800303478888);
CREATE TABLE stamp_books (
    user_id BIGINT PRIMARY KEY,
    body TEXT NOT NULL
);
INSERT INTO "stamp_books" VALUES(617951130182878083,'{"tallies":{"care":1,"cared":1,"challenges":1,"days":2,"forms":1,"goods":5,"maze/classic":1099,"playdates":1,"postcards":1,"project":82,"rounds":9,"streak":7,"trophies":1},"games_won":["four","maze"],"last_day":20829,"day_ends_at":1799737200000,"earned":{"cared-1":1799698668971,"challenges-1":1799695353996,"goods-5":1799698667625,"maze":1799527048594,"playdates-1":1799698682875,"postcards-1":1799526954349,"project-1":1799519753852,"rounds-1":1799527027717,"streak-3":1799698662817,"streak-7":1799698662817,"trophies-1":1799021700036},"new":["playdates-1"]}');
INSERT INTO "stamp_books" VALUES(600687256731451627,'{"tallies":{"challenges":1,"days":2,"goods":1,"maze/classic":1000,"rounds":8,"streak":1},"games_won":["cake","maze"],"last_day":20829,"day_ends_at":1799737200000,"earned":{"challenges-1":1799695716105,"maze":1799695716105,"rounds-1":1799527033821},"new":["rounds-1"]}');
INSERT INTO "stamp_books" VALUES(634832516685342680,'{"tallies":{"cared":1,"days":1,"forms":1,"rounds":6,"tricks":1},"games_won":["cards","four","match"],"last_day":20827,"day_ends_at":1799564400000,"earned":{"cared-1":1799698678395,"rounds-1":1799526964844},"new":["cared-1","rounds-1"]}');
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
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'four/classic',634832516685342680,1,0,1799527009423,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'four/classic',634832516685342680,1,0,1799527009423,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'four/classic',634832516685342680,1,0,1799527009423,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'hearts',634832516685342680,2,0,1799527042371,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',634832516685342680,2,0,1799527042371,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',634832516685342680,2,0,1799527042371,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'cards/classic',634832516685342680,1,0,1799527019575,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'cards/classic',634832516685342680,1,0,1799527019575,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'cards/classic',634832516685342680,1,0,1799527019575,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'word/classic',617951130182878083,50,86400000,1799527027717,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'word/classic',617951130182878083,50,86400000,1799527027717,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'word/classic',617951130182878083,50,86400000,1799527027717,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'word/classic+team',600687256731451627,14,86400000,1799527033821,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'word/classic+team',600687256731451627,14,86400000,1799527033821,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'word/classic+team',600687256731451627,14,86400000,1799527033821,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'word/classic+team',634832516685342680,14,86400000,1799527033821,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'word/classic+team',634832516685342680,14,86400000,1799527033821,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'word/classic+team',634832516685342680,14,86400000,1799527033821,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'cake/classic',600687256731451627,1,0,1799527036034,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'cake/classic',600687256731451627,1,0,1799527036034,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'cake/classic',600687256731451627,1,0,1799527036034,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'hearts',600687256731451627,1,0,1799527036034,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',600687256731451627,4,0,1799698662746,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',600687256731451627,4,0,1799698662746,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'match/level 1',634832516685342680,60,147,1799527042371,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'match/level 1',634832516685342680,60,147,1799527042371,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'match/level 1',634832516685342680,60,147,1799527042371,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'four/classic',617951130182878083,2,0,1799527046527,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'four/classic',617951130182878083,4,0,1799695351871,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'four/classic',617951130182878083,4,0,1799695351871,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'hearts',617951130182878083,3,0,1799527048594,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'hearts',617951130182878083,10,0,1799698670148,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'hearts',617951130182878083,10,0,1799698670148,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'maze/classic',617951130182878083,1099,38,1799527048594,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'maze/classic',617951130182878083,1099,38,1799527048594,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'maze/classic',617951130182878083,1099,38,1799527048594,0);
INSERT INTO "standings" VALUES('week',2975,587342134537062142,'streak',600687256731451627,1,0,1799527050653,0);
INSERT INTO "standings" VALUES('month',24324,587342134537062142,'streak',600687256731451627,1,0,1799527050653,0);
INSERT INTO "standings" VALUES('all',0,587342134537062142,'streak',600687256731451627,1,0,1799527050653,0);
INSERT INTO "standings" VALUES('day',20829,587342134537062142,'four/classic',617951130182878083,2,0,1799695351871,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'four/classic',617951130182878083,2,0,1799695351871,0);
INSERT INTO "standings" VALUES('day',20829,587342134537062142,'hearts',617951130182878083,7,0,1799698670148,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'hearts',617951130182878083,7,0,1799698670148,0);
INSERT INTO "standings" VALUES('day',20829,587342134537062142,'hearts',600687256731451627,3,0,1799698662746,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'hearts',600687256731451627,3,0,1799698662746,0);
INSERT INTO "standings" VALUES('day',20829,587342134537062142,'daily',634832516685342680,100,9000,1799698685404,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'league',634832516685342680,10,0,1799698685404,0);
INSERT INTO "standings" VALUES('day',20829,587342134537062142,'daily',617951130182878083,99,9000,1799698685408,0);
INSERT INTO "standings" VALUES('week',2976,587342134537062142,'league',617951130182878083,7,0,1799698685408,0);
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
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'match','',1,0,0);
INSERT INTO "tallies" VALUES(634832516685342680,587342134537062142,'match','',1,0,0);
INSERT INTO "tallies" VALUES(600687256731451627,587342134537062142,'four','',5,0,0);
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
INSERT INTO "trace_keys" VALUES(1800144000000,'55e077f75ee8a9205862733587e447408ea63ab4dd7912a74f38aec2e651675e');
INSERT INTO "trace_keys" VALUES(1800316800000,'655c130dfb776e43e3b744105da4f07575d65126ecdd01588a8199cb5365cde1');
INSERT INTO "trace_keys" VALUES(1799755200000,'d1005c66488a6e34129b0f90663fa9c180ef09daaef6d54b48270dc9ce2a4c8e');
INSERT INTO "trace_keys" VALUES(1799712000000,'772b2fb762209823c1f88e4c50e169d742ce544dd7b8c8a3754d86034c06656d');
CREATE TABLE traces (
    until BIGINT NOT NULL,
    digest TEXT NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (until, digest)
);
INSERT INTO "traces" VALUES(1800144000000,'94061c81146ff8e7d0d26d862b3a5fe7b081b554990df24dd0ded2ab902b13d5',1);
INSERT INTO "traces" VALUES(1800144000000,'88ecbac2db7bac7b575df5ef5c14c00a66ee76f16296dcb3b03eb04cd2ddecc5',1);
INSERT INTO "traces" VALUES(1800316800000,'1da53fa50106b77658ddc8c4d1be2d919d0aae9fac332e3aaa9a6bc04931aa0a',1);
INSERT INTO "traces" VALUES(1799755200000,'124d4c9b3eaae7f6a092cb998f3058d0a5b02b771b6c49d4454c5f8252ef7124',1);
INSERT INTO "traces" VALUES(1799755200000,'48d33b8e40d07d2a2844f9f1aa46f381249562e84788124b57da0c02b833be6b',1);
INSERT INTO "traces" VALUES(1800316800000,'7050a68670988fab04d5f8062060bcdd1a8e1abcba6cf6b129aec4fcb6b77bf3',1);
INSERT INTO "traces" VALUES(1800316800000,'345fee0ebbd042ace7d8df236ed11677b49d78b8a7b4932e3f90b7e84822b02f',1);
INSERT INTO "traces" VALUES(1799712000000,'d8281d9d5bb00d4a77d8e7fadc4587a18de4cc9d26864331f4ab52db62669440',1);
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
INSERT INTO "tries" VALUES('daily',20827,600687256731451627,'Ben',1591556547475931655,0,86400000,1799582400000,587342134537062142,1799527050638,0);
INSERT INTO "tries" VALUES('challenge',1592262462688723529,617951130182878083,'Ana',1592262462780998220,1099,34,1799868153911,587342134537062142,1799695353962,0);
INSERT INTO "tries" VALUES('challenge',1592262462688723529,600687256731451627,'Ben',1592262471496761950,1000,360081,1799868153911,587342134537062142,1799695356024,0);
INSERT INTO "tries" VALUES('night',231730579453748595,617951130182878083,'Ana',1592264745669362313,1000,65,1799701298194,587342134537062142,1799695898244,0);
INSERT INTO "tries" VALUES('night',231730579453748595,600687256731451627,'Ben',1592264754506760873,1000,137,1799701298194,587342134537062142,1799695900334,0);
INSERT INTO "tries" VALUES('daily',20829,617951130182878083,'Ana',1592276378688947151,0,86400000,1799755200000,587342134537062142,1799698671966,0);
INSERT INTO "tries" VALUES('challenge',1592276390793708546,617951130182878083,'Ana',1592276392618230794,0,86400000,1799871474630,587342134537062142,1799698675291,0);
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
INSERT INTO "weekly_nights" VALUES(587342134537062142,623132859328468492,0,'en',1799698662654,2700000,1800303420000,0);
CREATE TABLE wipes (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, board)
);
INSERT INTO "wipes" VALUES(617951130182878083,587342134537062142,'oldest-pet',1799698665139);
INSERT INTO "wipes" VALUES(634832516685342680,587342134537062142,'oldest-pet',1799698665139);
INSERT INTO "wipes" VALUES(639605257517520576,587342134537062142,'oldest-pet',1799698665139);
INSERT INTO "wipes" VALUES(600687256731451627,587342134537062142,'oldest-pet',1799698665139);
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
