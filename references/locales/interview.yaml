kind_main: {en: "the main question", zh: "主问题"}
kind_rationale: {en: "the rationale", zh: "设计理由"}
kind_tradeoff: {en: "the trade-off", zh: "方案取舍"}
kind_edge: {en: "the edge case", zh: "边界情况"}
kind_redesign: {en: "the redesign", zh: "改动设计"}
angle_what: {en: "What", zh: "是什么"}
angle_how: {en: "How", zh: "怎么做"}
angle_why: {en: "Why", zh: "为什么"}
angle_compare: {en: "Compare", zh: "对比"}
angle_debug: {en: "Debug", zh: "排查"}
angle_extend: {en: "Extend", zh: "扩展"}

feedback_right: {en: "Right: {points}", zh: "答对了：{points}"}
feedback_more_right: {en: "You got {count} more right too.", zh: "另有 {count} 点也答对了。"}
feedback_also_wrong: {en: "Another part differs from the code.", zh: "但另有一处与代码不符。"}
feedback_also_partial: {en: "Another part is only half there.", zh: "另有一处只答到了一半。"}
feedback_also_missed: {en: "There is more to it.", zh: "不过还有没提到的地方。"}
feedback_also_unverified:
  en: "I could not check the rest; you can mark it in the report."
  zh: "其余部分我无法核对，你可以在报告里自评。"
feedback_wrong: {en: "That differs from what the code does.", zh: "这与代码的实际行为不符。"}
feedback_partial: {en: "You are on the right track, but it is not the whole answer.", zh: "方向对了，但还不完整。"}
feedback_missed: {en: "I did not find what I was looking for in that.", zh: "我没有从中找到要点。"}
feedback_unverified:
  en: "I cannot check that wording against the code; you can mark it in the report."
  zh: "这种说法我无法对照代码核实，你可以在报告里自评。"
second_chance:
  en: "On the last question: {hint} Add it to your next answer for part of the credit."
  zh: "关于上一题：{hint}可以在下一个回答里补充，仍能得到部分分数。"
nudge_rationale: {en: "Think about what would go wrong otherwise.", zh: "想一想：不这样做会怎样。"}
nudge_tradeoff: {en: "Put the two side by side, as a caller would see them.", zh: "站在调用者的角度，把两者放在一起看。"}
nudge_edge: {en: "Follow that one case through the code.", zh: "顺着这一种情况把代码走一遍。"}
nudge_redesign: {en: "Think about what depends on this code.", zh: "想一想：哪些地方依赖这段代码。"}
no_more_hints: {en: "There are no more hints for this question.", zh: "这道题没有更多提示了。"}

empty_answer:
  en: "The answer was empty. Type what you think, ask about a term, or type pass to finish."
  zh: "回答是空的。请写下你的想法，也可以询问术语，或输入“结束”。"
too_long:
  en: "An answer may have at most {limit:,} characters. Shorten it and send it again."
  zh: "回答最多 {limit:,} 个字符，请精简后重新提交。"
request_noted:
  en: "Noted for the pattern store. The question still stands."
  zh: "已交给经验库处理。这道题继续。"
skipped: {en: "Skipped. Nothing was scored or saved.", zh: "已跳过，不计分，也不留记录。"}
covered:
  en: "You already answered this follow-up, so it is credited and skipped: {question}"
  zh: "这个追问你已经答到了，直接计分并跳过：{question}"
bad_citation:
  en: "The question cited lines that the repository does not have. Try again."
  zh: "题目引用了仓库中不存在的代码行，请重试。"
no_such_point:
  en: "The report has no point {index}. Points count from 0."
  zh: "报告里没有第 {index} 个要点（从 0 开始计）。"
unknown_verdict: {en: "A mark is one of: {verdicts}.", zh: "自评只能是：{verdicts}。"}
not_markable:
  en: "That point was checked against the code, so it cannot be self-marked. Appeal if the verdict is unfair."
  zh: "这个要点已经对照代码核实过，不能自评。如果觉得判得不公，可以申诉。"
cannot_hear:
  en: "The offline examiner cannot weigh an appeal. Compare with the code and mark it yourself; it is recorded as self-assessed."
  zh: "离线考官无法审理申诉。请对照代码自行评定，结果会记为自评。"
newer_attempt:
  en: "{path} was written by a newer project-learner and is left alone. Upgrade to open it."
  zh: "{path} 由更新版本的 project-learner 写入，已保持原样。请升级后再打开。"
broken_attempt:
  en: "{path} cannot be read ({cause}) and is left alone. Delete it to silence this."
  zh: "无法读取 {path}（{cause}），已保持原样。删除它即可消除此提示。"
