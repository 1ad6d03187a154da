"""Damage, wounds and healing, and the hazards that are not attacks."""
