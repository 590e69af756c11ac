import json
import os
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

Reply = dict[str, Any]

_IN_CLONE = Path(__file__).resolve().parents[2] / "dist" / "cli" / "main.js"


class KletkaError(Exception):
    """A refusal. `code` is the same in every language."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[1])


def find_kletka() -> list[str]:
    """The file that KLETKA names, or else the clone that this package is in, or else `kletka` on the path."""
    found = os.environ.get("KLETKA") or (str(_IN_CLONE) if _IN_CLONE.exists() else shutil.which("kletka"))
    if not found:
        raise KletkaError("no-kletka", "Kletka was not found. Put `kletka` on the path, or set KLETKA to its file.")
    return ["node", found] if found.endswith(".js") else [found]


def read_reply(line: bytes) -> Reply:
    reply: Reply = json.loads(line.decode())
    if "error" in reply:
        raise KletkaError(reply["error"]["code"], reply["error"]["message"])
    return reply


def _line(request: dict[str, Any]) -> bytes:
    return json.dumps(request).encode() + b"\n"


@lru_cache(maxsize=4096)
def _step_line(move: str) -> bytes:
    return _line({"step": move})


class Referee:
    """A running `kletka env`. `command` is how to start Kletka, if it is not to be looked for."""

    def __init__(self, command: Sequence[str] | None = None) -> None:
        words = [*(command or find_kletka()), "env"]
        try:
            self.process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except OSError as error:
            raise KletkaError("no-kletka", f"Cannot start {words[0]}: {error.strerror}.") from error
        assert self.process.stdin and self.process.stdout
        self._requests, self._replies = self.process.stdin, self.process.stdout

    def ask(self, request: dict[str, Any]) -> Reply:
        return read_reply(self._exchange(_line(request)))

    def step(self, move: str) -> bytes:
        """The reply as it came, for `read_reply`."""
        return self._exchange(_step_line(move))

    def _exchange(self, request: bytes) -> bytes:
        try:
            self._requests.write(request)
            self._requests.flush()
            line = self._replies.readline()
        except BrokenPipeError:
            line = b""
        if not line:
            raise KletkaError("kletka-exited", f"Kletka has exited with status {self.process.wait()}.")
        return line

    def close(self) -> None:
        # A forked worker may hold the pipe open too, so the end of input alone might never come.
        self.process.terminate()
        with suppress(BrokenPipeError):
            self._requests.close()
        self._replies.close()
        self.process.wait()
