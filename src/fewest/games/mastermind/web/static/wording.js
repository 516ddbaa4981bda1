/** What the decoding board says: the task at hand, each move, and the outcome. */

import { guessingTexts, seekerIsYou, seekerName } from "/static/boards/guessing.js";
import { tr, trn } from "/static/messages.js";
import { areBlackOnly, arePlaced, spokenKeys } from "./keys.js";
import { hasDigits, spokenCode } from "./pieces.js";

/** @import { Frame } from "/static/table/types.js" */
/** @import { CodeView } from "./pieces.js" */

/** @param {CodeView} view */
function answerTask(view) {
  const isRed = view.options.red_keys;
  if (arePlaced(view)) return tr("Give each peg its key, from the left.");
  if (areBlackOnly(view))
    return isRed ? tr("Answer with red keys only.") : tr("Answer with black keys only.");
  return isRed
    ? tr("Answer with red keys and white keys.")
    : tr("Answer with black keys and white keys.");
}

/** @param {CodeView} view */
function tasks(view) {
  const turn = { number: view.history.length + 1, most: view.rows };
  if (hasDigits(view))
    return {
      hide: trn(
        "Hide {count} digit behind the shield.",
        "Hide {count} different digits behind the shield.",
        view.pegs,
      ),
      seek: trn(
        "Guess {number} of {most}: choose {count} digit.",
        "Guess {number} of {most}: choose {count} different digits.",
        view.pegs,
        turn,
      ),
      answer: tr("Answer with bulls and cows."),
    };
  return {
    hide: trn(
      "Hide {count} peg behind the shield.",
      "Hide {count} pegs behind the shield.",
      view.pegs,
    ),
    seek: view.options.blanks
      ? trn(
          "Guess {number} of {most}: choose up to {count} peg.",
          "Guess {number} of {most}: choose up to {count} pegs.",
          view.pegs,
          turn,
        )
      : trn(
          "Guess {number} of {most}: choose {count} peg.",
          "Guess {number} of {most}: choose {count} pegs.",
          view.pegs,
          turn,
        ),
    answer: answerTask(view),
  };
}

export const texts = guessingTexts({
  tasks,
  move: spokenCode,
  answer: (view, turn) => spokenKeys(view, turn.answer),
});

/** @param {Frame<CodeView>} frame */
export function outcome(frame) {
  const { view } = frame;
  const secret = hasDigits(view) ? (view.secret ?? "") : spokenCode(view, view.secret ?? "");
  const [name, guesses] = [seekerName(frame), view.history.length];
  if (view.solved)
    return seekerIsYou(frame)
      ? trn(
          "You found {secret} in {count} guess.",
          "You found {secret} in {count} guesses.",
          guesses,
          { secret },
        )
      : trn(
          "{name} found {secret} in {count} guess.",
          "{name} found {secret} in {count} guesses.",
          guesses,
          { name, secret },
        );
  // Someone who only watched a race has no guesses of their own.
  if (guesses === 0) return tr("The secret was {secret}.", { secret });
  return seekerIsYou(frame)
    ? trn(
        "You did not find the secret in {count} guess. It was {secret}.",
        "You did not find the secret in {count} guesses. It was {secret}.",
        guesses,
        { secret },
      )
    : trn(
        "{name} did not find the secret in {count} guess. It was {secret}.",
        "{name} did not find the secret in {count} guesses. It was {secret}.",
        guesses,
        { name, secret },
      );
}
