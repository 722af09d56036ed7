title: {en: "Learner", zh: "经验提取"}
about:
  en: "It reads along as you answer. What you miss becomes a candidate pattern here, and the good ones are saved when the session ends."
  zh: "它会跟读你的作答。没答到的要点会在这里成为候选经验，达标的在本次学习结束时存入经验库。"
signals: {en: "Signals", zh: "信号"}
candidates: {en: "Candidates", zh: "候选经验"}
candidate: {en: "Candidate · {type}", zh: "候选经验 · {type}"}
factors: {en: "What its quality rests on", zh: "质量分的依据"}
quality: {en: "quality {quality:.2f}", zh: "质量分 {quality:.2f}"}
will_save: {en: "worth keeping", zh: "达标"}
too_low: {en: "under the threshold", zh: "未达标"}
hidden: {en: "{count} hidden for now", zh: "暂时隐藏 {count} 条"}
why_hidden: {en: "They could give an answer away.", zh: "以免泄露这道题的答案。"}
folded: {en: "^b ◆ {count}", zh: "^b ◆ {count}"}
saved_now:
  en: "Patterns saved: {created} new, {updated} updated."
  zh: "经验已保存：新增 {created} 条，更新 {updated} 条。"
stopped: {en: "The learner has stopped; interviews go on. {cause}", zh: "经验提取已停止，不影响面试。{cause}"}
crashed:
  en: "The learner has stopped ({error}); interviews go on. The details are in {log}."
  zh: "经验提取已停止（{error}），不影响面试。详情见 {log}。"
