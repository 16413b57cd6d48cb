"""Calls to two replicas while everything around them fails."""
