"""Small made-up projects whose files each make their own decisions."""

from coach.codebase.repository import Repository
from coach.curriculum.load import load_curriculum, pin_curriculum
from tests.support import write_files

PROGRESS = ".github/skills/project-learner/references/LEARNING_PROGRESS.md"
STORED = ".github/skills/project-learner/references/curriculum.yaml"


def module(name, decisions=20, doc="", imports=()):
    head = (f'"""{doc}"""\n' if doc else "") + "".join(f"import {other}\n" for other in imports)
    body = "".join(
        f"        if {name}_state == {n}:\n            {name}_log.append({n})\n" + "\n" * 6
        for n in range(decisions)
    )
    return f"{head}class {name.title().replace('_', '')}:\n    def run(self):\n{body}"


def shop(root):
    """Three packages and some 2,000 lines."""
    packages = {
        "orders": ["cart", "checkout", "refund", "coupon"],
        "billing": ["invoice", "ledger", "tax", "payout"],
        "shipping": ["carrier", "label", "tracking", "warehouse"],
    }
    files = {f"shop/{p}/{name}.py": module(name) for p, names in packages.items() for name in names}
    return write_files(root, files)


def load(root, scope=None):
    return load_curriculum(Repository.open(root), root / PROGRESS, scope)


def pin(root, scope=None):
    repo = Repository.open(root)
    curriculum = load_curriculum(repo, root / PROGRESS, scope)
    pin_curriculum(repo, curriculum, root / PROGRESS)
    return curriculum


def files_by_id(curriculum):
    return {topic.id: topic.files for topic in curriculum.topics}


def id_of(curriculum, name):
    return next(topic.id for topic in curriculum.topics if any(path.endswith(name) for path in topic.files))


def warnings(curriculum):
    return " ".join(warning.en for warning in curriculum.warnings)
