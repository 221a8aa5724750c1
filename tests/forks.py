"""`besace` in a process of its own, forked from one that has already paid for the imports."""

import multiprocessing.connection
import os
import signal
import subprocess
import sys
import threading

BESACE = (sys.executable, "-m", "besace_server")

# What a dependency is about to withdraw fails a test, in a server or a workbook's reader too.
os.environ["PYTHONWARNINGS"] = (
    "error::DeprecationWarning,error::PendingDeprecationWarning,error::FutureWarning"
)
_ENV = set(os.environ.items())
_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["tests.preloaded"])
# Starting a process polls the others, and an exit status can be read only once.
_polling = threading.Lock()


def spawn(command, env, stdin, stdout, stderr):
    """Starts a command, with its streams on these paths. Under pytest, `besace` is forked.

    It gets a new interpreter if its environment has more than Besace's settings to say, such as
    a locale, which Python reads as it starts. So do benchmarks, which weigh the process.
    """
    changed = {name for name, _ in (env.items() ^ _ENV) | (os.environ.items() ^ _ENV)}
    if (
        "PYTEST_CURRENT_TEST" in os.environ
        and tuple(command[: len(BESACE)]) == BESACE
        and all(name.startswith(("BESACE_", "PYTEST_")) for name in changed)
    ):
        return Fork(command, env, stdin, stdout, stderr)
    with stdin.open("rb") as given, stdout.open("ab") as out, stderr.open("ab") as errors:
        return subprocess.Popen(command, env=env, stdin=given, stdout=out, stderr=errors)


def _besace(arguments, env, stdin, stdout, stderr):
    from besace_server.cli import main

    os.environ.clear()
    os.environ.update(env)
    for number, (path, mode) in enumerate([(stdin, "rb"), (stdout, "ab"), (stderr, "ab")]):
        with path.open(mode) as file:
            os.dup2(file.fileno(), number)
    sys.stdin = os.fdopen(0)
    main(arguments, prog_name="besace")


class Fork:
    """Behaves as a `subprocess.Popen`."""

    def __init__(self, command, *surroundings):
        self.args = command
        arguments = [str(each) for each in command[len(BESACE) :]]
        self._process = _context.Process(target=_besace, args=(arguments, *surroundings))
        self._process.daemon = True
        with _polling:
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _polling:
            return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout=None):
        if not multiprocessing.connection.wait([self._process.sentinel], timeout):
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)
