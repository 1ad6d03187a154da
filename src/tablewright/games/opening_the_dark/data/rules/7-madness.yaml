- id: OD-78
  key: madness
  name: Madness
  section: Madness
  summary: >-
    A Disturbance calls for a Will roll against its rating less the character's Madness, if any is left. Failure is a
    rank of Madness, and the sixth ends the character. Each new rank of Will or Ethos removes one.
  ruling: >-
    Only the party's characters leave play at 6. The GM's can go on as cultists and hosts.
- id: OD-79
  key: disorders
  name: Disorders
  section: Disorders
  summary: >-
    Each rank of Madness brings a disorder, which flares up at reminders or is always there. Some take dice, and some
    call for a roll.
  ruling: >-
    Their penalties add up, but only one symptom of anxiety is active at a time. Losing a rank removes the newest.
