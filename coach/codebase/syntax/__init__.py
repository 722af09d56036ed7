"""Source in any supported language as one small, common kind of tree."""
