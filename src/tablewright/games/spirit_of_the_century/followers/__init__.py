"""Companions, the stunts that bring followers, and what Resources buys: goods, workspaces and a headquarters."""

from tablewright.games.spirit_of_the_century.followers import (
    advances,
    companions,
    headquarters,
    mustering,
    organisations,  # noqa: F401 (its routine registers itself)
    origins,
    premises,
    purchases,
    recruiting,
    workspaces,
)
from tablewright.games.spirit_of_the_century.topics import Topic

TOPIC = Topic(
    commands=(
        recruiting.TakeCompanion,
        advances.SpendAdvance,
        advances.TakeBackAdvance,
        purchases.Buy,
        premises.KeepWorkspace,
        premises.FinishWorkspace,
        premises.LoseWorkspace,
        headquarters.FitHeadquarters,
    ),
    entities=(
        companions.Bond,
        recruiting.Debt,
        mustering.Muster,
        mustering.Reinforcements,
        purchases.Purchase,
        workspaces.Workspace,
    ),
    entries=(
        origins.CompanionType,
        origins.Advance,
        origins.Origin,
        purchases.PriceTier,
        workspaces.Facility,
        workspaces.Element,
    ),
    helpers=(
        companions.bonds_of,
        companions.build_of,
        premises.free_workspaces_left,
        purchases.own_means,
        recruiting.vacancies,
        workspaces.workspaces_of,
    ),
)
