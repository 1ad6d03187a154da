- id: service-revolver
  name: Service revolver
  summary: What a policeman carries. Two zones.
  nature: gun
  cost: 0
  models: [Colt Detective, Colt Police Positive, Smith & Wesson Model 10, Webley Mk III]
- id: heavy-revolver
  name: Heavy revolver
  summary: Loud, and hard to hide. Two zones.
  nature: gun
  cost: 0
  models: [Colt Peacemaker, S&W Model 1917, Webley-Fosbery]
- id: semi-automatic-pistol
  name: Semi-automatic pistol
  summary: Quick to fire and to reload. Two zones.
  nature: gun
  cost: 1
  models: [Beretta 1915, Browning 1922, Colt M1911, Luger P-08, Mauser Model 1910, Walther Model 8]
- id: hunting-rifle
  name: Hunting rifle
  summary: One careful shot at a time. Three zones.
  nature: gun
  cost: 1
  models: [Mauser Special, Remington Model 30]
- id: military-rifle
  name: Military rifle
  summary: Left over from the war. Three zones.
  nature: gun
  cost: 2
  models: [Arisaka Type 44, Enfield M1917, Springfield M1903]
- id: submachine-gun
  name: Submachine gun
  summary: Makes a spray of covering fire easy to believe. Two zones.
  nature: gun
  cost: 3
  models: [Beretta Model 1918, Thompson M1-A1]
- id: machine-gun
  name: Machine gun
  summary: Wants a mount or a strong back. Two zones.
  nature: gun
  cost: 3
  models: [Browning M1917, Hotchkiss 1922, Lewis MkI, Vickers Mk I]
- {id: pocket-knife, name: Pocket knife, summary: Folds away., nature: weapon, cost: -2}
- {id: hunting-knife, name: Hunting knife, summary: Worn on the belt., nature: weapon, cost: -1}
- {id: spear, name: Spear, summary: "Long, and can be thrown.", nature: weapon, cost: -1}
- {id: sword, name: Sword, summary: Any blade as long as an arm., nature: weapon, cost: 0}
