BOTS = {
    "easy": lambda view, random: "1",
    "medium": lambda view, random: str(random.randint(1, min(2, view["left"]))),
    "hard": lambda view, random: str(view["left"] % 3 or 1),
}
