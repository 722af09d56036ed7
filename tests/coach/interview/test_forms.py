"""Each form asks where its rubric is true and worth knowing, and holds back where it is not."""

from textwrap import dedent

import pytest

from coach.curriculum.model import Topic
from coach.interview.attempt import Attempt, Brief
from coach.interview.offline.forms import FORMS
from coach.interview.offline.material import Material
from coach.interview.offline.selection import is_fair, question_of
from coach.interview.report import Report
from coachkit.phrases import Phrase
from tests.coach.interview.support import answer_all, open_study, question_about, started
from tests.support import write_files

GOOD = 0.56


def offered(tmp_path, form, files, least=-1):
    """The text and the rubric of each fair question of one form on the first file."""
    study = open_study(write_files(tmp_path, files | {"other.py": "def other():\n    pass\n"}))
    first = (next(iter(files)),)
    material = Material(study.facts, Topic("T", Phrase.same(""), first), first)
    candidates = material.candidates(next(f for f in FORMS if f.name == form))
    questions = [question_of(c, "main") for c in candidates if c.draft.interest >= least]
    return [" ".join([q.text.en, *(p.text.en for p in q.points)]) for q in questions if is_fair(q)]


def helper(name, lines=6):
    return f"\n\ndef {name}(crate):\n" + "    crate.count += 1\n" * lines


ASKED = {
    "an action with one cause": (
        "trigger",
        "dock.py",
        "def load(crate):\n    if crate.weight > 90:\n        notify_foreman(crate)\n"
        + helper("notify_foreman"),
        "When `crate.weight` is greater than `90`, `load` calls `notify_foreman`",
    ),
    "two routes": (
        "fork",
        "dock.py",
        "def load(crate):\n    if crate.weight > 90:\n        use_crane(crate)\n    else:\n        hand_carry(crate)\n"
        + helper("use_crane")
        + helper("hand_carry"),
        "`load` calls `use_crane`; otherwise `hand_carry`",
    ),
    "a verdict in Rust's last expression": (
        "verdict",
        "dock.rs",
        "pub fn needs_crane(load: &Load) -> bool {\n    load.weight > 90 || load.height > 200\n}\n",
        "it is enough that `load.height` is greater than `200`",
    ),
    "the methods that move a field": (
        "writers",
        "gate.py",
        """
        class Gate:
            def __init__(self):
                self.jammed = False
            def admit(self, van):
                if self.jammed:
                    raise Refused()
            def report_fault(self):
                self.jammed = True
        """,
        "`Gate.report_fault` sets `jammed` to `True`",
    ),
    "what a component's effect watches": (
        "effect_hook",
        "Map.jsx",
        "function Map({ depot }) {\n  useEffect(() => {\n    drawRoutes(depot)\n  }, [depot]);\n  return <div />\n}\n",
        "runs again when `depot` changes",
    ),
    "who renders a component": (
        "callers",
        "Page.jsx",
        "function Badge({ n }) {\n  const a = n\n  const b = a\n  const c = b\n  return <b>{c}</b>\n}\n"
        "function Inbox() {\n  return <p><Badge n={1}></Badge></p>\n}\n",
        "`Inbox` (Page.jsx) renders `Badge`",
    ),
    "a failure that is returned, with operators unspaced": (
        "rejections",
        "Desk.java",
        """
        class Desk { Result book(Order order) {
            if(order.weight>90) { return Result.fail("too heavy for the van"); }
            if(StringUtils.isBlank(order.street)) { return Result.fail("nowhere to deliver"); }
            return Result.ok();
        } }
        """,
        "When `order.street` is empty, `Desk.book` answers with",
    ),
    "a helper that throws": (
        "refusals",
        "Desk.java",
        'class Desk { void book() {\n if (stock.left < 5) {\n Asserts.fail("sold out today");\n }\n} }',
        "When `stock.left` is less than `5`",
    ),
    "a throw inside forEach": (
        "symptom",
        "dock.js",
        "function load(crates) {\n  crates.forEach(crate => {\n    if (crate.weight > 90) throw new Overload()\n  })\n}",
        "`crate.weight` is greater than `90`",
    ),
    "Go's comma-ok": (
        "refusals",
        "dock.go",
        "package a\nfunc Load(name string) error {\n\t_, ok := berths[name]\n\tif !ok {\n"
        '\t\treturn errors.New("pier is unheard of")\n\t}\n\treturn nil\n}',
        "When `name` is not in `berths`",
    ),
    "an arm that takes whatever is left": (
        "refusals",
        "dock.rs",
        "fn load(grade: Grade) -> Result<u8> {\n    match grade {\n        Grade::Dry => Ok(1),\n"
        '        other => Err(Fault::new("unsupported cargo class")),\n    }\n}',
        "When `grade` is none of the values that it knows",
    ),
    "a check that an earlier return spares": (
        "refusals",
        "dock.py",
        "def enter(visitor):\n    if visitor.badge == 'staff':\n        return True\n"
        "    if visitor.age < 18:\n        raise Exception()\n",
        "It has returned before that if `visitor.badge` is `'staff'`",
    ),
    "a default's value, not its name": (
        "edge",
        "dock.go",
        "package a\nconst defaultWait = 45 * time.Second\nfunc Open(pause int) {\n\tif pause == 0 {\n"
        "\t\tpause = defaultWait\n\t}\n}",
        "sets `pause` to `45 * time.Second`",
    ),
    "a reason in the next sentence": (
        "in_function",
        "dock.py",
        "def load(van):\n    # Strap the pallets before closing. This stops sharp bends toppling fragile stacks.\n"
        "    van.fasten(all_sides=True)\n",
        "says: “Strap the pallets before closing”. Why",
    ),
    "the value that ends a Rust block": (
        "edge",
        "dock.rs",
        "fn load(p: &Pier) -> Option<u8> {\n    match p.reserve_berth() {\n        Ok(n) => Some(n),\n"
        "        Err(e) => {\n            alert_harbour(&e);\n            None\n        }\n    }\n}",
        "calls `alert_harbour(&e)` and returns `None`",
    ),
    "an error inside its family": (
        "edge",
        "dock.rs",
        'fn load(c: &Crate) -> R {\n    if c.grade.expect("none in stock") != 4 {\n        return Err(Error::Cargo(CargoError::Spoilt));\n    }\n    Ok(1)\n}',
        '`c.grade.expect("none in stock")` is not `4`, `load` returns the error `Spoilt`',
    ),
    "an error that is built first": (
        "edge",
        "dock.js",
        "function load(crate) {\n  if (crate.weight > 90) {\n    const err = new Overload()\n    throw err\n  }\n}",
        "raises `Overload`",
    ),
}

# Each with the one change that makes it worth asking, so that holding back is not mere blindness.
HELD_BACK = {
    "a variable that is written, not read": (
        "environment",
        "dock.py",
        "def load():\n    os.environ['DOCK_MODE'] = 'wet'\n",
        ("os.environ['DOCK_MODE'] = 'wet'", "mode = os.environ['DOCK_MODE']"),
    ),
    "errors made outside the branches": (
        "refusals",
        "dock.rs",
        "fn load(c: &Crate) -> Result<u8> {\n    let pier = find_pier(c).ok_or(Fault::Lost)?;\n"
        "    if c.weight > 90 {\n        return Err(Fault::Strain);\n    }\n    Ok(1)\n}",
        (".ok_or(Fault::Lost)?", ""),
    ),
    "a bare test after its valid case has left": (
        "symptom",
        "dock.js",
        "function load(opts) {\n  if (isSound(opts.crane)) return lift()\n  if (opts.crane) throw new Rusty()\n}",
        ("if (isSound(opts.crane)) return lift()", ""),
    ),
    "an interface that embeds another": (
        "new_implementation",
        "dock.go",
        "package a\ntype Pier interface {\n\tio.Closer\n\tReserve() error\n\tInspect() error\n}\nfunc Open() {}",
        ("\tio.Closer\n", ""),
    ),
    "a function that has an alias": (
        "callers",
        "dock.js",
        "function weighCrate(c) {\n  a()\n  b()\n  c()\n  d()\n}\nconst scale = weighCrate\nfunction bookVan() {\n  weighCrate(1)\n}",
        ("const scale = weighCrate", ""),
    ),
    "a clean-up that does not always run": (
        "cleanup",
        "dock.py",
        "def load(van):\n    try:\n        van.fill()\n    finally:\n        if van.open:\n            ramp.release_brake()\n",
        ("        if van.open:\n    ", ""),
    ),
    "one of two decorators": (
        "annotations",
        "dock.py",
        "@needs_flag('cranes')\n@login_required\ndef load(request):\n    return 1\n",
        ("@needs_flag('cranes')\n", ""),
    ),
    "one of two handlers that take anything": (
        "failure",
        "dock.py",
        "def load(van):\n    try:\n        van.open_doors()\n        van.lower_ramp()\n        van.sound_horn()\n    except Exception:\n"
        "        return Refusal()\n    try:\n        pass\n    except Exception:\n        pass\n",
        ("    try:\n        pass\n    except Exception:\n        pass\n", ""),
    ),
    "an HTTP PATCH": (
        "fakes",
        "tests/test_dock.py",
        "def test_load():\n    client.patch('dock.weigh_crate')\n",
        ("client.patch", "mock.patch"),
    ),
    "a consequence, which is no reason": (
        "in_function",
        "dock.py",
        "def load(van):\n    # The ramp is narrow, so forklifts cannot overtake pedestrians.\n    van.ramp_width = 2\n",
        ("The ramp is narrow,", "Keep the ramp narrow,"),
    ),
    "an error that an adapter also makes": (
        "symptom",
        "dock.rs",
        "fn load(c: &Crate) -> R {\n  weigh(c).map_err(Fault::StrainError)?;\n  if c.height > 90 {\n"
        "    return Err(Fault::StrainError);\n  }\n  Ok(1)\n}",
        ("  weigh(c).map_err(Fault::StrainError)?;\n", ""),
    ),
    "a helper among Rust's tests": (
        "edge",
        "dock.rs",
        "fn a() {}\n#[cfg(test)]\nmod tests {\n  fn load(c: &Crate) -> R {\n    if c.weight > 90 {\n"
        "      return Err(Fault::Strain);\n    }\n    Ok(1)\n  }\n}",
        ("#[cfg(test)]\n", ""),
    ),
}


@pytest.mark.parametrize(("form", "name", "source", "expected"), ASKED.values(), ids=ASKED)
def test_it_is_asked(tmp_path, form, name, source, expected):
    assert expected in " ".join(offered(tmp_path, form, {name: dedent(source)}))


@pytest.mark.parametrize(("form", "name", "source", "change"), HELD_BACK.values(), ids=HELD_BACK)
def test_it_is_held_back(tmp_path, form, name, source, change):
    assert not offered(tmp_path / "before", form, {name: source})
    assert offered(tmp_path / "after", form, {name: source.replace(*change)})


@pytest.mark.parametrize(("loop", "is_told"), [("", True), ("for pier in piers:\n        ", False)])
def test_a_value_from_some_turn_of_a_loop_has_no_one_origin(tmp_path, loop, is_told):
    source = f"def load(piers):\n    {loop}berth = pier.reserve()\n    if not berth:\n        raise Full()\n"
    (question,) = offered(tmp_path, "edge", {"dock.py": source})
    assert ("from `pier.reserve()`" in question) == is_told


@pytest.mark.parametrize(
    ("form", "silly", "sound"),
    [
        (
            "resilience",
            "def is_postcode(text):\n    try:\n        parse_postcode(text)\n    except BadFormat:\n        return False\n",
            ("is_postcode", "deliver"),
        ),
        (
            "symptom",
            "def load(pier):\n    if pier.state == 'shut':\n        raise PierClosed()\n",
            ("PierClosed", "Overload"),
        ),
        (
            "edge",
            "def load(crates):\n    if not crates:\n        return []\n",
            ("return []", "raise Overload()"),
        ),
    ],
)
def test_what_the_names_give_away_is_a_last_resort(tmp_path, form, silly, sound):
    assert not offered(tmp_path / "silly", form, {"dock.py": silly}, GOOD)
    assert offered(tmp_path / "sound", form, {"dock.py": silly.replace(*sound)}, GOOD)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("When the weight is over 90.", "hit"),
        ("重量 weight 超过 90 的时候", "hit"),
        ("When the weight is below 90.", "wrong"),
    ],
)
def test_the_cause_of_an_action_is_graded(tmp_path, answer, verdict):
    study = open_study(write_files(tmp_path, {"dock.py": ASKED["an action with one cause"][2]}))
    assert study.offline.judge(question_about(study, "trigger", "load"), answer)[0].verdict == verdict


def test_a_thin_topic_is_followed_to_its_callers_and_no_further(tmp_path):
    guard = "    if crate.weight > 90:\n        raise Overload()\n"
    files = {
        "scale.py": "def weigh_crate(crate):\n    if crate.wet > 3:\n        raise Soaked()\n",
        "dock.py": f"from scale import weigh_crate\n\ndef paint(crate):\n{guard}\ndef load(crate):\n    weigh_crate(crate)\n{guard}",
    }
    study = open_study(write_files(tmp_path, files))
    interview = study.resume(
        Attempt("thin", study.clock(), Brief(Topic("T", Phrase.same(""), ("scale.py",))))
    )
    interview.proceed()
    answer_all(interview, lambda question: "I am not sure")
    assert {round_.question.subject for round_ in interview.attempt.rounds} == {"weigh_crate", "load"}


@pytest.mark.parametrize(("numbers", "is_asked"), [("123", True), ("124", False)])
def test_stages_are_asked_only_when_none_is_missing(tmp_path, numbers, is_asked):
    titles = ("Weigh the cargo", "Choose a lorry", "Print its papers")
    body = "".join(
        f"    # Step {n}: {title}\n" + "    van.count += 1\n" * 6
        for n, title in zip(numbers, titles, strict=True)
    )
    assert bool(offered(tmp_path, "stages", {"dock.py": f"def load(van):\n{body}"})) == is_asked


def test_what_a_stock_answer_would_pass_is_asked_the_other_way_round(tmp_path):
    source = "def load(crate):\n    if crate.weight > 90:\n        raise ValueError()\n"
    interview = started(open_study(write_files(tmp_path, {"dock.py": source})))
    answer_all(interview, lambda question: "It raises a ValueError.")
    assert "90" not in interview.attempt.rounds[0].question.text.en
    assert Report.of(interview.attempt).overall < 4


@pytest.mark.parametrize(
    ("reason", "answer", "verdict"),
    [
        ("避免后面原地改坏原对象", "这样做是为了性能和安全，避免并发问题和意外错误。", "unverified"),
        ("避免后面原地改坏原对象", "否则之后的原地修改会把原对象改坏。", "hit"),
        ("to avoid invalid stock", "It validates things well, as good software does.", "unverified"),
        ("so that Queue feeds Worker", "Queue 入队，Worker 执行 Job，Scheduler 定时调度", "hit"),
    ],
)
def test_a_reason_is_not_met_by_chance_nor_lost_to_mixed_speech(tmp_path, reason, answer, verdict):
    order = "先复制一份，" if not reason.isascii() else "Copy the list first "
    source = f"def load(rows):\n    # {order}{reason}\n    rows = duplicate(rows)\n"
    study = open_study(write_files(tmp_path, {"dock.py": source}))
    assert study.offline.judge(question_about(study, "in_function", "load"), answer)[0].verdict == verdict


@pytest.mark.parametrize(
    ("check", "answer", "verdict"),
    [
        ("job.exitCode !== 0", "When the command exits with a non-zero code.", "hit"),
        ("job.exitCode !== 0", "命令退出码不为 0 的时候。", "hit"),
        ("job.missedBeatsBeforeDead < 4", "Someone passed a limit below 4.", "hit"),
        ("job.missedBeatsBeforeDead < 4", "Someone passed a limit above 9.", "unverified"),
    ],
)
def test_a_cause_in_everyday_words(tmp_path, check, answer, verdict):
    source = f"function collect(job) {{\n  if ({check}) throw new Error(job.stderr)\n}}"
    study = open_study(write_files(tmp_path, {"jobs.js": source}))
    assert study.offline.judge(question_about(study, "refusals", "collect"), answer)[0].verdict == verdict


def test_a_file_is_told_from_its_namesakes(tmp_path):
    source = "def load(crate):\n    if crate.weight > 90:\n        raise Overload()\n"
    (question,) = offered(tmp_path, "edge", {"sea/v2/reply.py": source, "air/v2/reply.py": source})
    assert "(sea/v2/reply.py)" in question


def test_a_joined_error_goes_by_its_sentinel(tmp_path):
    source = "package d\nfunc Load(c Crate) error {\n if c.Weight > 90 {\n  return errors.Join(ErrStrain, c.why)\n }\n return nil\n}\n"
    (question,) = offered(tmp_path, "edge", {"dock.go": source})
    assert "the error `ErrStrain`" in question


def test_a_handler_is_not_blamed_on_the_call_before_an_inner_try(tmp_path):
    source = (
        "def load(van):\n    try:\n        van.sign_in()\n        try:\n            van.hoist()\n"
        "        finally:\n            pass\n    except Overload:\n        return Deferred()\n"
    )
    (question,) = offered(tmp_path, "edge", {"dock.py": source})
    assert "sign_in" not in question


def test_a_filled_list_is_no_longer_what_it_was_made_as(tmp_path):
    source = "def load(pier):\n    berths = pier.blank()\n    berths.extend(pier.free)\n    if not berths:\n        raise Full()\n"
    (question,) = offered(tmp_path, "edge", {"dock.py": source})
    assert "pier.blank" not in question


@pytest.mark.parametrize(
    ("name", "source", "answer"),
    [
        (
            "dock.rs",
            'fn load(c: &Crate) -> R {\n  if c.weight > 90 {\n    return Err(error::ErrorConflict("no"));\n  }\n  Ok(1)\n}',
            "返回 409",
        ),
        (
            "dock.py",
            "def load(crate):\n    if crate.weight > 90:\n        return HttpResponseRedirect(yard_page())\n",
            "把用户重定向到别的页面",
        ),
    ],
)
def test_a_framework_s_response_can_be_told_in_plain_words(tmp_path, name, source, answer):
    study = open_study(write_files(tmp_path, {name: source}))
    assert study.offline.judge(question_about(study, "edge", "load"), answer)[0].verdict == "hit"
