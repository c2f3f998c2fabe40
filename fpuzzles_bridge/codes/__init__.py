"""A solution-code instruction to a code.

`words` turns the instruction into tokens, `parsing` turns those into an `Instruction`, and
`comparing` judges a code that somebody typed. `setting` holds what a puzzle adds to the words, and
`grounds` what a proof of a code must compare.
"""
