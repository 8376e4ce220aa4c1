"""What a computer lends the host: a thread that keeps time, and a process that solves."""
