raise: {en: "raises {error}", zh: "抛出 {error}"}
fail: {en: "returns the error {error}", zh: "返回错误 {error}"}
error: {en: "fails with an error", zh: "报错"}
with_message: {en: "{effect} (“{message}”)", zh: "{effect}（“{message}”）"}
reraise: {en: "re-raises the same error", zh: "把原异常重新抛出"}
hands_back: {en: "returns the same error", zh: "把错误原样返回"}
panic: {en: "panics", zh: "触发 panic"}
exit: {en: "exits the process", zh: "退出进程"}
return: {en: "returns {value}", zh: "返回 {value}"}
value: {en: "uses {value}", zh: "得到 {value}"}
returns_early: {en: "returns early", zh: "直接返回"}
skip: {en: "skips to the next item", zh: "跳过，继续下一轮"}
stop: {en: "breaks out of the loop", zh: "跳出循环"}
set: {en: "sets {name} to {value}", zh: "把 {name} 设为 {value}"}
call: {en: "calls {value}", zh: "调用 {value}"}
logs: {en: "logs it", zh: "记录日志"}
carries_on: {en: "carries on", zh: "继续执行"}
swallows: {en: "ignores the error and carries on", zh: "忽略该异常并继续执行"}
trait_case:
  en: "when {situation}, it {effect}"
  zh: "当 {situation}时，它会{effect}"
trait_raise:
  en: "it can raise {error}"
  zh: "它会抛出 {error}"
annotation_transaction: {en: "it runs inside a transaction", zh: "它在一个事务中执行"}
annotation_cache: {en: "its result is cached", zh: "它的结果会被缓存"}
annotation_access: {en: "access is checked before it runs", zh: "执行前会先检查访问权限"}
annotation_retry: {en: "it is retried when it fails", zh: "失败时会被重试"}
annotation_background: {en: "it runs in the background", zh: "它在后台执行"}
annotation_schedule: {en: "it runs on a schedule", zh: "它会按计划定时执行"}
trait_call:
  en: "it calls {name}"
  zh: "它会调用 {name}"
exit_with: {en: "exits the process with status {status}", zh: "以状态码 {status} 退出进程"}
rejects: {en: "answers with {value}", zh: "以 {value} 作答"}
