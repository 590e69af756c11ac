from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from gymnasium import spaces

from .base import Array, KletkaEnv, Mask, Rules
from .referee import read_reply

#: By a point's number in the observation: free, White, Black.
SIGNS = b".wb"
_NUMBERS = bytes.maketrans(SIGNS, bytes(range(len(SIGNS))))
_MOST_REMEMBERED = 10_000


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
        # A learner meets each position many times, so its reply is read once, and its arrays are made once.
        self._read = lru_cache(_MOST_REMEMBERED)(read_reply)
        self._remembered: dict[str, tuple[Array, Mask, dict[int, str]]] = {}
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

    def _observe(self) -> tuple[Array, Mask]:
        if self.chosen or self.reply["done"]:
            board, mask, self._endings = self._arrays()
            return board, mask
        position = self.reply["observation"]["position"]
        arrays = self._remembered.get(position)
        if arrays is None:
            if len(self._remembered) == _MOST_REMEMBERED:
                self._remembered.clear()
            arrays = self._remembered[position] = self._arrays()
        board, mask, self._endings = arrays
        return board.copy(), mask

    def _arrays(self) -> tuple[Array, Mask, dict[int, str]]:
        """The observation, the mask, and the move that each action would finish."""
        ways, size = self._ways(), len(self.points)
        mask = bytearray((size + 1) * size)
        for actions in ways.values():
            mask[actions[0]] = 1
        seen = self.reply["observation"]
        reached = self.chosen[-1] % size + 1 if self.chosen else 0
        board = np.array([*seen["board"].encode().translate(_NUMBERS), seen["hand"], reached], np.int16)
        return board, mask, {actions[0]: move for move, actions in ways.items() if len(actions) == 1}

    def _ways(self) -> dict[str, list[int]]:
        """The moves that begin with `chosen`, and the actions that each still needs."""
        done = len(self.chosen)
        ways = {move: self.actions_of(move) for move in self.reply["legal"]}
        return {move: actions[done:] for move, actions in ways.items() if actions[:done] == self.chosen}

    def _move(self) -> str | None:
        return self._endings.get(self.chosen[-1])

    def _expert(self) -> int:
        ways = self._ways()
        return ways.get(self.reply["expert"], next(iter(ways.values())))[0]
