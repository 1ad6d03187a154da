# What random characters are made from. The spreads are levels too.
levels:
  rabble: {name: Rabble, cast: rabble, spread: gritty}
  creature: {name: Creature, cast: creatures, spread: standard, powers: 2}
  adept: {name: Adept, cast: adepts, spread: standard, powers: 2}
  horror: {name: Ancient horror, cast: creatures, spread: heroic, powers: 4}
  master: {name: Master of an Art, cast: adepts, spread: heroic, powers: 4}
  lesser-spirit: {name: Lesser spirit, tier: lesser}
  greater-spirit: {name: Greater spirit, tier: greater}
  spirit-prince: {name: Spirit prince, tier: prince}

first_names: [Adaeze, Alban, Beatriz, Callum, Dagny, Darius, Edith, Emeka, Farida, Gideon, Hana, Ignatius, Ilse, Joaquin,
  Keiko, Lorcan, Maeve, Matthias, Nadia, Osric, Perpetua, Priya, Quentin, Rosalind, Rufus, Sunniva, Tariq, Ursula,
  Vikram, Wren, Yusuf, Zofia]
surnames: [Abernathy, Bassey, Calloway, Dragomir, Eklund, Fairweather, Galloway, Hargreave, Ibarra, Jessop, Kowalczyk,
  Lindqvist, Mbeki, Nakagawa, Okonkwo, Prewitt, Quill, Rasmussen, Sandoval, Thackeray, Underhill, Vantongeren,
  Whitlock, Yardley, Zielinski, Haddad, Chaudhry, Moreau]

# Each with its Strength and its Weakness.
beings:
  - [Guardian, Stands between someone and harm, Cannot walk away from a stranger in trouble]
  - [Seeker, Learns what somebody wanted buried, Must see what is behind the door]
  - [Survivor, Comes through what should have been the end, Looks for the exit first]
  - [Penitent, Makes good an old wrong, Accepts any blame that is offered]
  - [Rebel, Defies an order and is proved right, Refuses even good advice from above]
  - [Believer, Holds to a promise when it costs dearly, Trusts anyone who says the right words]
  - [Gambler, Wins against long odds, Cannot turn down a wager]
  - [Perfectionist, Finishes a hard job without a flaw, Cannot leave a thing half done]
  - [Loner, Manages without asking for help, Slips away from the group]
  - [Avenger, Makes the guilty pay, Cannot let an insult pass]

archetypes:
  - concepts: [A homicide detective with one case too many, A private investigator who takes the odd jobs]
    emotion: prudence
    attributes: [senses, dexterity, wisdom, intelligence]
    skills: [search, listen-spot, investigate, firearms, sense-motive, gather-information, intimidate, knowledge/urban,
      knowledge/civics]
    weapons: [pistol-9mm, revolver-38, pistol-45]
    armor: [light-undercover-shirt, leather-jacket]
    backgrounds:
      - {background: network, options: [one-city], detail: Informers}
      - {background: focus, options: [focus], skill: search, detail: Crime scenes}
  - concepts: [A veteran who came home with the wrong memories, A security contractor between wars]
    emotion: stoicism
    attributes: [dexterity, constitution, strength, senses]
    skills: [firearms, athletics, dodge, stealth, survival, unarmed-combat, knowledge/tactics, treat-injury,
      profession/demolitions]
    weapons: [pistol-45, shotgun-12, carbine]
    armor: [undercover-vest, light-undercover-shirt]
    backgrounds:
      - {background: allies, options: [equal-ally], detail: An old squadmate}
      - {background: focus, options: [focus], skill: firearms, detail: Close quarters}
  - concepts: [A boxer who collects debts on the side, A dock worker whom nobody argues with]
    emotion: passion
    attributes: [strength, dexterity, constitution, charisma]
    skills: [unarmed-combat, intimidate, dodge, melee-weapons, athletics, sense-motive, knowledge/urban, repair]
    weapons: [brass-knuckles, metal-baton]
    armor: [leather-jacket]
    backgrounds:
      - {background: famous, options: [narrow-local-fame], detail: A name on old fight posters}
      - {background: allies, options: [weaker-ally], detail: A retired cornerman}
  - concepts: [A folklorist who has stopped calling it folklore, A dealer in books that libraries refuse]
    emotion: prudence
    attributes: [intelligence, wisdom, grace, senses]
    skills: [knowledge/arcane-lore, research, concentration, knowledge/history, search, diplomacy, craft/writing, bluff]
    weapons: [sword-cane, revolver-22]
    backgrounds:
      - {background: counselor, options: [reached-once-a-session], detail: A disgraced professor}
      - {background: languages, options: [one-language], detail: Coptic}
  - concepts: [An emergency doctor who saw a dead man sit up, A pathologist whose reports keep being rewritten]
    emotion: stoicism
    attributes: [intelligence, dexterity, senses, wisdom]
    skills: [treat-injury, knowledge/earth-and-life-sciences, concentration, diplomacy, investigate,
      craft/pharmaceutical, sense-motive]
    weapons: [knife, taser]
    backgrounds:
      - {background: wealth, options: [comfortable], detail: A hospital salary}
      - {background: organization, options: [special-access], detail: The county hospital}
  - concepts: [A burglar who took something that wants to go home, A locksmith with a night trade]
    emotion: prudence
    attributes: [dexterity, senses, intelligence, strength]
    skills: [stealth, disable-device, athletics, trickery, search, dodge, bluff, knowledge/urban, craft/mechanical]
    weapons: [sap, large-knife, compact-pistol]
    armor: [leather-jacket, ""]
    backgrounds:
      - {background: network, options: [one-area], detail: Fences}
      - {background: focus, options: [focus], skill: disable-device, detail: Old locks}
  - concepts: [A reporter whose best story was spiked, A late-night radio host who believes the callers]
    emotion: passion
    attributes: [charisma, wisdom, grace, senses]
    skills: [gather-information, research, sense-motive, bluff, diplomacy, craft/writing, knowledge/current-events]
    weapons: [taser, revolver-22]
    backgrounds:
      - {background: network, options: [one-city], detail: Sources}
      - {background: famous, options: [broad-local-fame], detail: A familiar name in the news}
  - concepts: [A false medium who has begun to get answers, A confidence trickster running out of names]
    emotion: passion
    attributes: [grace, attractiveness, wisdom, charisma]
    skills: [bluff, sense-motive, disguise, trickery, perform/act, diplomacy, knowledge/behavioral-sciences,
      craft/forgery]
    weapons: [revolver-22, knife]
    backgrounds:
      - {background: wealth, options: [modest-earnings], detail: Other people's savings}
      - {background: focus, options: [focus], skill: bluff, detail: The bereaved}
  - concepts: [A game warden who found tracks that fit nothing, A hunting guide who lost a whole party]
    emotion: stoicism
    attributes: [constitution, dexterity, senses, wisdom]
    skills: [survival, listen-spot, firearms, stealth, athletics, profession/animal-handler, treat-injury]
    weapons: [hunting-rifle, shotgun-12, crossbow]
    armor: [leather-jacket]
    backgrounds:
      - {background: focus, options: [focus], skill: survival, detail: Tracking}
      - {background: allies, options: [weaker-ally], detail: A bush pilot}
  - concepts: [A prison chaplain who heard one confession too many, A street preacher with a soup kitchen]
    emotion: stoicism
    attributes: [charisma, wisdom, grace, constitution]
    skills: [leadership, sense-motive, knowledge/theology-and-philosophy, diplomacy, concentration,
      knowledge/behavioral-sciences]
    weapons: [club]
    backgrounds:
      - {background: organization, options: [minor-influence], detail: The diocese}
      - {background: counselor, options: [hard-to-reach], detail: A nun in a closed order}
  - concepts: [A hacker who traced a signal to an empty field, A telephone engineer who hears voices on dead lines]
    emotion: prudence
    attributes: [intelligence, senses, dexterity]
    skills: [computer-use, craft/electronic, repair, knowledge/technology, search, listen-spot, bluff]
    weapons: [stun-gun, taser]
    backgrounds:
      - {background: network, options: [one-area], detail: A private forum}
      - {background: wealth, options: [modest-earnings], detail: Contract work}

  - cast: rabble
    concepts: [A hired thug who was told nothing, A debt collector with a short temper]
    emotion: passion
    attributes: [strength, dexterity, constitution]
    skills: [intimidate, unarmed-combat, melee-weapons, knowledge/urban]
    weapons: [club, knife, chain, brass-knuckles]
    armor: ["", leather-jacket]
  - cast: rabble
    concepts: [A new convert who is eager to be noticed, A quiet neighbour with a robe in the wardrobe]
    emotion: passion
    attributes: [charisma, dexterity, wisdom]
    skills: [bluff, stealth, melee-weapons, knowledge/arcane-lore]
    weapons: [knife, large-knife, hatchet]
  - cast: rabble
    concepts: [A night guard who is not paid enough for this, A deputy who does as the mayor says]
    emotion: stoicism
    attributes: [dexterity, senses, constitution]
    skills: [listen-spot, firearms, search, knowledge/civics]
    weapons: [revolver-38, metal-baton]

  - cast: creatures
    names: [The Lodger, The Dowager, Mr. Evensong, The Night Nurse]
    concepts: [It has been drinking from this town for a century, A charming guest who is never seen to eat]
    emotion: prudence
    attributes: [dexterity, charisma, strength, attractiveness]
    skills: [leadership, unarmed-combat, stealth, dodge, bluff, sense-motive, knowledge/history, disguise]
    weapons: [talons]
    paths: [mind-control, supernatural-speed]
    sheet: {essence_rank: 10, essence_ways: [drain-life, heal], vulnerabilities: [sun, living-wood]}
  - cast: creatures
    names: [The Moor Dog, Old Greycoat, The Thing in the Fold, Long Tooth]
    concepts: [Somebody's neighbour for most of the month, It runs on four legs and opens gates]
    emotion: passion
    attributes: [strength, dexterity, senses, constitution]
    skills: [unarmed-combat, athletics, survival, listen-spot, stealth, intimidate, profession/animal-handler,
      knowledge/earth-and-life-sciences]
    weapons: [talons]
    paths: [supernatural-strength, natural-shapeshifting]
    sheet: {essence_rank: 10, essence_ways: [place-of-power, heal], vulnerabilities: [silver]}
  - cast: creatures
    names: [The Sexton, The Drowned Man, The Patient in Bed Nine, Mother Clay]
    concepts: [Buried twice and back again, It does not hurry and it does not stop]
    emotion: stoicism
    attributes: [constitution, strength, dexterity, senses]
    skills: [unarmed-combat, intimidate, stealth, listen-spot, athletics, search, knowledge/history, knowledge/urban]
    weapons: [talons]
    paths: [supernatural-toughness, supernatural-strength]
    sheet: {essence_rank: 10, essence_ways: [drain-life, boost], vulnerabilities: [fire]}

  - cast: adepts
    concepts: [The head of a congregation that meets below ground, A mourner who would not take death for an answer]
    emotion: passion
    attributes: [charisma, intelligence, wisdom, grace]
    skills: [knowledge/arcane-lore, leadership, concentration, bluff, research, intimidate, sense-motive]
    weapons: [large-knife]
    backgrounds: [{background: organization, options: [significant-influence], detail: The faithful}]
    praxes: [dark-art/necromancy, dark-art/doom]
    sheet: {madness: 4, code: dark-enlightenment, major: true}
  - cast: adepts
    concepts: [A retired surveyor whose diagrams catch fire, The last member of a learned society]
    emotion: passion
    attributes: [intelligence, wisdom, dexterity, senses]
    skills: [knowledge/arcane-lore, concentration, research, craft/chemical, diplomacy, knowledge/physical-sciences]
    weapons: [sword-cane, revolver-38]
    backgrounds: [{background: wealth, options: [comfortable], detail: An inheritance}]
    praxes: [thaumaturgy/fire, thaumaturgy/word]
    sheet: {major: true}
  - cast: adepts
    concepts: [A hill farmer whom the river owes a favour, A herbalist whose enemies fall ill]
    emotion: passion
    attributes: [wisdom, constitution, senses, charisma]
    skills: [survival, knowledge/arcane-lore, listen-spot, concentration, treat-injury, intimidate]
    weapons: [hatchet, spear]
    backgrounds: [{background: famous, options: [narrow-local-fame], detail: The one to see about a curse}]
    praxes: [animism/disease, animism/rivers]
    sheet: {major: true}

hauntings:
  - {name: The Ticket Inspector, concept: Still walks the last train, nature: ghost, domain: Journeys, nemesis: Home,
     vulnerability: pure-iron}
  - {name: The Bride in the Stairwell, concept: Waits for someone to come up, nature: ghost, domain: Grief,
     nemesis: Laughter, vulnerability: blessed-items}
  - {name: Little Cinder, concept: Looks for the room where it began, nature: ghost, domain: Smoke, nemesis: Rain,
     vulnerability: pure-iron}
  - {name: The Weir, concept: Wants back all that was taken from the water, nature: anima, domain: Currents,
     nemesis: Drought, vulnerability: electricity}
  - {name: Old Rust, concept: The temper of a shut factory, nature: anima, domain: Machinery, nemesis: Growing things,
     vulnerability: living-wood}
  - {name: The Kind Voice, concept: Agrees with your worst idea, nature: demon, domain: Temptation, nemesis: Confession,
     vulnerability: blessed-items}
  - {name: The Creditor, concept: Has come about what your grandfather signed, nature: demon, domain: Debts,
     nemesis: Gifts, vulnerability: silver}
  - {name: The Ninth Corner, concept: A part of the room that was not there yesterday, nature: stranger,
     domain: Distances, nemesis: Measurement, vulnerability: sun}
