format: 1
title: Pizza night
idea: Ask again until the answer will do
difficulty: easy
order: 1
prompts: ignore
groups: {sharing: 60, asking again: 40}
