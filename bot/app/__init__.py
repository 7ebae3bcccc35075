"""The process: its command line, settings, log, start and stop."""
