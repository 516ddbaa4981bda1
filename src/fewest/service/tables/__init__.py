"""Tables: those in memory, what people ask of them, and what each caller may see."""
