"""Fetch Pyodide, then assemble, serve and export the site. Never sent to the browser."""
