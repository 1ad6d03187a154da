"""Losing on your own terms."""

from collections.abc import Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import DONE, THE_GM, Answer, Ask, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.sheets import Sheet


class Concession(Procedure):
    """The `victor` may refuse. If the GM finds the offer fair, that costs them a fate point and earns the loser one."""

    kind = "sotc.concession"
    loser: Id
    victor: Id
    terms: str
    accepted: bool = False

    def cast(self) -> Sequence[Id]:
        return [self.loser, self.victor]

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.loser).name} offers to concede", lines=[self.terms])

    def begin(self, draft: Draft) -> Next:
        self.log(draft, "sotc.concession-offered", f"{self.title(draft.gm_view)}: {self.terms}", rule="concession")
        return Ask(self.victor, self.whether_to_accept, self.consider)

    @step("whether-to-accept")
    def whether_to_accept(self, view: View, victor: Id) -> Question:
        options = {"accept": Offer("Accept"), "refuse": Offer("Refuse, and fight on")}
        return Question(f"Does {view.figure(victor).name} take those terms?", options)

    @step("consider")
    def consider(self, draft: Draft, answer: Answer) -> Next:
        self.accepted = answer.choice == "accept"
        return DONE if self.accepted else Ask(THE_GM, self.whether_it_was_fair, self.judge)

    @step("whether-it-was-fair")
    def whether_it_was_fair(self, view: View, _: Id) -> Question:
        return Question(
            "The offer was refused. Was it a fair one?", {"fair": Offer("Fair"), "unfair": Offer("Not fair")}
        )

    @step("judge")
    def judge(self, draft: Draft, answer: Answer) -> Next:
        loser, victor = draft.get(Sheet, self.loser), draft.get(Sheet, self.victor)
        text = f"{victor.name} refuses the concession."
        if answer.choice == "fair":
            victor.spend(1)
            loser.fate_points += 1
            text = f"{victor.name} refuses a fair concession and loses a fate point. {loser.name} gains one."
        self.log(draft, "sotc.concession-refused", text, rule="concession")
        return DONE
