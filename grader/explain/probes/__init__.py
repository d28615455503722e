"""Small made-up inputs, and what the solution, the forms and a program print for them."""
