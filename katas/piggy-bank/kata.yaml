format: 1
title: The piggy bank
idea: An object remembers between calls
difficulty: easy
order: 4
languages: [python, javascript, typescript, java, csharp, cpp]
groups: {saving: 30, spending: 45, goals: 25}
