// node compile.mjs PYODIDE FOLDER: replaces each .py below FOLDER with the bytecode of Pyodide's Python,
// without its docstrings.

import { pathToFileURL } from "node:url";

const [pyodide, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
const python = await loadPyodide();
python.mountNodeFS("/sources", folder);
python.runPython(`
import py_compile, warnings
from pathlib import Path

warnings.simplefilter("ignore")
for file in sorted(Path("/sources").rglob("*.py")):
    name = str(file.relative_to("/sources"))
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(file, file.with_suffix(".pyc"), name, doraise=True, optimize=2, invalidation_mode=mode)
    file.unlink()
`);
