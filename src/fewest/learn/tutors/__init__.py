"""For each game, the methods that its lessons teach: checked, modelled and put into words."""
