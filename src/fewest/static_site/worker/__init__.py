"""What runs on Pyodide in the browser, in place of the server."""
