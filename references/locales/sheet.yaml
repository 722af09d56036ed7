title: {en: "Cram sheet: {project}", zh: "面试速查表：{project}"}
about:
  en: "Made on {date}. The weakest topics come first, and each answer cites the code as it stood that day."
  zh: "生成于 {date}。最薄弱的知识点排在前面，每个答案都标明了当天代码中的出处。"
left_out: {en: "Weak topics that did not fit: {topics}.", zh: "未收入的薄弱知识点：{topics}。"}
scored: {en: "Last score {score:g}/10", zh: "最近得分 {score:g}/10"}
new: {en: "No score yet", zh: "还没有成绩"}
stale: {en: "its code has changed since", zh: "此后代码有改动"}
claims: {en: "The code behind your résumé", zh: "简历背后的代码"}
last_asked: {en: "You were last asked: {text}", zh: "上次的问题：{text}"}
last_gaps: {en: "Gaps noted then: {text}", zh: "当时的薄弱点：{text}"}
read: {en: "No question could be mined here. Read {files}.", zh: "这部分代码出不了题，请直接阅读 {files}。"}
question: {en: "Q:", zh: "问："}
missed: {en: "Missed:", zh: "错题："}
said: {en: "You said:", zh: "你的回答："}
answer: {en: "A:", zh: "答："}
quiz: {en: "Hide each answer until I click it", zh: "遮住答案，点击后再显示"}
not_ours:
  en: "{path} exists and is not a cram sheet, so it was left alone. Choose another name."
  zh: "{path} 已存在且不是速查表，未作改动。请换一个文件名。"
unknown_suffix:
  en: "{path} does not say which format it is. End it in .md, .html or .txt, or add --format."
  zh: "无法从 {path} 判断格式。请以 .md、.html 或 .txt 结尾，或加上 --format。"
written: {en: "Wrote {path}", zh: "已写入 {path}"}
how_to_import: {en: "In Anki, choose File › Import, and pick the cards file.", zh: "在 Anki 中选择“文件 › 导入”，再选中卡片文件即可。"}
folder: {en: "A folder for the Markdown, the HTML page and the Anki cards", zh: "保存 Markdown、HTML 和 Anki 卡片的文件夹"}
building: {en: "Gathering your weak points", zh: "正在整理薄弱点"}
