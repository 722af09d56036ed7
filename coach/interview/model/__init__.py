"""The model-backed examiner. The model proposes, and the code here checks each proposal."""
