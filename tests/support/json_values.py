"""Random JSON, and random changes to it."""

SCALARS = [None, 2, 3, 0.5, True, False, "", "Zoë", "pieces"]
KEYS = ["id", "pieces", "__proto__", "constructor", "length", *"abcdefghijklmnopqrst"]


def json_value(random, depth):
    kind = random.randrange(3) if depth else 0
    size = random.choice([0, 1, 2, 3, 3, 20 if depth < 3 else 4])
    if kind == 1:
        return [json_value(random, depth - 1) for _ in range(size)]
    if kind == 2:
        keys = random.sample(KEYS[: size + 2], size)
        return {key: json_value(random, depth - 1) for key in keys}
    return random.choice(SCALARS)


def changed(random, value):
    """A copy in which some items are added, dropped, moved or changed."""
    if not isinstance(value, dict | list) or random.random() < 0.03:
        return json_value(random, 2)
    items = list(value.items() if isinstance(value, dict) else enumerate(value))
    items = [(key, changed(random, one) if random.random() < 0.15 else one) for key, one in items]
    for _ in range(random.randrange(3)):
        item = random.choice(KEYS), json_value(random, 1)
        if items and random.random() < 0.6:
            item = items.pop(random.choice([0, random.randrange(len(items))]))
        if random.random() < 0.7:
            items.insert(random.randint(0, len(items)), item)
    return dict(items) if isinstance(value, dict) else [one for _, one in items]
