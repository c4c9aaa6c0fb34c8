"""For a search.py that comes without Pacman's util.py and game.py: the parts that it may use."""
