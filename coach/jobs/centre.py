"""What an interviewer would ask about first."""

from dataclasses import replace

from coach.codebase.repository import Repository
from coach.codebase.roles import is_peripheral
from coach.curriculum.model import Curriculum, Domain, Topic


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
    return sorted(domains, key=lambda domain: -sum(topic.weight for topic in domain.topics[:3]))
