version: 1
topic: D2.2
lang: zh
title: 没有模型时怎么出题
files:
- coach/questions/mined/miner.py
- coach/questions/mined/forms/changed_line.py
- coach/codebase/centre.py
author: Claude (a language model)
lesson:
  summary: 没有模型，程序读不懂代码的意图，却还得出有答案、值得问的题。办法是先从调用关系里找出核心函数，再按固定题型从代码里挖草稿，排好序，挑一道公平的来问。假设你第一次学“订单导入”：`import_orders`
    循环读订单，遇到无效的就 `continue`，其余交给 `save_order` 去干大部分活。我们看它怎么先让你讲一遍导入流程，再把 `continue` 改成 `break`，让你找出被改的那一行。
  steps:
  - title: 先找出核心函数
    text: 打分既看函数自己的工作量，也看连同下游的总量，后者权重更大，所以 `import_orders` 能沾 `save_order` 的光。有人调用还能加分，但调用者超过两个、自己调的函数又不到两个的，算工具函数，拿不到这份加成。这样它们就不会光靠到处被用排到前面。
    evidence:
      path: coach/codebase/centre.py
      start: 108
      end: 128
      proof: score = self._work[function] ** 0.28 * self._reach[function] ** 0.72
      stamp: d6391b9c2f34 1-36-1-fcb8-dc47d31d486d Centre._work_from
  - title: 给流程的每一步称重
    text: 要讲导入流程，还得分清哪一步重要。一步里只算最重的三个调用，后两个分别只计四分之一和九分之一，所以 `save_order` 这样的重活能撑起一步，光堆小调用加不了多少分。带注释、产出结果、改状态都有加分；整步都是守卫检查的话，就打七五折。
    evidence:
      path: coach/codebase/main_path.py
      start: 141
      end: 159
      proof: weight = sum(weight / place**2 for place, weight in enumerate(heaviest, 1))
      stamp: 821fbdc8492d 1-35-1-3a62-7212aae2d22a _step
  - title: 先拿流程题开场
    text: 第一次学又没指定角度，就拿流程题开场，例子里是讲 `import_orders`。草稿逐个生成，第一道能用就不必再算后面的。复习时先按想考的角度找开放题，再试流程题，最后还有追问题型里的开放题可选。只有一份流程题草稿都没有，才退到
      `LAST_RESORTS`；有草稿但全没过关卡，不会触发这层兜底。
    evidence:
      path: coach/questions/mined/miner.py
      start: 99
      end: 120
      proof: 'for draft in drafts.as_mined(WALK):'
      stamp: 39b1a4c776bf 1-40-1-6b0c-da8ffababe1a _openings
  - title: 自己造错，答案就有了
    text: 程序在内存副本里把 `continue` 改成 `break`，错是自己造的，答案自然知道，只是没跑过，危害未经验证。展示时抹掉注释，选项只给行号，免得不读逻辑就看出答案；凑不齐三个干扰项就放弃。如果改的不是语句顺序，原句又超过
      12 个字符，窗口里还有一行很像它，对照着就能猜，价值就打六折。
    evidence:
      path: coach/questions/mined/forms/changed_line.py
      start: 28
      end: 52
      proof: changed = [mutation.lines.get(number, line)
      stamp: 5454281acfa5 1-33-1-2f91-ee798cabc419 _draft
    idea: 变异测试：故意给代码做一处小改动，看测试能不能发现。这里借用了同样的做法，只是换成让人来找。
  - title: 门槛看这场还缺什么
    text: 还没追问过客观题时，改错题价值再低也能进候选，免得整场都靠你自己判。除此之外，头两道追问，或者引用了还没问到的重点的题，`worth` 要到 0.23；再就是正缺的客观题、设计题，要 0.38。其余的，第三道追问要
      0.47，再往后要 0.66，且同题型的追问还不到两道。这样问够之后，就不会拿弱题拖长面试。
    evidence:
      path: coach/questions/mined/miner.py
      start: 146
      end: 161
      proof: 'if question.is_exact and not any(other.is_exact for other in earlier):'
      stamp: d79c38024f7d 1-31-1-bf13-8c33fd8388d1 _follow_ups.is_worth_asking
  - title: 候选里先问哪一道
    text: 排序依次比四项：是否引用还没问到的重点、原始价值够不够 0.38、是不是正缺的那类，最后才是调整后的价值。例子里客观题还不够两道，改错题的价值翻倍，因为先问开放题的话，它展示的代码可能把答案露出来。题型或考察对象重复会打折；不属于
      `kinds` 也只是打九五折，不会被排除。
    evidence:
      path: coach/questions/mined/miner.py
      start: 128
      end: 144
      proof: worth *= 2 if lacks_exact and question.is_exact else 1
      stamp: a814aa6ea5f7 1-32-1-d61f-9b6f5900796b _follow_ups
  - title: 答案露过就不再问
    text: 开场题要是引用或原样展示过那句 `continue`，答案就算露了，标了 `is_read_off` 的追问得跳过，否则考的只是记性。要点不到三个只看第一个，再多就看露过的是否超过三分之一。客观题追问跟本场同题型的题比，原句相似度超过
      75 也不问，免得一个套路考两遍。同一场里 `key` 重复的题、第二道错误处理题同样会被挡掉。
    evidence:
      path: coach/questions/mined/miner.py
      start: 168
      end: 186
      proof: is_given_away = shown[0] if len(shown) < 3 else 3 * sum(shown) > len(shown)
      stamp: 73f2ebdc9b69 1-26-1-49d0-12b077112cde _is_fair
  - title: 新题优先，旧题垫底
    text: 假如改错题公平，但以前的面试问过，就先放进 `repeats`，继续找新题，哪怕新题排名更低。每道题返回前都要给密钥打码再过关卡，被拒就换下一道。新题都不行，才从最久没问的旧题试起。旧题也没有能用的就返回
      `None`，不会拿不公平的题硬凑。
    evidence:
      path: coach/questions/mined/miner.py
      start: 42
      end: 61
      proof: 'repeats.sort(key=lambda question: _last_asked(question, brief))'
      stamp: dcebc627a490 1-27-1-8d86-5161a66a0b58 Miner.question
questions:
- id: 1680fa285a2b
  kind: main
  angle: why
  answer_type: open
  text: '`can_ship` 有十几条语句，其中一句是 `if paid and in_stock:`，旁边注释写着“付了款且有货才发”。`changed_lines` 要拿这句出题。没有模型，它怎么造出题目并知道正确答案？学习者看到的代码和选项是什么样的？为什么要这样展示？'
  points:
  - text: 程序按规则在代码副本里把这一行改错，让学习者找，被改的那行就是正确答案。
    hint: 答案从哪里来
    evidence:
      path: coach/questions/mined/forms/changed_line.py
      start: 37
      end: 45
      proof: changed = [mutation.lines.get(number, line) for number, line in enumerate(lines, 1)]
      stamp: 7f4c5e20dd80 1-5-1-5ede-0614e7b74552 _draft
  - text: 展示的代码会抹掉注释，否则对照注释就能看出答案。
    hint: 屏幕上和源文件还差什么
    evidence:
      path: coach/questions/mined/listings.py
      start: 51
      end: 57
      proof: 'bare[number] = line[: comment.start()].rstrip() if comment else line'
      stamp: a3adcbbca648 1-8-1-62f9-5624f786e5a3 bare_lines
  - text: 干扰项是同一段代码里另外三条没改过、但也像会出错的语句。
    hint: 其余选项怎么来
    evidence:
      path: coach/questions/mined/listings.py
      start: 76
      end: 87
      proof: return sorted(rivals, key=_temptation)[-3:]
      stamp: d458366ab114 1-10-1-2f2c-cf23dab149f6 rivals_of
  - text: 选项只写行号，因为改过的代码单独列出来可能一眼就显得怪，不读上下文也能猜中。
    hint: 选项上写了什么
    evidence:
      path: coach/questions/mined/listings.py
      start: 90
      end: 92
      proof: 'By number alone: a changed line can look odd even out of its place.'
      stamp: 744c06fb4e0a 1-8-1-01d5-0ee304a3ac0b line_options
  model_answer: 它按规则在内存副本里把这个条件改错，让学习者找被改的那一行，错是自己造的，所以不用模型也知道答案。展示的是改过的代码，注释会抹掉，不然拿“付了款且有货才发”一对就露馅了。选项是被改的那行，加上同屏另外三条也像会出错的语句，凑不齐就不出。选项只写行号，免得改过的代码单独摆出来显得怪，不读逻辑就能猜中。
  subject: _draft
  origin: checked
- id: 2b3ac2d96a9e
  kind: main
  angle: debug
  answer_type: open
  text: 一场面试问完开场题、两道选择题和一道开放的设计题后，`Miner.question` 返回了 `None`。你调试发现还剩几份 `worth` 为 0.4 的追问草稿，都没问过，也都公平、过得了关卡。它们为什么没被问？在哪些情况下，同样的草稿能进候选？
  points:
  - text: 已经问了三道追问，客观题和设计题都不缺，这时门槛很高，0.4 的草稿在排序前就被筛掉了。
    hint: 想想面试进行到哪一步了
    evidence:
      path: coach/questions/mined/miner.py
      start: 180
      end: 185
      proof: return draft.worth >= _FOURTH and repeats < 2
      stamp: 0429a014fd0c 1-11-1-0552-3c19da0efe00 _follow_ups.is_worth_asking
  - text: 追问还不到两道时，为了不让面试太短，门槛会放低，0.4 就够。
    hint: 换个时机呢
    evidence:
      path: coach/questions/mined/miner.py
      start: 176
      end: 177
      proof: len(earlier) < _FEWEST_FOLLOW_UPS
      stamp: 0bccd43b8a44 1-4-1-dedc-07f3b6edaa30 _follow_ups.is_worth_asking
  - text: 草稿引用了还没问到的重点代码时，也按低门槛算，能进候选。
    hint: '`brief` 里还带了什么'
    evidence:
      path: coach/questions/mined/miner.py
      start: 176
      end: 177
      proof: any(map(question.cites, waiting))
      stamp: 0bccd43b8a44 1-4-1-dedc-07f3b6edaa30 _follow_ups.is_worth_asking
  - text: 草稿正好是这场还缺的客观题或设计题时，0.4 也够得上门槛。
    hint: 看看前面那些题的构成
    evidence:
      path: coach/questions/mined/miner.py
      start: 178
      end: 179
      proof: 'if is_lacking(question):'
      stamp: be647eeb9a70 1-4-1-fc95-e1c2fd9ab452 _follow_ups.is_worth_asking
  model_answer: 追问的门槛跟着面试进度走：已经有三道追问，客观题和设计题也都齐了，再问就得有 0.66，所以 0.4 的草稿在排序前就被筛掉了。如果追问还不到两道，或者草稿引用了还没问到的重点，0.23 就够。如果它正好补上还缺的客观题或设计题，门槛是
    0.38，也能进。这样弱题只用来补缺，不会拖长面试。
  subject: _follow_ups.is_worth_asking
  origin: checked
- id: b1e20125b76d
  kind: rationale
  angle: why
  answer_type: open
  text: 前一道题原样展示了 `refund` 的全部代码。两份新的开放式追问草稿都引用它，也都与错误处理无关，`_is_fair` 却只放行一份。它靠什么区分？为什么这样定？
  points:
  - text: 区别在草稿的 `is_read_off` 标记：代码露过之后，带标记的被拒，不带的照样放行。
    hint: 两份草稿自身的差别
    evidence:
      path: coach/questions/mined/miner.py
      start: 200
      end: 203
      proof: draft.is_read_off and is_given_away
      stamp: f14c8f2d09bf 1-10-1-abb4-34735e841a4c _is_fair
  - text: 答案能从代码直接读出来的题，看过代码再问就只是考记性；要推理的题，看过代码也不等于知道答案。
    hint: 这时各自还能考出什么
    evidence:
      path: coach/questions/mined/miner.py
      start: 193
      end: 203
      proof: Whether its answer has not been on screen yet
      stamp: 576f48d6c932 1-20-1-49d0-6bf7d36cbb8c _is_fair
  model_answer: 两份草稿引用的代码都算露过了，区别在 `is_read_off`，只有带这个标记的才会因此被拒。这类题的答案看代码就能读出来，刚展示完再问，考的只是记性。另一份得靠推理，看过代码也不等于会答，一并挡掉只会白白少一道好题。
  subject: _is_fair
  origin: checked
- id: 5ceaeaa09bd3
  kind: tradeoff
  angle: compare
  answer_type: open
  text: 程序要给每道 `changed_line` 题算一个 `key`，用来认它是不是问过。和用“文件加行号”相比，现在的算法好在哪？又会在什么情况下把不同的题认成同一道？
  points:
  - text: '`key` 取自文件路径、函数名和原句文本，不含行号，所以代码上下挪动后还认得出是同一道题。'
    hint: 想想文件被编辑之后
    evidence:
      path: coach/questions/mined/forms/changed_line.py
      start: 58
      end: 58
      proof: (function.path, function.label, real)
      stamp: ef136ae9daf0 1-1-1-6b1a-2f06aa5f202c _draft
  - text: 同一个函数里原句文本相同的题会共用 `key`，比如两行一样的代码，或同一行的不同改法，问过一道，其余也算问过。
    hint: 哪些差别没算进去
    evidence:
      path: coach/questions/mined/miner.py
      start: 119
      end: 122
      proof: digest(*draft.identity)
      stamp: ed8e8d129ce5 1-8-1-9a24-d2e4b37f8717 _Drafts.as_mined
  model_answer: '`key` 是题型名加上文件路径、函数名、原句文本的哈希，不含行号，所以上面增删几行之后，旧题还认得出来。代价是同一个函数里两行一模一样的代码分不开，同一行的不同改法一般也分不开。问过其中一道，其余的在本场会被挡掉，以后也按旧题处理。不同函数里的相同语句则不会撞。'
  subject: _draft
  origin: checked
- id: 625f9f48118d
  kind: edge
  angle: what
  answer_type: choice
  text: 追问候选按排名是甲、乙、丙，都公平。甲昨天的面试问过，乙上个月问过，两道都过得了关卡；丙是新题，但过不了关卡。`Miner.question` 返回什么？
  options:
  - 返回乙。
  - 返回丙，但去掉不合格的要点。
  - 返回 `None`。
  - 返回甲。
  points:
  - text: 新题被关卡拒绝就跳过，之后旧题不再按原排名，而是从最久没问的试起。
    hint: 问过的题被放到了哪里？
    evidence:
      path: coach/questions/mined/miner.py
      start: 78
      end: 86
      proof: 'repeats.sort(key=lambda question: _last_asked(question, brief))'
      stamp: 5bedaf0bbe4b 1-17-1-6982-a85a6992f7bd Miner.question
  subject: Miner.question
  origin: checked
- id: f8b8847b24b3
  kind: redesign
  angle: extend
  answer_type: open
  text: 你要加一种“资源忘了释放”的追问题型。复习时首选角度是 `debug` 但没强制，你希望它抢在流程题前开场。怎么接进 `Miner`？草稿得满足什么条件？
  points:
  - text: 把它做成一个 `Form` 加进 `FOLLOW_UPS`，并把 `opens_for` 设成 `debug`。
    hint: 题型是从哪里找来的
    evidence:
      path: coach/questions/mined/miner.py
      start: 102
      end: 107
      proof: 'for form in (form for form in (WALK, *FOLLOW_UPS) if form.opens_for == angle):'
      stamp: f2e1aa1f6cb8 1-10-1-af95-bc552faaff40 _openings
  - text: 用来开场的草稿必须是开放题，不能是选择题或排序题。
    hint: 想想作答方式
    evidence:
      path: coach/questions/mined/miner.py
      start: 107
      end: 110
      proof: 'if not draft.question.is_exact and (is_full or is_insisted):'
      stamp: 25bd23d6ed9a 1-8-1-06ca-ee72d386a7cf _openings
  - text: 草稿至少要有两个要点，`worth` 还得达到 `_GOOD` 这道门槛。
    hint: 强制角度时能免掉什么
    evidence:
      path: coach/questions/mined/miner.py
      start: 107
      end: 110
      proof: is_full = len(draft.question.points) >= 2 and draft.worth >= _GOOD
      stamp: 25bd23d6ed9a 1-8-1-06ca-ee72d386a7cf _openings
  model_answer: 写一个从 `Material` 里挖草稿的函数，包成 `Form` 加进 `FOLLOW_UPS`，再把 `opens_for` 设成 `debug`，追问和开场就都能找到它。要抢在流程题前面，草稿得是开放题，去掉引用范围之外的要点后还剩至少两个，按函数核心程度折算后的
    `worth` 也要到 0.56。它还得是以前没问过的，并且过得了关卡。要点或价值不够的开放题，复习时只能排在流程题后面兜底。
  subject: _openings
  origin: checked
