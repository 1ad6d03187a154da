name: Opening the Dark
summary: Modern horror. Pools of ten-sided dice, wounds that drag at every roll, and a little Will to spend.
words: {round: turn, conflict: fight}
desks:
  - {id: road, name: Vehicles}
  - {id: gm, name: GM tools, gm_only: true}
  - {id: actions}
  - {id: build}
end_of_night:
  - {name: Name any new disorder, command: dark.take-disorder,
     summary: "Each rank of Madness brings one. An old one can change, if the GM agrees."}
  - {name: Reward a Strength of Being, command: dark.regain-will,
     summary: "A Will point comes back to anyone who lived up to theirs tonight, and has not had it yet."}
  - {name: Award XP, command: dark.award-xp,
     summary: "1 or 2 for playing, and as much again for each other reason that applies."}
  - {name: Spend XP, command: dark.advance,
     summary: "A new rank of Will or Ethos also takes away a rank of Madness. Backgrounds are bought on the sheet."}
  - {name: Treat the wounded, command: dark.treat,
     summary: "It takes Treat Injury. Surgery gives back Health at once, and long-term care makes rest count double."}
  - {name: Rest, command: dark.rest,
     summary: "If the story allows it. Stun clears by the hour, Will comes back by the day, and Health by the week."}
  - {name: Next session, command: dark.next-session,
     summary: "Everyone starts it with a Will point more, unless you stop on a cliffhanger. XP held for a chapter is paid."}
example_roll: 1d10+5
opening: >-
  The Marlow Street baths were drained eleven years ago, yet tonight there is water running behind the boarded doors.
  A missing girl's phone last answered from inside. The caretaker has a revolver and no wish for visitors, and
  something wet is climbing out of the deep end.
