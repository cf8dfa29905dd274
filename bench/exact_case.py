"""Times one case with Icepool, and prints its answer. exact-case.js is its twin."""

import json
import sys
import time
from fractions import Fraction

import icepool
from icepool import d

sys.setrecursionlimit(100_000)
SKILLS = range(5, 101, 5)


def opposed():
    def rank(skill):
        tenth = -(-skill // 10)
        return d(100).map(lambda roll: 100 + roll if roll <= tenth else roll if roll <= min(skill, 95) else 0)

    sides = [rank(skill) for skill in SKILLS]
    return [(own > other).probability(True) for own in sides for other in sides]


def task():
    return icepool.map(lambda score: score if abs(score) >= 50 else score + d(4) - 2, 0, repeat="inf")


CASES = {
    "100d6": lambda: 100 @ d(6),
    "1000d6": lambda: 1000 @ d(6),
    "keep": lambda: d(10).highest(100, 50),
    "explode": lambda: d(10).explode(depth=9).highest(10, 5),
    "sets": lambda: d(10).pool(30).largest_count(),
    "opposed": opposed,
    "task": task,
}

started = time.perf_counter()
result = CASES[sys.argv[1]]()
elapsed = 1000 * (time.perf_counter() - started)


def written(chance):
    return f"{chance.numerator}/{chance.denominator}"


if isinstance(result, list):
    answer = [written(chance) for chance in result]
else:
    total = result.denominator()
    answer = [f"{value}:{written(Fraction(weight, total))}" for value, weight in result.items() if weight]
print(json.dumps({"time": elapsed, "answer": answer}))
