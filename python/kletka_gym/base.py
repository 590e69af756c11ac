from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .referee import Referee, Reply, read_reply

Array = NDArray[np.integer[Any]]
#: A byte for each action.
Mask = bytes | bytearray
Info = dict[str, Any]
#: A preset's name, or the contents of a file.
Rules = str | dict[str, Any]


class KletkaEnv(gymnasium.Env[Array, int], ABC):
    """A move may take several actions, such as a salvo's cells. Those so far are in `chosen`, and Kletka hears the whole move."""

    def __init__(self, setup: dict[str, Any], command: Sequence[str] | None) -> None:
        self.referee = Referee(command)
        self.chosen: list[int] = []
        self._setup = setup
        self._mask: Mask = b""
        self._read: Callable[[bytes], Reply] = read_reply
        try:
            #: Kletka's latest reply, whole. It is only to be read.
            self.reply: Reply = self._start(0)
        except Exception:
            self.close()
            raise

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        self.reply = self._start(int(self.np_random.integers(2**48)) if seed is None else seed)
        self.chosen = []
        observation, self._mask = self._observe()
        return observation, self._info()

    def step(self, action: int) -> tuple[Array, float, bool, bool, Info]:
        """An action outside the mask costs 1 and changes nothing, since tools that know no masks will try some."""
        if not self._mask:
            raise gymnasium.error.ResetNeeded("Call reset() before step().")
        reward = -1.0
        if 0 <= action < len(self._mask) and self._mask[action]:
            self.chosen.append(int(action))
            move, reward = self._move(), 0.0
            if move is not None:
                self.reply = self._read(self.referee.step(move))
                self.chosen = []
                reward = float(self.reply["reward"])
        observation, self._mask = self._observe()
        return observation, reward, self.reply["done"], False, self._info()

    def action_masks(self) -> Array:
        """1 for each legal action, as `action_space.sample(mask)` takes it."""
        return np.frombuffer(bytearray(self._mask), np.int8)

    def close(self) -> None:
        self.referee.close()

    def _start(self, seed: int) -> Reply:
        return self.referee.ask({"reset": {**self._setup, "seed": seed}})

    def _info(self) -> Info:
        info: Info = {"action_mask": self.action_masks(), "observation": self.reply["observation"].copy()}
        if self.reply.get("expert"):
            info["expert"] = self._expert()
        return info

    @abstractmethod
    def _observe(self) -> tuple[Array, Mask]:
        """The observation and the mask."""

    @abstractmethod
    def _move(self) -> str | None:
        """The move that `chosen` makes, once it is whole."""

    @abstractmethod
    def _expert(self) -> int:
        """The expert's next action, or a legal one if `chosen` has left its move."""
