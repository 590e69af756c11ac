"""A whole bot for any hunt game: it makes a random legal move. Try it with

    kletka hunt play --bot "python3 examples/hunt_bot.py"
"""

import json
import random
import sys


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            random.seed(message["seed"])
        elif message["type"] == "move":
            print(json.dumps({"move": random.choice(message["legal"])}), flush=True)


if __name__ == "__main__":
    main()
