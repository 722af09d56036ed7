"""What forms build their rubrics from: a piece of code in words, with what an answer must say of it."""
