"""Open prompts as a seat sees them, and the answers that need nobody to be asked."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from tablewright.engine.characters import Character
from tablewright.engine.fields import Faces, Flag
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, checked
from tablewright.engine.procedures import THE_GM, Answer, Procedure, Prompt, Question, Wait
from tablewright.engine.totals import Sum
from tablewright.engine.views import View
from tablewright.errors import Refusal

REMEMBER = Flag("remember", "Always answer this way")


@dataclass(frozen=True, slots=True)
class OpenPrompt:
    """`question` is None for a seat that may only watch. `mine` is false where the GM could but need not answer."""

    id: Id
    character: Id
    name: str
    mine: bool
    question: Question | None


@dataclass(frozen=True, slots=True)
class Exchange:
    """A procedure that is waiting on someone."""

    id: Id
    title: str
    secret: bool
    sums: Sequence[Sum]
    lines: Sequence[str]
    chances: Mapping[str, Fraction]
    decides_order: bool
    prompts: Sequence[OpenPrompt]


def waiting(view: View) -> Iterator[tuple[Procedure, Wait]]:
    """The procedures in view that wait on people rather than on another procedure."""
    for procedure in view.all(Procedure):
        if procedure.wait and procedure.wait.mode != "call":
            yield procedure, procedure.wait


def exchanges(view: View) -> list[Exchange]:
    found = []
    for procedure, wait in waiting(view):
        card = procedure.card(view)
        exchange = Exchange(
            id=procedure.id,
            title=card.title,
            secret=procedure.witnesses is not None,
            sums=[view.sum(total) for total in card.sums],
            lines=card.lines,
            chances=card.chances,
            decides_order=procedure.decides_order,
            prompts=[_open_prompt(view, procedure, wait, prompt) for prompt in wait.open],
        )
        found.append(exchange)
    return found


def find_prompt(view: View, id: object) -> tuple[Procedure, OpenPrompt]:
    procedure, wait, prompt = locate_prompt(view, id)
    return procedure, _open_prompt(view, procedure, wait, prompt)


def locate_prompt(view: View, id: object) -> tuple[Procedure, Wait, Prompt]:
    for procedure, wait in waiting(view):
        for prompt in wait.open:
            if prompt.id == id:
                return procedure, wait, prompt
    raise Refusal("stale", "That question is no longer open. Take another look at the table.")


def occupied(view: View) -> set[Id]:
    """The characters who have a part in some exchange."""
    return {character for procedure in view.all(Procedure) for character in procedure.cast()}


def require_free(view: View, character: Id) -> None:
    """Refuse to draw a character into a second exchange."""
    for procedure in view.all(Procedure):
        if character in procedure.cast():
            raise Refusal("busy", f"{view.figure(character).name} is in the middle of something. Finish that first.")


def _open_prompt(view: View, procedure: Procedure, wait: Wait, prompt: Prompt) -> OpenPrompt:
    if prompt.character == THE_GM:
        name, seat = f"the {view.game.words.gm}", None
    else:
        figure = view.figure(prompt.character)
        # A player who takes a character over is not let into its secrets: the GM answers those.
        let_in = procedure.witnesses is None or figure.seat in procedure.witnesses
        character = view.find(Character, figure.id)
        answerer = character.answerer if character else figure.seat
        name, seat = figure.name, answerer if let_in else None
    mine = view.seat.id == seat or (view.is_gm and seat is None)
    question = _as_offers(question_for(view, procedure, wait, prompt), prompt) if mine or view.is_gm else None
    return OpenPrompt(prompt.id, prompt.character, name, mine, question)


def question_for(view: View, procedure: Procedure, wait: Wait, prompt: Prompt) -> Question:
    if prompt.handful is None:
        question: Question = procedure.named(wait.question)(view, prompt.character)
        return question
    again = prompt.handful.again_on
    more = f" Each {again} earns another die: enter those last." if again else ""
    if prompt.handful.sides == "F":
        more = " With ordinary dice, put “d6:” before the faces."
    options = {
        "faces": Offer("Enter dice", "My dice show {faces}", [Faces("faces", "Faces", prompt.handful)]),
        "roll": Offer("Roll for me"),
    }
    return Question(f"Roll {prompt.handful} for {wait.label}.{more}", options)


def _as_offers(question: Question, prompt: Prompt) -> Question:
    options = {
        choice: replace(
            option,
            kind="answer",
            subject=prompt.id,
            fixed={"prompt": prompt.id, "choice": choice},
            fields=[REMEMBER] if question.topic and not option.fields else option.fields,
        )
        for choice, option in question.options.items()
    }
    return replace(question, options=options)


def unasked_answer(question: Question, character: Character) -> Answer | None:
    """A standing answer, an automatic character's default, or the only legal answer, if there is one.

    A character with a closed sheet is asked even then, since an instant reply would show that it had no choice.
    """
    legal = {choice: option for choice, option in question.options.items() if not option.why_not}
    standing = character.standing.get(question.topic) if character.answerer == character.seat else None
    if standing in legal:
        given = {"choice": standing}
    elif character.automatic and character.seat is None and question.default is not None:
        given = dict(question.default)
    elif len(legal) == 1 and not next(iter(legal.values())).fields and character.shown == "sheet":
        given = {"choice": next(iter(legal))}
    else:
        return None
    return Answer(character.id, given["choice"], checked(legal[given["choice"]].fields, given))
