// A case file: typewritten headings on folder tabs, and ranks as rows of dots.
#import "kit.typ": *

#let accent = rgb("#56307a")
#let notice = [This product uses the *Opening the Dark*™ game system designed by Malcolm Sheppard. *Opening the Dark*'s
  original text is © Malcolm Sheppard and Mob United Media (see #"http://www.mobunited.com"). *Opening the Dark* is a
  trademark of Malcolm Sheppard. The rules on this page are Open Game Content, used under the Open Game License 1.0a,
  which is on the table's Credits page.]

#let _typed(body, size, ..more) = text(font: mono, size: size, ..more, body)

#let _tab(body) = block(width: 100%, stroke: (bottom: 0.7pt + accent), box(
  inset: (x: 5pt, y: 3pt),
  radius: (top: 3pt),
  stroke: (bottom: none, rest: 0.7pt + accent),
  _typed(upper(body), 7.5pt, weight: "bold", fill: accent, tracking: 0.06em),
))

#let look(body) = {
  show heading: it => block(above: 1.1em, below: 0.45em, sticky: true, _tab(it.body))
  body
}

// The name of a Skill with types ends in a colon on a blank sheet, and leaves room to write the type.
#let _rank((name, rank), blank: false) = block(spacing: 0pt, inset: (y: 0.29em), grid(
  columns: (1fr, auto),
  column-gutter: 3pt,
  align: bottom,
  [#if rank == 0 and not blank { text(fill: muted, name) } else { name } #box(width: 1fr, line(length: 100%, stroke: (paint: faint, thickness: 0.5pt, dash: "dotted")))],
  if rank == none { aside[none] } else if rank > 8 { strong(str(rank)) } else [#if rank > 0 { aside(str(rank)) } #dots(rank, 5, size: 0.72em)],
))

#let _groups(groups, blank) = grid(columns: (1fr,) * 3, column-gutter: 7mm, ..groups.map(((name, ranks)) => {
  if name != none { block(below: 0.25em, caption(name)) }
  ranks.map(_rank.with(blank: blank)).join()
}))

#let written(value, height) = if value == "" { box(width: 7mm, height: height, stroke: (bottom: 0.5pt)) } else { strong(value) }

#let _wounds(figures, size) = if figures.wounds.len() > 0 {
  grid(
    columns: (auto,) + (size,) * figures.penalties.len() + (auto,),
    column-gutter: (0.6em,) + (1.5pt,) * (figures.penalties.len() - 1) + (0.6em,),
    row-gutter: 2.5pt,
    align: (column, _) => horizon + if column == 0 { left } else { center },
    caption[Dice], ..figures.penalties.map(aside), caption[Toughness],
    ..for track in figures.wounds {
      let ticks = range(1, track.boxes.count + 1).map(at => tick(size: size, mark: if at in track.boxes.marked { "cross" }))
      (strong(track.name), ..ticks, written(track.value, size))
    },
  )
}

#let _pools(pools) = grid(
  columns: (auto, 9mm, 1fr),
  row-gutter: 0.55em,
  align: (horizon, center + horizon, horizon),
  ..for pool in pools {
    (pool.name, written(pool.value, 3.3mm), if pool.boxes != none { boxes(pool.boxes, size: 3.3mm) })
  },
)

#let _numbers(numbers) = grid(columns: (1fr,) * numbers.len(), column-gutter: 2mm, ..numbers.map(((name, value)) => block(
  width: 100%, height: 10.5mm, inset: 4pt, stroke: 0.5pt, radius: 2pt,
  place(top + left, caption(name)) + place(bottom + right, _typed(value, 12pt, weight: "bold")),
)))

#let _code(code) = together({
  heading[Ethos: #code.name]
  set text(size: 0.88em)
  grid(columns: 2, column-gutter: 0.7em, row-gutter: 0.5em, align: (right, left),
    ..code.steps.enumerate(start: 1).rev().map(((rank, step)) => (strong(str(rank)), step)).flatten())
})

#let sheet(who) = {
  let figures = who.figures
  block(below: 0pt, _tab(who.game + " / case file"))
  block(width: 100%, above: 0pt, inset: (x: 4mm, y: 3mm), stroke: (top: none, rest: 0.7pt + accent), {
    if who.blank { set block(spacing: 0pt); name-fields } else {
      block(below: 8pt, _typed(who.name, name-size(who, 22pt), weight: "bold", tracking: -0.03em))
      par[#text(size: 11pt, emph(who.concept)) #h(1fr) #aside(byline(who))]
    }
    if figures.being.len() > 0 {
      block(above: if who.blank { 0pt } else { 0.6em }, grid(columns: (1fr, 1fr), column-gutter: 6mm, ..figures.being.map(pair => field(..pair))))
    }
  })
  if figures.attributes.len() > 0 {
    heading[Attributes]
    _groups(figures.attributes, who.blank)
  }
  heading[Emotional Traits]
  _groups(figures.emotions.map(rank => (none, (rank,))), who.blank)
  if figures.skills.len() > 0 {
    heading[Skills]
    _groups(figures.skills, who.blank)
  }
  block(above: 1.1em, breakable: false, grid(
    columns: (1fr, 1fr),
    column-gutter: 7mm,
    ..if figures.wounds.len() > 0 { (heading[Wounds] + _wounds(figures, 5.6mm),) },
    heading[Mind] + _pools(figures.pools),
  ))
  block(above: 1em, breakable: false, _numbers(figures.numbers))
  block(aside[Mark Will and Essence as they are spent. Pools are before wounds and disorders. A 7, 8 or 9 is a success, and a 10 is two.])
  sections(who, after: if "code" in figures { (_code(figures.code),) } else { () })
}

#let card(who) = {
  let figures = who.figures
  let ranks(pairs) = pairs.filter(((_, rank)) => rank != 0).map(((name, rank)) => [#name~*#if rank == none [–] else [#rank]*])
  block(width: 100%, inset: (bottom: 4pt), stroke: (bottom: 0.7pt + accent), {
    block(_typed(who.name, name-size(who, 11.5pt), weight: "bold", fill: accent, tracking: -0.03em))
    if who.concept + who.out != "" { block(emph(dotted(who.concept, who.out))) }
  })
  let columns = figures.attributes.map(((_, group)) => group)
  columns += if columns.len() > 0 { (figures.emotions,) } else { figures.emotions.chunks(1) }
  grid(columns: (auto,) * columns.len(), column-gutter: 1fr, ..columns.map(group => ranks(group).join(linebreak())))
  let skills = figures.skills.map(((_, group)) => ranks(group)).flatten()
  if skills.len() > 0 { run-in("Skills", skills.join(", ")) }
  _wounds(figures, 3.8mm)
  par(figures.numbers.map(((name, value)) => [#name~*#value*]).join(" · "))
  par(figures.pools.map(pool => box[#pool.name~*#pool.value* #if pool.boxes != none { boxes(pool.boxes) }]).join(h(0.8em, weak: true)))
  for (term, words) in figures.being { run-in(term, words) }
  card-sections(who)
}
