"""How much a script may do. Each limit is well above what a real puzzle needs."""

from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.limits import Limit

SOURCE = Limit(300_000, "characters in a script")
WORDS = Limit(100_000, "words, signs and line ends in a script")
NESTING = Limit(100, "levels of nesting in a script")
BRACES = Limit(3_000, "opening braces in a script with f-strings")
STEPS = Limit(3_000_000, "steps in a script")
"""All that is made, walked or copied costs steps, so this also bounds memory and terms."""
MILLISECONDS = Limit(1_200, "milliseconds of processor time for a script")
"""For work that steps do not see, such as on keys whose hashes collide."""
CALLS = Limit(60, "calls within each other")
ITEMS = Limit(200_000, "items in a list, dict or set")
TEXT = Limit(100_000, "characters in a string")
DEPTH = Limit(40, "lists within each other")
DIGITS = Limit(limits.TERM_DIGITS.most, "decimal places in a number")
CASES = Limit(1_000, "values of an unknown that are tried one by one")

LARGEST: int = 10**DIGITS.most - 1
# A longer message is cut.
LONGEST_MESSAGE = 600
# The steps that it costs to make one term, and to make one node of the script ready to run.
TERM_STEPS = 8
NODE_STEPS = 20
