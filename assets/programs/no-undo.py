def permute(order):
    if len(order) == len(items):
        found.append(order.copy())
        return
    for item in items:
        if item not in order:
            order.append(item)  # choose
            permute(order)  # explore


items = [1, 2, 3]
found = []
permute([])
print(found)
