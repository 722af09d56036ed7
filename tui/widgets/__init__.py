"""The parts that screens are made of. They show values, and never call the core."""
