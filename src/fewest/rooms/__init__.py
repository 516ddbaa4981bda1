"""A class or a club: its people, its tournaments and its challenges. No I/O."""
