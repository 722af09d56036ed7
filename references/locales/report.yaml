accuracy: {en: "Accuracy", zh: "准确性"}
depth: {en: "Depth", zh: "深度"}
code: {en: "Code", zh: "代码关联"}
design: {en: "Design", zh: "设计思维"}
verdict_hit: {en: "✓ hit", zh: "✓ 答对"}
verdict_partial: {en: "◐ partial", zh: "◐ 部分答对"}
verdict_missed: {en: "○ missed", zh: "○ 未答到"}
verdict_wrong: {en: "✗ wrong", zh: "✗ 答错"}
verdict_unverified: {en: "? unverified", zh: "? 无法核实"}
hinted: {en: "hinted, counts 60%", zh: "用过提示，计 60%"}
self_marked: {en: "self-assessed", zh: "自评"}
covered: {en: "said before it was asked", zh: "未问先答"}
level_expert: {en: "expert", zh: "专家水平"}
level_solid: {en: "solid", zh: "掌握扎实"}
level_basic: {en: "basic", zh: "基本了解"}
level_surface: {en: "needs study", zh: "还需学习"}

tally: {en: "On {kinds}: {counts}.", zh: "依据{kinds}：{counts}。"}
tally_hit: {en: "{count} of {total} points hit", zh: "{total} 个要点答对 {count} 个"}
tally_partial: {en: "{count} partial", zh: "部分答对 {count} 个"}
tally_wrong: {en: "{count} wrong", zh: "答错 {count} 个"}
tally_unverified: {en: "{count} unverified", zh: "无法核实 {count} 个"}
tally_hinted: {en: "{count} hinted", zh: "用过提示 {count} 个"}
tally_self_marked: {en: "{count} self-assessed", zh: "自评 {count} 个"}
unnamed: {en: "A right answer that names nothing from the code counts 80% here.", zh: "答对但没有点出代码中的名称，此项计 80%。"}
capped: {en: "A 10 takes evidence from two rounds.", zh: "满分需要至少两轮的依据。"}
not_probed: {en: "Not probed: takes your lowest score, at most 4.", zh: "未考查：取已考查各项的最低分，最高 4 分。"}
carried_over: {en: "Not probed: carries over your previous score.", zh: "未考查：沿用上次的得分。"}
nothing_to_probe:
  en: "Not probed, as this code offers no such question: takes your lowest score."
  zh: "未考查（这部分代码出不了这类题）：取已考查各项的最低分。"

title: {en: "Report: {topic}", zh: "评价报告：{topic}"}
overall: {en: "Overall {score:g}/10 ({level}), graded by: {engine}", zh: "综合评分 {score:g}/10（{level}），评分引擎：{engine}"}
strengths: {en: "Strengths", zh: "回答亮点"}
gaps: {en: "Gaps", zh: "需要加强"}
points: {en: "Rubric", zh: "评分要点"}
you_said: {en: "You said: {quote}", zh: "你的原话：{quote}"}
model_answer: {en: "Model answer: {answer}", zh: "参考答案：{answer}"}
guide: {en: "Study guide", zh: "学习指南"}
guide_code: {en: "Code", zh: "相关代码"}
guide_docs: {en: "Docs", zh: "相关文档"}
guide_concepts: {en: "Outside concepts", zh: "背景概念"}
guide_steps: {en: "Steps", zh: "学习路径"}
