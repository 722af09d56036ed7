# Words that any résumé uses, whatever the code does.
filler: >-
  implement design build built develop create write wrote add use make made lead led own deliver ship introduce
  leverage integrate improve increase reduce cut boost achieve enable support provide ensure optimize optimise
  responsible project system service module feature function mechanism solution architecture platform layer logic
  based full complete robust scalable efficient high core key various multiple several custom new across end
  faster fast performance time average rate significantly automatic automatically handle handling stack tech
  engine api apis scale set deploy containerize 部署 manage management top latency cutting reaching rewrote technology including serving production
  实现 设计 构建 搭建 开发 编写 负责 参与 主导 完成 使用 采用 基于 利用 引入 结合 集成 整合 支持 提供 保证 确保 提升 提高
  降低 减少 缩短 优化 解决 达到 项目 系统 服务 模块 功能 机制 方案 架构 平台 逻辑 能力 问题 核心 统一 完整 整体 全链路 链路
  高效 有效 显著 大幅 平均 性能 效率 时间 自动 处理 技术 技术栈 多种 多个 相关 业务 场景 一键 封装 独立 以内 以上 左右 描述 简介 管理 耗时 降到 支撑 对接 接入 防止 避免 接口 信息

# Capitalised words that name no product, so that their absence from the code says nothing.
general: >-
  api apis rest restful http https json xml sql nosql crud ui ux sdk cli ide ai ml nlp llm qps tps rps dau mau sla p50
  p90 p95 p99 top cpu gpu io id url mvc orm oop tdd ddd ci cd saas b2b b2c web app pc ios linux windows macos git github
  i english chinese agile scrum sku spu ttl bug demo kpi

# Parts that every project has, so that naming them shows nothing.
vague: >-
  core main util utils utility common base helper module service controller model configuration config system data
  request user error manage modular project framework library design architecture impl app client server 架构 机制 整体 模块 核心 设计 体系 模块化 项目 框架 服务 系统 流程 实现
