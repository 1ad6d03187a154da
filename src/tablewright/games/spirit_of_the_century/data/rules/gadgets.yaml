- id: SC-80
  key: building
  name: Building and repair
  section: Making Things
  summary: >-
    An item's cost is its quality, the difficulty of building it and the workshop that this needs. It takes a day for
    each step above Mediocre, and one at least. A repair is rolled against the quality: a few hours for stress or a mild
    consequence, a day for a moderate one, a week for a severe one. A miss is made good by up to four steps of time, by
    lost quality, or both; or the GM may allow a partial repair. Restoring lost quality takes a week, and is one harder
    for every two steps lost.
  ruling: >-
    A repair needs no workshop. A device has three boxes, which roll up, and then three consequences; one more hit stops
    it. Getting it going takes as long as its worst consequence. The exchange of a thump is not one of those that it buys.
- id: SC-81
  key: improving
  name: Improving
  section: Improving Things
  summary: >-
    Each improvement adds one to the difficulty and to the workshop needed, and takes 8 hours. Each step slower on the
    time table is +1, and each step faster −1. Weird and mad improvements need the stunt, or a co-inventor whose Science
    restricts the roll. The work lasts for the adventure.
  ruling: >-
    Extra time is worth +4 at most, before and after the roll together. Eight hours is an afternoon, and up to two days
    is a day. Improvements already fitted add to the difficulty but not to the time. Each point of armour stops hits one
    bigger from rolling up. An improvement of the table's own is written as an Additional Capability.
- id: SC-82
  key: stunt-gadgets
  name: Stunt gadgets
  section: Personal Things
  summary: >-
    A personal gadget has three improvements, which may be spread over several devices, and comes back mended with each
    adventure. A universal gadget has two, chosen when it is needed, or is spent on one grand effect that the GM may
    veto. Without the stunt, weird science takes up one more improvement, and mad science two.
  ruling: >-
    A universal gadget lasts for the adventure. Paying for mad science covers weird science too, and with a co-inventor
    neither is paid for. A choice can be changed until its scene ends, unless it was made on the fly.
- id: SC-83
  key: buying-gadgets
  name: Buying gadgets and bombs
  section: Buying Gadgets Outright
  summary: >-
    Finding a seller is a Contacting roll as hard as making the gadget, and takes a day and one more for each
    improvement. The price is the plain item's, and two more for each. A bomb of Fantastic force and Good complexity
    that covers one zone costs Good, and one more for each step added to any of the three.
  ruling: >-
    An improvement adds one to quality and two to price. Only an improved item needs a seller. It lasts for the adventure.
- id: SC-84
  key: artifacts
  name: Artifacts
  section: Artifacts
  summary: >-
    An artifact starts at Good or better. It cannot have Futurization or a Hair Trigger, may be Arcane or Blessed, and
    takes weird improvements freely, at the risk of a complication. Personal artifacts cannot be merged. Rare ones are
    chosen on the fly with three improvements, can be merged, and bring an aspect about their past.
  ruling: >-
    The aspect must be taken unless a fate point is paid. An artifact from a stunt may use mad science; one from a
    workshop may do so only in a world of magic.
