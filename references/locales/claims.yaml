not_text:
  en: "{name} is not plain text. Copy the bullets from your PDF or Word file into a .txt or .md file."
  zh: "{name} 不是纯文本。请把 PDF 或 Word 中的简历条目复制到 .txt 或 .md 文件里。"
empty:
  en: "{name} holds no claims. Write one résumé bullet a line."
  zh: "{name}：没有简历条目。请每行写一条。"
too_many:
  en: "{name} has {count} bullets, and at most {most} are checked. Keep those about this project."
  zh: "{name} 有 {count} 条内容，最多只能核对 {most} 条。请只保留与本项目有关的条目。"
no_such_claim: {en: "There is no claim {number}: the résumé has {count}.", zh: "没有第 {number} 条：简历共有 {count} 条。"}
nothing_to_ask: {en: "There is no code behind this to ask about.", zh: "没有对应的代码，无法就此提问。"}

status_backed: {en: "✓ code found", zh: "✓ 找到代码"}
status_partly: {en: "◐ partly", zh: "◐ 部分存疑"}
status_none: {en: "✗ no code", zh: "✗ 没有代码"}
tally:
  en: "Code found: {backed}. Partly: {partly}. No code: {none}."
  zh: "找到代码 {backed} 条，部分存疑 {partly} 条，没有代码 {none} 条。"
by_words:
  en: "Claims were matched by their words: read the cited code before you rely on it."
  zh: "以上按用词匹配，请打开所引代码确认后再写进简历。"
no_code: {en: "No code here was found to do this.", zh: "没有找到实现这一条的代码。"}
no_tests: {en: "There are no tests here.", zh: "仓库里没有测试。"}
only_the_tools:
  en: "The tools are in the project, but no code was found that does this with them."
  zh: "项目用到了这些技术，但没有找到用它们实现这一条的代码。"
lacks:
  en: "Not found in the nearest code: {words}. Check that it does this under other names."
  zh: "在最接近的代码里没有找到：{words}。请确认它是否以别的名字实现了这些。"
not_used: {en: "{name}: no trace in the code or its configuration.", zh: "{name}：代码和配置中都没有用到。"}
only_mentioned:
  en: "{name}: only mentioned ({place}); no code or configuration uses it."
  zh: "{name}：只在文字中提到（{place}），代码和配置中没有用到。"
figure_no_speed:
  en: "{figure}: there is no benchmark or load test here. Expect “how did you measure that?”"
  zh: "{figure}：仓库里没有基准测试或压测。面试官会问“这是怎么测出来的？”"
figure_no_quality:
  en: "{figure}: there is no evaluation here. Expect “on what data, and against what?”"
  zh: "{figure}：仓库里没有评测。面试官会问“用什么数据、和什么比？”"
figure_no_coverage:
  en: "{figure}: there is no coverage report here. Measure it before the interview."
  zh: "{figure}：仓库里没有覆盖率报告，请在面试前实测一次。"
figure_no_record:
  en: "{figure}: nothing here records this figure. Be ready to say where it comes from."
  zh: "{figure}：仓库里没有这个数字的依据，请准备好说明它的来源。"
figure_not_recorded:
  en: "{figure}: no result here records it. See whether {path} can measure it."
  zh: "{figure}：仓库里没有记录这个结果，可以看看能否用 {path} 实测。"
model_doubts: {en: "“{quote}”: {why}", zh: "“{quote}”：{why}"}
stays_here: {en: "Your résumé was not sent: its claims are matched offline.", zh: "简历没有发送，改为离线核对。"}
rest_offline: {en: "The remaining claims are matched offline.", zh: "其余条目改为离线核对。"}
defending: {en: "Claim {number}: {text}", zh: "第 {number} 条：{text}"}
how_to_defend:
  en: "Add --interview to be questioned on the code behind each claim, or --claim NUMBER for one."
  zh: "加上 --interview 可就每一条背后的代码接受提问，加上 --claim 编号 则只问一条。"
practice: {en: "This was practice: no topic's score changed.", zh: "这是练习，不改变任何知识点的成绩。"}
piped:
  en: "The résumé came through standard input, so answers cannot. Give it as a file."
  zh: "简历来自标准输入，就无法再从中读取回答。请改用文件。"

file: {en: "A .txt or .md file", zh: "简历文件（.txt 或 .md）"}
pasted: {en: "Or paste the bullets here", zh: "或把简历条目粘贴在这里"}
pasted_name: {en: "The pasted text", zh: "粘贴的内容"}
private: {en: "Your résumé is not saved anywhere.", zh: "简历不会保存到任何地方。"}
keep_here: {en: "Keep it here, and match offline", zh: "不发送，离线核对"}
checking: {en: "Looking for the code", zh: "正在查找代码"}
no_questions: {en: "Claim {number} has no code to ask about.", zh: "第 {number} 条没有可以提问的代码。"}
