"""The `fewest` command. Each file holds one subcommand, and loads its work on demand."""
