"""Which of the project's functions a call reaches, and which functions nothing reaches."""

import functools
import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from coach.codebase.facts.model import Call, Class, FileFacts, Function
from coach.codebase.facts.snippets import last_name
from coach.codebase.repository import Repository
from coach.codebase.roles import FOLDER_FILES
from coachkit.words import word_list

SELF = ("self", "this", "cls", "$this", "Self", "static")
_IMPLICIT_SELF = ("java", "c_sharp", "cpp", "ruby", "kotlin")
_MOST_FILES = 12  # that are parsed to follow one name
_MOST_ANCESTORS = 8
_MOST_TESTS = 600  # more take too long to read before a first question
_DECLARES = re.compile(r"(?:def|class|interface|trait|struct|enum|record|type) (\w+)")
_TYPE = r"(?=(?:\w+(?:\.|::))*(?P<type>_?[A-Z]\w*))"
_NAME_FIRST = rf"\b(?P<name>\w++)(?:\??: ?&?(?:mut )?| = (?:new |(?=[\w.:]+\())){_TYPE}"
_GO_TYPES = rf"\b(?P<name>\w++)(?: :?= (?:&|(?=[\w.]*New))| +\*?){_TYPE}"
_TYPE_FIRST = r"\b(?P<type>[A-Z]\w*+)(?:<[^;=()\n]*>)?[?*&]? [$*&]?(?P<name>\w+)\s*[;=,):]"
_PASSED_ON = re.compile(r"(?:[(,&]|return) ?(?:async )?function \w")  # named, and used where it stands
_COMMENTS = re.compile(r"(?ms)^\s*(?://|#\s)[^\n]*|^\s*/\*.*?\*/")


class Links:
    """Answers hold for one scan of the repository. When in doubt, a call reaches nothing."""

    def __init__(self, repo: Repository, facts_of: Callable[[str], FileFacts]) -> None:
        self._facts_of = facts_of
        self._repo = repo
        self.files = repo.files
        self.target = functools.cache(self._target)
        self._near = functools.cache(self._files_near)
        self._class = functools.cache(self._class_named)
        self._may_define = functools.cache(self._could_define)
        self._types = functools.cache(self._declared_types)
        self._by_name = functools.cache(self._functions_by_name)
        self._declared = functools.cache(self._declared_names)
        self._mentioning = functools.cache(repo.mentioning)
        self._code = functools.lru_cache(64)(lambda path: _COMMENTS.sub("", repo.text(path)))

    @functools.cached_property
    def _is_an_app(self) -> bool:
        return any(found.has_main or "/main." in f"/{path}" for path, found in self._repo.outlines.items())

    def class_of(self, function: Function) -> Class | None:
        return self._class(function.owner, function.path) if function.owner else None

    def ancestors(self, child: Class) -> list[Class]:
        """The class itself and those of its bases that the project defines, the nearest first."""
        found = [child]
        for known in found:
            bases = (self._class(base, known.path) for base in known.bases if base != known.name)
            found += [base for base in bases if base and base not in found and len(found) < _MOST_ANCESTORS]
        return found

    def subclasses(self, base: Class) -> list[Class]:
        inherits = re.compile(rf"\b(?:class|impl|record|enum)\b[^{{;]{{1,200}}\b{re.escape(base.name)}\b")
        users = self._mentioning(base.name)[: 4 * _MOST_FILES]
        likely = [path for path in users if inherits.search(self._repo.text(path))][:_MOST_FILES]
        return [c for path in likely for c in self._facts_of(path).classes if base.name in c.bases]

    def methods(self, owner: Class) -> list[Function]:
        functions = self._facts_of(owner.path).functions
        return [f for f in functions if f.owner == owner.name and f.role == "function"]

    def is_live(self, function: Function) -> bool:
        """False for code that nothing refers to. A library's public code is live, as its users may."""
        is_public = not (function.private or function.nested)
        if (
            function.role in ("route", "script")
            or function.name == "main"
            or (is_public and not self._is_an_app)
        ):
            return True
        if _PASSED_ON.search(self._repo.lines(function.path)[function.start - 1]):
            return True
        owner = self.class_of(function)
        if owner and self._is_an_app and not (owner.decorators or self._is_used(owner.name, owner.path)):
            return any(method.name == "main" for method in self.methods(owner))
        is_called_by_others = function.decorators or function.is_constructor or function.name.startswith("__")
        may_override = owner and owner.bases and not function.private and not owner.path.endswith(".java")
        if is_called_by_others or may_override:
            return True
        calls = [(f, c) for f in self._facts_of(function.path).functions for c in f.calls]
        reached = [(f, self.target(f, call)) for f, call in calls if call.name == function.name]
        # Neither a call from itself nor a call to a namesake in another file is a use.
        idle = sum(f is function or bool(to and to.path != f.path and not to.abstract) for f, to in reached)
        is_used_here = self._count(function.name, function.path) > 1 + idle
        return is_used_here or self.is_used_outside(function, [function.path])

    def is_used_outside(self, function: Function, homes: list[str]) -> bool:
        others = [path for path in self._mentioning(function.name) if path not in homes]
        if function.path.endswith(".java") and (owner := self.class_of(function)):
            types = (owner.name, *owner.bases)  # without one of these, a file means a namesake
            others = [path for path in others if any(self._repo.mentions(path, kind) for kind in types)]
        return self._is_named_in(function.name, others)

    def _is_used(self, name: str, home: str) -> bool:
        others = [path for path in self._mentioning(name) if path != home]
        return self._count(name, home) > 1 or self._is_named_in(name, others)

    def _is_named_in(self, name: str, paths: list[str]) -> bool:
        """Whether these files name it outside their comments, or any test does."""
        if len(paths) > 3 or any(self._count(name, path) for path in paths):
            return True
        return len(self._repo.paths("test")) > _MOST_TESTS or bool(self._repo.mentioning(name, ("test",)))

    def _count(self, name: str, path: str) -> int:
        code = self._code(path)
        is_the_default = f"export default function {name}" in code  # imported by any name
        return is_the_default + len(re.findall(rf"{re.escape(name)}(?!\w)(?<!\w{re.escape(name)})", code))

    def _target(self, caller: Function, call: Call) -> Function | None:
        found = self._declaration(caller, call)
        if found and found.abstract and (owner := self.class_of(found)):
            written = [m for c in self.subclasses(owner) for m in self.methods(c) if m.name == found.name]
            if len({method.owner for method in written}) == 1:
                return _best_fit(written, call)
        return found

    def _declaration(self, caller: Function, call: Call) -> Function | None:
        path, holder = caller.path, last_name(call.receiver)
        is_implicit = not call.receiver and self.files[path].language in _IMPLICIT_SELF
        is_super = call.receiver in ("super", "super()", "base", "parent")
        if is_implicit or is_super or (call.receiver and call.receiver in (*SELF, caller.self_name)):
            found = self._method(caller.owner, path, call, inherited_only=is_super)
            if found or not is_implicit:
                return found
        if not call.receiver:
            return self._plain(call, [path]) or self._plain(call, self._near(path))
        if call.receiver.endswith(")") and not holder[:1].isupper():
            return None
        if kind := self.type_of(holder, path) or (holder if self._class(holder, path) else ""):
            return self._method(kind, path, call)
        homes = self._near(path)
        if found := self._plain(call, [home for home in homes if holder in re.split(r"[/.]", home)]):
            return found
        if is_commonplace(call.name) or self.files[path].language == "java":
            return None
        methods = [f for f in self._defined(call.name, [path, *homes]) if f.owner]
        declared = [method for method in methods if method.abstract] or methods
        return _best_fit(declared, call) if len({method.owner for method in declared}) == 1 else None

    def _plain(self, call: Call, homes: list[str]) -> Function | None:
        """A function outside any class, or a class's constructor."""
        found = [f for f in self._defined(call.name, homes) if not f.owner or f.is_constructor]
        return _best_fit(found, call) if len({function.path for function in found}) == 1 else None

    def _method(self, kind: str, path: str, call: Call, *, inherited_only: bool = False) -> Function | None:
        owner = self._class(kind, path)
        places = [(c.name, c.path) for c in self.ancestors(owner)] if owner else [(kind, path)]
        for name, home in places[inherited_only:]:
            # Go and Rust spread a type's methods over files.
            homes = [home, *self._near(home)] if home.endswith((".go", ".rs", ".h")) else [home]
            if found := [f for f in self._defined(call.name, homes) if f.owner == name]:
                return _best_fit(found, call)
        return None

    def _defined(self, name: str, paths: list[str]) -> Iterator[Function]:
        likely = [path for path in paths if self._may_define(path, name)]
        for path in likely[:_MOST_FILES]:
            yield from self._by_name(path).get(name, ())

    def _functions_by_name(self, path: str) -> dict[str, list[Function]]:
        found: dict[str, list[Function]] = defaultdict(list)
        for function in self._facts_of(path).functions:
            for name in {function.name, function.owner if function.is_constructor else function.name}:
                found[name] += [function] * (function.role == "function")
        return found

    def _could_define(self, path: str, name: str) -> bool:
        """False for a file that plainly does not, which saves parsing that file."""
        return self._repo.mentions(path, name) and (not path.endswith(".py") or name in self._declared(path))

    def _declared_names(self, path: str) -> set[str]:
        def read() -> set[str]:
            return set(_DECLARES.findall(self._repo.text(path)))

        return self._repo.cached("declared", path, read, set[str])

    def _class_named(self, name: str, path: str) -> Class | None:
        """The class that this name stands for in this file."""
        if not name.lstrip("_")[:1].isupper() and not path.endswith(".go"):
            return None
        for homes in ([path], self._near(path), None):
            users = self._mentioning(name)[: 4 * _MOST_FILES] if homes is None else homes
            likely = [p for p in users if self._repo.mentions(p, name) and name in self._declared(p)]
            if len(likely) == 1:
                return next((c for c in self._facts_of(likely[0]).classes if c.name == name), None)
        return None

    def type_of(self, variable: str, path: str) -> str:
        """The one type that a file gives to a field, a parameter or a variable of this name."""
        found = self._types(path).get(variable, set()) - {"None", "Optional", "Any"}
        return next(iter(found)) if len(found) == 1 else ""

    def _declared_types(self, path: str) -> dict[str, set[str]]:
        language = self.files[path].language
        pattern = _TYPE_FIRST if language in ("java", "c_sharp", "cpp", "c", "php") else _NAME_FIRST
        found = defaultdict(set)
        for match in re.finditer(_GO_TYPES if language == "go" else pattern, self._code(path)):
            found[match["name"]].add(match["type"].removeprefix("New"))
        return found

    def _files_near(self, path: str) -> list[str]:
        """What a file imports, also through a package's front file, and the files of its own package."""
        near = self._repo.imports(path)
        for front in [p for p in near if p.rpartition("/")[2].partition(".")[0] in FOLDER_FILES]:
            near |= self._repo.imports(front)
        if self.files[path].language in ("go", "java", "kotlin", "c_sharp", "c", "cpp", "ruby", "php"):
            folder = path[: path.rfind("/") + 1]
            near |= {p for p in self._repo.outlines if p.startswith(folder) and "/" not in p[len(folder) :]}
        return sorted(near - {path})


def _best_fit(overloads: list[Function], call: Call) -> Function:
    """Of functions with one name, the one with a body that takes this many arguments."""
    given = call.arguments.count(",") + bool(call.arguments.strip("()"))
    return min(overloads, key=lambda function: (not function.body, abs(len(function.parameters) - given)))


def is_commonplace(name: str) -> bool:
    """Whether standard libraries use this name too, so that a call by it could be to anything."""
    bare = name.lower().replace("_", "")
    return len(name) < 4 or name.startswith("__") or bare in word_list("commonplace.txt")
