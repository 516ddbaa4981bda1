"""A review, printed for a person."""

from textwrap import fill

from fewest.coach.reviewing import Review
from fewest.core.text import counted
from fewest.games.casino.coach import CONCEPTS, CasinoReview


def print_review(review: Review | CasinoReview) -> None:
    if isinstance(review, Review):
        _print_guessing(review)
    else:
        _print_casino(review)
    if review.accuracy is not None:
        print(f"Accuracy: {review.accuracy:.0f}%")


def _say(sentence: str) -> None:
    print(fill(sentence, 79, initial_indent="    ", subsequent_indent="    "))


def _print_guessing(review: Review) -> None:
    in_chance = review.currency == "chance"
    amount = ("{:.1%}" if in_chance else "{:.2f}").format
    for number, move in enumerate(review.moves, 1):
        about = "" if move.exact else "about "
        luck_of_move = f"{'answer' if review.devious else 'luck'} {amount(move.luck)}"
        figures = f"{about}loss {amount(move.loss)}, {luck_of_move}, {move.left:,} left"
        print(f"{number:>2}  {move.move}={move.answer}   {figures}")
        other = f" {'Best' if move.exact else 'Suggested'}: {move.advice}."
        _say(move.remark + (other if move.advice != move.move else ""))
    loss, luck = amount(sum(m.loss for m in review.moves)), sum(m.luck for m in review.moves)
    sign = "+" if (luck >= 0) == in_chance else "−"
    cause = "good luck" if luck >= 0 else "bad luck"
    fortune = f"{sign} {amount(abs(luck))} by {'the hider’s answers' if review.devious else cause}"
    par, remaining = amount(review.par), amount(review.remaining)
    if in_chance:
        print(f"\nChance to win: {par} at par − {loss} lost {fortune} = {remaining}")
    else:
        still = f" + {remaining} still needed" if review.remaining else ""
        print(f"\n{review.used} {review.currency}{still} = {par} par + {loss} lost {fortune}")
    print(fill(review.verdict, 79))
    if review.caveat:
        print(fill(f"What is left is counted in layouts. {review.caveat}", 79))
    if not review.exact:
        print("Figures marked “about” are estimates.")


def _print_casino(review: CasinoReview) -> None:
    for concept, count in review.faults.items():
        print(f"{CONCEPTS[concept]}: {counted(count, 'mistake')}")
        for decision in review.moves:
            for mistake in (m for m in decision.mistakes if m.concept == concept):
                _say(f"Turn {decision.turn}: {mistake.remark} {mistake.why}")
        print()
    if not review.faults:
        print("No card was missed, and none was taken wrongly.")
