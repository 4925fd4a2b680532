"""The page's pure modules, run in Node: no browser is needed for them."""

import json
import subprocess
from pathlib import Path
from typing import Any

from tests.programs import require_program

_STATIC = Path(__file__).parents[2] / "static"


def run(module: str, function: str, given: object = None) -> Any:
    """Apply a JavaScript function to one of the page's modules and to `given`."""
    script = f"""
        import {{ readFileSync }} from "node:fs";
        import * as module from {json.dumps((_STATIC / module).as_uri())};
        const given = JSON.parse(readFileSync(0, "utf8"));
        console.log(JSON.stringify(await ({function})(module, given)));
    """
    command = [require_program("node"), "--input-type=module", "-e", script]
    text = json.dumps(given)
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
