- id: baroness
  name: Baroness Quill
  summary: Means to sell the weather to the highest bidder
  opening: true
  sheet:
    fate_points: 3
    skills: {deceit: 4, guns: 3, intimidation: 3, resolve: 3, alertness: 3, athletics: 2, empathy: 2, resources: 4}
    stunts: [money-talks, grease-the-wheels, subtle-menace]
    aspects: [Everything Has a Price, Pearl-Handled Derringer, Cannot Resist Explaining]
- id: stoker
  name: Stoker Grell
  summary: The Halcyon's biggest crewman, paid not to think
  opening: true
  sheet:
    fate_points: 1
    skills: {might: 3, weapons: 3, fists: 2, intimidation: 2, alertness: 1}
    stunts: [herculean-strength, anything-goes]
    aspects: [Coal Shovel, Afraid of Heights]
- id: rigger
  name: Hired Rigger
  summary: Quick on the ropes, and quicker to run
  sheet:
    skills: {athletics: 2, weapons: 1, alertness: 1}
    aspects: [Not Paid Enough for This]
- id: automaton
  name: Brass Porter
  summary: A luggage automaton with its governor removed
  sheet:
    skills: {might: 4, endurance: 4, fists: 3, resolve: 5}
    stunts: [herculean-strength, piledriver]
    aspects: [Riveted Plate, Winds Down at the Worst Moment]
- id: deckhands
  name: Deck Crew
  summary: Six Average minions with boathooks, for any ship, dock or alley
  sheet:
    concept: A rough crew with boathooks
    follower: {count: 6, quality: 1}
- id: guards
  name: Guard Squad
  summary: Six Fair minions, well drilled and better paid
  sheet:
    concept: Well drilled, and better paid
    follower: {count: 6, quality: 2}
- id: gossips
  name: The Smart Set
  summary: Five Fair minions, deadly in a drawing room and useless in a brawl
  sheet:
    concept: Deadly in a drawing room
    follower: {count: 5, quality: 2, scopes: [social]}
- id: assistant
  name: Emil Roake
  summary: A gifted second-best scientist who sells what he cannot invent
  sheet:
    fate_points: 1
    grit: 1
    skills: {science: 3, engineering: 2, deceit: 2, academics: 1, rapport: 1, alertness: 1}
    stunts: [{stunt: scientific-genius, detail: "physics, electricity"}]
    aspects: [Always the Footnote]
    secret_aspects: [Wants to Be Forgiven]
    gear: [{name: Copied notebooks}]
- id: auctioneer
  name: Lucian Pell
  summary: Auctioneer of stolen wonders, who can ruin a name in one sentence
  sheet:
    fate_points: 3
    grit: 2
    skills: {deceit: 5, rapport: 4, empathy: 4, resolve: 3, intimidation: 3, art: 3, contacting: 2, resources: 2}
    stunts: [the-honest-lie, subtle-menace, smooth-recovery]
    aspects: [Knows What Everyone Is Worth, Never Raises His Voice]
    secret_aspects: [Half His Lots Are Forgeries]
    gear: [{name: Ivory gavel}]
- id: racer
  name: Vesna Kord
  summary: Driver and stunt flyer, barred from every circuit in Europe
  sheet:
    fate_points: 2
    grit: 1
    skills: {pilot: 4, drive: 3, alertness: 3, guns: 2, athletics: 2, engineering: 2, resolve: 1, endurance: 1}
    stunts: [flying-ace, one-hand-on-the-wheel]
    aspects: [Brakes Are for Passengers]
    secret_aspects: [Would Rather Lose Fairly]
    gear:
      - {name: Scarlet roadster, nature: vehicle, vehicle_type: car, speed: 3, cost: 5}
      - {name: Flare pistol, nature: gun}
- id: duellist
  name: Colonel Strake
  summary: A swordsman for hire, and a match for any one hero
  sheet:
    fate_points: 4
    grit: 2
    skills: {weapons: 5, athletics: 4, alertness: 4, endurance: 3, resolve: 3, intimidation: 3, guns: 2, leadership: 2}
    stunts: [flawless-parry, riposte, close-at-hand]
    aspects: [Nineteen Duels and One Scar, Served Under Five Flags]
    secret_aspects: [Cannot Decline a Challenge]
    gear: [{name: Cavalry sabre, nature: weapon}]
- id: colossus
  name: Iron Colossus
  summary: A walking pylon that throws lightning, and a fight for the whole party
  sheet:
    concept: A walking pylon that throws lightning
    fate_points: 4
    skills: {guns: 8, might: 6, endurance: 5, resolve: 5, fists: 4, athletics: 3, intimidation: 3, alertness: 2}
    stunts: [herculean-strength, piledriver, long-shot]
    aspects: [Crowned with Lightning, Every Step an Earthquake]
    secret_aspects: [One Cable Feeds It All]
    gear: [{name: Lightning projector, nature: gun}]
- id: inspector
  name: Inspector Daubeny
  summary: An honest detective, on the trail of the wrong people
  sheet:
    fate_points: 2
    grit: 1
    skills: {investigation: 4, empathy: 3, resolve: 3, alertness: 2, guns: 2, leadership: 2, athletics: 1, fists: 1}
    stunts: [scene-of-the-crime, eye-for-detail]
    aspects: [Never Closes a File, Warrants in Four Languages]
    gear: [{name: Service revolver, nature: gun}, {name: Handcuffs}]
- id: medium
  name: Madame Ozanne
  summary: A fashionable mesmerist whose clients sign things
  sheet:
    fate_points: 3
    grit: 1
    skills: {mysteries: 5, intimidation: 4, resolve: 4, deceit: 3, empathy: 3, rapport: 3, alertness: 1, athletics: 1}
    stunts: [mesmerist, hypnotic-speech, minds-shadow, enthrall]
    aspects: [A Voice Like Warm Smoke, Friends in Every Ministry]
    secret_aspects: [Something Once Answered Back]
    gear: [{name: Opal pendulum}]
- id: tiger
  name: Cave Tiger
  summary: Extinct for ten thousand years, and hungry for most of them
  sheet:
    fate_points: 1
    grit: 2
    skills: {fists: 4, stealth: 4, athletics: 3, alertness: 3, might: 3, endurance: 2, intimidation: 2, survival: 2}
    stunts: [mighty-leap, tracker]
    aspects: [Teeth Like Bayonets, Shies from Fire]
