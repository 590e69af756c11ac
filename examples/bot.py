"""A Sea Battle bot that plays legally under any rules: it shoots at random, and near its hits first.

Try it:  kletka sea arena --bot "python3 examples/bot.py"
"""

import json
import random
import string
import sys

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def name(cell):
    return f"{string.ascii_lowercase[cell[0]]}{cell[1] + 1}"


def around(cells, steps):
    return {(x + dx, y + dy) for x, y in cells for dx, dy in steps}


def spots(ship, free):
    """Everywhere a ship fits, lying or standing. A ship is a length or a picture."""
    picture = ["#" * ship] if isinstance(ship, int) else ship
    shape = [(x, y) for y, row in enumerate(picture) for x, mark in enumerate(row) if mark == "#"]
    for turned in (shape, [(y, x) for x, y in shape]):
        for x, y in sorted(free):
            cells = {(x + dx - turned[0][0], y + dy - turned[0][1]) for dx, dy in turned}
            if cells <= free:
                yield cells


def place(rules, board):
    """Places ships one by one, and starts again at a dead end. A letter for each ship lets them touch."""
    halo = {"never": SIDES + CORNERS, "corners": SIDES, "anywhere": []}[rules["touching"]]
    while True:
        free, letters = set(board), {}
        for letter, ship in zip(string.ascii_letters, rules["fleet"]):
            choices = list(spots(ship, free))
            if not choices:
                break
            cells = random.choice(choices)
            free -= cells | around(cells, halo)
            letters.update(dict.fromkeys(cells, "#" if rules["touching"] == "never" else letter))
        else:
            return ["".join(letters.get((x, y), ".") for x in range(rules["width"])) for y in range(rules["height"])]


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        rules = message["rules"]
        random.seed(message["seed"])
        cells = [(x, y) for x in range(rules["width"]) for y in range(rules["height"])]
        unshot = [cell for cell in cells if name(cell) not in rules["blocked"]]
        random.shuffle(unshot)
    elif message["type"] == "place":
        print(json.dumps({"grid": place(rules, unshot)}), flush=True)
    elif message["type"] == "shoot":
        salvo, unshot = unshot[: message["count"]], unshot[message["count"] :]
        print(json.dumps({"cells": [name(cell) for cell in salvo]}), flush=True)
    elif message["type"] == "answer" and message["hit"]:
        near = around(salvo, SIDES)
        unshot.sort(key=lambda cell: cell not in near)
