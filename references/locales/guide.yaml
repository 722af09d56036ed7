defined: {en: "{name} is defined at {place}: “{doc}”.", zh: "{name} 定义在 {place}：“{doc}”。"}
defined_without_doc: {en: "{name} is defined at {place}, with no description.", zh: "{name} 定义在 {place}，没有说明文字。"}
parameter: {en: "{name} is an argument of {function}: “{doc}”", zh: "{name} 是 {function} 的参数：“{doc}”"}
in_docs: {en: "{place} says: “{sentence}”.", zh: "{place} 里写道：“{sentence}”。"}
would_tell:
  en: "What the project says about that is the answer itself. Type hint for a nudge; it discounts one point."
  zh: "项目里关于它的说明正是这道题的答案。可以输入“提示”获得线索，相应要点会打折。"
unknown_term:
  en: "I found nothing that explains “{term}” in this topic's code or the docs. Ask about a name from the question, or type hint."
  zh: "在这个知识点的代码和文档里没有找到对“{term}”的解释。可以询问题目中出现的名称，或输入“提示”。"

note_missed: {en: "{name}, where a point got away", zh: "{name}，有要点没答到"}
note_known: {en: "{name}, which you were asked about", zh: "{name}，本次问到的代码"}
note_doc: {en: "{name}: {doc}", zh: "{name}：{doc}"}
note_main: {en: "{name}, which does the most in this file", zh: "{name}，这个文件里承担最多的函数"}
note_file: {en: "another file of this topic", zh: "这个知识点的另一个文件"}
step_first: {en: "Read {place} ({note}), and say aloud what each branch does.", zh: "先读 {place}（{note}），把每个分支的行为讲出来。"}
step_next: {en: "Then read {place} ({note}).", zh: "再读 {place}（{note}）。"}
step_docs: {en: "Read “{title}” at {place} for the wider picture.", zh: "阅读 {place} 的“{title}”，了解来龙去脉。"}
step_run: {en: "Run {command} to see it work.", zh: "运行 {command}，亲眼看看效果。"}
step_change:
  en: "On a scratch branch, change {place}, predict what will break, and check."
  zh: "在临时分支上改动 {place}，先预测哪里会出问题，再验证。"
