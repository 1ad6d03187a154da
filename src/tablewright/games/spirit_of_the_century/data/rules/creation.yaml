- id: SC-08
  key: phases
  name: Five phases
  section: Creating the Character
  summary: >-
    A character is told in five parts: youth, the war, a novel of their own, and a guest part in two other people's.
    Each part gets a few lines and two aspects. The war names a mentor, and the novel has a title.
  ruling: Any aspect may wait until later.
- id: SC-09
  key: guest-stars
  name: Guest stars
  section: "Phase 4: Guest Star"
  summary: >-
    The novels are dealt out twice. Nobody gets their own, or the same one again. A latecomer chooses two novels
    instead, and those who volunteer for the latecomer's novel gain no aspects by it.
  ruling: >-
    The table draws a deal that works, so no cards need trading. With fewer than three novels, the GM adds some that
    star other people.
- id: SC-10
  key: finished-sheet
  name: The finished sheet
  section: Skills
  summary: >-
    Fifteen different skills stand in a pyramid: one Superb, two Great, three Good, four Fair and five Average. All
    others are Mediocre. With them go ten aspects and five stunts.
  ruling: A finished sheet is closed to its player's edits until the GM opens it again.
- id: SC-11
  key: fast-creation
  name: Fast creation
  section: Fast Character Creation
  summary: >-
    Start with a name, the best skill or three, and two aspects. Fill any empty slot when you want it, or roll the skill
    at Mediocre. Each aspect written earns a fate point, and so does a flashback to one of your novels.
  ruling: What is written stays, unless the GM agrees. Flashbacks end when the sheet is finished.
- id: SC-12
  key: stunt-legality
  name: Choosing stunts
  section: What Stunts Do
  summary: >-
    A stunt may need other stunts, a skill rating, an aspect or a feature of a headquarters. Most can be taken only
    once, and some ask for a choice. A table may invent its own.
  ruling: >-
    A stunt for a skill outside the pyramid draws a warning and no more. Linguist and Animal Companion can be repeated.
    An invented stunt needs the GM's leave.
- id: SC-88
  key: packages
  name: Stunt packages
  section: Quick Pick Stunt Packages
  summary: A package is a core of two to five stunts that work together, with suggestions for the slots that are left.
  ruling: Misnamed entries are read as the nearest stunt, and a core that lacks a prerequisite has it added.
