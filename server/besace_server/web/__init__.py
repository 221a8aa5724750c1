"""HTTP: the API, the app's pages and the WSGI server."""
