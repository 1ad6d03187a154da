name: Action! System
summary: Action-film heroics in any setting. Three dice against a target number, and Action Points when they fall short.
words: {round: turn, conflict: fight}
desks:
  - {id: map, name: Map, switch: map}
  - {id: gm, name: GM, gm_only: true}
  - {id: actions}
  - {id: build}
end_of_night:
  - name: Treat wounds
    summary: An open wound goes on bleeding. Choose who treats it, with Physician or Surgery.
    command: action.treat
  - name: Let time pass
    summary: If the story skips ahead, everyone heals. You are warned first if someone would bleed to death.
    command: pass-time
  - name: Award experience
    summary: Do this when an adventure ends. It is worth 1 Experience Point, and more for length, success and heroics.
    command: action.award-experience
  - name: Cash in Action Points
    summary: Nobody starts a night with more than three, counting the free one. A spare point is worth 1 Experience Point.
    command: action.trade-points
  - name: Spend experience
    summary: A skill's next level costs that level in points. An attribute's or a group's costs five times as much.
    desk: build
  - name: Renew Action Points
    summary: Each of the party gains the next night's free point. Do this last, since it forgets which skills were used tonight.
    command: action.game-night
example_roll: 3d6+9
opening: >-
  The night ferry is an hour out of port, and rolling hard. Down on the car deck, a lorry full of stolen vaccine is
  being unchained, a launch is coming alongside, and the two people doing it have just heard you on the stairs.
