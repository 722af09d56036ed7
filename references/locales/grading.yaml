not_own_words:
  en: "Pasted code and lists of words earn nothing. Say it in a sentence of your own."
  zh: "粘贴代码或罗列词语不得分，请用自己的话说清楚。"
hedged:
  en: "That names several possibilities without choosing one, which earns nothing."
  zh: "列出了多种可能却没有选定一种，不得分。"
unverified:
  en: "I cannot tell whether your words mean this. Compare them with the code and mark it yourself."
  zh: "我无法判断你的说法是不是这个意思。请对照代码自行评定。"
swapped: {en: "The code has these steps the other way round.", zh: "代码中这两步的顺序正好相反。"}
