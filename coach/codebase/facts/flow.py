"""One walk through a function's body, noting its branches, calls and assignments."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

import tree_sitter

from coach.codebase.facts.idioms import fallback, precondition
from coach.codebase.facts.model import ENDINGS, UNSTATED, Binding, Branch, Call, Function, Outcome
from coach.codebase.facts.outcomes import outcomes_of, returning
from coach.codebase.facts.snippets import is_logging, last_name, names_in, spaced, tidy
from coach.codebase.syntax.languages import Language
from coach.codebase.syntax.tree import Node, last_line, text_of

_EARLIER_KEPT = 8  # of a chain's conditions, so that a long chain costs no more than its length
_BINDING = re.compile(r"(?!true|false)[a-z_]\w*")
_FOR_EACH = ("forEach", "for_each")
_FILLING = ("append", "push", "extend", "add", "addAll", "insert", "put", "update")
_ERROR_ADAPTERS = ("context", "with_context", "map_err", "ok_or", "ok_or_else")


@dataclass(frozen=True)
class _Place:
    within: tuple[str, ...] = ()
    always: bool = True
    intercepted: bool = False
    cleanup: bool = False

    def under(self, condition: str) -> "_Place":
        return replace(self, within=(*self.within, condition), always=False)


class Flow:
    def __init__(self, function: Function, language: Language, node: Node) -> None:
        self._function = function
        self._language = language
        self._node = node
        self._latest: dict[str, str] = {}

    def read(self, statements: list[Node]) -> None:
        self._visit(statements, _Place())
        last = next((node for node in reversed(statements) if node.kind != "comment"), None)
        if last and last.kind == "return":
            self._function.result = tidy(last.text("value"))
        elif body := self._node.part("body"):
            self._function.result = self._last_expression(body)

    def _last_expression(self, body: tree_sitter.Node) -> str:
        """What a function returns without saying `return`, as in Rust or after an arrow."""
        is_block = re.search("block|body|compound", body.type) is not None
        if is_block and not (self._language.blocks_have_values and body.named_child_count):
            return ""
        last = body.named_children[-1] if is_block else body
        is_plain = not re.search(
            "statement|declaration|comment|^(?:if|match|when|case|for|while|loop)", last.type
        )
        return tidy(text_of(last)) if is_plain else ""

    def _visit(self, nodes: list[Node], place: _Place) -> None:
        for node in nodes:
            match node.kind:
                case "function" | "class" | "comment" | "decorator" | "parameter":
                    pass
                case "if":
                    self._if(node, place, node.start, ())
                case "switch":
                    self._switch(node, place)
                case "try":
                    self._try(node, place)
                case "finally":
                    self._visit(node.children, replace(place.under(UNSTATED), cleanup=place.always))
                case "closure" | "maybe":
                    self._visit(node.children, place.under(UNSTATED))
                case "call" if node.text("name") in _FOR_EACH:
                    self._for_each(node, place)
                case "loop":
                    self._loop(node, place)
                case _:
                    self._visit(node.children, place)
                    self._statement(node, place)

    def _loop(self, node: Node, place: _Place) -> None:
        before = dict(self._latest)
        self._visit(node.children, place)
        # Afterwards a variable holds what some turn of the loop left in it, or nothing new at all.
        self._latest |= {name: UNSTATED for name, value in self._latest.items() if before.get(name) != value}

    def _for_each(self, node: Node, place: _Place) -> None:
        """Its callback is the body of a loop, in which a bare `return` goes on to the next item."""
        branches = self._function.branches
        first = len(branches)
        for child in node.children:
            self._visit(child.children if child.kind == "closure" else [child], replace(place, always=False))
        for index, branch in enumerate(branches[first:], first):
            if branch.ending and branch.ending.kind == "return":
                branches[index] = replace(branch, outcomes=(*branch.outcomes[:-1], Outcome("skip")))
        self._statement(node, place)

    def _statement(self, node: Node, place: _Place) -> None:
        function = self._function
        if node.kind == "call":
            name, receiver = last_name(node.text("name")), tidy(node.text("receiver"))
            arguments, line = tidy(node.text("arguments")), node.fields["name"][0].start_point.row + 1
            call = Call(name, receiver, arguments, line, node.end, place.always)
            function.calls.append(replace(call, cleanup=place.cleanup, depth=len(place.within)))
            self._implied(node, place, precondition(call))
            if name in _FILLING and receiver in self._latest:  # it is no longer what it was made as
                self._latest[receiver] = UNSTATED
        elif node.kind == "propagate" and node.children and node.children[0].kind == "call":
            # In `open(path).context("...")?` it is `open` that fails.
            index = len(function.calls) - 1
            while index and function.calls[index].name in _ERROR_ADAPTERS:
                owner = function.calls[index].receiver
                earlier = range(index - 1, -1, -1)
                index = next((i for i in earlier if f"{function.calls[i].name}(" in owner), 0)
            function.calls[index] = replace(function.calls[index], propagates=True)
        elif node.kind == "assign":
            target, value = tidy(node.text("target")), tidy(node.text("value"))
            function.assignments.append(Binding(target, value, node.start))
            self._implied(node, place, fallback(target, value))
            if not re.search(r"[.\[>]", target):
                for name in names_in(target):
                    # After a branch has set it too, we no longer know which value it holds.
                    self._latest[name] = (
                        UNSTATED if name in self._latest and place.within and "err" not in name else value
                    )
        elif node.kind == "other" and (counted := re.match(r"(\w+) ?(?:[-+*/]=|\+\+|--)", node.source)):
            self._latest[counted[1]] = UNSTATED
        elif node.kind == "assert":
            function.assertions.append(Binding("assert", tidy(node.text("value")), node.start))

    def _implied(self, node: Node, place: _Place, found: tuple[str, Outcome] | None) -> None:
        if found:
            lines = (node.start, node.end, node.start)
            origins = self._origins(found[0])
            branch = Branch("if", found[0], found[1:], *lines, within=place.within, origins=origins)
            self._function.branches.append(replace(branch, intercepted=place.intercepted))

    def _if(self, node: Node, place: _Place, group: int, earlier: tuple[str, ...]) -> None:
        body, otherwise = node.part("body"), node.part("otherwise")
        inside, rest = node.within(body), node.within(otherwise)
        elifs = [child for child in node.children if child.kind == "elif"]
        placed = {id(child) for child in (*inside, *rest, *elifs)}
        self._visit([child for child in node.children if id(child) not in placed], place)
        condition = _condition(node)
        end = last_line(body) if body else node.end
        details = {"earlier": earlier, "origins": self._origins(condition)}
        self._branch(
            "if", condition, inside, body, (node.start, max(end, node.start), group), place, node, details
        )
        self._visit(inside, place.under(UNSTATED if earlier else condition))
        earlier = (*earlier, condition)
        for clause in elifs:
            self._if(clause, replace(place, always=False), group, earlier)
            earlier = (*earlier[-_EARLIER_KEPT:], _condition(clause))
        if otherwise is None:
            return
        if len(rest) == 1 and rest[0].kind == "if" and rest[0].begin == otherwise.start_byte:
            self._if(rest[0], replace(place, always=False), group, earlier)
        else:
            lines = (otherwise.start_point.row + 1, last_line(otherwise), group)
            self._branch("else", "", rest, otherwise, lines, place, node, {"earlier": earlier})
            self._visit(rest, place.under(f"!({condition})" if len(earlier) == 1 else UNSTATED))

    def _switch(self, node: Node, place: _Place) -> None:
        subject = tidy(node.text("subject"))
        self._visit([child for child in node.children if child.kind != "case"], place)
        origins = self._origins(subject)
        earlier: tuple[str, ...] = ()  # a switch with no subject is an if-chain
        shared: list[str] = []  # labels that fall through to the next case
        for case in (child for child in node.children if child.kind == "case"):
            body = case.part("body")
            head = max((part.end_byte for part in case.fields.get("pattern", ())), default=case.begin)
            inside = case.within(body) if body else [child for child in case.children if child.begin >= head]
            patterns = [tidy(text) for text in case.texts("pattern") if text != "_"]
            if self._language.patterns_bind and all(map(_BINDING.fullmatch, patterns)):
                patterns = []  # `other => ...` takes whatever is left
            if body is None and case.source.rstrip().endswith(":") and not self._language.errors_are_values:
                shared += patterns
                continue
            condition, shared = " | ".join([*shared, *patterns]) if patterns else "", []
            if body is None and inside and inside[-1].kind == "break":
                inside = inside[:-1]
            lines = (case.start, case.end, node.start)
            guarded = place.under(UNSTATED) if case.part("guard") else place
            kind: Literal["if", "else", "case"] = "else" if not condition else "case" if subject else "if"
            self._branch(
                kind,
                condition,
                inside,
                body,
                lines,
                guarded,
                node,
                {
                    "subject": subject,
                    "origins": origins if subject else self._origins(condition),
                    "earlier": earlier,
                },
            )
            earlier = () if subject else (*earlier[-_EARLIER_KEPT:], condition)
            self._visit(inside, place.under(UNSTATED))

    def _try(self, node: Node, place: _Place) -> None:
        catches = [child for child in node.children if child.kind == "catch"]
        others = [child for child in node.children if child.kind not in ("catch", "finally")]
        body = node.within(node.part("body")) if node.part("body") else others
        self._visit(body, replace(place, intercepted=place.intercepted or bool(catches)))
        guarded = {id(child) for child in body}
        self._visit([child for child in others if id(child) not in guarded], place)
        resources = [child for child in others if body and child.stop <= body[0].begin]
        tried = tuple(dict.fromkeys(_outermost_calls([*resources, *body])))
        for catch in catches:
            caught = [_error_name(part) for text in catch.texts("type") for part in _error_types(text)]
            inside = catch.within(catch.part("body"))
            lines = (catch.start, catch.end, node.start)
            where = place.under(UNSTATED) if catch.part("guard") else place
            self._branch("catch", ", ".join(caught), inside, None, lines, where, node, {"tried": tried})
            self._visit(inside, place.under(UNSTATED))
        self._visit([child for child in node.children if child.kind == "finally"], place)

    def _branch(
        self,
        kind: Literal["if", "else", "case", "catch"],
        condition: str,
        statements: list[Node],
        block: tree_sitter.Node | None,
        lines: tuple[int, int, int],
        place: _Place,
        construct: Node,
        details: dict[str, Any],
    ) -> None:
        outcomes, plain = outcomes_of(statements, self._language)
        ends = bool(outcomes) and outcomes[-1].kind in ENDINGS
        if block and self._language.blocks_have_values and not ends:
            outcomes = self._as_value(block, statements, construct) or outcomes
            last = block.named_children[-1] if block.named_child_count > 1 else None
            if last and last.type in ("identifier", "boolean_literal") and outcomes:
                outcomes = (*outcomes, self._value(text_of(last), construct))
        branch = Branch(kind, condition, outcomes, *lines, plain=plain, within=place.within, **details)
        self._function.branches.append(replace(branch, intercepted=place.intercepted))

    def _as_value(
        self, block: tree_sitter.Node, statements: list[Node], construct: Node
    ) -> tuple[Outcome, ...]:
        """A block that is one expression comes to that expression's value."""
        if block.end_byte - block.start_byte > 300 or any(
            n.kind not in ("call", "comment") for n in statements
        ):
            return ()
        text = tidy(
            re.sub(r"^\s*(?:\{|then\b|else\b)|\}\s*$" if block.type != "call" else "$^", "", text_of(block))
        )
        if text in ("", "()") or re.search("[;{]|^unreachable!", text) or len(statements) > 1:
            return ()
        value = self._value(text, construct)
        is_a_statement = (
            value.kind == "value" and statements and not text.startswith(("Some(", "Ok(", "Err("))
        )
        return () if is_a_statement else (value,)

    def _value(self, text: str, construct: Node) -> Outcome:
        """It is what the function returns, where nothing follows the construct."""
        is_near_the_end = self._node.stop - construct.stop < 200
        rest = (self._node.raw.text or b"")[construct.stop - self._node.begin :] if is_near_the_end else b";"
        return returning(
            text, self._language, "return" if re.fullmatch(rb"(?:\s|\}|end\b)*", rest) else "value"
        )

    def _origins(self, condition: str) -> tuple[tuple[str, str], ...]:
        own = re.findall(r"(?<![\w.>])\$?([^\W\d]\w*)", condition)
        return tuple(
            (name, self._latest[name]) for name in names_in(condition) if name in own and name in self._latest
        )


def _condition(node: Node) -> str:
    text = spaced(tidy(node.text("condition")))
    if node.part("unmatched"):
        return f"!(let {tidy(node.text('unmatched'))} = {text})"
    if node.part("absent"):
        return f"{text} == null"
    return f"!({text})" if node.part("negated") else text


def _error_types(text: str) -> Iterator[str]:
    yield from filter(str.strip, re.split(r"[,|]", tidy(re.sub(r"\s+as\s+\w+$", "", text))))


def _outermost_calls(statements: list[Node]) -> Iterator[str]:
    for node in statements:
        if node.kind == "call":
            if not is_logging(f"{node.text('receiver')}.{node.text('name')}".lstrip(".")):
                yield tidy(node.source)
        elif node.kind not in ("catch", "closure", "function", "raise"):
            yield from _outermost_calls(node.children)


def _error_name(text: str) -> str:
    """`sqlite3.Error` is a particular error, though a bare `Error` is not."""
    return text.strip() if text.strip().endswith(".Error") else last_name(text)
