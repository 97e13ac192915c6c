"""Prints Gradescope's results.json for the student whom `make mark` marked."""

import csv
import json
import sys
from pathlib import Path

POINTS = 100


def tests_of(row: dict[str, str], report: str, points: float) -> list[object]:
    """Half of an exercise's points are for its cases, and half its verdict."""
    passed, cases = int(row["passed"]), int(row["cases"])
    half = points / 2
    return [
        {
            "name": f"{row['exercise']}: {passed} of {cases} cases passed",
            "score": min(half, round(half * passed / cases, 2)),
            "max_score": half,
        },
        {
            "name": f"{row['exercise']}: {row['verdict']}",
            "score": half if row["verdict"] == "right" else 0,
            "max_score": half,
            "output": report,
            "output_format": "text",
        },
    ]


def results(kit: Path) -> dict[str, object]:
    if not (kit / "marks.csv").exists():
        message = "The autograder failed. Please tell your instructor."
        return {"score": 0, "output": message}
    with open(kit / "marks.csv", encoding="utf-8-sig", newline="") as marks:
        rows = list(csv.DictReader(marks))
    tests = []
    for row in rows:
        feedback = kit / "feedback" / "student" / f"{row['exercise']}.txt"
        report = feedback.read_text(encoding="utf-8", errors="replace")
        tests += tests_of(row, report, POINTS / len(rows))
    return {"tests": tests}


if __name__ == "__main__":
    print(json.dumps(results(Path(sys.argv[1])), indent=2))
