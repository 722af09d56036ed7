"""What the coach and the learner both stand on."""
