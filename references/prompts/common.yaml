# Prompts are templates: $name is filled in, and $$ is a dollar sign.
shape: |
  Reply with one JSON object and nothing else, in this shape:
  $outline

repair: |
  You replied to this once already:
  $reply
  A program checked that reply and could not use it: $problem
  Write the whole reply again with that mended.

probe_system: |
  You copy text exactly.
probe: |
  Here are two sentences: "The queue drops its oldest entry. The cache expires after 90 seconds."
  Put the sentence about the cache in "quote", letter for letter.
probe_answer: expires after 90 seconds
