- id: craftsmanship
  name: Craftsmanship
  summary: Finely made. +1 to one skill when the device is used; once for each skill.
  bonus: 1
- id: upgrade
  name: Upgrade
  summary: +2 to one skill, for one narrow use.
  bonus: 2
  detail: On a wet road
- id: additional-capability
  name: Additional Capability
  summary: It does a second job of about the same size, or does its own as well as it would in the pictures.
  detail: Doubles as a winch
- id: armed
  name: Armed
  summary: It hides a barrel or a blade, and so can be used with Guns or Weapons.
  detail: A spring-loaded blade
  arms: true
- id: armored
  name: Armored
  summary: A point of armour. A hit no bigger than the armour marks its box, but never rolls up.
  armour: 1
- id: rugged
  name: Rugged
  summary: Two more stress boxes than the usual three, each time it is fitted.
  boxes: 2
- id: futurization
  name: Futurization
  summary: It holds an invention that is due before 1939.
  detail: A two-way radio
  fits: gadgets
- id: independent
  name: Independent
  summary: It can be left to carry out one simple routine by itself.
  detail: Holds its course
- id: hair-trigger
  name: Hair Trigger
  summary: A bomb with no delay. It may go off at the feet of a poor thrower, or on a carrier who gets hurt.
  touchy: true
  fits: gadgets
- id: miniaturization
  name: Miniaturization
  summary: What filled a room goes into trunks, and what filled a trunk goes on the wrist.
- id: maximization
  name: Maximization
  summary: It is enormous, for the jobs where only size will do.
- id: alternate-usage
  name: Alternate Usage
  summary: With it, one skill does a job that belongs to another.
  detail: Sensing a haunting
  swaps: true
  science: weird
- id: speculative-science
  name: Speculative Science
  summary: It holds an invention from any time up to the year 2000.
  detail: Sees body heat
  science: weird
- id: conscious
  name: Conscious
  summary: It reasons a little, and understands simple orders.
  science: weird
- id: special-effect
  name: Special Effect
  summary: It works on some other principle altogether. The GM says what that is good for.
  detail: Runs on moonlight
  science: weird
- id: unbelievable
  name: Unbelievable
  summary: It does what is still science fiction a century later.
  detail: Cancels gravity
  science: mad
- id: arcane
  name: Arcane
  summary: Whatever it does counts as magic, against foes that nothing else can harm.
  fits: artifacts
- id: blessed
  name: Blessed
  summary: Whatever it does counts as holy. The GM may want its maker to be in holy orders.
  fits: artifacts
