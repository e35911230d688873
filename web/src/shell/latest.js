/**
 * Asks the server about a form while it is being filled in: after a pause, and heeding only the
 * answer to the last question.
 * @template Answer
 * @param {() => Promise<Answer>} ask
 * @param {(answer: Answer) => void} show
 * @param {(error: unknown) => void} refuse
 * @returns {(pauseMs: number) => void}
 */
export function latest(ask, show, refuse) {
  let turn = 0;
  return (pauseMs) => {
    const mine = ++turn;
    setTimeout(() => {
      if (mine !== turn) return;
      ask().then(
        (answer) => mine === turn && show(answer),
        (error) => mine === turn && refuse(error),
      );
    }, pauseMs);
  };
}
