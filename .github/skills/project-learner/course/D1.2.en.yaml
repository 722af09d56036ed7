version: 1
topic: D1.2
lang: en
title: From verdicts to scores
files:
- coach/interview/scoring.py
- coach/interview/quotes.py
- coach/interview/report.py
author: Claude (a language model)
lesson:
  summary: An examiner can be generous or invent things, and a learner can paste code or stop while ahead. So the
    examiner gives only a verdict and a quote for each point; the program checks the quote and does all the arithmetic.
    We follow a learner who is new to a topic, under a policy whose scores always count. She gets a hit and a hinted
    hit on the main question, a hit and a wrong on an edge question, then stops, and ends with 5 out of 10.
  steps:
  - title: A verdict must quote the answer
    text: The learner wrote "it retrys the request three times", and the examiner's hit quotes it with the spelling
      mended. With no exact match, a loose one at 90 per cent finds the passage, and her own wording is kept. A
      quote that cannot be found gives `None`, so no hit, partial or wrong stands on invented words. This shows
      that she said it, but not that it deserves the verdict.
    evidence:
      path: coach/interview/quotes.py
      start: 31
      end: 58
      proof: quote = _located(judgement.quote, answer)
      stamp: dd9c3e6c2bde 1-46-1-591e-d44b981202d4 checked
    idea: 'Fuzzy substring matching: finding the stretch of a long text that is most like a short one, scored by
      how few characters must change.'
  - title: Pasting alone earns nothing
    text: 'Had the learner only pasted the cited code, the quote would be found, but her hit would become a miss.
      Tokens count as copied when three in a row also stand in the source. A quote of pure code survives if the
      answer has enough tokens of her own: four, eight in Chinese, or half of a short answer. Those tokens are only
      counted, so filler beside a paste passes this check too.'
    evidence:
      path: coach/interview/quotes.py
      start: 61
      end: 72
      proof: return not _own(quoted, known) and _own(said, known) < min(fewest, len(said) / 2)
      stamp: 3dd9330ca90c 1-18-1-3ef5-dddb5091e46b _is_borrowed
    idea: 'Shingling: cutting a text into overlapping runs of a few tokens, so that copied passages show up as shared
      runs.'
  - title: From verdicts to credit
    text: 'A hit earns 1, a partial 0.5, a miss 0 and a wrong minus 0.25, so a false claim costs more than silence.
      A hint multiplies positive credit by 0.6, and never softens that penalty. A round''s credit is the mean of
      its marked points: 0.8 for the learner''s main round and 0.375 for her edge round. An unverified point would
      be left out of the mean, rather than count as zero.'
    evidence:
      path: coach/interview/scoring.py
      start: 24
      end: 50
      proof: return earned * HINT_FACTOR if judgement.hinted and earned > 0 else earned
      stamp: 6a921740a0bb 1-33-1-3b8e-05cd926d242f
  - title: From round credits to a score
    text: Each dimension is a mean of round credits, weighted by kind of round, so having more points gives a round
      no extra weight. For accuracy and code, the learner's main round counts twice as much as her edge round, giving
      about 0.66. That share is mapped onto 1 to 10 and rounds to 7, while depth, from the edge round alone, gets
      4. A negative share is raised to zero, so no score falls below 1.
    evidence:
      path: coach/interview/scoring.py
      start: 105
      end: 108
      proof: share = fmean([round_credit(round_) for round_ in rounds], weights)
      stamp: 8b052a0f9db9 1-10-1-f88f-a6960498f5c2 _probed
  - title: Unasked dimensions take the lowest
    text: Neither of the learner's rounds tells anything about design. It takes her lowest probed score, 4, and
      is flagged as not probed. So a dimension that she was never asked about cannot lift her average, nor is it
      treated as a total failure. If no round were marked at all, every value would be `None` rather than a low
      score.
    evidence:
      path: coach/interview/scoring.py
      start: 85
      end: 94
      proof: lowest = min((score.value for score in probed.values() if score.value), default=None)
      stamp: d2788fa4c452 1-21-1-d709-c04a04a8c71c uncapped
  - title: Stopping early sets a ceiling
    text: The learner has only two marked rounds of the three needed, so her attempt is short and gets a ceiling
      of 6, below mastery. With a previous score of 8.5 the ceiling would be 8, so a short attempt can stay near
      an old score but cannot beat it. A main round with credit under 0.5 is checked first, and caps at 6 whatever
      the policy or the previous score. Her 0.8 clears that.
    evidence:
      path: coach/interview/scoring.py
      start: 63
      end: 82
      proof: most = max(_BELOW_MASTERY, math.floor(attempt.brief.previous_score or 0))
      stamp: b17baa9e39a3 1-32-1-db43-b01cb7b26e56 why_short
  - title: Cap, average, and maybe count
    text: The ceiling cuts each dimension before averaging, so the learner's 7, 4, 7 and 4 become 6, 4, 6 and 4.
      Their mean, to the nearest half, is 5 rather than 5.5. `held_back` gives the reason only because the cap really
      lowered a score. Under `always` this becomes her topic's score; under `if_full`, an attempt that is short
      or has an unprobed dimension would not count at all.
    evidence:
      path: coach/interview/report.py
      start: 47
      end: 65
      proof: scores = scoring.capped(earned, ceiling.value) if ceiling else earned
      stamp: 6d26a0dcd61e 1-19-1-0d6a-a77863407db6 Report
questions:
- id: 6856246f5023
  kind: main
  angle: debug
  answer_type: open
  text: A learner whose previous score on a topic is 9 completes five rounds, with every point marked and every
    dimension probed. All four follow-ups are perfect, without hints. Yet `Report.of` gives 6 in every dimension.
    What must have happened, and how does it lead to these figures? How does their previous score come into it,
    and what does the report offer by way of explanation?
  points:
  - text: The main round must have earned less than half credit.
    hint: Which round haven't you been told about?
    evidence:
      path: coach/interview/scoring.py
      start: 75
      end: 77
      proof: round_.question.kind == "main" and round_credit(round_) < 0.5
      stamp: f063c1ea6144 1-8-1-2780-82f98fd38380 ceiling
  - text: That sets a ceiling of 6, below mastery, which perfect follow-ups cannot lift.
    hint: Averaging alone wouldn't give equal figures.
    evidence:
      path: coach/interview/scoring.py
      start: 75
      end: 77
      proof: return Ceiling(_BELOW_MASTERY, say("report.weak_opening"
      stamp: f063c1ea6144 1-8-1-2780-82f98fd38380 ceiling
  - text: The previous score doesn't help, as the weak-opening ceiling is fixed.
    hint: What does this rule take into account?
    evidence:
      path: coach/interview/scoring.py
      start: 76
      end: 82
      proof: report.weak_opening
      stamp: 77a31fab5742 1-11-1-36e4-18b79cd65bf5 ceiling
  - text: '`held_back` carries the weak-opening reason, since the ceiling really lowered the scores.'
    hint: What is in the report besides numbers?
    evidence:
      path: coach/interview/report.py
      start: 49
      end: 57
      proof: held_back=ceiling.reason if ceiling and scores != earned else NOTHING
      stamp: 47f711773139 1-6-1-6209-358d5e72d9f3 Report.of
  model_answer: The attempt is full, so the cause must be the main round earning under half credit. That sets a
    ceiling of 6, which pulls down even the dimensions where the follow-ups earned 10. This ceiling is checked first
    and is fixed, so the previous 9 makes no difference. Because the scores were really lowered, `held_back` gives
    the weak opening as the reason.
  subject: ceiling
  origin: checked
- id: 74bfe1a901a0
  kind: main
  angle: how
  answer_type: open
  text: An attempt has three marked rounds, with no hints. The main round has a hit and a partial. An edge round
    has five hits. A tradeoff round has a hit and a wrong. No ceiling applies. Trace how `Report.of` gets from these
    verdicts to the overall score; exact final figures aren't needed. What decides how much say the edge round gets?
  points:
  - text: Each verdict becomes a credit, full for a hit, half for a partial and negative for a wrong, and these
      are averaged within each round.
    hint: Start with a single round.
    evidence:
      path: coach/interview/scoring.py
      start: 43
      end: 50
      proof: return fmean(credit(judgement) for judgement in round_.judgements if judgement.is_marked)
      stamp: 531e8fc294b8 1-12-1-ad97-d00cb56a9b11 credit
  - text: Each dimension takes a weighted mean of the rounds that probe it, which is mapped onto 1 to 10.
    hint: What lies between rounds and the total?
    evidence:
      path: coach/interview/scoring.py
      start: 105
      end: 108
      proof: share = fmean([round_credit(round_) for round_ in rounds], weights)
      stamp: 8b052a0f9db9 1-10-1-f88f-a6960498f5c2 _probed
  - text: The overall score is the mean of the four dimension scores, to the nearest half.
    hint: How is one figure reached?
    evidence:
      path: coach/interview/report.py
      start: 47
      end: 58
      proof: scoring.to_nearest_half(score.value for score in scores.values() if score.value)
      stamp: 197f0058027d 1-10-1-0d6a-391caab4b716 Report
  - text: The edge round's say comes from the fixed weights for its kind, so having five points gives it no more.
    hint: Imagine it with a single hit.
    evidence:
      path: coach/interview/scoring.py
      start: 16
      end: 23
      proof: '"edge": {"accuracy": 1, "depth": 1, "code": 1},'
      stamp: 1aa9a8534f78 1-26-1-0f20-ddc7a2c3e72b
  model_answer: 'A hit is worth 1, a partial 0.5 and a wrong minus 0.25, and each round averages its points: 0.75
    for main, 1 for edge and 0.375 for tradeoff. Each dimension takes a weighted mean of the rounds that probe it,
    and maps that onto a whole number from 1 to 10. The overall score is the mean of those four, to the nearest
    half. The edge round''s say is set by its kind in `PROBES`, a weight of 1 for accuracy, depth and code and none
    for design, so its five points count no more than one would.'
  subject: credit
  origin: checked
- id: efc2996f3204
  kind: main
  angle: why
  answer_type: open
  text: A learner answers, "the cahce entry is dropped whenever the file changes". The examiner gives a hit, quoting
    that with "cache" spelled correctly. It also gives a wrong, quoting "entries live for ever". Trace each verdict
    through `quotes.checked`. Why is the matching neither stricter nor looser than it is?
  points:
  - text: The hit stands, because a loose match at about 90 per cent finds the passage after the exact match fails.
    hint: The first quote differs by very little.
    evidence:
      path: coach/interview/quotes.py
      start: 47
      end: 55
      proof: score_cutoff=_ALIKE
      stamp: a3d97d235bbe 1-18-1-f75b-38ef468ded29 _located
  - text: The stored quote becomes the learner's own wording, typo included.
    hint: Which spelling would the report show?
    evidence:
      path: coach/interview/quotes.py
      start: 56
      end: 58
      proof: return answer[start:end].strip()
      stamp: 27339b891807 1-4-1-9631-bf4e3cfff375 _located
  - text: The wrong verdict's quote can't be found, so `checked` returns `None` and that verdict doesn't stand.
    hint: Look for the second quote in the answer.
    evidence:
      path: coach/interview/quotes.py
      start: 37
      end: 39
      proof: 'if not quote:'
      stamp: 93fbc1563fd8 1-5-1-9a1c-95733246c1d7 checked
  - text: Exact matching would throw out honest verdicts, as models mend typos while they copy.
    hint: Imagine it stricter.
    evidence:
      path: coach/interview/quotes.py
      start: 16
      end: 16
      proof: models mend a typo or a quotation mark as they copy
      stamp: dd577e045803 1-1-1-b9bd-cbb00487ad45
  - text: Looser matching would let the examiner credit or penalise words that the learner never said.
    hint: Imagine it looser.
    evidence:
      path: coach/interview/quotes.py
      start: 31
      end: 39
      proof: None if the quote was invented.
      stamp: 06dd188b2d25 1-15-1-591e-b5f16a7c493a checked
  model_answer: The first quote isn't in the answer exactly, but a loose match at 90 per cent finds it, so the hit
    stands and quotes the learner's own misspelled words. The second is nowhere in the answer, so `checked` returns
    `None`; a penalty needs evidence just as a credit does. Exact matching would reject honest verdicts whenever
    a model tidies a typo. Much looser matching would let invented words move the score.
  subject: _located
  origin: checked
- id: 3a75dda0f11e
  kind: rationale
  angle: why
  answer_type: open
  text: An attempt's rounds give accuracy 9, depth 5 and code 8, but none of them probes design. What does `uncapped`
    put down for design, and why is that better than the obvious alternatives?
  points:
  - text: Design takes the lowest probed score, 5, and is flagged as not probed.
    hint: What evidence is there to draw on?
    evidence:
      path: coach/interview/scoring.py
      start: 93
      end: 95
      proof: unprobed = Score(lowest,
      stamp: cbbf123161aa 1-9-1-d48d-2cd1226a0968 uncapped
  - text: An untested dimension then can't flatter the overall, as leaving it out or using the average would.
    hint: Think of a learner who avoids a weak area.
    evidence:
      path: coach/interview/scoring.py
      start: 93
      end: 95
      proof: lowest = min((score.value for score in probed.values() if score.value), default=None)
      stamp: cbbf123161aa 1-9-1-d48d-2cd1226a0968 uncapped
  - text: Nor is the learner given a bottom mark for something that was never asked.
    hint: Think of the harshest alternative.
    evidence:
      path: coach/interview/scoring.py
      start: 93
      end: 95
      proof: probed.get(dimension, unprobed)
      stamp: cbbf123161aa 1-9-1-d48d-2cd1226a0968 uncapped
  model_answer: Design gets 5, the lowest of the probed scores, and is marked as not probed. Leaving it out or filling
    in the average would let an untested area look as good as the tested ones. Giving it the minimum of 1 would
    punish the learner for a question that nobody asked.
  subject: uncapped
  origin: checked
- id: 7ca2bf1cc740
  kind: rationale
  angle: why
  answer_type: choice
  text: An attempt's verdicts earn 10 for accuracy, 10 for code, 4 for depth and 4 for design. A ceiling of 6 applies
    to it. What does the report show?
  options:
  - Dimensions of 6, 6, 4 and 4, with an overall of 5.
  - Dimensions of 6, 6, 4 and 4, with an overall of 6.
  - Dimensions of 6, 6, 2 and 2, with an overall of 4.
  - Dimensions of 10, 10, 4 and 4, with an overall of 6.
  points:
  - text: The ceiling cuts each dimension first and the overall is the mean of the cut scores, so it always agrees
      with the dimensions shown.
    hint: At what stage does the ceiling act?
    evidence:
      path: coach/interview/report.py
      start: 49
      end: 54
      proof: scores = scoring.capped(earned, ceiling.value) if ceiling else earned
      stamp: c46729a5dd55 1-6-1-6209-358d5e72d9f3 Report.of
  subject: Report.of
  origin: checked
- id: 4a300a526e49
  kind: tradeoff
  angle: compare
  answer_type: choice
  text: A learner's previous score on a topic is 7.5, and the policy's scores always count. They answer a main question
    and a tradeoff question perfectly, without hints, and then stop. What overall score does the report give?
  options:
  - An overall score of 7.
  - An overall score of 10.
  - An overall score of 7.5.
  - An overall score of 6.
  points:
  - text: Two rounds make a short attempt, which is capped at the larger of 6 and the previous score rounded down,
      so stopping early stays near the old score but here costs half a point.
    hint: What can stopping while ahead achieve?
    evidence:
      path: coach/interview/scoring.py
      start: 78
      end: 82
      proof: most = max(_BELOW_MASTERY, math.floor(attempt.brief.previous_score or 0))
      stamp: dc480d02afa6 1-5-1-90af-870ae3c3347d ceiling
  subject: ceiling
  origin: checked
- id: 7c23deaf3727
  kind: tradeoff
  angle: compare
  answer_type: open
  text: An examiner gives a hit whose quote is nothing but code pasted from the cited file. `quotes.checked` could
    simply refuse every such quote. What rule does it use instead, and what does that gain and lose?
  points:
  - text: 'It looks at the whole answer: the hit stands if that has enough of the learner''s own tokens, and otherwise
      becomes a miss.'
    hint: What else could it examine?
    evidence:
      path: coach/interview/quotes.py
      start: 61
      end: 72
      proof: return not _own(quoted, known) and _own(said, known) < min(fewest, len(said) / 2)
      stamp: 4fcc0c01b708 1-18-1-3ef5-dddb5091e46b _is_borrowed
  - text: A learner who explains in their own words and also shows the code keeps the credit, even if the examiner
      quotes only the code.
    hint: Who would a flat refusal hurt?
    evidence:
      path: coach/interview/quotes.py
      start: 61
      end: 72
      proof: with no words of the learner's beside it
      stamp: 4fcc0c01b708 1-18-1-3ef5-dddb5091e46b _is_borrowed
  - text: Own tokens are only counted, not understood, so a few filler words beside a paste get past this check.
    hint: How might someone game it?
    evidence:
      path: coach/interview/quotes.py
      start: 83
      end: 86
      proof: return len(tokens) - len({at + step for at in starts for step in range(_RUN)})
      stamp: 692eabd114d9 1-11-1-7ca1-3dab836a0437 _own
  model_answer: 'The hit becomes a miss only if the whole answer also has too little of the learner''s own: four
    tokens outside copied runs are enough, eight in Chinese, or half of a short answer. So someone who explains
    the code and pastes a line as support isn''t punished because the examiner happened to quote that line. The
    price is that those tokens are only counted, so filler beside a paste passes too, and catching that is left
    to the examiner.'
  subject: _is_borrowed
  origin: checked
- id: 35fad81fd9d1
  kind: edge
  angle: what
  answer_type: choice
  text: A round has four points. Three are hits, with no hints, and the fourth is left unverified. What does `round_credit`
    make of the round?
  options:
  - It gives 1, the same as for a round of four hits.
  - It gives 0.875, the same as for three hits and a partial.
  - It gives no credit at all until the last point is settled.
  - It gives 0.75, the same as for three hits and a miss.
  points:
  - text: The mean is over marked points only, so an unverified point is left out and doesn't count against the
      learner.
    hint: What is known about the fourth point?
    evidence:
      path: coach/interview/scoring.py
      start: 48
      end: 50
      proof: for judgement in round_.judgements if judgement.is_marked
      stamp: 06a9fec6273e 1-7-1-35aa-29875bab9fc3 round_credit
  subject: round_credit
  origin: checked
- id: 4aa4e7a33bd5
  kind: redesign
  angle: extend
  answer_type: open
  text: You add a fifth dimension, security, which only a new and rarely asked kind of round will probe. What must
    you change in scoring, and what side effects must you handle for attempts that never get such a round?
  points:
  - text: Security must join `Dimension`, and the new kind needs its weights in `PROBES`.
    hint: What ties rounds to dimensions?
    evidence:
      path: coach/interview/scoring.py
      start: 13
      end: 23
      proof: 'PROBES: dict[Kind, dict[Dimension, float]] = {'
      stamp: 09d9460884b3 1-28-1-9452-c75da974e4c4
  - text: A passed attempt without that round would now be short, because `probes_everything` demands every dimension.
    hint: What makes an attempt complete?
    evidence:
      path: coach/interview/scoring.py
      start: 59
      end: 72
      proof: 'if attempt.ended == "passed" and not probes_everything(marked):'
      stamp: 669a887a5b32 1-24-1-469a-fa28c755c037 probes_everything
  - text: Under `if_full`, such attempts would stop counting, since every dimension must have been probed.
    hint: Policies differ.
    evidence:
      path: coach/interview/report.py
      start: 60
      end: 65
      proof: all(score.probed for score in self.scores.values())
      stamp: c1217a23489d 1-9-1-788f-b6fc745e3296 Report
  model_answer: I'd add security to `Dimension`, add the new kind, and give it weights in `PROBES`. But `probes_everything`
    would then fail for most attempts, so passed ones would be short and get a ceiling, and under `if_full` they
    wouldn't count at all. The unprobed dimension would also enter the overall mean. So I'd either guarantee a security
    round, or make the dimension optional in those checks and in the mean.
  subject: scoring.py
  origin: checked
