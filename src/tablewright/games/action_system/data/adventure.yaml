name: Cold Chain
scenes:
  - name: Ten up the side
    text: >-
      Grapnels ring on the rail, one after another. Up out of the spray comes a woman in oilskins with an axe and a speargun,
      and behind her nine men with lengths of timber. She looks at the lorry, then at you. “I have paid for that,” she says.
    notes: |-
      Skipper Tveit has paid, and she is the smaller of Voss's two customers. She does not know about the other, or about the bomb.

      Talk. Show her Voss's notebook, and Negotiate (under More) is against Half willing (18). Without it, Against it (27). On a deal she calls her men off, and for no more than one concession she lends her speargun.

      Fight. Tap Start a fight, then Play 10 opponents for me each turn. The party should win, bruised. The toughs run when Tveit falls, or when five of them have: End the fight. Her axe and speargun are left on the deck: whoever takes one adds it under Gear.

      Stunts. A loose car slides with each roll of the ship. Driving against Difficult (21) puts it through three toughs: Deal damage, 14 blunt stunning each. Award an Action Point for anything as bold.

      Overboard is a Fall of 6 m and then Swim rough water, Challenging (18), both under More.

      If they lose, they wake tied to a pipe in the engine room, and the lorry is still aboard: the sea was too high to move it.

      Before going on, have Yusuf Treat a wound for everyone who is bleeding.
    cast: [{who: skipper}, {who: tough, count: 9}]
  - name: Frame thirty-one
    text: >-
      The engine room is hot, and too loud for talk. Half the lamps have been unscrewed. Behind the fuel pumps, taped to the
      bare inside of the hull, is a grey parcel with a kitchen timer on it. It shows four minutes. There are three hundred people
      asleep upstairs.
    notes: |-
      Voss meant the ferry to sink, so that Madame Sorrel would think her cargo had gone down with it. His saboteur is still here, cut off from the ladder. Show the players The parcel.

      On the GM desk, set Light and weather to Mostly obscured, by darkness. The saboteur has Night Vision.

      The ambush. Each hero may Spot an ambush (under More) against Difficult (21). Reveal the saboteur either way. If nobody saw it coming, open with Use an explosive: a stun grenade, from which they can dive. Alone, the saboteur is no match for them, and gives up once hurt. Interrogate or Persuade gets the order of the wires, worth +3.

      The bomb. On the GM desk, Set a long task, The bomb, that needs 20 (5 for each hero). There is time for one roll each, against Challenging (18): Demolitions, Mechanic, Deduction to trace the wiring, or Concentration to hold the lid level. Each roller picks the task under Counts towards. An Action Point adds 5 to the effect number, so this is the place to spend one.

      If they fall short, Give it up and tap Explosion: 8 dice of blunt lethal, with everyone 5 m away and running. Then the sea comes in. Someone must close the valve under water, with Swimming against Difficult (21); Expose them to want of air until they do. The ferry limps in either way.

      Afterwards, treat wounds. On the GM desk, Let time pass for 3 hours, and award everyone an Action Point.
    cast: [{who: saboteur, shown: nothing}]
  - name: The ramp
    text: >-
      Dawn, and the bow doors open on an empty quay. No police, no customs, no clinic van. One long car is parked across the
      foot of the ramp, with its rear window down an inch. Beside it a man in a padded vest is feeding shells into a shotgun. In the
      lorry behind you, the fridge alarm begins to beep.
    notes: |-
      Madame Sorrel has bought the quay for twenty minutes. She stays in the car: Reveal her if they talk, and leave her out of any fight. Give the players time to plan, because there are three ways past.

      Talk. Negotiate is against Dead against it (30), or Half against it (24) if they hand over Voss or his notebook. She wants her money and the man who cheated her. A concession is a favour owed, and your next adventure.

      Drive. Set a long task that needs 20, with three rolls of Driving against Difficult (21). Area Knowledge or Navigation may be the complementary skill. After each roll the Escort gets one shot, with only heads showing. If they fall short, the lorry stalls on the ramp.

      Fight. This is the real danger of the night: trading shots, the party loses about one time in three, and someone may die. His vest stops 12, but only 6 from a knife or a speargun. Tell them so. He can be grabbed and disarmed, he must load after five shots, and the cars give cover. If they disarmed the bomb and kept it, Tavita can Rig a charge, and you tap Explosion for 8 dice.

      When he falls, the window closes and the car leaves. If they lose, Sorrel takes the lorry and calls them an ambulance: a failure that can be put right.

      If the lorry gets through, show The logger. Then go to Menu, End of the night.
    cast: [{who: buyer}, {who: broker, shown: nothing}]
handouts:
  - name: "Cold Chain: the GM's briefing"
    private: true
    text: |-
      For your eyes only. Four scenes, and about two hours.

      The plot. Forty thousand doses of vaccine are on their way to Skarra, an island with measles in its schools. Purser Voss has stolen the papers and sold the load twice: to Skipper Tveit, whose launch is alongside now, and to Madame Sorrel, who waits on Skarra quay. He will leave with Tveit. A bomb in the engine room will explain the rest to Sorrel.

      The heroes are passengers who could not sleep. Ask each player what brought them down the stairs, and who on Skarra they care about. The fights are measured for all four. With fewer players, tick the spare heroes when you Start a fight and play them yourself, or give someone two.

      Scene 1, the car deck, is under way. Voss says that he is checking the lashings. Seeing through that is Awareness or Deduction against Tricky (15): tap the skill on the sheet. Creeping round behind the lorry is Stealth against Challenging (18), and earns a first attack with “The target does not see it coming” ticked.

      When talk runs out, tap Start a fight. It is an easy one, to learn on. Brusk swings his chain, and Voss shoots from behind the cab. Voss gives up when he is hurt or alone. If the heroes somehow lose, the boarders find them on the deck, and Tveit wants to know who they are.

      Either way they get Voss's notebook: show it to the players. Deduction against Challenging (18), or Interrogate (under More), tells them that frame 31 is in the engine room. Failing that, any of the crew knows. Before they can go, open the next scene from Scenes.

      All night, be free with Action Points: about two each, for daring. The GM desk has a button for each hero. A point adds 5 to a roll or to damage after the dice are seen, or takes 5 off a hit. Bullets kill in this game, so tell the players to keep one back.
  - name: Voss's notebook
    text: |-
      The last page, in neat pencil:

      T., by launch, 01:30. 90,000. PAID.
      Mme S., Skarra quay, 06:00. 250,000. PAID.
      K., for frame 31. 5,000 now, 5,000 after.

      Be off the ship by 02:15.
      Be OFF the SHIP by 02:15.

      Cancel milk.
  - name: The parcel
    text: |-
      Two kilos of quarry explosive, in a sandwich box.
      A timer in the shape of a hen.
      Five wires, all of them red.
      A spirit level, glued to the lid, with a wire at each end.

      Behind it: twelve millimetres of steel, and then the sea.
  - name: The logger
    text: |-
      A strip of paper curls out of the lorry's fridge.

      CONSIGNEE: SKARRA COTTAGE HOSPITAL
      KEEP BETWEEN 2 AND 8 °C

      00:00   4.0
      01:30   4.2   DOOR OPEN
      02:00   5.1   SHOCK
      02:15   5.6   SHOCK
      06:00   7.4   ALARM
      06:20   7.9   UNLOADED

      LIMITS NOT EXCEEDED. FIT FOR USE.
