import pytest

from bot.store import cog_tables


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("script", "note"),
    [
        ("CREATE TABLE toys (\n note TEXT -- who;\n);\nINSERT INTO toys VALUES ('a');\n", "a"),
        ("CREATE TABLE toys (note TEXT); INSERT INTO toys VALUES ('a') -- it's the end;", "a"),
        ("/* one;\ntwo's; */ CREATE TABLE toys (note TEXT);;\nINSERT INTO toys VALUES ('a');\n-- end", "a"),
        ("CREATE TABLE toys (note TEXT);\nINSERT INTO toys VALUES ('a; -- b\n');\n", "a; -- b\n"),
        ("CREATE TABLE toys (note TEXT);\nINSERT INTO toys VALUES ('a;\n-- b''s /*?');", "a;\n-- b's /*?"),
        (
            "CREATE TABLE toys (\n note TEXT, -- a, b;\n old TEXT\n);\nALTER TABLE toys DROP COLUMN old;\n"
            "ALTER TABLE toys ADD COLUMN size INTEGER -- why;\n;\nINSERT INTO toys (note) VALUES ('a');",
            "a",
        ),
    ],
)
async def test_semicolons_and_dashes_in_comments_and_strings_end_nothing(db, script, note, newline):
    script = script.replace("\n", newline)
    cog_tables.check([script])
    await cog_tables.upgrade(db, "toy", {1: script})
    assert await db.rows("SELECT note FROM toys") == [(note.replace("\n", newline),)]
