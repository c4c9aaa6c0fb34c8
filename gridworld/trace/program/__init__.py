"""Any program's run, line by line, and what it has to do with a grid.

effects.py     what each line could change, so that nothing else need be looked at
values.py      a value as text, and the numbers in it that may be a position
followers.py   keep a log of one container
stepper.py     does all that after each line, for an answer to an exercise too
logs.py        afterwards: what a container said of each cell
running.py     runs a file as Python would, or calls a function
grids.py       which variable is the grid, and which of its values is a Wall
layers.py      and what the other variables say of its cells
"""
