"""Prints OpenSpiel's random games a second, or with `search` its tree search's simulations a second.

Usage: run_open_spiel.py random|search GAME COUNT
"""

import sys
import time

import pyspiel


def main(work: str, name: str, count: int) -> None:
    game = pyspiel.load_game(name)
    if work == "random":
        # One simulation with many rollouts keeps the whole loop in C++.
        bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(count, 1), 2.0, 1, 100, False, 1, False)
    else:
        bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 1), 2.0, count, 4000, True, 1, False)
    begun = time.process_time()
    bot.mcts_search(game.new_initial_state())
    print(count / (time.process_time() - begun))


main(sys.argv[1], sys.argv[2], int(sys.argv[3]))
