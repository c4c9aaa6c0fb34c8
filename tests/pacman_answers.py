"""Pacman searches, right and wrong, made for these tests. A wrong one is a right one, edited.

The course asks that solutions are not published, so these stay out of the wheel and the docs.
"""

# fmt: off
# ruff: noqa: E501
from answers import edit

HEAD = """import util
def nullHeuristic(state, problem=None):
    return 0
"""

STACK = HEAD + """
def depthFirstSearch(problem):
    fringe = util.Stack()
    fringe.push((problem.getStartState(), []))
    closed = set()
    while not fringe.isEmpty():
        state, plan = fringe.pop()
        if problem.isGoalState(state):
            return plan
        if state in closed:
            continue
        closed.add(state)
        for successor, action, cost in problem.getSuccessors(state):
            if successor not in closed:
                fringe.push((successor, plan + [action]))
    return []
"""
QUEUE = edit(STACK, "depthFirst", "breadthFirst", "Stack", "Queue")

RECURSIVE = """
def depthFirstSearch(problem):
    seen, plan = [], []
    def explore(state):
        if problem.isGoalState(state):
            return True
        seen.append(state)
        for after, action, _ in problem.getSuccessors(state):
            if after not in seen:
                plan.append(action)
                if explore(after):
                    return True
                plan.pop()
        return False
    explore(problem.getStartState())
    return plan
"""

PARENTS = """
from util import Queue
def breadthFirstSearch(problem):
    start = problem.getStartState()
    waiting = Queue()
    waiting.push(start)
    parent = {}
    seen = {start}
    while not waiting.isEmpty():
        here = waiting.pop()
        if problem.isGoalState(here):
            return plan_to(here, start, parent)
        for there, action, _ in problem.getSuccessors(here):
            if there not in seen:
                seen.add(there)
                parent[there] = (here, action)
                waiting.push(there)
    return None
def plan_to(state, start, parent):
    plan = []
    while state != start:
        state, action = parent[state]
        plan.append(action)
    plan.reverse()
    return plan
"""

HEAP = HEAD + """
def uniformCostSearch(problem):
    fringe = util.PriorityQueue()
    fringe.push((problem.getStartState(), [], 0), 0)
    closed = set()
    while not fringe.isEmpty():
        state, plan, spent = fringe.pop()
        if problem.isGoalState(state):
            return plan
        if state in closed:
            continue
        closed.add(state)
        for successor, action, cost in problem.getSuccessors(state):
            if successor not in closed:
                total = spent + cost
                fringe.push((successor, plan + [action], total), total)
    util.raiseNotDefined()
"""

UPDATING = HEAD + """
def uniformCostSearch(problem):
    start = problem.getStartState()
    fringe = util.PriorityQueue()
    fringe.push(start, 0)
    best, plans = {start: 0}, {start: []}
    while not fringe.isEmpty():
        state = fringe.pop()
        if problem.isGoalState(state):
            return plans[state]
        for successor, action, cost in problem.getSuccessors(state):
            total = best[state] + cost
            if successor not in best or total < best[successor]:
                best[successor] = total
                plans[successor] = plans[state] + [action]
                fringe.update(successor, total)
"""

AS_ASTAR = "uniformCostSearch(problem)", "aStarSearch(problem, heuristic=nullHeuristic)"
GUIDED = edit(HEAP, *AS_ASTAR, "total), total)", "total), total + heuristic(successor, problem))")
GUIDED_UPDATING = edit(UPDATING, *AS_ASTAR, "successor, total)", "successor, total + heuristic(successor, problem))")

NODES = HEAD + """
import heapq
from game import Directions
class Node:
    def __init__(self, state, plan):
        self.state, self.plan = state, plan
def aStarSearch(problem, heuristic=nullHeuristic):
    heap = [(0, 0, Node(problem.getStartState(), []))]
    closed, number = [], 0
    while heap:
        node = heapq.heappop(heap)[-1]
        if problem.isGoalState(node.state):
            return node.plan
        if node.state not in closed:
            closed.append(node.state)
            for state, action, _ in problem.getSuccessors(node.state):
                plan = node.plan + [action]
                number -= 1
                priority = problem.getCostOfActions(plan) + heuristic(state, problem)
                heapq.heappush(heap, (priority, number, Node(state, plan)))
    return [Directions.STOP]
"""

SKIP = "        if state in closed:\n            continue\n"
CLOSE = "        closed.add(state)\n"
TEST = "        if problem.isGoalState(state):\n            return plan\n"
ON_PUSH = SKIP + CLOSE, "", "closed = set()", "closed = {problem.getStartState()}", "not in closed:\n", "not in closed:\n                closed.add(successor)\n"

# (exercise, notes, source)
RIGHT = [
    ("dfs", [], STACK),
    ("dfs", [], RECURSIVE),
    ("dfs", [], edit(STACK, "problem.getSuccessors(state)", "reversed(problem.getSuccessors(state))")),
    ("bfs", [], QUEUE),
    ("bfs", [], PARENTS),
    ("bfs", [], edit(QUEUE, SKIP, "", "not in closed:", "not in closed and all(successor != s for s, _ in fringe.list):")),
    ("ucs", ["no-way-out"], HEAP),
    ("ucs", [], UPDATING),
    ("ucs", ["no-way-out"], edit(HEAP, "PriorityQueue()", "PriorityQueueWithFunction(lambda item: item[2])", "0), 0)", "0))", "total), total)", "total))")),
    ("astar", ["no-way-out"], GUIDED),
    ("astar", [], GUIDED_UPDATING),
    ("astar", ["no-way-out"], NODES),
]

# (exercise, mistake, words on each line that a person might change, source)
WRONG = [
    ("dfs", "missing-visited-check", ["fringe.pop", "return plan", "closed.add", "in problem.getSucc"], edit(STACK, SKIP, "")),
    ("dfs", "expanded-twice", ["continue", "in problem.getSucc", "in closed"], edit(STACK, CLOSE, "")),
    ("dfs", "wrong-container", ["util.Queue"], edit(STACK, "Stack", "Queue")),
    ("dfs", "goal-missed", ["break"], edit(STACK, "continue", "break")),
    ("dfs", "wrong-plan", ["[action] + plan"], edit(STACK, "plan + [action]", "[action] + plan")),
    ("dfs", "wrong-plan", ["plan + [successor]"], edit(STACK, "[action]", "[successor]")),
    ("dfs", "wrong-plan", ["plan.append", "(successor, plan)"], edit(STACK, "fringe.push((successor, plan + [action]))", "plan.append(action)\n                fringe.push((successor, plan))")),
    ("dfs", "expanded-twice", ["print("], edit(STACK, "    closed = set()", "    print(problem.getSuccessors(problem.getStartState()))\n    closed = set()")),
    ("dfs", "wrong-plan", ["return True", "return False", "plan.append", "if explore"], edit(RECURSIVE, "                plan.pop()\n", "")),
    ("dfs", "state-kept", ["seen=[]"], edit(RECURSIVE, "(problem):", "(problem, seen=[]):", "seen, plan = [], []", "plan = []")),
    ("dfs", "misspelt-name", ["empty()"], edit(STACK, "isEmpty", "empty")),
    ("bfs", "missing-visited-check", ["fringe.pop", "return plan", "closed.add", "in problem.getSucc", "fringe.push((succ"], edit(QUEUE, SKIP, "")),
    ("bfs", "not-shortest", ["util.Stack"], edit(QUEUE, "Queue", "Stack")),
    ("bfs", "goal-missed", ["fringe.isEmpty:"], edit(QUEUE, "isEmpty()", "isEmpty")),
    ("bfs", "start-not-marked", ["seen = "], edit(PARENTS, "{start}", "set(start)")),
    ("bfs", "wrong-plan", ["plan.append", "return plan\n"], edit(PARENTS, "    plan.reverse()\n", "")),
    ("bfs", "wrong-plan", ["plan.reverse"], edit(PARENTS, "    plan.reverse()\n    return plan", "    return plan.reverse()")),
    # A table keyed by x alone.
    ("bfs", "wrong-plan", ["there[0]", "state[0]"], edit(PARENTS, "parent[there]", "parent[there[0]]", "parent[state]", "parent[state[0]]")),
    ("bfs", "goal-missed", ["[0]"], edit(QUEUE, "if state in closed", "if state[0] in closed", "add(state)", "add(state[0])")),
    ("bfs", "crash", ["state, action = ", "parent[there] ="], edit(PARENTS, "(here, action)", "(action, here)")),
    # The last step's cost as the priority.
    ("ucs", "not-cheapest", ["total), cost)"], edit(HEAP, "total), total)", "total), cost)")),
    ("ucs", "not-cheapest", ["total = "], edit(HEAP, "spent + cost", "spent + 1")),
    ("ucs", "not-cheapest", ["cost), total)"], edit(HEAP, "total), total)", "cost), total)")),
    # update is given a tuple that never matches.
    ("ucs", "missing-visited-check", ["fringe.update", "fringe.pop", "return plan", "closed.add", "in problem.getSucc"], edit(HEAP, SKIP, "", "fringe.push((succ", "fringe.update((succ")),
    ("ucs", "not-cheapest", ["closed.add", "not in closed"], edit(HEAP, *ON_PUSH)),
    ("ucs", "not-cheapest", ["isGoalState", "return plan + "], edit(HEAP, TEST, "", "            if successor not in", "            if problem.isGoalState(successor):\n                return plan + [action]\n            if successor not in")),
    ("ucs", "not-cheapest", ["not in best"], edit(UPDATING, " or total < best[successor]", "")),
    ("ucs", "missing-visited-check", ["fringe.push(successor"], edit(UPDATING, "fringe.update", "fringe.push")),
    ("ucs", "crash", ["fringe.push((problem"], edit(HEAP, "0), 0)", "0))")),
    ("astar", "estimate-unused", ["total), total)", "total = "], edit(HEAP, *AS_ASTAR)),
    ("astar", "estimate-unused", ["nullHeuristic(succ"], edit(GUIDED, "+ heuristic", "+ nullHeuristic")),
    ("astar", "not-cheapest", ["total), heuristic"], edit(GUIDED, "total + heuristic", "heuristic")),
    ("astar", "not-cheapest", ["heuristic(state"], edit(GUIDED, "heuristic(successor", "heuristic(state")),
    ("astar", "not-cheapest", ["total = ", "total), total)"], edit(HEAP, *AS_ASTAR, "spent + cost", "spent + cost + heuristic(successor, problem)")),
    ("astar", "crash", ["heuristic(successor)"], edit(GUIDED, "successor, problem)", "successor)")),
    ("astar", "crash", ["heappush", "heap = "], edit(NODES, "(0, 0, Node", "(0, Node", "priority, number, Node", "priority, Node")),
    ("astar", "not-cheapest", ["priority = "], edit(NODES, "getCostOfActions(plan)", "getCostOfActions(node.plan)", "problem.getCostOfActions(node.plan)", "len(plan)")),
]

ON_SIGHT = "            if successor not in", "            if problem.isGoalState(successor):\n                return plan + [action]\n            if successor not in"
# Right on any maze, but not what the course's graphs want: (exercise, words of the report, source)
OUT_OF_ORDER = [
    ("dfs", "your plan is", edit(STACK, *ON_PUSH)),
    ("dfs", "stopped too soon", edit(STACK, *ON_SIGHT)),
    ("bfs", "stopped too soon", edit(QUEUE, *ON_SIGHT)),
    ("bfs", "never expanded", edit(QUEUE, TEST, "", "    return []", TEST + "    return []")),
    ("bfs", "your plan is (", edit(QUEUE, "return plan", "return tuple(plan)")),
    ("bfs", "not enough values", edit(QUEUE, CLOSE, CLOSE + "        x, y = state\n")),
    ("ucs", "The course's tests want", edit(HEAP, "spent + cost", "spent + int(cost)")),
    ("astar", "no attribute 'goal'", edit(GUIDED, "heuristic(successor, problem)", "util.manhattanDistance(successor, problem.goal)")),
]
