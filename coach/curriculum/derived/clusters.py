"""Putting together the files that belong together: by their names and by who uses whom."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations

from coach.curriculum.names import keys_of, name_of
from coach.curriculum.ranking import Ranking

Files = list[str]  # the most central first


class Affinity:
    """How strongly the files of one folder belong together. Around 1 is a real tie."""

    def __init__(self, paths: Sequence[str], ranking: Ranking) -> None:
        self._ranking = ranking
        self._keys = {path: keys_of(name_of(path)) for path in paths}
        counts = Counter(key for keys in set(self._keys.values()) for key in keys)
        self._rarity = {key: math.log(1 + len(paths) / count) for key, count in counts.items()}
        self._norm = {
            path: sum(self._rarity[key] for key in sorted(keys)) for path, keys in self._keys.items()
        }

    def __call__(self, one: str, other: str) -> float:
        value = 0.0
        if shared := self._keys[one] & self._keys[other]:
            overlap = sum(self._rarity[key] for key in sorted(shared))
            value += 2.5 * overlap / math.sqrt(self._norm[one] * self._norm[other])
        for user, used in ((one, other), (other, one)):
            if used in self._ranking.uses[user]:  # the fewer its users, the more it belongs to this one
                value += 1.2 / len(self._ranking.users[used]) ** 0.7
        return value

    def ties(self, groups: Sequence[Files]) -> list[tuple[float, int, int]]:
        """Each pair of groups that has a tie, with its strength, the strongest first."""
        strengths: dict[tuple[int, int], float] = defaultdict(float)
        members = [(index, path) for index, group in enumerate(groups) for path in group[:2]]
        for (first, one), (second, other) in combinations(members, 2):
            if first != second and (strength := self(one, other)):
                strengths[first, second] = max(strengths[first, second], strength)
        return sorted(((value, *pair) for pair, value in strengths.items()), key=lambda tie: -tie[0])


def merge(
    count: int, ties: list[tuple[float, int, int]], may_join: Callable[[float, list[int], list[int]], bool]
) -> list[list[int]]:
    """Join `count` items along their ties, strongest first, wherever `may_join` allows it."""
    cluster_of = [[index] for index in range(count)]
    for strength, first, second in ties:
        one, other = cluster_of[first], cluster_of[second]
        if one is not other and may_join(strength, one, other):
            one += other
            for index in other:
                cluster_of[index] = one
    return [sorted(cluster) for index, cluster in enumerate(cluster_of) if min(cluster) == index]
