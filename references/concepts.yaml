# Outside ideas for study guides and clarifications. `sign` is a regular expression over split identifiers.
- sign: rrf|reciprocal rank
  en: "Reciprocal rank fusion (RRF): merges rankings by adding up 1/(k + rank), so their scores need not be comparable."
  zh: "倒数排名融合（RRF）：把各路排名的 1/(k + 名次) 相加来合并结果，因此各路分数不必可比。"
- sign: bm ?25
  en: "BM25: scores a text by the query's words in it, favouring rare words and allowing for the text's length."
  zh: "BM25：按查询词在文本中的出现情况打分，罕见词权重更高，并按文本长度做修正。"
- sign: embeddings?|向量
  en: "Embedding: a vector for a text, made so that texts of like meaning lie close together."
  zh: "向量嵌入：把文本映射成向量，使含义相近的文本彼此靠近。"
- sign: cross.?encoder
  en: "Cross-encoder: a model that reads query and passage together; more exact than comparing vectors, and slower."
  zh: "交叉编码器：把查询和段落一起输入模型打分，比向量比较更准，也更慢。"
- sign: rag
  en: "Retrieval-augmented generation (RAG): find relevant passages first, then give them to a language model to answer from."
  zh: "检索增强生成（RAG）：先找出相关段落，再交给语言模型据此作答。"
- sign: mrr|ndcg
  en: "MRR and nDCG: measures of a ranking that reward putting the relevant results near the top."
  zh: "MRR 与 nDCG：衡量排序质量的指标，相关结果越靠前得分越高。"
- sign: mcp
  en: "Model Context Protocol (MCP): a JSON-RPC protocol by which an AI client finds and calls a server's tools."
  zh: "模型上下文协议（MCP）：基于 JSON-RPC，让 AI 客户端发现并调用服务端的工具。"
- sign: json.?rpc
  en: "JSON-RPC: each request names a method and carries an id, which its result or error repeats."
  zh: "JSON-RPC：每个请求带有方法名和 id，结果或错误用同一个 id 对应。"
- sign: sha.?256|md5
  en: "Content hash: a short fingerprint that changes whenever the content does, so equal hashes stand for equal content."
  zh: "内容哈希：内容一变就会改变的短指纹，哈希相同即可视为内容相同。"
- sign: idempoten\w+|upsert|幂等
  en: "Idempotence: doing an operation twice leaves the same state as doing it once, which makes retries safe."
  zh: "幂等性：同一操作执行两次与执行一次效果相同，因此可以放心重试。"
- sign: back.?off|jitter|退避
  en: "Back-off with jitter: wait longer after each failure, by a random amount, so that clients do not retry all at once."
  zh: "退避与抖动：每次失败后等待更久并加入随机量，避免客户端同时重试。"
- sign: rollback|savepoint|transactional|事务
  en: "Transaction: a group of changes that takes effect whole or, after a rollback, not at all."
  zh: "事务：一组要么全部生效、要么回滚后全部撤销的修改。"
- sign: wal|write.ahead
  en: "Write-ahead log: changes go to a log before the data, so that a crash can be recovered from."
  zh: "预写日志：先写日志再改数据，崩溃后可据此恢复。"
- sign: lru
  en: "LRU cache: when it is full, the entry unused for longest makes room."
  zh: "LRU 缓存：容量满时，淘汰最久未使用的条目。"
- sign: mutex|r ?lock|semaphore|synchronized
  en: "Locks and semaphores: they limit how many threads may be in a piece of code at once."
  zh: "锁与信号量：限制同时进入某段代码的线程数量。"
- sign: thread pool|executor service
  en: "Thread pool: a few reusable threads run queued tasks, and each task's result or error comes back in a future."
  zh: "线程池：用少量可复用的线程执行排队的任务，结果或异常通过 future 取回。"
- sign: middlewares?|中间件
  en: "Middleware: a function that wraps a request's handler and may act before it, after it or in its place."
  zh: "中间件：包在请求处理函数外面的函数，可以在其前后执行，也可以取而代之。"
- sign: factory|工厂
  en: "Factory: one place turns a name or a setting into an object, so callers need not know the concrete class."
  zh: "工厂：由一处代码根据名称或配置创建对象，调用方无需知道具体的类。"
- sign: jwt
  en: "JSON Web Token (JWT): signed claims that a server can verify without looking up a session."
  zh: "JWT：带签名的声明，服务端无需查询会话即可验证。"
- sign: oauth ?2?
  en: "OAuth: a user lets an application act for them through a token, without giving it their password."
  zh: "OAuth：用户通过令牌授权应用代为操作，而不必交出密码。"
- sign: csrf|xsrf
  en: "Cross-site request forgery (CSRF): another site makes the browser send a request with the user's cookies; a secret token stops it."
  zh: "跨站请求伪造（CSRF）：其他站点诱使浏览器带着用户的 Cookie 发请求，可用秘密令牌防范。"
- sign: cors
  en: "CORS: response headers that tell a browser which other origins may read a response."
  zh: "CORS：通过响应头告诉浏览器，哪些其他来源可以读取这个响应。"
- sign: e ?tag
  en: "ETag: a version mark on a response; a client sends it back and gets 304 if nothing has changed."
  zh: "ETag：响应的版本标记；客户端带上它再请求，内容未变就得到 304。"
- sign: abort (?:controller|signal)|with (?:cancel|timeout)
  en: "Cooperative cancellation: a signal is passed down, and each piece of work stops when it sees it."
  zh: "协作式取消：把信号层层下传，各项工作发现后自行停止。"
- sign: radix|trie
  en: "Radix tree: keys that share a prefix share a path, so a look-up costs only the key's length."
  zh: "基数树：前缀相同的键共用一条路径，查找开销只取决于键的长度。"
- sign: hmac
  en: "HMAC: a hash made with a secret key, which proves that a message came from a holder of the key."
  zh: "HMAC：带密钥的哈希，用来证明消息出自持有密钥的一方。"
- sign: rate limit\w*|throttl\w+|限流
  en: "Rate limiting: capping requests over time or at once, so that one client cannot use up a service."
  zh: "限流：限制单位时间或同时进行的请求数，防止个别客户端耗尽服务。"
- sign: monkeypatch|magic mock|mockito
  en: "Test double: a stand-in for a slow or outside dependency, which lets a test choose what it does."
  zh: "测试替身：代替缓慢或外部的依赖，让测试能够控制它的行为。"
