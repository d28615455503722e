name: doctest
like: unittest
also: []
