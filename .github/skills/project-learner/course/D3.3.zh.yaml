version: 1
topic: D3.3
lang: zh
title: 从对话记录到经验
files:
- learner/extractor.py
- learner/evidence.py
- learner/saving.py
- learner/finders/by_model.py
author: Claude (a language model)
lesson:
  summary: 你跟编程助手的对话里有不少下次用得上的经验，可记录很长，模型总结时还可能瞎编。这部分让模型或离线规则只管提议，由 `Saver` 核对证据、筛选入库，存好以后才挪书签。我们跟着一份被切成两段的记录走：你在第一段说“别用
    pip，这个项目用 uv”，模型据此提出一条质量 0.9 的 `user_correction`。最后再看第二段请求超时，以及你后来改口时会怎样。
  steps:
  - title: 两个书签，各读各的
    text: 我们的记录先被锁住，免得两个提取进程同时处理。离线规则和模型各有一个书签，所以哪怕以前离线读完了，现在配上模型也能从头再读。这次由模型先读；它顺利读完的话，离线那一遍就不再提新经验，但仍会找反复出现的问题。
    evidence:
      path: learner/extractor.py
      start: 65
      end: 83
      proof: self._read_offline(reader, bookmark, only_repeats=is_read)
      stamp: 80de9d4241a4 1-32-1-5645-765e7939374e Extractor.extract
  - title: 先提议，再复核
    text: 模型读完第一段，提出“用 uv 装依赖”。程序再发一次请求，让它对着相关记录复核，这时可以改原因、做法和引文。被否决的、复核时漏掉的都会带上 `doubt`，保存时跳过，所以没表态不算通过。不过复核的还是同一个模型，它可能两次都看错。
    evidence:
      path: learner/finders/by_model.py
      start: 149
      end: 173
      proof: verdicts = model.ask(prompt, _Verdicts
      stamp: bd0f66ae9f02 1-50-1-7757-930d1297b52c _verified
  - title: 引文得真有人说过
    text: 程序拿引文回记录里找，取离所报位置最近的匹配：模型报偏了会被纠正，找不到就拒掉整条提议。我们这条是 `user_correction`，至少得有一条引文出自用户，免得助手的话被当成你的要求。这里只核对话说没说过，不保证总结得对。
    evidence:
      path: learner/evidence.py
      start: 21
      end: 42
      proof: 'if proposal.type == "user_correction" and entries and all(e.kind != "user" for e in quoted):'
      stamp: 8b8c5ed43808 1-45-1-42a0-c4fa5b5dac18 checked
  - title: 名额先给好的
    text: 我们这条质量 0.9，过了门槛，还得争名额。每批先排用户已接受的，再按质量从高到低；已接受的不受门槛和名额限制，但证据照查。同一份记录在这次运行里新建、更新的都占名额，所以第一段要是占满了，第二段更好的提议也会被跳过。
    evidence:
      path: learner/saving.py
      start: 53
      end: 72
      proof: 'if not (reason or proposal.accepted) and kept + len(chosen) >= cap:'
      stamp: 538a032c90ce 1-37-1-9b56-2d3576526e18 Saver._choose
  - title: 入库时留个余地
    text: 提议在这里变成要存的经验：质量是 0.9，初始置信度却封顶 0.85，光靠模型打高分拿不到更高。要标成通用，得同时满足提议自称到处适用、类型不是 `project_specific`、措辞和标签里没查出私有名称。我们这条只针对本项目，不算通用，免得被当成所有项目的规矩。
    evidence:
      path: learner/saving.py
      start: 120
      end: 136
      proof: confidence = min(proposal.quality, 0.85)
      stamp: 348a8c9fa4b3 1-21-1-0bec-6b11d4e712bd _pattern
  - title: 先保存，再挪书签
    text: 第一段的经验存好了，模型书签才往前挪。两步之间崩溃，下次只是重读这一段；要是顺序反过来，uv 这条就可能漏掉。书签每段挪一次，后面出错也不用为前面的段再花钱。一次运行对一份记录最多处理八段，剩下的模型下次再读。
    evidence:
      path: learner/extractor.py
      start: 133
      end: 153
      proof: bookmark.advance(resume, only_to=part[-1] if following else None)
      stamp: bac121258036 1-32-1-f9c9-1fbf600005ed Extractor._read_by_model
  - title: 模型半路出错
    text: 假设第二段请求超时，最终失败：uv 那条还在，模型书签停在第一段末尾，下次能接着读。这份记录改由离线规则从自己的书签开始完整提取。这次运行里后面的记录也不再用模型，免得挨个等超时；只有故障是 `unusable`，也就是回复没法用时，后面的记录才继续用它。
    evidence:
      path: learner/extractor.py
      start: 176
      end: 182
      proof: 'if not (isinstance(error, ModelFault) and error.kind == "unusable"):'
      stamp: caeff7e5c0c7 1-9-1-c609-207c09ee42ec Extractor._give_up_model
  - title: 改口也要有证据
    text: 后来你说“还是用回 pip 吧”，模型据此要求撤回。这句引文也得在记录里找得到，否则只警告，不动经验。找到了就按 -0.5 调整置信度，并标成 `deprecated`，不删除。但如果你在改口之后又重申过用
      uv，就不撤，这样补读旧记录不会推翻你更新的决定。
    evidence:
      path: learner/saving.py
      start: 89
      end: 110
      proof: 'if pattern.state == "active" and not (is_restated or pattern.is_newer):'
      stamp: 326114349ca6 1-31-1-e910-7a53420a8b95 Saver._withdraw
questions:
- id: 632a56bd3847
  kind: main
  angle: why
  answer_type: open
  text: 一份 500 行的编程对话上周已经离线提取完，之后没变过。今天第一次配上模型，再调 `Extractor.extract`，模型全程正常，一次就能读完。模型会读哪些内容？离线那一遍还做什么？进度为什么要这样记？
  points:
  - text: 模型有自己单独的书签，这份记录在上面还没有进度，所以从头读起。
    hint: 进度记在哪儿
    evidence:
      path: learner/extractor.py
      start: 69
      end: 80
      proof: model = None if models_bookmark.is_at_end else self.model
      stamp: e330f424e780 1-16-1-6095-f30ec19edac8 Extractor.extract
  - text: 模型读完后离线那一遍照样跑，但不再提普通经验，只找反复出现的问题。
    hint: 两种读法怎么分工
    evidence:
      path: learner/extractor.py
      start: 104
      end: 107
      proof: 'if not only_repeats:'
      stamp: ca675d75ad10 1-7-1-8984-af1c7cf453df Extractor._read_offline
  - text: 如果共用一份进度，离线读过的内容就算处理完了，后来配上的模型再也没机会读。
    hint: 换一种记法试试
    evidence:
      path: learner/bookmarks.py
      start: 108
      end: 110
      proof: which may read again what was read offline
      stamp: e1d7ce6878ca 1-4-1-2fd7-566cc482f75a model_state_file
  model_answer: 离线和模型各有一个书签，模型的还是空的，所以它从头读这份记录。它读完后，离线那一遍以 `only_repeats` 运行，只找反复出现的问题；这次没有新行，也就不会有新结果。要是共用一个书签，这份记录会被当成没变化直接跳过，离线规则漏掉的经验就补不回来了。
  subject: Extractor.extract
  origin: checked
- id: 6c3148350da3
  kind: main
  angle: debug
  answer_type: open
  text: 经验名额设为 3，用模型对一份长记录跑了一次 `Extractor.extract`。结果存下开头三条质量 0.7 的，结尾一条 0.95 的却被跳过。它们都过了复核、证据和质量检查，互不重复。为什么最好的反而没存下？名额不变，什么情况下它能存下？
  points:
  - text: 长记录被切成几段，每读完一段就保存，开头三条入库时那条 0.95 的还没被读到。
    hint: 想想保存发生的时机
    evidence:
      path: learner/extractor.py
      start: 132
      end: 146
      proof: self._saver.save(findings, reader.source)
      stamp: 0cfced6b7f50 1-23-1-f270-9d147e2bd9de Extractor._read_by_model
  - text: 名额按同一份记录在这次运行里累计，前面的段占满后，后面的提议再好也被跳过。
    hint: 名额是怎么数的
    evidence:
      path: learner/saving.py
      start: 56
      end: 65
      proof: kept + len(chosen) >= cap
      stamp: 9bbb5e4ba209 1-19-1-e1c0-82c27783fff8 Saver._choose
  - text: 按质量排序只在同一批里进行，它要是和那三条在同一段，就会先拿到名额。
    hint: 谁和谁在比
    evidence:
      path: learner/saving.py
      start: 58
      end: 65
      proof: (not one.accepted, -one.quality)
      stamp: 1517a196be61 1-15-1-a4ca-c393fd7cdfec Saver._choose
  model_answer: 模型是分段读的，每段读完就交给 `Saver`，质量排序只在这一批里做。名额却按这份记录在本次运行里新建和更新的条数累计，所以开头三条占满以后，0.95 的只能被跳过，也不会挤掉已存的。如果它和那三条在同一段，就会排在最前面；被用户标成
    `accepted` 的话，也不受名额限制。
  subject: Extractor._read_by_model
  origin: checked
- id: 8473f64ecce4
  kind: main
  angle: how
  answer_type: open
  text: 一份没读过的短对话里，用户纠正助手：“时间一律存 UTC”。你带着模型调用 `Extractor.extract`，最后存下一条 `user_correction`。从这句话到入库，模型和程序各把了哪些关？书签在什么时候推进，为什么？
  points:
  - text: 模型先提出草稿，再在第二次请求里对着相关记录复核。
    hint: 模型被问了几次
    evidence:
      path: learner/finders/by_model.py
      start: 143
      end: 151
      proof: verdicts = model.ask(prompt, _Verdicts
      stamp: 19f2891f07bd 1-24-1-0486-ebf30d6bc635 _verified
  - text: 程序核对引文确实在记录里，而且这种纠正至少有一条引文出自用户。
    hint: 凭什么相信有人这么说过
    evidence:
      path: learner/evidence.py
      start: 27
      end: 29
      proof: all(e.kind != "user" for e in quoted)
      stamp: 16a9bb52a9bf 1-9-1-c8aa-a0c1e2c6043d checked
  - text: '`Saver` 还会按质量门槛和名额筛选，通过了才入库。'
    hint: 属实就够了吗
    evidence:
      path: learner/saving.py
      start: 58
      end: 71
      proof: reason = proposal.reason_to_skip(self.config)
      stamp: 1cb9e12cc470 1-28-1-a4ca-98615830fe81 Saver._choose
  - text: 书签在保存之后才推进，这样中途崩溃只会重读，不会漏掉经验。
    hint: 设想进程半路退出
    evidence:
      path: learner/extractor.py
      start: 146
      end: 150
      proof: bookmark.advance(resume, only_to=part[-1] if following else None)
      stamp: 0fa047c6161a 1-8-1-e6c8-10ca0f1a4bbc Extractor._read_by_model
  model_answer: 模型先读记录写出草稿，再用第二次请求对着相关片段复核。接着 `Saver` 核对引文确实在记录里，而且至少一条是用户说的，再看质量门槛和名额，都过了才入库。书签最后才推进，所以中途崩溃最多重读一遍，不会把没存下的内容记成已读。
  subject: _verified
  origin: checked
- id: ffce13fcf2cf
  kind: rationale
  angle: why
  answer_type: choice
  text: 一条新的 `workaround` 提议证据和质量都合格，名额也够。模型声称它到处适用，但做法里有个能被查出来的项目私有名称。`Saver` 会怎么处理它？
  options:
  - 保留名称和类型入库，不标成通用
  - 跳过不存，在报告里记下跳过原因
  - 抹掉名称后入库，仍然标成通用
  - 保留名称入库，类型改成项目专属
  points:
  - text: 措辞里查出私有名称只会让 `is_general` 为假，经验照存，类型和措辞不因此改变，免得项目里的东西被当成通用经验。
    hint: 看看这项检查的结果用在哪儿
    evidence:
      path: learner/saving.py
      start: 117
      end: 124
      proof: not private_names(public, root)
      stamp: c03638169e8c 1-6-1-4335-c6a836afea45 _pattern
  subject: _pattern
  origin: checked
- id: 5fe610421c7e
  kind: tradeoff
  angle: compare
  answer_type: choice
  text: 模型从一段对话里写出三条草稿，证据和质量都合格，名额也够。复核的回复格式合法，同意保留前两条，却没提第三条。结果会怎样？
  options:
  - 存下前两条，第三条被跳过
  - 三条都不存，这一段留到下次重读
  - 先为第三条补发一次复核，再决定去留
  - 三条都存下，第三条沿用草稿原文
  points:
  - text: 没拿到结论的草稿会带上 `doubt`，保存时跳过；漏看不算通过，代价是可能丢掉一条好经验。
    hint: 没有结论算哪种结论？
    evidence:
      path: learner/finders/by_model.py
      start: 173
      end: 178
      proof: return replace(proposal, doubt=say("extraction.skip_unchecked"))
      stamp: ff435f5d25b7 1-11-1-d31e-af5dc2aec519 _after
  subject: _after
  origin: checked
- id: a21d514778c3
  kind: edge
  angle: what
  answer_type: choice
  text: '`extract_all` 带着模型依次处理甲、乙两份新的编程对话。读甲的第一段时，模型抛出 `unusable` 类型的 `ModelFault`。接下来会怎样？'
  options:
  - 甲改由离线规则提取，乙仍先交给模型
  - 甲这次不再提取，乙仍先交给模型
  - 甲跳过这段继续用模型，乙也交给模型
  - 甲改由离线规则提取，乙也只用离线规则
  points:
  - text: 模型出错后当前记录退回离线提取；`unusable` 只说明这次回复没法用，不会清掉 `self.model`，所以下一份仍用模型。
    hint: 不同故障的影响范围一样吗
    evidence:
      path: learner/extractor.py
      start: 174
      end: 180
      proof: error.kind == "unusable"
      stamp: caeff7e5c0c7 1-9-1-c609-207c09ee42ec Extractor._give_up_model
  subject: Extractor._give_up_model
  origin: checked
- id: 3a5731cb1a7c
  kind: redesign
  angle: extend
  answer_type: open
  text: 你要加一种新的查找器，从对话里找性能优化经验，类型沿用现有的。它应该从哪个入口保存？为了通过证据检查，要交上去哪些东西？
  points:
  - text: 查找器只管提议，把结果装进 `Findings` 交给 `Saver.save`，不自己写库。
    hint: 现有的查找器把结果交给谁？
    evidence:
      path: learner/saving.py
      start: 37
      end: 51
      proof: 'def save(self, found: Findings, source: Source = AGENT) -> list[str]:'
      stamp: 1eb5499ed493 1-22-1-93bd-3b7c5de53e60 Saver.save
  - text: 每条提议除了标题和做法，还得至少带一条真实的引文或代码引用。
    hint: 光有结论够吗？
    evidence:
      path: learner/evidence.py
      start: 21
      end: 31
      proof: 'if not (proposal.quotes or proposal.cited):'
      stamp: db3d2db9091a 1-26-1-42a0-ba5e7a8c6580 checked
  - text: 引文所在的对话条目要一起放进 `Findings.entries`，因为核对只在这些条目里找。
    hint: 核对时拿什么来对照？
    evidence:
      path: learner/saving.py
      start: 58
      end: 63
      proof: proposal = checked(proposal, found.entries, self.root)
      stamp: 485bbdd187c4 1-11-1-a4ca-aa3e1102003d Saver._choose
  model_answer: 新查找器只产出 `Proposal`，装进 `Findings`，连同记录的 `source` 交给 `Saver.save`，不直接写库。每条提议的标题和做法不能为空，还要至少带一条引文或代码引用。引文所在的条目必须放进
    `Findings.entries`，否则话真说过也会因为找不到而被跳过。引用的代码得在这些条目里出现过，或者对得上项目里的文件；类型是 `user_correction` 的话，还得有一条引文出自用户。
  subject: Saver.save
  origin: checked
