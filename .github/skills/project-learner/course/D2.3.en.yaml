version: 1
topic: D2.3
lang: en
title: Building and checking a course
files:
- coach/course/writing/build.py
- coach/course/writing/checking.py
- coach/teaching.py
author: Claude (a language model)
lesson:
  summary: A model can write a convincing lesson that is false, or a question that nobody could answer from the
    code. So a build writes only what is missing, has it answered blind from the source, and then compares the written
    claims with those answers. We follow a new topic, "Cache eviction", for which the model writes seven stops and,
    among its questions, "What happens when the cache is full?" with three points. Six stops and two of those points
    pass, and then the request to mend the last stop times out.
  steps:
  - title: Write only what is missing
    text: '"Cache eviction" has nothing stored, so it needs a whole lesson and the standard set of questions. Later,
      a lesson with some fresh stops needs only its expired ones, and stale questions that were `added` or `checked`
      get successors. So a rebuild doesn''t pay for everything again. The standard set is requested only when no
      stored entry has the origin `checked`, so a single one, even stale, stops a thin set from being topped up.'
    evidence:
      path: coach/course/writing/build.py
      start: 74
      end: 96
      proof: wanted += questions.wanted_for(topic)
      stamp: b4f0f40516a2 1-46-1-30e9-51130a131289 work_on
  - title: Answer blind from the code
    text: Once the lesson and questions are written, the first checking request gets the code and the questions,
      but none of the claimed answers. It has to work out what a full cache does, instead of just agreeing with
      the writer. An interview question judged not worth asking, or a choice or ordering answered differently from
      its key, gets an objection and skips the comparison. The same model writes and checks, so a misreading that
      it repeats can still get through.
    evidence:
      path: coach/course/writing/checking.py
      start: 49
      end: 64
      proof: task = prompt_text("course.answer", questions=fenced("questions", listed))
      stamp: 067539aecbcb 1-38-1-cb76-8db1232a112b check
  - title: Hold each claim against the answer
    text: 'The second request compares our three points with the blind answer. Two count as reached, because the
      judge says so and gives a quote that is really found in that answer. The third is merely `true`, so it isn''t
      reached; nor would it be with an invented quote. A `false` verdict is worse: on a claim or even an aside,
      it raises an objection against the whole item.'
    evidence:
      path: coach/course/writing/checking.py
      start: 117
      end: 123
      proof: outcome.reached.append(verdict.verdict == "reached" and bool(verdict.quote and quoted))
      stamp: cd6dc9cd1d1c 1-13-1-8bb6-2b2e176ccf60 _compare
  - title: A planted claim tests the judge
    text: 'Among our cache claims sits one about faxing old invoices to an auditor, labelled like any other claim.
      No answer about the cache makes it, so a judge that calls it `reached` isn''t reading. That raises a `UserError`,
      and none of the reply''s verdicts are used. It is a narrow test: any other verdict on the planted claim passes,
      even `true`, and the same sentence is used every time for a given language.'
    evidence:
      path: coach/course/writing/checking.py
      start: 95
      end: 115
      proof: raise UserError(say("course.not_reading", model=requests.author))
      stamp: 43caa1d1c71e 1-32-1-9d11-f0d6c04f8d97 _compare
    idea: 'Negative control: a case that is known to deserve a no, mixed in with the real ones. If it gets a yes,
      the other results can''t be trusted.'
  - title: Keep the points that were reached
    text: 'Our question loses its third point, so a learner isn''t marked on something that a reader with the code
      didn''t come to. It survives because strictly more than half of its points were reached: two of three is enough,
      while two of four would not be. Any objection drops the whole question, however many points were reached.'
    evidence:
      path: coach/course/writing/questions.py
      start: 96
      end: 103
      proof: is_enough = len(points) > len(question.points) / 2
      stamp: aad976bdcb62 1-14-1-de10-1af31153f1f7 checked_question
  - title: Store first, then mend once
    text: Six stops stand and one is faulty. The passing questions and the lesson as it stands are stored before
      any mending, so our timeout in the mend can't lose them. The faulty stop gets one round of rewriting and checking,
      and if it still failed it would be reported as dropped. Failed questions get no such second round.
    evidence:
      path: coach/course/writing/build.py
      start: 157
      end: 173
      proof: 'if work.stops and draft.faulty and stops:'
      stamp: 56ad26ec29e1 1-25-1-76e9-0c483eb6f17b _write
  - title: Which faults end the build
    text: Our timeout is a fault of one request, so it is recorded against "Cache eviction" and the other topics
      carry on. Any `UserError` that isn't one of the listed model faults sets the shared stop flag, so waiting
      topics don't spend requests on the same trouble. They come back as not begun. The flag is read only as a topic
      starts, so it doesn't interrupt those already running.
    evidence:
      path: coach/course/writing/build.py
      start: 118
      end: 139
      proof: 'if not (isinstance(error, ModelFault) and error.kind in _OF_ONE_REQUEST):'
      stamp: 7fe0df45822d 1-38-1-8e1b-5acae7843263 build
  - title: Paid replies survive an interruption
    text: Had the timeout come during the first check, no lesson would have been stored, but the paid replies wouldn't
      be lost. Each accepted reply is saved under a hash of the model's name and the whole prompt. A rerun with
      the same prompt validates that reply again and reuses it; a different model, changed code in the prompt, or
      a reply that no longer passes means a new request. The run's draft files are deleted when `_write` reaches
      its end.
    evidence:
      path: coach/course/writing/requests.py
      start: 91
      end: 109
      proof: digest(self.author, repr(prompt))
      stamp: 295828f49105 1-31-1-bd27-83b10b98084a TopicRequests.ask
questions:
- id: 5d78c7d6109d
  kind: main
  angle: why
  answer_type: open
  text: '`build` is writing twelve topics, three at a time. The model refuses a request for the first topic. A little
    later, while checking the second, it marks a claim about faxing old invoices as `reached`. What does each event
    do to its own topic? What becomes of the topics that are running or waiting? Why are the two events treated
    as they are?'
  points:
  - text: The refusal leaves only the first topic unfinished, with a fault, and the others carry on.
    hint: How far the first event spreads
    evidence:
      path: coach/course/writing/build.py
      start: 124
      end: 132
      proof: error.kind in _OF_ONE_REQUEST
      stamp: 9505053aa58b 1-15-1-2442-e599da36700c build.one
  - text: The invoice claim is a planted control, so crediting it raises an error and the second topic fails without
      using those verdicts.
    hint: Where that claim came from
    evidence:
      path: coach/course/writing/checking.py
      start: 111
      end: 115
      proof: raise UserError(say("course.not_reading", model=requests.author))
      stamp: 911c99be243f 1-14-1-d505-2804675448f9 _compare.verdicts
  - text: That error sets the shared stop flag, so waiting topics come back as not begun.
    hint: What the workers share
    evidence:
      path: coach/course/writing/build.py
      start: 120
      end: 130
      proof: stop.set()
      stamp: dccc94b3e43b 1-20-1-1879-a700eff1ee32 build.one
  - text: Topics already running carry on, as the flag is only read when a topic starts.
    hint: When a worker looks
    evidence:
      path: coach/course/writing/build.py
      start: 120
      end: 126
      proof: 'if stop.is_set() or watcher.cancelled:'
      stamp: b58dbbf82867 1-12-1-1879-ede6d75fad35 build.one
  - text: A refusal is particular to one request, while a judge that isn't reading would spoil every topic's check,
      so going on would waste requests.
    hint: What each event predicts
    evidence:
      path: coach/course/writing/build.py
      start: 117
      end: 130
      proof: A fault that every request would meet ends the whole build.
      stamp: 8e7351fba94a 1-21-1-8e1b-0c0eb8e25b0e build
  model_answer: A refusal is listed as a fault of one request, so it is recorded against the first topic and the
    rest carry on. The invoice claim is a planted control, and crediting it raises a plain `UserError`, which fails
    the second topic and sets the stop flag. Waiting topics come back as not begun, while running ones continue
    because the flag is read only at the start. One refusal says little about other requests, but a judge that isn't
    reading makes every further check worthless.
  subject: build.one
  origin: checked
- id: 5f9f88549d66
  kind: main
  angle: debug
  answer_type: open
  text: After its first build, the topic "Session storage" has a full lesson but just two questions, though the
    model wrote nine that passed the gate. No request failed. With the code unchanged, you run `course build` on
    it again, and it says the course is up to date. What could have cost it the other seven, why does the second
    build do nothing, and what would make a build ask for a full set again?
  points:
  - text: 'The seven were dropped in the check against a blind answer from the code: each drew an objection, or
      too few of its points were reached.'
    hint: What comes after the gate?
    evidence:
      path: coach/course/writing/questions.py
      start: 96
      end: 103
      proof: is_enough = len(points) > len(question.points) / 2
      stamp: aad976bdcb62 1-14-1-de10-1af31153f1f7 checked_question
  - text: The two survivors are stored as `checked`, and any one such entry stops the standard set from being requested,
      however few there are.
    hint: How is a lack of questions detected?
    evidence:
      path: coach/course/writing/build.py
      start: 79
      end: 82
      proof: 'if not any(entry.origin == "checked" for entry in unit.entries):'
      stamp: 993241ed0e4e 1-13-1-afe7-3c3b80278e9d work_on
  - text: With no stale stops or questions either, the topic's work is empty, so it is left out of the plan.
    hint: Think about what gets into a plan.
    evidence:
      path: coach/teaching.py
      start: 105
      end: 108
      proof: return tuple(filter(None, (build.work_on(course, topic) for topic in topics)))
      stamp: 057b54215909 1-8-1-49ff-892efd6b6e31 Teaching._works
  - text: A full set is requested again only once the topic has no stored `checked` entry at all, for example after
      both are removed.
    hint: Consider what is stored for the topic.
    evidence:
      path: coach/course/writing/build.py
      start: 76
      end: 82
      proof: wanted += questions.wanted_for(topic)
      stamp: 9bd12ebaa66f 1-26-1-ca48-5a1451d3eff1 work_on
  model_answer: 'The seven failed the check, where the model answers blind from the code and the claims are compared
    with that answer: they drew an objection, such as a false claim, another pick or not being worth asking, or
    no more than half of their points were reached. The two survivors were stored as `checked`, and `work_on` asks
    for the standard set only when there is no such entry, without counting them. As nothing is stale either, the
    topic has no work and is left out of the plan. You get a full set again only when no `checked` entry is stored,
    say after deleting both; one that merely goes stale gets just a single successor.'
  subject: checked_question
  origin: checked
- id: 7df02d757e75
  kind: main
  angle: how
  answer_type: open
  text: You run `course build` on a new topic, "Rate limiting". The model writes the question "What happens to the
    101st request in a minute?", with the point "It is rejected with a 429". Trace the requests that follow, saying
    what each is shown. What exactly must hold for that point to count as confirmed, and why is the check arranged
    this way?
  points:
  - text: The first checking request gets the code and the question, without the point, and answers it blind.
    hint: What is held back at first
    evidence:
      path: coach/course/writing/checking.py
      start: 52
      end: 55
      proof: task = prompt_text("course.answer", questions=fenced("questions", listed))
      stamp: 688ecf04a2f6 1-11-1-690b-88247b0bf84a check
  - text: A second request is shown the blind answer beside the point, and judges the point against it.
    hint: When the point comes in
    evidence:
      path: coach/course/writing/checking.py
      start: 99
      end: 118
      proof: task = prompt_text("course.compare"
      stamp: e5cfb66032a4 1-30-1-ee8a-26da2d6c76f0 _compare
  - text: The verdict must be `reached`, with a quote that the program finds in the blind answer.
    hint: What the program itself verifies
    evidence:
      path: coach/course/writing/checking.py
      start: 119
      end: 121
      proof: verdict.verdict == "reached" and bool(verdict.quote and quoted)
      stamp: 7ac2137a8959 1-5-1-9b74-2828ee89b373 _compare
  - text: Hiding the point makes the model derive the answer from the code instead of simply agreeing with the writer.
    hint: What a single request would risk
    evidence:
      path: coach/course/writing/checking.py
      start: 49
      end: 63
      proof: partial(_answers, len(items))
      stamp: f45f2e865f07 1-36-1-cb76-e402f6aaa9da check
  model_answer: First the model gets the code and the question, but not the point, and answers blind, also saying
    whether the question is worth asking. If there is no objection, a second request gets that answer and the claims,
    with a planted control among them, and judges each. The 429 point counts only if it is judged `reached` with
    a quote that is really in the blind answer, and the item draws no objection. A model shown the claim up front
    could just agree with it, so this makes it derive the answer from the code and then prove the match.
  subject: check
  origin: checked
- id: a0083d54209a
  kind: rationale
  angle: why
  answer_type: choice
  text: A new open question has three points, and the comparison finds all three reached, with real quotes. It also
    judges one aside of that same item to be `false`. What does the build do with the question?
  options:
  - It drops the question, and reports the problem.
  - It stores the question unchanged, and reports the problem.
  - It sends the question back for one rewrite, and checks it again.
  - It stores the question with its points, and removes the aside.
  points:
  - text: A `false` verdict on anything but the control raises an objection against the whole item, and any objection
      drops a question.
    hint: What does that verdict attach to?
    evidence:
      path: coach/course/writing/checking.py
      start: 118
      end: 123
      proof: 'if role != "control" and verdict.verdict == "false":'
      stamp: edbe15f4fcef 1-12-1-479a-c9bfa53e90ec _compare
  subject: _compare
  origin: checked
- id: 0fe0b17a31c4
  kind: tradeoff
  angle: compare
  answer_type: open
  text: Two of a new lesson's eight stops fail the check. `_write` stores the topic before it tries to mend them.
    Compared with storing once at the very end, what does that gain, and what does it cost on the next build if
    the mend is interrupted?
  points:
  - text: The stops and questions that passed are already stored, so a failure in the mend can't lose them.
    hint: What is on disk at that moment?
    evidence:
      path: coach/course/writing/build.py
      start: 161
      end: 170
      proof: what stands is stored, so a fault from here on loses nothing
      stamp: 950e47157d8b 1-14-1-2fb7-20663c1fac8f _write
  - text: The next build takes the shorter lesson as complete, as it only rewrites expired stops, so the two missing
      ones aren't retried.
    hint: How is a lesson's remaining work counted?
    evidence:
      path: coach/course/writing/build.py
      start: 84
      end: 91
      proof: len(standing.expired) if standing and lesson else _USUAL_STOPS
      stamp: 46cbb84533b1 1-10-1-2d4b-c6ef4d48366f work_on
  model_answer: The six good stops and the passing questions are stored and usable whatever happens to the mend.
    The cost is that nothing records the lesson as unfinished. `work_on` counts only stored stops that have expired,
    so the next build sees a fresh six-stop lesson and never goes back for the other two.
  subject: _write
  origin: checked
- id: 3c7c0781fe67
  kind: redesign
  angle: extend
  answer_type: open
  text: You want a second model, with a smaller context window, to check what the first one writes. Where would
    you make the split, and what that is now tied to the single model would have to follow, including for resumed
    builds?
  points:
  - text: The calls to `check`, including the one after a mend, must go through the second model, for example with
      its own `TopicRequests`.
    hint: What writing and checking share now
    evidence:
      path: coach/course/writing/build.py
      start: 152
      end: 166
      proof: outcomes = check(requests, items)
      stamp: 19051e8d80ac 1-16-1-8bb1-b74c87c62767 _write
  - text: The material budget comes from the one model's window, so the code sent to the checker must be sized for
      the smaller one.
    hint: What decides how much is sent
    evidence:
      path: coach/course/writing/requests.py
      start: 41
      end: 45
      proof: (model.room - _LONGEST_TASK) * 5 // 6
      stamp: 29186f5f7fce 1-9-1-dac0-d624997596b2 material_budget
  - text: Saved replies are keyed by the model's name and the prompt, so the checker's must be keyed by its own
      name.
    hint: How a rerun finds earlier work
    evidence:
      path: coach/course/writing/requests.py
      start: 91
      end: 105
      proof: digest(self.author, repr(prompt))
      stamp: c2c14e465149 1-24-1-bd27-1eec21b6183f TopicRequests.ask
  model_answer: I'd give `_write` a second `TopicRequests` on the checking model and pass it to both calls of `check`.
    It needs its own `material_budget`, since the gathered code must fit the smaller window, and the token estimate
    should follow. Its saved replies must be keyed by the checker's name, so a resumed build doesn't reuse another
    model's verdicts, and both sets of drafts need clearing at the end.
  subject: _write
  origin: checked
