"""The coach during play and in the Advisor, and getting it ready."""
