from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from gymnasium import spaces

from .base import Array, KletkaEnv, Rules

#: By a point's number in the observation: free, White, Black.
SIGNS = b".wb"
_NUMBERS = bytes.maketrans(SIGNS, bytes(range(len(SIGNS))))


class HuntEnv(KletkaEnv):
    """One side of a hunt game against the computer. The last reward is 1 or -1.

    With n points, the action for a step or a jump is `(start + 1) * n + end`, and for a drop `end`. A chain takes an action
    for each jump, and a jump on the spot ends one that could go on. The observation has a number for each point, then
    White's pieces in hand, then 1 + the point that an unfinished chain has reached.
    """

    def __init__(
        self,
        rules: Rules = "french-military",
        side: str = "white",
        level: str | None = None,
        expert: bool = False,
        command: Sequence[str] | None = None,
    ) -> None:
        setup = {"game": "hunt", "rules": rules, "side": side, "expert": expert}
        super().__init__(setup if level is None else {**setup, "level": level}, command)
        self.points: list[str] = self.reply["points"]
        size = len(self.points)
        highest = np.array([len(SIGNS) - 1] * size + [size, size], np.int16)
        self.observation_space = spaces.Box(np.zeros_like(highest), highest, dtype=np.int16)
        self.action_space = spaces.Discrete((size + 1) * size)

    def actions_of(self, move: str) -> list[int]:
        """The actions that make one of the legal moves, such as `A-2`."""
        paths = self.reply["paths"]
        path = paths[self.reply["legal"].index(move)]
        may_go_on = any(len(other) > len(path) and other[: len(path)] == path for other in paths)
        return [(start + 1) * len(self.points) + end for start, end in pairwise(path + path[-1:] * may_go_on)]

    def _observe(self) -> tuple[Array, Array]:
        ways = {move: self.actions_of(move) for move in self.reply["legal"]}
        done = len(self.chosen)
        self._ways = {move: actions for move, actions in ways.items() if actions[:done] == self.chosen}
        size = len(self.points)
        mask = np.zeros((size + 1) * size, np.int8)
        mask[[actions[done] for actions in self._ways.values()]] = 1
        seen = self.reply["observation"]
        reached = self.chosen[-1] % size + 1 if self.chosen else 0
        return np.array([*seen["board"].encode().translate(_NUMBERS), seen["hand"], reached], np.int16), mask

    def _move(self) -> str | None:
        return next((move for move, actions in self._ways.items() if actions == self.chosen), None)

    def _expert(self) -> int:
        return self._ways.get(self.reply["expert"], next(iter(self._ways.values())))[len(self.chosen)]
