- id: odile
  name: Odile Marchetti
  summary: Air-mail pilot who has never lost a letter
  sheet:
    fate_points: 10
    skills: {pilot: 5, guns: 4, alertness: 4, athletics: 3, engineering: 3, resolve: 3, fists: 2, drive: 2, rapport: 2,
             endurance: 2, gambling: 1, survival: 1, contacting: 1, stealth: 1, empathy: 1}
    stunts: [barnstormer, flawless-navigation, fly-by-night, walk-away-from-it, one-shot-left]
    aspects: [The Mail Goes Through, Raised in a Hangar, "Never Could Refuse a Dare", My Father's Service Revolver,
              Eyes Like a Kestrel, Walked Away from Six Crashes, In Debt in Three Currencies, "No Head for Waiting",
              A Friend at Every Airfield, I Left Someone in Tangier]
- id: barnaby
  name: Barnaby Okonkwo
  summary: Retired prizefighter and reluctant poet
  sheet:
    fate_points: 10
    skills: {fists: 5, endurance: 4, might: 4, athletics: 3, intimidation: 3, art: 3, resolve: 2, alertness: 2,
             empathy: 2, contacting: 2, rapport: 1, gambling: 1, drive: 1, academics: 1, leadership: 1}
    stunts: [brawler, mix-it-up, army-of-one, bounce-back, herculean-strength]
    aspects: [Thirty-One Bouts Unbeaten, Never Hits First, A Sonnet for Every Occasion, Dockside Born, Iron Jaw,
              The Fight I Would Not Throw, Soft Touch for an Underdog, Everyone Knows That Face, Bad Left Knee,
              Get Behind Me]
- id: ilse
  name: Dr. Ilse Varga
  summary: Meteorologist whose best invention has just been stolen
  sheet:
    fate_points: 10
    skills: {science: 5, engineering: 4, resolve: 4, academics: 3, investigation: 3, weapons: 3, alertness: 2,
             athletics: 2, resources: 2, leadership: 2, pilot: 1, endurance: 1, mysteries: 1, survival: 1, rapport: 1}
    stunts: [{stunt: scientific-genius, detail: "meteorology, storms"}, theory-in-practice, scientific-invention,
             mister-fix-it, flawless-parry]
    aspects: [I Built That Engine, Laughed Out of the Academy, Twice Struck by Lightning, Steel-Ribbed Umbrella,
              Must Take One More Reading, Fencing Blue at Budapest, Pockets Full of Instruments, Cannot Let an Error Pass,
              Calm at the Eye of the Storm, My Old Assistant Knows Too Much]
- id: teo
  name: Teo Lindqvist
  summary: Stage conjuror, and a jewel thief until very recently
  sheet:
    fate_points: 10
    skills: {deceit: 5, sleight-of-hand: 4, athletics: 4, stealth: 3, burglary: 3, rapport: 3, weapons: 2, alertness: 2,
             empathy: 2, art: 2, resolve: 1, gambling: 1, contacting: 1, mysteries: 1, fists: 1}
    stunts: [legerdemain, stage-magic, the-honest-lie, hatpin-maestro, acrobat]
    aspects: [Watch the Other Hand, Going Straight (Mostly), Child of the Travelling Fair, No Lock Has Held Me,
              Needs an Audience, The Inspector Has a Long Memory, A Knife-Thrower's Apprentice, Light on the High Wire,
              Something Shiny, Three Passports and a Smile]
