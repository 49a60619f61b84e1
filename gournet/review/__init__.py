"""What people add to the model's work: labels, audits, and a model adapted to them."""
