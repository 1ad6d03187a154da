# Academics
- id: linguist
  name: Linguist
  skill: academics
  group: Languages
  summary: You speak five more languages.
  most: 9
  effects: [{extra: languages, amount: 5}]
- id: gift-of-tongues
  name: Gift of Tongues
  skill: academics
  group: Languages
  summary: You know every ordinary language, and your slots can hold lost or unearthly ones.
  requires: {stunts: [linguist]}
  effects: [{rule: all-tongues}]
- id: walking-library
  name: Walking Library
  skill: academics
  group: Memory
  summary: Your memory is a library as good as your Academics, and research in a real one is a step faster.
  effects:
    - {rule: walking-library, skills: [academics], during: [research]}
    - {quicker: 1, skills: [academics], during: [with-sources]}
- id: photographic-memory
  name: Photographic Memory
  skill: academics
  group: Memory
  summary: Research in anything that you have read before is two more steps faster.
  requires: {stunts: [walking-library]}
  effects: [{quicker: 2, during: [research], when: You have read it before}]
- id: studied-recall
  name: Studied Recall
  skill: academics
  group: Memory
  summary: Once a scene, a fate point and a roll let you memorise one thing for each shift, to examine later.
  requires: {stunts: [photographic-memory]}
  effects: [{task: memorise, cost: 1, limit: scene}]
- id: scholar
  name: Scholar
  skill: academics
  group: Scholarship
  summary: >-
    Academics is +1 in your field and +2 in your speciality, where research is a step faster. Among colleagues it
    complements social skills.
  detail: A field, and a speciality within it
  most: 9
  effects:
    - {bonus: 1, skills: [academics], when: "In your field, {detail}"}
    - {bonus: 2, skills: [academics], when: In your speciality}
    - {quicker: 1, during: [research], skills: [academics], when: In your speciality}
    - {second: academics, plus: 1, skills: [rapport, empathy, deceit, intimidation, leadership, contacting], when: Among others in your field}
    - {second: academics, plus: 2, skills: [rapport, empathy, deceit, intimidation, leadership, contacting], when: Among others in your speciality}
- id: dizzying-intellect
  name: Dizzying Intellect
  skill: academics
  group: Scholarship
  summary: In your own field, you can lie with Academics.
  requires: {stunts: [scholar]}
  effects: [{swap: academics, skills: [deceit], when: Making things up in your own field}]
- id: its-academic
  name: It's Academic
  skill: academics
  group: Scholarship
  summary: Once a session, a declaration from your field gives an aspect at one shift, and another for every two more.
  requires: {stunts: [scholar]}
  effects:
    - {task: flash-of-insight, limit: session}
    - {rule: many-aspects, during: [flash-of-insight]}

# Art
- id: the-artists-eye
  name: The Artist's Eye
  skill: art
  group: Appreciation
  summary: Art tells you whose hand is behind a thing, and each work of art lets you assess its maker once.
  effects:
    - {swap: art, skills: [investigation, academics, science, engineering, burglary, mysteries, empathy, alertness], when: Working out whose work it is}
    - {task: read-the-artist}
- id: virtuoso
  name: Virtuoso
  skill: art
  group: Creation
  summary: Art is +1 in your form and +2 in your speciality, and you work a step faster.
  detail: An art form, and a speciality within it
  effects:
    - {bonus: 1, skills: [art], when: "In your form, {detail}"}
    - {quicker: 1, skills: [art], when: "In your form, {detail}"}
    - {bonus: 2, skills: [art], when: In your speciality}
    - {quicker: 1, skills: [art], when: In your speciality}
- id: moving-performance
  name: Moving Performance
  skill: art
  group: Creation
  summary: A mood that you set stays with the audience for up to a day.
  requires: {stunts: [virtuoso]}
  effects: [{rule: lasting-mood, during: [perform]}]
- id: razor-tongue
  name: Razor Tongue
  skill: art
  group: Persona
  summary: Art complements a social roll made with insults, and goading someone with Intimidation has +1 besides.
  effects:
    - {second: art, skills: [rapport, empathy, deceit, intimidation, leadership, contacting], when: A well-made insult}
    - {bonus: 1, skills: [intimidation], when: A well-made insult}
- id: poison-words
  name: Poison Words
  skill: art
  group: Persona
  summary: A mood that you set may name its target.
  requires: {stunts: [razor-tongue]}
  effects: [{rule: names-names}]
- id: stage-presence
  name: Stage Presence
  skill: art
  group: Persona
  summary: Distractions add only half as much to the difficulty of your performances.
  requires: {stunts: [virtuoso]}
  effects: [{waive: [distraction], halve: true, during: [perform]}]
- id: all-the-worlds-a-stage
  name: All the World's a Stage
  skill: art
  group: Persona
  summary: You can pass as someone else with Art.
  requires: {others: {art: 1}}
  effects: [{swap: art, skills: [deceit], when: Playing someone you are not}]
- id: commissions
  name: Commissions
  skill: art
  group: Reputation
  summary: Once a session, Art stands in for Resources.
  requires: {stunts: [virtuoso]}
  effects: [{swap: art, skills: [resources], limit: session}]
- id: do-you-know-who-i-am
  name: Do You Know Who I Am?
  skill: art
  group: Reputation
  summary: When you give your name, Art complements your dealings with people.
  requires: {stunts: [virtuoso]}
  effects: [{second: art, skills: [rapport, intimidation, deceit, contacting], when: Giving your name}]
- id: weight-of-reputation
  name: Weight of Reputation
  skill: art
  group: Reputation
  summary: For a fate point, Art replaces a social skill with those who know of you. A second makes sure that they do.
  requires: {stunts: [do-you-know-who-i-am]}
  effects:
    - {swap: art, skills: [rapport, intimidation, deceit, contacting], when: They know of you, cost: 1}
    - {swap: art, skills: [rapport, intimidation, deceit, contacting], when: Making sure that they know of you, cost: 2}

# Athletics
- id: contortionist
  name: Contortionist
  skill: athletics
  group: Gymnastics
  summary: You squeeze through impossible gaps with your whole Athletics.
  effects: [{rule: trained, during: [contort]}]
- id: human-spider
  name: Human Spider
  skill: athletics
  group: Uncommon Movement
  summary: You climb at +2, and for a fate point the surface and the weather add nothing.
  effects:
    - {bonus: 2, during: [climb]}
    - {waive: [environment], during: [climb], when: Ignoring the surface and the weather, cost: 1}

# Burglary
- id: criminal-mind
  name: Criminal Mind
  skill: burglary
  group: Perspective
  summary: You investigate a burglar's work with Burglary, at +1 if you have done just such a job.
  effects:
    - {swap: burglary, skills: [investigation], when: A burglar's crime}
    - {bonus: 1, skills: [investigation], when: You have done just such a job}
- id: tripwire-sensibilities
  name: Tripwire Sensibilities
  skill: burglary
  group: Perspective
  summary: You notice traps with Burglary.
  effects: [{swap: burglary, skills: [alertness, investigation], when: Finding or avoiding a trap}]
- id: trespass-tempo
  name: Trespass Tempo
  skill: burglary
  group: Perspective
  summary: On a job you always know the time, and while it goes to plan Burglary is your initiative.
  requires: {stunts: [tripwire-sensibilities]}
  effects:
    - action: Run the job by the clock
      then:
        name: Going to plan
        effects: [{swap: burglary, skills: [alertness], during: [initiative]}, {action: The plan has gone wrong, deed: lift}]
- id: hatpin-maestro
  name: Hatpin Maestro
  skill: burglary
  group: Technique
  summary: Poor tools never hinder your Burglary, and with proper ones you open locks a step faster.
  effects:
    - {waive: [tools], skills: [burglary]}
    - {quicker: 1, skills: [burglary], during: [proper-tools]}
- id: mental-blueprint
  name: Mental Blueprint
  skill: burglary
  group: Technique
  summary: You case a place at +2.
  effects: [{bonus: 2, during: [casing]}]
- id: the-big-heist
  name: The Big Heist
  skill: burglary
  group: Technique
  summary: >-
    Casing gives another aspect at three, five and seven shifts. Declarations can wait for the job itself, one to a
    scene.
  requires: {stunts: [mental-blueprint], others: {burglary: 1}}
  effects:
    - {rule: big-heist, during: [casing]}
    - {action: Reveal an aspect that was planned for, deed: planned-for, limit: scene}
    - {action: Trade a plan for three details, deed: planned-details}

# Contacting
- id: i-know-a-guy-who-knows-a-guy
  name: I Know a Guy Who Knows a Guy
  skill: contacting
  group: Connections
  summary: Contacting is a step faster, and +2 to check what another contact told you.
  effects:
    - {quicker: 1, skills: [contacting]}
    - {bonus: 2, skills: [contacting], when: Checking another contact's story}
- id: insider
  name: Insider
  skill: contacting
  group: Connections
  summary: You get through red tape with Contacting.
  effects: [{swap: contacting, skills: [leadership], when: Dealing with a bureaucracy}]
- id: walk-the-walk
  name: Walk the Walk
  skill: contacting
  group: Connections
  summary: No place is unfamiliar to your Contacting.
  effects: [{waive: [familiarity], skills: [contacting]}]
- id: big-man
  name: Big Man
  skill: contacting
  group: Reputation
  summary: You matter in one walk of life, and what it can supply you get with Contacting in place of Resources.
  detail: A field, such as crime, business or politics
  most: 9
  effects: [{swap: contacting, skills: [resources], when: "It can be had through {detail}"}, {rule: finds-games}]
- id: talk-the-talk
  name: Talk the Talk
  skill: contacting
  group: Reputation
  summary: With people of your field, either Rapport is +2 or Contacting replaces it.
  requires: {stunts: [big-man]}
  effects:
    - {bonus: 2, skills: [rapport], when: With people of your field}
    - rule: barred # The +2 and the swap are alternatives.
      skills: [contacting]
      not_skills: [contacting, resources, leadership, intimidation, deceit, resolve]
      when: With people of your field
    - {swap: contacting, skills: [rapport], when: "With people of your field, in place of the +2"}
- id: big-name
  name: Big Name
  skill: contacting
  group: Reputation
  summary: >-
    Your name is worth +2 to Rapport or Intimidation, the first time with anyone who has heard it. A fate point makes
    sure that they have.
  requires: {stunts: [big-man]}
  effects:
    - {bonus: 2, skills: [rapport, intimidation], when: First dealings with someone who knows your name}
    - {bonus: 2, skills: [rapport, intimidation], when: "First dealings, making sure that they know it", cost: 1}
- id: big-reputation
  name: Big Reputation
  skill: contacting
  group: Reputation
  summary: >-
    For a fate point, Contacting replaces a social skill or Resolve with those who know of you. A second makes sure
    that they do.
  requires: {stunts: [big-name]}
  effects:
    - {swap: contacting, skills: [rapport, intimidation, deceit, leadership, resolve], when: They know of you, cost: 1}
    - {swap: contacting, skills: [rapport, intimidation, deceit, leadership, resolve], when: Making sure that they know of you, cost: 2}

# Fists
- id: brickbreaker
  name: Brickbreaker
  skill: fists
  group: Kung Fu
  summary: Once an exchange, your Fists deal double stress to a thing.
  requires: {stunts: [martial-arts]}
  effects: [{rule: double-stress, skills: [fists], during: [wear-down], limit: exchange}]

# Investigation
- id: scene-of-the-crime
  name: Scene of the Crime
  skill: investigation
  group: Contemplation
  summary: Back in a place that you have searched, you can see in seconds what has changed.
  effects: [{task: spot-changes}]
- id: eye-for-detail
  name: Eye for Detail
  skill: investigation
  group: Contemplation
  summary: For a fate point, make a perception roll in any place that you remember.
  requires: {stunts: [scene-of-the-crime]}
  effects: [{task: revisit, cost: 1}]
- id: uncanny-hunch
  name: Uncanny Hunch
  skill: investigation
  group: Contemplation
  summary: >-
    Once a scene, tell the GM a guess. If it proves right, Investigation or Empathy replaces any skill against its
    subject for an exchange.
  requires: {others: {investigation: 1, empathy: 1}}
  effects: [{action: Have a hunch, deed: have-hunch, limit: scene}]
- id: lip-reading
  name: Lip Reading
  skill: investigation
  group: Observation
  summary: You can follow speech by sight, and at +2 where anyone might have tried.
  effects:
    - {task: read-lips}
    - {bonus: 2, during: [read-lips], when: Anyone could have tried}
- id: focused-senses
  name: Focused Senses
  skill: investigation
  group: Observation
  summary: While you concentrate on one sense, Investigation with it is +2. Any other roll is −2 and breaks the spell.
  detail: A sense
  most: 5
  effects: [{action: Focus your senses, deed: focus-senses}]
- id: impossible-detail
  name: Impossible Detail
  skill: investigation
  group: Observation
  summary: Nothing is harder for your Investigation for being small or faint.
  requires: {stunts: [focused-senses]}
  effects: [{waive: [complexity], skills: [investigation]}]
- id: quick-eye
  name: Quick Eye
  skill: investigation
  group: Observation
  summary: Your Investigation is a step faster, or two if the GM agrees.
  effects:
    - {quicker: 1, skills: [investigation]}
    - {quicker: 2, skills: [investigation], during: [search, assess], when: The GM allows a second step}

# Might
- id: herculean-strength
  name: Herculean Strength
  skill: might
  group: Force
  summary: Outside combat, every weight is two rows lighter for you.
  effects: [{extra: lifting, amount: 2}]
- id: piledriver
  name: Piledriver
  skill: might
  group: Force
  summary: Your Might is +4 against things.
  requires: {stunts: [herculean-strength]}
  effects:
    - {bonus: 4, skills: [might], during: [break, wear-down]}
    - {bonus: 4, skills: [might], not_during: [break, wear-down, lift, carry, defence], when: Smashing a thing}
- id: unbound
  name: Unbound
  skill: might
  group: Force
  summary: Your Might is +2 to break out of whatever holds you.
  effects: [{bonus: 2, skills: [might], not_during: [lift, carry], when: Breaking out of bonds or a hold}]

# Sleight of Hand
- id: bump-and-grab
  name: Bump and Grab
  skill: sleight-of-hand
  group: Distractions
  summary: A fate point makes a simple piece of Sleight of Hand a free action.
  effects: [{rule: free-action, during: [pickpocket, conceal], when: As a free action, cost: 1}]
- id: cool-hand
  name: Cool Hand
  skill: sleight-of-hand
  group: Distractions
  summary: >-
    The surroundings never hinder your fine work, and once a scene you shrug off another penalty to Sleight of Hand.
  effects:
    - {waive: [environment], skills: [sleight-of-hand]}
    - {waive: [environment], during: [fine-work]}
    - {waive: [environment], skills: [burglary, science, engineering, art], not_during: [fine-work], when: Fine work with the hands}
    - waive: [circumstance, familiarity, tools, distraction, complexity, supplemental]
      skills: [sleight-of-hand]
      when: Shrugging off one other penalty
      limit: scene
- id: sucker-punch
  name: Sucker Punch
  skill: sleight-of-hand
  group: Distractions
  summary: Against someone who expects no fight, your first punch is Sleight of Hand.
  effects: [{swap: sleight-of-hand, skills: [fists], during: [attack], when: The first blow at someone unsuspecting}]
- id: juggler
  name: Juggler
  skill: sleight-of-hand
  group: Showmanship
  summary: You juggle at +2, or perform with it in place of Art. Sleight of Hand complements your thrown attacks.
  effects:
    - {bonus: 2, skills: [sleight-of-hand], not_during: [perform, pickpocket, attack], when: Juggling}
    - {swap: sleight-of-hand, skills: [art], during: [perform], when: A juggling act}
    - {second: sleight-of-hand, skills: [weapons], during: [thrown]}
- id: legerdemain
  name: Legerdemain
  skill: sleight-of-hand
  group: Showmanship
  summary: You perform magic with Sleight of Hand at +1, and have +1 to hide what else you are doing meanwhile.
  effects:
    - {swap: sleight-of-hand, skills: [art], when: A magic trick}
    - {bonus: 1, skills: [art], when: A magic trick}
    - {bonus: 1, skills: [sleight-of-hand, stealth, deceit], not_during: [perform, hush], when: Under cover of a trick}
- id: stage-magic
  name: Stage Magic
  skill: sleight-of-hand
  group: Showmanship
  summary: On ground that you control, Sleight of Hand works on things of any size.
  requires: {stunts: [legerdemain]}
  effects: [{task: grand-illusion}]
- id: master-of-illusion
  name: Master of Illusion
  skill: sleight-of-hand
  group: Showmanship
  summary: You prepare a grand illusion three steps faster.
  requires: {stunts: [stage-magic]}
  effects: [{quicker: 3, during: [grand-illusion]}]

# Stealth
- id: in-plain-sight
  name: In Plain Sight
  skill: stealth
  group: Hide
  summary: >-
    While you keep still, you can hide anywhere: the surroundings cost you nothing, and searchers have no +2.
  effects:
    - {waive: [environment, position], during: [hide]}
    - {rule: may-try, during: [hide]}
- id: master-of-shadows
  name: Master of Shadows
  skill: stealth
  group: Hide
  summary: >-
    You stay as well hidden while moving a zone, and moving gives watchers half the bonus. In good cover, a fate point
    lets you sprint unseen.
  requires: {stunts: [in-plain-sight]}
  effects:
    - {waive: [environment, position], during: [one-zone, creeping], not_during: [hush]}
    - {rule: may-try, during: [one-zone, creeping], not_during: [hush]}
    - {waive: [movement], halve: true, during: [skulk, sneak]}
    - {extra: soft-steps, during: [skulk, sneak]}
    - {rule: may-try, during: [sneak], when: Sprinting through good cover, cost: 1}
- id: shadowed-strike
  name: Shadowed Strike
  skill: stealth
  group: Hide
  summary: You can attack from hiding and stay hidden, defending with Stealth for that exchange.
  requires: {stunts: [master-of-shadows, vanish]}
  effects:
    - action: Strike from hiding
      then: {name: In the shadows, until: exchange, effects: [{swap: stealth, during: [defence]}]}
- id: deadly-shadows
  name: Deadly Shadows
  skill: stealth
  group: Hide
  summary: When you strike from hiding, you attack with Stealth as well.
  requires: {stunts: [shadowed-strike]}
  replaces: [shadowed-strike]
  effects:
    - action: Strike from hiding
      then: {name: In the shadows, until: exchange, effects: [{swap: stealth, during: [defence, health-attack]}]}
- id: quick-exit
  name: Quick Exit
  skill: stealth
  group: Retreat
  summary: Outside a conflict, beat the best Alertness in the room and you are gone.
  effects: [{task: slip-away}]
- id: vanish
  name: Vanish
  skill: stealth
  group: Retreat
  summary: With a flourish and your action, you can slip away even from a conflict.
  requires: {stunts: [quick-exit]}
  effects: [{rule: vanishes}]
- id: hush
  name: Hush
  skill: stealth
  group: Skulk
  summary: Your one roll hides as many companions as you have Stealth.
  effects: [{task: hush}]
- id: lightfoot
  name: Lightfoot
  skill: stealth
  group: Skulk
  summary: Your trail is 2 harder to follow, and traps set off by weight are 2 easier to pass.
  effects:
    - {bonus: 2, during: [cover-tracks]}
    - {bonus: 2, skills: [stealth, athletics, burglary], not_during: [hush, hide, cover-tracks], when: Passing a trap set off by weight}
- id: like-the-wind
  name: Like the Wind
  skill: stealth
  group: Skulk
  summary: Moving gives watchers half the bonus, or none at all if you are also a master of shadows.
  requires: {stunts: [lightfoot]}
  effects:
    - {waive: [movement], halve: true, during: [skulk, sneak]}
    - {extra: soft-steps, during: [skulk, sneak]}

# Survival
- id: animal-friend
  name: Animal Friend
  skill: survival
  group: Beasts
  summary: You can talk with one kind of animal, using Survival at +2 for any social skill.
  detail: A kind of animal
  effects:
    - {bonus: 2, skills: [survival, rapport, empathy, deceit, intimidation, leadership], when: "Dealing with {detail}"}
    - {swap: survival, skills: [rapport, empathy, deceit, intimidation, leadership], when: "Dealing with {detail}"}
- id: call-of-the-wild
  name: Call of the Wild
  skill: survival
  group: Beasts
  summary: You can summon the animals that are your friends.
  requires: {stunts: [animal-friend]}
  effects: [{task: call-animals}]
- id: king-of-the-beasts
  name: King of the Beasts
  skill: survival
  group: Beasts
  summary: Your way with animals covers all those of the sea, the land, or the vermin.
  requires: {stunts: [animal-friend]}
  detail: Sea creatures, land creatures or vermin
  effects:
    - {bonus: 2, skills: [survival, rapport, empathy, deceit, intimidation, leadership], when: "Dealing with other {detail}"}
    - {swap: survival, skills: [rapport, empathy, deceit, intimidation, leadership], when: "Dealing with other {detail}"}
- id: due-north
  name: Due North
  skill: survival
  group: Orientation
  summary: You always know north. Strange country never hinders you, and you find the way out of a place at +2.
  effects:
    - {waive: [familiarity], during: [navigate]}
    - {bonus: 2, skills: [survival], during: [navigate], when: Finding the way out}
- id: tracker
  name: Tracker
  skill: survival
  group: Orientation
  summary: You read tracks with Survival, and learn one thing for each shift.
  effects: [{rule: trained, during: [track]}]
- id: breaking-it-in
  name: Breaking it In
  skill: survival
  group: Riding
  summary: You break in a mount at +2, and then handle it at +1 for the session.
  effects:
    - {bonus: 2, during: [break-mount, resisting-buck]}
    - {rule: breaks-mounts}
