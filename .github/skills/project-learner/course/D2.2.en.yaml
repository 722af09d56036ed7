version: 1
topic: D2.2
lang: en
title: Questions with no model
files:
- coach/questions/mined/miner.py
- coach/questions/mined/forms/changed_line.py
- coach/codebase/centre.py
author: Claude (a language model)
lesson:
  summary: With no model, the program still has to ask questions that matter, and know their answers. So the miner
    finds a topic's central functions, fills fixed question forms from their code, and picks the best draft whose
    answer hasn't been given away. We follow a first attempt on an imagined `importer.py`, where `import_rows` loops
    over rows, skips blank ones with `continue`, and calls `parse_row` and `save_row`. It opens with a walk through
    `import_rows`, and then asks the learner to spot that `continue` has been changed to `break`.
  steps:
  - title: Finding the central function
    text: '`import_rows` ranks first because its score blends its own work with its reach, which adds in the work
      of `parse_row` and `save_row`, and reach weighs more. Callers add a modest bonus, but a function with more
      than two callers and fewer than two callees in these files is a helper and gets none. So a little string cleaner
      can''t win just by being called everywhere.'
    evidence:
      path: coach/codebase/centre.py
      start: 108
      end: 128
      proof: score = self._work[function] ** 0.28 * self._reach[function] ** 0.72
      stamp: d6391b9c2f34 1-36-1-fcb8-dc47d31d486d Centre._work_from
  - title: Open with a walk
    text: This is a first visit and no angle is insisted on, so we open with a walk through `import_rows`. Walks
      are mined one at a time, so once one is accepted we don't pay for the rest. A revisit would try the brief's
      angles first. The last resorts, which are test, parts and outline questions, are tried only if no walk was
      mined at all, so a first visit whose walks all fail the gate gets no opening.
    evidence:
      path: coach/questions/mined/miner.py
      start: 99
      end: 120
      proof: 'for draft in drafts.as_mined(WALK):'
      stamp: 39b1a4c776bf 1-40-1-6b0c-da8ffababe1a _openings
  - title: Change a line, know the answer
    text: For a follow-up, this form turns our `continue` into `break` in a copy of the lines. Since we made the
      change, we know the right choice without a model. Comments are hidden, as they could give the answer away.
      A similar line on screen could too, so it cuts an edit's worth to 60 percent, but only when the real line
      is over twelve characters, which our bare `continue` isn't.
    evidence:
      path: coach/questions/mined/forms/changed_line.py
      start: 33
      end: 52
      proof: changed = [mutation.lines.get(number, line) for number, line in enumerate(lines, 1)]
      stamp: 8cdeb1f9f2bf 1-26-1-5cc7-f6e88fb69ab6 _draft
    idea: 'Mutation testing: making a small, deliberate change to working code to see whether the tests notice.
      Here it''s the learner who has to notice.'
  - title: A key and a worth
    text: Our draft keeps its full worth because `import_rows` is the most central function, while drafts from lesser
      ones are scaled down. Points outside the allowed code are dropped, and so is a draft left with none. Its key
      hashes its identity, here the file path, the function's name and the real line's text, so we still recognise
      it after lines move. The price is that two plain `continue` lines in one function share a key, and count as
      the same question.
    evidence:
      path: coach/questions/mined/miner.py
      start: 80
      end: 96
      proof: key = f"{form.name}-{digest(*draft.identity)}{_ERRORS * draft.about_errors}"
      stamp: 28e92a7f2752 1-28-1-dff4-b807f7637836 _Drafts.of
  - title: Rank by what the attempt needs
    text: Drafts worth asking rank first by citing focus lines not yet covered, then by reaching `_FAIR`, then by
      being a sort the attempt lacks, and last by adjusted worth. Our choice question is exact, so until two exact
      follow-ups have been asked, it counts as lacking and its adjusted worth is doubled. That favours it over open
      questions, whose listings could show its answer. Reusing a form or a subject lowers that last number, which
      spreads the questions around.
    evidence:
      path: coach/questions/mined/miner.py
      start: 128
      end: 144
      proof: return any(map(question.cites, waiting)), draft.worth >= _FAIR, is_lacking(question), worth
      stamp: a814aa6ea5f7 1-32-1-d61f-9b6f5900796b _follow_ups
  - title: Drop what was given away
    text: Had an earlier question shown or cited our real `continue`, a follow-up marked `is_read_off` would test
      only recall, so it's dropped. With one or two points, the first decides; with more, over a third must be revealed.
      Marked or not, an exact follow-up is dropped if its proof line closely resembles that of an earlier question
      from the same form, since one answer would give away the other. A key already used in this attempt, or a second
      question about errors, is always refused.
    evidence:
      path: coach/questions/mined/miner.py
      start: 168
      end: 186
      proof: is_given_away = shown[0] if len(shown) < 3 else 3 * sum(shown) > len(shown)
      stamp: 73f2ebdc9b69 1-26-1-49d0-12b077112cde _is_fair
  - title: New questions before repeats
    text: Our draft is fair and new, so it has its secrets masked, passes the gate and is asked. Had the gate refused
      it, we would quietly try the next, so one bad draft doesn't end the attempt. Fair drafts asked in earlier
      attempts wait until no new one passes, and then the one earliest in the brief's record of past questions goes
      first, so a small topic can still be revisited. If those fail too, we return `None` rather than ask something
      unfair.
    evidence:
      path: coach/questions/mined/miner.py
      start: 42
      end: 61
      proof: 'repeats.sort(key=lambda question: _last_asked(question, brief))'
      stamp: dcebc627a490 1-27-1-8d86-5161a66a0b58 Miner.question
questions:
- id: 8a63c9916209
  kind: main
  angle: debug
  answer_type: open
  text: In `users.py`, `set_name` has `if len(name) > max_length:` and `set_email` has `if len(email) > max_length:`.
    Neither raises. Each line yields a good changed-line draft that passes the gate, and their listings don't overlap.
    Yet once `Miner.question` has asked one, the other never comes up in that attempt, even when the miner runs
    out of questions. Reason back to the cause. What does the decision behind it buy?
  points:
  - text: The fairness check refuses the second draft outright against this attempt's earlier questions, so it isn't
      even kept as a fallback.
    hint: Where a candidate can vanish
    evidence:
      path: coach/questions/mined/miner.py
      start: 83
      end: 91
      proof: 'if not _is_fair(draft, before, self._facts.repo):'
      stamp: 5bedaf0bbe4b 1-17-1-6982-a85a6992f7bd Miner.question
  - text: Both are choices from the same form, and their original lines match closely in a fuzzy comparison, so
      they count as the same trick.
    hint: Put the two drafts side by side
    evidence:
      path: coach/questions/mined/miner.py
      start: 206
      end: 211
      proof: fuzz.ratio(one.points[0].proof, other.points[0].proof) > _ALIKE
      stamp: a98401ac7f22 1-6-1-bfa3-e7db3786e588 _is_the_same_change
  - text: The reason for one would answer the other, so refusing it keeps the learner from scoring twice on one
      insight.
    hint: What would the second one measure?
    evidence:
      path: coach/questions/mined/miner.py
      start: 202
      end: 207
      proof: so that the reason for one answers the other
      stamp: 50d11cecb329 1-6-1-77cc-8b527c054c1d _is_fair
  model_answer: The two drafts have different keys, but `_is_fair` also compares an exact follow-up with this attempt's
    earlier questions from the same form. Their original lines are well over 75 out of 100 alike, so the second
    counts as the same trick. An unfair draft is skipped outright and never joins the fallback repeats, which is
    why it stays away even when nothing else is left. That keeps the learner from getting a second mark just by
    reusing the reason for the first.
  subject: Miner.question
  origin: checked
- id: aef293b62adc
  kind: main
  angle: how
  answer_type: open
  text: 'A learner starts `billing.py` for the first time, with no model and no angle requested. The app calls `settle`,
    which branches a little and calls three substantial functions there. Tiny `to_cents` has five callers and calls
    nothing. `old_settle` is the biggest function, but nothing uses it. Trace how `Miner.question` arrives at the
    opening: how does each of the three fare and why, and what is the learner asked?'
  points:
  - text: '`settle` ranks highest, because its score counts the work of the functions it calls as well as its own.'
    hint: What goes into a score?
    evidence:
      path: coach/codebase/centre.py
      start: 108
      end: 119
      proof: score = self._work[function] ** 0.28 * self._reach[function] ** 0.72
      stamp: fafc005ea48b 1-21-1-fcb8-8e980f651c54 Centre._work_from
  - text: '`to_cents` ranks low: it does little, and as a helper it gets no bonus for its many callers.'
    hint: Look at calls in both directions.
    evidence:
      path: coach/codebase/centre.py
      start: 116
      end: 120
      proof: is_a_helper = len(self.callers[function]) > 2 and len(self.calls[function]) < 2
      stamp: 57f20ef64602 1-8-1-51e2-d2c144b6b761 Centre._score
  - text: '`old_settle` is filtered out of the ranking as dead code, whatever its size.'
    hint: Is the score all that matters?
    evidence:
      path: coach/codebase/centre.py
      start: 53
      end: 55
      proof: return filter(self.is_live, sorted(self.scores
      stamp: 83ca502258b5 1-4-1-0a8a-f017d056c46e Centre.ranked
  - text: On a first visit with no angle, the learner is asked to walk through the central code, here `settle`.
    hint: Which form is tried first?
    evidence:
      path: coach/questions/mined/miner.py
      start: 99
      end: 114
      proof: 'for draft in drafts.as_mined(WALK):'
      stamp: b3366633db1d 1-28-1-6b0c-6ccae67134d6 _openings
  model_answer: The miner goes by a ranking of the topic's functions, and `settle` wins because its score blends
    its own work with that of its callees, which weighs more. `to_cents` does almost nothing, and with many callers
    and no callees it counts as a helper and gets no caller bonus. `old_settle` may score well, but it isn't live,
    so it is filtered out of the ranking. As this is a first visit with no angle, the opening is the first walk
    draft that passes the gate, which should be a walk through `settle`.
  subject: Centre._work_from
  origin: checked
- id: b0eb40ab5892
  kind: rationale
  angle: why
  answer_type: open
  text: 'Right after the opening, with no focus lines, the miner has two new, fair drafts on the same function:
    a choice worth 0.65 and an open design question worth 0.9. Which does it ask first, and why is the ranking built
    that way?'
  points:
  - text: The choice goes first, because its worth is doubled while the attempt is short of exact questions.
    hint: Is raw worth what gets compared?
    evidence:
      path: coach/questions/mined/miner.py
      start: 162
      end: 170
      proof: worth *= 2 if lacks_exact and question.is_exact else 1
      stamp: 403c28503b8d 1-14-1-2f3c-e1000ba733b4 _follow_ups.rank
  - text: The code shown with an open question could give away the choice's answer, so asking it first could spoil
      the choice.
    hint: Imagine the other order.
    evidence:
      path: coach/questions/mined/miner.py
      start: 168
      end: 169
      proof: the code that an open one shows could hold their answers
      stamp: 23881eea640d 1-1-1-773e-bf6f6d68442d _follow_ups.rank
  model_answer: The choice. Both are good enough and both are of a sort that the attempt lacks, so adjusted worth
    decides, and the choice's is doubled to about 1.3. An open question's listing could show the choice's answer,
    so the other order could use up a question that the program can mark by itself.
  subject: _follow_ups.rank
  origin: checked
- id: 6bbac5de87c6
  kind: tradeoff
  angle: compare
  answer_type: open
  text: A thin topic with no focus lines has only mediocre follow-up drafts, all worth about 0.4. When will the
    miner ask these? What does that policy gain and lose against a single strict cutoff for quality?
  points:
  - text: They are accepted for the first two follow-ups, where the bar is low.
    hint: Does the bar stay in one place?
    evidence:
      path: coach/questions/mined/miner.py
      start: 176
      end: 177
      proof: return draft.worth >= _POOR
      stamp: 0bccd43b8a44 1-4-1-dedc-07f3b6edaa30 _follow_ups.is_worth_asking
  - text: 'After that, one is asked only if it is of a sort the attempt lacks: an exact question or one on design.'
    hint: What has the attempt had so far?
    evidence:
      path: coach/questions/mined/miner.py
      start: 178
      end: 182
      proof: 'if is_lacking(question):'
      stamp: e013fce75ba6 1-9-1-fc95-253ae4bb442e _follow_ups.is_worth_asking
  - text: It accepts weaker questions so that a thin topic's attempt is not too short to win mastery, as a strict
      cutoff could make it.
    hint: What would stopping early cost the learner?
    evidence:
      path: coach/questions/mined/miner.py
      start: 29
      end: 35
      proof: with fewer, an attempt is short and cannot win mastery
      stamp: e1f8f20880a1 1-7-1-f87e-0d911a40afa1
  model_answer: They clear the low bar for the first two follow-ups. After that, 0.4 is enough only for a sort that
    the attempt still lacks, an exact question or a design one, and otherwise the miner stops. A strict cutoff would
    leave the attempt too short to win mastery. The price is that the learner gets, and is scored on, some weaker
    questions.
  subject: _follow_ups.is_worth_asking
  origin: checked
- id: aaba1be4de99
  kind: edge
  angle: what
  answer_type: choice
  text: On a first visit with no angle insisted on, a topic yields two walk drafts, and the gate refuses both. It
    also has a sound open test-prediction draft and a sound open outline draft. What happens when `Miner.question`
    is asked for the opening?
  options:
  - It returns `None`, offering no opening.
  - It raises the gate's last refusal.
  - It returns the outline draft as the opening.
  - It returns the test-prediction draft as the opening.
  points:
  - text: The last resorts are tried only when no walk was mined at all, and other forms only on a revisit, so once
      both walks are quietly refused nothing is left and the result is `None`.
    hint: What decides which forms are tried?
    evidence:
      path: coach/questions/mined/miner.py
      start: 111
      end: 120
      proof: (() if has_a_walk else LAST_RESORTS) + (FOLLOW_UPS if is_revisit else ())
      stamp: 3ae7cd98bfb4 1-17-1-e8ec-fb29eb990b8e _openings
  subject: _openings
  origin: checked
- id: 2bbc0b5461bb
  kind: redesign
  angle: extend
  answer_type: open
  text: You want a new mined question about unclosed files. It should be a follow-up, and also open a revisit ahead
    of the usual walk when the angle is `debug` but not insisted on. How do you wire it in, and what must its drafts
    be like to open?
  points:
  - text: Add a `Form` to `FOLLOW_UPS` with `opens_for` set to `debug`.
    hint: Where does the miner find its forms?
    evidence:
      path: coach/questions/mined/miner.py
      start: 102
      end: 107
      proof: 'for form in (form for form in (WALK, *FOLLOW_UPS) if form.opens_for == angle):'
      stamp: f2e1aa1f6cb8 1-10-1-af95-bc552faaff40 _openings
  - text: To open, a draft must be an open question, not a choice or an ordering.
    hint: Think about how it is answered.
    evidence:
      path: coach/questions/mined/miner.py
      start: 107
      end: 110
      proof: 'if not draft.question.is_exact and (is_full or is_insisted):'
      stamp: 25bd23d6ed9a 1-8-1-06ca-ee72d386a7cf _openings
  - text: It needs at least two points and a worth that reaches the `_GOOD` bar.
    hint: What would insisting have waived?
    evidence:
      path: coach/questions/mined/miner.py
      start: 107
      end: 110
      proof: is_full = len(draft.question.points) >= 2 and draft.worth >= _GOOD
      stamp: 25bd23d6ed9a 1-8-1-06ca-ee72d386a7cf _openings
  model_answer: I'd write a function that yields drafts from the `Material`, wrap it in a `Form` with `opens_for`
    set to `debug`, and add that to `FOLLOW_UPS`, which both follow-ups and openings draw on. To open ahead of the
    walk, a draft must be an open question with at least two points left after those outside the allowed code are
    dropped. Its worth, once scaled by how central its function is, must reach `_GOOD`, which is 0.56. Like any
    draft, it must also pass the gate.
  subject: _openings
  origin: checked
