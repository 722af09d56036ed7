plain_hint: {en: "Walk through `{subject}` in {path} in your mind.", zh: "在脑子里把 {path} 中的 `{subject}` 走一遍。"}
no_quote:
  en: "The model's verdict quoted words that are not in your answer, so it does not count."
  zh: "模型引用的话不在你的回答里，因此这个判定不算数。"
not_own_words:
  en: "The words that the model credited only repeat the question or the code, or list terms."
  zh: "模型采信的那段话只是复述题目、粘贴代码或罗列术语。"
unrelated_quote:
  en: "The model gave credit, but its quote could not be tied to this point. Compare with the code and mark it yourself."
  zh: "模型给了分，但它引用的话无法与这个要点对应。请对照代码自评。"
not_reading:
  en: "{model} also passed a verdict on a control point that your answer never touched, so its marks are set aside. Try again, or choose a stronger model."
  zh: "{model} 对一个与你的回答毫不相干的对照要点也作出了评判，因此它的评分不予采用。请重试，或换一个更强的模型。"
nothing_to_send:
  en: "This topic has no source that fits in a request to the model."
  zh: "这个知识点没有可以放进请求、发给模型的源码。"
titles_are_the_projects:
  en: "This curriculum is the project's own topic map, so it is not rewritten. Edit the map instead."
  zh: "当前大纲来自项目自带的知识点表，不会被改写。请直接编辑该表。"
titles_need_a_model:
  en: "Improving the titles takes a model. Pass --preset or --engine."
  zh: "改进标题需要使用模型，请加上 --preset 或 --engine。"
titles_saved: {en: "The titles and grouping are saved. Every id is as it was.", zh: "标题和分组已保存，所有编号保持不变。"}
