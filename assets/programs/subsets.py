def subsets(i):
    if i == len(items):
        found.append(chosen.copy())
        return
    chosen.append(items[i])  # with it
    subsets(i + 1)
    chosen.pop()  # and without
    subsets(i + 1)


items = ["a", "b", "c"]
chosen = []
found = []
subsets(0)
print(len(found), "subsets")
