- {id: hostile, name: Hostile, becomes: {hostile: 0, unfriendly: 4, indifferent: 5, friendly: 6, helpful: 7},
   summary: "Would go out of their way to harm you."}
- {id: unfriendly, name: Unfriendly, becomes: {hostile: 0, unfriendly: 2, indifferent: 3, friendly: 4, helpful: 5},
   summary: "Would be glad to see you fail."}
- {id: indifferent, name: Indifferent, becomes: {unfriendly: 0, indifferent: 1, friendly: 2, helpful: 4},
   summary: "Has no feelings either way."}
- {id: friendly, name: Friendly, becomes: {indifferent: 0, friendly: 1, helpful: 2},
   summary: "Will do you a small favour."}
- {id: helpful, name: Helpful, summary: "Will stick their neck out for you."}
