- id: lighthouse-keepers-child
  name: Lighthouse Keeper's Child
  suits: youth
  summary: Invoke it to read weather or keep a long watch. It is compelled when a crowd is too much.
- id: seventh-in-line-to-a-small-throne
  name: Seventh in Line to a Small Throne
  suits: youth
  summary: Invoke it at an embassy. It is compelled when the other six want something.
- id: expelled-from-four-schools
  name: Expelled from Four Schools
  suits: youth
  summary: Invoke it to get over a wall. It is compelled when someone gives you an order.
- id: last-one-out-of-the-tunnel
  name: Last One Out of the Tunnel
  suits: war
  summary: Invoke it to keep going in the dark. It is compelled when anybody might be left behind.
- id: the-majors-pocket-watch
  name: The Major's Pocket Watch
  suits: war
  summary: Invoke it to time something to the second. It is compelled when the watch goes missing.
- id: officially-dead-since-1917
  name: Officially Dead Since 1917
  suits: war
  summary: Invoke it to slip past the records. It is compelled when you must prove who you are.
- id: madame-sirocco-wants-me-alive
  name: Madame Sirocco Wants Me Alive
  suits: novel
  summary: Invoke it when her agents have you in their sights. It is compelled when they come to collect.
- id: i-have-seen-the-city-under-the-ice
  name: I Have Seen the City Under the Ice
  suits: novel
  summary: Invoke it to recognise its relics. It is compelled when you need to be believed.
- id: stand-back-i-have-an-idea
  name: Stand Back, I Have an Idea
  suits: novel
  summary: Invoke it for a wild plan. It is compelled when a dull one would do.
- id: always-arrives-by-the-window
  name: Always Arrives by the Window
  suits: guest
  summary: Invoke it to make an entrance. It is compelled when there was a perfectly good door.
- id: we-do-not-mention-lisbon
  name: We Do Not Mention Lisbon
  suits: guest
  summary: Invoke it to work with an old partner without a word. It is compelled when Lisbon comes up.
- id: somebody-has-to-be-sensible
  name: Somebody Has to Be Sensible
  suits: guest
  summary: Invoke it to spot the flaw in a plan. It is compelled when there is no time to object.
- {id: born-on-the-night-express, name: Born on the Night Express, suits: youth}
- {id: brought-up-by-aunts, name: Brought Up by Aunts, suits: youth}
- {id: heir-to-a-bankrupt-circus, name: Heir to a Bankrupt Circus, suits: youth}
- {id: pit-village-stubbornness, name: Pit Village Stubbornness, suits: youth}
- {id: read-every-book-in-the-vicarage, name: Read Every Book in the Vicarage, suits: youth}
- {id: my-twin-got-the-manners, name: My Twin Got the Manners, suits: youth}
- {id: foundling-with-a-silver-key, name: Foundling with a Silver Key, suits: youth}
- {id: sheep-station-know-how, name: Sheep Station Know-How, suits: youth}
- {id: grandmothers-remedies, name: Grandmother's Remedies, suits: youth}
- {id: ran-messages-for-the-docks, name: Ran Messages for the Docks, suits: youth}
- {id: never-owned-new-boots, name: Never Owned New Boots, suits: youth}
- {id: diplomats-brat, name: Diplomat's Brat, suits: youth}
- {id: the-family-firm-expects, name: The Family Firm Expects, suits: youth}
- {id: could-ride-before-i-could-walk, name: Could Ride Before I Could Walk, suits: youth}
- {id: took-the-town-clock-apart, name: Took the Town Clock Apart, suits: youth}
- {id: youngest-of-eleven, name: Youngest of Eleven, suits: youth}
- {id: convent-latin, name: Convent Latin, suits: youth}
- {id: a-name-i-had-to-change, name: A Name I Had to Change, suits: youth}
- {id: river-pilots-apprentice, name: River Pilot's Apprentice, suits: youth}
- {id: mother-was-a-suffragette, name: Mother Was a Suffragette, suits: youth}
- {id: tea-merchants-nose, name: Tea Merchant's Nose, suits: youth}
- {id: afraid-of-deep-water, name: Afraid of Deep Water, suits: youth}
- {id: five-languages-at-the-dinner-table, name: Five Languages at the Dinner Table, suits: youth}
- {id: the-farm-will-be-mine-again, name: The Farm Will Be Mine Again, suits: youth}
- {id: chess-prodigy-retired-at-twelve, name: "Chess Prodigy, Retired at Twelve", suits: youth}
- {id: drove-an-ambulance-at-verdun, name: Drove an Ambulance at Verdun, suits: war}
- {id: sleeps-with-one-boot-on, name: Sleeps with One Boot On, suits: war}
- {id: a-medal-i-did-not-earn, name: A Medal I Did Not Earn, suits: war}
- {id: room-nines-best-codebreaker, name: Room Nine's Best Codebreaker, suits: war}
- {id: escaped-three-camps, name: Escaped Three Camps, suits: war}
- {id: the-sergeants-rules, name: The Sergeant's Rules, suits: war}
- {id: shrapnel-that-forecasts-rain, name: Shrapnel That Forecasts Rain, suits: war}
- {id: a-letter-still-undelivered, name: A Letter Still Undelivered, suits: war}
- {id: friends-on-both-sides, name: Friends on Both Sides, suits: war}
- {id: balloon-observers-eyes, name: Balloon Observer's Eyes, suits: war}
- {id: can-scrounge-anything, name: Can Scrounge Anything, suits: war}
- {id: court-martialled-twice, name: Court-Martialled Twice, suits: war}
- {id: never-volunteer, name: Never Volunteer, suits: war}
- {id: knows-every-engine-by-its-cough, name: Knows Every Engine by Its Cough, suits: war}
- {id: deaf-in-the-left-ear, name: Deaf in the Left Ear, suits: war}
- {id: the-colonel-lied-to-us, name: The Colonel Lied to Us, suits: war}
- {id: two-winters-in-the-desert, name: Two Winters in the Desert, suits: war}
- {id: keeps-pigeons, name: Keeps Pigeons, suits: war}
- {id: steady-hands-bad-dreams, name: "Steady Hands, Bad Dreams", suits: war}
- {id: forged-my-own-papers, name: Forged My Own Papers, suits: war}
- {id: i-will-not-fire-first, name: I Will Not Fire First, suits: war}
- {id: stowaway-on-a-submarine, name: Stowaway on a Submarine, suits: war}
- {id: sole-survivor-of-b-company, name: Sole Survivor of B Company, suits: war}
- {id: field-kitchen-philosopher, name: Field Kitchen Philosopher, suits: war}
- {id: taught-by-the-enemy, name: Taught by the Enemy, suits: war}
- {id: the-glass-cardinals-grudge, name: The Glass Cardinal's Grudge, suits: novel}
- {id: marked-by-the-comet, name: Marked by the Comet, suits: novel}
- {id: half-of-a-treasure-map, name: Half of a Treasure Map, suits: novel}
- {id: banned-from-monte-carlo, name: Banned from Monte Carlo, suits: novel}
- {id: my-autogyro-penelope, name: "My Autogyro, Penelope", suits: novel}
- {id: it-followed-me-home-from-peru, name: It Followed Me Home from Peru, suits: novel}
- {id: the-newspapers-got-it-wrong, name: The Newspapers Got It Wrong, suits: novel}
- {id: honorary-sky-pirate, name: Honorary Sky Pirate, suits: novel}
- {id: immune-to-most-venoms, name: Immune to Most Venoms, suits: novel}
- {id: that-lever-looks-important, name: That Lever Looks Important, suits: novel}
- {id: hunted-by-the-ninth-meridian, name: Hunted by the Ninth Meridian, suits: novel}
- {id: one-day-older-than-i-should-be, name: One Day Older Than I Should Be, suits: novel}
- {id: keeper-of-the-brass-heart, name: Keeper of the Brass Heart, suits: novel}
- {id: always-check-for-a-body, name: Always Check for a Body, suits: novel}
- {id: engaged-to-a-master-criminal, name: Engaged to a Master Criminal, suits: novel}
- {id: the-volcano-was-not-my-fault, name: The Volcano Was Not My Fault, suits: novel}
- {id: a-coat-with-forty-pockets, name: A Coat with Forty Pockets, suits: novel}
- {id: hears-the-signal-from-mars, name: Hears the Signal from Mars, suits: novel}
- {id: no-cage-was-ever-built, name: No Cage Was Ever Built, suits: novel}
- {id: patent-pending, name: Patent Pending, suits: novel}
- {id: a-price-on-my-hat, name: A Price on My Hat, suits: novel}
- {id: gave-my-word-to-a-ghost, name: Gave My Word to a Ghost, suits: novel}
- {id: nobody-gets-left-on-the-moon, name: Nobody Gets Left on the Moon, suits: novel}
- {id: sworn-to-the-lantern-society, name: Sworn to the Lantern Society, suits: novel}
- {id: just-one-more-photograph, name: Just One More Photograph, suits: novel}
- {id: owes-the-doctor-a-life, name: Owes the Doctor a Life, suits: guest}
- {id: second-fiddle-first-rate, name: "Second Fiddle, First Rate", suits: guest}
- {id: professional-hostage, name: Professional Hostage, suits: guest}
- {id: brings-the-getaway-car, name: Brings the Getaway Car, suits: guest}
- {id: rivals-since-cairo, name: Rivals Since Cairo, suits: guest}
- {id: i-told-you-so, name: I Told You So, suits: guest}
- {id: knows-a-man-in-customs, name: Knows a Man in Customs, suits: guest}
- {id: holds-the-other-end-of-the-rope, name: Holds the Other End of the Rope, suits: guest}
- {id: mistaken-for-a-duke, name: Mistaken for a Duke, suits: guest}
- {id: here-for-the-money-honestly, name: "Here for the Money, Honestly", suits: guest}
- {id: good-with-frightened-people, name: Good with Frightened People, suits: guest}
- {id: hopelessly-smitten, name: Hopelessly Smitten, suits: guest}
- {id: late-but-armed, name: "Late, but Armed", suits: guest}
- {id: carries-the-spare-fuse, name: Carries the Spare Fuse, suits: guest}
- {id: once-worked-for-the-villain, name: Once Worked for the Villain, suits: guest}
- {id: godparent-to-a-gorilla, name: Godparent to a Gorilla, suits: guest}
- {id: draws-their-fire, name: Draws Their Fire, suits: guest}
- {id: keeps-everybodys-secrets, name: Keeps Everybody's Secrets, suits: guest}
- {id: not-another-zeppelin, name: Not Another Zeppelin, suits: guest}
- {id: double-or-quits, name: Double or Quits, suits: guest}
- {id: the-only-one-who-read-the-manual, name: The Only One Who Read the Manual, suits: guest}
- {id: patches-up-the-heroes, name: Patches Up the Heroes, suits: guest}
- {id: wrong-place-right-moment, name: "Wrong Place, Right Moment", suits: guest}
- {id: finishes-what-friends-start, name: Finishes What Friends Start, suits: guest}
