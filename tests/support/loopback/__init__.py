"""A stand-in for Discord on the loopback interface, which drives the bot as a real process.

Unlike the simulator it has overlapping clicks, signals, network delay, a limited uplink and the
real three-second limit. It has no TLS, compression or rate limits of its own.
"""
