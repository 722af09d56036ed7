version: 1
topic: D4.2
lang: en
title: An interview held by a coding agent
files:
- coach/interview/agent.py
- tui/mcp/interviewing.py
- tui/mcp/server.py
author: Claude (a language model)
lesson:
  summary: When a coding agent holds the interview, the user can see every tool call, so an expected answer sent
    ahead would give the game away. Instead the agent fixes the lines that its question rests on, supplies the points
    after the answer, and has its citations and quotes checked. We follow an agent that asks "What happens when
    the cache is full?" about lines 10 to 159 of an imaginary `cache.py`, one of the topic's files. The user says
    "It drops the oldest entry", and the agent marks one hit and one miss.
  steps:
  - title: An id carries the interview
    text: '`begin` returns an attempt id and the files to read. Our topic has no prepared opening, so the agent
      must write the cache question itself. Each later `ask`, `answer`, `mark` or `finish` loads the attempt from
      the journal by that id and builds a fresh `AgentInterview`, so progress doesn''t depend on the agent''s memory.
      An unknown id, or that of a mock interview, is refused.'
    evidence:
      path: tui/mcp/interviewing.py
      start: 214
      end: 237
      proof: attempt = study.journal.load(attempt_id)
      stamp: 6c08bc8aa673 1-36-1-b7fe-3021457dacd1 InterviewTools._interview
    idea: 'MCP: the Model Context Protocol, by which a program offers named tools that a coding agent can call with
      JSON arguments.'
  - title: Fix the lines before the answer
    text: The agent sends its question and the 150 cited lines, but no expected answer, because the user can see
      the call. The range is split into parts of at most 120 lines, so ours becomes two; more than eight would be
      refused. Each part stands in as a placeholder point, and the round is flagged `rubric_to_come`. That commits
      the agent to its evidence before it hears the answer, without showing what a good answer says.
    evidence:
      path: coach/interview/agent.py
      start: 56
      end: 72
      proof: return self.machine.ask(question, rubric_to_come=True)
      stamp: f381571d0734 1-38-1-33b4-3bf5858228e4 AgentInterview.ask
  - title: Record the answer, wait for points
    text: '"It drops the oldest entry" is recorded, and the round now waits for verdicts. Had the user said "I don''t
      know", a course''s question would be settled at once with every point missed. Ours has only placeholders,
      so even that reply is recorded as an ordinary answer and waits for the agent to supply real points. A hint
      command is refused as not being an answer, and the question stays open.'
    evidence:
      path: coach/interview/agent.py
      start: 74
      end: 87
      proof: 'elif command == "dont_know" and not round_.rubric_to_come:'
      stamp: 2007f21488bf 1-26-1-781c-f30b2ed3cee3 AgentInterview.answer
  - title: Points stay inside the fixed lines
    text: 'Now the agent sends two real points: the oldest entry goes, and a counter goes up. Every line that a
      point cites must be among those fixed by `ask`, so the agent can''t move to other code after hearing the answer.
      The fixed parts of a file are pooled, so a point may straddle our two adjacent parts, but one line beyond
      them gets the call refused. This checks location only, not whether the point is true of those lines.'
    evidence:
      path: coach/interview/agent.py
      start: 121
      end: 126
      proof: not all(n in inside for n in range(cited.start, cited.end + 1))
      stamp: 55c2d4e7e95b 1-18-1-dbf0-a6d81a4af9d8 AgentInterview._require_within
  - title: Quotes must match the answer
    text: 'The hit quotes "drops the oldest entry", which is in the recorded answer; the miss needs no quote. Case
      and spacing may differ, but an invented or merely close quote refuses the whole call, so nothing is stored
      and the agent can try again. Only after every point passes does the real rubric replace the placeholders.
      The weakness is that the agent also relays the answer and judges it: a matching quote proves neither that
      the user typed it nor that the verdict is fair.'
    evidence:
      path: coach/interview/agent.py
      start: 96
      end: 108
      proof: 'if not stands or (stands.quote and not holds(answer.casefold(), point.quote.casefold())):'
      stamp: b2573f1d6745 1-18-1-ba10-aaba5d1984d9 AgentInterview.mark
  - title: A course keeps its own points
    text: Had the cache question come from the course, its points would already exist, and the agent would have
      to send exactly one mark for each. Marks are matched by exact text first; failing that, a reworded mark is
      matched by overlapping lines, with identical lines preferred. A wrong count or an unmatched point refuses
      the call. So the agent may reorder or paraphrase, but it can't drop the point that the user missed or replace
      the course's wording.
    evidence:
      path: coach/interview/agent.py
      start: 138
      end: 154
      proof: fitting = [m for m in left if m.text == text] or sorted(
      stamp: dee91e97862b 1-28-1-8505-a38ffc143d5f _in_the_rubrics_order
  - title: The program works out the score
    text: After the follow-ups, the agent calls `finish` with nothing but the attempt id. The program works out
      the scores from the stored verdicts and saves them, so the agent has no way to pass in a number. Had it finished
      before marking our answer, that answer would stay unverified. A failed save comes back as an error instead
      of a report, so it can't pass for a saved score.
    evidence:
      path: tui/mcp/interviewing.py
      start: 192
      end: 212
      proof: saved, report = study.save(machine.attempt), Report.of(machine.attempt)
      stamp: c77080478620 1-26-1-6148-989ff4efc101 InterviewTools.finish
  - title: When the code changes mid-question
    text: 'Suppose the cited code in `cache.py` is rewritten mid-round. Before the answer, `ask` may replace the
      outdated question, which is withdrawn unscored. After the answer, marking goes ahead: a point that overlaps
      an outdated part takes over that placeholder''s old evidence, with the agent''s new text, and stays flagged
      as outdated. So it rests on the code that the user was asked about, at the cost of citing the whole part instead
      of the agent''s narrower range.'
    evidence:
      path: coach/interview/agent.py
      start: 129
      end: 135
      proof: return replace(points[index], text=text)
      stamp: 07991a39546a 1-12-1-4af2-793339aee8ce _as_point
questions:
- id: 721288fee2a5
  kind: rationale
  angle: why
  answer_type: choice
  text: An agent calls `mark` with three hits, all citing valid lines. The first two quote the user's answer exactly,
    and the third quotes a sentence that resembles nothing in it. What does the round hold afterwards?
  options:
  - No new verdicts, with all three points still to be marked
  - Two hits, with the third point recorded as missed
  - Two hits, with the third point dropped from the rubric
  - Two hits, with the third point left as unverified
  points:
  - text: One invented quote raises an error before any verdict reaches the machine, so the round still waits to
      be marked and the agent can call again.
    hint: When are verdicts stored?
    evidence:
      path: coach/interview/agent.py
      start: 98
      end: 107
      proof: raise UserError(say("agent.invented_quote"
      stamp: 0a4d1c9ee7c0 1-15-1-2fab-ba767e2005b9 AgentInterview.mark
  subject: AgentInterview.mark
  origin: checked
- id: c969241d3e6f
  kind: rationale
  angle: why
  answer_type: open
  text: A user says "I don't know" to a course's open question, and later to one that the agent wrote. How does
    `answer` treat each, and why is it built that way?
  points:
  - text: The course's question is settled at once with every point missed, so the agent need not mark it.
    hint: What is left to judge?
    evidence:
      path: coach/interview/agent.py
      start: 78
      end: 79
      proof: self.machine.give_up()
      stamp: a35cd4a885d5 1-4-1-4f1e-787fa2e4706c AgentInterview.answer
  - text: On the agent's own question, it is recorded as an ordinary answer and the round waits for `mark`.
    hint: What does the round need next?
    evidence:
      path: coach/interview/agent.py
      start: 78
      end: 83
      proof: command == "dont_know" and not round_.rubric_to_come
      stamp: d96616ebae85 1-12-1-4f1e-b52e7fe91bb6 AgentInterview.answer
  - text: The agent's question has only placeholders so far, so settling it would record misses with no real points
      to say what was missed.
    hint: Picture the report afterwards
    evidence:
      path: coach/interview/agent.py
      start: 65
      end: 71
      proof: return self.machine.ask(question, rubric_to_come=True)
      stamp: adac2dfc6a99 1-12-1-0380-300620bbf4ce AgentInterview.ask
  model_answer: A course's question already has its points, so `answer` gives up on the spot and marks them all
    missed. On the agent's own question, the words are recorded like any answer and the round waits for `mark`.
    That round holds only placeholder lines, so the agent still has to supply the real points, or the record couldn't
    say what the user didn't know.
  subject: AgentInterview.answer
  origin: checked
- id: 342fe3ad1ae2
  kind: tradeoff
  angle: compare
  answer_type: open
  text: The agent relays the user's answers and judges them, while the server does the rest. Compared with letting
    the agent simply report a final score, what does that protect, and how could a flattering agent still inflate
    the result?
  points:
  - text: The server computes and saves the score from checked, stored verdicts, so the agent can't just supply
      a number.
    hint: What does `finish` take?
    evidence:
      path: tui/mcp/interviewing.py
      start: 204
      end: 213
      proof: saved, report = study.save(machine.attempt), Report.of(machine.attempt)
      stamp: 1b2dbb886cd3 1-10-1-6148-4ee601199e2d InterviewTools.finish
  - text: The agent could improve the answer as it relays it, since the server can't tell what the user really typed.
    hint: Follow the user's words to the server.
    evidence:
      path: tui/mcp/interviewing.py
      start: 169
      end: 178
      proof: round_ = interview.answer(text)
      stamp: bec7fa236cf6 1-4-1-7b9c-3c899bff133f InterviewTools.answer
  - text: The agent could give generous verdicts with real quotes, since nothing checks that a quote earns its point.
    hint: What can a program not judge?
    evidence:
      path: coach/interview/quotes.py
      start: 31
      end: 42
      proof: return replace(judgement, quote=quote)
      stamp: 96b52eaa9317 1-21-1-591e-b960d3a6dc90 checked
  model_answer: '`finish` takes only an attempt id, and the program does the arithmetic and the saving from verdicts
    whose citations and quotes it has checked. So the agent can''t make up a number, and each score can be traced.
    But the agent supplies the answer text, and could polish it before it is recorded. It also judges meaning, so
    it can call a weak but real quote a hit.'
  subject: InterviewTools.finish
  origin: checked
- id: efde1ab44119
  kind: edge
  angle: what
  answer_type: choice
  text: An agent's own question cites lines 10 to 60 of `queue.py`. After the user's answer is recorded, that code
    is rewritten. The agent then calls `mark` with a point on lines 20 to 25 and a valid quote. What becomes of
    the point?
  options:
  - It is stored on all of lines 10 to 60, with the code as it was.
  - It is stored on just lines 20 to 25, with the code as it is now.
  - It is refused, and the round has to be replaced with a new question.
  - It is stored on just lines 20 to 25, with the code as it was.
  points:
  - text: A point that overlaps an outdated part takes over that whole part's old evidence, and only its text comes
      from the agent.
    hint: What was kept when the question was asked?
    evidence:
      path: coach/interview/agent.py
      start: 137
      end: 143
      proof: return replace(points[index], text=text)
      stamp: 07991a39546a 1-12-1-4af2-793339aee8ce _as_point
  subject: _as_point
  origin: checked
- id: 0b731a355425
  kind: redesign
  angle: extend
  answer_type: open
  text: You want the server to record each hint against its point at the moment it is given, including on questions
    the agent wrote. How does it learn of hints today, and what in the current design would your change have to
    deal with?
  points:
  - text: Today the agent gives hints itself, and the server only learns of them from the `hinted` flag that the
      agent sets on each point in `mark`.
    hint: Who reports it, and when?
    evidence:
      path: coach/interview/agent.py
      start: 98
      end: 100
      proof: hinted=point.hinted
      stamp: cd2dbe823a6e 1-4-1-2fab-66c561167bec AgentInterview.mark
  - text: An agent's own question has only placeholder points until it is marked, so there is no real point yet
      to attach a hint to.
    hint: What does the round hold before the answer?
    evidence:
      path: coach/interview/agent.py
      start: 66
      end: 72
      proof: points = tuple(Point(say("agent.these_lines"), part) for part in parts)
      stamp: adac2dfc6a99 1-12-1-0380-300620bbf4ce AgentInterview.ask
  - text: Hints noted earlier must be carried over to the real points, as the round's hinted set is cleared when
      the rubric arrives.
    hint: Follow a stored hint through marking.
    evidence:
      path: coach/interview/machine.py
      start: 177
      end: 182
      proof: round_.hinted = set()
      stamp: f8272e0b0590 1-14-1-e50b-0673dfee8e95 Machine.mark
  model_answer: Today `answer` refuses a hint request, the agent gives the hint itself, and the server only hears
    of it through the `hinted` flag on each point in `mark`. A new call could note a hint by index on a course's
    question, but an agent's own question has only placeholders until it is marked, and sending the real points
    early would show them to the user. `Machine.mark` also clears the round's hinted set when the rubric arrives.
    So I would record the hint against cited lines and map it onto the real points at marking.
  subject: AgentInterview.mark
  origin: checked
