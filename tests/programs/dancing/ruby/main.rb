def fewest_teams(size, piece)
  case piece
  when "K" then size == 1 ? 1 : 4
  when "N" then size <= 2 ? 1 : 2
  else size
  end
end

$stdin.each_line do |line|
  size, piece = line.split
  puts fewest_teams(size.to_i, piece)
end
