import pytest

from coach.curriculum.derived.wording import shorten, spell
from coachkit.errors import UserError
from coachkit.phrases import Phrase
from tests.coach.curriculum.support import id_of, load, module, shop, warnings
from tests.support import commit_all, write_files


def all_files(curriculum):
    return [path for topic in curriculum.topics for path in topic.files]


def test_packages_become_domains_with_enough_topics(tmp_path):
    curriculum = load(shop(tmp_path))
    assert {domain.title for domain in curriculum.domains} == {
        Phrase("Orders", "订单"),
        Phrase("Billing", "计费"),
        Phrase("Shipping", "配送"),
    }
    assert len(curriculum.topics) >= 10
    assert len({topic.title for topic in curriculum.topics}) == len(curriculum.topics)
    assert not (tmp_path / ".github").exists()


def test_a_large_project_gets_at_most_50_small_topics(tmp_path):
    names = [(f"area{a}", f"part{a}x{b}") for a in range(15) for b in range(20)]
    curriculum = load(write_files(tmp_path, {f"{a}/{b}.py": module(b, 4) + "\n" * 200 for a, b in names}))
    assert 30 <= len(curriculum.topics) <= 50
    assert max(len(topic.files) for topic in curriculum.topics) <= 8
    assert len(set(all_files(curriculum))) == len(all_files(curriculum))


def test_a_flat_package_is_divided_and_its_helpers_come_last(tmp_path):
    names = ["session", "adapter", "cookie", "auth", "proxy", "retry", "stream", "hook", "utils", "compat"]
    curriculum = load(write_files(tmp_path, {f"web/{name}.py": module(name, 30) for name in names}))
    assert len(curriculum.domains) >= 3
    assert {topic.files for topic in curriculum.domains[-1].topics} == {("web/utils.py",), ("web/compat.py",)}


def test_a_thin_file_joins_the_topic_that_uses_it_and_build_scripts_get_none(tmp_path):
    files = {
        "shop/money/rounding.py": module("rounding", 6),
        "shop/billing/tax.py": module("tax", imports=["shop.money.rounding"]),
        "scripts/release.sh": "".join(f"if [ {n} ]; then\n" for n in range(20)),
    }
    curriculum = load(write_files(shop(tmp_path), files))
    assert id_of(curriculum, "rounding.py") == id_of(curriculum, "tax.py")
    assert "scripts/release.sh" not in all_files(curriculum)


def test_a_tiny_project_is_not_padded(tmp_path):
    files = {"tool.py": module("tool", 4), "README.md": "# Tool", "pyproject.toml": "[project]"}
    assert all_files(load(write_files(tmp_path, files))) == ["tool.py"]


def test_even_a_script_with_no_decisions_has_a_topic_but_an_empty_one_has_none(tmp_path):
    assert all_files(load(write_files(tmp_path / "a", {"hello.py": "print('hello')"}))) == ["hello.py"]
    with pytest.raises(UserError, match="nothing to ask"):
        load(write_files(tmp_path / "b", {"empty.py": ""}))


def test_files_with_nothing_to_ask_about_are_in_no_topic(tmp_path):
    dull = {
        "shop/__init__.py": "from shop.orders.cart import Cart\n" * 50,
        "shop/names.py": "A = 1\n" * 300,
        "shop/migrations/0001_initial.py": module("migration"),
        "shop/locale/de/formats.py": module("formats"),
        "web/types.d.ts": "if (a) {}\nif (b) {}\nif (c) {}",
    }
    assert not dull.keys() & all_files(load(write_files(shop(tmp_path), dull)))


def test_the_entry_point_comes_first_then_what_others_rely_on(tmp_path):
    users = {
        f"shop/orders/{name}.py": module(name, imports=["shop.orders.refund"]) for name in ("cart", "coupon")
    }
    write_files(shop(tmp_path), users)
    assert load(tmp_path).topics[0].files[0] == "shop/orders/refund.py"
    write_files(
        tmp_path, {"shop/shipping/main.py": module("start", 8) + "if __name__ == '__main__':\n    go()"}
    )
    assert load(tmp_path).topics[0].files[0] == "shop/shipping/main.py"


def test_what_changes_often_ranks_higher(tmp_path):
    commit_all(shop(tmp_path))
    for number in range(2):
        write_files(tmp_path, {"shop/shipping/tracking.py": module("tracking") + f"# {number}"})
        commit_all(tmp_path)
    assert load(tmp_path).topics[0].files[0] == "shop/shipping/tracking.py"


def test_the_layers_of_one_feature_share_a_topic(tmp_path):
    def java(name):
        return f"public class {name} {{\n" + "".join(f"  if (is{name}({n})) {{}}\n" for n in range(8)) + "}"

    files = {
        f"src/main/java/com/acme/{layer.lower()}/{feature}{layer}.java": java(feature + layer)
        for feature in ("Order", "Coupon", "Member")
        for layer in ("Controller", "Service")
    }
    curriculum = load(write_files(tmp_path, files))
    assert id_of(curriculum, "OrderController.java") == id_of(curriculum, "OrderService.java")
    assert id_of(curriculum, "OrderController.java") != id_of(curriculum, "MemberService.java")


def test_titles_come_from_the_codes_own_words(tmp_path):
    files = {
        "shop/orders/refund.py": module("refund", doc="This module pays back the unused part of an order."),
        "shop/billing/tax.py": module("tax", doc="税费计算"),
    }
    curriculum = load(write_files(shop(tmp_path), files))
    refund, tax = (curriculum.topic(id_of(curriculum, path)).title for path in files)
    assert refund.en == "Refund: pays back the unused part of an order"
    assert refund.zh.startswith("退款")
    assert tax.zh.startswith("税费计算")
    assert tax.en.isascii()


def test_tests_and_configuration_close_the_curriculum(tmp_path):
    files = {
        "tests/test_cart.py": "def test_a():\n    assert a\n    assert b",
        "tests/__init__.py": "",
        "config/settings.yaml": "".join(f"key{n}: {n}\n" for n in range(20)),
    }
    last = load(write_files(shop(tmp_path), files)).domains[-1]
    assert [topic.files for topic in last.topics] == [("config/settings.yaml",), ("tests/test_cart.py",)]


def test_a_language_that_is_not_parsed_falls_back_on_its_documents_and_says_so(tmp_path):
    files = {
        "lib/cart.ex": "defmodule Shop.Cart do\nend",
        "README.md": "# Shop\n" + "A Cart holds lines. " * 30,
    }
    curriculum = load(write_files(tmp_path, files))
    assert all_files(curriculum) == ["README.md", "lib/cart.ex"]
    assert "Elixir is not parsed" in warnings(curriculum)


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("rate_limiter", Phrase("rate limiter", "限流器")),
        ("OpenAIEmbedding", Phrase("OpenAI embedding", "OpenAI 向量化")),
        ("order-frobnicator", Phrase.same("order frobnicator")),
    ],
)
def test_names_are_translated_whole_or_not_at_all(name, phrase):
    assert spell(name) == phrase


def test_a_long_sentence_is_cut_at_a_clause_or_dropped():
    assert shorten("Keeps the open orders of one customer, which expire when nobody has looked at them") == (
        "Keeps the open orders of one customer"
    )
    assert shorten("word " * 30) == ""
