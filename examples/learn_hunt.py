"""Learns White in the French Military Game from wins and losses alone, against the perfect player.

It remembers where each move has led, and plans over that memory. The solved table only grades it, by the share of its
moves in won positions that keep the win.
"""

import random
from collections import defaultdict

from kletka_gym import HuntEnv

EPISODES, TEST_GAMES, DISCOUNT = 1000, 50, 0.9
WON, LOST = b"won", b"lost"

# For each board seen and each action there, the boards that it has led to.
memory: dict[bytes, dict[int, set[bytes]]] = {}
values: defaultdict[bytes, float] = defaultdict(float, {WON: 1.0})
dice = random.Random(1)


def worth(results: set[bytes], untried: float) -> float:
    # A loss by repetition is no fault of the move itself, so it counts only while nothing else is known.
    return DISCOUNT * min(values[board] for board in results - {LOST} or results) if results else untried


def plan(untried: float) -> None:
    for board, actions in reversed(memory.items()):
        values[board] = max(worth(results, untried) for results in actions.values())


def choose(env: HuntEnv, board: bytes, untried: float) -> int:
    actions = memory.setdefault(board, {int(action): set() for action in env.action_masks().nonzero()[0]})
    return max(actions, key=lambda action: (worth(actions[action], untried), dice.random()))


def learn(env: HuntEnv) -> None:
    for episode in range(EPISODES):
        board, done = env.reset(seed=episode)[0].tobytes(), False
        while not done:
            # An untried move looks as good as a win, so everything gets tried.
            action = choose(env, board, untried=1)
            seen, reward, done, _, _ = env.step(action)
            result = (WON if reward > 0 else LOST) if done else seen.tobytes()
            memory[board][action].add(result)
            board = result
        plan(untried=1)
    for board in memory:
        values[board] = 0
    for _ in range(30):
        plan(untried=0)


def grade(env: HuntEnv, title: str) -> None:
    kept, wins = [], 0
    for game in range(TEST_GAMES):
        seen, done = env.reset(seed=EPISODES + game)[0], False
        while not done:
            action = choose(env, seen.tobytes(), untried=0)
            if winning := env.reply["winning"]:
                kept.append(any(env.actions_of(move) == [action] for move in winning))
            seen, reward, done, _, _ = env.step(action)
        wins += reward > 0
    print(f"{title}: {100 * sum(kept) / len(kept):.1f}% of {len(kept)} moves keep the win; {wins} of {TEST_GAMES} games won")


if __name__ == "__main__":
    training, exam = HuntEnv(), HuntEnv(expert=True)
    grade(exam, "Before")
    memory.clear()
    learn(training)
    grade(exam, "After")
    training.close()
    exam.close()
