"""What each framework needs beyond its file in grader/frameworks/."""
