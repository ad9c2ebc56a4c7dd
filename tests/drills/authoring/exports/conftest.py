import pytest
import yaml


@pytest.fixture
def export(drills, tmp_path):
    """Export a pack, and return the file and what the command said."""

    def run(pack, format, *options):
        output = tmp_path / f"export.{format}"
        result = drills("pack", "export", pack, "--to", format, "-o", output, "--force", *options)
        assert result.exit_code == 0, result.output
        return output, result.stdout

    return run


@pytest.fixture
def pack_of(tmp_path):
    def write(*questions):
        path = tmp_path / "made.yaml"
        pack = {"format": 1, "id": "made", "title": "Made", "questions": list(questions)}
        path.write_text(yaml.safe_dump(pack), encoding="utf-8")
        return path

    return write


@pytest.fixture(scope="session")
def sample(cases):
    return cases / "sample-pack.yaml"


@pytest.fixture(scope="session")
def awkward(cases):
    return cases / "awkward-pack.yaml"
