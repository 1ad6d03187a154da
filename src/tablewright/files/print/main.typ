// Sets one job. A game's layout.typ gives `look` (a show rule), `notice`, `sheet(who)` and `card(who)`.
#import "kit.typ": *
#import "layout.typ" as game

#let job = json(bytes(sys.inputs.job))
#let first = job.people.first()
#let cards = job.form == "cards"
#let title = if first.blank { first.game } else if job.people.len() > 1 { first.campaign } else { first.name }

#set document(title: title, date: none)
#set text(font: serif, size: if cards { 8.5pt } else { 10pt }, lang: "en", region: "gb")
#set par(leading: 0.5em, spacing: 0.6em)
#set block(spacing: 0.6em)

// A word too long for its column may break anywhere. The scripts left out have their own breaks.
#show regex("[^\s\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]{18,}"): word => word.text.clusters().join(box())

#let footer = context {
  set text(font: serif, size: 6pt, fill: muted)
  set par(leading: 0.35em)
  let pages = counter(page).final().first()
  grid(
    columns: (1fr, auto),
    column-gutter: 6mm,
    [#game.notice Made with Tablewright, which is unofficial.],
    if pages > 1 { block(width: 34mm, align(right)[#title · #counter(page).display() of #pages]) },
  )
}
#set page(
  paper: job.paper,
  margin: (x: if cards { 11mm } else { 14mm }, top: if cards { 11mm } else { 13mm }, bottom: 21mm),
  footer: footer,
  footer-descent: 3mm,
)

// Cards are half a page wide and a whole number of thirds or quarters high, whichever wastes less, so that the cuts
// line up. One that outgrows the page runs on into the next column.
#let cut-out(bodies) = layout(room => {
  let card = block.with(width: 100%, inset: 4mm, spacing: 0pt, stroke: (paint: faint, thickness: 0.4pt, dash: "dashed"))
  let shares = bodies.map(body => measure(card(body), width: room.width / 2).height / room.height)
  let rounded(share, rows) = calc.ceil(share * rows) / rows
  let rows = (3, 4).sorted(key: rows => shares.map(share => rounded(share, rows)).sum()).first()
  columns(2, gutter: 0pt, for (body, share) in bodies.zip(shares) {
    let height = rounded(share, rows) * room.height - 0.01pt
    if share > 1 { card(body) } else { card(height: height, breakable: false, body + rule-the-rest()) }
  })
})

#show: game.look

#if cards {
  cut-out(job.people.map(game.card))
} else {
  game.sheet(first)
  if first.story.len() > 0 {
    heading[Story]
    for part in first.story { par[#strong(part.name + ".") #part.text] }
  }
  if first.journal != "" {
    heading[Notes]
    for paragraph in first.journal.split(regex("\n\s*\n")) { par(paragraph) }
  }
  rule-the-rest(title: if first.journal == "" { heading[Notes] })
}
