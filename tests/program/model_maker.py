"""Random MiniZinc models that say small things in many ways, and slips of the pen to make in them."""
import random
import re

GAPS = [" "] * 12 + ["\n", "\t", " /* constraint false; */ ", " % solve maximize a; \"\n"]
OUTPUTS = ['output ["a = \\(a); b = \\(if fix(b) > 0 then ";" else "\\"" endif)\\n"]',
           'output [show(x[i]) ++ "% /*" | i in 1..k] ++ ["constraint false;"]',
           'output if k > 2 then ["many"] else ["few"] endif',
           'output [let {int: twice = 2 * fix(a); constraint twice < 99} in show(twice)]',
           'output :: "raw" [show_float(4, 1, 0.5e1), show([| 1, 2 | 3, 4 |])]']
SOLVES = ["solve satisfy", "solve :: int_search(x, first_fail, indomain_max) satisfy",
          "solve :: seq_search([int_search([a, b], input_order, indomain_min)]) :: restart_none satisfy"]


class ModelMaker:
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def pick(self, *choices):
        """Those that are functions are called, but only when they are picked."""
        choice = self.rng.choice(choices)
        return choice() if callable(choice) else choice

    def loops(self, names):
        """Generators, and the names known after them. `i` is also a parameter, which they may hide."""
        source = self.pick("1..2", "1..i", "S", "{3, 1}", "[2, 2, 1]", "2..1")
        generators, new = self.pick((f"i in {source}", ["i"]), (f"i, j in {source}", ["i", "j"]),
                                    (f"j in {source}, i in j..2", ["i", "j"]),
                                    (f"j in {source} where j != i, i in 1..2", ["i", "j"]))
        return generators + self.pick("", "", f" where {new[-1]} mod 2 = 1"), sorted({*names, *new})

    def over_loops(self, function, body, depth, names):
        generators, known = self.loops(names)
        inner = body(depth - 1, known)
        return self.pick(f"{function}({generators})({inner})", f"{function}([{inner} | {generators}])")

    def number(self, depth, names):
        if depth <= 0 or self.rng.random() < 0.25:
            name = self.rng.choice(names)
            return self.pick("a", "b", "a", "b", f"x[{name}]", "x[2]", name, "2", f"w[{name} - 1]", "c", "price[m1]",
                             f"t[2, {name}]", "-1")

        def part():
            return self.number(depth - 1, names)

        return self.pick(lambda: f"{part()} {self.pick('+', '-', '*')} {part()}",
                         lambda: f"({part()} {self.pick('+', '-')} {part()})",
                         lambda: f"{part()} {self.pick('div', 'mod')} {self.pick('a', 'b', '2', '-2', 'x[1]')}",
                         lambda: f"{self.pick('abs', '-', '- -')}({part()})",
                         lambda: f"{self.pick('bool2int', '1 * ')}({self.truth(depth - 1, names)})",
                         lambda: f"[{part()}, {part()}][{self.pick('1', '2')}]",
                         lambda: self.over_loops("sum", self.number, depth, names))

    def truth(self, depth, names):
        def number():
            return self.number(depth, names)

        def part():
            return self.truth(depth - 1, names)

        if depth <= 0 or self.rng.random() < 0.4:
            return self.pick(lambda: f"{number()} {self.pick('=', '==', '<', '<=', '>', '>=', '≤', '≥')} {number()}",
                             lambda: f"{number()} {self.pick('!=', '≠')} {number()}",
                             lambda: f"{number()} != {number()}",
                             lambda: f"{number()} in {self.pick('S', '-1..k - 1', '{0, 2,}', '{v * v | v in 0..2}')}",
                             lambda: f"c {self.pick('!=', '<', '>=')} m1",
                             lambda: f"alldifferent([{', '.join(number() for _ in range(self.pick(1, 2, 3)))}])")
        joint = self.pick("/\\", "\\/", "\\/", "->", "<-", "<->", "xor", "∨", "→")
        return self.pick(lambda: f"{part()} {joint} {part()}", lambda: f"({part()}) {joint} ({part()})",
                         lambda: f"{self.pick('not', '¬')} ({part()})",
                         lambda: f"({part()}) {self.pick(':: domain', ':: ' + chr(34) + 'part' + chr(34))}",
                         lambda: self.over_loops("forall", self.truth, depth, names))

    def constraint(self):
        label = self.pick("", "", ':: "first; of all" ', ':: "k = \\(k)" ')
        return "constraint " + label + self.pick(
            lambda: self.truth(2, ["i"]), lambda: self.truth(1, ["i"]),
            lambda: f"({self.number(1, ['i'])}) + 1 >= {self.number(1, ['i'])}",
            "table([a, x[1]], [| 0, 1 | -2, 2, | 1, 1 | 1, 0 |])")

    def declaration(self, kind, name, value):
        return self.pick([f"{kind}: {name} = {value}"], [f"{kind}: {name}", f"{name} = {value}"])

    def model(self, has_slip=False):
        """A slip is never within an output item or an annotation, since those are not read."""
        items = ['include "alldifferent.mzn"', 'include "table.mzn"', "enum M = {m0, m1, m2}",
                 f"var {self.pick('-2..1', '-k + 1..1', '{1, 0, -2}')}: a", "var {-1, 1, 3}: b",
                 f"var {self.pick('M', 'm1..m2', '{m0, m2}')}: c", f"array[{self.pick('S', '1..k')}] of var 0..1: x",
                 *self.declaration(self.pick("int", "par int", "1..5"), "k", "3"), *self.declaration("int", "i", "2"),
                 *self.declaration(self.pick("set of int", "set of 0..3"), "S", "1..k"),
                 *self.declaration(f"array[{self.pick('0..2', 'int')}] of int", "w", "array1d(0..2, [2, -1, 3])"),
                 *self.declaration("array[M] of int", "price", self.pick("[4, 0, 1]", "[2 * m | m in M]")),
                 *self.declaration("array[1..2, S] of 0..9", "t",
                                   self.pick("[| 1, 2, 3 | 0, 5, 1 |]", "array2d(1..2, S, [0, 1, 2, 2, 1, 0])")),
                 self.constraint(), self.constraint()]
        items = [it + ";" for it in items]
        output = self.pick(*OUTPUTS) + ";"
        if has_slip and self.rng.random() < 0.2:
            output = output.removesuffix(";")
        elif has_slip:
            place = self.rng.randrange(2, len(items))
            items[place] = self.slip(items[place])
        items += [output, self.pick(*SOLVES) + ";"]
        self.rng.shuffle(items)
        items[-1] = self.pick(items[-1], items[-1].removesuffix(";"))
        return "".join(it + self.pick(*GAPS) for it in items)

    def slip(self, item):
        """Leaves out, doubles or replaces one of its tokens."""
        tokens = re.findall(r':: (?:domain|".*?")|\w+|\.\.|/\\|\\/|<->|->|<-|[<>!=]=|.', item)
        place = self.rng.choice([at for at, it in enumerate(tokens) if it != " " and not it.startswith("::")])
        tokens[place] = self.pick(" ", " ", tokens[place] + " " + tokens[place],
                                  self.pick("a", "c", "k", "m1", "M", "S", "0", "3", "true", "-", "int", "var"))
        return "".join(tokens)
