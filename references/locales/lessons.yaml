tries: {en: " It took {count} tries to fix.", zh: "当时试了 {count} 次才解决。"}
error:
  en: "This came up in your own work on this project: “{trigger}”.{tries}"
  zh: "你在这个项目里遇到过这个问题：“{trigger}”。{tries}"
correction:
  en: "In your own work near {file}, this approach had to be corrected: “{trigger}”.{tries}"
  zh: "你在 {file} 附近工作时，这个做法被纠正过：“{trigger}”。{tries}"
workaround:
  en: "In your own work near {file}, this needed a workaround: “{trigger}”.{tries}"
  zh: "你在 {file} 附近工作时，为了做到这一点绕过路：“{trigger}”。{tries}"
technique:
  en: "In your own work near {file}, you had to track this down: “{trigger}”.{tries}"
  zh: "你在 {file} 附近工作时，排查过这个问题：“{trigger}”。{tries}"
convention:
  en: "Your own work on {file} turned up something that anyone who changes it must know.{tries}"
  zh: "你在改 {file} 时发现了一件事，之后改它的人都得知道。{tries}"
ask_both_error:
  en: "What was the real cause, what fixed it, and why does that work?"
  zh: "真正的原因是什么？最后是怎么修好的，为什么这样有效？"
ask_cause_error: {en: "What was the real cause?", zh: "真正的原因是什么？"}
ask_fix_error: {en: "What fixed it?", zh: "最后是怎么修好的？"}
ask_both_choice: {en: "What is the right thing to do there, and why?", zh: "正确的做法是什么？为什么？"}
ask_cause_choice: {en: "What was the reason?", zh: "原因是什么？"}
ask_fix_choice: {en: "What is the right thing to do there?", zh: "正确的做法是什么？"}
cause_fact: {en: "The reason: {text}", zh: "原因：{text}"}
fix_fact: {en: "What worked: {text}", zh: "有效的做法：{text}"}
hint_cause: {en: "Think back to what the early attempts took for granted.", zh: "回想一下：最初几次尝试想当然地假定了什么。"}
hint_fix: {en: "Think back to the last edit before it came right.", zh: "回想一下：问题消失前的最后一处改动。"}
steer_tries:
  en: "A problem in its code took you {count} tries to fix, and it will be asked."
  zh: "这部分代码里有个问题你试了 {count} 次才解决，这次会考到它。"
steer_own:
  en: "Your own work on its code left a lesson, and it will be asked."
  zh: "你在这部分代码上留下过一条经验，这次会考到它。"
steer_missed:
  en: "A point that you missed here was kept as a pattern, and it will be asked again."
  zh: "你在这里漏答的一个要点已存为经验，这次会再考一遍。"
gone:
  en: "The code that pattern {id} (“{title}”) cites is gone, so it is not asked. Retire it with: project-learner patterns deprecate {id}"
  zh: "经验 {id}（“{title}”）引用的代码已不存在，不会再考。可以这样停用它：project-learner patterns deprecate {id}"
many_gone:
  en: "{count} patterns cite code that is gone, so they are not asked. `project-learner changes` lists them."
  zh: "有 {count} 条经验引用的代码已不存在，不会再考。运行 `project-learner changes` 可查看。"
