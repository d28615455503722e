# Settings. Every key is optional, and so is this file.
float_tolerance: 1e-6
languages: [python, javascript, typescript, java, csharp, cpp] # C has no exceptions.
# forbid: [statistics, numpy]
