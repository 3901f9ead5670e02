"""How often the first finding names the right line, on programs that were written after nearly all the rules."""
import statistics
from collections.abc import Iterator

from student_programs import programs_in, record_all


def rows() -> Iterator[tuple[str, str]]:
    programs = programs_in("unseen.toml")
    wrong = [it for it in programs if "lines" in it]
    for with_answer, way in ((False, "from the run alone"), (True, "with the expected answer")):
        outcomes = record_all(wrong, with_answer)
        named = [it.first_line() in it.program["lines"] for it in outcomes if it.first_line()]
        seconds = [it.seconds for it in outcomes]
        yield (f"finding the bug in {len(wrong)} programs, {way}",
               f"the right line in {sum(named)}, a wrong one in {len(named) - sum(named)}; "
               f"{statistics.median(seconds):.1f} s median, {max(seconds):.1f} s at most")
