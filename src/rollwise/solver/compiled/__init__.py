"""The parts of the solver that need Numba. The rest reads their tables with NumPy alone."""
