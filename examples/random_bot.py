"""A bot for `faceup durak match` that plays at random. docs/bots.md has the protocol."""

import json
import random
import sys

for line in sys.stdin:
    print(random.choice(json.loads(line)["legal"]), flush=True)
