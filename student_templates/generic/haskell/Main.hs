module Main (main) where

import Control.Exception (evaluate)

-- TODO: turn the lines of the input into the lines of the answer.
solve :: [String] -> [String]
solve _ = []

main :: IO ()
main = do
  text <- getContents
  -- Haskell reads only as much as is used. Asking for the length reads it all.
  _ <- evaluate (length text)
  putStr (unlines (solve (lines text)))
