"""What the host meets: logs, health, the doctor, and errors that say what to put right."""
