"""The exported types, as a program and a type checker see them."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import fpuzzles_bridge as fpb
from fpuzzles_bridge import Cell, Given, kinds
from fpuzzles_bridge.variants import KINDS
from tests.cli.puzzles import GIVENS

PACKAGE = Path(fpb.__file__).parent


def imported_in(name):
    """Each name that the file imports in order to export it, with its module."""
    nodes = ast.walk(ast.parse((PACKAGE / name).read_text("utf-8")))
    imports = (node for node in nodes if isinstance(node, ast.ImportFrom))
    return {each.name: node.module for node in imports for each in node.names if each.asname}


def test_type_checkers_see_the_same_exports():
    homes = imported_in("__init__.py")
    assert sorted(homes) == sorted(fpb.__all__)
    for name, module in homes.items():
        assert getattr(fpb, name) is getattr(sys.modules[module], name)


def test_every_kind_has_a_name_of_its_own():
    assert {getattr(kinds, name) for name in dir(kinds)} == set(KINDS.values())


def test_the_stub_names_no_kind_wrongly():
    """Run tools/kinds_stub.py after moving one."""
    stubbed = imported_in("kinds.pyi")
    assert stubbed
    assert stubbed == {name: getattr(kinds, name).__module__ for name in stubbed}


def test_the_manual_names_every_export():
    manual = (PACKAGE.parent / "docs" / "programming.md").read_text("utf-8")
    assert set(fpb.__all__) <= set(re.findall(r"`(\w+)`", manual))


def test_exports_are_lazy_and_a_users_subclass_is_no_kind():
    script = """if True:
        import sys, fpuzzles_bridge as fpb
        print([name for name in sys.modules if name.startswith("fpuzzles_bridge.")])
        class Mine(fpb.Constraint, frozen=True, tag="mine"): pass
        print(hasattr(fpb.kinds, "Mine"))
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert done.stdout.split() == [b"[]", b"False"]


def test_objects_stand_beside_the_dictionaries_and_out_of_the_json():
    rules = "Normal sudoku rules apply. Anti-king. Wibble the frobs."
    shown = fpb.show(GIVENS, rules=rules)
    checked = fpb.check(GIVENS, "1234 3411 2.4. ...1")
    solved = fpb.solve("11.. .... .... ....")
    assert shown.constraint_objects == (kinds.AntiKing(),)
    assert [item.id for item in shown.unread_objects] == [item["id"] for item in shown.unread]
    assert [v.message for v in checked.violation_objects] == [
        v["message"] for v in checked.violations
    ]
    assert set(solved.clash_objects) == {Given(Cell(1, 1), 1), Given(Cell(1, 2), 1)}
    assert fpb.solve(GIVENS).clash_objects == ()
    for result in (shown, checked, solved):
        assert not [name for name in result.to_json() if name.endswith("_objects")]
