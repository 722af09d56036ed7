case: {en: "Think again about when {situation}. {hint}", zh: "再想想 {situation}的情况。{hint}"}
effect:
  en: "Picture the code around it: what does that have to be ready for?"
  zh: "设想它周围的代码：需要准备应对什么？"
effect_with_acts: {en: "It does more than one thing there, and the order matters.", zh: "这里做了不止一件事，而且有先后。"}
effect_act: {en: "It takes a particular action there; which?", zh: "这里有一个具体的动作，是哪一个？"}
cause_argument: {en: "One cause lies in what the caller passes.", zh: "有一个原因出在调用方传入的内容上。"}
cause_state: {en: "One cause lies in what the code finds along the way, rather than in its arguments.", zh: "有一个原因出在执行途中遇到的状况上，而与入参本身关系较远。"}
cause_below: {en: "One cause comes up from something that it calls.", zh: "有一个原因来自它所调用的下层代码。"}
fallible: {en: "Think about which of its steps touch the world outside it.", zh: "想一想：它的哪些步骤要和外界打交道。"}
step:
  en: "Think about step {number} of {count}: what has to be ready by then?"
  zh: "想想 {count} 步中的第 {number} 步：到那时必须准备好什么？"
path: {en: "The go-between lives in another file.", zh: "中间那一环在另一个文件里。"}
cleanup: {en: "Think about what it is still holding at that moment.", zh: "想一想：那一刻它手里还占着什么。"}
annotation: {en: "Think about what a framework would do around each call.", zh: "想一想：框架会在每次调用的前后做什么。"}
why_harm: {en: "It is a precaution. Picture the day when it is left out.", zh: "这是一项预防措施。设想一下少了它的那一天。"}
why_gain: {en: "Ask yourself who benefits from it afterwards.", zh: "问问自己：事后是谁从中受益。"}
why_fact: {en: "It follows from a fact about the things that this code works with.", zh: "它源于这段代码所面对的一个客观事实。"}
unlike: {en: "Think about what {name} has to cope with that the other one is spared.", zh: "想一想：{name} 要应付哪些另一方不必操心的事。"}
place_same: {en: "One place is close by, in the same file.", zh: "有一处就在同一个文件里。"}
place_other: {en: "One place is in another file.", zh: "有一处在别的文件里。"}
implement: {en: "Think about what its users ask of any one of them.", zh: "想一想：使用方对每一个实现都会提出什么要求。"}
registry: {en: "Think about how the program comes to pick one of the existing ones.", zh: "想一想：程序是怎么挑中现有的某一个的。"}
environment: {en: "Think about what an operator would want to change from outside.", zh: "想一想：运维人员会想从外部改什么。"}
default: {en: "The code carries its own stand-in for it.", zh: "代码里自带了一个替补。"}
command: {en: "Think about what you would type by hand to do the same.", zh: "想一想：手动做同样的事，你会敲什么。"}
list: {en: "Think about what you have seen when working on the project.", zh: "回想一下你在这个项目里实际见过哪些。"}
choice: {en: "Think about what has to be there before the project starts.", zh: "想一想：项目启动之前必须具备什么。"}
test: {en: "Run that very call in your head, line by line.", zh: "在脑子里把这次调用逐行走一遍。"}
fake: {en: "Think about what would make this test slow or flaky if it were real.", zh: "想一想：哪样东西如果是真的，会让这个测试变慢或时好时坏。"}
fixture: {en: "Think about what several tests would otherwise each have to prepare.", zh: "想一想：少了它，各个测试都得自己准备什么。"}
purpose: {en: "Think about who would reach for it, and when.", zh: "想一想：谁会用到它，在什么时候。"}
coverage:
  en: "Think about the awkward situations that its author would have worried about."
  zh: "想一想：作者当初会担心哪些棘手的状况。"
status:
  en: "Think about whose fault it is, and what the client should try next."
  zh: "想一想：这是谁的问题，客户端接下来该怎么办。"
dependant:
  en: "Think about what that library is for, and who has that job here."
  zh: "想一想：这个库是干什么的，项目里谁负责这件事。"
verdict: {en: "Think of a near miss: what would have to change for the opposite verdict?", zh: "想一个差一点的例子：改变什么，结论就会反过来？"}
decided_by_argument: {en: "It hangs on something that the caller passes.", zh: "这取决于调用方传入的某样东西。"}
decided_by_state: {en: "It hangs on what the code finds along the way, rather than on its arguments.", zh: "这取决于执行途中遇到的状况，而与入参本身关系较远。"}
effect_hook: {en: "Think about what would leave its last run out of date.", zh: "想一想：什么会让它上一次的结果过时。"}
writer: {en: "Think about which moments in the object's life change what it should do here.", zh: "想一想：在这个对象的一生中，哪些时刻会改变它在这里该怎么做。"}
