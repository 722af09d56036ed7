# How people say the things that rubrics ask for. Each cue is a list of regular expressions over lower-case
# text without backticks or quotes. <name> stands for one of the parts.
parts:
  gives: >-
    (?:\b(?:return\w*|gives?|giving|gets?|getting|yields?|results?(?: is| in| will be)?|sets?|becomes?|defaults? to|falls? back to|uses?|receives?|hands? back|comes? back (?:as|with)|answers?|produces?|evaluates to|ends? up (?:as|with)|sees?|stays?|remains?|treat\w* \w+ as|reports?)\b|返回|得到|拿到|收到|结果[是为]|[设置]为|[设置]成|变成|给出|回退[到为]|默认[是为]|视为|当作|保持|->|→|=>)
  gap: >-
    (?:(?!\b(?:if|when|unless|because|since|is|are|was|not|than)\b|如果|因为|当)(?:[^.;,。；，\n]|\.(?=\w))){0,36}?
  start: (?<![a-z0-9_])
  end: (?![a-z0-9_])

# What a function does. Two of these in one answer are rivals, unless `compatible` says otherwise.
outcomes:
  raises:
    - \b(?:rais(?:es?|ed|ing)|throws?|thrown|throwing|errors? out|blows? up|rejects? (?:it )?with|fails? with|bails?)\b
    - <gives><gap>\b(?:an? |the )?(?:\w+ )?(?:error|err)\b
    - 抛出|抛|报错|引发|返回[^，。；]{0,12}(?:错误|error|err)
  reraises:
    - \bre-?(?:rais|throw)\w*|\b(?:propagat|bubbl)\w+|\bpass\w* (?:\w+ ){0,3}(?:on|up|along|through)\b
    - \b(?:rais|throw|return)\w* (?:it|that|this|the same|the original|the caught)\b(?! (?:as|in) )|\bbare raise|\bsame (?:error|exception)
    - \b(?:error|exception|err) (?:is returned )?(?:unchanged|as[- ]is|unwrapped)
    - 重新抛|重抛|再次?抛|继续(?:向[上外]|往[上外])?抛|原样(?:地)?(?:[向往][上外])?(?:抛|传)|(?:错误|异常|err).{0,4}原样|原样返回.{0,4}(?:错误|err)|[向往][上外](?:层)?(?:抛|传)|上抛|传播|透传|冒泡|原(?:始)?(?:异常|错误)
  panics: ['\bpanic\w*|\bcrash\w*|\baborts?\b|\bunreachable\b', 崩溃|恐慌]
  exits: ['\b(?:sys|os|process|system)(?:\.|::)exit|\bexits? (?:the (?:process|program)|with)|\bexit (?:code|status)|\b(?:process|program|script) (?:exits|ends|terminates|quits)|\bterminates the|\bfatal', '退出(?:整个)?(?:进程|程序|码)|(?:进程|程序|脚本)(?:直接|会)?(?:退出|终止)|终止(?:进程|程序)|状态码.{0,6}退出']
  none:
    - <gives><gap><start>(?:none|null|nil|undefined|nullptr|nothing|no (?:value|result)|未定义)<end>
    - <start>(?:none|null|nil|undefined) is (?:returned|used)
    - (?:返回|得到|[设置]为)空(?:值|指针|$|[，。；])
  empty:
    - <gives><gap>(?:\bempty\b|\[ ?\]|\{ ?\}|\bno (?:results|items|entries)|空(?:的)?(?!值|指针))
    - \bempty \w+ is returned|<gives> *(?:an? )?(?:""|'')
  "true": ['<gives><gap>(?:<start>true<end>|真)', '\btrue is returned']
  "false": ['<gives><gap>(?:<start>false<end>|假)', '\bfalse is returned']
  nothing:
    - '\b(?:does|do|doing) nothing|\bnothing (?:happens|is done)|\bno-?op\b|\breturns? (?:early|immediately|at once|straight away|right away|silently|without)|\b(?:just|simply|early|silently|immediately|and|then) returns?(?=\s*(?:[.,;:—(]|$|without|early|so\b|and\b))|\bearly (?:return|exit)|\b(?:exits|bails(?: out)?|stops) (?:early|there)'
    - 什么[都也]不|不做任何|(?:直接|提前|立即|立刻|静默|然后|并|就|后)\s*(?:返回|return|退出|结束)(?=\s*(?:[，。；,;（(]|$|了))|空操作
  skips:
    - \bskip\w*|\bignor\w+|\bcontinues?\b|\bcontinuing|\b(?:mov|go|carr)\w+ on\b|\bnext (?:one|item|iteration|\w+)|\bleft out|\bleaves? (?:it|that \w+) out|\bdropp?(?:s|ed)\b|\bomit\w*|\btries again|\bretr(?:y|ies)\b
    - 跳过|忽略|略过|继续|下一[个轮次条项]|丢弃|重试
  stops:
    - \bbreaks?\b|\b(?:stops?|ends?|exits?|leaves?|terminates?) (?:the )?(?:\w+ )?(?:loop\w*|iterat\w+|reading|scanning|processing|early)|\bloop (?:stops|ends|exits)
    - 跳出|(?:退出|结束|终止|中断|停止)(?:整个|该)?(?:循环|遍历|迭代)|循环(?:结束|终止)|停止
  carries_on:
    - \bswallow\w*|\bsuppress\w*|\bignor\w+|\bsilent\w*|\b(?:carr|go|mov)\w+ on\b|\bcontinues?\b|\bproceeds?\b|\bkeeps going|\bonly logs|\bjust logs|\bnon-?fatal|\bbest[- ]effort|\bfalls? (?:back|through)
    - (?:\bnot|n't|\bnever|\bwithout|\bno) (?:\w+ )?(?:re-?)?(?:rais|throw|propagat|fail|error|exception|crash)\w*
    - 吞|忽略|静默|继续|照常|不影响|不(?:会|再)?(?:[向往][上外]|重新)?(?:抛|报错|中断|传播)|只(?:是|会)?(?:记|打)|回退|降级

compatible:
  - [raises, reraises]
  - [raises, panics, exits]
  - [none, nothing]
  - [none, empty]
  - [nothing, skips, carries_on]
  - [stops, nothing]
  - [carries_on, none]
  - [carries_on, empty]
  - [carries_on, "false"]
  - [carries_on, "true"]

# What a condition says of its subject.
conditions:
  absent:
    - \b(?:empty|blank|none|null|nil|undefined|missing|absent|unset|falsy|false|omitted|zero|lacks?|no|not|without|neither|nothing|unknown|unsupported|unregistered|unavailable|invalid|fails?|failed|cannot|disabled|off|outside|other than|non-?\w+|un[a-z]+ed)\b|n't\b|!
    - 空|没|未|缺|无|不|非|假|失败|关闭|禁用|以外|之外
  greater:
    - \b(?:greater|more|larger|bigger|longer|higher|heavier|later|over|above|beyond|past|exceed\w*|at least|reach\w*|too (?:\w+)|multiple|several)\b|>|≥
    - 大于|超过|超出|多于|高于|达到|至少|不小于|过[大长多]|太[大长多]|多个|以上
  less:
    - \b(?:less|fewer|smaller|shorter|lower|earlier|under|below|at most|negative|non-?positive|not (?:a )?positive|too (?:\w+)|zero)\b|<|≤
    - 小于|少于|低于|不足|不大于|不超过|负|非正|不是正|过[小短少]|太[小短少]|以下
  differs:
    - \b(?:differ\w*|mismatch\w*|unequal|not|non-?zero|other than|inconsistent)\b|n't\b|!=|≠
    - 不|非|以外

others:
  logs: ['\b(?:log\w*|warn\w*|print\w*|reports?|stderr)\b', 日志|记录|警告|告警|打印|输出]
  failed: ['\b(?:fail\w*|unsuccessful|error) (?:\w+ )?result|\bsuccess\W{1,8}(?:\w+ ){0,2}false', 失败的?(?:结果|状态)|标记为失败]
  configured: ['\bconfig\w*|\bsettings?\b|\bconstruct\w+', 配置|设置里|构造时|初始化时]
  unchanged:
    - \bunchanged|\bas[- ]is\b|\bas it (?:is|was|came)|\buntouched|\bunmodified|\boriginal\b|\bitself\b|\bthe same\b|\bthe input\b|\bstraight back|\bverbatim
    - 原样|原封|不变|原始|原来|本身|不做(?:任何)?(?:修改|处理|转换)|原[文值]

# Standard errors as they are called in Chinese, or for short.
errors:
  ValueError: 值错误|值异常
  TypeError: 类型(?:错误|异常)
  KeyError: 键(?:错误|异常)
  RuntimeError: 运行时(?:错误|异常)
  ImportError: 导入(?:错误|异常)
  FileNotFoundError: 文件(?:不存在|未找到|找不到)的?(?:错误|异常)
  NotImplementedError: 未实现的?(?:错误|异常)
  NullPointerException: 空指针|(?<![a-z])npe(?![a-z])
  IllegalArgumentException: 非法参数|参数非法|(?<![a-z])iae(?![a-z])
  IllegalStateException: 非法状态|状态非法

negative: '(?!(?:because|since|so|to|as|due|otherwise)\b).*?(?:\b(?:not|never|ignor\w+|skip\w*)\b|n''t)'
any_negative: '\b(?:not|no|never|ignor\w+|skip\w*|without|drop\w*|only|nothing|discard\w*|lack\w*|instead)\b|n''t|[不没无未非只仅]|忽略|跳过|丢'
dismissal: '\b(?:not|isn''t) (?:because|to avoid|to prevent|about|due to|so that)\b|nothing to do with|(?:不是|并非)(?:因为|为了)|[与和跟].{1,20}无关'
denial: >-
  (?:(?:\bnot|n't|\bnever|\bwithout|\brather than|\binstead of|\bno|\bnor|\bneither)
  (?:(?:\w+ly|even|just|ever|be|being|get|a|an|any|the|to|re-|in|with) ?)*(?:(?:re-?)?(?:rais|throw|return|call|us|giv|yield|caus|trigger|invok|result)\w* )?(?:(?:a|an|any|the|in) )*|(?:不|不会|不用|没有|没|不再|而非|不是|并非|无需|未|不去)(?:再|去|直接|被|[向往][上外]|重新)*\s*(?:抛出|抛|返回|调用|使用|用|报|触发|执行|走)?(?:任何|一个)?\s*)$
caught: (?:\b(?:catch\w*|except|rescues?|handles?|wraps?|converts?|swallows?|on) (?:(?:a|an|any|the|that) )?|捕获到?了?\s*|把\s*)$
hedge: \b(?:or|maybe|perhaps|possibly|either|alternatively|might)\b|或|也许|可能|要么|还是|/
dont_know: ^\W*(?:i )?(?:(?:really |have )?(?:don't|do not|dont) (?:know|remember|recall)|(?:'m |am )?not sure|no idea|no clue|idk|forg[eo]t|dunno)|^\W*我?也?(?:不知道|不太?清楚|不太?确定|不会|忘了|不记得|没看过)
earlier: \b(?:last|previous|earlier|first) (?:question|one|answer)|\bto add\b|\bcorrection\b|上一?[题问个]|刚才|补充|前面

# Words that fit almost any answer about code. They count for little.
light: >-
  use get set run call make do handle check return value data result object function class code type name
  avoid ensure allow need keep provide fail bug new same different case safe performance compatible backward
  correct valid support behaviour user time work simple good future process base item create add
  default config input output implement argument self exist specific common reason possible properly
  raise error update log check system design appropriate already

# What someone might say of any code without reading it. A question that these would pass is not asked.
stock_answers:
  - It checks its input first, handles any error, logs it and goes on with a safe default, which keeps the system stable.
  - That happens when an argument is invalid, missing or empty, or when the configuration or the state is wrong.
  - It is for performance, safety and compatibility, to separate concerns, to avoid duplicate work, races and edge cases, and to stay consistent.
  - The main function, a handler, the client or the server calls it, to start, run or process a request.
  - It raises a ValueError.
  - It logs a message, goes on and returns None.
