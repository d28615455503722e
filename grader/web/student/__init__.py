"""The student's workspace: a second view of the records in practice/ and report/."""
