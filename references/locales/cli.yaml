crashed:
  en: "Something unexpected went wrong ({error}). Your answers are kept; the details are in {log}."
  zh: "发生了意外错误（{error}）。你的回答已保留，详情见 {log}。"
