version: 1
topic: D2.3
lang: zh
title: 生成并核对课程
files:
- coach/course/writing/build.py
- coach/course/writing/checking.py
- coach/teaching.py
author: Claude (a language model)
lesson:
  summary: 模型写的课可能引用全对，讲的却是错的，或者光看代码根本答不出来。所以写完以后，要另发一次请求只看代码作答，也就是盲答，再发一次请求拿每条说法去和盲答比对，站得住的才保存。假设我们运行 `course build`，给还没有内容的“保存成绩”主题生成课程：模型写了
    7 站讲解，还有几道题，其中一道开放题有 3 个要点。核对下来，有 1 站讲错了，那道题只有 2 个要点被答到，随后重写那一站时又碰上了超时。
  steps:
  - title: 先算还缺什么
    text: “保存成绩”还是空的，所以按 7 站讲解来估，再要一套默认的题。以后再构建，只要讲解还有没过期的站，就只把过期的站算作待写。已经有 `checked` 来源的题，就不再要整套，只给过期的 `added`、`checked`
      题找替补。这一步不调模型，只算缺口，还有效的内容就不用花钱重写。
    evidence:
      path: coach/course/writing/build.py
      start: 74
      end: 96
      proof: len(standing.expired) if standing and lesson else _USUAL_STOPS
      stamp: b4f0f40516a2 1-46-1-30e9-51130a131289 work_on
  - title: 先只看代码盲答
    text: 例子里的讲解和题目写好后，一起交给 `check`。第一次请求给的是问题和代码，不给待核对的说法，模型就没法照着附和。面试题被认为不值得问，或者选择题、排序题答错了，当场记下 `objection`，不再进入比对。不过写和查用的是同一个模型，它两次犯同样的错，还是可能蒙混过关。
    evidence:
      path: coach/course/writing/checking.py
      start: 49
      end: 64
      proof: 'if item.is_for_interviews and not outcome.answer.worth_asking:'
      stamp: 067539aecbcb 1-38-1-cb76-8db1232a112b check
  - title: 混进一条假说法
    text: 第二次请求逐条比对说法和盲答，中间还混进一条无关的对照项：“超过九十天的发票会在每周五传真给审计员”。它的格式和普通说法一样，模型要是连它也判 `reached`，就说明没认真读，直接抛 `UserError`，这批判定全不采用。这招专抓一律放行的模型，对照项判成别的都不会报警。
    evidence:
      path: coach/course/writing/checking.py
      start: 95
      end: 115
      proof: raise UserError(say("course.not_reading", model=requests.author))
      stamp: 43caa1d1c71e 1-32-1-9d11-f0d6c04f8d97 _compare
  - title: 说答到了得有原话
    text: 光判 `reached` 不算数，还得给一段能在盲答里找到的引文，编的不认。例子里第三个要点只判了 `true`，也就是没错但没答到，只记成未答到，不算异议。讲错的那一站判了 `false`，就会记下 `objection`，整条站不住。`aside`
      不要求答到，但判了 `false` 同样会产生异议。
    evidence:
      path: coach/course/writing/checking.py
      start: 117
      end: 123
      proof: outcome.reached.append(verdict.verdict == "reached" and bool(verdict.quote and quoted))
      stamp: cd6dc9cd1d1c 1-13-1-8bb6-2b2e176ccf60 _compare
  - title: 要点过半才留题
    text: 那道开放题 3 个要点答到了 2 个，于是删掉没答到的，题留下，免得拿盲答都没答到的点去考人。剩下的必须严格过半，4 个剩 2 个就整题丢掉。只要有 `objection`，答到再多也不留。选择题和排序题不删要点，没有异议就原样保留。
    evidence:
      path: coach/course/writing/questions.py
      start: 96
      end: 103
      proof: is_enough = len(points) > len(question.points) / 2
      stamp: aad976bdcb62 1-14-1-de10-1af31153f1f7 checked_question
  - title: 先保存再重写
    text: 通过的讲解和题目先存盘，然后才去重写讲错的那一站。重写只有一轮，写完还得再核对，仍不过就记进 `dropped`；被淘汰的题不在这一轮重写。例子里重写请求超时了，但存盘在前，已经通过的内容不会丢。异常还会跳过末尾的
      `requests.clear()`，缓存的回复也就留了下来。
    evidence:
      path: coach/course/writing/build.py
      start: 157
      end: 173
      proof: 'if work.stops and draft.faulty and stops:'
      stamp: 56ad26ec29e1 1-25-1-76e9-0c483eb6f17b _write
  - title: 哪些错会叫停后续
    text: 主题默认三个一起跑。例子里的超时和拒答、回复不可用一样，算单次请求的问题，只记在当前主题上，别的照跑。不属于这类的 `UserError`，比如对照项被判成答到，会设置 `stop`，免得后面的主题接着白花钱。`stop`
      只在主题开头检查，所以只拦还没开始的，已经在跑的不会被它打断。
    evidence:
      path: coach/course/writing/build.py
      start: 118
      end: 139
      proof: 'if not (isinstance(error, ModelFault) and error.kind in _OF_ONE_REQUEST):'
      stamp: 7fe0df45822d 1-38-1-8e1b-5acae7843263 build
  - title: 重跑时复用回复
    text: 通过校验的回复会存进 `drafts`，文件名是模型名加完整提示词的哈希。假如例子里的超时发生在存盘之前，重跑时已经答过的相同请求就直接读文件，不用再花钱。读出来还要重新校验，文件不在、坏了或者校验不过，就重新问模型。换了模型，或者发出去的代码变了，哈希就对不上，旧回复不会被误用。
    evidence:
      path: coach/course/writing/requests.py
      start: 91
      end: 109
      proof: digest(self.author, repr(prompt))
      stamp: 295828f49105 1-31-1-bd27-83b10b98084a TopicRequests.ask
questions:
- id: 13b22138c8a1
  kind: main
  angle: debug
  answer_type: open
  text: 用 `course build` 生成 8 个主题，同时跑 3 个。一个主题在核对时报错，说模型没认真读；另外两个随后正常存盘，剩下 5 个都显示未开始。网络和额度都没问题。程序凭什么下这个结论？其余主题为什么有两种结局？
  points:
  - text: 比对请求里混进了一条和代码无关的对照项，模型却把它判成了 `reached`。
    hint: 程序怎么考验核对者
    evidence:
      path: coach/course/writing/checking.py
      start: 111
      end: 115
      proof: role == "control" and found[at].verdict == "reached"
      stamp: 911c99be243f 1-14-1-d505-2804675448f9 _compare.verdicts
  - text: 这个错误不属于单次请求的故障，所以会设置共享的 `stop`，后面 5 个主题不再开始。
    hint: 错误分哪几类
    evidence:
      path: coach/course/writing/build.py
      start: 127
      end: 130
      proof: stop.set()
      stamp: e41aa4458c80 1-8-1-3116-cc1ffe2272c8 build.one
  - text: '`stop` 只在每个主题开头检查，已经在跑的两个不会被打断，照常存盘。'
    hint: 想想各主题的时机
    evidence:
      path: coach/course/writing/build.py
      start: 120
      end: 126
      proof: 'if stop.is_set() or watcher.cancelled:'
      stamp: b58dbbf82867 1-12-1-1879-ede6d75fad35 build.one
  model_answer: 比对请求里混了一条无关的对照项，盲答不可能答到它，模型却判了 `reached`，于是抛出 `UserError`。它不属于超时、拒答这类单次请求的故障，`build` 会设置共享的 `stop`，免得后面接着白花钱。`stop`
    只在主题开头检查，所以已经在跑的两个照常完成，排队的 5 个直接记为未开始。
  subject: _compare.verdicts
  origin: checked
- id: 83404fe8a818
  kind: main
  angle: how
  answer_type: open
  text: '`_write` 刚拿到一道讲限流的开放题，有 5 个要点。核对时没有任何异议，4 个判了 `reached`，其中 1 个的引文是编的，剩下 1 个判了 `true`。这些判定是经过哪些请求得来的？每个要点怎么算？这道题最后会怎样，为什么？'
  points:
  - text: 先发一次盲答请求，让模型只看问题和代码作答，不给它要点。
    hint: 模型最先看到什么
    evidence:
      path: coach/course/writing/checking.py
      start: 52
      end: 55
      proof: prompt_text("course.answer"
      stamp: 688ecf04a2f6 1-11-1-690b-88247b0bf84a check
  - text: 再发一次请求，把每个要点和盲答逐条比对，得到判定。
    hint: 判定以什么为参照
    evidence:
      path: coach/course/writing/checking.py
      start: 117
      end: 118
      proof: prompt_text("course.compare"
      stamp: 1b400738b05c 1-2-1-8bb6-36cd16e6f5da _compare
  - text: 引文是编的那个和只判 `true` 的那个都不算答到，所以实际答到 3 个。
    hint: 逐个看五条判定
    evidence:
      path: coach/course/writing/checking.py
      start: 119
      end: 121
      proof: verdict.verdict == "reached" and bool(verdict.quote and quoted)
      stamp: 7ac2137a8959 1-5-1-9b74-2828ee89b373 _compare
  - text: 5 个里答到 3 个，严格过半，所以题会留下，但删掉没答到的两个要点。
    hint: 去留的标准是什么
    evidence:
      path: coach/course/writing/questions.py
      start: 100
      end: 103
      proof: is_enough = len(points) > len(question.points) / 2
      stamp: b387a358c143 1-7-1-837d-3a3a83c08a1b checked_question
  model_answer: '`check` 先让模型只看问题和代码盲答，再另发一次请求，把每个要点和盲答比对。判了 `reached` 且引文能在盲答里找到才算答到，所以编引文的和只判 `true` 的都不算。剩下 3
    个，超过 5 个的一半，又没有异议，这道题就删掉另外两个要点，以 `checked` 来源存盘。'
  subject: check
  origin: checked
- id: 8882df8352b4
  kind: main
  angle: why
  answer_type: open
  text: 重构后，某主题有三道题过期了，来源分别是 `added`、`checked` 和 `interview`。运行 `course build`，替补题全没通过核对，构建正常结束。哪些旧题会被安排替补？三道旧题最后各是什么下场？为什么这样定去留？
  points:
  - text: 只给 `added` 和 `checked` 两道旧题安排替补，`interview` 那道不安排。
    hint: 先看缺口是怎么算的
    evidence:
      path: coach/course/writing/build.py
      start: 76
      end: 80
      proof: if entry.origin in ("added", "checked")
      stamp: 1a175f0e8738 1-20-1-ca48-92227fd32532 work_on
  - text: '`checked` 和 `interview` 两道旧题都会被移除，即使没有替补题通过核对。'
    hint: 想想 `Work` 还带了什么
    evidence:
      path: coach/course/writing/build.py
      start: 87
      end: 96
      proof: tuple(entry.question.key for entry in stale if entry.origin != "added")
      stamp: bb24a2a2f237 1-7-1-ee94-291462113a52 work_on
  - text: '`added` 旧题仍然保留，要等它的替补通过核对才会被换掉。'
    hint: 核对结果影响到了谁
    evidence:
      path: coach/course/writing/build.py
      start: 184
      end: 193
      proof: 'if earlier and (standing or earlier is question):'
      stamp: e004b28be35c 1-22-1-43fb-5ca7b05fc053 _after_check
  - text: '`added` 是人加的题，不能因为一次生成失败就丢掉；另外两道是模型出的，过期了可以直接丢。'
    hint: 三种来源各代表什么
    evidence:
      path: coach/course/writing/build.py
      start: 44
      end: 48
      proof: a person's stays until it has a successor
      stamp: b717c5fc1c4f 1-5-1-d042-b1af42dbf73d Work
  model_answer: 程序只给 `added` 和 `checked` 两道题安排替补，`interview` 那道不补。`checked` 和 `interview` 的旧题一开始就进了 `gone`，存盘时不管替补过没过都会移除。`added`
    那道虽然过期，却要等替补通过核对才换掉，所以这次还留着，下次构建会再试。它是人加的题，要是也直接删，模型一次没写好，人的劳动就白费了；模型出的题过期了，丢掉的代价小得多。
  subject: work_on
  origin: checked
- id: 0130d1d523d3
  kind: rationale
  angle: why
  answer_type: choice
  text: 某主题首次构建后讲解完整，但整套题只有一道通过核对。代码没变，也没有题库或面试留下的题。再运行 `course build`，这个主题会怎样？
  options:
  - 被跳过，不发任何请求
  - 只把留下的那道题再核对一遍
  - 重新要一整套题，讲解保持不动
  - 只补写上次淘汰的题，讲解保持不动
  points:
  - text: 只要存有一道 `checked` 来源的题就不再要整套，又没有过期内容，`Work` 为空，主题被跳过。
    hint: 程序怎么判断一个主题缺不缺题？
    evidence:
      path: coach/course/writing/build.py
      start: 79
      end: 85
      proof: 'if not any(entry.origin == "checked" for entry in unit.entries):'
      stamp: b325b0006952 1-19-1-71d2-867715bc1b60 work_on
  subject: work_on
  origin: checked
- id: 64c8f2504d17
  kind: tradeoff
  angle: compare
  answer_type: open
  text: 题库里有一行问答，答案本身没错。和直接照用相比，构建时核对它能换来什么？哪些情况下花了请求，它仍然成不了核对过的题？
  points:
  - text: 得到代码印证的行会变成引用具体代码的题，以后随那段代码一起过期。
    hint: 核对之后它多了什么？
    evidence:
      path: coach/course/writing/questions.py
      start: 113
      end: 123
      proof: A row that the code bears out becomes a question on those lines, and expires with them.
      stamp: 02e2c13957dd 1-18-1-2ab4-c52c0da84707 checked_row
  - text: 盲答没答到它的答案，即使答案没错也只记为 `unsettled`。
    hint: 没被反驳就够了吗？
    evidence:
      path: coach/course/writing/questions.py
      start: 115
      end: 116
      proof: return "wrong" if outcome.objection else "unsettled"
      stamp: 8432a10f1658 1-4-1-2e89-5637738ea68a checked_row
  - text: 盲答给的引用过不了关卡，或者只引用了文档，也只记为 `unsettled`。
    hint: 对依据有什么要求？
    evidence:
      path: coach/course/writing/questions.py
      start: 117
      end: 123
      proof: role == "doc" else checked
      stamp: ac2d7077506b 1-11-1-b57c-b454616a6a4c checked_row
  model_answer: 核对通过后，这一行会借盲答给出的位置变成一道有代码依据的题，代码变了它也会过期。代价是多花 token，而且正确的行也未必过得了。盲答没答到、给的引用过不了关卡，或者依据只是文档，都只会记成
    `unsettled`。
  subject: checked_row
  origin: checked
- id: 6a2c2ffd93d3
  kind: edge
  angle: what
  answer_type: choice
  text: 核对一道新写的选择题时，模型认为它值得问，但选的不是出题时定的正确项，给的理由也很像样。这道题接下来会怎样？
  options:
  - 不进入比对，直接淘汰，这次构建也不再重写
  - 把正确项改成核对时选的那个，比对通过就保存
  - 不进入比对，带着异议重写一轮，然后再核对
  - 照常进入比对，原来的解析没被判错就保存
  points:
  - text: 选得不一致会当场记下 `objection`，这道题不再进入比对并被淘汰，之后的重写只针对讲解。
    hint: 分歧在哪一步处理
    evidence:
      path: coach/course/writing/checking.py
      start: 56
      end: 63
      proof: 'elif item.exact and not _is_right(item.exact, outcome.answer.letters):'
      stamp: 35a0c9b8ec0e 1-19-1-825a-72e86cb0fd94 check
  subject: check
  origin: checked
- id: db435bda2149
  kind: redesign
  angle: extend
  answer_type: open
  text: 你想让核对改用另一个上下文窗口更小的模型，写课仍用原来的。哪些请求要改走新模型？为了让请求装得下，`TopicRequests` 准备的内容要怎么改？
  points:
  - text: '`check` 里的盲答和比对两次请求都要改走核对模型，写讲解和出题仍走原模型。'
    hint: 顺着核对流程数一数
    evidence:
      path: coach/course/writing/checking.py
      start: 49
      end: 64
      proof: _compare(requests, left, showing)
      stamp: 067539aecbcb 1-38-1-cb76-8db1232a112b check
  - text: 代码材料现在按一个模型的预算收集一次、各请求共用，得按小模型的窗口重算预算，另收一份或者统一用较小的那份。
    hint: 看初始化时做了什么
    evidence:
      path: coach/course/writing/requests.py
      start: 62
      end: 70
      proof: self._material = gather(course.facts, files_of(course, topic), budget, first)
      stamp: 5081c11dd9f5 1-14-1-90f2-3adcc0267927 TopicRequests.__init__
  model_answer: '`check` 里的盲答和比对都要走新模型，包括重写讲解后的那次核对，可以给它单独传一个 `TopicRequests`。现在代码材料是按写课模型的 `material_budget` 在初始化时收集一次的，直接复用可能装不下。要按小模型的窗口重算预算、另收一份，或者两边都用较小的预算，同时保证被引用的代码仍然发得过去。'
  subject: check
  origin: checked
