"""Round robin, Swiss and knockout among entrants known only by id, for rooms and for the arena."""
