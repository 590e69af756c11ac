from collections.abc import Sequence

import numpy as np
from gymnasium import spaces

from .base import Array, KletkaEnv, Mask, Rules

#: By a cell's number in the observation: unshot, miss, hit, sunk, shot in a mixed salvo, blocked, chosen for this salvo.
SIGNS = b".ox#?-*"
_NUMBERS = bytes.maketrans(SIGNS, bytes(range(len(SIGNS))))
_IS_OPEN = bytes([1]) + bytes(255)


class SeaBattleEnv(KletkaEnv):
    """Sink one hidden fleet. An action is a cell, in reading order, and each shot's reward is -1."""

    def __init__(
        self,
        rules: Rules = "classic",
        placer: str = "uniform",
        expert: bool = False,
        command: Sequence[str] | None = None,
    ) -> None:
        super().__init__({"game": "sea", "rules": rules, "placer": placer, "expert": expert, "legal": False}, command)
        #: Each action's cell.
        self.cells: list[str] = self.reply["cells"]
        grid = self.reply["observation"]["grid"]
        self._shape = (len(grid), len(grid[0]))
        self.observation_space = spaces.Box(0, len(SIGNS) - 1, self._shape, np.int8)
        self.action_space = spaces.Discrete(len(self.cells))

    def _observe(self) -> tuple[Array, Mask]:
        marks = bytearray("".join(self.reply["observation"]["grid"]), "ascii").translate(_NUMBERS)
        for cell in self.chosen:
            marks[cell] = len(SIGNS) - 1
        mask = bytearray(len(marks)) if self.reply["done"] else marks.translate(_IS_OPEN)
        return np.ndarray(self._shape, np.int8, marks), mask

    def _move(self) -> str | None:
        return " ".join([self.cells[cell] for cell in self.chosen]) if len(self.chosen) == self.reply["count"] else None

    def _expert(self) -> int:
        advised = (self.cells.index(name) for name in self.reply["expert"].split())
        return next(cell for cell in advised if cell not in self.chosen)
