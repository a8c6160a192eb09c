"""The server behind `play --web`: a front for a session, on this machine alone."""
