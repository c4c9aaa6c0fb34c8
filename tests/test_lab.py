import pytest
from answers import model
from helpers import maze_of

from gridworld.lab import Cell, LabMaze, Queue, Stack, bool_matrix, cell_matrix


def test_a_students_solve_runs_on_the_labs_view():
    names = {}
    exec(model("bfs"), names)
    maze = LabMaze(maze_of("S.#/..E"))
    assert names["solve"](maze) is True
    assert str(maze) == "*1  3  #\n*2 *4 *5"
    assert (maze.height, maze.width, maze.start) == (2, 3, Cell(0, 0)) and not hasattr(maze, "exit")


def test_costs_and_the_exit_for_astar():
    maze = LabMaze(maze_of("S~E"), show_exit=True)
    assert (maze.cost((0, 1)), maze.cost(maze.exit), maze.exit.col) == (5, 1, 2)


@pytest.mark.parametrize("method", ["is_wall", "visit", "mark_path", "cost"])
def test_a_bad_cell_is_named(method):
    ask = getattr(LabMaze(maze_of("SE")), method)
    with pytest.raises(IndexError, match=r"\(-1, 0\)"):
        ask((-1, 0))
    with pytest.raises(TypeError, match="not None"):
        ask(None)


def test_the_queue_and_the_stack():
    queue, stack = Queue(), Stack()
    for item in 1, 2:
        queue.enqueue(item)
        stack.push(item)
    assert (
        (len(queue), len(stack)) == (2, 2) and "[1, 2]" in repr(queue) and "[1, 2]" in repr(stack)
    )
    assert [queue.dequeue(), queue.dequeue(), stack.pop(), stack.pop()] == [1, 2, 2, 1]
    assert queue.is_empty() and stack.is_empty()
    for take in queue.dequeue, stack.pop:
        with pytest.raises(IndexError, match="empty"):
            take()


def test_the_rows_of_a_matrix_are_separate():
    marks = bool_matrix(2, 3)
    marks[0][1] = True
    assert marks == [[False, True, False], [False] * 3] and cell_matrix(1, 2) == [[None, None]]
