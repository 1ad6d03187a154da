- id: rosetta-stone
  name: Rosetta Stone
  skill: academics
  summary: No script or dialect stays closed to you for long.
  core: [linguist, gift-of-tongues, walking-library]
  extras: [photographic-memory, studied-recall, scholar, dizzying-intellect]
- id: smug-scholar
  name: Smug Scholar
  skill: academics
  summary: You are the authority, and you let people know it.
  core: [scholar, dizzying-intellect, its-academic]
  extras: [walking-library, photographic-memory, linguist]
- id: first-in-action
  name: First in Action
  skill: alertness
  summary: You have moved before the others see that it has started.
  core: [on-top-of-it, ready-for-anything]
  extras: [cut-off, run-interference, danger-sense, saw-it-coming]
- id: never-surprised
  name: Never Surprised
  skill: alertness
  summary: Ambushes are wasted on you.
  core: [danger-sense, saw-it-coming]
  extras: [constant-vigilance, take-it-all-in, on-top-of-it, ready-for-anything]
- id: artiste
  name: Artiste
  skill: art
  summary: Your work leaves a room in tears, or on its feet.
  core: [virtuoso, moving-performance, stage-presence]
  extras: [the-artists-eye, commissions]
- id: avant-garde
  name: Avant Garde
  skill: art
  summary: The salons talk of nobody else.
  core: [virtuoso, do-you-know-who-i-am, weight-of-reputation]
  extras: [razor-tongue, poison-words, commissions, all-the-worlds-a-stage]
- id: fastest-man-woman-alive
  name: Fastest Man/Woman Alive
  skill: athletics
  summary: You can keep up with a motor car, on foot.
  core: [marathon-training, fast-as-a-leopard, faster-than-a-leopard]
  extras: [slippery, on-top-of-it, ready-for-anything]
- id: man-or-beast
  name: "Man or Beast?"
  skill: athletics
  summary: Walls and chasms are just more road.
  core: [human-spider, mighty-leap]
  extras: [contortionist, slippery, equestrian]
- id: up-in-the-air-with-the-greatest-of-ease
  name: Up in the Air with the Greatest of Ease
  skill: athletics
  summary: A tumbler, at home on any ledge or wire.
  core: [acrobat, safe-fall]
  extras: [contortionist, human-spider, mighty-leap]
- id: caper-commander
  name: Caper Commander
  skill: burglary
  summary: Every job runs to your timetable.
  core: [mental-blueprint, tripwire-sensibilities, the-big-heist]
  extras: [trespass-tempo]
- id: second-story-man-woman
  name: Second Story Man/Woman
  skill: burglary
  summary: In by the window, past the alarm, and out by ten.
  core: [hatpin-maestro, tripwire-sensibilities, trespass-tempo]
  extras: [human-spider, mental-blueprint, the-big-heist]
- id: a-little-help-from-my-friends
  name: A Little Help From My Friends
  skill: contacting
  summary: One telephone call, and the right person turns up.
  core: [i-know-a-guy-who-knows-a-guy, network-of-contacts, network-of-contacts]
  extras: [contact, close-contacts]
- id: been-there
  name: Been There
  skill: contacting
  summary: No port or ministry is strange to you.
  core: [walk-the-walk, insider]
  extras: [linguist, gift-of-tongues]
- id: mister-miss-big
  name: Mister/Miss Big
  skill: contacting
  summary: Your name opens doors before you reach them.
  core: [big-man, big-name, big-reputation]
  extras: [talk-the-talk, i-know-a-guy-who-knows-a-guy, network-of-contacts]
- id: man-woman-of-a-thousand-faces
  name: Man/Woman of a Thousand Faces
  skill: deceit
  summary: Any of the people in this room might be you.
  core: [clever-disguise, mimicry, master-of-disguise]
  extras: [infiltrator, disguise-of-the-mind]
- id: slippery-character
  name: Slippery Character
  skill: deceit
  summary: A swindler who lies best with the truth.
  core: [con-man, the-fix-is-in, the-honest-lie]
  extras: [takes-one-to-know-one, clever-facade, sucker, big-sucker]
- id: genius-mechanic
  name: Genius Mechanic
  skill: drive
  summary: There is no other car like the one that you built.
  core: [car-mechanic, custom-ride, prototype-car]
  extras: [defensive-driving, one-hand-on-the-wheel, turn-on-a-dime]
- id: wizard-behind-the-wheel
  name: Wizard behind the Wheel
  skill: drive
  summary: No alley is too narrow at sixty miles an hour.
  core: [defensive-driving, one-hand-on-the-wheel, turn-on-a-dime]
  extras: [unsafe-at-any-speed, custom-ride, prototype-car]
- id: interrogator
  name: Interrogator
  skill: empathy
  summary: A quiet chat, and you know what they were hiding.
  core: [cold-read, hearts-secret, a-peek-inside]
  extras: [the-skeptics-ear, track-the-soul, hit-them-where-it-hurts, quick-eye, uncanny-hunch]
- id: perceptive-conversationalist
  name: Perceptive Conversationalist
  skill: empathy
  summary: You see where the talk is going, and get there first.
  core: [ebb-and-flow, preemptive-grace]
  extras: [the-skeptics-ear, cold-read, hearts-secret, hit-them-where-it-hurts]
- id: cant-be-killed
  name: Can't Be Killed
  skill: endurance
  summary: They have buried you before.
  core: [bounce-back, last-leg, death-defiance]
  extras: [feel-the-burn, face-the-pain, developed-immunities, one-hit-to-the-body]
- id: iron-clad
  name: Iron-Clad
  skill: endurance
  summary: People hurt their hands on you.
  core: [one-hit-to-the-body, thick-skinned, man-of-iron]
  extras: [now-youve-made-me-mad, bounce-back, last-leg, death-defiance]
- id: never-rests
  name: Never Rests
  skill: endurance
  summary: Three days awake, and fresh as paint.
  core: [tireless, bounce-back, last-leg]
  extras: [death-defiance, one-hit-to-the-body]
- id: gadgeteer
  name: Gadgeteer
  skill: engineering
  summary: Nothing stays broken near you.
  core: [mister-fix-it, thump-of-restoration]
  extras: [universal-gadget, personal-gadget, grease-monkey]
- id: munitions-guy-gal
  name: Munitions Guy/Gal
  skill: engineering
  summary: You build things that go off.
  core: [demolitions, architect-of-death, universal-gadget]
  extras: [universal-gadget]
- id: deadly-martial-artist
  name: Deadly Martial Artist
  skill: fists
  summary: Long schooling has made your bare hands lethal.
  core: [martial-arts, lethal-weapon, fist-of-death]
  extras: [signature-strike, brickbreaker, flying-kick]
- id: fights-dirty
  name: Fights Dirty
  skill: fists
  summary: Thumbs, knees and no apology.
  core: [brawler, dirty-fighter, crippling-blow]
  extras: [signature-strike, whatevers-on-hand]
- id: gentle-fighter
  name: Gentle Fighter
  skill: fists
  summary: Your attackers do most of the work of losing.
  core: [martial-arts, flow-like-water, bend-like-the-reed]
  extras: [demoralizing-stance, brickbreaker, flying-kick]
- id: scrappy-brawler
  name: Scrappy Brawler
  skill: fists
  summary: The bigger the crowd, the better you like it.
  core: [brawler, mix-it-up, army-of-one]
  extras: [whatevers-on-hand, fists-of-fury]
- id: lucky-devil
  name: Lucky Devil
  skill: gambling
  summary: You cannot pass up a bet, and the wheel is fond of you.
  core: [gambling-man, double-or-nothing, the-devils-own-luck]
  extras: [know-when-to-fold-em, players-club, winnings]
- id: professional-gambler
  name: Professional Gambler
  skill: gambling
  summary: The tables pay your rent.
  core: [know-when-to-fold-em, players-club, winnings]
  extras: [never-bluff-a-bluffer, gambling-buddy]
- id: gun-nut
  name: Gun Nut
  skill: guns
  summary: You machined your own, and it never runs dry.
  core: [gun-crazy, custom-firearm, fast-reload]
  extras: [rain-of-lead, one-shot-left, shot-on-the-run]
- id: pistolero
  name: Pistolero
  skill: guns
  summary: Two holsters, both suddenly empty.
  core: [quick-draw, lightning-hands, two-gun-joe]
  extras: [snap-shot, shot-on-the-run, fast-reload, rain-of-lead]
- id: sniper
  name: Sniper
  skill: guns
  summary: Patience, distance and one round.
  core: [long-shot, stay-on-target, trick-shot]
  extras: [shot-on-the-run, rain-of-lead]
- id: dead-eyed-stare
  name: Dead-Eyed Stare
  skill: intimidation
  summary: Nobody holds your eye for long.
  core: [scary, steely-gaze, fearsome-gaze]
  extras: [aura-of-menace, aura-of-fear, master-of-fear]
- id: never-cross-me
  name: Never Cross Me
  skill: intimidation
  summary: Your threats are believed.
  core: [scary, unapproachable, the-promise-of-pain]
  extras: [aura-of-menace, steely-gaze, subtle-menace]
- id: under-their-skin
  name: Under Their Skin
  skill: intimidation
  summary: A soft word from you festers for days.
  core: [subtle-menace, the-serpents-tongue, infuriate]
  extras: [scary, the-promise-of-pain, unapproachable]
- id: i-miss-nothing
  name: I Miss Nothing
  skill: investigation
  summary: One hair on a carpet is plenty.
  core: [focused-senses, impossible-detail]
  extras: [lip-reading, quick-eye]
- id: private-eye
  name: Private Eye
  skill: investigation
  summary: You carry the whole crime scene away in your head.
  core: [scene-of-the-crime, eye-for-detail]
  extras: [quick-eye, cold-read, uncanny-hunch]
- id: international-attorney
  name: International Attorney
  skill: leadership
  summary: You can argue a case in any country's courts.
  core: [legal-eagle, world-court]
  extras: [center-of-the-web, instant-functionary, linguist, gift-of-tongues]
- id: master-mistress-of-minions
  name: Master/Mistress of Minions
  skill: leadership
  summary: There are always more where those came from. Villains like this one.
  core: [minions, minions, reinforcements]
  extras: [lieutenant, personal-conspiracy]
- id: octopus-head
  name: Octopus' Head
  skill: leadership
  summary: Your people are everywhere, and they all report to you.
  core: [center-of-the-web, ubiquity]
  extras: [funding, personal-conspiracy, lieutenant]
- id: juggernaut
  name: Juggernaut
  skill: might
  summary: You make your own doors.
  core: [herculean-strength, piledriver, unstoppable]
  extras: [unbound]
- id: wrestler
  name: Wrestler
  skill: might
  summary: Once you have a grip, the fight is over.
  core: [wrestler]
  either: [unbound, herculean-strength]
  extras: [body-toss, hammerlock]
- id: collector
  name: Collector
  skill: mysteries
  summary: Your cabinet holds things that ought to have stayed buried.
  core: [secrets-of-the-arcane, personal-artifact, rare-artifact]
  extras: [personal-artifact, rare-artifact, artificer]
- id: hypnotist
  name: Hypnotist
  skill: mysteries
  summary: A swinging watch, and a mind lies open.
  core: [mesmerist, hypnotic-speech, minds-shadow]
  extras: [enthrall]
- id: mystic
  name: Mystic
  skill: mysteries
  summary: Cards and palms tell you more than they should.
  core: [fortuneteller, palm-reader]
  extras: [herbal-remedies, psychic, voices-from-beyond, words-on-the-wind]
- id: psychic-summoner
  name: Psychic Summoner
  skill: mysteries
  summary: The departed answer when you call.
  core: [psychic, voices-from-beyond, words-on-the-wind]
  extras: [spirit-companion]
- id: ace
  name: Ace
  skill: pilot
  summary: You learnt your flying under fire.
  core: [flying-ace, death-from-above, barnstormer]
  extras: [fly-by-night, walk-away-from-it]
- id: experimental-pilot
  name: Experimental Pilot
  skill: pilot
  summary: You fly what nobody else has tried, and survive the landings.
  core: [personal-aircraft, prototype-aircraft, walk-away-from-it]
  extras: [barnstormer, flawless-navigation, plane-mechanic]
- id: everybodys-friend
  name: Everybody's Friend
  skill: rapport
  summary: Strangers are delighted to see you.
  core: [best-foot-forward, ladies-man, five-minute-friends]
  extras: [international, smooth-over, the-right-questions]
- id: mister-mouth
  name: Mister Mouth
  skill: rapport
  summary: While you are talking, nobody gets anything else done.
  core: [blather, smooth-over]
  extras: [best-foot-forward, the-right-questions, international]
- id: cool-as-a-cucumber
  name: Cool as a Cucumber
  skill: resolve
  summary: Insults and threats slide off you.
  core: [smooth-recovery, aplomb, iron-determination]
  extras: [unflappable, inner-strength]
- id: makes-it-look-easy
  name: Makes It Look Easy
  skill: resolve
  summary: The ceiling comes down, and you finish your tea.
  core: [smooth-recovery, unflappable, right-place-right-time]
  extras: [cool-customer, aplomb, danger-sense, saw-it-coming]
- id: unyielding
  name: Unyielding
  skill: resolve
  summary: Will alone keeps you on your feet.
  core: [inner-strength, still-standing, driven, unyielding]
  extras: [iron-determination, feel-the-burn]
- id: fantastically-rich
  name: Fantastically Rich
  skill: resources
  summary: You have lost count of what you own.
  core: [best-that-money-can-buy, long-term-investment, money-is-no-object]
  extras: [grease-the-wheels, money-talks]
- id: king-queen-of-the-castle
  name: King/Queen of the Castle
  skill: resources
  summary: Your fortune went into a stronghold.
  core: [headquarters, lair]
  extras: [stately-pleasure-dome, home-away-from-home, trusted-employee]
- id: mad-scientist
  name: Mad Scientist
  skill: science
  summary: Your machines work, though they have no right to.
  core: [scientific-genius, scientific-invention, weird-science, mad-science]
  extras: [personal-gadget, universal-gadget]
- id: medical-doctor
  name: Medical Doctor
  skill: science
  summary: You keep the others alive.
  core: [doctor, medic]
  extras: [surgeon, forensic-medicine]
- id: science-hero-heroine
  name: Science Hero/Heroine
  skill: science
  summary: You have a theory, and it is about to save everyone.
  core: [scientific-genius, scientific-invention, theory-in-practice]
  extras: [weird-science, personal-gadget, universal-gadget]
- id: illusionist
  name: Illusionist
  skill: sleight-of-hand
  summary: "A card or an elephant: you can make either vanish."
  core: [legerdemain, stage-magic, master-of-illusion]
  extras: [cool-hand, sucker-punch, juggler, catch]
- id: pickpocket
  name: Pickpocket
  skill: sleight-of-hand
  summary: A jostle, an apology, and the wallet is yours.
  core: [bump-and-grab, sucker-punch]
  extras: [cool-hand]
- id: man-woman-of-shadows
  name: Man/Woman of Shadows
  skill: stealth
  summary: You strike from the dark, and are back in it.
  core: [in-plain-sight, master-of-shadows, quick-exit, vanish, shadowed-strike]
  extras: [deadly-shadows]
- id: swift-and-silent
  name: Swift and Silent
  skill: stealth
  summary: You can run over gravel without a sound.
  core: [in-plain-sight, master-of-shadows, lightfoot, like-the-wind]
  extras: [hush, quick-exit]
- id: cowboy-cowgirl
  name: Cowboy/Cowgirl
  skill: survival
  summary: You do everything better from the saddle.
  core: [hands-free, hell-bent-for-leather]
  extras: [breaking-it-in, ride-anything, animal-companion]
- id: hunter
  name: Hunter
  skill: survival
  summary: You never lose a trail, or your way.
  core: [due-north, tracker]
- id: jungle-prince
  name: Jungle Prince
  skill: survival
  summary: Wild creatures take you for one of their own.
  core: [animal-friend, king-of-the-beasts]
  extras: [call-of-the-wild, animal-companion, due-north, tracker]
- id: combat-juggler
  name: Combat Juggler
  skill: weapons
  summary: Whatever is thrown at you comes back.
  core: [catch, juggler]
  extras: [ricochet, good-arm, anything-goes]
- id: man-woman-from-another-time
  name: Man/Woman from another Time
  skill: weapons
  summary: You bring a famous blade to a century of guns.
  core: [close-at-hand, weapon-of-destiny]
  extras: [good-arm, flawless-parry, riposte, turnabout]
- id: skilled-fencer
  name: Skilled Fencer
  skill: weapons
  summary: Each attack on you is an opening.
  core: [flawless-parry, riposte, turnabout]
  extras: [close-at-hand, weapon-of-destiny, weapons-of-the-world, anything-goes]
