"""A study's report: one HTML file with no script, which asks for nothing else."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from sandtable.engine.census import Census
from sandtable.engine.jsonish import Json
from sandtable.engine.parts import part
from sandtable.engine.sides import NAMES
from sandtable.studies import plots, verdicts
from sandtable.studies.files import POLICY
from sandtable.studies.plan import Study


def render(study: Study, summary: Json) -> str:
    environment = Environment(
        loader=PackageLoader("sandtable.studies"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        percent=verdicts.percent,
        number="{:,}".format,
        name=lambda key: {**NAMES, "draw": "Drawn"}.get(key, key),
        x=lambda share: f"{100 * share:.2f}%",
    )
    environment.globals.update(
        histogram=plots.histogram,
        roll_call=plots.roll_call,
        amount=verdicts.amount,
        fair=verdicts.FAIR,
    )
    subjects = []
    for planned, scenario in zip(study.subjects, summary["scenarios"], strict=True):
        arms = [scenario, scenario.get("variant")][: study.arms]
        rules = [arm.series.scenario() for arm in planned]
        maps = [
            plots.death_map(part(own, Census), arm, arms)
            for own, arm in zip(rules, arms, strict=True)
        ]
        subjects.append({"arms": arms, "maps": maps, "game": rules[0].ruleset.title})
    page = environment.get_template("report.html")
    return page.render(study=summary, subjects=subjects, title=study.title(), policy=POLICY)
