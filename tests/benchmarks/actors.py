"""A tick of random walkers, beside Mesa; and what the history and a frame add to it."""

import gc
import random
import time
import tracemalloc

import mesa
from measuring import heading, row
from mesa.discrete_space import CellAgent, OrthogonalVonNeumannGrid

from gridworld import Actor, Maze
from gridworld.drawing.live import LiveFilm
from gridworld.trace.playthrough import Playthrough

WAYS = "up", "down", "left", "right"


class Walker(Actor):
    def act(self):
        self.step(random.choice(WAYS))


class CellWalker(CellAgent):
    def step(self):
        self.cell = self.cell.neighborhood.select_random_cell()


class GridWalker(mesa.Agent):
    def step(self):
        beside = self.model.grid.get_neighborhood(self.pos, moore=False)
        self.model.grid.move_agent(self, self.random.choice(beside))


def places(count, side):
    chance = random.Random(1)
    return [(chance.randrange(side), chance.randrange(side)) for _ in range(count)]


def ours(count, side=200):
    maze = Maze(side, side)
    for place in places(count, side):
        maze[place].add(Walker())
    return maze


def mesas_cells(count, side=200):
    model = mesa.Model(seed=1)
    grid = OrthogonalVonNeumannGrid((side, side), random=model.random)
    for place in places(count, side):
        CellWalker(model).cell = grid[place]
    return lambda: model.agents.do("step")


def mesas_grid(count, side=200):
    model = mesa.Model(seed=1)
    model.grid = mesa.space.MultiGrid(side, side, torus=False)
    for place in places(count, side):
        model.grid.place_agent(GridWalker(model), place)
    return lambda: model.agents.do("step")


def milliseconds(*jobs, warm=30, rounds=5, calls=5):
    """Each job's least processor time. They take turns, and Mesa's caches are filled first."""
    times = [[] for _ in jobs]
    for job in jobs * warm:
        job()
    gc.collect()
    for job, taken in [*zip(jobs, times)] * rounds:
        began = time.process_time()
        for _ in range(calls):
            job()
        taken.append(1000 * (time.process_time() - began) / calls)
    return list(map(min, times))


def main():
    heading("Actors")
    tick, cells, grid = milliseconds(ours(10_000).tick, mesas_cells(10_000), mesas_grid(10_000))
    row("a tick of 10,000 on 200x200", f"{tick:.1f} ms")
    for name, theirs in ("cell space", cells), ("MultiGrid", grid):
        row(f"the same in Mesa's {name}", f"{theirs:.1f} ms: ours is {theirs / tick:.1f}x as fast")
    sizes = milliseconds(*(ours(count).tick for count in (1000, 10_000, 100_000)), warm=1, calls=2)
    row("a tick of 1,000, 10,000 and 100,000", ", ".join(f"{each:.1f} ms" for each in sizes))
    for side in 50, 200:
        maze = ours(1000, side)
        jobs = Playthrough(maze, None).tick, Playthrough(maze).tick, LiveFilm(maze).now
        kept, watched, scene = milliseconds(*jobs, warm=1)
        row(
            f"1,000 on {side}x{side}: a tick with its history; also watched for a loop; a Scene",
            f"{kept:.1f} ms; {watched:.1f} ms; {scene:.1f} ms",
        )
    game = Playthrough(ours(1000, 50), None)
    tracemalloc.start()
    while len(game.past) == game.maze.ticks:
        game.tick()
    used = tracemalloc.get_traced_memory()[0]
    row("a full history of 1,000 on 50x50", f"{len(game.past)} ticks, in {used / 1e6:.0f} MB")
