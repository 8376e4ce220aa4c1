"""Several devices: who is asking, signing in, invitations and the lobby."""
