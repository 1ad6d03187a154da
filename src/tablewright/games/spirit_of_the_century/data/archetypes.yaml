- id: academic
  name: Academic
  summary: A scholar whose footnotes lead to tombs.
  skills: [academics, investigation, mysteries, resolve, athletics]
  packages: [rosetta-stone, smug-scholar]
- id: explorer
  name: Explorer
  summary: Happiest where the map gives out.
  skills: [survival, endurance, athletics, alertness, guns]
  packages: [hunter, been-there, never-rests]
- id: gadget-guy
  name: Gadget Guy
  summary: Has the only one of some marvellous machine, and means to use it well.
  skills: [engineering, pilot, science, athletics, guns]
  packages: [gadgeteer, experimental-pilot]
- id: gentleman-criminal
  name: Gentleman Criminal
  summary: Steals for the sport of it, and has rules.
  skills: [burglary, deceit, stealth, sleight-of-hand, rapport]
  packages: [caper-commander, second-story-man-woman, slippery-character]
- id: jungle-lord
  name: Jungle Lord
  summary: Grew up among beasts, and finds cities the stranger place.
  skills: [survival, athletics, might, fists, alertness]
  packages: [jungle-prince, man-or-beast]
- id: man-of-mystery
  name: Man of Mystery
  summary: Learnt something terrible, and turns it on the guilty.
  skills: [mysteries, stealth, intimidation, resolve, fists]
  packages: [hypnotist, man-woman-of-shadows, dead-eyed-stare]
- id: operator
  name: Operator
  summary: Takes orders from an office that does not exist.
  skills: [contacting, deceit, guns, alertness, drive]
  packages: [been-there, man-woman-of-a-thousand-faces]
- id: plucky-reporter
  name: Plucky Reporter
  summary: Will climb any drainpipe for the front page.
  skills: [investigation, contacting, rapport, empathy, art]
  packages: [private-eye, interrogator, mister-mouth]
- id: outsider
  name: Outsider
  summary: Comes from a people whom the maps ignore, and knows what the professors do not.
  skills: [survival, mysteries, weapons, empathy, resolve]
  packages: [man-woman-from-another-time, mystic, hunter]
- id: science-hero
  name: Science Hero
  summary: Improved by an experiment, and good at nearly everything.
  skills: [science, might, endurance, fists, athletics]
  packages: [science-hero-heroine, iron-clad]
- id: scientist
  name: Scientist
  summary: Tests a theory by standing next to it.
  skills: [science, engineering, academics, investigation, resolve]
  packages: [mad-scientist, medical-doctor, science-hero-heroine]
- id: two-fisted-pilot
  name: Two-fisted Pilot
  summary: Lands anywhere, and settles the argument afterwards.
  skills: [pilot, fists, engineering, alertness, guns]
  packages: [ace, scrappy-brawler]
