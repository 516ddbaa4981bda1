"""Sets up the proof for one strategy file: its openings, its memory and its processes."""

from collections.abc import Hashable

from fewest.coach.optimality import Improvement, ProofTask
from fewest.coach.plain.answers import MOST_ANSWERS, Answers
from fewest.coach.plain.proof.branches import ProofBranch, branch_of, groups_of, slope_of
from fewest.coach.plain.proof.budget import divide, table_bytes
from fewest.coach.plain.proof.jobs import ProofExaminer
from fewest.coach.plain.proof.stages import Opening, Stages
from fewest.coach.plain.proof.workers import running
from fewest.core.messages import tr
from fewest.core.refusals import Unreadable

MOST_SECRETS = 20_000
MOST_MOVES = 20_000

SMALL_BOARD = 300
"""A board with no more secrets has one table and one process, since more would only slow it."""


def check_size(secrets: int, moves: int) -> None:
    if secrets > MOST_SECRETS:
        raise Unreadable(
            tr(
                "This board has {secrets} secrets, and a proof covers at most {most}.",
                secrets=secrets,
                most=MOST_SECRETS,
            )
        )
    if moves > MOST_MOVES:
        raise Unreadable(
            tr(
                "This board has {moves} moves, and a proof covers at most {most}.",
                moves=moves,
                most=MOST_MOVES,
            )
        )


def prove(answers: Answers, task: ProofTask) -> Improvement | None:
    """A `Prover` for any board that `PlainSolver` takes."""
    root = branch_of(answers.board, task.tree, list(answers.board.secrets()))
    is_small = len(root.secrets) <= SMALL_BOARD
    openings = None if is_small else _openings(answers, root, task)
    table = _largest_table(answers, root, openings, task)
    budget = divide(table, task.table_mb, 1 if is_small else task.threads)
    examiner = ProofExaminer(answers, slope_of(root), budget.memo_bytes)
    with running(examiner, budget.processes, task) as run:
        stages = Stages(run, task.progress)
        if openings is None:
            return stages.check_positions([root])
        return stages.check_positions(root.branches) or stages.check_openings(root, openings[1:])


def _openings(answers: Answers, root: ProofBranch, task: ProofTask) -> list[Opening] | None:
    """A first move of each kind, starting with the file's. It is None if there is no symmetry."""
    if (kind_of := answers.symmetry(root.secrets).kind_of) is None:
        return None
    moves: dict[Hashable, str] = {}
    for move in (root.move, *answers.moves):
        task.check_time()
        moves.setdefault(kind_of(move), move)
    openings = []
    for move in moves.values():
        task.check_time()
        groups = groups_of(answers.board, root.secrets, move)
        openings.append(Opening(move, {turn: len(group) for turn, group in groups.items()}))
    return openings


def _largest_table(
    answers: Answers, root: ProofBranch, openings: list[Opening] | None, task: ProofTask
) -> int:
    if openings is None:
        secrets = len(root.secrets)
        given = len(set(b"".join(answers.columns(root.secrets, task.check_time))))
    else:
        secrets = max(size for opening in openings for size in opening.sizes.values())
        given = len({turn.answer for opening in openings for turn in opening.sizes})
    if answers.board.moves_must_fit:
        secrets += len(answers.moves) - len(root.secrets)
    return table_bytes(secrets, len(answers.moves), min(given, MOST_ANSWERS))
