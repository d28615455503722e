validator: validator
validator_language: python
validator_args: [strict]
solution: solution
solution_language: python
