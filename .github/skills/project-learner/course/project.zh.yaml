version: 1
topic: project
lang: zh
title: 项目全貌
author: Claude (a language model)
lesson:
  summary: project-learner 是个终端应用，先给你讲一个真实的代码库，再就它面试你，适合准备求职面试、上手陌生仓库，或者弄懂编程助手写的代码。它的核心思路是：出题和判定可以交给模型、编程助手，也可以程序出题、自己判，但流程由状态机管，判定要对得上能打开的代码。我们跟着一次配好模型的
    `project-learner interview` 走：主题是 `D1.1`，开场题问请求失败后怎么办，有三个要点，你答“重试两次，然后放弃”。假设几轮下来得了 8 分，看它最后怎么进到 `LEARNING_PROGRESS.md`。
  parts:
  - name: 终端界面
    role: 提供命令行和终端应用，接收输入、展示结果。
    paths:
    - tui
  - name: 面试
    role: 管一次面试的提问、作答、判定和算分。
    paths:
    - coach/interview
  - name: 题目与课程
    role: 出题、写课，并核对它们是否对得上代码。
    paths:
    - coach/questions
    - coach/course
  - name: 代码库
    role: 读取被学习的仓库，定位引用的代码并发现变动。
    paths:
    - coach/codebase
  - name: 学习进度
    role: 保存成绩，找出因代码变动而过时的主题。
    paths:
    - coach/progress
    - coach/revisit
  - name: 经验提取
    role: 从对话记录里提炼值得留下的经验。
    paths:
    - learner
  - name: 基础工具
    role: 提供模型调用、双语文案和错误类型等通用能力。
    paths:
    - coachkit
  steps:
  - title: 命令从终端进来
    text: '`project-learner interview` 先到终端界面，`main` 把标准流设成 UTF-8，再交给 `cli` 分发。没人处理的错误也在这里收口：`UserError` 只显示提示，意外异常会记崩溃日志，退出码都是
      1。想看意外异常的原始堆栈，就设 `PROJECT_LEARNER_DEBUG`。'
    evidence:
      path: tui/cli/main.py
      start: 112
      end: 128
      proof: cli(prog_name="project-learner")
      stamp: ed2b4589ffd9 1-30-1-ca84-e64110ece4c0 main
  - title: 状态机说缺什么
    text: 到了面试部分，`need_of` 只看这次面试的记录，算出现在缺题目、缺回答，还是缺判定。我们的 `D1.1` 一轮都还没有，所以要的是一道 `main` 开场题。下一步不靠进程里另记的状态，换个进程读到同一份记录也能接着来。
    evidence:
      path: coach/interview/machine.py
      start: 48
      end: 54
      proof: return NeedsAnswer(last) if last.answer is None else NeedsVerdicts(last)
      stamp: e7ad10f88c3a 1-15-1-414e-7cfd134ad2d8 need_of
  - title: 要点先过关卡
    text: 开场题问出来之前，三个要点要先过题目部分的关卡。引用仓库的新要点，那几行必须存在，`proof` 也得在里面找得到，编出来的引用会被拒掉。模型看到的代码遮掉了密钥，所以对得上原文或脱敏后的版本都算数。通过的要点带上代码和
      `stamp`，以后靠它重新定位，不过要点说得对不对，这里不判断。
    evidence:
      path: coach/questions/gate.py
      start: 62
      end: 80
      proof: holds(redact(code), point.proof)
      stamp: f69109332598 1-31-1-65a7-d8c6d67e113b admit_point
  - title: 先存回答，再等判定
    text: 你答了“重试两次，然后放弃”，流程回到面试部分的状态机。这是开放题，所以先把回答和三个待定的判定写盘，状态变成等判定，之后模型出故障也不用重答。如果是选择题，只要认得出你选了哪项，程序在这里就直接判了，用不着模型。
    evidence:
      path: coach/interview/machine.py
      start: 119
      end: 140
      proof: round_.answer, round_.judgements = text, [Judgement() for _ in round_.question.points]
      stamp: ee5d68467383 1-34-1-781c-c449faaeee89 Machine.answer
  - title: 模型考官来判
    text: 缺的判定由面试部分的模型考官来补。它把这一轮和三个要点整理成 `Paper`，连同对下一题的要求放进同一个任务，这样判定和追问可以一次要回来。模型的回复经 `TurnChecker` 检查后，作为 `Turn`
      交回去。这个方法只给结果，不负责把判定写进面试记录。
    evidence:
      path: coach/interview/model/examiner.py
      start: 57
      end: 65
      proof: task = tasks.marking(attempt, paper, then, self._text_room)
      stamp: 939d3e693868 1-15-1-e534-508f4c8a7c65 ModelExaminer.mark
  - title: 判定记进这一轮
    text: 判定回到状态机：三个要点必须正好对应三个判定，否则报错，这一轮继续等判定。数量对了，就把判定、反馈和是谁判的一起写盘，这一轮才算结清。接下来状态机会要一道追问，到了轮数上限就不再要；攒下的判定就是算分的依据。
    evidence:
      path: coach/interview/machine.py
      start: 174
      end: 192
      proof: self._settle(round_, judgements)
      stamp: 3330b8cba3c9 1-41-1-55e8-1b958859c041 Machine.mark
  - title: 成绩写成了才出队
    text: 面试结束，8 分到了学习进度部分，先在 `backlog` 里排队。这里把它并进 `LEARNING_PROGRESS.md` 的草稿，写成功了才出队，中途崩溃也还能补写。要是文件读完后又被改过，`write`
      就不覆盖，这里重读再来，总共最多试五次。都不成，`_settle` 会接住错误，返回一条提示，成绩仍留在队里。
    evidence:
      path: coach/progress/book.py
      start: 136
      end: 151
      proof: return self.backlog.write(waiting[1:])
      stamp: 6af3de0e65f8 1-29-1-edfd-d2e3c7ec4b04 ProgressBook._settle
questions:
- id: 3d368f7a56dc
  kind: main
  angle: why
  answer_type: open
  text: 你运行 `project-learner interview`，答完第一轮、看到追问后进程被杀；重开后接着答完，得了 6.5 分，正要写进度文件时又被杀。两次中断后，程序各靠什么接着做？写盘的时机和先后为什么这样安排，不这样会丢什么？
  points:
  - text: 出题、回答、判定每走一步就把面试记录写盘，所以第一轮和追问都还在；等结束才写，中断就会把它们丢掉。
    hint: 第一次被杀时，磁盘上有什么？
    evidence:
      path: coach/interview/machine.py
      start: 302
      end: 313
      proof: self.keep()
      stamp: 8b1cb44c4130 1-24-1-a023-dc8aae79ac03 Machine
  - text: 下一步只从面试记录推算，不靠进程里另记的状态，所以重开后知道现在缺的是追问的回答。
    hint: 新进程怎么知道走到哪了？
    evidence:
      path: coach/interview/machine.py
      start: 48
      end: 54
      proof: return NeedsAnswer(last) if last.answer is None else NeedsVerdicts(last)
      stamp: e7ad10f88c3a 1-15-1-414e-7cfd134ad2d8 need_of
  - text: 成绩先写进 `backlog`，再去改进度文件，所以第二次被杀后 6.5 分还在，之后能补写。
    hint: 想想保存成绩的第一步。
    evidence:
      path: coach/progress/book.py
      start: 79
      end: 88
      proof: self.backlog.write(list(waiting.values()))
      stamp: 8c095c1b45aa 1-21-1-bf60-c25ed2d7b2c0 ProgressBook.record
  - text: 进度文件写成功后成绩才出队；要是先出队，中间被杀，两边就都没有这条成绩了。
    hint: 保存到哪一步才算完？
    evidence:
      path: coach/progress/book.py
      start: 144
      end: 151
      proof: return self.backlog.write(waiting[1:])
      stamp: 5ea01adfdf8f 1-14-1-7740-f39e3a6bdbf6 ProgressBook._save_first
  model_answer: 状态机每走一步都把面试记录写盘，所以第一次被杀时，第一轮的回答、判定和那道追问都已经存下了；要是等结束才写，这些就得重来。下一步由 `need_of` 只看记录算出来，新进程读到最后一轮还没回答，就接着等你答。保存成绩时先写
    `backlog`，再写进度文件，所以第二次被杀后 6.5 分还在队里，读进度时照样算上，下次保存时会补写。写成功了才出队，要是反过来，中间一断，队里和进度文件里就都没有这条成绩了。
  subject: Machine
  origin: checked
- id: 943ac485007e
  kind: main
  angle: how
  answer_type: open
  text: 你配好模型运行 `project-learner interview`，模型写了道四个要点的开放题，问缓存何时失效，你答“写入时删掉旧键”，整场得 7 分。从题写好到分数进入进度文件，依次经过哪些部分，各做什么、查什么？模型和状态机怎么分工？
  points:
  - text: 题目问出来之前先过关卡，核对要点引用的代码行确实存在，并且含有 `proof` 片段。
    hint: 模型写的题能直接问吗
    evidence:
      path: coach/questions/gate.py
      start: 75
      end: 80
      proof: holds(code, point.proof)
      stamp: b4886fe0b326 1-9-1-79f9-39b7d1843237 admit_point
  - text: 回答交给状态机记下，开放题不当场判，这一轮转为等判定。
    hint: 回答先到谁手里
    evidence:
      path: coach/interview/machine.py
      start: 130
      end: 139
      proof: round_.answer, round_.judgements = text
      stamp: b51138a565b9 1-20-1-791c-3bb3a9398ebd Machine.answer
  - text: 回答的意思由模型考官对照各个要点来判，判定再交回状态机。
    hint: 谁来看答得对不对
    evidence:
      path: coach/interview/model/examiner.py
      start: 57
      end: 65
      proof: paper = self._paper(attempt, round_, points)
      stamp: 939d3e693868 1-15-1-e534-508f4c8a7c65 ModelExaminer.mark
  - text: 状态机管流程，要求四个要点正好对应四个判定，才把这一轮结清。
    hint: 结果交回来就照单全收吗
    evidence:
      path: coach/interview/machine.py
      start: 175
      end: 184
      proof: 'if len(judgements) != len(question.points):'
      stamp: bd1ca8ea6695 1-20-1-55e8-20d197d6267a Machine.mark
  - text: 面试结束后，成绩交给学习进度部分的 `ProgressBook`，由它写进进度文件。
    hint: 最后一棒是谁
    evidence:
      path: coach/progress/book.py
      start: 79
      end: 88
      proof: 'def record(self, attempt: FinishedAttempt'
      stamp: 8c095c1b45aa 1-21-1-bf60-c25ed2d7b2c0 ProgressBook.record
  model_answer: 题目先过关卡，核对引用的代码行存在、`proof` 也在里面，状态机才开这一轮。你的回答由状态机记下，转为等判定，再由模型考官对照四个要点来判。模型负责出题和判断意思，状态机负责流程：判定数量和要点对得上才结清，再看还要不要追问。结束后程序按判定算分，交给
    `ProgressBook` 写进 `LEARNING_PROGRESS.md`。
  subject: admit_point
  origin: checked
