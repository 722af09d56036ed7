missing:
  en: "{path} does not exist. Give the path of a project's folder."
  zh: "{path} 不存在，请指定项目所在的文件夹。"
not_a_folder:
  en: "{path} is not a folder. Give the folder of the project."
  zh: "{path} 不是文件夹，请指定项目所在的文件夹。"
no_code:
  en: "There is no source code in {path} (ignored, vendored and generated files do not count). Give a project's folder."
  zh: "{path} 里没有源代码（被忽略的、第三方的和自动生成的文件不算），请指定项目所在的文件夹。"
outside:
  en: "Skipped {path}: it leads outside the repository."
  zh: "已跳过 {path}：它指向仓库之外。"
withheld:
  en: "Skipped {path}: files of its kind hold secrets, or are not written by hand."
  zh: "已跳过 {path}：这类文件可能含有密钥，或不是手写的。"
not_regular:
  en: "Skipped {path}: it is not a regular file."
  zh: "已跳过 {path}：它不是普通文件。"
unreadable:
  en: "Skipped {path}: it cannot be read. Check its permissions."
  zh: "已跳过 {path}：无法读取，请检查权限。"
binary:
  en: "Skipped {path}: it holds binary data."
  zh: "已跳过 {path}：内容是二进制数据。"
too_large:
  en: "Skipped {path}: it is over the limit of 2 MB for one file."
  zh: "已跳过 {path}：超过了单个文件 2 MB 的上限。"
too_deep:
  en: "Skipped {path}: it is more than 40 folders deep."
  zh: "已跳过 {path}：目录嵌套超过 40 层。"
odd_name:
  en: "Skipped {path}: its name holds control characters or is not valid text."
  zh: "已跳过 {path}：文件名含有控制字符，或不是有效的文本。"
more_skipped:
  en: "Skipped {count} more for the same reason."
  zh: "另有 {count} 个因同样的原因被跳过。"
step_tree:
  en: "Listing the files"
  zh: "正在扫描目录结构"
step_code:
  en: "Reading {count:,} files"
  zh: "正在读取 {count:,} 个文件"
step_docs:
  en: "Reading the README and the design documents"
  zh: "正在阅读 README 和设计文档"
step_config:
  en: "Reading the configuration"
  zh: "正在读取配置"
step_entries:
  en: "Finding entry points and tests"
  zh: "正在查找入口和测试"
step_git:
  en: "Reading the git history"
  zh: "正在读取 git 历史"
languages:
  en: "Source files: {items}"
  zh: "源文件：{items}"
entry_points:
  en: "Entry points: {items}"
  zh: "入口：{items}"
config_files:
  en: "Configuration: {items}"
  zh: "配置：{items}"
documents:
  en: "Documents: {items}"
  zh: "文档：{items}"
tests:
  en: "Test files: {count:,}"
  zh: "测试文件：{count:,} 个"
git:
  en: "Git: {branch}, last commit {date}, commits: {commits:,}, authors: {authors:,}"
  zh: "Git：{branch}，最近提交于 {date}，共 {commits:,} 次提交，{authors:,} 位作者"
no_git:
  en: "No git history, so no questions about commits"
  zh: "没有 git 历史，因此不会问到提交记录"
and_more:
  en: "{items} and {count:,} more"
  zh: "{items}，另有 {count:,} 个"
