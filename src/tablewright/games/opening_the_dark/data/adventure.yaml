name: Last One Out
scenes:
  - name: The attendants' office
    text: >-
      The office is the one dry room in the building. A register lies open on the desk, and the ink of its last line is
      fresh. Through the hatch you can see the high chair at the poolside. Someone is sitting in it who was not there as
      you passed, and she is counting under her breath. She counts the four of you. Then she counts a fifth.
    notes: >-
      This is Edith Sarn, who was on duty on the last night and came up one short. She wants a full count, and she will
      not hurt anyone who is leaving.


      The fright. Tap Frighten, for a Disturbance of 3. Most will fail, and that is as it should be: Madness is what
      works the book in scene 4. Each who fails taps Choose a disorder. A phobia of water suits.


      Talking. On her sheet, Spend Essence lets her speak. Diplomacy at Difficulty 2, or a promise to bring everyone
      out, and she tells them that Wren was carried down past the slipper baths, that the Deacon's book can wake her,
      and that the thing below hates plain iron. There is a pure iron sluice key on the wall. If they fail or threaten
      her, tap Possess: she walks one of them to the cellar door, says "Fetch her" with their mouth, and lets go. They
      learn the way, and nothing else.


      The deed. Show the handout "The register". Locker 41 is on the key that the Late Bather wore: he was Daniel Pell,
      and in his fashion he was alive. Whoever struck him down taps Ethos on their sheet and answers for offence 6, a
      death by accident. If they let him be, tap Give back 1 Will for whoever argued for it, and let Mr. Pell limp in
      and beg them to finish it gently. That is offence 3.
    cast:
      - {who: lifeguard, shown: name}
  - name: The slipper baths
    text: >-
      Ten iron tubs line a tiled passage, and each is full to the brim. In each lies someone from the street outside, in
      nightclothes, smiling, with their face just under. You know the woman from the corner shop. As your light reaches
      the door at the far end, all ten sit up together, without opening their eyes.
    notes: >-
      These people come in their sleep to be eased of bad hips and worse news. The Undertow moves them like fingers.
      They will hold on to anyone who makes for the far door.


      Ways through. Stealth at Difficulty 2, each for themselves, with the torches off. Or shut the stopcock, which
      drains the tubs and wakes them all: Search at Difficulty 2 to find it, then Repair or a bare Strength roll at
      Difficulty 3. More, then Work together, adds everyone's successes.


      If they fail, tap Start a fight, and then Play 10 opponents for me in each turn. "Like opponents share
      initiative", in Set-up, has them move as one. The stopcock can still be turned, as an action, and that ends it. So
      does three turns of shoving. Say so, for a long brawl will use up the Will that they need below. A beaten party
      wakes in the tubs hours later, with the way clear.


      Fists and batons only do Stun. Anyone who kills a sleeper answers to their Ethos afterwards, for offence 5.


      Before they go down, give Noor time for First aid. An hour's Rest, under GM tools, clears a Stun.
    cast:
      - {who: sleepwalker, count: 10}
  - name: The spring
    text: >-
      Under the boilers is a round room far older than the baths, and in its floor is a well of black water with no
      ripple on it. Wren Adeyemi lies an inch below the surface with her coat still buttoned. Her eyelids move. On a
      music stand beside the well, someone has left a swollen book open, as though they hoped that you would read it.
    notes: >-
      Wren is unhurt and dreaming. Lifted out asleep, she does not breathe until she is put back. The Deacon has left
      the book on purpose: the well is owed a gift, and he would rather that it was theirs.


      Show the handout "The open page". Knowledge (arcane lore) at Difficulty 2 explains it: anyone can read this aloud,
      the shaken do it best, and every ten minutes it takes something for good.


      The ritual. The reader taps More, then Begin a ritual: a General effect by a tome of the Dark Art. Choose
      Necromancy, a tome of rank 3, and Moderate. That is Difficulty 4, and opening the book is a Disturbance of 3. Then
      they tap Work the ritual, with the other three as untrained assistants. Each roll costs a rank of Will or of an
      Attribute, and one or two usually do it. Ask what it is that they forget, or can no longer do. The book would take
      a life instead, and there are ten upstairs: that is offence 3.


      If it works, Wren wakes, coughing, and can run. If it is ruined, choose the mishap Madness, at 3. She wakes all
      the same, but something comes up with her: in the next scene, swap a Devotee for a Drowned Thing. If nobody will
      pay, Noor can start her breathing with Treat Injury at Difficulty 4, and if her first try fails, the Drowned Thing
      comes too.


      The Undertow listens, out of sight. Between rolls, let it offer each of them the one cure that they want.
    cast:
      - {who: undertow, shown: nothing}
  - name: Last one out
    text: >-
      You climb back to find the pool full. Between you and the doors stands a mild man in a good overcoat, with three
      of his congregation. "Nine hundred people in this street, and not a funeral in eleven years," he says. "It asks
      for one. I should be interested to hear your arithmetic." Behind him the water draws back from the shallow end,
      and stands up.
    notes: >-
      The Deacon means it. Let them answer him before any dice are thrown. Intimidate or Diplomacy at Difficulty 3 sends
      one Devotee home.


      Seeing the Undertow is a Disturbance of 3. Then tap Start a fight. This one can be lost: a fresh party of four
      loses about one time in four. Leave out a Devotee for each of them who is badly hurt or missing.


      The Undertow is solid, and its Essence is its health. It ignores Stun, so Tobias needs the sluice key: attack as
      with the baton, and under the form's More say that it counts as Pure iron. At 0 Essence it falls back down the
      drain, and the others give up. To play it cruelly, take its turn yourself and Possess whoever has the gun.


      If they promised Edith a full count, she blows her whistle when the first of them falls. Tap the Undertow's
      Essence, and take off 4.


      They need not win. Anyone can reach the doors with Athletics at Difficulty 2, or 3 with someone to carry. If they
      are beaten, they wake on the pavement at dawn with wet hair, wholly cured, and one fewer than they were.


      If Wren gets out, they hear the count come right at last, and the high chair is empty. By spring there have been
      six funerals in Marlow Street. Open Menu, then End of the night: this is a chapter's end.
    cast:
      - {who: deacon, shown: name}
      - {who: undertow, shown: name}
      - {who: devotee, count: 3}
handouts:
  - name: "For the GM: Last One Out"
    private: true
    text: >-
      A spring under the Marlow Street baths mends whoever lies in it. The thing in the spring, the Undertow, asks for
      one swimmer every eleven years. Last time it had Daniel Pell, the caretaker's son, and the baths were closed. Now
      Deacon Thrale, who brings the street to the waters, has given it Wren Adeyemi, a student who asked why nobody here
      ever dies. At dawn it will keep her. Her mother has rung everyone who might believe her, and four have come.


      There are five scenes, for about three hours. The first has begun, and the rest are under Scenes, each with its
      notes. The story has drowning, possession and a parent's grief in it. Say so first, and point out the Pause
      button. Describe sounds and wet footprints, and leave the rest to the players. The fights are meant for four: with
      fewer players, tick the spare characters too when you start one, and play them yourself.


      Scene 1. Show the handout "Wren's last messages", and ask each player why they came.


      Listen/Spot at Difficulty 1 hears someone counting, far off. When a torch finds the water, which is running up the
      tiles, tap Frighten, for a Disturbance of 1.


      Mr. Pell wants them gone before they see what his son has become. Intimidate or Diplomacy at Difficulty 3 lowers
      the revolver. Sense Motive at Difficulty 2 sees that it is the thing he is protecting. The Late Bather reaches for
      anyone warm, and cannot follow beyond the pool hall.


      If talk fails, tap Start a fight, and Play 2 opponents for me. The party should win in two or three turns. Mr.
      Pell gives up once he is wounded. Warn the players that "one action, no defence" means what it says. If it goes
      badly, he calls the thing off by name: "Danny."


      Mention the locker key on its wrist, number 41, and note who strikes it down. Wet footprints lead to the office:
      open the next scene.
  - name: Wren's last messages
    text: |-
      23:12  found a way in round the back. dont tell mum
      23:19  checked again. not ONE funeral in this street since the baths shut
      23:31  its warm in here?? the pipes are going
      23:40  theres a lifeguard
      23:40  she says im not to run
      23:58  oh its lovely once youre in
  - name: The register
    text: |-
      Evening session, 9 November, eleven years ago
      In: 41. Out: 40.
      Locker 41, D. Pell, key not returned.
      I have counted again. E. Sarn, attendant

      The same entry follows for every night since, in the same hand, though Edith Sarn was buried two streets away that winter. Beside some, in pencil: "Brought his supper. He knew me today. Dad."

      Tonight
      In: 46. Out:
  - name: The open page
    text: |-
      TO CALL BACK ONE WHO IS KEPT

      Let one read who has seen what they would rather not.
      Let the rest stand round, and say her name when the reader stops for breath.
      The water does not give. It changes one thing for another.
      Put in something that you will miss, and read.
      If she does not stir, it was not enough.

      In the margin, in fountain pen: "It need not be your own."
