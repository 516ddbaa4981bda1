import lzma
from pathlib import Path

import fewest

RECORD = Path(__file__).parents[3] / "benchmarks" / "mastermind-5-8.json.xz"


def test_the_stored_strategy_for_five_pegs_and_eight_colours_has_the_documented_total(tmp_path):
    path = tmp_path / "strategy.json"
    path.write_bytes(lzma.decompress(RECORD.read_bytes()))
    verified = fewest.verify(path)
    assert (verified.secrets, verified.total, verified.worst) == (32768, 178443, 7)
