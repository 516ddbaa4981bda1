"""Classes and clubs: what people ask of a room, and what each caller may see of it."""
