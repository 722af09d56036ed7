import pytest

from coachkit.words import terms, words


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("retries", "重试"),
        ("load_config_file", "加载配置文件"),
        ("removeDuplicates", "it deletes the repeated"),
        ("to avoid a deadlock", "为了防止死锁"),
    ],
)
def test_the_same_idea_gives_the_same_terms(one, other):
    assert terms(one) == terms(other) != []


def test_different_ideas_stay_apart():
    assert set(terms("read the cache")).isdisjoint(terms("写入数据库"))


def test_identifiers_are_split_and_numbers_kept_whole():
    assert words("parseHTTPHeader(0.5, URLs)") == ["parse", "http", "header", "0.5", "urls"]
