crashed:
  en: "Something unexpected went wrong ({error}). Your answers are kept; the details are in {log}."
  zh: "发生了意外错误（{error}）。你的回答已保留，详情见 {log}。"
did_you_mean:
  en: "There is no command “{word}”. Did you mean `{command}`?"
  zh: "没有“{word}”这个命令。你是不是想输入 `{command}`？"
no_such_command:
  en: "There is no command “{word}”. `{group} --help` lists them."
  zh: "没有“{word}”这个命令。`{group} --help` 会列出所有命令。"
