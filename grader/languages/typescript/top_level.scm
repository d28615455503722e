; include: ../javascript/top_level.scm
