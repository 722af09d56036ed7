version: 1
topic: D4.2
lang: zh
title: 由编程助手主持的面试
files:
- coach/interview/agent.py
- tui/mcp/interviewing.py
- tui/mcp/server.py
author: Claude (a language model)
lesson:
  summary: 让编程助手当考官有个麻烦：工具调用的参数和结果用户都看得见，先交得分点就等于泄题，可完全不管，它又能随便给分。办法是出题时先定下代码范围，答完再补得分点，由程序核对范围和用户原话，最后算分。我们跟着一个例子走：助手针对
    `shipping.py` 里的 `rate` 问“2.1 公斤怎么计费？”，用户答“先向上取整，按 3 公斤算”。助手判“向上取整”命中，“最低收费”漏答。
  steps:
  - title: 每次凭 id 重新加载
    text: 助手从 `begin` 拿到面试的 id，之后每一步都带着它。服务端每次从磁盘加载这场面试，新建一个 `AgentInterview`，顺便把已有引用对到代码现在的位置。所以服务重启后也能接着面，助手中途改了代码也能发现。id
      找不到，或者属于模拟面试，就直接报错。
    evidence:
      path: tui/mcp/interviewing.py
      start: 214
      end: 220
      proof: attempt = study.journal.load(attempt_id)
      stamp: 2db6392b0cae 1-11-1-b7fe-055ff55aac4f InterviewTools._interview
    idea: MCP：让编程助手调用外部工具的协议。这里的出题、记录回答和判定，各是一次独立的工具调用。
  - title: 出题时只定代码范围
    text: 助手交上题目和 `rate` 的代码范围，不带得分点，因为用户看得见这次调用。程序把每段代码当作占位的得分点，并标上 `rubric_to_come`，表示真正的以后再补。这样既不泄题，判定的依据又在用户开口前定死了。第一题还必须引用本主题的文件或本次关注的代码，否则算跑题。
    evidence:
      path: coach/interview/agent.py
      start: 49
      end: 72
      proof: return self.machine.ask(question, rubric_to_come=True)
      stamp: 718f43bf2094 1-50-1-2643-d16fb7e761fe AgentInterview.ask
  - title: 先存回答，再判定
    text: “先向上取整，按 3 公斤算”先被存下，之后判定就拿它来核对。要提示、求助这类命令不算回答，会报错，题目继续等着。如果用户说不知道，课程里的现成题直接全记漏答，不再经过 `mark`，所以这里就把这一轮的
      `engine` 记成助手。助手自己出的题还没有真正的得分点，“不知道”也照常记下，等 `mark` 来补。
    evidence:
      path: coach/interview/agent.py
      start: 74
      end: 87
      proof: 'elif command == "dont_know" and not round_.rubric_to_come:'
      stamp: 2007f21488bf 1-26-1-781c-f30b2ed3cee3 AgentInterview.answer
  - title: 得分点不能越界
    text: 现在助手补上“向上取整”和“最低收费”两个得分点，它们引用的每一行都得在出题时定下的范围里。同一文件的几段范围是合起来算的，所以可以跨相邻的两段，但不能跨过中间没引用的行。一旦越界就报错，并列出允许的范围，助手没法听完回答再换一处代码当依据。
    evidence:
      path: coach/interview/agent.py
      start: 121
      end: 126
      proof: inside = {n for f in fixed if f.path == cited.path for n in range(f.start, f.end + 1)}
      stamp: 55c2d4e7e95b 1-18-1-dbf0-a6d81a4af9d8 AgentInterview._require_within
  - title: 原话对不上就重交
    text: 命中的那一点引了“先向上取整”，回答里找得到；漏答的不用引。核对时不计大小写和空白，但只是近似还不行。全部核对完才交给状态机，所以有一条原话对不上，整次调用就报错，一条判定也不存，助手可以改了重交。不过回答是助手转交的，得分点也是它事后写的，转述是否属实、判得是否公道，这里查不出来。
    evidence:
      path: coach/interview/agent.py
      start: 89
      end: 108
      proof: raise UserError(say("agent.invented_quote", quote=one_line(point.quote, 80)))
      stamp: 6a8defa81ddf 1-31-1-10a5-dcd040a3adb8 AgentInterview.mark
  - title: 程序算分，先存再报
    text: 追问完，助手调用 `finish`，只传面试的 id，分数由程序根据已存的判定算出，助手没有地方填分。只要状态机还需要下一步，哪怕只是还能再问一题，都记作用户主动结束。先保存再返回报告；保存结果是 `failed`
      就报错，这次调用不会返回分数。
    evidence:
      path: tui/mcp/interviewing.py
      start: 192
      end: 212
      proof: machine.end(by_learner=machine.need is not None)
      stamp: c77080478620 1-26-1-6148-989ff4efc101 InterviewTools.finish
  - title: 作答前代码变了
    text: 假设题刚问出去，用户还没答，`rate` 的逻辑就被改了，这一轮会被标成过期。这里按去掉这一轮来算下一步，于是助手收到的指示是换一道题。这个函数本身不改面试，旧题要等新题过了关卡才撤回，不计分也不占轮数。已经答过的题不走这条路。
    evidence:
      path: coach/interview/machine.py
      start: 57
      end: 62
      proof: 'if isinstance(need, NeedsAnswer) and need.round.outdated:'
      stamp: 592a95fdd5e6 1-9-1-4984-8b1a74a2c006 need_of_asker
  - title: 作答后代码变了
    text: 如果用户已经答完，`rate` 才被改，判定照样进行。得分点只要和过期的那段有重叠，就沿用出题时存下的代码和指纹，只换上助手写的文字。这样依据仍是用户被问到的那一版，不会错挂到新代码上。代价是引用退回成原来的一整段，助手给的更精确的范围用不上了。
    evidence:
      path: coach/interview/agent.py
      start: 129
      end: 135
      proof: return replace(points[index], text=text)
      stamp: 07991a39546a 1-12-1-4af2-793339aee8ce _as_point
questions:
- id: 87a7420dd6ff
  kind: main
  angle: how
  answer_type: open
  text: 助手想自己出题，问 `cache.py` 里的 `get` 什么时候算过期，用户会答“存了超过 60 秒就失效”。从调用 `ask` 到这一轮判完，助手每一步交什么？程序存什么、查什么？得分点为什么安排在那个时机交？
  points:
  - text: '`ask` 只交题目和代码范围，程序核对引用后，先把这些代码存成占位的得分点。'
    hint: 用户开口前，什么已经定了？
    evidence:
      path: coach/interview/agent.py
      start: 56
      end: 72
      proof: points = tuple(Point(say("agent.these_lines"), part) for part in parts)
      stamp: f381571d0734 1-38-1-33b4-3bf5858228e4 AgentInterview.ask
  - text: 助手用 `answer` 原样转交用户的回答，程序先存下，再等判定。
    hint: 出题和判定之间还有一步。
    evidence:
      path: tui/mcp/interviewing.py
      start: 157
      end: 172
      proof: round_ = interview.answer(text)
      stamp: 38ceadf1a33a 1-23-1-7b9c-cd41712ba9ba InterviewTools.answer
  - text: 真正的得分点到 `mark` 才随判定一起交，引用的代码必须落在出题时定下的范围里。
    hint: 后交的东西受什么约束？
    evidence:
      path: coach/interview/agent.py
      start: 89
      end: 107
      proof: self._require_within(round_, point.evidence)
      stamp: d2a6872e97a2 1-29-1-10a5-815df46fd886 AgentInterview.mark
  - text: 除了漏答，每条判定都要引用户的话，程序会到已存的回答里核对。
    hint: 凭什么说用户答到了？
    evidence:
      path: coach/interview/agent.py
      start: 96
      end: 104
      proof: stands = quotes.checked(given, answer, question.text[lang], sources)
      stamp: f6e08993a287 1-12-1-ba10-562804163c45 AgentInterview.mark
  - text: 调用的参数和结果用户都看得见，回答之前交得分点就等于泄题。
    hint: 想想助手在什么环境里工作。
    evidence:
      path: tui/mcp/interviewing.py
      start: 150
      end: 155
      proof: expected answer, as the user can see this call.
      stamp: a39000a97253 1-8-1-1c18-502dbc63cf16 InterviewTools.ask
  model_answer: 助手先用 `ask` 交题目和 `get` 的代码范围，程序查引用是否存在、开场题有没有跑题，再把这些代码存成占位的得分点。用户答完，助手用 `answer` 原样转交，程序存下后等判定。到
    `mark` 才交真正的得分点、判定和原话，程序查引用是否在原定范围内、原话是否在已存的回答里，再换掉占位点。得分点放到最后，是因为每次调用用户都看得见，早交就泄题了。
  subject: AgentInterview.ask
  origin: checked
- id: 92f6d63d1325
  kind: main
  angle: why
  answer_type: open
  text: 助手自己出了道题，引用整个 `login`，当时是输错 3 次就锁号。用户的回答已经记下，随后代码被原地改成了 5 次。现在助手调 `mark`，有个得分点只引用判断次数的那一句。这个点会被怎样处理，最后挂在什么代码上？为什么要这样做？
  points:
  - text: 这个点和已过期的那段引用有重叠，于是沿用出题时的占位点，只换上助手写的文字。
    hint: 它和出题时的引用是什么关系？
    evidence:
      path: coach/interview/agent.py
      start: 129
      end: 135
      proof: return replace(points[index], text=text)
      stamp: 23b332e1737a 1-12-1-4af2-793339aee8ce _as_point
  - text: 它最后挂在旧版的整个 `login` 上，助手给的那一句的范围用不上。
    hint: 想想版本，也想想范围大小。
    evidence:
      path: coach/interview/agent.py
      start: 131
      end: 135
      proof: 'if points[index].evidence.overlaps(marked.evidence):'
      stamp: 6cc083fe19a8 1-9-1-2987-8d2d8c9db1e7 _as_point
  - text: 它带着原来的指纹，补得分点时不再拿现在的代码核对，所以判定照样能记下。
    hint: 补交的点都走同样的检查吗？
    evidence:
      path: coach/questions/gate.py
      start: 53
      end: 59
      proof: if p.stamp else admit_point(repo, p) for p in rubric
      stamp: 39dbf6514bee 1-14-1-03b9-cd61d06e19ce with_rubric
  - text: 用户答的是 3 次那一版，依据也得是那一版，否则判定会错挂到 5 次的新代码上。
    hint: 事后翻看这条判定会怎样？
    evidence:
      path: coach/interview/agent.py
      start: 129
      end: 135
      proof: If its lines have changed, it rests on them as they were.
      stamp: 23b332e1737a 1-12-1-4af2-793339aee8ce _as_point
  model_answer: '`login` 的逻辑变了，原来的引用已经过期，而这个得分点和它有重叠，所以 `_as_point` 沿用出题时的占位点，只换上助手的文字。它带着旧指纹，`with_rubric` 不再拿现在的代码核对，判定照样记下，这个点仍标为过期。最后它挂在
    3 次那一版的整个 `login` 上，更精确的那一句用不上了。用户答的就是那一版，要是按新代码重新取证，就会出现答 3 次算对、依据却写着 5 次的情况。'
  subject: _as_point
  origin: checked
- id: a668285863c8
  kind: main
  angle: debug
  answer_type: open
  text: 助手刚问出第二题，引用的是 `refund`。用户还没答，先让助手干了点别的活。回来调 `status`，这场面试的 `call_next` 不再是等回答，而是让助手再出一题。中间发生了什么？程序是怎么得出这个指示的？原来那道题会在什么时候、怎样处理？
  points:
  - text: '`refund` 里被引用的代码改了，`status` 重新定位引用时对不上，把这一轮标成了过期。'
    hint: 别的活可能碰到了什么？
    evidence:
      path: coach/interview/machine.py
      start: 258
      end: 270
      proof: round_.outdated.add(index)
      stamp: 8f7485bc9f82 1-25-1-4c8b-64ec190936cd Machine.follow_code
  - text: 这一轮还没回答又已过期，程序就按去掉它来算下一步，得出需要换一道题。
    hint: 算下一步时看了哪些轮？
    evidence:
      path: coach/interview/machine.py
      start: 57
      end: 62
      proof: return _next_question(replace(attempt, rounds=attempt.rounds[:-1]))
      stamp: 592a95fdd5e6 1-9-1-4984-8b1a74a2c006 need_of_asker
  - text: '`status` 不会撤题，要等助手再调 `ask`、新题过了关卡，旧题才被撤回。'
    hint: 查看状态会改动轮次吗？
    evidence:
      path: coach/interview/machine.py
      start: 98
      end: 107
      proof: self.withdraw()
      stamp: f3d5231bccc7 1-16-1-fc2a-8794b43d5e93 Machine.ask
  - text: 旧题从轮次里移到 `withdrawn`，不计分。
    hint: 它对成绩有什么影响？
    evidence:
      path: coach/interview/machine.py
      start: 203
      end: 207
      proof: self.attempt.withdrawn.append(self.attempt.rounds.pop().question)
      stamp: ee03f7e9c3fe 1-10-1-1fd1-68d1b7d41fba Machine.withdraw
  model_answer: 助手干活时改了 `refund` 里被引用的逻辑，光是挪位置不会这样。`status` 调 `follow_code` 重新定位引用，对不上就把这一轮标成过期；`need_of_asker`
    看到它还没回答，就按去掉这一轮来算，于是指示换题。这时旧题还在，要等助手调 `ask`、新题过了关卡才撤回。撤回的题进 `withdrawn`，不计分也不占轮数。
  subject: Machine.follow_code
  origin: checked
- id: 6d602f104484
  kind: tradeoff
  angle: compare
  answer_type: choice
  text: 甲题是课程里现成的开放题，乙题是助手用 `ask` 自己出的。用户对两道题都只回了一句“不知道”，程序也认出了这个意思。助手各调一次 `answer` 之后，两轮分别是什么状态？
  options:
  - 甲已经按全部漏答结清，乙还在等助手调 `mark`
  - 甲还在等助手调 `mark`，乙已经按全部漏答结清
  - 甲和乙都记下了回答，都还在等助手调 `mark`
  - 甲和乙都已经按全部漏答结清，不用再调 `mark`
  points:
  - text: 现成的题已有得分点，可以直接全记漏答；助手自己出的题只有占位点，所以先记下回答，等 `mark` 补上真正的得分点。
    hint: 此刻两道题各存了些什么？
    evidence:
      path: coach/interview/agent.py
      start: 74
      end: 87
      proof: 'elif command == "dont_know" and not round_.rubric_to_come:'
      stamp: 2007f21488bf 1-26-1-781c-f30b2ed3cee3 AgentInterview.answer
  subject: AgentInterview.answer
  origin: checked
- id: ea68eb93f2f2
  kind: tradeoff
  angle: compare
  answer_type: open
  text: 开场题可以用课程里现成的开放题，也可以让助手现出。到了 `mark` 这一步，用现成的题多了什么保障，助手又少了什么自由？
  points:
  - text: 现成题的得分点事先写定，助手交的文字不会替换它们，没法照着回答量身定做。
    hint: 最后存下的得分点是谁写的？
    evidence:
      path: coach/interview/agent.py
      start: 106
      end: 108
      proof: rubric=rubric if round_.rubric_to_come else None
      stamp: 5931af3aab33 1-5-1-9bae-90c43b7ef514 AgentInterview.mark
  - text: 助手必须给每个现成的点恰好一个判定，不能增也不能减，对不上就报错。
    hint: 用户答出了题里没列的东西怎么办？
    evidence:
      path: coach/interview/agent.py
      start: 146
      end: 162
      proof: 'if len(marked) != len(points):'
      stamp: dee91e97862b 1-28-1-8505-a38ffc143d5f _in_the_rubrics_order
  model_answer: 现成题的得分点在用户开口前就写好了，助手只能给判定，改写的文字不会存下，所以没法专挑用户答到的内容来评。代价是每个点必须恰好对应一个判定，程序先按文字、再按代码范围去配，数量不对或者配不上就报错。用户答出了别的好内容，或者某个点不合适，助手也不能增删。
  subject: AgentInterview.mark
  origin: checked
- id: 41b497c61ff0
  kind: edge
  angle: what
  answer_type: choice
  text: 助手一次 `mark` 交了三个命中，代码范围都合规。前两个引的是用户原话，第三个引的话在回答里根本找不到。这次调用之后，这一轮是什么样？
  options:
  - 三条判定都没存下，这一轮还在等助手重交
  - 前两条存为命中，这一轮还在等助手补第三条
  - 前两条存为命中，第三条记为未核实，这一轮结清
  - 前两条存为命中，第三条改记为漏答，这一轮结清
  points:
  - text: 所有判定都核对完才交给状态机，有一条原话找不到，整次调用就报错，什么也不存。
    hint: 想想核对和保存的先后。
    evidence:
      path: coach/interview/agent.py
      start: 96
      end: 107
      proof: raise UserError(say("agent.invented_quote", quote=one_line(point.quote, 80)))
      stamp: 2958143bf199 1-17-1-ba10-52be6ca8cc60 AgentInterview.mark
  subject: AgentInterview.mark
  origin: checked
- id: 6e74ac91140b
  kind: redesign
  angle: extend
  answer_type: open
  text: 团队想把助手主持的面试用于正式考核，担心助手替用户润色回答，或者故意放水。现有检查在哪些地方挡不住？你会怎么改？
  points:
  - text: 存下的回答本身就是助手转交的，润色过也查不出来，所以得有一条不经助手的渠道来收回答。
    hint: 程序拿到的回答从哪来？
    evidence:
      path: tui/mcp/interviewing.py
      start: 157
      end: 166
      proof: round_ = interview.answer(text)
      stamp: bec7fa236cf6 1-4-1-7b9c-3c899bff133f InterviewTools.answer
  - text: 助手自己出的题，得分点写什么由它说了算，可以迁就回答，所以得改用事先定好、它改不了的得分点。
    hint: 评分标准掌握在谁手里？
    evidence:
      path: coach/interview/agent.py
      start: 105
      end: 107
      proof: rubric = [_as_point(round_, point) for point in marked]
      stamp: 5931af3aab33 1-5-1-9bae-90c43b7ef514 AgentInterview.mark
  - text: 程序不判断回答的意思够不够得上命中，要防放水，得由独立的一方判定或复核。
    hint: 材料都属实，结论就可靠吗？
    evidence:
      path: coach/interview/agent.py
      start: 98
      end: 104
      proof: given = Judgement(point.verdict, point.quote, hinted=point.hinted)
      stamp: 25433157f695 1-10-1-2fab-3f7d8858f1ab AgentInterview.mark
  model_answer: 程序存下的回答就是助手转交的，拿它核对原话，查不出润色，所以我会让用户直接把回答交给程序。助手自己出的题，得分点可以照着回答来写，正式考核应该用事先定好、存在服务端的得分点。另外，命中与否全凭助手说，程序不判断意思，所以还要交给独立的模型或人来判，至少要复核。
  subject: InterviewTools.answer
  origin: checked
