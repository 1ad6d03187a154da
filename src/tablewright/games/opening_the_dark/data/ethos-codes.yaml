- id: humane-compassion
  name: Humane Compassion
  summary: The decency that most people start with.
  steps:
    - Killing or tormenting for fun
    - Cruelty to a body, in anger
    - A planned killing
    - Torture as a means to an end
    - Killing to save yourself
    - A death by accident, or savaging with words
    - Needless theft, or threats
    - Hurting someone by accident
    - A small selfishness
    - Wounding feelings without meaning to
- id: dark-enlightenment
  name: Dark Enlightenment
  summary: Rule or be ruled, and deny yourself nothing.
  steps:
    - Facing death for someone else
    - Sparing an easy mark
    - Missing the daily hour of meditation
    - Turning down occult learning
    - Facing prison or worse for someone else
    - Putting love before what you want
    - Staking your position on someone else
    - Serving under anybody
    - Putting off a pleasure
    - Real friendship
