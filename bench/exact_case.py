"""Times one case with Icepool, as far as its fractions, and prints its answer. exact-case.js is its twin."""

import json
import sys
import time
from fractions import Fraction

from icepool import d

sys.setrecursionlimit(100_000)
SKILLS = range(0, 101, 4)


def written(chance):
    return f"{chance.numerator}/{chance.denominator}"


def listed(die):
    total = die.denominator()
    return [f"{int(value)}:{written(Fraction(weight, total))}" for value, weight in die.items() if weight]


def opposed():
    def rank(skill):
        tenth, highest = -(-skill // 10), min(max(skill, 5), 95)
        return d(100).map(lambda roll: 100 + roll if roll <= tenth else roll if roll <= highest else 0)

    sides = [rank(skill) for skill in SKILLS]
    return [written((own > other).probability(True)) for own in sides for other in sides]


CASES = {
    "sum": lambda: listed(120 @ d(6)),
    "long-sum": lambda: listed(600 @ d(8)),
    "keep": lambda: listed(d(10).highest(90, 40)),
    "explode": lambda: listed(d(10).explode(depth=8).highest(12, 6)),
    "count": lambda: listed(150 @ (d(10) >= 8)),
    "contest": lambda: listed(d(12).highest(30, 10) > d(10).highest(24, 12)),
    "opposed": opposed,
}

started = time.perf_counter()
answer = CASES[sys.argv[1]]()
print(json.dumps({"time": 1000 * (time.perf_counter() - started), "answer": answer}))
