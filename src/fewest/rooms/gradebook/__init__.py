"""A room's marks: how each is made, the table of them all, its files, and one pupil's record."""
