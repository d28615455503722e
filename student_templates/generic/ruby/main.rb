def solve(lines)
  # TODO: work out the answer from the lines, and show it with puts.
end

solve($stdin.readlines(chomp: true))
