import pickle
import subprocess
import sys
import unittest
import warnings
from contextlib import closing
from pathlib import Path

import gymnasium
from gymnasium.utils.env_checker import check_env

import kletka_gym

SEA, HUNT = "kletka/SeaBattle-v0", "kletka/Hunt-v0"
SALVO = {"width": 5, "height": 4, "fleet": [3, 2], "salvo": 3, "blocked": ["a1"]}
CASES = [
    (SEA, {}),
    (SEA, {"rules": SALVO, "expert": True}),
    (HUNT, {"expert": True}),
    (HUNT, {"rules": "kaooa", "level": "beginner"}),
    (HUNT, {"rules": "fox-and-geese", "side": "black", "level": "beginner"}),
]


def play(env, seed, choose):
    _, info = env.reset(seed=seed)
    rewards, done = [], False
    while not done:
        observation, reward, done, _, info = env.step(choose(info))
        assert observation in env.observation_space
        rewards.append(reward)
    return rewards


class Environments(unittest.TestCase):
    def test_each_passes_the_checker_and_plays_to_the_end_within_its_mask(self):
        for name, setup in CASES:
            with self.subTest(name, **setup), closing(gymnasium.make(name, **setup)) as env:
                with warnings.catch_warnings():
                    warnings.simplefilter("error")
                    check_env(env.unwrapped)
                env.action_space.seed(1)
                rewards = play(env, 1, lambda info: env.action_space.sample(info["action_mask"]))
                if name == HUNT:
                    self.assertEqual((any(rewards[:-1]), abs(rewards[-1])), (False, 1))

    def test_the_expert_wins_the_french_game_in_twelve_moves_at_most(self):
        with closing(kletka_gym.HuntEnv(expert=True)) as env:
            rewards = play(env, 1, lambda info: info["expert"])
        self.assertEqual((sum(rewards), len(rewards) <= 12), (1, True))

    def test_a_salvo_is_chosen_cell_by_cell_and_a_masked_action_changes_nothing(self):
        with closing(kletka_gym.SeaBattleEnv(SALVO)) as env:
            env.reset(seed=1)
            self.assertEqual([env.step(cell)[1] for cell in (0, 1, 1, 2, 3)], [-1, 0, -1, 0, -3])
            self.assertEqual(env.action_masks().sum(), 16)

    def test_a_chain_of_jumps_can_stop_or_go_on(self):
        line = {name: [x, 0] for x, name in enumerate("abcdefg")}
        rules = {"points": line, "lines": [list(pair) for pair in zip("abcdef", "bcdefg")], "white": ["b", "d", "g"]}
        rules |= {"black": "a", "first": "black", "retreat": True, "jumps": "chain"}
        with closing(kletka_gym.HuntEnv(rules, "black", "beginner")) as env:
            for move, left in ("a:c", 2), ("a:c:e", 1):
                env.reset(seed=1)
                actions = env.actions_of(move)
                observations = [env.step(action)[0] for action in actions]
                self.assertEqual([list(seen[:7]).count(1) for seen in observations], [3, left])

    def test_bad_rules_raise_an_error_that_survives_a_worker(self):
        with self.assertRaises(kletka_gym.KletkaError) as caught:
            kletka_gym.SeaBattleEnv("no-such-rules")
        self.assertEqual(pickle.loads(pickle.dumps(caught.exception)).code, "not-one-of")

    def test_a_wrong_command_and_an_early_step_are_told_plainly(self):
        with self.assertRaisesRegex(kletka_gym.KletkaError, "Cannot start no-such-program"):
            kletka_gym.HuntEnv(command=["no-such-program"])
        with closing(kletka_gym.HuntEnv()) as env, self.assertRaises(gymnasium.error.ResetNeeded):
            env.step(0)

    def test_a_caller_who_changes_what_it_is_given_changes_no_later_step(self):
        with closing(kletka_gym.HuntEnv()) as env:
            seen = []
            for _ in range(2):
                env.reset(seed=1)
                board, _, _, _, info = env.step(*env.actions_of("A-2"))
                seen.append((list(board), list(info["action_mask"]), dict(info["observation"])))
                board[:], info["action_mask"][:], info["observation"]["hand"] = 0, 0, 9
        self.assertEqual(*seen)

    def test_the_example_learns_to_win(self):
        example = Path(__file__).resolve().parents[2] / "examples" / "learn_hunt.py"
        printed = subprocess.run([sys.executable, example], check=True, capture_output=True, text=True).stdout
        before, after = [float(line.split("%")[0].split()[-1]) for line in printed.splitlines()]
        self.assertLess(before, 70)
        self.assertGreater(after, 95)
