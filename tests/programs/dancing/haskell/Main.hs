module Main (main) where

fewestTeams :: Int -> String -> Int
fewestTeams size "K" = if size == 1 then 1 else 4
fewestTeams size "N" = if size <= 2 then 1 else 2
fewestTeams size _ = size

answers :: [String] -> [Int]
answers (size : piece : rest) = fewestTeams (read size) piece : answers rest
answers _ = []

main :: IO ()
main = interact (unlines . map show . answers . words)
