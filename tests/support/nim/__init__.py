"""An outside game with no secret, and none of the optional parts."""
