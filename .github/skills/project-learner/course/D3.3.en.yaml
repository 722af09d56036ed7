version: 1
topic: D3.3
lang: en
title: From a transcript to a pattern
files:
- learner/extractor.py
- learner/evidence.py
- learner/saving.py
- learner/finders/by_model.py
author: Claude (a language model)
lesson:
  summary: A session with a coding agent holds lessons worth keeping, but whoever picks them out can invent things,
    and the transcript keeps growing. So finders only propose patterns, `Saver` checks their evidence and stores
    them, and bookmarks record how far reading got. We follow a transcript that was read once and has since grown,
    in which the user now says "No, use pnpm here, not npm". A model turns that into a correction of quality 0.9,
    quoting "use pnpm here" with a slightly wrong line number, and later the user takes it back.
  steps:
  - title: One transcript, two bookmarks
    text: Our transcript is locked, so two extractors cannot work on it at once. It has one bookmark for offline
      reading and another for the model, so a model can still read lines that were handled offline earlier. Both
      stand at the old end, so the model goes first on the new messages. If it finishes, the offline pass runs too,
      but its finder is fed nothing and repeated issues are what it looks for.
    evidence:
      path: learner/extractor.py
      start: 65
      end: 83
      proof: self._read_offline(reader, bookmark, only_repeats=is_read)
      stamp: 80de9d4241a4 1-32-1-5645-765e7939374e Extractor.extract
  - title: A second look at each draft
    text: 'The model drafts a `user_correction` about pnpm, and a second request holds it against a close-up of
      the transcript. That request can keep it, reject it, or mend its `why`, `what` and quotes. A rejected draft
      gets a `doubt`, which makes the saver skip it, and so does one with no verdict: silence is not approval. The
      same model does both jobs, so it can make the same mistake twice.'
    evidence:
      path: learner/finders/by_model.py
      start: 143
      end: 173
      proof: verdicts = model.ask(prompt, _Verdicts,
      stamp: 716cb4af84a6 1-65-1-0486-24db1de3fd59 _verified
  - title: The quote must be real
    text: The program now looks for "use pnpm here" itself, ignoring case and spacing. The model gave the wrong
      line, so the quote moves to the nearest entry that has those words. An invented quote would fail the whole
      proposal, and so would a correction that quoted only the assistant. This shows that the words were said, but
      not that the pattern follows from them.
    evidence:
      path: learner/evidence.py
      start: 21
      end: 42
      proof: quoted = [quoted_entry(quote, entries) for quote in proposal.quotes]
      stamp: 8b8c5ed43808 1-45-1-42a0-c4fa5b5dac18 checked
  - title: Best first, stored in order
    text: Our pnpm proposal must reach the quality threshold and fit under the cap, or it is skipped with a reason.
      Accepted proposals go first, then the best, so weak ones in this batch cannot crowd it out. An accepted one
      bypasses the threshold and the cap, but not the evidence check. The survivors are then put back in transcript
      order, so what was said later is stored later.
    evidence:
      path: learner/saving.py
      start: 53
      end: 72
      proof: 'if not (reason or proposal.accepted) and kept + len(chosen) >= cap:'
      stamp: 538a032c90ce 1-37-1-9b56-2d3576526e18 Saver._choose
  - title: Limits on the finder's claims
    text: 'Say the model rated the pnpm rule 0.9: its confidence still starts at 0.85, the most that a new pattern
      gets. It counts as general only if it is said to hold anywhere, is not `project_specific`, and has no private
      names in its wording or tags. So the model''s word alone cannot make a rule about this project''s own names
      general. Its origin records the transcript''s fingerprint, the lines and when it was said.'
    evidence:
      path: learner/saving.py
      start: 120
      end: 134
      proof: confidence = min(proposal.quality, 0.85)
      stamp: 3bf8a8ebf3e4 1-14-1-0bec-cad295b1b54c _pattern
  - title: Save, then move the bookmark
    text: The pnpm pattern is saved first, and only then does the model's bookmark move past its part of the transcript.
      A crash between the two means that part is read and paid for again, rather than its pattern being lost. The
      bookmark moves after each part, so a later failure does not cost the parts already done. One run covers at
      most eight parts, and leaves the rest for the next.
    evidence:
      path: learner/extractor.py
      start: 133
      end: 153
      proof: bookmark.advance(resume, only_to=part[-1] if following else None)
      stamp: bac121258036 1-32-1-f9c9-1fbf600005ed Extractor._read_by_model
    idea: 'At-least-once processing: progress is recorded only after the work is stored, so a crash can repeat work
      but does not skip it.'
  - title: When the model fails
    text: Suppose the request for our part had timed out instead. The run warns, and drops the model for the remaining
      transcripts; only an unusable reply leaves it in use for them. Either way, the full offline finder takes over
      this transcript, so it still has a chance to catch the pnpm rule. The model's bookmark has not passed the
      failed part, so a later run with a model tries it again.
    evidence:
      path: learner/extractor.py
      start: 176
      end: 182
      proof: 'if not (isinstance(error, ModelFault) and error.kind == "unusable"):'
      stamp: caeff7e5c0c7 1-9-1-c609-207c09ee42ec Extractor._give_up_model
  - title: Taking a rule back
    text: Later the user says "Forget pnpm, go back to npm", and a finder proposes a withdrawal. That quote must
      be found in the transcript too, or there is a warning and nothing changes. Our active pattern then gets a
      confidence adjustment of -0.5 and is deprecated, not deleted, with a note of when it was taken back. If the
      rule was stated again after those words, it stays active, so reading an old transcript cannot undo a newer
      decision.
    evidence:
      path: learner/saving.py
      start: 89
      end: 110
      proof: lifecycle.set_state(pattern, "deprecated", reason[self.lang])
      stamp: 326114349ca6 1-31-1-e910-7a53420a8b95 Saver._withdraw
questions:
- id: 0d7e7d8593a7
  kind: main
  angle: how
  answer_type: open
  text: On line 118 of a new transcript, the assistant says "The upload only works with chunking turned off". `Extractor.extract`
    runs with a model, which drafts a `workaround` of quality 0.95 and quotes those words, but puts them on line
    112. Trace the checks that this draft meets on its way to the store. What becomes of the wrong line number,
    and how far is the 0.95 trusted?
  points:
  - text: A second model request checks the draft against the transcript, and must keep it or it is skipped.
    hint: What happens before the saver sees it?
    evidence:
      path: learner/finders/by_model.py
      start: 143
      end: 173
      proof: verdicts = model.ask(prompt, _Verdicts,
      stamp: 716cb4af84a6 1-65-1-0486-24db1de3fd59 _verified
  - text: The program finds the quoted words in the transcript itself, and corrects the line to 118 instead of rejecting
      the draft.
    hint: Which part of a quote is the evidence?
    evidence:
      path: learner/evidence.py
      start: 27
      end: 42
      proof: quotes = [Quote(entry.line, quote.text)
      stamp: 2b9acf82686b 1-35-1-c8aa-6b6ab4db9e06 checked
  - text: The saver requires it to reach the quality threshold and fit under the cap for the transcript.
    hint: Where do the user's settings come in?
    evidence:
      path: learner/saving.py
      start: 56
      end: 71
      proof: reason = proposal.reason_to_skip(self.config)
      stamp: 376192f217f9 1-32-1-e1c0-c1f5efcbb5ff Saver._choose
  - text: Its starting confidence is capped at 0.85, despite the quality of 0.95.
    hint: Look at what a new pattern starts with.
    evidence:
      path: learner/saving.py
      start: 120
      end: 125
      proof: confidence = min(proposal.quality, 0.85)
      stamp: 2b1946b1fa93 1-5-1-0bec-eee47569b2c9 _pattern
  model_answer: A second request holds the draft against a close-up of the transcript, and if it is rejected or
    gets no verdict, the saver skips it. `Saver` then searches for the quoted words itself, starting nearest the
    stated line, so the quote moves to line 118; only words that can't be found would fail it. The 0.95 is used
    to rank it and to meet the quality threshold, and it must also fit under the cap and get the user's approval
    if that is asked for. It goes to the store with that quality on record, but its confidence starts at 0.85.
  subject: _verified
  origin: checked
- id: 33a85ad25a69
  kind: main
  angle: debug
  answer_type: open
  text: One run of `Extractor.extract` has a model read a long session in four parts. Three patterns of quality
    about 0.7, from the start of the session, are saved. A new one of quality 0.95, from near the end, is listed
    as skipped, though its evidence is real, the model stood by it, and it meets every quality setting. Nobody was
    asked to approve anything. What caused this, and why didn't its quality save it?
  points:
  - text: It ran into the cap on patterns per session.
    hint: What else can skip a proposal?
    evidence:
      path: learner/saving.py
      start: 56
      end: 65
      proof: kept + len(chosen) >= cap
      stamp: 9bbb5e4ba209 1-19-1-e1c0-82c27783fff8 Saver._choose
  - text: Patterns saved from earlier parts of the same transcript in this run count towards that cap.
    hint: What do the first three change?
    evidence:
      path: learner/saving.py
      start: 56
      end: 57
      proof: kept = sum(outcome.transcript == source.path
      stamp: 3d900718f200 1-4-1-e1c0-7bab1a6b02c8 Saver._choose
  - text: Each part is saved separately and quality ranks proposals only within one batch, so a later, better one
      cannot displace those already stored.
    hint: Which proposals ever meet?
    evidence:
      path: learner/extractor.py
      start: 140
      end: 146
      proof: self._saver.save(findings, reader.source)
      stamp: 1f4f7212a549 1-15-1-502e-9b69cb31b01e Extractor._read_by_model
  model_answer: It hit `max_patterns_per_session`. The saver counts what this run has already created or updated
    from that transcript, so the early patterns used up the room. Proposals are ranked by quality only within one
    call to `save`, and each part is saved before the next is read. So the 0.95 never competed with them, and nothing
    already stored is evicted.
  subject: Saver._choose
  origin: checked
- id: 8eeb7c306849
  kind: main
  angle: why
  answer_type: open
  text: Yesterday a session was read to its end offline. Today a model is enabled, and `Extractor.extract` runs
    on the unchanged file, which makes five parts. The process is killed the instant that part three's patterns
    are on disk. Why did the model get to read it at all? Where does the next run pick up, and why is progress recorded
    the way it is?
  points:
  - text: The model has its own bookmark, which yesterday's offline reading did not move.
    hint: What did yesterday's run record?
    evidence:
      path: learner/extractor.py
      start: 69
      end: 76
      proof: model = None if models_bookmark.is_at_end else self.model
      stamp: ff36e14ad2de 1-9-1-6095-a453717baf33 Extractor.extract
  - text: The next run reads part three again, as the bookmark had only passed part two.
    hint: What did the kill prevent?
    evidence:
      path: learner/extractor.py
      start: 146
      end: 150
      proof: bookmark.advance(resume, only_to=part[-1] if following else None)
      stamp: 0fa047c6161a 1-8-1-e6c8-10ca0f1a4bbc Extractor._read_by_model
  - text: Saving before moving the bookmark means a crash repeats work instead of losing patterns.
    hint: Imagine the opposite order
    evidence:
      path: learner/extractor.py
      start: 142
      end: 150
      proof: self._saver.save(findings, reader.source)
      stamp: 5f2cd7df4799 1-15-1-e59c-aba2e2f89af6 Extractor._read_by_model
  - text: The bookmark moves after each part, so parts one and two are not paid for again.
    hint: How often is progress noted?
    evidence:
      path: learner/extractor.py
      start: 127
      end: 133
      proof: Its bookmark moves after each part
      stamp: 398b1fcedf41 1-6-1-20f2-2f57775776bb Extractor._read_by_model
  model_answer: The model has a separate bookmark, so to it the file was unread. That bookmark moves only after
    a part's patterns are saved, so it still stands after part two and the next run reads part three again. The
    other order could skip a part whose patterns were never stored. Moving it after every part limits the cost of
    a crash to one repeated part.
  subject: Extractor.extract
  origin: checked
- id: 3a8b760df5ac
  kind: rationale
  angle: why
  answer_type: choice
  text: A model proposes a sound `workaround` and says that it holds anywhere. Its wording is generic, but one of
    its tags is a name private to this project. It passes the evidence checks and the user's settings. How is it
    stored?
  options:
  - As a `workaround` that is not general, with the tag kept
  - As a `project_specific` pattern, with the tag kept
  - As a `workaround` that is general, with the tag kept
  - As a `workaround` that is general, with the tag removed
  points:
  - text: Tags are searched for private names along with the wording, and a hit stops the pattern being general
      without changing its type or tags.
    hint: Who has the last word on scope?
    evidence:
      path: learner/saving.py
      start: 116
      end: 120
      proof: not private_names(public, root)
      stamp: c1b314838f95 1-4-1-0bec-3cb5b11d2aa9 _pattern
  subject: _pattern
  origin: checked
- id: 035f42bb9585
  kind: tradeoff
  angle: compare
  answer_type: choice
  text: A model reads a new coding session to its end without a fault, but overlooks a rule that the user stated
    once and that the offline finder would have recognised. Later the user runs an ordinary extraction on the unchanged
    file, with no model. What becomes of the rule?
  options:
  - Neither run saves it, and the second treats the file as already read
  - The first run saves it, and the second treats the file as already read
  - The first run saves it, and the second reads the file and skips a duplicate
  - The first run misses it, and the second reads the file and saves it
  points:
  - text: After a complete model reading, the offline pass does not feed its finder but still advances the offline
      bookmark, so the later run finds nothing new.
    hint: What follows the model's reading?
    evidence:
      path: learner/extractor.py
      start: 74
      end: 81
      proof: self._read_offline(reader, bookmark, only_repeats=is_read)
      stamp: e8dcddfa3db5 1-14-1-6921-ef3da7243dbf Extractor.extract
  subject: Extractor.extract
  origin: checked
- id: 00ecf91fddf1
  kind: edge
  angle: what
  answer_type: choice
  text: '`extract_all` is given two new coding sessions and a model. On the first part of the first session, the
    model''s reply is still unusable after its repair. How does the run go on to look for ordinary patterns?'
  options:
  - Offline in the first session, and with the model in the second
  - Nowhere in the first session, and with the model in the second
  - With the model in the first session's later parts, and in the second
  - Offline in the first session, and offline in the second as well
  points:
  - text: A fault ends the model's reading of that session and the offline finder takes over, but an unusable reply
      leaves the model in use for the next session.
    hint: Are all faults treated alike?
    evidence:
      path: learner/extractor.py
      start: 174
      end: 180
      proof: error.kind == "unusable"
      stamp: caeff7e5c0c7 1-9-1-c609-207c09ee42ec Extractor._give_up_model
  subject: Extractor._give_up_model
  origin: checked
- id: 7dcb110e5d3e
  kind: redesign
  angle: extend
  answer_type: open
  text: Users want a proposal to survive when one of its three quotes can't be found in the transcript, whichever
    finder made it. Where would you make that change, and which guarantees about evidence would you have to take
    care to keep?
  points:
  - text: Change `checked`, which every proposal passes through, to drop a quote that isn't found rather than fail.
    hint: Where do all finders meet?
    evidence:
      path: learner/evidence.py
      start: 27
      end: 31
      proof: quoted = [quoted_entry(quote, entries) for quote in proposal.quotes]
      stamp: c08b350617f3 1-15-1-c8aa-97801a64e65e checked
  - text: After dropping quotes, a proposal must still have at least one real quote or citation.
    hint: Take it to the extreme
    evidence:
      path: learner/evidence.py
      start: 25
      end: 27
      proof: 'if not (proposal.quotes or proposal.cited):'
      stamp: 6aa31d6e72aa 1-7-1-48b0-7a4c29123c4b checked
  - text: A user correction must still have a surviving quote from the user.
    hint: Does every type need the same?
    evidence:
      path: learner/evidence.py
      start: 28
      end: 29
      proof: all(e.kind != "user" for e in quoted)
      stamp: 58511cdf0e39 1-6-1-7d35-23e385aa2285 checked
  model_answer: I'd change `checked` in `evidence.py`, since the saver runs every finder's proposals through it,
    and drop the missing quote so that it is never stored. The test that some quote or citation exists must then
    run on what survives. A `user_correction` must still have a real quote from the user. I'd leave `quoted_entry`
    strict, as withdrawals rely on it raising.
  subject: checked
  origin: checked
