tab: {en: "Report", zh: "评价报告"}
graded_by: {en: "graded by {engine}", zh: "由 {engine} 评分"}
graded_offline: {en: "graded offline", zh: "离线评分"}
no_strengths: {en: "No point was fully hit this time.", zh: "这次还没有完全答对的要点。"}
no_gaps: {en: "Nothing was missed.", zh: "没有遗漏。"}
more_below: {en: "and {count} more, below", zh: "另有 {count} 条，见下文"}
question: {en: "Asked", zh: "问"}
answer: {en: "You", zh: "答"}
model_answer: {en: "Model answer", zh: "参考答案"}
you_said: {en: "You said", zh: "你的原话"}
not_said: {en: "Nothing in your answer matched this.", zh: "回答中没有对应的内容。"}
upheld: {en: "appeal upheld", zh: "申诉成立"}
try_it: {en: "Try it", zh: "动手试试"}
rewriting_guide: {en: "Updating the guide", zh: "正在更新学习指南"}
no_guide: {en: "There is no guide: this is not a topic of the code as it stands.", zh: "当前代码里没有对应的知识点，无法给出学习指南。"}

saved: {en: "Saved in {file}", zh: "已保存到 {file}"}
saving: {en: "Saving", zh: "正在保存"}
to_mark:
  en: "Points that could not be checked: {count}. Press m to compare each with the code and mark it."
  zh: "有 {count} 个要点无法核实。按 m 对照代码逐条自评。"
mark_about:
  en: "Did your answer say this? Your mark is recorded as self-assessed."
  zh: "你的回答说到这一点了吗？结果会记为自评。"
plea: {en: "Why is this verdict unfair?", zh: "你认为哪里判得不对？"}
hearing: {en: "Hearing the appeal", zh: "正在审理申诉"}
now: {en: "Overall: {score:g}/10", zh: "综合评分：{score:g}/10"}
