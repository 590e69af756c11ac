"""Races steps from Python against a bare echo through the same pipe. The arguments are the command that starts the echo."""

import random
import statistics
import sys
import time
from collections.abc import Callable
from itertools import count

from kletka_gym import HuntEnv, Referee, SeaBattleEnv
from kletka_gym.base import KletkaEnv

STEPS, ROUNDS, TARGET = 5000, 9, 2

seeds, dice = count(), random.Random(1)


def echoing(referee: Referee) -> Callable[[], None]:
    def run() -> None:
        for _ in range(STEPS):
            referee.ask({"step": "c3"})

    return run


def stepping(env: KletkaEnv, scout: KletkaEnv) -> Callable[[], None]:
    """Plays new random episodes, resets included. `scout` plays them first, so that choosing the moves is not timed."""
    episodes: dict[int, list[int]] = {}
    while (left := STEPS - sum(map(len, episodes.values()))) > 0:
        actions = episodes[seed := next(seeds)] = []
        scout.reset(seed=seed)
        while not scout.reply["done"] and len(actions) < left:
            actions.append(dice.choice(scout.action_masks().nonzero()[0].tolist()))
            scout.step(actions[-1])

    def run() -> None:
        for seed, actions in episodes.items():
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
for name, make in ("Classic Sea Battle", SeaBattleEnv), ("The French Military Game, against perfect play", HuntEnv):
    env, scout = make(), make()
    runs = [stepping(env, scout) for _ in range(ROUNDS)]
    scout.close()
    rounds = [(microseconds(run, env.referee), microseconds(echoing(echo), echo)) for run in runs]
    ours, bare = (statistics.median(times) for times in zip(*rounds))
    verdict = "met" if ours <= TARGET * bare else "MISSED"
    print(f"{name}: {ours:.0f} µs a step against {bare:.0f}, {ours / bare:.2f}x. Target of {TARGET}x {verdict}.")
    env.close()
echo.close()
