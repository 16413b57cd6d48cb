"""A real Postgres that lives for one test session, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

_FOLDERS = ("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _programs():
    packaged = [path for pattern in _FOLDERS for path in sorted(Path("/").glob(pattern))]
    found = shutil.which("initdb", path=os.pathsep.join([os.environ["PATH"], *map(str, packaged)]))
    if found is None:
        raise RuntimeError("The tests need Postgres's programs, as from `apt install postgresql`")
    return Path(found).resolve().parent


class Postgres:
    def __init__(self, folder, durable):
        self._programs, self._folder, self.port = _programs(), folder, free_port()
        self._fsync = "on" if durable else "off"
        self.url = f"postgresql://test@127.0.0.1:{self.port}"
        """Without a database name."""
        # Postgres refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")

    def start(self):
        where = f"-p {self.port} -k {self._folder} -c listen_addresses=127.0.0.1"
        options = f"{where} -c fsync={self._fsync}"
        self._run("pg_ctl", "-w", "-o", options, "-l", f"{self._folder}/log", "start")

    def stop(self, mode="immediate"):
        """`immediate` is a crash, and `fast` a shutdown that rolls transactions back."""
        if Path(self._folder, "data/postmaster.pid").exists():
            self._run("pg_ctl", "-m", mode, "stop")

    def _run(self, program, *args):
        command = [self._programs / program, "-D", f"{self._folder}/data", *args]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )


@contextmanager
def running_postgres(durable=False):
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(folder, durable)
        try:
            server.start()
            yield server
        finally:
            server.stop()


@contextmanager
def throwaway_postgres(durable=False):
    """Yields the server's URL, without a database name."""
    with running_postgres(durable) as server:
        yield server.url
