"""`pytest --postgres` runs the tests on a PostgreSQL server of their own, from Debian's programs."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, nullcontext
from pathlib import Path

import pytest

PASSWORD = "s3cret-word"


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="use PostgreSQL instead of SQLite")


def pytest_collection_modifyitems(config, items):
    """With --postgres, only what has a database runs, and no browser."""

    def wanted(item):
        if not config.getoption("--postgres"):
            return not item.get_closest_marker("postgres")
        stored = {"database", "cluster"} & set(item.fixturenames)
        return stored and "chromium" not in item.fixturenames and not item.get_closest_marker("sqlite")

    config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
    items[:] = filter(wanted, items)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Cluster:
    def __init__(self, folder):
        found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
        if not found:
            raise RuntimeError("PostgreSQL's programs are not here. On Debian: apt install postgresql")
        self.programs, self.folder, self.port = Path(found).resolve().parent, folder, free_port()
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        self._numbers = itertools.count()
        if self._user:
            shutil.chown(folder, self._user)
        (folder / "password").write_text(PASSWORD)
        (folder / "password").chmod(0o644)
        self._run("initdb", "--username=tester", "--pwfile=password", "--auth=password", "-E", "UTF8", "-N")

    def _run(self, program, *arguments):
        env = {"PGDATA": "data", "PGHOST": "127.0.0.1", "PGPORT": str(self.port), "LC_ALL": "C"}
        env |= {"PGUSER": "tester", "PGPASSWORD": PASSWORD}
        command = [self.programs / program, *arguments]
        subprocess.run(
            command, cwd=self.folder, env=env, user=self._user, check=True, stdout=subprocess.DEVNULL
        )

    def start(self, durable=False):
        options = f"-h 127.0.0.1 -k '' {'' if durable else '-F'}"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def new_database(self, like=""):
        name = f"test{next(self._numbers)}"
        self._run("createdb", "--template", like.rpartition("/")[2] or "template1", name)
        return f"postgresql://tester:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    @contextmanager
    def pgbouncer(self, database, **settings):
        """Yields the database's address behind a PgBouncer that has its defaults, but for `settings`."""
        program, port = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer"), free_port()
        if not program:
            raise RuntimeError("PgBouncer is not here. On Debian: apt install pgbouncer")
        settings |= {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": ""}
        lines = ["[databases]", f"* = host=127.0.0.1 port={self.port}", "[pgbouncer]", "auth_file = users"]
        lines += [f"{name} = {value}" for name, value in settings.items()]
        for name, text in (("pgbouncer.ini", "\n".join(lines)), ("users", f'"tester" "{PASSWORD}"')):
            (self.folder / name).write_text(f"{text}\n")
            (self.folder / name).chmod(0o644)
        with subprocess.Popen([program, "-q", "pgbouncer.ini"], cwd=self.folder, user=self._user) as pooler:
            try:
                while not _listens(port):
                    assert pooler.poll() is None, "PgBouncer did not start"
                    time.sleep(0.02)
                yield database.replace(f":{self.port}/", f":{port}/")
            finally:
                pooler.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running_cluster(durable=False):
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(Path(folder))
        cluster.start(durable)
        try:
            yield cluster
        finally:
            cluster.stop()


@pytest.fixture(scope="session")
def cluster(request):
    """None without --postgres."""
    with running_cluster() if request.config.getoption("--postgres") else nullcontext() as running:
        yield running
