"""The routes, which are the GM's alone. They read a copy of the campaign and never write to it."""

import asyncio
from fractions import Fraction
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from tablewright.engine.catalogue import Rule
from tablewright.engine.characters import Character
from tablewright.engine.preparation import PreparedScene
from tablewright.engine.state import State
from tablewright.engine.turns import conflict_in
from tablewright.errors import Refusal, TablewrightError
from tablewright.forecast import limits, reports
from tablewright.forecast.crew import result_of
from tablewright.forecast.orders import TACTICS, meanings
from tablewright.forecast.scenes import gm_view, once_opened, tactics_of
from tablewright.forecast.tuning import DIAL
from tablewright.web.access import CookieSeat, Seated
from tablewright.web.bodies import read_form
from tablewright.web.forecast import asking
from tablewright.web.forecast.jobs import Forecaster, Job
from tablewright.web.rendering import html_page

_HELPERS = {
    "share": reports.share,
    "span": reports.span,
    "in_points": reports.in_points,
    "verdict": reports.verdict,
    "endings": reports.ENDINGS,
    "fraction": Fraction,
}


async def _the_gm(seated: CookieSeat) -> Seated:
    if not seated.view.is_gm:
        raise Refusal("forbidden", f"Only the {seated.view.game.words.gm} can see a forecast.")
    return seated


GmSeat = Annotated[Seated, Depends(_the_gm)]


def _shared(seated: Seated, job: Job | None) -> dict[str, Any]:
    view, table = seated.view, f"/table/{seated.table.id}/{seated.seat}"
    # A job's thread sets its last report before it says that it has finished, so they are read the other way round.
    state = {"running": job is not None and job.running, "report": job and job.report}
    stale = job is not None and job.position != seated.table.state.position
    return {"game": view.game, "view": view, "table": table, "job": job, "stale": stale, **state, **_HELPERS}


def _state(seated: Seated, scene: str) -> State:
    """The table as it stands or, given a prepared scene, as it would once that was opened."""
    state = seated.table.state
    return once_opened(state.game, state.stored.values(), scene) if scene else state


def _page(seated: Seated, scene: str, job: Job | None, asked: asking.Asked, problem: str = "") -> Response:
    view = gm_view(_state(seated, scene))
    return html_page(
        "forecast.html",
        400 if problem else 200,
        asked={**asking.usual(view), **asked},
        problem=problem,
        prepared=view.find(PreparedScene, scene),
        able=[each for each in view.all(Character) if not each.out],
        conflict=conflict_in(view),
        tactics=TACTICS,
        meanings=meanings(tactics_of(view.game).manner),
        dial=DIAL,
        limits=limits,
        **_shared(seated, job),
    )


def router(forecaster: Forecaster) -> APIRouter:
    routes = APIRouter(prefix="/table/{campaign}/{seat}/forecast")
    one_sample_at_a_time = asyncio.Lock()

    def to_results(seated: Seated) -> Response:
        job = forecaster.jobs.get(seated.table.id)
        query = f"?{urlencode({'scene': scene})}" if job and (scene := job.asked.get("scene")) else ""
        return RedirectResponse(f"/table/{seated.table.id}/{seated.seat}/forecast{query}#results", 303)

    @routes.get("")
    async def page(seated: GmSeat, scene: str = "") -> Response:
        job = forecaster.jobs.get(seated.table.id)
        job = job if job and job.asked.get("scene", "") == scene else None
        response = _page(seated, scene, job, job.asked if job else {})
        forecaster.stay_awake()
        await asyncio.to_thread(forecaster.crew.warm, seated.view.game.id)
        return response

    @routes.post("")
    async def start(request: Request, seated: GmSeat) -> Response:
        asked, state = await read_form(request), seated.table.state
        scene = asked.get("scene", "")
        position, entities = state.position, list(_state(seated, scene).stored.values())
        try:
            setup = await asyncio.to_thread(asking.set_up, state.game, entities, asked)
            forecaster.start(
                seated.table.id, Job(asked, position, setup), asking.work_for(forecaster.crew, setup, asked)
            )
        except TablewrightError as error:
            return _page(seated, scene, forecaster.jobs.get(seated.table.id), asked, error.message)
        return to_results(seated)

    @routes.post("/stop")
    async def stop(seated: GmSeat) -> Response:
        forecaster.stop(seated.table.id)
        return to_results(seated)

    @routes.get("/results")
    async def results(seated: GmSeat) -> Response:
        return html_page("forecast/results.html", **_shared(seated, forecaster.jobs.get(seated.table.id)))

    @routes.get("/sample")
    async def sample(seated: GmSeat, run: int) -> Response:
        if (job := forecaster.jobs.get(seated.table.id)) is None:
            raise Refusal("not-found", "There is no forecast to take a fight from. Run one first.")
        forecaster.stay_awake()
        async with one_sample_at_a_time:
            run = limits.SAMPLE.check(run)
            report = await asyncio.to_thread(
                lambda: result_of(forecaster.crew.submit(reports.sample_report, job.setup, run))
            )
        context = {
            **_shared(seated, job),
            "sample": report,
            "most": limits.SAMPLE.most,
            "rules": seated.view.catalogue[Rule],
        }
        return await asyncio.to_thread(html_page, "forecast/sample.html", entries=report["log"], **context)

    return routes
