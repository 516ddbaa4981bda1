"""How any game becomes an environment or a prompt for an agent."""
