"""The command line, one command or group to a module."""
