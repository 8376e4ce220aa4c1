"""Why one move beats another, in a sentence or two about dice and rows."""
