version: 1
topic: project
lang: en
title: The project as a whole
author: Claude (a language model)
lesson:
  summary: Programmers use project-learner to learn a real codebase and be interviewed on it, for a job interview,
    a new repository or code that their agent wrote. Its main idea is that every mark cites lines you can open,
    and that one set of rules holds whether a model, a coding agent or the program itself asks. We follow a learner
    who runs `project-learner interview` with no model and is asked about `rate` in her `shipping.py`. She answers
    "It rounds the weight up", marks herself against the code, and ends with a score in `LEARNING_PROGRESS.md`.
  parts:
  - name: Terminal
    role: It provides the `project-learner` command and what the learner sees.
    paths:
    - tui
  - name: Interview
    role: It holds the rules of an attempt, its examiners and its scoring.
    paths:
    - coach/interview
  - name: Questions
    role: It drafts questions with no model, checks every question's citations, and builds courses.
    paths:
    - coach/questions
    - coach/course
  - name: Codebase
    role: It reads the studied repository and notices when its files change.
    paths:
    - coach/codebase
  - name: Progress
    role: It keeps scores and finds the topics that have gone stale.
    paths:
    - coach/progress
    - coach/revisit
  - name: Patterns
    role: It turns transcripts into saved patterns and skills.
    paths:
    - learner
  - name: Toolkit
    role: It holds shared basics such as errors, bilingual phrases and text cleaning.
    paths:
    - coachkit
  steps:
  - title: The command comes in
    text: The learner's `project-learner interview` enters the Terminal part, which hands it to the `interview`
      subcommand. Failures that nothing else handles come back here. A `UserError` becomes a plain warning, while
      an unexpected exception is logged and reported as a crash, and both exit with status 1. So she sees a message
      rather than a traceback, unless `PROJECT_LEARNER_DEBUG` is set, which lets the unexpected exception through.
    evidence:
      path: tui/cli/main.py
      start: 112
      end: 128
      proof: cli(prog_name="project-learner")
      stamp: ed2b4589ffd9 1-30-1-ca84-e64110ece4c0 main
  - title: What the attempt needs next
    text: In the Interview part, the learner's session on one topic is an attempt, which needs a question, an answer
      or verdicts until it is over. Hers has no rounds yet, so what is handed on is a request for the main question.
      The need is worked out from the attempt's own data alone. So the same rules serve whoever supplies the next
      step, even another process.
    evidence:
      path: coach/interview/machine.py
      start: 44
      end: 54
      proof: 'def need_of(attempt: Attempt) -> Need:'
      stamp: b5cca860f6fa 1-17-1-4d0c-b48f88ee4b48
  - title: A question from the code
    text: 'With no model, the learner''s question comes from the miner in the Questions part. It goes through drafts
      and hands back the first that is fair, new to her and passes the gate: here, one about `rate`. Questions she
      has had before are held back as a fallback, so she gets a repeat only when no new one will do. If no repeat
      passes either, it returns `None`.'
    evidence:
      path: coach/questions/mined/miner.py
      start: 42
      end: 58
      proof: 'elif question := self._admit(draft.question):'
      stamp: a7210127df73 1-23-1-8d86-a55e76206732 Miner.question
  - title: The gate checks each citation
    text: At the gate, each new point about `rate` is checked against the repository, through the Codebase part.
      Its cited lines must exist and hold its proof fragment, as written or with secrets masked, or the question
      is rejected. The point is handed on with the code and a stamp, by which those lines can be found again after
      an edit. This shows that the citation is real, but not that the point's claim about it is true.
    evidence:
      path: coach/questions/gate.py
      start: 62
      end: 80
      proof: 'if not (holds(code, point.proof) or holds(redact(code), point.proof)):'
      stamp: f69109332598 1-31-1-65a7-d8c6d67e113b admit_point
  - title: The answer is kept first
    text: Back in the Interview part, the learner types "It rounds the weight up". It is written to disk with the
      attempt before anyone marks it, so an interruption now does not lose it. As this is an open question, the
      round is handed on needing verdicts. A valid letter for a multiple-choice question would have been marked
      right here by the program.
    evidence:
      path: coach/interview/machine.py
      start: 119
      end: 140
      proof: round_.answer, round_.judgements = text, [Judgement() for _ in round_.question.points]
      stamp: ee5d68467383 1-34-1-781c-c449faaeee89 Machine.answer
  - title: One verdict for each point
    text: 'The learner marks herself against the code, and her verdicts come in by the same method that a model''s
      or an agent''s would. The machine does not judge her answer here: it insists on exactly one judgement for
      each point, so each mark belongs to cited lines. It settles the round, records who marked it, and writes the
      attempt. The attempt then needs a follow-up, or nothing more if it has reached its limit of rounds.'
    evidence:
      path: coach/interview/machine.py
      start: 167
      end: 192
      proof: 'if len(judgements) != len(question.points):'
      stamp: 465f307c18a9 1-55-1-591e-43e99310b2f9 Machine.mark
  - title: The score waits until written
    text: The learner's finished attempt reaches the Progress part, and waits in a backlog to go into `LEARNING_PROGRESS.md`.
      If that file has changed since it was read, the save starts over from a fresh reading, with five tries in
      all. Her attempt leaves the backlog only after a successful write. So if the tries run out, or another `UserError`
      stops the save, her score stays waiting and she gets a warning that says it was kept.
    evidence:
      path: coach/progress/book.py
      start: 136
      end: 151
      proof: return self.backlog.write(waiting[1:])
      stamp: 6af3de0e65f8 1-29-1-edfd-d2e3c7ec4b04 ProgressBook._settle
    idea: 'Optimistic concurrency: prepare a change, check just before writing that nobody else has changed the
      data, and start over if they have.'
  - title: From her transcript to patterns
    text: The learner's interview also left a transcript, which the Patterns part can read later. It groups the
      entries by attempt, looks for patterns with no model, and saves those that reach past its bookmark, so old
      ones are not offered again. She has no model, but one would add to these for attempts that reach past its
      own separate bookmark. If that call failed with a `UserError`, the offline patterns would still be saved.
    evidence:
      path: learner/extractor.py
      start: 155
      end: 174
      proof: found = [p for p in interviews.find_offline(attempt) if p.lines[-1] > bookmark.last_line]
      stamp: 15c3d9f8f77e 1-34-1-bee3-3bd0715f2565 Extractor._read_interview
questions:
- id: 9d344f84b89d
  kind: main
  angle: how
  answer_type: open
  text: A model has written an open question about `evict`, with two points citing lines 40 to 52 of `cache.py`.
    It is handed to `Machine.ask`, and the learner answers "It drops the oldest key". Trace the round until it is
    marked, saying what the program checks and stores along the way. If the process dies just after that answer
    is taken, how does a new one know what to do next?
  points:
  - text: Before the round opens, the gate checks that each point's cited lines exist and hold its proof fragment.
    hint: Is the model taken at its word?
    evidence:
      path: coach/questions/gate.py
      start: 75
      end: 80
      proof: holds(code, point.proof)
      stamp: b4886fe0b326 1-9-1-79f9-39b7d1843237 admit_point
  - text: The open answer is written to disk with the attempt while still unmarked, and the round then needs verdicts.
    hint: Think of the moment after Enter.
    evidence:
      path: coach/interview/machine.py
      start: 132
      end: 141
      proof: round_.answer, round_.judgements = text
      stamp: 1bb746925d21 1-20-1-e50b-6d8d14ddb107 Machine.answer
  - text: '`mark` requires exactly one judgement for each of the two points before it settles the round.'
    hint: What could make marking be refused?
    evidence:
      path: coach/interview/machine.py
      start: 175
      end: 184
      proof: 'if len(judgements) != len(question.points):'
      stamp: bd1ca8ea6695 1-20-1-55e8-20d197d6267a Machine.mark
  - text: 'A new process works out the next need from the stored attempt alone: an answered but unsettled last round
      needs verdicts.'
    hint: What does a fresh start have to go on?
    evidence:
      path: coach/interview/machine.py
      start: 48
      end: 54
      proof: return NeedsAnswer(last) if last.answer is None else NeedsVerdicts(last)
      stamp: e7ad10f88c3a 1-15-1-414e-7cfd134ad2d8 need_of
  model_answer: '`ask` puts the question through the gate, which checks that the cited lines exist and hold each
    proof and stamps the points, and then the new round is written to disk. The answer is stored unmarked, so the
    round needs verdicts. Whoever marks it hands those to `mark`, which insists on one for each of the two points,
    settles the round and writes the attempt again. After a crash, `need_of` sees from the stored attempt that the
    last round is answered but unsettled, so it asks for verdicts and the learner need not answer again.'
  subject: admit_point
  origin: checked
