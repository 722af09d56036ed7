"null": {en: "{x} is {y}", zh: "{x} 为 {y}"}
not_null: {en: "{x} is not {y}", zh: "{x} 不为 {y}"}
empty: {en: "{x} is empty", zh: "{x} 为空"}
not_empty: {en: "{x} is not empty", zh: "{x} 不为空"}
fails: {en: "{x} fails", zh: "{x} 失败"}
not_fails: {en: "{x} succeeds", zh: "{x} 成功"}
type: {en: "{x} is of type {y}", zh: "{x} 是 {y} 类型"}
not_type: {en: "{x} is not of type {y}", zh: "{x} 不是 {y} 类型"}
in: {en: "{x} is in {y}", zh: "{x} 在 {y} 中"}
not_in: {en: "{x} is not in {y}", zh: "{x} 不在 {y} 中"}
equal: {en: "{x} is {y}", zh: "{x} 等于 {y}"}
not_equal: {en: "{x} is not {y}", zh: "{x} 不等于 {y}"}
greater: {en: "{x} is greater than {y}", zh: "{x} 大于 {y}"}
not_greater: {en: "{x} is at most {y}", zh: "{x} 小于等于 {y}"}
less: {en: "{x} is less than {y}", zh: "{x} 小于 {y}"}
not_less: {en: "{x} is at least {y}", zh: "{x} 大于等于 {y}"}
"true": {en: "{x} is true", zh: "{x} 为真"}
not_true: {en: "{x} is false", zh: "{x} 为假"}
holds: {en: "{x} is true", zh: "{x} 成立"}
not_holds: {en: "{x} is false", zh: "{x} 不成立"}
set: {en: "{x} is set", zh: "{x} 有值"}
not_set: {en: "{x} is empty or unset", zh: "{x} 为空或没有值"}
origin: {en: "{name} (from {origin})", zh: "{name}（来自 {origin}）"}
nested:
  en: "{outer} and {inner}"
  zh: "{outer}，且 {inner}"
otherwise: {en: "none of these holds", zh: "以上都不成立"}
none_of: {en: "none of its listed cases holds ({cases})", zh: "所列情况（{cases}）都不成立"}
call_raises: {en: "{call} throws {error}", zh: "{call} 抛出 {error}"}
call_raises_other: {en: "{call} throws anything but {known}", zh: "{call} 抛出 {known} 以外的异常"}
call_fails: {en: "{call} throws", zh: "{call} 抛出异常"}
work_raises: {en: "{error} comes up during its work", zh: "执行过程中出现 {error}"}
work_fails: {en: "something unexpected goes wrong during its work", zh: "执行过程中出现意料之外的异常"}
blank:
  en: "{x} is empty or only whitespace"
  zh: "{x} 为空或只有空白"
differs:
  en: "{x} differs from {y}"
  zh: "{x} 与 {y} 不相等"
gives:
  en: "{call} gives {value}"
  zh: "{call} 给出 {value}"
falsy:
  en: "{x} is missing (falsy)"
  zh: "{x} 没有值（假值）"
failed:
  en: "{x} holds an error"
  zh: "{x} 记录了错误"
not_failed:
  en: "{x} holds no error"
  zh: "{x} 没有记录错误"
not_so:
  en: "otherwise"
  zh: "否则"
but_not:
  en: "{trouble} and it is not so that {case}"
  zh: "{trouble}，而“{case}”不成立"
as_written: {en: "{x} holds", zh: "{x} 成立"}
matches: {en: "{subject} matches {x}", zh: "{subject} 匹配 {x}"}
no_case_fits: {en: "{x} is none of the values that it knows", zh: "{x} 不是它认识的任何一种取值"}
none_holds: {en: "no earlier test ({x}) holds", zh: "前面的判断（{x}）都不成立"}
