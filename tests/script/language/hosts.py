"""The smallest host on which the language can be tried."""

import re

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.script.language import MISSING, Function, Host, Record, mistake, run


class Bare(Host):
    """With `digits`, each `digit(cell)` is a plain number, and else an unknown."""

    def __init__(self, side=4, digits=None):
        self.scope = Scope(Grid(side, side, tuple(range(1, side + 1))))
        self.digits, self.rules, self.kept = digits, [], []
        cells = list(self.scope.grid.cells)
        self.words = {
            "digit": Function("digit", self.digit, "pure"),
            "value": Function("value", self.digit, "pure"),
            "require": Function("require", self.require, "guarded"),
            "keep": Function("keep", lambda call, value: self.kept.append(value)),
            "cells": cells,
            "rows": [cells[n : n + side] for n in range(0, len(cells), side)],
            "cage": Record("cage", {"number": 7}, cells[:3]),
        }

    def lookup(self, name):
        if re.fullmatch("r[1-4]c[1-4]", name):
            return Cell.parse(name)
        return self.words.get(name, MISSING)

    def names(self):
        return self.words

    def digit(self, call, cell):
        if not isinstance(cell, Cell):
            raise mistake("digit needs a cell")
        return self.digits[cell] if self.digits else self.scope.digit(cell)

    def require(self, call, *truths):
        self.rules += [t.implies(call.guard, call.truth(truth)) for truth in truths]

    def holds(self, digits):
        return Board(self.scope, Filling(digits)).truth(t.all_of(self.rules))


def ran(source, side=4, digits=None):
    host = Bare(side, digits)
    run(source, host)
    return host
