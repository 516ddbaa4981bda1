"""The `fewest` command. Each subcommand imports its slow work only when it runs."""
