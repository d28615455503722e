(use-modules (ice-9 rdelim))

(define (read-lines)
  (let loop ((lines '()))
    (let ((line (read-line)))
      (if (eof-object? line)
          (reverse lines)
          (loop (cons line lines))))))

(define (solve lines)
  ;; TODO: work out the answer from the lines, and show it with display and newline.
  #t)

(solve (read-lines))
