version: 1
topic: D3.1
lang: zh
title: 不丢成绩的保存方式
files:
- coach/progress/book.py
- coach/progress/backlog.py
- coachkit/files.py
author: Claude (a language model)
lesson:
  summary: 成绩要写进一份人和 git 都会改的 Markdown 进度文件，还要写一份明细，中途可能崩溃、撞上别人的修改，或者根本写不进去。办法是先把成绩存进待存队列 `Backlog`，两份文件都写好才删，而且重做一遍不会多出一行。我们跟着一个例子走：面试
    `a1` 在 D1.1 上得了 8 分，要存进 `LEARNING_PROGRESS.md`。先看顺利的情况，再看进度文件刚写完进程就被杀，以及文件只读时会怎样。
  steps:
  - title: 先进待存队列
    text: '`a1` 的 8 分先在锁内写进数据目录里的待存队列，然后才去碰进度文件。这一步成功后，哪怕崩溃或者进度文件写不了，成绩也只是晚点入账。队列按面试 id 去重，`a1` 还在排队时再存一次，只会换掉成绩，已经记下的行标记会保留，不会排出两条。'
    evidence:
      path: coach/progress/book.py
      start: 79
      end: 88
      proof: self.backlog.write(list(waiting.values()))
      stamp: 8c095c1b45aa 1-21-1-bf60-c25ed2d7b2c0 ProgressBook.record
    idea: 预写日志：先把要做的修改可靠地记下来，再改正式数据；中途崩溃了，就照着记录重做。
  - title: 先在内存里改草稿
    text: '`a1` 还没有现成的行，`take` 就在内存里新加一行，再更新汇总和明细；已经有行就改那一行，免得重复计分。`_add_row` 加完会读回来核对：历史必须正好多一行、分数是 8，否则报错，写坏的草稿不会落盘。最后返回的条目带上了行标记，也就是这一行的摘要，以及同标记的行数，留给崩溃恢复用。'
    evidence:
      path: coach/progress/pending.py
      start: 46
      end: 57
      proof: entry = self._add_row(waiting)
      stamp: c068b2bf8e99 1-25-1-cb19-1787ce4b5e69 Draft.take
  - title: 先记标记，最后出队
    text: 先把 `a1` 的行标记存回队列，再写进度文件和明细，最后才出队，中途崩了也能重做。编辑器和 git 不认我们的锁，所以写之前要再比一次字节，变了就重读重做，总共五次都不行才报错。不过比较和替换不是一个原子操作，恰好落在两者之间的外部修改仍会被覆盖。
    evidence:
      path: coach/progress/book.py
      start: 122
      end: 151
      proof: self.backlog.write([pending.take(waiting[0]), *waiting[1:]])
      stamp: c36eb5c92bb7 1-48-1-4513-38db470dd8e8 ProgressBook.write
    idea: 乐观并发控制：先照常读取和修改，提交前再检查数据有没有被别人动过，动过就重来。
  - title: 要么旧版，要么新版
    text: 带着 8 分的新内容先写进目标旁边的临时目录，刷到磁盘后再一次性替换过去。进程不管何时被杀，进度文件要么是完整的旧版，要么是完整的新版。临时文件取名 `.git`，git 不会列出它，残留下来也不会弄脏
      `git status`。但这只保证单个文件，进度文件和明细之间仍可能不同步。
    evidence:
      path: coachkit/files.py
      start: 123
      end: 141
      proof: os.fsync(file.fileno())
      stamp: 878cc7508136 1-33-1-7379-33331ce07254 write_atomic
    idea: 原子替换：在同一个文件系统里，用重命名把写好的临时文件换到目标位置。别的进程只会看到旧文件或新文件，看不到写了一半的内容。
  - title: 崩溃后认出自己那行
    text: 假设进度文件刚写完、明细还没写就崩了，`a1` 仍在队列里，重做时按 id 在明细里查不到它。这时靠事先记下的标记和行数：记的是 2，文件里也有两条同标记的行，第二条就是它，改这条即可。只有一条就当作还没写进去，得新增。光看标记不数行数，就会把以前同标记的成绩错认成它。
    evidence:
      path: coach/progress/pending.py
      start: 135
      end: 145
      proof: return alike[waiting.rows_alike - 1] if 0 < waiting.rows_alike <= len(alike) else None
      stamp: 1bba42678199 1-22-1-dbc6-08733726bc6f Draft._row_of
    idea: 幂等：同一个操作做一遍和做多遍，结果一样。这样崩溃后即使不知道上次做到了哪一步，也可以直接重做。
  - title: 写不进去就先等着
    text: 如果进度文件是只读的，`write` 查到没有写权限就报错，不会硬换掉它。`_settle` 接住这个 `UserError`，返回等待中的状态和一条警告，`a1` 留在队列里，下次 `settle` 或
      `record` 再试。队列是按顺序存的，所以队首存不进去，后面的成绩也都得等。
    evidence:
      path: coach/progress/book.py
      start: 122
      end: 142
      proof: not os.access(self.file, os.W_OK)
      stamp: 3d39b91d1a84 1-34-1-4513-9ef88bba74c9 ProgressBook.write
  - title: 排队的成绩也看得到
    text: '`a1` 还在排队时，`read` 会把它并进内存里的草稿，用户照样看得到 8 分，外加一条待保存的提示，进度文件并不会被改。只有发现队列存在时，读取才加锁，因为这时几份文件可能正写到一半、互相对不上。没有队列就直接读，不用等锁。'
    evidence:
      path: coach/progress/book.py
      start: 52
      end: 73
      proof: 'with locked(self.file) if in_doubt else contextlib.nullcontext():'
      stamp: f9be7e39ac7a 1-38-1-d37a-8a4f286e04a6 ProgressBook.read
questions:
- id: 34c248fefa6d
  kind: main
  angle: debug
  answer_type: open
  text: 用户说：这周考了三次，`ProgressBook.read` 给出的进度里三个分数都在，重启也还在，可打开程序正在用的那份进度文件，一条都没有。文件格式完好，也没人在同时改它。可能是什么原因？分数为什么还看得见？问题排除后，它们怎样进到文件里？
  points:
  - text: 进度文件写不进去，比如是只读的，每次保存都在这一步失败了。
    hint: 内容没问题，还有什么会出错
    evidence:
      path: coach/progress/book.py
      start: 127
      end: 132
      proof: not os.access(self.file, os.W_OK)
      stamp: dde95737807d 1-10-1-4f65-2b72fb3ed50e ProgressBook.write
  - text: 三个成绩都留在磁盘上的待存队列里，所以重启也不丢。
    hint: 重启后还在，说明什么
    evidence:
      path: coach/progress/backlog.py
      start: 56
      end: 65
      proof: write_atomic(self.path, msgspec.json.encode(_Stored(VERSION, waiting)), private=True)
      stamp: 3b9b0c952e98 1-16-1-ac08-846240ca3921 Backlog.write
  - text: '`read` 会把排队的成绩并进内存里的进度，并不写文件，所以程序里看得见。'
    hint: 显示的数据从哪来
    evidence:
      path: coach/progress/book.py
      start: 52
      end: 69
      proof: 'for attempt in waiting:'
      stamp: 6472000d167b 1-31-1-d37a-01664eeab51d ProgressBook.read
  - text: 恢复可写之后，下一次 `settle` 或 `record` 会把排队的成绩逐个补写进文件。
    hint: 哪些入口会再试一次
    evidence:
      path: coach/progress/book.py
      start: 83
      end: 95
      proof: return self._settle(curriculum)
      stamp: 5d23727e09ba 1-27-1-e50b-5d95d37c98e8 ProgressBook.record
  model_answer: 多半是进度文件写不进去，比如被设成了只读。成绩已经存在数据目录的待存队列里，写文件失败只会给一条警告，不会出队，所以重启也还在。`read` 会把队列里的成绩并进内存里的进度，程序里就看得见，文件却没变。恢复写权限后，下一次
    `settle` 或 `record` 会把它们逐个补写进去，不用重考。
  subject: ProgressBook.write
  origin: checked
- id: e740a702fb5d
  kind: main
  angle: how
  answer_type: open
  text: 面试 `b7` 在 D2.3 上得了 6.5 分，进度文件早已存在。现在调用 `ProgressBook.record`，一切顺利。这个成绩先后经过哪些步骤、写了哪些文件？进度文件具体是怎么落到磁盘上的？这几次写入为什么要排成这个顺序？
  points:
  - text: 先在锁内把成绩写进待存队列，然后才去碰进度文件。
    hint: 第一次写盘写的是什么
    evidence:
      path: coach/progress/book.py
      start: 83
      end: 88
      proof: self.backlog.write(list(waiting.values()))
      stamp: c97e60835224 1-13-1-e50b-8a2a66f1a8c6 ProgressBook.record
  - text: 在内存里加好新行后，先把行标记存回队列，再写进度文件。
    hint: 有个文件不止写一次
    evidence:
      path: coach/progress/book.py
      start: 146
      end: 150
      proof: self.backlog.write([pending.take(waiting[0]), *waiting[1:]])
      stamp: b419b33ffeeb 1-9-1-f4d5-c73949f12bac ProgressBook._save_first
  - text: 进度文件先写成临时文件并刷盘，再原子替换过去，不会留下写了一半的内容。
    hint: 想想写到一半断电
    evidence:
      path: coachkit/files.py
      start: 129
      end: 141
      proof: _replace(temporary, path)
      stamp: 5f56adb16fe3 1-23-1-8713-90374b54efc6 write_atomic
  - text: 进度文件和明细都写完才出队，这样中途崩溃也能靠队列重做，成绩不会丢。
    hint: 什么时候才算存完
    evidence:
      path: coach/progress/book.py
      start: 131
      end: 150
      proof: return self.backlog.write(waiting[1:])
      stamp: 11b9eb433f24 1-32-1-0601-69c2dd88c93e ProgressBook.write
  model_answer: '`record` 先拿锁，把 `b7` 写进待存队列，再读进度文件，在内存里加一行、更新汇总，并把这一行的标记存回队列。确认文件没被别人改过之后，新内容先写临时文件、刷盘，再原子替换进度文件，接着写明细，最后才出队。原子替换只管得了单个文件，所以要靠队列最先写、最后删，保证中途崩溃还能重做。标记赶在替换之前落盘，重做时才认得出已经写进去的行，不会记两次。'
  subject: ProgressBook.record
  origin: checked
- id: f35723361b59
  kind: main
  angle: why
  answer_type: open
  text: 进度文件里已有一条成绩，行摘要恰好和新面试 `c9` 的相同。保存 `c9` 时进程被杀：一种是进度文件马上要替换，另一种是刚替换完、明细还没写。重启后调 `settle`，两种情况各怎么走？程序靠什么区分？只比行摘要会出什么错？
  points:
  - text: 替换前，队列里已记下行摘要和写完后应有的同摘要行数，这里是 2，恢复时拿它和文件里的行数比。
    hint: 崩溃前留下了什么线索
    evidence:
      path: coach/progress/draft.py
      start: 46
      end: 57
      proof: rows_alike=len(self._rows_with(entry.digest))
      stamp: c068b2bf8e99 1-25-1-cb19-1787ce4b5e69 Draft.take
  - text: 还没替换时，文件里同摘要的只有一行，不够数，就给 `c9` 新增一行。
    hint: 第一种情况下文件里有什么
    evidence:
      path: coach/progress/draft.py
      start: 135
      end: 142
      proof: if 0 < waiting.rows_alike <= len(alike) else None
      stamp: e927720c729c 1-15-1-dbc6-2e792b941bed Draft._row_of
  - text: 已经替换时有两行，第二行被认作 `c9`，不再新增，并补上明细。
    hint: 第二种情况还缺什么
    evidence:
      path: coach/progress/draft.py
      start: 50
      end: 56
      proof: 'if entry := self._row_of(waiting):'
      stamp: 9bbdacff1659 1-19-1-e50b-591492477bc2 Draft.take
  - text: 只比摘要，第一种情况会把旧成绩那行错认成 `c9`，历史里就少了一次成绩。
    hint: 想想原有的那一条
    evidence:
      path: coach/progress/draft.py
      start: 141
      end: 145
      proof: alike = self._rows_with(waiting.row) if waiting.row else []
      stamp: 913602c34d54 1-10-1-b4da-9b2c9c4c3fac Draft._row_of
  model_answer: 替换进度文件之前，队列里已经记下 `c9` 的行摘要，以及写完后同摘要的应该有两行。两种情况下明细里都查不到 `c9`，所以要数行：只有一行就是还没写进去，新增一行；有两行就认第二行，原地更新并补上明细。只比摘要的话，第一种情况会把旧的那行当成
    `c9` 去改，两次成绩就只剩一行。
  subject: Draft.take
  origin: checked
- id: c84fa9f677d4
  kind: rationale
  angle: why
  answer_type: open
  text: 一个窗口在用 `ProgressBook.read` 看进度，另一个窗口随时可能保存成绩。`read` 的加锁策略是什么？为什么这样定？
  points:
  - text: 只有发现待存队列存在时才加锁，否则直接读。
    hint: 读之前先看了什么
    evidence:
      path: coach/progress/book.py
      start: 54
      end: 58
      proof: 'with locked(self.file) if in_doubt else contextlib.nullcontext():'
      stamp: d12e07a14f82 1-8-1-7fc4-5aba6f11ecbf ProgressBook.read
  - text: 几份文件只在保存没做完时才会对不上，而这时一定有队列，所以平时的读取可以省掉锁。
    hint: 锁要防的是哪种状态
    evidence:
      path: coach/progress/book.py
      start: 54
      end: 58
      proof: Only a save under way can leave the three files out of step
      stamp: d12e07a14f82 1-8-1-7fc4-5aba6f11ecbf ProgressBook.read
  model_answer: '`read` 先看待存队列在不在，在才拿锁读队列和文件，不在就直接读。队列、进度文件和明细只在保存没做完时才会对不上，而那段时间队列一定存在，所以它正好能当信号。这样平时看进度不用拿锁，碰上正在保存就等它写完。不过检查和读取之间有空隙，恰好在这时开始的保存，它是挡不住的。'
  subject: ProgressBook.read
  origin: checked
- id: 6c3f27178349
  kind: tradeoff
  angle: compare
  answer_type: open
  text: 待存队列里有三个成绩，第一个因为自身数据的问题总是抛 `UserError`，后两个没问题。`_settle` 会怎么处理？和别的处理办法比，这样有什么得失？
  points:
  - text: 第一个一出错就停下并返回警告，后两个不会被尝试，三个都留在队列里。
    hint: 错误是在哪一层接住的
    evidence:
      path: coach/progress/book.py
      start: 136
      end: 142
      proof: 'except UserError as error:'
      stamp: d3fa6663eb5f 1-15-1-edfd-585ec6dd78fd ProgressBook._settle
  - text: 好处是不丢任何成绩，入账的先后顺序也不会乱。
    hint: 别的办法会牺牲什么
    evidence:
      path: coach/progress/book.py
      start: 144
      end: 151
      proof: return self.backlog.write(waiting[1:])
      stamp: 5ea01adfdf8f 1-14-1-7740-f39e3a6bdbf6 ProgressBook._save_first
  - text: 代价是一条坏数据会一直堵住后面的好成绩，跳过或隔离它就不会这样。
    hint: 下次再试会怎样
    evidence:
      path: coach/progress/book.py
      start: 137
      end: 141
      proof: self._save_first(waiting, curriculum)
      stamp: b47f86edda0d 1-11-1-2442-106da0338851 ProgressBook._settle
  model_answer: '`_settle` 每次只存队首，第一个一抛错，整个循环就结束，返回等待中的状态和警告，三个成绩都还在队列里。这样逻辑简单，不丢成绩，入账顺序也不乱。代价是每次重试都卡在同一条上，后面的好成绩一直进不了文件。跳过或隔离坏条目能让后面的先存，但得区分是这一条的问题还是整个文件的问题，还要另外管它的补存。'
  subject: ProgressBook._settle
  origin: checked
- id: 2abcd7776081
  kind: redesign
  angle: extend
  answer_type: open
  text: 现在要求每个成绩还得同步写进一份 CSV，崩溃后同样不能丢、不能重。你会把这次写入放在保存流程的什么位置？它自己得满足什么条件？
  points:
  - text: CSV 要在成绩入队之后、出队之前写完，写失败就不能出队。
    hint: 崩溃后靠什么补写
    evidence:
      path: coach/progress/book.py
      start: 144
      end: 151
      proof: return self.backlog.write(waiting[1:])
      stamp: 5ea01adfdf8f 1-14-1-7740-f39e3a6bdbf6 ProgressBook._save_first
  - text: 写入必须幂等，比如按面试 id 更新已有的行，因为同一个成绩可能被重做。
    hint: 同一步走两遍会怎样
    evidence:
      path: coach/progress/book.py
      start: 79
      end: 88
      proof: A second call with the same id amends its row.
      stamp: 8c095c1b45aa 1-21-1-bf60-c25ed2d7b2c0 ProgressBook.record
  - text: CSV 本身要原子地写，崩溃时不能留下半行或写坏的文件。
    hint: 写到一半被杀会怎样
    evidence:
      path: coachkit/files.py
      start: 123
      end: 141
      proof: Replace `path` whole or not at all.
      stamp: 878cc7508136 1-33-1-7379-33331ce07254 write_atomic
  model_answer: 我会把它放在锁内，进度文件和明细写完之后、出队之前，写失败就抛 `UserError`，让成绩继续排队。崩溃后这一步可能再走一遍，成绩也可能被修改，所以得按面试 id 更新，不能直接追加。文件本身用
    `write_atomic` 整份替换，免得留下半行。
  subject: ProgressBook._save_first
  origin: checked
