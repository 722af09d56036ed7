"""Storing new titles and a new grouping for topics that keep their ids and their files."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from coach.codebase.repository import Repository
from coach.curriculum.load import store
from coach.curriculum.model import Curriculum, Domain, Record
from coach.curriculum.stored import yaml_file
from coach.curriculum.stored.ids import Ids
from coachkit.phrases import Phrase
from coachkit.text import one_line

# Each domain's title, with the id and the title of each of its topics.
Grouping = Sequence[tuple[Phrase, Sequence[tuple[str, Phrase]]]]
_LONGEST_TITLE = 120


def revise_curriculum(
    repo: Repository, curriculum: Curriculum, progress_file: Path, domains: Grouping
) -> Curriculum:
    """Unknown and repeated ids are ignored. A topic that is left out stays as it was."""
    record = curriculum.record or Record(curriculum.domains)
    file = yaml_file.file_beside(progress_file)
    if current := yaml_file.read_record(file, repo.root):
        record = record if current.text == record.text else current.with_topics_of(record)
    left = {topic.id: (domain, topic) for domain in record.domains for topic in domain.topics}
    ids = Ids(record, progress_file)
    revised: dict[str, Domain] = {}
    for title, members in domains:
        found = [(*left.pop(key), new) for key, new in members if key in left]
        if found:
            # It keeps the id that most of its topics were under, and so its row in the progress file.
            homes = Counter(domain.id for domain, _, _ in found).most_common()
            key = next((key for key, _ in homes if key not in revised), "") or ids.new_domain()
            topics = tuple(replace(topic, title=_tidy(new, topic.title)) for _, topic, new in found)
            revised[key] = Domain(key, _tidy(title, found[0][0].title), topics)
    for domain, topic in left.values():
        home = revised.get(domain.id, replace(domain, topics=()))
        revised[domain.id] = replace(home, topics=(*home.topics, topic))
    record = replace(record, domains=tuple(revised.values()))
    store(repo, record, progress_file)

    files = {topic.id: topic.files for topic in curriculum.topics}
    shown = (
        replace(domain, topics=tuple(replace(t, files=files[t.id]) for t in domain.topics if t.id in files))
        for domain in record.domains
    )
    return Curriculum(tuple(d for d in shown if d.topics), "stored", curriculum.warnings, str(file), record)


def _tidy(title: Phrase, old: Phrase) -> Phrase:
    return Phrase(one_line(title.en, _LONGEST_TITLE) or old.en, one_line(title.zh, _LONGEST_TITLE) or old.zh)
