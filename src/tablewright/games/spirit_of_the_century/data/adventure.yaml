name: A Storm for Sale
scenes:
  - name: The mail hold
    text: >-
      The Halcyon climbs into cloud. Her hold is a canyon of mailbags, and at the far end, in a locked cage, stands a
      crate stencilled VARGA. Something inside it is knocking. Beside the cage, a brass porter slowly turns its head.
    notes: |-
      The engine has gone: a hook-on biplane took it, and the Baroness, minutes ago. In the crate is Emil Roake, Ilse's old assistant, who sold the plans and was paid with a nailed lid.

      On the Board, add two zones (Mailbags, then Cage with a border of 1) and the aspects Swaying Cargo Nets and Open Cargo Hatch. Then Start a conflict. The porter and the crew only want the heroes off the ship. Let the players enjoy the minions: one good hit fells several.

      The cage is Pick a lock, under More, as a security door: Fair (+2). Afterwards, Reveal Roake. Kindness wins him with Rapport against Average (+1), and Read them, on his sheet, finds his secret aspect. He hands over the invitation: show it. Compel Ilse's My Old Assistant Knows Too Much to make her bring him along.

      If they lose, they are locked in the cage with Roake, who tells them everything, and are unloaded with the mail at Porto Sereno.
    cast:
      - {who: automaton}
      - {who: deckhands}
      - {who: assistant, shown: nothing}
  - name: Lot forty-one
    text: >-
      The ballroom of the Hotel Miramar is full of people who own small countries. A soft-voiced man taps an ivory
      gavel. “Lot forty-one, the weather. A demonstration at dawn. But first, I believe we have guests who are not on my
      list.” Every head turns.
    notes: |-
      Lucian Pell knows where the engine is, and means to have the heroes laughed out of the room before they can ask. Start a conflict and make it social: Deceit and Intimidation attack Composure. Anyone without them can maneuver with Rapport or Art and pass the free tag, or Declare a fact about the lots against Good (+3). Fists would bring the police.

      Anyone who chats to him first may use Read them, on his sheet, to find Half His Lots Are Forgeries; or it can be guessed. He concedes as soon as it is tagged, or at his second consequence. His price for a quiet exit is the catalogue page, the engine's whereabouts (the observatory on Monte Corvo) and the keys of his limousine. Show the page.

      Compel Teo's Something Shiny, or Barnaby's Everyone Knows That Face. If it drags, Reveal the inspector, who has come for Teo but would settle for Pell.

      If they lose, they are thrown out with their consequences. A waiter sells them the page, and they must take the laundry truck.
    cast:
      - {who: auctioneer, shown: name}
      - {who: gossips}
      - {who: inspector, shown: nothing}
  - name: Eleven hairpins
    text: >-
      The road up Monte Corvo has eleven bends and no wall. Above you, a cloud is turning like a millstone. Below you,
      one after another, headlamps come on, and the last pair belongs to something low and scarlet.
    notes: |-
      Vesna Kord is paid to see that nobody reaches the top. In GM tools, Start a chase: Odile flees in a limousine (or the truck) from a short pursuit, with Kord as the villain and the others as passengers. Send pursuers, two Average cars. Once they are wrecked, use Trick for her Dramatic Entrance.

      Each exchange the driver taps Lead the chase and names a difficulty, and whoever misses it takes the shortfall as stress. One passenger may help each time, so ask what they throw, shoot or shout. Add the aspect Hailstones Like Eggs, and compel Never Could Refuse a Dare to make Odile name Great (+4) or more.

      If they win and stop to pull Kord from the wreck, she tells them that one cable feeds the Baroness's giant.

      If their car is wrecked, each hero must Climb, under More: medium height, wet and dark, which comes to Great (+4). Everyone gets there, but whoever fails arrives an exchange late.
    cast:
      - {who: racer}
  - name: The eye of the storm
    text: >-
      The observatory dome stands open, and the engine howls on the telescope's mount. Far below, the lamps of Porto
      Sereno wait for a hurricane. “You are just in time for the demonstration,” calls the Baroness. A man draws a
      sabre. Then what you took for a pylon takes a step.
    notes: |-
      This fight can be lost. With fewer than four heroes, remove the guards, and with two, Strake as well. Draw three zones: Terrace, Dome, and Engine with a border of 2. Add the aspects Screaming Wind and Live Cables. In GM tools, add the obstacle The weather engine, Superb (+5) with 5 stress boxes. Then Start a conflict. The Baroness keeps any consequences from the gantry.

      Tell the players that there are two ways to win: beat everyone, which is slow and costly, or stop the engine with Beat security or an obstacle, under More, from its zone. When it stops, the colossus stops, the guards run and Strake salutes and concedes.

      The colossus throws lightning with Guns and is poor at dodging. Anyone who tags One Cable Feeds It All may spend the tag to silence its projector for an exchange. Strake can be drawn off by a challenge. Compel the Baroness's Cannot Resist Explaining, and Ilse's I Built That Engine: can she bear to break it?

      If they win, dawn comes up clear: show the newspaper. If they lose or concede, the storm takes the harbour's roofs, the engine sells, and they wake in the buyer's cellar, which is your next adventure. Either way, finish with End of the night, in the menu.
    cast:
      - {who: baroness}
      - {who: colossus}
      - {who: duellist}
      - {who: guards}
handouts:
  - name: "GM's briefing: A Storm for Sale"
    private: true
    text: |-
      Baroness Quill has stolen Dr. Varga's weather engine. She will auction it tomorrow night in Porto Sereno, and at dawn she will show the bidders what it can do by flattening the town. The heroes follow it from the airship to the auction, up a mountain road, and into the storm. Each scene's notes are under Scenes. For a short evening, choose Quick fights in Set-up, and skip the road if time runs low.

      Scene 1, the mooring tower, has begun. On the Board, add the aspects Narrow Gantry and Gusting Wind. Ask each player how they get aboard: leaping to the ramp is Athletics against Good (+3), climbing a mooring line is Fair (+2), and passing as crew is Deceit against Fair (+2). A hero who fails still gets there, dangling, and Grell swings first.

      When it comes to blows, Start a conflict. Remind the players that they can invoke an aspect after the dice land. Offer a compel early, by tapping an aspect on a sheet: Barnaby's Never Hits First is a good one. Grell gives up if anyone makes him look down. The Baroness concedes at her first consequence and steps aboard, for she is needed in the last scene.

      Whoever wins, the ship casts off with the heroes on it, as stowaways or as prisoners. End the conflict, and open The mail hold.
  - name: An engraved invitation
    text: |-
      Mr. Lucian Pell requests the pleasure of your money at a private sale of Objects Without Owners.

      The Hotel Miramar, Porto Sereno. Saturday, at eleven in the evening.

      Evening dress. No cheques, no questions, no policemen.
  - name: A page from the catalogue
    text: |-
      LOT 41. THE WEATHER.

      An engine in copper and glass, nearly new, the property of a lady. Makes rain, drought, fog or hurricane to a range of ninety miles. Sold with one guardian, iron.

      Demonstration at dawn. Bidders are advised to watch from their yachts, and not to leave anything of value in the town.

      (In pencil:) Monte Corvo. Tell the Colonel that nobody is to touch the big cable.
  - name: The morning paper
    text: |-
      THE SERENO MESSENGER

      FINE WEATHER CONTINUES

      Residents who reported a whirlpool in the sky over Monte Corvo are assured by the Academy that no such thing is possible. The observatory is closed for repairs, and offers forty tons of scrap iron to anyone who will collect it.

      A titled visitor is helping the police, at considerable length. The mail arrived on time.
