"""The review of a guessing game, written out for a terminal."""

from functools import partial
from textwrap import wrap

from fewest.coach.currency import Currency
from fewest.coach.reviewing import Review, ReviewedMove
from fewest.coach.study import Study
from fewest.core.messages import joined, tr, translated, trn

_WIDTH = 79


def indented(sentence: str) -> str:
    return _wrapped(sentence, "    ")


def _wrapped(text: str, indent: str = "") -> str:
    """Where a line breaks depends on the language, so this settles on the reader's."""
    lines = wrap(translated(text), _WIDTH, initial_indent=indent, subsequent_indent=indent)
    return joined(lines, "\n")


def review_text(review: Review, study: type[Study]) -> str:
    lines: list[str] = []
    for number, move in enumerate(review.moves, 1):
        figures = _figures(move, study.currency, review.devious)
        lines.append(joined([f"{number:>2}  {move.move}={move.answer}", figures], "   "))
        lines.append(indented(joined([move.remark, _alternative(move)])))
    summary = [_balance(review, study), _wrapped(review.verdict)]
    if review.caveat:
        summary.append(_wrapped(joined([study.wording.what_is_counted(), review.caveat])))
    if not review.exact:
        summary.append(tr("Figures marked “about” are estimates."))
    if any(move.margin for move in review.moves):
        summary.append(
            tr("A loss could be off by its ±, so only the rest of it counts against a move.")
        )
    return joined([*lines, joined(["\n", joined(summary, "\n")], "")], "\n")


def _figures(move: ReviewedMove, currency: Currency, is_devious: bool) -> str:
    amount = partial(_amount, currency, move.exact)
    margin = currency.write_margin(move.margin) if move.margin else None
    figures = {"loss": joined([amount(move.loss), margin], " ± "), "luck": amount(move.luck)}
    if is_devious:
        # Translators: {luck} is what the hider's choice of answer gained or cost the player.
        return trn(
            "loss {loss}, answer {luck}, {count} left",
            "loss {loss}, answer {luck}, {count} left",
            move.left,
            **figures,
        )
    return trn(
        "loss {loss}, luck {luck}, {count} left",
        "loss {loss}, luck {luck}, {count} left",
        move.left,
        **figures,
    )


def _alternative(move: ReviewedMove) -> str | None:
    if move.advice == move.move:
        return None
    if move.exact:
        return tr("Best: {move}.", move=move.advice)
    return tr("Suggested: {move}.", move=move.advice)


def _amount(currency: Currency, is_exact: bool, amount: float) -> str:
    written = currency.write(amount)
    return written if is_exact else tr("about {amount}", amount=written)


def _balance(review: Review, study: type[Study]) -> str:
    """The line that shows how par, loss and luck add up to the result."""
    amount = partial(_amount, study.currency, review.exact)
    loss, luck = sum(move.loss for move in review.moves), sum(move.luck for move in review.moves)
    better, worse = ("+", "−") if study.currency.more_is_better else ("−", "+")
    # Translators: A term of a sum, for what the player's choices cost.
    lost = tr("{amount} lost", amount=amount(loss))
    if review.devious:
        given = tr("{amount} by the hider’s answers", amount=amount(abs(luck)))
    elif luck >= 0:
        given = tr("{amount} by good luck", amount=amount(abs(luck)))
    else:
        given = tr("{amount} by bad luck", amount=amount(abs(luck)))
    changes = joined([worse, lost, better if luck >= 0 else worse, given])
    return study.wording.balance(
        review.used, amount(review.remaining), not review.remaining, amount(review.par), changes
    )
