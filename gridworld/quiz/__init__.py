"""Searches done by hand. The window, the paper and the page all ask what is decided here.

question   a maze, its rules in words, and what the real search did there
mistakes   the usual wrong searches, and what each would visit next
turns      each thing to click, with the reason against every other Square
attempt    one student's way through the turns, and the score
picture    the maze as a student would have marked it so far
setting    mazes that make fair questions
practice   one question after another, as the window asks them
page       the same, in a browser
"""
