"""What there is to learn."""

from dataclasses import dataclass
from typing import Literal

from coachkit.errors import UserError
from coachkit.phrases import Phrase, say


@dataclass(frozen=True)
class Topic:
    id: str
    title: Phrase
    files: tuple[str, ...]  # the most central first
    weight: float = 1.0  # how central the topic is, from 0 to 1


@dataclass(frozen=True)
class Domain:
    id: str
    title: Phrase
    topics: tuple[Topic, ...]


@dataclass(frozen=True)
class Curriculum:
    domains: tuple[Domain, ...]
    origin: Literal["map", "stored", "derived"] = "derived"
    warnings: tuple[Phrase, ...] = ()

    @property
    def topics(self) -> list[Topic]:
        return [topic for domain in self.domains for topic in domain.topics]

    def topic(self, topic_id: str) -> Topic:
        for topic in self.topics:
            if topic.id.casefold() == topic_id.strip().casefold():
                return topic
        raise UserError(say("curriculum.unknown_topic", id=topic_id))

    def domain_of(self, topic_id: str) -> Domain:
        topic = self.topic(topic_id)
        return next(domain for domain in self.domains if topic in domain.topics)
