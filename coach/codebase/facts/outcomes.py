"""What a block of statements does."""

import re

from coach.codebase.facts.model import ENDINGS, Outcome, OutcomeKind
from coach.codebase.facts.snippets import is_logging, last_name, split_outside_brackets, strings_in, tidy
from coach.codebase.syntax.languages import Language
from coach.codebase.syntax.tree import Node

_ENDING_CALLS: dict[str, OutcomeKind] = {
    **dict.fromkeys(("panic", "unimplemented", "todo"), "panic"),
    **dict.fromkeys(
        ("exit", "sys.exit", "os.Exit", "process.exit", "System.exit", "std::process.exit"), "exit"
    ),
    **dict.fromkeys(("log.Fatal", "log.Fatalf", "log.Fatalln"), "exit"),
    "bail": "fail",
}
_SAME_ERROR = re.compile(r"\$?(?:e|ex|exc|err|error|exception|\w+Err)(?:\.into\(\))?")
_KEPT_ERROR = re.compile(r"(?:\(\w+\) ?)?(?:(?:self|this)\.)?_?[a-z]\w*")  # `throw (IOException) failure`
_NEW_ERROR = re.compile(r"(?:fmt\.Errorf|errors\.\w+)\(|&?(?:\w+\.)?(?:[Ee]rr[A-Z]\w*$|\w+Error[{(])")
_PLACEHOLDER = re.compile(r"[$#]?\{[^{}]*\}|%[-+#.\d]*[a-z]|%\(\w+\)[a-z]")
_RAISING_HELPER = re.compile(r"(?:Asserts?|Validate)\.fail|(?:ctx|this)\.throw|(?:flask\.)?abort")
_IMPOSSIBLE = re.compile(
    r"(?i)unreachable|internal error|\bbug\b|(?:not|n?ever) (?:be reached|happen|occur|get here)"
)
_ERROR_MAKERS = ("Errorf", "New", "Newf", "Wrap", "Wrapf", "Join", "WithStack", "WithMessage")  # Go's
_FLOW = ("if", "switch", "try", "loop")
_LEAVES = ("return", "raise", "continue", "break", "goto")


def outcomes_of(statements: list[Node], language: Language) -> tuple[tuple[Outcome, ...], bool]:
    """The outcomes in order, and whether they are all that the statements do."""
    outcomes: list[Outcome] = []
    plain = True
    for node in statements:
        if node.kind in _FLOW and any(n.kind in _LEAVES for n in node.walk(not_into=("closure", "function"))):
            return (), False  # it may leave in more than one way
        if node.kind == "decorator" or (node.kind == "call" and node.text("name") == "unreachable"):
            return (), False  # it depends on how the code is built, or cannot happen at all
        if outcome := _outcome(node, language):
            if _IMPOSSIBLE.search(outcome.message):
                return (), False
            outcomes.append(outcome)
            if outcome.kind in ENDINGS:
                break
        elif node.kind != "comment":
            plain = False
    return tuple(_with_message(outcomes)), plain


def returning(value: str, language: Language, kind: OutcomeKind = "return") -> Outcome:
    if language.errors_are_values:
        if found := re.fullmatch(r"Err\((.*)\)", value):
            return _failure("fail", found[1])
        last = split_outside_brackets(value, ",")[-1]
        if kind == "return" and ((_SAME_ERROR.fullmatch(last) and last != "e") or _NEW_ERROR.match(last)):
            return _failure("fail", last)
    if found := re.fullmatch(r"Promise\.reject\((.*)\)", value):
        return _failure("fail", found[1])
    return Outcome(kind, value=value, message=message_in(value))


def message_in(source: str) -> str:
    """The words of the first strings, with … where values go."""
    text = " ".join(
        _PLACEHOLDER.sub("…", part).strip()
        for part in strings_in(source)[:3]
        if re.search(r"\w\W* \W*\w|[\u4e00-\u9fff]", part)
    )
    text = re.sub(r"…(?:[./:_-]?…)+", "…", text)
    return " ".join(re.sub(r"\\[nt]", " ", text).replace("\\", "").split())


def _outcome(node: Node, language: Language) -> Outcome | None:
    value = "()" if node.text("value") == "()" else tidy(node.text("value"))
    match node.kind:
        case "return":
            return returning(value, language)
        case "raise":
            return _failure("raise", value)
        case "continue":
            return Outcome("skip")
        case "break":
            return Outcome("stop")
        case "goto":
            return Outcome("goto", value)
        case "assign":
            return Outcome("set", tidy(node.text("target")), value)
        case "propagate" if len(node.children) == 1:
            return _outcome(node.children[0], language)
        case "call":
            return _call(node, language)
    return None


def _call(node: Node, language: Language) -> Outcome:
    label = ".".join(filter(None, (tidy(node.text("receiver")), node.text("name"))))
    arguments = tidy(node.text("arguments"))
    if label in language.raising_calls:
        return _failure("raise", arguments)
    if _RAISING_HELPER.fullmatch(label) and re.match(r"[\d\"'`]", arguments):
        return Outcome("raise", value=tidy(node.source), message=message_in(arguments))
    if label in _ENDING_CALLS:
        return Outcome(_ENDING_CALLS[label], value=arguments, message=message_in(arguments))
    kind: OutcomeKind = "log" if is_logging(label) else "call"
    return Outcome(kind, last_name(node.text("name")), tidy(node.source), message_in(arguments))


def _failure(kind: OutcomeKind, value: str) -> Outcome:
    if not value or _SAME_ERROR.fullmatch(value) or (kind == "raise" and _KEPT_ERROR.fullmatch(value)):
        return Outcome("reraise", value=value, returned=kind == "fail")
    wrapped = re.match(r"\w+::\w+\(((?:\w+::)+[A-Z]\w+)", value)  # `Error::Protocol(ProtocolError::Unmasked)`
    wrapped = wrapped or re.match(r"errors\.(?:Join|Wrapf?|WithStack)\(((?:\w+\.)?[Ee]rr[A-Z]\w+)", value)
    value = value[wrapped.start(1) :] if wrapped else value
    head = re.match(r"(?:new |&)?\\?([\w.:\\]+)", value)
    parts = re.split(r"[.:\\]+", head[1]) if head else []
    named = [part for part in parts if re.match(r"_?[A-Z]|err[A-Z]", part)]
    is_helper = bool(named) and named[-1] != parts[-1] and not named[-1].endswith(("Error", "Exception"))
    if kind == "raise" and re.match(r"(?:redirect|notFound)\(", value):  # a router's way to change course
        return Outcome(kind, parts[0], value)
    # A letter or two is a type parameter, and names no error.
    generic = not named or is_helper or len(named[-1]) < 3 or named[-1] in _ERROR_MAKERS
    return Outcome(kind, "" if generic else named[-1], value, message_in(value))


def _with_message(outcomes: list[Outcome]) -> list[Outcome]:
    """Fold `message = "..."` or `error = Error(...)` into the statement that raises it."""
    last = outcomes[-1] if outcomes else None
    if last and last.kind == "reraise" and not last.returned:
        made = [o for o in outcomes if o.kind == "set" and o.name == last.value]
        if made:
            others = [o for o in outcomes[:-1] if o.name.partition(".")[0] != last.value]
            return [*others, _failure("raise", made[-1].value)]
    if last and last.kind == "raise" and len(outcomes) > 1 and (setter := outcomes[-2]).kind == "set":
        message = message_in(setter.value)
        if setter.name in last.value and message and not last.message:
            return [*outcomes[:-2], Outcome("raise", last.name, last.value, message)]
    return outcomes
