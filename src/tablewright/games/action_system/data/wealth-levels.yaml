# The 1920s and Victorian figures are worked from level 4; the printed ones are half as much.
- {id: destitute, name: Destitute, level: 1, cost: -10, summary: Under a tenth of the usual income.,
   income: {2001 U.S.: "under $5,000", 1940s U.S.: under $500, Roaring '20s: under $75, Victorian Era: under £15,
   Feudal Japan: under 1 koku}}
- {id: poor, name: Poor, level: 2, cost: -5, summary: A fifth of the usual income.,
   income: {2001 U.S.: "$10,000", 1940s U.S.: "$1,000", Roaring '20s: $150, Victorian Era: £30, Feudal Japan: 2 koku}}
- {id: below-average, name: Below average, level: 3, cost: -2, summary: Half the usual income.,
   income: {2001 U.S.: "$25,000", 1940s U.S.: "$2,500", Roaring '20s: $375, Victorian Era: £75, Feudal Japan: 5 koku}}
- {id: middle-class, name: Middle class, level: 4, cost: 0, summary: "The usual income, where every character starts.",
   income: {2001 U.S.: "$50,000", 1940s U.S.: "$5,000", Roaring '20s: $750, Victorian Era: £150,
   Feudal Japan: 2.5 ryô (10 koku)}}
- {id: above-average, name: Above average, level: 5, cost: 1, summary: Twice the usual income.,
   income: {2001 U.S.: "$100,000", 1940s U.S.: "$10,000", Roaring '20s: "$1,500", Victorian Era: £300,
   Feudal Japan: 5 ryô (20 koku)}}
# The Japanese figure is worked from level 4; the printed one is 7.5 ryô.
- {id: upper-middle, name: Upper-middle, level: 6, cost: 2, summary: Five times the usual income.,
   income: {2001 U.S.: "$250,000", 1940s U.S.: "$25,000", Roaring '20s: "$3,750", Victorian Era: £750,
   Feudal Japan: 12.5 ryô (50 koku)}}
- {id: well-to-do, name: Well to do, level: 7, cost: 4, summary: Ten times the usual income.,
   income: {2001 U.S.: "$500,000", 1940s U.S.: "$50,000", Roaring '20s: "$7,500", Victorian Era: "£1,500",
   Feudal Japan: 25 ryô (100 koku)}}
- {id: upper-class, name: Upper class, level: 8, cost: 6, summary: Twenty times the usual income.,
   income: {2001 U.S.: "$1,000,000", 1940s U.S.: "$100,000", Roaring '20s: "$15,000", Victorian Era: "£3,000",
   Feudal Japan: 50 ryô (200 koku)}}
# The 2001 figure is worked from level 4; the printed one is $10 million.
- {id: rich, name: Rich, level: 9, cost: 8, summary: A hundred times the usual income.,
   income: {2001 U.S.: "$5,000,000", 1940s U.S.: "$500,000", Roaring '20s: "$75,000", Victorian Era: "£15,000",
   Feudal Japan: "250 ryô (1,000 koku)"}}
# The 2001 figure is worked from level 4; the printed one is $100 billion.
- {id: filthy-rich, name: Filthy rich, level: 10, cost: 10, summary: A thousand times the usual income.,
   income: {2001 U.S.: "$50,000,000", 1940s U.S.: "$5,000,000", Roaring '20s: "$750,000", Victorian Era: "£150,000",
   Feudal Japan: "2,500 ryô (10,000 koku)"}}
