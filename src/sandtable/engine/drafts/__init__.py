"""Users' scenario files: reading them, laying them over other data, and listing their faults."""
