# Settings. Every key is optional, and so is this file.
languages: [python, javascript, typescript, java, csharp, cpp] # C has no classes.
