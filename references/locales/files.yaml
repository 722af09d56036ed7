not_regular:
  en: "{path} is not a regular file. Point to an ordinary file."
  zh: "{path} 不是普通文件，请指定一个普通文件。"
too_large:
  en: "{path} has {size:,} bytes, over the limit of {limit:,}. Split or shorten it."
  zh: "{path} 有 {size:,} 字节，超过了 {limit:,} 字节的上限，请拆分或精简。"
unreadable:
  en: "Cannot read {path}: {cause}. Check the path and its permissions."
  zh: "无法读取 {path}：{cause}。请检查路径和权限。"
unwritable:
  en: "Cannot write {path}: {cause}. The old content is whole; free some space or check the permissions."
  zh: "无法写入 {path}：{cause}。原有内容完好，请释放磁盘空间或检查权限。"
busy:
  en: "Another project-learner is still writing {path}. Try again in a moment."
  zh: "另一个 project-learner 仍在写入 {path}，请稍后重试。"
