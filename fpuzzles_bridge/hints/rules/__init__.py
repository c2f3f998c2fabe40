"""A puzzle as small rules, each of which rules out values on its own and can say why.

They are told apart by the shape of their terms, so that no variant has code here.
"""
