"""The rules of a class or a club: its people, tournaments and challenges. Nothing here does I/O."""
