"""From the YAML that an instructor writes to the frozen cases that everyone is given."""
