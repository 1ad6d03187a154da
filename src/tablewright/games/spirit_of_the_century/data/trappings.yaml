- id: research
  name: Research
  skill: academics
  summary: Time in a good enough library makes up for what you do not know.
- id: exposition-and-knowledge-dumping
  name: Exposition and Knowledge Dumping
  skill: academics
  summary: The GM may borrow your voice to explain things, for a fate point.
- id: declaring-minor-details
  name: Declaring Minor Details
  skill: academics
  summary: State a fact from your learning, and roll to make it so.
- id: languages
  name: Languages
  skill: academics
  summary: One more language for each step above Mediocre, named when you need it.
- id: the-truth
  name: The Truth
  skill: academics
  summary: You are wrong only when compelled, or when someone has planted a lie.
- id: avoiding-surprise
  name: Avoiding Surprise
  skill: alertness
  summary: A last roll against an ambusher's Stealth.
- id: art-as-knowledge
  name: Art as Knowledge
  skill: art
  summary: What Academics does, for art and artists.
- id: art-as-craft
  name: Art as Craft
  skill: art
  summary: Make works as good as your skill, or improvise one that soon fades.
- id: art-as-communication
  name: Art as Communication
  skill: art
  summary: Write well, or lend polish to a speech.
- id: art-as-performance
  name: Art as Performance
  skill: art
  summary: Put a mood on the scene.
- id: forgery
  name: Forgery
  skill: art
  summary: Fake a document or a masterpiece.
- id: satire-and-eulogy
  name: Satire and Eulogy
  skill: art
  summary: Aim a performance at one person's good name.
- id: static-art
  name: Static Art
  skill: art
  summary: A painting or a statue sets a mood when it is unveiled.
- id: using-performances
  name: Using Performances
  skill: art
  summary: Set a mood for yourself or a patron to tag afterwards.
- id: jumping
  name: Jumping
  skill: athletics
  summary: Clear a gap at a difficulty that the GM sets.
- id: sprinting
  name: Sprinting
  skill: athletics
  summary: Spend your action to cross zones and borders.
- id: climbing
  name: Climbing
  skill: athletics
  summary: The height sets the difficulty, and conditions add to it.
- id: dodging
  name: Dodging
  skill: athletics
  summary: Defend against physical attacks.
- id: falling
  name: Falling
  skill: athletics
  summary: Roll to lighten the consequence of a fall.
- id: casing
  name: Casing
  skill: burglary
  summary: Find or declare a flaw in a place's security.
- id: locks
  name: Locks
  skill: burglary
  summary: Open anything from a padlock to a vault, given tools.
- id: security
  name: Security
  skill: burglary
  summary: Set up a system of alarms, or get past one.
- id: gather-information
  name: Gather Information
  skill: contacting
  summary: Ask around until someone has the answer.
- id: getting-the-tip-off
  name: Getting the Tip Off
  skill: contacting
  summary: Word reaches you of trouble on its way.
- id: rumors
  name: Rumors
  skill: contacting
  summary: Start a story going round, or trace one to its source.
- id: disguise
  name: Disguise
  skill: deceit
  summary: Pass a casual glance as someone else.
- id: false-face-forward
  name: False Face Forward
  skill: deceit
  summary: Meet an attempt to read you with a false aspect.
- id: cat-and-mouse
  name: Cat and Mouse
  skill: deceit
  summary: Answer a probing question with an attack of lies.
- id: chases
  name: Chases
  skill: drive
  summary: Close the gap, or shake off pursuit.
- id: multiple-vehicles
  name: Multiple Vehicles
  skill: drive
  summary: Several lesser pursuers act as minions do.
- id: chase-scenes
  name: Chase Scenes
  skill: drive
  summary: Outlast a whole budget of pursuers.
- id: passengers
  name: Passengers
  skill: drive
  summary: One passenger at a time can help the driver.
- id: reading-people
  name: Reading People
  skill: empathy
  summary: Learn someone's aspects by talking with them.
- id: poisons
  name: Poisons
  skill: endurance
  summary: Resist whatever has got into your blood.
- id: building-stuff
  name: Building Stuff
  skill: engineering
  summary: Make a device, given time and a workshop.
- id: fixing-stuff
  name: Fixing Stuff
  skill: engineering
  summary: Repair what is broken.
- id: breaking-stuff
  name: Breaking Stuff
  skill: engineering
  summary: Bring down a structure by knowing where it is weak.
- id: playing-the-game
  name: Playing the Game
  skill: gambling
  summary: Find a table, and play for the pot.
- id: ammunition
  name: Ammunition
  skill: guns
  summary: Bullets run out only when that makes a good story.
- id: threat-of-violence
  name: Threat of Violence
  skill: intimidation
  summary: Whoever plainly holds the power has a bonus.
- id: brush-off
  name: Brush Off
  skill: intimidation
  summary: Cow someone for just long enough to walk past.
- id: administration
  name: Administration
  skill: leadership
  summary: An organisation is as well run as its head can make it.
- id: bureaucracy
  name: Bureaucracy
  skill: leadership
  summary: Know the rules, the forms and whom to bribe.
- id: command
  name: Command
  skill: leadership
  summary: Spend your action to direct your minions.
- id: fighting-people
  name: Fighting People
  skill: might
  summary: Strength modifies a blow, and takes over in a hold.
- id: breaking-things
  name: Breaking Things
  skill: might
  summary: Smash through in one effort.
- id: lifting-things
  name: Lifting Things
  skill: might
  summary: Your skill sets how many pounds you can move.
- id: pitching-in
  name: Pitching In
  skill: might
  summary: Helpers pool their strength to lift, and add +1 each to break.
- id: encumbrance
  name: Encumbrance
  skill: might
  summary: A heavy load hinders you, and tires you in the end.
- id: sixth-sense
  name: Sixth Sense
  skill: mysteries
  summary: Notice the uncanny.
- id: mesmerism
  name: Mesmerism
  skill: mysteries
  summary: Put a willing subject into a trance.
- id: arcane-lore
  name: Arcane Lore
  skill: mysteries
  summary: Research the occult, if you can find the library.
- id: fortune-telling
  name: Fortune-Telling
  skill: mysteries
  summary: Make a prediction that hangs over the story as an aspect.
- id: artificing
  name: Artificing
  skill: mysteries
  summary: Make talismans in an arcane workshop.
- id: first-impressions
  name: First Impressions
  skill: rapport
  summary: Improve how a stranger takes to you.
- id: closing-down
  name: Closing Down
  skill: rapport
  summary: Give nothing away, and be seen to.
- id: opening-up
  name: Opening Up
  skill: rapport
  summary: Choose which of your aspects a reader learns.
- id: spending-money
  name: Spending Money
  skill: resources
  summary: Buy what is below your means, and roll for the rest.
- id: lifestyle
  name: Lifestyle
  skill: resources
  summary: You already own what is well within your means.
- id: workspaces
  name: Workspaces
  skill: resources
  summary: Keep a library, a laboratory or a workshop.
- id: lab-work
  name: Lab Work
  skill: science
  summary: Research, with a laboratory for a library.
- id: medical-attention
  name: Medical Attention
  skill: science
  summary: Give first aid, or speed a recovery.
- id: science
  name: Science!
  skill: science
  summary: Declare a fact, so long as it sounds scientific.
- id: pickpocket
  name: Pickpocket
  skill: sleight-of-hand
  summary: Take something from under its owner's nose.
- id: art-of-distraction
  name: Art of Distraction
  skill: sleight-of-hand
  summary: Hide an object where everyone is looking.
- id: hiding
  name: Hiding
  skill: stealth
  summary: Keep still and go unseen.
- id: skulking
  name: Skulking
  skill: stealth
  summary: Move, and still go unseen.
- id: ambush
  name: Ambush
  skill: stealth
  summary: Strike before they can defend themselves properly.
- id: animal-handling
  name: Animal Handling
  skill: survival
  summary: Every social skill in one, where animals are concerned.
- id: riding
  name: Riding
  skill: survival
  summary: Stay on a mount, and use it in a chase.
- id: camouflage
  name: Camouflage
  skill: survival
  summary: Build a blind to hide in.
- id: scavenging
  name: Scavenging
  skill: survival
  summary: Find useful things in the wild.
- id: animal-handling-and-riding
  name: Animal Handling and Riding
  skill: survival
  summary: A beast must take to you before it will work for you.
