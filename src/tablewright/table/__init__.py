"""Campaigns in play: in memory, or stored and shared live."""
