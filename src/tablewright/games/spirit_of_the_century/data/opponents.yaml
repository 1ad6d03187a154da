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
