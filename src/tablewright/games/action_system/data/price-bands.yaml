# `up_to` is in dollars. The last band is printed as "$500 million +", so it also takes anything dearer.
- {id: up-to-500, name: Up to $500, up_to: 500, target_number: 12, summary: A good outfit or a household gadget.}
- {id: up-to-5000, name: "Up to $5,000", up_to: 5000, target_number: 15, summary: A computer or a roomful of furniture.}
- {id: up-to-50000, name: "Up to $50,000", up_to: 50000, target_number: 18, summary: A car.}
- {id: up-to-500000, name: "Up to $500,000", up_to: 500000, target_number: 21, summary: A house or a small aircraft.}
- {id: up-to-5000000, name: "Up to $5,000,000", up_to: 5000000, target_number: 24,
   summary: A country estate or a big yacht.}
- {id: up-to-50000000, name: "Up to $50,000,000", up_to: 50000000, target_number: 27,
   summary: An island or a museum treasure.}
- {id: 500000000-or-more, name: "$500,000,000 or more", up_to: 500000000, target_number: 30,
   summary: A great ship or royal regalia.}
