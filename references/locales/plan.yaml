past_date:
  en: "{date} is past (today is {today}). Give the date of the interview that is to come."
  zh: "{date} 已经过去（今天是 {today}），请填写即将到来的面试日期。"
far_date:
  en: "{date} is more than a year away. Check the year, or follow `project-learner next` until then."
  zh: "{date} 在一年之后。请检查年份，或先按 `project-learner next` 的推荐学习。"
bad_minutes:
  en: "{minutes} minutes a day cannot be planned. Give from {least}, the time of one topic, to {most}."
  zh: "无法按每天 {minutes} 分钟安排。请填写 {least}（一个知识点的用时）到 {most} 之间的数。"
