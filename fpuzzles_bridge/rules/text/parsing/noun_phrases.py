"""A noun phrase for digits or cells, as the group that it picks out or as what it says of one.

Its tree is `np`, its noun, and a feature for each word or phrase that goes with the noun. In "a
line has two odd digits" it describes, and in "two odd digits never touch" it refers.
"""

from fpuzzles_bridge.rules.trees import Tree, head, heads

_SINGLE = ("det", "size", "most", "near", "apart", "by", "first", "between", "seen")
_COUNTS = {4: ("orthogonal", "diagonal"), 8: ("king",), 9: ("king",)}
_VAGUE = ("adjacent", "around")


def noun_phrase(noun: str, *features: Tree) -> Tree:
    """The phrase, unless it has two features of which it can have only one."""
    flat = (x for each in features for x in (each[1:] if head(each) == "features" else (each,)))
    features = _with_one_nearness(tuple(x for x in flat if x != "plain"))
    names = [head(feature) for feature in set(features)]
    if any(names.count(name) > 1 for name in _SINGLE):
        return None
    for gloss in (feature for feature in features if head(feature) == "gloss"):
        if ("such", "prime") not in features or gloss[1:] != (2, 3, 5, 7):
            return None
        features = tuple(feature for feature in features if feature != gloss)
    return "np", noun, *sorted(set(features), key=repr)


def _with_one_nearness(features: tuple[Tree, ...]) -> tuple[Tree, ...]:
    """ "Adjacent cells that share an edge" says one thing twice, the second time more exactly."""
    near = [feature for feature in features if head(feature) in ("near", "apart")]
    moves = {feature[1] for feature in near}
    exact = moves.difference(_VAGUE) or moves
    if len(near) < 2 or len(exact) > 1:
        return features
    name = "near" if all(head(feature) == "near" for feature in near) else "apart"
    anchors = {anchor for feature in near for anchor in feature[2:]}
    if anchors and (name == "apart" or len(anchors) > 1):
        return features
    return *(x for x in features if x not in near), (name, *exact, *anchors)


class _Features:
    def __init__(self, phrase: Tree) -> None:
        self.noun, self.left = phrase[1], list(phrase[2:])

    def take(self, name: str) -> list[Tree]:
        found = [feature for feature in self.left if head(feature) == name]
        self.left = [feature for feature in self.left if head(feature) != name]
        return found

    def one(self, name: str) -> Tree:
        return next((feature[1] for feature in self.take(name)), None)

    def tests(self) -> list[Tree]:
        """What each cell must pass, from adjectives and from relative clauses alike."""
        found = [feature[1] for feature in self.take("such")]
        for feature in self.take("with"):
            if head(feature[1]) in ("holds", "each", "some") and feature[1][1] == "subject":
                found.append(feature[1][2])
            else:
                self.left.append(feature)
        return found


def referent(phrase: Tree, role: str) -> Tree:
    """The group that a phrase picks out, or None if any of its features has no use.

    As a "subject", adjacent digits are each such pair, and as an "object", a cell's neighbours.
    Where they are "measured", they are pairs if they lie on a mark.
    """
    if head(phrase) != "np":
        return phrase
    features = _Features(phrase)
    det, is_plural = features.one("det"), bool(features.take("plural"))
    if det == "only" or (det == "some" and role != "object") or (det, role) == ("none", "measured"):
        return None
    size, most, tests = features.one("size"), features.one("most"), features.tests()
    if size == 1 or ("between", ("sized", 2, "here")) in tests:
        return None  # "one digit" does not say which, and "between two cells" places a mark
    places = [feature[1] for feature in features.take("in") if feature[1] != "view"]
    is_near = any(head(feature) == "near" for feature in features.left)
    if role != "subject" and is_near and features.take("others"):
        features.left.append(("minus", "it"))
    if any(head(feature) in ("by", "unjoined") for feature in features.left):
        return None if tests or places or size not in (None, 2) else _joined(features)
    place = _place(places, features)
    if head(place) == "any" and any("marked" in heads(test) for test in tests):
        return None  # it may be the house that has the mark
    is_on_mark = head(place) in ("on", "any") or det in ("each", "any")
    near = next(iter(features.take("near")), None)
    is_pair = role == "subject" or (role == "measured" and is_on_mark)
    if near and (near[2:] or near[1] == "around" or not is_pair):
        group = _neighbours(near, size or most, place)
        size = most = near = None
    elif features.take("other"):
        group = "minus", place, "cell"
    elif place == "here" and not (near or features.left or size):
        is_own = role != "subject" and not (is_plural or tests or det in ("each", "any", "all"))
        group = "cell" if is_own else "each-cell" if _is_every(det, is_plural, tests) else place
    else:
        group = place
    for feature in features.take("first") + features.take("between"):
        if feature == ("first",):
            feature, size = ("first", size or 1), None
        group = (*feature, group)
    group = _narrowed(group, features, tests)
    group = group and _family(group, features, near, size, det)
    return None if features.left or most else group


def _narrowed(group: Tree, features: _Features, tests: list[Tree]) -> Tree:
    """The cells that are seen, with those put in or left out, that pass the tests."""
    changes = features.take("plus") + features.take("minus")
    if features.take("seen"):
        if not changes and heads(group).isdisjoint(("ray", "rays")):
            return None  # whether a cell sees itself is never plain
        group, tests = ("seen", _filtered("grid" if group == "here" else group, tests)), []
    for name, cells in changes:
        group = "union" if name == "plus" else "minus", group, cells
    return _filtered(group, tests)


def _joined(features: _Features) -> Tree:
    """The pairs that a mark joins, or those that it does not."""
    mark, lacking = features.one("by"), features.one("unjoined")
    moves = {feature[1:] for feature in features.take("near") + features.take("apart")}
    features.take("joined")
    if features.left or (mark and lacking) or not moves <= {("adjacent",), ("orthogonal",)}:
        return None
    return ("by", mark) if mark else ("any", ("unjoined", ("on", lacking)))


def _place(places: list[Tree], features: _Features) -> Tree:
    """Where the digits lie. On a line and in a box, they are the line's digits in each box."""
    boxes = ("any", ("houses", "box")), ("any", ("pieces", "it"))
    if len(places) == 2 and any(place in boxes for place in places):
        [line] = [place for place in places if place not in boxes] or ["here"]
        return "any", ("pieces", line)
    place = ("inside", *places) if places[1:] else places[0] if places else "here"
    return ("any", ("pieces", place)) if head(place) == "on" and features.take("by-box") else place


def _filtered(group: Tree, tests: list[Tree]) -> Tree:
    for test in tests:
        group = "where", group, test
    return group


def _is_every(det: str | None, is_plural: bool, tests: list[Tree]) -> bool:
    return det in ("each", "any") and not (is_plural or tests)


def _neighbours(near: Tree, count: int | None, place: Tree) -> Tree:
    """A count tells which neighbours are meant, and must fit any that are named."""
    move, anchor = near[1], near[2] if near[2:] else "cell"
    if count and count != 2:
        fitting = _COUNTS.get(count, ())
        if move in _VAGUE and fitting:
            move = fitting[0] if count > 4 else "four"
        elif move not in fitting:
            return None
    group = "near", move, anchor
    if count == 9:
        group = "union", ("near", "king", anchor), anchor
    elif count == 2:
        group = "sized", 2, group
    return group if place in ("here", "grid") else ("inside", group, place)


def _family(group: Tree, features: _Features, near: Tree, size: int | None, det: Tree) -> Tree:
    """Each pair or run within the group, where the phrase speaks of those."""
    move = near[1] if near else features.one("apart")
    is_located = group != "here"
    if not move and (size or 0) > 2 and det in ("each", "any"):
        move = "adjacent" if features.take("sequence") + features.take("set") else None
    elif move:
        features.take("sequence")
    if features.take("joined") and not move and is_located and size in (None, 2):
        move = "adjacent"
    is_run = is_located or (size or 0) > 2 or (size == 2 and features.noun == "cell")
    if not move and head(group) != "where" and is_run and features.take("consecutive"):
        move = "adjacent"
    if size:
        features.take("set")
    elif move and "set" in features.left:
        return None  # a set of adjacent digits may have any size
    if features.take("mirror"):
        return ("any", ("mirrors", group)) if size in (None, 2) and not move else None
    if move == "adjacent":
        features.take("consecutive")
        return "any", ("steps", group) if size in (None, 2) else ("runs", size, group)
    if move:
        return ("any", ("pairs", move, group)) if size in (None, 2) else None
    if size == 2 and det in ("each", "any", "none", "all"):
        return "any", ("two", group)
    if (features.take("set") + features.take("sequence")) and det in (
        "none",
        "any",
        "each",
        "some",
    ):
        return None  # any of its subsets may be meant
    return ("sized", size, group) if size else group


def description(phrase: Tree, verb: str) -> list[Tree]:
    """What it says of a subject to "be" or "have" such digits; nothing if it picks some out."""
    if head(phrase) != "np":
        return []
    features = _Features(phrase)
    det, size = features.one("det"), features.one("size")
    det = None if (det, verb) == ("some", "join") else det
    if det in ("all", "any") and verb in ("show", "join"):
        return []  # to "mark all odd digits" is to leave none unmarked
    is_set, is_plural = (
        bool(features.take("set") + features.take("sequence")),
        bool(features.take("plural")),
    )
    is_whole = is_set or is_plural or verb != "have"
    reach = "all-pass" if det in ("all", "only") else "each" if is_whole else "some"
    found: list[Tree] = [(reach, "subject", test) for test in features.tests()]
    if found and size and verb == "have":
        return []
    if features.take("consecutive"):
        is_run = is_set or size or "different" in features.left
        found.append(("run" if is_run and size != 2 else "consecutive", "subject"))
    if features.take("different"):
        if not (is_plural or found or features.left or size):
            return [("each-different", "subject")] if verb == "have" and det is None else []
        if size == 2 and not found:
            return []  # "a different pair" is not "a pair of different digits"
        is_variety = size and not found and not features.left and verb == "have"
        found.append(
            ("holds", ("variety", "subject"), ("=", size))
            if is_variety
            else ("distinct", "subject")
        )
        size = None if is_variety else size
    found += [("same", "subject") for _ in features.take("same")]
    found += [feature[1] for feature in features.take("with")]
    if any(head(truth) in ("run", "consecutive") for truth in found):
        features.take("unordered")
    if verb == "join":
        features.take("joined")
        features.left = [x for x in features.left if x != ("near", "adjacent")]
    if size and found and not (size == 2 and verb == "join"):
        found.append(("holds", ("count", "subject"), ("=", size)))
    return [] if features.left or det not in (None, "all", "only", "any") else found
