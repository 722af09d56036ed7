"""Lessons that nobody stops to announce: asides, ways round a tool, rules in conversation."""

import pytest

from learner.library import Library
from tests.learner.support import Session, mine, saved, stored


@pytest.mark.parametrize(
    ("said", "cause", "fix"),
    [
        (
            "One more thing. The problem is that Django caches `get_rates()` per process, so workers keep stale "
            "rates after an update. I'll move `get_rates()` to the shared Redis cache.",
            "Django caches",
            "Redis",
        ),
        (
            "顺带发现一个问题。原因是 Django 默认按进程缓存 `get_rates()` 的结果，所以更新后各个 worker 的汇率不一致。"
            "我把 `get_rates()` 改成读 Redis 缓存。",
            "Django 默认按进程缓存",
            "Redis",
        ),
    ],
)
def test_a_cause_and_fix_with_no_error_output(log, root, said, cause, fix):
    session = Session().user("Add a currency column.").read("shop/rates.py").says(said)
    session.edit("shop/rates.py", "get_rates = local_cache(load)", "get_rates = redis_cache(load)")
    [pattern] = saved(session.passes("pytest"), log, root)
    assert cause in pattern["title"]
    assert fix in str(pattern["pattern"])


@pytest.mark.parametrize(
    "summary",
    [
        "1. Report\n- Problem: Postgres runs the `orders` join over all rows before the limit, so it times out.\n"
        "- Fix: limit `orders` in a subquery, then join.\n\n"
        "2. Mail\n- Problem: Celery schedules `send_digest` in UTC by default, so the digest left at night.\n"
        "- Fix: set the Celery `timezone` for `send_digest`.",
        "1. 报表\n- 原因：Postgres 默认先对 `orders` 做全表扫描再 limit，所以查询超时。\n"
        "- 修复：先在 subquery 里对 `orders` 做 limit，再 join。\n\n"
        "2. 邮件\n- 原因：Celery 默认按 UTC 调度 `send_digest`，所以邮件半夜才发。\n"
        "- 修复：给 Celery 设置 `timezone`。",
    ],
)
def test_each_fix_of_one_summary_keeps_its_own_cause_and_file(log, root, summary):
    session = Session().user("Get the release ready.").read("report.sql").read("tasks.py")
    session.edit(
        "report.sql", "FROM orders JOIN items", "FROM (SELECT * FROM orders LIMIT 50) subquery JOIN items"
    )
    session.edit("tasks.py", "celery.add(send_digest)", "celery.add(send_digest, timezone='Asia/Shanghai')")
    patterns = [str(p["pattern"]) for p in saved(session.passes("pytest").says(summary), log, root)]
    found = [[word in text for word in ("Postgres", "report.sql", "Celery", "tasks.py")] for text in patterns]
    assert sorted(found) == [[False, False, True, True], [True, True, False, False]]


@pytest.mark.parametrize(
    ("failed", "output", "said", "retry", "way"),
    [
        (
            "rm logs/[old].txt && git add logs/[old].txt",
            "zsh: no matches found: logs/[old].txt",
            "The shell treats square brackets as a glob. I'll put the path in single quotes.",
            "git add 'logs/[old].txt'",
            "single quotes",
        ),
        (
            "pip install torch",
            "ReadTimeoutError: connection to the index timed out",
            "内网访问不了 pip 的官方源，所以改用公司的镜像安装。",
            "pip install -i $MIRROR torch",
            "镜像",
        ),
        (
            "make lint && make test",
            "The token '&&' is not a valid statement separator in this version.",
            "PowerShell 5 不支持 `&&`，我改用分号连接两条命令。",
            "make lint; make test",
            "分号",
        ),
    ],
)
@pytest.mark.parametrize("worked", [True, False])
def test_a_way_round_the_environment(log, root, failed, output, said, retry, way, worked):
    session = Session().user("Go on.").fails(failed, output).says(said)
    patterns = saved(session.passes(retry) if worked else session.fails(retry, output), log, root)
    assert [way in str(pattern["pattern"]) for pattern in patterns] == [True] * worked


def test_one_obstacle_in_other_words_is_one_pattern(log, root):
    for name, said in (
        ("a", "The shell treats brackets as a glob."),
        ("b", "Zsh expects `[id]` to match files."),
    ):
        session = Session().fails(f"git add {name}/[id].ts", f"zsh: no matches found: {name}/[id].ts")
        session.says(f"{said} I'll quote the whole path.").passes(f"git add '{name}/[id].ts'")
        mine(session.write(log.with_name(name)), root)
    assert [pattern["usage"]["times_seen"] for pattern in stored()] == [2]


@pytest.mark.parametrize(
    "said",
    [
        "Docker doesn't start the worker here. Let me check the compose file.",
        "Docker probably doesn't mount the volume. I'll pass the volume by hand.",
        "Docker 默认不会启动 worker，我先看一下配置。",
    ],
)
def test_a_look_or_a_guess_is_no_way_round(log, root, said):
    session = Session().fails("docker compose up", "stopped").says(said).passes("docker compose config")
    assert saved(session, log, root) == []


@pytest.mark.parametrize(
    ("said", "rule", "reason"),
    [
        ("CI has no network access, so never download models in tests", "download", "no network"),
        ("我们的服务部署在多台机器上，所以不要用本地文件做缓存", "本地文件", "多台机器"),
        ("迁移文件合并之后就不能改了，别直接改旧的迁移，不然线上对不上", "迁移", "线上"),
        ("你怎么又用 npm 了，我们项目用的是 pnpm，混用会把 lock 文件搞乱", "pnpm", "混用"),
        ("we use pnpm here, npm messes up the lockfile", "pnpm", "lockfile"),
        ("咱们项目里时间一律存 UTC，前端会自己转时区", "UTC", "前端"),
    ],
)
def test_a_rule_given_in_conversation(log, root, said, rule, reason):
    [pattern] = saved(Session().user("Add it.").says("Here it is.").user(said), log, root)
    assert rule in pattern["pattern"]["corrected_approach"]
    assert reason in pattern["pattern"]["reasoning"]


@pytest.mark.parametrize(("config", "techniques"), [("location /api proxy_pass frontend", 1), ("ok", 0)])
def test_two_probes_that_narrow_a_fault_down_are_a_technique(log, root, config, techniques):
    session = Session().user("线上的订单接口报错，返回的是首页")
    session.passes("curl -i localhost/api/orders", "Server: nginx\nContent-Type: text/html")
    session.passes("nginx -T", config)
    session.says("根本原因是 nginx 的 `location /api` 默认代理到了 frontend，所以接口返回 HTML。")
    session.edit("nginx.conf", "proxy_pass frontend;", "proxy_pass api;").passes("nginx -s reload")
    found = [
        p["pattern"]["technique"] for p in saved(session, log, root) if p["type"] == "debugging_technique"
    ]
    assert [technique["tools_used"] for technique in found] == [["curl", "nginx -T"]] * techniques


def test_a_background_task_notice_is_not_the_users(log, root):
    notice = (
        "<task-notification>done</task-notification>\nRead the output file to retrieve the result: out.txt"
    )
    assert mine(Session().user("Build it.").user(notice).write(log), root).messages == 1


@pytest.mark.parametrize(
    ("said", "cause", "fix"),
    [
        (
            "## 问题分析\n\nSpring 的 `@Transactional` 靠代理生效，`deduct` 是同类自调用，所以不会开启事务。\n\n"
            "## 解决方案\n\n把 `deduct` 移到单独的 `StockService` 里。",
            "不会开启事务。",
            "把 `deduct` 移到",
        ),
        (
            "Spring 默认不代理自调用，导致 `deduct` 的事务没有开启。把 `deduct` 移到 `StockService` 即可。",
            "事务没有开启。",
            "把 `deduct` 移到",
        ),
    ],
)
def test_a_chinese_cause_ends_where_its_fix_begins(log, root, said, cause, fix):
    session = Session().user("下单失败后库存没有回滚").read("Order.java").read("Stock.java").says(said)
    session.edit("Order.java", "this.deduct()", "stockService.deduct()").passes("mvn test")
    [pattern] = saved(session, log, root)
    assert pattern["pattern"]["root_cause"].endswith(cause)
    assert pattern["pattern"]["solution"]["steps"][0].startswith(fix)


def test_a_workaround_is_recalled_by_its_error(log, root):
    session = Session().fails("git add a/[id].ts", "(eval):1: no matches found: a/[id].ts")
    session.says("The shell treats brackets as a glob. I'll quote the whole path.")
    mine(session.passes("git add 'a/[id].ts'").write(log), root)
    [pattern] = Library(root, "en").recall("zsh: no matches found: pages/[name]/index.vue")
    assert pattern.type == "workaround"
