"""What the generator writes from the engine's public API."""
