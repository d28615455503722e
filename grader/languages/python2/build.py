# Without a byte order mark or a coding line, Python 2 refuses all but ASCII.
import os
import re
import sys

for folder, _, names in os.walk("."):
    for path in [os.path.join(folder, name) for name in names if name.endswith(".py")]:
        text = open(path, "rb").read()
        if not re.match(r"(.*\n)?[ \t]*#.*coding[:=]", text):
            with open(path, "wb") as file:
                file.write("\xef\xbb\xbf" + text)
try:
    compile(open(sys.argv[1], "rU").read(), sys.argv[1], "exec")
except (SyntaxError, TypeError) as error:
    sys.excepthook(type(error), error, None)
    sys.exit(1)
