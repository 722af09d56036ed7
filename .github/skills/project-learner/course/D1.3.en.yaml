version: 1
topic: D1.3
lang: en
title: The model examiner
files:
- coach/interview/model/examiner.py
- coach/interview/model/turns.py
- coach/interview/model/marking.py
author: Claude (a language model)
lesson:
  summary: A model can judge a free-text answer, but it can also credit anything, invent quotes and cite code that
    isn't there. So `ModelExaminer` asks for feedback, marks and the next question in one reply, checks what a program
    can check, and allows one repair. We follow a question with three points, which the learner answers with "It
    retries twice, then gives up." First the reply is sound; then we see what happens if the model quotes "it backs
    off", which the learner never wrote, and cites line 900 of a 200-line file in its follow-up.
  steps:
  - title: One request does three jobs
    text: Our three points and the learner's answer become a `Paper`. If the previous round left a point open for
      a second chance, it would be added at the end, so this answer could still earn it. One request asks for the
      marks, any feedback and, if one is wanted, the next question. That spares the learner a second wait, but it
      means a reply can be half good and half bad.
    evidence:
      path: coach/interview/model/examiner.py
      start: 57
      end: 65
      proof: task = tasks.marking(attempt, paper, then, self._text_room)
      stamp: 939d3e693868 1-15-1-e534-508f4c8a7c65 ModelExaminer.mark
  - title: Keep the cached material steady
    text: The topic's code goes out as the main material, which stays the same between requests while the files
      and budget do. Code cited by our three points goes with the task instead, unless the material already shows
      it whole. Mixing it in would change the text that the service caches. These extras get a sixth of the budget,
      newest points first, so older evidence is the likeliest to be left out.
    evidence:
      path: coach/interview/model/examiner.py
      start: 138
      end: 150
      proof: extra = Excerpts(self._facts.repo, self._budget // 6, beside=material)
      stamp: 100f9e1d59fb 1-23-1-8185-d4fbf5114371 ModelExaminer._prompt
    idea: 'Prompt caching: a model service can reuse its work on the start of a prompt that it has seen before,
      which saves time and money. It only helps as far as the text is identical.'
  - title: Three points become four
    text: The model sees four points, because `Paper` slips in an unrelated control, such as invoices being faxed
      every Friday. Our answer says nothing like that, so crediting it exposes a model that isn't reading. A checksum
      of the answer picks both the sentence and its position. The position therefore varies between answers, yet
      is the same for this paper when the prompt is built and when the marks are checked.
    evidence:
      path: coach/interview/model/marking.py
      start: 33
      end: 49
      proof: texts.insert(self._control_at, controls[self._dice % len(controls)][self.lang])
      stamp: f4e962cdbadb 1-17-1-3d70-601243d4577f Paper.number_of
    idea: 'Negative control: a test item known to deserve a negative result. If it comes out positive, the measurement
      itself can''t be trusted.'
  - title: The follow-up is checked too
    text: Say the marks pass and a follow-up comes with them. It must have a sensible length, not nearly repeat
      an earlier question, and carry one to six points that each pass the gate. An opening must also have a point
      citing the topic's files or a focus file. Our follow-up is free of that rule unless `only_focus` is set, so
      it can go where the answer led, such as a retry helper outside the topic.
    evidence:
      path: coach/interview/model/turns.py
      start: 85
      end: 104
      proof: problems = self._problems_of(reply.question)
      stamp: 10cc24dd0830 1-33-1-ca5b-e5483008cb0a TurnChecker._with_question
  - title: Failing the control ends the marking
    text: 'Now the failures: had the model given the control `hit` or `partial`, `NotReading` would throw out the
      whole marking. The same happens if it calls all four points `wrong`, though `wrong` on just the control is
      tolerated. There is no repair, because the complaint would tell the model which point to leave out. The check
      has a blind spot: a model that marks everything `missed` passes it.'
    evidence:
      path: coach/interview/model/marking.py
      start: 51
      end: 59
      proof: raise NotReading(say("examiner.not_reading", model=model))
      stamp: db8053085b96 1-16-1-7eed-472459083f1b Paper.judgements
  - title: Two faults, one complaint
    text: Suppose the control is fine, but the first reply quotes "it backs off" and its follow-up cites line 900.
      The invented quote fails the marks, yet `TurnChecker` still checks the question and sends both problems back
      together. There is only one repair, so stopping at the first fault would leave the second unmentioned. The
      complaint also tells the model to keep the rest as it was, since the learner is already reading the streamed
      feedback.
    evidence:
      path: coach/interview/model/turns.py
      start: 61
      end: 75
      proof: 'Keep the rest as it was: the candidate is reading it.'
      stamp: 8bc86f3f0b61 1-26-1-8f4b-57d6092483d1 TurnChecker.__call__
  - title: Keep what the repair gets right
    text: 'Suppose the repair repeats both mistakes. This time the point with the invented quote stays unverified,
      and the other marks stand. The bad follow-up is dropped, so the turn comes back without a question and one
      must be asked for anew; sound marks aren''t lost over it. Not everything is forgiven: if the repair''s marks
      aren''t numbered one to four, each exactly once, it fails as unusable and the caller gets an `ExaminerFault`.'
    evidence:
      path: coach/interview/model/turns.py
      start: 67
      end: 83
      proof: is_last_try=self._tries > 1
      stamp: 1bd227321050 1-28-1-2442-0d397dfc9373 TurnChecker.__call__
  - title: When the prompt is too long
    text: Finally, suppose the service says our prompt, with 12,000 tokens of material, is too long. The budget
      drops to 6,000, half of what was actually gathered; this can happen three times, never going below 500. If
      a smaller prompt works, later requests keep that budget and avoid the same overflow. If the call ends in a
      model fault anyway, the old budget comes back with an `ExaminerFault`, so one oversized answer doesn't starve
      later requests of code.
    evidence:
      path: coach/interview/model/examiner.py
      start: 117
      end: 136
      proof: self._budget = max(self._material(attempt).size // 2, _LEAST_MATERIAL)
      stamp: b9d9cc3ee4e8 1-21-1-e8a0-ab604e0d27d4 ModelExaminer._ask
questions:
- id: 2dbfc60678c3
  kind: main
  angle: how
  answer_type: open
  text: A learner answers a two-point opening on a cache with "The oldest entry is evicted once there are 100."
    A follow-up is wanted, and the model makes no mistakes. Starting at `ModelExaminer.mark`, what is the model
    asked for, and what must its reply pass before it becomes a `Turn`? What does the learner gain from the way
    the asking is arranged?
  points:
  - text: One request asks for the feedback, the marks and the follow-up together, so the learner waits only once.
    hint: Count the trips to the model
    evidence:
      path: coach/interview/model/tasks.py
      start: 55
      end: 60
      proof: _follow_up(attempt, then) if then else
      stamp: 492af879a136 1-1-1-8677-a977e7aa0965 marking
  - text: An unrelated control is marked along with the two real points, and the model must not credit it.
    hint: What is on the paper?
    evidence:
      path: coach/interview/model/marking.py
      start: 54
      end: 59
      proof: control = marks.pop(self._control_at).verdict
      stamp: fde5d2680944 1-13-1-a43b-03382fa961b7 Paper.judgements
  - text: The quotes that back the marks must really be in the learner's answer.
    hint: What supports a verdict?
    evidence:
      path: coach/interview/model/marking.py
      start: 60
      end: 68
      proof: quotes.checked(proposed, self.answer, self.question, self.sources)
      stamp: 6c9965b0e8f9 1-20-1-c60e-90b346605932 Paper.judgements
  - text: Each point of the follow-up must pass the gate, which checks its citation against the real code.
    hint: Think about the new rubric
    evidence:
      path: coach/interview/model/turns.py
      start: 91
      end: 97
      proof: admit_point(self._repo, proposed.as_point())
      stamp: 2219f337c6b0 1-15-1-fee9-f28ff8fc44a1 TurnChecker._with_question
  - text: The follow-up must not nearly repeat a question that was already asked.
    hint: Think about the new question's wording
    evidence:
      path: coach/interview/model/turns.py
      start: 124
      end: 127
      proof: 'if max(likeness, default=0) >= _SAME:'
      stamp: 4e28ca4f49c4 1-10-1-9c59-b98ee31cb193 TurnChecker._problems_of
  model_answer: The answer and its two points go into a `Paper` with an unrelated control, and a single request
    asks for feedback, three marks and the follow-up. The reply needs one mark for each item, no credit for the
    control, and quotes that really stand in the answer. The follow-up must be of sensible length, not a near repeat,
    and have one to six points whose citations pass the gate. As it all comes in one reply, the learner has no second
    wait for the next question.
  subject: marking
  origin: checked
- id: 37224df3d6ee
  kind: main
  angle: debug
  answer_type: open
  text: A learner gives a full answer to a four-point question, and `ModelExaminer.mark` takes about twice as long
    as usual. No error appears. Three points get verdicts, but the fourth is left unverified, although the model
    called it a hit. What did the model do to cause this, what happened during the long wait, and why does the point
    end up in that state?
  points:
  - text: The model backed that hit with a quote that could not be found in the learner's answer.
    hint: What comes with a verdict?
    evidence:
      path: coach/interview/model/marking.py
      start: 60
      end: 63
      proof: is not in the candidate's answer
      stamp: 7aabe654ee29 1-11-1-c60e-d1ce13debdab Paper.judgements
  - text: The first reply was refused and sent back, with the problem stated, for its one repair.
    hint: Account for the extra time.
    evidence:
      path: coachkit/models/model.py
      start: 87
      end: 96
      proof: repair = self._repair(prompt, text, str(problem))
      stamp: 07300fdcb378 1-18-1-e630-f81a95ca4a6a Model.ask
  - text: The repair still had a bad quote, and on the last try that leaves just that point unverified instead of
      failing the whole marking.
    hint: Is the check always equally strict?
    evidence:
      path: coach/interview/model/marking.py
      start: 62
      end: 64
      proof: judgement or Judgement(note=say("examiner.no_quote"))
      stamp: d44cd6ff2d6f 1-7-1-950a-eef157aec74e Paper.judgements
  model_answer: The model supported its hit with words that the learner never wrote. That made the first reply unusable,
    so it went back with the complaint for its single repair, which explains the wait. The repair's quote could
    not be found either. On the last try `Paper` leaves just that point unverified, so no credit rests on invented
    words and the three sound marks are kept.
  subject: Paper.judgements
  origin: checked
- id: a5b36c9ade2c
  kind: main
  angle: why
  answer_type: open
  text: A small local model says yes to everything. Through `ModelExaminer.mark`, it is given the answer "The lock
    is released on exit" to a five-point question, and it marks every item it is shown as a hit, each with a genuine
    quote. What becomes of this marking, and by what means? Why is it handled that way, rather than like other faulty
    replies?
  points:
  - text: The paper has an unrelated control point among the real ones, so crediting it shows that the model is
      not reading.
    hint: What exactly was it shown?
    evidence:
      path: coach/interview/model/marking.py
      start: 37
      end: 40
      proof: texts.insert(self._control_at
      stamp: 82fa1880798f 1-5-1-fc91-893a3b4140ae Paper.text
  - text: The whole marking is thrown out with `NotReading`, so none of the hits stands.
    hint: How much of the reply is affected?
    evidence:
      path: coach/interview/model/marking.py
      start: 56
      end: 59
      proof: raise NotReading(say("examiner.not_reading", model=model))
      stamp: 47ee4e7ba14c 1-7-1-5873-22420a732ba0 Paper.judgements
  - text: No repair is tried, because the complaint would only tell the model which point to leave out without making
      the other marks trustworthy.
    hint: Imagine the next message to the model.
    evidence:
      path: coach/interview/model/marking.py
      start: 57
      end: 59
      proof: it would only tell the model which point to leave out
      stamp: f8cf3ff5ed45 1-6-1-9a40-70534854c67a Paper.judgements
  model_answer: '`Paper` hides an unrelated control point among the five, at a place chosen from a checksum of the
    answer. Crediting it shows that the model is not reading, however genuine the quotes, so `NotReading` throws
    out the whole marking. That is an `ExaminerFault` rather than `Unusable`, so there is no repair. A complaint
    would just tell the model which point to mark missed, and its other worthless hits would then pass.'
  subject: Paper.text
  origin: checked
- id: 4f423e49a70f
  kind: rationale
  angle: why
  answer_type: open
  text: In round three, a point cites a helper that the topic's gathered code doesn't show. Where in the prompt
    does `ModelExaminer` put that helper's code, and why there?
  points:
  - text: It goes in as an extra excerpt with the task, apart from the main material.
    hint: A prompt has several parts
    evidence:
      path: coach/interview/model/examiner.py
      start: 143
      end: 150
      proof: '[*extra.blocks, without_secrets(task, points)]'
      stamp: 7d1a3e519713 1-15-1-7c65-044e248ec724 ModelExaminer._prompt
  - text: That keeps the main material identical from request to request, so the service can go on caching it.
    hint: Compare one request with the next
    evidence:
      path: coach/interview/model/examiner.py
      start: 139
      end: 150
      proof: stays out of the material, which the service caches
      stamp: ffa0c0d914e1 1-20-1-94ca-195957a2a1f4 ModelExaminer._prompt
  model_answer: It is added as an extra excerpt at the front of the task, within a small budget of its own, and
    not to the main material. The cited code differs from round to round, while the material stays the same. Mixing
    the two would change the text that the service caches, and the large shared beginning would have to be processed
    afresh.
  subject: ModelExaminer._prompt
  origin: checked
- id: 8deb0626050d
  kind: rationale
  angle: why
  answer_type: choice
  text: In an ordinary interview on a topic made of `cart.py`, with no focus, the model writes a question whose
    points all cite real lines of `tax.py`, which `cart.py` calls. It is otherwise sound. How does `TurnChecker`
    treat it as an opening, and as a follow-up?
  options:
  - It is sent back as an opening, and accepted as a follow-up
  - It is accepted as an opening, and sent back as a follow-up
  - It is accepted as an opening, and accepted as a follow-up
  - It is sent back as an opening, and sent back as a follow-up
  points:
  - text: An opening needs a point in the topic's files, while a follow-up may go wherever the answer led unless
      `only_focus` is set.
    hint: What does each kind of question start from?
    evidence:
      path: coach/interview/model/turns.py
      start: 132
      end: 139
      proof: is_free = bool(self._attempt.rounds) and not brief.only_focus
      stamp: 280b192dbd30 1-15-1-2061-cfc4881cebe2 TurnChecker._is_on_topic
  subject: TurnChecker._is_on_topic
  origin: checked
- id: 0e8405af24b5
  kind: tradeoff
  angle: compare
  answer_type: open
  text: The examiner passes a marking reply to the listener as it streams in, instead of holding it until it is
    complete. What does the learner gain and risk by that, and how does the code limit the risk?
  points:
  - text: The learner can start reading the feedback before the whole reply has arrived.
    hint: Think about the time spent waiting.
    evidence:
      path: coach/interview/model/examiner.py
      start: 125
      end: 131
      proof: listener.on_preview(preview_of(partial))
      stamp: bc855f73cd57 1-1-1-840c-b04e392079c8 ModelExaminer._ask
  - text: The preview is unchecked, so what they have read may be refused and replaced by a repair.
    hint: When do the checks run?
    evidence:
      path: coachkit/models/model.py
      start: 69
      end: 72
      proof: gets the reply's object, unchecked
      stamp: 1a9cf3a7320c
  - text: The repair request tells the model to keep the rest as it was, so the text being read changes as little
      as possible.
    hint: What is the model told after a fault?
    evidence:
      path: coach/interview/model/turns.py
      start: 74
      end: 75
      proof: 'Keep the rest as it was: the candidate is reading it.'
      stamp: e51c5ed17254 1-4-1-255d-3fd224f7ed9e TurnChecker.__call__
  model_answer: The learner starts reading feedback and the next question at once, which hides much of the wait.
    But the preview is unchecked, so the reply may be refused and start again with different text. The preview leaves
    out the marks, and the repair request tells the model to keep everything else as it was, though nothing enforces
    that.
  subject: ModelExaminer._ask
  origin: checked
- id: f25c55ce693b
  kind: tradeoff
  angle: compare
  answer_type: choice
  text: A model's marking reply has sound marks, but its follow-up is nearly word for word the opening question.
    Whenever it is asked to mend that reply, it sends the same thing again. What does `ModelExaminer.mark` come
    back with?
  options:
  - A turn with the marks and no question, leaving one still to be asked for
  - A turn with the marks and the repeated question, accepted on the last try
  - A turn with the marks and no question, flagged as the end of the interview
  - A fault for an unusable reply, with both the marks and the question lost
  points:
  - text: 'After the one repair, a fault in the question alone is let go: the marks stand, and the turn has no question
      and is not flagged as the last, at the cost of another request.'
    hint: Is the second reply treated like the first?
    evidence:
      path: coach/interview/model/turns.py
      start: 67
      end: 75
      proof: 'if problems or self._tries == 1:'
      stamp: d7691f660296 1-16-1-2442-9d7f191765e7 TurnChecker.__call__
  subject: TurnChecker.__call__
  origin: checked
- id: 3e7f75bd3593
  kind: edge
  angle: what
  answer_type: choice
  text: The examiner's budget is 20,000 tokens, and it gathers 16,000 tokens of code. A learner pastes an answer
    so huge that the service calls the prompt too long, however little code goes with it. Once that call has failed,
    what budget does the same examiner's next request start with?
  options:
  - 20,000 tokens
  - 8,000 tokens
  - 500 tokens
  - About 2,000 tokens
  points:
  - text: The material is halved up to three times, but when the call fails anyway the budget from before the call
      is restored, as less code did not help.
    hint: Was the code what was at fault?
    evidence:
      path: coach/interview/model/examiner.py
      start: 132
      end: 137
      proof: 'self._budget = budget  # less material did not help'
      stamp: 93eff5231b97 1-10-1-dfa4-cbe240271f14 ModelExaminer._ask
  subject: ModelExaminer._ask
  origin: checked
- id: 3ba19d2a788e
  kind: redesign
  angle: extend
  answer_type: open
  text: You want the model to be able to ask for more code by name while marking an answer, once per round. What
    in the examiner would have to change, and what would it cost the learner?
  points:
  - text: The condition in `_turn` that allows a look-up only before the first round has to be widened to marking.
    hint: When can it ask for more today?
    evidence:
      path: coach/interview/model/examiner.py
      start: 104
      end: 108
      proof: may_look_up = not attempt.rounds and not attempt.looked_up
      stamp: 4a9ff4caf96b 1-4-1-8b44-3dc5fe503067 ModelExaminer._turn
  - text: The once-only limit rests on the attempt-wide `looked_up`, so it would need tracking for each round.
    hint: What stops it asking for ever?
    evidence:
      path: coach/interview/model/examiner.py
      start: 104
      end: 107
      proof: not attempt.looked_up
      stamp: a5ff17a8f5f0 1-3-1-8b44-bb531879397a ModelExaminer._turn
  - text: A look-up turn carries no marks, so a further request is needed and the learner waits longer for feedback.
    hint: What else does such a reply hold?
    evidence:
      path: coach/interview/model/turns.py
      start: 52
      end: 53
      proof: return Turn(looked_up=
      stamp: baf0dbfb5de8 1-6-1-ed81-fcc28bacd3a3 TurnChecker.__call__
  model_answer: '`_turn` allows a look-up only when there are no rounds and nothing has been looked up, so I would
    widen that and track its use per round instead of per attempt. A look-up comes back as a `Turn` with names and
    no judgements, so the marking path must store the names and ask again rather than settle the round. The learner
    pays with another model call before any feedback appears.'
  subject: ModelExaminer._turn
  origin: checked
