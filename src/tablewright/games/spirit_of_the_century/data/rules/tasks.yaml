- id: SC-24
  key: assessment
  name: Assessment
  section: Assessment and Declaration
  summary: >-
    Time spent watching brings a hidden aspect to light, with a free tag. A person resists with Rapport or Deceit, a
    group with its leader's Leadership or its own quality, and a place with how well it is concealed. With spin, the GM
    may give a second aspect.
  ruling: >-
    It takes half an hour, so it is not for a conflict. One that is made ahead of time keeps its tag through the next
    scene.
- id: SC-25
  key: declaration
  name: Declaring a fact
  section: Setting Declaration Difficulties
  summary: >-
    A knowledge skill can make a new fact true at once, as an aspect with a free tag. The GM asks whether it is
    interesting, whether it would be so if wrong, and whether it suggests something to do. Each no adds 2 to Mediocre.
    The GM may veto it, hide the difficulty, or mark a failure with an aspect.
  ruling: >-
    A failure against a secret difficulty puts up an aspect that only the GM knows to be false. Tagging it counts as a
    wrong guess.
- id: SC-53
  key: research
  name: Research, lab work and languages
  section: Academics
  summary: >-
    A library or laboratory answers questions up to its quality, or one higher in its speciality, and time there makes
    up for a missed roll. A planted falsehood is believed by anyone who rolls below the planter. Each step of Academics
    above Mediocre is one more language, which may be named in play.
  ruling: >-
    Research takes half an hour, and a step longer for each point missed, up to four. If the GM names a difficulty that
    is beyond the facility, a success still knows the answer, but more time is no help.
- id: SC-54
  key: art
  name: Art
  section: Art as Performance
  summary: >-
    A Fair performance puts a broad mood on the scene, or a better one where there is a mood already or a distraction.
    Satire is rolled against its target's Contacting. An improvised work is as good as the roll and loses a step each
    scene. A forgery is Mediocre, Good or Superb to make, and one easier with an original.
  ruling: A mood that a stunt carries on for a day lasts for the session. A forger's roll is the difficulty of detection.
- id: SC-55
  key: climbing
  name: Climbing
  section: Climbing
  summary: >-
    A short climb (20 feet) is Mediocre, a medium one (40) Fair, a long one Great and an extreme one Fantastic. The
    surface, the light and any distraction each add up to 2. Endurance restricts the two longest, unless there is
    somewhere to rest.
- id: SC-57
  key: burglary
  name: Casing, locks and security
  section: Burglary
  summary: >-
    Casing assesses or declares a flaw. Locks run from Mediocre to Fantastic, and are at least 2 harder without the
    proper tools. A security system is as good as its builder's Burglary or Engineering, and costs as much, or one less
    for the builder's own use. One roll beats it, unless the GM gives it stress boxes.
  ruling: Stress on a system or an object rolls up as usual, and a hit that finds no box overcomes it.
- id: SC-58
  key: contacting
  name: Asking around and rumours
  section: Contacting
  summary: >-
    Gathering information is research with people for a library. A strange place is up to 4 harder, less one for each
    week spent there. A rumour is mentioned at Mediocre, goes round at Fair and is acted on at Great, and that roll is
    the difficulty of tracing it.
- id: SC-62
  key: stealth
  name: Hiding and skulking
  section: Stealth
  summary: >-
    Stealth meets Alertness, or Investigation in a search. Light is worth from −4 to +4, and noise 1 either way.
    Watchers have +2 when on alert or searching thoroughly, and +2 for each zone crossed, or from +2 to +8 by pace.
  ruling: One roll meets every watcher, and a tie goes to the watcher.
- id: SC-63
  key: pickpocket
  name: Pockets, palming and disguise
  section: Sleight of Hand
  summary: >-
    The owner of a pocket has +2 to Alertness unless distracted, and onlookers roll without it. The roll to hide an
    object is the difficulty of finding it. A disguise is Deceit against Alertness, and fails against Investigation.
  ruling: An onlooker who is not beaten sees the theft, but does not prevent it.
- id: SC-65
  key: breaking
  name: Breaking things
  section: Breaking Things
  summary: >-
    Roll Might against what the thing is made of. A tool takes off up to 2, and each helper adds 1 to the roll. Every
    try after the second is 1 harder than the last.
- id: SC-66
  key: lifting
  name: Lifting and carrying
  section: Lifting Things
  summary: >-
    Might sets the pounds that can be moved, and twice that can be held up. Helpers add their own. Dice that are not
    negative reach one row further. A load costs −1 for each row above the fourth below capacity, and after a scene it
    takes Endurance rolls that grow harder.
  ruling: >-
    Abysmal is −3. A weight between two rows counts as the heavier, and half a weight factor is dropped. In a pooled
    lift only the roller pushes. A failed Endurance roll puts the load down.
- id: SC-71
  key: survival
  name: Survival
  section: Survival
  summary: >-
    A blind lasts a day and one more for each shift, and lets Survival modify Stealth. Scavenging is Mediocre, Good or
    Superb by rarity, and 1 harder for each requirement. Breaking in a mount is a conflict, which the first consequence
    ends. Riding in a chase goes as driving does.
  ruling: Tracking is rolled at Mediocre without the stunt for it. A blind serves everyone on its builder's side.
