"""run_notebook.py NOTEBOOK [ANSWER...]: executes a notebook in the current
folder, and prints its outputs. Each ANSWER, whose name starts with that of an
exercise and a dot, is first typed into that exercise's cell."""

import sys
from pathlib import Path

import nbclient
import nbformat

notebook = nbformat.read(sys.argv[1], as_version=4)
nbformat.validate(notebook)
for answer in map(Path, sys.argv[2:]):
    magic = f"%%writefile work/{answer.name.split('.')[0]}.cu\n"
    for cell in notebook.cells:
        if cell.source.startswith(magic):
            cell.source = magic + answer.read_text()

nbclient.NotebookClient(notebook, timeout=600).execute()
for cell in notebook.cells:
    for output in cell.get("outputs", []):
        print(output.get("text") or f"[{' '.join(output.data)}]\n", end="")
