"""The table in a browser: routes, the socket, templates and the page."""
