(define (fewest-teams size piece)
  (case piece
    ((K) (if (= size 1) 1 4))
    ((N) (if (<= size 2) 1 2))
    (else size)))

(let loop ((size (read)))
  (unless (eof-object? size)
    (display (fewest-teams size (read)))
    (newline)
    (loop (read))))
