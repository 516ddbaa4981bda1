"""The review of a guessing game, written out for a terminal."""

from functools import partial
from textwrap import fill

from fewest.coach.currency import Currency
from fewest.coach.reviewing import Review
from fewest.coach.study import Study

_WIDTH = 79


def indented(sentence: str) -> str:
    return fill(sentence, _WIDTH, initial_indent="    ", subsequent_indent="    ")


def review_text(review: Review, study: type[Study]) -> str:
    lines = []
    for number, move in enumerate(review.moves, 1):
        amount = partial(_amount, study.currency, move.exact)
        margin = f" ± {study.currency.write_margin(move.margin)}" if move.margin else ""
        luck = f"{'answer' if review.devious else 'luck'} {amount(move.luck)}"
        figures = f"loss {amount(move.loss)}{margin}, {luck}, {move.left:,} left"
        lines.append(f"{number:>2}  {move.move}={move.answer}   {figures}")
        other = f" {'Best' if move.exact else 'Suggested'}: {move.advice}."
        lines.append(indented(move.remark + (other if move.advice != move.move else "")))
    lines += ["", _balance(review, study.currency), fill(review.verdict, _WIDTH)]
    if review.caveat:
        counted_in = f"What is left is counted in {study.secret_word}s."
        lines.append(fill(f"{counted_in} {review.caveat}", _WIDTH))
    if not review.exact:
        lines.append("Figures marked “about” are estimates.")
    if any(move.margin for move in review.moves):
        lines.append("A loss could be off by its ±, so only the rest of it counts against a move.")
    return "\n".join(lines)


def _amount(currency: Currency, is_exact: bool, amount: float) -> str:
    return currency.write(amount) if is_exact else f"about {currency.write(amount)}"


def _balance(review: Review, currency: Currency) -> str:
    """The line that shows how par, loss and luck add up to the result."""
    amount = partial(_amount, currency, review.exact)
    luck = sum(move.luck for move in review.moves)
    sign = "+" if (luck >= 0) == currency.more_is_better else "−"
    cause = "the hider’s answers" if review.devious else "good luck" if luck >= 0 else "bad luck"
    return currency.balance.format(
        used=review.used,
        name=currency.name,
        par=amount(review.par),
        loss=amount(sum(move.loss for move in review.moves)),
        luck=f"{sign} {amount(abs(luck))} by {cause}",
        remaining=amount(review.remaining),
        still_needed=f" + {amount(review.remaining)} still needed" if review.remaining else "",
    )
