- {id: motor-tension, name: Motor Tension, group: Anxiety, dice: -1, scope: physical, symptom: true,
   summary: "The body will not settle: −1 on Physical rolls."}
- {id: expectations-of-doom, name: Expectations of Doom, group: Anxiety, dice: -1, scope: social, symptom: true,
   summary: "Something dreadful is always about to happen: −1 on Social rolls."}
- {id: vigilance, name: Vigilance, group: Anxiety, dice: -1, scope: mental, symptom: true,
   summary: "Too watchful to think: −1 on Mental rolls."}
- {id: agoraphobia, name: Agoraphobia, group: Anxiety, check: {purpose: to go out},
   summary: "Leaving home or meeting people takes a Will roll."}
- {id: obsessions, name: Obsessions, group: Anxiety,
   summary: "One ugly thought crowds out the rest, worst under stress."}
- {id: compulsions, name: Compulsions, group: Anxiety, lasts: {dice: 1, unit: turn},
   summary: "A little rite must be performed, for 1d10 turns, whatever the danger."}
- {id: post-traumatic-stress, name: Post-Traumatic Stress Disorder, group: Anxiety,
   summary: "It keeps happening again, asleep and awake."}
- {id: phobia, name: Phobia, group: Anxiety, dice: -1, scope: actions, check: {purpose: to face it},
   summary: "Staying near the feared thing takes a Will roll, and costs a die on every action."}
- {id: fixation, name: Mania (fixation), group: Anxiety, summary: "Drawn to one thing, and at pains to be near it."}
- {id: dissociative-amnesia, name: Dissociative Amnesia, group: Dissociation, check: {purpose: to remember},
   summary: "Part of the past is locked away, behind a Will roll."}
- {id: dissociative-fugue, name: Dissociative Fugue, group: Dissociation,
   summary: "Runs from a life, and forgets having had it."}
- {id: dissociative-identity, name: Dissociative Identity Disorder, group: Dissociation,
   summary: "Several people take turns with one sheet."}
- {id: depression, name: Depression, group: Mood, dice: -2, summary: "Nothing seems worth the effort: −2 on all rolls."}
- {id: mania, name: Mania (mood), group: Mood, summary: "Sleepless, talkative and sure that nothing can go wrong."}
- {id: bipolar, name: Bipolar Mood Disorder, group: Mood, summary: "Swings between the heights and the depths."}
- {id: antisocial, name: Antisocial, group: Personality, constant: true,
   summary: "Lies, breaks promises and does not care who is hurt."}
- {id: avoidant, name: Avoidant, group: Personality, constant: true,
   summary: "Keeps away rather than risk being turned down."}
- {id: borderline, name: Borderline, group: Personality, constant: true,
   summary: "Quick to rage, quick to despair, always bored."}
- {id: compulsive, name: Compulsive, group: Personality, constant: true,
   summary: "So afraid of error that nothing gets decided."}
- {id: dependent, name: Dependent, group: Personality, constant: true, summary: "Needs someone to follow."}
- {id: histrionic, name: Histrionic, group: Personality, constant: true, summary: "Must be the centre of every scene."}
- {id: narcissistic, name: Narcissistic, group: Personality, constant: true, summary: "Other people are an audience."}
- {id: passive-aggressive, name: Passive-Aggressive, group: Personality, constant: true,
   summary: "Agrees, and then sees to it that the thing fails."}
- {id: paranoid, name: Paranoid, group: Personality, constant: true, summary: "Finds a slight or a plot in everything."}
- {id: schizoid, name: Schizoid, group: Personality, constant: true,
   summary: "Wants nobody, and is moved by nobody's opinion."}
- {id: amok, name: Amok, group: Psychosis, summary: "A killing frenzy, and afterwards no memory of it."}
- {id: boufee-detirant, name: Boufee Detirant, group: Psychosis,
   summary: "A fit of confusion and violence, perhaps with visions."}
- {id: brain-fog, name: Brain Fog, group: Psychosis, summary: "Tired and aching, with something crawling in the skull."}
- {id: ghost-sickness, name: Ghost Sickness, group: Psychosis, summary: "Wasting away in dread of a sending."}
- {id: piblokto, name: Piblokto, group: Psychosis, summary: "Strips, and runs howling into the cold."}
- {id: taijin-kyofusho, name: Taijin Kyofusho, group: Psychosis,
   summary: "Sure that one's very presence disgusts people."}
- {id: voodoo-death, name: "“Voodoo” Death", group: Psychosis, summary: "So sure of a curse as to stop eating."}
- {id: wacinko, name: Wacinko, group: Psychosis, summary: "A silent, motionless anger that can kill."}
- {id: wendigo-syndrome, name: Wendigo Syndrome, group: Psychosis,
   summary: "Believes in a frozen heart, and a hunger for people."}
- {id: insomnia, name: Insomnia, group: Sleep, check: {purpose: to stay awake, skill: concentration, difficulty: 3},
   summary: "Sleep will not come when it should. Under stress, staying awake takes Concentration at 3."}
- {id: narcolepsy, name: Narcolepsy, group: Sleep, check: {purpose: to stay awake, skill: concentration, difficulty: 3},
   summary: "Sleep comes when it should not. Under stress, staying awake takes Concentration at 3."}
- {id: night-terrors, name: Night Terrors, group: Sleep, summary: "Wakes screaming, and cannot be soothed."}
- {id: somnambulism, name: Somnambulism, group: Sleep, summary: "Walks by night, and remembers none of it."}
- {id: somatization, name: Somatization Disorder, group: Somatoform, dice: -1, constant: true,
   summary: "Real suffering that no doctor or spell can find: −1 on all rolls."}
- {id: conversion, name: Conversion Disorder, group: Somatoform, dice: -1,
   summary: "Falls ill whenever illness would be a way out: −1 on all rolls."}
- {id: hypochondriasis, name: Hypochondriasis, group: Somatoform,
   summary: "Certain of a grave disease, whatever the tests say."}
- {id: body-dysmorphia, name: Body Dysmorphic Disorder, group: Somatoform,
   summary: "Hides a flaw that nobody else can see."}
- {id: intermittent-explosive, name: Intermittent Explosive Disorder, group: Other,
   summary: "Rages that end with something broken."}
- {id: shared-paranoia, name: Shared Paranoid Disorder, group: Other, summary: "Has caught somebody else's delusion."}
- {id: substance-abuse, name: Substance Abuse Disorder, group: Other, summary: "Life is arranged around the next dose."}
