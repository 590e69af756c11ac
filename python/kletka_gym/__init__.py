"""Gymnasium environments over `kletka env`, which holds all the rules."""

from gymnasium import register

from .hunt import HuntEnv
from .referee import KletkaError, Referee
from .sea import SeaBattleEnv

__all__ = ["HuntEnv", "KletkaError", "Referee", "SeaBattleEnv"]

register("kletka/SeaBattle-v0", entry_point="kletka_gym:SeaBattleEnv")
register("kletka/Hunt-v0", entry_point="kletka_gym:HuntEnv")
