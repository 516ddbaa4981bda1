"""What every game shares: the protocol, options, refusals and limits."""
