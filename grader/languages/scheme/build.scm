(use-modules (system base compile))
(catch #t
  (lambda () (compile-file (cadr (command-line)) #:output-file "program.go"
                           #:canonicalization 'none #:opts '(#:warnings ())))
  (lambda (key . details) (print-exception (current-error-port) #f key details) (exit 1)))
