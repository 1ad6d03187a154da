"""A Peek Inside: a question about someone who has just been read."""

from collections.abc import Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import DONE, PASS, THE_GM, Answer, Ask, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.people.routines import among


class Peek(Procedure):
    """The GM answers yes, no or maybe. A maybe earns a second question, which is answered `in_full`."""

    kind = "sotc.peek"
    reader: Id
    subject: Id
    question: str = ""
    in_full: bool = False

    def cast(self) -> Sequence[Id]:
        return [self.reader, self.subject]

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.reader).name} looks deeper into {view.figure(self.subject).name}")

    def begin(self, draft: Draft) -> Next:
        return Ask(self.reader, self.what_to_ask, self.ask)

    @step("what-to-ask")
    def what_to_ask(self, view: View, _: Id) -> Question:
        ask = Offer("Ask", "{question}", [Text("question", "Question", "Would he sell out a friend?")])
        text = "Ask for more detail." if self.in_full else "Ask what they would do, for a yes, a no or a maybe."
        return Question(text, {"ask": ask, PASS: Offer("Ask nothing")}, {"choice": PASS})

    @step("ask")
    def ask(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == PASS:
            return DONE
        self.question = answer["question"]
        return Ask(THE_GM, self.what_to_say, self.say)

    @step("what-to-say")
    def what_to_say(self, view: View, _: Id) -> Question:
        if self.in_full:
            reply = Offer("Answer", "{reply}", [Text("reply", "Answer", "Only to save his daughter")])
            return Question(self.question, {"reply": reply})
        return Question(self.question, {word: Offer(word.capitalize()) for word in ("yes", "no", "maybe")})

    @step("say")
    def say(self, draft: Draft, answer: Answer) -> Next:
        reply = answer.values.get("reply", f"{answer.choice.capitalize()}.")
        text = f"{self.title(draft.gm_view)}: “{self.question}” {reply}"
        draft.log("sotc.peeked", text, audience=among(draft.gm_view, self.reader), rule="stunt-effects")
        self.in_full = answer.choice == "maybe"
        return self.begin(draft) if self.in_full else DONE
