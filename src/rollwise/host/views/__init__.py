"""What front ends draw: the table, the home page and the help."""
