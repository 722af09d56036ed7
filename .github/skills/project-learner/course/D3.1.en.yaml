version: 1
topic: D3.1
lang: en
title: Saving a score without loss
files:
- coach/progress/book.py
- coach/progress/backlog.py
- coachkit/files.py
author: Claude (a language model)
lesson:
  summary: A score is saved to a Markdown progress file that people and git also edit, and to a details file beside
    it, and a crash can come between the two writes. So each attempt goes into a backlog first and leaves it last,
    with enough noted to replay the save without adding its row twice. We follow attempt `a1`, which scored 8 on
    topic `D1.1`, into both files. Then we see what happens to it if an editor saves at the same moment, the process
    dies halfway, or the file can't be written.
  steps:
  - title: Into the backlog first
    text: Under the progress file's lock, `a1` goes into a backlog in the data folder before the progress file is
      even read. From here on, a crash or a broken progress file only delays the 8. Entries are keyed by attempt
      id, so recording `a1` again while it waits replaces its attempt but keeps any note of which row it has. If
      this first write fails, `record` raises, and the backlog doesn't have the new score.
    evidence:
      path: coach/progress/book.py
      start: 79
      end: 88
      proof: self.backlog.write(list(waiting.values()))
      stamp: 8c095c1b45aa 1-21-1-bf60-c25ed2d7b2c0 ProgressBook.record
    idea: 'Write-ahead log: record the intended change somewhere durable before touching the real data. After a
      crash, replay whatever is still recorded.'
  - title: Add the row, or amend it
    text: The draft has no row for `a1`, so `take` adds one in memory and updates the summaries. `_add_row` checks
      that the edited history reads back with exactly one more row, scoring 8; otherwise it raises before the progress
      file is touched. If an appeal later makes it 8.5, `take` finds that row and amends it, so `a1` isn't counted
      twice.
    evidence:
      path: coach/progress/pending.py
      start: 46
      end: 57
      proof: 'if entry := self._row_of(waiting):'
      stamp: c068b2bf8e99 1-25-1-cb19-1787ce4b5e69 Draft.take
  - title: Note the row, then write it
    text: First the backlog entry for `a1` is rewritten with its new row's digest and how many rows will bear it.
      Then the progress file is replaced, then the details are written, and only then does `a1` leave the backlog.
      The two files can't change in one step, so a crash between any of these writes leaves `a1` there to replay.
      Because the note goes first, the replay can recognise a row that already landed.
    evidence:
      path: coach/progress/book.py
      start: 144
      end: 151
      proof: self.backlog.write([pending.take(waiting[0]), *waiting[1:]])
      stamp: 5ea01adfdf8f 1-14-1-7740-f39e3a6bdbf6 ProgressBook._save_first
    idea: 'Write-ahead logging: record a change somewhere durable before making it, so that after a crash the record
      can be used to finish the job.'
  - title: Whole old file or whole new
    text: The text with our 8 goes to a temporary file in a staging folder beside the target, is synced to disk,
      and is renamed over the target. A kill therefore leaves the whole old file or the whole new one. The temporary
      file is named `.git`, so a leftover doesn't show in `git status`. The folder isn't synced after the rename,
      so a power cut is less well covered than a killed process.
    evidence:
      path: coachkit/files.py
      start: 123
      end: 141
      proof: _replace(temporary, path)
      stamp: 878cc7508136 1-33-1-7379-33331ce07254 write_atomic
    idea: 'Atomic rename: renaming a file over another on the same file system swaps it in one step. The rename
      is only sure to survive a power cut once the containing folder has been synced too.'
  - title: Look again before replacing the file
    text: 'Suppose the learner saves a note in the progress file while our draft is being built; editors and git
      don''t take our lock. The bytes no longer match what we read, so `write` declines, and `_save_first` applies
      `a1` to a fresh draft, keeping their note. After five tries we give up, and `a1` stays in the backlog. A gap
      remains: an edit that lands between the comparison and the rename is still overwritten.'
    evidence:
      path: coach/progress/book.py
      start: 122
      end: 134
      proof: 'if current_bytes(pending.path) != pending.source.data:'
      stamp: a7306b25c0b4 1-19-1-4513-182082ac64fe ProgressBook.write
    idea: 'Optimistic concurrency: work on a copy, check just before writing that the original hasn''t changed,
      and start again if it has.'
  - title: Finding the row after a crash
    text: 'Now suppose we die after replacing the progress file but before writing the details. On replay the details
      don''t know `a1`, so `_row_of` falls back on the digest and count noted in the backlog. Say an older row has
      the same digest, making the noted count two: finding two means ours landed and the second is amended, while
      finding one means it must still be added. With just the digest, we could mistake that older attempt''s row
      for ours.'
    evidence:
      path: coach/progress/pending.py
      start: 135
      end: 145
      proof: return alike[waiting.rows_alike - 1] if 0 < waiting.rows_alike <= len(alike) else None
      stamp: 1bba42678199 1-22-1-dbc6-08733726bc6f Draft._row_of
  - title: When the file is read-only
    text: Suppose the progress file is read-only instead. `_settle` catches the `UserError` and returns a `Saved`
      that is marked as waiting, with the cause and word that the attempt is kept. `a1` stays in the backlog until
      a later `record` or `settle` gets through. Attempts are saved in order and the first failure stops the loop,
      so anything behind `a1` waits too.
    evidence:
      path: coach/progress/book.py
      start: 136
      end: 142
      proof: return Saved(self.file, True, [join([error.phrase, say("progress.attempt_kept")])])
      stamp: d3fa6663eb5f 1-15-1-edfd-585ec6dd78fd ProgressBook._settle
  - title: Waiting scores still show
    text: While `a1` waits on that read-only file, `read` applies it to an in-memory draft, so the learner sees
      the 8 along with a note that it's waiting. Nothing is saved. It uses the same `take` as saving does, so a
      row that already landed isn't counted twice. `read` takes the lock only when a backlog exists, since that
      is the sign that a save may be under way and the files out of step.
    evidence:
      path: coach/progress/book.py
      start: 52
      end: 73
      proof: 'with locked(self.file) if in_doubt else contextlib.nullcontext():'
      stamp: f9be7e39ac7a 1-38-1-d37a-8a4f286e04a6 ProgressBook.read
questions:
- id: 627bef2bebf7
  kind: main
  angle: why
  answer_type: open
  text: A learner gets 5 on `D4.1` in the morning and again that afternoon, and the two history rows look alike
    to the program. The afternoon's save is killed just after the progress file is replaced. Later, `ProgressBook.settle`
    runs. How does it decide what to do with that attempt, and what do the files end up holding? What could go wrong,
    here or with a slightly earlier kill, if any matching row counted?
  points:
  - text: The details don't know the afternoon attempt yet, so its id cannot lead to its row.
    hint: Which write never happened?
    evidence:
      path: coach/progress/pending.py
      start: 135
      end: 141
      proof: in self.details.stored
      stamp: 4313b9cd2c43 1-13-1-dbc6-032e8f2f629a PendingProgress._row_of
  - text: The replay uses the noted digest and count of two, finds two such rows, and takes the second as this attempt's.
    hint: What was noted before the kill?
    evidence:
      path: coach/progress/pending.py
      start: 141
      end: 142
      proof: alike[waiting.rows_alike - 1]
      stamp: 5e2df211db6d 1-2-1-b4da-0d83bbccdfae PendingProgress._row_of
  - text: 'No third row is added: the history keeps two rows, and the afternoon''s missing detail is written.'
    hint: Look at each file afterwards.
    evidence:
      path: coach/progress/pending.py
      start: 50
      end: 57
      proof: self.details.put(detail, entry.digest)
      stamp: 274131d84dae 1-20-1-e50b-627648ba446b PendingProgress.take
  - text: If any match counted, a kill before the replacement would let the morning's row pass for the afternoon's,
      and one attempt would be lost from the history.
    hint: Which rows exist after the earlier kill?
    evidence:
      path: coach/progress/pending.py
      start: 141
      end: 145
      proof: if 0 < waiting.rows_alike <= len(alike) else None
      stamp: 2e839e3abbdf 1-10-1-b4da-9b2c9c4c3fac PendingProgress._row_of
  model_answer: The afternoon attempt is still in the backlog, and the details don't have its id, so `_row_of` uses
    the digest and the count of two that were noted before the replacement. It finds two such rows, so it amends
    the second instead of adding a third, writes the missing detail and clears the backlog. Had the kill come just
    before the replacement, only the morning's row would match, and the count would show that ours still has to
    be added. If any match counted, the morning's row would be taken for the afternoon's, and two attempts would
    become one.
  subject: PendingProgress._row_of
  origin: checked
- id: 8e4242dc1e64
  kind: main
  angle: how
  answer_type: open
  text: A learner finishes a new attempt on topic `D3.2` with 6.5, and `ProgressBook.record` is called. The progress
    file exists and is healthy, and nothing else is running. Take me through everything that gets written to disk,
    in order, until the call returns. Why that order?
  points:
  - text: The attempt is written to the backlog first, before the progress file is touched.
    hint: Where does the score land first?
    evidence:
      path: coach/progress/book.py
      start: 83
      end: 88
      proof: self.backlog.write(list(waiting.values()))
      stamp: c97e60835224 1-13-1-e50b-8a2a66f1a8c6 ProgressBook.record
  - text: The backlog is written again, with a note that identifies the new row, before the progress file is replaced.
    hint: Is anything written twice?
    evidence:
      path: coach/progress/book.py
      start: 146
      end: 149
      proof: self.backlog.write([pending.take(waiting[0]), *waiting[1:]])
      stamp: 81a129f358cb 1-5-1-f4d5-70e3bbdde03a ProgressBook._save_first
  - text: The progress file is then replaced whole, and the details file is written after it.
    hint: Where does the result end up?
    evidence:
      path: coach/progress/book.py
      start: 131
      end: 134
      proof: write_atomic(self.file.resolve(), data, private=self._is_private)
      stamp: 61539522b151 1-4-1-0601-276ffff77c12 ProgressBook.write
  - text: The attempt leaves the backlog only after both files are written.
    hint: What is the last step?
    evidence:
      path: coach/progress/book.py
      start: 149
      end: 150
      proof: return self.backlog.write(waiting[1:])
      stamp: bcd449ba4643 1-4-1-33aa-5ebc3d15bb7f ProgressBook._save_first
  - text: With that order, a crash between any two writes leaves enough to finish the save later, without losing
      or doubling the row.
    hint: Imagine stopping between two steps.
    evidence:
      path: coach/progress/backlog.py
      start: 22
      end: 30
      proof: After a crash, this tells whether the row is already there.
      stamp: 1318d3932be7 1-9-1-c6cb-867ecbd834fe
  model_answer: Under the lock, the attempt goes into the backlog first. The row is added to a draft in memory,
    and the backlog is rewritten with that row's digest and how many rows will bear it. Then the progress file is
    replaced atomically, the details are written, and last the attempt leaves the backlog. The two files can't change
    together, so this order means a crash in between leaves the attempt to be replayed, with a note that tells whether
    its row already landed.
  subject: ProgressBook.record
  origin: checked
- id: e0a8af07cb19
  kind: tradeoff
  angle: compare
  answer_type: open
  text: '`ProgressBook.read` takes the progress file''s lock only some of the time. What decides that, and what
    does this gain and lose against locking on every read?'
  points:
  - text: It locks only when a backlog exists, as that is the sign that a save may have the files out of step.
    hint: What does it look at first?
    evidence:
      path: coach/progress/book.py
      start: 54
      end: 58
      proof: in_doubt = self.backlog.exists()
      stamp: d12e07a14f82 1-8-1-7fc4-5aba6f11ecbf ProgressBook.read
  - text: An ordinary read avoids the cost of the lock, so it neither waits for nor holds up another process.
    hint: Think of the common case.
    evidence:
      path: coach/progress/book.py
      start: 55
      end: 58
      proof: 'with locked(self.file) if in_doubt else contextlib.nullcontext():'
      stamp: 77c1f83677c5 1-8-1-7fc4-5aba6f11ecbf ProgressBook.read
  - text: A save can begin just after the check, so an unlocked read may miss that score or see the progress file
      and details out of step.
    hint: Think about timing between two processes.
    evidence:
      path: coach/progress/book.py
      start: 55
      end: 58
      proof: waiting = self.backlog.read() if in_doubt else []
      stamp: 77c1f83677c5 1-8-1-7fc4-5aba6f11ecbf ProgressBook.read
  model_answer: 'It locks only if a backlog exists, because a save writes the backlog first and removes it last,
    so that is when the files may disagree. Ordinary reads then skip the lock, and neither wait for it nor hold
    up anyone else. The price is a small race: a save can start just after the check, so that read may miss the
    new score or see the progress file and details from different moments. Nothing on disk is harmed, and the next
    read is right.'
  subject: ProgressBook.read
  origin: checked
- id: e56267f10cec
  kind: edge
  angle: what
  answer_type: choice
  text: The backlog file has been damaged and cannot be parsed, while the progress file is healthy and writable.
    `ProgressBook.record` is called with a new score of 7. What happens?
  options:
  - It raises an error, and the 7 is written to neither file
  - It returns normally, and the 7 goes straight to the progress file, leaving the backlog alone
  - It returns normally, and the 7 is saved by way of a fresh backlog that replaces the old one
  - It returns a waiting result, and the 7 is kept on disk for the next `settle`
  points:
  - text: '`record` reads and rewrites the backlog before `_settle`, outside its error handling, so an unreadable
      backlog raises before anything is written.'
    hint: Which failures are caught, and where?
    evidence:
      path: coach/progress/book.py
      start: 83
      end: 88
      proof: for entry in self.backlog.read()
      stamp: c97e60835224 1-13-1-e50b-8a2a66f1a8c6 ProgressBook.record
  subject: ProgressBook.record
  origin: checked
- id: 7f5cb19bcf42
  kind: redesign
  angle: extend
  answer_type: open
  text: One waiting attempt always fails because its row won't read back. You want later attempts to reach the progress
    file anyway, without losing it. What would you have to change in the saving loop, and what must you watch for?
  points:
  - text: '`_settle` stops at the first error, so it would have to catch the failure for each attempt and go on
      to the next.'
    hint: What does one failure do today?
    evidence:
      path: coach/progress/book.py
      start: 136
      end: 142
      proof: 'except UserError as error:'
      stamp: d3fa6663eb5f 1-15-1-edfd-585ec6dd78fd ProgressBook._settle
  - text: The loop always takes the first entry until the backlog is empty, so it must pass over failed attempts
      or it would retry the same one for ever.
    hint: When does the loop end?
    evidence:
      path: coach/progress/book.py
      start: 137
      end: 139
      proof: 'while waiting := self.backlog.read():'
      stamp: fd52a0240e6b 1-7-1-2442-3878046fdcd7 ProgressBook._settle
  - text: '`_save_first` rewrites the whole backlog from the list it is given, so the skipped attempt must be kept
      in those writes.'
    hint: What does a successful save leave behind?
    evidence:
      path: coach/progress/book.py
      start: 144
      end: 151
      proof: return self.backlog.write(waiting[1:])
      stamp: 5ea01adfdf8f 1-14-1-7740-f39e3a6bdbf6 ProgressBook._save_first
  model_answer: Today `_settle` always saves the first entry and stops at the first error, so I would catch the
    failure for each attempt and move on. The loop runs until the backlog is empty, so it must remember which ids
    have failed in this pass, or it would never end. `_save_first` rewrites the whole backlog from its list, so
    simply filtering the bad attempt out would delete it; it has to stay in every write. The result should still
    say that something is waiting, and `read` needs the same care, as it also stops at the first attempt that fails.
  subject: ProgressBook._settle
  origin: checked
