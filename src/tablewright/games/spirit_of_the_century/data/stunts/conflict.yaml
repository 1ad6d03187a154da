# Alertness
- id: on-top-of-it
  name: On Top Of It
  skill: alertness
  group: Reflexes
  summary: Pay a fate point to take your turn next, between two others.
  effects: [{action: Go next, deed: go-next, cost: 1}]
- id: ready-for-anything
  name: Ready for Anything
  skill: alertness
  group: Reflexes
  summary: Your Alertness is one higher for initiative each time you take this, and you win ties.
  requires: {stunts: [on-top-of-it]}
  most: 9
  effects:
    - {extra: initiative, skills: [alertness]}
    - {rule: wins-ties, skills: [alertness]}
- id: cut-off
  name: Cut Off
  skill: alertness
  group: Reflexes
  summary: Nobody earns spin by defending against you.
  requires: {stunts: [on-top-of-it]}
  effects: [{rule: no-spin, during: [attack, maneuver]}]
- id: run-interference
  name: Run Interference
  skill: alertness
  group: Reflexes
  summary: With a held action, make someone say what they will do, and block it. It costs a fate point unless you promise to block.
  requires: {stunts: [ready-for-anything]}
  effects: [{action: Call someone's next move, deed: run-interference}]
- id: danger-sense
  name: Danger Sense
  skill: alertness
  group: Vigilance
  summary: When ambushed, you are on full defence, surprised or not.
  effects: [{rule: guards-against-ambush}]
- id: saw-it-coming
  name: Saw It Coming
  skill: alertness
  group: Vigilance
  summary: An ambush never drops your defence to Mediocre.
  requires: {stunts: [danger-sense]}
  effects: [{rule: never-surprised}]
- id: constant-vigilance
  name: Constant Vigilance
  skill: alertness
  group: Vigilance
  summary: Ambushes do nothing to you, and you act in the first exchange as usual.
  requires: {stunts: [saw-it-coming]}
  effects: [{rule: never-ambushed}]
- id: take-it-all-in
  name: Take It All In
  skill: alertness
  group: Vigilance
  summary: Given as long as a search would take, Alertness does the work of Investigation.
  requires: {others: {alertness: 2}}
  effects: [{swap: alertness, skills: [investigation], when: Taking the time to soak a place in}]

# Athletics
- id: slippery
  name: Slippery
  skill: athletics
  group: Gymnastics
  summary: You have +2 against being pushed or thrown, and to wriggle out of bonds.
  requires: {others: {athletics: 1}}
  effects:
    - {bonus: 2, during: [resisting-push, resisting-knockback]}
    - {bonus: 2, skills: [athletics, might, sleight-of-hand], when: Escaping bonds}
- id: marathon-training
  name: Marathon Training
  skill: athletics
  group: Speed
  summary: Athletics stands in for Endurance over a long haul, and complements it at other times.
  effects:
    - {swap: athletics, skills: [endurance], when: A long athletic effort}
    - {second: athletics, skills: [endurance], when: Fitness would help}
- id: fast-as-a-leopard
  name: Fast as a Leopard
  skill: athletics
  group: Speed
  summary: You sprint at +2, or give that up to race a horse or a car on level terms.
  requires: {stunts: [marathon-training]}
  effects:
    - {bonus: 2, skills: [athletics], during: [sprint]}
    - {rule: keeps-pace}
- id: faster-than-a-leopard
  name: Faster than a Leopard
  skill: athletics
  group: Speed
  summary: You sprint at +4, or at +2 and level with a horse or a car. Moving one zone costs you nothing.
  requires: {stunts: [fast-as-a-leopard]}
  replaces: [fast-as-a-leopard]
  effects:
    - {bonus: 4, skills: [athletics], during: [sprint]}
    - {rule: keeps-pace}
    - {waive: [movement], up_to: 1}
- id: mighty-leap
  name: Mighty Leap
  skill: athletics
  group: Uncommon Movement
  summary: Borders of height are three lower for you.
  effects: [{extra: leap, amount: 3}]

# Endurance
- id: last-leg
  name: Last Leg
  skill: endurance
  group: Persistence
  summary: A fate point puts off a physical consequence or defeat for an exchange, or until you are hit again. It all lands in the end.
  effects: [{option: defer, cost: 1}]
- id: feel-the-burn
  name: Feel the Burn
  skill: endurance
  group: Persistence
  summary: You can carry a second moderate consequence, if it is a physical one.
  effects: [{extra: health-slots}]
- id: face-the-pain
  name: Face the Pain
  skill: endurance
  group: Persistence
  summary: Once a scene, a fate point clears any one Health box.
  requires: {stunts: [feel-the-burn]}
  effects: [{action: Clear a Health box, deed: clear-health-box, cost: 1, limit: scene}]
- id: bounce-back
  name: Bounce Back
  skill: endurance
  group: Recovery
  summary: Physical consequences heal two steps sooner, so mild ones go even with no break between scenes.
  effects: [{extra: recovery, amount: 2}]
- id: death-defiance
  name: Death Defiance
  skill: endurance
  group: Recovery
  summary: Left for dead out of sight, give up half your fate points to return in a later scene with one consequence.
  effects: [{action: "Cheat death, for half your fate points", deed: defy-death}]
- id: one-hit-to-the-body
  name: One Hit to the Body
  skill: endurance
  group: Toughness
  summary: A hit that would roll up may fill lower boxes that add up to it instead.
  effects: [{option: split}]
- id: thick-skinned
  name: Thick Skinned
  skill: endurance
  group: Toughness
  summary: You have one more Health box.
  requires: {stunts: [one-hit-to-the-body]}
  effects: [{extra: health-boxes}]
- id: man-of-iron
  name: Man of Iron
  skill: endurance
  group: Toughness
  summary: Health stress rolls down to the nearest empty box, while there is one.
  requires: {stunts: [thick-skinned]}
  effects: [{rule: health-rolls-down}]
- id: now-youve-made-me-mad
  name: Now You've Made Me Mad
  skill: endurance
  group: Toughness
  summary: Once a scene, a fate point adds the size of a hit that you took to an action against whoever dealt it, by the next exchange.
  requires: {others: {endurance: 2}}
  effects: [{rule: grudge}]

# Fists
- id: brawler
  name: Brawler
  skill: fists
  group: Brawling
  summary: You defend with Fists at +1 when outnumbered, and deal one more stress to a group of minions.
  effects:
    - {bonus: 1, skills: [fists], during: [outnumbered]}
    - {extra: stress, skills: [fists], during: [against-minions]}
- id: dirty-fighter
  name: Dirty Fighter
  skill: fists
  group: Brawling
  summary: Tagging an opponent's aspect in a fight is worth one more.
  requires: {stunts: [brawler]}
  effects: [{extra: tag, during: [health-attack, health-defence, maneuver]}]
- id: crippling-blow
  name: Crippling Blow
  skill: fists
  group: Brawling
  summary: Once a fight for each opponent, a fate point turns your hit into a consequence, unless they concede.
  requires: {stunts: [dirty-fighter]}
  effects: [{option: force-consequence, skills: [fists], during: [health-attack], cost: 1, limit: scene, each_opponent: true}]
- id: signature-strike
  name: Signature Strike
  skill: fists
  group: Brawling
  summary: Once a fight, announce your special blow. If it lands, it deals a consequence as well as its stress.
  requires: {one_of: [crippling-blow, fist-of-death]}
  effects: [{extra: consequences, skills: [fists], during: [health-attack], when: Announcing the blow, limit: scene}]
- id: mix-it-up
  name: Mix it Up
  skill: fists
  group: Brawling
  summary: Spin from your defences can be saved up for your next attack.
  requires: {stunts: [brawler]}
  effects: [{option: save-spin, during: [health-defence]}]
- id: army-of-one
  name: Army of One
  skill: fists
  group: Brawling
  summary: Attackers gain nothing from their numbers against you.
  requires: {stunts: [mix-it-up]}
  effects: [{rule: ignores-numbers}]
- id: whatevers-on-hand
  name: Whatever's on Hand
  skill: fists
  group: Brawling
  summary: You fight with chairs and bottles using Fists.
  requires: {stunts: [brawler]}
  effects: [{swap: fists, skills: [weapons], when: An improvised weapon}]
- id: fists-of-fury
  name: Fists of Fury
  skill: fists
  group: Brawling
  summary: A full defence is no help against your Fists.
  requires: {stunts: [brawler]}
  effects: [{rule: no-guard, skills: [fists], during: [attack]}]
- id: martial-arts
  name: Martial Arts
  skill: fists
  group: Kung Fu
  summary: You can study an opponent's style, as a maneuver of Fists against Fists. Your tags on that aspect are worth +3.
  effects: [{rule: studied, during: [study]}]
- id: demoralizing-stance
  name: Demoralizing Stance
  skill: fists
  group: Kung Fu
  summary: Showing what you can do lets you roll Fists to intimidate.
  requires: {stunts: [martial-arts]}
  effects: [{swap: fists, skills: [intimidation], when: Showing your form}]
- id: flying-kick
  name: Flying Kick
  skill: fists
  group: Kung Fu
  summary: You can cross one zone and attack with Fists at no penalty, or two at −1.
  requires: {stunts: [martial-arts]}
  effects:
    - {waive: [movement], up_to: 1, skills: [fists], during: [attack]}
    - {extra: stride, skills: [fists], during: [attack]}
- id: flow-like-water
  name: Flow like Water
  skill: fists
  group: Kung Fu
  summary: Your full defence with Fists is worth +3.
  requires: {stunts: [martial-arts]}
  effects: [{bonus: 1, skills: [fists], during: [full-defence]}]
- id: bend-like-the-reed
  name: Bend like the Reed
  skill: fists
  group: Kung Fu
  summary: Spin on a defence can buy a throw against your attacker, at once and for free.
  requires: {stunts: [flow-like-water]}
  effects: [{option: throw, during: [health-defence]}]
- id: lethal-weapon
  name: Lethal Weapon
  skill: fists
  group: Kung Fu
  summary: A fate point makes a mild or moderate consequence from your blow one step worse. They may then concede instead.
  requires: {stunts: [martial-arts]}
  effects: [{option: worsen, skills: [fists], during: [health-attack], cost: 1}]
- id: fist-of-death
  name: Fist of Death
  skill: fists
  group: Kung Fu
  summary: Once a fight for each opponent, a fate point makes your hit fill their highest empty box.
  requires: {stunts: [lethal-weapon]}
  effects: [{option: highest-box, skills: [fists], during: [health-attack], cost: 1, limit: scene, each_opponent: true}]

# Guns
- id: long-shot
  name: Long Shot
  skill: guns
  group: Aiming
  summary: Your guns reach one zone further.
  effects: [{extra: range, skills: [guns]}]
- id: shot-on-the-run
  name: Shot on the Run
  skill: guns
  group: Aiming
  summary: You can defend against physical attacks with Guns.
  effects: [{swap: guns, skills: [athletics, might], during: [health-defence]}]
- id: stay-on-target
  name: Stay on Target
  skill: guns
  group: Aiming
  summary: You take aim at +1, or at +2 through a sight.
  effects:
    - {bonus: 1, skills: [guns], during: [aim]}
    - {bonus: 2, skills: [guns], during: [aim], when: Through a sight}
- id: trick-shot
  name: Trick Shot
  skill: guns
  group: Aiming
  summary: You have +2 to shoot a thing, though not a person.
  effects: [{bonus: 2, skills: [guns], not_during: [attack, defence], when: Shooting an object}]
- id: fast-reload
  name: Fast Reload
  skill: guns
  group: Ammunition
  summary: A fate point rids you of a mild consequence of empty guns, though its slot stays full. You have +2 against being made to waste shots.
  effects:
    - {action: Reload, deed: reload, cost: 1}
    - {bonus: 2, during: [resisting-draw-fire]}
- id: one-shot-left
  name: One Shot Left
  skill: guns
  group: Ammunition
  summary: Fire your last round at +3. Guns is then no use until you spend an action finding more.
  effects:
    - bonus: 3
      skills: [guns]
      during: [attack]
      when: The very last round
      then:
        name: No ammunition
        effects:
          - {rule: barred, skills: [guns], during: [attack, defence, maneuver, block]}
          - {action: Spend the action finding more, deed: spend-turn-to-lift}
- id: rain-of-lead
  name: Rain of Lead
  skill: guns
  group: Ammunition
  summary: Blocking with Guns, you ignore two points of penalty for how much the block covers.
  effects: [{waive: [complexity], up_to: 2, skills: [guns], during: [block]}]
- id: quick-draw
  name: Quick Draw
  skill: guns
  group: Draw
  summary: Drawing a gun costs you nothing, and a block against it is two weaker.
  effects:
    - {waive: [supplemental], up_to: 1, skills: [guns], not_during: [defence], when: Drawing a gun}
    - {bonus: 2, during: [pass-block], when: Drawing a gun}
- id: lightning-hands
  name: Lightning Hands
  skill: guns
  group: Draw
  summary: Guns can set your initiative.
  requires: {stunts: [quick-draw]}
  effects: [{swap: guns, skills: [alertness], during: [initiative]}]
- id: snap-shot
  name: Snap Shot
  skill: guns
  group: Draw
  summary: Once an exchange, buy a further action with Guns between two turns. It costs a fate point, and one more each time in a scene.
  requires: {stunts: [lightning-hands]}
  effects: [{action: Shoot out of turn, deed: snap-shot, cost: 1, limit: exchange}]
- id: two-gun-joe
  name: Two Gun Joe
  skill: guns
  group: Firepower
  summary: With a gun in each hand, your hits deal one more stress, and you resist disarming at +1.
  effects:
    - {extra: stress, skills: [guns], during: [attack], when: A gun in each hand}
    - {bonus: 1, during: [resisting-disarm], when: A gun in each hand}

# Intimidation
- id: infuriate
  name: Infuriate
  skill: intimidation
  group: Control
  summary: You goad at +2, and if they come for you, Intimidation complements your rolls in the first exchange.
  effects:
    - bonus: 2
      skills: [intimidation]
      when: Making them angry with you
      then:
        name: Ready for them
        effects: [{second: intimidation, not_skills: [intimidation], when: The first exchange after they snap}]
- id: subtle-menace
  name: Subtle Menace
  skill: intimidation
  group: Control
  summary: You can threaten from any position, and the other side's advantage counts for two less.
  effects: [{waive: [position], up_to: 2, skills: [intimidation]}]
- id: the-serpents-tongue
  name: The Serpent's Tongue
  skill: intimidation
  group: Control
  summary: You can coax things out of people with Intimidation, though it leaves them rattled and shows only their fears.
  requires: {stunts: [subtle-menace]}
  effects: [{swap: intimidation, skills: [empathy, rapport], not_during: [defence], when: Drawing information out}]
- id: unapproachable
  name: Unapproachable
  skill: intimidation
  group: Control
  summary: You can meet Rapport, Deceit and Empathy with Intimidation in place of Resolve.
  effects: [{swap: intimidation, skills: [resolve], against: [rapport, deceit, empathy]}]
- id: scary
  name: Scary
  skill: intimidation
  group: Fear
  summary: You can meet Intimidation with your own.
  effects: [{swap: intimidation, skills: [resolve], against: [intimidation]}]
- id: aura-of-menace
  name: Aura of Menace
  skill: intimidation
  group: Fear
  summary: Once a scene for each target, a fate point lets you intimidate as a free action, in or out of turn.
  requires: {stunts: [scary]}
  effects:
    - {rule: free-action, skills: [intimidation], during: [attack, maneuver], when: As a free action, cost: 1, limit: scene, each_opponent: true}
- id: aura-of-fear
  name: Aura of Fear
  skill: intimidation
  group: Fear
  summary: Once a scene, a fate point and your action intimidate every foe with one roll at −2. Beat the minions' quality and half of them break.
  requires: {stunts: [aura-of-menace]}
  effects: [{action: Frighten every foe, deed: spread-fear, cost: 1, limit: scene}]
- id: the-promise-of-pain
  name: The Promise of Pain
  skill: intimidation
  group: Fear
  summary: A fate point turns your hit with Intimidation into a consequence.
  requires: {stunts: [scary]}
  effects: [{option: force-consequence, skills: [intimidation], during: [attack], cost: 1}]
- id: steely-gaze
  name: Steely Gaze
  skill: intimidation
  group: Fear
  summary: Lock eyes, and neither of you can do anything but intimidate until one breaks. Both defend against anything else at −2.
  requires: {stunts: [scary]}
  effects: [{rule: gaze, skills: [intimidation], during: [attack], when: Locking eyes}]
- id: fearsome-gaze
  name: Fearsome Gaze
  skill: intimidation
  group: Fear
  summary: Whoever breaks under your gaze takes two consequences, and may still concede.
  requires: {stunts: [steely-gaze]}
  effects: [{rule: fearsome}]
- id: master-of-fear
  name: Master of Fear
  skill: intimidation
  group: Fear
  summary: Your Aura of Fear has no penalty, and minions whom it beats all break unless their leader gives up an action.
  requires: {stunts: [fearsome-gaze, aura-of-fear]}
  effects: [{rule: master-of-fear}]

# Might
- id: unstoppable
  name: Unstoppable
  skill: might
  group: Force
  summary: You can sprint with Might, and whatever you can smash through is two weaker.
  requires: {stunts: [herculean-strength], others: {might: 1}}
  effects:
    - {swap: might, skills: [athletics], during: [sprint]}
    - {extra: smash, amount: 2}
    - {swap: might, skills: [athletics], during: [pass-block], when: It blocks your way}
    - {bonus: 2, during: [pass-block], when: It blocks your way}
- id: wrestler
  name: Wrestler
  skill: might
  group: Wrestling
  summary: Might does the work of Fists.
  requires: {others: {might: 1}}
  effects: [{swap: might, skills: [fists]}]
- id: body-toss
  name: Body Toss
  skill: might
  group: Wrestling
  summary: Whoever you push or throw has one less weight factor.
  requires: {stunts: [wrestler]}
  effects: [{extra: weight, amount: -1, during: [push, knockback]}]
- id: hammerlock
  name: Hammerlock
  skill: might
  group: Wrestling
  summary: A block by holding someone is at +1, and each failure to break it deals them a point of stress.
  requires: {stunts: [wrestler]}
  effects:
    - {bonus: 1, during: [block], when: Grabbing hold of them}
    - {rule: painful-hold, during: [block], when: Grabbing hold of them}

# Resolve
- id: smooth-recovery
  name: Smooth Recovery
  skill: resolve
  group: Cool
  summary: You can carry a second moderate consequence, if it is a social or mental one.
  effects: [{extra: composure-slots}]
- id: aplomb
  name: Aplomb
  skill: resolve
  group: Cool
  summary: Composure stress rolls down to the nearest empty box, while there is one.
  requires: {stunts: [smooth-recovery]}
  effects: [{rule: composure-rolls-down}]
- id: unflappable
  name: Unflappable
  skill: resolve
  group: Cool
  summary: You have +2 on Resolve against being frightened.
  requires: {stunts: [smooth-recovery]}
  effects: [{bonus: 2, skills: [resolve], against: [intimidation], when: It works by fear alone}]
- id: right-place-right-time
  name: Right Place, Right Time
  skill: resolve
  group: Cool
  summary: Blows just miss you, so you can defend in a fight, stroll and take cover with Resolve.
  requires: {stunts: [unflappable]}
  effects:
    - {swap: resolve, skills: [athletics, might], during: [health-defence]}
    - {swap: resolve, skills: [athletics], during: [maneuver, pass-block], when: "Strolling, or taking cover"}
- id: inner-strength
  name: Inner Strength
  skill: resolve
  group: Tenacity
  summary: You have +2 on Resolve against torture or anyone who reaches into your mind, and +3 in all on a full defence.
  effects:
    - {bonus: 2, skills: [resolve], when: "Torture, or someone in your head"}
    - {bonus: -1, skills: [resolve], during: [full-defence], when: "Torture, or someone in your head"}
- id: iron-determination
  name: Iron Determination
  skill: resolve
  group: Tenacity
  summary: Say bluntly what you mean to do, for +1 on Intimidation, Resolve and social defences all scene. Rapport is then closed to you.
  effects:
    - action: Say what you really intend
      then:
        name: Determined
        effects:
          - {bonus: 1, skills: [intimidation, resolve]}
          - {bonus: 1, during: [composure-defence]}
          - {rule: barred, skills: [rapport]}
- id: still-standing
  name: Still Standing
  skill: resolve
  group: Tenacity
  summary: You can carry a further moderate consequence of any kind.
  requires: {stunts: [inner-strength]}
  effects: [{extra: slots}]
- id: driven
  name: Driven
  skill: resolve
  group: Tenacity
  summary: Your own consequences always fit when you invoke them, so they head your list.
  requires: {stunts: [still-standing]}
  effects: [{rule: invokes-consequences}]
- id: unyielding
  name: Unyielding
  skill: resolve
  group: Tenacity
  summary: A fate point trades any one hit to Health for two 1-point hits to Composure.
  requires: {stunts: [driven]}
  effects: [{option: convert, cost: 1}]

# Weapons
- id: flawless-parry
  name: Flawless Parry
  skill: weapons
  group: Proficiency
  summary: Your full defence with Weapons is worth +3.
  effects: [{bonus: 1, skills: [weapons], during: [full-defence]}]
- id: riposte
  name: Riposte
  skill: weapons
  group: Proficiency
  summary: Spin on a close defence with Weapons can deal your attacker a point of stress.
  requires: {stunts: [flawless-parry]}
  effects: [{option: riposte, skills: [weapons], during: [melee-defence]}]
- id: turnabout
  name: Turnabout
  skill: weapons
  group: Proficiency
  summary: Once a scene for each opponent, a fate point makes your riposte deal every shift of the defence.
  requires: {stunts: [riposte]}
  effects: [{option: turnabout, skills: [weapons], during: [melee-defence], cost: 1, limit: scene, each_opponent: true}]
- id: catch
  name: Catch
  skill: weapons
  group: Thrown
  summary: With spin against something thrown, you can catch it.
  effects: [{option: catch, during: [thrown-defence]}]
- id: ricochet
  name: Ricochet
  skill: weapons
  group: Thrown
  summary: Bounce a throw off something, even round a corner, at −1. A hit deals two more stress.
  effects:
    - {bonus: -1, during: [thrown], when: Bouncing it}
    - {extra: stress, amount: 2, during: [thrown], when: Bouncing it}
- id: good-arm
  name: Good Arm
  skill: weapons
  group: Thrown
  summary: You can throw two zones, at −1.
  effects:
    - {extra: range, during: [thrown]}
    - {bonus: -1, during: [long-throw]}
- id: anything-goes
  name: Anything Goes
  skill: weapons
  group: Weaponry
  summary: An improvised weapon is no handicap, and there is always one in reach.
  effects:
    - {waive: [tools], skills: [weapons]}
    - {action: Find something to fight with}
- id: close-at-hand
  name: Close at Hand
  skill: weapons
  group: Weaponry
  summary: Drawing a weapon costs you nothing, and a block against it is two weaker.
  effects:
    - {waive: [supplemental], up_to: 1, skills: [weapons], not_during: [defence], when: Drawing a weapon}
    - {bonus: 2, during: [pass-block], when: Drawing a weapon}
- id: weapons-of-the-world
  name: Weapons of the World
  skill: weapons
  group: Weaponry
  summary: No hand weapon is strange to you. Tell how you once used a new one, for +1 with it all scene.
  effects:
    - {waive: [familiarity], skills: [weapons]}
    - action: Tell of the last time you held a weapon like this new one
      then: {name: An old acquaintance, effects: [{bonus: 1, skills: [weapons]}]}
