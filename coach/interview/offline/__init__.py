"""The offline examiner: questions built from facts mined from the code."""
