- id: rotating-initiative
  name: Turns go round the table
  group: Conflict
  summary: Turns go by seat, the GM included, and start one seat further on in each exchange. Otherwise they go by skill.
- id: grit
  name: Opponents give up
  group: Conflict
  summary: An opponent with a grit rating offers to concede after taking that many consequences, so fights end sooner.
- id: weapon-mismatch
  name: Reach matters
  group: Conflict
  summary: An attacker who faces a longer or better weapon, and describes no answer to it, may be put at −1.
- id: reloading
  name: Guns need reloading
  group: Conflict
  summary: After three attacks with Guns, the next is at −1.
- id: separate-consequences
  name: Six consequences
  group: Conflict
  summary: Health and Composure each have a mild, a moderate and a severe consequence, in place of one shared set of three.
- id: rising-consequences
  name: Consequences only get worse
  group: Conflict
  summary: While someone has a moderate consequence, their next is severe, even if the mild one has healed.
- id: lasting-blocks
  name: Blocks last longer
  group: Conflict
  summary: A block stands until the blocker's next turn. Otherwise it ends with the exchange.
- id: brief-surprise
  name: Gentler ambushes
  group: Conflict
  summary: Surprise spoils only the first defence roll, and the ambushed still get to act.
- id: weight-once
  name: Easier pushes and throws
  group: Conflict
  summary: Pushing or throwing someone costs shifts for their weight only once, and then one for each zone.
