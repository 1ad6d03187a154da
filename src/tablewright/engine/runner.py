"""Drives procedures from step to step, until each has ended or waits on a person."""

from tablewright.engine.audiences import GM_ONLY, narrowest
from tablewright.engine.characters import Character
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Seat
from tablewright.engine.model import Id
from tablewright.engine.procedures import (
    DONE,
    PASS,
    STAY,
    Answer,
    Ask,
    Call,
    Next,
    Procedure,
    Prompt,
    Sealed,
    StandIn,
    Throw,
    ThrowTogether,
    Wait,
    Window,
    name_of,
)
from tablewright.engine.prompts import question_for, unasked_answer
from tablewright.engine.throws import Thrown
from tablewright.engine.views import View


def begin(draft: Draft, procedure: Procedure) -> None:
    _follow(draft, procedure, _enter(draft, procedure))


def answer(draft: Draft, procedure: Procedure, given: Answer) -> None:
    _follow(draft, procedure, _take(draft, procedure, given))


def cancel(draft: Draft, procedure: Procedure) -> None:
    """Drop a procedure and every one that was waiting for it. What was already spent stays spent."""
    draft.remove(procedure.id)
    if procedure.caller:
        cancel(draft, draft.get(Procedure, procedure.caller))


def _enter(draft: Draft, procedure: Procedure) -> Next:
    if any(draft.gm_view.hidden(character) for character in procedure.cast()):
        procedure.witnesses = GM_ONLY
    return draft.add(procedure).begin(draft)


def _follow(draft: Draft, procedure: Procedure, following: Next) -> None:
    while following is not STAY:
        if following is DONE:
            draft.remove(procedure.id)
            if procedure.caller is None:
                return
            finished, procedure = procedure, draft.get(Procedure, procedure.caller)
            following = procedure.named(_wait(procedure).then)(draft, finished)
        elif isinstance(following, Call):
            procedure.wait = Wait(mode="call", then=name_of(following.then))
            called = following.procedure
            called.caller, called.witnesses = procedure.id, narrowest(procedure.witnesses, called.witnesses)
            procedure, following = called, _enter(draft, called)
        elif stand_in := draft.stand_in(procedure):
            following = _on_the_spot(draft, procedure, following, stand_in)
        else:
            procedure.wait = _wait_for(draft, following)
            following = _take_unasked(draft, procedure)


def _on_the_spot(draft: Draft, procedure: Procedure, following: Next, stand_in: StandIn) -> Next:
    """Go on without a wait, since nothing has to be kept for a person to come back to."""
    match following:
        case Ask():
            return following.then(draft, stand_in(procedure, following.question, following.character))
        case Window():
            for character in dict.fromkeys(following.characters):
                given = stand_in(procedure, following.question, character)
                if given.choice != PASS and (leaving := following.each(draft, given)) is not STAY:
                    return leaving
            return following.then(draft)
        case Sealed():
            asked = dict.fromkeys(following.characters)
            return following.then(draft, [stand_in(procedure, following.question, who) for who in asked])
        case Throw():
            return following.then(draft, following.handful.throw(draft))
        case ThrowTogether():
            return following.then(draft, {who: handful.throw(draft) for who, handful in following.handfuls.items()})
    raise TypeError(f"Nothing to wait for in {following!r}")


def _wait(procedure: Procedure) -> Wait:
    assert procedure.wait is not None
    return procedure.wait


def _wait_for(draft: Draft, following: Next) -> Wait:
    match following:
        case Ask(character, question, then):
            wait = Wait(mode="ask", question=name_of(question), then=name_of(then))
            asked = dict.fromkeys([character])
        case Window(characters, question, each, close):
            wait = Wait(mode="window", question=name_of(question), each=name_of(each), then=name_of(close))
            asked = dict.fromkeys(characters)
        case Sealed(characters, question, reveal):
            wait = Wait(mode="sealed", question=name_of(question), then=name_of(reveal))
            asked = dict.fromkeys(characters)
        case Throw(character, handful, label, read):
            wait, asked = Wait(mode="throw", label=label, then=name_of(read)), {character: handful}
        case ThrowTogether(handfuls, label, read_all):
            wait, asked = Wait(mode="throw-together", label=label, then=name_of(read_all)), dict(handfuls)
        case _:
            raise TypeError(f"Nothing to wait for in {following!r}")
    wait.prompts = [Prompt(id=draft.new_id(f"prompt {who}"), character=who, handful=asked[who]) for who in asked]
    return wait


def _take_unasked(draft: Draft, procedure: Procedure) -> Next:
    """Give every answer that needs no person. `STAY` means that someone must still be asked."""
    wait = _wait(procedure)
    if not wait.prompts:
        return _close(draft, procedure)
    for prompt in wait.open:
        character = draft.gm_view.find(Character, prompt.character)
        seat = _seat_of(draft, character)
        if prompt.handful:
            given = None if seat.own_dice and prompt.handful.count else Answer(prompt.character, "roll", {})
        elif character and not draft.asks_everything:
            given = unasked_answer(question_for(View(draft, seat), procedure, wait, prompt), character)
        else:
            given = None
        if given and (following := _take(draft, procedure, given)) is not STAY:
            return following
    return STAY


def _seat_of(draft: Draft, character: Character | None) -> Seat:
    return draft.gm_view.need(Seat, (character and character.answerer) or draft.gm_view.campaign.gm)


def _take(draft: Draft, procedure: Procedure, given: Answer) -> Next:
    wait = _wait(procedure)
    prompt = next(prompt for prompt in wait.open if prompt.character == given.character)
    if prompt.handful:
        thrown = prompt.handful.read(given["faces"]) if given.choice == "faces" else prompt.handful.throw(draft)
        prompt.answer = thrown.model_dump(mode="json")
    else:
        prompt.answer = {"choice": given.choice, "values": dict(given.values)}
    if wait.mode == "window" and given.choice != PASS:
        following: Next = procedure.named(wait.each)(draft, given)
        if following is not STAY:
            return following
    return STAY if wait.open else _close(draft, procedure)


def _close(draft: Draft, procedure: Procedure) -> Next:
    """Every prompt is answered: hand the answers to the next step."""
    wait = _wait(procedure)
    held: dict[Id, dict[str, object]] = {prompt.character: prompt.answer or {} for prompt in wait.prompts}
    arguments: list[object] = []
    if wait.mode in ("throw", "throw-together"):
        throws = {character: Thrown.model_validate(answer) for character, answer in held.items()}
        arguments = [*throws.values()] if wait.mode == "throw" else [throws]
    elif wait.mode in ("ask", "sealed"):
        answers = [Answer(prompt.character, **prompt.answer or {}) for prompt in wait.prompts]
        arguments = [*answers] if wait.mode == "ask" else [answers]
    following: Next = procedure.named(wait.then)(draft, *arguments)
    return following
