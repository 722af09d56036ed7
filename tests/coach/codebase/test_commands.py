import pytest

from coach.codebase.commands import hands_on_command
from coach.codebase.repository import Repository
from tests.support import write_files

MAIN = "if __name__ == '__main__':\n    go()"


@pytest.mark.parametrize(
    ("files", "command"),
    [
        (
            {"cart.py": "x", "tests/test_a.py": "import cart\ndef test_a(): ..."},
            "python -m pytest tests/test_a.py",
        ),
        (
            {"cart.py": "x", "test_cart.py": "class A(TestCase):\n    def test_a(self): ..."},
            "python -m unittest test_cart.py",
        ),
        (
            {
                "a b/cart.py": "x",
                "a b/pyproject.toml": "",
                "a b/tests/$(x).py": "import cart\ndef test_a(): ...",
            },
            "cd 'a b' && python -m pytest 'tests/$(x).py'",
        ),
        (
            {
                "cart.ts": "x",
                "cart.test.ts": "test('a')",
                "package.json": '{"devDependencies": {"vitest": "1"}}',
            },
            "npx vitest run cart.test.ts",
        ),
        (
            {"a/cart.go": "x", "a/cart_test.go": "func TestAdd(t)", "go.mod": ""},
            "go test -v -run TestAdd ./a",
        ),
        ({"src/cart.rs": "#[test]", "Cargo.toml": ""}, "cargo test cart::"),
        ({"Cart.java": "x", "CartTest.java": "@Test", "pom.xml": ""}, "mvn test -Dtest=CartTest"),
        (
            {"lib/cart.rb": "x", "spec/cart_spec.rb": "it 'adds'", "Gemfile": ""},
            "bundle exec rspec spec/cart_spec.rb",
        ),
        ({"cart.c": "x", "Makefile": "CC := cc\ncheck: all\n"}, "make check"),
        ({"-x.py": f"import argparse\n{MAIN}"}, "python ./-x.py --help"),
        ({"publish.py": MAIN, "other.py": "x"}, None),
        ({"cart.js": "x", "package.json": '{"scripts": {"test": "echo no test specified"}}'}, None),
    ],
)
def test_the_command_exists_in_the_project(tmp_path, files, command):
    assert hands_on_command(Repository.open(write_files(tmp_path, files)), [next(iter(files))]) == command


@pytest.mark.parametrize(
    ("subject", "test"), [("add_item", "tests/test_a.py"), ("pay_up", "tests/test_b.py")]
)
def test_the_test_of_what_was_asked_about_is_preferred(tmp_path, subject, test):
    files = {
        "cart.py": "def add_item(): ...\ndef pay_up(): ...",
        "tests/test_a.py": "import cart\ndef test_add_item(): cart.add_item(), cart.pay_up()",
        "tests/test_b.py": "import cart\ndef test_pay_up(): cart.add_item(), cart.pay_up()",
    }
    repo = Repository.open(write_files(tmp_path, files))
    assert hands_on_command(repo, ["cart.py"], subject) == f"python -m pytest {test}"
