none:
  en: "The files of {topic} hold nothing to ask about: no behaviour, settings or explanations. Pick another topic, or give this one more files."
  zh: "{topic} 的文件里没有可以出题的内容（没有行为逻辑、配置或说明）。请换一个知识点，或为它补充文件。"
located: {en: "{name} ({place})", zh: "{name}（{place}）"}
inside: {en: "inside {name}", zh: "位于 {name} 之内"}
returned: {en: "the function that {name} returns", zh: "{name} 返回的那个函数"}
route: {en: "the handler of {name}", zh: "{name} 的处理函数"}
constructor: {en: "the constructor of {name}", zh: "{name} 的构造方法"}
top_level: {en: "the top level of {file}", zh: "{file} 的顶层代码"}
part: {en: "({number}) {text}", zh: "({number}) {text}"}

cases:
  en: "What exactly does {name} do in each of these cases, if no earlier one applies?\n{cases}"
  zh: "在下面几种情况下（前面的情况不成立时），{name}分别会怎么做？请说具体。\n{cases}"
chain:
  en: "At one point {name} tests these in turn, and takes the first that holds. What does it do for each?\n{cases}"
  zh: "{name}会依次判断下面几种情况，走第一个成立的分支。每种情况下它分别怎么做？\n{cases}"
failures:
  en: "Things go wrong inside {name}. How does it deal with each of these?\n{cases}"
  zh: "{name}的执行并不总是顺利。下面几种情况它分别怎么应对？\n{cases}"
failure:
  en: "Inside {name}, {situation}. How does it deal with that, and what does its caller notice?"
  zh: "在 {name}中，{situation}。它会怎么应对？调用方会看到什么？"
resilience:
  en: "When {situation}, {name} does not pass the error on. What does its caller get in exchange?"
  zh: "当 {situation}时，{name}并不把错误往外抛。作为交换，调用方拿到的是什么？"
edge:
  en: "What exactly does {name} do when {situation}?"
  zh: "当 {situation}时，{name}具体会怎么做？"
case_fact: {en: "When {situation}, {name} {effect}.", zh: "当 {situation}时，{name} {effect}。"}

refusal:
  en: "When does {name} refuse to go on, with an error of its own?"
  zh: "{name}在什么情况下会自己报错、拒绝继续？"
own_refusal:
  en: "When does {name} refuse to go on, with an error of its own? Count its own checks only, not trouble in the calls that it makes."
  zh: "{name}在什么情况下会自己报错、拒绝继续？只算它自己做的检查，下层调用出的问题不算。"
own_refusals:
  en: "There are {count} situations in which {name} refuses to go on, with an error of its own. What are they? Count its own checks only, not trouble in the calls that it makes."
  zh: "有 {count} 种情况会让 {name}自己报错、拒绝继续，分别是什么？只算它自己做的检查，下层调用出的问题不算。"
refusals:
  en: "There are {count} situations in which {name} refuses to go on, with an error of its own. What are they?"
  zh: "有 {count} 种情况会让 {name}自己报错、拒绝继续，分别是什么？"
rejection:
  en: "When does {name} turn a request away? Leave aside failures further down."
  zh: "撇开下层的故障不谈，{name}自己在什么情况下会拒绝一个请求？"
rejections:
  en: "{name} turns a request away in {count} situations. What are they? Leave aside failures further down."
  zh: "撇开下层的故障不谈，{name}自己会在 {count} 种情况下拒绝一个请求，分别是什么？"
unless: {en: "It has returned before that if {situation}.", zh: "若 {situation}，它在此之前就已返回。"}
a_panic: {en: "a panic", zh: "panic"}
symptom:
  en: "A bug report shows {error} coming straight from {name}. What must have happened?"
  zh: "一份故障报告显示，{name}直接报出了 {error}。这说明发生了什么？"
symptoms:
  en: "A bug report shows {error} coming straight from {name}. It has {count} possible causes there. What are they?"
  zh: "一份故障报告显示，{name}直接报出了 {error}。它在这里有 {count} 种可能的原因，分别是什么？"
fallible:
  en: "An error comes back from {name}, passed up from something that it called. Which {count} calls could it have come from?"
  zh: "{name}返回了一个从下层传上来的错误。它可能来自哪 {count} 个调用？"
fallible_fact: {en: "If {call} fails, {name} gives up and passes an error on.", zh: "{call} 失败时，{name} 会就此结束并把错误传出去。"}

steps:
  en: "Walk me through {name} on its normal path: which of the project's own functions does it call on, and in what order? I am listening for {count} steps."
  zh: "请讲一遍 {name}的正常流程：它依次调用了项目里的哪些函数？我想听到 {count} 个步骤。"
step_fact: {en: "Step {number} of {name} is {call}.", zh: "{name} 的第 {number} 步是 {call}。"}
steps_answer: {en: "First comes {calls}.", zh: "首先是 {calls}。"}
path:
  en: "A call to {name} ends up in {target}, though it never calls that directly. Through which function does it get there?"
  zh: "调用 {name}最终会走到 {target}，但它并不直接调用后者。中间经过了哪个函数？"
path_fact: {en: "{name} calls {middle}, which calls {target}.", zh: "{name} 调用 {middle}，再由它调用 {target}。"}
cleanup:
  en: "Whether its work goes well or badly, {name} tidies up on its way out. What does it do?"
  zh: "无论成败，{name}在离开前都会做收尾。它做了什么？"
cleanup_fact: {en: "On its way out, {name} always runs {call}.", zh: "{name} 离开前总会执行 {call}。"}
annotation:
  en: "A call to {name} behaves in a way that its body does not show, because of an annotation on it. What does that add?"
  zh: "{name}上的注解（装饰器）带来了函数体里看不到的行为。它增加了什么？"
annotation_fact: {en: "{name} is marked {annotation}, so {meaning}.", zh: "{name} 标有 {annotation}，因此{meaning}。"}
middleware:
  en: "Before any handler runs, {name} installs {count} pieces of middleware. Which, and in what order?"
  zh: "在处理函数运行之前，{name} 安装了 {count} 个中间件。分别是哪些？顺序如何？"
layer_fact: {en: "Middleware {number} in {name} is {layer}.", zh: "{name} 安装的第 {number} 个中间件是 {layer}。"}

why_comment:
  en: "A comment in {where} says: “{choice}”. Why is that?"
  zh: "{where}里有一条注释：“{choice}”。为什么？"
why_comment_at:
  en: "In {where}, a comment on {line} says: “{choice}”. Why is that?"
  zh: "在 {where}中，{line} 处的注释写道：“{choice}”。为什么？"
why_line:
  en: "In {where}, the author felt that {line} needed explaining. Why is it there?"
  zh: "在 {where}中，作者专门为 {line} 写了解释。为什么需要这一行？"
special_case:
  en: "{name} singles out the case where {situation}. What is the thinking behind that?"
  zh: "{name}把“{situation}”这种情况单独拿出来处理。这么做是出于什么考虑？"
removal:
  en: "A colleague wants to take {line} out of {where}. What would go wrong?"
  zh: "同事想把 {line} 从 {where}里删掉。会出什么问题？"
why_document:
  en: "The document {where} says: “{choice}”. What reason does it give?"
  zh: "文档 {where} 里写道：“{choice}”。它给出的理由是什么？"
why_comment_fact: {en: "The comment in {where} gives the reason: “{sentence}”.", zh: "{where}的注释给出了理由：“{sentence}”。"}
why_document_fact: {en: "The document {where} gives the reason: “{sentence}”.", zh: "文档 {where} 给出了理由：“{sentence}”。"}
commit:
  en: "Commit {sha} (“{subject}”) changed {name}. Its message says: “{choice}”. Why was that?"
  zh: "提交 {sha}（“{subject}”）修改了 {name}，提交说明里写道：“{choice}”。原因是什么？"
commit_fact: {en: "The message of commit {sha} gives the reason: “{sentence}”.", zh: "提交 {sha} 的说明给出了理由：“{sentence}”。"}

implementations:
  en: "{one} and {other} do the same job for {base}. For each, what is one thing that it does and the other does not?"
  zh: "{one}和 {other}实现的是 {base} 的同一个方法。请各说出一件它会做、而另一方不做的事。"
twins:
  en: "{one} and {other} look much alike. For each, what is one thing that it does and the other does not?"
  zh: "{one}和 {other} 看起来很像。请各说出一件它会做、而另一方不做的事。"
one_side:
  en: "{one} and {other} do much the same job. Name something that the first does and the second does not."
  zh: "{one}和 {other}做的事大体相同。请说出一件前者会做、后者不做的事。"
wrapper:
  en: "{one} is built on {other}. What does it do on top of that?"
  zh: "{one}建立在 {other} 之上。它额外做了什么？"
unlike_fact:
  en: "What sets {one} apart from {other}, for example: {traits}."
  zh: "{one} 有别于 {other} 之处，例如：{traits}。"

caller:
  en: "You give {name} a new required argument. Outside the tests, one function must change with it. Which?"
  zh: "假如给 {name}增加一个必填参数，除测试外有一个函数必须跟着改。是哪一个？"
callers:
  en: "You give {name} a new required argument. Outside the tests, {count} functions must change with it. Which?"
  zh: "假如给 {name}增加一个必填参数，除测试外有 {count} 个函数必须跟着改。是哪几个？"
consumer:
  en: "You are about to change what {name} gives back. Outside the tests, one function calls it and needs checking. Which?"
  zh: "假如你要改变 {name}的返回结果，除测试外有一个函数调用了它、需要检查。是哪一个？"
consumers:
  en: "You are about to change what {name} gives back. Outside the tests, {count} functions call it and need checking. Which?"
  zh: "假如你要改变 {name}的返回结果，除测试外有 {count} 个函数调用了它、需要检查。是哪几个？"
renderer:
  en: "You give the component {name} a new required prop. Outside the tests, one component must change with it. Which?"
  zh: "假如给组件 {name}增加一个必填的 prop，除测试外有一个组件必须跟着改。是哪一个？"
renderers:
  en: "You give the component {name} a new required prop. Outside the tests, {count} components must change with it. Which?"
  zh: "假如给组件 {name}增加一个必填的 prop，除测试外有 {count} 个组件必须跟着改。是哪几个？"
writer:
  en: "What {name} does depends on {field}. After construction, one other method sets that. Which?"
  zh: "{name}的行为取决于 {field}。构造完成之后，还有一个方法会设置它。是哪一个？"
writers:
  en: "What {name} does depends on {field}. After construction, {count} other methods set that. Which?"
  zh: "{name}的行为取决于 {field}。构造完成之后，还有 {count} 个方法会设置它。是哪几个？"
writer_fact: {en: "{name} sets {field} to {value}.", zh: "{name} 把 {field} 设为 {value}。"}
renderer_fact: {en: "{where} renders {target}.", zh: "{where}渲染了 {target}。"}
caller_fact: {en: "{where} calls {target}.", zh: "{where}调用了 {target}。"}
error_contract:
  en: "You want {name} to signal trouble with something other than {error}. One caller relies on that very type. Which, and what does it do about it today?"
  zh: "假如你想让 {name}改用 {error} 以外的方式报告问题，而有一个调用方正依赖这个类型。是哪一个？它现在是怎么应对的？"
implement:
  en: "You write a new implementation of {base} ({file}). Which methods must it provide?"
  zh: "假如要为 {base}（{file}）新写一个实现，必须提供哪些方法？"
implement_and_register:
  en: "You write a new implementation of {base} ({file}). Which methods must it provide, and where does the program pick among the existing ones?"
  zh: "假如要为 {base}（{file}）新写一个实现，必须提供哪些方法？程序又是在哪里从现有的实现中做选择的？"
implement_fact: {en: "Every {base} must provide {method}.", zh: "每个 {base} 都必须提供 {method}。"}
registry_fact: {en: "The existing kinds of {base} are made known in {where}.", zh: "现有的各种 {base} 是在 {where} 里登记的。"}
constant:
  en: "You change {name} ({file}). Which functions feel it directly?"
  zh: "假如修改 {name}（{file}），哪些函数会直接受到影响？"
user_fact: {en: "{where} uses {target}.", zh: "{where}用到了 {target}。"}

environment:
  en: "You want to steer {name} without touching code or arguments. Which environment variable does it read?"
  zh: "想在不改代码和参数的前提下影响 {name}，它会读取哪个环境变量？"
environments:
  en: "You want to steer {name} without touching code or arguments. Which {count} environment variables does it read?"
  zh: "想在不改代码和参数的前提下影响 {name}，它会读取哪 {count} 个环境变量？"
environment_fact: {en: "{name} reads the environment variable {variable}.", zh: "{name} 会读取环境变量 {variable}。"}
default:
  en: "Suppose that {source} has no {key}. What does {name} go on with?"
  zh: "假如 {source} 里没有 {key}，{name}会以什么值继续？"
default_fact: {en: "Without {key}, {name} uses {value}.", zh: "没有 {key} 时，{name} 默认为 {value}。"}
setting:
  en: "You change {key} in {file}. Which functions read it?"
  zh: "假如修改 {file} 里的 {key}，哪些函数会读到它？"
setting_removed:
  en: "Someone deletes {key} from {file}. Which function reads that setting, and what does it go on with?"
  zh: "有人从 {file} 里删掉了 {key}。哪个函数会读取这个配置？它会以什么值继续？"
reader_fact: {en: "{where} reads {target}.", zh: "{where}读取 {target}。"}
entry_point:
  en: "Installing the project gives you the command {command}. In which module does it start?"
  zh: "安装这个项目后会得到命令 {command}。它从哪个模块开始执行？"
entry_point_fact: {en: "{command} runs {function} in {module}.", zh: "{command} 执行 {module} 里的 {function}。"}
command:
  en: "A new colleague types {command} ({file}). What does that really run?"
  zh: "新同事敲下了 {command}（{file}）。它实际会运行什么？"
command_fact: {en: "{command} runs {step}.", zh: "{command} 会运行 {step}。"}
list: {en: "What are {subject} ({file})? Name at least two.", zh: "{subject}（{file}）有哪些？至少说出两个。"}
list_markers: {en: "the markers by which this project's tests can be picked or left out", zh: "这个项目用来挑选或排除测试的标记"}
list_extra: {en: "the packages that come with the group {name}", zh: "随 {name} 这一组安装的包"}
list_feature: {en: "the things that the feature {name} switches on", zh: "特性 {name} 会开启的内容"}
list_waits: {en: "the services that {name} waits for", zh: "{name} 启动前要等待的服务"}
list_dependencies: {en: "the libraries that this project cannot run without", zh: "这个项目运行时离不开的库"}
list_fact: {en: "Among {subject} are {items}.", zh: "{subject}包括 {items}。"}
choice:
  en: "The project has to settle on one {key}. Which does {file} pick?"
  zh: "项目必须选定一种 {key}。{file} 选的是哪一种？"
choice_fact: {en: "In {file}, {key} is {value}.", zh: "在 {file} 中，{key} 是 {value}。"}

test:
  en: "A test in {file}{given} calls {action}. What outcome does it pin down?"
  zh: "{file} 里有个测试{given}调用了 {action}。它断言的结果是什么？"
test_given: {en: " prepares {set_up}, then", zh: "先准备了 {set_up}，然后"}
test_raises: {en: "{action} raises {value}, and a test holds it to that.", zh: "{action} 抛出 {value}，有测试保证这一点。"}
test_equals: {en: "{action} returns {value}, and a test holds it to that.", zh: "{action} 返回 {value}，有测试保证这一点。"}
fake:
  en: "{test} trades realism for control. What does it replace with a stand-in?"
  zh: "{test}为了可控而放弃了一部分真实性。它把什么换成了替身？"
fake_fact: {en: "{test} replaces {target}.", zh: "{test} 替换了 {target}。"}
fixture:
  en: "A test asks for the fixture {name}. What is it handed, and what is that made from?"
  zh: "某个测试用到了夹具 {name}。它拿到的是什么？由什么得来？"
fixture_fact: {en: "The fixture {name} gives {value}.", zh: "夹具 {name} 给出 {value}。"}

purpose:
  en: "A colleague comes across {name} ({file}) and asks what it is there for. What do you tell them?"
  zh: "同事看到 {name}（{file}），问你它是做什么用的。你怎么回答？"
definition:
  en: "What does this project mean by “{term}” ({file})?"
  zh: "这个项目所说的“{term}”（{file}）是指什么？"
section:
  en: "What is the first thing that {file} wants you to know under “{title}”?"
  zh: "{file} 在“{title}”一节里首先要告诉你的是什么？"
purpose_fact: {en: "On {name}, the project says: “{sentence}”.", zh: "关于 {name}，项目里是这样写的：“{sentence}”。"}
exits_skips:
  en: "As {name} loops, it passes some items over. In which {count} situations?"
  zh: "{name}在循环中会跳过一些元素。是哪 {count} 种情况？"
exits_returns:
  en: "There are {count} situations in which {name} stops short and gives back {value}. What are they?"
  zh: "有 {count} 种情况会让 {name}提前结束并给出 {value}，分别是什么？"
exits_leaves:
  en: "There are {count} situations in which {name} returns early. What are they?"
  zh: "有 {count} 种情况会让 {name}提前返回，分别是什么？"
same_situation:
  en: "These two do much the same job, but part ways when {situation}. What does each do then?\n{names}"
  zh: "下面两者做的事大体相同，但当 {situation}时做法不同。它们各自会怎么做？\n{names}"
result_contract:
  en: "You would like {name} never to give back {value}. But its one caller counts on that. Who is it, and what does it do in that case?"
  zh: "假如你想让 {name}不再给出 {value}，而它唯一的调用方正依赖这一点。调用方是谁？遇到这种情况它会怎么做？"
limit:
  en: "You are asked to tune {name} ({file}). Which function enforces it, and what happens when the line is crossed?"
  zh: "有人请你调整 {name}（{file}）。是哪个函数在执行这个限制？越过这条线会发生什么？"
list_modules:
  en: "the modules that this build is made of"
  zh: "构成这个项目的模块"
list_libraries:
  en: "the libraries that this build declares"
  zh: "这个项目声明依赖的库"
coverage:
  en: "You are about to rewrite the code that {where} tests. Name two particular behaviours that those tests would hold you to."
  zh: "假如你要重写 {where} 所测试的代码，这些测试会要求你保住哪些具体行为？请说出两个。"
coverage_fact:
  en: "The tests in {where} include {titles}; any two of its tests will do."
  zh: "{where} 里的测试包括 {titles}；说出其中任意两个即可。"
rule:
  en: "What does {name} promise for this case: “{case}”?"
  zh: "对于“{case}”这种情况，{name}约定的行为是什么？"
rule_comment:
  en: "{name} takes care of this case: “{case}”. What does it do then?"
  zh: "{name}专门处理了这种情况：“{case}”。这时它会怎么做？"
rule_fact:
  en: "Of {name}, the source says: “{sentence}”."
  zh: "关于 {name}，源码里写道：“{sentence}”。"
note:
  en: "(“{note}”)"
  zh: "（“{note}”）"
scenario:
  en: "A test in {suite} covers this situation: “{case}”. What behaviour does it hold the code to?"
  zh: "{suite} 里有个测试覆盖了这种情形：“{case}”。它要求代码有怎样的表现？"
scenario_fact:
  en: "The test is called “{title}”."
  zh: "这个测试的名字是：“{title}”。"
status:
  en: "Sometimes {name} answers a request by itself. Which HTTP status does the client get then?"
  zh: "{name}有时会自己直接回应请求。这时客户端收到的是哪个 HTTP 状态码？"
statuses:
  en: "Sometimes {name} answers a request by itself. Which two HTTP statuses can the client get then?"
  zh: "{name}有时会自己直接回应请求。这时客户端可能收到哪两个 HTTP 状态码？"
status_fact:
  en: "{name} can answer with {status} ({phrase})."
  zh: "{name} 会以 {status}（{phrase}）作答。"
dependant:
  en: "A new major version of {package} ({file}) breaks its API. Which module of this project do you have to go through?"
  zh: "{package}（{file}）发布了不兼容的大版本。你需要检查这个项目的哪个模块？"
dependants:
  en: "A new major version of {package} ({file}) breaks its API. Which two modules of this project do you have to go through?"
  zh: "{package}（{file}）发布了不兼容的大版本。你需要检查这个项目的哪两个模块？"
dependant_fact:
  en: "{file} imports {package}."
  zh: "{file} 引入了 {package}。"
stages:
  en: "Walk me through {name}. Its author divided it into {count} stages: what are they, in order?"
  zh: "请讲一遍 {name}的流程。作者把它分成了 {count} 个阶段，依次是什么？"
stage_fact:
  en: "Stage {number} of {name} is “{title}”."
  zh: "{name} 的第 {number} 个阶段是“{title}”。"
script:
  en: "the script {name}"
  zh: "脚本 {name}"
omitted:
  en: "A caller of {name} does not pass {parameter}. What does it go on with?"
  zh: "调用 {name}时没有传 {parameter}，它会以什么值继续？"
recovery:
  en: "Inside {name}, {trouble}. What it does next depends on the situation. What happens in each case?\n{cases}"
  zh: "在 {name}中，{trouble}。接下来怎么做要看情况。下面两种情况分别会怎样？\n{cases}"
recovery_one:
  en: "Inside {name}, {trouble}, and {cases}. What exactly does it do then?"
  zh: "在 {name}中，{trouble}，而且 {cases}。这时它具体会怎么做？"
trigger:
  en: "{name} does not always call {call}. When does it?"
  zh: "{name}并不总是调用 {call}。什么情况下才会调用？"
trigger_fact: {en: "When {situation}, {name} calls {call}.", zh: "当 {situation}时，{name} 调用 {call}。"}
fork:
  en: "{name} takes one of two routes: through {one}, or through {other}. What decides which?"
  zh: "{name}有两条路可走：调用 {one}，或者调用 {other}。由什么决定走哪一条？"
fork_fact:
  en: "When {situation}, {name} calls {one}; otherwise {other}."
  zh: "当 {situation}时，{name} 调用 {one}；否则调用 {other}。"
verdict_all:
  en: "{name} says yes only when {count} things hold together. Which?"
  zh: "只有 {count} 个条件同时成立，{name}才会给出肯定的结果。是哪几个？"
verdict_any:
  en: "Any one of {count} things makes {name} say yes. Which are they?"
  zh: "{count} 个条件中只要有一个成立，{name}就会给出肯定的结果。是哪几个？"
verdict_all_fact: {en: "{name} requires that {situation}.", zh: "{name} 要求 {situation}。"}
verdict_any_fact: {en: "For {name}, it is enough that {situation}.", zh: "对 {name} 来说，只要 {situation}就够了。"}
rule_effect: {en: "In the code, it {effect}.", zh: "在代码里，它会{effect}。"}
effect:
  en: "{name} has an effect that calls {call}. After the first render, what makes that effect run again?"
  zh: "{name}里有个副作用（effect）会调用 {call}。首次渲染之后，什么会让它再次执行？"
effect_fact: {en: "The effect that calls {call} runs again when {value} changes.", zh: "{value} 变化时，调用 {call} 的副作用会再次执行。"}
