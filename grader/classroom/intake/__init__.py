"""From a download and a roster to the students, and the work of each."""
