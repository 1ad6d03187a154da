# Deceit
- id: con-man
  name: Con Man
  skill: deceit
  group: Confidence
  summary: You can read people with Deceit, though it shows you only their weaknesses.
  effects:
    - {swap: deceit, skills: [empathy], during: [read], when: Looking for a weakness}
    - {rule: finds-weakness, skills: [empathy], during: [read], when: Looking for a weakness}
- id: the-fix-is-in
  name: The Fix Is In
  skill: deceit
  group: Confidence
  summary: Cheat, and roll Deceit for Gambling. If you lose you are caught, and it counts as high stakes.
  requires: {stunts: [con-man]}
  effects:
    - {swap: deceit, skills: [gambling], when: Cheating}
    - {rule: cheating, skills: [gambling], when: Cheating}
- id: clever-disguise
  name: Clever Disguise
  skill: deceit
  group: Disguise
  summary: With a good kit you make a disguise in minutes, and your full Deceit protects it even from a close look.
  effects: [{rule: may-try, during: [disguise]}]
- id: mimicry
  name: Mimicry
  skill: deceit
  group: Disguise
  summary: Half an hour's study gives you someone's voice and manner, so that passing as them is no harder than usual. A roll can shorten it.
  requires: {stunts: [clever-disguise]}
  effects: [{action: Study someone for half an hour, deed: mimic}, {task: quick-study}]
- id: master-of-disguise
  name: Master of Disguise
  skill: deceit
  group: Disguise
  summary: For a fate point you drop out of play, and later turn out to be any nameless figure that you choose, unless an investigator finds you first.
  requires: {stunts: [clever-disguise, mimicry]}
  effects: [{action: Go under cover, deed: go-under-cover, cost: 1}]
- id: infiltrator
  name: Infiltrator
  skill: deceit
  group: Disguise
  summary: Once while under cover, roll Investigation. Each shift learns a fact or leaves a message.
  requires: {stunts: [master-of-disguise]}
  effects: [{task: infiltrate}]
- id: disguise-of-the-mind
  name: Disguise of the Mind
  skill: deceit
  group: Disguise
  summary: In disguise, Deceit −2 serves as any skill of your persona. Pay a fate point, or roll Resolve to avoid losing yourself in the part.
  requires: {stunts: [master-of-disguise], skills: {deceit: 4}}
  effects:
    - {swap: deceit, offset: -2, when: Your persona's skill, cost: 1}
    - {swap: deceit, offset: -2, when: "Your persona's skill, at the risk of losing yourself"}
    - rule: risks-self
      not_skills: [deceit]
      when: "Your persona's skill, at the risk of losing yourself"
      then: {name: Deep in the part, until: adventure, effects: [{action: Roll Resolve to stay yourself, deed: hold-on}]}
- id: the-honest-lie
  name: The Honest Lie
  skill: deceit
  group: Falsehood
  summary: A lie has +2 when it is wrapped in a truth that matters as much.
  effects: [{bonus: 2, skills: [deceit], when: A lie with a weighty truth in it}]
- id: takes-one-to-know-one
  name: Takes One to Know One
  skill: deceit
  group: Falsehood
  summary: You can spot a lie with Deceit in place of Empathy.
  effects: [{swap: deceit, skills: [empathy], not_during: [read], when: Telling whether someone is lying}]
- id: clever-facade
  name: Clever Facade
  skill: deceit
  group: Falsehood
  summary: When your false face fools a reader, you also find out one of their aspects.
  requires: {one_of: [the-honest-lie, takes-one-to-know-one]}
  effects: [{rule: reads-back}]

# Empathy
- id: ebb-and-flow
  name: Ebb and Flow
  skill: empathy
  group: Intuition
  summary: As a social exchange opens, a fate point buys a quick read of one person, and you keep your action.
  effects: [{task: quick-read, cost: 1, limit: exchange}]
- id: preemptive-grace
  name: Preemptive Grace
  skill: empathy
  group: Intuition
  summary: Your Empathy is two higher for initiative, and you win ties.
  requires: {stunts: [ebb-and-flow]}
  effects: [{extra: initiative, amount: 2, skills: [empathy]}, {rule: wins-ties, skills: [empathy]}]
- id: track-the-soul
  name: Track the Soul
  skill: empathy
  group: Intuition
  summary: To find someone whom you have met, roll Empathy for Investigation.
  effects: [{swap: empathy, skills: [investigation], when: Finding someone whom you have met}]
- id: the-skeptics-ear
  name: The Skeptic's Ear
  skill: empathy
  group: Intuition
  summary: You always know when Deceit is being used on you, so you can meet it with a full defence of Empathy. It does not tell you the truth.
  requires: {others: {empathy: 1}}
  effects:
    - {bonus: 2, skills: [empathy], not_during: [defence, read], when: Wholly on your guard against Deceit}
    - {rule: senses-deceit, during: [read]}
- id: cold-read
  name: Cold Read
  skill: empathy
  group: Insight
  summary: You read people two steps faster.
  effects: [{quicker: 2, during: [read]}]
- id: hearts-secret
  name: Heart's Secret
  skill: empathy
  group: Insight
  summary: Unless you say otherwise, your read finds one of the aspects that matter most to its subject.
  effects: [{rule: reads-the-heart, during: [read]}]
- id: hit-them-where-it-hurts
  name: Hit Them Where It Hurts
  skill: empathy
  group: Insight
  summary: Once Empathy has beaten someone, you can provoke them with it in place of Intimidation.
  effects: [{swap: empathy, skills: [intimidation], when: Provoking someone whom your Empathy has beaten}]
- id: a-peek-inside
  name: A Peek Inside
  skill: empathy
  group: Insight
  summary: After a successful read, ask the GM what the subject would do. A maybe earns a second question.
  requires: {others: {empathy: 2}}
  effects: [{rule: peeks-inside, during: [read]}]

# Endurance
- id: tireless
  name: Tireless
  skill: endurance
  group: Persistence
  summary: Roll Endurance to shorten a night's sleep, or to skip it.
  effects: [{task: short-sleep}]

# Gambling
- id: gambling-man
  name: Gambling Man
  skill: gambling
  group: Luck
  summary: A compel of your gambling aspects starts at two fate points.
  requires: {aspect: an aspect about gambling}
  effects: [{rule: gambling-compels}]
- id: double-or-nothing
  name: Double or Nothing
  skill: gambling
  group: Luck
  summary: Once a scene, have a lost roll made again at higher stakes. Win and nobody loses; lose and take twice the hit.
  requires: {stunts: [gambling-man]}
  effects: [{option: double-or-nothing, skills: [gambling], limit: scene}]
- id: the-devils-own-luck
  name: The Devil's Own Luck
  skill: gambling
  group: Luck
  summary: Your Gambling counts in full even at a game of pure chance.
  requires: {stunts: [gambling-man], others: {gambling: 1}}
  effects: [{rule: skilled-at-chance}]
- id: know-when-to-fold-em
  name: Know When to Fold 'Em
  skill: gambling
  group: Skill
  summary: The GM's gambler rolls first, in secret. You hear whether it tops your skill, and may sit the hand out.
  effects: [{rule: knows-when-to-fold, during: [gamble-against, resisting-gamble-against], when: Have the GM roll first}]
- id: never-bluff-a-bluffer
  name: Never Bluff a Bluffer
  skill: gambling
  group: Skill
  summary: Gambling serves as Deceit to run a bluff, and as Empathy to call one.
  effects: [{swap: gambling, skills: [deceit, empathy], not_during: [read], when: Running or calling a bluff}]
- id: winnings
  name: Winnings
  skill: gambling
  group: Skill
  summary: Once a session, unless you have lately lost, roll Gambling for Resources and say how you won it.
  effects: [{swap: gambling, skills: [resources], when: "You won it, and have not lost lately", limit: session}]
- id: players-club
  name: Players' Club
  skill: gambling
  group: Skill
  summary: Gambling serves as Contacting, though what you hear comes from the card table.
  requires: {others: {gambling: 1}}
  effects: [{swap: gambling, skills: [contacting], when: Asking among gamblers}]

# Mysteries
- id: mesmerist
  name: Mesmerist
  skill: mysteries
  group: Hypnosis
  summary: Any willing subject gives you +2 and goes under a step faster. Your Mysteries can help their recall, and never holds it back.
  effects: [{rule: adept-mesmerist}, {quicker: 1, during: [trance]}]
- id: hypnotic-speech
  name: Hypnotic Speech
  skill: mysteries
  group: Hypnosis
  summary: After some minutes of calm talk, and while it stays calm, Mysteries serves as Rapport or Deceit.
  requires: {stunts: [mesmerist]}
  effects: [{swap: mysteries, skills: [rapport, deceit], when: After some minutes of calm talk}]
- id: minds-shadow
  name: Mind's Shadow
  skill: mysteries
  group: Hypnosis
  summary: You can add to or take from the memory of someone in a full trance.
  requires: {stunts: [mesmerist]}
  effects: [{task: shadow-memory}]
- id: enthrall
  name: Enthrall
  skill: mysteries
  group: Hypnosis
  summary: Mysteries becomes an attack or a maneuver that entrances the unwilling. A consequence brings a full trance. One who is free to leave defends at +2, but no higher for a full defence.
  requires: {stunts: [minds-shadow, hypnotic-speech]}
  effects: [{task: enthrall}]
- id: fortuneteller
  name: Fortuneteller
  skill: mysteries
  group: Secrets
  summary: You may tell two fortunes a session.
  effects: [{extra: fortunes}]
- id: herbal-remedies
  name: Herbal Remedies
  skill: mysteries
  group: Secrets
  summary: Mysteries serves for first aid, for proper care and for finding remedies in the wild. Odd supplies are no hindrance.
  effects:
    - {swap: mysteries, skills: [science], during: [first-aid, treat]}
    - {waive: [tools], during: [first-aid, treat]}
    - {swap: mysteries, skills: [survival], when: Finding remedies in the wild}
- id: palm-reader
  name: Palm Reader
  skill: mysteries
  group: Secrets
  summary: In a few minutes you can read a willing person with Mysteries, and may tell their fortune as well.
  effects:
    - {swap: mysteries, skills: [empathy], during: [read], when: They let you read their palm}
    - {quicker: 2, skills: [empathy], during: [read], when: They let you read their palm}
- id: secrets-of-the-arcane
  name: Secrets of the Arcane
  skill: mysteries
  group: Secrets
  summary: You are an authority on one occult field, for +1. In your speciality it is +2, and research is a step faster.
  detail: An occult field, and a speciality within it
  effects:
    - {bonus: 1, skills: [mysteries], when: "In your field, {detail}"}
    - {bonus: 2, skills: [mysteries], when: In your speciality}
    - {quicker: 1, skills: [mysteries], during: [research], when: In your speciality}
- id: psychic
  name: Psychic
  skill: mysteries
  group: Spirits
  summary: Mysteries serves as Investigation for a place's occult traces, and against the supernatural, for surprise and initiative. What you sense may strike back.
  effects:
    - {swap: mysteries, skills: [investigation], when: Sensing the occult in a place}
    - {swap: mysteries, skills: [alertness], during: [surprise], when: The threat is supernatural}
    - action: Face otherworldly foes, with Mysteries for initiative
      then: {name: Attuned, effects: [{swap: mysteries, during: [initiative]}]}
- id: voices-from-beyond
  name: Voices from Beyond
  skill: mysteries
  group: Spirits
  summary: You can hold a true séance, and struggle with what comes by either Mysteries or Resolve.
  requires: {stunts: [psychic]}
  effects:
    - {task: seance}
    - {swap: mysteries, skills: [resolve], when: Struggling with a spirit that you called}
    - {swap: resolve, skills: [mysteries], not_during: [seance, fortune, omen, trance], when: Struggling with a spirit that you called}
- id: words-on-the-wind
  name: Words on the Wind
  skill: mysteries
  group: Spirits
  summary: Once a session, in a quiet moment, roll Mysteries for an omen from the GM.
  requires: {stunts: [psychic]}
  effects: [{task: omen, limit: session}]

# Rapport
- id: best-foot-forward
  name: Best Foot Forward
  skill: rapport
  group: Charisma
  summary: However badly a first impression goes, they think no worse of you.
  effects: [{rule: never-offends, during: [first-impression]}]
- id: five-minute-friends
  name: Five Minute Friends
  skill: rapport
  group: Charisma
  summary: In a new place, five minutes' talk and a fate point win you a firm friend.
  effects: [{action: Make a friend, deed: make-friend, cost: 1}]
- id: international
  name: International
  skill: rapport
  group: Charisma
  summary: Strange customs never count against you.
  effects: [{waive: [familiarity], skills: [rapport, deceit, empathy, leadership, intimidation]}]
- id: ladies-man
  name: Ladies' Man/Popular Gal
  skill: rapport
  group: Charisma
  summary: Rapport has +2 to seduce someone who might be open to it.
  effects: [{bonus: 2, skills: [rapport], not_during: [resisting-read], when: Seducing someone receptive}]
- id: blather
  name: Blather
  skill: rapport
  group: Wordplay
  summary: While you keep winning with Rapport, or pay a fate point when you lose, your listeners must beat your talk to notice anything.
  effects: [{task: blather}]
- id: heart-on-my-sleeve
  name: Heart on My Sleeve
  skill: rapport
  group: Wordplay
  summary: You open up at +1, and with spin may give away a true fact in place of an aspect.
  effects: [{bonus: 1, during: [opening-up]}, {rule: fact-for-aspect, during: [opening-up]}]
- id: the-right-questions
  name: The Right Questions
  skill: rapport
  group: Wordplay
  summary: You can gather information with Rapport from one person who is not against you, as far as their knowledge goes.
  effects:
    - {swap: rapport, skills: [contacting], during: [gather-information], when: Drawing out one person who is at least neutral}
- id: smooth-over
  name: Smooth Over
  skill: rapport
  group: Wordplay
  summary: Rapport has +2 to calm someone, unless it was you who upset them.
  effects: [{bonus: 2, skills: [rapport], not_during: [resisting-read], when: Calming someone whom you did not upset}]

# Resolve
- id: cool-customer
  name: Cool Customer
  skill: resolve
  group: Cool
  summary: As your action, roll Resolve to clear your first Composure box, or for a fate point, any box up to your shifts.
  requires: {stunts: [smooth-recovery]}
  effects: [{task: keep-cool, limit: exchange}]

# Science
- id: forensic-medicine
  name: Forensic Medicine
  skill: science
  group: Medicine
  summary: Science serves as Investigation for medical evidence. Where it would be the skill anyway, the work is two steps easier.
  effects: [{swap: science, skills: [investigation], when: Medical evidence}, {task: autopsy}]
- id: doctor
  name: Doctor
  skill: science
  group: Medicine
  summary: You have +2 on Science for first aid and proper care, and may hold a medical degree.
  effects: [{bonus: 2, skills: [science], during: [first-aid, treat]}]
- id: medic
  name: Medic
  skill: science
  group: Medicine
  summary: Your first aid reaches one box for every shift. Beyond the end of the track, it can remove a mild wound.
  requires: {stunts: [doctor]}
  effects: [{rule: field-medic, during: [first-aid]}]
- id: surgeon
  name: Surgeon
  skill: science
  group: Medicine
  summary: Surgery and other intensive care has +1. In your speciality it has +2, and you ignore one thing that makes it harder.
  requires: {stunts: [doctor]}
  detail: A field of surgery or medicine
  effects:
    - {bonus: 1, skills: [science], not_during: [first-aid], when: Surgery or intensive care}
    - {bonus: 2, skills: [science], not_during: [first-aid], when: "An operation in your field, {detail}"}
    - {rule: ignores-one-factor, during: [treat], when: "An operation in your field, {detail}"}
