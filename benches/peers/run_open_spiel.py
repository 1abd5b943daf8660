"""Prints OpenSpiel's random Connect Four games a second, then its tree search's simulations a second."""

import time

import pyspiel

GAMES = 100_000
SIMULATIONS = 200_000


def main() -> None:
    game = pyspiel.load_game("connect_four")
    begun = time.perf_counter()
    # One simulation with many rollouts keeps the whole loop in C++.
    rollouts = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(GAMES, 1), 2.0, 1, 100, False, 1, False)
    rollouts.mcts_search(game.new_initial_state())
    print(GAMES / (time.perf_counter() - begun))

    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 1), 2.0, SIMULATIONS, 4000, True, 1, False)
    begun = time.perf_counter()
    bot.step(game.new_initial_state())
    print(SIMULATIONS / (time.perf_counter() - begun))


main()
