format: 1
game: sotc
name: Marisol Quint
concept: Salvage diver who brings up more than she was paid for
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
  - {name: Scholar, detail: 'History, famous wrecks'}
gear:
  - Hunting knife
  - name: Pressure suit
    stunt: Personal Gadget
    cost: Fair
    improvements:
      - Rugged
      - {name: Futurization, detail: Carries its own air}
      - {name: Upgrade, skill: Athletics, detail: Moving under water}
languages: [Italian]
companions:
  - name: Tomas Quint
    origin: Contact
    advances:
      - Quality
      - Independent
      - name: Skilled
        skills: [Pilot]
workspaces:
  - {kind: Workshop, name: The shed on Pier Nine}
archetype: Explorer
phases:
  Background: Learnt to hold her breath before she learnt to read.
  The Great War: {summary: Opened harbours by night., mentor: 'Chief Diver Amato, who never came up'}
  Your novel:
    summary: Eight bells end the watch. The ninth raises the fleet!
    novel: Marisol Quint and the Ninth Bell
notes: Fate points are left out, so she starts with one for each aspect.
