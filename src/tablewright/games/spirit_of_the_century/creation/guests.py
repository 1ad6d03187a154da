"""Guest stars: the deal, a latecomer's choice, volunteers, and novels about people outside the party."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, PARAGRAPH_LENGTH, Choice, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.creation.catalogues import Phase, guest_phases
from tablewright.games.spirit_of_the_century.creation.stories import (
    Guest,
    Novel,
    SheetCommand,
    Story,
    guest_part,
    novel_of,
    open_story,
    story_of,
)
from tablewright.games.spirit_of_the_century.sheets import Sheet


def _novels_for(view: View, character: Id) -> list[Novel]:
    """Never a character's own, and never the same one twice."""
    return [novel for novel in view.all(Novel) if not novel.features(character)]


def _uncast(view: View, character: Id) -> list[Phase]:
    return [phase for phase in guest_phases(view.catalogue) if not guest_part(view, character, phase.id)]


def _cast(draft: Draft, character: Id, novel: Id, phase: str, part: str = "") -> None:
    book = draft.get(Novel, novel)
    book.guests.append(Guest(character=character, phase=phase, part=part))
    does = "guest-stars in" if phase else "volunteers for a part in"
    text = f"{draft.view.figure(character).name} {does} “{book.name}”, with {book.starring(draft.view)}."
    draft.log("sotc.guest-cast", text, rule="guest-stars")


@dataclass(frozen=True, slots=True)
class Deal:
    """The next round: those who are `ready` for it have a novel of their own, and those `behind` have not."""

    phase: Phase
    ready: list[Sheet]
    behind: list[Sheet]


def next_deal(view: View) -> Deal | None:
    stories = ((sheet, open_story(view, sheet.id)) for sheet in view.all(Sheet) if not sheet.hidden)
    makers = [sheet for sheet, story in stories if story and story.way == "phases"]
    deals = []
    for phase in guest_phases(view.catalogue):
        if due := [sheet for sheet in makers if phase in _uncast(view, sheet.id)]:
            ready = [sheet for sheet in due if novel_of(view, sheet.id)]
            deals.append(Deal(phase, ready, [sheet for sheet in due if sheet not in ready]))
    return next(iter(sorted(deals, key=lambda deal: not deal.ready)), None)


def _shuffled(draft: Draft, novels: Sequence[Novel]) -> list[Novel]:
    pile = list(novels)
    return [pile.pop(draft.throw(range(left), 1)[0] if left > 1 else 0) for left in range(len(pile), 0, -1)]


def _one_each(hands: Mapping[Id, Sequence[Id]]) -> dict[Id, Id] | None:
    """A different novel for each character from among those in their hand, if there is such a deal."""
    holders: dict[Id, Id] = {}

    def give(character: Id, tried: set[Id]) -> bool:
        for novel in hands[character]:
            if novel not in tried:
                tried.add(novel)
                if novel not in holders or give(holders[novel], tried):
                    holders[novel] = character
                    return True
        return False

    return {holder: novel for novel, holder in holders.items()} if all(give(id, set()) for id in hands) else None


class DealNovels(Command):
    """Deal the novels for the next guest-star phase."""

    kind = "sotc.deal-novels"
    verb = "Deal the novels"
    on_desk = True
    bookkeeping = True

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        if not (deal := next_deal(view)):
            return None
        if not deal.ready:
            raise Refusal("not-ready", "Nobody who is waiting has written a novel yet.")
        if stuck := [sheet.name for sheet in deal.ready if not _novels_for(view, sheet.id)]:
            raise Refusal("not-ready", f"There is no novel left for {listed(stuck)}. Add one that stars someone else.")
        behind = listed(sheet.name for sheet in deal.behind)
        breaches = [Breach("guest-stars", f"This leaves out {behind}, with no novel yet.")] if behind else []
        preview = Preview(note=f"For {listed(sheet.name for sheet in deal.ready)}.")
        sentence = "Shuffle the novels, and give each character a part in one."
        return Offer("Deal", sentence, (), deal.phase.name, preview=lambda _: preview, breaches=lambda _: breaches)

    def apply(self, draft: Draft) -> None:
        """The novels of those in the deal go round if they can. If not, each gets whichever has the fewest guests."""
        deal = next_deal(draft.view)
        assert deal
        hands = {sheet.id: _shuffled(draft, _novels_for(draft.view, sheet.id)) for sheet in deal.ready}
        dealt = _one_each({id: [novel.id for novel in hand if novel.owner in hands] for id, hand in hands.items()})
        for id, hand in hands.items():
            emptiest = min(hand, key=lambda novel: len(draft.view.need(Novel, novel.id).guests))
            _cast(draft, id, dealt[id] if dealt else emptiest.id, deal.phase.id)


def _novel_choice(novels: Iterable[Novel]) -> Choice:
    return Choice("novel", "Novel", [Pick(novel.id, novel.name) for novel in novels])


def _blurb(view: View, values: Values) -> Preview:
    novel = view.need(Novel, values["novel"])
    return Preview(note=f"Starring {novel.starring(view)}. {novel.blurb}")


class ChooseNovel(SheetCommand):
    """Pick a novel to guest-star in, as a latecomer does.

    See “Adding Characters Later”.
    """

    kind = "sotc.choose-novel"
    verb = "Choose a novel"
    novel: Id

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet, story: Story | None) -> Offer | None:
        novels = _novels_for(view, sheet.id)
        if not story or sheet.hidden or not novels or not _uncast(view, sheet.id):
            return None

        def breaches(_: Values) -> Iterator[Breach]:
            if not (story.late or story.way != "phases" or view.is_gm):
                yield Breach("guest-stars", "Those who make their characters together are dealt their novels.")

        sentence, fields = "Guest-star in {novel}", [_novel_choice(novels)]
        return Offer("Choose", sentence, fields, sheet.name, preview=lambda got: _blurb(view, got), breaches=breaches)

    def apply(self, draft: Draft) -> None:
        _cast(draft, self.character, self.novel, _uncast(draft.view, self.character)[0].id)


def wanting_volunteers(view: View, character: Id) -> list[Novel]:
    """The novels of those who missed the deal. Someone who still has a guest phase to fill chooses or is dealt one."""
    if (own := open_story(view, character)) and own.way == "phases" and _uncast(view, character):
        return []
    stories = ((novel, story_of(view, novel.owner or "")) for novel in _novels_for(view, character))
    return [novel for novel, story in stories if story and (story.late or story.way != "phases")]


class Volunteer(SheetCommand):
    """Take a part in a latecomer's novel. It brings no aspects."""

    kind = "sotc.volunteer"
    verb = "Volunteer"
    novel: Id
    part: str = ""

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet, story: Story | None) -> Offer | None:
        if sheet.side != "party" or sheet.hidden or not (novels := wanting_volunteers(view, sheet.id)):
            return None
        part = Text("part", "Your part in it", most=PARAGRAPH_LENGTH, required=False, paragraph=True)
        fields = _novel_choice(novels), part
        return Offer(cls.verb, "Appear in {novel}", fields, sheet.name, preview=lambda values: _blurb(view, values))

    def apply(self, draft: Draft) -> None:
        _cast(draft, self.character, self.novel, "", self.part)


class AddNovel(Command):
    """Add a novel about someone outside the party, so that a small group has enough to go round."""

    kind = "sotc.add-novel"
    verb = "Add a novel"
    on_desk = True
    bookkeeping = True
    title: str
    star: str
    blurb: str = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        fields = (
            Text("title", "Title", "The Clockwork Admiral"),
            Text("star", "Starring", "Commodore Pell", most=NAME_LENGTH),
            Text("blurb", "Back-cover blurb", most=PARAGRAPH_LENGTH, required=False, paragraph=True),
        )
        return Offer("Add it", "", fields, "A novel about someone else")

    def apply(self, draft: Draft) -> None:
        draft.add(Novel(name=self.title, star=self.star, blurb=self.blurb))
        draft.log("sotc.novel-written", f"{self.star} stars in “{self.title}”.", rule="guest-stars")


class RemoveNovel(Command):
    """Withdraw a novel. Its guests keep their aspects, and may be dealt another."""

    kind = "sotc.remove-novel"
    verb = "Remove"
    about = "novel"
    bookkeeping = True
    novel: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [novel.id for novel in view.all(Novel)]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer(cls.verb, "Take this novel off the shelf.", heading=view.need(Novel, subject).name)

    def apply(self, draft: Draft) -> None:
        draft.log("sotc.novel-removed", f"“{draft.view.need(Novel, self.novel).name}” goes out of print.", tone="note")
        draft.remove(self.novel)
