"""What the notebooks call: run an experiment, plot it, and grade answers."""

import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import matplotlib.pyplot as plt

TIME = re.compile(r"([0-9.]+) us\b")
END_OF_LABEL = re.compile(r":| right,| +[0-9.]+ us\b")
MAKE_ERROR = re.compile(r"make.*: \*\*\* ")


def _make(*arguments: str) -> tuple[bool, str]:
    """Runs make in the kit, and shows its output as it comes."""
    lines = []
    with subprocess.Popen(
        ["make", "-s", "-j2", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as make:
        for line in make.stdout or []:
            if not MAKE_ERROR.match(line):
                print(line, end="")
                lines.append(line)
    return make.returncode == 0, "".join(lines)


def _gpu() -> str | None:
    """The name of the GPU that the kit will use, if there is one."""
    found = subprocess.run(["make", "-s", "gpu-name"], capture_output=True)
    return found.stdout.decode().strip() or None


def describe_machine() -> None:
    for tool in ("make", "gcc", "g++"):
        if not shutil.which(tool):
            raise RuntimeError(f"{tool} is not installed, and is needed.")
    gpu = _gpu()
    place = f"the {gpu}" if gpu else "the warp model, as there is no GPU here"
    print(f"Ready. Your code will run on {place}.")


def run(file: str, *options: str) -> str | None:
    """Runs a program, as in run("demo.cu", "PROFILE=1"). Returns its output,
    or None if it failed or ran on the model, whose times mean nothing."""
    is_on_gpu = not options and _gpu() is not None
    if not is_on_gpu:
        print("Running on the warp model. Ignore any times that it prints.")
    where = "ON=gpu" if is_on_gpu else "ON=model"
    succeeded, output = _make("run", f"FILE={file}", where, *options)
    return output if succeeded and is_on_gpu else None


def grade(exercise: str, *options: str) -> None:
    """Grades work/EXERCISE.cu, as in grade("split", "TRACE=1")."""
    if Path("work", f"{exercise}.cu").exists():
        _make("grade", f"EXERCISE={exercise}", *options)
    else:
        print("Run the cell with your answer first. That saves it as a file.")


def times_in(output: str) -> dict[str, float]:
    """Finds the times in an experiment's output, and what each is for."""
    times = {}
    heading: list[str] = []
    for line in output.splitlines():
        numbers = TIME.findall(line)
        if not numbers:
            heading = line.split()
            continue
        label = " ".join(END_OF_LABEL.split(line)[0].split())
        if len(numbers) == 1:
            times[label] = float(numbers[0])
        else:  # a row of a table, whose heading ends with the columns' names
            for column, number in zip(heading[-len(numbers):], numbers):
                times[f"{label}, {column}"] = float(number)
    return times


def compare(mine: str | None, book: str, book_gpu: str) -> None:
    """Plots the times in your output beside those in the book's."""
    my_times, book_times = times_in(mine or ""), times_in(book)
    series = {f"The book: {book_gpu}": book_times}
    if not book_times:
        print(f"This program checks a result, and times nothing. "
              f"On the {book_gpu} it printed:\n{book}")
        return
    if my_times:
        series[f"Yours: {_gpu() or 'another run'}"] = my_times
    else:
        print("You have no times from a GPU, so these are the book's alone.")

    labels = list({label: 0 for times in series.values() for label in times})
    thickness = 0.8 / len(series)
    height = 1.4 + 0.3 * len(labels) * len(series)
    _, axes = plt.subplots(figsize=(8, height), layout="constrained")
    for place, (name, times) in enumerate(series.items()):
        rows = [labels.index(label) + place * thickness for label in times]
        bars = axes.barh(rows, list(times.values()), thickness, label=name)
        axes.bar_label(bars, [f"{us:,g}" for us in times.values()], padding=3)
    middle = 0.4 - thickness / 2
    axes.set_yticks([row + middle for row in range(len(labels))], labels)
    axes.invert_yaxis()
    axes.margins(x=0.12)
    every = [us for times in series.values() for us in times.values()]
    is_wide = max(every) > 30 * min(every)
    axes.set_xscale("log" if is_wide else "linear")
    axes.set_xlabel("Time (µs), on a log scale" if is_wide else "Time (µs)")
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncol=2, frameon=False)
    plt.show()


def _code(file: Path) -> list[bytes]:
    return re.sub(rb"//.*", b"", file.read_bytes()).split()


def hand_in() -> None:
    """Packs the answers that differ from their starters."""
    answers = [
        answer
        for answer in sorted(Path("work").glob("*.cu"))
        if not (starter := Path("starters", answer.name)).exists()
        or _code(answer) != _code(starter)
    ]
    if not answers:
        print("There is nothing to hand in yet.")
        return
    with zipfile.ZipFile("answers.zip", "w") as archive:
        for answer in answers:
            archive.write(answer, answer.name)
    names = ", ".join(answer.name for answer in answers)
    print(f"{Path('answers.zip').resolve()} has {names}.")
    if "google.colab" in sys.modules:
        from google.colab import files

        files.download("answers.zip")
