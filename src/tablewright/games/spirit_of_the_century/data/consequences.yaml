- id: mild
  name: Mild
  summary: Gone after a breather.
  suggestions: {health: Winded, composure: Rattled}
- id: moderate
  name: Moderate
  summary: Needs some hours of rest.
  suggestions: {health: Cracked Ribs, composure: Badly Shaken}
- id: severe
  name: Severe
  summary: Stays for days or weeks.
  suggestions: {health: Barely Standing, composure: Nerve Gone}
