name: Action! System
summary: Action-film heroics in any setting. Three dice against a target number, and Action Points when they fall short.
words: {round: turn, conflict: fight}
desks:
  - {id: map, name: Map}
  - {id: gm, name: GM, gm_only: true}
  - {id: campaign, name: Set-up, gm_only: true}
  - {id: actions}
  - {id: build}
example_roll: 3d6+9
opening: >-
  The night ferry is an hour out of port, and rolling hard. Down on the car deck, a lorry full of stolen vaccine is
  being unchained, a launch is coming alongside, and the two people doing it have just heard you on the stairs.
