- id: background
  name: Background
  tells: youth
  summary: From birth in 1900 to the age of fourteen.
  questions: ["Where did you grow up, and among whom?", "Was there money?", "Who taught you?", "What trouble did you find?"]
  example: Raised on a salvage tug by three uncles, none of whom could swim.
- id: war
  name: The Great War
  tells: war
  summary: From 1914 to 1918, when you found out what you could do.
  questions: ["Did you serve, and whom?", "If not, where were you?", "Who took you under their wing?"]
  example: Lied about my age, and spent two years cutting harbour nets by night.
- id: novel
  name: Your novel
  tells: novel
  summary: Your first great adventure, as its back cover would tell it. Leave room for two guests.
  questions: ["Who was the villain?", "What was at stake?"]
  example: A bell tolls under the North Sea, and every ship that hears it turns for the rocks!
- id: first-guest
  name: First guest part
  tells: guest
  summary: You turn up in somebody else's novel. Work out with its star what you did there.
  questions: ["How did you get mixed up in it?", "What could only you have done?"]
  example: I came through the skylight with the only key, and a day late.
- id: second-guest
  name: Second guest part
  tells: guest
  summary: Another novel, and another star to owe or be owed by.
  questions: ["Were you on the same side at first?", "Who saved whom?"]
  example: I was hired to stop them, and changed my mind on the way down.
