"""Replay the first deals of a file with jass-kit's legality check; print deals a second.

usage: replay_with_jass_kit.py DEALS.jsonl COUNT

Starting Python and importing are not timed, though jasskeeper's own start is.
"""

import json
import sys
import time
from itertools import islice
from typing import Any

import numpy
from jass.game.const import card_ids, next_player
from jass.game.game_sim import GameSim
from jass.game.rule_schieber import RuleSchieber

CONTRACTS = ["D", "H", "S", "C", "obenabe", "undenufe"]
# jass-kit numbers the seats the other way round: after its dealer 1 comes its seat 0.
DEALER = 1
RULE = RuleSchieber()


def replay(played: dict[str, Any]) -> str:
    trump = CONTRACTS.index(played["trump"])
    tricks = [[card_ids[card] for card in trick["cards"]] for trick in played["tricks"]]
    hands = numpy.zeros((4, 36), dtype=numpy.int32)
    leader = next_player[DEALER]
    for trick in tricks:
        seat = leader
        for card in trick:
            hands[seat, card] = 1
            seat = next_player[seat]
        leader = RULE.calc_winner(numpy.array(trick), leader, trump)

    game = GameSim(RULE)
    game.init_from_cards(hands, DEALER)
    game.action_trump(trump)
    legal = True
    for trick in tricks:
        for card in trick:
            legal &= bool(RULE.get_valid_cards_from_state(game.state)[card])
            game.action_play_card(card)
    return json.dumps({"legal": legal, "score": game.state.points.tolist()})


def main() -> None:
    start = time.perf_counter()
    with open(sys.argv[1], encoding="utf-8") as lines:
        reports = [replay(json.loads(line)["round"]) for line in islice(lines, int(sys.argv[2]))]
    print(len(reports) / (time.perf_counter() - start))


if __name__ == "__main__":
    main()
