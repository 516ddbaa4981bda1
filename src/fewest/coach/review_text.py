"""The review of a guessing game, written out for a terminal."""

from textwrap import fill

from fewest.coach.reviewing import Review


def indented(sentence: str) -> str:
    return fill(sentence, 79, initial_indent="    ", subsequent_indent="    ")


def review_text(review: Review) -> str:
    lines = []
    in_chance = review.currency == "chance"
    amount = ("{:.1%}" if in_chance else "{:.2f}").format
    for number, move in enumerate(review.moves, 1):
        about = "" if move.exact else "about "
        luck_of_move = f"{'answer' if review.devious else 'luck'} {amount(move.luck)}"
        figures = f"{about}loss {amount(move.loss)}, {luck_of_move}, {move.left:,} left"
        lines.append(f"{number:>2}  {move.move}={move.answer}   {figures}")
        other = f" {'Best' if move.exact else 'Suggested'}: {move.advice}."
        lines.append(indented(move.remark + (other if move.advice != move.move else "")))
    loss, luck = amount(sum(m.loss for m in review.moves)), sum(m.luck for m in review.moves)
    sign = "+" if (luck >= 0) == in_chance else "−"
    cause = "good luck" if luck >= 0 else "bad luck"
    fortune = f"{sign} {amount(abs(luck))} by {'the hider’s answers' if review.devious else cause}"
    par, remaining = amount(review.par), amount(review.remaining)
    if in_chance:
        lines.append(f"\nChance to win: {par} at par − {loss} lost {fortune} = {remaining}")
    else:
        still = f" + {remaining} still needed" if review.remaining else ""
        lines.append(
            f"\n{review.used} {review.currency}{still} = {par} par + {loss} lost {fortune}"
        )
    lines.append(fill(review.verdict, 79))
    if review.caveat:
        lines.append(fill(f"What is left is counted in layouts. {review.caveat}", 79))
    if not review.exact:
        lines.append("Figures marked “about” are estimates.")
    return "\n".join(lines)
