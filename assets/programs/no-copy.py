def permute(order):
    if len(order) == len(items):
        found.append(order)
        return
    for item in items:
        if item not in order:
            order.append(item)  # choose
            permute(order)  # explore
            order.pop()  # unchoose


items = [1, 2, 3]
found = []
permute([])
print(found)
