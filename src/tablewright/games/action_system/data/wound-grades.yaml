- {id: superficial, name: Superficial, times_hlt: 1}
- {id: light, name: Light, times_hlt: 2, bleeds: 86400, days: true, body: [-1, 0], ignore: 15, stabilise: 12, treat: 12,
   time: {count: 1}, time_unit: minute}
- {id: serious, name: Serious, times_hlt: 4, bleeds: 3600, body: [-3, -1], mind: -3, ignore: 18, stabilise: 15,
   treat: 18,
   time: {count: 1}}
- {id: critical, name: Critical, times_hlt: 5, bleeds: 60, body: [-6, -3], mind: -6, ignore: 18, stabilise: 18,
   treat: 21,
   time: {count: 2}}
- {id: fatal, name: Fatal, bleeds: 3, body: [-6, -3], mind: -6, ignore: 18, stabilise: 21, treat: 24, time: {count: 2}}
