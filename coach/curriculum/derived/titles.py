"""Titles that say what the code does: a subject from its names, then its documentation or main symbols."""

import re
from collections import Counter

from coach.codebase.docstrings import file_summary, symbol_summary
from coach.codebase.repository import Repository
from coach.codebase.roles import folder_of, stem_of
from coach.codebase.symbols import main_methods
from coach.curriculum.derived.domains import Area, is_helping
from coach.curriculum.derived.groups import Group, Home
from coach.curriculum.derived.wording import (
    LONGEST_DETAIL,
    as_list,
    beside,
    capitalised,
    first_few,
    in_sentence,
    shorten,
    spell,
    spell_list,
)
from coach.curriculum.names import home_of, is_folder_file, keys_of, name_of, singular, words_in
from coachkit.phrases import Phrase, join, say
from coachkit.text import has_chinese, one_line

# Names that mean little without the folder that they are in.
_VAGUE = frozenset(
    {"base", "core", "main", "model", "view", "util", "helper", "common", "backend", "type", "option"}
    | {"field", "detail", "component", "page", "handler", "command", "service", "api", "app", "generic"}
    | {"default"}
)
# Folders whose name comes after a file's: `routes/login` is the login route.
_KINDS = frozenset({"route", "command", "page", "screen", "provider", "example", "script", "tool", "handler"})
_LAYER_SUFFIX = re.compile(r" ?(?:Service|Controller)?(?:实现类|模块)?$")
_LONGEST_CHINESE_NAME = 14


class Titles:
    def __init__(self, repo: Repository) -> None:
        self._repo = repo

    def of_topic(self, group: Group, domain_home: Home) -> Phrase:
        lead = group.files[0]
        dominates = self._dominates(group)
        stands_for_folder = home_of(lead) and (is_folder_file(lead) or stem_of(lead) == "base")
        summaries = [self._summary(lead)] if dominates else []
        if group.home and group.is_whole and len(group.files) > 1:
            subject = self._place(group.home, domain_home)
            summaries.insert(0, self._folder_summary(group))
        elif stands_for_folder:
            subject = self._place(home_of(lead), domain_home)
        elif dominates:
            subject = self._file_subject(lead, domain_home)
        else:
            subject = self._joint_subject(group, domain_home)
        if not (group.is_whole and len(group.files) > 1) and (
            own := self._chinese_names(group.files[: 1 if dominates else 4])
        ):
            subject, summaries = Phrase(subject.en, own), []
        said = keys_of(subject.en)
        details = (
            detail
            for detail in map(shorten, summaries)
            if len(keys_of(detail) - said) > 1 or has_chinese(detail)
        )
        return capitalised(_title(subject, next(details, ""), self._symbols(group, said, dominates)))

    def of_domain(self, area: Area, areas: list[Area]) -> Phrase:
        own = [group for group in area.groups if group not in area.guests]
        is_outermost = all(other.home[: len(area.home)] == area.home for other in areas)
        has_place = bool(area.home) and not is_outermost and not self._is_project(area.home[-1])
        if area.is_whole and has_place:
            guests = [self._short_name(group, area.home[:-1]) for group in area.guests]
            return capitalised(spell_list([area.home[-1], *guests]) if guests else self._place(area.home))
        if not has_place and len(own) > 1 and all(map(is_helping, own)):
            return say("curriculum.title_helpers")
        names = [self._short_name(group, area.home) for group in area.groups]
        subjects = spell_list([name for name in names if not self._is_project(name)] or names)
        subjects = Phrase(subjects.en, self._chinese_names([group.files[0] for group in own]) or subjects.zh)
        if has_place:
            return capitalised(join([self._place(area.home), subjects], ": ", "："))
        is_core = (
            area.is_most_central and len(areas) > 1 and all(group.home == area.home for group in own[:2])
        )
        return (
            join([say("curriculum.title_core"), subjects], ": ", "：") if is_core else capitalised(subjects)
        )

    def _short_name(self, group: Group, home: Home) -> str:
        return group.home[len(home)] if len(group.home) > len(home) else name_of(group.files[0])

    def _chinese_names(self, paths: list[str]) -> str:
        """What the files call themselves, where the first is documented in Chinese in a few words."""
        names = [_LAYER_SUFFIX.sub("", self._summary(path)) for path in paths[:4]]
        fitting = [name for name in names if has_chinese(name) and len(name) <= _LONGEST_CHINESE_NAME]
        if names[0] not in fitting:
            return ""
        return as_list([Phrase.same(one_line(name)) for name in list(dict.fromkeys(fitting))[:3]]).zh

    def _is_project(self, name: str) -> bool:
        return keys_of(name) <= keys_of(self._repo.root.name)

    def _dominates(self, group: Group) -> bool:
        """Whether the first file, with its header if it has one, is most of the topic."""
        weights: Counter[frozenset[str]] = Counter()
        for path in group.files:
            weights[keys_of(name_of(path))] += round(3 * self._repo.outlines[path].behaviour)
        return weights[keys_of(name_of(group.files[0]))] >= 0.6 * weights.total()

    def _joint_subject(self, group: Group, domain_home: Home) -> Phrase:
        names = first_few(map(name_of, group.files))
        words = [words_in(name) for name in names]
        if len(names) > 1 and all(len(its) > 1 and its[-1] == words[0][-1] for its in words):
            # `Azure, Ollama and OpenAI embedding`, not the same last word three times
            return beside([spell_list(" ".join(its[:-1]) for its in words), spell(words[0][-1])])
        if len(group.home) > len(domain_home) and all(len(its) == 1 for its in words[:2]):
            return join([self._place(group.home, domain_home), spell_list(names)], ": ", "：")
        return spell_list(names)

    def _file_subject(self, path: str, domain_home: Home) -> Phrase:
        home, name = home_of(path), name_of(path)
        is_alone = len(words_in(name)) == 1 and len(home) > len(domain_home)
        if home and (is_alone or keys_of(name) <= _VAGUE):
            folder = home[-1]
            if not self._is_project(folder) and not name.lower().startswith(singular(folder)):
                kind = singular(folder)
                return beside(map(spell, (name, kind) if kind in _KINDS else (folder, name)))
        return spell(name)

    def _place(self, home: Home, domain_home: Home = ()) -> Phrase:
        """A folder's name, after a telling one from above it where it would mean little alone."""
        *above, name = home
        telling = [folder for folder in above[len(domain_home) :] if not self._is_project(folder)]
        parent = telling[0] if domain_home and telling else next(reversed(above), "")
        if (
            parent
            and keys_of(name) <= _VAGUE
            and not keys_of(name) & keys_of(parent)
            and not self._is_project(parent)
        ):
            return beside(map(spell, (name, parent) if name == "base" else (parent, name)))
        return spell(name)

    def _summary(self, path: str) -> str:
        if summary := file_summary(self._repo, path):
            return summary
        symbols, name = self._repo.outlines[path].symbols, keys_of(name_of(path))
        # One of many definitions speaks for the file only if it is the one that the file is named after.
        namesakes = [symbol for symbol in symbols if symbol[0].isupper() and keys_of(symbol) >= name]
        if not symbols or not (len(symbols) <= 2 or keys_of(symbols[0]) == name or namesakes == [symbols[0]]):
            return ""
        verb = r"(?:struct )?(?:is |(?=\w+s ))" if self._repo.files[path].language == "go" else "is "
        summary = symbol_summary(self._repo, path, symbols[0])
        return re.sub(rf"^(?:An? |The )?(?:\w+::)?{re.escape(symbols[0])} (?:{verb})", "", summary)

    def _folder_summary(self, group: Group) -> str:
        folder = next((folder_of(path) for path in group.files if home_of(path) == group.home), "")
        fronts = (f"{folder}/{name}" for name in ("__init__.py", "mod.rs", "lib.rs"))
        return next((file_summary(self._repo, path) for path in fronts if path in self._repo.files), "")

    def _symbols(self, group: Group, said: frozenset[str], dominates: bool) -> list[str]:
        """The main names of each file in turn. Where they only repeat the subject, the main methods."""
        files = group.files[:1] if dominates else group.files
        # A Ruby file opens the modules that its folders are named after.
        namespaces = set(map(keys_of, files[0].split("/")[:-1])) if files[0].endswith(".rb") else set()

        def public(path: str) -> list[str]:
            symbols = self._repo.outlines[path].symbols
            return [name for name in symbols if name.strip("_") == name and keys_of(name) not in namespaces]

        names = _in_turn(list(map(public, files)))
        telling = [name for name in names if not keys_of(name) <= said]
        if len(telling) < 2:
            methods = _in_turn([main_methods(self._repo.text(path)) for path in files[:3]])
            telling += [name for name in methods if not keys_of(name) <= said and name not in telling]
            names = telling[:3] or names
        while len(names) > 1 and len(", ".join(names)) > LONGEST_DETAIL - 12:
            names.pop()
        return names


def tell_apart(title: Phrase, lead: str) -> Phrase:
    """For two topics that would bear one title."""
    where = "/".join([*home_of(lead)[:1], *home_of(lead)[1:][-1:], stem_of(lead)])
    return Phrase(f"{title.en} ({where})", f"{title.zh}（{where}）")


def _title(subject: Phrase, detail: str, symbols: list[str]) -> Phrase:
    """Documentation is shown in its own language. The other language gets the names in the code."""
    has_colon = ": " in subject.en
    names = join([] if has_colon else symbols, ", ", "、")
    english = "" if has_chinese(detail) else detail
    if english and keys_of(subject.en) == keys_of(" ".join(english.split()[: len(subject.en.split())])):
        in_english = english  # it opens with the subject
    else:
        in_english = ": ".join(
            filter(None, (subject.en, in_sentence(english).replace(": ", ", ") or names.en))
        )
    are_telling = len(symbols) > 1 or any(len(words_in(name)) > 1 for name in symbols)
    prefers_names = has_chinese(subject.zh) and not has_chinese(detail) and names.zh and are_telling
    return Phrase(
        in_english, "：".join(filter(None, (subject.zh, names.zh if prefers_names else detail or names.zh)))
    )


def _in_turn(lists: list[list[str]]) -> list[str]:
    return list(dict.fromkeys(names[place] for place in range(3) for names in lists if place < len(names)))[
        :3
    ]
