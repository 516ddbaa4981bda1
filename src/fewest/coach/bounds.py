"""A lower bound that holds in any guessing game, for the margins of estimates."""


def fullest_tree_total(secrets: int, branching: int) -> int:
    """The total of a tree that finds a secret with every move, and is full at every level.

    No strategy has a lower one, if no move has more than `branching` answers besides the win.
    """
    total, level = 0, 1
    while secrets > 0:
        total += secrets
        secrets, level = secrets - level, level * max(branching, 1)
    return total
