# A hero for Spirit of the Century. Check it with: tablewright character check sotc.yaml
format: 1
game: sotc
name: Marisol Quint
concept: Salvage diver who brings up more than she was paid for
archetype: Explorer

# Ten of them. An aspect may say which phase it came from, or that it is secret.
aspects:
  - {name: Raised on a Dredger, phase: Background}
  - {name: Cut the Nets at Pola, phase: The Great War}
  - {name: The Bell Still Rings in My Ears, phase: Your novel}
  - Finders Keepers
  - One More Minute of Air
  - Trusts a Rope, Not a Promise
  - Owes the Underwriters Everything
  - Cold Does Not Bother Me
  - My Brother Minds the Pump
  - {name: I Sank the Corinna, secret: true}

# One Superb, two Great, three Good, four Fair and five Average. Numbers will do too: +5 to +1.
skills:
  Endurance: Superb
  Athletics: Great
  Engineering: Great
  Weapons: Good
  Alertness: Good
  Resolve: Good
  Might: Fair
  Investigation: Fair
  Contacting: Fair
  Survival: Fair
  Academics: Average
  Burglary: Average
  Drive: Average
  Gambling: Average
  Rapport: Average

stunts:
  - Feel the Burn
  - Bounce Back
  - Personal Gadget
  - Contact
  - {name: Scholar, detail: "History, famous wrecks"} # the choice that this stunt asks for

gear:
  - Hunting knife # a name from the catalogue brings its figures
  - name: Pressure suit
    stunt: Personal Gadget # which pays for three improvements
    cost: Fair
    improvements:
      - Rugged
      - {name: Futurization, detail: Carries its own air}
      - {name: Upgrade, skill: Athletics, detail: Moving under water}

companions:
  - name: Tomas Quint
    origin: Contact
    advances: [Quality, Independent, {name: Skilled, skills: [Pilot]}]

workspaces:
  - {kind: Workshop, name: The shed on Pier Nine}
languages: [Italian]

phases:
  Background: Learnt to hold her breath before she learnt to read.
  The Great War: {summary: Opened harbours by night., mentor: "Chief Diver Amato, who never came up"}
  Your novel:
    novel: Marisol Quint and the Ninth Bell
    summary: Eight bells end the watch. The ninth raises the fleet!

notes: Fate points are left out, so she starts with one for each aspect.
