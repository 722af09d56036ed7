version: 1
topic: D1.3
lang: zh
title: 模型考官
files:
- coach/interview/model/examiner.py
- coach/interview/model/turns.py
- coach/interview/model/marking.py
author: Claude (a language model)
lesson:
  summary: 模型能听懂自由作答，也能顺着回答追问，但它可能编造依据，甚至不看回答就给分。所以这里让模型判断意思，程序检查它给的证据，一般的毛病退回去修一次。我们假设知识点是 `cache.py` 里的缓存，开场题是“缓存过期后，`get`
    会怎么做？”，有删旧值、重新加载、写回缓存三个要点。学习者回答“先删掉旧值，再去数据库查一次”，看这道题怎么出、这句话怎么判。
  steps:
  - title: 开场前可以多要代码
    text: 这次没有备好的开场题，得让模型现写。它看完 `cache.py`，可以先不出题，点名要看 `load` 的代码，这时返回的 `Turn` 只带名字，供后面的请求补上代码。这个机会只在还没有任何一轮问答、也没要过代码时才给。这样模型不能没完没了地要，学习者答完题也不用为此多等一次请求。
    evidence:
      path: coach/interview/model/examiner.py
      start: 95
      end: 110
      proof: may_look_up = not attempt.rounds and not attempt.looked_up
      stamp: 21fc8df50706 1-12-1-d9b5-beb31cefa51d ModelExaminer._turn
  - title: 固定材料和补充代码分开
    text: '`cache.py` 是固定材料；点名要的 `load` 和已出题目引用的代码，材料里没给全的就跟任务文本放在一起。这样只要文件和预算没变，每次请求的材料就一样，服务端的缓存能接着用。补充代码另有一份预算，是主预算的六分之一，先给最近的要点用，点名要的排最后，所以不保证放得下。'
    evidence:
      path: coach/interview/model/examiner.py
      start: 138
      end: 150
      proof: extra = Excerpts(self._facts.repo, self._budget // 6, beside=material)
      stamp: 100f9e1d59fb 1-23-1-8185-d4fbf5114371 ModelExaminer._prompt
    idea: 提示词缓存：模型服务会复用请求里相同开头的计算结果，省时间也省钱。开头的内容一变，从那里往后就得重新算。
  - title: 题目先过程序检查
    text: 模型写出了缓存过期这道题，程序要查长度、语言、是否和问过的太像，还要逐个核对要点引用的代码。查出的问题会合在一起退回，因为修复机会只有一次。开场题还得至少有一个要点引用本知识点或重点位置所在的文件。追问在没设
      `only_focus` 时不受这条限制，可以顺着回答问到别的文件。
    evidence:
      path: coach/interview/model/turns.py
      start: 89
      end: 116
      proof: points.append(admit_point(self._repo, proposed.as_point()))
      stamp: f09e6bcd7b87 1-34-1-14ca-f563ea2a56c5 TurnChecker._with_question
  - title: 混入一个对照点
    text: 学习者答完，模型要判的是四个要点：三个真的，加一个毫不相干的，比如“投影仪过热时，字幕会偏移两帧”。正常回答不会说到它，所以能试出模型是不是闭着眼给分。选哪句、插在哪，由回答的校验和决定。位置因此不固定，但同一份
      `Paper` 每次算出来都一样，收到判定时能准确地把它挑出来。
    evidence:
      path: coach/interview/model/marking.py
      start: 33
      end: 49
      proof: texts.insert(self._control_at, controls[self._dice % len(controls)][self.lang])
      stamp: f4e962cdbadb 1-17-1-3d70-601243d4577f Paper.number_of
    idea: 注意力检查：在问卷里混一道答案显而易见的题，用来发现不看题就作答的人。这里被检查的是判分的模型。
  - title: 对照点得分，整份作废
    text: 正常情况下，模型把前两个要点判为命中，写回缓存和对照点判为没提到，程序拿掉对照点接着查。如果对照点得了 `hit` 或 `partial`，或者连它在内全是 `wrong`，就抛 `NotReading`，整份判定作废。这里不给修复机会：指出错在哪，等于告诉模型该避开哪一条，其余判定还是不可信。
    evidence:
      path: coach/interview/model/marking.py
      start: 51
      end: 59
      proof: raise NotReading(say("examiner.not_reading", model=model))
      stamp: db8053085b96 1-16-1-7eed-472459083f1b Paper.judgements
  - title: 引文得出自回答
    text: 假如模型把写回缓存也判成命中，引的是“然后写回缓存”，可学习者根本没说过。第一次，程序会指出是哪个要点，退回去重判。修复后引文还是对不上，就只把这个要点留作未核实，并附上说明，另外两个判定照常保留。这样编出来的话换不到命中，也不会连累整份回答。
    evidence:
      path: coach/interview/model/marking.py
      start: 60
      end: 68
      proof: 'if invented and not is_last_try:'
      stamp: 6c9965b0e8f9 1-20-1-c60e-90b346605932 Paper.judgements
  - title: 追问坏了，判定保住
    text: 判定和下一道追问在同一份回复里，但分开检查。假如缓存这题判得没问题，追问却引了不存在的代码，第一次会退回修复，并要求其余内容别改，因为学习者已经在看了。第二次检查时如果还是只有追问不合格，就返回带判定、不带题目的
      `Turn`，题另外再要。这样不会因为一道坏追问丢掉判好的结果。
    evidence:
      path: coach/interview/model/turns.py
      start: 61
      end: 75
      proof: problems or self._tries == 1
      stamp: 8bc86f3f0b61 1-26-1-8f4b-57d6092483d1 TurnChecker.__call__
  - title: 超长就把材料减半
    text: 假如服务说请求太长，而材料实际有 8000 个 token，预算就降到 4000 再试，最多缩三次，最低 500。成功了，后面的请求就沿用小预算，省得再撞一次。如果还是超长，或者遇到别的模型故障，就恢复这次调用前的预算，抛出
      `ExaminerFault`。太长的也可能是回答本身，不恢复的话，后面的题会白白少看代码。
    evidence:
      path: coach/interview/model/examiner.py
      start: 117
      end: 136
      proof: self._budget = max(self._material(attempt).size // 2, _LEAST_MATERIAL)
      stamp: b9d9cc3ee4e8 1-21-1-e8a0-ab604e0d27d4 ModelExaminer._ask
questions:
- id: 5c3d90d9fbac
  kind: main
  angle: how
  answer_type: open
  text: 一道题有两个要点，学习者只答了“失败会重试三次”。`ModelExaminer.mark` 收到的回复把两点都判为命中，第二点引的是“然后写入死信队列”，其余都合格。假如模型每次都这样回，程序会怎么一步步处理？两个要点最后各是什么结果？为什么这样收场？
  points:
  - text: 程序拿引文去对学习者的回答，发现第二点的引文不在里面。
    hint: 判定凭什么成立
    evidence:
      path: coach/interview/model/marking.py
      start: 60
      end: 68
      proof: return quotes.checked(proposed, self.answer, self.question, self.sources)
      stamp: 6c9965b0e8f9 1-20-1-c60e-90b346605932 Paper.judgements
  - text: 第一次抛 `Unusable`，指出是哪个要点，让模型修复一次。
    hint: 收到第一份回复时
    evidence:
      path: coach/interview/model/marking.py
      start: 61
      end: 63
      proof: 'if invented and not is_last_try:'
      stamp: 47321f5792de 1-8-1-1d06-060a96f8580e Paper.judgements
  - text: 修复后仍对不上，第二点留作未核实，第一点的命中照常保留。
    hint: 两个要点分别看
    evidence:
      path: coach/interview/model/marking.py
      start: 62
      end: 64
      proof: return [judgement or Judgement(note=say("examiner.no_quote")) for judgement in checked]
      stamp: d44cd6ff2d6f 1-7-1-950a-eef157aec74e Paper.judgements
  - text: 这样编造的引文换不到命中，也不会因为一个要点丢掉其余有效的判定。
    hint: 换种收场会怎样
    evidence:
      path: coach/interview/model/marking.py
      start: 60
      end: 64
      proof: for judgement in checked]
      stamp: 531acc1c0ba0 1-14-1-c60e-e8f2edbd21d8 Paper.judgements
  model_answer: 编号和对照点检查通过后，程序逐条核对引文，发现“然后写入死信队列”不在回答里。第一次抛 `Unusable`，点明是哪个要点，让模型修一次。第二次还是这样，就把第二点留作未核实并附上说明，第一点仍是命中。这样编出来的话得不了分，有依据的判定也不会跟着作废。
  subject: Paper.judgements
  origin: checked
- id: 6a06cfc7a051
  kind: main
  angle: debug
  answer_type: open
  text: 学习者答完一道三个要点的题，`ModelExaminer.mark` 只发了一次请求就报错，说模型没认真读，没有留下任何判定。回复格式和编号都对，引文也都是原话。程序靠什么发现问题？哪些判定会触发它？为什么没有再问一次？
  points:
  - text: 要点里混入了一个与回答无关的对照点。
    hint: 模型看到的清单是什么样的？
    evidence:
      path: coach/interview/model/marking.py
      start: 37
      end: 40
      proof: texts.insert(self._control_at,
      stamp: 82fa1880798f 1-5-1-fc91-893a3b4140ae Paper.text
  - text: 对照点被判成 `hit` 或 `partial` 就会触发。
    hint: 想想过于大方的模型。
    evidence:
      path: coach/interview/model/marking.py
      start: 56
      end: 59
      proof: control in ("hit", "partial")
      stamp: 47ee4e7ba14c 1-7-1-5873-22420a732ba0 Paper.judgements
  - text: 连对照点在内全部判成 `wrong` 也会触发。
    hint: 还有另一个极端。
    evidence:
      path: coach/interview/model/marking.py
      start: 56
      end: 59
      proof: == {"wrong"}
      stamp: 47ee4e7ba14c 1-7-1-5873-22420a732ba0 Paper.judgements
  - text: 不给修复，是因为指出错误等于告诉模型该避开哪一条，其余判定仍不可信。
    hint: 再问时得告诉它什么？
    evidence:
      path: coach/interview/model/marking.py
      start: 57
      end: 59
      proof: 'No repair: it would only tell the model which point to leave out.'
      stamp: f8cf3ff5ed45 1-6-1-9a40-70534854c67a Paper.judgements
  model_answer: '`Paper` 在三个真要点里插了一个毫不相干的对照点。模型给它判了 `hit` 或 `partial`，或者把四个全判成 `wrong`，就说明它没在读，程序抛 `NotReading`。这不是
    `Unusable`，不会进入修复。因为一旦指出错在哪，模型只要改掉那一条就能过关，其余判定并不会更可信。'
  subject: Paper.text
  origin: checked
- id: e20f9fdc52ec
  kind: main
  angle: why
  answer_type: open
  text: 学习者答完一道讲分页的题，`ModelExaminer.mark` 收到的判定都合格，但同一份回复里的追问引用了不存在的 `pager2.py`。假如模型一直犯这个错，程序每次收到回复会怎么做？最后返回什么？为什么这样设计？
  points:
  - text: 第一次，追问的引用核对不过，程序把回复连同问题说明退回给模型修复。
    hint: 先看头一份回复
    evidence:
      path: coach/interview/model/turns.py
      start: 67
      end: 74
      proof: 'if problems or self._tries == 1:'
      stamp: cb7170ca69b7 1-15-1-2442-04d72744beab TurnChecker.__call__
  - text: 修复只有一次；第二次仍然只有追问不合格时，程序不再退回，也不报错。
    hint: 两次的处理一样吗
    evidence:
      path: coach/interview/model/turns.py
      start: 69
      end: 75
      proof: At the last try the marks stand
      stamp: d46160dc4986 1-12-1-c6bd-2567137ade6f TurnChecker.__call__
  - text: 最后返回的 `Turn` 带着判定，但没有下一道题。
    hint: 返回值里有什么，缺什么
    evidence:
      path: coach/interview/model/turns.py
      start: 62
      end: 75
      proof: turn = self._marked(reply, self._paper, words)
      stamp: 628c316eeefb 1-25-1-2442-428502e65df6 TurnChecker.__call__
  - text: 追问可以另发请求再要，不该让一道坏追问连累已经合格的判定。
    hint: 换种收场，学习者会损失什么
    evidence:
      path: coach/interview/model/turns.py
      start: 69
      end: 75
      proof: the question is asked for in a request of its own
      stamp: d46160dc4986 1-12-1-c6bd-2567137ade6f TurnChecker.__call__
  model_answer: 判定和追问是分开检查的，第一次判定过了，追问的引用核对不过，程序就抛 `Unusable`，让模型修一次，并要求其余内容别动。第二次还是只有追问不合格，就不再报错，返回带判定、不带题目的 `Turn`。追问可以另发请求再要；要是这时还抛错，整次调用就失败了，合格的判定也会跟着丢掉。
  subject: TurnChecker.__call__
  origin: checked
- id: cebd43ae8b36
  kind: rationale
  angle: why
  answer_type: open
  text: 面试到第三轮，追问已经引到了知识点之外的文件。`_prompt` 把这些引用的代码放在请求的哪里？为什么这样放？
  points:
  - text: 它们作为补充片段拼在任务文本前面，不并进固定的材料。
    hint: 请求分成哪几部分
    evidence:
      path: coach/interview/model/examiner.py
      start: 143
      end: 150
      proof: task = "\n\n".join([*extra.blocks, without_secrets(task, points)])
      stamp: 7d1a3e519713 1-15-1-7c65-044e248ec724 ModelExaminer._prompt
  - text: 材料在各次请求之间保持不变，服务端的缓存才能接着用。
    hint: 对比前后几次请求
    evidence:
      path: coach/interview/model/examiner.py
      start: 139
      end: 144
      proof: stays out of the material, which the service caches
      stamp: a61e3628e8e0 1-10-1-94ca-1bc40a082ecf ModelExaminer._prompt
  model_answer: 这些代码单独收成补充片段，拼在任务文本前面，不进固定材料。引用的代码每轮都在变，并进材料就会改掉请求的开头，服务端的缓存也就用不上了。分开放，模型既看得到这些代码，大块的材料又能一直复用。
  subject: ModelExaminer._prompt
  origin: checked
- id: d9d5dbdf1b62
  kind: rationale
  angle: why
  answer_type: choice
  text: 普通面试，没设 `only_focus`，也没有重点位置，知识点只含 `api.py`。模型写了一道题，所有要点都只引用 `db.py`，其他方面都合格。它作为开场题和作为追问，分别会怎样？
  options:
  - 开场题被退回，追问被接受
  - 开场题被接受，追问被退回
  - 开场题和追问都被接受
  - 开场题和追问都被退回
  points:
  - text: 开场题至少要有一个要点落在知识点的文件里；已有轮次且没设 `only_focus` 时不受限，追问可以顺着回答走到别的文件。
    hint: 两种题各是从哪里引出来的？
    evidence:
      path: coach/interview/model/turns.py
      start: 132
      end: 139
      proof: is_free = bool(self._attempt.rounds) and not brief.only_focus
      stamp: 280b192dbd30 1-15-1-2061-cfc4881cebe2 TurnChecker._is_on_topic
  subject: TurnChecker._is_on_topic
  origin: checked
- id: 6af48ade1f2e
  kind: tradeoff
  angle: compare
  answer_type: choice
  text: 考官的材料预算是 12000 token。学习者贴了一段极长的回答，判分请求每次都报 `overflow`，直到考官放弃。同一个考官下一次发请求时，预算是多少？
  options:
  - 12000，和这次判分之前一样
  - 6000，只保留第一次缩减的结果
  - 500，直接降到允许的下限
  - 1500 左右，沿用最后一次缩减的结果
  points:
  - text: 缩减没能解决问题时会恢复调用前的预算，只有成功才沿用小预算，免得一段超长回答让后面的请求都少看代码。
    hint: 这几次缩减起作用了吗？
    evidence:
      path: coach/interview/model/examiner.py
      start: 132
      end: 137
      proof: self._budget = budget
      stamp: 93eff5231b97 1-10-1-dfa4-cbe240271f14 ModelExaminer._ask
  subject: ModelExaminer._ask
  origin: checked
- id: dd4c019a90e4
  kind: tradeoff
  angle: compare
  answer_type: open
  text: 普通面试里，课程备好了开场题和追问，也都没过期。`ModelExaminer` 会用其中哪些？和全部照用备好的题相比，这样做有什么得失？
  points:
  - text: 只用备好的开场题，追问都让模型现写。
    hint: 看 `ask` 的分支
    evidence:
      path: coach/interview/model/examiner.py
      start: 51
      end: 55
      proof: if not attempt.rounds and (opening := next(planned(
      stamp: f3e008b95ccc 1-8-1-d515-4b14f8e78939 ModelExaminer.ask
  - text: 现写的追问能顺着学习者的实际回答问，备好的题做不到。
    hint: 出题时手里有什么
    evidence:
      path: coach/interview/model/examiner.py
      start: 52
      end: 55
      proof: Follow-ups are always written for the answer that was given.
      stamp: b8bba363fec2 1-5-1-c1d2-df8170774de2 ModelExaminer.ask
  - text: 代价是追问要靠模型生成，多花等待时间和 token，还可能不合格而要修复。
    hint: 想想成本和可靠性
    evidence:
      path: coach/interview/model/examiner.py
      start: 104
      end: 107
      proof: turn = self._ask(attempt, _offering_more(task) if may_look_up else task, check, listener)
      stamp: 2bdc568d924a 1-4-1-8b44-3dc5fe503067 ModelExaminer._turn
  model_answer: 它只用备好的开场题，那时还没有回答可以参考，直接用能省一次等待。追问都由模型现写，所以能顺着学习者说的和漏的往下问。代价是多花生成时间和 token，写出的题还可能过不了检查，得修复或另外再要。不过追问通常和判定在同一份回复里，不用多发一次请求。
  subject: ModelExaminer.ask
  origin: checked
- id: 323738b3a412
  kind: edge
  angle: what
  answer_type: choice
  text: 学习者对一个要点申诉。模型改判为命中，但引的话只出现在申诉理由里，原回答里没有；修复后的回复还是这样。`ModelExaminer.appeal` 会怎样？
  options:
  - 抛出考官故障，不返回任何判定
  - 返回命中的判定，附上模型的理由
  - 返回原来的判定，附上驳回的说明
  - 返回未核实的判定，附上引文不符的说明
  points:
  - text: 引文只和原回答核对，而申诉的检查不传 `is_last_try`，所以两次都抛 `Unusable`，最后变成 `ExaminerFault`。
    hint: 看申诉用的检查函数
    evidence:
      path: coach/interview/model/examiner.py
      start: 75
      end: 81
      proof: return paper.judgements(reply.marks, self.model.endpoint.model)[0]
      stamp: b7ed50cfba0c 1-9-1-58ab-506231a9db62 ModelExaminer.appeal
  subject: ModelExaminer.appeal
  origin: checked
- id: 1ef393d17352
  kind: redesign
  angle: extend
  answer_type: open
  text: 你想让 `ModelExaminer` 的模型在判分前也能点名要看更多代码。现在是什么条件挡着它？放开以后，要处理哪些代价或风险？
  points:
  - text: 现在只有还没有任何一轮问答、也没要过代码时才允许点名，而判分时已经有一轮了。
    hint: 这个机会现在什么时候给
    evidence:
      path: coach/interview/model/examiner.py
      start: 103
      end: 107
      proof: may_look_up = not attempt.rounds and not attempt.looked_up
      stamp: 23e65fed229f 1-4-1-8b44-3dc5fe503067 ModelExaminer._turn
  - text: 点名的那次回复不带判定，得补上代码再发一次判分请求，学习者要多等一次才有反馈。
    hint: 从刚答完题的人那边想
    evidence:
      path: coach/interview/model/turns.py
      start: 50
      end: 53
      proof: return Turn(looked_up=tuple(one_line(name, 200) for name in reply.more))
      stamp: 02ce2c1b006f 1-9-1-a014-c59e913bfd5f TurnChecker.__call__
  - text: 点名次数仍得有上限，比如把现在的整场一次改成每轮一次，免得模型一直要代码不判分。
    hint: 模型看完还不满足呢
    evidence:
      path: coach/interview/model/examiner.py
      start: 104
      end: 110
      proof: not attempt.looked_up
      stamp: 5e947836a6c3 1-9-1-8b44-76b3a9a3214d ModelExaminer._turn
  model_answer: '`_turn` 只在还没有任何一轮问答、也没要过代码时才打开 `may_look_up`，判分时已经有一轮了，所以不行。放开以后，点名的那次回复只带名字、不带判定，得补上代码再判一次，学习者就要多等一次请求。次数也得继续限制：照搬整场一次，开场用过就没机会了；完全不限，模型可能一直要下去，可以改成每轮一次。补充代码只有主预算的六分之一，点名要的又排在最后，还得考虑放不下的情况。'
  subject: ModelExaminer._turn
  origin: checked
