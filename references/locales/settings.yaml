in_file: {en: "{path}: {cause}", zh: "{path}：{cause}"}
bad_value: {en: "Cannot use that value for {name}. {cause}", zh: "{name} 的值无效。{cause}"}
one_of: {en: "Choose one of: {choices}.", zh: "可选的值：{choices}。"}
quote_it: {en: "Write it as one line of text, in quotes.", zh: "请写成一行文本，并加上引号。"}
whole_number: {en: "Write a whole number, at least {least}.", zh: "请填写不小于 {least} 的整数。"}
bad_url:
  en: "A base URL looks like https://host/path, with no user name, password or query."
  zh: "服务地址应形如 https://host/path，不能带用户名、密码或查询参数。"
unknown:
  en: "There is no setting called {name}. The settings are: {names}."
  zh: "没有名为 {name} 的设置项。可用的设置项：{names}。"
no_keys:
  en: "A key does not belong in the settings file. Take it out, and store it with `project-learner config key`."
  zh: "密钥不能写在设置文件里。请删除该项，改用 `project-learner config key` 保存。"
not_a_mapping:
  en: "{path} must hold lines such as `lang: en`, each with a plain colon and a space after it."
  zh: "{path} 的每一行应形如 `lang: zh`：使用英文冒号，冒号后留一个空格。"
twice: {en: "{path} gives {name} twice. Keep one.", zh: "{path} 中 {name} 出现了两次，请只保留一个。"}
other_version:
  en: "{path} has version {version}, which this project-learner cannot read, and is left alone. Upgrade to use it."
  zh: "{path} 的版本是 {version}，当前的 project-learner 无法读取，文件未被改动。请升级后再使用。"

heading_name: {en: "Setting", zh: "设置项"}
heading_value: {en: "Value", zh: "值"}
heading_source: {en: "From", zh: "来源"}
source_flag: {en: "flag", zh: "命令行参数"}
source_file: {en: "settings file", zh: "设置文件"}
source_key_file: {en: "key file", zh: "密钥文件"}
source_environment: {en: "environment", zh: "环境变量"}
source_preset: {en: "preset", zh: "预设"}
source_default: {en: "default", zh: "默认值"}
file_is: {en: "Settings file: {path}", zh: "设置文件：{path}"}
saved: {en: "Saved in {path}.", zh: "已保存到 {path}。"}
