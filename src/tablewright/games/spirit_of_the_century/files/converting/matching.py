"""Matching what another tool's sheet says with this game's skills, stunts and the rest."""

import re
from collections.abc import Callable

from tablewright.engine.documents.reading import whole_number
from tablewright.engine.documents.shapes import plain, slug
from tablewright.engine.fields import LINE_LENGTH, NAME_LENGTH
from tablewright.engine.views import View
from tablewright.engine.wording import listed, quoted
from tablewright.games.spirit_of_the_century.aspects.board import SEVERITIES
from tablewright.games.spirit_of_the_century.files.converting.foreign import (
    LONGEST_LABEL,
    Foreign,
    Meaning,
    Piece,
    says,
    vocabulary,
)
from tablewright.games.spirit_of_the_century.files.shapes import (
    MOST_POINTS,
    AspectLine,
    CenturyFile,
    ConsequenceLine,
    StuntLine,
)
from tablewright.games.spirit_of_the_century.ladder import Rung
from tablewright.games.spirit_of_the_century.references import LONGEST_LIST
from tablewright.games.spirit_of_the_century.sheets import Skill
from tablewright.games.spirit_of_the_century.stunts import Stunt

UNNAMED = "Unnamed character"


def _key(label: str) -> str:
    """Without case, accents, or anything in brackets."""
    return slug(re.sub(r"\(.*", "", label[:LONGEST_LABEL]))


def _placeholder(label: str) -> bool:
    """Such as “Stunt #2”, and unlike “Talented Liar”."""
    first = _key(label).partition("-")[0]
    return bool({first, first[:-1]} & {*vocabulary().labels["stunt"]})


class Match:
    """`left` holds what has no place in the `file`, each with the reason. `remarks` tell of guesses and omissions."""

    def __init__(self, view: View, sheet: Foreign) -> None:
        self.left: list[tuple[str, str]] = []
        self.remarks: list[str] = []
        self._catalogue = view.catalogue
        self._skills = {slug(each.name): id for id, each in view.catalogue[Skill].items()}
        self._stunts = {slug(each.name): each for each in view.catalogue[Stunt].values()}
        self._rungs = {slug(each.name): each.value for each in view.catalogue[Rung].values()}
        self._equivalents: dict[str, list[str]] = {}
        for id, names in vocabulary().skills.items():
            for key in map(slug, names):
                self._equivalents.setdefault(key, []).append(id)
        self._unrated: list[str] = []
        name = " ".join(sheet.name.split())
        self.file = CenturyFile(name=name[:NAME_LENGTH].strip() or UNNAMED)
        if len(name) > NAME_LENGTH:
            self._keep(Piece("other", "Name", name), f"is over {NAME_LENGTH} characters")
        takers: dict[Meaning, Callable[[Piece], None]] = {
            "concept": self._concept, "aspect": self._aspect, "skill": self._skill, "stunt": self._stunt,
            "consequence": self._consequence, "points": self._points, "notes": self._notes, "secret": self._secret,
        }  # fmt: skip
        for piece in sorted(sheet.pieces, key=self._doubt):
            takers.get(piece.meaning, self._keep)(piece)
        if self._unrated:
            self.remarks.append(f"These skills are at 0 and have no place here: {listed(self._unrated)}.")

    def _doubt(self, piece: Piece) -> int:
        """A skill that goes by its own name has the first claim, and a word with two meanings the last."""
        key = _key(piece.label)
        return 0 if piece.meaning != "skill" or key in self._skills else len(self._equivalents.get(key, [key]))

    def _keep(self, piece: Piece, why: str = "has no place on this sheet") -> None:
        self.left.append((": ".join(filter(None, [piece.label.rstrip(":"), piece.text])), why))

    def _secret(self, piece: Piece) -> None:
        self.remarks.append(
            f"{quoted(piece.label)} is for the GM alone, and players read the notes here. It is left out."
        )

    def _notes(self, piece: Piece) -> None:
        self.file.notes = "\n\n".join(filter(None, [self.file.notes, piece.text]))

    def _concept(self, piece: Piece) -> None:
        if len(piece.text) > LINE_LENGTH:
            self._keep(piece, "is too long for a concept")
        else:
            self.file.concept = " ".join(piece.text.split())

    def _aspect(self, piece: Piece) -> None:
        """The first line is the aspect, and any others explain it."""
        name, _, more = piece.text.partition("\n")
        if len(name) > LINE_LENGTH or len(self.file.aspects) >= LONGEST_LIST:
            self._keep(piece, "does not fit among the aspects")
            return
        if all(plain(name) != plain(each.name) for each in self.file.aspects):
            self.file.aspects.append(AspectLine(name=name))
        if says(piece.label, "concept"):
            self.file.concept = self.file.concept or name
        if more:
            self._keep(Piece("other", name, more))

    def _rating(self, words: str) -> int | None:
        """From “3”, “Good” or “Good (+3)”."""
        words = words[:LONGEST_LABEL]
        number = whole_number(words)
        return self._rungs.get(_key(words)) if number is None else number if -10 <= number <= 40 else None

    def _skill(self, piece: Piece) -> None:
        """A field is one skill and its rating, or a rung of the ladder with the names of those on it."""
        rating, names = self._rating(piece.text), piece.label
        if rating is None and (on_rung := re.search(r"[-+]\d\b", piece.label)):
            rating, names = int(on_rung[0]), piece.text
        elif rating is None:
            rating, names = self._rating(piece.label.rstrip(":")), piece.text
        elif ":" in names and _key(names.partition(":")[0]) not in self._skills | self._equivalents:
            row, _, after = names.partition(":")
            names = after if after.strip() or re.search(r"\d", row) else row
        if rating is None:
            self._keep(piece, "is not a skill with a rating")
            return
        for name in filter(None, map(str.strip, re.split(r"[,;\n]", names))):
            self._rate(name, rating)

    def _rate(self, name: str, rating: int) -> None:
        own = self._skills.get(_key(name))
        meanings, piece = self._equivalents.get(_key(name), []), Piece("skill", name, f"{rating:+d}")
        id = own or min(meanings, key=lambda each: bool(self.file.skills.get(each)), default=None)
        if id is None and not rating:
            self._unrated.append(quoted(name))
        elif id is None:
            self._keep(piece, "is not one of this game's skills")
        elif not rating:
            self.file.skills.setdefault(id, 0)
        elif self.file.skills.get(id) or len(self.file.skills) >= LONGEST_LIST:
            self._keep(piece, f"would be {self._catalogue[Skill][id].name}, which is rated already")
        else:
            self.file.skills[id] = rating
            if not own:
                self.remarks.append(f"{quoted(name)} was taken for its equivalent, {self._catalogue[Skill][id].name}.")

    def _stunt(self, piece: Piece) -> None:
        """Its name is the label, or begins the text. Another game's wording may differ, and so is kept."""
        head, *tail = re.split(r"\n|: | [-–—] ", piece.text, maxsplit=1)
        stunt, rest = self._stunts.get(slug(piece.label[:LONGEST_LABEL])), piece.text
        if stunt is None:
            stunt, rest = self._stunts.get(slug(head[:LONGEST_LABEL])), "".join(tail).strip()
        if stunt is None or len(self.file.stunts) >= LONGEST_LIST:
            if piece.text or not _placeholder(piece.label):
                self._keep(piece, "is not one of this game's stunts")
            return
        chosen = bool(stunt.detail or stunt.requires.aspect) and len(rest) <= LINE_LENGTH and "\n" not in rest
        self.file.stunts.append(StuntLine(name=stunt.id, detail=rest if chosen else ""))
        if rest and not chosen:
            self._keep(Piece("stunt", stunt.name, rest), "is worded otherwise here, and works as this game has it")

    def _consequence(self, piece: Piece) -> None:
        severity = next((each for each in SEVERITIES if says(piece.label, each)), None)
        if severity is None or len(piece.text) > LINE_LENGTH or len(self.file.consequences) >= LONGEST_LIST:
            self._keep(piece, "fits no mild, moderate or severe consequence")
            return
        line = ConsequenceLine(name=" ".join(piece.text.split()), severity=severity)
        line.track = "composure" if re.search("composure|mental|social", piece.label, re.IGNORECASE) else "health"
        self.file.consequences.append(line)

    def _points(self, piece: Piece) -> None:
        points = whole_number(piece.text)
        if points is None or not 0 <= points <= MOST_POINTS or self.file.fate_points is not None:
            self._keep(piece, "cannot be the number of fate points")
        else:
            self.file.fate_points = points
