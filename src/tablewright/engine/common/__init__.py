"""The commands that every game has."""

from tablewright.engine.commands import Command
from tablewright.engine.common import answers, cast, conflicts, corrections, imports, rolls, settings, talk, undo

COMMON_COMMANDS: tuple[type[Command], ...] = (
    answers.AnswerPrompt,
    answers.CloseWindow,
    answers.CancelExchange,
    answers.AskAgain,
    talk.Say,
    rolls.RollDice,
    cast.TakeCharacter,
    cast.ReleaseCharacter,
    cast.AddCharacter,
    imports.ImportCharacter,
    imports.AddRandomCharacter,
    imports.WriteNotes,
    cast.ManageCharacter,
    cast.RevealCharacter,
    cast.RemoveCharacter,
    conflicts.StartConflict,
    conflicts.JoinConflict,
    conflicts.EndTurn,
    conflicts.EndConflict,
    conflicts.EndScene,
    settings.SetPreferences,
    settings.SetSwitch,
    corrections.Correct,
    undo.Undo,
)
