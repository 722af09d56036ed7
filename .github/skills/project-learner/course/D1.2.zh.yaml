version: 1
topic: D1.2
lang: zh
title: 从判定到分数
files:
- coach/interview/scoring.py
- coach/interview/quotes.py
- coach/interview/report.py
author: Claude (a language model)
lesson:
  summary: 让考官直接报分，分数就没法核对，所以考官只判每个要点答没答到，引文和算术都归程序管。我们跟一场三轮的面试：主问题有三个要点，一个答对，一个经提示答对，一个答错；后面 `tradeoff` 和 `edge`
    两轮追问全对。光按公式算，总分是 9，可报告上最后只有 6，下面看它是怎么来的。
  steps:
  - title: 先核对引文
    text: 考官说第一个要点答对了，引文是“先写临时文件再替换”，这句话得能在回答里找到。模型抄的时候可能顺手改了错字，所以精确匹配不上还会模糊匹配，相似度要到 90%，留下的是学员的原话。还找不到就返回 `None`，这条判定不成立，而不是算学员漏答。
    evidence:
      path: coach/interview/quotes.py
      start: 31
      end: 58
      proof: quote = _located(judgement.quote, answer)
      stamp: dd9c3e6c2bde 1-46-1-591e-d44b981202d4 checked
    idea: 模糊子串匹配：在长文本里找和短文本最像的一段，给出相似度和位置，能容忍少量字符不同。
  - title: 光靠抄不给分
    text: 引文找到了，还得看是不是抄的：连续三个词元和源码相同就算照搬。引文全是照搬，整个回答里自己的话又太少，`hit` 就改成 `missed`；引文只是复述大半道题也一样。我们的学员用的是自己的话，能过，贴了代码再加上足够的解释也能过。这里只比字面，不管解释得对不对。
    evidence:
      path: coach/interview/quotes.py
      start: 61
      end: 72
      proof: return not _own(quoted, known) and _own(said, known) < min(fewest, len(said) / 2)
      stamp: 3dd9330ca90c 1-18-1-3ef5-dddb5091e46b _is_borrowed
    idea: n-gram：把文本切成连续 n 个词元的小片段，靠片段重合来发现照抄。这里 n 是 3，一个汉字算一个词元。
  - title: 把判定折成得分
    text: 答对得 1，答对一部分得 0.5，漏答得 0，答错倒扣 0.25，所以说错比不说更亏。用过提示的正分打六折，倒扣不打折，不然要了提示反而少扣。主问题的三个要点就是 1、0.6 和 -0.25，平均 0.45。还没判的要点不进分母，不会被当成零分。
    evidence:
      path: coach/interview/scoring.py
      start: 43
      end: 50
      proof: return earned * HINT_FACTOR if judgement.hinted and earned > 0 else earned
      stamp: 531e8fc294b8 1-12-1-ad97-d00cb56a9b11 credit
  - title: 加权算出维度分
    text: 每个维度只看考到它的轮次，按 `PROBES` 加权平均，再换算成 1 到 10 分。`accuracy` 里主问题权重是 2，两轮追问各是 1，平均 0.725，得 8 分；同理 `code` 得 7
      分，另两项主问题不参与，都是 10 分。负数是加权之后才截到零的，所以一轮的倒扣能拖累别的轮次，但最低也有 1 分。
    evidence:
      path: coach/interview/scoring.py
      start: 105
      end: 108
      proof: 1 + math.floor(9 * max(share, 0) + 0.5)
      stamp: 8b052a0f9db9 1-10-1-f88f-a6960498f5c2 _probed
  - title: 没考到的取最低分
    text: 我们这三轮把四个维度都考到了。要是少了 `tradeoff` 那轮，`design` 就没考到，它会取已考维度的最低分，也就是 7，并标上 `probed=False`。这样缺的那项既不会被高分带上去，也不会直接按
      1 分算。要是一轮都没判，四项的值都是 `None`。
    evidence:
      path: coach/interview/scoring.py
      start: 85
      end: 94
      proof: lowest = min((score.value for score in probed.values() if score.value), default=None)
      stamp: d2788fa4c452 1-21-1-d709-c04a04a8c71c uncapped
  - title: 主问题太弱就封顶
    text: 主问题只有 0.45，不到 0.5，于是每个维度最多 6 分，追问答得再好也补不到掌握的水平。这条规则最先判断，以前考过多高都没用。这个门槛很硬：答错的那个要点要是干脆没提，平均约 0.53，就不会触发了。
    evidence:
      path: coach/interview/scoring.py
      start: 75
      end: 82
      proof: round_credit(round_) < 0.5
      stamp: f890805360b5 1-15-1-2780-52f3b09ce1f9 ceiling
  - title: 先封顶再算总分
    text: 报告先逐项封顶，8、10、7、10 全变成 6，再取平均，四舍五入到最近的半分。所以总分从 9 变成 6，和报告上的四项分数对得上。`held_back` 只在封顶真的压低了某一项时才给出原因；四项本来就不超过上限，它就是空的。
    evidence:
      path: coach/interview/report.py
      start: 47
      end: 58
      proof: held_back=ceiling.reason if ceiling and scores != earned else NOTHING,
      stamp: 197f0058027d 1-10-1-0d6a-391caab4b716 Report
  - title: 见好就收也刷不了分
    text: 假如主问题全对就退出，判过的不足三轮，面试就算不完整。策略是 `always` 时它照样计入成绩，但上限取 6 和上次分数向下取整后的较大值，所以没法靠提前退出冲高分。这不是保底，上次 8.5，这次最多
      8，答得差还会更低。策略是 `if_full` 时不加这个上限，因为不完整的根本不计入。
    evidence:
      path: coach/interview/scoring.py
      start: 63
      end: 82
      proof: most = max(_BELOW_MASTERY, math.floor(attempt.brief.previous_score or 0))
      stamp: b17baa9e39a3 1-32-1-db43-b01cb7b26e56 why_short
questions:
- id: 08d034e40455
  kind: main
  angle: debug
  answer_type: open
  text: 学员上次得了 7.5。这次策略是 `always`，他答了四轮，各维度都考到了，报告里有结论的要点全是 `hit`，也没用提示。可 `Report.of` 给的四项和总分都是 7。原因是什么？7 是怎么来的？怎样才能拿到应得的分？
  points:
  - text: 有一轮答了却还没判，`why_short` 因此认为这场面试不完整。
    hint: 四轮的状态都一样吗？
    evidence:
      path: coach/interview/scoring.py
      start: 63
      end: 67
      proof: 'if len(marked) < len(attempt.answered):'
      stamp: 88e2e659f2b8 1-7-1-db43-a33a35f1835b why_short
  - text: 不完整的面试会被封顶，上限取 6 和上次分数向下取整后的较大值，也就是 7。
    hint: 题目里哪个数和它接近？
    evidence:
      path: coach/interview/scoring.py
      start: 78
      end: 82
      proof: most = max(_BELOW_MASTERY, math.floor(attempt.brief.previous_score or 0))
      stamp: dc480d02afa6 1-5-1-90af-870ae3c3347d ceiling
  - text: 把没判的那一轮补判，报告重新计算后这个上限就没有了。
    hint: 一定得重考吗？
    evidence:
      path: coach/interview/report.py
      start: 47
      end: 57
      proof: earned, ceiling = scoring.uncapped(attempt), scoring.ceiling(attempt)
      stamp: c6d669892aee 1-9-1-0d6a-472094453599 Report
  model_answer: 有一轮答了但没判，判过的轮数少于答过的，面试就算不完整。策略是 `always` 时，上限取 6 和上次分数向下取整的较大值，即 7，所以四个 10 都被压成 7。把那一轮补判就行，报告每次都从判定重新算，这个上限会随之消失。
  subject: why_short
  origin: checked
- id: 1ecf64708814
  kind: main
  angle: why
  answer_type: open
  text: '一位学员只贴了题目引用的源码 `if count > limit: return None`，另一位贴了同一行，还解释了二十来个字。考官都判 `hit`，引文都是这行代码。`quotes.checked`
    各给什么结果？靠什么区分？为什么这样定规则？'
  points:
  - text: 只贴代码的那位被改判 `missed`，加了解释的那位保留 `hit`。
    hint: 引文找到之后还有一步
    evidence:
      path: coach/interview/quotes.py
      start: 37
      end: 42
      proof: return Judgement("missed", note=say("examiner.not_own_words"))
      stamp: cf8c0ee1aa2c 1-10-1-9a1c-2ace7c66a077 checked
  - text: 程序把文字切成词元，连续三个和源码相同就算照搬，剩下的才算自己的话。
    hint: 想想比对的单位
    evidence:
      path: coach/interview/quotes.py
      start: 79
      end: 86
      proof: 'if tuple(tokens[at : at + _RUN]) in known'
      stamp: c92e665af5c6 1-17-1-8bc3-101606b55917 _runs
  - text: 引文全是照搬还不够，整个回答里自己的话也太少才改判，多出的那段解释过了这个门槛。
    hint: 两人的引文一样，差别在哪
    evidence:
      path: coach/interview/quotes.py
      start: 67
      end: 72
      proof: return not _own(quoted, known) and _own(said, known) < min(fewest, len(said) / 2)
      stamp: b8d24d4f30cb 1-10-1-d88e-d32b641b6b54 _is_borrowed
  - text: 光贴代码说明不了理解，不该得分；但只看引文，又会因为考官恰好引了代码而误伤做了解释的人。
    hint: 规则更松或更严会怎样
    evidence:
      path: coach/interview/quotes.py
      start: 61
      end: 72
      proof: with no words of the learner's beside it
      stamp: 4fcc0c01b708 1-18-1-3ef5-dddb5091e46b _is_borrowed
  model_answer: 两人的引文都能在回答里找到，但只贴代码的会被改判 `missed`，加了解释的保留 `hit`。程序按词元比对，连续三个和源码相同就算照搬；这里要引文全是照搬，而且整个回答里自己的词元也太少，才会改判，中文回答有八个就够了。这样光贴代码拿不到分，认真解释的人也不会因为考官恰好引了那行代码而吃亏。代价是它只数数量，解释得对不对还得靠考官判。
  subject: checked
  origin: checked
- id: b038ed8731ad
  kind: main
  angle: how
  answer_type: open
  text: 一场面试有三轮，没用提示：主问题四个要点对三个、漏一个，`tradeoff` 两个全对，`redesign` 对一个、漏一个。`Report.of` 怎么一步步得出总分？讲清步骤即可。一轮对分数的影响大小由什么决定？
  points:
  - text: 先在每轮内部对要点得分取平均，三轮分别是 0.75、1 和 0.5。
    hint: 从单个判定往上算
    evidence:
      path: coach/interview/scoring.py
      start: 43
      end: 50
      proof: return fmean(credit(judgement) for judgement in round_.judgements if judgement.is_marked)
      stamp: 531e8fc294b8 1-12-1-ad97-d00cb56a9b11 credit
  - text: 每个维度对考到它的轮次做加权平均，再换算成 1 到 10 的整数分。
    hint: 轮次和总分之间还有一层
    evidence:
      path: coach/interview/scoring.py
      start: 105
      end: 108
      proof: share = fmean([round_credit(round_) for round_ in rounds], weights)
      stamp: 8b052a0f9db9 1-10-1-f88f-a6960498f5c2 _probed
  - text: 这场不触发封顶，总分就是四个维度的平均值，取到最近的半分。
    hint: 最后怎么合成一个数
    evidence:
      path: coach/interview/report.py
      start: 48
      end: 54
      proof: scoring.to_nearest_half(score.value for score in scores.values() if score.value)
      stamp: b67f38ad3062 1-8-1-06d0-82cbdb947974 Report.of
  - text: 一轮的影响由题型在 `PROBES` 里对各维度的权重决定，不取决于它有几个要点。
    hint: 比较这三轮有什么不同
    evidence:
      path: coach/interview/scoring.py
      start: 16
      end: 23
      proof: '"main": {"accuracy": 2, "code": 2},'
      stamp: 1aa9a8534f78 1-26-1-0f20-ddc7a2c3e72b
  model_answer: 先把每轮的要点得分取平均，得到 0.75、1 和 0.5。每个维度再对考到它的轮次按 `PROBES` 加权平均，换算成 1 到 10 分，`accuracy`、`depth`、`code`、`design`
    分别是 8、10、7、8。主问题不低于 0.5，面试也完整，所以不封顶，四项平均 8.25，取到最近的半分是 8.5。一轮的分量看的是题型对各维度的权重，比如主问题在 `accuracy` 和 `code` 上权重是
    2，要点多并不会让它更重。
  subject: credit
  origin: checked
- id: ce1eba448e25
  kind: rationale
  angle: why
  answer_type: open
  text: 同一个要点，甲没提，乙说错了，丙要了提示后也说错了。`credit` 给三人的得分谁高谁低？为什么这样安排？
  points:
  - text: 甲得 0，乙被倒扣，说错比不说更亏，乱猜是有代价的。
    hint: 先比没要提示的两个人。
    evidence:
      path: coach/interview/scoring.py
      start: 25
      end: 26
      proof: '"wrong": -0.25'
      stamp: 1ee6bfe06bd7 1-6-1-140f-356668c8062e
  - text: 丙和乙扣得一样多，因为提示只给正分打折，否则要了提示反而少扣。
    hint: 想想折扣作用在什么数上。
    evidence:
      path: coach/interview/scoring.py
      start: 43
      end: 45
      proof: if judgement.hinted and earned > 0 else earned
      stamp: b497a250e4c2 1-5-1-ad97-fea76dadbc63 credit
  model_answer: 甲是 0，乙和丙都是 -0.25。说错比不说更亏，乱猜就不是白捡的机会。提示的六折只用于正分，要是负分也打折，丙要了提示还答错，反而比乙扣得少。
  subject: scoring.py
  origin: checked
- id: e23d962ea974
  kind: rationale
  angle: why
  answer_type: choice
  text: 一场面试的策略是 `if_full`，学员以前没考过这个主题。他把主问题和一轮 `tradeoff` 全部答对，没用提示，然后退出。报告的总分是多少，算不算主题成绩？
  options:
  - 总分是 10，不计入主题成绩
  - 总分是 10，会计入主题成绩
  - 总分是 6，会计入主题成绩
  - 总分是 6，不计入主题成绩
  points:
  - text: 只判了两轮，面试不完整，在 `if_full` 下不计入成绩；而不完整带来的上限只在 `always` 下才加，所以报告上仍是 10 分。
    hint: 想想策略管着哪些事
    evidence:
      path: coach/interview/scoring.py
      start: 75
      end: 82
      proof: 'if attempt.policy.counts == "always" and (cause := why_short(attempt)):'
      stamp: 2edbfb9165f1 1-15-1-2780-52f3b09ce1f9 ceiling
  subject: ceiling
  origin: checked
- id: 1796fafdda2b
  kind: tradeoff
  angle: compare
  answer_type: open
  text: 一场面试没有哪一轮考到 `design`，另外三项是 9、8、4。`uncapped` 怎么处理 `design`？和直接不算这一项相比，有什么得失？
  points:
  - text: '`design` 取已考维度里的最低分 4，并标成没考到。'
    hint: 报告上这一栏写什么？
    evidence:
      path: coach/interview/scoring.py
      start: 93
      end: 95
      proof: lowest = min((score.value for score in probed.values() if score.value), default=None)
      stamp: cbbf123161aa 1-9-1-d48d-2cd1226a0968 uncapped
  - text: 好处是估计保守，没考到的维度不会沾高分项的光，躲开一类题占不到便宜。
    hint: 想想有人故意少答一类题。
    evidence:
      path: coach/interview/scoring.py
      start: 88
      end: 95
      proof: probed.get(dimension, unprobed)
      stamp: a52c754fdc1a 1-17-1-b439-c5d7744e7050 uncapped
  - text: 代价是最弱的一项在总分里算了两次，可能低估其实擅长设计的学员。
    hint: 两种算法的平均各是多少？
    evidence:
      path: coach/interview/report.py
      start: 49
      end: 54
      proof: score.value for score in scores.values() if score.value
      stamp: c46729a5dd55 1-6-1-6209-358d5e72d9f3 Report.of
  model_answer: '`design` 取已考维度的最低分 4，并标上 `probed=False`。直接不算它，等于默认它有其余三项的平均水平，取最低分更保守，少考一项不会沾高分的光。代价是最弱项被算了两次，平均从
    7 降到 6.25，而这个 4 并不是他设计能力的证据。'
  subject: uncapped
  origin: checked
- id: 37a1f38e0dd9
  kind: tradeoff
  angle: compare
  answer_type: choice
  text: 一场面试四个维度的原始分是 4、10、4、10，`ceiling` 给出的上限是 6。`Report.of` 报告的四项分数和总分是什么？
  options:
  - 四项是 4、6、4、6，总分 5
  - 四项是 4、6、4、6，总分 6
  - 四项是 3、9、3、9，总分 6
  - 四项是 4、10、4、10，总分 6
  points:
  - text: 先逐项封顶再取平均，总分和显示的四项对得上，但也可能因此低于上限。
    hint: 上限作用在哪一步？
    evidence:
      path: coach/interview/report.py
      start: 49
      end: 54
      proof: scores = scoring.capped(earned, ceiling.value) if ceiling else earned
      stamp: c46729a5dd55 1-6-1-6209-358d5e72d9f3 Report.of
  subject: Report.of
  origin: checked
- id: 9672f2576fd7
  kind: redesign
  angle: extend
  answer_type: open
  text: 你要加第五个维度“测试意识”，已经把它写进了 `Dimension`。要让它真正被考到，计分这边还得改哪里？漏改的话，面试是否完整的判断会受什么影响？
  points:
  - text: 要在 `PROBES` 里给至少一种题型加上这个维度的权重。
    hint: 轮次和维度是怎么对应的？
    evidence:
      path: coach/interview/scoring.py
      start: 16
      end: 23
      proof: 'PROBES: dict[Kind, dict[Dimension, float]] = {'
      stamp: 1aa9a8534f78 1-26-1-0f20-ddc7a2c3e72b
  - text: 漏改的话 `probes_everything` 永远为假，学员主动结束的面试都会被算作不完整。
    hint: 完整除了看轮数还看什么？
    evidence:
      path: coach/interview/scoring.py
      start: 59
      end: 71
      proof: 'if attempt.ended == "passed" and not probes_everything(marked):'
      stamp: 3524a1bb2beb 1-22-1-469a-612731e336b8 probes_everything
  model_answer: 要在 `PROBES` 里给现有题型或新题型加上它的权重，各维度的计算会自动带上它。漏改的话没有哪一轮能考到它，`probes_everything` 永远为假，学员主动结束的面试都算不完整。`Report.counts`
    里要求各维度都考到的条件也永远满足不了。
  subject: scoring.py
  origin: checked
