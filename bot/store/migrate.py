"""Numbered migrations, from migrations/NNN_name.sql. One that has landed is never edited."""

from importlib.resources import files

from bot.store.database import Database, StoreError


def scripts() -> dict[int, str]:
    folder = files("bot.store") / "migrations"
    found = {int(file.name[:3]): file for file in folder.iterdir() if file.name.endswith(".sql")}
    return {number: found[number].read_text(encoding="utf-8") for number in sorted(found)}


async def pending(db: Database) -> dict[int, str]:
    """The migrations that `db` lacks. It only reads, so a database that is refused stays untouched."""
    known, tables = scripts(), await db.tables()
    if not tables:
        return known
    if "schema_versions" not in tables:
        raise StoreError("That database belongs to another program. Set PEPITA_DATABASE to a new one.")
    version = await db.count("SELECT MAX(version) FROM schema_versions")
    if version > max(known):
        raise StoreError(
            f"The database is from a newer Pepita (schema {version}; this one knows {max(known)}). "
            "It was not touched. Upgrade Pepita, or restore an older backup."
        )
    return {number: script for number, script in known.items() if number > version}


async def apply(db: Database, migrations: dict[int, str]) -> None:
    async with db.transaction() as tx:
        await tx.execute("CREATE TABLE IF NOT EXISTS schema_versions (version INTEGER PRIMARY KEY)")
        for number, script in migrations.items():
            for statement in filter(str.strip, script.split(";\n")):
                await tx.execute(statement)
            await tx.execute("INSERT INTO schema_versions VALUES (?)", number)
