"""What the coach can be asked. Each question is a function of the sources and a game."""
