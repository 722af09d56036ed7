# Questions about a change
new_case:
  en: "{name} now treats one more case specially. What exactly does it do when {situation}?"
  zh: "{name}现在多处理了一种情况。当 {situation}时，它具体会怎么做？"
new_handler:
  en: "{name} now handles a failure that it did not before. What does it do when {situation}?"
  zh: "{name}现在多处理了一种失败。当 {situation}时，它会怎么做？"
new_cause:
  en: "There is a new case in which {name} {effect}. When is that?"
  zh: "{name}新增了一种情况，此时它会{effect}。是什么情况？"
new_outcome:
  en: "This is how {name} used to behave: when {situation}, it {before}. What does it do in that case now?"
  zh: "{name}以前的行为是：当 {situation}时，它会{before}。现在遇到这种情况它会怎么做？"
new_condition:
  en: "In {name}, the branch that {effect} used to be taken on {before}. Its condition has changed. What is different about when it is taken now?"
  zh: "在 {name}里，会{effect} 的那个分支原来的条件是 {before}。这个条件改了，现在进入该分支的情形有什么不同？"
fewer_condition:
  en: "In {name}, the branch that {effect} is now taken on {now}. What else did its condition check before?"
  zh: "在 {name}里，会{effect} 的那个分支现在的条件是 {now}。原来的条件还检查了什么？"
condition_fact: {en: "In {name}, the condition is now {now}; it was {before}.", zh: "{name} 里的条件现在是 {now}，原来是 {before}。"}
bound_inclusive: {en: "A value exactly equal to the bound now meets it.", zh: "恰好等于边界的值现在也满足条件。"}
bound_exclusive: {en: "A value exactly equal to the bound is now on the other side.", zh: "恰好等于边界的值现在落到了另一侧。"}
bound_greater: {en: "It now holds for greater values.", zh: "现在是大于时成立。"}
bound_less: {en: "It now holds for values that are less.", zh: "现在是小于时成立。"}
new_errors:
  en: "In {name}, the handler that {effect} used to catch {before}. What does it catch now?"
  zh: "在 {name}里，会{effect} 的那段异常处理原来捕获 {before}。现在它捕获什么？"
fewer_errors:
  en: "In {name}, the handler that {effect} now catches {now}. Which error does it no longer catch?"
  zh: "在 {name}里，会{effect} 的那段异常处理现在捕获 {now}。哪种异常它不再捕获了？"
errors_fact: {en: "{name} now catches {now} there; it caught {before}.", zh: "{name} 在那里现在捕获 {now}，原来捕获 {before}。"}
removed:
  en: "{name} has lost a special case, one in which it {effect}. Which situation is no longer treated that way?"
  zh: "{name}去掉了一种特殊处理（原来会{effect}）。哪种情况不再这样处理了？"
removed_fact:
  en: "{name} has lost the case in which {situation} and it {effect}."
  zh: "{name} 去掉的处理是：当 {situation}时{effect}。"
default_of: {en: "The default of {parameter} in {name}", zh: "{name} 的参数 {parameter} 的默认值"}
new_default:
  en: "A caller of {name} who left out {parameter} used to get {before}. What do they get now?"
  zh: "调用 {name}时如果不传 {parameter}，以前用的是 {before}。现在用的是什么？"
value_fact: {en: "{what} is now {now}.", zh: "{what} 现在是 {now}。"}
new_parameter:
  en: "{name} takes one more argument than it did. What must a caller now supply?"
  zh: "{name}比原来多了一个参数。调用方现在要多提供什么？"
new_option:
  en: "{name} has a new optional argument. What does it let a caller choose, and what do the callers that leave it out get?"
  zh: "{name}新增了一个可选参数。它让调用方可以指定什么？不传时取什么值？"
parameter_fact: {en: "{name} now takes {parameter}.", zh: "{name} 现在接受参数 {parameter}。"}
parameter_default: {en: "Its default is {value}.", zh: "它的默认值是 {value}。"}
new_value:
  en: "{name} ({file}) used to be {before}. What is it now?"
  zh: "{name}（{file}）原来是 {before}。现在是什么？"
new_value_and_users:
  en: "{name} ({file}) used to be {before}. What is it now, and which code behaves differently for it?"
  zh: "{name}（{file}）原来是 {before}。现在是什么？哪些函数的行为会因此改变？"
new_step:
  en: "{name} now hands part of its work to a function of the project that it did not call before. Which one?"
  zh: "{name}现在把一部分工作交给了项目里一个它以前不调用的函数。是哪一个？"
new_steps:
  en: "{name} now calls {count} functions of the project that it did not call before. Which ones?"
  zh: "{name}现在调用了 {count} 个它以前不调用的项目内函数。分别是哪些？"
new_instead:
  en: "{name} no longer calls {before}. What in the project does it rely on instead?"
  zh: "{name}不再调用 {before} 了。它现在改为依靠项目里的什么？"
call_fact: {en: "{name} now calls {call}.", zh: "{name} 现在会调用 {call}。"}
new_order:
  en: "The order of the steps in {name} has changed. Which step used to come before {call}, and now comes after it?"
  zh: "{name}里的步骤顺序变了。哪一步原来在 {call} 之前，现在到了它之后？"
order_fact: {en: "{second} is now the later step in {name}.", zh: "在 {name} 里，{second} 现在排到了后面。"}
new_line:
  en: "{name} used to have {before}. That has been rewritten. What does it do differently there now?"
  zh: "{name}里原来有一句 {before}，现在改写了。这里的做法有什么不同？"
line_fact: {en: "It is now {now}.", zh: "现在是 {now}。"}
as_written: {en: "{condition} holds", zh: "{condition} 成立"}
new_entries:
  en: "{name} ({file}) has gained something. Name what is new in it."
  zh: "{name}（{file}）里新增了内容。请说出新增的是什么。"
lines_come:
  en: "A few lines of {name} are new. What does it do now that it did not before? Be specific."
  zh: "{name}里有几行是新写的。它现在做了什么以前没做的事？请说具体。"
lines_come_fact: {en: "It now has {lines}.", zh: "现在是 {lines}。"}
lines_gone:
  en: "Something has been taken out of {name}. What does it no longer do?"
  zh: "{name}里删掉了一些内容。它不再做什么了？"
lines_gone_fact: {en: "It no longer has {lines}.", zh: "删掉的是 {lines}。"}
users_caller:
  en: "{name} is new. Which code outside the tests already depends on it?"
  zh: "{name}是新写的。测试之外，哪段代码已经在依赖它？"
users_callers:
  en: "{name} is new. Outside the tests, {count} places already depend on it. Which?"
  zh: "{name}是新写的。测试之外已有 {count} 处依赖它，分别是哪里？"
signature_caller:
  en: "The parameters of {name} have changed. Which code outside the tests has to fit the new ones?"
  zh: "{name}的参数变了。测试之外，哪段代码必须与之匹配？"
signature_callers:
  en: "The parameters of {name} have changed. Outside the tests, {count} places have to fit the new ones. Which?"
  zh: "{name}的参数变了。测试之外有 {count} 处必须与之匹配，分别是哪里？"
reached_caller:
  en: "{name} has changed. Which code outside the tests feels that directly?"
  zh: "{name}改动了。测试之外，哪段代码会直接受到影响？"
reached_callers:
  en: "{name} has changed. Outside the tests, {count} places feel that directly. Which?"
  zh: "{name}改动了。测试之外有 {count} 处会直接受到影响，分别是哪里？"
orphan:
  en: "{gone} has been removed, but one function still calls it. Which one?"
  zh: "{gone} 已被删除，但还有一个函数在调用它。是哪一个？"
orphan_fact: {en: "{name} still calls {gone}.", zh: "{name}仍在调用 {gone}。"}
commit:
  en: "Commit {sha} (“{subject}”) changed {name}. Why was that needed?"
  zh: "提交 {sha}（“{subject}”）修改了 {name}。为什么需要这样改？"
commit_choice:
  en: "Commit {sha} (“{subject}”) changed {name}. Its message says: “{choice}”. Why?"
  zh: "提交 {sha}（“{subject}”）修改了 {name}，说明里写道：“{choice}”。为什么？"
in_new: {en: "This is new code.", zh: "这是新写的代码。"}
in_changed: {en: "This part has just changed.", zh: "这部分刚刚改过。"}
since_studied:
  en: "The code that you were asked about last time has changed."
  zh: "上次考过的代码已经改动。"
since_studied_lines:
  en: "The code that you were asked about last time has changed. It read:\n{lines}"
  zh: "上次考过的代码已经改动。原来是：\n{lines}"
hint_plain: {en: "Picture the scene in your head.", zh: "回想一下当时的情形。"}
hint_condition: {en: "Picture an input that the two versions would treat unalike.", zh: "设想一个在新旧两版里待遇不一样的输入。"}
hint_argument: {en: "It depends on what the caller passes.", zh: "这取决于调用方传入的内容。"}
hint_state: {en: "It depends on what the code finds along the way.", zh: "这取决于执行途中遇到的状况。"}
hint_below: {en: "It comes up from something that it calls.", zh: "它来自下层的调用。"}
hint_parameter: {en: "Think about what used to be decided for the caller.", zh: "想一想：以前有什么是替调用方定好的。"}
hint_left_out: {en: "Existing callers should notice as little as possible.", zh: "已有的调用方应当尽量感觉不到变化。"}
hint_value: {en: "Think about what the old one was a poor fit for.", zh: "想一想：原来的值在哪里不合适。"}
hint_call: {en: "Follow the data from one function to the next.", zh: "顺着数据的流向，从一个函数想到下一个。"}
hint_order: {en: "Think about what must not happen too early.", zh: "想一想：哪件事不能做得太早。"}
hint_line: {en: "Think about where the old version fell short.", zh: "想一想：旧的写法哪里不够。"}

# A missed point, in new words
again: {en: "Back to a point that got away before. {question}", zh: "回到之前没答出的一个要点。{question}"}
again_cause:
  en: "You see that {name} {effect}. What situation does that tell you it was in?"
  zh: "你看到 {name}{effect}。这说明它遇到了什么情况？"
again_case:
  en: "You are writing a test in which {situation}. What should it expect of {name}?"
  zh: "你要写一个测试，场景是 {situation}。应当预期 {name}怎么做？"
again_gap:
  en: "A colleague's note on {subject} breaks off. What belongs in the gap?\n{sentence}"
  zh: "同事关于 {subject} 的笔记缺了一块，空缺处应该是什么？\n{sentence}"

# What is compared
span_uncommitted: {en: "uncommitted work", zh: "未提交的改动"}
span_studied: {en: "changes since you studied on {date}", zh: "{date} 学习之后的改动"}
span_kept: {en: "changes to the files that you were asked about", zh: "考过的文件的改动"}
span_range: {en: "changes in {range}", zh: "{range} 之间的改动"}
span_branch: {en: "changes on the branch {branch}", zh: "分支 {branch} 上的改动"}
span_since: {en: "changes since {revision}", zh: "{revision} 之后的改动"}
no_git:
  en: "This folder is not a git repository, or git is not installed, so there are no versions to compare."
  zh: "这个目录不是 git 仓库，或者没有安装 git，因此没有可比较的版本。"
unknown_revision:
  en: "Git knows no revision “{revision}” here. Give a branch, a commit such as HEAD~5, or a range such as v1.0..HEAD."
  zh: "这个仓库里没有“{revision}”这个版本。请给出分支、提交（如 HEAD~5）或范围（如 v1.0..HEAD）。"
shallow:
  en: "This is a shallow clone, and its history does not reach “{revision}”. Check the name, or run `git fetch --unshallow`."
  zh: "这是浅克隆，历史里找不到“{revision}”。请检查名称，或运行 `git fetch --unshallow`。"
shallow_study:
  en: "This is a shallow clone, and its history does not reach back to {date}, when you last studied. Run `git fetch --unshallow`, or name a revision."
  zh: "这是浅克隆，历史追溯不到你上次学习的 {date}。请运行 `git fetch --unshallow`，或指定一个版本。"
lost_study:
  en: "The history has no commit from {date} or before, when you last studied; it may have been rewritten. Name a revision to start from, such as HEAD~5."
  zh: "历史里没有你上次学习（{date}）或更早的提交，可能被改写过。请指定一个起点，例如 HEAD~5。"
by_date:
  en: "The commit that you studied is no longer in the history, so this starts from {commit}, the last one before that time."
  zh: "你学习时的那个提交已不在历史里，因此改从那之前的最后一个提交 {commit} 算起。"
never_studied:
  en: "Nothing has been studied here yet, so this looks at uncommitted work. For commits, name a start such as HEAD~5."
  zh: "这里还没有学习记录，因此只看未提交的改动。要看已提交的内容，请指定起点，例如 HEAD~5。"
not_checked_out:
  en: "The files here do not have the {span}. Check that revision out first, as questions cite the present code."
  zh: "当前文件里没有{span}。题目要引用现有代码，请先检出那个版本。"
too_many:
  en: "{count} files differ; the {limit} that matter most were read. A shorter range, or --scope, reaches the others."
  zh: "有 {count} 个文件不同，只读取了最重要的 {limit} 个。缩小范围或使用 --scope 可以看到其余的。"
empty: {en: "Nothing to catch up on: no code differs ({span}).", zh: "没有需要补的内容：代码没有差异（{span}）。"}
no_logic:
  en: "Nothing to catch up on ({span}): comments, layout or places changed, or the changes have been replaced since."
  zh: "没有需要补的内容（{span}）：只是注释、排版或位置变了，或者这些改动后来又被替换了。"
no_questions:
  en: "Nothing here makes a fair question ({span}). Try a wider range."
  zh: "这些改动出不了合适的题（{span}）。可以试试更大的范围。"
all_known:
  en: "You are caught up: every question on the {span} has been answered right."
  zh: "已经补完了：关于{span}的题目都答对过。"

# The commands and the screen
heading: {en: "Catch-up: {span}. Files: {files}. Questions: {questions}.", zh: "补上改动：{span}。文件 {files} 个，题目 {questions} 道。"}
scores_kept:
  en: "A catch-up this narrow does not cover a whole topic, so no topic's score has changed."
  zh: "这次提问没有覆盖某个完整的知识点，各知识点的分数保持不变。"
more: {en: "Questions left on these changes: {count}. Run it again to go on.", zh: "这些改动还剩 {count} 道题，再运行一次即可继续。"}
stale_heading: {en: "{id} {title} is stale: code that you were asked about has changed.", zh: "{id} {title} 已过期：考过的代码有改动。"}
stale_notice:
  en: "Code that you were asked about in {id} has changed. `project-learner changes` shows how."
  zh: "{id} 里考过的代码有改动。运行 `project-learner changes` 可查看。"
none_stale: {en: "No topic is stale.", zh: "没有过期的知识点。"}
file_gone: {en: "{path} is gone", zh: "{path} 已不存在"}
old_unknown: {en: "The earlier version is not on this machine.", zh: "这台机器上没有它之前的版本。"}
one_source: {en: "Give a revision or --uncommitted, not both.", zh: "版本和 --uncommitted 只能给一个。"}
choose_studied: {en: "Since I last studied", zh: "上次学习之后"}
choose_studied_about: {en: "Commits and uncommitted work", zh: "包括已提交和未提交的改动"}
choose_uncommitted: {en: "Uncommitted work", zh: "未提交的改动"}
choose_uncommitted_about: {en: "New files too", zh: "包括新文件"}
choose_named: {en: "A branch or a range…", zh: "某个分支或范围…"}
choose_named_about: {en: "Such as feature, HEAD~5 or v1.0..v1.1", zh: "例如 feature、HEAD~5 或 v1.0..v1.1"}
revision: {en: "Branch, commit or range", zh: "分支、提交或范围"}
intro:
  en: "Be asked what the code now does that it did not, and what that affects."
  zh: "考一考：代码现在多做了什么，又会影响到哪里。"
reading: {en: "Reading the changes…", zh: "正在读取改动…"}
start: {en: "Ask me about it", zh: "开始提问"}
stale_topics: {en: "Stale topics", zh: "已过期的知识点"}
gone_patterns: {en: "Patterns whose code is gone", zh: "代码已不存在的经验"}
summary_new: {en: "new: {names}", zh: "新增：{names}"}
summary_changed: {en: "changed: {names}", zh: "修改：{names}"}
summary_removed: {en: "removed: {names}", zh: "删除：{names}"}
