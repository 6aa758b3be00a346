"""The web server: routes, templates, and the browser client in static/."""
