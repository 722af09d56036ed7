version: 1
topic: D2.1
lang: zh
title: 每道题都要过的关卡
files:
- coach/questions/gate.py
- coach/questions/evidence.py
- coach/questions/question.py
author: Claude (a language model)
lesson:
  summary: 题目可能引错代码，就算当时引对了，代码以后也会变。`admit` 用同一个入口管这两件事：新题查完格式和引用就盖章，也就是记下代码的摘要；旧题凭这个章重新找代码，找不到就算过期。我们跟一道开放题走一遍：“两段引用怎样才算重叠？”，它有一个要点引用了
    `overlaps` 里的 `return` 语句，`proof` 写的是 `self.start<=other.end`。假设题存好以后，有人先在文件开头加了十行，后来又把这里的 `<=` 改成了 `<`。
  steps:
  - title: 先查题目格式
    text: 例子是开放题，中英文题干都不能为空，要点得有一到八个，而且不能带选项。换成选择题或排序题，要点就只能有一个，选项分别是四个和四到八个。选项会先规整空白再按语言查重，免得出现两个看着一样的答案。格式不对直接抛
      `Rejected`，还轮不到查引用。
    evidence:
      path: coach/questions/gate.py
      start: 109
      end: 120
      proof: fewest, most = _OPTIONS[question.answer_type]
      stamp: 4c90a7261951 1-30-1-c694-cab9c04a17dc _check_shape
  - title: 引用得对得上代码
    text: 新要点引用的代码得真实存在、不全是空白、最多 120 行，还得包含 `proof`；比对时忽略空白，所以例子少了空格也能过。模型看的是密钥打过码的代码，因此和打码版对上也算。但这查不出要点讲得对不对，而且空的
      `proof` 照样能过。标了 `outside` 的题库要点只查文字和范围，不核对代码。
    evidence:
      path: coach/questions/gate.py
      start: 62
      end: 80
      proof: 'if not (holds(code, point.proof) or holds(redact(code), point.proof)):'
      stamp: f69109332598 1-31-1-65a7-d8c6d67e113b admit_point
  - title: 盖章：两份摘要
    text: 核对通过，例子的要点就记下所在函数、逻辑摘要和原文摘要。逻辑摘要不受注释和排版影响，所以格式化一下不会让题作废。原文摘要只去掉每行首尾的空白，注释也算在内。如果引用的全是注释，逻辑摘要就是空的，以后只能靠原文摘要来找。
    evidence:
      path: coach/questions/evidence.py
      start: 13
      end: 15
      proof: return Stamp(logic.symbol, logic.digest,
      stamp: 429e417fb99d 1-5-1-e92c-0ccf14498d97 stamp
    idea: 内容指纹：对一段内容算哈希，以后靠比对哈希来认出它，不依赖它原来的位置。
  - title: 给题目定身份
    text: 所有要点都过了，`admit` 才返回补全后的题：没写 `subject` 就取第一个要点所在的函数，取不到用文件名；没写参考答案就把要点拼起来。例子还没有 `key`，于是用英文题干和选项算一个哈希，已有的
      `key` 则原样保留。哈希里不含引用位置，所以代码挪了，它还是同一道题。
    evidence:
      path: coach/questions/gate.py
      start: 32
      end: 42
      proof: key=question.key or key_of(question),
      stamp: 3250e234fddd 1-10-1-5dcd-2ba851dc1e9f admit
  - title: 代码挪了也能找回
    text: 文件开头加了十行，`locate` 先按逻辑摘要找到例子的新位置，有多处就取离旧位置最近的，题照常能用。再用原文摘要找回与它重叠的完整范围，免得丢掉一起引用的注释。原文对不上就退回逻辑所在的位置。不过，如果 `proof` 引的正是那句注释，而文件里已经找不到这些字，关卡仍会判它过期。
    evidence:
      path: coach/questions/evidence.py
      start: 27
      end: 37
      proof: return _nearest(whole, place) or place
      stamp: 0235634e55f3 1-18-1-bbec-6df32f4ed337 locate
  - title: 逻辑变了，副本顶替不了
    text: '`<=` 改成 `<` 后，`overlaps` 里就找不到那段逻辑了。同文件别的函数里本来有份一样的也顶替不了：摘要记着当初的份数，份数没少才算搬家。原函数还在这个文件里，就不再查别的文件，例子得到空列表，题不会挂到副本上。本文件没找到、原函数也不在了，才去别的文件找，而且只认同名函数里的相同逻辑。'
    evidence:
      path: coach/codebase/logic/digests.py
      start: 35
      end: 57
      proof: moved = runs if len(runs) >= int(found[2]) else []
      stamp: 9730677dfb72 1-42-1-d7fa-836a003ed531 places_in
  - title: 过期的题不再问
    text: 每次取题，存好的题都要重新过关卡。例子的要点定位不到，就抛出 `Stale`，它是 `Rejected` 的子类，被 `admitted` 接住变成 `None`。哪怕别的要点都还有效，整道题也会被跳过，这样就不会拿旧答案考新代码。其余的题不受影响，存储里的这道题也不会在这里被删掉。
    evidence:
      path: coach/course/course.py
      start: 89
      end: 104
      proof: if (found := admitted(self.repo, q))
      stamp: 36a474900f0e 1-30-1-a889-d2d858393fd9 Course.questions
  - title: 答完才补的要点
    text: 如果例子是先问出去、答完才补评分要点，而代码恰好在这期间改了，就得看 `with_rubric`。题目格式和要点文字照查，没盖章的要点照常过 `admit_point`。已盖章的要点只重算 `key`，保留原来的引用，不再定位。这样它就不会抛
      `Stale`，已经答完的题还能按当时的代码判分。
    evidence:
      path: coach/questions/gate.py
      start: 53
      end: 59
      proof: if p.stamp else admit_point(repo, p) for p in rubric
      stamp: 39dbf6514bee 1-14-1-03b9-cd61d06e19ce with_rubric
questions:
- id: 950a820940cf
  kind: main
  angle: why
  answer_type: open
  text: 一道题引用了 `save` 里的 `lock.release()`。盖章时，同文件的 `load` 里也有一句一样的，全文件就这两处。后来 `save` 里那句被删了，函数还在。再调 `admit`，它会怎么查找、得出什么结果？为什么这样设计？
  points:
  - text: '`save` 里已经没有匹配，而份数从盖章时的两份变成了一份，所以 `load` 里那句不算搬家。'
    hint: 盖章时对整个文件知道些什么？
    evidence:
      path: coach/codebase/logic/digests.py
      start: 35
      end: 43
      proof: moved = runs if len(runs) >= int(found[2]) else []
      stamp: d26038147a84 1-19-1-d7fa-ccb42d627c99 places_in
  - text: '`save` 还在这个文件里，所以不会再去别的文件找。'
    hint: 查找到哪里为止？
    evidence:
      path: coach/codebase/logic/digests.py
      start: 46
      end: 50
      proof: any(s.scope == cited.symbol for s in own)
      stamp: 07c1e36497a3 1-9-1-7798-038c10bee416 places_of
  - text: 要点定位不到，`admit` 抛出 `Stale`，这道题算过期。
    hint: 调用方最后得到什么？
    evidence:
      path: coach/questions/gate.py
      start: 70
      end: 73
      proof: raise Stale(say("gate.stale", place=place))
      stamp: 8b85148abb20 1-7-1-02aa-1ab3d8d07241 admit_point
  - text: 要是见到相同语句就认，题会错挂到本来就有的副本上，继续考 `save` 已经没有的行为。
    hint: 放宽匹配，学员会碰到什么？
    evidence:
      path: coach/codebase/logic/digests.py
      start: 35
      end: 43
      proof: An identical copy that was there before is not it.
      stamp: d26038147a84 1-19-1-d7fa-ccb42d627c99 places_in
  model_answer: 它按逻辑摘要先查原文件，`save` 里没有匹配，只剩 `load` 里那一句。摘要记着当初有两份，现在只有一份，所以不算搬家；`save` 又还在，也就不去别的文件找。定位不到，`admit`
    就抛 `Stale`。这样才分得清代码是挪走了还是删掉了，不然题会挂到 `load` 上，接着考 `save` 已经不做的事。
  subject: places_in
  origin: checked
- id: f715ae2c323a
  kind: main
  angle: how
  answer_type: open
  text: 一道新题引用了 `cart.py` 里 `total` 函数独有的三行计算，交给 `admit` 后存了下来。第二天，`total` 被原样搬到 `pricing.py`，这道题又进了 `admit`。第一次对引用查了什么、记了什么？第二次怎么处理，结果如何？
  points:
  - text: 第一次要查引用的那几行真实存在，而且包含 `proof`。
    hint: 怎么知道作者没引错地方？
    evidence:
      path: coach/questions/gate.py
      start: 75
      end: 80
      proof: 'if not (holds(code, point.proof) or holds(redact(code), point.proof)):'
      stamp: b4886fe0b326 1-9-1-79f9-39b7d1843237 admit_point
  - text: 通过后给要点盖章，记下所在函数、逻辑摘要和原文摘要。
    hint: 只存位置够用吗？
    evidence:
      path: coach/questions/evidence.py
      start: 13
      end: 15
      proof: return Stamp(logic.symbol, logic.digest, text_digest(
      stamp: 429e417fb99d 1-5-1-e92c-0ccf14498d97 stamp
  - text: 第二次凭章找代码：原文件里逻辑和函数都没了，就去别的文件找同名函数里的相同逻辑。
    hint: 先看哪里，再看哪里？
    evidence:
      path: coach/codebase/logic/digests.py
      start: 46
      end: 57
      proof: 'for path in likely_homes(repo, cited, near):'
      stamp: 91994cadeafd 1-23-1-7798-267486fd18e4 places_of
  - text: 找到后确认 `proof` 还在，题照常通过，引用更新到 `pricing.py` 里的新位置。
    hint: 返回的要点和传入的有何不同？
    evidence:
      path: coach/questions/gate.py
      start: 70
      end: 74
      proof: return replace(point, evidence=now, code=repo.excerpt(now)
      stamp: 8a954be99d11 1-9-1-02aa-70b2891e67d7 admit_point
  model_answer: 第一次会查范围合法、那几行存在且不全是空白，并且包含 `proof`，通过后存下代码，再盖章记下函数名、逻辑摘要和原文摘要。第二次要点已经有章，就交给 `locate`：`cart.py` 里既没有那段逻辑，也没有
    `total` 了，于是到别的文件里找同名函数中的相同逻辑。在 `pricing.py` 找到后，再用原文摘要对回完整范围，并确认 `proof` 还在。题照常通过，引用换成新位置，`key` 不变。
  subject: admit_point
  origin: checked
- id: f4c088719488
  kind: rationale
  angle: why
  answer_type: open
  text: 学员答完题，评分要点还没补上，被引用的函数就被改写了。`with_rubric` 对已盖章和没盖章的要点各怎么处理？为什么要区别对待？
  points:
  - text: 已盖章的要点保留原来的引用和代码，不再重新定位。
    hint: 它依据的是哪一版？
    evidence:
      path: coach/questions/gate.py
      start: 53
      end: 59
      proof: replace(p, key=_point_key(p)) if p.stamp
      stamp: 39dbf6514bee 1-14-1-03b9-cd61d06e19ce with_rubric
  - text: 没盖章的要点还没核对过，所以照常过 `admit_point`，按现在的代码检查并盖章。
    hint: 新交来的引用可信吗？
    evidence:
      path: coach/questions/gate.py
      start: 53
      end: 59
      proof: else admit_point(repo, p) for p in rubric
      stamp: 39dbf6514bee 1-14-1-03b9-cd61d06e19ce with_rubric
  - text: 已盖章的要是再定位就会抛 `Stale`，答完的题就没法按当时的代码判分了。
    hint: 假如两种都走同一条路呢？
    evidence:
      path: coach/questions/gate.py
      start: 70
      end: 74
      proof: raise Stale(say("gate.stale", place=place))
      stamp: 8a954be99d11 1-9-1-02aa-70b2891e67d7 admit_point
  model_answer: 两种要点的文字都要查，但已盖章的只重算 `key`，引用、代码和章都保留，不再定位。没盖章的还没核对过，得照常过 `admit_point`，按现在的代码检查并盖章。学员答的是改写前的那一版，已盖章的要点要是再去定位就会抛
    `Stale`，这个回答就判不了分了。
  subject: with_rubric
  origin: checked
- id: b8e3de941d91
  kind: tradeoff
  angle: compare
  answer_type: choice
  text: 某主题存了五道开放题，其中一道有三个要点。同事改写了其中一个要点引用的逻辑，其余引用都没变。下次调用 `Course.questions`，这道题会怎样？
  options:
  - 整道题不返回，存储里仍留着它，另外四道照常返回
  - 整道题不返回，并从存储里删除，另外四道照常返回
  - 整道题照常返回，失效的要点带上过期标记，另外四道不变
  - 去掉失效的要点后返回，只考剩下的两个，另外四道不变
  points:
  - text: 任何一个要点过期，`admit` 都会对整道题抛异常，`admitted` 把它变成 `None`；取题时只是跳过它，不改存储，代价是仍有效的要点也用不上。
    hint: 关卡是以什么为单位放行的？
    evidence:
      path: coach/course/course.py
      start: 104
      end: 108
      proof: if (found := admitted(self.repo, q))
      stamp: 98aa4599a375 1-7-1-0250-a0878c9a4737 Course.questions
  subject: Course.questions
  origin: checked
- id: 1f3c2b8e974f
  kind: edge
  angle: what
  answer_type: choice
  text: 一道新题格式合法，要点引用了五行真实存在的代码，但和要点讲的内容毫无关系，`proof` 是空字符串。交给 `admit` 会怎样？
  options:
  - 通过，并按这五行代码盖章
  - 通过，但不盖章，留待下次核对
  - 被拒，原因是要点文字和代码对不上
  - 被拒，原因是没有给出佐证片段
  points:
  - text: '`holds` 只做去掉空白后的子串判断，空串总能通过，关卡又不检查语义，所以照常盖章。'
    hint: 想想比对具体是怎么做的。
    evidence:
      path: coach/questions/evidence.py
      start: 31
      end: 33
      proof: return "".join(proof.split()) in "".join(code.split())
      stamp: c3790a99ec28 1-4-1-2986-915a6e578d59 holds
  subject: holds
  origin: checked
- id: da8c9a5f8a61
  kind: redesign
  angle: extend
  answer_type: open
  text: 现在想让标了 `outside` 的题库要点，在题库那一行被改后也判过期。关卡里要改哪里？直接沿用普通要点的定位办法会碰到什么问题？
  points:
  - text: 要改 `admit_point` 里对 `outside` 提前返回的分支，在那里核对题库那一行，对不上就判过期。
    hint: 这类要点现在走到哪一步？
    evidence:
      path: coach/questions/gate.py
      start: 68
      end: 74
      proof: 'if point.outside:'
      stamp: b1393bbd0ad8 1-13-1-c9c0-a6ac89dc97d2 admit_point
  - text: 题库不属于被学习的文件，普通的盖章和定位读不到它，没改过的行也会找不到，所以得另外读取题库来比对。
    hint: 定位时的内容从哪里来？
    evidence:
      path: coach/questions/evidence.py
      start: 53
      end: 61
      proof: repo.lines(path) if path in repo.files else []
      stamp: 595230ccea39 1-13-1-c599-ec205a44c217 _as_written
  model_answer: '`admit_point` 遇到 `outside` 会在核对代码之前直接返回，要改的就是这个分支。不能只把它删掉，因为题库不在 `repo.files` 里，读出来是空的，新要点会被当成引用不存在，带章的也定位不到。我会另外读取题库，和要点的
    `code` 里带着的那一行比对，找不到就抛 `Stale`。`Course.questions` 对题库行直接调的是 `admit`，也得接住这个异常。'
  subject: admit_point
  origin: checked
