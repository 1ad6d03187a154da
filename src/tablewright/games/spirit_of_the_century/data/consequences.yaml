- id: mild
  heals_in: a-few-minutes
  name: Mild
  summary: Gone after a breather.
  suggestions: {health: Winded, composure: Rattled}
- id: moderate
  heals_in: an-afternoon
  name: Moderate
  summary: Needs some hours of rest.
  suggestions: {health: Cracked Ribs, composure: Badly Shaken}
- id: severe
  heals_in: a-few-weeks
  name: Severe
  summary: Stays for days or weeks.
  suggestions: {health: Barely Standing, composure: Nerve Gone}
