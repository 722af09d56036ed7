syntax_error:
  en: "{path} has a syntax error near line {line}; that part is left out of the questions."
  zh: "{path} 第 {line} 行附近有语法错误，这部分不会用来出题。"
too_slow:
  en: "{path} takes too long to parse, and is left out of the questions."
  zh: "{path} 解析耗时过长，不会用来出题。"
