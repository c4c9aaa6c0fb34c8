"""One student's way through a Question."""

from __future__ import annotations

from .question import Question
from .turns import Choice, Turn, turns_of

WORDS = {  # the page is sent these too
    "right": "Right. {comment}",
    "wrong": "{comment} Try again.",
    "progress": "Done: {done} of {turns}. Right first time: {score}.",
    "end": "You scored {score} out of {turns}. Try a fresh maze?",
    "hidden": "The open list is hidden",
}


class Attempt:
    """A turn scores only if its first choice is right. A wrong one gets its reason, and waits."""

    def __init__(self, question: Question, ask: str = "visits") -> None:
        self.question, self.ask = question, ask
        self.turns = turns_of(question, ask)
        self.done = self.score = 0
        self.remark = ""  # on the last choice
        self.tried: list[Choice] = []  # the wrong choices at this turn
        self.settled: Choice = None  # the last Square that was right, where the cursor may rest

    @property
    def turn(self) -> Turn | None:
        """What is being asked, or None at the end."""
        return self.turns[self.done] if self.done < len(self.turns) else None

    @property
    def step(self) -> int:
        """The step of the Trace to show."""
        return self.turn.step if self.turn else len(self.question.trace)

    @property
    def prompt(self) -> str:
        """What to do now, or at the end the score."""
        return self.turn.prompt if self.turn else self._say("end")

    @property
    def progress(self) -> str:
        """How it is going."""
        return self._say("progress")

    def choose(self, choice: Choice) -> None:
        """Click a Square, or with None say that no more join."""
        if self.turn is None or (choice is None and self.ask != "joins"):
            return
        comment = self.turn.comment(choice)
        if choice == self.turn.answer:
            if not self.tried:
                self.score += 1
            self.settled = choice or self.settled
            self._go_on(WORDS["right"].format(comment=comment))
        else:
            if choice is None or choice != self.settled:  # pressing twice costs nothing
                self.tried.append(choice)
            self.remark = WORDS["wrong"].format(comment=comment)

    def give_up(self) -> None:
        """Be told this turn's answer, and score nothing for it."""
        if self.turn:
            self._go_on(self.turn.comment(self.turn.answer))

    def _go_on(self, remark: str) -> None:
        self.remark, self.tried = remark, []
        self.done += 1

    def _say(self, which: str) -> str:
        return WORDS[which].format(done=self.done, score=self.score, turns=len(self.turns))
