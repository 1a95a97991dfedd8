"""The jobs that the service starts by itself."""
