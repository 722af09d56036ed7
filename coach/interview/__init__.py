"""One attempt: the state machine, rubrics, examiners, scores and the study guide."""
