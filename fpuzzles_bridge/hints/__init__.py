"""Steps that a person can follow, for any rule that has parts.

`rules` cuts a puzzle into small rules on `slots`, and `techniques` draws deductions from them.
A `walkthrough` keeps those that lead somewhere, and has the `referee` prove each before it is told.
"""
