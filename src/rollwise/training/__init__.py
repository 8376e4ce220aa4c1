"""For people who write bots: playing their strategies, and judging them."""
