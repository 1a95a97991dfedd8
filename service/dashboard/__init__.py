"""The dashboard: pages rendered on the server, over the same queries and actions as the API."""
