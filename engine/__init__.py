"""The games themselves: no I/O, no clock, no Discord."""
