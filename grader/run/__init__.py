"""Stage 2: building a submission, and running it on inputs."""
