# What random characters are made from.
levels:
  hero: {name: a hero, peak: 5, aspects: 6, stunts: 5, fate_points: 5, grit: 2}
  rabble: {name: a mob of Average minions, peak: 1, minions: 5}
  thugs: {name: a gang of Fair minions, peak: 2, minions: 4}
  elite: {name: a squad of Good minions, peak: 3, minions: 3}
  henchman: {name: a henchman, peak: 3, aspects: 2, stunts: 1, fate_points: 1, grit: 1}
  lieutenant: {name: a lieutenant, peak: 4, aspects: 4, stunts: 3, fate_points: 3, grit: 1}
  mastermind: {name: a mastermind, peak: 6, aspects: 8, stunts: 7, fate_points: 8, grit: 3}
first_names: [Ada, Anselm, Beatrix, Casimir, Cora, Desmond, Dorothea, Emeka, Esme, Farid, Greta, Hector, Imogen, Ines,
              Jasper, Kenji, Leocadia, Lucian, Mabel, Mateo, Nadia, Obadiah, Perpetua, Rafferty, Rosalind, Soren, Sunita,
              Tobias, Ursula, Viktor, Wilhelmina, Xiulan, Yusuf, Zelda]
surnames: [Abara, Ashgrove, Bellweather, Castellan, Crake, Delacroix, Drummond, Esterhazy, Fairlie, Gallowglass, Haddad,
           Ironside, Jessop, Kovalenko, Lockhart, Mbeki, Montague, Nakamura, Orlov, Pennywhistle, Quayle, Rao, Sandoval,
           Strand, Thackeray, Underhill, Valcourt, Whitlock, Yarrow, Zamora]
callings:
  academic:
    party: [Reader in dead languages who marks essays under fire, Museum curator who fetches the exhibits in person]
    opposition: [Disgraced professor who loots what others dig up, Antiquarian who kills for first editions]
    aspects: [There Is a Footnote About This, Dust of Nineveh on My Cuffs, Publish First, Cannot Leave a Door Unread]
    skills: [art, science, contacting, rapport, survival]
    kit: [Trunk of reference books, Folding camera]
  explorer:
    party: [Surveyor of rivers that are on no chart, Polar veteran who finds drawing rooms too warm]
    opposition: [Big-game hunter who has tired of animals, Guide whose parties never come back]
    aspects: [Just Over the Next Ridge, Has Eaten Worse, Three Fingers Lost to Frost, Sleeps Best on the Ground]
    skills: [leadership, athletics, investigation, stealth, might, drive]
    kit: [Rope and ice axe, Prismatic compass]
  gadget-guy:
    party: [Backyard inventor with one working miracle, Test engineer who kept the prototype]
    opposition: [Armourer to the underworld, Sacked engineer with a machine and a grudge]
    aspects: [It Only Needs a Small Adjustment, Oil Under Every Nail, Do Not Touch That Dial, Mark Seven Will Work]
    skills: [drive, academics, resources, burglary, investigation]
    kit: [Roll of fine tools, Pocket blowtorch]
  gentleman-criminal:
    party: [Society burglar who robs only the deserving, Card-carrying rogue on a last-chance pardon]
    opposition: [Jewel thief who leaves a calling card, Swindler with a title bought by post]
    aspects: [Never the Same Window Twice, Dressed for Dinner at All Times, Leaves a White Glove, Knows What It Would Fetch]
    skills: [contacting, gambling, resources, art, empathy]
    kit: [Lockpicks in a cigar case, Silk climbing line]
  jungle-lord:
    party: [Shipwrecked as a baby and raised in the canopy, Warden of a valley that time overlooked]
    opposition: [Tyrant of a lost plateau, Feral champion kept on a short chain]
    aspects: [Smells the Lie on You, Shoes Are a Trap, The Pack Comes First, Never Touches the Ground]
    skills: [stealth, intimidation, empathy, weapons, investigation]
    kit: [Rope of plaited vine, Necklace of claws]
  man-of-mystery:
    party: [Masked avenger with a borrowed name, Stage mesmerist whose act is no act]
    opposition: [High priest of a cult with excellent lawyers, Veiled figure who collects other people's wills]
    aspects: [Was Standing There All Along, Seven Years in a Nameless Monastery, A Voice Like Cold Water, The Ring Glows Again]
    skills: [deceit, investigation, empathy, academics, sleight-of-hand]
    kit: [Black opera cloak, Pendulum of green stone]
  operator:
    party: [Agent of a bureau that was officially wound up, Courier with a diplomatic bag and no embassy]
    opposition: [Spymaster for whoever pays in gold, Assassin travelling in agricultural machinery]
    aspects: [Always Sits Facing the Door, That Was Not My Real Name, Orders Are Orders, A Safe House in Every Capital]
    skills: [stealth, investigation, rapport, burglary, empathy]
    kit: [Forged passports, Code book bound as a hymnal]
  plucky-reporter:
    party: [Night-desk reporter one scoop from a byline, Newsreel photographer who stands too close]
    opposition: [Gossip columnist with a sideline in blackmail, Press baron's private bloodhound]
    aspects: [Hold the Front Page, One Last Question, A Press Card Opens Any Door, Never Names a Source]
    skills: [deceit, stealth, drive, burglary, academics]
    kit: [Camera and flash powder, Portable typewriter]
  outsider:
    party: [Envoy of a city under the mountains, Last navigator of a drowned island]
    opposition: [Exiled champion of a hidden kingdom, Guardian of a tomb come to take everything back]
    aspects: [Your Customs Are Very Strange, We Knew That a Thousand Years Ago, An Oath Is an Oath, A Long Way from Home]
    skills: [stealth, art, leadership, might, rapport]
    kit: [Star chart on sharkskin, Pouch of bitter herbs]
  science-hero:
    party: [Volunteer who survived the serum, Physicist rebuilt by a laboratory accident]
    opposition: [First of a new and better species, Experiment that has dismissed its maker]
    aspects: [The Serum Still Burns, Does Not Know That Grip's Strength, Mind and Body in Perfect Trim, Subject Number Nine]
    skills: [engineering, academics, intimidation, leadership, investigation]
    kit: [Case of glowing ampoules, Insulated gauntlets]
  scientist:
    party: [Chemist who has been asked to leave three universities, Field physician with untested ideas]
    opposition: [Genius who will show them all, Surgeon who regards consent as a detail]
    aspects: [Fascinating!, Eyebrows Growing Back Nicely, The Figures Cannot Be Wrong, For the Sake of the Experiment]
    skills: [resources, leadership, mysteries, pilot, empathy]
    kit: [Travelling laboratory, Slide rule and notebook]
  two-fisted-pilot:
    party: [Barnstormer with a mortgaged biplane, Freight pilot who asks too few questions]
    opposition: [Sky pirate with a painted skull on the rudder, Ace for whom the war never ended]
    aspects: [Any Field Is an Airfield, Flying on Fumes, Swings First, Lucky Silk Scarf]
    skills: [drive, gambling, contacting, survival, intimidation]
    kit: [Parachute, Flying jacket and goggles]
villainies: [You Cannot Possibly Stop It Now, Always Has a Way Out, Does Not Forgive Failure, Vain About That Scar,
             Everyone Is for Sale, Must Have the Last Word, Loyal Only to the Winner, Enjoys This Far Too Much,
             Keeps a Hostage Handy, Wanted in Eleven Countries, A Temper Like a Boiler, Underestimates Everybody,
             Friends in the Ministry, One Rule That Is Never Broken]
mobs:
  - {name: Dock Toughs, concept: Paid by the hour to break things, aspect: Brave in a Crowd, weapon: Cargo hooks}
  - {name: Hooded Cultists, concept: Respectable citizens until nightfall, aspect: The Master Is Watching, weapon: hunting-knife}
  - {name: Sky Pirates, concept: They come down on ropes, aspect: Loot First, weapon: sword}
  - {name: Hired Gunmen, concept: Sharp suits and violin cases, aspect: Nothing Personal, weapon: submachine-gun}
  - {name: Deserters, concept: Still in half of their uniforms, aspect: Old Drill Dies Hard, weapon: military-rifle}
  - {name: Clockwork Soldiers, concept: Wound up this morning, aspect: Follow Orders to the Letter, weapon: spear}
  - {name: Crooked Guards, concept: The law in these parts, aspect: Open to a Better Offer, weapon: service-revolver}
details:
  scholar: ["History, the Bronze Age", "Languages, lost scripts", "Geography, ancient trade roads"]
  scientific-genius: ["Chemistry, explosives", "Physics, radio waves", "Biology, venoms"]
  mad-science: [Magnetism, Extreme cold, Living tissue]
  secrets-of-the-arcane: ["Curses, those of tombs", "Spirits, the drowned"]
  surgeon: [Battlefield wounds, The brain]
  virtuoso: ["Music, the violin", "Writing, the exposé"]
  big-man: [crime, business, politics]
  focused-senses: [Hearing, Sight, Smell]
  animal-friend: [apes, great cats, wolves]
  king-of-the-beasts: [land creatures]
weapons:
  guns: [service-revolver, heavy-revolver, semi-automatic-pistol, hunting-rifle]
  weapons: [hunting-knife, sword]
designs:
  device:
    - name: Wrist grapnel
      improvements:
        - {improvement: miniaturization}
        - {improvement: upgrade, skill: athletics, detail: Climbing or swinging}
        - {improvement: additional-capability, detail: Snatches things from afar}
    - name: Owl goggles
      improvements:
        - {improvement: futurization, detail: Sees in the dark}
        - {improvement: craftsmanship, skill: alertness}
        - {improvement: upgrade, skill: investigation, detail: Studying something far away}
  artifact:
    - name: Obsidian mirror
      improvements:
        - {improvement: arcane}
        - {improvement: craftsmanship, skill: mysteries}
        - {improvement: upgrade, skill: empathy, detail: Seeing someone reflected in it}
  gun:
    - name: Hand-fitted target pistol
      cost: 1
      improvements:
        - {improvement: upgrade, skill: guns, detail: One careful shot at long range}
        - {improvement: additional-capability, detail: Fires a line}
  weapon:
    - {name: Ancestral sabre, improvements: [{improvement: blessed}]}
  car:
    - name: Supercharged roadster
      cost: 4
      improvements: [{improvement: upgrade, skill: speed}, {improvement: rugged}, {improvement: armored}]
  plane:
    - name: Scarlet monoplane
      cost: 5
      improvements:
        - {improvement: armed, detail: Twin guns}
        - {improvement: rugged}
        - {improvement: additional-capability, detail: Lands on water}
companions:
  animal: [Smoke the wolf, Duchess the leopard, Admiral the baboon]
  spirit: [The Grey Aunt, Old Tallow]
