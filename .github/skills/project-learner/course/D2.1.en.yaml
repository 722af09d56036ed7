version: 1
topic: D2.1
lang: en
title: The gate that every question passes
files:
- coach/questions/gate.py
- coach/questions/evidence.py
- coach/questions/question.py
author: Claude (a language model)
lesson:
  summary: Questions come from the miner, models, agents and people, and may cite lines that never existed or have
    since changed. One gate checks their shape and citations, and stamps the cited lines so that they can be found
    again. We follow a model's question, "How does `rate` treat 2.1 kg?", whose one point cites a comment and `kg
    = math.ceil(kg)` in `shipping.py`, with the proof `math.ceil(kg)`. Later someone adds ten lines above it, and
    later still changes `ceil` to `floor`.
  steps:
  - title: First, the shape
    text: Our question is open, so it needs text in both languages, one to eight points and no options. A choice
      would need exactly one point and four options, and an ordering one point and four to eight. Options must differ
      in each language even after spacing is evened out, or the learner could face two that read the same. A fault
      raises `Rejected`, with a message saying what to mend, before any citation is looked at.
    evidence:
      path: coach/questions/gate.py
      start: 109
      end: 120
      proof: 'if not 1 <= len(question.points) <= (1 if question.is_exact else MOST_POINTS):'
      stamp: 4c90a7261951 1-30-1-c694-cab9c04a17dc _check_shape
  - title: The lines must hold the proof
    text: Our point has no stamp yet, so its lines must exist and contain `math.ceil(kg)`, ignoring whitespace,
      which catches a citation of the wrong lines. The proof may also match the redacted code, since a model sees
      secrets masked. Nothing here checks that the point's claim is true, and an empty proof always matches. A point
      marked `outside`, from a question bank, skips these file checks altogether.
    evidence:
      path: coach/questions/gate.py
      start: 62
      end: 80
      proof: 'if not (holds(code, point.proof) or holds(redact(code), point.proof)):'
      stamp: f69109332598 1-31-1-65a7-d8c6d67e113b admit_point
  - title: A stamp with two digests
    text: The point is stamped with its function, `rate`, and two digests. One covers the logic and ignores comments
      and formatting; the other covers the lines as written, each stripped of whitespace at its ends. Neither holds
      a line number, so the code can be recognised after it moves. Had the point cited only the comment, the logic
      digest would be empty, and the text digest would be the only way to find it.
    evidence:
      path: coach/questions/evidence.py
      start: 13
      end: 15
      proof: return Stamp(logic.symbol, logic.digest, text_digest(
      stamp: 429e417fb99d 1-5-1-e92c-0ccf14498d97 stamp
    idea: 'Content fingerprint: a short hash that identifies something by what it contains, rather than by where
      it is.'
  - title: Admitted, with a lasting key
    text: Every point must pass, as one bad citation rejects the whole question. Ours comes back as a stamped copy,
      with a key, a subject and a model answer filled in where they were missing. The key is a hash of its English
      text and options, with no line numbers, and an existing key is kept. So it is still the same question when
      it passes the gate again after its code has moved.
    evidence:
      path: coach/questions/gate.py
      start: 32
      end: 42
      proof: key=question.key or key_of(question),
      stamp: 3250e234fddd 1-10-1-5dcd-2ba851dc1e9f admit
  - title: Finding the lines after a move
    text: With ten lines added above, the stamped point is found again by its logic. That match leaves out our comment,
      so the text digest is used to recover the whole cited range. If the comment has been reworded, our point survives,
      citing only the logic. Had its proof quoted the comment, the gate would call it stale once those words were
      gone from the file.
    evidence:
      path: coach/questions/evidence.py
      start: 27
      end: 37
      proof: return _nearest(whole, place) or place
      stamp: 0235634e55f3 1-18-1-bbec-6df32f4ed337 locate
  - title: A twin is not a move
    text: Now `ceil` becomes `floor` in `rate`, while another function in the file has always had the same `kg =
      math.ceil(kg)`. With no match left in `rate`, matches elsewhere in the file count only if there are at least
      as many copies as at stamping. Two have become one, so the twin does not keep an outdated question alive.
      Other files are searched only when the function is gone from this one, and `rate` is still here, so nothing
      is found.
    evidence:
      path: coach/codebase/logic/digests.py
      start: 35
      end: 57
      proof: moved = runs if len(runs) >= int(found[2]) else []
      stamp: 9730677dfb72 1-42-1-d7fa-836a003ed531 places_in
  - title: A stale question drops out
    text: Stored questions go through the gate again whenever the course lists them. Our lines can no longer be
      found, so the gate raises `Stale`, a kind of `Rejected`, which `admitted` turns into `None`. The question
      is quietly left out, while the others are still offered. Nothing is deleted here, so if `floor` goes back
      to `ceil`, the question passes again.
    evidence:
      path: coach/course/course.py
      start: 89
      end: 104
      proof: if (found := admitted(self.repo, q))
      stamp: 36a474900f0e 1-30-1-a889-d2d858393fd9 Course.questions
questions:
- id: 280f7c0b70d2
  kind: main
  angle: how
  answer_type: open
  text: A model writes an open question whose one point cites `total = round(net * 1.2, 2)` in `invoice`, with the
    proof `round(net * 1.2`. It goes through `admit` and is stored. Later someone adds thirty lines above `invoice`,
    and a formatter spreads that statement over three lines, changing only whitespace. Trace the first pass through
    `admit`, and then a second pass after the edits. What does the second one return?
  points:
  - text: The first pass checks that the cited lines exist and contain the proof.
    hint: What could a model get wrong?
    evidence:
      path: coach/questions/gate.py
      start: 75
      end: 79
      proof: 'if not (holds(code, point.proof) or holds(redact(code), point.proof)):'
      stamp: 6ac0f0894d9c 1-8-1-79f9-b2d0bf05d946 admit_point
  - text: It then stamps the point with its function and with digests of the logic and of the text as written.
    hint: What is kept for later?
    evidence:
      path: coach/questions/evidence.py
      start: 13
      end: 15
      proof: return Stamp(logic.symbol, logic.digest, text_digest(
      stamp: 429e417fb99d 1-5-1-e92c-0ccf14498d97 stamp
  - text: The second pass finds the statement again by its logic digest, which neither the move nor the formatting
      changes.
    hint: The old line numbers are no use now.
    evidence:
      path: coach/questions/evidence.py
      start: 27
      end: 37
      proof: place = _nearest(places_of(repo, code), cited)
      stamp: 0235634e55f3 1-18-1-bbec-6df32f4ed337 locate
  - text: The proof is checked again at the new place, and still holds because whitespace is ignored.
    hint: Is finding the lines enough?
    evidence:
      path: coach/questions/gate.py
      start: 92
      end: 101
      proof: 'if holds(repo.excerpt(lines), proof):'
      stamp: ad4ec4a7295f 1-13-1-1f93-d5e6c54a5299 _is_still_there
  - text: The same question comes back, with its citation and code updated to the three new lines.
    hint: Compare what goes in with what comes out.
    evidence:
      path: coach/questions/gate.py
      start: 70
      end: 74
      proof: return replace(point, evidence=now, code=repo.excerpt(now)
      stamp: 8a954be99d11 1-9-1-02aa-70b2891e67d7 admit_point
  model_answer: The first pass checks the question's shape, then that the cited line exists and holds the proof,
    and stamps the point with `invoice`, a logic digest and a text digest. The second pass sees the stamp and calls
    `locate`, which finds the statement by its logic; the text digest no longer matches, so the range of the logic
    is used. The proof is checked again there and still holds, as whitespace is ignored. So `admit` returns the
    same question with the same key, now citing the three new lines and carrying their code.
  subject: admit_point
  origin: checked
- id: dee9f83ca2aa
  kind: main
  angle: why
  answer_type: open
  text: A point was stamped on `lock.release()` in `save`, while `load`, in the same file, had the identical statement.
    On one branch, someone deletes it from `save`, leaving the rest. On another, someone instead moves it into a
    new helper in that file. Trace what `admit` does with the question on each branch. What lets it decide, and
    what would go wrong with a plain search for matching logic?
  points:
  - text: The stamp records how many copies of that logic the file had, here two, and matches outside `save` count
      only if at least that many remain.
    hint: What was known at stamping?
    evidence:
      path: coach/codebase/logic/digests.py
      start: 40
      end: 43
      proof: moved = runs if len(runs) >= int(found[2]) else []
      stamp: e03cdc2bf3f9 1-11-1-518c-68bbc74c72a8 places_in
  - text: After the deletion only one copy is left, so nothing is found and the question is rejected as stale.
    hint: Compare the file before and after.
    evidence:
      path: coach/codebase/logic/digests.py
      start: 46
      end: 50
      proof: any(s.scope == cited.symbol for s in own)
      stamp: 07c1e36497a3 1-9-1-7798-038c10bee416 places_of
  - text: After the move there are still two copies, so the question passes, citing the match nearest its old line.
    hint: What has the second branch left unchanged?
    evidence:
      path: coach/questions/evidence.py
      start: 22
      end: 28
      proof: place = _nearest(places_of(repo, code), cited)
      stamp: 5f213ea61c5f 1-11-1-48c2-54036c60b49a locate
  - text: A plain search would take the old twin in `load` for the deleted statement, and keep an outdated question
      alive.
    hint: What would such a search turn up?
    evidence:
      path: coach/codebase/logic/digests.py
      start: 35
      end: 43
      proof: An identical copy that was there before is not it.
      stamp: d26038147a84 1-19-1-d7fa-ccb42d627c99 places_in
  model_answer: The stamp holds the function and the number of copies of that logic in the file, here two. With
    no match left in `save`, other matches count only if there are still at least two, so the deletion makes the
    question stale. After the move there are two, so it passes and cites the copy nearest its old line, which could
    even be the one in `load`. A plain search would accept the twin after the deletion too, and go on asking about
    something that `save` no longer does.
  subject: places_in
  origin: checked
- id: 72c4791ab110
  kind: rationale
  angle: why
  answer_type: choice
  text: A learner has answered a question whose rubric comes afterwards. One rubric point is already stamped, and
    the logic that it cites has since been rewritten. The rest are valid. What does `with_rubric` do?
  options:
  - It keeps that point on its old lines, and accepts the whole rubric.
  - It stamps that point afresh on the new code, and accepts the whole rubric.
  - It leaves that point out, and accepts the remainder of the rubric.
  - It raises `Stale` over that point, and accepts none of the rubric.
  points:
  - text: Stamped points in a late rubric aren't located again, so an answer already given can still be marked against
      the code that it was about.
    hint: What was the learner answering about?
    evidence:
      path: coach/questions/gate.py
      start: 50
      end: 56
      proof: replace(p, key=_point_key(p)) if p.stamp else admit_point(repo, p)
      stamp: 39dbf6514bee 1-14-1-03b9-cd61d06e19ce with_rubric
  subject: with_rubric
  origin: checked
- id: 4be49c6517eb
  kind: tradeoff
  angle: compare
  answer_type: choice
  text: Three new, well-shaped questions each cite real lines. A's point makes a false claim, with a proof copied
    from those lines. B's makes a true claim, with an empty proof. C's makes a true claim, with a proof found only
    two lines below its range. Which does `admit` let through?
  options:
  - A and B pass, and C is rejected.
  - B and C pass, and A is rejected.
  - A and C pass, and B is rejected.
  - A passes, and B and C are rejected.
  points:
  - text: The gate only tests that the proof is a substring of the cited lines, which an empty proof always is;
      it neither judges the claim nor looks nearby.
    hint: What can a mechanical check establish?
    evidence:
      path: coach/questions/evidence.py
      start: 31
      end: 33
      proof: return "".join(proof.split()) in "".join(code.split())
      stamp: c3790a99ec28 1-4-1-2986-915a6e578d59 holds
  subject: holds
  origin: checked
- id: 79407bd62c86
  kind: edge
  angle: what
  answer_type: choice
  text: A stored question has three points. On Monday someone changes the logic that one of them cites, and you
    call `Course.questions`. On Tuesday the change is reverted, and you call it again. What becomes of the question?
  options:
  - It is absent on Monday, and offered with three points on Tuesday.
  - It is absent on Monday, and still absent on Tuesday until it is rewritten.
  - It is offered with two points on Monday, and with two points on Tuesday.
  - It is offered with two points on Monday, and with three points on Tuesday.
  points:
  - text: One stale point fails the whole question, but listing only filters it out and deletes nothing, so it passes
      again once the logic is back.
    hint: Consider both the unit of rejection and what is stored.
    evidence:
      path: coach/course/course.py
      start: 102
      end: 108
      proof: if (found := admitted(self.repo, q))
      stamp: faac1cbe16c5 1-15-1-3f3d-f0d32b3761af Course.questions
  subject: Course.questions
  origin: checked
- id: da83f2c4233d
  kind: redesign
  angle: extend
  answer_type: open
  text: You add Japanese to `LANGUAGES` and `Phrase`. Existing stored questions load with empty Japanese text. What
    will the gate do to them, and what would you change so that the release goes smoothly?
  points:
  - text: The gate demands text in every language, so even already stamped questions would now be rejected.
    hint: Which checks run on every pass?
    evidence:
      path: coach/questions/gate.py
      start: 88
      end: 90
      proof: len(question.text[lang].strip()) <= LONGEST_TEXT for lang in LANGUAGES
      stamp: d671ebb0d43a 1-8-1-c694-74870fac2214 _check_shape
  - text: Any fix must fill in a fallback or relax the language rule for the points and options as well as the question's
      text.
    hint: Where else does a question hold words?
    evidence:
      path: coach/questions/gate.py
      start: 83
      end: 99
      proof: len(point.text[lang].strip()) <= LONGEST_TEXT for lang in LANGUAGES
      stamp: fca71655e6fe 1-39-1-e536-eb50e421eedd _check_text
  model_answer: The shape check runs on every pass, stamped or not, and wants text in every language, so all the
    old questions would be rejected and silently vanish from the course. The same rule applies to each point's text
    and to the options, which must also be distinct in each language. I'd fill the missing Japanese from English
    on loading, or make the gate check only the languages that a question really has, in all three places.
  subject: _check_shape
  origin: checked
