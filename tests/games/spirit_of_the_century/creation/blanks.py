"""Characters who are begun from nothing, each by the player of the same place in PLAYERS."""

from tablewright.games.spirit_of_the_century.creation.stories import Novel
from tests.games.spirit_of_the_century.playing import Play

PLAYERS = {"Jet": "Ann", "Kit": "Bo", "Lux": "Cy", "Max": "Di", "Ned": "Ed"}


def begin(play, name, **keys):
    play.script.join(PLAYERS[name])
    play.do(PLAYERS[name], "sotc.begin-character", name=name, **keys)
    return play


def blank_sheet(*stunts):
    play = begin(Play(), "Jet", way="sheet")
    for stunt in stunts:
        take(play, stunt)
    return play


def take(play, stunt, **keys):
    play.act("Jet", "take-stunt", stunt=stunt, **keys)


def stunts(play):
    return [taken.stunt for taken in play.sheet("Jet").stunts]


def write_novel(play, name):
    play.act(name, "write-phase", phase="novel", title=f"{name}'s book", summary="A storm for sale.")


def novelists(count, seed=0):
    play = Play(seed=seed)
    for name in list(PLAYERS)[:count]:
        write_novel(begin(play, name), name)
    return play


def guests(play):
    """By the title of each novel, in the order that they were cast."""
    view = play.view()
    return {novel.name: [view.figure(guest.character).name for guest in novel.guests] for novel in view.all(Novel)}
