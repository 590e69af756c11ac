"""Races steps from Python against a bare echo through the same pipe. The arguments are the command that starts the echo."""

import random
import statistics
import sys
import time
from collections.abc import Callable

from kletka_gym import HuntEnv, Referee, SeaBattleEnv
from kletka_gym.base import KletkaEnv

STEPS, ROUNDS, TARGET = 2000, 9, 2


def echoing(referee: Referee) -> Callable[[], None]:
    def run() -> None:
        for _ in range(STEPS):
            referee.ask({"step": "c3"})

    return run


def stepping(env: KletkaEnv) -> Callable[[], None]:
    """Replays random episodes, resets included, so that choosing the moves is not timed."""
    dice = random.Random(1)
    episodes: list[list[int]] = []
    while sum(map(len, episodes)) < STEPS:
        env.reset(seed=len(episodes))
        episodes.append([])
        while not env.reply["done"] and sum(map(len, episodes)) < STEPS:
            episodes[-1].append(dice.choice(env.action_masks().nonzero()[0].tolist()))
            env.step(episodes[-1][-1])

    def run() -> None:
        for seed, actions in enumerate(episodes):
            env.reset(seed=seed)
            for action in actions:
                env.step(action)

    return run


def microseconds(run: Callable[[], None], referee: Referee) -> float:
    """The processor time of both processes, which other programs disturb least. The clock's id is Linux's."""

    def now() -> float:
        return time.process_time() + time.clock_gettime(~referee.process.pid << 3 | 2)

    start = now()
    run()
    return 1e6 * (now() - start) / STEPS


echo = Referee(sys.argv[1:])
for name, env in ("Classic Sea Battle", SeaBattleEnv()), ("The French Military Game, against perfect play", HuntEnv()):
    steps = stepping(env)
    rounds = [(microseconds(steps, env.referee), microseconds(echoing(echo), echo)) for _ in range(ROUNDS)]
    ours, bare = (statistics.median(times) for times in zip(*rounds))
    verdict = "met" if ours <= TARGET * bare else "MISSED"
    print(f"{name}: {ours:.0f} µs a step against {bare:.0f}, {ours / bare:.2f}x. Target of {TARGET}x {verdict}.")
    env.close()
echo.close()
