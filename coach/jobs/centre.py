"""What an interviewer would ask about first."""

from collections import Counter
from dataclasses import replace
from itertools import zip_longest

from coach.codebase.repository import Repository
from coach.codebase.roles import is_peripheral
from coach.curriculum.model import Curriculum, Domain, Topic
from coachkit.words import terms

_OPENING = 2000  # characters


def central_domains(repo: Repository, curriculum: Curriculum) -> list[Domain]:
    """The domains and their topics, the most central first. Tests and scripts only if there is no more."""

    def is_product(topic: Topic) -> bool:
        own = [path for path in topic.files if path in repo.outlines and not is_peripheral(path)]
        return 2 * len(own) >= len(topic.files) > 0

    has_product = any(map(is_product, curriculum.topics))
    domains = []
    for domain in curriculum.domains:
        topics = [topic for topic in domain.topics if is_product(topic) or not has_product]
        if topics:
            domains.append(replace(domain, topics=tuple(sorted(topics, key=lambda topic: -topic.weight))))
    readme = next((path for path in repo.paths("doc") if path.lower().startswith("readme.")), None)
    opening = Counter(terms(repo.text(readme)[:_OPENING])) if readme else Counter()
    titles = {domain.id: set(terms(domain.title.en)) for domain in domains}
    shared = Counter(term for title in titles.values() for term in title)

    def centrality(domain: Domain) -> float:
        """By the code's links, and by how much the README opens with it."""
        said = sum(min(opening[term], 4) for term in titles[domain.id] if shared[term] == 1)
        return max(topic.weight for topic in domain.topics) + 0.5 * said / (4 * len(titles[domain.id]) + 1)

    return sorted(domains, key=centrality, reverse=True)


def in_turn(domains: list[Domain]) -> list[Topic]:
    """One topic from each domain before a second from any."""
    return [topic for rank in zip_longest(*(domain.topics for domain in domains)) for topic in rank if topic]
