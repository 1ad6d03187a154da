- {id: leather-jacket, name: Leather jacket, toughness: 1, high_velocity: 0, dexterity: 0, speed: 30, weight: light,
   pounds: 4}
- {id: leather-armor, name: Leather armor, toughness: 2, high_velocity: 0, dexterity: -1, speed: 30, weight: light,
   pounds: 15}
- {id: light-undercover-shirt, name: Light undercover shirt, toughness: 2, dexterity: 0, speed: 30, weight: light,
   pounds: 2}
- {id: pull-up-pouch-vest, name: Pull-up pouch vest, toughness: 2, dexterity: 0, speed: 30, weight: light, pounds: 2}
- {id: undercover-vest, name: Undercover vest, toughness: 3, dexterity: -1, speed: 30, weight: light, pounds: 3}
- {id: concealable-vest, name: Concealable vest, toughness: 4, dexterity: -1, speed: 25, weight: medium, pounds: 4}
- {id: chainmail-shirt, name: Chainmail shirt, toughness: 5, high_velocity: 1, dexterity: -2, speed: 20, weight: medium,
   pounds: 40}
- {id: light-duty-vest, name: Light-duty vest, toughness: 5, dexterity: -2, speed: 25, weight: medium, pounds: 8}
- {id: tactical-vest, name: Tactical vest, toughness: 6, dexterity: -3, speed: 25, weight: medium, pounds: 10}
- {id: special-response-vest, name: Special response vest, toughness: 7, dexterity: -3, speed: 20, weight: heavy,
   pounds: 15}
- {id: plate-mail, name: Plate mail, toughness: 8, high_velocity: 3, dexterity: -4, speed: 20, weight: heavy,
   pounds: 50}
# The book's Dexterity penalty for this one cannot be read. It is taken to match plate mail.
- {id: forced-entry-unit, name: Forced entry unit, toughness: 9, dexterity: -4, speed: 20, weight: heavy, pounds: 20}
