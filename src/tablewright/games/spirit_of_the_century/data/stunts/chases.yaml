# Drive
- id: defensive-driving
  name: Defensive Driving
  skill: drive
  group: Tricks
  summary: In a chase, a maneuver is one easier for you and no easier for anyone else.
  effects: [{extra: chase-ease, skills: [drive], during: [chase]}]
- id: one-hand-on-the-wheel
  name: One Hand on the Wheel
  skill: drive
  group: Tricks
  summary: Doing something else as you drive costs you nothing, and your Drive never holds another skill back.
  effects:
    - {waive: [supplemental], up_to: 1, skills: [drive]}
    - {waive: [supplemental], up_to: 1, not_skills: [drive], when: Driving at the same time}
    - {steady: drive}
- id: turn-on-a-dime
  name: Turn on a Dime
  skill: drive
  group: Tricks
  summary: Tight turns and narrow gaps add nothing to your difficulty, so long as the vehicle fits.
  requires: {stunts: [defensive-driving]}
  effects: [{waive: [environment], skills: [drive], when: A tight turn or a narrow gap}]
- id: unsafe-at-any-speed
  name: Unsafe at Any Speed
  skill: drive
  group: Tricks
  summary: You do double damage to the scenery when you drive, and what you break goes spectacularly.
  requires: {others: {drive: 1}}
  effects: [{rule: wrecker, during: [ram]}]

# Pilot
- id: barnstormer
  name: Barnstormer
  skill: pilot
  group: Flight
  summary: Any gap that your plane might fit, it does. For a fate point, so does one that it should not.
  effects:
    - {action: Fit the plane through a tight gap}
    - {action: Fit the plane through an impossible gap, cost: 1}
- id: flawless-navigation
  name: Flawless Navigation
  skill: pilot
  group: Flight
  summary: You are never lost in the air, and even the uncanny sets your Pilot back by 2 at most.
  effects:
    - {waive: [circumstance, environment, familiarity], all_but: 2, skills: [pilot], when: Something uncanny is leading you astray}
- id: fly-by-night
  name: Fly by Night
  skill: pilot
  group: Flight
  summary: Darkness and weather never make your flying harder, though they can still harm the plane.
  effects: [{waive: [environment], skills: [pilot]}]
- id: flying-ace
  name: Flying Ace
  skill: pilot
  group: Flight
  summary: In an armed plane, you attack with Pilot in place of Guns.
  effects: [{swap: pilot, skills: [guns], during: [attack], when: In a dogfight}]
- id: death-from-above
  name: Death From Above
  skill: pilot
  group: Flight
  summary: A hit from above on another flier deals two more stress, though not in two exchanges running.
  requires: {stunts: [flying-ace]}
  effects:
    - {extra: stress, amount: 2, skills: [guns, pilot], during: [attack], when: Diving on another flier, limit: exchange, rest: 1}
- id: walk-away-from-it
  name: Walk Away From It
  skill: pilot
  group: Flight
  summary: When you crash-land, everyone aboard can cheat death as if they had Death Defiance.
  requires: {others: {pilot: 2}}
  effects: [{action: Crash-land, deed: crash-land}]

# Riding
- id: equestrian
  name: Equestrian
  skill: athletics
  group: Uncommon Movement
  summary: You ride with Athletics in place of Survival.
  effects:
    - {swap: athletics, skills: [survival], during: [chase, race, sprint]}
    - {swap: athletics, skills: [survival], not_during: [chase, race, sprint], when: Riding}
- id: hands-free
  name: Hands Free
  skill: survival
  group: Riding
  summary: Doing something else as you ride costs you nothing.
  effects: [{waive: [supplemental], up_to: 1, when: Riding at the same time}]
- id: hell-bent-for-leather
  name: Hell Bent for Leather
  skill: survival
  group: Riding
  summary: You sprint at +2 on a mount.
  effects:
    - {bonus: 2, skills: [survival], during: [sprint]}
    - {bonus: 2, skills: [athletics], not_skills: [survival], during: [sprint], when: Rolling your mount's Athletics}
- id: ride-anything
  name: Ride Anything
  skill: survival
  group: Riding
  summary: No mount is so strange that it makes riding harder.
  effects:
    - {waive: [familiarity], skills: [survival], during: [chase, race, sprint]}
    - {waive: [familiarity], skills: [survival], not_during: [chase, race, sprint], when: Riding a strange mount}
