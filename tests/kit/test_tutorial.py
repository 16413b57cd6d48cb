import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def block(language):
    return re.search(rf"```{language}\n(.*?)```", (DOCS / "tutorial.md").read_text(), re.S)[1]


def write_the_files():
    Path("clinic.py").write_text(block("python"))
    Path("questions.md").write_text(block("markdown"))
    Path("clinic.scenarios.yaml").write_text(block("yaml"))


def test_its_scenarios_pass(offhook):
    write_the_files()
    for mode in ("text", "gather"):
        done = offhook("test", "--mode", mode)
        assert done.output.endswith("2 passed, 0 failed\n"), done.output
