"""What the sites that set exercises as a `class Solution` define without being asked."""
from __future__ import annotations

import ast
import builtins
import importlib

# A later module's name hides an earlier one's.
MODULES = ("string", "re", "random", "operator", "copy", "collections", "typing", "functools", "itertools", "math", "heapq",
           "bisect")


class ListNode:
    def __init__(self, val: object = 0, next: ListNode | None = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: object = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val, self.left, self.right = val, left, right


def provide_for_exercise(tree: ast.Module) -> None:
    if not any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in tree.body):
        return
    modules = {name: importlib.import_module(name) for name in (*MODULES, "sys")}
    names = {name: it for module in MODULES for name, it in vars(modules[module]).items() if not name.startswith("_")}
    # `Counter` must be the one that counts, and `copy` the module.
    names.update({**modules, "ListNode": ListNode, "TreeNode": TreeNode},
                 **{name: getattr(modules["collections"], name) for name in modules["collections"].__all__})
    vars(builtins).update({name: it for name, it in names.items() if not hasattr(builtins, name)})
