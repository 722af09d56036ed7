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
