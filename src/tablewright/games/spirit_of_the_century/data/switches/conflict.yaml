- id: rotating-initiative
  name: Rotating initiative
  summary: Turns go round the table, the GM included, and start one seat further on in each exchange.
- id: grit
  name: Grit
  summary: The GM's characters offer to concede when their consequences reach their grit.
- id: weapon-mismatch
  name: Weapon mismatch
  summary: An attacker who is outreached, and describes no answer to it, may be put at −1.
- id: reloading
  name: Reloading
  summary: After three attacks with Guns, the next is at −1 for reloading.
- id: separate-consequences
  name: Consequences for each track
  summary: Health and Composure each have a mild, a moderate and a severe consequence, in place of one shared set.
- id: rising-consequences
  name: Consequences never step down
  summary: A mild slot that has healed stays unused while a moderate consequence is held.
- id: lasting-blocks
  name: Lasting blocks
  summary: A block stands until the blocker's next turn, in place of the end of the exchange.
- id: brief-surprise
  name: Brief surprise
  summary: Surprise spoils only the first defence roll, and the ambushed keep their action.
- id: weight-once
  name: Lighter shoves
  summary: A push or a throw pays the weight factor once, and one shift for each zone.
