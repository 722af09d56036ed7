unknown_topic:
  en: "There is no topic {id}. Run `project-learner topics` to see the ids."
  zh: "没有 {id} 这个知识点。运行 `project-learner topics` 可查看全部编号。"
