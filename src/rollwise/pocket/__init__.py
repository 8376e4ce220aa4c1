"""Runs the host in a browser, under Pyodide. page/pocket/ is the other half."""
