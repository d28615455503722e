# For `tests: {command: make check, report: results.xml}`. The command may have to build, too.
name: The tests' command
adapter: command:Command
extra_seconds: 60
extra_mb: 2048
