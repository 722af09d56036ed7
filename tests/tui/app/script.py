"""An examiner with fixed questions about the parcels project, so that screens have steady contents."""

from coach.codebase.citation import Citation
from coach.interview.attempt import Judgement, Point, Question
from coach.interview.examiner import Guide, Reading
from coachkit.phrases import Phrase

DISPATCH = "parcels/dispatch.py"
RETRIES = Point(
    "retries",
    Phrase(
        "`book_with_retries` logs each `CarrierDown` and tries again, up to `attempts_allowed`.",
        "`book_with_retries` 每遇到一次 `CarrierDown` 就记日志并重试，最多 `attempts_allowed` 次。",
    ),
    Citation(DISPATCH, 38, 43),
    Phrase("Look at the loop around the booking.", "看看包住下单调用的那个循环。"),
)
GIVES_UP = Point(
    "gives-up",
    Phrase(
        "When every try fails, `book_with_retries` raises `BookingFailed`.",
        "全部失败后，`book_with_retries` 抛出 `BookingFailed`。",
    ),
    Citation(DISPATCH, 44, 44),
    Phrase("What comes after the loop?", "循环之后是什么？"),
)
CHARGE = Point(
    "charge",
    Phrase(
        "`dispatch` charges only after booking, so nobody pays for a parcel that no carrier took.",
        "`dispatch` 在下单成功之后才扣费，避免顾客为没有承运商接收的包裹付钱。",
    ),
    Citation(DISPATCH, 31, 33),
    Phrase("Think of the customer when booking fails.", "想想下单失败时顾客会怎样。"),
    reason="A customer never pays for a parcel that no carrier took.",
)
TIMEOUT = Point(
    "timeout",
    Phrase(
        'On `TimeoutError`, `track` returns `"in transit"`.',
        '遇到 `TimeoutError` 时，`track` 返回 `"in transit"`。',
    ),
    Citation(DISPATCH, 49, 53),
    Phrase("The error does not reach the caller.", "这个异常不会传给调用者。"),
)
QUESTIONS = [
    Question(
        "down",
        "main",
        "debug",
        "Dispatcher.book_with_retries",
        Phrase(
            "The carrier is down while `Dispatcher.dispatch` books a parcel. What happens, and what does the caller get if it stays down?",
            "`Dispatcher.dispatch` 下单时承运商宕机了，会发生什么？如果一直没恢复，调用者会得到什么？",
        ),
        (RETRIES, GIVES_UP),
        Phrase("It retries, and in the end raises `BookingFailed`.", "先重试，最终抛出 `BookingFailed`。"),
    ),
    Question(
        "order",
        "rationale",
        "why",
        "Dispatcher.dispatch",
        Phrase(
            "Why does `dispatch` call `record_charge` so late?",
            "`dispatch` 为什么这么晚才调用 `record_charge`？",
        ),
        (CHARGE,),
        CHARGE.text,
    ),
    Question(
        "slow",
        "edge",
        "debug",
        "Dispatcher.track",
        Phrase("What does `track` do when the carrier is too slow?", "承运商响应太慢时，`track` 会怎么做？"),
        (TIMEOUT,),
        TIMEOUT.text,
    ),
]
# In order, these earn: two hits, a miss, and one point that cannot be checked.
ANSWERS = {
    "en": [
        "It catches CarrierDown and retries in a loop. After the last try it raises BookingFailed.",
        "I am not sure. Perhaps the ledger is slow.",
        "It tells the user that the parcel is on its way.",
    ],
    "zh": [
        "它会捕获 CarrierDown 并在循环里重试。最后一次也失败就抛出 BookingFailed。",
        "不太确定，也许是因为记账比较慢。",
        "它会告诉用户包裹还在路上。",
    ],
}
_EARNED_BY = {
    "retries": "CarrierDown",
    "gives-up": "BookingFailed",
    "charge": "pays",
    "timeout": "in transit",
}


class ScriptedExaminer:
    name = "offline"

    def open(self, brief):
        return QUESTIONS[0]

    def follow_up(self, attempt, kinds):
        return next(iter(QUESTIONS[len(attempt.rounds) :]), None)

    def judge(self, question, answer):
        sentences = answer.replace("。", "。\n").replace(". ", ".\n").split("\n")
        judgements = []
        for point in question.points:
            quote = next((sentence for sentence in sentences if _EARNED_BY[point.key] in sentence), "")
            unsure = Judgement("unverified", answer) if point.key == "timeout" else Judgement("missed")
            judgements.append(Judgement("hit", quote) if quote else unsure)
        return judgements

    def volunteered(self, question, answer):
        return [Judgement("missed")] * len(question.points)

    def clarify(self, attempt, request):
        return Phrase("A waybill is the carrier's receipt.", "运单是承运商给的回执。")

    def appeal(self, round_, index, plea):
        return None

    def guide(self, attempt):
        return Guide(
            code=(
                Reading(Citation(DISPATCH, 23, 35), Phrase("The order of the steps.", "各个步骤的顺序。")),
                Reading(
                    Citation(DISPATCH, 46, 53), Phrase("Tracking, and its fallback.", "查询物流及其兜底。")
                ),
            ),
            docs=(Reading(Citation("README.md", 1, 5), Phrase("What the project is for.", "项目的用途。")),),
            concepts=(Phrase("Idempotence: a repeat changes nothing.", "幂等：重复执行不会改变结果。"),),
            commands=("make test",),
            steps=(
                Phrase("Read `dispatch` from top to bottom.", "从头到尾读一遍 `dispatch`。"),
                Phrase("Make `book` fail, and watch the ledger.", "让 `book` 失败，观察账本的变化。"),
            ),
        )
