"""An exact solver for any small `Board`, in plain Python. It shares no code with the others."""
