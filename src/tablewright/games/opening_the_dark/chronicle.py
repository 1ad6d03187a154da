"""The longer units of play, sessions and chapters, and the spread that the campaign is built on ("Time")."""

from collections.abc import Iterator

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Public, Value, number
from tablewright.engine.fields import Flag
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.sheets import Sheet, tell


class Chronicle(Public):
    kind = "dark.chronicle"
    id: Id = "chronicle"
    spread: str = "standard"
    session: int = 1
    chapter: int = 1

    def title(self, view: View) -> str:
        return "The chronicle"

    def values(self, view: View) -> Iterator[Value]:
        yield number("session", "Session", self.session, 1, 9999)
        yield number("chapter", "Chapter", self.chapter, 1, 999)


def chronicle(view: View) -> Chronicle:
    return view.find(Chronicle, "chronicle") or Chronicle()


def chronicle_to_write(draft: Draft) -> Chronicle:
    return draft.get_or_add(Chronicle())


class NextSession(Command):
    """Begin a game session, and perhaps a chapter. Will comes back unless the last one ended on a cliffhanger."""

    kind = "dark.next-session"
    verb = "Next session"
    on_desk = True
    cliffhanger: bool = False
    new_chapter: bool = False

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        fields = (
            Flag("cliffhanger", "The last one ended on a cliffhanger"),
            Flag("new_chapter", "A new chapter begins"),
        )
        return Offer("Begin", "Begin the next session.", fields, cls.verb)

    def apply(self, draft: Draft) -> None:
        record = chronicle_to_write(draft)
        record.session, record.chapter = record.session + 1, record.chapter + self.new_chapter
        draft.log("dark.session-began", f"Chapter {record.chapter}, session {record.session}", tone="heading")
        for sheet in draft.all(Sheet):
            if not self.cliffhanger and sheet.will_points < sheet.will and sheet.out != "dead":
                sheet.will_points += 1
                tell(draft, sheet, "dark.will-regained", f"{sheet.name} gets back 1 Will.", "will", "good")
            if self.new_chapter and sheet.xp_to_come:
                tell(draft, sheet, "dark.xp-awarded", f"{sheet.name} receives {sheet.xp_to_come} XP.", "xp", "good")
                sheet.xp, sheet.xp_to_come = sheet.xp + sheet.xp_to_come, 0
