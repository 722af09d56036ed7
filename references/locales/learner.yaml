# Settings and files
outside_project:
  en: "{name} leads outside {root}, or into its .git folder. Use a path inside it."
  zh: "{name} 指向了 {root} 之外或其 .git 目录，请改用该目录内的路径。"
broken_json:
  en: "{path}, line {line}: not valid JSON ({cause}). Mend that line; the file was left as it is."
  zh: "{path} 第 {line} 行不是有效的 JSON（{cause}）。请修正该行，文件未被改动。"
unreadable_json:
  en: "{path} is nested too deeply or holds an enormous number. Mend it; the file was left as it is."
  zh: "{path} 嵌套过深或含有过大的数字。请修正，文件未被改动。"
not_a_mapping:
  en: "{path} should hold settings as names with values. Mend it; the file was left as it is."
  zh: "{path} 的内容应为“名称: 值”形式的设置。请修正，文件未被改动。"
bad_setting:
  en: "{path} has a wrong value: {cause}. Correct it or remove it."
  zh: "{path} 中有不正确的值：{cause}。请改正或删除该项。"
not_a_state:
  en: "{path} is not a state file of this program, and was left as it is. Remove it, or set another `state_file`."
  zh: "{path} 不是本程序的状态文件，文件未被改动。请删除它，或另设 `state_file`。"
not_a_pattern:
  en: "{path} is not a pattern of a known type, and was left as it is. Give it a `type`, or move it."
  zh: "{path} 不是已知类型的经验，文件未被改动。请为它加上 `type`，或把它移走。"
newer:
  en: "{path} was written by a newer version, and was left as it is. Upgrade project-learner to change it."
  zh: "{path} 由更新的版本写入，文件未被改动。如需修改，请升级 project-learner。"
index_rebuilt:
  en: "{path} could not be read and was rebuilt from the patterns. The old one is kept as {copy}."
  zh: "{path} 无法读取，已根据经验文件重建。旧文件保留为 {copy}。"
catalog_failed:
  en: "The pattern cache {path} failed ({cause}). The patterns are whole; check the disk space and try again."
  zh: "经验缓存 {path} 出错（{cause}）。经验文件完好，请检查磁盘空间后重试。"

model_failed:
  en: "The offline wording was kept. {cause}"
  zh: "已保留离线生成的表述。{cause}"

# Reading transcripts
unknown_format:
  en: "{path} is not a known kind of transcript. Use Claude Code or Codex JSONL, aider's chat history, or lines such as \"2026-02-09 20:49:40 user> text\"."
  zh: "无法识别 {path} 的格式。支持 Claude Code 或 Codex 的 JSONL、aider 的聊天记录，以及形如“2026-02-09 20:49:40 user> 内容”的文本。"
line_broken:
  en: "{path}, line {line}: not valid JSON; skipped."
  zh: "{path} 第 {line} 行不是有效的 JSON，已跳过。"
line_unknown:
  en: "{path}, line {line}: unknown record \"{kind}\"; skipped, with any more of its kind."
  zh: "{path} 第 {line} 行是未知的记录“{kind}”，已连同同类记录一起跳过。"
line_too_long:
  en: "{path}, line {line}: longer than the limit of {limit:,} bytes; skipped."
  zh: "{path} 第 {line} 行超过了 {limit:,} 字节的上限，已跳过。"
line_too_deep:
  en: "{path}, line {line}: nested too deeply; skipped."
  zh: "{path} 第 {line} 行嵌套过深，已跳过。"
more_warnings:
  en: "{path}: more lines were skipped; only the first {count} are listed."
  zh: "{path}：还有更多行被跳过，这里只列出前 {count} 处。"
replaced:
  en: "{path} was shortened or replaced, so it is read from the start."
  zh: "{path} 已被截断或替换，将从头读取。"

# Why a candidate is skipped
skip_missing: {en: "the transcript gives no evidence for {field}", zh: "对话中没有 {field} 的依据"}
skip_no_reason: {en: "no reason was given", zh: "没有说明理由"}
skip_no_cause: {en: "no root cause was stated", zh: "没有说明根本原因"}
skip_few_steps:
  en: "too few steps of investigation ({steps} of {needed})"
  zh: "只用了 {steps} 步，少于要求的 {needed} 步"
skip_threshold: {en: "below the threshold of {threshold}", zh: "低于阈值 {threshold}"}
skip_cap: {en: "past the cap of {cap} a transcript", zh: "超出每份对话 {cap} 条的上限"}
skip_duplicate: {en: "already stored as \"{title}\"", zh: "与已有的“{title}”重复"}
skip_slip: {en: "a slip that the error itself explains", zh: "属于笔误，看报错就能明白"}
skip_one_off: {en: "it concerns that one piece of work", zh: "只与当时那一次改动有关"}
skip_common: {en: "common knowledge", zh: "属于常识"}
skip_vague: {en: "too vague to recognise next time", zh: "太笼统，下次无法对上"}
skip_unproven: {en: "nothing shows that this is what worked", zh: "没有证据表明是它解决了问题"}
skip_taken_back: {en: "it was later undone or disproved", zh: "后来被撤销或推翻了"}
skip_fell_short: {en: "the fault came back, or got another fix later", zh: "问题后来再次出现，或改用了别的修复"}
skip_in_passing: {en: "said in passing, and left out of the summary", zh: "只是顺带一提，总结里没有再说"}
skip_by_model: {en: "the model found it not worth keeping", zh: "模型认为不值得保留"}
skip_dismissed: {en: "dismissed", zh: "已被你忽略"}
skip_not_accepted: {en: "not accepted", zh: "未被采纳"}

# Why a pattern is deprecated
low_confidence: {en: "its confidence fell to {confidence:.2f}", zh: "置信度已降至 {confidence:.2f}"}
often_failed: {en: "it failed {count} times", zh: "已失败 {count} 次"}
long_unused: {en: "unused for {months} months", zh: "已有 {months} 个月未使用"}

# The summary
summary_read:
  en: "Your messages read: {messages}. Tool calls read: {calls}."
  zh: "已分析你的 {messages} 条消息和 {calls} 次工具调用。"
summary_unchanged:
  en: "Nothing new in {path} since it was last mined. --again reads it from the start."
  zh: "{path} 自上次提取后没有新内容。加上 --again 可从头重新读取。"
summary_created: {en: "Patterns extracted: {count}", zh: "新提取的经验：{count}"}
summary_updated: {en: "Patterns updated: {count}", zh: "更新的经验：{count}"}
summary_skipped: {en: "Patterns skipped: {count}", zh: "跳过的经验：{count}"}
summary_item: {en: "  - [{type}] {title} ({quality:.2f})", zh: "  - [{type}] {title}（{quality:.2f}）"}
summary_more: {en: "  - and {count} more", zh: "  - 另有 {count} 条"}
summary_skill: {en: "Repeated issue: {path}", zh: "反复出现的问题：{path}"}
summary_dry_run: {en: "This was a dry run: nothing was saved.", zh: "这是试运行，没有保存任何内容。"}
summary_total: {en: "Patterns in all: {count}, in {folder}", zh: "共 {count} 条经验，保存在 {folder}"}

# Signals in the side panel
signal_unsure: {en: "Unsure: {question}", zh: "没把握：{question}"}
signal_asked: {en: "You asked: {text}", zh: "你的提问：{text}"}
signal_hint: {en: "Took a hint: {question}", zh: "用了提示：{question}"}
signal_appeal: {en: "Appealed: {text}", zh: "提出申诉：{text}"}
signal_revised: {en: "Changed your mind: {text}", zh: "改了说法：{text}"}
signal_save: {en: "You asked to save what was learned", zh: "你要求保存学到的内容"}
signal_missed: {en: "Missed on {subject}: {count}", zh: "{subject}：漏掉 {count} 个要点"}
signal_wrong: {en: "Wrong on {subject}: {count}", zh: "{subject}：答错 {count} 个要点"}
signal_answered: {en: "Answered on {names}", zh: "回答涉及 {names}"}

# Words inside patterns
command_fails: {en: "`{command}` fails", zh: "`{command}` 执行失败"}
step_run: {en: "Run `{command}`", zh: "运行 `{command}`"}
step_edit: {en: "Edit {path}", zh: "修改 {path}"}
step_add: {en: "In {path}, add `{code}`", zh: "在 {path} 中加上 `{code}`"}
step_remove: {en: "In {path}, remove `{code}`", zh: "在 {path} 中删去 `{code}`"}
step_rewrite: {en: "In {path}, the new code includes `{code}`", zh: "{path} 的新代码中有 `{code}`"}
step_replace: {en: "In {path}, change `{before}` to `{after}`", zh: "在 {path} 中把 `{before}` 改为 `{after}`"}
avoid: {en: "Avoid {practice}", zh: "避免{practice}"}
when_about: {en: "Work that involves: {subject}", zh: "涉及以下内容时：{subject}"}
technique_with: {en: "Use {tools} on: {problem}", zh: "用 {tools} 排查：{problem}"}
technique_found: {en: "It showed the cause: {cause}", zh: "由此查到的原因：{cause}"}
check_guard:
  en: "Check the condition at {place} against the input that reaches it."
  zh: "对照传入的数据，检查 {place} 处的条件。"
appeal_title: {en: "An answer on {subject} was right after all", zh: "关于 {subject} 的回答其实是对的"}
appeal_original: {en: "The examiner gave no credit on: {question}", zh: "考官没有给这道题的回答记分：{question}"}
appeal_corrected: {en: "Upheld on appeal: {quote}", zh: "申诉成立：{quote}"}
technique_title: {en: "Tracing a fault in {subject}", zh: "排查 {subject} 的故障"}

# Repeated issues and exports
skill_description: {en: "A problem that kept coming back: {topic}", zh: "反复出现的问题：{topic}"}
skill_unsolved: {en: "Nothing has worked yet.", zh: "目前还没有奏效的办法。"}
skill_unconfirmed: {en: "Last try, not confirmed: {fix}", zh: "最后一次尝试，尚未确认：{fix}"}
skill_tests_pass: {en: "{fix} (tests passed; the user has not confirmed it)", zh: "{fix}（测试已通过，用户尚未确认）"}
skill_went_on: {en: "{fix} (the user went on without confirming it)", zh: "{fix}（用户未确认，已转向其他工作）"}
skill_when:
  en: "{title} (a learned {type}). Use when this comes up: {when}"
  zh: "{title}（学到的{type}）。遇到以下情况时使用：{when}"
brief_why: {en: "(Why: {cause})", zh: "（原因：{cause}）"}
agents_heading: {en: "Lessons learned", zh: "经验记录"}
agents_note:
  en: "Notes from earlier work, quoted from transcripts. Check each against the code before relying on it."
  zh: "以下笔记摘自以往的对话记录，使用前请先对照代码确认。"
agents_damaged:
  en: "{path} has unreadable bytes, or our section lacks its end mark. Mend it; the file was left as it is."
  zh: "{path} 含有无法读取的字节，或缺少我们那一节的结束标记。请修正，文件未被改动。"
not_our_skill:
  en: "{path} exists and was not written by an export. Move it, or export to another folder."
  zh: "{path} 已存在，且不是导出生成的。请把它移走，或导出到别的目录。"
nothing_to_export:
  en: "This project has no active patterns to export. Run `project-learner extract FILE` first, or name patterns by id."
  zh: "这个项目还没有可导出的经验。请先运行 `project-learner extract 文件`，或用编号指定经验。"
unknown_id:
  en: "No pattern has the id \"{id}\". `project-learner patterns list --all` shows the ids."
  zh: "没有编号为“{id}”的经验。可用 `project-learner patterns list --all` 查看编号。"
ambiguous_id:
  en: "Several ids start with \"{id}\". Give more of it."
  zh: "有多个编号以“{id}”开头，请输入更完整的编号。"
superseded: {en: "superseded by \"{title}\"", zh: "已被“{title}”取代"}
